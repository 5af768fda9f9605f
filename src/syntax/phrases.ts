/** Reading a unit where one can stand: after a number, a closing bracket or `to`. */
import { isNonEmptyArray } from "effect/Array"
import type { Span } from "../errors/index.js"
import { Rational, Real } from "../numeric/index.js"
import { literalValue } from "../engines/literals.js"
import { Dimension } from "../units/index.js"
import { ambiguous, syntax } from "../errors/raise.js"
import { unitNamed } from "../units/algebra/unitNames.js"
import type { Cursor } from "./Cursor.js"
import type { Token } from "./tokens.js"
import type { Phrase, UnitWord } from "./tree.js"

const LONGEST_NAME = 4
const MOST_WORDS = 24
const LONGEST_POWER = 8

const bare = (token: Token, text: string, unit: UnitWord["unit"], end = token.end): UnitWord => ({
  text,
  unit,
  power: Rational.ONE,
  joint: undefined,
  trailing: false,
  upright: token.upright === true,
  start: token.start,
  end,
})

/** Takes the longest run of words that names one unit, as `fl oz` and `US gallons` do. */
const unitName = (cursor: Cursor): UnitWord | undefined => {
  const first = cursor.peek()
  const parts: string[] = []
  for (let token = first; parts.length < LONGEST_NAME; token = cursor.peek(parts.length)) {
    const isWord = token.kind === "name" || (token.kind === "keyword" && token.text === "of" && token !== first)
    if (!(isWord || (token.kind === "currency" && token === first)) || cursor.atCall(parts.length)) break
    if (token !== first && token.gap === "line") break
    parts.push(token.text)
  }
  for (; parts.length > 0; parts.pop()) {
    const text = parts.length === 1 ? first.text : parts.join(" ").replace(/^° (?=[CFK]$)/, "°")
    const unit = unitNamed(text)
    if (unit === undefined) continue
    cursor.index += parts.length
    return bare(first, first.kind === "currency" ? unit.name : text, unit, cursor.end)
  }
  return undefined
}

const signedNumber = (cursor: Cursor): Rational | undefined => {
  const isNegative = cursor.accept("-")
  const { literal, text } = cursor.take()
  if (literal === undefined || text.length > LONGEST_POWER || Math.abs(literal.exponent) > LONGEST_POWER)
    return undefined
  return isNegative ? literalValue(literal).neg() : literalValue(literal)
}

const bracketedPower = (cursor: Cursor, closer: string): Rational | undefined => {
  const above = signedNumber(cursor)
  const below = cursor.accept("/") ? signedNumber(cursor) : Rational.ONE
  return above && below?.isZero() === false && cursor.accept(closer) ? above.div(below) : undefined
}

/** Takes the power of a unit: `^2`, `^-1`, `^(1/2)` or `²`. */
const unitPower = (cursor: Cursor, loosely: boolean): Rational => {
  const token = cursor.peek()
  if (token.kind === "superscript") return Rational.from(BigInt(cursor.take().text))
  if (cursor.spelling() !== "^") return Rational.ONE
  const isSpaced = !loosely && !(cursor.isTight() && cursor.isTight(1))
  cursor.index++
  const power = cursor.accept("(")
    ? bracketedPower(cursor, ")")
    : cursor.accept("{")
      ? bracketedPower(cursor, "}")
      : signedNumber(cursor)
  if (power !== undefined && !isSpaced) return power
  throw ambiguous(
    "This power could belong to the unit alone, or to the whole quantity.",
    "For the unit, write a number with no spaces, as in `5 m^2`. For the quantity, use brackets, as in `(5 m)^2`.",
    token,
  )
}

const numberWord = (cursor: Cursor): UnitWord[] | undefined => {
  const token = cursor.peek()
  const size = token.kind === "number" ? signedNumber(cursor) : undefined
  if (size === undefined || size.isZero()) return undefined
  const count = bare(token, token.text, {
    name: token.text,
    size: Real.from(size),
    dimension: Dimension.NONE,
    common: true,
  })
  return [count, ...(cursor.peek().kind === "name" ? (part(cursor, "target") ?? []) : [])]
}

/** Outside brackets a spaced operator ends a unit. After `to` nothing else can follow, and numbers may be part of it. */
type Manner = "tight" | "bracketed" | "target"

/** Takes one unit or a bracket of them, with its power. If there is none, nothing is taken. */
const part = (cursor: Cursor, manner: Manner): UnitWord[] | undefined => {
  const before = cursor.index
  let words: UnitWord[] | undefined
  if (cursor.accept("(")) {
    const inner = cursor.nested(() => joined(cursor, manner === "tight" ? "bracketed" : manner, []))
    words = cursor.accept(")") && inner.length > 0 ? inner : undefined
  } else if (manner === "target" && cursor.spelling() === "%")
    words = [bare(cursor.take(), "%", unitNamed("%") ?? missing())]
  else {
    const word = unitName(cursor)
    words = word ? [word] : manner === "target" ? numberWord(cursor) : undefined
  }
  if (words === undefined) cursor.index = before
  const power = words && unitPower(cursor, manner !== "tight")
  return power === undefined || power === Rational.ONE
    ? words
    : words?.map((word) => ({ ...word, power: word.power.mul(power) }))
}

const missing = (): never => {
  throw new RangeError("The unit table has no percent")
}

/** Whether the hyphen of `ft-lb` or `GB-month` is next. Unlike units cannot be subtracted, so it joins them. */
const atHyphen = (cursor: Cursor, last: UnitWord | undefined): boolean => {
  const { kind, text } = cursor.peek(1)
  if (last === undefined || cursor.spelling() !== "-" || !cursor.isTight() || !cursor.isTight(1)) return false
  // One letter is more often a variable, but for those of N-m and J/kg-K.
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

/** Takes units for as long as they go on from `words`. */
export const joined = (cursor: Cursor, manner: Manner, words: UnitWord[]): UnitWord[] => {
  let isBelow = false
  while (words.length <= MOST_WORDS) {
    const before = cursor.index
    const operator = cursor.spelling()
    const divides = operator === "/" || operator === "per"
    const isHyphen = atHyphen(cursor, words.at(-1))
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
    const isGlued = (isHyphen || !isWritten) && isBelow && cursor.isTight()
    const next = part(cursor, manner)
    if (next === undefined) {
      cursor.index = before
      break
    }
    const isFirst = words.length === 0
    const trailing = isBelow && !divides && !isGlued
    for (const word of next) {
      const power = divides || isGlued ? word.power.neg() : word.power
      words.push({ ...word, power, joint: isFirst ? word.joint : joint, trailing: trailing || word.trailing })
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
  const crowded = next.kind === "name" || (next.kind === "symbol" && next.text === "(")
  return { words, after, crowded, start, end: Math.max(end, cursor.end) }
}

/** Takes the unit that starts at the next token, if one does. */
export const phrase = (cursor: Cursor, after: Phrase["after"]): Phrase | undefined => {
  const { kind, gap } = cursor.peek()
  const isSign = kind === "currency" && cursor.peek(1).kind !== "number"
  if ((kind !== "name" && !isSign) || gap === "line") return undefined
  const first = part(cursor, "tight")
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
