import { hasBothSigns } from "../../formulas/finance/cashFlows.js"
import { likeliestRate, modifiedRate, ratesOfReturn } from "../../formulas/finance/returns.js"
import { note } from "../../budget/index.js"
import { NoSolution, noSolution, say, type Sentence } from "../../errors/index.js"
import { Real, Reals } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { noteRates, printPercent } from "./rates.js"
import { flowArguments, flowConventions, timelineOf } from "./flows.js"
import { frequency } from "./terms.js"

const input = {
  ...flowArguments(false),
  periods_per_year: Arg.optional(frequency("Flows in a year, to add the yearly rates to details. Not with dates.")),
  finance_rate_percent: Arg.optional(Arg.percent("For the modified IRR: the cost of money paid out.", { above: -100 })),
  reinvest_rate_percent: Arg.optional(Arg.percent("For the modified IRR: what money received earns.", { above: -100 })),
  precision: Arg.precision,
}

type Details = NumberDetails &
  Texts<never, "nominal_annual_percent" | "effective_annual_percent" | "mirr_percent"> & {
    readonly roots: ReadonlyArray<string>
  }

const noRate = (message: Sentence, suggestion: string): NoSolution => noSolution(message, suggestion, "cash_flows")

export const irr: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "irr",
  toolset: "finance",
  description:
    "The internal rate of return of cash flows, in percent for one period. With dates it is XIRR, in percent a year. details.roots has every rate that fits.",
  title: { en: "Internal rate of return", de: "Interner Zinsfuß", zh: "内部收益率" },
  summary: {
    en: "Every rate at which a series of cash flows has a net present value of zero.",
    de: "Jeder Zinssatz, bei dem der Kapitalwert einer Zahlungsreihe null ist.",
    zh: "使一系列现金流的净现值为零的所有收益率。",
  },
  formula: "Σ cash_flow / (1 + irr / 100)^t = 0\nt = 0, 1, 2, …, or with dates, days from the earliest / 365",
  conventions: [
    "Every rate above −100% is found, with no guess, and each digit is proved by a change of sign. If there are several, the result is the one nearest zero among those above zero when the flows' plain sum is a gain, or below zero when it is a loss, if there is such a one. Flows that start with money received are read as the lender's.",
    "A rate at which the present value touches zero without crossing it counts too. In a series of more than about 1,000 periods, or days with uneven dates, such a rate may be Undecidable. Thousands of flows that keep changing sign may need more work than one call may do.",
    "With either of finance_rate_percent and reinvest_rate_percent, details.mirr_percent is a spreadsheet's MIRR. One that is left out equals the other.",
    ...flowConventions,
  ],
  input,
  related: [{ to: "npv", drops: ["finance_rate_percent", "reinvest_rate_percent"] }],
  examples: [
    {
      args: { cash_flows: ["-6210", "2725", "1987", "2302", "3439"] },
      result: "23.49687561956164723762073247757646",
      source: "mpmath's findroot",
    },
    {
      args: {
        cash_flows: ["-10000", "2750", "4250", "3250", "2750"],
        dates: ["2008-01-01", "2008-03-01", "2008-10-30", "2009-02-15", "2009-04-01"],
        precision: 16,
      },
      result: "37.33625335188315",
      source: "Gnumeric's XIRR",
    },
    {
      args: { cash_flows: ["-100", "230", "-132"] },
      result: "10",
      details: { exact: true, roots: ["10", "20"] },
      source: "Factoring: 100g² − 230g + 132 = (10g − 11)(10g − 12)",
    },
  ],
  run: (args) => {
    const { periods_per_year, finance_rate_percent, reinvest_rate_percent, precision } = args
    if (args.dates) Arg.unused({ periods_per_year }, "with dates")
    const timeline = timelineOf(args)
    if (!hasBothSigns(timeline)) {
      throw noRate(
        say("oneSidedFlows"),
        "Send what is invested as negative, and what comes back, with any final value, as positive.",
      )
    }
    const found = ratesOfReturn(timeline)
    if (found === undefined) throw noRate("The flows cancel on each date, so every rate fits.", "Check the dates.")
    const rate = likeliestRate(found.roots, timeline)
    if (rate === undefined)
      throw noRate(
        "No rate makes the net present value of these flows zero.",
        "Judge them by npv at your cost of capital.",
      )
    noteRates(found.roots, rate)
    if (found.hasRepeated)
      note("A rate is a repeated root, and is listed once. A tiny change in the flows can split or remove it.")

    const percent = (value: Real): string => printPercent(value, precision)
    const either = finance_rate_percent ?? reinvest_rate_percent
    return numberAnswer(rate.mul(100), precision, {
      roots: found.roots.map(percent),
      nominal_annual_percent: periods_per_year ? percent(rate.mul(periods_per_year)) : undefined,
      effective_annual_percent: periods_per_year ? percent(Reals.pow(rate.add(1), periods_per_year).sub(1)) : undefined,
      mirr_percent:
        either &&
        percent(
          modifiedRate(timeline, Real.from(either.div(100)), Real.from((reinvest_rate_percent ?? either).div(100))),
        ),
    })
  },
})
