/** Giving a value the unit that was written after it, and converting it to the one after `to`. */
import { Rational, Real } from "../../numeric/index.js"
import { ambiguous, incompatible, invalid } from "../../errors/raise.js"
import { type Label, notAUnit } from "../resolve/units.js"
import type { Target } from "../../syntax/tree.js"
import { product } from "../../values/arithmetic.js"
import { asQuantity } from "../../values/comparison.js"
import { convert, isShare } from "../../values/conversion.js"
import type { Measure } from "../../units/algebra/Measure.js"
import * as Scalar from "../../values/Scalar.js"
import { described, type Quantity, quantity, type Value } from "../../values/Value.js"

export const labelled = (value: Value, { measure, count }: Pick<Label, "measure" | "count">): Quantity => {
  const bare = asQuantity(value, "A unit")
  const amount = count ? Scalar.mul(bare.amount, count) : bare.amount
  if (bare.measure.isPlain) return quantity(amount, measure, isShare(measure) ? "stated" : undefined)
  if (
    measure.isPlain ||
    !bare.measure.dimension.equals(measure.dimension) ||
    !bare.measure.turns.equals(measure.turns)
  ) {
    return product(quantity(amount, bare.measure), 1, quantity(Real.from(1), measure))
  }
  throw ambiguous(
    `This value is already in ${bare.measure.text}, so the unit after it could convert it or multiply it.`,
    `To convert, write \`to ${measure.text}\`. To multiply, write \`* 1 ${measure.text}\`.`,
  )
}

export const converted = (value: Value, target: Target, measures: ReadonlyArray<Measure>): Value => {
  if (value.kind === "moment") return value.inZone(target.text)
  if (value.kind !== "quantity")
    throw invalid(`Only a number or a date can be converted, not ${described(value)}.`, "Remove the `to`.")
  const last = measures.at(-1)
  if (last === undefined) {
    throw notAUnit(
      target.stray ?? target,
      "After `to` there is only a unit. To go on calculating, put the conversion in brackets.",
    )
  }
  if (measures.length === 1) return convert(value, last)
  const steps = measures.map(({ text, size }) => [text, size.div(last.size).rational ?? Rational.ZERO] as const)
  if (steps.some(([, step], place) => step.compare(steps[place + 1]?.[1] ?? 0) <= 0)) {
    throw incompatible(
      "A value is split from the largest unit to the smallest.",
      "Write them in that order, as in `to h min s`.",
      target,
    )
  }
  return { ...convert(value, last), split: steps }
}
