/** The rules for intervals. Each is the function's values at the ends, and at any turning point between them. */
import { spend } from "../../budget/index.js"
import * as B from "../../numeric/Ball.js"
import type { Rational, Real } from "../../numeric/index.js"
import type { Sign, Unary } from "../Program.js"
import { erfAt, erfcAt } from "./errorFunction.js"
import * as I from "./Interval.js"
import type { Interval } from "./Interval.js"
import type { Scalars } from "./series.js"

/** The relative error allowed to `Math.exp` and its kin. Those of V8 are within one or two ulps. */
const MATH_ERROR = 8 * I.ULP
const CALL_COST = 120

/** For a rising function that is zero at zero. */
const odd = (f: (x: number) => number, x: Interval): Interval =>
  I.isZero(x) ? x : I.outward(f(x.lo), f(x.hi), MATH_ERROR, I.sideOf(x), x.total, x.sign)

const exp = (x: Interval): Interval => I.outward(Math.exp(x.lo), Math.exp(x.hi), MATH_ERROR, 1, x.total, 1)

const ln = (whole: Interval): Interval => {
  const x = I.clipped(whole, 0, Infinity)
  if (I.isEmpty(x) || I.isZero(x)) return I.EMPTY
  const side = x.lo >= 1 ? 1 : x.hi <= 1 ? -1 : 0
  return I.outward(Math.log(x.lo), Math.log(x.hi), MATH_ERROR, side, x.total && x.sign > 0)
}

/** For sine and cosine, which have a peak at `peak` half turns. */
const wave = (f: (x: number) => number, peak: number, x: Interval): Interval => {
  if (!(x.hi - x.lo < 7)) return I.make(-1, 1, x.total)
  const slack = x.lo === x.hi ? -1 : 4 * I.ULP * (1 + I.size(x))
  const reaches = (turn: number): boolean =>
    Math.ceil((x.lo / Math.PI - turn) / 2 - slack) <= (x.hi / Math.PI - turn) / 2 + slack
  const [a, b] = [f(x.lo), f(x.hi)]
  const [lo, hi] = [reaches(peak + 1) ? -1 : Math.min(a, b), reaches(peak) ? 1 : Math.max(a, b)]
  return I.within(I.outward(lo, hi, MATH_ERROR, 0, x.total), -1, 1)
}

const erf = (x: Interval): Interval => I.make(erfAt(x.lo).lo, erfAt(x.hi).hi, x.total, x.sign)

const erfc = (x: Interval): Interval => I.make(erfcAt(x.hi).lo, erfcAt(x.lo).hi, x.total, 1)

/** Shifts of the argument before the asymptotic bounds are used. */
const SHIFTS = 12
/** B₂ₖ/(2k·(2k − 1)), from the last to the first. */
const STIRLING = [
  [1, 156],
  [-691, 360_360],
  [1, 1_188],
  [-1, 1_680],
  [1, 1_260],
  [-1, 360],
  [1, 12],
] as const
const HALF_LN_TWO_PI = I.make(0.9189385332046726, 0.9189385332046729)

/** ln Γ(x) for x > 0. Stirling's series envelops it (DLMF 5.11(ii)), so its last term here counts from none to all. */
const stirling = (x: number): Interval => {
  spend(SHIFTS * 200)
  let [z, product] = [I.point(x), I.ONE]
  for (; z.lo < SHIFTS; z = I.add(z, I.ONE)) product = I.mul(product, z)
  const step = I.inverse(I.mul(z, z))
  const sum = STIRLING.map(([above, below]) => I.div(I.point(above), I.point(below))).reduce((rest, weight, place) =>
    I.add(weight, I.mul(place === 1 ? I.make(0, rest.hi) : rest, step)),
  )
  const leading = I.sub(I.mul(I.sub(z, I.point(0.5)), ln(z)), z)
  return I.sub(I.add(I.add(leading, HALF_LN_TWO_PI), I.div(sum, z)), ln(product))
}

/** ln Γ is convex. Its least value, near 1.4616, is above this. */
const LEAST_LGAMMA = -0.1214862905359

const lgamma = (whole: Interval): Interval => {
  const x = I.clipped(whole, 0, Infinity)
  if (I.isEmpty(x) || I.isZero(x)) return I.EMPTY
  const at = (end: number): Interval => (end === 0 || end === Infinity ? I.make(700, Infinity) : stirling(end))
  const { lo, hi } = I.hull(at(x.lo), at(x.hi))
  return I.make(x.lo < 1.4617 && x.hi > 1.4616 ? LEAST_LGAMMA : lo, hi, x.total && x.sign > 0)
}

const functions: Record<Unary, (x: Interval) => Interval> = {
  exp,
  ln,
  erf,
  erfc,
  lgamma,
  abs: I.abs,
  expm1: (x) => odd(Math.expm1, x),
  log1p: (x) => (x.lo > -1 ? odd(Math.log1p, x) : ln(I.add(x, I.ONE))),
  sin: (x) => (I.size(x) < 1.5 ? odd(Math.sin, x) : wave(Math.sin, 0.5, x)),
  cos: (x) => wave(Math.cos, 0, x),
  asin: (x) => odd(Math.asin, I.clipped(x, -1, 1)),
  atan: (x) => odd(Math.atan, x),
  asinh: (x) => odd(Math.asinh, x),
  tanh: (x) => I.within(odd(Math.tanh, x), -1, 1),
  floor: (x) => I.make(Math.floor(x.lo), Math.floor(x.hi), x.total && Math.floor(x.lo) === Math.floor(x.hi)),
}

/** x^n for x ≥ 0 and n ≥ 1. Some engines multiply it out, which may cost an ulp for each factor. */
const wholePower = (x: Interval, n: number): Interval => {
  if (n <= 2) return n === 1 ? x : I.mul(x, x)
  spend(CALL_COST)
  return I.outward(x.lo ** n, x.hi ** n, MATH_ERROR + n * I.ULP, 1, x.total, x.sign)
}

/** Higher powers go through exp and ln. */
const MOST_WHOLE = 2 ** 20

/** x^exponent for x ≥ 0 and exponent > 0. */
const risingPower = (x: Interval, exponent: Interval): Interval => {
  if (I.isEmpty(x) || I.isZero(x)) return x
  const { lo, hi } = exponent
  if (lo === hi && Number.isInteger(lo) && lo <= MOST_WHOLE) return wholePower(x, lo)
  if (lo === 0.5 && hi === 0.5) return odd(Math.sqrt, x)
  spend(2 * CALL_COST)
  const value = exp(I.mul(ln(x), exponent))
  return I.make(value.lo, value.hi, x.total && exponent.total, x.sign)
}

const fractions = new WeakMap<Rational, Interval>()

const sizeOf = (exponent: Rational): Interval => {
  if (exponent.isInteger() && exponent.bits < 50) return I.point(Math.abs(Number(exponent.numerator)))
  const size = fractions.get(exponent) ?? I.abs(I.fromBall(B.fromRational(exponent, 64)))
  fractions.set(exponent, size)
  return size
}

const power = (x: Interval, exponent: Rational): Interval => {
  if (I.isEmpty(x)) return x
  if (exponent.isZero()) return I.make(1, 1, x.total)
  const size = sizeOf(exponent)
  const raise = (base: Interval): Interval => risingPower(base, size)
  let value: Interval
  if ((exponent.denominator & 1n) === 0n) value = raise(I.clipped(x, 0, Infinity))
  else if ((exponent.numerator & 1n) === 0n || x.lo >= 0) value = raise(I.abs(x))
  else if (x.hi <= 0) value = I.neg(raise(I.neg(x)))
  else value = I.make(-raise(I.make(0, -x.lo)).hi, raise(I.make(0, x.hi)).hi, x.total)
  return exponent.numerator < 0n ? I.inverse(value) : value
}

const pow = (x: Interval, y: Interval): Interval => {
  if (I.isEmpty(x) || I.isEmpty(y)) return I.EMPTY
  const ofSize = (base: Interval): Interval => {
    if (y.sign > 0) return risingPower(base, y)
    return base.sign > 0 ? exp(I.mul(ln(base), y)) : I.hull(exp(I.mul(ln(base), y)), I.make(0, 1))
  }
  if (x.lo >= 0) return y.total ? ofSize(x) : I.hull(ofSize(x), I.EMPTY)
  // A negative base has powers only at scattered exponents. Those with a fractional part are left out.
  const positive = x.hi >= 0 ? ofSize(I.clipped(x, 0, Infinity)) : I.EMPTY
  const most = Math.ceil(y.lo) <= y.hi ? ofSize(I.abs(x)).hi : NaN
  return I.hull(positive, I.make(-most, most))
}

/**
 * ψ(x), or the Hurwitz ζ(order, x). Their Euler–Maclaurin series envelop them (DLMF 5.11(ii)), so each lies between
 * the sums with and without the last term here.
 */
const zeta = (order: number, x: number): Interval => {
  spend(SHIFTS * 200)
  const inversePower = (y: Interval, n: number): Interval => wholePower(I.inverse(y), n)
  let sum = I.ZERO
  for (let j = 0; j < SHIFTS; j++) sum = I.add(sum, inversePower(I.add(I.point(x), I.point(j)), order))
  const y = I.add(I.point(x), I.point(SHIFTS))
  const term = (weight: number, over: number, n: number): Interval =>
    I.div(I.mul(I.point(weight), inversePower(y, n)), I.point(over))
  const last = I.mul(term(-order * (order + 1) * (order + 2), 720, order + 3), I.make(0, 1))
  const leading = order === 1 ? I.neg(ln(y)) : term(1, order - 1, order - 1)
  const total = [leading, term(1, 2, order), term(order, 12, order + 1), last].reduce(I.add, sum)
  return order === 1 ? I.neg(total) : total
}

const polygamma = (order: number, x: Interval): Interval => {
  if (!(x.lo > 0 && x.hi < Infinity)) return I.ENTIRE
  const { lo, hi } = I.hull(zeta(order, x.lo), zeta(order, x.hi))
  const value = I.make(lo, hi, x.total)
  return order === 1 ? value : I.div(value, I.point(order % 2 === 0 ? order : -order))
}

const constants = new WeakMap<Real, Interval>()

const constant = (value: Real): Interval => {
  // A fraction this short is a multiple of 2^−20 just if its nearest double is. Otherwise they differ by over 2^−46 of it.
  if (value.rational && value.rational.bits <= 26) {
    const near = value.rational.toNumber()
    return Number.isInteger(near * 2 ** 20) ? I.point(near) : I.outward(near, near, I.ULP, 0, true)
  }
  let interval = constants.get(value)
  if (interval === undefined) {
    const ball = value.roughly
    interval = ball ? I.fromBall(ball) : I.ENTIRE
    constants.set(value, interval)
  }
  return interval
}

const choose = (test: Interval, branch: (sign: Sign) => Interval): Interval => {
  if (I.isEmpty(test)) return test
  if (test.sign !== 0 || I.isZero(test)) {
    const value = branch(test.sign as Sign)
    return test.total ? value : I.hull(value, I.EMPTY)
  }
  return [test.lo < 0 ? branch(-1) : I.EMPTY, branch(0), test.hi > 0 ? branch(1) : I.EMPTY].reduce(I.hull)
}

export const intervals: Scalars<Interval> = {
  constant,
  whole: I.point,
  none: () => I.EMPTY,
  add: I.add,
  sub: I.sub,
  mul: I.mul,
  div: I.div,
  neg: I.neg,
  convolve: I.convolve,
  power,
  pow,
  polygamma,
  choose,
  apply: (name, x) => {
    spend(CALL_COST)
    return I.isEmpty(x) ? x : functions[name](x)
  },
  inner: ({ bounds }, values) =>
    values.some(I.isEmpty)
      ? I.EMPTY
      : (bounds?.(
          values.map((x) => [x]),
          0,
        )[0] ?? I.ENTIRE),
}
