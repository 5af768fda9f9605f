/** Where a query's words are in a text. */
import { clip } from "../../errors/index.js"
import { LINE_WIDTH } from "./excerpts.js"
import { type Finder, finder } from "./finder.js"
import { fold, loosen } from "./folding.js"
import { Lines, nextLineStart } from "./Lines.js"
import { wordsOf } from "./query.js"
import { isWhole, type Spelling } from "./tokens.js"

export type LineMatch = { readonly line_number: number; readonly snippet: string }

/** The offset of the first word in each line of folded text that holds them all. No word is sought twice in one place. */
function* linesWithAll(text: string, finders: ReadonlyArray<Finder>): Generator<number, undefined> {
  const next = finders.map(() => -1)
  for (let from = 0; from < text.length;) {
    let [first, last] = [Infinity, 0]
    for (const [index, find] of finders.entries()) {
      const known = next[index] ?? -1
      const at = known >= from ? known : find(text, from)
      if (at < 0) return
      next[index] = at
      first = Math.min(first, at)
      last = Math.max(last, at)
    }
    from = text.lastIndexOf("\n", last) + 1
    if (first < from) continue
    yield first
    from = nextLineStart(text, last)
  }
}

const LEAD_IN = 40

const spelled = (text: string, spelling: Spelling): string => (spelling === "exact" ? fold(text) : loosen(fold(text)))

/** Maps an offset in the folded line to about the same place in the original line, by bisection. */
const unfolded = (line: string, offset: number, spelling: Spelling): number => {
  let [low, high, left] = [0, line.length, offset]
  while (high - low > 8) {
    const middle = (low + high) >> 1
    const { length } = spelled(line.slice(low, middle), spelling)
    if (length > left) high = middle
    else [low, left] = [middle, left - length]
  }
  return low
}

/** The line at an offset of the folded text. A long one is cut to the part around that place. */
const matchAt = (lines: Lines, folded: Lines, offset: number, spelling: Spelling): LineMatch => {
  const line_number = folded.lineOf(offset)
  const line = lines.at(line_number)
  const start = line.length <= LINE_WIDTH ? 0 : unfolded(line, offset - folded.start(line_number), spelling) - LEAD_IN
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
  const finders = wordsOf(query).map((word) => finder(loosen(word)))
  const folded = new Lines(spelled(lines.text, "loose"))
  const found = [...linesWithAll(folded.text, finders)]
  return {
    matches: found.slice(offset, offset + limit).map((at) => matchAt(lines, folded, at, "loose")),
    total: found.length,
  }
}

/** How a pad that has some of a query's words answers it. */
export interface PadMatch {
  /** The first line with all the words that the text has, or else the first with any, or else line 1. */
  readonly line: LineMatch
  /** The words that are in neither its text nor its title. */
  readonly missing: ReadonlyArray<string>
  /** Whether it has every word as the query spells it. */
  readonly isExact: boolean
}

/** The offset to show in a text, given where each word first occurs in it, or -1. */
const bestOffset = (text: string, finders: ReadonlyArray<Finder>, firsts: ReadonlyArray<number>): number => {
  const present = finders.flatMap((find, index): Finder[] => {
    const first = firsts[index] ?? -1
    return first < 0 ? [] : [(_, from = 0) => (from <= first ? first : find(text, from))]
  })
  if (present.length === 0) return 0
  return linesWithAll(text, present).next().value ?? Math.min(...firsts.filter((first) => first >= 0))
}

/** Looks for the words, whole and in one spelling, in a title and a text that are in that spelling. */
const lookerFor = (words: ReadonlyArray<string>, spelling: Spelling) => {
  const finders = words.map((word) => finder(spelling === "exact" ? word : loosen(word), isWhole(spelling)))
  return (title: string, text: string) => {
    const firsts = finders.map((find) => find(text))
    return {
      missing: words.filter((_, index) => firsts[index] === -1 && finders[index]?.(title) === -1),
      lineIn: (content: string) =>
        matchAt(new Lines(content), new Lines(text), bestOffset(text, finders, firsts), spelling),
    }
  }
}

/** Tests a pad for each word, whole. It gives nothing for a pad that has none of them. */
export const padMatcher = (
  words: ReadonlyArray<string>,
): ((title: string, content: string) => PadMatch | undefined) => {
  const [lookExactly, lookLoosely] = [lookerFor(words, "exact"), lookerFor(words, "loose")]
  return (title, content) => {
    const [foldedTitle, folded] = [fold(title), fold(content)]
    const exact = lookExactly(foldedTitle, folded)
    const isExact = exact.missing.length === 0
    const { missing, lineIn } = isExact ? exact : lookLoosely(loosen(foldedTitle), loosen(folded))
    return missing.length === words.length ? undefined : { line: lineIn(content), missing, isExact }
  }
}
