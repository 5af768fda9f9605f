/** The spreadsheet's functions of dates. */
import {
  addMonths,
  type CivilDate,
  dayNumber,
  daysInMonth,
  fromDayNumber,
  weekdayIndex,
} from "../formulas/dates/calendar.js"
import { dateDifferences, spreadsheetYears } from "../formulas/dates/spreadsheet.js"
import { outOfRange } from "../formulas/dates/timeline.js"
import { afterWorkdays, countWorkdays, type WorkCalendar } from "../formulas/dates/workdays.js"
import { note } from "../budget/index.js"
import { Int } from "../numeric/index.js"
import { dateAt, datesAt } from "./dateArguments.js"
import { DateTime } from "../values/dates/DateTime.js"
import { daysIn, monthsIn } from "../values/dates/Blend.js"
import { towardsZero } from "../values/dates/durations.js"
import { ambiguous, invalid, outside } from "../errors/raise.js"
import { itemByItem, number, type Value } from "../values/index.js"
import type { Measure } from "../units/algebra/Measure.js"
import { asReal } from "../values/Scalar.js"
import type { Args } from "./Args.js"
import { each, type Family, whole } from "./entry.js"

/** More than the days in the years 1 to 9999. */
const LARGEST_COUNT = 4_000_000n

/** A count, cut towards zero as in a spreadsheet. `sizeOf` gives how many of it a unit is, for those that it may have. */
const countAt = (args: Args, index: number, sizeOf?: (measure: Measure) => number | undefined): number =>
  args.at(index, () => {
    const { amount, measure } = args.quantity(index)
    const size = sizeOf?.(measure)
    const exact = size === undefined ? args.real(index) : asReal(amount, args.name).mul(size)
    const count = towardsZero(exact)
    if (Int.abs(count) > LARGEST_COUNT) throw outOfRange()
    if (exact.compare(count) !== 0) note(`${args.name} dropped the fraction of a count, as a spreadsheet does.`)
    return Number(count)
  })

const checked = (date: CivilDate): CivilDate => {
  if (date.year < 1 || date.year > 9999) throw outOfRange()
  return date
}

const date = (args: Args): Value => {
  const year = countAt(args, 0)
  if (year >= 0 && year < 100) {
    throw ambiguous(
      `The year ${year} could be in any century.`,
      "Write the year in full, as in date(2026, 3, 5).",
      args.node.args[0],
    )
  }
  const first = checked(addMonths({ year, month: 1, day: 1 }, countAt(args, 1) - 1))
  return DateTime.day(fromDayNumber(dayNumber(first) + countAt(args, 2) - 1))
}

const monthsOn = (args: Args): CivilDate => checked(addMonths(dateAt(args, 0), countAt(args, 1, monthsIn)))

/** One of a function's numbered options. */
const optionAt = <A>(args: Args, index: number, options: ReadonlyMap<number, A>, fallback: number): A => {
  const option = options.get(Number(args.integer(index, undefined, BigInt(fallback))))
  if (option !== undefined) return option
  throw outside(
    `${args.name} has no such option.`,
    `Use one of ${[...options.keys()].join(", ")}.`,
    args.node.args[index],
  )
}

/** By WEEKDAY's type: the day that starts the week, counted from Monday, and its number. */
const WEEKS = new Map<number, readonly [first: number, number: number]>([
  [1, [6, 1]],
  [2, [0, 1]],
  [3, [0, 0]],
  ...[0, 1, 2, 3, 4, 5, 6].map((first) => [11 + first, [first, 1]] as const),
])

const weekday = (args: Args): Value => {
  const [first, base] = optionAt(args, 1, WEEKS, 1)
  if (!args.has(1)) note("weekday counts from 1 for Sunday. For 1 on Monday, write weekday(date, 2).")
  return number(weekdayIndex(dayNumber(dateAt(args, 0)) - first) + base)
}

const datedif = (args: Args): Value => {
  const [start, end] = [dateAt(args, 0), dateAt(args, 1)]
  const measure = dateDifferences.get(args.text(2).toUpperCase())
  if (measure === undefined)
    throw invalid("datedif has no such unit.", 'Use "Y", "M", "D", "YM", "MD" or "YD".', args.node.args[2])
  if (dayNumber(end) < dayNumber(start))
    throw outside("datedif's end is before its start.", "Put the earlier date first.")
  const count = measure(start, end)
  if (count >= 0) return number(count)
  throw outside(
    `"MD" has no meaning from day ${start.day} across a shorter month: a spreadsheet gives ${count}.`,
    'Write `end - edate(start, datedif(start, end, "M"))`.',
  )
}

const BASES = new Map((["30/360", "actual/actual", "actual/360", "actual/365", "30e/360"] as const).entries())

const yearfrac = (args: Args): Value => {
  const [a, b, basis] = [dateAt(args, 0), dateAt(args, 1), optionAt(args, 2, BASES, 0)]
  if (!args.has(2)) note("yearfrac counts 30/360, as a spreadsheet does. For actual days, give the basis 1.")
  return number(dayNumber(a) <= dayNumber(b) ? spreadsheetYears(a, b, basis) : spreadsheetYears(b, a, basis))
}

const WEEKEND = [false, false, false, false, false, true, true]

/** A function whose first two arguments go item by item, and whose third is a list of holidays. */
const withHolidays =
  (run: (args: Args, calendar: WorkCalendar) => Value) =>
  (args: Args): Value => {
    const calendar = { weekend: WEEKEND, closed: new Set(args.has(2) ? datesAt(args, 2).map(dayNumber) : []) }
    return itemByItem(args.values.slice(0, 2), (row) => run(args.with(row), calendar))
  }

const dayAt = (args: Args, index: number): number => dayNumber(dateAt(args, index))

/** A week is not seven working days. */
const onlyDays = (measure: Measure): number | undefined => (daysIn(measure) === 1 ? 1 : undefined)

export const dates: Family = {
  date: each(
    "year, month, day",
    "the date, with the year in full; a month or a day past the end runs on into the next",
    date,
  ),
  year: each("date", "its year", (args) => number(dateAt(args, 0).year)),
  month: each("date", "its month, from 1 to 12", (args) => number(dateAt(args, 0).month)),
  day: each("date", "its day of the month", (args) => number(dateAt(args, 0).day)),
  weekday: each("date, type?", "1 for Sunday to 7 for Saturday; type 2 has 1 for Monday, and type 3 has 0", weekday),
  edate: each("start, months", "the same day of that month, or its last", (args) => DateTime.day(monthsOn(args))),
  eomonth: each("start, months", "the last day of that month", (args) => {
    const { year, month } = monthsOn(args)
    return DateTime.day({ year, month, day: daysInMonth(year, month) })
  }),
  days: each("end, start", "the days from start to end, as a plain number", (args) =>
    number(dayAt(args, 0) - dayAt(args, 1)),
  ),
  datedif: each("start, end, unit", 'whole years "Y", months "M" or days "D", or the rest: "YM", "MD", "YD"', datedif),
  yearfrac: each(
    "start, end, basis?",
    "the years between; basis 0 is 30/360, 1 actual/actual, 2 actual/360, 3 actual/365, 4 30E/360",
    yearfrac,
  ),
  workday: whole(
    "start, days, holidays?",
    "the date that many working days on",
    withHolidays((args, calendar) =>
      DateTime.day(fromDayNumber(afterWorkdays(dayAt(args, 0), countAt(args, 1, onlyDays), calendar).day)),
    ),
  ),
  networkdays: whole(
    "start, end, holidays?",
    "the working days, with both ends counted",
    withHolidays((args, calendar) => number(countWorkdays(dayAt(args, 0), dayAt(args, 1), calendar).count)),
  ),
}
