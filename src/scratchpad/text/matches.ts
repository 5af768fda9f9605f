/** Where a query's words are in a text. */
import { clip } from "../../errors/index.js"
import { LINE_WIDTH } from "./excerpts.js"
import { type Finder, finder } from "./finder.js"
import { Lines } from "./Lines.js"
import { fold, splitsToken, wordsOf } from "./words.js"

export type LineMatch = { readonly line_number: number; readonly snippet: string }

/** The offset of the first word in each line of folded text that holds them all. No word is sought twice in one place. */
function* linesWithAll(text: string, finders: ReadonlyArray<Finder>): Generator<number, undefined> {
  const next = finders.map(() => -1)
  for (let from = 0; from < text.length;) {
    let [first, last] = [Infinity, 0]
    for (const [index, find] of finders.entries()) {
      let at = next[index] ?? -1
      if (at < from) at = next[index] = find(text, from)
      if (at < 0) return
      first = Math.min(first, at)
      last = Math.max(last, at)
    }
    from = text.lastIndexOf("\n", last) + 1
    if (first < from) continue
    yield first
    from = text.indexOf("\n", last) + 1 || text.length
  }
}

const LEAD_IN = 40

/** About where an offset in the folded line is in the line itself, found by halving. */
const unfolded = (line: string, offset: number): number => {
  let [low, high, left] = [0, line.length, offset]
  while (high - low > 8) {
    const middle = (low + high) >> 1
    const { length } = fold(line.slice(low, middle))
    if (length > left) high = middle
    else [low, left] = [middle, left - length]
  }
  return low
}

/** The line at an offset of the folded text. A long one is cut to the part around that place. */
const matchAt = (lines: Lines, folded: Lines, offset: number): LineMatch => {
  const line_number = folded.lineOf(offset)
  const line = lines.at(line_number)
  const start = line.length <= LINE_WIDTH ? 0 : unfolded(line, offset - folded.start(line_number)) - LEAD_IN
  const rest = start <= 0 ? line : `…${line.slice(start).replace(/^[\uDC00-\uDFFF]/, "")}`
  return { line_number, snippet: clip(rest, LINE_WIDTH) }
}

export interface Page {
  readonly limit: number
  readonly offset: number
}

/** A page of the lines that hold every word of the query, even inside a longer word, and how many there are in all. */
export const searchLines = (
  lines: Lines,
  query: string,
  { limit, offset }: Page,
): { readonly matches: ReadonlyArray<LineMatch>; readonly total: number } => {
  const finders = wordsOf(query).map((word) => finder(word))
  const folded = new Lines(fold(lines.text))
  const found = [...linesWithAll(folded.text, finders)]
  return { matches: found.slice(offset, offset + limit).map((at) => matchAt(lines, folded, at)), total: found.length }
}

const isWhole = (text: string, start: number, end: number): boolean =>
  !splitsToken(text, start) && !splitsToken(text, end)

/**
 * Tests whether each word is, whole, in a pad or its title. The match is the first line with all the words that the pad
 * has, or else the first with any, or else line 1.
 */
export const padMatcher = (
  words: ReadonlyArray<string>,
): ((title: string, content: string) => LineMatch | undefined) => {
  const finders = words.map((word) => finder(word, isWhole))
  return (title, content) => {
    const text = fold(content)
    const present: Finder[] = []
    let first: number | undefined
    for (const find of finders) {
      const at = find(text)
      if (at >= 0) {
        present.push((_, from = 0) => (from <= at ? at : find(text, from)))
        first = Math.min(first ?? at, at)
      } else if (find(fold(title)) < 0) return undefined
    }
    const offset = first === undefined ? 0 : (linesWithAll(text, present).next().value ?? first)
    return matchAt(new Lines(content), new Lines(text), offset)
  }
}
