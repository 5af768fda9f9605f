/**
 * The simplex method with bounds on every variable, in whole numbers. Entries share one denominator, which each pivot
 * divides out exactly (Edmonds and Bareiss), so no fraction is ever reduced.
 */
import { spend, type Task } from "../budget/index.js"
import { Int, Rational } from "../numeric/index.js"

/** `undefined` is no bound. */
export interface Bounds {
  readonly low: bigint | undefined
  readonly high: bigint | undefined
}

const ENTRY_COST = 25
/** After this many steps that gain nothing, Bland's rule takes over. It is slower, but cannot cycle. */
const PATIENCE = 50

const signOf = (x: bigint): number => (x > 0n ? 1 : x < 0n ? -1 : 0)

/** The variables are the unknowns, followed by the value of each row. The last line is the objective, which is to rise. */
export class Tableau {
  private readonly lines: bigint[][]
  private denominator = 1n
  /** The basic variable of each line but the last. `columns` has the non-basic variable of each column. */
  private readonly basic: number[]
  private readonly columns: number[]
  /** The value of each column's variable. `totals` has the value of each line, times the denominator. */
  private readonly fixed: bigint[]
  private totals: bigint[]
  private bounds: ReadonlyArray<Bounds> = []

  constructor(rows: ReadonlyArray<ReadonlyArray<bigint>>, objective: ReadonlyArray<bigint>) {
    this.lines = [...rows, objective].map((row) => [...row])
    this.columns = objective.map((_, j) => j)
    this.basic = rows.map((_, i) => objective.length + i)
    this.fixed = objective.map(() => 0n)
    this.totals = this.lines.map(() => 0n)
  }

  private get gains(): ReadonlyArray<bigint> {
    return this.lines.at(-1) ?? []
  }

  get objective(): Rational {
    return Rational.of(this.totals.at(-1) ?? 0n, this.denominator)
  }

  /** The value of each unknown, as a numerator over the denominator. */
  get point(): { readonly numerators: bigint[]; readonly denominator: bigint } {
    const { columns, basic, fixed, totals, denominator } = this
    const all: bigint[] = []
    columns.forEach((variable, j) => (all[variable] = (fixed[j] as bigint) * denominator))
    basic.forEach((variable, i) => (all[variable] = totals[i] as bigint))
    return { numerators: all.slice(0, columns.length), denominator }
  }

  /** Whether some variable can move at no loss, so that the optimum may be reached elsewhere too. */
  get mayTie(): boolean {
    return this.gains.some((gain, j) => gain === 0n && (this.canMove(j, 1) || this.canMove(j, -1)))
  }

  private limit(variable: number | undefined, direction: number): bigint | undefined {
    return this.bounds[variable ?? 0]?.[direction > 0 ? "high" : "low"]
  }

  private canMove(j: number, direction: number): boolean {
    return direction !== 0 && this.fixed[j] !== this.limit(this.columns[j], direction)
  }

  private setColumn(j: number, value: bigint): void {
    const change = value - (this.fixed[j] as bigint)
    if (change === 0n) return
    spend(4 * ENTRY_COST * this.lines.length)
    this.totals = this.totals.map((total, i) => total + (this.lines[i]?.[j] as bigint) * change)
    this.fixed[j] = value
  }

  /** Line i's variable goes to `value`, and changes places with column j's. */
  private pivot(i: number, j: number, value: bigint): void {
    const { lines, denominator, totals, fixed, basic, columns } = this
    const lead = lines[i] as bigint[]
    const [sign, size] = [BigInt(signOf(lead[j] as bigint)), Int.abs(lead[j] as bigint)]
    const gap = (totals[i] as bigint) - value * denominator
    const cost = ENTRY_COST * lead.length
    const productCost = 4 + Math.max(Int.roughBits(size), Int.roughBits(denominator)) ** 1.5 / 400
    for (const [k, line] of lines.entries()) {
      const factor = sign * (line[j] as bigint)
      if (k === i || (factor === 0n && size === denominator)) continue
      let products = 0
      for (let place = 0; place < line.length; place++) {
        const [x, y] = [line[place] as bigint, lead[place] as bigint]
        if (y === 0n && (x === 0n || size === denominator)) continue
        line[place] = (x * size - factor * y) / denominator
        products++
      }
      spend(cost + ENTRY_COST * productCost * products)
      line[j] = factor
      totals[k] = ((totals[k] as bigint) * size - factor * gap) / denominator
    }
    lines[i] = lead.map((x, place) => (place === j ? sign * denominator : -sign * x))
    totals[i] = (fixed[j] as bigint) * size - sign * gap
    ;[basic[i], columns[j], fixed[j], this.denominator] = [columns[j] as number, basic[i] as number, value, size]
  }

  /**
   * The best of the places for which `isOpen` holds. `lead(a, b)` is positive if a is better, and ties go to the lowest
   * variable.
   */
  private best(
    variables: ReadonlyArray<number>,
    isOpen: (place: number) => boolean,
    lead: (a: number, b: number) => bigint,
  ): number | undefined {
    spend(3 * ENTRY_COST * variables.length)
    let best: number | undefined
    for (const [place, variable] of variables.entries()) {
      if (!isOpen(place)) continue
      const margin = best === undefined ? 1n : lead(place, best)
      if (margin > 0n || (margin === 0n && variable < (variables[best ?? 0] as number))) best = place
    }
    return best
  }

  /** Brings every line within its bounds, by the steps of the dual method. False if that cannot be done. */
  private *repair(): Task<boolean> {
    for (let count = 0; ; count++, yield) {
      const isCareful = count > PATIENCE + 2 * this.lines.length
      const wants = this.basic.map((variable, i) => {
        const [total, { low, high }] = [this.totals[i] as bigint, this.bounds[variable] as Bounds]
        if (low !== undefined && total < low * this.denominator) return low * this.denominator - total
        return high !== undefined && total > high * this.denominator ? high * this.denominator - total : 0n
      })
      const i = this.best(
        this.basic,
        (place) => wants[place] !== 0n,
        (a, b) => (isCareful ? 0n : Int.abs(wants[a] as bigint) - Int.abs(wants[b] as bigint)),
      )
      if (i === undefined) return true
      const [line, direction] = [this.lines[i] as bigint[], signOf(wants[i] as bigint)]
      const cross = (a: number, b: number): bigint => Int.abs((this.gains[a] as bigint) * (line[b] as bigint))
      const j = this.best(
        this.columns,
        (place) => this.canMove(place, direction * signOf(line[place] as bigint)),
        (a, b) => (isCareful ? 0n : cross(b, a) - cross(a, b)),
      )
      if (j === undefined) return false
      this.pivot(i, j, this.limit(this.basic[i], -direction) as bigint)
    }
  }

  /** Raises the objective by the steps of the primal method. False if it has no bound. */
  private *raise(): Task<boolean> {
    for (let idle = 0; ; yield) {
      const { gains, totals, denominator } = this
      const j = this.best(
        this.columns,
        (place) => this.canMove(place, signOf(gains[place] as bigint)),
        (a, b) => (idle > PATIENCE ? 0n : Int.abs(gains[a] as bigint) - Int.abs(gains[b] as bigint)),
      )
      if (j === undefined) return true
      const direction = signOf(gains[j] as bigint)
      const rate = (i: number): bigint => this.lines[i]?.[j] as bigint
      const stops = this.basic.map((variable, i) =>
        rate(i) === 0n ? undefined : this.limit(variable, direction * signOf(rate(i))),
      )
      const room = (i: number): bigint => Int.abs((stops[i] as bigint) * denominator - (totals[i] as bigint))
      const i = this.best(
        this.basic,
        (place) => stops[place] !== undefined,
        (a, b) => room(b) * Int.abs(rate(a)) - room(a) * Int.abs(rate(b)),
      )
      const end = this.limit(this.columns[j], direction)
      const isFlip =
        end !== undefined && (i === undefined || Int.abs((end - (this.fixed[j] as bigint)) * rate(i)) <= room(i))
      idle = isFlip || i === undefined || room(i) > 0n ? 0 : idle + 1
      if (isFlip) this.setColumn(j, end)
      else if (i === undefined) return false
      else this.pivot(i, j, stops[i] as bigint)
    }
  }

  /** Solves it within these bounds, starting from wherever it last stood. */
  *solve(bounds: ReadonlyArray<Bounds>): Task<"optimal" | "infeasible" | "unbounded"> {
    this.bounds = bounds
    spend(4 * ENTRY_COST * bounds.length)
    if (bounds.some(({ low, high }) => low !== undefined && high !== undefined && low > high)) return "infeasible"
    for (const [j, variable] of this.columns.entries()) {
      const [{ low, high }, value, gain] = [
        bounds[variable] as Bounds,
        this.fixed[j] as bigint,
        this.gains[j] as bigint,
      ]
      const wanted = gain > 0n ? high : gain < 0n ? low : undefined
      this.setColumn(
        j,
        wanted ?? (low !== undefined && value < low ? low : high !== undefined && value > high ? high : value),
      )
    }
    if (!(yield* this.repair())) return "infeasible"
    return (yield* this.raise()) ? "optimal" : "unbounded"
  }
}
