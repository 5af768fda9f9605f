/** A loan's fees, and the annual percentage rate that they bring it to. */
import { note } from "../../budget/index.js"
import { convertRate, type Timing } from "../../formulas/finance/annuity.js"
import { solveRates } from "../../formulas/finance/timeValue.js"
import { invalid, noSolution } from "../../errors/index.js"
import { printFixed, Rational, Real } from "../../numeric/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { printPercent } from "./rates.js"

export const feeArguments: Readonly<
  Record<"fees" | "points_percent" | "financed_fees" | "periodic_fee", Arg.Optional<Rational, Arg.Numeric>>
> = {
  fees: Arg.optional(
    Arg.money("Fees paid at the start, or kept back from the principal. Any fee, even 0, adds the APR.", { min: 0 }),
  ),
  points_percent: Arg.optional(
    Arg.percent("A fee paid at the start, in percent of the loan: 2 for two points.", { min: 0, below: 100 }),
  ),
  financed_fees: Arg.optional(Arg.money("Fees added to the principal, and repaid with interest.", { min: 0 })),
  periodic_fee: Arg.optional(Arg.money("A fee or insurance premium due with every payment.", { min: 0 })),
}

export type FeeDetails = Texts<
  never,
  "apr_percent" | "effective_apr_percent" | "amount_financed" | "total_fees" | "finance_charge" | "payment_with_fee"
>

type Terms = Decoded<typeof feeArguments> & {
  readonly principal: Rational
  readonly periods_per_year: number
  readonly timing: Timing
  readonly decimals: number
}

interface Repayment {
  /** For one period. */
  readonly rate: Real
  readonly payment: Real
  readonly payments: bigint
  readonly balloon: Rational
  readonly interest: Real
}

/** The rate for one period at which all that the borrower pays is worth what they received. */
const rateWithFees = (received: Rational, { payment, payments, balloon }: Repayment, timing: Timing): Real => {
  const amounts = { present: Real.from(received), payment: payment.neg(), future: Real.from(balloon.neg()), timing }
  const rate = solveRates(amounts, Rational.from(payments))?.[0]
  if (rate !== undefined) return rate
  throw noSolution(
    "What is paid at the start leaves nothing borrowed for any time, so there is no APR.",
    'Lower the fees, or set timing to "end".',
    "fees",
  )
}

/** What the fees cost. It is empty if none was sent. */
export const costOfFees = (terms: Terms, loan: Repayment): FeeDetails => {
  const { principal, fees, points_percent, financed_fees, periodic_fee, periods_per_year, decimals } = terms
  if (!(fees ?? points_percent ?? financed_fees ?? periodic_fee)) return {}
  const points = principal.add(financed_fees ?? 0).mul(points_percent?.div(100) ?? 0)
  const prepaid = points.add(fees ?? 0)
  const received = principal.sub(prepaid)
  if (received.sign() <= 0) {
    throw invalid(
      "The fees paid at the start use up the whole principal.",
      "Lower them. Send fees that are added to the loan as financed_fees.",
      fees ? "fees" : "points_percent",
    )
  }
  const total = prepaid.add(financed_fees ?? 0).add(periodic_fee?.mul(loan.payments) ?? 0)
  const payment = loan.payment.add(periodic_fee ?? 0)
  const rate = total.isZero() ? loan.rate : rateWithFees(received, { ...loan, payment }, terms.timing)
  const nominal = rate.mul(periods_per_year)
  note(
    "apr_percent is the US APR (Regulation Z, actuarial method): the rate for a period times the periods in a year. " +
      "effective_apr_percent compounds it, as in the EU and UK. Both count every fee sent, and take all periods as equal.",
  )
  return {
    apr_percent: printPercent(nominal),
    effective_apr_percent: printPercent(convertRate(nominal, periods_per_year, 1)),
    payment_with_fee: periodic_fee && printFixed(payment, decimals),
    amount_financed: printFixed(received, decimals),
    total_fees: printFixed(total, decimals),
    finance_charge: printFixed(loan.interest.add(total), decimals),
  }
}
