/** How an amount gets from one measure to another. Sheets, `convert_units` and arguments with units all come here. */
import { note, spend } from "../../budget/index.js"
import { ambiguous, DivisionByZero, DomainError, outside, say } from "../../errors/index.js"
import { print, Rational, Real, Reals } from "../../numeric/index.js"
import { Dimension } from "../Dimension.js"
import type { Unit } from "../find.js"
import { checkAngles, towardsHertz } from "./angles.js"
import { type Factor, Measure, noteAssumed } from "./Measure.js"
import { notConvertible } from "./mismatch.js"
import { ARCS, AS_WRITTEN, meaningOf, METER_KELVIN, type Reading, reread, WEIGHTS } from "./readings.js"
import { checkDegrees, temperatureIn } from "./temperatures.js"

export interface Route {
  /** The two measures as they were read. The amount arrives in `to`. */
  readonly from: Measure
  readonly to: Measure
  /** A `product` multiplies by `scale`. A `reading` does so from absolute zero. A `reciprocal` divides `scale` by the amount. */
  readonly kind: "product" | "reading" | "reciprocal"
  readonly scale: Real
}

/** The work of finding a ratio, of the checks on a conversion, and of trying other meanings. */
const [RATIO_COST, ROUTE_COST, REFIT_COST] = [700, 2_000, 25_000]

/** The route between two measures of one dimension, with no other reading tried: for a sum or a comparison. */
export const directRoute = (from: Measure, to: Measure): Route => {
  spend(RATIO_COST)
  noteAssumed(from.factors)
  noteAssumed(to.factors)
  const kind = from.temperature === "reading" || to.temperature === "reading" ? "reading" : "product"
  const ratio = from.size.div(to.size)
  const direction = towardsHertz(from, to)
  if (direction === 0) return { from, to, kind, scale: ratio }
  note("A hertz was counted as one revolution, or 2π radians, a second.")
  return { from, to, kind, scale: direction > 0 ? ratio.div(Reals.PI.mul(2)) : ratio.mul(Reals.PI.mul(2)) }
}

/** Whether the measure sets a distance against a volume or an energy. An area has such a dimension, but is not one. */
const isEconomy = ({ factors }: Measure): boolean => {
  const sides = [1, -1].map((sign) =>
    factors
      .filter(({ power }) => power.sign() === sign)
      .reduce((all, { unit, power }) => all.mul(unit.dimension.pow(power.abs())), Dimension.NONE)
      .toString(),
  )
  const isQuotient = sides.includes("m") && (sides.includes("m^3") || sides.includes("kg*m^2/s^2"))
  return isQuotient || factors.some(({ unit }) => unit.economy === true)
}

const inCompound = (reading: Reading, measure: Measure): Measure =>
  measure.factors.length > 1 ? reread(reading, measure) : measure

/** The measures with the other meaning of a spelling, which makes them fit. */
const refitted = (from: Measure, to: Measure, isWritten: boolean): readonly [Measure, Measure] => {
  const source = (other: Measure): Measure => (isWritten ? other : from)
  const tries = [
    ...AS_WRITTEN.map((reading) => [reading, source(reread(reading, from)), reread(reading, to)] as const),
    [METER_KELVIN, source(inCompound(METER_KELVIN, from)), inCompound(METER_KELVIN, to)] as const,
    [WEIGHTS, inCompound(WEIGHTS, from), inCompound(WEIGHTS, to)] as const,
  ]
  const [reading, first, second] = tries.find(([, a, b]) => a.dimension.equals(b.dimension)) ?? []
  if (!reading || !first || !second) throw notConvertible(from, to)
  for (const factor of [...(first === from ? [] : from.factors), ...(second === to ? [] : to.factors)]) {
    const meaning = meaningOf(reading, factor)
    if (meaning !== undefined) note(`${factor.symbol} was read as ${meaning}, to fit the other unit.`)
  }
  return [first, second]
}

const isMark = ({ factors }: Measure): boolean =>
  factors.length === 1 && factors.every((only) => meaningOf(ARCS, only) !== undefined)

/** The first measured unit on a route that does not cancel. No two of them measure the same thing. */
export const measuredOn = ({ from, to }: Route): Unit | undefined => {
  const powerIn = ({ factors }: Measure, { dimension }: Unit): Rational =>
    Rational.sum(
      factors.filter(({ unit }) => unit.measured && unit.dimension.equals(dimension)).map(({ power }) => power),
    )
  const remains = ({ unit }: Factor): boolean =>
    unit.measured === true && !powerIn(from, unit).equals(powerIn(to, unit))
  return (from.factors.find(remains) ?? to.factors.find(remains))?.unit
}

const isWeighted = ({ factors }: Measure): boolean => factors.some(({ unit }) => /(?:sievert|rem)$/.test(unit.name))

/**
 * The route of a conversion that was asked for, with its notes. `isWritten` says that the value is a number with the
 * unit `source` straight after it, and not the result of arithmetic.
 */
export const routeBetween = (source: Measure, target: Measure, isWritten: boolean): Route => {
  const fits = source.dimension.equals(target.dimension)
  spend(fits ? ROUTE_COST : REFIT_COST)
  if (!fits && source.dimension.mul(target.dimension).isNone() && isEconomy(source) && isEconomy(target)) {
    noteAssumed([...source.factors, ...target.factors])
    note(say("reciprocalUnits"))
    return { from: source, to: target, kind: "reciprocal", scale: Reals.pow(source.size.mul(target.size), -1) }
  }
  if (isMark(source) && isMark(target))
    throw ambiguous(
      "These marks could be feet and inches, or parts of a degree.",
      "Write ft and in, or arcmin and arcsec.",
    )
  const [from, to] = fits ? [source, target] : refitted(source, target, isWritten)
  checkAngles(from, to, isWritten)
  if (isWritten) checkDegrees(from, to)
  if (isWeighted(from) !== isWeighted(to)) note("The radiation weighting factor was taken as 1.")
  const route = directRoute(from, temperatureIn(from, to))
  const measured = measuredOn(route)
  if (measured) note(`The ${measured.name} is measured (CODATA 2022), so about ten digits are certain.`)
  return route
}

/** The operations on an amount, which may be more than a real number. */
export type Amounts<A> = Readonly<Record<"add" | "sub" | "mul" | "div", (a: A | Real, b: A | Real) => A>>

export const REAL_AMOUNTS: Amounts<Real> = {
  add: (a, b) => a.add(b),
  sub: (a, b) => a.sub(b),
  mul: (a, b) => a.mul(b),
  div: (a, b) => a.div(b),
}

const zeroOf = ({ temperature, lone }: Measure): Real =>
  Real.from((temperature === "reading" && lone?.absoluteZero) || 0)

/** The amount at the end of a route. */
export const along = <A>({ from, to, kind, scale }: Route, amount: A, { add, sub, mul, div }: Amounts<A>): A => {
  if (kind === "product") return mul(amount, scale)
  return kind === "reciprocal" ? div(scale, amount) : add(mul(sub(amount, zeroOf(from)), scale), zeroOf(to))
}

/** Refuses an amount that a conversion which was asked for has no meaning for. */
export const checkAmount = ({ from, kind }: Route, amount: Real): void => {
  if (kind === "reading" && amount.compare(zeroOf(from)) < 0) {
    throw outside(
      `That is below absolute zero, which is ${print(zeroOf(from))} on this scale.`,
      "For a change in temperature, use Δ°C and Δ°F as the units.",
    )
  }
  if (kind !== "reciprocal" || amount.sign() > 0) return
  throw new (amount.sign() === 0 ? DivisionByZero : DomainError)({
    message: "Fuel economy converts by its reciprocal, so it must be above zero.",
    suggestion: "Use an amount above zero.",
  })
}
