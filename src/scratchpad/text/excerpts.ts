/** Parts of a pad, for reading. A character is a code point, so none is ever split. */
import { clip, grouped, InvalidArgument, quote } from "../../errors/index.js"
import type { Change } from "./edit.js"
import { checkOrder, counted, type Lines } from "./Lines.js"

/** Steps over up to `count` characters. Gives the offset reached, and how many characters there were. */
const forward = (text: string, count: number): { readonly offset: number; readonly taken: number } => {
  let [offset, taken] = [0, 0]
  for (; offset < text.length && taken < count; taken++) offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1
  return { offset, taken }
}

export const lastCharacters = (text: string, count: number): string => {
  let offset = text.length
  for (let left = count; offset > 0 && left > 0; left--) offset -= (text.codePointAt(offset - 2) ?? 0) > 0xffff ? 2 : 1
  return text.slice(offset)
}

export interface Window {
  readonly start_line?: number
  readonly start_column?: number
  readonly end_line?: number
  readonly line_numbers?: boolean
  readonly max_content_chars: number
}

export interface Excerpt {
  readonly text: string
  readonly start_line: number
  readonly end_line: number
  /** Where to read on, if the text was cut. Unnumbered excerpts that follow one another join up to the pad. */
  readonly next?: { readonly line: number; readonly column: number }
}

const fromColumn = (lines: Lines, line: number, column: number): number => {
  const { offset, taken } = forward(lines.whole(line), column - 1)
  if (column === 1 || offset < lines.whole(line).length) return offset
  throw new InvalidArgument({
    message: `start_column is ${column}, but line ${line} has ${counted(taken, "character")}.`,
    suggestion: "Leave start_column out to read the line from its start.",
    argument: "start_column",
  })
}

/** As many whole lines as fit, or the part of the first that does. The newline after `end_line` is left out. */
export const excerpt = (lines: Lines, window: Window): Excerpt => {
  const { start_line = 1, start_column = 1, end_line = Infinity } = window
  lines.check("start_line", start_line, Math.max(lines.count, 1))
  checkOrder(start_line, end_line)
  const skipped = fromColumn(lines, start_line, start_column)
  const last = Math.min(end_line, lines.count)
  const parts: string[] = []
  let room = window.max_content_chars
  for (let line = start_line; line <= last; line++) {
    const isFirst = line === start_line
    const label = window.line_numbers === true ? `${line}: ` : ""
    const source = (line === end_line ? lines.at(line) : lines.whole(line)).slice(isFirst ? skipped : 0)
    const { offset, taken } = forward(source, Math.max(room - label.length, isFirst ? 1 : 0))
    if (offset < source.length) {
      const text = isFirst ? label + source.slice(0, offset) : parts.join("")
      const next = { line, column: isFirst ? start_column + taken : 1 }
      return { text, start_line, end_line: isFirst ? line : line - 1, next }
    }
    parts.push(label + source)
    room -= label.length + taken
  }
  return { text: parts.join(""), start_line, end_line: last }
}

/** The longest that a line is shown in a preview or a search result. */
export const LINE_WIDTH = 160

/** The lines from `first` to `last` that exist, each after its number and `mark`, and cut if it is long. */
export const numbered = (lines: Lines, first: number, last: number, mark = ":"): string[] => {
  const from = Math.max(first, 1)
  return Array.from(
    { length: Math.min(last, lines.count) - from + 1 },
    (_, index) => `${from + index}${mark} ${clip(lines.at(from + index), LINE_WIDTH)}`,
  )
}

/** The edited lines and two on each side, without the middle of a long edit. */
export const preview = (lines: Lines, { start_line, lines_added }: Change): string => {
  const [first, last] = [start_line - 2, start_line + lines_added + 1]
  if (lines_added <= 5) return numbered(lines, first, last).join("\n")
  return [...numbered(lines, first, first + 3), "…", ...numbered(lines, last - 3, last)].join("\n")
}

const MOST_LISTED = 20

/** Some lines, quoted for a message. */
export const listed = (lines: Lines, numbers: ReadonlyArray<number>): string => {
  const shown = numbers.slice(0, MOST_LISTED).map((line) => `${quote(lines.at(line))} (line ${line})`)
  return shown.join(", ") + (numbers.length > MOST_LISTED ? ` and ${grouped(numbers.length - MOST_LISTED)} more` : "")
}
