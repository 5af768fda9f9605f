import { note } from "../../budget/index.js"
import { writeDate } from "../../formulas/dates/calendar.js"
import { presentValueFactor } from "../../formulas/finance/annuity.js"
import {
  sumOfInstalments,
  type Instalment,
  interestAt,
  type Loan,
  MOST_PAYMENTS,
  repay,
} from "../../formulas/finance/schedule.js"
import { grouped, LimitExceeded, NoSolution, noSolution, say, tooMuch } from "../../errors/index.js"
import { Rational, Real, writeFixed } from "../../numeric/index.js"
import { moneyAnswer, type MoneyDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { checkTabular, toUnits, wholeUnits } from "./amounts.js"
import { extraArguments, extrasOf, noteUnusedExtras } from "./extraPayments.js"
import { compoundingConvention, loanArguments, periodRate } from "./loans.js"
import { accrualOf, calendarOf, dateArguments } from "./paymentDates.js"
import { type Row, rowArguments, tableOf } from "./scheduleRows.js"
import { countPayments, sentYears } from "./terms.js"

const input = {
  ...loanArguments,
  method: Arg.withDefault(
    Arg.choice("Equal payments, or equal parts of the principal plus interest.", ["level", "equal_principal"], {
      level: ["annuity", "equal_payment", "level_payment", "等额本息"],
      equal_principal: ["constant_principal", "linear", "等额本金"],
    }),
    "level",
  ),
  payment: Arg.optional(
    Arg.money("A set regular payment. With no term, it runs until the loan is repaid.", { above: 0 }),
  ),
  ...extraArguments,
  ...dateArguments,
  ...rowArguments,
  decimals: Arg.decimals,
}

type Args = Decoded<typeof input>

type Details = MoneyDetails &
  Texts<
    "payments" | "last_payment" | "total_paid" | "total_interest",
    "payoff_date" | "interest_saved" | "payments_saved"
  > & { readonly schedule: ReadonlyArray<Row> }

const tooLong = (): LimitExceeded =>
  tooMuch(
    `A schedule has at most ${grouped(MOST_PAYMENTS)} payments.`,
    "Use a shorter term or a larger payment. loan_payment and tvm take longer terms.",
  )

/** The loan in minor units, and its first regular payment before rounding. */
const loanOf = (args: Args): Loan & { readonly unrounded: Real } => {
  const { method, payment, decimals } = args
  const [principal, rate] = [wholeUnits("principal", args.principal, decimals), periodRate(args)]
  const isOpenEnded = payment !== undefined && sentYears(args) === undefined
  const count = isOpenEnded ? 0n : countPayments(args, args.periods_per_year)
  if (count > MOST_PAYMENTS) throw tooLong()
  const accrual = accrualOf(args)
  if (accrual)
    Arg.unused({ compounding: args.compounding }, "with basis, which charges simple interest between payments")
  const rateIn = accrual && ((period: number) => accrual(period).mul(args.annual_rate_percent).div(100))
  const interestOn: Loan["interestOn"] = rateIn
    ? (balance, period) => rateIn(period).mul(balance).round()
    : interestAt(rate)
  const loan = { principal, interestOn, lastPeriod: isOpenEnded ? undefined : Number(count) }
  if (method === "equal_principal") {
    Arg.unused({ payment }, "for equal_principal")
    const share = Rational.of(principal, count).round()
    const unrounded = Real.from(rateIn?.(1) ?? rate)
      .add(Rational.of(1, count))
      .mul(args.principal)
    return { ...loan, unrounded, due: (interest) => share + interest }
  }
  const unrounded = Real.from(payment ?? Real.from(args.principal).div(presentValueFactor(rate, count, "end")))
  const level = payment ? wholeUnits("payment", payment, decimals) : toUnits(unrounded, decimals)
  return { ...loan, unrounded, due: () => level }
}

const neverRepaid = ({ principal, interestOn, due }: Loan, decimals: number): NoSolution | LimitExceeded => {
  const interest = interestOn(principal, 1)
  if (due(interest) > interest) return tooLong()
  return noSolution(
    say("neverRepaid", writeFixed(interest, decimals)),
    "Raise payment above the interest, or send years in its place.",
    "payment",
  )
}

const noteDayCount = ({ basis, method, payment }: Args, schedule: ReadonlyArray<Instalment>): void => {
  if (basis === undefined) return
  note(`Each payment's interest is simple interest for its days, counted by ${basis}.`)
  if (method === "level" && payment === undefined)
    note("The regular payment is that of equal periods, so last_payment takes up what the day count changes.")
  if (schedule.some(({ principal }) => principal < 0n))
    note("Where a payment is less than its interest, the rest is added to the balance and bears interest.")
}

export const amortization: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "amortization",
  toolset: "finance",
  description:
    "A loan or mortgage schedule that adds up to the cent, with extra payments and what they save, day counts, and totals by calendar year. result is the first regular payment, without extras; details has the totals and the rows.",
  title: { en: "Amortization schedule", de: "Tilgungsplan", zh: "还款计划表" },
  summary: {
    en: "Every payment of a loan split into interest and principal, and what paying extra saves.",
    de: "Jede Rate eines Kredits, aufgeteilt in Zins und Tilgung, und was Sondertilgungen sparen.",
    zh: "把每期还款分为利息和本金，并算出提前还款能省多少。",
  },
  formula:
    "interest = round(balance × r), or with basis, round(balance × yearly rate × days / days in a year)\nnew balance = balance + interest − payment − extra\nlevel: payment = round(principal × r / (1 − (1 + r)^−n))\nequal_principal: payment = round(principal / n) + interest",
  conventions: [
    "Interest is rounded each period, ties away from zero, and the last payment is whatever clears the balance. With both payment and a term, that is the balloon.",
    "Extra payments go to principal along with the regular payment. They shorten the loan and leave the regular payment as it is.",
    compoundingConvention,
    "Without basis, dates only label the rows, and every period earns the same rate. Payments keep the first one's day of the month, or the last day of a shorter month, and do not move for weekends.",
    "With basis, the level payment is still that of equal periods, so under actual/360 the last payment is larger. Under 30/360 and 30e/360 every whole month has 30 days. actual/actual is ISDA's.",
    "A row for a year covers twelve months from the first payment. A row for a calendar_year covers the payments dated in it.",
    `There may be up to ${grouped(MOST_PAYMENTS)} payments.`,
  ],
  input,
  related: [{ to: "loan_payment", drops: [...Object.keys(extraArguments), "column", "first_payment_date", "rows"] }],
  examples: [
    {
      args: {
        principal: "350000",
        annual_rate_percent: "6.5",
        years: "30",
        extra_payment: "200",
        lump_sums: ["10000"],
        lump_sum_periods: ["12"],
        limit: 3,
      },
      result: "2212.24",
      details: { payments: "268", total_interest: "306434.35", interest_saved: "139969.70" },
      source: "Python's fractions, period by period",
    },
    {
      args: { principal: "830000", annual_rate_percent: "13.875", years: "25" },
      result: "9911.90",
      details: { total_interest: "2143562.08", last_payment: "9903.98" },
      source: "Python's fractions, period by period",
    },
    {
      args: {
        principal: "500000",
        annual_rate_percent: "7",
        years: "10",
        basis: "actual/360",
        start_date: "2025-08-15",
        first_payment_date: "2025-10-01",
        rows: "calendar_year",
      },
      result: "5805.42",
      details: { total_interest: "204453.75", last_payment: "13608.77" },
      source: "Python's fractions and datetime, period by period",
    },
  ],
  run: (args) => {
    const { decimals } = args
    const money = (units: bigint): string => writeFixed(units, decimals)
    const [loan, extras] = [loanOf(args), extrasOf(args)]
    const calendar = calendarOf(args)
    const schedule = repay(loan, extras)
    if (schedule === undefined) throw neverRepaid(loan, decimals)
    noteUnusedExtras(args, schedule.length)
    noteDayCount(args, schedule)
    const [first, last, total] = [schedule[0], schedule.at(-1), sumOfInstalments(schedule)] as [
      Instalment,
      Instalment,
      Instalment,
    ]
    checkTabular(total.payment + loan.principal)
    const plain = total.extra > 0n ? repay(loan, () => 0n) : undefined

    const { details } = moneyAnswer(loan.unrounded, decimals, {
      payments: String(schedule.length),
      last_payment: money(last.payment),
      total_paid: money(total.payment),
      total_interest: money(total.interest),
      payoff_date: calendar && writeDate(calendar(schedule.length)),
      interest_saved: plain && money(sumOfInstalments(plain).interest - total.interest),
      payments_saved: plain && String(plain.length - schedule.length),
      schedule: tableOf(schedule, args, calendar),
    })
    return { result: money(loan.due(first.interest)), details }
  },
})
