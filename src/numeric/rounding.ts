/** Rounding fractions to significant digits, and writing the result. */
import { spend } from "../budget/index.js"
import { grouped, limits, OverflowError } from "../errors/index.js"
import * as Int from "./bigints.js"
import type { Rational } from "./Rational.js"

export const DEFAULT_DIGITS = 34
const TERMINATING_DIGITS = 100
/** A value that starts with more zeros than this, or is rounded and ends with more, takes an exponent. */
const LEADING_ZEROS = 6
const TRAILING_ZEROS = 20

/** ±0.d₁d₂… × 10^point. `digits` has no trailing zero, and is empty for zero. */
export interface Digits {
  readonly negative: boolean
  readonly digits: string
  readonly point: number
  /** Whether these digits are the whole value. */
  readonly exact: boolean
}

/** A number as printed, and whether that text is the whole value. */
export interface Printed {
  readonly text: string
  readonly exact: boolean
  /** For a "0" that could not be told from zero: a bound on the absolute value. */
  readonly within?: string
}

const withoutTrailingZeros = (digits: string): string => {
  let end = digits.length
  while (digits.charCodeAt(end - 1) === 48) end--
  return digits.slice(0, end)
}

/** The digits of the next whole number. */
const incremented = (digits: string): string => {
  let last = digits.length - 1
  while (digits.charAt(last) === "9") last--
  return (digits.slice(0, Math.max(0, last)) + String(Number(digits.charAt(last)) + 1)).padEnd(
    digits.length + Number(last < 0),
    "0",
  )
}

/** numerator/denominator to `count` significant digits, ties away from zero. */
export const roundToDigits = (numerator: bigint, denominator: bigint, count: number): Digits => {
  if (numerator === 0n) return { negative: false, digits: "", point: 0, exact: true }
  const top = Int.roughBits(numerator)
  const bottom = Int.roughBits(denominator)
  // Scaled so that the quotient has at least one digit more than is kept: that digit alone decides the rounding.
  const shift = count + 1 - Math.floor((top - bottom - 2) / Int.LOG2_10)
  const dividend = shift > 0 ? Int.abs(numerator) * Int.pow10(shift) : Int.abs(numerator)
  const divisor = shift < 0 ? denominator * Int.pow10(-shift) : denominator
  spend(600 + 2 * Int.productCost(Math.min(top, bottom), Math.abs(shift) * Int.LOG2_10))
  const quotient = Int.divide(dividend, divisor)
  const all = Int.digitsOf(quotient)
  const exact = withoutTrailingZeros(all).length <= count && quotient * divisor === dividend
  const kept = all.charAt(count) < "5" ? all.slice(0, count) : incremented(all.slice(0, count))
  const point = all.length - shift + kept.length - count
  return { negative: numerator < 0n, digits: withoutTrailingZeros(kept), point, exact }
}

/** Writes digits that were rounded to `count`. No zero stands in for a digit that was rounded away. */
export const write = ({ negative, digits, point, exact }: Digits, count: number): string => {
  if (digits === "") return "0"
  const sign = negative ? "-" : ""
  if (point <= -LEADING_ZEROS || (point > count && !(exact && point - digits.length <= TRAILING_ZEROS))) {
    const fraction = digits.length > 1 ? `.${digits.slice(1)}` : ""
    return `${sign}${digits.charAt(0)}${fraction}e${point > 0 ? "+" : ""}${point - 1}`
  }
  if (point <= 0) return `${sign}0.${"0".repeat(-point)}${digits}`
  return sign + (point < digits.length ? `${digits.slice(0, point)}.${digits.slice(point)}` : digits.padEnd(point, "0"))
}

const UNPRINTABLE = 10n ** BigInt(limits.printedDigits)

const isPrintable = (n: bigint): boolean => Int.abs(n) < UNPRINTABLE

export const tooLongToPrint = (): OverflowError =>
  new OverflowError({
    message: `The value has more than ${grouped(limits.printedDigits)} digits, too many to print.`,
    suggestion: "Use smaller values, or scientific_calculator for a rounded result.",
  })

/** Every digit of an integer. Throws `OverflowError` past the printing limit. */
export const printInteger = (n: bigint, base = 10): string => {
  if (!isPrintable(n)) throw tooLongToPrint()
  return Int.digitsOf(n, base)
}

/** Most everyday results end within a few places, and doubles hold all their digits. */
const shortDigits = (value: Rational): Digits | undefined => {
  for (let places = 0; places <= 12; places += 3) {
    const units = value.inPlaces(places)
    if (units === undefined) continue
    spend(400)
    const all = String(Math.abs(units))
    return { negative: units < 0, digits: withoutTrailingZeros(all), point: all.length - places, exact: true }
  }
  return undefined
}

/** A denominator below 2^64 divides this exactly when its fractions terminate. */
const TERMINATING = 10n ** 64n

/** Prints a fraction whole when it is short enough, and otherwise to `precision` or 34 significant digits. */
export const printRational = (value: Rational, precision?: number): Printed => {
  const count = precision ?? DEFAULT_DIGITS
  const short = shortDigits(value)
  if (short && short.digits.length <= count) return { text: write(short, count), exact: true }
  const { numerator, denominator } = value
  if (precision === undefined) {
    if (value.isInteger() && isPrintable(numerator)) return { text: Int.digitsOf(numerator), exact: true }
    if (value.denominatorBits > 64 || TERMINATING % denominator === 0n) {
      // A fraction that ends has no more digits than its numerator has, plus one per bit of its denominator.
      const most = Math.ceil(value.numeratorBits / Int.LOG2_10) + value.denominatorBits
      const whole = roundToDigits(numerator, denominator, Math.min(most, TERMINATING_DIGITS))
      if (whole.exact) return { text: write(whole, TERMINATING_DIGITS), exact: true }
    }
  }
  const rounded = roundToDigits(numerator, denominator, count)
  return { text: write(rounded, count), exact: rounded.exact }
}

/** `units` of 10^-places, with all its decimals: 1250 at 2 places is "12.50". */
export const writeFixed = (units: bigint, places: number): string => {
  const digits = printInteger(Int.abs(units)).padStart(places + 1, "0")
  const whole = (units < 0n ? "-" : "") + digits.slice(0, digits.length - places)
  return places === 0 ? whole : `${whole}.${digits.slice(-places)}`
}

const SHORT_FRACTION_BITS = 134

/** "1/3", for a value that is not whole and has at most 40 digits above and below the line. */
export const shortFraction = (value: Rational): string | undefined =>
  !value.isInteger() && value.bits < SHORT_FRACTION_BITS ? value.toString() : undefined
