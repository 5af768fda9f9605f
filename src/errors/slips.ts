/** Near names. One is offered only for a likely slip of the keys, because a caller takes a wrong guess at its word. */
import { say, type Sentence, textOf } from "./sentences.js"

const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]

/** Anything shorter is a slip away from some name by chance. */
const SHORTEST = 3
/** From this length on, any one wrong letter is a slip. Shorter names differ by one on purpose: npv and npr, ipmt and pmt. */
const LONG = 7

const areNeighbours = (a: string, b: string): boolean =>
  a !== "" && KEY_ROWS.some((row) => row.includes(a + b) || row.includes(b + a))

/** What two names share at their start and end, and what each has in between. */
const difference = (typed: string, name: string): Record<"before" | "wrong" | "right" | "after", string> => {
  const shorter = Math.min(typed.length, name.length)
  let start = 0
  while (start < shorter && typed[start] === name[start]) start++
  let tail = 0
  while (start + tail < shorter && typed.at(-1 - tail) === name.at(-1 - tail)) tail++
  return {
    before: name.slice(0, start),
    wrong: typed.slice(start, typed.length - tail),
    right: name.slice(start, name.length - tail),
    after: name.slice(name.length - tail),
  }
}

/** Whether one slip turns `name` into `typed`: a letter dropped, doubled, swapped, or next to the right one. */
const isSlip = (typed: string, name: string): boolean => {
  if (name.length < SHORTEST || Math.abs(typed.length - name.length) > 1) return false
  const { before, wrong, right, after } = difference(typed, name)
  // Another number is another thing: sha3 is no misspelling of sha1, nor exp1 of expm1.
  if (/\d/.test(name.length >= LONG ? wrong + right : typed + name)) return false
  if (wrong.length === 2 && right === wrong.charAt(1) + wrong.charAt(0)) return before !== "" || name.length > SHORTEST
  if (wrong.length > 1 || right.length > 1) return false
  // A one-letter suffix after a separator is a label, and no slip: stdev.s and stdev.p, price_a and price_b.
  if (/[._ /-]$/.test(before) && /^([._ /-]|$)/.test(after)) return false
  // A letter at either end names a variant: mduration and pduration, averagea and average.
  if (before === "") return false
  const previous = before.slice(-1)
  if (right === "" && after === "") return wrong === previous || (wrong === "s" && name.length >= LONG)
  if (name.length >= LONG || wrong === "") return true
  if (right === "") return wrong === previous || areNeighbours(previous, wrong)
  return name.length > SHORTEST && areNeighbours(wrong, right)
}

const squeezed = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "")

/** The candidate that differs from `word` only in its capitals and separators, or else by one slip of the keys. */
export const slipOf = (word: string, candidates: Iterable<string>): string | undefined => {
  if (word.length < SHORTEST) return undefined
  const names = [...candidates]
  const [bare, typed] = [squeezed(word), word.toLowerCase()]
  return names.find((name) => squeezed(name) === bare) ?? names.find((name) => isSlip(typed, name.toLowerCase()))
}

/** `advice`, after "Did you mean `x`?" if `word` is a slip for one of the candidates. */
export const withGuess = (word: string, candidates: Iterable<string>, advice: string): Sentence => {
  const match = slipOf(word, candidates)
  return match === undefined ? advice : say("didYouMean", match, advice)
}

/** That question as plain text, ready to start a suggestion, or nothing. */
export const didYouMean = (word: string, candidates: Iterable<string>): string =>
  textOf(withGuess(word, candidates, ""))
