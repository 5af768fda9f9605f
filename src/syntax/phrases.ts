/** Reading a unit where one can stand: after a number, a closing bracket or `to`. */
import { isNonEmptyArray } from "effect/Array"
import { type Span, syntax } from "../errors/index.js"
import { Rational } from "../numeric/index.js"
import { unitNamed } from "../units/index.js"
import type { Cursor } from "./Cursor.js"
import type { Token } from "./tokens.js"
import type { Phrase, UnitWord } from "./tree.js"
import { altered, bare, type Manner, numberWord, runTogether, unitName, unitPower } from "./unitWords.js"

const MOST_WORDS = 24

const POWERS_BEFORE = new Map(Object.entries({ square: 2, sq: 2, cubic: 3, cu: 3, reciprocal: -1, inverse: -1 }))

const raised = (words: UnitWord[] | undefined, power: Rational): UnitWord[] | undefined =>
  power === Rational.ONE ? words : words?.map((word) => altered(word, word.power.mul(power)))

/** Takes one unit, a bracket of them, or a number with its unit. */
const atom = (cursor: Cursor, manner: Manner, isFirst: boolean): UnitWord[] | undefined => {
  if (cursor.accept("(")) {
    const inner = cursor.nested(() => joined(cursor, manner === "tight" ? "bracketed" : manner, []))
    return cursor.accept(")") && inner.length > 0 ? inner : undefined
  }
  const word = unitName(cursor)
  if (word !== undefined) return [word]
  const before = POWERS_BEFORE.get(cursor.spelling().toLowerCase())
  if (before !== undefined && cursor.take().kind === "name")
    return raised(
      cursor.nested(() => part(cursor, manner, isFirst)),
      Rational.from(before),
    )
  const words = runTogether(cursor, manner)
  if (words !== undefined || manner !== "target") return words
  const percent = cursor.spelling() === "%" ? unitNamed("%") : undefined
  if (percent) return [bare(cursor.take(), "%", percent)]
  const count = numberWord(cursor)
  return (
    count && [count, ...((cursor.peek().kind === "name" && cursor.nested(() => part(cursor, manner, false))) || [])]
  )
}

/** Takes an atom with its power. If there is none, nothing is taken. */
const part = (cursor: Cursor, manner: Manner, isFirst: boolean): UnitWord[] | undefined => {
  const before = cursor.index
  const words = atom(cursor, manner, isFirst)
  const last = words?.at(-1)
  if (last !== undefined) return raised(words, unitPower(cursor, manner, last.unit, isFirst))
  cursor.index = before
  return undefined
}

/** Whether the hyphen of `ft-lb` or `GB-month` is next. Unlike units cannot be subtracted, so it joins them. */
const atHyphen = (cursor: Cursor, manner: Manner, last: UnitWord | undefined): boolean => {
  if (last === undefined || cursor.spelling() !== "-" || !cursor.isTight() || !cursor.isTight(1)) return false
  const { kind, text } = cursor.peek(1)
  if (manner === "target") return kind === "name"
  // One letter after a hyphen is more often a variable, except in N-m and J/kg-K.
  const isLetter = text === "m" ? last.unit.name.endsWith("newton") : text === "K" && last.power.sign() < 0
  const isWord = kind === "name" && (text.length > 1 || isLetter)
  const unit = isWord && !cursor.atCall(1) ? unitNamed(text) : undefined
  return unit?.common === true && !unit.dimension.isNone() && !unit.dimension.equals(last.unit.dimension)
}

/** The pound of `ft-lb` and `lb-in` is a force. */
const asTorque = (words: UnitWord[]): UnitWord[] => {
  const names = words.map(({ unit, power }) => (power.isOne() ? unit.name : "")).sort()
  const force = /^(foot|inch),pound$/.test(names.join()) ? unitNamed("lbf") : undefined
  return words.map((word) => (force && word.unit.name === "pound" ? { ...word, text: "lbf", unit: force } : word))
}

/** Whether `per` starts a unit's name here, and does not divide. */
const atPerCent = (cursor: Cursor): boolean =>
  cursor.spelling() === "per" && unitNamed(`per ${cursor.spelling(1)}`) !== undefined

/** Whether the `100km` of a fuel economy is next. It is part of the unit, so `50 L / 5 L/100km` is a distance. */
const atHundredOfDistance = (cursor: Cursor, [fuel, second]: ReadonlyArray<UnitWord>): boolean =>
  cursor.peek().text === "100" &&
  second === undefined &&
  /^(?:m\^3|kg\*m\^2\/s\^2)$/.test(fuel?.unit.dimension.toString() ?? "") &&
  unitNamed(cursor.spelling(1))?.dimension.toString() === "m"

/** Takes units for as long as they go on from `words`. */
export const joined = (cursor: Cursor, manner: Manner, words: UnitWord[]): UnitWord[] => {
  let isBelow = false
  while (words.length <= MOST_WORDS && !cursor.atEnd()) {
    const before = cursor.index
    const operator = cursor.spelling().toLowerCase()
    const divides = operator === "/" || (operator === "per" && !atPerCent(cursor))
    const isHyphen = atHyphen(cursor, manner, words.at(-1))
    const isWritten = divides || operator === "*" || isHyphen
    const isJoined =
      manner !== "tight" ||
      operator === "per" ||
      cursor.peek(1).upright === true ||
      (cursor.isTight() && cursor.isTight(1))
    if (isWritten ? !isJoined : cursor.peek().gap === "line") break
    if (
      !isWritten &&
      manner === "tight" &&
      (operator === "(" || (words.length > 0 && cursor.peek().kind === "currency"))
    )
      break
    if (isWritten) cursor.index++
    const joint: Span = { start: cursor.peek(isWritten ? -2 : -1).end, end: cursor.peek().start }
    // J/g°C is written for J/(g·°C), and $/GB-month for $/(GB·month).
    // Where only a unit can stand, so are J/kg·K and J/kg K, as in print.
    const isPrinted = manner === "target" && (!isWritten || /[·⋅]/.test(cursor.source(joint)))
    const isGlued = isBelow && (isPrinted || ((isHyphen || !isWritten) && cursor.isTight()))
    // A spaced bracket is not part of the divisor: `J/mol * (25 g)` multiplies by 25 g.
    const isApart = manner === "target" && !cursor.isTight() && cursor.spelling() === "("
    const next = part(cursor, divides && atHundredOfDistance(cursor, words) ? "target" : manner, words.length === 0)
    if (next === undefined) {
      cursor.index = before
      break
    }
    const isFirst = words.length === 0
    const trailing = isBelow && !divides && !isGlued && !isApart
    for (const word of next) {
      const power = divides || isGlued ? word.power.neg() : word.power
      words.push(altered(word, power, isFirst ? word.joint : joint, trailing || word.trailing))
    }
    if (isHyphen) words.splice(-2, 2, ...asTorque(words.slice(-2)))
    isBelow ||= divides
  }
  return words
}

export const phraseOf = (cursor: Cursor, words: UnitWord[], after: Phrase["after"]): Phrase | undefined => {
  if (!isNonEmptyArray(words)) return undefined
  const { start, end } = words[0]
  const isOperator = (cursor.spelling() === "*" || cursor.spelling() === "/") && cursor.isTight() && cursor.isTight(1)
  const next = cursor.peek(isOperator ? 1 : 0)
  // With a variable m, `2 m-1` is more likely arithmetic than a reciprocal metre.
  const endsInMinus = cursor.spelling(-2) === "-" && cursor.spelling(-3) !== "^" && cursor.peek(-1).kind === "number"
  const crowded = endsInMinus || next.kind === "name" || (next.kind === "symbol" && next.text === "(")
  return { words, after, crowded, start, end: Math.max(end, cursor.end) }
}

/** Takes the unit that starts at the next token, if one does. */
export const phrase = (cursor: Cursor, after: Phrase["after"]): Phrase | undefined => {
  const { kind, gap } = cursor.peek()
  const isSign = kind === "currency" && cursor.peek(1).kind !== "number"
  if ((kind !== "name" && !isSign && !atPerCent(cursor)) || gap === "line") return undefined
  const first = part(cursor, "tight", true)
  if (first === undefined) return undefined
  const words = joined(cursor, "tight", first)
  // `12 in lb` is a torque and `3 in s^-1` a speed, but `x * 3 in g` is meant to convert.
  const startsCompound = ({ unit, power }: UnitWord): boolean => /pound|ounce|kip/.test(unit.name) || power.sign() < 0
  const inch = words.findIndex(({ text, power }, index) => {
    const next = words[index + 1]
    return text === "in" && next !== undefined && (index > 0 || (power.isOne() && !startsCompound(next)))
  })
  if (inch >= 0 && cursor.source(words[inch + 1]?.joint ?? cursor.peek()).trim() === "")
    throw inConverts(cursor, words[inch] ?? cursor.peek())
  return phraseOf(cursor, words, after)
}

export const inConverts = (cursor: Cursor, at: Span): Error =>
  syntax(
    "`in` is the inch here, and does not convert.",
    `To convert, write to in its place: ${cursor.rewritten(at, "to")}.`,
    at,
  )

/** The unit of an amount of money: its sign, which was taken before the amount, and what is joined on after it. */
export const moneyPhrase = (cursor: Cursor, sign: Token): Phrase | undefined => {
  const before = cursor.index
  const code = unitName(cursor)
  const unit = unitNamed(sign.text)
  const isCode = code !== undefined && /^[A-Z]{3}$/.test(code.unit.name)
  if (!isCode) cursor.index = before
  const first = isCode ? code : unit && bare(sign, unit.name, unit)
  const goesOn = cursor.spelling() === "/" || cursor.spelling() === "per"
  return first && phraseOf(cursor, goesOn ? joined(cursor, "tight", [first]) : [first], "certain")
}

/** The compound unit that the words from here would be, taking nothing. */
export const compoundAhead = (cursor: Cursor): Phrase | undefined => {
  if (!"/*".includes(cursor.spelling(1) || " ") || !cursor.isTight(1) || cursor.peek(2).kind === "number")
    return undefined
  const before = cursor.index
  try {
    const found = phrase(cursor, "certain")
    return found && found.words.length > 1 ? found : undefined
  } catch {
    // They are no unit, so they will be read as arithmetic.
    return undefined
  } finally {
    cursor.index = before
  }
}
