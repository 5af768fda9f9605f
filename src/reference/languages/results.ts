/** A calculator's result and details as a person reads them. */
import type { CheckDetails } from "../../checker/Checker.js"
import { notesIn, type Phrase, say, valuesOf } from "../../errors/index.js"
import type { Answer, GuidedTool, Locale } from "../../tools/Tool.js"
import { translated } from "./messages.js"
import { argumentWords, choiceName, detailName, knownChoice } from "./names.js"
import { showDate, type Shown, showUnits, showValue } from "./show.js"
import { lookUp, vocabularies } from "./words/index.js"

export interface ShownResult extends Shown {
  readonly name: string
  /** It follows the text. It is empty if there is none. */
  readonly unit: string
}

type Args = Readonly<Record<string, string>>

const set = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/))

/** Calculators whose results are codes or texts, in which a point or a comma is no decimal mark. */
const CODE_TOOLS = set(
  "ascii_decode ascii_encode bit_operation convert_base endian_convert programmer_calculate unix_timestamp",
)
const NUMBER_TOOLS = set("transfer_time fixed_point text_count number_encoding")

const givesCodes = <R>({ name, toolset }: GuidedTool<R>): boolean =>
  CODE_TOOLS.has(name) || ((toolset === "programmer" || toolset === "text") && !NUMBER_TOOLS.has(name))

const CODES = set(`hex binary octal sign mantissa number_encoding.exponent raw iso iso_week_year iso_week_date clock
  julian_day_number spreadsheet_serial atomic_weights timezone_convert.difference time_zone timezone_convert.from
  timezone_convert.to unit claim stated computed year context`)
/** Quantities among the details of a calculator that gives codes. */
const QUANTITIES = set("total_addresses usable_hosts subnet_count addresses_in_blocks luminance ratio input_bytes")
/** Details whose value is the name of an option or of a field. */
const WORDS = set(`solved_for measure method mode test alternative kind standard model category class solutions weekday
  address_scope angle_unit interval_method`)
const WITH_UNITS = set("calendar duration.words transfer_time.duration convert_units.from convert_units.to")

const has = (names: ReadonlySet<string>, tool: string, key: string): boolean =>
  names.has(key) || names.has(`${tool}.${key}`)

const asIs = (text: string): Shown => ({ text, isShortened: false })

export const showDetail = <R>(
  tool: GuidedTool<R>,
  key: string,
  value: string | boolean,
  locale: Locale,
  digits?: number,
): Shown => {
  const { name } = tool
  if (typeof value === "boolean") return asIs(vocabularies[locale].choices[`${value}`])
  if (WORDS.has(key)) return asIs(knownChoice(name, key, value, locale) ?? value)
  if (has(WITH_UNITS, name, key)) return asIs(showUnits(showValue(value, locale).text, locale))
  if (has(CODES, name, key)) return asIs(value)
  if (givesCodes(tool) && !QUANTITIES.has(key)) return asIs(tool.toolset === "dates" ? showDate(value, locale) : value)
  // A calculation is shown with all the digits that were typed.
  return showValue(value, locale, key === "expression" ? undefined : digits)
}

/** The option that `sent` spells, or else the one that is the default. */
const chosen = <R>(tool: GuidedTool<R>, argument: string, sent = ""): string | undefined => {
  const { enum: options = [] } = lookUp(tool.inputSchema().properties, argument) ?? {}
  const wanted = sent.toLowerCase().replace(/[- ]/g, "_") || tool.defaultOf(argument)
  return options.find((option) => option === wanted)
}

const OPERATIONS = set("combinatorics gcd_lcm matrix modular percentage prime distribution")

/** What the result is, as the name of an option, a detail or a field, if that depends on the call. */
const subjectOf = <R>(
  tool: GuidedTool<R>,
  args: Args,
  { details, result }: Answer,
): readonly [kind: "option" | "detail", string] | undefined => {
  const { name } = tool
  const stated = details["solved_for"] ?? details["measure"]
  if (typeof stated === "string")
    return [name === "growth_return" || (stated === "rate" && name === "tvm") ? "option" : "detail", stated]
  if (name === "regression")
    return ["detail", chosen(tool, "measure", args["measure"]) === "prediction" ? "prediction" : "slope"]
  if (name === "sales_tax") return ["detail", result === details["gross"] ? "gross" : "net"]
  if (name === "inflation") return ["option", result === details["future_cost"] ? "future_cost" : "purchasing_power"]
  if (name === "business_days" && args["days"]) return ["detail", "date"]
  if (name === "text_count")
    return [
      "detail",
      chosen(tool, "unit", args["unit"]) ?? (args["unit"] ? "count" : args["find"] ? "occurrences" : "graphemes"),
    ]
  const argument = name === "distribution" ? "function" : "op"
  const option = OPERATIONS.has(name) ? chosen(tool, argument, args[argument]) : undefined
  return option === undefined ? undefined : ["option", option]
}

const resultKey = (tool: string, args: Args, method: string | undefined): string => {
  if (tool === "percentile" && args["value"]) return "percentile_rank"
  if (tool === "amortization" && method === "equal_principal") return "first_payment"
  const isMonthly = /^(?:12|monthly)?$/.test(args["periods_per_year"] ?? "")
  return (tool === "loan_payment" || tool === "amortization") && isMonthly ? "monthly_payment" : tool
}

/** A unit in brackets at the end of a name: "Margin (%)". */
const NAMED_UNIT = / ?[(（](%|[VAWΩ])[)）]$/
const IN_PERCENT = set("irr rate_convert cagr roi tvm.rate")

const unitOf = <R>(tool: GuidedTool<R>, args: Args, { details, result }: Answer, locale: Locale): string => {
  const { name } = tool
  if (!/^-?[\d.]+(?:e[-+]?\d+)?$|^\[/.test(result)) return ""
  if (name === "convert_units") return args["to"] ?? ""
  if (name === "date_diff" || name === "duration") {
    const unit = chosen(tool, "unit", args["unit"])
    return unit === undefined
      ? (args["unit"] ?? "")
      : choiceName(tool, "unit", unit, locale)[locale === "en" ? "toLowerCase" : "toString"]()
  }
  const { unit } = details
  return typeof unit !== "string" ? "" : unit === "second" ? "s" : unit
}

/** The checker's result. A reply that lists only the first of its findings has their number in its note. */
const verdictIn = (details: CheckDetails): Phrase =>
  say(
    "figureCounts",
    valuesOf("firstWrongListed", notesIn(details))?.[1] ?? details.wrong.length,
    Number(details.confirmed),
    valuesOf("firstUnconfirmedListed", notesIn(details))?.[1] ?? details.unconfirmed.length,
  )

export const showResult = <R>(
  tool: GuidedTool<R>,
  args: Args,
  answer: Answer,
  locale: Locale,
  digits?: number,
): ShownResult => {
  const { results, choices } = vocabularies[locale]
  const { result } = answer
  const [kind, subject = ""] = subjectOf(tool, args, answer) ?? []
  const named =
    kind === undefined
      ? (lookUp(results, resultKey(tool.name, args, chosen(tool, "method", args["method"]))) ?? results.result)
      : kind === "option"
        ? choiceName(tool, "op", subject, locale)
        : detailName(
            tool,
            lookUp(answer.details, `${subject}_percent`) === undefined ? subject : `${subject}_percent`,
            locale,
          )
  const isPercent =
    IN_PERCENT.has(tool.name) || has(IN_PERCENT, tool.name, subject) || NAMED_UNIT.exec(named)?.[1] === "%"
  const mayBeWord = /^(?:true|false)$/.test(result)
    ? tool.toolset !== "text" && tool.name !== "ascii_decode"
    : tool.name === "date_info" || tool.name === "check_digit"
  const word = mayBeWord
    ? lookUp(choices, result)
    : tool.name === "check_math"
      ? translated(tool, verdictIn(answer.details as CheckDetails), locale)
      : undefined
  const shown =
    word !== undefined
      ? asIs(word)
      : givesCodes(tool) || result.startsWith("0x")
        ? asIs(tool.toolset === "dates" ? showDate(result, locale) : result)
        : showValue(
            tool.name === "triangle"
              ? result.replace(/angle_[abc]/g, (angle) => argumentWords(tool, angle, locale).label)
              : result,
            locale,
            digits,
          )
  const unit = isPercent ? "%" : showUnits(unitOf(tool, args, answer, locale), locale)
  const text = tool.name === "convert_units" ? showUnits(shown.text, locale) : shown.text
  return { ...shown, text, name: named.replace(NAMED_UNIT, ""), unit }
}
