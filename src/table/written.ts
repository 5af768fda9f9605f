/** A table's columns as they were written, in the forms that typed cells are made from. */
import { hold, spend } from "../budget/index.js"
import type { Span } from "../errors/index.js"
import { TENS } from "../numeric/Register.js"
import { type Cell, cellIn, type Run, type Setting, unquoteCell } from "../text/index.js"

/** Each distinct text once, and for each row the place of its own. */
export interface Texts {
  readonly texts: ReadonlyArray<string>
  readonly codes: Int32Array
}

/** Safe integers that count the last of `places`. A blank is NaN. */
export interface Counts {
  readonly counts: Float64Array
  readonly places: number
}

export interface WrittenColumn {
  readonly heading: string
  /** What the table as a whole shows of its decimal mark. */
  readonly decimalMark: Setting["otherwise"]
  texts(): Texts
  /** A quick reading of a long column in which each cell is blank, or is as plain as -12.50. */
  counts(): Counts | undefined
  /** A cell's place in the text, if the table came from one. */
  positionOf(row: number): Span | undefined
}

export interface WrittenTable {
  readonly length: number
  readonly columns: ReadonlyArray<WrittenColumn>
}

const [TEXT_COST, TEXT_BYTES] = [80, 100]

/** Numbers the distinct texts, in the order in which they first come. */
export class Coder {
  readonly texts: string[] = []
  private readonly known = new Map<string, number>()

  codeOf(text: string): number {
    const code = this.known.get(text)
    if (code !== undefined) return code
    hold(TEXT_BYTES + text.length)
    this.known.set(text, this.texts.length)
    return this.texts.push(text) - 1
  }
}

export const codesFor = (length: number): Int32Array => {
  spend(TEXT_COST * length)
  hold(Int32Array.BYTES_PER_ELEMENT * length)
  return new Int32Array(length)
}

export const lengthOf = (cells: ReadonlyArray<Cell>): number =>
  cells.reduce((total, { run }) => total + 1 + (run?.rest.length ?? 0), 0)

const textsOf = (cells: ReadonlyArray<Cell>): Texts => {
  const [codes, coder] = [codesFor(lengthOf(cells)), new Coder()]
  let row = 0
  const addRun = ({ records, column, rest }: Run): void => {
    for (let place = 0; place < rest.length; place++)
      codes[row++] = coder.codeOf(unquoteCell(records.sliceOf(rest[place] as number, column), records.delimiter))
  }
  for (const { value, run } of cells) {
    codes[row++] = coder.codeOf(value)
    if (run) addRun(run)
  }
  return { texts: coder.texts, codes }
}

const [SPACE, QUOTE, MINUS, POINT, ZERO] = [32, 34, 45, 46, 48]
const MOST_DIGITS = 15

class CountReader {
  private readonly counts: Float64Array
  private readonly places: Uint8Array
  private row = 0
  private mostPlaces = 0
  /** Whether a point has been seen that cannot be one that groups thousands. */
  private showsPoint = false

  constructor(length: number) {
    spend(30 * length)
    hold(Float64Array.BYTES_PER_ELEMENT * length)
    this.counts = new Float64Array(length)
    this.places = new Uint8Array(length)
  }

  /** Whether the cell between these places is plain. */
  add(text: string, from: number, to: number): boolean {
    let [start, end] = [from, to]
    while (start < end && text.charCodeAt(start) <= SPACE) start++
    while (start < end && text.charCodeAt(end - 1) <= SPACE) end--
    if (end - start > 1 && text.charCodeAt(start) === QUOTE && text.charCodeAt(end - 1) === QUOTE)
      [start, end] = [start + 1, end - 1]
    if (start === end) {
      this.counts[this.row++] = NaN
      return true
    }
    const first = text.charCodeAt(start) === MINUS ? start + 1 : start
    let [count, point] = [0, end]
    for (let at = first; at < end; at++) {
      const digit = text.charCodeAt(at) - ZERO
      if (digit >= 0 && digit <= 9) count = 10 * count + digit
      else if (digit === POINT - ZERO && point === end && at + 1 < end) point = at
      else return false
    }
    const [whole, places, isPadded] = [point - first, Math.max(0, end - point - 1), text.charCodeAt(first) === ZERO]
    if (whole === 0 || whole + places > MOST_DIGITS || (isPadded && whole > 1)) return false
    if (places > 0 && (places !== 3 || whole > 3 || isPadded)) this.showsPoint = true
    if (places > this.mostPlaces) this.mostPlaces = places
    this.places[this.row] = places
    this.counts[this.row++] = first > start ? 0 - count : count
    return true
  }

  finished(): Counts | undefined {
    const { counts, places, mostPlaces } = this
    if (mostPlaces > 0 && !this.showsPoint) return undefined
    for (let row = 0; row < counts.length && mostPlaces > 0; row++) {
      const count = (counts[row] as number) * (TENS[mostPlaces - (places[row] as number)] as number)
      if (Math.abs(count) > Number.MAX_SAFE_INTEGER) return undefined
      counts[row] = count
    }
    return { counts, places: mostPlaces }
  }
}

const countsOf = (cells: ReadonlyArray<Cell>): Counts | undefined => {
  if (!cells.some(({ run }) => run) || !/^(-?\d|$)/.test(cells[0]?.value ?? "")) return undefined
  const reader = new CountReader(lengthOf(cells))
  const addRun = ({ records, column, rest }: Run): boolean => {
    for (let place = 0; place < rest.length; place++) {
      const record = rest[place] as number
      if (!reader.add(records.text, records.startOf(record, column), records.endOf(record, column))) return false
    }
    return true
  }
  const isPlain = cells.every(({ value, run }) => reader.add(value, 0, value.length) && (!run || addRun(run)))
  return isPlain ? reader.finished() : undefined
}

const positionIn = (cells: ReadonlyArray<Cell>, row: number): Span | undefined => {
  let left = row
  for (const { position, run } of cells) {
    if (left-- === 0) return position
    if (run && left < run.rest.length) return cellIn(run.records, run.rest[left] as number, run.column).position
    left -= run?.rest.length ?? 0
  }
  return undefined
}

export const writtenColumn = (
  heading: string,
  cells: ReadonlyArray<Cell>,
  decimalMark: Setting["otherwise"],
): WrittenColumn => ({
  heading,
  decimalMark,
  texts: () => textsOf(cells),
  counts: () => countsOf(cells),
  positionOf: (row) => positionIn(cells, row),
})
