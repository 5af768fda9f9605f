import { fromDigits, toDigits } from "../../formulas/radix.js"
import { note } from "../../budget/index.js"
import { inArgument, InvalidBase, invalidNumber, quote } from "../../errors/index.js"
import type { Rational } from "../../numeric/index.js"
import { fold } from "../../text/index.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const NAMED_BASES = new Map(
  Object.entries({ bin: 2, binary: 2, oct: 8, octal: 8, dec: 10, decimal: 10, hex: 16, hexadecimal: 16 }),
)

const base = (description: string): Arg.Argument<number, number | string> =>
  Arg.make({ type: "integer", description }, (sent) => {
    const text = Arg.readText(sent, "a base").trim().toLowerCase()
    const value = NAMED_BASES.get(text) ?? Number(/^(?:base ?)?([\d.]+)$/.exec(fold(text))?.[1])
    if (Number.isInteger(value) && value >= 2 && value <= 36) return value
    throw new InvalidBase({
      message: `${quote(text)} is not a base from 2 to 36.`,
      suggestion: "Send a whole number from 2 to 36.",
    })
  })

const input = {
  value: Arg.text("The digits, such as FF, 0xFF or -1010.101."),
  from: base("Its base, 2 to 36."),
  to: base("The base wanted, 2 to 36."),
}

const PREFIXES = new Map(Object.entries({ "0b": 2, "0o": 8, "0x": 16, "#": 16 }))
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
/** Decimal spellings that only the expression lexer reads: grouping by commas, and an exponent. */
const DECIMAL = /^[-+]?[\d.]*(,[\d,.]+|\d\.?e[-+]?\d+)$/

const readDigits = (text: string, from: number): Rational => {
  const plain = fold(text).trim().toLowerCase()
  if (from === 10 && DECIMAL.test(plain)) return Arg.readNumber(text)
  const [, sign, prefix = "", rest = ""] = /^([-+]?) *(0[box]|#)?(.*)$/s.exec(plain) ?? []
  const digits = (PREFIXES.get(prefix) === from ? rest : prefix + rest).replace(/(?<=\w)[ _](?=\w)|^_/g, "")
  const allowed = `[${DIGITS.slice(0, from)}]*`
  const [, whole = "", fraction = ""] = new RegExp(`^(${allowed})(?:\\.(${allowed}))?$`).exec(digits) ?? []
  if (whole + fraction !== "") return fromDigits(whole, fraction, from).mul(sign === "-" ? -1 : 1)
  const meant = PREFIXES.get(prefix)
  const start = text.length - text.trimStart().length
  throw invalidNumber(
    `${quote(text)} is not a number in base ${from}.`,
    meant !== undefined && meant !== from
      ? `The prefix ${prefix} means base ${meant}: set from to ${meant}.`
      : `Use only the digits 0 to ${DIGITS.charAt(from - 1).toUpperCase()}, or set from to the number's base.`,
    { start, end: start + text.trim().length },
  )
}

type Details = {
  readonly exact: boolean
  /** The base of `result`, unless that is ten. */
  readonly radix?: string
}

export const convertBase: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "convert_base",
  toolset: "core",
  description: "Convert a number of any size, with sign and fraction, between bases. The result has no prefix.",
  title: { en: "Number bases", de: "Zahlensysteme", zh: "进制转换" },
  summary: {
    en: "Writes a number in another base, from 2 to 36.",
    de: "Schreibt eine Zahl in einer anderen Basis von 2 bis 36.",
    zh: "在 2 到 36 进制之间转换数字。",
  },
  formula: "value = Σ digitᵢ × base^i",
  conventions: [
    "Digits past 9 are the letters A to Z, in either case. Underscores and single spaces between digits are ignored.",
    "A prefix (0b, 0o, 0x) is read only when it matches from: in base 16, 0b11 is the digits 0, B, 1, 1.",
    "A fraction that does not end is rounded to about 34 decimal digits' worth of places, and details.exact is false.",
  ],
  input,
  examples: [
    { args: { value: "255", from: 10, to: 16 }, result: "FF", source: "Python: format(255, 'X')" },
    {
      args: { value: "-10.625", from: 10, to: 2 },
      result: "-1010.101",
      details: { exact: true },
      source: "Python's fractions",
    },
  ],
  run: ({ value, from, to }) => {
    const { text, exact } = toDigits(
      inArgument("value", () => readDigits(value, from)),
      to,
    )
    if (!exact) note(`The fraction does not end in base ${to}, and was rounded.`)
    return { result: text, details: to === 10 ? { exact } : { exact, radix: String(to) } }
  },
})
