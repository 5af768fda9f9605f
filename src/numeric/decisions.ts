/** Functions of reals that jump or choose: floors, rounding, remainders, extremes. */
import { guess } from "../budget/index.js"
import * as B from "./Ball.js"
import type { Ball } from "./Ball.js"
import * as Int from "./bigints.js"
import { hidesTerm } from "./coincidence.js"
import { nearFraction } from "./hints.js"
import { Rational } from "./Rational.js"
import { Real, type RealLike } from "./Real.js"
import { nearTie, outOfReach, undecided } from "./refusals.js"
import { residue } from "./residue.js"

/** A ball that holds more whole numbers than could ever be told apart. */
const HOPELESS_MAGNITUDE = 10_000

/** The floors of a ball's two ends. */
const floorsOf = (ball: Ball): readonly [bigint, bigint] => {
  if (ball.magnitude > HOPELESS_MAGNITUDE) throw outOfReach()
  const shift = BigInt(-ball.exponent)
  return [(ball.mid - ball.radius) >> shift, (ball.mid + ball.radius) >> shift]
}

/** Reads the floor of `x` off a ball. One whole number in the ball is the floor if `x` can be proved equal to it. */
const floorFrom = (x: Real): ((ball: Ball) => bigint | undefined) => {
  let tried = false
  return (ball) => {
    const [low, high] = floorsOf(ball)
    if (low === high) return low
    if (tried || high - low > 1n) return undefined
    tried = true
    return x.isProvably(high) ? high : undefined
  }
}

/** Throws `Undecidable` for a value that cannot be told from a whole number. */
export const floor = (value: RealLike): bigint => {
  const x = Real.from(value)
  return (
    x.rational?.floor() ??
    x.settle(floorFrom(x), (ball) => {
      throw undecided("which side of a whole number this value is on", ball)
    })
  )
}

/** The value, if it is a whole number. Throws `Undecidable` if it cannot be told from one. */
export const whole = (x: Real): bigint | undefined => {
  if (x.rational) return x.rational.isInteger() ? x.rational.numerator : undefined
  const below = floor(x)
  return x.compare(below, "whether this value is a whole number") === 0 ? below : undefined
}

/** The whole number or short fraction that a bounded value turns out to be. Throws `Undecidable` if it may be one. */
export const hiddenFraction = (x: Real): Rational | undefined => {
  const integer = whole(x)
  if (integer !== undefined) return Rational.from(integer)
  const near = nearFraction(x.toNumber())
  const fraction = near && Rational.of(...near)
  return fraction && x.compare(fraction, "whether this value is a fraction") === 0 ? fraction : undefined
}

export const ceil = (value: RealLike): bigint => -floor(Real.from(value).neg())

/** The sign, if it shows without raising the precision. */
export const evidentSign = (x: Real): -1 | 0 | 1 | undefined => {
  if (x.rational) return x.rational.sign()
  const ball = x.roughly
  return ball && B.sign(ball)
}

export const abs = (value: RealLike): Real => {
  const x = Real.from(value)
  const sign = evidentSign(x)
  return sign === undefined ? Real.derive([x], (_, a) => B.abs(a), "abs") : sign < 0 ? x.neg() : x
}

export const trunc = (value: RealLike): bigint => {
  const x = Real.from(value)
  if (evidentSign(x) === 1) return floor(x)
  const size = floor(max(abs(x), Rational.HALF))
  return size !== 0n && x.sign() < 0 ? -size : size
}

export const TIE_NOTE = "A value could not be told from a rounding tie, and was rounded as that tie: away from zero."
/** A ball counts as sitting on a tie only when it is this many bits narrower than the step between results. */
export const TIE_BITS = 100

/** The sign of a ball, or 0 if it lies within ±1/4, where the sign cannot affect the rounding. */
const sideOf = (ball: Ball): number | undefined => (ball.magnitude < -1 ? 0 : B.sign(ball))

/** The nearest integer. Ties go away from zero. So, as a guess, does a value that looks like one and hides no term. */
export const round = (value: RealLike): bigint => {
  const x = Real.from(value)
  if (x.rational) return x.rational.round()
  // The size is rounded, so that a tie goes away from zero on either side.
  const isNegative =
    x.settle(sideOf, () => {
      throw outOfReach()
    }) < 0
  const raised = (isNegative ? x.neg() : x).add(Rational.HALF)
  const size =
    raised.rational?.floor() ??
    raised.settle(floorFrom(raised), (ball, bits) => {
      if (B.radiusSize(ball) > -TIE_BITS) throw outOfReach()
      if (hidesTerm(x, ball, bits)) throw nearTie()
      guess(TIE_NOTE)
      return floorsOf(ball)[1]
    })
  return isNegative ? -size : size
}

/** Rounded to `places` decimals, as `round` does. */
export const roundTo = (value: RealLike, places: number): Rational =>
  Rational.scaled(round(Real.from(value).mul(Rational.scaled(1n, places))), -places)

export const floorDiv = (dividend: RealLike, divisor: RealLike): bigint => {
  const [x, y] = [Real.from(dividend), Real.from(divisor)]
  return x.rational && y.rational ? x.rational.floorDiv(y.rational) : floor(x.div(y))
}

/** The floored remainder: it has the sign of the divisor. That of a huge power needs none of its digits. */
export const mod = (dividend: RealLike, divisor: RealLike): Real => {
  const [x, y] = [Real.from(dividend), Real.from(divisor)]
  const modulus = !x.rational && y.rational?.isInteger() === true ? y.rational.numerator : 0n
  const remainder = modulus === 0n ? undefined : residue(x, Int.abs(modulus))
  return remainder === undefined ? x.sub(y.mul(floorDiv(x, y))) : Real.from(Int.floorMod(remainder, modulus))
}

/** The larger value. Two that cannot be told apart are no error: either will do. */
export const max = (first: RealLike, second: RealLike): Real => {
  const [x, y] = [Real.from(first), Real.from(second)]
  const order = x.rational && y.rational ? x.rational.compare(y.rational) : evidentSign(x.sub(y))
  return order === undefined ? Real.derive([x, y], (bits, a, b) => B.max(a, b, bits), "max") : order < 0 ? y : x
}

export const min = (first: RealLike, second: RealLike): Real =>
  max(Real.from(first).neg(), Real.from(second).neg()).neg()
