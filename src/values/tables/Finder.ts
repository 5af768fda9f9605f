/** Finding the rows of a column that hold a value, in a time that does not grow with the column. */
import { BYTES, hold, spend } from "../../budget/index.js"
import { keyOf } from "../Keyed.js"
import { checkSettled, gistOf, Label, Stray, twoSpellings } from "../Label.js"
import type { Key, Value } from "../Value.js"
import type { Cells } from "./Cells.js"
import { bucket, bucketed, type Buckets, rowsFrom } from "./classes.js"

const ENTRY_COST = 300
const NO_ROWS = new Int32Array(0)

const hasKey = (value: Value): boolean =>
  value.kind === "quantity" ? value.fraction !== undefined : value.kind !== "list" && value.key !== undefined

/**
 * The key under which a value is indexed. Texts that differ only in case or outer spaces share one, so that such a near
 * match can be refused.
 */
const fileOf = (value: Value): Key => (value.kind === "text" ? `t${gistOf(value.text)}` : keyOf(value))

/** A program's lookup tells `East` from `east`, and a spreadsheet's does not. */
export type Matching = "exactly" | "in any case"

export class Finder {
  /** Whether every cell could be indexed. An irrational number cannot, and nor can one whose unit needs converting. */
  readonly isComplete: boolean
  readonly isAllText: boolean
  private readonly files = new Map<Key, number>()
  /** For each key, the first value that has it. `seconds` has a text with the same key and another spelling. */
  private readonly firsts: Value[] = []
  private readonly seconds = new Map<number, Value>()
  private readonly buckets: Buckets

  constructor(private readonly cells: Cells) {
    const { codes } = cells.classes
    const values = cells.distinct()
    values.forEach(checkSettled)
    spend(ENTRY_COST * values.length)
    hold(BYTES.entry * values.length)
    this.isComplete = values.every((value) => hasKey(value) && (value.kind !== "quantity" || value.measure.isPlain))
    this.isAllText = values.every(
      (value) => value.kind === "missing" || (value.kind === "text" && !(value instanceof Stray)),
    )
    const places = values.map((value) => this.file(value))
    const keys = rowsFrom(cells.length, (row) => places[codes[row] as number] as number)
    this.buckets = bucketed(rowsFrom(cells.length), keys, this.firsts.length)
  }

  private file(value: Value): number {
    const key = hasKey(value) ? fileOf(value) : value
    const place = this.files.get(key) ?? this.firsts.push(value) - 1
    this.files.set(key, place)
    const first = this.firsts[place] as Value
    if (value.kind === "text" && first.kind === "text" && first.text !== value.text) this.seconds.set(place, value)
    return place
  }

  /** The rows that hold a value, in order. It refuses where the other way of matching labels gives other rows. */
  rowsOf(value: Value, matching: Matching): Int32Array {
    const place = this.files.get(fileOf(value))
    if (place === undefined) return NO_ROWS
    const [first, second, rows] = [this.firsts[place], this.seconds.get(place), bucket(this.buckets, place)]
    if (value.kind !== "text" || first?.kind !== "text") return rows
    const other = first.text === value.text ? second : first
    if (other?.kind !== "text") return rows
    if (matching === "in any case" && !second && other.text.toLowerCase() === value.text.toLowerCase()) return rows
    if (matching === "in any case" && second?.kind === "text") throw twoSpellings(first.text, second.text)
    if (matching === "in any case" || value instanceof Label || other instanceof Label)
      throw twoSpellings(other.text, value.text)
    spend(ENTRY_COST * rows.length)
    return rows.filter((row) => keyOf(this.cells.at(row)) === keyOf(value))
  }
}

const finders = new WeakMap<Cells, Finder>()

export const finderOf = (cells: Cells): Finder => {
  const finder = finders.get(cells) ?? new Finder(cells)
  finders.set(cells, finder)
  return finder
}
