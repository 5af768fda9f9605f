/** A worksheet's values and errors, laid out for a terminal. */
import { grouped } from "../errors/index.js"
import type { Row } from "../language/encode/Row.js"
import type { Envelope, Failure } from "../tools/envelope.js"
import { columns, explain } from "./caret.js"

export const linesOf = (envelope: Envelope): ReadonlyArray<string> =>
  (envelope.success ? (envelope.details.lines as string[] | undefined) : envelope.error.lines) ?? []

const lineNumberAt = (sheet: string, offset: number): number => sheet.slice(0, offset).split("\n").length

/**
 * What a statement gave, as text. Names are shown only for a loop or several values, since the line beside it has the
 * one name.
 */
const valuesIn = ({ values, isBlock, hasMore, printed, printCount }: Row): string => {
  const isNamed = isBlock || values.length > 1
  const output = [...printed, ...(printCount > printed.length ? [`… (${grouped(printCount)} in all)`] : [])]
  return [
    ...values.map(({ name, text }) => (isNamed && name !== undefined ? `${name} = ${text}` : text)),
    ...(hasMore ? ["…"] : []),
    ...(output.length > 0 ? [`printed: ${output.join(" | ")}`] : []),
  ].join(", ")
}

const WIDEST_SOURCE = 60

/** The sheet down to its last statement with a value, and each value beside the line on which its statement starts. */
export const beside = (sheet: string, rows: ReadonlyArray<Row>): string => {
  const sources = sheet
    .split("\n")
    .slice(0, lineNumberAt(sheet, rows.at(-1)?.span.end ?? 0))
    .map((source) => source.trimEnd())
  const values = sources.map((): string[] => [])
  for (const row of rows) {
    const text = valuesIn(row)
    if (text !== "") values[lineNumberAt(sheet, row.span.start) - 1]?.push(text)
  }
  const width = Math.max(0, ...sources.map(columns).filter((count) => count <= WIDEST_SOURCE))
  const padded = (source: string): string => source + " ".repeat(Math.max(0, width - columns(source)))
  // A table's further rows run on beside the lines that have no value, and then on lines of their own.
  const lines: string[] = []
  let waiting: string[] = []
  const flush = (): number => lines.push(...waiting.map((text) => `${padded("")}  │ ${text}`))
  for (const [index, source] of sources.entries()) {
    if (values[index]?.length) {
      flush()
      waiting = values[index].join("; ").split("\n")
    }
    const text = waiting.shift()
    lines.push(text === undefined ? source : `${padded(source)}  │ ${text}`)
  }
  flush()
  return lines.join("\n")
}

/** The error under the line that holds it. */
export const underItsLine = (sheet: string, error: Failure["error"]): string => {
  const { position, argument } = error
  if (position === undefined || argument === "data") return explain("", { ...error, position: undefined })
  const first = position.start === 0 ? 0 : sheet.lastIndexOf("\n", position.start - 1) + 1
  const [source = ""] = sheet.slice(first).split("\n", 1)
  const message = `line ${lineNumberAt(sheet, first)}: ${error.message}`
  return explain(source.trimEnd(), {
    ...error,
    message,
    position: { start: position.start - first, end: position.end - first },
  })
}
