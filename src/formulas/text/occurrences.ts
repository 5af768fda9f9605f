/** Counting patterns and phrases in a text. */
import { spend } from "../../budget/index.js"
import { tooMuch } from "../../errors/index.js"

/** How often a global pattern matches. It must not match the empty text. */
export const countMatches = (text: string, pattern: RegExp): number => {
  spend(8 * text.length)
  let count = 0
  for (pattern.lastIndex = 0; pattern.test(text); count++) spend(50)
  return count
}

const PILE_OF_MARKS = /(?<!\p{M})\p{M}{101}/u

/** `text` in NFC, so that é is é however it was typed. Sorting a letter's marks is quadratic, hence the limit. */
export const toNfc = (text: string): string => {
  if (!/[^\0-\xFF]/.test(text)) return text
  spend(70 * text.length)
  const start = text.search(PILE_OF_MARKS)
  if (start < 0) return text.normalize("NFC")
  throw tooMuch(
    "A character carries more than 100 combining marks, too many to search.",
    "Remove these marks, or leave find out.",
    { start, end: start + 1 },
  )
}

/** Lower case, with the two forms of sigma as one. */
export const caseless = (text: string): string => {
  spend(20 * text.length)
  return text.toLowerCase().replaceAll("ς", "σ")
}

const WORD_BEFORE = /(?<=[\p{L}\p{M}\p{N}_])/uy
const WORD_AFTER = /[\p{L}\p{M}\p{N}_]/uy

const holdsAt = (pattern: RegExp, text: string, index: number): boolean => {
  spend(40)
  pattern.lastIndex = index
  return pattern.test(text)
}

export const countOccurrences = (
  text: string,
  phrase: string,
  { overlapping, wholeWord }: { readonly overlapping: boolean; readonly wholeWord: boolean },
): number => {
  let count = 0
  for (let start = text.indexOf(phrase); start >= 0;) {
    spend(25 + 2 * phrase.length)
    const end = start + phrase.length
    const counts = !wholeWord || !(holdsAt(WORD_BEFORE, text, start) || holdsAt(WORD_AFTER, text, end))
    if (counts) count++
    start = text.indexOf(phrase, counts && !overlapping ? end : start + 1)
  }
  return count
}
