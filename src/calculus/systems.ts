/** Several equations in as many unknowns: exact if they are linear, and otherwise by Newton's method, with a proof. */
import { note } from "../budget/index.js"
import { InvalidArgument, NoSolution } from "../errors/index.js"
import { eliminate } from "../formulas/maths/elimination.js"
import { reduce } from "../formulas/maths/matrices.js"
import { fractionsOf } from "../formulas/monotone.js"
import { Complex } from "../numeric/Complex.js"
import { Real } from "../numeric/index.js"
import { degreeOf } from "./algebra.js"
import { expand, slopeOf } from "./arithmetic/inner.js"
import { reals } from "./arithmetic/reals.js"
import { substitute, terms } from "./arithmetic/terms.js"
import { newton } from "./newton.js"
import { Program } from "./Program.js"
import { type Task } from "./task.js"
import { Term } from "./Term.js"

const ZERO = Real.from(0)

const noSingleSolution = (why: string): NoSolution =>
  new NoSolution({
    message: `The equations have no single solution: ${why}.`,
    suggestion:
      "Give one independent equation for each unknown. linear_system, through run_calculator, describes all solutions.",
  })

const wrongCount = (equations: number, unknowns: number): InvalidArgument =>
  new InvalidArgument({
    message: `solve needs as many equations as unknowns, and has ${equations} for ${unknowns}.`,
    suggestion: "Give one independent equation for each unknown.",
  })

/** From the rows [A | b]. With fractions, there may be more equations than unknowns, as for a Markov chain. */
const solveLinear = (rows: ReadonlyArray<ReadonlyArray<Real>>, size: number): Real[] => {
  const fractions = rows.map((row) => fractionsOf(row))
  if (fractions.every((row) => row !== undefined)) {
    const { rows: reduced, pivots } = reduce(fractions)
    if (pivots.includes(size)) throw noSingleSolution("they contradict one another")
    if (pivots.length < size) throw noSingleSolution("they hold for infinitely many values")
    return reduced.slice(0, size).map((row) => Real.from(row[size] ?? 0))
  }
  if (rows.length !== size) throw wrongCount(rows.length, size)
  const { solution } = eliminate(rows.map((row) => row.map((x) => Complex.from(x))))
  if (!solution) throw noSingleSolution("one of them repeats or contradicts the others")
  return solution.map(([x]) => x?.re ?? ZERO)
}

/** The most unknowns for which a formula is written out. */
const MOST_EXPANDED = 4

const determinant = ([row, ...rest]: ReadonlyArray<ReadonlyArray<Term>>): Term =>
  row
    ?.map((entry, i) => terms.mul(entry, determinant(rest.map((other) => other.toSpliced(i, 1)))))
    .reduceRight((sum, part) => terms.sub(part, sum)) ?? Term.from(1)

/** Cramer's rule, for a small linear system whose coefficients hold the variables of an outer call. */
export const linearSolution = (equations: ReadonlyArray<Term>, variables: ReadonlyArray<Term>): Term[] | undefined => {
  const isSmall = equations.length === variables.length && variables.length <= MOST_EXPANDED
  if (!isSmall || equations.some((equation) => degreeOf(new Program(equation), variables) > 1)) return undefined
  const atZero = (term: Term): Term =>
    substitute(
      term,
      variables,
      variables.map(() => Term.from(0)),
    )
  const matrix = equations.map((equation) => variables.map((x) => atZero(slopeOf(equation, x))))
  const [whole, sides] = [determinant(matrix), equations.map((equation) => terms.neg(atZero(equation)))]
  return variables.map((_, i) => terms.div(determinant(matrix.map((row, j) => row.with(i, sides[j] as Term))), whole))
}

export function* solveSystem(
  equations: ReadonlyArray<Term>,
  variables: ReadonlyArray<Term>,
  guesses: ReadonlyArray<Real> | undefined,
): Task<Real[]> {
  const values = equations.map((equation) => new Program(equation))
  const slopes: Program[][] = []
  for (const program of values) {
    const used = program.result.term.variables
    const slope = (x: Term): Term | undefined => (used.includes(x) ? expand(program, x, x, 1)[1] : undefined)
    slopes.push(variables.map((x) => new Program(slope(x) ?? Term.from(0))))
    yield
  }
  if (values.every((program) => degreeOf(program, variables) <= 1)) {
    const atZero = (program: Program): Real => program.run(reals, () => ZERO)
    return solveLinear(
      values.map((program, i) => [...(slopes[i] ?? []).map(atZero), atZero(program).neg()]),
      variables.length,
    )
  }
  if (equations.length !== variables.length) throw wrongCount(equations.length, variables.length)
  if (!guesses) {
    throw new InvalidArgument({
      message: "These equations are not linear, so solve needs a first guess for each unknown.",
      suggestion: "Add them, with their units, as in solve([x + y = 10, x*y = 21], [x, y], [8, 1]).",
    })
  }
  const solution = yield* newton({ variables, values, slopes }, guesses)
  note("This is the solution that the guesses lead to. Other guesses may lead to others.")
  return solution
}
