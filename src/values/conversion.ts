/** Putting a quantity into another unit, and bringing several into one. */
import { note } from "../budget/index.js"
import { Real, Reals } from "../numeric/index.js"
import { blendOf } from "./dates/Blend.js"
import { ambiguous, incompatible } from "../errors/raise.js"
import { Measure } from "../units/algebra/Measure.js"
import { mismatch } from "../units/algebra/mismatch.js"
import { noteAssumed } from "../units/algebra/products.js"
import * as Scalar from "./Scalar.js"
import { marked, type Quantity, quantity } from "./Quantity.js"

export const hasHertz = ({ lone }: Measure): boolean => lone?.name.endsWith("hertz") === true

/** A hertz is a turn a second where it meets rpm or rad/s, though an angle is otherwise a plain number. */
const scaleBetween = (from: Measure, to: Measure): Real => {
  noteAssumed(from.factors)
  noteAssumed(to.factors)
  const ratio = from.size.div(to.size)
  const toHertz = from.turns.isOne() && hasHertz(to)
  const fromHertz = to.turns.isOne() && hasHertz(from)
  if (!toHertz && !fromHertz) return ratio
  note("A hertz was counted as one revolution, or 2π radians, a second.")
  return toHertz ? ratio.div(Reals.PI.mul(2)) : ratio.mul(Reals.PI.mul(2))
}

const zeroOf = (measure: Measure): Real =>
  Real.from((measure.temperature === "reading" && measure.lone?.absoluteZero) || 0)

/** The amount of `value` in a measure of the same dimension. Only a reading counts from its scale's own zero. */
export const amountIn = ({ amount, measure }: Quantity, target: Measure): Scalar.Scalar => {
  const isReading = measure.temperature === "reading" || target.temperature === "reading"
  if (measure.equals(target) && (!isReading || measure.temperature === target.temperature)) return amount
  const scale = scaleBetween(measure, target)
  if (!isReading) return Scalar.mul(amount, scale)
  return Scalar.add(Scalar.mul(Scalar.sub(amount, zeroOf(measure)), scale), zeroOf(target))
}

/** The value with no unit, for one that is a number: 30° is 0.52…. */
export const asPlain = (value: Quantity): Quantity =>
  value.measure.isPlain
    ? value
    : marked(
        amountIn(value, Measure.PLAIN),
        Measure.PLAIN,
        value.marks && { percent: value.percent, pi: value.marks.pi },
      )

export const isBps = ({ measure: { factors } }: Quantity): boolean =>
  factors.length === 1 && factors[0]?.symbol === "bps"

const BASIS_POINTS = "bps was read as basis points: hundredths of a percent."

export const asBasisPoints = ({ amount }: Quantity): Quantity => {
  note(BASIS_POINTS)
  return quantity(Scalar.div(amount, Real.from(10_000)), Measure.PLAIN, "stated")
}

/** Whether a plain number may stand for an amount in this measure: it is money, or the number is zero. */
export const adopts = (value: Quantity, measure: Measure): boolean =>
  value.measure.isPlain &&
  (value.percent === undefined || value.percent === "scaled") &&
  (measure.isMoney || (Scalar.is(value.amount, 0n) && measure.temperature !== "reading"))

/** An angle is a number of radians, but a fraction beside one in degrees has more likely lost its unit. */
export const checkAngles = (values: ReadonlyArray<Quantity>): void => {
  const angle = values.find(
    ({ measure: { lone, turns, isNumber } }) => isNumber && turns.isOne() && lone?.name !== "radian",
  )
  if (
    angle === undefined ||
    !values.some(({ measure, fraction, percent }) => measure.isPlain && !percent && fraction?.isZero() === false)
  )
    return
  const { text } = angle.measure
  throw ambiguous(
    `A plain number beside an angle is in radians, but this one may be meant in ${text}.`,
    `Give it its unit, as in \`90 ${text}\` or \`10 rad\`.`,
  )
}

export interface Alike {
  readonly amounts: ReadonlyArray<Scalar.Scalar>
  readonly measure: Measure
  /** Set if every value but a plain zero is a percentage. */
  readonly percent: Quantity["percent"]
}

/**
 * The values in the first unit that any of them has. `doing` completes "Cannot …", with {a} and {b} for two units. The
 * amounts of `steps` follow theirs: those are differences, even where they are written in °C.
 */
export const alike = (
  sent: ReadonlyArray<Quantity>,
  doing = "mix {a} and {b}",
  steps: ReadonlyArray<Quantity> = [],
): Alike => {
  if (steps.length > 0) {
    const points = alike(sent, doing)
    const isBareZero = sent.every((value) => value.measure.isPlain && Scalar.is(value.amount, 0n))
    const unit = quantity(Real.from(isBareZero ? 0 : 1), points.measure.step, points.percent)
    const apart = alike(
      [unit, ...steps.map(({ amount, measure, percent }) => quantity(amount, measure.step, percent))],
      doing,
    )
    const measure = points.measure.isPlain ? apart.measure : points.measure
    return { amounts: [...points.amounts, ...apart.amounts.slice(1)], measure, percent: apart.percent }
  }
  const values =
    sent.some(isBps) && sent.some((value) => value.percent) ? sent.map((v) => (isBps(v) ? asBasisPoints(v) : v)) : sent
  if (values.some((value) => value.measure !== values[0]?.measure)) checkAngles(values)
  const { measure = Measure.PLAIN } =
    values.find((value) => !adopts(value, value.measure) && !value.measure.isNumber) ?? values[0] ?? {}
  const amounts = values.map((value) => {
    if (value.measure === measure) return value.amount
    if (!measure.isNumber && adopts(value, measure)) return value.amount
    if (!value.measure.dimension.equals(measure.dimension)) throw mismatch(doing, measure, value.measure)
    const kinds = [measure.temperature, value.measure.temperature]
    if (kinds.includes("reading") && kinds.includes("difference")) {
      throw incompatible(
        "A temperature and a difference of temperatures are mixed here.",
        "Write the difference as `5 Δ°C`, or both as readings.",
      )
    }
    return amountIn(value, measure)
  })
  const areShares = values.every((value) => value.percent !== undefined || value.fraction?.isZero() === true)
  const percent = areShares ? values.find((value) => value.percent)?.percent : undefined
  return { amounts, measure: blendOf(measure, values), percent }
}

/** A value in kelvins that nothing marks as a difference is a temperature. */
const temperatureTarget = ({ measure }: Quantity, target: Measure): Measure => {
  if (measure.temperature === "difference") return new Measure(target.factors, "difference")
  if (measure.temperature === "reading" && target.temperature === "difference") {
    throw incompatible(
      `A reading in ${measure.text} is not a difference of temperatures.`,
      `Subtract another reading from it, or write it as \`5 ${measure.step.text}\`.`,
    )
  }
  return target
}

/** `value to target`. */
export const convert = (value: Quantity, target: Measure): Quantity => {
  const { measure } = value
  if (isBps(value) && target.isNumber) return convert(asBasisPoints(value), target)
  if (measure.isNumber && target.text === "bps") {
    note(BASIS_POINTS)
    return convert(value, Measure.of("bp"))
  }
  if (target.isMoney && adopts(value, target)) return quantity(value.amount, target)
  if (!measure.dimension.equals(target.dimension)) throw mismatch("convert {a} to {b}", measure, target)
  const shown = target.temperature === undefined ? target : temperatureTarget(value, target)
  return quantity(amountIn(value, shown), shown, isShare(shown) ? "stated" : undefined)
}

/** Whether values in this measure are percentages. */
export const isShare = ({ lone }: Measure): boolean => lone?.name === "percent" || lone?.name === "basis point"
