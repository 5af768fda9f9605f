/** Arguments that are rows of numbers: an array of rows, the same as text, or a block as pasted. */
import { amending, invalid, say, tooMuch } from "../../errors/index.js"
import type { Rational } from "../../numeric/index.js"
import { type Block, splitGroups, splitMatrix, splitRow } from "../../table/index.js"
import { type Argument, expected, make } from "./argument.js"
import { type Cell, cellsIn, checkCount, type Listed, quotedArray, readAll } from "./lists.js"
import { amountCells } from "./numberLists.js"
import type { Numeric } from "./numbers.js"
import { readText } from "./text.js"

export type Rows = ReadonlyArray<ReadonlyArray<Rational>>

/** Rows as a typed caller gives them. */
export type SentRows = Listed<Listed<Numeric>>

interface CellRows {
  readonly rows: ReadonlyArray<ReadonlyArray<Cell>>
  readonly decimalMark?: Block["decimalMark"]
  /** Whether it came as an array with no arrays in it. */
  readonly isFlat?: boolean
}

const rowOf = (sent: unknown, index: number): Cell[] => {
  if (Array.isArray(sent)) return cellsIn(sent)
  const cells = amending(
    ({ message }) => ({ message: `Row ${index + 1}: ${message}`, position: undefined }),
    () => splitRow(readText(sent, "a row of numbers")),
  )
  return cellsIn(cells.map(({ value }) => value))
}

const split = (sent: unknown, splitBlock: (text: string) => Block, checkRows: (count: number) => void): CellRows => {
  const text = Array.isArray(sent) ? "" : readText(sent, "an array of rows")
  const items: ReadonlyArray<unknown> | undefined = Array.isArray(sent)
    ? sent
    : /^\s*\[\s*"|^\[\["/.test(text)
      ? quotedArray(text)
      : undefined
  if (items === undefined) return splitBlock(text)
  checkRows(items.length)
  return { rows: items.map(rowOf), isFlat: !items.some(Array.isArray) }
}

/** The numbers of all the rows, read with one decimal mark. */
const readRows = ({ rows, decimalMark }: CellRows, key: "inCell" | "inGroup"): Rows => {
  checkCount(rows.reduce((count, { length }) => count + length, 0))
  const starts: number[] = []
  let total = 0
  for (const { length } of rows) {
    starts.push(total)
    total += length
  }
  const values = readAll({ cells: rows.flat(), decimalMark }, amountCells(), (index, message) => {
    const row = starts.findLastIndex((start) => start <= index)
    return say(key, row + 1, index - (starts[row] ?? 0) + 1, message)
  })
  return starts.map((start, i) => values.slice(start, starts[i + 1]))
}

const atMost = (most: number, what: string) => (count: number) => {
  if (count > most) throw tooMuch(`There can be at most ${most} ${what}.`, "Send fewer.")
}

/** A matrix of at most `most` rows and columns. A flat array of numbers is one row. */
export const readMatrix = (sent: unknown, most: number): Rows => {
  const checkSize = atMost(most, `rows and ${most} columns`)
  const { rows: given, decimalMark, isFlat } = split(sent, splitMatrix, checkSize)
  const rows = isFlat && given.every((row) => row.length === 1) ? [given.flat()] : given
  const width = rows[0]?.length ?? 0
  checkSize(Math.max(rows.length, width))
  if (width === 0) throw expected("rows of numbers", sent, 'Send an array of rows, such as [["1", "2"], ["3", "4"]].')
  const odd = rows.find((row) => row.length !== width)
  if (odd === undefined) return readRows({ rows, decimalMark }, "inCell")
  throw invalid(
    say("raggedRow", rows.indexOf(odd) + 1, odd.length, odd.length === 1 ? "entry" : "entries", width),
    "Give every row the same number of entries, with 0 for an empty one.",
  )
}

export const matrix = (description: string, most: number): Argument<Rows, SentRows> =>
  make({ type: "array", items: { type: "array", items: { type: "string" } }, description }, (sent) =>
    readMatrix(sent, most),
  )

/** At most `most` lists of any lengths. */
export const readGroups = (sent: unknown, most: number): Rows => {
  const checkSize = atMost(most, "groups")
  const groups = split(sent, splitGroups, checkSize)
  checkSize(groups.rows.length)
  return readRows(groups, "inGroup")
}
