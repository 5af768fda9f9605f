/**
 * What the FTS5 table `search` holds for a text, and how to ask it for a word. An entry is the text's exact tokens, and
 * then the loose tokens of each run of characters that has other ones. Those are marked, so that they never pass for exact.
 */
import { fold, loosen } from "../text/folding.js"
import { type Spelling, tokens } from "../text/tokens.js"

/** Folding removes this character, so no exact token has it. */
const MARK = "\u00AD"
const DIGIT_BY_LETTER = /\p{N}[\p{L}\p{M}]|[\p{L}\p{M}]\p{N}/u
/** The tokens that a query asks the index for, shared among its words. The index walks every occurrence of each. */
const MOST_TOKENS = 32

const marked = (spaced: string): string => MARK + spaced.replaceAll(" ", ` ${MARK}`)

export const entryOf = (text: string): string => {
  const folded = fold(text)
  const loose = loosen(folded)
  const exactTokens = tokens(folded, "exact")
  if (loose === folded && !DIGIT_BY_LETTER.test(loose)) return exactTokens
  const exactRuns = folded.split(/\s+/)
  const changed = loose.split(/\s+/).filter((run, index) => run !== exactRuns[index] || DIGIT_BY_LETTER.test(run))
  return `${exactTokens} ${marked(tokens(changed.join(" "), "loose"))}`
}

/** In a quoted phrase, nothing is FTS5 syntax. */
const phrase = (spaced: string, most: number): string => `"${spaced.split(" ", most).join(" ").replaceAll('"', '""')}"`

/** For each word, an FTS5 expression that finds every pad which has it in this spelling, and perhaps others. */
export const expressions = (words: ReadonlyArray<string>, spelling: Spelling): string[] => {
  const most = Math.max(Math.floor(MOST_TOKENS / words.length), 3)
  return words.map((word) => {
    const exact = tokens(word, "exact")
    if (spelling === "exact") return phrase(exact, most)
    const loose = tokens(loosen(word), "loose")
    return `(${[...new Set([exact, loose, marked(loose)])].map((spaced) => phrase(spaced, most)).join(" OR ")})`
  })
}
