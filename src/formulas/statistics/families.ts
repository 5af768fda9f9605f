/**
 * The gamma and beta-prime distributions, on x > 0. Every other distribution here is one of them in another variable.
 * The tail on x's side of the centre is summed, and the other is 1 minus it, so that neither loses digits.
 */
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Rational, Real } from "../../numeric/index.js"
import { exp, ln } from "../../numeric/series.js"
import { lnGamma } from "../../numeric/specialSeries.js"
import { byPrecision } from "../monotone.js"
import { sumSeries } from "./series.js"

/** P(X ≤ x) and P(X > x). */
export interface Tails<A = Real> {
  readonly lower: A
  readonly upper: A
}

export type Side = keyof Tails

export interface Family {
  /** Near zero, the kernel is x^shape / e^lnNorm. */
  readonly shape: Rational
  readonly lnNorm: Real
  /** Where the kernel is largest. */
  readonly centre: Rational
  /** x times the density at x, which is the density of ln X. */
  readonly kernel: (x: Rational, bits: number) => Ball
  /** The tails at x, and the kernel that they were worked out from. */
  readonly enclose: (x: Rational, bits: number) => Tails<Ball> & { readonly kernel: Ball }
}

/** Room for the rounding errors of a million terms. */
const GUARD = 44
const THREE_QUARTERS = Rational.of(3, 4)

/** The logarithm of a kernel is a difference of terms as large as its parameters, so it needs this many more bits. */
const bitsLost = (size: Rational): number => 24 + Math.max(0, Math.ceil(size.log2()))

const lnGammaOf = (a: Rational, bits: number): Ball => lnGamma(B.fromRational(a, bits), bits)

const timesLn = (a: Rational, x: Rational, bits: number): Ball =>
  B.mul(B.fromRational(a, bits), ln(B.fromRational(x, bits), bits), bits)

/** kernel × series / divisor. */
const tailOf = (kernel: Ball, series: Ball | undefined, divisor: Rational, bits: number): Ball =>
  B.div(B.mul(kernel, B.known(series), bits), B.fromRational(divisor, bits), bits)

const withOther = (side: Side, tail: Ball, kernel: Ball, bits: number): ReturnType<Family["enclose"]> => {
  const other = B.sub(B.ONE, tail, bits)
  return side === "lower" ? { lower: tail, upper: other, kernel } : { lower: other, upper: tail, kernel }
}

/** The precision at which 1 minus the large tail still gives `bits` of the small one, which is about the kernel. */
const forCancellation = (kernel: Ball, bits: number): number =>
  bits + Math.min(2 * bits, Math.max(0, -kernel.magnitude))

/**
 * The density is x^(a−1)·e^(−x)/Γ(a). The lower tail is DLMF 8.7.1. The upper one comes from integrating by parts
 * (DLMF 8.11.2): its ratios fall, and once they are negative the remainder is below the first term left out.
 */
export const gamma = (a: Rational): Family => {
  const lost = bitsLost(a)
  const lnNorm = Real.constant((bits) => lnGammaOf(a, bits))
  const kernel = (x: Rational, bits: number): Ball => {
    const working = bits + lost + 32
    const exponent = B.sub(timesLn(a, x, working), B.fromRational(x, working), working)
    return exp(B.sub(exponent, B.known(lnNorm.at(working)), working), bits)
  }
  const lowerTail = (x: Rational, bits: number): ReturnType<Family["enclose"]> => {
    const front = kernel(x, bits)
    return withOther("lower", tailOf(front, sumSeries([x, 0], [a.add(1), 1], bits + GUARD), a, bits), front, bits)
  }
  const enclose: Family["enclose"] = (x, bits) => {
    if (x.compare(a.add(1)) < 0) return lowerTail(x, bits)
    const front = kernel(x, bits)
    const byParts = sumSeries([a.sub(1), -1], [x, 0], bits + GUARD)
    if (byParts === undefined) return lowerTail(x, forCancellation(front, bits))
    return withOther("upper", tailOf(front, byParts, x, bits), front, bits)
  }
  return { shape: a, lnNorm, centre: a, kernel, enclose }
}

/** One tail of a beta distribution, I_x(a, b), with y = 1 − x. */
interface BetaTail {
  readonly side: Side
  readonly a: Rational
  readonly b: Rational
  readonly x: Rational
  readonly y: Rational
}

/**
 * The odds x/(1 − x) of a beta variable x. For x ≤ 3/4 a tail is DLMF 8.17.8, whose ratios tend to x. Nearer 1 that is
 * slow, and it is integrated by parts: I_x(a, b) = x^a·y^(b−1)/(a·B(a, b)) + I_x(a + 1, b − 1). Once b ≤ 1, the factor
 * (1 − t)^(b−1) of the integrand is largest at t = x, so the remainder is below the first term left out.
 */
export const betaPrime = (a: Rational, b: Rational): Family => {
  const lost = bitsLost(a.add(b))
  const lnNorm = Real.constant((bits) =>
    B.sub(B.add(lnGammaOf(a, bits), lnGammaOf(b, bits), bits), lnGammaOf(a.add(b), bits), bits),
  )
  const kernel = (odds: Rational, bits: number): Ball => {
    const working = bits + lost
    const exponent = B.sub(timesLn(a, odds, working), timesLn(a.add(b), odds.add(1), working), working)
    return exp(B.sub(exponent, B.known(lnNorm.at(working)), working), bits)
  }
  const enclose: Family["enclose"] = (odds, bits) => {
    const y = odds.add(1).inverse()
    const lower: BetaTail = { side: "lower", a, b, x: y.neg().add(1), y }
    const upper: BetaTail = { side: "upper", a: b, b: a, x: y, y: lower.x }
    const summed = ({ side, a, b, x }: BetaTail, working: number): ReturnType<Family["enclose"]> => {
      const front = kernel(odds, working)
      const series = sumSeries([a.add(b).mul(x), x], [a.add(1), 1], working + GUARD)
      return withOther(side, tailOf(front, series, a, working), front, working)
    }
    const [near, far] = odds.compare(a.add(1).div(b.add(1))) < 0 ? [lower, upper] : [upper, lower]
    if (near.x.compare(THREE_QUARTERS) <= 0) return summed(near, bits)
    const front = kernel(odds, bits)
    const byParts = sumSeries(
      [near.b.sub(1).mul(near.x), near.x.neg()],
      [near.a.add(1).mul(near.y), near.y],
      bits + GUARD,
    )
    if (byParts === undefined) return summed(far, forCancellation(front, bits))
    return withOther(near.side, tailOf(front, byParts, near.a.mul(near.y), bits), front, bits)
  }
  return { shape: a, lnNorm, centre: a.div(b), kernel, enclose }
}

/** Tails whose lower one is known exactly. */
export const exactTails = (lower: Rational): Tails => ({
  lower: Real.from(lower),
  upper: Real.from(lower.neg().add(1)),
})

export const swapped = ({ lower, upper }: Tails): Tails => ({ lower: upper, upper: lower })

/** Both tails at any x. They share their work. */
export const tailsOf = (family: Family, x: Rational): Tails => {
  if (x.sign() <= 0) return exactTails(Rational.ZERO)
  const enclosed = byPrecision((bits) => family.enclose(x, bits))
  const tail = (side: Side): Real =>
    Real.constant(
      (bits) => enclosed(bits)[side],
      () => [tails.lower, tails.upper],
    )
  const tails: Tails = { lower: tail("lower"), upper: tail("upper") }
  return tails
}

export const kernelOf = (family: Family, x: Rational): Real => Real.constant((bits) => family.kernel(x, bits))
