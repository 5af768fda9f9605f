/**
 * Bounds of about 30 digits in doubles, which cost a tenth of a ball's. The rounding error of a sum or product of doubles is
 * itself a double, and is found exactly (Dekker, Numerische Mathematik 18, 1971). Below, u is 2^−53.
 */
import * as B from "./Ball.js"
import type { Ball } from "./Ball.js"
import { twoTo } from "./hints.js"
import type { Rational } from "./Rational.js"

/** The real numbers within `error` of hi + lo, where |lo| ≤ u·|hi|. */
export interface Sketch {
  readonly hi: number
  readonly lo: number
  readonly error: number
}

/** Errors are reckoned in doubles. This factor outweighs their rounding. */
export const UPWARD: number = 1 + 2 ** -40
/** 16u². A sum is off by less than 4u² of its operands' sizes, and a product by less than 9u² of its own. */
const ROUNDING = 2 ** -102

/** Whether it holds 64 bits, and is so far from the ends of a double's range that no rule overflows or loses by underflow. */
export const isSharp = ({ hi, error }: Sketch): boolean =>
  Math.abs(hi) < 2 ** 200 && Math.abs(hi) > 2 ** -200 && error < Math.abs(hi) * 2 ** -64

/** a + b − sum, exactly, where `sum` is their rounded sum. */
export const lostInSum = (a: number, b: number, sum: number): number => a - (sum - (sum - a)) + (b - (sum - a))

const upperHalf = (a: number): number => 134_217_729 * a - (134_217_729 * a - a)

/** a·b − product, exactly, where `product` is their rounded product. */
export const lostInProduct = (a: number, b: number, product: number): number => {
  const x = upperHalf(a)
  const y = upperHalf(b)
  return x * y - product + x * (b - y) + (a - x) * y + (a - x) * (b - y)
}

/** a + b, give or take `error`. */
export const make = (a: number, b = 0, error = 0): Sketch => ({
  hi: a + b,
  lo: lostInSum(a, b, a + b),
  error: error * UPWARD,
})

/** x·factor, for a factor that is ± a power of two. */
export const scaled = ({ hi, lo, error }: Sketch, factor: number): Sketch =>
  make(hi * factor, lo * factor, error * Math.abs(factor))

/** x + sign·y. */
export const add = (x: Sketch, y: Sketch, sign: 1 | -1 = 1): Sketch => {
  const sum = x.hi + sign * y.hi
  const error = x.error + y.error + (Math.abs(x.hi) + Math.abs(y.hi)) * (ROUNDING / 4)
  return make(sum, lostInSum(x.hi, sign * y.hi, sum) + (x.lo + sign * y.lo), error)
}

export const mul = (x: Sketch, y: Sketch): Sketch => {
  const product = x.hi * y.hi
  const error = Math.abs(x.hi) * y.error + (Math.abs(y.hi) + y.error) * x.error + Math.abs(product) * ROUNDING
  return make(product, lostInProduct(x.hi, y.hi, product) + (x.hi * y.lo + x.lo * y.hi), error)
}

/** first + rest/d, for any d that is within 32u of `divisor`, as a share of it. */
const corrected = (first: number, rest: Sketch, divisor: number): Sketch =>
  make(first, rest.hi / divisor, (rest.error + Math.abs(rest.hi) * 2 ** -47) / Math.abs(divisor))

/** x/y = q + (x − q·y)/y, for a sharp y. */
export const div = (x: Sketch, y: Sketch): Sketch => corrected(x.hi / y.hi, add(x, mul(make(x.hi / y.hi), y), -1), y.hi)

/** √x = q + (x − q²)/(√x + q), for a sharp x. */
export const sqrt = (x: Sketch): Sketch => {
  const root = make(Math.sqrt(x.hi))
  return corrected(root.hi, add(x, mul(root, root), -1), 2 * root.hi)
}

/** For a short fraction. It is exact if the fraction is a double. Zero is not sharp, so it has none. */
export const fromShort = (x: Rational): Sketch | undefined => {
  const whole = x.safeInteger
  if (whole !== undefined) return whole === 0 ? undefined : make(whole)
  const [above, below] = [Number(x.numerator), Number(x.denominator)]
  const product = (above / below) * below
  // The first difference is exact (Sterbenz), so only the second and the division are rounded.
  const rest = (above - product - lostInProduct(above / below, below, product)) / below
  return make(above / below, rest, Math.abs(rest) * 2 ** -51)
}

/** The leading bits of a ball that a sketch keeps. Both halves of them are doubles. */
const PLACES = 106

export const fromBall = (x: Ball): Sketch | undefined => {
  if (!(Math.abs(x.magnitude) < 200)) return undefined
  const [mid, radius] = B.inUnits(x, x.magnitude - PLACES)
  const hi = Number(mid)
  return scaled(make(hi, Number(mid - BigInt(hi)), Number(radius)), twoTo(x.magnitude - PLACES))
}

/** For a sharp x. In these units `hi` is whole, and `lo` is cut by less than 1. */
export const toBall = (x: Sketch): Ball => {
  const exponent = Math.floor(Math.log2(Math.abs(x.hi))) - PLACES
  const { hi, lo, error } = scaled(x, twoTo(-exponent))
  return B.make(BigInt(hi) + BigInt(Math.trunc(lo)), BigInt(Math.ceil(error)) + 1n, exponent, Infinity)
}
