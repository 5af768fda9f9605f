import { convertRate } from "../../formulas/finance/annuity.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { printPercent } from "./rates.js"
import { compounding } from "./terms.js"

const input = {
  rate_percent: Arg.percent("The yearly rate to convert.", { above: -100 }),
  from: compounding("How often it compounds, with 1 for an effective rate or APY"),
  to: Arg.withDefault(compounding("How often the result compounds"), "effective"),
  per_period: Arg.optional(Arg.flag("rate_percent is for one period of from, as in 1.5% a month.")),
  precision: Arg.precision,
}

type Details = NumberDetails & Texts<"effective_percent" | "continuous_percent", "per_period_percent">

export const rateConvert: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "rate_convert",
  toolset: "finance",
  description:
    "Converts an interest rate between nominal (APR), effective (APY), per-period and continuous forms. result is the yearly rate in percent, compounded as `to` says.",
  title: { en: "Interest rate conversion", de: "Zinssatz umrechnen", zh: "利率换算" },
  summary: {
    en: "The rate that gives the same growth when it compounds more or less often.",
    de: "Der Zinssatz, der bei häufigerer oder seltenerer Verzinsung denselben Zuwachs ergibt.",
    zh: "在不同复利频率下产生相同增长的等价利率。",
  },
  formula: "(1 + rate / from)^from = (1 + result / to)^to\nA side that is continuous is e^rate.",
  conventions: [
    "An effective rate, APY or AER compounds once a year. A US APR is nominal: send how often it compounds as from.",
    "details.per_period_percent is the result for one period of to. Fees are not counted: loan_payment gives an APR that includes them.",
  ],
  input,
  examples: [
    {
      args: { rate_percent: "12", from: "monthly" },
      result: "12.6825030131969720661201",
      details: { exact: true },
      source: "mpmath: 1.01^12 − 1",
    },
    {
      args: { rate_percent: "5", from: "effective", to: "quarterly", precision: 15 },
      result: "4.90889377161571",
      source: "Gnumeric: NOMINAL(0.05, 4)",
    },
  ],
  run: ({ rate_percent, from, to, per_period, precision }) => {
    if (from === "continuous") Arg.unused({ per_period }, "for a continuous rate")
    const nominal = rate_percent.div(100).mul(per_period && from !== "continuous" ? from : 1)
    const rate = convertRate(nominal, from, to)
    return numberAnswer(rate.mul(100), precision, {
      effective_percent: printPercent(convertRate(nominal, from, 1), precision),
      continuous_percent: printPercent(convertRate(nominal, from, "continuous"), precision),
      per_period_percent: to === "continuous" ? undefined : printPercent(rate.div(to), precision),
    })
  },
})
