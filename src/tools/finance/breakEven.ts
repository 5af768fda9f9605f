import { note } from "../../budget/index.js"
import { noSolution, say } from "../../errors/index.js"
import { print, printFixed, Rational } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { printPercent } from "./rates.js"

const input = {
  fixed_costs: Arg.money("Costs that do not depend on sales.", { min: 0 }),
  price: Arg.optional(Arg.money("The selling price of one unit.", { above: 0 })),
  variable_cost: Arg.optional(Arg.money("The cost of one more unit.", { min: 0 })),
  margin_percent: Arg.optional(Arg.percent("The contribution margin, in place of variable_cost.", { max: 100 })),
  target_profit: Arg.withDefault(Arg.money("The profit to reach.", { min: 0 }), 0),
  expected_units: Arg.optional(Arg.number("Expected sales, for the profit and the margin of safety.", { above: 0 })),
  decimals: Arg.decimals,
}

type Details = MoneyDetails &
  Texts<
    "solved_for" | "revenue" | "margin_percent",
    "unit_contribution" | "expected_profit" | "margin_of_safety_percent"
  >

export const breakEven: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "break_even",
  toolset: "finance",
  description:
    "The sales that cover fixed costs, or reach a target profit. result is whole units, rounded up; with only margin_percent and no price, it is revenue.",
  title: { en: "Break-even point", de: "Gewinnschwelle", zh: "盈亏平衡点" },
  summary: {
    en: "How much must be sold to cover the costs, or to reach a profit.",
    de: "Wie viel verkauft werden muss, um die Kosten zu decken oder einen Gewinn zu erreichen.",
    zh: "要收回成本或达到目标利润所需的销量。",
  },
  formula:
    "margin = (price − variable_cost) / price\nrevenue = (fixed_costs + target_profit) / margin\nunits = revenue / price",
  conventions: [
    "Units are rounded up, since one fewer falls short. details.unrounded and details.revenue are at the exact point.",
    "The margin of safety is how far expected_units can fall before there is a loss, whatever the target profit.",
  ],
  input,
  examples: [
    {
      args: { fixed_costs: "50000", price: "45", variable_cost: "27.50" },
      result: "2858",
      details: { revenue: "128571.43" },
      source: "Python's fractions",
    },
    {
      args: { fixed_costs: "120000", margin_percent: "40", target_profit: "30000" },
      result: "375000.00",
      source: "Python's fractions",
    },
  ],
  run: ({
    fixed_costs,
    price,
    variable_cost,
    margin_percent,
    target_profit,
    expected_units,
    decimals,
  }): { result: string; details: Details } => {
    const { name, value } = Arg.exactlyOne({ variable_cost, margin_percent })
    const costShare = (): Rational => value.div(Arg.needed("price", price, "with variable_cost"))
    const margin = name === "margin_percent" ? value.div(100) : Rational.ONE.sub(costShare())
    if (margin.sign() <= 0) {
      throw noSolution(say("noContribution"), "Send a price above variable_cost, or a margin above 0.", name)
    }
    const money = (amount: Rational): string => printFixed(amount, decimals)
    const revenue = fixed_costs.add(target_profit).div(margin)
    const shared = { revenue: money(revenue), margin_percent: printPercent(margin) }
    if (price === undefined) {
      Arg.unused({ expected_units }, "without price")
      return moneyAnswer(revenue, decimals, { solved_for: "revenue", ...shared })
    }
    const [units, contribution] = [revenue.div(price), price.mul(margin)]
    if (!units.isInteger()) note(say("unitsRoundedUp"))
    const profit = expected_units?.mul(contribution).sub(fixed_costs)
    return {
      result: printFixed(units.ceil(), 0),
      details: {
        unrounded: print(units),
        solved_for: "units",
        ...shared,
        unit_contribution: money(contribution),
        expected_profit: profit && money(profit),
        margin_of_safety_percent: profit && printPercent(profit.div(profit.add(fixed_costs))),
      },
    }
  },
})
