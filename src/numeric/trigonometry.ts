/** Circular and hyperbolic functions of reals, in radians. Whole multiples of 15° and 18° have closed forms. */
import { DomainError } from "../errors/index.js"
import * as B from "./Ball.js"
import { evidentSign } from "./decisions.js"
import * as Form from "./Form.js"
import { exp, expm1, log1p, sqrt } from "./powers.js"
import { Rational } from "./Rational.js"
import { FIRST_BITS, Real, type RealLike } from "./Real.js"
import * as Series from "./series.js"

export const PI: Real = Real.constant(Series.pi, Form.PI)

export const radians = (x: RealLike): Real => PI.mul(Real.from(x).div(180))

export const degrees = (x: RealLike): Real => Real.from(x).mul(180).div(PI)

/** The q with x = q·π, if the closed form shows one. */
const halfTurns = (x: Real): Rational | undefined => {
  if (x.rational) return x.rational.isZero() ? x.rational : undefined
  return x.form && Form.PI && Form.ratio(x.form, Form.PI)
}

/** Sines of the first quadrant that have a closed form, by the angle in degrees. */
const SINES = new Map<number, () => Real>([
  [0, () => Real.from(0)],
  [15, () => sqrt(6).sub(sqrt(2)).div(4)],
  [18, () => sqrt(5).sub(1).div(4)],
  [30, () => Real.from(Rational.HALF)],
  [45, () => sqrt(2).div(2)],
  [54, () => sqrt(5).add(1).div(4)],
  [60, () => sqrt(3).div(2)],
  [75, () => sqrt(6).add(sqrt(2)).div(4)],
  [90, () => Real.from(1)],
])

/** sin(q·π). The angle is folded into the first quadrant exactly, however large it is. */
const sineOfHalfTurns = (q: Rational): Real => {
  const turn = q.mod(2)
  if (turn.compare(1) > 0) return sineOfHalfTurns(turn.sub(1)).neg()
  const folded = turn.compare(Rational.HALF) > 0 ? Rational.ONE.sub(turn) : turn
  const angle = folded.mul(180)
  const known = angle.isInteger() ? SINES.get(Number(angle.numerator)) : undefined
  return known?.() ?? Real.derive([PI.mul(folded)], (bits, a) => Series.sin(a, bits))
}

export const sin = (value: RealLike): Real => {
  const x = Real.from(value)
  const q = halfTurns(x)
  return q ? sineOfHalfTurns(q) : Real.derive([x], (bits, a) => Series.sin(a, bits))
}

export const cos = (value: RealLike): Real => {
  const x = Real.from(value)
  const q = halfTurns(x)
  return q ? sineOfHalfTurns(q.add(Rational.HALF)) : Real.derive([x], (bits, a) => Series.cos(a, bits))
}

const over = (name: string, above: RealLike, below: Real): Real => {
  if (below.sign(`whether ${name} has a pole here`) !== 0) return Real.from(above).div(below)
  throw new DomainError({
    message: `${name} has a pole here, so it has no value.`,
    suggestion: `Use an angle whose ${name === "tan" || name === "sec" ? "cosine" : "sine"} is not zero.`,
  })
}

export const tan = (x: RealLike): Real => over("tan", sin(x), cos(x))
export const cot = (x: RealLike): Real => over("cot", cos(x), sin(x))
export const sec = (x: RealLike): Real => over("sec", 1, cos(x))
export const csc = (x: RealLike): Real => over("csc", 1, sin(x))

/** `angle`, or the whole number of degrees that it is near, if `forward` of that is provably `x`. */
const snapped = (angle: Real, forward: (angle: Real) => Real, x: Real): Real => {
  const ball = x.form && angle.at(FIRST_BITS)
  const estimate = ball ? (B.toNumber(ball) * 180) / Math.PI : NaN
  const whole = Math.round(estimate)
  if (!(Math.abs(estimate - whole) < 1e-9 && Math.abs(whole) < 90 && SINES.has(Math.abs(whole)))) return angle
  const candidate = radians(whole)
  return forward(candidate).sub(x).rational?.isZero() === true ? candidate : angle
}

const boundedAtan = (x: Real): Real => Real.derive([x], (bits, a) => Series.atan(a, bits))

export const atan = (value: RealLike): Real => {
  const x = Real.from(value)
  return snapped(boundedAtan(x), tan, x)
}

const outside = (name: string, domain: string): DomainError =>
  new DomainError({ message: `${name} is real only ${domain}.`, suggestion: `Give ${name} a value ${domain}.` })

/** 1 − x² as (1 − x)(1 + x), which keeps its digits near ±1; `undefined` when x is exactly ±1. */
const complement = (name: string, x: Real): Real | undefined => {
  const square = x.neg().add(1).mul(x.add(1))
  const sign = square.sign(`whether the argument of ${name} is between -1 and 1`)
  if (sign < 0) throw outside(name, name === "atanh" ? "strictly between -1 and 1" : "from -1 to 1")
  return sign === 0 ? undefined : square
}

const arcsine = (x: Real, square: Real | undefined): Real =>
  square === undefined ? PI.mul(Rational.of(x.sign(), 2)) : snapped(boundedAtan(x.div(sqrt(square))), sin, x)

export const asin = (value: RealLike): Real => {
  const x = Real.from(value)
  return arcsine(x, complement("asin", x))
}

export const acos = (value: RealLike): Real => {
  const x = Real.from(value)
  const square = complement("acos", x)
  const angle = arcsine(x, square)
  // 2·atan(√(1 − x²)/(1 + x)) has no cancellation near 1, where π/2 − asin x does.
  return square === undefined || angle.form ? PI.div(2).sub(angle) : boundedAtan(sqrt(square).div(x.add(1))).mul(2)
}

/** The angle of the point (x, y), in (−π, π]. */
export const atan2 = (rise: RealLike, run: RealLike): Real => {
  const [y, x] = [Real.from(rise), Real.from(run)]
  if (evidentSign(x) === 1) return atan(y.div(x))
  const side = y.sign("which side of the axis the point is on")
  if (side !== 0 && evidentSign(x) !== -1) return PI.mul(Rational.of(side, 2)).sub(atan(x.div(y)))
  const facing = x.sign("which side of the axis the point is on")
  if (facing !== 0) return facing > 0 ? Real.from(0) : atan(y.div(x)).add(side < 0 ? PI.neg() : PI)
  throw new DomainError({
    message: "The point (0, 0) has no angle.",
    suggestion: "Give atan2(y, x) a point other than the origin.",
  })
}

/** Applies an odd function on the positive side, where its formula has no cancellation. */
const odd =
  (positive: (x: Real) => Real) =>
  (value: RealLike): Real => {
    const x = Real.from(value)
    return evidentSign(x) === -1 ? positive(x.neg()).neg() : positive(x)
  }

export const sinh = (x: RealLike): Real =>
  expm1(x)
    .sub(expm1(Real.from(x).neg()))
    .div(2)

export const cosh = (x: RealLike): Real =>
  exp(x)
    .add(exp(Real.from(x).neg()))
    .div(2)

export const tanh: (x: RealLike) => Real = odd((x) => {
  const shrunk = expm1(x.mul(-2))
  return shrunk.neg().div(shrunk.add(2))
})

/** ln(x + √(x² + 1)), as log1p(x + x²/(1 + √(x² + 1))). */
export const asinh: (x: RealLike) => Real = odd((x) => {
  const square = x.mul(x)
  return log1p(x.add(square.div(sqrt(square.add(1)).add(1))))
})

/** ln(x + √(x² − 1)), as log1p(t + √(t·(t + 2))) with t = x − 1. */
export const acosh = (x: RealLike): Real => {
  const t = Real.from(x).sub(1)
  if (t.sign("whether the argument of acosh is at least 1") < 0) throw outside("acosh", "from 1 upward")
  return log1p(t.add(sqrt(t.mul(t.add(2)))))
}

export const atanh = (value: RealLike): Real => {
  const x = Real.from(value)
  if (complement("atanh", x) === undefined) throw outside("atanh", "strictly between -1 and 1")
  return log1p(x).sub(log1p(x.neg())).div(2)
}
