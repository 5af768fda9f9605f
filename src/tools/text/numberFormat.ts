import { decimalsOf, exponentOf, tenTo } from "../../formulas/decimals.js"
import { formatter, layOut, readLocale } from "../../formulas/text/numberLayout.js"
import { grouped, invalid, limits, overflow, quote } from "../../errors/index.js"
import { DEFAULT_DIGITS, printFixed, type Rational, writeFixed } from "../../numeric/index.js"
import { currencyDecimals } from "../../text/index.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

/** A number, and how many decimals it was typed with: 1.50 has two. */
interface Written {
  readonly number: Rational
  readonly typed: number
}

const readWritten = (sent: unknown): Written => ({
  number: Arg.readAmount(sent),
  typed: /^[-+\p{Sc}\d,' ]*\.(\d+)$/u.exec(Arg.readText(sent).trim())?.[1]?.length ?? 0,
})

const readCurrency = (text: string): string => {
  const code = text.trim().toUpperCase()
  if (currencyDecimals(code) !== undefined) return code
  throw invalid(`${quote(text)} is not a currency code.`, "Send an ISO 4217 code, such as USD, EUR, JPY or CNY.")
}

const input = {
  value: Arg.make<Written, Arg.Numeric>({ type: "string", description: "The number." }, readWritten),
  style: Arg.optional(
    Arg.choice(
      "percent multiplies by 100; compact is 1.23M. Default: currency if one is given, else decimal.",
      ["decimal", "currency", "percent", "scientific", "engineering", "compact"],
      {
        decimal: ["standard", "grouped", "thousands", "fixed"],
        currency: ["money"],
        percent: ["percentage"],
        scientific: ["exponential", "sci"],
        engineering: ["eng"],
        compact: ["short"],
      },
    ),
  ),
  number_locale: Arg.withDefault(
    Arg.parsed("Whose separators and signs to use, such as de-DE or en-IN.", readLocale),
    "en-US",
  ),
  currency: Arg.optional(Arg.parsed("An ISO 4217 code, such as EUR.", readCurrency)),
  decimals: Arg.optional(Arg.count("Round or pad to this many decimal places.", 0, limits.precision)),
  precision: Arg.optional(Arg.count("Round or pad to this many significant digits.", 1, limits.precision)),
  grouping: Arg.optional(Arg.flag("Separate the thousands."), true),
}

type Rounding = Readonly<Record<"decimals" | "precision", number | undefined>>
type Formatted = { readonly result: string; readonly details: { readonly exact: boolean } }

/** `value` as a plain decimal. With no rounding asked for, it has every digit and at least `typed` decimals. */
const plainOf = (
  value: Rational,
  { decimals, precision }: Rounding,
  typed = 0,
): { text: string; rounded: Rational } => {
  const all = decimals === undefined && precision === undefined ? decimalsOf(value) : undefined
  const fixed = all === undefined ? decimals : Math.max(all, typed)
  const placesFor = (number: Rational): number => fixed ?? (precision ?? DEFAULT_DIGITS) - 1 - exponentOf(number)
  if (placesFor(value) > limits.printedDigits) {
    throw overflow(
      `The value has more than ${grouped(limits.printedDigits)} decimals, too many to print.`,
      'Set decimals, or set style to "scientific".',
      "value",
    )
  }
  const rounded = value.roundTo(placesFor(value))
  // Rounding 9.99 to 10 moves the first digit, so the places are found again.
  return { text: printFixed(rounded, Math.max(placesFor(rounded), 0)), rounded }
}

const positional = (
  value: Rational,
  rounding: Rounding,
  locale: string,
  options: Intl.NumberFormatOptions,
  typed = 0,
): Formatted => {
  const { text, rounded } = plainOf(value, rounding, typed)
  return { result: layOut(text, locale, options), details: { exact: rounded.equals(value) } }
}

/** A mantissa from 1 up to 10^step, and an exponent that is a multiple of `step`. */
const exponential = (value: Rational, rounding: Rounding, locale: string, step: number): Formatted => {
  const first = step * Math.floor(exponentOf(value) / step)
  const carries = plainOf(value.div(tenTo(first)), rounding)
    .rounded.abs()
    .equals(tenTo(step))
  const exponent = carries ? first + step : first
  const mantissa = value.div(tenTo(exponent))
  const { result, details } = positional(carries ? mantissa.roundTo(0) : mantissa, rounding, locale, {})
  return { result: `${result}e${exponent < 0 ? "" : "+"}${exponent}`, details: { exact: details.exact && !carries } }
}

/** The most decimals that `Intl` takes on Node 20. */
const COMPACT_DIGITS = 20

const compact = (
  value: Rational,
  { decimals, precision }: Rounding,
  locale: string,
  options: Intl.NumberFormatOptions,
): Formatted => {
  if (Math.max(decimals ?? 0, precision ?? 0, Math.abs(exponentOf(value))) > COMPACT_DIGITS) {
    throw invalid(
      "The compact style takes up to 20 digits, and sizes from 1e-20 to below 1e21.",
      'Set style to "scientific".',
      "style",
    )
  }
  // Intl rounds decimal text exactly. Cutting that text far past the last digit shown cannot change which way.
  const cut = value.mul(tenTo(3 * COMPACT_DIGITS))
  const text = writeFixed(cut.trunc(), 3 * COMPACT_DIGITS) as `${number}`
  const digits =
    decimals === undefined
      ? { minimumSignificantDigits: precision ?? 1, maximumSignificantDigits: precision ?? 3 }
      : { minimumFractionDigits: decimals, maximumFractionDigits: decimals }
  const write = (roundingMode: "halfExpand" | "floor" | "ceil"): string =>
    formatter(locale, { ...options, ...digits, notation: "compact", signDisplay: "negative", roundingMode }).format(
      text,
    )
  return { result: write("halfExpand"), details: { exact: cut.isInteger() && write("floor") === write("ceil") } }
}

const format = (args: Decoded<typeof input>): Formatted => {
  const { value, number_locale: locale, currency, decimals, precision, grouping } = args
  const style = args.style ?? (currency ? "currency" : "decimal")
  if (decimals !== undefined) Arg.unused({ precision }, "beside decimals")
  if (style !== "currency" && style !== "compact") Arg.unused({ currency }, `in the ${style} style`)
  const rounding = { decimals, precision }
  const options: Intl.NumberFormatOptions = {
    ...(grouping === undefined ? {} : { useGrouping: grouping }),
    ...(currency ? { style: "currency", currency } : {}),
  }
  switch (style) {
    case "decimal":
      return positional(value.number, rounding, locale, options, value.typed)
    case "percent":
      return positional(value.number.mul(100), rounding, locale, { ...options, style: "unit", unit: "percent" })
    case "currency": {
      const code = Arg.needed("currency", currency, "in the currency style")
      const usual = precision === undefined ? currencyDecimals(code) : undefined
      return positional(value.number, { decimals: decimals ?? usual, precision }, locale, options)
    }
    case "compact":
      return compact(value.number, rounding, locale, options)
    default:
      Arg.unused({ grouping }, `in the ${style} style`)
      return exponential(value.number, rounding, locale, style === "scientific" ? 1 : 3)
  }
}

type Details = Formatted["details"] & { readonly number_locale: string }

export const numberFormat: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "number_format",
  toolset: "text",
  description:
    "Writes a number with thousands separators, as currency or a percentage, or in scientific, engineering or compact notation. number_locale, not locale, chooses the country's format.",
  title: { en: "Format a number", de: "Zahl formatieren", zh: "数字格式化" },
  summary: {
    en: "A number written as a country or a notation has it, with no digit lost.",
    de: "Eine Zahl in der Schreibweise eines Landes oder einer Notation, ohne Verlust von Stellen.",
    zh: "按地区习惯或指定记数法书写数字，不丢失任何数位。",
  },
  formula: "round the exact value, ties away from zero, then lay out its digits by the locale's pattern (CLDR)",
  conventions: [
    "Every digit is kept, up to 4,000, unless decimals or precision is set. A fraction that does not end by then gets 34 digits. details.exact says whether any were lost.",
    "A currency is rounded to its usual decimals, as Unicode CLDR gives them, and the compact style to three digits. The compact style takes up to 20 digits, and sizes from 1e-20 to below 1e21.",
    "Digits are always 0 to 9. Separators come from the runtime's CLDR data, and some are no-break spaces. The host's own locale is never used.",
    "value is always read with a decimal point, whatever number_locale is.",
  ],
  input,
  related: [{ to: "number_words", drops: ["number_locale", "grouping"] }],
  examples: [
    {
      args: { value: "1234567.891", number_locale: "de-DE" },
      result: "1.234.567,891",
      source: "Babel: format_decimal",
    },
    {
      args: { value: "12345678901234567890.125", decimals: 2 },
      result: "12,345,678,901,234,567,890.13",
      details: { exact: false },
      source: "Python's decimal, with ROUND_HALF_UP",
    },
    {
      args: { value: "-1234.5", currency: "EUR", number_locale: "en-IN" },
      result: "-€1,234.50",
      source: "Babel: format_currency",
    },
  ],
  run: (args) => {
    const { result, details } = format(args)
    return { result, details: { ...details, number_locale: args.number_locale } }
  },
})
