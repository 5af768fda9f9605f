/**
 * Errors that cancel. A ball forgets that the errors of x and 1 − x are one and the same, so x → 2.8·x·(1 − x) loses bits
 * at every turn, though it settles. Once bits have been lost, a value is also kept as a line in the largest error that it
 * inherits. This is affine arithmetic with one symbol (de Figueiredo and Stolfi, Numerical Algorithms 37, 2004).
 */
import * as B from "./Ball.js"
import type { Ball } from "./Ball.js"
import type { Operation } from "./Recipe.js"
import * as Series from "./series.js"

/** A value is in centre + slope·ε. Lines with the same `source` share their ε, which is some number from −1 to 1. */
export interface Drift {
  readonly source: object
  readonly centre: Ball
  readonly slope: Ball
}

export interface Tracked {
  readonly ball: Ball
  readonly drift: Drift | undefined
}

/** Until a radius is this many units of the last place, the loss is not worth following. */
const LOST = 1n << 32n

export const hasDrifted = ({ radius }: Ball): boolean => radius > LOST

/** A line for a value that has none, with an ε of its own. */
export const startedAt = (ball: Ball): Drift => ({ source: {}, centre: B.midpoint(ball), slope: B.radiusOf(ball) })

type Line = readonly [centre: Ball, slope: Ball]

/** A rule also gets the ball around the second operand. */
type Rule = (x: Line, y: Line, whole: Ball, bits: number) => Line
type OnBalls = (x: Ball, bits: number) => Ball

/** The mean value theorem. */
const withSlope =
  (f: OnBalls, slope: OnBalls): Rule =>
  ([a, p], _, __, bits) => [f(a, bits), B.mul(p, slope(B.widen(a, p, bits), bits), bits)]

const rules: Partial<Record<Operation, Rule>> = {
  exp: withSlope(Series.exp, Series.exp),
  ln: withSlope(Series.ln, (x, bits) => B.div(B.ONE, x, bits)),
  sin: withSlope(Series.sin, Series.cos),
  cos: withSlope(Series.cos, (x, bits) => B.neg(Series.sin(x, bits))),
  neg: ([a, p]) => [B.neg(a), B.neg(p)],
  add: ([a, p], [b, q], _, bits) => [B.add(a, b, bits), B.add(p, q, bits)],
  sub: ([a, p], [b, q], _, bits) => [B.sub(a, b, bits), B.sub(p, q, bits)],
  mul: ([a, p], [b, q], y, bits) => [B.mul(a, b, bits), B.add(B.mul(a, q, bits), B.mul(p, y, bits), bits)],
  // x/y = r + (x − r·y)/y, whatever r is.
  div: ([a, p], [b, q], y, bits) => {
    const r = B.midpoint(B.div(a, b, bits))
    const rest = (u: Ball, v: Ball): Ball => B.div(B.sub(u, B.mul(r, v, bits), bits), y, bits)
    return [B.add(r, rest(a, b), bits), rest(p, q)]
  },
}

/** The highest power that is followed, as a product. */
const MOST_POWER = 8n

/** The result of an operation, if it has a rule here. It may throw `Ball.TOO_WIDE`. */
export const followed = (operation: Operation, x: Tracked, y: Tracked, bits: number): Tracked | undefined => {
  if (operation === "pow") {
    const { mid, radius, exponent } = y.ball
    let power: Tracked | undefined = radius === 0n && exponent === 0 && mid > 0n && mid <= MOST_POWER ? x : undefined
    for (let n = 1n; power && n < mid; n++) power = followed("mul", power, x, bits)
    return power
  }
  const rule = rules[operation]
  if (!rule) return undefined
  const [first, second] = [x.drift ?? startedAt(x.ball), y.drift ?? startedAt(y.ball)]
  const blur = ({ slope }: Drift, { ball }: Tracked): number =>
    B.sign(slope) === 0
      ? -Infinity
      : slope.magnitude - (operation === "mul" || operation === "div" ? ball.magnitude : 0)
  const { source } = blur(first, x) >= blur(second, y) ? first : second
  const along = (line: Drift, { ball }: Tracked): Line =>
    line.source === source ? [line.centre, line.slope] : [ball, B.ZERO]
  const [centre, slope] = rule(along(first, x), along(second, y), y.ball, bits)
  // When the line no longer explains most of the error, this value becomes the source of a new one.
  const explains = Math.max(B.radiusOf(centre).magnitude, B.radiusOf(slope).magnitude + 4) < slope.magnitude
  return { ball: B.widen(centre, slope, bits), drift: explains ? { source, centre, slope } : undefined }
}
