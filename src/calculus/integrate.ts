/** Definite integrals: exact for polynomials, and otherwise enclosed, piece by piece. */
import * as B from "../numeric/Ball.js"
import { Real, Reals } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"
import { addendsOf, isOdd, polynomialOf } from "./algebra.js"
import { ifNarrow, toReal } from "./arithmetic/balls.js"
import { intervalSeries } from "./arithmetic/inner.js"
import { terms } from "./arithmetic/terms.js"
import type { Curve } from "./Curve.js"
import { sizeIn } from "./far/Beyond.js"
import {
  byParts,
  coefficientsAt,
  type Cut,
  given,
  integralOf,
  isCrowded,
  joined,
  type Tail,
  totalOf,
  unsettled,
} from "./far/tails.js"
import { type Wave, wavesOf } from "./far/waves.js"
import { roughIntegral } from "./nested/rough.js"
import { piecesOf } from "./pieces.js"
import type { Program } from "./Program.js"
import { noValueNear, provenIntegral } from "./quadrature.js"
import { withRootEnds } from "./rootEnds.js"
import { order } from "./signs.js"
import { Stretch } from "./Stretch.js"
import { attempt, type Task, UNPROVEN } from "./task.js"
import { type Limit, Term } from "./Term.js"
import { edgesOf } from "./zeros.js"

const MAX_DEGREE = 100
/** The work after which the parts of a sum are integrated one by one, and the most parts. */
const [WHOLE_WORK, MOST_ADDENDS] = [6e7, 16]
/** The work that a nested integral may take at full precision, before it is worked out in doubles. */
const NESTED_WORK = 2e8

/** The integral of a polynomial, whose coefficients and limits may hold other variables. */
export const polynomialIntegral = (program: Program, variable: Term, low: Term, high: Term): Term | undefined => {
  const coefficients = polynomialOf(program, variable, MAX_DEGREE)?.map((c, k) => terms.div(c, Term.from(k + 1)))
  const upTo = (x: Term): Term =>
    terms.mul(
      (coefficients ?? []).reduceRight((sum, c) => terms.add(terms.mul(sum, x), c)),
      x,
    )
  return coefficients && terms.sub(upTo(high), upTo(low))
}

const waveTail = (wave: Wave, g: Curve, cut: Cut): Tail => {
  if (wave.frequency.rational?.isZero() === true)
    return { error: B.ZERO, value: () => integrate(g.with(wave.amplitude), Real.from(cut.at), Infinity) }
  return byParts(wave, g, cut, [wave.frequency, Reals.PI.div(2)], (amplitude) =>
    coefficientsAt(amplitude, cut).map((coefficient, k) => coefficient.mul(Reals.factorial(k))),
  )
}

/**
 * An integral from `from` to an improper end, by substituting x = `place`(t), with dx/dt = `speed`, for t from `start`
 * to infinity.
 */
const improper = (
  f: Curve,
  from: Real,
  start: Real,
  [place, speed]: readonly [Term, Term],
  near: typeof between,
): Task<Real> => {
  const [g, placeOf] = [f.with(terms.mul(f.of(place), speed)), f.with(place)]
  const pointAt = (t: bigint | undefined): Real => (t === undefined ? from : placeOf.at(Real.from(t)))
  const inReach =
    (way: (cut: Cut) => Tail) =>
    (cut: Cut): Tail => {
      if (isCrowded(g, cut.at)) throw UNPROVEN
      return way(cut)
    }
  const byExpansion = (cut: Cut): Tail => given(...integralOf(cut.outlook.expansion(g), cut))
  const byWaves = (cut: Cut): Tail => {
    const waves = wavesOf(g, cut.outlook)
    if (waves.every(({ frequency }) => frequency.rational?.isZero() === true)) throw UNPROVEN
    return joined(waves.map((wave) => waveTail(wave, g, cut)))
  }
  return totalOf({
    g,
    offset: Reals.floor(toReal(B.midpoint(Reals.max(start, 0).at(FIRST_BITS) ?? B.ZERO))),
    least: 3,
    between: (a, b) => near(f, pointAt(a), pointAt(b)),
    ways: [byExpansion, byWaves].map((way) => [inReach(way), 400]),
  })
}

/** The integral from a to b of a body that is smooth between them. */
function* smoothly(f: Curve, a: Real, b: Real): Task<Real> {
  const isRising = order(b, a) > 0
  const value = yield* provenIntegral(f, isRising ? new Stretch(a, b) : new Stretch(b, a), false)
  if (!value) throw unsettled()
  return isRising ? value : value.neg()
}

/** For a body that is smooth strictly inside the stretch, if it has any value there. */
function* betweenEdges(f: Curve, stretch: Stretch): Task<Real> {
  const middle = toReal(stretch.middle)
  if (!f.valueAt(middle)) throw noValueNear(middle)
  const toEnd = (end: Real, ball: B.Ball, side: number): Task<Real> => {
    if (ifNarrow(() => f.around(ball, stretch.bits))) return smoothly(f, middle, end)
    const gap = Term.from(side).div(f.variable)
    return improper(
      f,
      middle,
      Real.from(side).div(middle.sub(end)),
      [terms.add(gap, Term.from(end)), gap.neg().div(f.variable)],
      smoothly,
    )
  }
  const below = yield* toEnd(stretch.low, stretch.from, 1)
  return (yield* toEnd(stretch.high, stretch.to, -1)).sub(below)
}

/** An integral of integrals of integrals takes too many inner proofs to be worth trying at full precision. */
function* nested(f: Curve, stretch: Stretch): Task<Real> {
  const isDeep = f.program.steps.some(
    ({ term: { operation } }) => operation.kind === "inner" && operation.inner.isNested === true,
  )
  const value = isDeep ? undefined : yield* attempt(provenIntegral(f, stretch, false), NESTED_WORK)
  if (value) return value
  const width = stretch.high.sub(stretch.low)
  const { program } = f.with(f.of(f.variable.mul(width).add(stretch.low)))
  const mean = sizeIn(yield* roughIntegral((u, n) => program.run(intervalSeries(n), () => u)))
  return Real.constant(() => mean).mul(width)
}

/** Bounds on a sum are as poor as those on its worst part, even where that is too small to matter. So a costly one is split. */
function* byAddends(f: Curve, stretch: Stretch): Task<Real | undefined> {
  const addends = addendsOf(f.term, MOST_ADDENDS)
  if (addends.length === 1) return yield* provenIntegral(f, stretch, true)
  const whole = yield* attempt(provenIntegral(f, stretch, true), WHOLE_WORK)
  if (whole) return whole
  const parts: Real[] = []
  for (const addend of addends) {
    const part = yield* provenIntegral(f.with(addend), stretch, true)
    if (!part) return yield* provenIntegral(f, stretch, true)
    parts.push(part)
  }
  return Real.sum(parts)
}

function* onPiece(f: Curve, stretch: Stretch): Task<Real> {
  if (f.isNested) return yield* nested(f, stretch)
  const exact = polynomialIntegral(f.program, f.variable, Term.from(stretch.low), Term.from(stretch.high))?.constant
  const value = exact ?? (yield* withRootEnds(f, stretch)) ?? (yield* byAddends(f, stretch))
  if (value) return value
  let total = Real.from(0)
  for (const part of stretch.cutAt(yield* edgesOf(f, stretch))) total = total.add(yield* betweenEdges(f, part))
  return total
}

function* between(f: Curve, a: Real, b: Real): Task<Real> {
  const direction = order(b, a)
  if (direction === 0) return Real.from(0)
  if (direction < 0) return (yield* between(f, b, a)).neg()
  let total = Real.from(0)
  for (const { curve, stretch } of yield* piecesOf(f, new Stretch(a, b)))
    total = total.add(yield* onPiece(curve, new Stretch(stretch.low, stretch.high)))
  return total
}

export function* integrate(f: Curve, a: Limit<Real>, b: Limit<Real>): Task<Real> {
  const zero = Real.from(0)
  if (a === b) return zero
  const isSymmetric = typeof a === "number" || typeof b === "number" ? typeof a === typeof b : a.isProvably(b.neg())
  // An odd body on a symmetric range gives 0. One half is still worked out, since it may diverge.
  if (isSymmetric && isOdd(f.program, f.variable) && (typeof b === "number" || b.rational?.isZero() !== true))
    return (yield* integrate(f, zero, b)).mul(0)
  if (typeof a === "number")
    return typeof b === "number"
      ? (yield* integrate(f, a, zero)).add(yield* integrate(f, zero, b))
      : (yield* integrate(f, b, a)).neg()
  if (typeof b !== "number") return yield* between(f, a, b)
  const direction = Term.from(Math.sign(b))
  return yield* improper(f, a, a.mul(Math.sign(b)), [terms.mul(f.variable, direction), direction], between)
}
