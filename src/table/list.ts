/** One list from pasted text: a line, a row, or a column of a table. */
import { note, spend } from "../budget/index.js"
import { ambiguous, AmbiguousInput, invalid, quote, say } from "../errors/index.js"
import {
  checkOneCurrency,
  isCurrencyCode,
  isFigure,
  isYear,
  MONTH,
  type Row,
  scanFigure,
  type Setting,
  sourceOf,
  WEEKDAY,
} from "../text/index.js"
import { isBracketedCount, isFilled, isWords } from "./cells.js"
import { splitGrid } from "./grid.js"
import { type Layout, layOut, rowsOf, type TextColumn } from "./layout.js"
import { type KeepsComma, splitLine, unbracketed } from "./line.js"
import { checkPeriodic, isRunOfYears, namesPeriod, type Periodic } from "./periods.js"
import { nameOf, namesOf, Picker } from "./Picker.js"
import { isTotalLabel } from "./totals.js"

/** What splitting needs to know about the kind of thing in a list. */
export interface ListKind {
  /** Whether a cell's text is of this kind. Without it, the text has no headings or columns: every cell is an item. */
  readonly holds?: (text: string) => boolean
  readonly keepsComma?: KeepsComma
}

export interface ListOptions {
  /** Whether the items' places mean nothing, so that blanks may be skipped. */
  readonly anyOrder?: boolean | undefined
  readonly picker?: Picker | undefined
  /** Which of a pair of lists this is, where one block holds both. */
  readonly half?: 0 | 1 | undefined
  /** Set it where the items are taken as one period apart. */
  readonly periodic?: Periodic | undefined
}

export interface List {
  readonly cells: Row
  readonly decimalMark: Setting["otherwise"]
  /** Whether the cells had headings or other columns beside them. Such a cell is no expression. */
  readonly isTable?: boolean
}

/** A column's kind is told from this many of its cells that are not blank. */
const SAMPLE = 200

/** Whether a column may be the list. A name such as 3M, among others that are plainly words, does not make it one. */
const mayHold = ({ cells }: TextColumn, holds: (text: string) => boolean): boolean => {
  const texts = cells
    .filter(isFilled)
    .slice(0, SAMPLE)
    .map(({ value }) => value)
  spend(300 * texts.length)
  const isPlain = (text: string): boolean => isFigure(text) && scanFigure(text)?.scale === undefined
  return texts.some(holds) && (texts.some(isPlain) || 2 * texts.filter(isWords).length < texts.length)
}

/** A column's cells without its blanks. Unless `anyOrder` is set, a blank that would shift later values is refused. */
const withoutBlanks = ({ cells }: TextColumn, all: ReadonlyArray<TextColumn>, anyOrder = false): Row => {
  if (cells.every(isFilled)) return cells
  const isEmptyRow = (i: number): boolean => all.every((column) => column.cells[i]?.value === "")
  const end = cells.findLastIndex(isFilled)
  const isDoubleSpaced = end > 2 && cells.every((cell, i) => isFilled(cell) === (i % 2 === 0))
  const gap = cells.find(
    (cell, i) => i < end && !isFilled(cell) && !((all.length > 1 || isDoubleSpaced) && isEmptyRow(i)),
  )
  if (gap !== undefined && !anyOrder) {
    throw ambiguous(
      `Item ${cells.indexOf(gap) + 1} is blank, in a list where each item's place matters.`,
      "Write its value, or 0 if there is none. To drop it, remove the line, and its partner in any list that pairs with this one.",
      gap.position,
    )
  }
  if (!anyOrder || all.length > 1) note(say("blanksSkipped"))
  return cells.filter(isFilled)
}

/** A row's cells without the label that starts it. */
const withoutLabel = (row: Row): Row => {
  const [first, ...rest] = row
  if (first === undefined || !/^\p{L}{2}|^\p{Lo}/u.test(first.value) || !isWords(first.value) || rest.length === 0)
    return row
  note(say("labelSkipped", quote(first.value)))
  return rest
}

const PERIOD = new RegExp(String.raw`\d|^(?:${MONTH}|${WEEKDAY}|.)$`, "i")

/** The one row of a table, if it is a list: it has no headings, or they count periods or cases. */
const onlyRow = ({ columns, hasHeadings }: Layout): Row | undefined => {
  if (columns.length < 2 || columns[0]?.cells.length !== 1) return undefined
  const data = columns.filter(({ heading }) => !isTotalLabel(heading))
  const isSeries =
    data.length > 1 &&
    data.every(
      ({ heading, cells }, j) => PERIOD.test(heading) || (j === 0 && cells.every(({ value }) => isWords(value))),
    )
  if (hasHeadings && !isSeries) return undefined
  if (hasHeadings) note("The headings, and any total, were left out, and the row under them was read as the list.")
  return withoutLabel(data.flatMap(({ cells }) => cells))
}

/** The row whose label was named, in a table that runs across. */
const pickedRow = ({ columns }: Layout, picker: Picker): Row | undefined => {
  if (picker.count === 0 || (columns[0]?.cells.length ?? 0) > SAMPLE) return undefined
  const data = columns.filter(({ heading }, j) => j === 0 || !isTotalLabel(heading))
  const rows = rowsOf(data).map(([label, ...cells]) => ({ heading: label?.value ?? "", cells }))
  const row = picker.take(
    rows.filter(({ heading }) => heading !== "" && isWords(heading)),
    rows,
  )
  return row?.cells.slice(0, row.cells.findLastIndex(isFilled) + 1)
}

const whichColumn = (usable: ReadonlyArray<TextColumn>, { columns }: Layout, wanted: string): AmbiguousInput =>
  ambiguous(
    say("whichColumn", usable.length, namesOf(usable, columns)),
    `Set column to ${wanted}, or send each list by itself, one value on each line.`,
  )

/** One of the two columns that make pairs. A lone name is the second's. Otherwise headings x and y decide, or else the order. */
const halfOf = (usable: ReadonlyArray<TextColumn>, layout: Layout, picker: Picker, half: 0 | 1): TextColumn => {
  const picked = half === 1 || picker.count > 1 ? picker.take(usable, layout.columns) : undefined
  if (picked !== undefined) return picked
  const headed = (name: string): number => usable.findIndex(({ heading }) => heading.toLowerCase() === name)
  const chosen = picker.peek(usable, layout.columns) ?? usable[headed("y")] ?? usable[1 - headed("x")]
  const second = chosen ?? usable[1]
  const first = usable.find((column) => column !== second)
  if (usable.length < 2) {
    throw invalid("y is missing, and x has no second column of numbers.", "Add y.", "y")
  }
  if (usable.length !== 2 || first === undefined || second === undefined)
    throw whichColumn(usable, layout, 'the headings or numbers of two, as in "1, 2"')
  if (chosen === undefined && namesPeriod(second) && !namesPeriod(first))
    throw whichColumn(usable, layout, "the heading of y")
  note(say("columnsAsXY", nameOf(first, layout.columns), nameOf(second, layout.columns)))
  return half === 0 ? first : second
}

/** Refuses a table with no headings whose first row is years, and whose second is not. */
const checkNotYears = (columns: ReadonlyArray<TextColumn>): void => {
  const [top, next] = [0, 1].map((i) => columns.flatMap(({ cells }) => cells[i] ?? []))
  if (top === undefined || !isRunOfYears(top) || next?.every(({ value }) => isYear(value)) !== false) return
  throw ambiguous(
    "The first row is years, which could be headings or values.",
    "If they are headings, remove the row. If they are values, send an array.",
    { start: top[0]?.position.start ?? 0, end: top.at(-1)?.position.end ?? 0 },
  )
}

/**
 * For a list that runs across a table: its headings and the other rows, as columns that may give each value's period.
 */
const alongside = (row: Row, columns: ReadonlyArray<TextColumn>): TextColumn[] => {
  const taken = new Set(row)
  const own = columns.flatMap((column) => {
    const cell = column.cells.find((one) => taken.has(one))
    return cell ? { column, heading: { ...cell, value: column.heading } } : []
  })
  const others = rowsOf(own.map(({ column }) => column)).map((cells, i) => ({
    heading: columns[0]?.cells[i]?.value ?? "",
    cells,
  }))
  const headings = { heading: columns[0]?.heading ?? "", cells: own.map(({ heading }) => heading) }
  return [headings, ...others.filter(({ cells }) => !cells.some((cell) => taken.has(cell)))]
}

const fromTable = (layout: Layout, holds: (text: string) => boolean, options: ListOptions): Row => {
  const { columns, hasHeadings } = layout
  const { anyOrder, half, periodic, picker = new Picker() } = options
  const usable = columns.filter((column) => columns.length === 1 || mayHold(column, holds))
  const cellsOf = (column: TextColumn): Row => {
    if (isBracketedCount(column.cells.map(({ value }) => value))) {
      throw ambiguous(
        "(1), (2) and so on could label the rows, or be negative numbers.",
        "For labels, remove them. For numbers, write 1, 2 or -1, -2.",
        column.cells[0]?.position,
      )
    }
    for (const { cells } of columns.filter((other) =>
      other.cells.every(({ value }) => value === "" || isCurrencyCode(value)),
    ))
      checkOneCurrency(
        cells.map(({ value }) => value || undefined),
        (i) => cells[i]?.position,
      )
    if (periodic)
      checkPeriodic(
        columns.filter((other) => other !== column),
        periodic,
      )
    return withoutBlanks(column, columns, anyOrder)
  }
  if (!hasHeadings) checkNotYears(columns)
  picker.see(columns)
  if (half !== undefined) return cellsOf(halfOf(usable, layout, picker, half))
  const picked = picker.take(usable, columns)
  if (picked !== undefined) return cellsOf(picked)
  const row = pickedRow(layout, picker) ?? onlyRow(layout)
  if (row !== undefined && periodic) checkPeriodic(alongside(row, columns), periodic)
  if (row !== undefined) return row
  const [only, other] = usable
  if (only !== undefined && other === undefined) {
    if (columns.length > 1) note(say("columnTaken", nameOf(only, columns)))
    else if (hasHeadings) note(say("headingSkipped", only.heading))
    return cellsOf(only)
  }
  // With nothing of the right kind, the first cell is refused by name.
  if (only === undefined) return rowsOf(columns).flat()
  const wanted = hasHeadings ? "heading of one (for several lists, one each, with commas)" : "number of one"
  throw whichColumn(usable, layout, `the ${wanted}`)
}

/** The cells of the list in `text`, in order. */
export const splitList = (text: string, { holds, keepsComma }: ListKind, options: ListOptions = {}): List => {
  const whole = sourceOf(text)
  const source = unbracketed(whole)
  const line = splitLine(source, source !== whole, keepsComma)
  if (line !== undefined) return { cells: line, decimalMark: line.length > 1 ? "." : undefined }
  const grid = splitGrid(source, options.half !== undefined)
  if (holds === undefined) return { cells: grid.rows.flat().filter(isFilled), decimalMark: undefined }
  const layout = layOut(grid)
  if (options.anyOrder !== true && !layout.hasHeadings && layout.columns.length === 1 && /^ *[\r\n]/.test(text))
    note("The empty first line was skipped, not read as an item.")
  const { columns, hasHeadings, decimalMark } = layout
  const isTable = hasHeadings || (columns.length > 1 && columns[0]?.cells.length !== 1)
  return { cells: fromTable(layout, holds, options), decimalMark, isTable }
}
