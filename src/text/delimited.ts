/** Cutting text into rows of cells at a known separator, keeping the place of each. */
import { spend } from "../budget/index.js"
import type { Span } from "../errors/index.js"
import { fold, type Source } from "./characters.js"
import { Records } from "./Records.js"

/** The cells of one column, in some records of a long table. */
export interface Run {
  readonly records: Records
  readonly column: number
  readonly rest: Int32Array
}

export interface Cell {
  /** Trimmed, and without its quotes. */
  readonly value: string
  /** Its place in the text as sent. */
  readonly position: Span
  /** In an excerpt of a long table: the cells below it that were left out. */
  readonly run?: Run
}

export type Row = ReadonlyArray<Cell>

/**
 * A separator that no text has. Splitting at it leaves a line whole, and readers put it in place of gaps that separate
 * cells.
 */
export const BREAK = "\x1f"

export const blanked = (text: string): string => " ".repeat(text.length)

/** A long stretch with no cell in it. */
const EMPTY = /(?<![ \t\n,;])[ \t\n,;]{1000,}/g

/** Replaces a long run of blank lines by two and spaces. The length stays the same, so positions still hold. */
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

/** A cell's value, from its text as it was written. */
export const unquoteCell = (written: string, delimiter: string): string => {
  const text = written.trim()
  const first = text.charAt(0)
  if (first === '"' && delimiter !== "|") return text.slice(1, -1).replaceAll('""', '"').trim()
  return first === "*" || first === "_" || first === "`" || first === "'" ? text.replace(WRAPPED, "$2") : text
}

export const valueIn = (records: Records, record: number, column: number): string =>
  unquoteCell(records.sliceOf(record, column), records.delimiter)

/**
 * One cell, trimmed. If the records were cut from folded text, pass the original as `text`, to take the value from
 * that.
 */
export const cellIn = (records: Records, record: number, column: number, text: string = records.text): Cell => {
  let [start, end] = [records.startOf(record, column), records.endOf(record, column)]
  while (start < end && records.text.charAt(start) <= " ") start++
  while (start < end && records.text.charAt(end - 1) <= " ") end--
  return { value: unquoteCell(text.slice(start, end), records.delimiter), position: { start, end } }
}

/** The rows of `source`, blank ones included. */
export const splitFields = ({ text, plain }: Source, delimiter: string): Row[] => {
  const records = new Records(plain, delimiter)
  return Array.from({ length: records.length }, (_, record) => {
    const length = records.widthOf(record)
    spend(40 + 110 * length)
    return Array.from({ length }, (__, column) => cellIn(records, record, column, text))
  })
}
