import { say } from "../../errors/index.js"
import { futureValueFactor, growthFactor } from "../../formulas/finance/annuity.js"
import { note } from "../../budget/index.js"
import { printFixed, Rational } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { printPercent } from "./rates.js"
import { compounding, countPayments, frequency, term, termYears, timing } from "./terms.js"

const input = {
  principal: Arg.money("The amount at the start. It may be 0.", { min: 0 }),
  annual_rate_percent: Arg.percent("The nominal yearly rate: 7 for 7%.", { above: -100 }),
  ...term,
  periods_per_year: Arg.withDefault(compounding("How often interest compounds"), 1),
  contribution: Arg.optional(Arg.money("A regular deposit, or a withdrawal if negative.")),
  contributions_per_year: Arg.optional(frequency("Contributions in a year."), "periods_per_year"),
  timing,
  decimals: Arg.decimals,
}

type Details = MoneyDetails & Texts<"total_contributions" | "total_interest" | "effective_rate_percent">

export const compoundInterest: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "compound_interest",
  toolset: "finance",
  description: "What savings or an investment grow to, with regular contributions if any. result is the final balance.",
  title: { en: "Compound interest", de: "Zinseszins", zh: "复利" },
  summary: {
    en: "What an amount and regular contributions grow to when interest earns interest.",
    de: "Worauf ein Betrag und regelmäßige Einzahlungen mit Zinseszins anwachsen.",
    zh: "本金和定期存入的款项按复利增长后的终值。",
  },
  formula:
    "balance = principal × g^years + contribution × (g^years − 1) / i\ng = (1 + r / periods_per_year)^periods_per_year, or e^r if continuous\ni = g^(1 / contributions_per_year) − 1\nr = annual_rate_percent / 100",
  conventions: [
    "Interest compounds yearly unless periods_per_year says otherwise, and is not rounded along the way.",
    "Contributions fall at the end of each of their periods, and grow from then on at the equivalent rate i. With timing start, each earns one period more.",
    "A part of a period compounds too, by a fractional power.",
  ],
  input,
  related: [{ to: "simple_interest", drops: ["periods_per_year"] }],
  examples: [
    {
      args: { principal: "5000", annual_rate_percent: "6", years: "20", periods_per_year: 12, contribution: "200" },
      result: "108959.20",
      source: "Gnumeric: FV(0.06/12, 240, -200, -5000)",
    },
    {
      args: { principal: "10000", annual_rate_percent: "7", years: "30" },
      result: "76122.55",
      source: "Gnumeric: FV(0.07, 30, 0, -10000)",
    },
    {
      args: { principal: "1000", annual_rate_percent: "5", years: "10", periods_per_year: "continuous" },
      result: "1648.72",
      source: "Gnumeric: 1000*EXP(0.05*10)",
    },
  ],
  run: (args) => {
    const { principal, periods_per_year, contribution, contributions_per_year, decimals } = args
    const growth = (years: Rational) => growthFactor(args.annual_rate_percent.div(100), periods_per_year, years)
    const years = termYears(args)
    const periods = periods_per_year === "continuous" ? undefined : periods_per_year
    if (periods && !years.mul(periods).isInteger()) note(say("partPeriod"))
    if (contribution === undefined) {
      Arg.unused({ contributions_per_year, timing: args.timing === "start" }, "without contribution")
    }

    let [balance, contributed] = [growth(years).mul(principal), Rational.ZERO]
    if (contribution && !contribution.isZero()) {
      const perYear = Arg.needed(
        "contributions_per_year",
        contributions_per_year ?? periods,
        "with continuous compounding",
      )
      if (contributions_per_year === undefined && perYear !== 12) {
        note(say("depositsAYear", perYear))
      }
      const count = countPayments(args, perYear)
      const rate = growth(Rational.of(1, perYear)).sub(1)
      balance = balance.add(futureValueFactor(rate, count, args.timing).mul(contribution))
      contributed = contribution.mul(count)
    }
    const answer = moneyAnswer(balance, decimals, {
      total_contributions: printFixed(contributed, decimals),
      total_interest: printFixed(balance.sub(principal.add(contributed)), decimals),
      effective_rate_percent: printPercent(growth(Rational.ONE).sub(1)),
    })
    if (answer.result.startsWith("-")) note(say("usedUp"))
    return answer
  },
})
