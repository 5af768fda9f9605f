/** Inverting a family's tails. Newton's method finds the digits, and a change of sign proves them. */
import { overflow, OverflowError } from "../../errors/index.js"
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Rational, Real } from "../../numeric/index.js"
import { exp, ln } from "../../numeric/series.js"
import { dyadic } from "../monotone.js"
import type { Family, Side } from "./families.js"

const ROUGH_BITS = 64
const GUARD = 32
const MOST_STEPS = 100
/** About 10^±20000. */
const LARGEST_MAGNITUDE = 66_500

const midpointOf = ({ mid, exponent }: Ball): Rational => dyadic(mid, exponent)

const outOfRange = (): OverflowError =>
  overflow(
    "The quantile is too large, or too close to zero, to compute.",
    "Use a probability further from 0 and 1, or more degrees of freedom.",
  )

/** The x with P(X ≤ x) = probability, which is strictly between 0 and 1. */
export const quantileOf = (family: Family, probability: Rational): Real => {
  const side: Side = probability.compare(Rational.HALF) <= 0 ? "lower" : "upper"
  const target = side === "lower" ? probability : probability.neg().add(1)
  let x = B.midpoint(B.fromRational(family.centre, ROUGH_BITS))
  let travelled = 0

  /**
   * Steps in ln x, against which the logarithm of either tail is concave, so that they converge from anywhere. A step
   * may at most double the distance from the centre, because the way back from a far overshoot is slow.
   */
  const refine = (bits: number): void => {
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const { [side]: tail, kernel } = family.enclose(midpointOf(x), bits)
      const excess = ln(B.div(tail, B.fromRational(target, bits), bits), bits)
      const newton = B.midpoint(B.div(B.mul(excess, side === "lower" ? B.neg(tail) : tail, bits), kernel, bits))
      const [size, reach] = [B.toNumber(newton), Math.max(1, Math.floor(Math.abs(travelled)))]
      const step = Math.abs(size) > reach ? B.integer(Math.sign(size) * reach) : newton
      travelled += B.toNumber(step)
      x = B.midpoint(B.mul(x, exp(step, bits), bits))
      if (Math.abs(x.magnitude) > LARGEST_MAGNITUDE) throw outOfRange()
      if (step.magnitude < -bits / 2) return
    }
    throw B.TOO_WIDE
  }

  return Real.constant((bits) => {
    const working = bits + GUARD
    refine(ROUGH_BITS)
    refine(working)
    const margin = B.shift(x, -bits)
    const signAt = (end: Ball): number =>
      B.sign(B.sub(family.enclose(midpointOf(end), working)[side], B.fromRational(target, working), working)) ?? 0
    // These sums are exact: they keep every bit of both operands.
    const [below, above] = [B.sub(x, margin, 3 * working), B.add(x, margin, 3 * working)]
    if (signAt(below) * signAt(above) !== -1) throw B.TOO_WIDE
    return B.widen(x, margin, working)
  })
}
