/**
 * Nonlinear least squares. Levenberg and Marquardt's method finds a minimum in doubles (Madsen, Nielsen and Tingleff,
 * Methods for Non-Linear Least Squares Problems, 3.2). Newton's steps in balls of rising precision then settle its digits.
 */
import type { Task } from "../budget/index.js"
import { balls } from "../calculus/arithmetic/balls.js"
import type { Scalars } from "../calculus/arithmetic/series.js"
import { UNPROVEN } from "../calculus/task.js"
import { NoSolution, noSolution, outside, OverflowError } from "../errors/index.js"
import * as B from "../numeric/Ball.js"
import type { Ball } from "../numeric/Ball.js"
import { Real } from "../numeric/index.js"
import { ballOf, doubleOf, doubles } from "./arithmetics.js"
import { factored, type Fitted, fittedOf, type Normal, type Triangle, type Vector } from "./normalEquations.js"

/** The sums of a model at these values of its parameters. */
export type Model = <T>(base: Scalars<T>, values: Vector<T>) => Task<Normal<T>>

const MOST_STEPS = 1_000
const MOST_ROUNDS = 12
/** Two rounds must agree to this many bits, which is a little over the 12 digits that an estimate prints. */
const AGREEMENT = 44

export const undetermined = (): NoSolution =>
  noSolution(
    "The data do not determine the parameters: one has no effect, or others can make up for it.",
    "Remove or fix a parameter, add points at other places, or start from guesses at which each one matters.",
  )

const unsettled = (): NoSolution =>
  noSolution(
    "The fit does not converge from these guesses.",
    "Give closer guesses. If a parameter grows without end, the model does not suit the data.",
  )

/** `undefined` where the model has no value or no slope. */
function* sumsAt<T>(model: Model, base: Scalars<T>, values: Vector<T>): Task<Normal<T> | undefined> {
  try {
    return yield* model(base, values)
  } catch (thrown) {
    if (thrown === UNPROVEN || thrown === B.TOO_WIDE || thrown instanceof OverflowError) return undefined
    throw thrown
  }
}

interface Point extends Normal<number> {
  readonly values: Vector<number>
}

function* pointAt(model: Model, values: Vector<number>): Task<Point | undefined> {
  const sums = yield* sumsAt(model, doubles, values)
  return sums && [sums.squares, ...sums.matrix.flat()].every(Number.isFinite) ? { ...sums, values } : undefined
}

const dot = (xs: Vector<number>, ys: Vector<number>): number => xs.reduce((sum, x, i) => sum + x * (ys[i] ?? 0), 0)

const stepWith = (point: Point, extra: (i: number, j: number) => number): Vector<number> | undefined =>
  factored(
    doubles,
    point.matrix.map((row, i) => row.map((x, j) => x + extra(i, j))),
    (pivot) => pivot > 0,
  )?.solve(point.gradient)

const moved = ({ values }: Point, step: Vector<number>): Vector<number> => values.map((x, i) => x - (step[i] ?? 0))

function* descended(model: Model, start: Point, firstDamping: number): Task<Point> {
  let [point, damping, growth] = [start, firstDamping, 2]
  // Each parameter is damped by the largest effect that it has had, so its unit does not matter (Moré).
  let scales = start.values.map(() => 0)
  for (let count = 0; count < MOST_STEPS && damping < 1e30; count++, yield) {
    scales = point.matrix.map((row, i) => Math.max(row[i] ?? 0, scales[i] ?? 0))
    const damped = scales.map((scale) => damping * (scale || 1))
    const step = stepWith(point, (i, j) => (i === j ? (damped[i] ?? 0) : 0)) ?? []
    const hoped = dot(step, point.gradient) + step.reduce((sum, x, i) => sum + x * x * (damped[i] ?? 0), 0)
    const next = step.length > 0 ? yield* pointAt(model, moved(point, step)) : undefined
    const gain = next ? (point.squares - next.squares) / hoped : 0
    if (next && gain > 0) [point, damping, growth] = [next, damping * Math.max(0.1, 1 - (2 * gain - 1) ** 3), 2]
    else [damping, growth] = [damping * growth, 2 * growth]
    if (step.length > 0 && hoped <= 1e-14 * point.squares && (damping < 1e-9 || !(gain > 0))) break
  }
  return point
}

/** Σ w·r·∇²r, which is the part of the Hessian that JᵀWJ lacks. Its error only slows Newton's steps. */
function* curvatureAt(model: Model, { values, rows, matrix, squares }: Point): Task<Triangle<number>> {
  const triangle: number[][] = []
  for (const [i, value] of values.entries()) {
    const beside = value + 1e-6 * Math.sqrt(squares / (matrix[i]?.[i] ?? 0))
    const near = beside === value ? undefined : yield* pointAt(model, values.with(i, beside))
    const change = (j: number): number =>
      rows.reduce(
        (sum, { residual, slopes, weight = 1 }, place) =>
          sum + weight * residual * ((near?.rows[place]?.slopes[j] ?? 0) - (slopes[j] ?? 0)),
        0,
      )
    triangle.push(values.slice(0, i + 1).map((_, j) => (near ? change(j) / (beside - value) : 0)))
  }
  return triangle
}

/** Near a minimum the sum of squares is too flat for doubles, but its gradient is not. */
function* polished(model: Model, start: Point, curvature: Triangle<number>): Task<Vector<number>> {
  let [point, before, last] = [start, start, Infinity]
  for (let count = 0; count < 4; count++) {
    const step = stepWith(point, (i, j) => curvature[i]?.[j] ?? 0)
    const size = step ? dot(step, point.gradient) : Infinity
    if (!step || !(size < last)) return before.values
    const next = yield* pointAt(model, moved(point, step))
    if (!next) break
    ;[before, point, last] = [point, next, size]
  }
  return point.values
}

const isPositive = (x: Ball): boolean => B.sign(x) === 1

interface Round extends Fitted<Ball> {
  /** The pivots of JᵀWJ. They go on shrinking while a parameter runs off to where it has no effect. */
  readonly pivots: Vector<Ball>
  /** The Gauss–Newton step. It is small only where the gradient is, whatever error the curvature has. */
  readonly slack: Vector<Ball>
}

/** Newton's step from `values`, and the errors there. The step's matrix is positive definite only at a minimum. */
function* roundAt(
  model: Model,
  from: Point,
  values: Vector<Ball>,
  curvature: Triangle<number>,
  bits: number,
): Task<Round> {
  const base = balls(bits)
  const sums = yield* sumsAt(model, base, values)
  if (!sums) throw unsettled()
  const factors = factored(base, sums.matrix, isPositive)
  if (!factors) throw undetermined()
  // The curvature was measured at `from`, so give up if a diagonal entry has changed by half since then.
  const hasStrayed = (row: Vector<Ball>, i: number): boolean =>
    !(Math.abs(doubleOf(row[i] as Ball) / (from.matrix[i]?.[i] ?? 0) - 1) < 0.5)
  if (sums.matrix.some(hasStrayed)) throw unsettled()
  const hessian = sums.matrix.map((row, i) => row.map((x, j) => base.add(x, ballOf(curvature[i]?.[j] || 0))))
  const step = factored(base, hessian, isPositive)?.solve(sums.gradient)
  if (!step) throw unsettled()
  const next = values.map((x, i) => base.sub(x, step[i] as Ball))
  return { ...fittedOf(base, next, sums, factors), pivots: factors.diagonal, slack: factors.solve(sums.gradient) }
}

/** The values of the last round, each widened by twice its change from the round before. */
const estimated = (now: Vector<Ball>, before: Vector<Ball> = [], bits: number): Real[] =>
  now.map((x, i) => {
    const ball = B.widen(x, B.shift(B.sub(x, before[i] ?? x, bits), 1), bits)
    return Real.constant(() => ball)
  })

function* settled(model: Model, point: Point, guesses: Vector<number>): Task<Fitted<Real>> {
  const curvature = yield* curvatureAt(model, point)
  // A parameter may be zero, and so may the scatter about an exact model. Anything below 2^least counts as zero.
  const least = (i: number): number => Math.log2(Math.abs(guesses[i] ?? 0) || 1) - 70
  let values = (yield* polished(model, point, curvature)).map(ballOf)
  let before: Round | undefined
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const bits = 128 + 32 * round
    const now = yield* roundAt(model, point, values, curvature, bits)
    const isSmall = (change: Ball, x: Ball, floor: number): boolean =>
      change.magnitude <= Math.max(x.magnitude - AGREEMENT, floor)
    const agrees = (part: "values" | "variances" | "pivots", floor: (i: number) => number): boolean =>
      now[part].every((x, i) => isSmall(B.sub(x, before?.[part][i] ?? x, bits), x, floor(i)))
    const isLevel = now.slack.every((step, i) => isSmall(step, now.values[i] as Ball, least(i)))
    if (
      before &&
      isLevel &&
      agrees("values", least) &&
      agrees("variances", (i) => 2 * least(i)) &&
      agrees("pivots", () => -Infinity)
    ) {
      const { slopes, variances, values: earlier } = before
      return {
        values: estimated(now.values, earlier, bits),
        slopes: now.slopes.map((row, place) => estimated(row, slopes[place], bits)),
        variances: estimated(now.variances, variances, bits),
      }
    }
    ;[before, values] = [now, now.values.map(B.midpoint)]
  }
  throw unsettled()
}

/** The minimum that the guesses lead to. Its digits are those on which the last two rounds agree. */
export function* descent(model: Model, guesses: Vector<number>): Task<Fitted<Real>> {
  // A guess may lie just on a corner of the model, as that of a threshold often does.
  const beside = guesses.map((guess, i) => guess + (Math.abs(guess) || 1) * 1e-7 * (i + 1))
  const start = (yield* pointAt(model, guesses)) ?? (yield* pointAt(model, beside))
  if (!start) {
    throw outside(
      "At these guesses, the model has no finite value or slope for some of the data.",
      "Give guesses of the right size, at which every divisor, root and logarithm is defined.",
    )
  }
  try {
    return yield* settled(model, yield* descended(model, start, 1e-3), guesses)
  } catch (thrown) {
    if (!(thrown instanceof NoSolution)) throw thrown
    // A bold first step may have carried a parameter to where it has no effect.
    return yield* settled(model, yield* descended(model, start, 1e3), guesses)
  }
}
