/** The spreadsheet's measures of the time from one date to another that is not earlier. */
import { Rational } from "../../numeric/index.js"
import { type Basis, countDays, isMonthEnd, yearFraction } from "../finance/dayCount.js"
import { addMonths, type CivilDate, dayNumber, isLeapYear } from "./calendar.js"

/** A month is complete on the same day of a later month, so 31 January to 28 February is none. */
const wholeMonths = (start: CivilDate, end: CivilDate): number =>
  12 * (end.year - start.year) + end.month - start.month - Number(end.day < start.day)

const daysAfter = (start: CivilDate, months: number, end: CivilDate): number =>
  dayNumber(end) - dayNumber(addMonths(start, months))

type Measure = (start: CivilDate, end: CivilDate) => number

const wholeYears: Measure = (start, end) => Math.floor(wholeMonths(start, end) / 12)

/** DATEDIF, by its unit. */
export const dateDifferences: ReadonlyMap<string, Measure> = new Map<string, Measure>([
  ["Y", wholeYears],
  ["M", wholeMonths],
  ["D", (start, end) => daysAfter(start, 0, end)],
  ["YM", (start, end) => wholeMonths(start, end) % 12],
  // A day that its month lacks runs on into the next, as in Excel, so this can be negative.
  ["MD", (start, end) => dayNumber(end) - dayNumber({ ...addMonths(start, wholeMonths(start, end)), day: start.day })],
  ["YD", (start, end) => daysAfter(start, 12 * wholeYears(start, end), end)],
])

/**
 * The days in a year, for actual/actual. For dates in two years and up to a year apart, it is 366 if 29 February is
 * between them, and 365 if not. For any others, it is the mean length of the years that they touch.
 */
const actualYear = (start: CivilDate, end: CivilDate): Rational => {
  const [first, last] = [dayNumber(start), dayNumber(end)]
  if (start.year !== end.year && last <= dayNumber(addMonths(start, 12))) {
    const leapDays = [start.year, end.year].filter(isLeapYear).map((year) => dayNumber({ year, month: 2, day: 29 }))
    return Rational.from(leapDays.some((day) => first <= day && day <= last) ? 366 : 365)
  }
  const newYear = (year: number): number => dayNumber({ year, month: 1, day: 1 })
  return Rational.of(newYear(end.year + 1) - newYear(start.year), end.year + 1 - start.year)
}

/** The day counts by their numbers, from 0. */
export const spreadsheetBases: ReadonlyArray<Basis> = ["30/360", "actual/actual", "actual/360", "actual/365", "30e/360"]

/** YEARFRAC, as Excel has it (David A. Wheeler, "YEARFRAC Incompatibilities between Excel 2007 and OOXML"). */
export const spreadsheetYears = (start: CivilDate, end: CivilDate, basis: Basis): Rational => {
  if (basis === "actual/actual") return Rational.from(countDays(start, end, basis)).div(actualYear(start, end))
  // After a start at the end of February, Excel keeps an end on the 31st, where the bond market makes it the 30th.
  const keeps31st = basis === "30/360" && start.month === 2 && isMonthEnd(start) && end.day === 31
  return yearFraction(start, end, basis).add(Rational.of(Number(keeps31st), 360))
}
