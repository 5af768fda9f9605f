/** The members of a date, as Python's date and datetime have them. */
import { unsupported } from "../../errors/index.js"
import { dayNumber, fromDayNumber, weekdayIndex } from "../../formulas/dates/calendar.js"
import { DateTime } from "../../values/dates/DateTime.js"
import { withoutDate } from "../../values/dates/TimeOfDay.js"
import { Fields } from "../../values/Fields.js"
import { asCount, type Moment, number, text, type Value } from "../../values/index.js"
import type { Args } from "../Args.js"
import type { Family, SheetFunction, Traits } from "../entry.js"
import { fromParts, partsOf, strftime, writtenDate } from "../python/calendar.js"
import { FIELD, methodsOf } from "./method.js"

const method = (parameters: string, run: (moment: DateTime, args: Args) => Value, traits?: Traits): SheetFunction =>
  methodsOf<Moment>("date")(
    parameters,
    (moment, args) => {
      if (moment instanceof DateTime) return run(moment, args)
      throw withoutDate(moment)
    },
    traits,
  )

const PARTS = ["year", "month", "day", "hour", "minute", "second", "microsecond"] as const

/** The day number of the day before 0001-01-01. */
export const BEFORE_FIRST_DAY: number = dayNumber({ year: 1, month: 1, day: 1 }) - 1

export const dateMembers: Family = {
  ...Object.fromEntries(PARTS.map((name) => [name, method("", (moment) => number(partsOf(moment)[name]), FIELD)])),
  weekday: method("", ({ date }) => number(weekdayIndex(dayNumber(date)))),
  isoweekday: method("", ({ date }) => number(weekdayIndex(dayNumber(date)) + 1)),
  toordinal: method("", ({ date }) => number(dayNumber(date) - BEFORE_FIRST_DAY)),
  isocalendar: method("", ({ date }) => {
    const weekday = weekdayIndex(dayNumber(date))
    const thursday = dayNumber(date) - weekday + 3
    const { year } = fromDayNumber(thursday)
    const week = Math.floor((thursday - dayNumber({ year, month: 1, day: 1 })) / 7) + 1
    return new Fields(["year", "week", "weekday"], [year, week, weekday + 1].map(number), "IsoCalendarDate")
  }),
  date: method("", ({ date }) => DateTime.day(date)),
  isoformat: method("", (moment) => text(writtenDate(moment, "T"))),
  strftime: method("layout", (moment, args) => text(strftime(moment, args.text(1)))),
  replace: method(
    "",
    (moment, args) => {
      const [hasTime, { hasZone }] = [moment.time !== undefined, moment]
      if (hasZone || (!hasTime && PARTS.slice(3).some((name) => args.option(name))))
        throw unsupported(
          "replace cannot set a time on a plain date, or change one with a zone.",
          "Add a duration to it.",
        )
      const parts = { ...partsOf(moment) }
      for (const name of PARTS) parts[name] = asCount(args.option(name) ?? number(parts[name]), name)
      return fromParts(parts, hasTime)
    },
    { keywords: PARTS },
  ),
}
