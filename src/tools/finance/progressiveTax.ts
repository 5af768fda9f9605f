import { note } from "../../budget/index.js"
import { ambiguous, invalid, say } from "../../errors/index.js"
import { print, printFixed, Rational } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { checkTabular, toUnits } from "./amounts.js"
import { printPercent } from "./rates.js"

const MOST_BRACKETS = 50

const input = {
  income: Arg.money("The income, or other amount that is taxed.", { min: 0 }),
  thresholds: Arg.numbers("Where each bracket starts, rising from 0: [0, 11600, 47150].", {
    min: 0,
    most: MOST_BRACKETS,
  }),
  rates_percent: Arg.percents("Each bracket's rate: [10, 12, 22].", { min: 0, max: 100, most: MOST_BRACKETS }),
  deduction: Arg.withDefault(Arg.money("An allowance taken off income first.", { min: 0 }), 0),
  credit: Arg.withDefault(Arg.money("An amount taken off the tax, down to 0.", { min: 0 }), 0),
  decimals: Arg.decimals,
}

type Row = Texts<"from" | "rate_percent" | "taxed" | "tax">
type Details = MoneyDetails &
  Texts<"taxable_income" | "after_tax" | "effective_rate_percent" | "marginal_rate_percent"> & {
    readonly brackets: ReadonlyArray<Row>
  }

/** Where each bracket starts. The 0 of the first may be left out. */
const startsOf = (thresholds: ReadonlyArray<Rational>, rates: number): ReadonlyArray<Rational> => {
  const hasZero = thresholds[0]?.isZero() === true
  if (!hasZero && thresholds.length === rates) {
    throw ambiguous(
      say("bracketStarts"),
      "If they are starts, put 0 first in both thresholds and rates_percent. If they are ends, drop the last threshold.",
      "thresholds",
    )
  }
  const starts = hasZero ? thresholds : [Rational.ZERO, ...thresholds]
  if (starts.length !== rates) {
    throw invalid(
      `There are ${starts.length} brackets and ${rates} rates.`,
      "Send one rate for each bracket.",
      "rates_percent",
    )
  }
  if (starts.every((start, index) => index === 0 || starts[index - 1]?.compare(start) === -1)) return starts
  throw invalid("Each threshold must be above the one before.", "List the brackets from the lowest up.", "thresholds")
}

const notNegative = (value: Rational): Rational => (value.sign() < 0 ? Rational.ZERO : value)

export const progressiveTax: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "progressive_tax",
  toolset: "finance",
  description:
    "Income tax or any tiered charge, from brackets that you supply. result is the tax; details has the marginal and effective rates.",
  title: { en: "Progressive tax", de: "Progressive Steuer", zh: "累进税" },
  summary: {
    en: "The tax on an income when each slice of it is taxed at its own rate.",
    de: "Die Steuer auf ein Einkommen, wenn jede Stufe mit ihrem eigenen Satz besteuert wird.",
    zh: "收入的每一级按各自税率计税时的应纳税额。",
  },
  formula: "tax = Σ rate × (the part of income − deduction that lies in the bracket) − credit",
  conventions: [
    `No country's brackets are built in. There may be up to ${MOST_BRACKETS}, and the last has no upper end.`,
    "The total is rounded once, so the rounded rows may differ from it by a cent.",
    "The marginal rate is that of the bracket in which the next unit of income falls. The effective rate is the tax over the whole income.",
  ],
  input,
  examples: [
    {
      args: {
        income: "85000",
        thresholds: ["0", "11600", "47150", "100525"],
        rates_percent: ["10", "12", "22", "24"],
        deduction: "14600",
      },
      result: "10541.00",
      details: { marginal_rate_percent: "22" },
      source: "Python's fractions",
    },
    {
      args: { income: "60000", thresholds: ["12570", "50270"], rates_percent: ["0", "20", "40"] },
      result: "11432.00",
      source: "Python's fractions",
    },
  ],
  run: ({ income, thresholds, rates_percent, deduction, credit, decimals }) => {
    const starts = startsOf(thresholds, rates_percent.length)
    checkTabular(toUnits(income, decimals))
    const net = income.sub(deduction)
    const above = (start: Rational | undefined): Rational => (start ? notNegative(net.sub(start)) : Rational.ZERO)
    const reached = rates_percent
      .map((percent, index) => ({
        percent,
        from: starts[index] as Rational,
        taxed: above(starts[index]).sub(above(starts[index + 1])),
      }))
      .filter(({ from }) => from.compare(net) <= 0)
      .map((bracket) => ({ ...bracket, tax: bracket.taxed.mul(bracket.percent).div(100) }))
    const owed = Rational.sum(reached.map(({ tax }) => tax)).sub(credit)
    if (owed.sign() < 0) note(say("creditLeft"))
    const tax = notNegative(owed)
    return moneyAnswer(tax, decimals, {
      taxable_income: printFixed(notNegative(net), decimals),
      after_tax: printFixed(income.sub(tax.roundTo(decimals)), decimals),
      effective_rate_percent: printPercent(income.isZero() ? 0 : tax.div(income)),
      marginal_rate_percent: print(reached.at(-1)?.percent ?? 0),
      brackets: reached.map(({ from, percent, taxed, tax }) => ({
        from: print(from),
        rate_percent: print(percent),
        taxed: printFixed(taxed, decimals),
        tax: printFixed(tax, decimals),
      })),
    })
  },
})
