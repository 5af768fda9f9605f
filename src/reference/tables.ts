/** The tables in an answer: their rows, their pages, and the whole of one as CSV. */
import * as Effect from "effect/Effect"
import { isRecord } from "effect/Predicate"
import Papa from "papaparse"
import { pause } from "../budget/index.js"
import { notesIn, valuesOf } from "../errors/index.js"
import type { Envelope, Success } from "../tools/envelope.js"
import { detailName } from "./languages/index.js"
import type { Fields, Question } from "./question.js"

export type Row = Readonly<Record<string, unknown>>

export const isRow: (value: unknown) => value is Row = isRecord

export const isList = (value: unknown): value is ReadonlyArray<unknown> => Array.isArray(value)

export interface Table {
  /** A matrix has none. */
  readonly columns: ReadonlyArray<string>
  readonly rows: ReadonlyArray<ReadonlyArray<unknown>>
}

/** A list of lists, of records or of plain values. The last is one column, named `key`. */
export const tableOf = (key: string, items: ReadonlyArray<unknown>): Table => {
  if (items.every(isList)) return { columns: [], rows: items }
  if (!items.every(isRow)) return { columns: [key], rows: items.map((item) => [item]) }
  const columns = [...new Set(items.flatMap((row) => Object.keys(row).filter((name) => row[name] !== undefined)))]
  return { columns, rows: items.map((row) => columns.map((column) => row[column])) }
}

/** The details that `offset` and `limit` select from. */
const PAGED = new Set(["schedule", "shares", "subnets", "characters"])

export const isPaged = ({ tool }: Question, key: string): boolean =>
  PAGED.has(key) && "limit" in tool.inputSchema().properties

/** The most rows that one call gives. */
export const pageLimit = ({ tool }: Question): number => tool.inputSchema().properties["limit"]?.maximum ?? 0

/** How a table goes on, if the calculator has said that it does. */
export const moreRows = ({ details }: Success): { total: string; next: string } | undefined => {
  const [total, next] = valuesOf("moreRows", notesIn(details)) ?? []
  return typeof total === "string" && typeof next === "string" ? { total, next } : undefined
}

/** The longest schedule. A network may have 2^128 subnets. */
export const MOST_ROWS = 12_000

type Detail = Exclude<Success["details"][string], undefined>

export type Run = (args: Fields) => Effect.Effect<Envelope>

/** The answer with all of the table `key`, up to `MOST_ROWS`, whichever page of it was asked for. */
export const withWholeTable = (question: Question, key: string, run: Run): Effect.Effect<Envelope> => {
  const from = (offset: string, before: ReadonlyArray<Detail>): Effect.Effect<Envelope> => {
    const limit = String(Math.min(pageLimit(question), MOST_ROWS - before.length))
    return Effect.flatMap(run({ ...question.args, offset, limit }), (envelope) => {
      const page = envelope.success ? envelope.details[key] : undefined
      if (!envelope.success || !isList(page)) return Effect.succeed(envelope)
      const [rows, more] = [[...before, ...page], moreRows(envelope)]
      return more && rows.length < MOST_ROWS
        ? Effect.zipRight(pause, from(more.next, rows))
        : Effect.succeed({ ...envelope, details: { ...envelope.details, [key]: rows } })
    })
  }
  return isPaged(question, key) ? from("0", []) : run(question.args)
}

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/

/** Text that a spreadsheet would run as a formula, or take for a number, a time or a date: `00E9`, `11:4`, `1/3`. */
const NOT_KEPT = /^[=+\-@\t\r\n＝＋－＠]|^\d[\d :/E]*$/

/** For a spreadsheet in the page's language: a German one expects semicolons and decimal commas. */
export const csv = ({ tool, locale }: Question, { columns, rows }: Table): string => {
  const [delimiter, decimalMark] = locale === "de" ? [";", ","] : [",", "."]
  const written = (cell: unknown): string => {
    const text = typeof cell === "string" ? cell : cell === undefined || cell === null ? "" : JSON.stringify(cell)
    return NUMBER.test(text) ? text.replace(".", decimalMark) : NOT_KEPT.test(text) ? `'${text}` : text
  }
  const headings = columns.length > 0 ? [columns.map((column) => detailName(tool, column, locale))] : []
  const lines = Papa.unparse([...headings, ...rows.map((row) => row.map(written))], { delimiter })
  // Excel reads UTF-8 only after a byte order mark.
  return `\uFEFF${lines}\r\n`
}
