/** Least squares. A model that is linear in its parameters is solved exactly, and any other is an estimate. */
import { guess, type Task } from "../budget/index.js"
import { degreeOf } from "../calculus/algebra.js"
import type { Scalars } from "../calculus/arithmetic/series.js"
import { Program } from "../calculus/Program.js"
import { UNPROVEN } from "../calculus/task.js"
import type { Outcome, Term } from "../calculus/Term.js"
import { invalid, unsupported } from "../errors/index.js"
import { Real } from "../numeric/index.js"
import { type Source, Uncertain } from "./Uncertain.js"
import { doubles, exact } from "./arithmetics.js"
import { descent, type Model, undetermined } from "./descent.js"
import { gradients } from "./gradient.js"
import { factored, type Fitted, fittedOf, type Normal, normalOf } from "./normalEquations.js"
import { addSlopes, isNearZero } from "./propagation.js"

export type Measured = Real | Uncertain

const valueOf = (x: Measured): Real => (x instanceof Uncertain ? x.value : x)

const weightsOf = (observed: ReadonlyArray<Measured>): Real[] | undefined => {
  const weights = observed.flatMap((y) => (y instanceof Uncertain ? Real.from(1).div(y.variance) : []))
  if (weights.length === 0 || weights.length === observed.length) return weights[0] && weights
  throw invalid("Some of the observations have an uncertainty, and some have none.", "Give one to each, or to none.")
}

const linear = (sums: Normal<Real>): Fitted<Real> => {
  const factors = factored(exact, sums.matrix, (pivot) => !isNearZero(pivot))
  if (!factors) throw undetermined()
  const values = factors.solve(sums.gradient).map((x) => x.neg())
  const squares = sums.squares.add(Real.sum(values.map((x, i) => x.mul(sums.gradient[i] as Real))))
  return fittedOf(exact, values, { rows: sums.rows, squares }, factors)
}

const withErrors = ({ values, slopes, variances }: Fitted<Real>, observed: ReadonlyArray<Measured>): Measured[] => {
  if (variances.some(isNearZero)) {
    if (variances.some(({ rational }) => !rational))
      guess("The points cannot be told from the model, so the parameters were given no uncertainty.")
    return [...values]
  }
  const errors = variances.map((variance) => new Map([[{ variance }, Real.from(1)]]))
  return values.map((value, i) => {
    const total = new Map<Source, Real>()
    for (const [k, row] of slopes.entries())
      addSlopes(total, row[i] as Real, errors[k] ?? (observed[k] as Uncertain).slopes)
    return new Uncertain(value, total, false)
  })
}

/** Finds the `parameters` for which `models`, one term for each observation, are nearest to `observed`. */
export function* fit(
  models: ReadonlyArray<Term>,
  observed: ReadonlyArray<Measured>,
  parameters: ReadonlyArray<Term>,
  guesses: ReadonlyArray<Real> | undefined,
): Task<Outcome<Measured[]>> {
  const weights = weightsOf(observed)
  const programs: Program[] = []
  for (const [place, term] of models.entries()) {
    const program = new Program(term.sub(valueOf(observed[place] as Measured)))
    const isStray = (part: Term): boolean => part.operation.kind === "variable" && !parameters.includes(part)
    if (program.has("inner") || program.steps.some((step) => isStray(step.term))) {
      throw unsupported(
        "A model cannot hold an uncertain number, the variable of another call, or calculus on its parameters.",
        "Write the model as a formula, with nominal_value(x) for an uncertain x. Only the observations may be uncertain.",
      )
    }
    if (programs.push(program) % 32 === 0) yield
  }
  const model: Model = <T>(base: Scalars<T>, values: ReadonlyArray<T>) => {
    const [gradientOf, zero] = [gradients(base), base.whole(0)]
    return normalOf(base, programs.length, (place) => {
      const { value, slopes } = gradientOf(programs[place] as Program, (x) => values[parameters.indexOf(x)] as T)
      const weight = weights && base.constant(weights[place] as Real)
      return { residual: value, slopes: parameters.map((x) => slopes.get(x) ?? zero), weight }
    })
  }
  if (programs.every((program) => degreeOf(program, parameters) <= 1)) {
    const zeros = parameters.map(() => Real.from(0))
    return { value: withErrors(linear(yield* model(exact, zeros)), observed), proven: true }
  }
  if (!guesses) {
    throw invalid(
      "This model is not linear in its parameters, so fit needs a first guess for each.",
      "Add them, with their units, as in fit(ys = a * exp(b * xs), [a, b], [1, 0.1]).",
    )
  }
  const starts = guesses.map((start) => start.toNumber())
  return { value: withErrors(yield* descent(model, starts), observed), proven: false }
}

/** Each of the models at the parameters that were found, as a double for a chart. */
export const valuesAt = (
  models: ReadonlyArray<Term>,
  parameters: ReadonlyArray<Term>,
  found: ReadonlyArray<Measured>,
): number[] => {
  const [gradientOf, values] = [gradients(doubles), found.map((x) => valueOf(x).toNumber())]
  try {
    return models.map((term) => gradientOf(new Program(term), (x) => values[parameters.indexOf(x)] as number).value)
  } catch (thrown) {
    // The point is on a corner of the model. A curve of NaN is not drawn.
    if (thrown === UNPROVEN) return models.map(() => NaN)
    throw thrown
  }
}

/** The coefficients, constant first. */
export function* polynomialFit(
  xs: ReadonlyArray<Real>,
  observed: ReadonlyArray<Measured>,
  degree: number,
): Task<Measured[]> {
  const weights = weightsOf(observed)
  const sums = yield* normalOf(exact, xs.length, (place) => {
    const slopes = [Real.from(1)]
    while (slopes.length <= degree) slopes.push((slopes.at(-1) as Real).mul(xs[place] as Real))
    return { residual: valueOf(observed[place] as Measured).neg(), slopes, weight: weights?.[place] }
  })
  return withErrors(linear(sums), observed)
}
