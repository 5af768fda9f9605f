/** When two values that no precision tells apart may be taken as equal. */
import { spend } from "../budget/index.js"
import * as B from "./Ball.js"
import type { Ball } from "./Ball.js"
import * as Int from "./bigints.js"
import { FIRST_BITS } from "./effort.js"
import type { Rational } from "./Rational.js"
import type { Operation, Recipe } from "./Recipe.js"

/**
 * A part counts as hidden if this power of it is too small to see. Its lower powers may cancel, as they do in sin(tan
 * x) − tan(sin x).
 */
const HIGHEST_POWER = 8
const VISIT_COST = 100

/** These level off at ±1 or 2, and hide their distance from it. */
const LEVELLING: ReadonlySet<Operation | undefined> = new Set(["expm1", "erf", "erfc"])

const isLevel = (ball: Ball, bits: number): boolean =>
  [1, 2].some((level) => B.sub(B.abs(ball), B.integer(level), bits).magnitude < -bits / HIGHEST_POWER)

const isTooFine = (part: Recipe, bits: number): boolean => {
  const { rational } = part
  if (rational) return !rational.isZero() && (rational.bits > bits || Math.abs(rational.log2()) > bits / HIGHEST_POWER)
  // A part keeps its closest ball, so this asks for no new work.
  const ball = part.at(FIRST_BITS)
  if (ball === undefined) return true
  // A ball around zero is hidden only if it is far smaller than a cancellation leaves, and so has underflowed.
  if (B.sign(ball) === undefined) return ball.magnitude < -HIGHEST_POWER * bits
  if (B.sign(ball) === 0) return false
  return Math.abs(ball.magnitude) > bits / HIGHEST_POWER || (LEVELLING.has(part.operation) && isLevel(ball, bits))
}

/**
 * Whether some part of a value is too small to see, or so large that the others are. Then the value may only look like a
 * tie or like zero, as 0.5 − exp(−10000) does. `closest` is its ball at that `precision`, which a root or an integral
 * in it may have fallen short of.
 */
export const hidesTerm = (value: Recipe, closest: Ball, precision: number): boolean => {
  const bits = Math.min(precision, Math.max(0, closest.magnitude) - Int.roughBits(closest.radius) - closest.exponent)
  const parts = new Set([value])
  for (const part of parts) {
    spend(VISIT_COST)
    if (isTooFine(part, bits)) return true
    for (const operand of part.hiddenParts?.() ?? part.operands) parts.add(operand)
  }
  return false
}

/** Twice the bits of a fraction of 200 digits, which is the longest tie that can be printed, and some to spare. */
const LEADING_BITS = 1_536
const LEAST_REMAINDER = 1n << 800n
const LEAP_BITS = 64n
const EUCLID_COST = 60_000

/**
 * Whether a long fraction is a much shorter one plus a tiny term, as 0.5 − 1e-5000 is. Euclid's algorithm on its leading
 * bits then meets a huge quotient.
 */
export const isNearShorter = ({ numerator, numeratorBits, denominator, denominatorBits }: Rational): boolean => {
  spend(EUCLID_COST)
  let a = Int.abs(numerator >> BigInt(numeratorBits - LEADING_BITS))
  let b = denominator >> BigInt(denominatorBits - LEADING_BITS)
  while (b > LEAST_REMAINDER) {
    ;[a, b] = [b, a % b]
    if (b < a >> LEAP_BITS) return true
  }
  return false
}
