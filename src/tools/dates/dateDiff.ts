import { calendarDifference, calendarTotal } from "../../formulas/dates/difference.js"
import { spellLength, writeIsoLength } from "../../formulas/dates/lengths.js"
import { momentAt } from "../../formulas/dates/moments.js"
import { DAY, lengthOf } from "../../formulas/dates/timeline.js"
import { loadZones, UTC } from "../../formulas/dates/zones.js"
import { note } from "../../budget/index.js"
import { ambiguous, say } from "../../errors/index.js"
import { print, Rational } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import { timeUnit } from "../arguments/timeUnits.js"
import * as Arg from "../arguments/index.js"
import { dateTime, optionalZone, momentOfArgument, zoneName } from "../arguments/times.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  start: dateTime("A date, with or without a time: 2024-03-05, 2024-03-05 2:30pm."),
  end: dateTime("A date, with or without a time."),
  unit: Arg.withDefault(
    timeUnit("The unit of the result.", [
      "years",
      "months",
      "weeks",
      "days",
      "hours",
      "minutes",
      "seconds",
      "milliseconds",
    ]),
    "days",
  ),
  time_zone: Arg.optional(zoneName("Where the clocks are, such as Europe/Berlin, so that clock changes count.")),
  include_end: Arg.optional(Arg.flag("For dates with no time: count the last day too.")),
  precision: Arg.precision,
}

type Details = NumberDetails & Texts<"calendar" | "iso" | "years" | "months" | "days" | "elapsed_seconds">

const STEPS = { years: [12, 0], months: [1, 0], weeks: [0, 7], days: [0, 1] } as const

export const dateDiff: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "date_diff",
  toolset: "dates",
  description:
    "The time between two dates or times: end minus start, signed, in days or another unit. details has it in years, months and days.",
  title: { en: "Time between dates", de: "Zeit zwischen zwei Daten", zh: "日期间隔" },
  summary: {
    en: "The days, months or hours from one date or time to another.",
    de: "Die Tage, Monate oder Stunden von einem Datum oder Zeitpunkt bis zu einem anderen.",
    zh: "两个日期或时刻之间相隔的天数、月数或小时数。",
  },
  formula:
    "result = n + (end − stepₙ) / (stepₙ₊₁ − stepₙ)\nstepₙ = start + n units, the last such step that does not pass end",
  conventions: [
    "The end day is not counted unless include_end is set: Monday to Tuesday is 1 day.",
    "Years, months, weeks and days follow the calendar from start, as date_add does, so 31 January to 29 February is 1 month. Hours and smaller units are elapsed time.",
    "With no zone, every day has 24 hours. If start and end name different zones, the calendar is that of time_zone, or else of start.",
    "Dates are Gregorian, in the years 1 to 9999. Leap seconds are not counted.",
  ],
  input,
  related: [{ to: "business_days", drops: ["unit", "include_end"] }],
  examples: [
    {
      args: { start: "9 December 2006", end: "Jul 3, 2012" },
      result: "2033",
      details: { calendar: "5 years 6 months 24 days" },
      source: "Python's datetime and dateutil.relativedelta",
    },
    {
      args: { start: "2024-03-09 00:00", end: "2024-03-11 00:00", time_zone: "America/New_York", unit: "hours" },
      result: "47",
      source: "Python's zoneinfo",
    },
  ],
  load: loadZones,
  run: ({ start, end, unit, time_zone, include_end, precision }, findZone) => {
    if (start.hasTime || end.hasTime) Arg.unused({ include_end }, "with a time of day")
    // The later date is taken to the end of its day.
    const extra = include_end === true ? DAY : 0n
    const first = start.reading > end.reading ? { ...start, reading: start.reading + extra } : start
    const last = start.reading > end.reading ? end : { ...end, reading: end.reading + extra }
    const zone = optionalZone(time_zone, findZone)
    const [ownFrom, ownTo] = [
      momentOfArgument("start", first, zone, findZone),
      momentOfArgument("end", last, zone, findZone),
    ]
    if ((ownFrom === undefined) !== (ownTo === undefined)) {
      throw ambiguous(say("oneZoneOnly"), "Add time_zone, or give both an offset.", ownFrom ? "end" : "start")
    }
    const from = ownFrom ?? momentAt(first.reading, UTC)
    const instant = ownTo?.instant ?? last.reading
    const to = { instant, zone: from.zone, reading: instant + from.zone.offsetAt(instant) }
    const elapsed = to.instant - from.instant
    if (elapsed !== to.reading - from.reading) note(say("clocksChangeBetween", from.zone.id))
    const total =
      unit === "years" || unit === "months" || unit === "weeks" || unit === "days"
        ? calendarTotal(from, to, STEPS[unit][0], STEPS[unit][1])
        : Rational.of(elapsed, lengthOf[unit])
    const length = calendarDifference(from, to)
    return numberAnswer(total, precision, {
      calendar: spellLength(length),
      iso: writeIsoLength(length),
      years: String(Math.trunc(length.months / 12)),
      months: String(length.months % 12),
      days: String(length.days),
      elapsed_seconds: print(Rational.of(elapsed, lengthOf.seconds)),
    })
  },
})
