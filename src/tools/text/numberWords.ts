import { decimalsOf, tenTo } from "../../formulas/decimals.js"
import type { Currency } from "../../formulas/text/spelling.js"
import { invalid, overflow } from "../../errors/index.js"
import { printFixed, type Rational } from "../../numeric/index.js"
import { fold } from "../../text/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  value: Arg.make<{ readonly amount: Rational; readonly symbol: string | undefined }, Arg.Numeric>(
    { type: "string", description: "The number or amount." },
    (sent) => ({ amount: Arg.readAmount(sent), symbol: /\p{Sc}/u.exec(fold(Arg.readText(sent)))?.[0] }),
  ),
  language: Arg.optional(
    Arg.choice("Default: en, or zh for the financial style.", ["en", "en-GB", "en-IN", "zh", "zh-Hant"], {
      en: ["english", "en-US"],
      "en-GB": ["british"],
      "en-IN": ["indian"],
      zh: ["chinese", "中文", "zh-CN", "zh-Hans"],
      "zh-Hant": ["zh-TW", "zh-HK"],
    }),
  ),
  style: Arg.optional(
    Arg.choice(
      "cheque is ten and 50/100; financial is an amount in Chinese capitals (大写金额). Default: currency if one is given, else cardinal.",
      ["cardinal", "ordinal", "currency", "cheque", "financial"],
      { cardinal: ["words"], currency: ["money"], cheque: ["check"], financial: ["chinese financial", "rmb", "大写"] },
    ),
  ),
  currency: Arg.optional(
    Arg.choice("The currency of an amount in English. Default: the language's own.", ["USD", "EUR", "GBP", "INR"]),
  ),
}

type Details = {
  /** The number that was spelt. */
  readonly value: string
  /** A Chinese cardinal in financial numerals, with no unit. */
  readonly capitals?: string
}

const SYMBOLS = new Map<string, Currency>([
  ["$", "USD"],
  ["€", "EUR"],
  ["£", "GBP"],
  ["₹", "INR"],
])

/** The currency that an amount's own sign names, which must agree with the one that was asked for. */
const currencyOf = (
  symbol: string | undefined,
  asked: Currency | undefined,
  isChinese: boolean,
): Currency | undefined => {
  if (symbol === undefined || (isChinese && symbol === "¥")) return asked
  const named = isChinese ? undefined : SYMBOLS.get(symbol)
  if (named !== undefined && named === (asked ?? named)) return named
  throw invalid(
    `An amount in ${symbol} cannot be written in this currency.`,
    "Use the cardinal style, or send the amount without its sign.",
    "value",
  )
}

const MOST_DECIMALS = { cardinal: 100, ordinal: 0, currency: 2, cheque: 2, financial: 2 }

export const numberWords: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "number_words",
  toolset: "text",
  description:
    "Spells out a number in English or Chinese: as a cardinal, an ordinal, an amount of money, a cheque amount, or in Chinese financial capitals (人民币大写).",
  title: { en: "Number in words", de: "Zahl in Worten", zh: "数字转大写" },
  summary: {
    en: "A number or an amount of money spelt out in English or Chinese.",
    de: "Eine Zahl oder ein Geldbetrag, auf Englisch oder Chinesisch ausgeschrieben.",
    zh: "用英文或中文写出数字，包括人民币大写金额。",
  },
  formula:
    "the whole part by groups: thousands (short scale), lakh and crore, or 万 and 亿\nthe decimals one digit at a time",
  conventions: [
    "Nothing is rounded. A cardinal takes up to 100 decimals and an amount two; more is an error that gives the rounded value.",
    "The whole part has at most 66 digits in English, 19 in Indian English and 16 in Chinese.",
    "en is American, with no “and” after the hundreds; en-GB and en-IN have it.",
    "A Chinese amount is always in financial capitals and yuan, as the People's Bank of China prescribes for bills: 整 ends a whole amount. It has no 人民币 before it.",
  ],
  input,
  examples: [
    {
      args: { value: "16409.02", style: "financial" },
      result: "壹万陆仟肆佰零玖元零贰分",
      source: "People's Bank of China, 正确填写票据和结算凭证的基本规定",
    },
    { args: { value: "3.14" }, result: "three point one four", source: "Python's num2words" },
    { args: { value: "101", language: "en-GB" }, result: "one hundred and one", source: "Python's num2words" },
  ],
  load: () => import("../../formulas/text/spelling.js"),
  run: (
    {
      value: { amount: value, symbol },
      currency,
      style = currency ? "currency" : "cardinal",
      language = style === "financial" ? "zh" : "en",
    },
    { spellers },
  ) => {
    const speller = spellers[language]
    if (language.startsWith("zh")) Arg.unused({ currency }, "in Chinese, where an amount is in yuan")
    if (style === "cardinal" || style === "ordinal") Arg.unused({ currency }, `in the ${style} style`)
    if (value.abs().compare(tenTo(speller.digits)) >= 0) {
      throw overflow(
        `In ${language}, numbers have names up to ${speller.digits} digits.`,
        "Send a smaller number, or write this one in digits with number_format.",
        "value",
      )
    }
    if (style === "ordinal" && value.sign() < 0)
      throw invalid("An ordinal cannot be negative.", "Send 0 or more.", "value")
    const [decimals = Infinity, most] = [decimalsOf(value), MOST_DECIMALS[style]]
    if (decimals > most) {
      throw invalid(
        `The ${style} style takes ${most || "no"} decimals, and the value has more.`,
        `Round it first, to ${printFixed(value, most)}.`,
        "value",
      )
    }

    const plain = printFixed(value, decimals)
    const digits = { whole: value.abs().floor(), fraction: plain.split(".")[1] ?? "" }
    const sign = value.sign() < 0 ? speller.minus : ""
    const words =
      style === "ordinal"
        ? speller.ordinal(digits.whole)
        : speller[style === "financial" ? "cheque" : style](
            digits,
            style === "cardinal" ? undefined : currencyOf(symbol, currency, language.startsWith("zh")),
          )
    const capitals = style === "cardinal" && speller.capitals ? { capitals: sign + speller.capitals(digits) } : {}
    return { result: sign + words, details: { value: plain, ...capitals } }
  },
})
