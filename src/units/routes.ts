/** The ways in which one unit converts to another. */
import { note } from "../budget/index.js"
import { DivisionByZero, DomainError, say } from "../errors/index.js"
import { print, type Rational, type Real, Reals } from "../numeric/index.js"
import { dimensionOf, loneUnit, sizeOf, unitsIn } from "./measure.js"
import { nameOf } from "./names.js"
import type { Term } from "./parse.js"
import * as Size from "./Size.js"
import { economy } from "./table/economy.js"
import { absoluteZeroOf } from "./temperatures.js"

type Terms = ReadonlyArray<Term>

export interface Route {
  /** Adds the route's notes when it is taken. */
  readonly apply: (value: Rational) => Real
  /** What `apply` multiplies by, where that is all it does. */
  readonly factor?: Real
}

const scaling = (factor: Real, remark?: string): Route => ({
  factor,
  apply: (value) => {
    if (remark !== undefined) note(remark)
    return factor.mul(value)
  },
})

const has = (terms: Terms, ...names: string[]): boolean => unitsIn(terms).some(({ row }) => names.includes(nameOf(row)))

/** What a lone temperature unit reads at absolute zero. */
const absoluteZero = (terms: Terms): Rational | undefined => {
  const unit = loneUnit(terms)
  return unit && absoluteZeroOf(unit)
}

const reading = (factor: Real, fromZero: Rational, toZero: Rational): Route => ({
  apply: (value) => {
    if (value.compare(fromZero) >= 0) return factor.mul(value.sub(fromZero)).add(toZero)
    throw new DomainError({
      message: `That is below absolute zero, which is ${print(fromZero)} on this scale.`,
      suggestion: "For a change in temperature, use delta_degC and delta_degF as the units.",
    })
  },
})

const direct = (from: Terms, to: Terms, factor: Real): Route => {
  const [fromZero, toZero] = [absoluteZero(from), absoluteZero(to)]
  if (fromZero && toZero) return reading(factor, fromZero, toZero)
  if (unitsIn([...from, ...to]).some((unit) => absoluteZeroOf(unit)?.isZero() === false)) {
    return scaling(factor, "Degrees were read as a difference in temperature, not as a reading.")
  }
  const isWeighted = has(from, "sievert", "rem") !== has(to, "sievert", "rem")
  return scaling(factor, isWeighted ? "The radiation weighting factor was taken as 1." : undefined)
}

/** Whether the unit sets a distance against a volume or an energy. An area has the same dimension, but is not one. */
const isEconomy = (terms: Terms): boolean => {
  if (unitsIn(terms).some(({ row }) => economy.some(({ rows }) => rows.includes(row)))) return true
  const side = (sign: number): string =>
    dimensionOf(
      terms.flatMap((term) => (term.exponent * sign > 0 ? [{ ...term, exponent: term.exponent * sign }] : [])),
    ).toString()
  const sides = [side(1), side(-1)]
  return sides.includes("m") && (sides.includes("m^3") || sides.includes("kg*m^2/s^2"))
}

const reciprocal = (product: Real): Route => ({
  apply: (value) => {
    const sign = product.mul(value).sign()
    if (sign <= 0) {
      throw new (sign === 0 ? DivisionByZero : DomainError)({
        message: "Fuel economy converts by its reciprocal, so it must be above zero.",
        suggestion: "Send an amount above zero.",
      })
    }
    note(say("reciprocalUnits"))
    return Reals.pow(product.mul(value), -1)
  },
})

/** Units that differ by one angle: a cycle is a whole turn in a frequency, and elsewhere a radian is 1. */
const acrossAngle = (from: Terms, to: Terms, ratio: Size.Size): Route | undefined => {
  const angles = ratio.dimension.powerOf("rad").sign()
  const [both, plain] = [[...from, ...to], dimensionOf(angles > 0 ? to : from).toString()]
  const factor = Size.magnitude(ratio)
  if (plain === "1/s" && has(both, "hertz", "revolution", "rpm", "rps")) {
    return scaling(factor.div(Reals.pow(Reals.PI.mul(2), angles)), "One cycle was taken as one revolution, 2π radians.")
  }
  // An angle is not a slope in percent, and a bare 1/s may count either cycles or radians.
  if (plain === "1" || plain === "1/s" || has(both, "hertz")) return undefined
  return scaling(factor, "A radian was taken as the number 1.")
}

export const routeBetween = (from: Terms, to: Terms): Route | undefined => {
  const [source, target] = [sizeOf(from), sizeOf(to)]
  const ratio = Size.times(source, target, -1)
  const difference = ratio.dimension.toString()
  if (difference === "1") return direct(from, to, Size.magnitude(ratio))
  if (difference === "rad" || difference === "1/rad") return acrossAngle(from, to, ratio)
  const product = Size.times(source, target)
  const isReciprocal = product.dimension.isNone() && isEconomy(from) && isEconomy(to)
  return isReciprocal ? reciprocal(Size.magnitude(product)) : undefined
}
