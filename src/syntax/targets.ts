/** What follows `to`: a unit, several units to split a value over, or a time zone. */
import { Dimension } from "../units/index.js"
import type { Cursor } from "./Cursor.js"
import { joined, phraseOf } from "./phrases.js"
import type { Target, UnitWord } from "./tree.js"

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

/** Units of one kind with only spaces between them, as in `h min s`. */
const isSplit = (cursor: Cursor, words: ReadonlyArray<UnitWord>): boolean =>
  words.length > 1 &&
  words.every(
    ({ unit, power, joint }) =>
      power.equals(1) &&
      unit.dimension.equals(words[0]?.unit.dimension ?? Dimension.NONE) &&
      (!joint || cursor.source(joint).trim() === ""),
  )

/** Takes what follows `to`. */
export const target = (cursor: Cursor): Target => {
  if (atTargetEnd(cursor)) throw cursor.unexpected("A unit or a time zone", "Write it after `to`, as in `to km/h`.")
  const { start } = cursor.peek()
  const words = joined(cursor, "target", []).filter(({ text }) => text !== "1")
  const parts = isSplit(cursor, words) ? words.map((word) => [word]) : [words]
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
