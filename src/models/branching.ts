/** Linear programs in which some unknowns are whole numbers, by branch and bound (Land and Doig). */
import { hold, spend, type Task } from "../budget/index.js"
import { Int, Rational } from "../numeric/index.js"
import { type Bounds, Tableau } from "./Tableau.js"

export interface WholeProgram {
  readonly objective: ReadonlyArray<bigint>
  readonly rows: ReadonlyArray<ReadonlyArray<bigint>>
  /** The bounds of the unknowns, and then those of the rows. */
  readonly bounds: ReadonlyArray<Bounds>
  readonly integers: ReadonlySet<number>
}

export interface Optimum {
  readonly point: ReadonlyArray<Rational>
  readonly mayTie: boolean
}

interface Branch {
  readonly bounds: ReadonlyArray<Bounds>
  /** An upper bound on the objective within this branch. */
  readonly most: Rational | undefined
}

/** The greatest value of the objective, exactly. */
export function* optimum(program: WholeProgram): Task<Optimum | "infeasible" | "unbounded"> {
  const { objective, rows, integers } = program
  const tableau = new Tableau(rows, objective)
  const isWhole = objective.every((gain, j) => gain === 0n || integers.has(j))
  const isFlat = objective.every((gain) => gain === 0n)
  /** The most promising comes last. */
  const waiting: Branch[] = []
  let mostWaiting = 0
  const wait = (branch: Branch, most: Rational): void => {
    let [low, high] = [0, waiting.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (most.compare(waiting[middle]?.most ?? most) < (isFlat ? 1 : 0)) high = middle
      else low = middle + 1
    }
    spend(1_000 + waiting.length - low)
    waiting.splice(low, 0, branch)
    if (waiting.length > mostWaiting) hold(200 + 8 * branch.bounds.length)
    mostWaiting = Math.max(mostWaiting, waiting.length)
  }
  let [best, bestValue, mayTie]: [Rational[] | undefined, Rational | undefined, boolean] = [undefined, undefined, false]
  const isBeaten = (most: Rational | undefined): boolean => {
    const order = most && bestValue ? most.compare(bestValue) : 1
    mayTie ||= order === 0
    return order <= 0
  }
  // The search goes depth first to find a solution to prune by. Its depth is capped, as an unknown may have no bound.
  let [next, depth]: [Branch | undefined, number] = [{ bounds: program.bounds, most: undefined }, 0]
  for (; next; next ??= ((depth = 0), waiting.pop()), yield) {
    const branch: Branch = next
    const { bounds, most: promised } = branch
    next = undefined
    if (isBeaten(promised)) continue
    const state = yield* tableau.solve(bounds)
    if (state === "infeasible") continue
    if (state === "unbounded") {
      // With rational data, one whole solution makes the whole program unbounded too (Meyer, 1974).
      const any = integers.size > 0 && (yield* optimum({ ...program, objective: objective.map(() => 0n) }))
      return any === "infeasible" ? any : state
    }
    const most = isWhole ? Rational.from(tableau.objective.floor()) : tableau.objective
    if (isBeaten(most)) continue
    const { numerators, denominator } = tableau.point
    let [split, furthest, isUp] = [-1, 0n, false]
    spend(200 * integers.size)
    for (const j of integers) {
      const above = Int.floorMod(numerators[j] as bigint, denominator)
      const distance = 2n * above > denominator ? denominator - above : above
      if (distance > furthest) [split, furthest, isUp] = [j, distance, distance !== above]
    }
    if (split < 0) {
      ;[best, bestValue, mayTie] = [numerators.map((n) => Rational.of(n, denominator)), most, tableau.mayTie]
      continue
    }
    const [floor, { low, high }] = [Int.floorDivide(numerators[split] as bigint, denominator), bounds[split] as Bounds]
    const down: Branch = { bounds: bounds.with(split, { low, high: floor }), most }
    const up: Branch = { bounds: bounds.with(split, { low: floor + 1n, high }), most }
    wait(isUp ? down : up, most)
    if (depth++ < 2 * integers.size) next = isUp ? up : down
    else wait(isUp ? up : down, most)
  }
  return best ? { point: best, mayTie } : "infeasible"
}
