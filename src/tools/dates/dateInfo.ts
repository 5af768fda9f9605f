import {
  dayNumber,
  daysInMonth,
  isLeapYear,
  isoWeekOf,
  padded,
  weekdayIndex,
  weekdayOf,
  writeDate,
} from "../../formulas/dates/calendar.js"
import { note } from "../../budget/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = { date: Arg.date("A date: 2024-03-05, 5 March 2024.") }

type Details = Texts<
  | "date"
  | "iso_week"
  | "iso_week_year"
  | "iso_week_date"
  | "day_of_year"
  | "days_left_in_year"
  | "quarter"
  | "days_in_month"
  | "julian_day_number",
  "spreadsheet_serial"
> & { readonly leap_year: boolean }

/** The Julian day number and the spreadsheet serial of 1970-01-01. */
const JULIAN_EPOCH = 2_440_588
const SERIAL_EPOCH = 25_569
/** 1900-03-01. Excel counts a 29 February 1900, so spreadsheets disagree before it. */
const FIRST_SERIAL = 61

export const dateInfo: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "date_info",
  toolset: "dates",
  description:
    "The weekday of a date. details has its ISO week, day of the year, quarter and whether the year is leap.",
  title: { en: "Weekday and week number", de: "Wochentag und Kalenderwoche", zh: "星期与周数" },
  summary: {
    en: "The weekday of a date, and its place in the week, month and year.",
    de: "Der Wochentag eines Datums und seine Lage in Woche, Monat und Jahr.",
    zh: "某个日期是星期几，以及它在一周、一月和一年中的位置。",
  },
  formula: "ISO week = ⌈(day of the year of that week's Thursday) / 7⌉",
  conventions: [
    "ISO weeks start on Monday and belong to the year of their Thursday, so 30 December can be in week 1.",
    "The Gregorian calendar is used for all years from 1 to 9999, also before it was introduced in 1582.",
    "The Julian day number is that of the date's noon. The spreadsheet serial is given from 1 March 1900.",
  ],
  input,
  related: [{ to: "date_add" }],
  examples: [
    {
      args: { date: "2024-12-30" },
      result: "Monday",
      details: { iso_week_date: "2025-W01-1", day_of_year: "365", leap_year: true },
      source: "Python's datetime",
    },
    {
      args: { date: "July 20, 1969" },
      result: "Sunday",
      details: { iso_week: "29", day_of_year: "201" },
      source: "Python's datetime",
    },
  ],
  run: ({ date }) => {
    const { year, month } = date
    const day = dayNumber(date)
    const newYear = (of: number): number => dayNumber({ year: of, month: 1, day: 1 })
    const { year: weekYear, week } = isoWeekOf(day)
    if (writeDate(date) < "1582-10-15")
      note("This is the Gregorian calendar run backwards. Records of the time use the Julian.")
    return {
      result: weekdayOf(date),
      details: {
        date: writeDate(date),
        iso_week: String(week),
        iso_week_year: String(weekYear),
        iso_week_date: `${padded(weekYear, 4)}-W${padded(week)}-${weekdayIndex(day) + 1}`,
        day_of_year: String(day - newYear(year) + 1),
        days_left_in_year: String(newYear(year + 1) - day - 1),
        quarter: String(Math.ceil(month / 3)),
        days_in_month: String(daysInMonth(year, month)),
        leap_year: isLeapYear(year),
        julian_day_number: String(day + JULIAN_EPOCH),
        spreadsheet_serial: day + SERIAL_EPOCH < FIRST_SERIAL ? undefined : String(day + SERIAL_EPOCH),
      },
    }
  },
})
