/** A number inside an expression: decimal, grouped, with a fraction glyph, or with the prefix of its base. */
import {
  ambiguous,
  AmbiguousInput,
  corrected,
  inDoubt,
  InvalidNumber,
  invalidNumber,
  quote,
  say,
  type Span,
} from "../errors/index.js"
import { endAt, matchAt, type Source, VULGAR_FRACTIONS } from "./characters.js"
import { type Digits, digitsOf, fits, mixedAt, numeralAt } from "./numerals.js"

export interface Literal extends Digits {
  readonly notation: "decimal" | "prefixed" | "character"
}

export interface Read {
  readonly literal: Literal
  readonly end: number
}

export const malformed = ({ text }: Source, position: Span, why: string, suggestion: string): InvalidNumber =>
  invalidNumber(`${quote(text.slice(position.start, position.end))} ${why}.`, suggestion, position)

export const wholeLiteral = (digits: bigint, notation: Literal["notation"]): Literal => ({
  digits,
  exponent: 0,
  denominator: 1n,
  notation,
})

const BASES = new Map([
  ["x", { name: "hexadecimal", allowed: "0-9 and A-F", digits: /[\da-f]+(?:['_][\da-f]+)*/iy }],
  ["o", { name: "octal", allowed: "0-7", digits: /[0-7]+(?:['_][0-7]+)*/y }],
  ["b", { name: "binary", allowed: "0 and 1", digits: /[01]+(?:['_][01]+)*/y }],
])

/** What is still glued to a number after its last digit. */
const TAIL = /[\w.]*/y

export const tailEnd = (plain: string, index: number): number => endAt(TAIL, plain, index)

/** The whole number at `start`, if it has the prefix of a base. `suffix` is a sticky pattern for what may follow it. */
export const readPrefixed = (source: Source, start: number, suffix?: RegExp): Read | undefined => {
  const { plain } = source
  const letter = plain.charAt(start + 1).toLowerCase()
  const base = plain.charAt(start) === "0" ? BASES.get(letter) : undefined
  if (base === undefined) return undefined
  const first = start + (plain.charAt(start + 2) === "_" ? 3 : 2)
  const digits = matchAt(base.digits, plain, first)?.[0] ?? ""
  const end = first + digits.length
  const position = { start, end: tailEnd(plain, end) }
  if (digits === "" || (position.end > end && !(suffix && matchAt(suffix, plain, end)))) {
    const suggestion = `After 0${letter}, use only the digits ${base.allowed}. convert_base reads fractions in any base.`
    throw malformed(source, position, `is not a whole ${base.name} number`, suggestion)
  }
  return { literal: wholeLiteral(BigInt(`0${letter}${digits.replace(/['_]/g, "")}`), "prefixed"), end }
}

const WITH_COMMA = /(?<![\d.,])[\d.]+,\d+(?![\d,])/g
const CONTINENTAL = new RegExp(String.raw`${WITH_COMMA.source}|(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?![\d.,])`, "g")

const badMarks = (source: Source, run: string, position: Span): AmbiguousInput | InvalidNumber => {
  const fixed = (replacement: string): string => corrected(source.text, position, replacement)
  if (run.includes(",") && fits(run, ",")) {
    // The suggestion rewrites every number, since whoever writes one decimal comma writes them all that way.
    const pointed = (digits: string): string => digits.replace(/[. ']/g, "").replace(",", ".")
    const all = (others: RegExp, rewrite: (digits: string) => string): string => {
      const earlier = source.text.slice(0, position.start).replace(others, rewrite)
      const later = source.text.slice(position.end).replace(others, rewrite)
      return corrected(earlier + run + later, { start: earlier.length, end: earlier.length + run.length }, rewrite(run))
    }
    const ungrouped = (digits: string): string => digits.replace(/[, ']/g, "")
    const ifGrouping = run.includes(".") ? "" : ` If it groups digits, send ${all(WITH_COMMA, ungrouped)}.`
    return ambiguous(
      `The comma in ${quote(run)} could be a decimal comma or a separator.`,
      `If it is a decimal comma, send ${all(CONTINENTAL, pointed)}.${ifGrouping}`,
      position,
    )
  }
  const suggestion = /^\d{1,3}(\.\d{3})+$/.test(run)
    ? `If the points group thousands, send ${fixed(run.replaceAll(".", ""))}.`
    : "Write one decimal point at most, and group digits in threes or not at all: 1,234.5 or 1234.5."
  const at = { ...position, end: tailEnd(source.plain, position.end) }
  return invalidNumber(say("notANumber", source.text.slice(at.start, at.end)), suggestion, at)
}

export const badExponent = (source: Source, position: Span): InvalidNumber =>
  malformed(source, position, "has a malformed exponent", "Follow the e with a whole number, as in 1.5e-3.")

/** Refuses `2 127/128`, whose space may group digits or set a fraction apart. */
const checkNotMixed = ({ text, plain }: Source, start: number): void => {
  const end = mixedAt(plain, start)?.end
  if (end === undefined) return
  const written = plain.slice(start, end)
  throw inDoubt(
    `The space in ${quote(written)} could group digits, or be that of a mixed number.`,
    text,
    { start, end },
    { "For a mixed number": `(${written.replace(" ", " + ")})`, "If not": written.replace(" ", "") },
  )
}

/** As in source code, underscores may stand between digits, and a point may end them. */
const isWellFormed = (run: string): boolean =>
  fits((/[ ,']/.test(run) ? run : run.replace(/(?<=\d)_(?=\d)/g, "")).replace(/^([^.]*)\.$/, "$1"), ".")

/** The decimal number at a digit, a point or a fraction glyph. Its decimal mark is the point. */
export const readDecimal = (source: Source, start: number, commasSeparate: boolean): Read => {
  const { plain } = source
  const numeral = numeralAt(plain, start, { commas: !commasSeparate, mixed: false })
  const { run, end } = numeral
  if (!isWellFormed(run)) throw badMarks(source, run, { start, end: start + run.length })
  if (run.includes(" ")) checkNotMixed(source, start)
  if (numeral.power !== undefined && plain.charAt(end) === ".")
    throw badExponent(source, { start, end: tailEnd(plain, end) })
  const { digits, exponent, denominator } = digitsOf(numeral, ".")
  return { literal: { digits, exponent, denominator, notation: "decimal" }, end }
}

/** Digits, perhaps with a point, that nothing could continue: not a mark, a letter, another group or a date. */
const PLAIN = new RegExp(
  String.raw`(?:[1-9]\d{0,8}|0)(?:\.\d{1,6})?(?![\w.,']|[-/]\d+[-/]| ?[\d${VULGAR_FRACTIONS}])`,
  "y",
)

/** Nearly every number is plain: it takes one match where the general route takes six, and its digits fit a double. */
export const readPlain = ({ plain }: Source, start: number): Read | undefined => {
  const end = endAt(PLAIN, plain, start)
  if (end === start) return undefined
  let digits = 0
  let exponent = 0
  for (let index = start; index < end; index++) {
    if (plain.charAt(index) === ".") exponent = index + 1 - end
    else digits = 10 * digits + (plain.charCodeAt(index) - 48)
  }
  return { literal: { digits: BigInt(digits), exponent, denominator: 1n, notation: "decimal" }, end }
}

/** The number that starts at a digit, a point or a fraction glyph. */
export const readLiteral = (source: Source, start: number, commasSeparate: boolean): Read =>
  readPrefixed(source, start) ?? readDecimal(source, start, commasSeparate)
