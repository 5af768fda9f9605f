/** When a loan's payments fall, and the interest between them under a day count. */
import { invalid } from "../../errors/index.js"
import { addMonths, type CivilDate, dayNumber, fromDayNumber } from "../../formulas/dates/calendar.js"
import { type Basis, yearFraction } from "../../formulas/finance/dayCount.js"
import { Rational } from "../../numeric/index.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { dayCount } from "./terms.js"

export const dateArguments: {
  readonly first_payment_date: Arg.Optional<CivilDate, string>
  readonly basis: Arg.Optional<Basis, Basis>
  readonly start_date: Arg.Optional<CivilDate, string>
} = {
  first_payment_date: Arg.optional(Arg.date("Dates the rows, and gives the payoff date.")),
  basis: dayCount("A day count, to charge interest by the days between payments. It needs first_payment_date."),
  start_date: Arg.optional(
    Arg.date("With basis: the day that interest starts, if not one period before the first payment."),
  ),
}

type Dated = Decoded<typeof dateArguments> & { readonly periods_per_year: number }

/** The date of each payment, counted from 1. */
export type Calendar = (period: number) => CivilDate

export const calendarOf = ({ first_payment_date: first, periods_per_year: perYear }: Dated): Calendar | undefined => {
  if (first === undefined) return undefined
  if (12 % perYear === 0) return (period) => addMonths(first, ((period - 1) * 12) / perYear)
  const days = perYear === 365 ? 1 : 364 / perYear
  if (days === 1 || days % 7 === 0) return (period) => fromDayNumber(dayNumber(first) + (period - 1) * days)
  throw invalid(
    `${perYear} payments a year are not a fixed number of months or weeks apart.`,
    "Leave first_payment_date out.",
    "first_payment_date",
  )
}

/** The part of a year that each payment's interest is for, or `undefined` if no day count was sent. */
export const accrualOf = (args: Dated): ((period: number) => Rational) | undefined => {
  const { basis, start_date, periods_per_year } = args
  if (start_date) Arg.needed("basis", basis, "to count the days from start_date")
  if (basis === undefined) return undefined
  const dateOf = Arg.needed("first_payment_date", calendarOf(args), "to count days by basis")
  const start = start_date ?? dateOf(0)
  if (dayNumber(start) > dayNumber(dateOf(1))) {
    throw invalid("start_date is after first_payment_date.", "Send the day the loan was paid out.", "start_date")
  }
  // Counting from date to date would make the months on either side of February's last day longer or shorter than 30.
  const hasEqualMonths = basis.startsWith("30") && 12 % periods_per_year === 0
  return (period) => {
    const from = period === 1 ? start : dateOf(period - 1)
    const isRegular = dayNumber(from) === dayNumber(dateOf(period - 1))
    return hasEqualMonths && isRegular ? Rational.of(1, periods_per_year) : yearFraction(from, dateOf(period), basis)
  }
}
