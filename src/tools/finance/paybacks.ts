/** The plain and the discounted payback, as npv reports them. */
import { note } from "../../budget/index.js"
import { say } from "../../errors/index.js"
import { type CivilDate, dayNumber, fromDayNumber, writeDate } from "../../formulas/dates/calendar.js"
import type { Timeline } from "../../formulas/finance/cashFlows.js"
import { type Payback, paybackOf } from "../../formulas/finance/payback.js"
import { print, Rational, Real } from "../../numeric/index.js"

export type PaybackDetails = {
  readonly [Name in `${"" | "discounted_"}payback_${"periods" | "years" | "date"}`]?: string | undefined
}

const noted = (payback: Payback | undefined, total: string): Payback | undefined => {
  if (payback === undefined) note(`The ${total} ends below zero, so it never pays back.`)
  else if (payback.tick === 0n) note(`The ${total} is never below zero. Send money paid out as negative.`)
  else if (payback.relapsed) note(`The ${total} recovers and falls below zero again. Payback is its last recovery.`)
  return payback
}

export const paybackDetails = (
  timeline: Timeline,
  rate: Real,
  dates: ReadonlyArray<CivilDate> | undefined,
): PaybackDetails => {
  const plain = noted(paybackOf(timeline, Real.from(0)), "running total")
  const discounted = noted(paybackOf(timeline, rate), "discounted running total")
  if (dates === undefined) {
    note(say("evenPayback"))
    const periods = ({ tick, surplus }: Payback): string => print(Real.from(tick).sub(surplus))
    return { payback_periods: plain && periods(plain), discounted_payback_periods: discounted && periods(discounted) }
  }
  note("Payback falls on the date of the flow that completes it, with no interpolation. A year is 365 days.")
  const start = Math.min(...dates.map(dayNumber))
  const date = ({ tick }: Payback): string => writeDate(fromDayNumber(start + Number(tick)))
  const years = ({ tick }: Payback): string => print(Rational.of(tick, timeline.ticksPerPeriod))
  return {
    payback_date: plain && date(plain),
    payback_years: plain && years(plain),
    discounted_payback_date: discounted && date(discounted),
    discounted_payback_years: discounted && years(discounted),
  }
}
