/**
 * A table with too many rows to look at each as layout.ts does. It is given an excerpt: both ends, and every row that may
 * be more than data. Each stretch of plain rows in between is carried by its first, as that row's `run`.
 */
import { hold, spend } from "../budget/index.js"
import { BREAK, type Cell, cellIn, isFigure, Records, type Row, sourceOf, splitFields, valueIn } from "../text/index.js"
import { isWords } from "./cells.js"
import { planGrid, type Separator } from "./grid.js"
import { layOut, type Layout } from "./layout.js"
import { SAMPLED } from "./sums.js"
import { hasTotalLabel, isNamed, isTotalLabel, MOST_SUMMED, namesTotal } from "./totals.js"

/** The rows at each end that are always in the excerpt, and those after one that may be a total. */
const [HEAD, TAIL, AFTER] = [MOST_SUMMED + 50, 50, 8]
/** Enough of the text to tell its separator. */
const SAMPLE = 200_000
const [ROW_COST, CELL_BYTES] = [60, 200]
const [SPACE, QUOTE, COMMA, POINT, ZERO, COLON] = [32, 34, 44, 46, 48, 58]

const rowIn = (records: Records, record: number, width = records.widthOf(record)): Cell[] => {
  spend(300 * width)
  hold(CELL_BYTES * width)
  return Array.from({ length: width }, (_, column) => cellIn(records, record, column))
}

/** The first character of a cell's value, or 0 if it is empty. */
const initialOf = (records: Records, record: number, column: number): number => {
  const end = records.endOf(record, column)
  for (let at = records.startOf(record, column); at < end; at++) {
    const code = records.text.charCodeAt(at)
    if (code > SPACE && code !== QUOTE) return code
  }
  return 0
}

/** About how many digits a cell has before its decimal mark. A mark before three digits is taken to group them. */
const magnitudeOf = (records: Records, record: number, column: number): number => {
  const end = records.endOf(record, column)
  let [digits, marked] = [0, -1]
  for (let at = records.startOf(record, column); at < end; at++) {
    const code = records.text.charCodeAt(at)
    if (code >= ZERO && code < COLON) digits++
    else if (code === POINT || code === COMMA) marked = digits
  }
  return marked < 0 || digits - marked === 3 ? digits : marked
}

/** Tells of each record in turn whether it has a longer number than any before it in that column, as a total has. */
const recordBreaker = (records: Records, head: ReadonlyArray<Row>, width: number) => {
  const sample = head.slice(SAMPLED, 2 * SAMPLED)
  const columns = Array.from({ length: width }, (_, column) => column).filter((column) =>
    sample.some((row) => isFigure(row[column]?.value ?? "")),
  )
  const longest = new Int32Array(width)
  return (record: number): boolean => {
    let isLonger = false
    for (const column of columns) {
      const magnitude = column < records.widthOf(record) ? magnitudeOf(records, record, column) : 0
      if (magnitude <= (longest[column] as number)) continue
      longest[column] = magnitude
      isLonger = true
    }
    return isLonger
  }
}

const commonestWidth = (rows: ReadonlyArray<Row>): number => {
  const counts = new Map<number, number>()
  for (const row of rows)
    if (row.some(({ value }) => value !== "")) counts.set(row.length, (counts.get(row.length) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 1
}

/** Tells of each record between the ends whether it is blank, plain data, or needs a closer look. */
const sorter = (records: Records, head: ReadonlyArray<Row>, tail: ReadonlyArray<Row>, width: number) => {
  const headings = head.slice(0, 40).find((row) => row.length === width && row.every(({ value }) => isWords(value)))
  const top = headings && valueIn(records, head.indexOf(headings), 0)
  const hasTotals = [...head.slice(1), ...tail].some((row) => row !== headings && row.some(isNamed))
  const unused = new Set(
    Array.from({ length: width }, (_, column) => column).filter((column) => head.every((row) => !row[column]?.value)),
  )
  const fillsUnused = (record: number): boolean =>
    [...unused].some((column) => initialOf(records, record, column) !== 0 && unused.delete(column))
  const mayBeTotal = (record: number): boolean => {
    spend(300 * width)
    return hasTotalLabel(Array.from({ length: width }, (_, column) => cellIn(records, record, column)))
  }
  const breaksRecord = recordBreaker(records, head, width)
  return (record: number): "blank" | "plain" | "odd" => {
    const own = records.widthOf(record)
    let [column, initial] = [0, initialOf(records, record, 0)]
    while (initial === 0 && ++column < own) initial = initialOf(records, record, column)
    if (initial === 0) return width === 1 ? "plain" : "blank"
    if (own > width || (own === 1 && width > 1) || (unused.size > 0 && fillsUnused(record))) return "odd"
    if (initial > COLON) {
      const first = valueIn(records, record, column)
      if (isTotalLabel(first) || (namesTotal(first) && mayBeTotal(record))) return "odd"
      if (first === top && headings?.every(({ value }, place) => value === valueIn(records, record, place)))
        return "odd"
    }
    return (hasTotals && mayBeTotal(record)) || breaksRecord(record) ? "odd" : "plain"
  }
}

/** The excerpt, and how many runs it has. */
const excerptOf = (records: Records, head: ReadonlyArray<Row>): { rows: Row[]; runs: number } => {
  const [end, width] = [records.length - TAIL, commonestWidth(head)]
  const tail = Array.from({ length: TAIL }, (_, place) => rowIn(records, end + place))
  const [rows, sortOf, plain] = [[...head], sorter(records, head, tail, width), new Int32Array(records.length)]
  let [runs, from, count, lastOdd] = [0, 0, 0, 0]
  const endRun = (): void => {
    if (count === from) return
    const rest = plain.subarray(from + 1, count)
    rows.push(
      rowIn(records, plain[from] as number, width).map((cell, column) => ({ ...cell, run: { records, column, rest } })),
    )
    from = count
    runs++
  }
  spend(ROW_COST * records.length)
  for (let record = HEAD; record < end; record++) {
    const sort = sortOf(record)
    if (sort === "odd") lastOdd = record
    if (record <= lastOdd + AFTER) {
      endRun()
      rows.push(rowIn(records, record))
    } else if (sort === "plain") plain[count++] = record
  }
  endRun()
  return { rows: [...rows, ...tail], runs }
}

const DELIMITERS = new Map<Separator, string>([
  ...([",", ";", "\t", "|"] as const).map((separator) => [separator, separator] as const),
  ["none", BREAK],
])

const isSame = (rows: ReadonlyArray<Row>, others: ReadonlyArray<Row>): boolean =>
  rows.length === others.length &&
  rows.every(
    (row, i) => row.length === others[i]?.length && row.every(({ value }, j) => value === others[i]?.[j]?.value),
  )

/** The layout of a long table whose rows are cut at one plain separator. Any other text gives `undefined`. */
export const layOutLong = (text: string, known?: Separator): Layout | undefined => {
  if (text.length < HEAD + TAIL) return undefined
  const sample = text.length <= SAMPLE ? text : text.slice(0, SAMPLE).replace(/(?<=[\r\n])[^\r\n]*$/, "")
  if (text.length <= SAMPLE && text.split(/[\r\n]/, HEAD + TAIL).length < HEAD + TAIL) return undefined
  const separator = known ?? planGrid(sourceOf(sample)).separator
  const delimiter = DELIMITERS.get(separator)
  const records = delimiter === undefined ? undefined : new Records(text, delimiter)
  if (records === undefined || records.length <= HEAD + TAIL) return undefined
  const head = Array.from({ length: HEAD }, (_, record) => rowIn(records, record))
  // The quick reading is used only if the first rows match the thorough one, which handles rules, bullets and commas in
  // dates.
  const start = sourceOf(text.slice(0, records.startOf(HEAD, 0)))
  const thorough = known ? splitFields(start, known) : planGrid(start).cut().rows
  if (!isSame(head, thorough.slice(0, HEAD))) return undefined
  const { rows, runs } = excerptOf(records, head)
  const layout = layOut({ text, rows, separator })
  const hasEveryRun = layout.columns.every(({ cells }) => [0, runs].includes(cells.filter(({ run }) => run).length))
  return hasEveryRun && (runs === 0 || layout.columns[0]?.cells.some(({ run }) => run)) ? layout : undefined
}
