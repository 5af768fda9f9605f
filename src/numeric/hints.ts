/** Quick looks, in doubles, at whether a value may be a fraction. They choose when to try a proof, and prove nothing. */
import * as Int from "./bigints.js"
import type { Ball } from "./Ball.js"

/** A double has about 15 sure digits. Matching 10 of them leaves about one false alarm in 10,000. */
const MATCHED = 1e10
const ROUNDING = 4e-15
const SHARP_BITS = 60n

/** The fraction with a short numerator and denominator that `x` is within rounding of, by continued fractions. */
export const nearFraction = (x: number): readonly [numerator: number, denominator: number] | undefined => {
  const size = Math.abs(x)
  let rest = size
  let previous = 0
  for (let denominator = 1; denominator * denominator * Math.max(1, size) < MATCHED;) {
    const numerator = Math.round(size * denominator)
    if (Math.abs(size * denominator - numerator) <= numerator * ROUNDING) return [Math.sign(x) * numerator, denominator]
    rest = 1 / (rest - Math.floor(rest))
    const next = Math.floor(rest) * denominator + previous
    previous = denominator
    denominator = next
  }
  return undefined
}

/** base^n for a whole n. Looking up the usual ones takes a tenth of the time. */
const powersOf = (base: number, most: number): ((n: number) => number) => {
  const known = Float64Array.from({ length: 2 * most }, (_, index) => base ** (index - most))
  return (n) => known[n + most] ?? base ** n
}
export const twoTo: (n: number) => number = powersOf(2, 320)
const tenTo = powersOf(10, 40)

const isShortDecimal = (size: number): boolean => {
  const digits = size * tenTo(-Math.ceil(Math.log10(size))) * MATCHED
  return Math.abs(digits - Math.round(digits)) <= digits * ROUNDING
}

export const isNearShort = (size: number): boolean => isShortDecimal(size) || nearFraction(size) !== undefined

/** Whether a ball is narrow, and sits on a short decimal or fraction. */
export const looksLikeFraction = ({ mid, radius, exponent }: Ball): boolean =>
  isNearShort(Math.abs(Number(mid)) * twoTo(exponent)) && Int.abs(mid) >> SHARP_BITS >= radius
