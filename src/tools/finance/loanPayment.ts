import { invalid } from "../../errors/index.js"
import { discountFactor, presentValueFactor } from "../../formulas/finance/annuity.js"
import { printFixed, Rational, Real } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { costOfFees, feeArguments, type FeeDetails } from "./fees.js"
import { compoundingConvention, loanArguments, periodRate } from "./loans.js"
import { countPayments, timing } from "./terms.js"

const input = {
  ...loanArguments,
  balloon: Arg.optional(Arg.money("What is still owed when the term ends, or a lease's residual value.", { min: 0 })),
  timing,
  ...feeArguments,
  decimals: Arg.decimals,
}

type Details = MoneyDetails & FeeDetails & Texts<"payments" | "total_paid" | "total_interest">

export const loanPayment: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "loan_payment",
  toolset: "finance",
  description:
    "The level payment that repays a loan or mortgage, and with fees or points its APR. For a schedule or extra payments, use amortization.",
  title: { en: "Loan payment", de: "Kreditrate", zh: "贷款还款额" },
  summary: {
    en: "The level payment that repays a loan with interest over its term.",
    de: "Die gleichbleibende Rate, die einen Kredit samt Zinsen über die Laufzeit tilgt.",
    zh: "在贷款期限内还清本息所需的每期等额还款。",
  },
  formula:
    "payment = (principal − balloon × (1 + r)^−n) × r / (1 − (1 + r)^−n)\nr = annual_rate_percent / 100 / periods_per_year\nn = years × periods_per_year\nAPR = i × periods_per_year, where the payments with their fees, discounted at i, are worth amount_financed",
  conventions: [
    "Payments fall at the end of each period. With timing start, as in a lease, the payment is divided by 1 + r.",
    compoundingConvention,
    "The totals use the unrounded payment. amortization gives them to the cent, with the last payment adjusted.",
    "amount_financed is the principal less fees and points. Points are a share of the principal with any financed_fees. The result and total_paid leave out fees that are not financed; finance_charge is the interest and every fee.",
    "apr_percent follows the actuarial method of Regulation Z, Appendix J, with the unrounded payment and no odd first period. effective_apr_percent is the same rate compounded over a year, as the EU and UK state it. Send only the fees that your law counts.",
  ],
  input,
  related: [{ to: "amortization" }],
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
    {
      args: { principal: "28000", annual_rate_percent: "4.9", months: "42", balloon: "9000", timing: "start" },
      result: "527.80",
      source: "Gnumeric: PMT(0.049/12, 42, -28000, 9000, 1)",
    },
    {
      args: { principal: "300000", annual_rate_percent: "6.5", years: "30", fees: "2500", points_percent: "1" },
      result: "1896.20",
      details: { apr_percent: "6.678799810034677066250267534898293", amount_financed: "294500.00" },
      source: "mpmath's findroot",
    },
  ],
  run: (args) => {
    const { balloon = Rational.ZERO, timing, decimals } = args
    const principal = args.principal.add(args.financed_fees ?? 0)
    const payments = countPayments(args, args.periods_per_year)
    const rate = periodRate(args)
    const repaid = Real.from(principal).sub(discountFactor(rate, payments).mul(balloon))
    if (repaid.sign() < 0) {
      throw invalid("The balloon is more than the loan grows to with no payments.", "Lower balloon.", "balloon")
    }
    const payment = repaid.div(presentValueFactor(rate, payments, timing))
    const total = payment.mul(payments).add(balloon)
    const interest = total.sub(principal)
    return moneyAnswer(payment, decimals, {
      payments: printFixed(payments, 0),
      total_paid: printFixed(total, decimals),
      total_interest: printFixed(interest, decimals),
      ...costOfFees(args, { rate, payment, payments, balloon, interest }),
    })
  },
})
