/** Reading one number: decimal, grouped, prefixed, a fraction glyph or a character. */
import { AmbiguousInput, corrected, InvalidNumber, quote, say, type Span } from "../errors/index.js"
import { matchAt, VULGAR_FRACTIONS, vulgarFraction } from "./characters.js"
import { belongsTo, type Dialect, dialects } from "./dialects.js"
import type { Literal } from "./syntax.js"

/** The text as sent, its folded twin, and the dialect to read it in. */
export interface Source {
  readonly text: string
  readonly plain: string
  readonly dialect: Dialect
}

export interface Read {
  readonly literal: Literal
  readonly end: number
}

const malformed = ({ text }: Source, position: Span, why: string, suggestion: string): InvalidNumber =>
  new InvalidNumber({ message: `${quote(text.slice(position.start, position.end))} ${why}.`, suggestion, position })

const whole = (digits: bigint, notation: Literal["notation"]): Literal => ({
  digits,
  exponent: 0,
  denominator: 1n,
  notation,
})

const SUFFIX = /(?:u(?:ll?)?|ll?u?|n)(?!\w)/iy

/** The end of a C or JavaScript suffix at `end`. The engine reads it from the text. */
const afterSuffix = ({ plain, dialect }: Source, start: number, end: number): number => {
  const suffix = matchAt(SUFFIX, plain, end)?.[0]
  if (suffix === undefined) return end
  const position = { start, end: end + suffix.length }
  if (!dialect.integers) throw belongsTo(dialects.programmer, dialect, "An integer suffix", position)
  return position.end
}

const BASES = new Map([
  ["x", { name: "hexadecimal", allowed: "0-9 and A-F", digits: /[\da-f]+(?:['_][\da-f]+)*/iy }],
  ["o", { name: "octal", allowed: "0-7", digits: /[0-7]+(?:['_][0-7]+)*/y }],
  ["b", { name: "binary", allowed: "0 and 1", digits: /[01]+(?:['_][01]+)*/y }],
])

/** What is still glued to a number after its last digit. */
const TAIL = /[\w.]*/y
const tailEnd = (plain: string, index: number): number => index + (matchAt(TAIL, plain, index)?.[0].length ?? 0)

const readPrefixed = (source: Source, start: number): Read | undefined => {
  const { plain } = source
  const letter = plain.charAt(start + 1).toLowerCase()
  const base = plain.charAt(start) === "0" ? BASES.get(letter) : undefined
  if (base === undefined) return undefined
  const first = start + (plain.charAt(start + 2) === "_" ? 3 : 2)
  const digits = matchAt(base.digits, plain, first)?.[0] ?? ""
  const end = afterSuffix(source, start, first + digits.length)
  const position = { start, end: tailEnd(plain, end) }
  if (digits === "" || position.end > end) {
    const suggestion = `After 0${letter}, use only the digits ${base.allowed}. convert_base reads fractions in any base.`
    throw malformed(source, position, `is not a whole ${base.name} number`, suggestion)
  }
  return { literal: whole(BigInt(`0${letter}${digits.replace(/['_]/g, "")}`), "prefixed"), end }
}

/** Digits and every mark that could be inside a number. A space counts only between groups of three. */
const SPACED = String.raw`(?:[1-9]\d{0,2}(?: \d{3})+(?!\d))?`
const RUN_WITH_COMMAS = new RegExp(String.raw`${SPACED}(?:[\d._]|[,'](?=\d))*`, "y")
const RUN = new RegExp(String.raw`${SPACED}(?:[\d._]|'(?=\d))*`, "y")
const UNGROUPED = /^(?:\d+(?:_\d+)*)?(?:\.(?:\d+(?:_\d+)*)?)?$/
/** In threes by one mark, or in the Indian manner. */
const GROUPED = /^(?:[1-9]\d{0,2}([ ,'])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/
const DECIMAL_COMMA = /^(?:\d+|\d{1,3}(?:[. ']\d{3})+),\d+$/
const WITH_COMMA = /(?<![\d.,])[\d.]+,\d+(?![\d,])/g
const CONTINENTAL = new RegExp(String.raw`${WITH_COMMA.source}|(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?![\d.,])`, "g")
const EXPONENT = /e([+-]?\d+)/iy
const BROKEN_EXPONENT = /e[+-]?(?![\w(])/iy
const GLYPH = new RegExp(` ?([${VULGAR_FRACTIONS}])`, "y")

const badMarks = (source: Source, run: string, position: Span): AmbiguousInput | InvalidNumber => {
  const fixed = (replacement: string): string => corrected(source.text, position, replacement)
  if (DECIMAL_COMMA.test(run)) {
    // Whoever writes one decimal comma writes every number that way, with points to group digits.
    const pointed = (digits: string): string => digits.replace(/[. ']/g, "").replace(",", ".")
    const all = (others: RegExp, rewrite: (digits: string) => string): string => {
      const earlier = source.text.slice(0, position.start).replace(others, rewrite)
      const later = source.text.slice(position.end).replace(others, rewrite)
      return corrected(earlier + run + later, { start: earlier.length, end: earlier.length + run.length }, rewrite(run))
    }
    const ungrouped = (digits: string): string => digits.replace(/[, ']/g, "")
    const ifGrouping = run.includes(".") ? "" : ` If it groups digits, send ${all(WITH_COMMA, ungrouped)}.`
    return new AmbiguousInput({
      message: `The comma in ${quote(run)} could be a decimal comma or a separator.`,
      suggestion: `If it is a decimal comma, send ${all(CONTINENTAL, pointed)}.${ifGrouping}`,
      position,
    })
  }
  const suggestion = /^\d{1,3}(\.\d{3})+$/.test(run)
    ? `If the points group thousands, send ${fixed(run.replaceAll(".", ""))}.`
    : "Write one decimal point at most, and group digits in threes or not at all: 1,234.5 or 1234.5."
  const at = { ...position, end: tailEnd(source.plain, position.end) }
  return new InvalidNumber({
    message: say("notANumber", source.text.slice(at.start, at.end)),
    suggestion,
    position: at,
  })
}

const badExponent = (source: Source, position: Span): InvalidNumber =>
  malformed(source, position, "has a malformed exponent", "Follow the e with a whole number, as in 1.5e-3.")

const notWhole = (source: Source, position: Span): InvalidNumber =>
  malformed(source, position, "is not an integer", "Write a whole number, or use basic_calculate for fractions.")

const checkInteger = (source: Source, run: string, { digits, exponent }: Literal, position: Span): void => {
  const { text, plain } = source
  if (run.includes(".") || exponent < 0) throw notWhole(source, position)
  const end = tailEnd(plain, position.end)
  if (end > position.end && !/^x\d/i.test(plain.slice(position.end, end))) {
    const suggestion =
      "Start a hexadecimal number with 0x, as in 0x1F, and write a cast as a call, as in u8(255). For units, use calculate."
    throw malformed(source, { ...position, end }, "is not an integer", suggestion)
  }
  if (/^0[0-7_]+$/.test(run) && digits > 7n) {
    const as = (prefix: string): string => corrected(text, position, prefix + run.replace(/^[0_]+/, ""))
    throw new AmbiguousInput({
      message: `${quote(run)} is octal in C and decimal elsewhere.`,
      suggestion: `For octal, send ${as("0o")}. For decimal, send ${as("")}.`,
      position,
    })
  }
}

const readDecimal = (source: Source, start: number, commasSeparate: boolean): Read => {
  const { plain, dialect } = source
  const run = matchAt(commasSeparate ? RUN : RUN_WITH_COMMAS, plain, start)?.[0] ?? ""
  let end = start + run.length
  if (!UNGROUPED.test(run) && !GROUPED.test(run)) throw badMarks(source, run, { start, end })
  const bare = run.replace(/[ ,'_]/g, "")
  const point = bare.indexOf(".")
  const glyph = point < 0 ? matchAt(GLYPH, plain, end) : null
  if (glyph) {
    end += glyph[0].length
    if (dialect.integers) throw notWhole(source, { start, end })
    const [above, denominator] = vulgarFraction(glyph[1] ?? "")
    return { literal: { ...whole(BigInt(bare) * denominator + above, "decimal"), denominator }, end }
  }
  const exponent = matchAt(EXPONENT, plain, end)
  if (exponent) {
    end += exponent[0].length
    if (plain.charAt(end) === ".") throw badExponent(source, { start, end: tailEnd(plain, end) })
  } else if (!dialect.constants.has("e")) {
    const broken = matchAt(BROKEN_EXPONENT, plain, end)
    if (broken) throw badExponent(source, { start, end: end + broken[0].length })
  }
  const literal: Literal = {
    digits: BigInt(point < 0 ? bare : bare.slice(0, point) + bare.slice(point + 1)),
    exponent: Number(exponent?.[1] ?? 0) - (point < 0 ? 0 : bare.length - point - 1),
    denominator: 1n,
    notation: "decimal",
  }
  if (dialect.integers || /^[ul]{2}/i.test(plain.slice(end, end + 2))) end = afterSuffix(source, start, end)
  if (dialect.integers) checkInteger(source, run, literal, { start, end })
  return { literal, end }
}

/** Digits, perhaps with a point, that nothing could continue: not a mark, a letter, another group or a date. */
const PLAIN = new RegExp(
  String.raw`([1-9]\d{0,8}|0)(?:\.(\d{1,6}))?(?![\w.,']|[-/]\d+[-/]| ?[\d${VULGAR_FRACTIONS}])`,
  "y",
)

/** Nearly every number is plain: it takes one match where the general route takes six, and its digits fit a double. */
export const readPlain = ({ plain, dialect }: Source, start: number): Read | undefined => {
  const match = matchAt(PLAIN, plain, start)
  if (match === null) return undefined
  const fraction = match[2]
  if (fraction === undefined) return { literal: whole(BigInt(Number(match[0])), "decimal"), end: PLAIN.lastIndex }
  const digits = BigInt(Number(match[1]) * 10 ** fraction.length + Number(fraction))
  const literal: Literal = { digits, exponent: -fraction.length, denominator: 1n, notation: "decimal" }
  return dialect.integers ? undefined : { literal, end: PLAIN.lastIndex }
}

/** The number that starts at a digit, a point or a fraction glyph. */
export const readNumber = (source: Source, start: number, commasSeparate: boolean): Read =>
  readPrefixed(source, start) ?? readDecimal(source, start, commasSeparate)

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
  if (code !== undefined) return { literal: whole(BigInt(code), "character"), end: position.end }
  const suggestion = String.raw`Quote one character, as in 'A', '\n' or '\x41'. ascii_encode takes longer text.`
  throw malformed(source, position, "is not one character in quotes", suggestion)
}
