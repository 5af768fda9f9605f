/** A repayment schedule as a table: by payment, by year of the loan, or by calendar year. */
import { note } from "../../budget/index.js"
import { writeDate } from "../../formulas/dates/calendar.js"
import { sumOfInstalments, type Instalment } from "../../formulas/finance/schedule.js"
import { writeFixed } from "../../numeric/index.js"
import { pageOf, paging, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import type { Calendar } from "./paymentDates.js"

type Grouping = "payment" | "year" | "calendar_year"

export const rowArguments: typeof paging & { readonly rows: Arg.Defaulted<Grouping, Grouping> } = {
  rows: Arg.withDefault(
    Arg.choice("One row of the schedule for each:", ["payment", "year", "calendar_year"], {
      payment: ["period"],
      year: ["annual", "yearly", "loan_year"],
      calendar_year: ["calendar"],
    }),
    "payment",
  ),
  ...paging,
}

export type Row = Texts<
  "period" | "payment" | "interest" | "principal" | "balance",
  "year" | "payments" | "date" | "extra"
>

type Layout = Decoded<typeof rowArguments> & { readonly periods_per_year: number; readonly decimals: number }

/** What the payments of one row have in common. */
const groupingOf = ({ rows, periods_per_year }: Layout, calendar?: Calendar): ((period: number) => number) => {
  if (rows === "payment") return (period) => period
  if (rows === "year") return (period) => Math.ceil(period / periods_per_year)
  const dateOf = Arg.needed("first_payment_date", calendar, "for calendar years")
  note("A calendar year has the payments dated in it, with all their interest, whenever that accrued.")
  return (period) => dateOf(period).year
}

export const tableOf = (schedule: ReadonlyArray<Instalment>, layout: Layout, calendar?: Calendar): Row[] => {
  const groupOf = groupingOf(layout, calendar)
  const lastPeriods = schedule
    .map((_, index) => index + 1)
    .filter((period) => period === schedule.length || groupOf(period) !== groupOf(period + 1))
  const hasExtras = schedule.some(({ extra }) => extra > 0n)
  const isCalendar = layout.rows === "calendar_year"
  const money = (units: bigint): string => writeFixed(units, layout.decimals)
  return pageOf([...lastPeriods.entries()], layout).map(([index, last]) => {
    const payments = schedule.slice(lastPeriods[index - 1] ?? 0, last)
    const row = sumOfInstalments(payments)
    return {
      period: String(index + 1),
      year: isCalendar ? String(groupOf(last)) : undefined,
      payments: isCalendar ? String(payments.length) : undefined,
      date: calendar && writeDate(calendar(last)),
      payment: money(row.payment),
      interest: money(row.interest),
      principal: money(row.principal),
      extra: hasExtras ? money(row.extra) : undefined,
      balance: money(row.balance),
    }
  })
}
