/** Reading an objective and its constraints, which are terms, as a linear program in whole numbers. */
import { hold, type Task } from "../budget/index.js"
import { degreeOf } from "../calculus/algebra.js"
import { Program } from "../calculus/Program.js"
import type { Term } from "../calculus/Term.js"
import { invalid, NoSolution, noSolution, outside, unsupported } from "../errors/index.js"
import { Int, Rational, Real } from "../numeric/index.js"
import { exact } from "./arithmetics.js"
import { type Optimum, optimum } from "./branching.js"
import { gradients } from "./gradient.js"
import type { Bounds } from "./Tableau.js"

/** Requires the linear form `gap` to have one of the signs in `allows`. */
interface Constraint {
  readonly gap: Linear
  readonly allows: { readonly below: boolean; readonly zero: boolean; readonly above: boolean }
}

export interface Linear {
  /** The coefficients that are not zero, keyed by the place of their unknown. */
  readonly slopes: ReadonlyMap<number, Rational>
  readonly constant: Rational
}

export const infeasible = (): NoSolution =>
  noSolution(
    "The program is infeasible: no point meets all the constraints.",
    "Check the direction of each constraint, or leave one out at a time to find those that conflict.",
  )

const isConstant = (term: Term | undefined, value: number): boolean => term?.constant?.rational?.equals(value) === true

/** The whole multiple of these slopes that has no common factor, and what they were multiplied by. */
const inWholeNumbers = ({ slopes }: Linear, size: number): readonly [row: bigint[], scale: Rational] => {
  let [above, below] = [1n, 0n]
  for (const { numerator, denominator } of slopes.values())
    [above, below] = [(above / Int.gcd(above, denominator)) * denominator, Int.gcd(below, numerator)]
  const scale = Rational.of(above, below || 1n)
  hold(16 * size)
  return [Array.from({ length: size }, (_, j) => slopes.get(j)?.mul(scale).numerator ?? 0n), scale]
}

export class LinearProgram {
  private readonly places: ReadonlyMap<Term, number>
  private readonly constraints: Constraint[] = []
  private readonly integers = new Set<number>()
  private readonly gradientOf = gradients(exact)

  constructor(private readonly unknowns: ReadonlyArray<Term>) {
    this.places = new Map(unknowns.map((unknown, place) => [unknown, place]))
  }

  linear(term: Term): Linear {
    const program = new Program(term)
    const variables = program.steps.map((step) => step.term).filter(({ operation }) => operation.kind === "variable")
    if (!variables.every((variable) => this.places.has(variable))) {
      throw unsupported(
        "A linear program cannot hold an uncertain number, or the variable of another call.",
        "Use nominal_value(x), or solve it once for each value in a comprehension.",
      )
    }
    if (degreeOf(program, variables) > 1) {
      throw unsupported(
        "With several unknowns, the objective and the constraints must be linear, and this is not.",
        "Write a ratio as a <= r * b, and abs or max as two constraints on a new unknown. For a smooth optimum, solve for derivatives of 0.",
      )
    }
    const fraction = ({ rational }: Real): Rational => {
      if (rational) return rational
      throw unsupported(
        "The numbers in a linear program must be exact fractions.",
        "Round the others, as in round(sqrt(2), 9).",
      )
    }
    const { value, slopes } = this.gradientOf(program, () => Real.from(0))
    const parts = Array.from(slopes, ([x, slope]) => [this.places.get(x) ?? 0, fraction(slope)] as const)
    return { slopes: new Map(parts.filter(([, slope]) => !slope.isZero())), constant: fraction(value) }
  }

  /** Adds a term that is 1 where a condition holds: a comparison, `integer(x)`, or several joined by `and`. */
  require(condition: Term): void {
    const pending = [condition]
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [test, below, zero, above] = next.operation.kind === "choose" ? next.operands : []
      const isComparison = [below, zero, above].every((verdict) => isConstant(verdict, 0) || isConstant(verdict, 1))
      if (test?.operation.kind === "choose" && isConstant(below, 0) && isConstant(zero, 0) && above) {
        if (isConstant(above, 0)) throw infeasible()
        pending.push(test, ...(above.constant ? [] : [above]))
      } else if (
        test &&
        isComparison &&
        test.operation.kind === "sub" &&
        !(isConstant(below, 1) && isConstant(above, 1))
      ) {
        this.compare(test, { below: isConstant(below, 1), zero: isConstant(zero, 1), above: isConstant(above, 1) })
      } else {
        throw unsupported(
          "A constraint is written with <=, >= or =, or as integer(x). It cannot have `or`, `not` or !=.",
          "For a choice, add an unknown y with 0 <= y <= 1 and integer(y), or solve each case by itself.",
        )
      }
    }
  }

  private compare(test: Term, allows: Constraint["allows"]): void {
    const [left = test, right] = test.operands
    const isFloor = right?.operation.kind === "floor" && right.operands[0] === left
    const place = isFloor && !allows.below && !allows.above ? this.places.get(left) : undefined
    if (place === undefined) this.constraints.push({ gap: this.linear(test), allows })
    else this.integers.add(place)
  }

  /** The point at which `objective` is greatest. */
  *solve(objective: Linear): Task<Optimum> {
    const { integers, unknowns } = this
    const bounds: Bounds[] = unknowns.map(() => ({ low: undefined, high: undefined }))
    const rows: bigint[][] = []
    for (const { gap, allows } of this.constraints) {
      const [row, scale] = inWholeNumbers(gap, unknowns.length)
      const edge = gap.constant.mul(scale).neg()
      const isWhole = [...gap.slopes.keys()].every((j) => integers.has(j))
      if (!isWhole && !allows.zero) {
        throw invalid(
          "With < or >, the optimum may be approached and never reached.",
          "Write <= or >=. A strict constraint is taken only if all its unknowns are integers.",
        )
      }
      // A row of whole unknowns has a whole value, so its bounds are rounded inwards.
      const times = isWhole ? 1n : edge.denominator
      const limit = edge.mul(times)
      let low = allows.below ? undefined : allows.zero ? limit.ceil() : limit.floor() + 1n
      let high = allows.above ? undefined : allows.zero ? limit.floor() : limit.ceil() - 1n
      const [only = -1] = gap.slopes.size === 1 && times === 1n ? gap.slopes.keys() : []
      const known = bounds[only]
      if (known === undefined) {
        rows.push(row.map((x) => x * times))
        bounds.push({ low, high })
      } else {
        if (row[only] === -1n) [low, high] = [high === undefined ? high : -high, low === undefined ? low : -low]
        bounds[only] = {
          low: low === undefined || (known.low ?? low) > low ? known.low : low,
          high: high === undefined || (known.high ?? high) < high ? known.high : high,
        }
      }
      yield
    }
    const found = yield* optimum({ objective: inWholeNumbers(objective, unknowns.length)[0], rows, bounds, integers })
    if (found === "infeasible") throw infeasible()
    if (found !== "unbounded") return found
    throw outside(
      "The program is unbounded: the objective improves without end.",
      "Add the missing constraint. An unknown may be negative unless you write x >= 0.",
    )
  }
}
