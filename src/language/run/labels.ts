/** Giving a value the unit that was written after it, and converting it to the one after `to`. */
import { Real } from "../../numeric/index.js"
import { ambiguous, invalid } from "../../errors/index.js"
import type { Guards } from "../guards/Guards.js"
import type { Label } from "../resolve/units.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { NodeOf } from "../../syntax/tree.js"
import { isAmount } from "../../syntax/walk.js"
import { Measure, notAUnit, stepsOf } from "../../units/index.js"
import { asWhole, convert, isShare, marked, product, type Quantity, quantity, type Value } from "../../values/index.js"
import * as Scalar from "../../values/Scalar.js"

const BASES = new Map(Object.entries({ hex: 16, hexadecimal: 16, oct: 8, octal: 8, bin: 2, binary: 2 } as const))

const withLabel = (value: Value, { measure, count }: Pick<Label, "measure" | "count">): Quantity => {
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

export const labelled = (value: Value, label: Pick<Label, "measure" | "count">, guards: Guards): Quantity => {
  const result = withLabel(value, label)
  guards.label(value, result)
  return result
}

export const converted = (
  given: Value,
  text: string,
  { operand, target }: NodeOf<"convert">,
  measures: ReadonlyArray<Measure>,
): Value => {
  const value = given.kind === "moment" && given.asLength && measures.length > 0 ? given.asLength() : given
  if (value.convertedTo) return value.convertedTo(target.text)
  if (value.kind === "missing") return value
  if (value.kind !== "quantity")
    throw invalid(`Only a number or a date can be converted, not ${value.described}.`, "Remove the `to`.")
  const base = BASES.get(target.text)
  if (base) return marked(Real.from(asWhole(value, `to ${target.text}`)), Measure.PLAIN, { base })
  const last = measures.at(-1)
  if (last === undefined) {
    const word = target.stray ?? target
    throw notAUnit(
      word,
      (unit) => rewrittenLine(text, word, unit),
      "After `to` there is only a unit. To go on calculating, put the conversion in brackets.",
    )
  }
  const split = measures.length === 1 ? undefined : stepsOf(measures, target)
  const result = convert(value, last, isAmount(operand))
  return split ? marked(result.amount, result.measure, { split }) : result
}
