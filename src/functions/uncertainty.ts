/** Making uncertain numbers, and taking them apart. */
import { invalid, outside } from "../errors/index.js"
import { Real, Reals } from "../numeric/index.js"
import { asFactor, asPlain, quantity, type Quantity } from "../values/index.js"
import { add, asReal, type Scalar } from "../values/Scalar.js"
import { Uncertain } from "../models/Uncertain.js"
import type { Args } from "./Args.js"
import { each, type Family } from "./entry.js"

const valueOf = (amount: Scalar, what: string): Real =>
  amount instanceof Uncertain ? amount.value : asReal(amount, what)

/** A percentage is a share of the value, unless the value is a percentage too, as in a sum. */
const spreadOf = (args: Args, value: Quantity, spread: Quantity): Quantity => {
  if (spread.percent === undefined || value.percent !== undefined) return spread
  if (spread.percent === "scaled" && value.measure.isNumber) return spread
  const { amount, measure } = args.at(0, () => (value.measure.isNumber ? value : asFactor(value)))
  return quantity(Reals.abs(valueOf(amount, "A share")).mul(asReal(asPlain(spread).amount, "A share")), measure)
}

const uncertain = (args: Args): Quantity => {
  const value = args.quantity(0)
  const spread = spreadOf(args, value, args.quantity(1))
  if (spread.amount instanceof Uncertain) {
    throw invalid(
      "An uncertainty cannot be uncertain itself.",
      "Use its nominal_value(x), or put brackets around each value with its ±.",
      args.node.args[1],
    )
  }
  const amounts = args.at(1, () => args.inOneUnit([value], [spread]))
  const [centre = value.amount, width = spread.amount] = amounts.scalars
  const size = args.at(1, () => asReal(width, "An uncertainty"))
  const sign = size.sign("whether the uncertainty is negative")
  if (sign < 0) throw outside("An uncertainty cannot be negative.", "Give its size.", args.node.args[1])
  if (sign === 0) return value
  // Each one is a new measurement, so a function that makes one must run again.
  args.host.changes()
  const slopes = new Map([[{ variance: size.mul(size) }, Real.from(1)]])
  const amount =
    centre instanceof Real
      ? new Uncertain(centre, slopes, true)
      : add(centre, new Uncertain(Real.from(0), slopes, true))
  return quantity(amount, amounts.measure, value.percent)
}

export const uncertainty: Family = {
  uncertain: each("value, u", "`value ± u`: a measurement with the standard uncertainty u", uncertain, {
    aliases: ["ufloat"],
  }),
  uncertainty: each("x", "the standard uncertainty, which is 0 for an exact number", (args) => {
    const { amount, measure, percent } = args.quantity(0)
    valueOf(amount, args.name)
    return quantity(amount instanceof Uncertain ? Reals.sqrt(amount.variance) : Real.from(0), measure.step, percent)
  }),
  nominal_value: each("x", "the value without its uncertainty", (args) => {
    const { amount, measure, percent } = args.quantity(0)
    return quantity(valueOf(amount, args.name), measure, percent)
  }),
}
