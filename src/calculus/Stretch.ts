import { InvalidArgument } from "../errors/index.js"
import * as B from "../numeric/Ball.js"
import type { Ball } from "../numeric/Ball.js"
import { Int, print, Rational, Real, Reals } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"
import { outOfReach } from "../numeric/refusals.js"
import { toReal } from "./arithmetic/balls.js"
import * as I from "./arithmetic/Interval.js"
import type { Interval } from "./arithmetic/Interval.js"
import { order } from "./signs.js"
import type { Limit } from "./Term.js"

/** log2 of the largest absolute value in a ball. */
export const sizeOf = (x: Ball): number => Int.log2(Int.abs(x.mid) + x.radius) + x.exponent

/** A point as a message shows it. */
export const shown = (x: Real): string => print(x.rational ?? toReal(B.midpoint(x.at(FIRST_BITS) ?? B.ZERO)), 6)

/** Bits to spare, beyond those that tell the ends apart. */
const SPARE_BITS = 64
const MAX_BITS = 2_560

/** A closed range, with low < high. */
export class Stretch {
  readonly from: Ball
  readonly to: Ball
  readonly centre: Ball
  /** Half of the width. */
  readonly reach: Ball
  readonly interval: Interval

  constructor(
    readonly low: Real,
    readonly high: Real,
    /** How many splits made it. */
    readonly depth: number = 0,
    /** The precision of the balls. */
    readonly bits: number = FIRST_BITS,
  ) {
    const [from, to] = [low.at(bits), high.at(bits)]
    if (!from || !to) throw outOfReach()
    this.from = from
    this.to = to
    this.centre = B.shift(B.add(from, to, bits), -1)
    this.reach = B.shift(B.sub(to, from, bits), -1)
    this.interval = I.make(I.fromBall(from).lo, I.fromBall(to).hi)
    if (this.narrowness > bits - SPARE_BITS && bits < MAX_BITS) return new Stretch(low, high, depth, 2 * bits)
  }

  /** About how many leading bits the ends share. */
  get narrowness(): number {
    return this.centre.magnitude - this.reach.magnitude
  }

  /** The point at which to split: zero if that is inside, and otherwise a short binary fraction in the middle half. */
  get middle(): Ball {
    if (B.sign(this.from) === -1 && B.sign(this.to) === 1) return B.ZERO
    const exponent = Math.floor(sizeOf(this.reach))
    return B.make((B.inUnits(B.midpoint(this.centre), exponent - 1)[0] + 1n) >> 1n, 0n, exponent, Infinity)
  }

  split(): Stretch[] {
    return this.cutAt([toReal(this.middle)])
  }

  /** The points are strictly inside, and in rising order. */
  cutAt(points: ReadonlyArray<Real>): Stretch[] {
    if (points.length === 0) return [this]
    return [this.low, ...points].map((low, i) => new Stretch(low, points[i] ?? this.high, this.depth + 1, this.bits))
  }

  /** Those of the points that are strictly inside, in rising order and each once. */
  inside(points: ReadonlyArray<Real>): Real[] {
    return points
      .filter((x) => order(x, this.low) > 0 && order(x, this.high) < 0)
      .sort(order)
      .filter((x, i, sorted) => i === 0 || order(sorted[i - 1] as Real, x) !== 0)
  }
}

/** The ends of a range, whichever was given first. */
export const rising = (a: Limit<Real>, b: Limit<Real>): readonly [low: Limit<Real>, high: Limit<Real>] => {
  const far = (end: Limit<Real>): number => (typeof end === "number" ? Math.sign(end) : 0)
  const direction = typeof a === "number" || typeof b === "number" ? far(b) - far(a) : order(b, a)
  if (direction !== 0) return direction > 0 ? [a, b] : [b, a]
  throw new InvalidArgument({
    message: "The two ends of the range are the same.",
    suggestion: "Give a low and a high end.",
  })
}

const MAX_DENOMINATOR = 1_000_000

/** The first convergent of the ball's continued fraction that lies in the ball, if its denominator is small. */
const fractionIn = (x: Ball): Rational | undefined => {
  if (B.sign(x) === undefined || B.sign(x) === 0) return Rational.ZERO
  const { lo, hi } = I.fromBall(x)
  let [p, q, earlierP, earlierQ] = [1, 0, 0, 1]
  for (let rest = lo / 2 + hi / 2; Number.isFinite(rest); rest = 1 / (rest - Math.floor(rest))) {
    ;[p, q, earlierP, earlierQ] = [Math.floor(rest) * p + earlierP, Math.floor(rest) * q + earlierQ, p, q]
    if (q > MAX_DENOMINATOR || !Number.isSafeInteger(p)) return undefined
    if (p / q < lo || p / q > hi) continue
    const gap = B.sign(B.sub(B.mul(x, B.integer(q), Infinity), B.integer(p), 2 * MAX_BITS))
    return gap === undefined || gap === 0 ? Rational.of(p, q) : undefined
  }
  return undefined
}

/** A simple fraction in a narrow ball, or a simple multiple of π: a guess at an exact value, for the caller to test. */
export const simpleValueIn = (x: Ball): Real | undefined => {
  const fraction = fractionIn(x)
  if (fraction) return Real.from(fraction)
  const halfTurns = fractionIn(B.div(x, B.known(Reals.PI.at(FIRST_BITS)), FIRST_BITS))
  return halfTurns && Reals.PI.mul(halfTurns)
}
