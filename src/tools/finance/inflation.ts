import { grouped } from "../../errors/index.js"
import { printFixed, Rational, Real, Reals } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { compoundGrowth, MOST_RATES, printPercent } from "./rates.js"
import { sentYears, term, termYears } from "./terms.js"

const input = {
  amount: Arg.money("The amount to adjust."),
  annual_rate_percent: Arg.optional(Arg.percent("Steady yearly inflation over the term.", { above: -100 })),
  ...term,
  rates_percent: Arg.optional(
    Arg.percents("Each year's inflation, in place of one rate.", { above: -100, most: MOST_RATES }),
  ),
  start_index: Arg.optional(
    Arg.number("A price index, such as the CPI, at the start, in place of a rate.", { above: 0 }),
  ),
  end_index: Arg.optional(Arg.number("The same index at the end.", { above: 0 })),
  measure: Arg.withDefault(
    Arg.choice(
      "What amount's goods cost at the end, or what amount at the end is worth in the start's money.",
      ["future_cost", "purchasing_power"],
      { future_cost: ["future_value", "forward"], purchasing_power: ["present_value", "real_value", "backward"] },
    ),
    "future_cost",
  ),
  nominal_return_percent: Arg.optional(Arg.percent("A yearly return, to add its real rate to details.", { min: -100 })),
  decimals: Arg.decimals,
}

type Details = MoneyDetails &
  Texts<"future_cost" | "purchasing_power" | "total_inflation_percent", "annual_rate_percent" | "real_return_percent">

/** How much prices multiply by over the whole term, and in an average year if the term is known. */
const priceGrowth = (args: Decoded<typeof input>): { readonly total: Real; readonly yearly: Real | undefined } => {
  const { annual_rate_percent, rates_percent, start_index, end_index } = args
  const { name, value } = Arg.exactlyOne({ annual_rate_percent, rates_percent, start_index })
  if (name !== "start_index") Arg.unused({ end_index }, `with ${name}`)
  if (name === "annual_rate_percent") {
    const yearly = compoundGrowth([value])
    return { total: Reals.pow(yearly, termYears(args)), yearly }
  }
  const total =
    name === "rates_percent"
      ? compoundGrowth(value)
      : Real.from(Arg.needed("end_index", end_index, "with start_index").div(value))
  const years = sentYears(args) ?? Rational.from(rates_percent?.length ?? 0)
  return { total, yearly: years.isZero() ? undefined : Reals.pow(total, years.inverse()) }
}

export const inflation: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "inflation",
  toolset: "finance",
  description:
    "Adjusts an amount for inflation, from a rate, yearly rates or two price index values that you supply. result is the future cost, or the purchasing power.",
  title: { en: "Inflation", de: "Inflation", zh: "通货膨胀" },
  summary: {
    en: "What the same goods cost after inflation, and what an amount will then buy.",
    de: "Was dieselben Waren nach der Inflation kosten und welche Kaufkraft ein Betrag dann hat.",
    zh: "通货膨胀后同样商品的价格，以及一笔钱届时的购买力。",
  },
  formula:
    "g = (1 + rate)^years, or Π (1 + rate), or end_index / start_index\nfuture_cost = amount × g\npurchasing_power = amount / g\nreal return = (1 + nominal return) / g^(1 / years) − 1",
  conventions: [
    "There is no price data built in: the rates or index values are yours.",
    `Inflation compounds yearly. rates_percent are one a year, unless a term says how long they took in all. There may be up to ${grouped(MOST_RATES)}.`,
  ],
  input,
  examples: [
    {
      args: { amount: "1000", annual_rate_percent: "3", years: "20" },
      result: "1806.11",
      details: { purchasing_power: "553.68" },
      source: "mpmath: 1000 × 1.03^20",
    },
    {
      args: { amount: "100", start_index: "172.2", end_index: "313.7" },
      result: "182.17",
      details: { unrounded: "182.1718931475029036004645760743322" },
      source: "mpmath: 100 × 313.7/172.2",
    },
  ],
  run: (args) => {
    const { amount, nominal_return_percent, decimals } = args
    const { total, yearly } = priceGrowth(args)
    const values = { future_cost: total.mul(amount), purchasing_power: Real.from(amount).div(total) }
    const real =
      nominal_return_percent &&
      compoundGrowth([nominal_return_percent]).div(Arg.needed("years", yearly, "for a real return"))
    return moneyAnswer(values[args.measure], decimals, {
      future_cost: printFixed(values.future_cost, decimals),
      purchasing_power: printFixed(values.purchasing_power, decimals),
      total_inflation_percent: printPercent(total.sub(1)),
      annual_rate_percent: yearly && printPercent(yearly.sub(1)),
      real_return_percent: real && printPercent(real.sub(1)),
    })
  },
})
