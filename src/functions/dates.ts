/** The spreadsheet's functions of dates. */
import {
  addMonths,
  type CivilDate,
  dayNumber,
  daysInMonth,
  fromDayNumber,
  isoWeekOf,
  weekdayIndex,
} from "../formulas/dates/calendar.js"
import { dateDifferences, spreadsheetBases, spreadsheetYears } from "../formulas/dates/spreadsheet.js"
import { countDays, isMonthEnd } from "../formulas/finance/dayCount.js"
import { HOUR, MINUTE, outOfRange, SECOND } from "../formulas/dates/timeline.js"
import { afterWorkdays, countWorkdays, type WorkCalendar } from "../formulas/dates/workdays.js"
import { note } from "../budget/index.js"
import { Int } from "../numeric/index.js"
import { dateAt, datesAt } from "./dateArguments.js"
import { DateTime } from "../values/dates/DateTime.js"
import { daysIn, monthsIn } from "../values/dates/Blend.js"
import { nearestTick, towardsZero } from "../values/dates/durations.js"
import { TimeOfDay } from "../values/dates/TimeOfDay.js"
import { ambiguous, invalid, outside } from "../errors/index.js"
import { itemByItem, number, Stray, type Value } from "../values/index.js"
import type { Measure } from "../units/algebra/Measure.js"
import { asReal } from "../values/Scalar.js"
import type { Args } from "./Args.js"
import { ofCell } from "./cellTexts.js"
import { each, type Family, whole } from "./entry.js"

/** More than the days in the years 1 to 9999. */
const LARGEST_COUNT = 4_000_000n

/**
 * A count, cut towards zero as in a spreadsheet. `sizeOf` gives the count in one of each unit that the argument may
 * have.
 */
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

const ISO_WEEKS = 21n

/** Week 1 holds 1 January. */
const weeknum = (args: Args): Value => {
  const date = dateAt(args, 0)
  if (args.integer(1, undefined, 1n) === ISO_WEEKS) return number(isoWeekOf(dayNumber(date)).week)
  const [first] = optionAt(args, 1, new Map([...WEEKS].filter(([type]) => type !== 3)), 1)
  if (!args.has(1))
    note("weeknum starts each week on Sunday, and the first on 1 January. For ISO weeks, write isoweeknum(date).")
  const newYear = dayNumber({ year: date.year, month: 1, day: 1 })
  return number(Math.floor((dayNumber(date) - newYear + weekdayIndex(newYear - first)) / 7) + 1)
}

const clockPart =
  (size: bigint, count: bigint) =>
  (args: Args): Value => {
    const value = args.value(0)
    if (value instanceof TimeOfDay)
      return number(Int.floorMod(Int.floorDivide(nearestTick(value.time).ticks, size), count))
    if (value instanceof DateTime) return number(((value.time ?? 0n) / size) % count)
    if (value instanceof Stray) throw value.refusal()
    throw invalid(
      `${args.name} needs a time here, not ${value.described}.`,
      "Write one as 2026-03-05 14:30. For a unit, write 1 h.",
    )
  }

/** Unlike YEARFRAC's rule, the end of February counts as the 30th only at the start. */
const days360 = (args: Args): Value => {
  const [start, end] = [dateAt(args, 0), dateAt(args, 1)]
  if (args.flag(2, false)) return number(countDays(start, end, "30e/360"))
  const first = isMonthEnd(start) ? 30 : start.day
  const last = end.day === 31 && first === 30 ? 30 : end.day
  return number(360 * (end.year - start.year) + 30 * (end.month - start.month) + last - first)
}

const datevalue = (args: Args): Value => {
  const order = (["dmy", "mdy", "ymd"] as const).find((one) => args.has(1) && one === args.text(1).toLowerCase())
  if (args.has(1) && !order)
    throw invalid("datevalue has no such order.", 'Use "dmy", "mdy" or "ymd".', args.node.args[1])
  if (args.value(0).kind === "moment") return DateTime.day(dateAt(args, 0))
  const read = args.host.reader().dateValue(args.text(0), order)
  return DateTime.day(dateAt(args.with([read]), 0))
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

const BASES = new Map(spreadsheetBases.entries())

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

/** Accepts only days as the unit of a count of working days, since a week is not seven of those. */
const onlyDays = (measure: Measure): number | undefined => (daysIn(measure) === 1 ? 1 : undefined)

export const dates: Family = {
  date: each(
    "year, month, day",
    "the date, with the year in full; a month or a day past the end runs on into the next",
    date,
  ),
  year: ofCell("date", "its year", (args) => number(dateAt(args, 0).year)),
  month: ofCell("date", "its month, from 1 to 12", (args) => number(dateAt(args, 0).month)),
  day: ofCell("date", "its day of the month", (args) => number(dateAt(args, 0).day)),
  weekday: ofCell("date, type?", "1 for Sunday to 7 for Saturday; type 2 has 1 for Monday, and type 3 has 0", weekday),
  quarter: ofCell("date", "its quarter of the year, from 1 to 4", (args) =>
    number(Math.ceil(dateAt(args, 0).month / 3)),
  ),
  weeknum: ofCell(
    "date, type?",
    "its week of the year, from Sunday; type 2 starts on Monday, and 21 is ISO's",
    weeknum,
  ),
  isoweeknum: ofCell("date", "its week of the year, as ISO 8601 counts", (args) =>
    number(isoWeekOf(dayAt(args, 0)).week),
  ),
  hour: ofCell("time", "its hour, from 0 to 23", clockPart(HOUR, 24n)),
  minute: ofCell("time", "its minute", clockPart(MINUTE, 60n)),
  second: ofCell("time", "its whole seconds", clockPart(SECOND, 60n)),
  datevalue: ofCell(
    "text, order?",
    'the day that a text or a time is on; the order is "dmy", "mdy" or "ymd"',
    datevalue,
  ),
  days360: each("start, end, european?", "the days between, in months of 30", days360),
  edate: ofCell("start, months", "the same day of that month, or its last", (args) => DateTime.day(monthsOn(args))),
  eomonth: ofCell("start, months", "the last day of that month", (args) => {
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
