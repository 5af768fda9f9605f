/** Giving a value the unit that was written after it, and converting it to the one after `to`. */
import { Rational, Real } from "../../numeric/index.js"
import { ambiguous, incompatible, invalid } from "../../errors/raise.js"
import { type Label, notAUnit } from "../resolve/units.js"
import type { Target } from "../../syntax/tree.js"
import { Measure } from "../../units/algebra/Measure.js"
import { asWhole, convert, isShare, marked, product, type Quantity, quantity, type Value } from "../../values/index.js"
import * as Scalar from "../../values/Scalar.js"

const BASES = new Map(Object.entries({ hex: 16, hexadecimal: 16, oct: 8, octal: 8, bin: 2, binary: 2 } as const))

export const labelled = (value: Value, { measure, count }: Pick<Label, "measure" | "count">): Quantity => {
  const bare = value.asQuantity("A unit")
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
  if (value.convertedTo) return value.convertedTo(target.text)
  if (value.kind === "missing") return value
  if (value.kind !== "quantity")
    throw invalid(`Only a number or a date can be converted, not ${value.described}.`, "Remove the `to`.")
  const base = BASES.get(target.text)
  if (base) return marked(Real.from(asWhole(value, `to ${target.text}`)), Measure.PLAIN, { base })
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
  const { amount, measure } = convert(value, last)
  return marked(amount, measure, { split: steps })
}
