/** Rates and money, as the finance functions take and give them. */
import { note } from "../budget/index.js"
import { listRates } from "../formulas/finance/returns.js"
import { print, Real } from "../numeric/index.js"
import { incompatible } from "../errors/index.js"
import { Measure } from "../units/algebra/Measure.js"
import type { Scalar } from "../values/Scalar.js"
import { isCurrency } from "../units/algebra/unitNames.js"
import { quantity, type Quantity } from "../values/index.js"
import type { Amounts } from "./Args.js"
import type { NamedArgs } from "./spreadsheet.js"
import { type Range } from "./ranges.js"
import type { Numeral } from "../scalar/index.js"

export const RATE: Range = { above: -1, wording: "above -100%" }

/** A rate that may depend on the variable of a calculus function. */
export const anyRate = (args: NamedArgs, parameter = "rate"): Numeral => {
  const rate = args.numeral(parameter, RATE)
  if (
    rate instanceof Real &&
    args.quantity(parameter).percent === undefined &&
    (rate.rational?.compare(1) ?? -1) >= 0
  ) {
    note(`${args.what(parameter)} is ${print(rate.mul(100), 6)}%. For ${print(rate, 6)}%, write the % sign.`)
  }
  return rate
}

export const rateIn = (args: NamedArgs, parameter = "rate"): Real => args.within(parameter, anyRate(args, parameter))

export const asRate = (rate: Scalar): Quantity => quantity(rate, Measure.PLAIN, "rate")

/** Refuses amounts such as $/month, since nothing says that their time is one period. */
export const sums = (args: NamedArgs, amounts: Amounts): Amounts => {
  const { dimension, text } = amounts.measure
  if (dimension.powerOf("s").sign() >= 0 || !isCurrency(dimension.without("s").toString())) return amounts
  throw incompatible(
    `${args.name} takes the amount of one period, not a value in ${text}.`,
    "Multiply it by the period's length, as in `payment * 1 month`.",
  )
}

/** Says so if other rates fit beside the one that was chosen. */
export const noteRates = (args: NamedArgs, rates: ReadonlyArray<Real>): void => {
  if (rates.length < 2) return
  note(`${rates.length} rates fit ${args.name}, about ${listRates(rates)}. Its guess picks the nearest.`)
}
