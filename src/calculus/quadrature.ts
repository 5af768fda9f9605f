/**
 * Proven integrals of a body without branches. The n-point Gauss rule on a stretch of half-width h is off by at most
 * π·h·(h/2)²ⁿ·|f⁽²ⁿ⁾(ξ)/(2n)!| (from DLMF 3.5.19), and a survey bounds that coefficient over the whole stretch. So no
 * spike can hide between the nodes.
 */
import { spend } from "../budget/index.js"
import { DomainError, Undecidable } from "../errors/index.js"
import * as B from "../numeric/Ball.js"
import type { Ball } from "../numeric/Ball.js"
import { Real } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"
import { ifNarrow } from "./arithmetic/balls.js"
import * as I from "./arithmetic/Interval.js"
import { head } from "./arithmetic/series.js"
import type { Curve, Survey } from "./Curve.js"
import { gaussRule, SIZES } from "./gauss.js"
import { shown, sizeOf, Stretch } from "./Stretch.js"
import { finish, ifEvident, type Task, UNPROVEN } from "./task.js"

/** The share of the working precision that a result aims to get right. At the first precision, that is 30 digits. */
const SHARE = 0.7
/** Enough for the 200 digits that can be printed. */
const MAX_GOAL = 730
const GUARD = 24
const STRETCH_COST = 4_000
/** A stretch this deep that may still hold a singular point is worth a search for that point. */
const SUSPECT_DEPTH = 10
/**
 * A tiny stretch where the body may have no value is ignored only after this many splits, so that no real gap is
 * missed.
 */
const SLIVER_DEPTH = 40

/** A singular point costs a few slivers at each depth. With more than this, the bounds are not closing in. */
const MOST_SLIVERS = 200

interface Entry {
  readonly stretch: Stretch
  /** log2 of a bound on the integral of |f| over it. */
  readonly bound: number
  readonly isTotal: boolean
}

export const noValueNear = (x: Real): DomainError =>
  new DomainError({
    message: `The body has no real value near ${shown(x)}, which is inside the range.`,
    suggestion: "Choose limits between which the body is defined: no root or logarithm of a negative number.",
  })

const logSize = ({ coefficients, shift }: Survey, k: number): number =>
  Math.log2(I.size(coefficients[k] ?? I.ZERO)) + shift

/** The smallest rule whose error is below 2^tolerance, with log2 of that error. */
const ruleFor = (
  survey: Survey,
  stretch: Stretch,
  most: number,
  tolerance: number,
): readonly [number, number] | undefined => {
  const reach = sizeOf(stretch.reach)
  const smooth = survey.coefficients.findIndex(({ total }) => !total)
  for (const n of SIZES) {
    if (n > most || (smooth >= 0 && smooth <= 2 * n)) return undefined
    const error = 2 + reach + 2 * n * (reach - 1 - survey.scale) + logSize(survey, 2 * n)
    if (error <= tolerance) return [n, error]
  }
  return undefined
}

function* applyRule(
  f: Curve,
  { centre, reach }: Stretch,
  n: number,
  bits: number,
  working: number,
): Task<Ball | undefined> {
  let sum = B.ZERO
  for (const [node, weight] of gaussRule(n, working)) {
    const offset = B.mul(reach, node, bits)
    const pair = ifNarrow(() =>
      B.add(f.around(B.sub(centre, offset, bits), bits), f.around(B.add(centre, offset, bits), bits), bits),
    )
    if (!pair) return undefined
    sum = B.add(sum, B.mul(pair, weight, bits), bits)
    yield
  }
  return B.mul(sum, reach, bits)
}

const errorOf = (size: number): Ball => (size === -Infinity ? B.ZERO : B.nearZero(Math.ceil(size + 0.01)))

/** The integral to about `goal` bits. It gives up where bounds fail, and if `isWary`, at any sign of a singular point. */
function* enclose(f: Curve, whole: Stretch, goal: number, isWary: boolean): Task<Ball | undefined> {
  const working = goal + GUARD
  /** log2 of the largest share of the integral seen so far. */
  let scale = -Infinity
  let total = B.ZERO
  const counts: number[] = []
  // The largest bound is taken first, so that the scale is known before the small parts are judged by it.
  const queue: Entry[] = []
  const enqueue = (stretch: Stretch): void => {
    const width = sizeOf(stretch.reach) + 1
    const survey = f.survey(stretch, 1, (s) => logSize(s, 0) + width < scale - goal - 4)
    const value = head(survey.coefficients)
    if (I.isEmpty(value)) throw noValueNear(stretch.low)
    const bound = logSize(survey, 0) + width
    const least = Math.log2(I.abs(value).lo) + survey.shift + width
    if (bound > scale + 4) {
      const sample =
        bound < least + 8 ? undefined : ifNarrow(() => f.around(stretch.centre, 64 + Math.max(0, stretch.narrowness)))
      scale = Math.max(scale, least, sample ? sample.magnitude + width - 4 : -Infinity)
    }
    spend(STRETCH_COST + 12 * queue.length)
    queue.splice(queue.findLastIndex((other) => other.bound <= bound) + 1, 0, { stretch, bound, isTotal: value.total })
  }
  enqueue(whole)
  for (let entry = queue.pop(); entry; entry = queue.pop(), yield) {
    const { stretch, bound, isTotal } = entry
    const tolerance = scale - goal - 4
    if (bound <= tolerance && (isTotal || stretch.depth >= SLIVER_DEPTH)) {
      total = B.add(total, errorOf(bound), working)
      continue
    }
    if (!isTotal && stretch.depth >= SUSPECT_DEPTH && f.isNested) throw UNPROVEN
    if (!isTotal && stretch.depth >= SUSPECT_DEPTH && isWary) return undefined
    const count = (counts[stretch.depth] = (counts[stretch.depth] ?? 0) + 1)
    if (stretch.depth >= SLIVER_DEPTH && count > MOST_SLIVERS) return undefined
    if (stretch.narrowness > 2 * working || stretch.depth > 4 * working + 1_000) {
      throw new Undecidable({
        message: `The body cannot be bounded near ${shown(stretch.low)}, so the integral may not exist.`,
        suggestion: "Split the integral at that point, or simplify the body there.",
      })
    }
    const needed = Math.min(working, Math.max(0, bound - tolerance))
    const most = SIZES.find((n) => n >= needed / 5.7) ?? Math.max(...SIZES)
    const pick = (survey: Survey) => ruleFor(survey, stretch, most, tolerance)
    const [n, error = 0] = (isTotal ? pick(f.survey(stretch, 2 * most, (s) => pick(s) !== undefined)) : undefined) ?? []
    const bits = f.isNested ? working : Math.ceil(needed) + GUARD + Math.max(0, stretch.narrowness)
    let part = n === undefined ? undefined : yield* applyRule(f, stretch, n, bits, working)
    // Too wide a result may come from cancellation, which grows near a double zero, so try again with more bits.
    if (n !== undefined && !f.isNested && (!part || B.radiusSize(part) > tolerance))
      part = yield* applyRule(f, stretch, n, bits + Math.min(GUARD + 2 * stretch.depth, 2 * working), working)
    if (part) {
      total = B.add(B.add(total, part, working), errorOf(error), working)
      if (B.sign(part) !== undefined) scale = Math.max(scale, part.magnitude - 2)
    } else stretch.split().forEach(enqueue)
  }
  return total
}

/** The integral as a real that can be asked for more digits. It is `undefined` where `enclose` gives up. */
export function* provenIntegral(f: Curve, { low, high }: Stretch, isWary: boolean): Task<Real | undefined> {
  const goalAt = (bits: number): number => Math.min(MAX_GOAL, Math.round(SHARE * Math.max(bits, FIRST_BITS)))
  let goal = goalAt(FIRST_BITS)
  const first = yield* enclose(f, new Stretch(low, high), goal, isWary)
  if (!first) return undefined
  let ball = first
  const closer = (bits: number): Ball => {
    if (goalAt(bits) > goal) {
      const whole = new Stretch(low, high, 0, goalAt(bits) + 64)
      ball = ifEvident(() => finish(enclose(f, whole, goalAt(bits), false))) ?? ball
      goal = goalAt(bits)
    }
    return ball
  }
  return Real.constant(closer, () => [low, high, ...f.partsAt([low, high, low.add(high).div(2)])])
}
