/** What the dialects add to a number: C's suffixes, the rules of integers, and characters in quotes. */
import { inDoubt, quote, type Span } from "../../errors/index.js"
import * as Text from "../../text/index.js"
import { endAt, malformed, matchAt, type Read, tailEnd } from "../../text/index.js"
import { belongsTo, type Dialect, dialects } from "./dialects.js"

export { type Read, readPlain } from "../../text/index.js"

export interface Source extends Text.Source {
  readonly dialect: Dialect
}

const SUFFIX = /(?:u(?:ll?)?|ll?u?|n)(?!\w)/iy

/** The end of a C or JavaScript suffix at `end`. The engine reads it from the text. */
const afterSuffix = ({ plain, dialect }: Source, start: number, end: number): number => {
  const position = { start, end: endAt(SUFFIX, plain, end) }
  if (position.end > end && !dialect.integers)
    throw belongsTo(dialects.programmer, dialect, "An integer suffix", position)
  return position.end
}

const BROKEN_EXPONENT = /e[+-]?(?![\w(])/iy

const checkInteger = (source: Source, { digits, exponent, denominator }: Text.Literal, position: Span): void => {
  const { text, plain } = source
  const run = plain.slice(position.start, position.end).replace(/[a-z].*/i, "")
  if (run.includes(".") || exponent < 0 || denominator !== 1n)
    throw malformed(
      source,
      position,
      "is not an integer",
      "Write a whole number, or use basic_calculate for fractions.",
    )
  const end = tailEnd(plain, position.end)
  if (end > position.end && !/^x\d/i.test(plain.slice(position.end, end))) {
    const suggestion =
      "Start a hexadecimal number with 0x, as in 0x1F, and write a cast as a call, as in u8(255). For units, use calculate."
    throw malformed(source, { ...position, end }, "is not an integer", suggestion)
  }
  if (/^0[0-7_]+$/.test(run) && digits > 7n) {
    const bare = run.replace(/^[0_]+/, "")
    const readings = { "For octal": `0o${bare}`, "For decimal": bare }
    throw inDoubt(`${quote(run)} is octal in C and decimal elsewhere.`, text, position, readings)
  }
}

/** The number that starts at a digit, a point or a fraction glyph. */
export const readNumber = (source: Source, start: number, commasSeparate: boolean): Read => {
  const { plain, dialect } = source
  const prefixed = Text.readPrefixed(source, start, SUFFIX)
  if (prefixed) return { ...prefixed, end: afterSuffix(source, start, prefixed.end) }
  const { literal, end: last } = Text.readDecimal(source, start, commasSeparate)
  const broken = dialect.constants.has("e") ? null : matchAt(BROKEN_EXPONENT, plain, last)
  if (broken) throw Text.badExponent(source, { start, end: last + broken[0].length })
  const end =
    dialect.integers || /^[ul]{2}/i.test(plain.slice(last, last + 2)) ? afterSuffix(source, start, last) : last
  if (dialect.integers) checkInteger(source, literal, { start, end })
  return { literal, end }
}

const ESCAPES = new Map(Object.entries({ a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13, e: 27 }))
const QUOTED = /['‘’＇]((?:\\.|[^\\'‘’＇])*)(['‘’＇]?)/suy
const CHARACTER = /^(?:\\x([\da-f]{1,2})|\\u([\da-f]{4})|\\u\{([\da-f]{1,6})\}|\\([0-7]{1,3})|\\(.)|(.))$/isu

const codeOf = (content: string): number | undefined => {
  const [, byte, unit, point, octal, escaped, itself] = CHARACTER.exec(content) ?? []
  const hex = byte ?? unit ?? point
  if (hex !== undefined) return parseInt(hex, 16)
  if (octal !== undefined) return parseInt(octal, 8)
  if (escaped === undefined) return itself?.codePointAt(0)
  return `\\'"?`.includes(escaped) ? escaped.charCodeAt(0) : ESCAPES.get(escaped)
}

/** The character literal that starts at a quote. Its content is read from the text as sent. */
export const readCharacter = (source: Source, start: number): Read => {
  const [all = "", content = "", closing] = matchAt(QUOTED, source.text, start) ?? []
  const position = { start, end: start + all.length }
  const code = closing === "" ? undefined : codeOf(content)
  if (code !== undefined) return { literal: Text.wholeLiteral(BigInt(code), "character"), end: position.end }
  const suggestion = String.raw`Quote one character, as in 'A', '\n' or '\x41'. ascii_encode takes longer text.`
  throw malformed(source, position, "is not one character in quotes", suggestion)
}
