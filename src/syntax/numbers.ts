/** Where a number in a sheet ends. Its digits are read by the reader that every dialect uses. */
import { ambiguous, amending, corrected } from "../errors/index.js"
import { checkNotDate, endAt, matchAt, type Read, readLiteral, readPlain, type Source } from "../text/index.js"

/**
 * What a comma after digits does here.
 * - `groups`: outside any list or call, it can only be part of the number.
 * - `separates`: directly in a list or a call.
 * - `either`: after a currency sign, or in plain brackets inside a list. It groups if the digits fit.
 */
export type CommaRule = "groups" | "separates" | "either"

const GROUPED = /(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?!\d)/y
const MARKS = String.raw`[\d_]|\.(?!\.)|'(?=\d{3}(?!\d))`
const RUN = new RegExp(`(?:${MARKS})*`, "y")
const LOOSE_RUN = new RegExp(String.raw`(?:${MARKS}|,(?=\d)| (?=\d{3}(?![\d/])))*`, "y")
/**
 * What ends a number in a sheet, though the shared reader would go on: a range, feet, the next item, or the `uL` of
 * microlitres.
 */
const NOT_PART = /\.\.|[',uUlL]| \d/y

const checkNotPair = ({ text, plain }: Source, start: number, end: number): void => {
  if (!/[[,]\s*\($/.test(plain.slice(Math.max(0, start - 4), start)) || plain.charAt(end) !== ")") return
  const position = { start, end }
  const as = (comma: string): string => corrected(text, position, text.slice(start, end).replaceAll(",", comma))
  throw ambiguous(
    "This could be one number or a pair.",
    `For one number, send ${as("")}. For a pair, send ${as(", ")}.`,
    position,
  )
}

export const readSheetNumber = (source: Source, start: number, commas: CommaRule): Read => {
  const plainly = readPlain(source, start)
  if (plainly) return plainly
  const { plain } = source
  amending(
    () => ({ suggestion: "Write a date as 2026-03-05. For arithmetic, put spaces around the operators." }),
    () => checkNotDate(source, start),
  )
  const grouped = commas === "either" ? endAt(GROUPED, plain, start) : start
  const end = endAt(commas === "groups" ? LOOSE_RUN : RUN, plain, grouped)
  if (grouped > start) checkNotPair(source, start, end)
  const bounded = matchAt(NOT_PART, plain, end) ? { ...source, plain: plain.slice(0, end) } : source
  return readLiteral(bounded, start, commas !== "groups" && grouped === start)
}
