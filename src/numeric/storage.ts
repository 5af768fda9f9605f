/** Results that a long calculation keeps, and the memory that they take. */
import { BYTES, hold, isHalfFull, isLongSimulation } from "../budget/index.js"
import * as Ball from "./Ball.js"
import { isNearShorter } from "./coincidence.js"
import type { Rational } from "./Rational.js"
import { FIRST_BITS, Real } from "./Real.js"

/**
 * An iteration such as x → 4x(1 − x) doubles a fraction's length at every step. Past this many bits below the line, a
 * fraction is carried as a bounded real, whose cost stays level.
 */
const LONGEST_DENOMINATOR = 6_000

/** A chain of more steps, such as a long sum, is cut when memory runs short. A call would otherwise be refused. */
const LONG_CHAIN = 5_000

/** The memory of a quantity that holds this fraction. */
export const bytesOf = (x: Rational): number =>
  x.isShort ? BYTES.number : 2 * BYTES.number + (x.numeratorBits + x.denominatorBits) / 8

/** Forgotten steps may have held a term of any smallness. This stands for it, so that no tie or zero is guessed. */
const forgottenParts = (): Real[] => [Real.constant(() => Ball.nearZero(-Infinity))]

/**
 * A value with the same bounds that forgets the steps which made it. It keeps over 30 digits, and can never give more.
 */
const forgetful = (x: Real): Real => {
  const ball = x.at(FIRST_BITS)
  return ball ? Real.constant(() => ball, forgottenParts) : x
}

/** A result that a sheet may keep: charged for its memory, and no longer exact if it has grown too long. */
export const forStorage = (x: Real): Real => {
  const { rational } = x
  if (rational && (rational.isShort || rational.denominatorBits <= LONGEST_DENOMINATOR)) return x
  hold(BYTES.bounded + (rational ? bytesOf(rational) : 0))
  if (rational === undefined) return isLongSimulation() || (x.depth > LONG_CHAIN && isHalfFull()) ? forgetful(x) : x
  return Real.constant(
    (bits) => Ball.fromRational(rational, bits),
    () => (isNearShorter(rational) ? [x] : []),
  )
}
