/** The order of a column's values, as whole numbers, on which rows are sorted and grouped. */
import { renew, spend } from "../../budget/index.js"
import { order } from "../comparison.js"
import { Spellings, Stray } from "../Label.js"
import type { Value } from "../Value.js"
import { type Cells, Decimals } from "./Cells.js"
import { bucketed, integers, rowsFrom } from "./classes.js"

export interface Ranks {
  /** For each row, a number that is lower for a value that comes earlier. Blanks come last. */
  readonly keys: Int32Array
  readonly count: number
}

/**
 * What the ranks are for. Sorting refuses a word among numbers. Grouping, as `keys`, puts it after them, and tells
 * labels apart.
 */
export type Purpose = "rising" | "falling" | "keys"

const COMPARISON_COST = 25

const byText = (a: Value, b: Value): number =>
  a.kind === "text" && b.kind === "text" ? (a.text < b.text ? -1 : Number(a.text > b.text)) : 0

/** The sign of one class's value less another's. */
const comparerOf = (cells: Cells, purpose: Purpose): ((a: number, b: number) => number) => {
  const { firsts } = cells.classes
  if (cells instanceof Decimals) {
    const counts = Float64Array.from(firsts, (row) => cells.counts[row] as number)
    return (a, b) => (counts[a] as number) - (counts[b] as number)
  }
  const [values, spellings] = [cells.distinct(), new Spellings()]
  for (const value of values) {
    if (purpose === "keys") spellings.add(value)
    else if (value instanceof Stray) throw value.refusal()
  }
  return (a, b) => {
    const [x, y] = [values[a] as Value, values[b] as Value]
    if (x.kind === "text" && y.kind === "text") return byText(x, y)
    if (purpose === "keys" && (x.kind === "text" || y.kind === "text")) return x.kind === "text" ? 1 : -1
    renew()
    return order(x, y)
  }
}

export const ranksOf = (cells: Cells, purpose: Purpose): Ranks => {
  const { codes, firsts } = cells.classes
  const isBlank = (row: number): boolean =>
    cells instanceof Decimals ? Number.isNaN(cells.counts[row]) : cells.at(row).kind === "missing"
  const compare = comparerOf(cells, purpose)
  const present = Array.from(firsts.keys()).filter((code) => !isBlank(firsts[code] as number))
  spend(COMPARISON_COST * present.length * Math.log2(present.length + 1))
  present.sort(purpose === "falling" ? (a, b) => compare(b, a) : compare)
  const ranks = integers(firsts.length).fill(present.length)
  present.forEach((code, place) => {
    const before = present[place - 1]
    ranks[code] = before !== undefined && compare(before, code) === 0 ? (ranks[before] as number) : place
  })
  return { keys: rowsFrom(cells.length, (row) => ranks[codes[row] as number] as number), count: present.length + 1 }
}

/** The rows in the order of the first of these, then of the second, and so on. Ties keep their order. */
export const sortedRows = (all: ReadonlyArray<Ranks>, length: number): Int32Array =>
  all.reduceRight((rows, { keys, count }) => bucketed(rows, keys, count).rows, rowsFrom(length))
