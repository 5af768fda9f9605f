/** The rules for narrow balls, at any precision. They throw `TOO_WIDE` at or near the edge of a domain. */
import { OverflowError } from "../../errors/index.js"
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Rational, Real } from "../../numeric/index.js"
import * as Series from "../../numeric/series.js"
import * as Special from "../../numeric/specialSeries.js"
import type { Unary } from "../Program.js"
import { ifEvident } from "../task.js"
import { polygamma } from "./polygamma.js"
import type { Scalars } from "./series.js"

/** The ball, or `undefined` if there is none at this precision. */
export const ifNarrow = <A>(evaluate: () => A): A | undefined => {
  try {
    return evaluate()
  } catch (thrown) {
    if (thrown === B.TOO_WIDE || thrown instanceof OverflowError) return undefined
    throw thrown
  }
}

/** The ball as a real, which is exact if the ball is a point, and otherwise gets no closer. */
export const toReal = (x: Ball): Real => {
  if (x.radius > 0n || Math.abs(x.exponent) > 20_000) return Real.constant(() => x)
  return Real.from(x.exponent < 0 ? Rational.of(x.mid, 1n << BigInt(-x.exponent)) : x.mid << BigInt(x.exponent))
}

/** A ball that holds both, and all between. */
export const between = (x: Ball, y: Ball, bits: number): Ball =>
  B.widen(B.shift(B.add(x, y, bits), -1), B.shift(B.sub(y, x, bits), -1), bits)

/** Past this, a ball's ends are too long to write out as whole numbers. */
const LONGEST_WHOLE = 20_000

const floor = (x: Ball): Ball => {
  if (x.magnitude > LONGEST_WHOLE) throw B.TOO_WIDE
  const shift = BigInt(-x.exponent)
  const low = (x.mid - x.radius) >> shift
  if (low !== (x.mid + x.radius) >> shift) throw B.TOO_WIDE
  return B.integer(low)
}

const tanh = (x: Ball, bits: number): Ball => {
  if (x.mid < 0n) return B.neg(tanh(B.neg(x), bits))
  const shrunk = Series.expm1(B.neg(B.shift(x, 1)), bits)
  return B.div(B.neg(shrunk), B.add(shrunk, B.integer(2), bits), bits)
}

/** ln(1 + x + x²/(1 + √(1 + x²))), in which nothing cancels for x ≥ 0. */
const asinh = (x: Ball, bits: number): Ball => {
  if (x.mid < 0n) return B.neg(asinh(B.neg(x), bits))
  const square = B.mul(x, x, bits)
  const rest = B.div(square, B.add(B.ONE, B.sqrt(B.add(B.ONE, square, bits), bits), bits), bits)
  return Series.log1p(B.add(x, rest, bits), bits)
}

const functions: Record<Unary, (x: Ball, bits: number) => Ball> = {
  exp: Series.exp,
  expm1: Series.expm1,
  ln: Series.ln,
  log1p: Series.log1p,
  sin: Series.sin,
  cos: Series.cos,
  atan: Series.atan,
  erf: Special.erf,
  erfc: Special.erfc,
  lgamma: Special.lnGamma,
  abs: B.abs,
  floor,
  tanh,
  asinh,
  asin: (x, bits) => {
    const cosine = B.sqrt(B.mul(B.sub(B.ONE, x, bits), B.add(B.ONE, x, bits), bits), bits)
    return Series.atan(B.div(x, cosine, bits), bits)
  },
}

const wholePower = (x: Ball, n: bigint, bits: number): Ball => {
  if (n < 0n) return wholePower(B.div(B.ONE, x, bits), -n, bits)
  if (n === 1n) return x
  if (n === 2n) return B.mul(x, x, bits)
  return n === 3n ? B.mul(B.mul(x, x, bits), x, bits) : B.pow(x, n, bits)
}

const positivePower = (x: Ball, y: Ball, bits: number): Ball =>
  B.sign(x) === 0 && B.sign(y) === 1 ? x : Series.exp(B.mul(Series.ln(x, bits), y, bits), bits)

const power = (x: Ball, exponent: Rational, bits: number): Ball => {
  const { numerator, denominator } = exponent
  if (denominator === 1n) return wholePower(x, numerator, bits)
  if (denominator === 2n && B.sign(x) !== 0) return wholePower(B.sqrt(x, bits), numerator, bits)
  const size = positivePower(denominator & 1n ? B.abs(x) : x, B.fromRational(exponent, bits), bits)
  return x.mid < 0n && numerator & 1n ? B.neg(size) : size
}

/** A fraction takes a division to become a ball, so each is converted once. */
const constantsAt = (bits: number): ((value: Real) => Ball) => {
  const known = new Map<Real, Ball>()
  return (value) => {
    const ball = known.get(value) ?? B.known(value.at(bits))
    known.set(value, ball)
    return ball
  }
}

export const balls = (bits: number): Scalars<Ball> => ({
  constant: constantsAt(bits),
  whole: B.integer,
  none: () => B.known(undefined),
  add: (x, y) => B.add(x, y, bits),
  sub: (x, y) => B.sub(x, y, bits),
  mul: (x, y) => B.mul(x, y, bits),
  div: (x, y) => B.div(x, y, bits),
  neg: B.neg,
  power: (x, exponent) => power(x, exponent, bits),
  pow: (x, y) => {
    const exponent = y.radius === 0n && y.magnitude < 256 ? toReal(y).rational : undefined
    return exponent?.isInteger() === true ? power(x, exponent, bits) : positivePower(x, y, bits)
  },
  apply: (name, x) => functions[name](x, bits),
  polygamma: (order, x) => polygamma(order, x, bits),
  choose: (test, branch) => {
    const sign = B.sign(test)
    if (sign === undefined) throw B.TOO_WIDE
    return branch(sign)
  },
  inner: (inner, values) => B.known(ifEvident(() => inner.at(values.map(toReal)))?.at(bits)),
})
