/** What follows `to`: a unit, several units to split a value over, or a time zone. */
import { corrected } from "../errors/index.js"
import { asSmaller, notAUnit } from "../units/index.js"
import { Cursor } from "./Cursor.js"
import { joined, phraseOf } from "./phrases.js"
import type { SheetTokens } from "./tokens.js"
import type { Target, UnitWord, Word } from "./tree.js"

const ENDS_TARGET = new Set([
  ")",
  "]",
  "}",
  ",",
  "to",
  "for",
  "if",
  "else",
  "and",
  "or",
  "=",
  "==",
  "!=",
  "<",
  ">",
  "<=",
  ">=",
])

const atTargetEnd = (cursor: Cursor): boolean =>
  cursor.peek().kind === "break" || cursor.peek().kind === "end" || ENDS_TARGET.has(cursor.spelling())

/** The word as a later unit of a split, if it is of the same kind. */
const following = (last: UnitWord, word: UnitWord): UnitWord | undefined => {
  const smaller = asSmaller(last.unit, { ...word, symbol: word.text })
  if (smaller) return { ...word, unit: smaller.unit }
  return word.power.isOne() && word.unit.dimension.equals(last.unit.dimension) ? word : undefined
}

/** The words as units to split a value over, if they are of one kind, with no operator between them: `h min s`. */
const asSplit = (cursor: Cursor, words: ReadonlyArray<UnitWord>): UnitWord[] | undefined => {
  const split: UnitWord[] = []
  for (const word of words) {
    const last = split.at(-1)
    const next = last ? following(last, word) : word
    if (!next?.power.isOne() || (word.joint && !/^[\s-]*$/.test(cursor.source(word.joint)))) return undefined
    split.push(next.joint ? { ...next, joint: undefined } : next)
  }
  return split
}

/** Takes a unit, or several to split over, between which `separators` may stand. */
const units = (cursor: Cursor, separators: ReadonlyArray<string>): UnitWord[][] => {
  // The 1 of `1/s` is no factor.
  const next = (): UnitWord[] =>
    joined(cursor, "target", []).filter(({ text }, _, all) => text !== "1" || all.length === 1)
  const words = next()
  let split = asSplit(cursor, words)
  while (split !== undefined && split.length > 0 && separators.includes(cursor.spelling())) {
    const before = cursor.index++
    const longer = asSplit(cursor, [...split, ...next()])
    if (longer === undefined || longer.length === split.length) {
      cursor.index = before
      break
    }
    split = longer
  }
  return split !== undefined && split.length > 1 ? split.map((word) => [word]) : [words]
}

/** Takes what follows `to`. */
export const target = (cursor: Cursor): Target => {
  if (atTargetEnd(cursor)) throw cursor.unexpected("A unit or a time zone", "Write it after `to`, as in `to km/h`.")
  const { start } = cursor.peek()
  const parts = units(cursor, ["and", ":"])
  const phrases = parts.map((part) => phraseOf(cursor, part, "certain")).filter((phrase) => !!phrase)
  const isOver = atTargetEnd(cursor) && phrases.length > 0
  const stray = isOver
    ? undefined
    : cursor.peek(cursor.peek().kind === "symbol" && cursor.peek(1).kind === "name" ? 1 : 0)
  for (let open = 0; open > 0 || !atTargetEnd(cursor); cursor.index++) {
    if (cursor.peek().kind === "end") break
    open += Number("([{".includes(cursor.spelling() || " ")) - Number(")]}".includes(cursor.spelling() || " "))
  }
  const { end } = cursor
  return { text: cursor.text.slice(start, end), phrases: isOver ? phrases : [], stray, start, end }
}

/** The first word from the cursor on that is no part of a unit, with the word before it if that is a country. */
const unknownWord = (cursor: Cursor): Word | undefined => {
  while (!cursor.atEnd()) {
    if (joined(cursor, "target", []).length > 0) continue
    const { kind, text, start } = cursor.take()
    if (kind !== "name") continue
    if (/^(?:us|uk|imperial|metric)$/i.test(text) && cursor.peek().kind === "name") cursor.index++
    return { text: cursor.source(cursor.since(start)), ...cursor.since(start) }
  }
  return undefined
}

/** A text that is all one target. `advice` is for a word in it that is like no unit. */
export const parseTarget = (tokens: SheetTokens, advice: string): Target => {
  const cursor = new Cursor(tokens, () => false)
  while (cursor.peek().kind === "break") cursor.index++
  const { start } = cursor.peek()
  const phrases = units(cursor, ["and", ":", "+", "&", ","]).flatMap((part) => phraseOf(cursor, part, "certain") ?? [])
  if (cursor.peek().kind === "end" && phrases.length > 0)
    return { text: cursor.source(cursor.since(start)), phrases, stray: undefined, ...cursor.since(start) }
  if (cursor.spelling() === "/" || cursor.spelling() === "*") cursor.index++
  const error = cursor.unexpected("A unit", "Write one such as km, km/h, m^2 or W/(m*K).")
  const word = unknownWord(cursor)
  throw word ? notAUnit(word, (unit) => corrected(cursor.text, word, unit), advice) : error
}
