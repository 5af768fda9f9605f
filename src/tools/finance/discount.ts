import { invalid, noSolution, NoSolution, say } from "../../errors/index.js"
import { printFixed, Rational, Real, Reals } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { compoundGrowth, printPercent } from "./rates.js"

const MOST_DISCOUNTS = 100

const input = {
  price: Arg.optional(Arg.money("The original price. Leave it out to find it from sale_price.", { above: 0 })),
  discount_percent: Arg.optional(Arg.percent("The discount: 20 for 20% off.", { min: 0, max: 100 })),
  extra_discounts_percent: Arg.optional(
    Arg.percents("Further discounts, each off the price so far.", { min: 0, max: 100, most: MOST_DISCOUNTS }),
  ),
  amount_off: Arg.optional(Arg.money("A fixed amount off, after the percentages.", { min: 0 })),
  sale_price: Arg.optional(Arg.money("The price after all discounts, to find price or discount_percent.", { min: 0 })),
  tax_rate_percent: Arg.optional(Arg.percent("Tax on the sale price, for details.with_tax.", { min: 0 })),
  decimals: Arg.decimals,
}

type Details = (MoneyDetails | NumberDetails) &
  Texts<"solved_for" | "price" | "sale_price" | "saved" | "total_discount_percent", "with_tax">

/** Both prices, and the value that was left out. */
const solve = (args: Decoded<typeof input>) => {
  const { price, sale_price, discount_percent, extra_discounts_percent, amount_off = Rational.ZERO } = args
  const kept = compoundGrowth(
    [discount_percent ?? Rational.ZERO, ...(extra_discounts_percent ?? [])].map((percent) => percent.neg()),
  )
  if (price === undefined || sale_price === undefined) {
    Arg.needed(
      "discount_percent",
      discount_percent ?? extra_discounts_percent ?? args.amount_off,
      "unless amount_off, or both prices, are sent",
    )
  }
  if (sale_price === undefined) {
    const original = Real.from(Arg.needed("price", price, "unless sale_price is sent"))
    const value = original.mul(kept).sub(amount_off)
    if (value.sign() < 0) throw invalid("amount_off is more than is left to pay.", "Lower amount_off.", "amount_off")
    return { unknown: "sale_price", value, original, sale: value }
  }
  const [sale, beforeAmount] = [Real.from(sale_price), Real.from(sale_price.add(amount_off))]
  if (kept.sign() === 0 || (price === undefined && beforeAmount.sign() === 0)) {
    throw noSolution(say("allOff"), "Send price and the discounts, and leave sale_price out.", "sale_price")
  }
  const undone = beforeAmount.div(kept)
  if (price === undefined) return { unknown: "price", value: undone, original: undone, sale }
  Arg.unused({ discount_percent }, "with both price and sale_price")
  if (undone.compare(price) > 0)
    throw new NoSolution({
      message: say("saleTooHigh"),
      suggestion: "Swap them, or use percentage for a rise.",
      fix: { tool: "percentage" },
      argument: "sale_price",
    })
  return {
    unknown: "discount_percent",
    value: undone.div(price).neg().add(1).mul(100),
    original: Real.from(price),
    sale,
  }
}

export const discount: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "discount",
  toolset: "finance",
  description:
    "The sale price after one or more discounts. Given sale_price, it finds the original price or the percent off instead.",
  title: { en: "Discount", de: "Rabatt", zh: "折扣" },
  summary: {
    en: "The sale price, the original price or the percent off, from the other two.",
    de: "Aktionspreis, ursprünglicher Preis oder Rabatt in Prozent, berechnet aus den beiden anderen.",
    zh: "由原价、折后价和折扣率中的两个求出另一个。",
  },
  formula: "sale_price = price × Π (1 − discount / 100) − amount_off",
  conventions: [
    `Discounts, up to ${MOST_DISCOUNTS}, apply one after another, so 20% and then 10% is 28% off. Nothing is rounded between them.`,
    "Tax is charged on the rounded sale price.",
  ],
  input,
  examples: [
    {
      args: { price: "79.99", discount_percent: "20", extra_discounts_percent: ["10"] },
      result: "57.59",
      details: { saved: "22.40", total_discount_percent: "28" },
      source: "Python's fractions",
    },
    { args: { sale_price: "68", discount_percent: "15" }, result: "80.00", source: "Python's fractions" },
  ],
  run: (args) => {
    const { tax_rate_percent, decimals } = args
    const { unknown, value, original, sale } = solve(args)
    const [before, after] = [Reals.roundTo(original, decimals), Reals.roundTo(sale, decimals)]
    const { result, details } = unknown === "discount_percent" ? numberAnswer(value) : moneyAnswer(value, decimals, {})
    return {
      result,
      details: {
        ...details,
        solved_for: unknown,
        price: printFixed(before, decimals),
        sale_price: printFixed(after, decimals),
        saved: printFixed(before.sub(after), decimals),
        total_discount_percent: printPercent(original.sub(sale).div(original)),
        with_tax: tax_rate_percent && printFixed(compoundGrowth([tax_rate_percent]).mul(after), decimals),
      },
    }
  },
})
