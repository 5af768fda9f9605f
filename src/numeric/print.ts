/** Printing reals: the precision rises until both ends of the enclosure round to the same digits. */
import { guess, hasGuessed } from "../budget/index.js"
import { LimitExceeded, limits } from "../errors/index.js"
import * as B from "./Ball.js"
import type { Ball } from "./Ball.js"
import * as Int from "./bigints.js"
import { hidesTerm } from "./coincidence.js"
import { round, TIE_BITS, TIE_NOTE } from "./decisions.js"
import { Rational } from "./Rational.js"
import { FIRST_BITS, Real, type RealLike } from "./Real.js"
import { nearTie, nearZero, outOfReach } from "./refusals.js"
import * as Rounding from "./rounding.js"
import type { Digits, Printed } from "./rounding.js"

/** A ball beyond 2^±this is first brought near 1 by a power of ten. */
const NEAR = 2_000

/** The ball over 10^tens. That is taken as 5^tens·2^tens, so that no step leaves the range of a ball. */
const scaledDown = (ball: Ball, tens: number): Ball => {
  const bits = ball.magnitude - ball.exponent + 64
  return (tens > 0 ? B.div : B.mul)(B.shift(ball, -tens), B.pow(B.integer(5), BigInt(Math.abs(tens)), bits), bits)
}

/** Both ends of a ball that excludes zero, each rounded to `count` digits: the one nearer zero first. */
const roundedEnds = (ball: Ball, count: number): readonly [Digits, Digits] => {
  const tens = Math.abs(ball.magnitude) > NEAR ? Math.round(ball.magnitude / Int.LOG2_10) : 0
  const { mid, radius, exponent } = tens === 0 ? ball : scaledDown(ball, tens)
  const below = exponent < 0 ? 1n << BigInt(-exponent) : 1n
  const rounded = (end: bigint): Digits => {
    const { negative, digits, point } = Rounding.roundToDigits(
      exponent < 0 ? end : end << BigInt(exponent),
      below,
      count,
    )
    return { negative, digits, point: point + tens, exact: false }
  }
  const outward = mid < 0n ? -radius : radius
  return [rounded(mid - outward), rounded(mid + outward)]
}

const printBounded = (x: Real, count: number): Printed => {
  const needed = Math.ceil(count * Int.LOG2_10)
  const isSharp = (ball: Ball, spare: number): boolean => Int.abs(ball.mid) >> BigInt(needed + spare) >= ball.radius
  const certain = (ball: Ball): Printed | undefined => {
    if (B.sign(ball) === 0) return { text: "0", exact: !hasGuessed() }
    if (!isSharp(ball, 0)) return undefined
    const [inner, outer] = roundedEnds(ball, count)
    const alike = inner.digits === outer.digits && inner.point === outer.point
    return alike ? { text: Rounding.write(inner, count), exact: false } : undefined
  }
  const atBoundary = (ball: Ball, bits: number): Printed => {
    if (isSharp(ball, TIE_BITS)) {
      if (hidesTerm(x, ball, bits)) throw nearTie()
      guess(TIE_NOTE)
      return { text: Rounding.write(roundedEnds(ball, count)[1], count), exact: false }
    }
    if (B.sign(ball) !== undefined || ball.magnitude > -needed - TIE_BITS) throw outOfReach()
    if (hidesTerm(x, ball, bits)) throw nearZero()
    const within = `1e${Math.ceil(ball.magnitude / Int.LOG2_10) + 1}`
    guess(`The value could not be told from zero: it is within ${within} of it.`)
    return { text: "0", exact: false, within }
  }
  return x.settle(certain, atBoundary, needed + 16)
}

/**
 * The correctly rounded value, and whether that text is all of it. See `printRational` for the default length. Once
 * the ledger holds a guess nothing is called exact, since any later value may rest on it.
 */
export const printed = (value: RealLike, precision?: number): Printed => {
  const x = Real.from(value)
  if (x.rational) {
    const whole = Rounding.printRational(x.rational, precision)
    return hasGuessed() ? { text: whole.text, exact: false } : whole
  }
  if (precision !== undefined && precision > limits.irrationalPrecision) {
    throw new LimitExceeded({
      message: `A value that is not an exact fraction can be given to at most ${limits.irrationalPrecision} digits.`,
      suggestion: `Set precision to ${limits.irrationalPrecision} or less.`,
      argument: "precision",
    })
  }
  return printBounded(x, precision ?? Rounding.DEFAULT_DIGITS)
}

/** The correctly rounded value. */
export const print = (value: RealLike, precision?: number): string => printed(value, precision).text

/** The value correctly rounded to `places` decimals, all of them shown: "12.50". */
export const printFixed = (value: RealLike, places: number): string => {
  const x = Real.from(value)
  const magnitude = x.rational?.log2() ?? x.at(FIRST_BITS)?.magnitude ?? 0
  if (magnitude > limits.printedDigits * Int.LOG2_10) throw Rounding.tooLongToPrint()
  return Rounding.writeFixed(round(x.mul(Rational.scaled(1n, places))), places)
}
