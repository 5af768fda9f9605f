/** Closing in on the one root of a function between two points where it has opposite signs. */
import * as B from "../numeric/Ball.js"
import type { Ball } from "../numeric/Ball.js"
import { Real } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"
import { between, ifNarrow } from "./arithmetic/balls.js"
import * as I from "./arithmetic/Interval.js"
import type { Curve } from "./Curve.js"
import { markRoot } from "./signs.js"
import { simpleValueIn, type Stretch } from "./Stretch.js"
import { finish, ifEvident, type Task } from "./task.js"

/** Past the 200 digits that can be printed, with room for cancellation. */
export const MAX_BITS = 1_400
const GUARD = 16

interface Bracket {
  /** The ends. The function has the sign `before` at `low`, and the other at `high`. */
  low: Ball
  high: Ball
  readonly before: number
  /** The last two points tried, with the values there. */
  points: Array<readonly [x: Ball, y: Ball]>
}

/** Halfway, or by their sizes when the ends are far apart in size. */
const halfway = ({ low, high }: Bracket, bits: number): Ball => {
  const [near, far] = low.magnitude < high.magnitude ? [low, high] : [high, low]
  if (B.sign(low) === -1 && B.sign(high) === 1) return B.ZERO
  const gap = B.sign(near) === 0 ? Math.max(8, -far.magnitude) : far.magnitude - near.magnitude
  return B.midpoint(gap > 6 && gap < 1e9 ? B.shift(far, -Math.floor(gap / 2)) : B.shift(B.add(low, high, bits), -1))
}

/**
 * The secant method, kept inside the bracket, which only a certain sign moves. It ends when the bracket is as narrow as
 * `bits` asks, or as the error in the values allows.
 */
function* narrow(evaluate: (x: Ball) => Ball | undefined, bracket: Bracket, bits: number, guess?: Ball): Task<Ball> {
  const working = bits + GUARD
  const isInside = (x: Ball): boolean =>
    B.sign(B.sub(x, bracket.low, working)) === 1 && B.sign(B.sub(bracket.high, x, working)) === 1
  /** Whether the root is now known to be on one side of x. */
  const probe = (x: Ball, y = isInside(x) ? evaluate(x) : undefined): boolean => {
    const sign = y && B.sign(y)
    if (sign === bracket.before || sign === 0) bracket.low = x
    if (sign === -bracket.before || sign === 0) bracket.high = x
    return sign !== undefined || !isInside(x)
  }
  let lastMove = Infinity
  for (let round = 0; round < 3 * bits; round++, yield) {
    const [[x0, y0] = [], [x1, y1] = []] = bracket.points
    const run =
      x0 && y0 && x1 && y1 && ifNarrow(() => B.div(B.sub(x1, x0, working), B.midpoint(B.sub(y1, y0, working)), working))
    let x = run ? B.midpoint(B.sub(x1, B.mul(y1, run, working), working)) : guess
    if (x && !run && x0) x = B.midpoint(B.add(x, B.shift(x, -44), working))
    const move = x && x1 ? B.sub(x, x1, working).magnitude : -Infinity
    const noise = run ? B.radiusSize(y1) + run.magnitude : -Infinity
    const isLost = y1 !== undefined && B.sign(y1) === undefined
    if (x && run && (move < x.magnitude - bits || isLost)) {
      for (let reach = Math.max(x.magnitude - bits, noise + 2); reach < Infinity; reach += 6, yield) {
        const step = B.shift(B.ONE, Math.max(reach, -1e9))
        const sides = [B.sub(x, step, working), B.add(x, step, working)].map((side) => probe(B.midpoint(side)))
        if (sides.every(Boolean)) break
      }
      if (isLost) break
    }
    const width = B.sub(bracket.high, bracket.low, working)
    if (width.magnitude < bracket.high.magnitude - bits + GUARD || B.sign(width) !== 1) break
    const isGaining = move < lastMove || move === -Infinity
    lastMove = run && isGaining && x && isInside(x) ? move : Infinity
    if (!x || !isGaining || !isInside(x)) x = halfway(bracket, working)
    const y = isInside(x) ? evaluate(x) : undefined
    if (y === undefined || (isLost && B.sign(y) === undefined)) break
    probe(x, y)
    bracket.points = [...bracket.points.slice(-1), [x, y]]
  }
  return between(bracket.low, bracket.high, working)
}

/** A first guess in doubles, by the Illinois rule with a bisection at every third step. */
const guessIn = (f: Curve, { lo, hi }: I.Interval, before: number): Ball | undefined => {
  const value = (x: number): number => before * I.middle(f.over(I.point(x)))
  let [a, b, ya, yb, side] = [lo, hi, value(lo), value(hi), 0]
  for (let step = 1; step < 90 && b - a > 1e-15 * Math.abs(a); step++) {
    const secant = a + ((b - a) * ya) / (ya - yb)
    const x = step % 3 !== 0 && secant > a && secant < b ? secant : a / 2 + b / 2
    const y = f.over(I.point(x))
    if (y.sign === 0) return Number.isFinite(x) && x !== 0 ? I.toBall(x) : undefined
    if (y.sign === before) [a, ya, yb, side] = [x, before * I.middle(y), side > 0 ? yb / 2 : yb, 1]
    else [b, yb, ya, side] = [x, before * I.middle(y), side < 0 ? ya / 2 : ya, -1]
  }
  return Number.isFinite(a) && a !== 0 ? I.toBall(a) : undefined
}

/** How many leading bits the points share that the slope is bounded over. A Newton step gains about as many. */
const SLOPE_BITS = 46

/**
 * The interval Newton method, with one bound on the slope in doubles. A step that ends inside the range of that bound
 * holds a root, so two values in balls give a proof and some 40 digits. It declines where the slope is poorly known.
 */
const byNewton = (f: Curve, guess: Ball, stretch: Stretch): Ball | undefined =>
  ifNarrow(() => {
    const range = I.fromBall(B.widen(guess, B.shift(guess, -SLOPE_BITS), FIRST_BITS))
    const [value, bound] = f.seriesOver(range, 1)
    if (value?.total !== true || bound?.total !== true) return undefined
    if (!(bound.hi - bound.lo < 1e-9 * I.size(bound) && I.size(bound) < Infinity)) return undefined
    const slope = between(I.toBall(bound.lo), I.toBall(bound.hi), 64)
    let root = guess
    for (let steps = 0; steps < 4; steps++) {
      const x = B.midpoint(root)
      root = B.sub(x, B.div(f.around(x, FIRST_BITS), slope, 64), FIRST_BITS)
      const { lo, hi } = I.fromBall(root)
      const isInside = B.sign(B.sub(root, stretch.from, 64)) === 1 && B.sign(B.sub(stretch.to, root, 64)) === 1
      if (!(isInside && lo > range.lo && hi < range.hi)) return undefined
      if (root.radius << 128n < B.abs(root).mid) return root
    }
    return undefined
  })

/** The root of `f` in a stretch where it is monotonic and has the sign `before` at the low end. A simple value is exact. */
export function* rootIn(f: Curve, stretch: Stretch, before: number): Task<Real> {
  const bracket: Bracket = { low: stretch.from, high: stretch.to, before, points: [] }
  const extra = Math.max(0, stretch.narrowness)
  const enclose = (bits: number, guess?: Ball): Task<Ball> => {
    bracket.points = []
    return narrow((x) => ifNarrow(() => f.around(x, bits + extra)), bracket, bits + extra - GUARD, guess)
  }
  let known = FIRST_BITS
  const guess = guessIn(f, stretch.interval, before)
  let ball = (guess && byNewton(f, guess, stretch)) ?? (yield* enclose(known, guess))
  const simple =
    B.radiusSize(ball) < ball.magnitude - 60 || B.sign(ball) === undefined ? simpleValueIn(ball) : undefined
  if (simple && ifEvident(() => f.at(simple))?.rational?.isZero() === true && stretch.inside([simple])[0]) return simple
  const closer = (bits: number): Ball => {
    if (Math.min(bits, MAX_BITS) > known) {
      known = Math.min(bits, MAX_BITS)
      // An end that was never moved has only the stretch's precision, so it is worked out again.
      if (bracket.low === stretch.from) bracket.low = stretch.low.at(known) ?? bracket.low
      if (bracket.high === stretch.to) bracket.high = stretch.high.at(known) ?? bracket.high
      ball = ifEvident(() => finish(enclose(known, B.midpoint(ball)))) ?? ball
    }
    return ball
  }
  const root: Real = Real.constant(closer, () => f.partsAt([root]))
  markRoot(root, (x) => f.at(x))
  return root
}
