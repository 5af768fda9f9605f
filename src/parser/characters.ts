/** The characters that people type for digits and operators. */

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
  // Zero-width spaces and direction marks, which come along with pasted text.
  [" ", "\u200B\u200E\u200F\u202A\u202B\u202C\u2060\u2066\u2067\u2068\u2069\uFEFF"],
]

/** The zeros of the Arabic-Indic, Persian and Devanagari digits. */
const ZEROS = [0x660, 0x6f0, 0x966]

const PLAIN = new Map<string, string>([
  ...LOOKALIKES.flatMap(([plain, others]) => Array.from(others, (other) => [other, plain] as const)),
  ...ZEROS.flatMap((zero) => Array.from("0123456789", (digit, i) => [String.fromCharCode(zero + i), digit] as const)),
])

const FULL_WIDTH_OFFSET = 0xfee0

/**
 * `text` in plain characters, one for one, so that every position is still a position in the text as sent. Unicode
 * normalisation would not do: it changes lengths, and turns 5² into 52.
 */
export const fold = (text: string): string =>
  !/[^\0-~]/.test(text)
    ? text
    : text.replace(/[^\0-~]/g, (character) => {
        if (character >= "！" && character <= "～")
          return String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET)
        return PLAIN.get(character) ?? (/\p{Zs}/u.test(character) ? " " : character)
      })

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

export const isDigit = (character: string): boolean => character >= "0" && character <= "9"
