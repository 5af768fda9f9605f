/**
 * Sums and integrals to infinity. The part up to some point is worked out as on any finite range. The rest, its tail, is
 * enclosed from the body's expansion, and the point moves out until that is close enough.
 */
import { NoSolution } from "../../errors/index.js"
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Real, Reals } from "../../numeric/index.js"
import { FIRST_BITS } from "../../numeric/Real.js"
import * as I from "../arithmetic/Interval.js"
import { reals } from "../arithmetic/reals.js"
import { series } from "../arithmetic/series.js"
import type { Curve } from "../Curve.js"
import { kindOf } from "../Program.js"
import { decided } from "../signs.js"
import { finish, ifProven, type Task, UNPROVEN } from "../task.js"
import { Outlook } from "./Outlook.js"
import { ballOf, BITS, type Scale, Scales, type Sum } from "./Scale.js"
import type { Wave } from "./waves.js"

/** A tail is its value plus something in `error`. The value may be costly, so it is asked only of the tail that is used. */
export interface Tail {
  readonly error: Ball
  readonly value: () => Task<Real>
}

/** The start of a tail. */
export interface Cut {
  readonly at: bigint
  readonly outlook: Outlook
  /** How many derivatives, an even number, suit the digits that are wanted. */
  readonly order: number
}

type Start = Pick<Cut, "at" | "outlook">

export interface Total {
  /** The body, in the variable that runs to infinity. */
  readonly g: Curve
  /** No tail starts before this. */
  readonly offset: bigint
  /** The tail starts at least 2 to this power further on. */
  readonly least: number
  /** The part before `to`, from an earlier `to` or else from the beginning. */
  readonly between: (from: bigint | undefined, to: bigint) => Task<Real>
  /**
   * Ways to enclose the tail, the cheapest first. Each is tried with the tail starting up to 2^most on, and may throw
   * `UNPROVEN`.
   */
  readonly ways: ReadonlyArray<readonly [way: (cut: Cut) => Tail, most: number]>
}

/** The share of the working precision that a result aims to get right. At the first precision, that is 30 digits. */
const SHARE = 0.7
/** Enough for 90 digits. */
const MAX_GOAL = 320
/** A total with fewer good bits than this, about six digits, is an error. */
const FEWEST_BITS = 20
const MOST_ORDER = 40
/** Each look at an inner result is costly, so the search for a tail ends at this power of two. */
const NESTED_REACH = 12
/** The most radians, or a quarter as many steps, in the last half of the part before a tail. */
const MOST_SWINGS = 4_000

export const unsettled = (): NoSolution =>
  new NoSolution({
    message: "This does not settle on a value: it diverges, or converges too slowly to bound.",
    suggestion: "Check for a pole in the range and that the body dies away fast enough, or use finite limits.",
  })

export const given = (value: Real, error: Ball): Tail => ({
  error,
  // eslint-disable-next-line require-yield
  *value() {
    return value
  },
})

export const joined = (tails: ReadonlyArray<Tail>): Tail => ({
  error: tails.reduce((sum, { error }) => B.add(sum, error, BITS), B.ZERO),
  *value() {
    let sum = Real.from(0)
    for (const { value } of tails) sum = sum.add(yield* value())
    return sum
  },
})

/** Zero, give or take the ball times the factor. */
export const atMost = (size: Ball, factor: Real): Ball => B.widen(B.ZERO, B.mul(size, ballOf(factor), BITS), BITS)

/** The integral of u^n·e^(−fall·u) from `u` on, if it has a closed form. By parts, n falls by 1 at each step. */
const gammaTail = (n: Real, fall: Real, u: Real): Real | undefined => {
  const side = decided(fall)
  if (side === 0) return decided(n.add(1)) < 0 ? Reals.pow(u, n.add(1)).div(n.add(1)).neg() : undefined
  const count = n.rational?.isInteger() === true ? n.rational.toNumber() : -1
  if (side < 0 || count < 0 || count > MOST_ORDER) return undefined
  let area = Real.from(0)
  for (let k = 0; k <= count; k++) area = Reals.pow(u, k).add(area.mul(k)).div(fall)
  return area.mul(Reals.exp(fall.mul(u).neg()))
}

/** The integral from the cut on of t^p·e^(c·t), or of t^p·(ln t)^q, which is the same in u = ln t. */
const areaOf = ({ exponent, logs }: Scale, { at, outlook: { scales } }: Start): Real | undefined => {
  const [c, p] = [scales.t, scales.log].map((part) => exponent.find(({ scale }) => scale === part)?.size)
  if (exponent.length > Number(c !== undefined) + Number(p !== undefined)) return undefined
  if (!c) return gammaTail(logs, Real.from(-1).sub(p ?? 0), Reals.ln(at))
  return logs.rational?.isZero() === true ? gammaTail(p ?? Real.from(0), c.neg(), Real.from(at)) : undefined
}

/** The integral of an expansion from the cut on. A part with no closed form is bounded by 1/(t·ln²t), whose own is below 1. */
export const integralOf = (sum: Sum, cut: Start): readonly [value: Real, error: Ball] => {
  const { outlook } = cut
  const { one, t, log } = outlook.scales
  let [value, error] = [Real.from(0), B.ZERO]
  for (const part of sum) {
    const area = areaOf(part.scale, cut)
    if (area && part.size instanceof Real) value = value.add(area.mul(part.size))
    else {
      const range = area
        ? B.mul(ballOf(part.size), ballOf(area), BITS)
        : outlook.range([part], one.over(t.times(log).times(log)))
      error = B.add(error, range, BITS)
    }
  }
  return [value, error]
}

/** Zero, give or take the integral of an expansion's size from the cut on. */
export const massOf = (sum: Sum, cut: Start): Ball =>
  integralOf(
    sum.map(({ size, scale }) => ({ size: B.widen(B.ZERO, ballOf(size), BITS), scale })),
    cut,
  )[1]

/** A bound on the integral of |f⁽ᵒʳᵈᵉʳ⁾| from the cut on. Throws `UNPROVEN` unless f dies away. */
export const roughnessOf = (f: Curve, cut: Cut): Ball => {
  const u = cut.outlook.series(f, cut.order)
  if ((u[0]?.[0]?.scale.direction ?? -1) >= 0) throw UNPROVEN
  return atMost(massOf(u[cut.order] ?? [], cut), Reals.factorial(cut.order))
}

/** The Taylor coefficients at the cut, where the body is known to be smooth. */
export const coefficientsAt = (f: Curve, { at, order }: Cut): ReadonlyArray<Real> =>
  f.program.run(series(reals, order - 1, { ignoresCorners: true }), () => [Real.from(at), Real.from(1)])

/**
 * The tail of a wave, by parts again and again. Each round divides by `rate`, turns the phase by `turn`, and takes one more
 * derivative of the amplitude, or for a sum one more difference. `changes` gives those at the cut.
 */
export const byParts = (
  { amplitude, frequency, phase }: Wave,
  g: Curve,
  cut: Cut,
  [rate, turn]: readonly [Real, Real],
  changes: (amplitude: Curve) => ReadonlyArray<Real>,
): Tail => {
  const curve = g.with(amplitude)
  const angle = frequency.mul(cut.at).add(phase).add(Reals.PI).sub(turn)
  return {
    error: atMost(roughnessOf(curve, cut), Reals.pow(rate, -cut.order)),
    *value() {
      yield
      return Real.sum(
        changes(curve).map((change, j) => change.mul(Reals.cos(angle.add(turn.mul(j)))).div(Reals.pow(rate, j + 1))),
      )
    },
  }
}

/** Whether the body swings or steps too often before this point for an integral up to there to be worked out. */
export const isCrowded = (g: Curve, at: bigint): boolean => {
  const values: I.Interval[] = []
  let swings = 0
  g.over(I.make(Number(at / 2n), Number(at)), (step, value) => {
    const { lo, hi } = values[step.operands[0]?.slot ?? -1] ?? I.ZERO
    if (["sin", "cos", "floor"].includes(kindOf(step)) && hi - lo < Infinity)
      swings = Math.max(swings, (hi - lo) * (kindOf(step) === "floor" ? 8 : 1))
    return (values[step.slot] = value)
  })
  return swings > MOST_SWINGS
}

/** The total, as a real that can be asked for more digits. Where the tail is only roughly bounded, it has just a few. */
export function* totalOf({ g, offset, least, between, ways }: Total): Task<Real> {
  const scales = new Scales()
  let [near, reached, first, size]: [Real, bigint | undefined, number, number] = [
    Real.from(0),
    undefined,
    least,
    -Infinity,
  ]
  /** Set once the ways have run out, when another try could bring nothing. */
  let isFinal = false
  function* advance(to: bigint, power: number): Task<void> {
    if (to !== reached) near = near.add(yield* between(reached, to))
    ;[reached, first, size] = [to, power, Math.max(size, near.at(FIRST_BITS)?.magnitude ?? size)]
  }
  function* enclose(goal: number): Task<Real | undefined> {
    const order = Math.min(MOST_ORDER, 2 * Math.ceil(goal / 8))
    let best: { readonly tail: Tail; readonly at: bigint; readonly power: number } | undefined
    const isClose = (): boolean => best !== undefined && B.radiusSize(best.tail.error) <= size - goal
    for (const [way, most] of ways) {
      for (
        let power = first;
        power <= (g.isNested ? NESTED_REACH : most) && !isClose();
        power += 1 + (power < 16 ? 0 : power >> 2), yield
      ) {
        const at = offset + (1n << BigInt(power))
        const tail = ifProven(() => way({ at, order, outlook: new Outlook(Real.from(at), 1, undefined, scales) }))
        if (tail && (!best || B.radiusSize(tail.error) < B.radiusSize(best.tail.error))) best = { tail, at, power }
        if (tail && size === -Infinity) yield* advance(at, power)
      }
    }
    if (!best || best.power < first) return undefined
    const { tail, at, power } = best
    const value = yield* tail.value()
    isFinal = B.radiusSize(tail.error) > Math.max(size, value.at(FIRST_BITS)?.magnitude ?? size) - goal
    if (B.radiusSize(tail.error) > Math.max(size, value.at(FIRST_BITS)?.magnitude ?? size) - FEWEST_BITS)
      return undefined
    yield* advance(at, power)
    return near.add(value).add(Real.constant(() => tail.error))
  }
  const goalAt = (bits: number): number => Math.min(MAX_GOAL, Math.round(SHARE * Math.max(bits, FIRST_BITS)))
  let goal = goalAt(FIRST_BITS)
  const outcome = yield* enclose(goal)
  if (!outcome) throw g.isNested ? UNPROVEN : unsettled()
  let total = outcome
  const closer = (bits: number): Ball => {
    if (!isFinal && goalAt(bits) > goal)
      [total, goal] = [ifProven(() => finish(enclose(goalAt(bits)))) ?? total, goalAt(bits)]
    return B.known(total.at(Math.min(bits, Math.round(goal / SHARE))))
  }
  return Real.constant(closer, () => g.partsAt([Real.from(offset + 1n)]))
}
