import { presentValueFactor } from "../../calculators/finance/annuity.js"
import { printFixed, Real } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  principal: Arg.money("The amount borrowed.", { above: 0 }),
  annual_rate_percent: Arg.percent("The nominal yearly rate: 6.5 for 6.5%.", { above: -100 }),
  years: Arg.number("The term.", { above: 0 }),
  periods_per_year: Arg.withDefault(Arg.count("Payments in a year.", 1, 366), 12),
  decimals: Arg.decimals,
}

type Details = MoneyDetails & {
  readonly payments: string
  readonly total_paid: string
  readonly total_interest: string
}

export const loanPayment: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "loan_payment",
  toolset: "finance",
  description: "The level payment that repays a loan or mortgage. For a schedule or extra payments, use amortization.",
  title: { en: "Loan payment", de: "Kreditrate", zh: "贷款还款额" },
  summary: {
    en: "The level payment that repays a loan with interest over its term.",
    de: "Die gleichbleibende Rate, die einen Kredit samt Zinsen über die Laufzeit tilgt.",
    zh: "在贷款期限内还清本息所需的每期等额还款。",
  },
  keywords: ["mortgage", "monthly payment", "car loan", "instalment", "installment", "emi", "pmt", "月供", "房贷"],
  formula:
    "payment = principal × r / (1 − (1 + r)^−n)\nr = annual_rate_percent / 100 / periods_per_year\nn = years × periods_per_year",
  conventions: [
    "Payments fall at the end of each period, and interest compounds once a period.",
    "The totals use the unrounded payment. amortization gives them to the cent, with the last payment adjusted.",
  ],
  input,
  examples: [
    {
      args: { principal: "$350,000", annual_rate_percent: "6.5", years: "30" },
      result: "2212.24",
      source: "Gnumeric: PMT(0.065/12, 360, -350000)",
    },
    {
      args: { principal: "830000", annual_rate_percent: "13.875", years: "25" },
      result: "9911.90",
      details: { unrounded: "9911.896678745339811834634594691593" },
      source: "Python's fractions",
    },
  ],
  run: ({ principal, annual_rate_percent, years, periods_per_year, decimals }) => {
    const payments = years.mul(periods_per_year)
    if (!payments.isInteger()) {
      throw Arg.invalid(
        "years",
        "The term is not a whole number of payments.",
        'Give it as a fraction, such as "7/12".',
      )
    }
    const rate = Real.from(annual_rate_percent.div(100 * periods_per_year))
    const payment = Real.from(principal).div(presentValueFactor(rate, payments))
    const total = payment.mul(payments)
    return moneyAnswer(payment, decimals, {
      payments: printFixed(payments, 0),
      total_paid: printFixed(total, decimals),
      total_interest: printFixed(total.sub(principal), decimals),
    })
  },
})
