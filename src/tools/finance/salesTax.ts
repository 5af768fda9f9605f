import { say } from "../../errors/index.js"
import { allocate } from "../../formulas/finance/allocate.js"
import { note } from "../../budget/index.js"
import { print, Rational, writeFixed } from "../../numeric/index.js"
import type { MoneyDetails, Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { toUnits } from "./amounts.js"

const MOST_TAXES = 20

const input = {
  amount: Arg.money("The price: before tax to add it, with tax to remove it."),
  rate_percent: Arg.optional(Arg.percent("The tax rate: 20 for 20%.", { min: 0 })),
  rates_percent: Arg.optional(
    Arg.percents("Several taxes on the same price, in place of rate_percent.", { min: 0, most: MOST_TAXES }),
  ),
  mode: Arg.withDefault(
    Arg.choice("Add tax to amount, or take out the tax that it includes.", ["add", "remove"], {
      add: ["exclusive"],
      remove: ["inclusive", "extract", "reverse"],
    }),
    "add",
  ),
  decimals: Arg.decimals,
}

type Details = MoneyDetails & Texts<"net" | "tax" | "gross"> & { readonly taxes: ReadonlyArray<string> | undefined }

export const salesTax: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "sales_tax",
  toolset: "finance",
  description:
    "Adds sales tax, VAT or GST to a price, or removes it. result is the price with tax, or for remove, the price without.",
  title: { en: "Sales tax and VAT", de: "Mehrwertsteuer", zh: "销售税与增值税" },
  summary: {
    en: "A price with tax added or taken out, split into net, tax and gross.",
    de: "Ein Preis mit auf- oder herausgerechneter Steuer, aufgeteilt in Netto, Steuer und Brutto.",
    zh: "给价格加税或从含税价中扣税，并列出不含税价、税额和含税价。",
  },
  formula: "gross = net × (1 + rate_percent / 100)\ntax = gross − net",
  conventions: [
    "The rounded net and tax always add up to the gross. A negative amount is a refund. No rates are built in.",
    `Several taxes, up to ${MOST_TAXES}, each apply to the net price. Added, each is rounded by itself, as on an invoice; removed, the tax is shared among them by rate.`,
  ],
  input,
  examples: [
    {
      args: { amount: "59.99", rate_percent: "8.25" },
      result: "64.94",
      details: { tax: "4.95", unrounded: "64.939175" },
      source: "Python's fractions",
    },
    {
      args: { amount: "100", rate_percent: "19", mode: "remove" },
      result: "84.03",
      details: { tax: "15.97" },
      source: "Python's fractions",
    },
  ],
  run: ({ amount, rate_percent, rates_percent, mode, decimals }) => {
    const { name, value } = Arg.exactlyOne({ rate_percent, rates_percent })
    const rates = (name === "rate_percent" ? [value] : value).map((percent) => percent.div(100))
    const factor = Rational.sum(rates).add(1)
    const exact = mode === "add" ? amount.mul(factor) : amount.div(factor)
    const [given, found] = [toUnits(amount, decimals), toUnits(exact, decimals)]
    const net = mode === "add" ? given : found
    const atOnce = mode === "add" ? found - given : given - found
    const taxes =
      factor.equals(1) || (mode === "add" && rates.length > 1)
        ? rates.map((rate) => toUnits(amount.mul(rate), decimals))
        : allocate(atOnce, rates)
    const tax = taxes.reduce((sum, part) => sum + part)
    if (tax !== atOnce) note(say("taxesRounded"))
    const money = (units: bigint): string => writeFixed(units, decimals)
    return {
      result: money(mode === "add" ? net + tax : net),
      details: {
        unrounded: print(exact),
        net: money(net),
        tax: money(tax),
        gross: money(net + tax),
        taxes: rates_percent && taxes.map(money),
      },
    }
  },
})
