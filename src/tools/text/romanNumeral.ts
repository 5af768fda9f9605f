import { invalidNumber, quote } from "../../errors/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const LARGEST = 3999
/** Largest first. */
const SYMBOLS = new Map(
  Object.entries({ M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 }),
)

const toRoman = (value: number): string => {
  let [numeral, rest] = ["", value]
  for (const [symbol, worth] of SYMBOLS) {
    numeral += symbol.repeat(Math.floor(rest / worth))
    rest %= worth
  }
  return numeral
}

/** What the letters add up to, where one before a larger one is subtracted. */
const sumOf = (numeral: string): number =>
  Array.from(numeral, (letter) => SYMBOLS.get(letter) ?? NaN).reduce(
    (sum, worth, index, all) => sum + (worth < (all[index + 1] ?? 0) ? -worth : worth),
    0,
  )

/** Longer than any numeral, even one written with no subtraction. */
const LONGEST = 40

const fromRoman = (text: string): number => {
  const written = text.trim()
  // NFKC turns Ⅻ and full-width letters into plain ones.
  const numeral = written.slice(0, LONGEST).normalize("NFKC").toUpperCase()
  const value = sumOf(numeral)
  const standard = value >= 1 && value <= LARGEST && written.length <= LONGEST ? toRoman(value) : undefined
  if (standard === numeral) return value
  const start = text.indexOf(written)
  throw invalidNumber(
    `${quote(written)} is not a standard Roman numeral.`,
    standard
      ? `If it means ${value}, write ${standard}.`
      : "Send a numeral from I to MMMCMXCIX, in the letters I, V, X, L, C, D and M.",
    { start, end: start + written.length },
  )
}

const input = {
  value: Arg.make<{ readonly number: number; readonly isRoman: boolean }, Arg.Numeric>(
    { type: "string", description: "A whole number from 1 to 3999, or a Roman numeral." },
    (sent) => {
      const text = Arg.readText(sent, "a number or a Roman numeral")
      const isRoman = /^[\p{L}\p{Nl}]/u.test(text.trimStart())
      return { isRoman, number: isRoman ? fromRoman(text) : Number(Arg.readInteger(sent, { min: 1, max: LARGEST })) }
    },
  ),
}

export const romanNumeral: CalculatorTool<
  typeof input,
  Readonly<Record<"decimal" | "roman", string>>
> = defineCalculator({
  name: "roman_numeral",
  toolset: "text",
  description: "Writes a number as a Roman numeral, or reads a Roman numeral as a number.",
  title: { en: "Roman numerals", de: "Römische Zahlen", zh: "罗马数字" },
  summary: {
    en: "A number as a Roman numeral, or a Roman numeral as a number.",
    de: "Eine Zahl in römischer Schreibweise oder eine römische Zahl als Dezimalzahl.",
    zh: "在阿拉伯数字与罗马数字之间互相转换。",
  },
  formula:
    "I = 1, V = 5, X = 10, L = 50, C = 100, D = 500, M = 1000\nlargest first, with IV, IX, XL, XC, CD and CM for the fours and nines",
  conventions: [
    "Numerals run from 1 to 3999: there is no zero, and no overline for thousands.",
    "Either case is read, and so are characters such as Ⅻ. A form such as IIII or IC is an error that gives the standard one.",
  ],
  input,
  examples: [
    { args: { value: "1994" }, result: "MCMXCIV", source: "Python's roman: toRoman" },
    { args: { value: "MMMCMXCIX" }, result: "3999", source: "Python's roman: fromRoman" },
  ],
  run: ({ value: { number, isRoman } }) => {
    const details = { decimal: String(number), roman: toRoman(number) }
    return { result: isRoman ? details.decimal : details.roman, details }
  },
})
