/** Powers, roots and logarithms of reals. Each tries the exact route first. */
import { note } from "../budget/index.js"
import { DivisionByZero, DomainError, say } from "../errors/index.js"
import * as B from "./Ball.js"
import * as Int from "./bigints.js"
import { abs, evidentSign, hiddenFraction } from "./decisions.js"
import * as Form from "./Form.js"
import { Rational } from "./Rational.js"
import { type Enclose, Real, type RealLike, worthExact } from "./Real.js"
import * as Series from "./series.js"

// Each result keeps a reference to its `Enclose`, so these are made once and shared.
const expOf: Enclose = (bits, x) => Series.exp(x, bits)
const lnOf: Enclose = (bits, x) => Series.ln(x, bits)

export const E: Real = Real.shared(Series.e, Form.E)

export const exp = (value: RealLike): Real => {
  const x = Real.from(value)
  return x.rational?.isZero() === true ? Real.from(1) : Real.derive([x], expOf, "exp")
}

/** e^x − 1, without the cancellation near zero. */
export const expm1 = (value: RealLike): Real => {
  const x = Real.from(value)
  return x.rational?.isZero() === true ? x : Real.derive([x], (bits, a) => Series.expm1(a, bits), "expm1")
}

const requirePositive = (x: Real): void => {
  const sign = x.sign("whether the logarithm's argument is positive")
  if (sign > 0) return
  throw new DomainError({
    message: sign === 0 ? say("logOfZero") : "The logarithm of a negative number is not real.",
    suggestion: "Take the logarithm of a positive number, using abs(x) if only its size matters.",
  })
}

export const ln = (value: RealLike): Real => {
  const x = Real.from(value)
  requirePositive(x)
  // A fraction near 1 is shifted exactly, so that 1 + 1e-5000 keeps its digits.
  if (x.rational && Math.abs(x.rational.log2()) < 1e-3) return log1p(x.rational.sub(1))
  return Real.derive([x], lnOf, "ln")
}

/** ln(1 + x), without the cancellation near zero. */
export const log1p = (value: RealLike): Real => {
  const x = Real.from(value)
  if (x.rational?.isZero() === true) return x
  const sum = x.add(1)
  requirePositive(sum)
  if (evidentSign(sum.sub(Rational.HALF)) === -1) return ln(sum)
  return Real.derive([x], (bits, a) => Series.log1p(a, bits), "log1p")
}

/** The whole k with x = base^k, for fractions too long to have a closed form. */
const wholeLogarithm = (x: Rational, base: Rational): number | undefined => {
  const estimate = x.log2() / base.log2()
  const k = Math.round(estimate)
  const plausible = Math.abs(estimate - k) < 1e-6 && Math.abs(k) * (base.bits - 1) <= x.bits + 1
  return plausible && base.bits * Math.abs(k) < 2 * x.bits + 64 && base.pow(k).equals(x) ? k : undefined
}

export const log = (value: RealLike, toBase: RealLike): Real => {
  const [x, base] = [Real.from(value), Real.from(toBase)]
  const [above, below] = [ln(x), ln(base)]
  if (below.sign("whether the base is 1") === 0) {
    throw new DomainError({
      message: "There is no logarithm to base 1.",
      suggestion: "Use a positive base other than 1, as in log(8, 2).",
    })
  }
  const whole = x.rational && base.rational && !above.form ? wholeLogarithm(x.rational, base.rational) : undefined
  return whole === undefined ? above.div(below) : Real.from(whole)
}

/** Exponents longer than this go by way of the logarithm, which then costs less than squaring. */
const LONGEST_SQUARING = 64

const wholePower = (x: Real, exponent: bigint): Real => {
  if (exponent === 0n) return Real.from(1)
  if (exponent < 0n && x.sign("whether the base is zero") === 0) throw zeroToNegative()
  const count = Int.abs(exponent)
  if (x.rational) {
    const bits = Math.max(Int.log2(x.rational.numerator), Int.log2(x.rational.denominator))
    const half = bits === 0 ? 0 : (bits * Number(count)) / 2
    if (worthExact(half, half)) return Real.from(x.rational.pow(exponent))
  }
  if (Int.roughBits(count) > LONGEST_SQUARING && evidentSign(x) !== undefined) {
    const size = exp(ln(abs(x)).mul(exponent))
    return exponent & 1n && x.sign() < 0 ? size.neg() : size
  }
  return Real.derive(
    [x, Real.from(exponent)],
    (bits, a) => B.pow(exponent < 0n ? B.div(B.ONE, a, bits) : a, count, bits),
    "pow",
  )
}

const zeroToNegative = (): DivisionByZero =>
  new DivisionByZero({
    message: "Zero to a negative power divides by zero.",
    suggestion: "Use a base that is not zero, or an exponent that is not negative.",
  })

const notReal = (): DomainError =>
  new DomainError({
    message: say("negativeBase"),
    suggestion: "Use abs(x) for its size. polynomial_roots, through run_calculator, finds complex roots.",
  })

/** The `degree`th root of a positive fraction, if that is a fraction. */
const exactRoot = ({ numerator, denominator, bits }: Rational, degree: bigint): Rational | undefined => {
  if (degree > bits || !worthExact(bits / 2, bits / 2)) return undefined
  const below = Int.integerRoot(denominator, Number(degree))
  if (Int.power(below, degree) !== denominator) return undefined
  const above = Int.integerRoot(numerator, Number(degree))
  return Int.power(above, degree) === numerator ? Rational.of(above, below) : undefined
}

const fractionalPower = (x: Real, exponent: Rational): Real => {
  const root = x.rational && exactRoot(x.rational, exponent.denominator)
  if (root) return wholePower(Real.from(root), exponent.numerator)
  const operands = [x, Real.from(exponent)]
  if (exponent.equals(Rational.HALF)) return Real.derive(operands, (bits, a) => B.sqrt(a, bits), "pow")
  const enclose = (bits: number, a: B.Ball, b: B.Ball) => Series.exp(B.mul(Series.ln(a, bits), b, bits), bits)
  return exponent.bits > LONGEST_SQUARING ? exp(ln(x).mul(exponent)) : Real.derive(operands, enclose, "pow")
}

/** base^exponent. 0^0 is 1, and an odd root of a negative number is the real one, with a note. */
export const pow = (base: RealLike, exponent: RealLike): Real => {
  const [x, y] = [Real.from(base), Real.from(exponent)]
  if (y.rational?.isInteger() === true) return wholePower(x, y.rational.numerator)
  const sign = x.sign("whether the base is negative")
  if (sign === 0) {
    const direction = y.sign("the sign of the exponent")
    if (direction < 0) throw zeroToNegative()
    return Real.from(direction === 0 ? 1 : 0)
  }
  if (sign > 0) return y.rational ? fractionalPower(x, y.rational) : exp(ln(x).mul(y))
  const fraction = (y.rational ?? hiddenFraction(y))?.inLowestTerms()
  if (fraction === undefined || (fraction.denominator & 1n) === 0n) throw notReal()
  if (fraction.isInteger()) return wholePower(x, fraction.numerator)
  note("An odd root of a negative number was taken as the real root.")
  const size = fractionalPower(x.neg(), fraction)
  return fraction.numerator & 1n ? size.neg() : size
}

export const sqrt = (x: RealLike): Real => pow(x, Rational.HALF)
