import { countDays, daysInYear, yearFraction } from "../../formulas/finance/dayCount.js"
import { note } from "../../budget/index.js"
import { invalid, say } from "../../errors/index.js"
import { print, printFixed, type Rational } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { basis, datePair, sentYears, term } from "./terms.js"

const input = {
  principal: Arg.money("The amount that earns interest.", { min: 0 }),
  annual_rate_percent: Arg.percent("The yearly rate: 5 for 5%."),
  ...term,
  days: Arg.optional(Arg.number("The term in days, in place of years and months or added to them.", { min: 0 })),
  start: Arg.optional(Arg.date("The date that interest starts, in place of a term.")),
  end: Arg.optional(Arg.date("The date that it ends.")),
  basis: basis("actual/365"),
  decimals: Arg.decimals,
}

type Details = MoneyDetails & Texts<"total" | "years", "days">

/** The term in years, and the days counted if it was given by dates. */
const timeOf = (args: Decoded<typeof input>): { readonly years: Rational; readonly days?: number } => {
  const { years, months, days, start, end, basis = "actual/365" } = args
  const dates = datePair({ start, end })
  if (dates === undefined && days === undefined) {
    const sent = Arg.needed("years", sentYears(args), "unless months, days, or start and end are sent")
    Arg.unused({ basis: args.basis }, "without days or dates")
    return { years: sent }
  }
  if (args.basis === undefined) note(say("yearOf365"))
  if (dates) {
    Arg.unused({ years, months, days }, "with start and end")
    return { years: yearFraction(...dates, basis), days: countDays(...dates, basis) }
  }
  if (basis === "actual/actual") {
    throw invalid("actual/actual depends on the calendar years.", "Send start and end in place of days.", "basis")
  }
  return { years: (days as Rational).div(daysInYear(basis)).add(sentYears(args) ?? 0) }
}

export const simpleInterest: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "simple_interest",
  toolset: "finance",
  description: "Interest with no compounding, over a term or between two dates. result is the interest alone.",
  title: { en: "Simple interest", de: "Einfache Zinsen", zh: "单利" },
  summary: {
    en: "The interest on an amount with no compounding, under a named day count.",
    de: "Die Zinsen auf einen Betrag ohne Zinseszins, nach einer benannten Zinsmethode.",
    zh: "按指定的计息天数规则计算不计复利的利息。",
  },
  formula: "interest = principal × annual_rate_percent / 100 × years",
  conventions: [
    "Between dates, the first day counts and the last does not.",
    "actual/365 and actual/360 divide calendar days by a fixed year. actual/actual is ISDA's: a day in a leap year is 1/366 of a year, and any other 1/365.",
    "30/360 is the US rule: a start on the 31st or the end of February counts as the 30th, and so does an end on the 31st after such a start or the 30th, or at the end of February after another. 30e/360 only turns each 31st into the 30th.",
  ],
  input,
  related: [{ to: "compound_interest" }],
  examples: [
    {
      args: {
        principal: "10000",
        annual_rate_percent: "5",
        start: "2024-01-15",
        end: "2024-07-31",
        basis: "actual/360",
      },
      result: "275.00",
      source: "Gnumeric: 10000*0.05*YEARFRAC(DATE(2024,1,15), DATE(2024,7,31), 2)",
    },
    {
      args: { principal: "2500", annual_rate_percent: "4.25", months: "18" },
      result: "159.38",
      details: { unrounded: "159.375" },
      source: "Python's fractions",
    },
  ],
  run: (args) => {
    const { principal, annual_rate_percent, decimals } = args
    const { years, days } = timeOf(args)
    const interest = principal.mul(annual_rate_percent.div(100)).mul(years)
    return moneyAnswer(interest, decimals, {
      total: printFixed(principal.add(interest), decimals),
      years: print(years),
      days: days?.toString(),
    })
  },
})
