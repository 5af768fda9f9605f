/**
 * The rules for doubles that are worked out again and again. Running series over them once lays out the recurrences for
 * every Taylor coefficient, in cells that each step of an equation then refills.
 */
import { spend } from "../../budget/index.js"
import { doubles } from "../arithmetics.js"
import * as I from "../../calculus/arithmetic/Interval.js"
import type { Scalars } from "../../calculus/arithmetic/series.js"
import type { Rounding } from "./Rounding.js"

type Rule = "given" | "add" | "mul" | "div" | "dot" | "call"

const CELL_COST = 300
const FILL_COST = 14
const PRODUCT_COST = 2
const CALL_COST = 40

const NONE: ReadonlyArray<Cell> = []

export class Cell {
  value = NaN

  constructor(
    /** The highest order of an unknown's coefficient that it depends on, or −1 for a constant. */
    readonly level: number,
    private readonly rule: Rule = "given",
    private readonly xs: ReadonlyArray<Cell> = NONE,
    private readonly ys: ReadonlyArray<Cell> = NONE,
    private readonly call: (x: number, y: number) => number = Math.pow,
  ) {}

  fill(factor: number): void {
    const { xs, ys, rule } = this
    const x = (xs[0] as Cell).value
    const y = (ys[0] as Cell).value
    let value = x * y
    if (rule === "add") value = x + y
    else if (rule === "div") value = x / y
    else if (rule === "dot") for (let j = 1; j < xs.length; j++) value += (xs[j] as Cell).value * (ys[j] as Cell).value
    else if (rule === "call") value = this.call(x, y)
    this.value = value * factor
  }
}

export class Cells {
  private readonly levels: Cell[][] = []
  /** The work of filling them all. */
  cost = 0

  constructor(private readonly rounding: Rounding) {}

  fixed(value: number): Cell {
    const cell = new Cell(-1)
    cell.value = value
    return cell
  }

  /** Works out the cells of one level, once those below it are done and its given ones are set. */
  fill(level: number): void {
    const { rounding } = this
    for (const cell of this.levels[level] ?? NONE) cell.fill(rounding.factor())
  }

  /** A new cell has its value at once, so that a test can pick a branch. */
  private made(rule: Rule, xs: Cell[], ys: Cell[], cost = 0, call?: (x: number, y: number) => number): Cell {
    spend(CELL_COST + cost)
    const highest = (level: number, cell: Cell): number => Math.max(level, cell.level)
    const cell = new Cell(ys.reduce(highest, xs.reduce(highest, -1)), rule, xs, ys, call)
    cell.fill(this.rounding.factor())
    if (cell.level < 0) return cell
    ;(this.levels[cell.level] ??= []).push(cell)
    this.cost += FILL_COST + cost
    return cell
  }

  /**
   * The arithmetic that makes cells. It throws for a branch or an inner result, which the caller must resolve first.
   */
  get rules(): Scalars<Cell> {
    const minusOne = this.fixed(-1)
    const of = (x: Cell, f: (x: number) => number): Cell => this.made("call", [x], [x], CALL_COST, f)
    const neg = (x: Cell): Cell => this.made("mul", [x], [minusOne])
    const unsettled = (): never => {
      throw new RangeError("A branch or an inner result reached the cells")
    }
    return {
      constant: (value) => this.fixed(this.rounding.constant(value)),
      whole: (n) => this.fixed(n),
      none: () => this.fixed(NaN),
      add: (x, y) => this.made("add", [x], [y]),
      sub: (x, y) => this.made("add", [x], [neg(y)]),
      mul: (x, y) => this.made("mul", [x], [y]),
      div: (x, y) => this.made("div", [x], [y]),
      neg,
      convolve: (x, y, k, first, last) =>
        this.made(
          "dot",
          x.slice(first, last + 1),
          y.slice(k - last, k - first + 1).reverse(),
          PRODUCT_COST * (last - first),
        ),
      power: (x, exponent) =>
        exponent.equals(2) ? this.made("mul", [x], [x]) : of(x, (value) => doubles.power(value, exponent)),
      pow: (x, y) => this.made("call", [x], [y], CALL_COST),
      // A coarse run keeps exp and erfc just above zero where they underflow, so the runs differ if that ever matters.
      apply: (name, x) => {
        const least = this.rounding.isCoarse && (name === "exp" || name === "erfc") ? I.TINY : -Infinity
        return of(x, (value) => Math.max(least, doubles.apply(name, value)))
      },
      polygamma: (order, x) => of(x, (value) => doubles.polygamma(order, value)),
      choose: unsettled,
      inner: unsettled,
    }
  }
}
