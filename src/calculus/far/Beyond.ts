/**
 * What a function does for all t past some point: a few exact parts of its asymptotic expansion, and a last part whose
 * coefficient is a ball that holds all the rest. Whatever cannot be bounded so throws `UNPROVEN`.
 */
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Real } from "../../numeric/index.js"
import { between } from "../arithmetic/balls.js"
import * as I from "../arithmetic/Interval.js"
import type { Interval } from "../arithmetic/Interval.js"
import { intervals } from "../arithmetic/intervals.js"
import type { Sign } from "../Program.js"
import { UNPROVEN } from "../task.js"
import { ballOf, BITS, combined, isNothing, merged, type Scale, Scales, type Size, type Sum } from "./Scale.js"

/** The most parts of an expansion. */
export const MOST_PARTS = 8
/** A bound below 2^−SMALLEST is raised to that, and one above 2^SMALLEST is given up on. */
const SMALLEST = 1e14

export const intervalOf = (size: Size): Interval => I.fromBall(ballOf(size))

/** Throws unless the interval is finite, and comes from a function with a value all along. */
export const sizeIn = ({ lo, hi, total }: Interval): Ball => {
  if (!total || !Number.isFinite(lo) || !Number.isFinite(hi)) throw UNPROVEN
  return between(I.toBall(lo), I.toBall(hi), BITS)
}

/** Only this many leading parts of a product go through algebra to cancel. The others would use up its allowance. */
const CANCELLING = 2

const plainProduct = (a: Size, b: Size): Size =>
  a instanceof Real && b instanceof Real && !(a.rational && b.rational)
    ? Real.derive([a, b], (bits, x, y) => B.mul(x, y, bits))
    : combined("mul", a, b)

const ln = (x: Interval): Interval => intervals.apply("ln", x)
const exp = (x: Interval): Interval => intervals.apply("exp", x)

export class Beyond {
  /** The values of ln t. */
  readonly logs: Interval
  /** The values of ln ln t / ln t, which falls once ln t is above e, and is never above 1/e. */
  readonly slowLogs: Interval
  private readonly logRanges = new Map<Scale, Interval>()

  /** `start` is 3 or more. */
  constructor(
    start: Real,
    readonly scales: Scales = new Scales(),
  ) {
    const least = I.point(ln(intervals.constant(start)).lo)
    this.logs = I.make(least.lo, Infinity)
    this.slowLogs = I.make(0, least.lo > 3 ? I.div(ln(least), least).hi : 0.37)
  }

  /** The values of a scale's logarithm. The leading part is factored out, so that no infinities are subtracted. */
  logRange(scale: Scale): Interval {
    const range = this.logRanges.get(scale) ?? this.logRangeOf(scale)
    this.logRanges.set(scale, range)
    return range
  }

  private logRangeOf({ exponent, logs }: Scale): Interval {
    const [first] = exponent
    if (!first) return I.mul(intervals.constant(logs), ln(this.logs))
    const share = (size: Interval, scale: Scale): Interval => I.mul(size, exp(this.logRange(scale.over(first.scale))))
    const slow = share(I.mul(intervals.constant(logs), this.slowLogs), this.scales.log)
    const shares = exponent.map(({ size, scale }) => share(intervals.constant(size), scale)).reduce(I.add, slow)
    return I.mul(shares, exp(this.logRange(first.scale)))
  }

  /** A ball around every value of a scale that does not grow. */
  private rangeOf(scale: Scale): Ball {
    if (scale.direction === 0) return B.ONE
    const most = Math.max(-SMALLEST, I.mul(this.logRange(scale), I.make(1.44269504088896, 1.44269504088897)).hi)
    if (!(most < SMALLEST)) throw UNPROVEN
    const half = B.shift(I.toBall(2 ** (most - Math.floor(most)) * (1 + 1e-14)), Math.floor(most) - 1)
    return B.widen(half, half, BITS)
  }

  /** A ball around every value of the sum, divided by `unit`. */
  range(sum: Sum, unit: Scale = this.scales.one): Ball {
    return sum.reduce(
      (total, { size, scale }) => B.add(total, B.mul(ballOf(size), this.rangeOf(scale.over(unit)), BITS), BITS),
      B.ZERO,
    )
  }

  /** The values of the sum, which may run to infinity. */
  values(sum: Sum): Interval {
    const scale = sum[0]?.scale.direction === 1 ? sum[0].scale : this.scales.one
    return I.mul(intervalOf(this.range(sum, scale)), exp(this.logRange(scale)))
  }

  /** The sign, if it keeps one. */
  sign(sum: Sum): Sign | undefined {
    return sum[0] ? B.sign(this.range(sum, sum[0].scale)) : 0
  }

  /** An infinite limit is a number. One that is a ball may be no limit, but the values end up inside it. */
  limit(sum: Sum): Size | number {
    const [first] = sum
    if (!first || first.scale.direction < 0) return Real.from(0)
    if (first.scale.direction === 0) return first.size
    const sign = first.size instanceof Real ? first.size.sign() : B.sign(first.size)
    if (sign === undefined) throw UNPROVEN
    return sign * Infinity
  }

  of(size: Size, scale: Scale = this.scales.one): Sum {
    return isNothing(size) ? [] : [{ size, scale }]
  }

  /**
   * Folds the end of a sum into one bounded part, from the first part that is not exact or from the last that there is
   * room for.
   */
  private shortened(sum: Sum): Sum {
    const last = sum.findIndex(({ size }, i) => i === MOST_PARTS - 1 || !(size instanceof Real))
    const scale = last < sum.length - 1 ? sum[last]?.scale : undefined
    return scale ? [...sum.slice(0, last), { size: this.range(sum.slice(last), scale), scale }] : sum
  }

  add(x: Sum, y: Sum): Sum {
    return this.shortened(merged(x, y))
  }

  mul(x: Sum, y: Sum): Sum {
    let total: Sum = []
    for (const [i, a] of x.entries()) {
      const last = total.at(-1)
      const row = y.map((b, j) => {
        const scale = a.scale.times(b.scale)
        // A part that will be folded into the final bound need not be exact.
        const isLost = last !== undefined && !(last.size instanceof Real) && scale.compare(last.scale) <= 0
        const size = isLost ? ballOf(a.size) : a.size
        return { size: i + j < CANCELLING ? combined("mul", size, b.size) : plainProduct(size, b.size), scale }
      })
      total = this.add(total, row)
    }
    return total
  }
}
