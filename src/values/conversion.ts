/** Putting a quantity into another unit, and bringing several into one. */
import { note } from "../budget/index.js"
import { ambiguous, incompatible } from "../errors/index.js"
import { Real } from "../numeric/index.js"
import { along, checkAmount, directRoute, Measure, mismatch, type Route, routeBetween } from "../units/index.js"
import { blendOf } from "./dates/Blend.js"
import { marked, type Quantity, quantity } from "./Quantity.js"
import * as Scalar from "./Scalar.js"

/** The amount of `value` in a measure of the same dimension. Only a reading counts from its scale's own zero. */
export const amountIn = ({ amount, measure }: Quantity, target: Measure): Scalar.Scalar => {
  const isSameKind = (measure.temperature === "reading") === (target.temperature === "reading")
  return isSameKind && measure.equals(target)
    ? amount
    : along<Scalar.Scalar>(directRoute(measure, target), amount, Scalar)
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

/**
 * Whether a plain number may take on this unit. It may for money, and a zero may for any unit but a temperature
 * reading.
 */
export const adopts = (value: Quantity, measure: Measure): boolean =>
  value.measure.isPlain &&
  (value.percent === undefined || value.percent === "scaled") &&
  (measure.isMoney || (Scalar.is(value.amount, 0n) && measure.temperature !== "reading"))

/**
 * Refuses a plain fraction beside an angle in degrees or the like. It would count as radians, but has more likely lost
 * its unit.
 */
export const checkAngles = (values: ReadonlyArray<Quantity>): void => {
  const angle = values.find(
    ({ measure: { lone, turns, isNumber } }) => isNumber && turns.isOne() && lone?.name !== "radian",
  )
  if (
    angle === undefined ||
    !values.some(({ measure, amount, percent }) => measure.isPlain && !percent && Scalar.isFractional(amount))
  )
    return
  const { text } = angle.measure
  throw ambiguous(
    `A plain number beside an angle is in radians, but this one may be meant in ${text}.`,
    `Give it its unit, as in \`90 ${text}\` or \`10 rad\`.`,
  )
}

export interface InOneUnit {
  readonly amounts: ReadonlyArray<Scalar.Scalar>
  readonly measure: Measure
  /** Set if every value but a plain zero is a percentage. With other plain numbers, the result may be an amount. */
  readonly percent: Quantity["percent"]
}

/**
 * The values in the first unit that any of them has. `doing` completes "Cannot …", with {a} and {b} for two units. The
 * amounts of `steps` follow theirs: those are differences, even where they are written in °C.
 */
export const inOneUnit = (
  sent: ReadonlyArray<Quantity>,
  doing = "mix {a} and {b}",
  steps: ReadonlyArray<Quantity> = [],
): InOneUnit => {
  if (steps.length > 0) {
    const points = inOneUnit(sent, doing)
    const isBareZero = sent.every((value) => value.measure.isPlain && Scalar.is(value.amount, 0n))
    const unit = quantity(Real.from(isBareZero ? 0 : 1), points.measure.step, points.percent)
    const apart = inOneUnit(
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
  const isMixed = !areShares && measure.isPlain && values.some((value) => value.percent === "stated")
  const percent = areShares ? values.find((value) => value.percent)?.percent : isMixed ? "scaled" : undefined
  return { amounts, measure: blendOf(measure, values), percent }
}

/** The route of `value to target`. `isWritten` says that the value is a number with its unit straight after it. */
export const routeOf = (value: Quantity, target: Measure, isWritten: boolean): Route => {
  const { measure } = value
  const isFromBps = isBps(value) && target.isNumber
  if (isFromBps || (measure.isNumber && target.text === "bps")) {
    note(BASIS_POINTS)
    return isFromBps
      ? routeBetween(Measure.of("bp"), target, isWritten)
      : routeBetween(measure, Measure.of("bp"), isWritten)
  }
  return routeBetween(target.isMoney && adopts(value, target) ? target : measure, target, isWritten)
}

export const convert = (value: Quantity, target: Measure, isWritten = false): Quantity => {
  const { amount } = value
  const route = routeOf(value, target, isWritten)
  if (amount instanceof Real) checkAmount(route, amount)
  return quantity(along<Scalar.Scalar>(route, amount, Scalar), route.to, isShare(route.to) ? "stated" : undefined)
}

/** Whether values in this measure are percentages. */
export const isShare = ({ lone }: Measure): boolean => lone?.name === "percent" || lone?.name === "basis point"
