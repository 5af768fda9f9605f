import { yearFraction } from "../../formulas/finance/dayCount.js"
import { note } from "../../budget/index.js"
import { grouped, invalid, noSolution, say } from "../../errors/index.js"
import { print, Rational, Real, Reals } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { compoundGrowth, MOST_RATES, printPercent } from "./rates.js"
import { datePair, sentYears, term, termArgument } from "./terms.js"

const measures = ["cagr", "roi", "doubling_time"] as const

const input = {
  start_value: Arg.optional(Arg.money("The value at the start, or the amount invested.", { above: 0 })),
  end_value: Arg.optional(Arg.money("The value at the end.")),
  income: Arg.optional(Arg.money("Dividends or other income along the way, less costs.")),
  ...term,
  start: Arg.optional(Arg.date("The date of start_value, in place of a term.")),
  end: Arg.optional(Arg.date("The date of end_value.")),
  returns_percent: Arg.optional(
    Arg.percents("Each year's return, in place of the values.", { min: -100, most: MOST_RATES }),
  ),
  annual_rate_percent: Arg.optional(
    Arg.percent("A steady yearly growth rate, in place of the values.", { above: -100 }),
  ),
  measure: Arg.optional(
    Arg.choice("The result. Default: cagr over a term, roi with none, doubling_time for a rate.", measures, {
      cagr: ["annualized_return"],
      roi: ["total_return"],
      doubling_time: ["doubling"],
    }),
  ),
  precision: Arg.precision,
}

type Args = Decoded<typeof input>
type Details = NumberDetails & Texts<"measure", "roi_percent" | "cagr_percent" | "doubling_years">

const yearsOf = (args: Args): Rational | undefined => {
  const dates = datePair({ start: args.start, end: args.end })
  if (dates) Arg.unused({ years: args.years, months: args.months }, "with start and end")
  const years = dates ? yearFraction(...dates, "actual/365") : sentYears(args)
  if (years?.isZero() !== true) return years
  throw invalid("No time passes.", "Send a longer term, or none for the ROI alone.", dates ? "end" : termArgument(args))
}

/** What 1 becomes over the whole term and in one year, where the arguments say. */
const growthOf = (args: Args): { readonly total: Real | undefined; readonly yearly: Real | undefined } => {
  const { start_value, end_value, income, returns_percent, annual_rate_percent } = args
  const { name, value } = Arg.exactlyOne({ start_value, returns_percent, annual_rate_percent })
  if (name !== "start_value") Arg.unused({ end_value, income }, `with ${name}`)
  const years = yearsOf(args) ?? (returns_percent && Rational.from(returns_percent.length))
  if (name === "annual_rate_percent") {
    const yearly = compoundGrowth([value])
    return { total: years && Reals.pow(yearly, years), yearly }
  }
  const total =
    name === "returns_percent"
      ? compoundGrowth(value)
      : Real.from(
          Arg.needed("end_value", end_value, "with start_value")
            .add(income ?? 0)
            .div(value),
        )
  if (years && years.compare(1) < 0) note(say("underAYear"))
  return { total, yearly: years && total.sign() >= 0 ? Reals.pow(total, years.inverse()) : undefined }
}

export const growthReturn: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "growth_return",
  toolset: "finance",
  description:
    "Compound annual growth rate (CAGR) and return on investment (ROI) in percent, and doubling time in years. details.measure says which is the result. With deposits or withdrawals along the way, use irr.",
  title: { en: "Growth and return", de: "Wachstum und Rendite", zh: "增长率与回报率" },
  summary: {
    en: "An investment's total return, its compound yearly growth, and how long it takes to double.",
    de: "Gesamtrendite, durchschnittliches jährliches Wachstum und Verdopplungszeit einer Anlage.",
    zh: "投资的总回报率、年复合增长率和翻倍所需的时间。",
  },
  formula:
    "g = (end_value + income) / start_value, or Π (1 + return)\nroi = g − 1\ncagr = g^(1 / years) − 1\ndoubling_time = ln 2 / ln(1 + cagr)",
  conventions: [
    "Income counts as received at the end. Between dates, a year is 365 days, which agrees with irr.",
    `returns_percent are one a year, unless a term says how long they took in all. There may be up to ${grouped(MOST_RATES)}.`,
  ],
  input,
  examples: [
    {
      args: { start_value: "10000", end_value: "25000", years: "7" },
      result: "13.98522810475967313394679546830664",
      details: { roi_percent: "150" },
      source: "mpmath: 2.5^(1/7) − 1",
    },
    {
      args: { annual_rate_percent: "7" },
      result: "10.24476835105872035959563062901912",
      source: "mpmath: log(2)/log(1.07)",
    },
  ],
  run: (args) => {
    const { precision } = args
    const { total, yearly } = growthOf(args)
    const hasTerm = (args.start ?? sentYears(args) ?? args.returns_percent) !== undefined
    const measure = args.measure ?? (args.annual_rate_percent ? "doubling_time" : hasTerm ? "cagr" : "roi")
    const doubling = yearly && yearly.compare(1) > 0 ? Reals.log(2, yearly) : undefined
    const value = measure === "doubling_time" ? doubling : (measure === "roi" ? total : yearly)?.sub(1).mul(100)
    if (value === undefined) {
      const needsTerm = measure === "roi" || yearly === undefined
      if (needsTerm && !hasTerm) throw invalid(`${measure} needs a term.`, "Add years or months.", "years")
      throw noSolution(
        yearly ? "A value that does not grow never doubles." : "No yearly rate loses more than everything.",
        hasTerm ? "Set measure to roi for the total return." : "Send a rate above 0.",
      )
    }
    return numberAnswer(value, precision, {
      measure,
      roi_percent: total && printPercent(total.sub(1), precision),
      cagr_percent: yearly && printPercent(yearly.sub(1), precision),
      doubling_years: doubling && print(doubling, precision),
    })
  },
})
