/** Telling a grid's titles, headings and data apart. */
import { note, spend } from "../budget/index.js"
import { ambiguous, invalid, quote, say } from "../errors/index.js"
import { type Cell, DATE_COMMA, isFigure, isYear, markShownIn, type Row, type Setting } from "../text/index.js"
import { isFilled, isWords, trimmedTo } from "./cells.js"
import type { Grid } from "./grid.js"
import { withoutFootnotes, withoutTotals } from "./totals.js"

export interface TextColumn {
  /** Empty if it has none. */
  readonly heading: string
  /** One for each row of data, blank ones included. */
  readonly cells: ReadonlyArray<Cell>
}

export interface Layout {
  readonly columns: ReadonlyArray<TextColumn>
  readonly hasHeadings: boolean
  /** What the table as a whole shows of its decimal mark. */
  readonly decimalMark: Setting["otherwise"]
}

/** Titles and headings are looked for in this many rows. */
const PREAMBLE = 40

const filled = (row: Row): number => row.filter(isFilled).length
const hasCells = (row: Row): boolean => row.some(isFilled)
const written = (row: Row): string =>
  quote(
    row
      .filter(isFilled)
      .map(({ value }) => value)
      .join(", "),
  )

/** Whether a row could be headings: it has only words, or words and a run of years, as in "Region, 2024, 2025". */
const mayHead = (row: Row): boolean => {
  const others = row.filter(({ value }) => !isWords(value)).map(({ value }) => value)
  const isRun = others.every(
    (year, i) => isYear(year) && (i === 0 || Math.abs(Number(year) - Number(others[i - 1])) === 1),
  )
  return others.length === 0 || (others.length > 1 && isRun && isWords(row[0]?.value ?? ""))
}

/** The index of the first row of data. Narrower rows above a row of headings, as in "Account, 1234", are not data. */
const startOfData = (rows: ReadonlyArray<Row>): number => {
  const top = rows.slice(0, PREAMBLE)
  const isData = top.map((row) => !mayHead(row))
  const first = isData.indexOf(true)
  if (first < 0) return Math.min(1, rows.length - 1)
  const words = top.findIndex((row, i) => i > first && !isData[i] && filled(row) > 1)
  const next = isData.indexOf(true, words)
  const width = filled(top[words] ?? [])
  const isPreamble = words > 0 && next > 0 && top.slice(0, words).every((row) => filled(row) < width)
  return isPreamble ? next : first
}

/** Which of the rows above the data holds the headings, or -1. Over several columns, a lone first cell is a title. */
const headingRow = (above: ReadonlyArray<Row>, width: number): number => {
  const scores = above.map((row) => (width > 1 && !hasCells(row.slice(1)) ? 0 : Math.min(filled(row), width)))
  const best = Math.max(1, ...scores)
  let index = scores.lastIndexOf(best)
  // Of several rows of words, the first is the headings. A later one may be data, which must not be skipped.
  while (width > 1 && index > 0 && scores[index - 1] === best && !isProse(above[index - 1] ?? [], above[index] ?? []))
    index--
  return index
}

/** Whether a row was a sentence with a comma in it: it has a space after its separator, and the next row has none. */
const isProse = (row: Row, next: Row): boolean => {
  const gap = ([first, second]: Row): number => (second?.position.start ?? 0) - (first?.position.end ?? 0)
  return gap(row) === 2 && gap(next) === 1
}

/** A row such as "-, (kg), $" straight under the headings. */
const isUnits = (row: Row): boolean =>
  row.some(({ value }) => value !== "" && value !== "-") &&
  row.every(({ value }) => /^(?:[([]\D{1,20}[)\]]|[-%\p{Sc}]?)$/u.test(value))

/** Whether what stands between two cells, as sent, may as well be inside one. */
type IsInside = (left: Cell, right: Cell) => boolean

const joined = (row: Row, text: string, isInside: IsInside): Row => {
  const cells: Cell[] = []
  for (const [j, cell] of row.entries()) {
    const [left, start] = [row[j - 1], cells.at(-1)?.position.start ?? 0]
    if (left === undefined || !isInside(left, cell)) cells.push(cell)
    else
      cells[cells.length - 1] = { value: text.slice(start, cell.position.end), position: { ...cell.position, start } }
  }
  return cells
}

/**
 * The headings decide what separates cells. A full-width twin of their separator, or the comma of a date, is part of a
 * cell in a row that would otherwise be too long.
 */
const fitted = (written: Row, below: ReadonlyArray<Row>, { text, separator }: Grid): [Row, ReadonlyArray<Row>] => {
  const between = (left: Cell, right: Cell): string => text.slice(left.position.end, right.position.start)
  const usesPlain = written.some((cell, j) => j > 0 && between(written[j - 1] ?? cell, cell).includes(separator))
  const isTwin: IsInside = (left, right) =>
    usesPlain && /[，；｜]/.test(between(left, right)) && !(/\d/.test(left.value.slice(-1)) && /^\d/.test(right.value))
  const isInDate: IsInside = (left, right) =>
    separator === "," && `${left.value.slice(-20)}${between(left, right)}${right.value}`.search(DATE_COMMA) >= 0
  const headings = joined(written, text, isTwin)
  const fit = (row: Row): Row => {
    if (row.length <= headings.length) return row
    spend(500 * row.length)
    const whole = joined(row, text, (left, right) => isTwin(left, right) || isInDate(left, right))
    return whole.length >= headings.length ? whole : row
  }
  return [headings, below.map(fit)]
}

const checkWidths = (headings: Row, body: ReadonlyArray<Row>, isSpaced: boolean): void => {
  const misfit = body.find((row) =>
    isSpaced ? hasCells(row) && row.length !== headings.length : row.findLastIndex(isFilled) >= headings.length,
  )
  if (misfit === undefined) return
  throw invalid(
    `The row ${written(misfit)} has ${misfit.length} cells, under ${headings.length} headings.`,
    "Give each column one heading. Separate the columns with tabs, or put quotes around a cell that has a comma.",
    { start: misfit[0]?.position.start ?? 0, end: misfit.at(-1)?.position.end ?? 0 },
  )
}

/** Refuses a column that starts with a recent year and goes on with numbers of another size. */
const checkNotYear = ([first, ...rest]: ReadonlyArray<Cell>): void => {
  if (first === undefined || !/^20(?!00)[0-3]\d$/.test(first.value) || rest.length < 2) return
  if (rest.some(({ value }) => /^-?\d{4}$/.test(value))) return
  throw ambiguous(
    `The first number, ${first.value}, could be a heading or a value.`,
    "If it is a heading, remove it. If it is a value, put a heading above it, or send an array.",
    first.position,
  )
}

/** `rows` without the columns on their left that are empty throughout. */
const withoutMargin = (rows: ReadonlyArray<Row>): ReadonlyArray<Row> => {
  const margin = rows.reduce(
    (least, row) => (least > 0 && hasCells(row) ? Math.min(least, row.findIndex(isFilled)) : least),
    Infinity,
  )
  return margin === 0 ? rows : rows.map((row) => (row.length > margin ? row.slice(margin) : row))
}

/** The rows as columns of one length. A short row ends in blank cells. */
const columnsOf = (rows: ReadonlyArray<Row>, headings: Row = []): TextColumn[] => {
  const width = rows.reduce((most, row) => Math.max(most, row.length), headings.length)
  spend(20 * width * rows.length)
  const blank = (row: Row): Cell => {
    const end = row.at(-1)?.position.end ?? 0
    return { value: "", position: { start: end, end } }
  }
  return Array.from({ length: width }, (_, j) => ({
    heading: headings[j]?.value.replace(/\s+/g, " ") ?? "",
    cells: rows.map((row) => row[j] ?? blank(row)),
  }))
}

export const rowsOf = (columns: ReadonlyArray<TextColumn>): Cell[][] =>
  (columns[0]?.cells ?? []).map((_, i) => columns.flatMap(({ cells }) => cells[i] ?? []))

/** The columns of a grid, without its titles, totals and footnotes, each of which gets a note. */
export const layOut = (grid: Grid): Layout => {
  const { separator } = grid
  const rows = withoutMargin(trimmedTo(grid.rows, hasCells))
  const start = Math.max(0, startOfData(rows))
  const width = Math.max(...rows.slice(start, start + PREAMBLE).map((row) => row.findLastIndex(isFilled) + 1))
  const index = headingRow(rows.slice(0, start), width)
  const top = rows[index]
  for (const title of rows.slice(0, index < 0 ? start : index).filter(hasCells))
    note(say("titleSkipped", written(title)))
  const isRepeat = (row: Row): boolean => top?.every(({ value }, j) => value === (row[j]?.value ?? "")) === true
  const hasUnits = top !== undefined && isUnits(rows[index + 1] ?? [])
  if (hasUnits) note(say("unitsSkipped"))
  const rest = rows.slice(index < 0 ? start : index + (hasUnits ? 2 : 1)).filter((row) => !isRepeat(row))
  const [headings, below] = top === undefined ? [undefined, rest] : fitted(top, rest, grid)
  const body = trimmedTo(withoutTotals(withoutFootnotes(below, width)), hasCells)
  if (headings !== undefined) checkWidths(headings, body, separator === " ")
  const isUsed = ({ heading, cells }: TextColumn): boolean => heading !== "" || cells.some(isFilled)
  // In a single row, an empty column is a missing value.
  const columns =
    body.length > 1 ? columnsOf(body, headings).filter(isUsed) : trimmedTo(columnsOf(body, headings), isUsed)
  const numeric = columns.filter(({ cells }) => cells.slice(0, 2).every(({ value }) => isFigure(value)))
  if (headings === undefined && numeric.length === 1) checkNotYear(numeric[0]?.cells ?? [])
  const sample = body.slice(0, PREAMBLE).flatMap((row) => row.slice(0, PREAMBLE).map(({ value }) => value))
  // Semicolons separate columns, and points the parts of a date, mostly where the comma is the decimal mark.
  const isContinental =
    (separator === ";" && body.length > 1 && columns.length > 1) ||
    sample.some((text) => /^\d\d?\.\d\d?\.(?:\d\d){1,2}(?![\d.])/.test(text))
  const decimalMark = markShownIn(sample) ?? (isContinental ? "unknown" : undefined)
  return { columns, hasHeadings: headings !== undefined, decimalMark }
}
