/**
 * The precision of one run. A coarse run is off by several units of the last place in every operation and every constant,
 * as in stochastic arithmetic (Vignes, Mathematics and Computers in Simulation 35, 1993). It strays from the true solution
 * some twenty times as far as a run in plain doubles does, and so shows how many digits of that one are right.
 */
import { tooMuch } from "../../errors/index.js"
import type { Real } from "../../numeric/index.js"
import * as I from "../../calculus/arithmetic/Interval.js"
import { intervals } from "../../calculus/arithmetic/intervals.js"

const NOISE = 8 * I.ULP
/** The product of two such numbers is still a double. */
const WIDEST = 1e150

export class Rounding {
  private readonly constants = new Map<Real, number>()

  /** The seed 0 gives plain doubles. Any other is fixed, so that a sheet always gives the same digits. */
  constructor(private seed: number) {}

  get isCoarse(): boolean {
    return this.seed !== 0
  }

  /** From −1 to 1, by Marsaglia's xorshift. */
  draw(): number {
    let { seed } = this
    seed ^= seed << 13
    seed ^= seed >>> 17
    this.seed = seed ^= seed << 5
    return seed / 2 ** 31
  }

  factor(): number {
    return this.seed === 0 ? 1 : 1 + NOISE * this.draw()
  }

  /** A constant that is itself an estimate is moved by about as much as it is unsure. */
  constant(value: Real): number {
    const range = intervals.constant(value)
    if (!I.isZero(range) && !(I.size(range) < WIDEST && (range.sign === 0 || I.size(range) > 1 / WIDEST)))
      throw tooMuch(
        "ode takes numbers from 1e-150 to 1e150 in size, and zero.",
        "Count in other units, or solve for a logarithm.",
      )
    if (range.lo === range.hi) return range.lo
    const reach = value.rational ? 0 : range.hi - range.lo
    const draw = this.draw()
    const number = this.constants.get(value) ?? (value.toNumber() + (Math.sign(draw) + draw) * reach) * this.factor()
    this.constants.set(value, number)
    return number
  }
}
