/** The standard normal quantile of a probability that varies. */
import { spend } from "../../budget/index.js"
import { standardNormal } from "../../formulas/statistics/continuous.js"
import { type Real, Reals } from "../../numeric/index.js"
import { erfcAt } from "../arithmetic/errorFunction.js"
import { onlyValues } from "../arithmetic/inner.js"
import * as I from "../arithmetic/Interval.js"
import type { Interval } from "../arithmetic/Interval.js"
import { intervals } from "../arithmetic/intervals.js"
import { head } from "../arithmetic/series.js"
import { type Inner, Term } from "../Term.js"

const ROOT_TWO = I.outward(Math.SQRT2, Math.SQRT2, I.ULP, 1, true)
const ROOT_PI = I.outward(Math.sqrt(Math.PI), Math.sqrt(Math.PI), 2 * I.ULP, 1, true)
const MOST_STEPS = 20
const PRODUCTS_COST = 60

/** Bounds on the x with erfc x = y, for y from 0 to 1. Newton's method finds it, and erfc at each end proves it. */
const inverseErfc = (y: number): Interval => {
  let x = Math.sqrt(-Math.log(Math.max(y, I.TINY) / 2))
  for (let steps = 0, move = 1; steps < MOST_STEPS && Math.abs(move) > 1e-10; steps++) {
    const value = I.middle(erfcAt(x))
    move = (Math.log(value / Math.max(y, I.TINY)) * value * Math.exp(x * x) * ROOT_PI.lo) / 2
    x += move
  }
  const margin = 64 * I.ULP * (1 + x)
  return I.make(erfcAt(x - margin).lo >= y ? x - margin : 0, erfcAt(x + margin).hi < y ? x + margin : Infinity)
}

/** In doubles, 2p is exact, and so is 1 − p from a half up. */
const quantileAt = (p: number): Interval =>
  I.mul(ROOT_TWO, p > 0.5 ? inverseErfc(2 * (1 - p)) : I.neg(inverseErfc(2 * p)))

const productAt = (x: ReadonlyArray<Interval>, y: ReadonlyArray<Interval>, k: number): Interval =>
  x.slice(0, k + 1).reduce((sum, one, j) => I.add(sum, I.mul(one, y[k - j] as Interval)), I.ZERO)

/** Its slope is one over the density: z′ = √(2π)·e^(z²/2). */
const QUANTILE: Inner = {
  at: ([p]) => standardNormal().quantile(p as Real),
  bounds: ([p = [I.ENTIRE]], order) => {
    const { lo, hi, total } = head(p)
    if (hi <= 0 || lo >= 1) return [I.EMPTY]
    const range = I.make(lo > 0 ? quantileAt(lo).lo : -Infinity, hi < 1 ? quantileAt(hi).hi : Infinity)
    if (!total || !(I.size(range) < Infinity)) return onlyValues(range, order)
    spend(order * order * PRODUCTS_COST)
    const speed = p.slice(1).map((x, k) => I.mul(x, I.point(k + 1)))
    const halfSquare = I.div(I.mul(I.abs(range), I.abs(range)), I.point(2))
    // The series of z, of the slope at z, of z′, and of z·z′, which is the slope's rate of growth.
    const z = [range]
    const slope = [I.mul(I.mul(ROOT_TWO, ROOT_PI), intervals.apply("exp", halfSquare))]
    const [rise, growth]: [Interval[], Interval[]] = [[], []]
    for (let k = 0; k < order && speed.length > 0; k++) {
      rise.push(productAt(speed, slope, k))
      growth.push(productAt(z, rise, k))
      z.push(I.div(rise[k] as Interval, I.point(k + 1)))
      slope.push(I.div(productAt(slope, growth, k), I.point(k + 1)))
    }
    return z
  },
  slope: (_, operands) =>
    Term.inner(QUANTILE, operands)
      .pow(2)
      .div(2)
      .apply("exp")
      .mul(Reals.sqrt(Reals.PI.mul(2))),
}

export const normalQuantile = (probability: Term): Term => Term.inner(QUANTILE, [probability])
