/**
 * How a duration counts on a calendar. A sum takes its left side's unit, with a month at its mean length, but
 * `start + (10 days + 1 month)` must still move by one calendar month. So the unit of such a sum remembers its parts.
 */
import { Rational, Real } from "../../numeric/index.js"
import { Dimension } from "../../units/index.js"
import { Measure } from "../../units/algebra/Measure.js"
import type { Scalar } from "../Scalar.js"
import type { Quantity } from "../Quantity.js"

/** The calendar months, days and seconds in one of a unit. */
export type Parts = Readonly<Record<"months" | "days" | "seconds", Rational>>

const NONE: Parts = { months: Rational.ZERO, days: Rational.ZERO, seconds: Rational.ZERO }
const KINDS = ["months", "days", "seconds"] as const

/** The months in each calendar unit, keyed by the Julian unit that a plain "month" or "year" stands for. */
const MONTHS = new Map([
  ["Julian month", 1],
  ["Julian year", 12],
  ["Julian decade", 120],
  ["Julian century", 1_200],
  ["Julian millennium", 12_000],
])
const DAYS = new Map([
  ["day", 1],
  ["week", 7],
  ["fortnight", 14],
])

const TIME = Dimension.of("s")

export const isDuration = ({ dimension }: Measure): boolean => dimension.equals(TIME)

/** The unit of a duration that was made from several kinds. It has no `parts` if they cannot be told any more. */
export class Blend extends Measure {
  constructor(
    { factors }: Measure,
    readonly parts: Parts | undefined,
  ) {
    super(factors)
  }
}

/**
 * The calendar months in a unit, if it counts any. A "Julian year" that was written in full is a fixed length, and
 * counts none.
 */
export const monthsIn = (measure: Measure): number | undefined =>
  measure instanceof Blend || measure.lone?.assumed === undefined ? undefined : MONTHS.get(measure.lone.name)

export const daysIn = (measure: Measure): number | undefined =>
  measure instanceof Blend ? undefined : measure.lone && DAYS.get(measure.lone.name)

const kindOf = (measure: Measure): keyof Parts | "blend" =>
  measure instanceof Blend ? "blend" : monthsIn(measure) ? "months" : daysIn(measure) ? "days" : "seconds"

const partsOf = (measure: Measure): Parts | undefined => {
  if (measure instanceof Blend) return measure.parts
  const size = monthsIn(measure) ?? daysIn(measure) ?? measure.size.rational
  return size === undefined ? undefined : { ...NONE, [kindOf(measure)]: Rational.from(size) }
}

const hasMonths = (measure: Measure): boolean =>
  measure instanceof Blend ? measure.parts?.months.isZero() !== true : monthsIn(measure) !== undefined

const isOneKind = (measure: Measure, others: ReadonlyArray<Quantity>): boolean =>
  others.every(
    (other) =>
      other.measure === measure ||
      other.measure.isPlain ||
      (kindOf(measure) !== "blend" && kindOf(other.measure) === kindOf(measure)),
  )

/** The unit for something that is made in any way from `values`, once they are all in `measure`. */
export const blendOf = (measure: Measure, values: ReadonlyArray<Quantity>): Measure => {
  if (!isDuration(measure) || isOneKind(measure, values)) return measure
  return values.some((value) => hasMonths(value.measure)) ? new Blend(measure, undefined) : new Measure(measure.factors)
}

const fractionOf = (x: Scalar): Rational | undefined => (x instanceof Real ? x.rational : undefined)

/** The unit of a sum of two durations, which is `total` in the unit of the first. */
export const blendOfSum = (left: Quantity, sign: 1 | -1, right: Quantity, total: Scalar): Measure => {
  if (isOneKind(left.measure, [right])) return left.measure
  const [a, b, whole] = [left.amount, right.amount, total].map(fractionOf)
  const [first, second] = [partsOf(left.measure), partsOf(right.measure)]
  if (!a || !b || !whole || whole.isZero() || !first || !second) return blendOf(left.measure, [left, right])
  const [months = a, days = a, seconds = a] = KINDS.map((kind) =>
    first[kind].mul(a).add(second[kind].mul(b).mul(sign)).div(whole),
  )
  return new Blend(left.measure, { months, days, seconds })
}
