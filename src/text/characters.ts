/** The characters that people type for digits and operators. */
import { spend } from "../budget/index.js"

/** The text as sent, and a twin of the same length in plain characters. Readers match the twin, and quote the text. */
export interface Source {
  readonly text: string
  readonly plain: string
}

const LOOKALIKES: ReadonlyArray<readonly [plain: string, others: string]> = [
  ["*", "×✕✖⨯·⋅∙•∗"],
  ["/", "÷∕⁄➗"],
  ["-", "−–—‐‑‒﹣➖"],
  ["+", "﹢➕"],
  ["'", "‘’"],
  ["°", "º˚"],
  ["^", "ˆ"],
  ["[", "【"],
  ["]", "】"],
  ["¢", "￠"],
  ["£", "￡"],
  ["¥", "￥"],
  ["₩", "￦"],
  [" ", "\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000"],
  // Zero-width spaces and direction marks, which come along with pasted text.
  [" ", "\u200B\u200E\u200F\u202A\u202B\u202C\u2060\u2066\u2067\u2068\u2069\uFEFF"],
]

/** The zeros of the Arabic-Indic, Persian and Devanagari digits. */
const ZEROS = [0x660, 0x6f0, 0x966]

/** The full-width forms are the printable ASCII characters, moved up by this much. */
const FULL_WIDTH_OFFSET = 0xfee0

const run = (first: number, count: number, offset: number): Array<readonly [string, string]> =>
  Array.from({ length: count }, (_, i) => [String.fromCharCode(first + i + offset), String.fromCharCode(first + i)])

const PLAIN = new Map<string, string>([
  ...LOOKALIKES.flatMap(([plain, others]) => Array.from(others, (other) => [other, plain] as const)),
  ...ZEROS.flatMap((zero) => run(0x30, 10, zero - 0x30)),
  ...run(0x21, 94, FULL_WIDTH_OFFSET),
])

const ANY_FOLDED = new RegExp(`[${[...PLAIN.keys()].join("")}]`)
const FOLDED = new RegExp(ANY_FOLDED, "g")

const plainOf = (character: string): string => {
  spend(100)
  return PLAIN.get(character) ?? character
}

/**
 * `text` in plain characters, one for one, so that every position is still a position in the text as sent. Unicode
 * normalisation would not do: it changes lengths, and turns 5² into 52.
 */
export const fold = (text: string): string => (ANY_FOLDED.test(text) ? text.replace(FOLDED, plainOf) : text)

export const VULGAR_FRACTIONS = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"

/** The numerator and denominator of one of `VULGAR_FRACTIONS`. */
export const vulgarFraction = (character: string): readonly [bigint, bigint] => {
  const [above = "", below = ""] = character.normalize("NFKC").split("⁄")
  return [BigInt(above), BigInt(below)]
}

/** The value of superscript digits, which may be signed. */
export const superscriptValue = (text: string): bigint => BigInt(text.normalize("NFKC").replace("−", "-"))

/** The match of a sticky pattern at `index`. */
export const matchAt = (pattern: RegExp, text: string, index: number): RegExpExecArray | null => {
  pattern.lastIndex = index
  return pattern.exec(text)
}

/** Where the match of a sticky pattern at `index` ends, or `index` if there is none. It is quicker than `matchAt`. */
export const endAt = (pattern: RegExp, text: string, index: number): number => {
  pattern.lastIndex = index
  return pattern.test(text) ? pattern.lastIndex : index
}

export const isDigit = (character: string): boolean => character >= "0" && character <= "9"
