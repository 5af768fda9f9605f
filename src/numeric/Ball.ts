/**
 * Ball arithmetic: a binary midpoint and a radius that always holds the true value. Each operation takes `bits`, the
 * precision to keep, and widens the radius by whatever it rounds away.
 */
import { spend } from "../budget/index.js"
import { OverflowError } from "../errors/index.js"
import * as Int from "./bigints.js"
import type { Rational } from "./Rational.js"

/** The real numbers from (mid − radius)·2^exponent to (mid + radius)·2^exponent. */
export interface Ball {
  readonly mid: bigint
  readonly radius: bigint
  readonly exponent: number
  /** Every value in the ball is smaller in size than 2^magnitude. */
  readonly magnitude: number
}

/** Thrown when a ball is too wide for an operation, such as a divisor that holds zero. More bits may cure it. */
export const TOO_WIDE: Error = new RangeError("The ball is too wide")

/** 10^(10^15). Two such exponents still add exactly in a double. */
const MAX_MAGNITUDE = 3_321_928_094_887_362
const OVERHEAD = 350

export const ZERO: Ball = { mid: 0n, radius: 0n, exponent: 0, magnitude: -Infinity }
export const ONE: Ball = { mid: 1n, radius: 0n, exponent: 0, magnitude: 1 }

/** Zero, give or take 2^magnitude. */
export const nearZero = (magnitude: number): Ball => {
  const exponent = Math.max(magnitude, -MAX_MAGNITUDE)
  return { mid: 0n, radius: 1n, exponent, magnitude: exponent + 1 }
}

export const overflow = (): OverflowError =>
  new OverflowError({
    message: "The value is larger than 10^(10^15), too large to compute.",
    suggestion: "Work with its logarithm: log10(a^b) is b * log10(a), and ln(n!) is lgamma(n + 1).",
  })

/** A ball of at most about `bits` bits that holds the given one. */
export const make = (mid: bigint, radius: bigint, exponent: number, bits: number): Ball => {
  const length = Int.roughBits(mid < 0n ? radius - mid : mid + radius)
  spend(OVERHEAD + (length > 1000 ? length / 2 : 0))
  if (length === 0) return ZERO
  const magnitude = exponent + length
  if (magnitude > MAX_MAGNITUDE) throw Int.abs(mid) > 2n * radius ? overflow() : TOO_WIDE
  if (magnitude < -MAX_MAGNITUDE) return nearZero(magnitude)
  if (length <= bits) return { mid, radius, exponent, magnitude }
  const shift = BigInt(length - bits)
  return { mid: mid >> shift, radius: (radius >> shift) + 2n, exponent: magnitude - bits, magnitude: magnitude + 1 }
}

export const integer = (n: bigint | number): Ball => make(BigInt(n), 0n, 0, Infinity)

export const fromRational = (x: Rational, bits: number): Ball => {
  const { numerator, denominator, numeratorBits, denominatorBits } = x
  if (denominator === 1n) return make(numerator, 0n, 0, bits)
  if (denominator === 2n) return make(numerator, 0n, -1, bits)
  if (x.isShort && bits > numeratorBits) {
    spend(OVERHEAD + 3.5 * Int.productCost(bits, denominatorBits))
    // The quotient is below 2^bits, and is cut by less than 1.
    const places = bits - 1 + denominatorBits - numeratorBits
    const mid = (numerator << BigInt(places)) / denominator
    return { mid, radius: 1n, exponent: -places, magnitude: bits + 1 - places }
  }
  return div(
    make(numerator, 0n, 0, Math.min(numeratorBits, bits + 4)),
    make(denominator, 0n, 0, Math.min(denominatorBits, bits + 4)),
    bits,
  )
}

/** The ball, if there is one. */
export const known = (ball: Ball | undefined): Ball => {
  if (ball === undefined) throw TOO_WIDE
  return ball
}

/** The midpoint alone, as an exact ball. */
export const midpoint = (x: Ball): Ball => make(x.mid, 0n, x.exponent, Infinity)

/** The radius alone, as an exact ball. */
export const radiusOf = (x: Ball): Ball => make(x.radius, 0n, x.exponent, Infinity)

/** About log2 of the radius. */
export const radiusSize = (x: Ball): number => (x.radius === 0n ? -Infinity : Int.roughBits(x.radius) + x.exponent)

/** The sign of every value in the ball, or `undefined` if they differ. */
export const sign = ({ mid, radius }: Ball): -1 | 0 | 1 | undefined =>
  mid > radius ? 1 : -mid > radius ? -1 : radius === 0n ? 0 : undefined

/** A double near the midpoint, for estimates. */
export const toNumber = ({ mid, exponent }: Ball): number =>
  mid === 0n ? 0 : (mid < 0n ? -1 : 1) * 2 ** (Int.log2(mid) + exponent)

/** The midpoint and radius in units of 2^exponent. The caller keeps `exponent` within reach of the magnitude. */
export const inUnits = (x: Ball, exponent: number): readonly [mid: bigint, radius: bigint] => {
  if (x.magnitude <= exponent) return [0n, x.magnitude === -Infinity ? 0n : 1n]
  if (x.exponent === exponent) return [x.mid, x.radius]
  const shift = BigInt(Math.abs(x.exponent - exponent))
  return x.exponent > exponent ? [x.mid << shift, x.radius << shift] : [x.mid >> shift, (x.radius >> shift) + 2n]
}

export const neg = ({ mid, radius, exponent, magnitude }: Ball): Ball => ({ mid: -mid, radius, exponent, magnitude })

export const abs = (x: Ball): Ball => (x.mid < 0n ? neg(x) : x)

/** x·2^count. */
export const shift = (x: Ball, count: number): Ball => make(x.mid, x.radius, x.exponent + count, Infinity)

export const add = (x: Ball, y: Ball, bits: number): Ball => {
  const exponent = Math.max(Math.min(x.exponent, y.exponent), Math.max(x.magnitude, y.magnitude) - bits - 4)
  const [a, aRadius] = inUnits(x, exponent)
  const [b, bRadius] = inUnits(y, exponent)
  return make(a + b, aRadius + bRadius, exponent, bits)
}

export const sub = (x: Ball, y: Ball, bits: number): Ball => add(x, neg(y), bits)

/** Whether the balls may hold the same number. */
export const overlap = (x: Ball, y: Ball, bits: number): boolean => (sign(sub(x, y, bits)) ?? 0) === 0

/** `x`, widened by the size of `error`. */
export const widen = (x: Ball, error: Ball, bits: number): Ball =>
  add(x, { ...error, mid: 0n, radius: Int.abs(error.mid) + error.radius }, bits)

const lengthOf = (x: Ball): number => Math.max(0, x.magnitude - x.exponent)

export const mul = (x: Ball, y: Ball, bits: number): Ball => {
  spend(1.2 * Int.productCost(lengthOf(x), lengthOf(y)))
  const radius = Int.abs(x.mid) * y.radius + (Int.abs(y.mid) + y.radius) * x.radius
  return make(x.mid * y.mid, radius, x.exponent + y.exponent, bits)
}

/** |a/b − A/B| ≤ (ra + |A/B|·rb) / (|B| − rb) for a = A ± ra and b = B ± rb. */
export const div = (x: Ball, y: Ball, bits: number): Ball => {
  const least = Int.abs(y.mid) - y.radius
  if (least <= 0n) throw TOO_WIDE
  spend(300 + 3.5 * Int.productCost(bits, lengthOf(y)))
  const extra = Math.max(0, bits + 4 + lengthOf(y) - lengthOf(x))
  const quotient = (x.mid << BigInt(extra)) / y.mid
  const radius = ((x.radius << BigInt(extra)) + (Int.abs(quotient) + 1n) * y.radius) / least + 2n
  return make(quotient, radius, x.exponent - y.exponent - extra, bits)
}

/** |√a − √A| = |a − A| / (√a + √A) ≤ r/√A. */
export const sqrt = (x: Ball, bits: number): Ball => {
  if (x.mid <= x.radius) throw TOO_WIDE
  const wanted = Math.max(0, 2 * bits + 4 - lengthOf(x))
  const extra = wanted + Math.abs((x.exponent - wanted) % 2)
  const root = Int.integerRoot(x.mid << BigInt(extra), 2)
  return make(root, (x.radius << BigInt(extra)) / root + 2n, (x.exponent - extra) / 2, bits)
}

/** x^exponent for exponent >= 0, by squaring. */
export const pow = (x: Ball, exponent: bigint, bits: number): Ball => {
  const binary = exponent.toString(2)
  const working = bits + binary.length + 4
  let result = ONE
  for (const bit of binary) {
    result = mul(result, result, working)
    if (bit === "1") result = mul(result, x, working)
  }
  return result
}

/** max(x, y) = (x + y + |x − y|)/2 holds whichever is larger, so it needs no decision. */
export const max = (x: Ball, y: Ball, bits: number): Ball => {
  const gap = sub(x, y, bits)
  const order = sign(gap)
  return order === undefined ? shift(add(add(x, y, bits), abs(gap), bits), -1) : order < 0 ? y : x
}
