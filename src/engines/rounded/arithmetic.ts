/** decimal.js, charged to the running call, with every rounding mode, and with powers that are correctly rounded. */
import { Decimal } from "decimal.js"
import { spend } from "../../budget/index.js"
import { limits, grouped, OverflowError } from "../../errors/index.js"
import { divisionByZero, Int, Rational } from "../../numeric/index.js"
import type { DecimalContext, DecimalRounding } from "./context.js"

// Both are clones, so that a host's own `Decimal.set` changes nothing here, and nothing here changes the host's.
/** Its sums and products are exact: no value that a call can afford has this many digits. */
const Exact = Decimal.clone({ defaults: true, precision: 1e9 })
/** Use it only through `directed`, which sets it up. */
const Directed = Decimal.clone({ defaults: true })

const directed = (value: Decimal, precision: number, rounding: Decimal.Rounding): Decimal =>
  new (Directed.set({ precision, rounding }))(value)

const OPERATION_COST = 1_500
const DIGIT_COST = 15
/** decimal.js multiplies and divides as on paper, seven digits at a time. */
const spendOnProduct = (digits: number, otherDigits: number): void =>
  spend(OPERATION_COST + DIGIT_COST * (digits + otherDigits) + (digits * otherDigits) / 2)

const checkExponent = (exponent: number): void => {
  if (Math.abs(exponent) <= limits.exactDigits) return
  throw new OverflowError({
    message: `A value's exponent is beyond ±${grouped(limits.exactDigits)}.`,
    suggestion: "Use smaller values, or scientific_calculator for a result that is rounded once.",
  })
}

/** digits × 10^exponent. */
export const scaled = (digits: bigint, exponent: number): Decimal => {
  if (digits === 0n) return new Exact(0)
  checkExponent(exponent)
  return new Exact(`${Int.digitsOf(digits)}e${exponent}`)
}

export const toRational = (value: Decimal): Rational => {
  spend(OPERATION_COST + DIGIT_COST * value.sd())
  return Rational.decimal(value.toExponential())
}

export const sum = (left: Decimal, right: Decimal): Decimal => {
  spend(OPERATION_COST + DIGIT_COST * (left.sd() + right.sd() + Math.abs(left.e - right.e)))
  return left.plus(right)
}

export const product = (left: Decimal, right: Decimal): Decimal => {
  spendOnProduct(left.sd(), right.sd())
  return left.times(right)
}

/** The quotient without its fraction. */
export const wholeQuotient = (left: Decimal, right: Decimal): Decimal => {
  if (right.isZero()) throw divisionByZero()
  spendOnProduct(2 * Math.max(1, left.e - right.e), right.sd())
  return left.divToInt(right)
}

const LIBRARY_MODES: Record<Exclude<DecimalRounding, "05up" | "half_odd">, Decimal.Rounding> = {
  half_up: Decimal.ROUND_HALF_UP,
  half_even: Decimal.ROUND_HALF_EVEN,
  half_down: Decimal.ROUND_HALF_DOWN,
  half_ceiling: Decimal.ROUND_HALF_CEIL,
  half_floor: Decimal.ROUND_HALF_FLOOR,
  up: Decimal.ROUND_UP,
  down: Decimal.ROUND_DOWN,
  ceiling: Decimal.ROUND_CEIL,
  floor: Decimal.ROUND_FLOOR,
}

const round = (value: Decimal, { precision, decimals, rounding }: DecimalContext): Decimal => {
  checkExponent(value.e)
  const places = decimals ?? precision - 1 - value.e
  const by = (mode: Decimal.Rounding): Decimal => {
    spend(OPERATION_COST + DIGIT_COST * value.sd())
    return decimals === undefined ? value.toSignificantDigits(precision, mode) : value.toDecimalPlaces(decimals, mode)
  }
  if (rounding !== "05up" && rounding !== "half_odd") return by(LIBRARY_MODES[rounding])
  // The remaining two modes depend on the last digit that is kept.
  const towardZero = by(Decimal.ROUND_DOWN)
  const lastDigit = Number(towardZero.times(`1e${places}`).toFixed().slice(-1))
  if (rounding === "05up") return lastDigit % 5 === 0 ? by(Decimal.ROUND_UP) : towardZero
  return by(lastDigit % 2 === 0 ? Decimal.ROUND_HALF_UP : Decimal.ROUND_HALF_DOWN)
}

/** A result in a context, and whether the rounding changed it. */
export interface Rounded {
  readonly value: Decimal
  readonly inexact: boolean
}

export const rounded = (exact: Decimal, context: DecimalContext): Rounded => {
  const value = round(exact, context)
  return { value, inexact: !value.eq(exact) }
}

/** A value to `digits` significant digits, with its error in a known direction: toward zero, or away from it. */
type Bound = (digits: number, direction: "toward" | "away") => Decimal

const DIRECTIONS = { toward: Decimal.ROUND_DOWN, away: Decimal.ROUND_UP }
const GUARD_DIGITS = 14

/** Narrows the bounds until both round alike. A value on a boundary has few digits, so its bounds meet. */
const settle = (bound: Bound, context: DecimalContext): Rounded => {
  for (let digits = (context.precision ?? context.decimals) + GUARD_DIGITS; ; digits *= 2) {
    const [inner, outer] = [new Exact(bound(digits, "toward")), new Exact(bound(digits, "away"))]
    if (inner.eq(outer)) return rounded(inner, context)
    const value = round(inner, context)
    const mayBeExact = value.abs().gt(inner.abs()) && value.abs().lt(outer.abs())
    if (!mayBeExact && value.eq(round(outer, context))) return { value, inexact: true }
  }
}

const quotientBound =
  (left: Decimal, right: Decimal): Bound =>
  (digits, direction) => {
    spendOnProduct(2 * digits, right.sd())
    spend(DIGIT_COST * left.sd())
    return directed(left, digits, DIRECTIONS[direction]).div(right)
  }

export const quotient = (left: Decimal, right: Decimal, context: DecimalContext): Rounded => {
  if (right.isZero()) throw divisionByZero()
  return settle(quotientBound(left, right), context)
}

/** By squaring. decimal.js's own `pow` does not promise its last digit. */
const powerBound =
  (base: Decimal, exponent: bigint): Bound =>
  (digits, direction) => {
    let bound = directed(new Exact(1), digits, DIRECTIONS[direction])
    for (const bit of Int.digitsOf(exponent, 2)) {
      bound = product(bound, bound)
      if (bit === "1") bound = product(bound, base)
      checkExponent(bound.e)
    }
    return bound
  }

export const power = (base: Decimal, exponent: bigint, context: DecimalContext): Rounded => {
  const positive = powerBound(base, Int.abs(exponent))
  if (exponent >= 0n) return settle(positive, context)
  if (base.isZero()) throw divisionByZero()
  return settle((digits, direction) => {
    const divisor = positive(digits, direction === "toward" ? "away" : "toward")
    return quotientBound(new Exact(1), divisor)(digits, direction)
  }, context)
}
