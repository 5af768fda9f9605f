/** Python's datetime and calendar. A timedelta is a quantity of time. */
import { clip, invalid, quote } from "../../errors/index.js"
import {
  dayNumber,
  daysInMonth,
  fromDayNumber,
  isLeapYear,
  monthNames,
  weekdayIndex,
} from "../../formulas/dates/calendar.js"
import { Rational, Real } from "../../numeric/index.js"
import { Measure } from "../../units/index.js"
import { asCount, number, quantity, truth, tuple, type Value } from "../../values/index.js"
import { withType } from "../../values/numberTypes.js"
import type { Args } from "../Args.js"
import type { SheetFunction } from "../entry.js"
import { BEFORE_FIRST_DAY } from "../members/dates.js"
import { fromParts, noSuchCode, type Parts } from "../python/calendar.js"
import { declared, type Module } from "./table.js"

const START: Parts = { year: 1900, month: 1, day: 1, hour: 0, minute: 0, second: 0, microsecond: 0 }

const ofParts = (signature: string, hasTime: boolean): SheetFunction =>
  declared(signature, (given) => {
    const [year = 1, month = 1, day = 1, hour = 0, minute = 0, second = 0, microsecond = 0] = given.map(
      (part) => part && asCount(part, "A part of a date"),
    )
    return fromParts({ year, month, day, hour, minute, second, microsecond }, hasTime)
  })

/** The seconds in each of timedelta's parameters. */
const LENGTHS = [86_400, 1, Rational.scaled(1n, -6), Rational.scaled(1n, -3), 60, 3_600, 604_800]

const timedelta = declared("days?, seconds?, microseconds?, milliseconds?, minutes?, hours?, weeks?", (given, args) => {
  const days = Real.sum(
    given.map((part, place) =>
      part
        ? args
            .with([part])
            .real(0)
            .mul(LENGTHS[place] ?? 0)
        : 0,
    ),
  ).div(86_400)
  const isWhole = days.rational?.isInteger() === true
  return withType(isWhole ? quantity(days, Measure.of("day")) : quantity(days.mul(24), Measure.of("h")), "timedelta")
})

const monthNamed = (name: string): number =>
  monthNames.findIndex((month) => month.toLowerCase().startsWith(name.toLowerCase())) + 1

/** For each code of strptime: the part that it sets, its pattern, and its value if that is not its number. */
const READERS = new Map<string, readonly [keyof Parts, string, ((text: string) => number)?]>([
  ["Y", ["year", "\\d{4}"]],
  ["y", ["year", "\\d\\d", (text) => Number(text) + (Number(text) < 69 ? 2000 : 1900)]],
  ["m", ["month", "1[0-2]|0?[1-9]"]],
  ["B", ["month", monthNames.join("|"), monthNamed]],
  ["b", ["month", monthNames.map((name) => name.slice(0, 3)).join("|"), monthNamed]],
  ["d", ["day", "3[01]|[12]\\d|0?[1-9]"]],
  ["H", ["hour", "2[0-3]|[01]?\\d"]],
  ["M", ["minute", "[0-5]?\\d"]],
  ["S", ["second", "[0-5]?\\d"]],
])

const read = (source: string, layout: string, hasTime: boolean): Value => {
  const readers: Array<NonNullable<ReturnType<typeof READERS.get>>> = []
  const pattern = layout.replace(/%(.?)|\s+|[^\w]/gs, (piece, letter: string | undefined) => {
    if (letter === undefined) return /\s/.test(piece) ? "\\s+" : `\\${piece}`
    const reader = READERS.get(letter)
    if (reader === undefined || readers.includes(reader)) throw noSuchCode(piece, READERS.keys())
    readers.push(reader)
    return `(${reader[1]})`
  })
  const match = new RegExp(`^${pattern}$`, "i").exec(source)
  if (match === null)
    throw invalid(
      `${quote(clip(source, 60))} does not have the layout ${clip(layout, 60)}.`,
      "Check the text, or write date(2026, 3, 5).",
    )
  const parts = { ...START }
  readers.forEach(([part, , valueOf = Number], place) => (parts[part] = valueOf(match[place + 1] ?? "")))
  return fromParts(parts, hasTime)
}

const isoLayout = (source: string): string =>
  `%Y-%m-%d${source.charAt(10) === "T" ? "T" : " "}%H:%M:%S`.slice(0, Math.max(8, source.length - 2))

const monthIn = (args: Args): Parts => {
  const parts = { ...START, year: asCount(args.value(0), "A year"), month: asCount(args.value(1), "A month") }
  fromParts(parts, false)
  return parts
}

export const datetime: Module = [
  {
    date: ofParts("year, month, day", false),
    datetime: ofParts("year, month, day, hour?, minute?, second?, microsecond?", true),
    timedelta,
    "date.fromisoformat": declared("text", (_, args) => read(args.text(0), "%Y-%m-%d", false)),
    "date.fromordinal": declared("n", ([n]) =>
      fromParts({ ...START, ...fromDayNumber(asCount(n, "An ordinal") + BEFORE_FIRST_DAY) }, false),
    ),
    "datetime.fromisoformat": declared("text", (_, args) => read(args.text(0), isoLayout(args.text(0)), true)),
    "datetime.strptime": declared("text, layout", (_, args) => read(args.text(0), args.text(1), true)),
  },
  {},
]

export const calendar: Module = [
  {
    isleap: declared("year", ([year]) => truth(isLeapYear(asCount(year, "A year")))),
    monthrange: declared("year, month", (_, args) => {
      const first = monthIn(args)
      return tuple([weekdayIndex(dayNumber(first)), daysInMonth(first.year, first.month)].map(number))
    }),
  },
  {},
]
