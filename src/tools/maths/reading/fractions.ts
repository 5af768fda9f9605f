/** Arithmetic with the notations of school fractions: mixed numbers and repeating decimals. */
import { fromRepeating, repeatingEnd } from "../../../formulas/maths/repeating.js"
import { note } from "../../../budget/index.js"
import { ambiguous, grouped, quote, tooMuch } from "../../../errors/index.js"
import { Rational, type Real } from "../../../numeric/index.js"
import { evaluateScientific } from "../../../engines/index.js"
import type { Notation } from "../../../syntax/dialects/DialectLexer.js"
import { readExpression } from "../../../language/expression.js"
import { digitsOf, exactValue, fold, matchAt, mixedAt, type Source } from "../../../text/index.js"
import * as Arg from "../../arguments/index.js"

const MOST_CHARACTERS = 2_000

/** 0.1(6), 0.1[6], 0.16̅ with a bar over each repeating digit, or 0.1666… */
const REPEATING = /(?<![\d.])(\d*)\.(\d*)(?:\((\d+)\)|\[(\d+)\]|((?:\d[\u0304\u0305])+)|\.{3}|…)/y
/** The divisor in "1/2 ÷ 3/4", which the order of operations would tear apart. It is matched in the text as sent. */
const AFTER_DIVISION = /(?<=÷ ?| \/ )/y
const DIVISOR = /(\d+)\/(0*[1-9]\d*)(?![\d.])/y

const blockOf = (digits: string, text: string): readonly [string, string] => {
  const found = repeatingEnd(digits)
  if (found) return found
  throw ambiguous(
    `${quote(text)} does not show which digits repeat.`,
    "Put the repeating digits in brackets, as in 0.1(6), or drop the dots and set max_denominator.",
  )
}

/** The value at `start` and its end, if it is written in one of the notations. */
const valueAt = ({ text, plain }: Source, start: number): readonly [Rational, number] | undefined => {
  const [repeating, whole = "", digits = "", round, square, barred] = matchAt(REPEATING, plain, start) ?? []
  if (repeating !== undefined) {
    const marked = round ?? square ?? barred?.replace(/\D/g, "")
    const [fixed, block] = marked === undefined ? blockOf(digits, repeating) : [digits, marked]
    if (marked === undefined) note(`${quote(repeating)} was read as repeating ${quote(block)} for ever.`)
    return [fromRepeating(whole, fixed, block), start + repeating.length]
  }
  if (/(?:[\d.,^]|\/|\*\*)$/.test(text.slice(Math.max(0, start - 2), start))) return undefined
  const mixed = mixedAt(plain, start)
  if (mixed?.fraction && mixed.fraction[0] < mixed.fraction[1]) return [exactValue(digitsOf(mixed, ".")), mixed.end]
  const [divisor, above = "", below = ""] =
    (matchAt(AFTER_DIVISION, text, start) && matchAt(DIVISOR, plain, start)) ?? []
  if (divisor === undefined) return undefined
  note(`${quote(divisor)} was read as one divisor.`)
  return [Rational.of(BigInt(above), BigInt(below)), start + divisor.length]
}

const schoolNotation: Notation = (source, start) => {
  const [value, end = start] = valueAt(source, start) ?? []
  if (value === undefined) return undefined
  const literal = { digits: value.numerator, exponent: 0, denominator: value.denominator, notation: "decimal" } as const
  return { kind: "number", text: "", literal, end }
}

export const readFraction = (sent: unknown): Real => {
  const text = Arg.readText(sent, "a fraction or a decimal")
  if (text.length > MOST_CHARACTERS) {
    throw tooMuch(
      `The text can have at most ${grouped(MOST_CHARACTERS)} characters.`,
      "Send a long expression to basic_calculate.",
    )
  }
  const source = { text, plain: fold(text) }
  const hasNotation = Array.from(source.plain.matchAll(/[\d.]+/g)).some(({ index }) => valueAt(source, index))
  if (!hasNotation) return Arg.readReal(text)
  const { value } = evaluateScientific(readExpression(text, "scientific", undefined, schoolNotation))
  if (typeof value === "boolean") throw Arg.expected("a number", text)
  return value
}
