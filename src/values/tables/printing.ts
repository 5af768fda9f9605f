/** A table as CSV. One that is too long for its place gives its size, its columns' kinds and its first rows. */
import { bytesOf } from "../../budget/replySize.js"
import { clip, grouped } from "../../errors/index.js"
import { Stray } from "../Label.js"
import { Printer, type Shown, withUnit } from "../Printer.js"
import type { Value } from "../Value.js"
import type { Field } from "./Field.js"
import type { Table } from "./Table.js"

const [ROWS_IN_RESULT, ROWS_IN_LINE] = [200, 12]
const LONGEST_TEXT = 300
/** A column's kind is told from this many of its rows. */
const TELLING_ROWS = 1_000

/** A spreadsheet would run a text that starts as a formula does, unless an apostrophe comes first. */
const csvText = (text: string): string => {
  const inert = /^[-+=@\t\r]/.test(text) ? `'${text}` : text
  return /[",\r\n]|^\s|\s$/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}

const cellOf = (value: Value, printer: Printer): Shown => {
  if (value.kind === "missing") return printer.word("")
  if (value.kind !== "text") return value.show(printer)
  const start = clip(value.text, LONGEST_TEXT)
  return { ...printer.word(csvText(start)), ...(start !== value.text && { exact: false }) }
}

const kindOf = (value: Value): string => {
  if (value.kind === "quantity") return value.percent ? "percent" : value.measure.text || "number"
  if (value.kind === "moment") return /^\d{4}-/.test(value.text) ? "date" : "time"
  return value.kind === "truth" ? "true or false" : value instanceof Stray ? "stray text" : value.kind
}

const kindsIn = (field: Field, length: number): string => {
  const kinds = new Set(Array.from({ length: Math.min(length, TELLING_ROWS) }, (_, row) => kindOf(field.at(row))))
  const hasBlanks = kinds.delete("missing")
  return `${field.name} (${[...kinds, ...(hasBlanks ? ["blanks"] : [])].slice(0, 4).join(", ")})`
}

export const printTable = ({ fields, length }: Table, { style }: Printer): Shown => {
  const printer = new Printer({ ...style, isResult: false })
  const fitting = (count: number, room: number): Shown[] => {
    const rows: Shown[] = []
    for (let left = room; rows.length < Math.min(count, length);) {
      const cells = fields.map((field) => cellOf(field.at(rows.length), printer))
      const text = cells.map(withUnit).join(",")
      if ((left -= bytesOf(text) + 2) < 0) break
      rows.push({ text, unit: "", exact: cells.every(({ exact }) => exact) })
    }
    return rows
  }
  const csv = (lead: ReadonlyArray<string>, rows: ReadonlyArray<Shown>): Shown => ({
    text: [...lead, ...rows.map(({ text }) => text)].join("\n"),
    unit: "",
    exact: printer.word("").exact && rows.every(({ exact }) => exact),
  })
  const third = Math.floor(style.bytes / 3)
  const headings = clip(fields.map(({ name, heading }) => csvText(heading || name)).join(","), third)
  const most = style.isResult ? ROWS_IN_RESULT : ROWS_IN_LINE
  const whole = length <= most ? fitting(length, style.bytes - bytesOf(headings)) : []
  if (whole.length === length) return csv([headings], whole)
  const kinds = clip(fields.map((field) => kindsIn(field, length)).join(", "), third)
  const first = fitting(ROWS_IN_LINE, style.bytes - bytesOf(headings + kinds) - 80)
  const size = `A table of ${grouped(length)} rows, with the columns ${kinds}.`
  return csv(first.length === 0 ? [size] : [`${size} The first ${first.length}:`, headings], first)
}
