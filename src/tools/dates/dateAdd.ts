import { addLength } from "../../formulas/dates/addition.js"
import { weekdayOf, writeDate } from "../../formulas/dates/calendar.js"
import { momentIn, writeMoment } from "../../formulas/dates/moments.js"
import { dateOf, writeReading } from "../../formulas/dates/timeline.js"
import { loadZones, UTC } from "../../formulas/dates/zones.js"
import { inArgument } from "../../errors/index.js"
import type { Texts } from "../answers.js"
import { length } from "../arguments/durations.js"
import * as Arg from "../arguments/index.js"
import { dateTime, optionalZone, momentOfArgument, zoneName } from "../arguments/times.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  date: dateTime("A date, with or without a time: 2024-03-05, 2024-03-05 2:30pm."),
  duration: length('What to add: "1 month", "2 weeks 3 days", "P1DT12H". To subtract, "-90 days".'),
  time_zone: Arg.optional(zoneName("Where the clocks are, such as Europe/Berlin, so that clock changes count.")),
  month_end: Arg.withDefault(
    Arg.choice(
      "clamp: a day that the month lacks becomes its last. keep: also, a month's last day stays the last. always: go to the last day of the month reached, as EOMONTH does.",
      ["clamp", "keep", "always"],
      { keep: ["preserve", "sticky"], always: ["eomonth", "last"] },
    ),
    "clamp",
  ),
}

type Details = Texts<"weekday", "time_zone">

export const dateAdd: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "date_add",
  toolset: "dates",
  description: "The date or time that is a duration after or before another. For working days, use business_days.",
  title: { en: "Add to a date", de: "Datum verschieben", zh: "日期加减" },
  summary: {
    en: "The date that is some years, months, days or hours after or before another.",
    de: "Das Datum, das einige Jahre, Monate, Tage oder Stunden nach oder vor einem anderen liegt.",
    zh: "某个日期加上或减去若干年、月、日或小时之后的日期。",
  },
  formula: "result = ((date + years and months) + weeks and days) + hours, minutes and seconds",
  conventions: [
    "A day that the month lacks becomes its last day, with a note: 31 January plus 1 month is the end of February.",
    "With month_end keep, 28 February 2023 plus 1 month is 31 March. With always, the last day is taken after the months are added and before the days, so 30 days is 30 days after the month's end.",
    "Days keep the time on the clock, and hours are elapsed time: across a clock change, 1 day is not 24 hours. A result that the clocks skip or repeat is refused.",
    "A sign holds until the next one: -1 year 2 months is 14 months back. Part of a day is that part of 24 hours, and part of a month is refused.",
    "Dates are Gregorian, in the years 1 to 9999.",
  ],
  input,
  examples: [
    {
      args: { date: "2024-01-31", duration: "1 month" },
      result: "2024-02-29",
      source: "Python's dateutil.relativedelta",
    },
    {
      args: { date: "2024-01-15", duration: "1 month", month_end: "always" },
      result: "2024-02-29",
      source: "Gnumeric: EOMONTH",
    },
    {
      args: { date: "2024-03-09 6pm", duration: "24 hours", time_zone: "America/New_York" },
      result: "2024-03-10T19:00:00-04:00",
      source: "Python's zoneinfo",
    },
  ],
  load: loadZones,
  run: ({ date, duration, time_zone, month_end }, findZone) => {
    const zoned = momentOfArgument("date", date, optionalZone(time_zone, findZone), findZone)
    const start = { moment: zoned && date.hasTime ? zoned : momentIn(date, zoned?.zone ?? UTC), hasTime: date.hasTime }
    const { moment, hasTime } = inArgument("duration", () => addLength(start, duration, month_end))
    const day = dateOf(moment.reading)
    return {
      result: !hasTime ? writeDate(day) : zoned ? writeMoment(moment) : writeReading(moment.reading),
      details: { weekday: weekdayOf(day), time_zone: zoned?.zone.id },
    }
  },
})
