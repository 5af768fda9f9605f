/** Circular functions of reals, in radians. Whole multiples of 15° and 18° have closed forms. */
import { DomainError } from "../errors/index.js"
import * as B from "./Ball.js"
import { evidentSign } from "./decisions.js"
import { complement } from "./domains.js"
import * as Form from "./Form.js"
import { sqrt } from "./powers.js"
import { Rational } from "./Rational.js"
import { FIRST_BITS, type Enclose, Real, type RealLike } from "./Real.js"
import * as Series from "./series.js"

// Each result keeps a reference to its `Enclose`, so these are made once and shared.
const sinOf: Enclose = (bits, x) => Series.sin(x, bits)
const cosOf: Enclose = (bits, x) => Series.cos(x, bits)

export const PI: Real = Real.shared(Series.pi, Form.PI)

export const radians = (x: RealLike): Real => PI.mul(Real.from(x).div(180))

export const degrees = (x: RealLike): Real => Real.from(x).mul(180).div(PI)

/** The q with x = q·π, if the closed form shows one. */
const halfTurns = (x: Real): Rational | undefined => {
  if (x.rational) return x.rational.isZero() ? x.rational : undefined
  const q = x.form && Form.ratio(x.form, Form.PI)
  const ball = q && x.at(FIRST_BITS)
  if (!q || !ball) return q
  return B.overlap(ball, B.mul(Series.pi(FIRST_BITS), B.fromRational(q, FIRST_BITS), FIRST_BITS), FIRST_BITS)
    ? q
    : undefined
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
  return known?.() ?? Real.derive([PI.mul(folded)], sinOf, "sin")
}

export const sin = (value: RealLike): Real => {
  const x = Real.from(value)
  const q = halfTurns(x)
  return q ? sineOfHalfTurns(q) : Real.derive([x], sinOf, "sin")
}

export const cos = (value: RealLike): Real => {
  const x = Real.from(value)
  const q = halfTurns(x)
  return q ? sineOfHalfTurns(q.add(Rational.HALF)) : Real.derive([x], cosOf, "cos")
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
  return forward(candidate).isProvably(x) ? candidate : angle
}

/** The angle of the point (run, rise), where `run` is positive. */
const slopeAngle = (rise: Real, run: Real): Real =>
  Real.derive([rise, run], (bits, y, x) => Series.atan(B.div(y, x, bits), bits), "angle")

export const atan = (value: RealLike): Real => {
  const x = Real.from(value)
  return x.rational?.isZero() === true ? x : snapped(slopeAngle(x, Real.from(1)), tan, x)
}

const arcsine = (x: Real, square: Real | undefined): Real =>
  square === undefined ? PI.mul(Rational.of(x.sign(), 2)) : snapped(slopeAngle(x, sqrt(square)), sin, x)

export const asin = (value: RealLike): Real => {
  const x = Real.from(value)
  return arcsine(x, complement("asin", x))
}

export const acos = (value: RealLike): Real => {
  const x = Real.from(value)
  const square = complement("acos", x)
  const angle = arcsine(x, square)
  if (square === undefined || angle.form) return PI.div(2).sub(angle)
  // 2·atan(√(1 − x²)/(1 + x)) has no cancellation near 1, where π/2 − asin x does.
  return Real.derive(
    [sqrt(square), x, x.add(1)],
    (bits, rise, _, run) => B.shift(Series.atan(B.div(rise, run, bits), bits), 1),
    "angle",
  )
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
