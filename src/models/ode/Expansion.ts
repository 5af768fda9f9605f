/** The Taylor series of a solution about a point, for as long as its equations take the same branches. */
import { spend } from "../../budget/index.js"
import { head, type Series, series } from "../../calculus/arithmetic/series.js"
import { type Arithmetic, kindOf, type Sign, type Step } from "../../calculus/Program.js"
import { Cell, Cells } from "./cells.js"
import type { Problem, Rates } from "./Rates.js"
import type { Rounding } from "./Rounding.js"

export const ORDER = 20
/** Sizes below this are not told from zero, which keeps every coefficient clear of underflow. */
export const FLOOR = 1e-250
/** The tolerance for the series of each subexpression, in which a pulse may show before it does in the solution. */
const PART_TOLERANCE = 1e-6
const SERIES_COST = 500

/**
 * Functions that are flat to the last digit for large arguments, where their series give no warning of a coming rise.
 */
const LEVELLING: ReadonlyArray<string> = ["exp", "expm1", "tanh", "erf", "erfc"]
const POLYNOMIAL: ReadonlyArray<string> = [
  "constant",
  "variable",
  "add",
  "sub",
  "mul",
  "neg",
  "choose",
  "abs",
  "floor",
  "inner",
]

/** A series that must keep its sign. */
interface Guard {
  readonly test: Series<Cell>
  readonly sign: number
  /** Whether it is the edge of an even root or of asin, whose series would go on past it. */
  readonly isRoot?: boolean
}

const sizeAt = (u: Series<Cell>, k: number): number => Math.abs(u[k]?.value ?? 0)

/**
 * The longest step for which the last two terms of a series stay below `tolerance` times one of its first three (Jorba
 * and Zou, Experimental Mathematics 14, 2005).
 */
const convergesTo = (u: Series<Cell>, tolerance: number): number => {
  let reach = Infinity
  for (let k = ORDER - 1; k <= ORDER; k++) {
    const last = sizeAt(u, k)
    if (last === 0) continue
    let most = 0
    for (let j = 0; j < 3; j++)
      most = Math.max(most, ((tolerance * Math.max(sizeAt(u, j), FLOOR)) / last) ** (1 / (k - j)))
    reach = Math.min(reach, last < Infinity ? most : NaN)
  }
  return reach
}

/** A step, up to `most`, over which a series changes by no more than `change`. */
const staysWithin = (u: Series<Cell>, change: number, most: number): number => {
  if (!u.every(({ value }) => Math.abs(value) < Infinity)) return NaN
  let moved = 0
  for (let k = u.length - 1; k > 0; k--) moved = (moved + sizeAt(u, k)) * most
  return moved <= change ? most : moved < 4 * change ? (most * change) / moved : staysWithin(u, change, most / 4)
}

/** A step, up to `most`, over which a guard keeps its sign. It advances as far as a bound on the curvature allows. */
const holdsTo = ({ test, sign }: Guard, most: number, least: number): number => {
  if (sign === 0) return test.every(({ value }) => value === 0) ? most : 0
  let bend = 0
  for (let k = test.length - 1; k > 1; k--) bend = bend * most + k * (k - 1) * sizeAt(test, k)
  let x = 0
  for (let turn = 0; turn < 100 && x < most; turn++) {
    spend(SERIES_COST / 4)
    let [value, slope] = [0, 0]
    for (let k = test.length - 1; k >= 0; k--)
      [value, slope] = [value * x + sign * (test[k] as Cell).value, slope * x + value]
    if (value < 0) break
    const root = Math.hypot(slope, Math.sqrt(2 * bend) * Math.sqrt(value))
    const advance = slope < 0 ? (2 * value) / (root - slope) : bend === 0 ? Infinity : (root + slope) / bend
    x += advance
    if (!(advance > least)) break
  }
  return Math.min(x, most)
}

export class Expansion {
  /** The coefficients of each state, in powers of the time from the point over the scale. */
  readonly states: ReadonlyArray<Series<Cell>>
  readonly rates: ReadonlyArray<Series<Cell>>
  private readonly time = [new Cell(0), new Cell(1)] as const
  private readonly cells: Cells
  private readonly guards: Guard[] = []
  /** The parts that are no polynomials, and the arguments of those that level off. */
  private readonly parts: Array<Series<Cell>> = []
  private readonly exponents: Array<Series<Cell>> = []

  /** The branches are those that are taken at this point. */
  constructor(problem: Problem, rates: Rates, rounding: Rounding, time: number, values: ReadonlyArray<number>) {
    const cells = (this.cells = new Cells(rounding))
    this.states = values.map(() => Array.from({ length: ORDER + 1 }, (_, k) => new Cell(k)))
    this.start(time, values)
    const rules = series(cells.rules, ORDER)
    const choose: Arithmetic<Series<Cell>>["choose"] = (test, branch) => {
      const sign = Math.sign(head(test).value)
      if (Number.isNaN(sign)) return test
      if (test.length > 1) this.guards.push({ test, sign })
      return branch(sign as Sign)
    }
    const apply: typeof rules.apply = (name, u) => {
      if (name === "abs") return choose(u, (sign) => (sign < 0 ? rules.neg(u) : u))
      if (LEVELLING.includes(name) && u.length > 1) this.exponents.push(u)
      if (name !== "floor") return rules.apply(name, u)
      const whole = Math.floor(head(u).value)
      for (const above of [0, 1]) choose(rules.add(u, [cells.fixed(-whole - above)]), () => u)
      return [cells.fixed(whole)]
    }
    const pow: typeof rules.pow = (u, v) =>
      apply("exp", rules.mul(rules.apply("ln", u), v)).with(0, head(rules.pow([head(u)], [head(v)])))
    const watch = (step: Step, u: Series<Cell>): Series<Cell> => {
      const { exponent } = step
      const isPolynomial = exponent ? exponent.isInteger() && exponent.sign() >= 0 : POLYNOMIAL.includes(kindOf(step))
      if (!isPolynomial && u.length > 1) this.parts.push(u)
      if (exponent && (exponent.denominator & 1n) === 0n && u.length > 1)
        this.guards.push({ test: u, sign: 1, isRoot: true })
      for (const side of kindOf(step) === "asin" && u.length > 1 ? [-1, 1] : [])
        this.guards.push({ test: rules.add(u, [cells.fixed((side * Math.PI) / 2)]), sign: side, isRoot: true })
      return u
    }
    const seriesOf = (variable: Problem["time"]): Series<Cell> =>
      this.states[problem.states.indexOf(variable)] ?? this.time
    this.rates = rates.run({ ...rules, choose, apply, pow }, seriesOf, watch)
  }

  private start(time: number, values: ReadonlyArray<number>): void {
    this.time[0].value = time
    this.states.forEach((u, place) => (head(u).value = values[place] as number))
  }

  /** Works out the series about a point. A negative scale goes back in time. */
  fill(time: number, values: ReadonlyArray<number>, scale: number): void {
    const { cells, states, rates } = this
    spend(cells.cost + SERIES_COST * (2 * states.length + this.parts.length + this.guards.length))
    this.start(time, values)
    this.time[1].value = scale
    for (let k = 0; k <= ORDER; k++) {
      cells.fill(k)
      for (let place = 0; place < states.length && k < ORDER; place++)
        (states[place]?.[k + 1] as Cell).value = (scale * (rates[place]?.[k]?.value ?? 0)) / (k + 1)
    }
  }

  /** Whether the point that it was last filled at takes the same branches. */
  get isCurrent(): boolean {
    return this.guards.every(({ test, sign, isRoot }) => isRoot === true || Math.sign(head(test).value) === sign)
  }

  /**
   * How far the series can be trusted, in units of the scale and up to `most`. It is NaN if they overflowed or have no
   * value.
   */
  reach(tolerance: number, most: number): number {
    let reach = most
    for (const u of this.states) reach = Math.min(reach, convergesTo(u, tolerance))
    for (const { test, isRoot } of this.guards)
      if (isRoot !== true) reach = Math.min(reach, convergesTo(test, tolerance))
    for (const u of this.parts) reach = Math.min(reach, convergesTo(u, PART_TOLERANCE))
    for (const u of reach > 0 ? this.exponents : []) reach = staysWithin(u, Math.max(4, sizeAt(u, 0) / 3), reach)
    return reach
  }

  /** Where a branch first changes or a root reaches zero, if that is before `most`. It is found to within `least`. */
  event(most: number, least: number): { readonly at: number; readonly isRoot: boolean } | undefined {
    let first: ReturnType<Expansion["event"]>
    for (const guard of this.guards) {
      const at = holdsTo(guard, first?.at ?? most, least)
      if (at < (first?.at ?? most)) first = { at, isRoot: guard.isRoot === true }
    }
    return first
  }
}
