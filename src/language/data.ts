/** The tables that a sheet starts with: pasted `data`, and files. */
import { amend, amending, grouped, invalid, limits, quote, tooMuch } from "../errors/index.js"
import { RESERVED } from "../syntax/tokens.js"
import { readTable, type TableFile, tablesIn, type Unread } from "../table/index.js"
import type { Value } from "../values/index.js"
import { Field, Lazy, namesFor, snakeCase, Table, Workbook } from "../values/tables/index.js"
import { cellsIn } from "./cells.js"
import type { Given } from "./run/Machine.js"

export { cellValue } from "./cells.js"
export { dateValue } from "./dateCells.js"

/** Where a table came from. Only that of pasted `data` can have spans in an error. */
interface Provenance {
  readonly argument?: "data" | "files"
  /** As in "orders.csv". */
  readonly name?: string
}

/** The row that a spreadsheet would show this place in. A line break in quotes starts none. */
const rowNumberAt = (text: string, offset: number): number => {
  let count = 1
  for (const [found] of text.slice(0, offset).matchAll(/(?<=^|[,;\t])"[^"]*(?:""[^"]*)*"|\r\n?|\n/gm))
    if (!found.startsWith('"')) count++
  return count
}

const tableOf = ({ title, text, read }: Unread, { argument, name: source }: Provenance, isOnlySheet = true): Table => {
  const where = source === undefined ? "" : ` of ${isOnlySheet ? "" : `the sheet ${quote(title ?? "")} in `}${source}`
  const hasSpans = argument === "data" && source === undefined
  const { length, columns } = amending(({ position, message }) => {
    if (hasSpans) return { argument }
    const place = position ? `Row ${grouped(rowNumberAt(text, position.start))}` : "The table"
    return {
      message: `${place}${where} cannot be read. ${message}`,
      position: undefined,
      ...(argument && { argument }),
    }
  }, read)
  if (length > limits.sheetItems)
    throw tooMuch(
      `A table may have ${grouped(limits.sheetItems)} rows, and that${where} has ${grouped(length)}.`,
      "Split it.",
    )
  const names = namesFor(columns.map(({ heading }) => heading))
  const fields = columns.map((column, place) => {
    const name =
      columns.length === 1 && snakeCase(column.heading) === "" && argument === "data" ? "data" : (names[place] ?? "")
    const placeOf = (row: number): string => {
      const position = column.positionOf(row)
      const number = grouped(position ? rowNumberAt(text, position.start) : row + 1)
      return `${position ? "Row" : "Record"} ${number}${where}, in the column ${name},`
    }
    const blame = (row: number) => (hasSpans ? { argument, position: column.positionOf(row) } : { position: undefined })
    return new Field(name, column.heading, new Lazy(() => cellsIn(column, { placeOf, blame })))
  })
  return new Table(fields, length, title === undefined ? undefined : snakeCase(title))
}

const pasted = (text: string): Unread => ({ text, read: () => readTable(text) })

/** `table("""…""")`. */
export const pastedTable = (text: string): Table => tableOf(pasted(text), {})

/** What is to be called `name`. It has several tables if it is a workbook. */
export interface Source extends Provenance {
  readonly variable: string
  readonly tables: ReadonlyArray<Unread>
}

const variableFor = (path: string): string => {
  const name = snakeCase(path.replace(/^.*[/\\]|\.\w+$/g, "")) || "file"
  return RESERVED.has(name) ? `${name}_` : name
}

const opened = async (file: TableFile, argument: "data" | "files"): Promise<Source> => {
  const { name } = file
  try {
    const tables = await tablesIn(file)
    if (tables.length === 0) throw invalid("It is empty.", "Give it a row of headings, and rows of data.")
    return { variable: argument === "data" ? "data" : variableFor(name), argument, name, tables }
  } catch (thrown) {
    return amending(
      ({ message }) => ({ message: `${name} cannot be read. ${message}`, argument }),
      () => {
        throw thrown
      },
    )
  }
}

/** Turns files into text, which is done once, however often the call starts again. It rejects with a `CalculatorError`. */
export const openSources = async (
  data: string | TableFile | undefined,
  files: ReadonlyArray<TableFile>,
): Promise<Source[]> => {
  const sources: Source[] = []
  if (typeof data === "string") sources.push({ variable: "data", argument: "data", tables: [pasted(data)] })
  else if (data) sources.push(await opened(data, "data"))
  for (const file of files) sources.push(await opened(file, "files"))
  return sources
}

const valueOf = (source: Source): Table | Workbook => {
  const [only, second] = source.tables
  if (only && !second) return tableOf(only, source)
  const names = namesFor(
    source.tables.map(({ title = "" }) => title),
    "sheet",
  )
  const tabs = source.tables.map((table, place) => ({
    name: names[place] ?? "",
    heading: table.title ?? "",
    read: () => tableOf(table, source, false),
  }))
  return new Workbook(source.variable, tabs)
}

/** Each table by its name, after the columns of `data` by theirs. A file is read only if the sheet uses it. */
export const givenBy = (sources: ReadonlyArray<Source>): Given => {
  const given = new Map<string, () => Value>()
  for (const source of sources) {
    const { variable, argument, name = "" } = source
    if (argument === "data") {
      const data = valueOf(source)
      if (data.kind === "table")
        for (const field of data.take().fields) given.set(field.name, () => field.columnIn(data.rowOrder))
      given.set(given.has("data") ? "data_table" : "data", () => data)
    } else if (given.has(variable)) {
      const error = invalid(
        `${name} would be named ${variable}, which another file or a column is.`,
        "Rename the file, or leave one out.",
      )
      throw amend(error, { argument: "files" })
    } else given.set(variable, () => valueOf(source))
  }
  return given
}
