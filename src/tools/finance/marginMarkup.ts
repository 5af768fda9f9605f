import { invalid, noSolution, say } from "../../errors/index.js"
import { printFixed, Rational } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { printPercent } from "./rates.js"

const input = {
  cost: Arg.optional(Arg.money("What the item costs you.", { above: 0 })),
  price: Arg.optional(Arg.money("The selling price, or revenue.", { above: 0 })),
  profit: Arg.optional(Arg.money("price less cost.")),
  margin_percent: Arg.optional(Arg.percent("Profit as a percentage of price.", { below: 100 })),
  markup_percent: Arg.optional(Arg.percent("Profit as a percentage of cost.", { above: -100 })),
  decimals: Arg.decimals,
}

type Args = Decoded<typeof input>
type Details = (MoneyDetails | NumberDetails) &
  Texts<"solved_for" | "margin_percent" | "markup_percent", "cost" | "price" | "profit">

/** The cost and the price. For a rate alone, they are those of an item that costs 1. */
const amountsOf = ({ cost, price, profit, margin_percent, markup_percent }: Args): readonly [Rational, Rational] => {
  if (margin_percent) Arg.unused({ markup_percent }, "with margin_percent")
  const ratio = margin_percent?.div(-100).add(1).inverse() ?? markup_percent?.div(100).add(1)
  if (ratio === undefined) {
    if (cost && price) Arg.unused({ profit }, "with cost and price")
    if (cost && price) return [cost, price]
    if (cost && profit) return [cost, cost.add(profit)]
    if (price && profit) return [price.sub(profit), price]
    throw invalid(
      "Two values are needed.",
      "Send two of cost, price and profit, or one of them with margin_percent or markup_percent.",
      cost ? "price" : "cost",
    )
  }
  if ((cost ?? price ?? profit) === undefined) return [Rational.ONE, ratio]
  const { name, value } = Arg.exactlyOne({ cost, price, profit })
  if (name === "profit" && ratio.equals(1)) return [Rational.ZERO, Rational.ZERO]
  const found = name === "cost" ? value : value.div(name === "price" ? ratio : ratio.sub(1))
  return [found, found.mul(ratio)]
}

export const marginMarkup: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "margin_markup",
  toolset: "finance",
  description:
    "Cost, price, profit, margin and markup from any two, or margin to markup and back. result is price if it was left out, else cost, else the margin; details has them all.",
  title: { en: "Margin and markup", de: "Marge und Aufschlag", zh: "毛利率与加价率" },
  summary: {
    en: "Cost, selling price, profit, margin and markup, from any two of them.",
    de: "Kosten, Verkaufspreis, Gewinn, Marge und Aufschlag, berechnet aus zwei dieser Größen.",
    zh: "由成本、售价、利润、毛利率和加价率中的任意两个求出其余各项。",
  },
  formula: "profit = price − cost\nmargin = profit / price\nmarkup = profit / cost",
  conventions: [
    "A loss is a negative profit, margin and markup. Cost and price are above zero.",
    "The percentages come from the unrounded amounts. Given only a margin, the result is the markup, and the other way round.",
  ],
  input,
  examples: [
    {
      args: { cost: "40", margin_percent: "35" },
      result: "61.54",
      details: { profit: "21.54" },
      source: "Python's fractions",
    },
    {
      args: { cost: "60", price: "80" },
      result: "25",
      details: { markup_percent: "33.33333333333333333333333333333333" },
      source: "Python's fractions",
    },
  ],
  run: (args): { result: string; details: Details } => {
    const { decimals } = args
    const [cost, price] = amountsOf(args)
    if (cost.sign() <= 0 || price.sign() <= 0) {
      throw noSolution(
        say("noCostAndPrice"),
        "Check profit: it is less than price, and has the sign of the margin. Or send cost in its place.",
        "profit",
      )
    }
    const profit = price.sub(cost)
    const [margin, markup] = [profit.div(price), profit.div(cost)]
    const rates = { margin_percent: printPercent(margin), markup_percent: printPercent(markup) }
    const hasAmounts = (args.cost ?? args.price ?? args.profit) !== undefined
    const money = (amount: Rational): string => printFixed(amount, decimals)
    const all = hasAmounts ? { cost: money(cost), price: money(price), profit: money(profit), ...rates } : rates
    if (hasAmounts && !(args.cost && args.price)) {
      return moneyAnswer(args.price ? cost : price, decimals, { solved_for: args.price ? "cost" : "price", ...all })
    }
    return numberAnswer((args.margin_percent ? markup : margin).mul(100), undefined, {
      solved_for: args.margin_percent ? "markup_percent" : "margin_percent",
      ...all,
    })
  },
})
