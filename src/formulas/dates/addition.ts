/** Adding a length of time to a date: months, then days on the calendar, then elapsed time. */
import { note } from "../../budget/index.js"
import { invalid, say } from "../../errors/index.js"
import { Rational } from "../../numeric/index.js"
import { addMonths, daysInMonth, monthNames } from "./calendar.js"
import { spellLength } from "./lengths.js"
import { type Moment, momentAt, momentIn, offsetOf, onlyInstant } from "./moments.js"
import {
  dateOf,
  DAY,
  type FixedUnit,
  inRange,
  lengthOf,
  midnightOf,
  outOfRange,
  type Reading,
  shifted,
} from "./timeline.js"

/** Months, days and nanoseconds are kept apart, because only a date and a zone can turn one into another. */
export type Length = Readonly<Record<"months" | "days" | "nanoseconds", Rational>>

const ZERO = Rational.from(0)

export const noLength: Length = { months: ZERO, days: ZERO, nanoseconds: ZERO }

export const lengthIn = (amount: Rational, unit: FixedUnit | "years" | "months"): Length => {
  if (unit === "years" || unit === "months") return { ...noLength, months: amount.mul(unit === "years" ? 12 : 1) }
  if (unit === "weeks" || unit === "days") return { ...noLength, days: amount.mul(unit === "weeks" ? 7 : 1) }
  return { ...noLength, nanoseconds: amount.mul(lengthOf[unit]) }
}

export const sumOfLengths = (first: Length, second: Length, sign: 1 | -1 = 1): Length => ({
  months: first.months.add(second.months.mul(sign)),
  days: first.days.add(second.days.mul(sign)),
  nanoseconds: first.nanoseconds.add(second.nanoseconds.mul(sign)),
})

/** Caps that are just past the span of the years 1 to 9999. */
const MOST = { months: 120_000, days: 3_700_000 }

const whole = (amount: Rational, unit: keyof typeof MOST): number => {
  if (amount.abs().compare(MOST[unit]) > 0) throw outOfRange()
  return Number(amount.trunc())
}

/** When to land on the month's last day: if the day is missing from it, also if the start is a last day, or always. */
export type MonthEnd = "clamp" | "keep" | "always"

const onCalendar = (reading: Reading, months: number, days: number, monthEnd: MonthEnd): Reading => {
  const from = dateOf(reading)
  const { year, month, day } = addMonths(from, months)
  const toEnd = monthEnd === "always" || (monthEnd === "keep" && from.day === daysInMonth(from.year, from.month))
  if (!toEnd && day !== from.day) note(say("lastDayUsed", `${monthNames[month - 1] ?? ""} ${year}`, from.day))
  return inRange(shifted(reading, months, days + (toEnd ? daysInMonth(year, month) - day : 0)))
}

/** A moment, or the day that it starts. */
export interface DayOrMoment {
  readonly moment: Moment
  readonly hasTime: boolean
}

export const addLength = (
  { moment: start, hasTime }: DayOrMoment,
  length: Length,
  monthEnd: MonthEnd = "clamp",
): DayOrMoment => {
  const [months, days] = [whole(length.months, "months"), whole(length.days, "days")]
  const time = length.days.sub(days).mul(DAY).add(length.nanoseconds)
  if (!length.months.isInteger()) {
    const suggestion = "Give whole months, and the rest in days."
    throw invalid(say("partOfMonth"), suggestion)
  }
  if (!time.isInteger()) {
    const suggestion = "Round it to 9 decimals of a second."
    throw invalid("The duration is finer than a nanosecond.", suggestion)
  }
  const asElapsed = ({ instant }: Moment): string =>
    `duration "${spellLength({ months: 0, days: 0, nanoseconds: instant - start.instant + time.numerator })}"`
  const reading = onCalendar(hasTime ? start.reading : midnightOf(dateOf(start.reading)), months, days, monthEnd)
  const moved = (): bigint => {
    if (!hasTime) return momentIn({ reading, hasTime }, start.zone).instant
    return reading === start.reading ? start.instant : onlyInstant(reading, start.zone, asElapsed)
  }
  const end = { moment: momentAt(moved() + time.numerator, start.zone), hasTime: hasTime || !time.isZero() }
  inRange(end.moment.reading)
  if (end.hasTime && offsetOf(end.moment) !== offsetOf(start)) note(say("clocksChangeOnTheWay", start.zone.id))
  return end
}
