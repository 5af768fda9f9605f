/** Cutting text into rows of cells at a known separator, keeping the place of each. */
import Papa from "papaparse"
import { spend } from "../budget/index.js"
import { InvalidArgument, type Span } from "../errors/index.js"
import { fold, type Source } from "./characters.js"

export interface Cell {
  /** Trimmed, and without its quotes. */
  readonly value: string
  /** Its place in the text as sent. */
  readonly position: Span
}

export type Row = ReadonlyArray<Cell>

/** A separator that no text has: it leaves a line whole, or stands where another was found. */
export const BREAK = "\x1f"

export const blanked = (text: string): string => " ".repeat(text.length)

/** A long stretch with no cell in it. */
const EMPTY = /(?<![ \t\n,;])[ \t\n,;]{1000,}/g

/** The stretch with only two blank lines, which say all that thousands do. */
const shortened = (empty: string): string => {
  const [first, last] = [empty.indexOf("\n"), empty.lastIndexOf("\n")]
  return last - first < 1000 ? empty : empty.slice(0, first) + "\n\n".padEnd(last - first) + empty.slice(last)
}

/** `text` with plain characters and line breaks, and without the fence around a block of Markdown. */
export const sourceOf = (text: string): Source => {
  spend(10 * text.length)
  const plain = fold(text.replaceAll("＂", "_"))
    .replaceAll("\r\n", " \n")
    .replace(/[\r\v\f\x85\u2028\u2029]/g, "\n")
    .replace(EMPTY, shortened)
    .replace(/^```\w* ?$/gm, blanked)
  return { text, plain }
}

const WRAPPED = /^(\*\*|__|[`'*])(.+)\1$/

const cellAt = ({ text, plain }: Source, from: number, to: number, isQuoted: boolean): Cell => {
  let [start, end] = [from, to]
  while (start < end && plain.charAt(start) <= " ") start++
  while (start < end && plain.charAt(end - 1) <= " ") end--
  const raw = text.slice(start, end)
  const value = isQuoted ? raw.slice(1, -1).replaceAll('""', '"').trim() : raw.replace(WRAPPED, "$2")
  return { value, position: { start, end } }
}

/** The rows of `source`, blank ones included, as RFC 4180 has them. Markdown's bars know no quoting. */
export const splitFields = (source: Source, delimiter: string): Row[] => {
  const hasQuotes = delimiter !== "|" && source.plain.includes('"')
  // A quote opens a field only straight after a separator, so the spaces between the two move before it.
  const padding = new RegExp(`([\n${delimiter}])( +)(?=")`, "g")
  const framed = `\n${source.plain}\n`
  const plain = hasQuotes ? framed.replace(padding, "$2$1") : framed
  const { data, errors } = Papa.parse<string[]>(plain, { delimiter, newline: "\n", fastMode: !hasQuotes })
  const [error] = errors
  if (error !== undefined) {
    const start = Math.max(0, (error.index ?? 0) - 2)
    throw new InvalidArgument({
      message: "This quote does not close at the end of its cell.",
      suggestion: 'Put quotes around a whole cell or not at all, and write a quote inside one as "".',
      position: { start, end: start + 1 },
    })
  }
  const moved = { text: source.text, plain: plain.slice(1) }
  let cursor = 0
  const rows = data.map((fields) => {
    spend(40 + 110 * fields.length)
    return fields.map((field) => {
      const start = cursor
      const isQuoted = hasQuotes && plain.charAt(start) === '"'
      let end = start + field.length + (isQuoted ? field.split('"').length + 1 : 0)
      while (isQuoted && plain.charAt(end) !== delimiter && plain.charAt(end) !== "\n") end++
      cursor = end + 1
      return cellAt(moved, start - 1, end - 1, isQuoted)
    })
  })
  return rows.slice(1, -1)
}
