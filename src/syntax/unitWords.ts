/** The smallest parts of a unit phrase: one name, which may take several tokens, and its power. */
import { ambiguous, syntax } from "../errors/index.js"
import { Rational, Real, Reals } from "../numeric/index.js"
import { exactValue, fold } from "../text/index.js"
import { Dimension, type Unit, unitNamed } from "../units/index.js"
import type { Cursor } from "./Cursor.js"
import type { Token } from "./tokens.js"
import type { UnitWord } from "./tree.js"

/**
 * Where a unit is read. A `tight` one ends at a spaced operator, and a `bracketed` one does not. A `target` follows
 * `to`, and may hold numbers.
 */
export type Manner = "tight" | "bracketed" | "target"

const isName = ({ kind }: Token): boolean => kind === "name"

export const bare = (token: Token, text: string, unit: Unit, end: number = token.end): UnitWord => ({
  text,
  unit,
  power: Rational.ONE,
  joint: undefined,
  trailing: false,
  upright: token.upright === true,
  start: token.start,
  end,
})

/** The word with another power, and perhaps joined on in another way. */
export const altered = (word: UnitWord, power: Rational, joint = word.joint, trailing = word.trailing): UnitWord => {
  const { text, unit, upright, start, end } = word
  return { text, unit, power, joint, trailing, upright, start, end }
}

const LONGEST_NAME = 4
/** The brackets of `gallon (UK)`. */
const QUALIFIER = /^(?:us|uk|imp|imperial|troy|IT|th)$/i
/** A hyphen before a shorter word may be a minus before a variable. */
const SHORTEST_AFTER_HYPHEN = 4

/** The next word of a name, this many tokens ahead, and how many tokens it takes: `oz`, `-year` or `(UK)`. */
const furtherWord = (cursor: Cursor, ahead: number): readonly [word: string, tokens: number] | undefined => {
  const token = cursor.peek(ahead)
  if (token.gap === "line") return undefined
  const sign = cursor.spelling(ahead)
  if (isName(token) || sign === "of" || sign === "per") return cursor.atCall(ahead) ? undefined : [token.text, 1]
  const next = cursor.peek(ahead + 1)
  if (sign === "(") return QUALIFIER.test(next.text) && cursor.spelling(ahead + 2) === ")" ? [next.text, 3] : undefined
  const isHyphen = sign === "-" && next.gap === "none" && next.text.length >= SHORTEST_AFTER_HYPHEN
  return isHyphen && token.gap === "none" && isName(next) ? [next.text, 2] : undefined
}

/** The unit of a spelling. One with dots or underscores in it could be a variable, so it is never common. */
const unitSpelt = (text: string): Unit | undefined => {
  // A prime is a foot unless a degree comes before it.
  const unit = unitNamed(text === "′" ? "ft" : text === "″" ? "in" : text)
  // `bits per second` is better kept as a quotient, which can cancel.
  if (unit !== undefined) return /\bper /.test(text) && !unit.dimension.isNone() ? undefined : unit
  const spaced = /[._]/.test(text) ? unitNamed(text.replace(/[._]/g, " ")) : undefined
  return spaced && { ...spaced, common: false }
}

/** Takes the longest name that starts with `text`, which is the next `tokens` tokens and has so many words. */
const longestName = (cursor: Cursor, text: string, tokens: number, words: number): UnitWord | undefined => {
  const further = words < LONGEST_NAME ? furtherWord(cursor, tokens) : undefined
  const longer =
    further && longestName(cursor, text + (text === "°" ? "" : " ") + further[0], tokens + further[1], words + 1)
  const unit = longer ? undefined : unitSpelt(text)
  if (unit === undefined) return longer
  const first = cursor.peek()
  cursor.index += tokens
  const isMark = text === "′" || text === "″"
  return bare(
    first,
    first.kind === "currency" ? unit.name : isMark ? fold(cursor.source(first)) : text,
    unit,
    cursor.end,
  )
}

/** Takes the longest run of words that names one unit, as `fl oz` and `US gallons` do. */
export const unitName = (cursor: Cursor): UnitWord | undefined => {
  const first = cursor.peek()
  if (!(isName(first) || first.kind === "currency" || first.text === "per") || cursor.atCall()) return undefined
  return longestName(cursor, first.text, 1, 1)
}

const PIECE = /每?[^\d每.]+\d?/gu

/** Takes units that were typed as one word: `m2K`, `公里每小时`, `N.m`, `km_per_h`. Outside a target, `t2` is a variable. */
export const runTogether = (cursor: Cursor, manner: Manner): UnitWord[] | undefined => {
  const token = cursor.peek()
  if (!isName(token) || cursor.atCall()) return undefined
  const text = manner === "target" ? token.text.replace(/_per_/gi, "每").replaceAll("_", ".") : token.text
  if (!(manner === "target" ? /[\d每.]/ : /[23]\D|每/).test(text)) return undefined
  const pieces = text.match(PIECE) ?? []
  if (pieces.join("") !== text.replaceAll(".", "")) return undefined
  const words: UnitWord[] = []
  for (const piece of pieces) {
    const name = piece.replace("每", "")
    const digit = manner === "target" ? (/\d$/.exec(name)?.[0] ?? "") : ""
    const stem = name.slice(0, name.length - digit.length)
    const unit = unitNamed(stem)
    if (unit === undefined) return undefined
    words.push({ ...bare(token, stem, unit), power: Rational.from(Number(digit || 1) * (name === piece ? 1 : -1)) })
  }
  cursor.index++
  return words
}

const LONGEST_NUMBER = 40

const signedNumber = (cursor: Cursor): Rational | undefined => {
  const isNegative = cursor.accept("-")
  if (!isNegative) cursor.accept("+")
  const { literal, text } = cursor.take()
  if (literal === undefined || text.length > LONGEST_NUMBER || Math.abs(literal.exponent) > 2 * LONGEST_NUMBER)
    return undefined
  return isNegative ? exactValue(literal).neg() : exactValue(literal)
}

/** Takes a number that is part of a unit: the 100 of `L/100km`, or π. */
export const numberWord = (cursor: Cursor): UnitWord | undefined => {
  const token = cursor.peek()
  const isPi = cursor.accept("pi") || cursor.accept("π")
  const size = token.kind === "number" ? signedNumber(cursor) : undefined
  if (!isPi && size?.isZero() !== false) return undefined
  const unit = { name: token.text, size: size ? Real.from(size) : Reals.PI, dimension: Dimension.NONE, common: true }
  return bare(token, token.text, unit)
}

const bracketedPower = (cursor: Cursor, closer: string): Rational | undefined => {
  const above = signedNumber(cursor)
  const below = cursor.accept("/") ? signedNumber(cursor) : Rational.ONE
  return above && below?.isZero() === false && cursor.accept(closer) ? above.div(below) : undefined
}

const powerOfUnitOrAll = (at: Token): Error =>
  ambiguous(
    "This power could belong to the unit alone, or to the whole quantity.",
    "For the unit, write a number with no spaces, as in `5 m^2`. For the quantity, use brackets, as in `(5 m)^2`.",
    at,
  )

/** Whether a minus and a digit follow with no spaces, this many tokens ahead. */
const atMinusDigit = (cursor: Cursor, ahead: number): boolean =>
  cursor.spelling(ahead) === "-" &&
  cursor.isTight(ahead) &&
  cursor.isTight(ahead + 1) &&
  /^[1-9]$/.test(cursor.peek(ahead + 1).text)

/** Letters that are a coefficient's variable far more often than a tonne, a year or a bit. */
export const ALGEBRAIC: RegExp = /^[abcdtuy]$/

/**
 * Whether the `-3` of `kg m-3` is next. A plain number cannot be taken from a quantity, so it is a power unless what
 * follows it could make it a quantity too, as in `5 m-3 cm` and `5 m-3*x`.
 */
const atMinusPower = (cursor: Cursor, manner: Manner, unit: Unit, isFirst: boolean): boolean => {
  if (!atMinusDigit(cursor, 0)) return false
  if (manner === "target") return true
  // The t of `2t-1` may turn out to be a variable.
  if (isFirst && ALGEBRAIC.test(cursor.spelling(-1))) return false
  if (unit.dimension.without("rad").isNone() || /^[A-Z]{3}$|\p{Sc}/u.test(unit.dimension.toString())) return false
  const [next, sign] = [cursor.peek(2), cursor.spelling(2)]
  if (isName(next)) return atMinusDigit(cursor, 3) && unitNamed(next.text) !== undefined
  if (sign !== "*" && sign !== "/") return next.kind === "symbol" ? !/^[(^%![]/.test(sign) : next.kind !== "superscript"
  if (next.gap === "none") return isName(cursor.peek(3)) && atMinusDigit(cursor, 4)
  if (!isFirst) return true
  const minus = cursor.peek()
  throw ambiguous(
    "This minus could start the unit's power, or subtract.",
    `For a power, write ${cursor.rewritten(minus, "^-")}. To subtract, write ${cursor.rewritten(minus, " - ")}.`,
    minus,
  )
}

const POWER_WORDS = new Map(Object.entries({ squared: 2, cubed: 3 }))

/** Takes the power of a unit: `^2`, `^-1`, `^(1/2)`, `²`, `-3` or `squared`. `isFirst` says that the unit starts its phrase. */
export const unitPower = (cursor: Cursor, manner: Manner, unit: Unit, isFirst: boolean): Rational => {
  const token = cursor.peek()
  if (token.kind === "superscript") return Rational.from(BigInt(cursor.take().text))
  const inWords = token.kind === "name" ? POWER_WORDS.get(token.text) : undefined
  if (inWords !== undefined) {
    if (isFirst && manner === "tight") throw powerOfUnitOrAll(token)
    cursor.index++
    return Rational.from(inWords)
  }
  const isRaised = cursor.spelling() === "^"
  if (!isRaised && !atMinusPower(cursor, manner, unit, isFirst)) return Rational.ONE
  const isSpaced = manner === "tight" && !(cursor.isTight() && cursor.isTight(1))
  if (isRaised) cursor.index++
  const power = cursor.accept("(")
    ? bracketedPower(cursor, ")")
    : cursor.accept("{")
      ? bracketedPower(cursor, "}")
      : signedNumber(cursor)
  if (power !== undefined && !isSpaced) return power
  if (manner !== "target") throw powerOfUnitOrAll(token)
  throw syntax("A unit's power must be a plain number.", "Write it as in m^2, s^-1 or Hz^(1/2).", token)
}
