/** Where a text holds a table, with bars, tabs, semicolons, commas or aligned spaces between its cells. */
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import { BREAK, splitFields } from "../../text/index.js"
import { orNothing } from "../Claim.js"

export interface Grid extends Span {
  /** A row that leaves out a cell has none there. */
  readonly rows: ReadonlyArray<ReadonlyArray<Span | undefined>>
}

interface Line extends Span {
  readonly text: string
}

const RULE = /^[\s|:+]*[-=─_][-=─_\s|:+]*$/
const GAP = /(?<=[^\s.!?]) (?= +\S)|(?<=\.) (?=  +\S)/g
const unquoted = (text: string): string => text.replace(/"[^"]*"/g, "x")
const count = (text: string, mark: string): number => unquoted(text).split(mark).length

/** Whether `line` may be a row of a table that starts with `first`. */
const ROWS: ReadonlyArray<readonly [delimiter: string, isRow: (line: string, first: string) => boolean]> = [
  ["|", (line) => /^[\s>]*\|.*\|| \| /.test(line)],
  ["\t", (line, first) => /[^\s•*-]\t/.test(line) || (line === first && /^\t\S.*\t/.test(line))],
  [";", (line, first) => /;\S/.test(line) && count(line, ";") === count(first, ";")],
  [
    ",",
    (line, first) =>
      /\D,|,\D/.test(first) &&
      count(line, ",") === count(first, ",") &&
      !/^\s*[-*•] |: |[.:]\s*$|(?:\p{Sc}| )\d+,\d{3}/u.test(unquoted(line)),
  ],
  [BREAK, (line) => line.replace(/^\s*(?:[-*•]|\d+\.) /, "").search(GAP) >= 0 && !/[=\\]/.test(line)],
]

/** A row with fewer cells than `full` has each under the one that it is nearest to. */
const aligned = (row: ReadonlyArray<Span>, origin: number, full: ReadonlyArray<Span>): Array<Span | undefined> => {
  const placed = full.map((): Span | undefined => undefined)
  let next = 0
  for (const [index, cell] of row.entries()) {
    const distances = full
      .slice(next, full.length - row.length + index + 1)
      .map(({ start, end }) => Math.min(Math.abs(cell.start - origin - start), Math.abs(cell.end - origin - end)))
    next += distances.indexOf(Math.min(...distances))
    placed[next++] = cell
  }
  return placed
}

const WIDEST_ALIGNED = 40

const cut = (lines: ReadonlyArray<Line>, delimiter: string): Grid["rows"] => {
  const rows = lines.map(({ text, start }) => {
    const plain = delimiter === BREAK ? text.replace(GAP, BREAK) : text.replaceAll("\\|", "__")
    const [fields = []] = splitFields(
      { text, plain: /[,;]/.test(delimiter) ? plain : plain.replaceAll('"', "'") },
      delimiter,
    )
    const cells = fields.map(({ position: { start: from, end: to } }) => {
      const quote = /^".*"$/.test(text.slice(from, to)) ? 1 : 0
      return { start: start + from + quote, end: start + to - quote }
    })
    return delimiter === "|" ? cells.slice(Number(/^[\s>]*\|/.test(text)), /\|\s*$/.test(text) ? -1 : undefined) : cells
  })
  const widest = rows.reduce((best, row, index) => (row.length > (rows[best]?.length ?? 0) ? index : best), 0)
  const origin = lines[widest]?.start ?? 0
  const full = (rows[widest] ?? []).map(({ start, end }) => ({ start: start - origin, end: end - origin }))
  if (delimiter !== BREAK || full.length > WIDEST_ALIGNED) return rows
  return rows.map((row, index) => aligned(row, lines[index]?.start ?? 0, full))
}

/** The tables in order. A number among them is only a chance to pause. */
export function* gridsIn(text: string): Generator<Grid | number> {
  const lines = Array.from(text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g), ({ 0: line, index: start }): Line => {
    spend(300)
    const content = line.replace(/[\r\n]+$/, "")
    return { text: content, start, end: start + content.length }
  })
  for (let first = 0; first < lines.length; first++) {
    const head = lines[first] as Line
    yield head.start
    spend(500 + 20 * head.text.length)
    for (const [delimiter, isRow] of RULE.test(head.text) ? [] : ROWS) {
      const rows: Line[] = []
      let [last, hasRule] = [first, false]
      for (let next = first; next < Math.min(lines.length, last + 3); next++) {
        const line = lines[next] as Line
        // A total may be set off by an empty line.
        if (next > first && delimiter === BREAK && line.text === "" && /\d/.test(lines[next + 1]?.text ?? "")) continue
        if (RULE.test(line.text)) hasRule = true
        else if (isRow(line.text, head.text)) [last] = [next, rows.push(line)]
        else break
      }
      const cells =
        rows.length >= (hasRule || delimiter === "\t" ? 2 : 3) ? orNothing(() => cut(rows, delimiter)) : undefined
      if (cells === undefined) continue
      yield { start: head.start, end: lines[last]?.end ?? head.end, rows: cells }
      first = last
      break
    }
  }
}
