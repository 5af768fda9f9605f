import { spellLength, writeIsoLength } from "../../formulas/dates/lengths.js"
import { DAY, lengthOf, writeClock } from "../../formulas/dates/timeline.js"
import { invalid, overflow } from "../../errors/index.js"
import { Int, print } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import { length } from "../arguments/durations.js"
import { timeUnit } from "../arguments/timeUnits.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  duration: length('One or more to add up, by + and - or one to a line: "1:45 + 2h 30min", "9am to 5:30pm - 45 min".'),
  unit: Arg.optional(
    timeUnit("Give the result as a number of these.", ["weeks", "days", "hours", "minutes", "seconds", "milliseconds"]),
    "hours:minutes:seconds",
  ),
  multiply_by: Arg.optional(Arg.number("Multiplies the total.")),
  divide_by: Arg.optional(Arg.number("Divides the total.")),
  precision: Arg.precision,
}

type Details = NumberDetails & Texts<"clock" | "words" | "iso" | "total_hours" | "total_minutes" | "total_seconds">

const MOST_DAYS = 10n ** 15n

export const duration: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "duration",
  toolset: "dates",
  description:
    "Adds, subtracts, scales and converts lengths of time, such as the hours on a timesheet. The result is h:mm:ss, or a number of unit.",
  title: { en: "Durations", de: "Zeitdauern", zh: "时长计算" },
  summary: {
    en: "Adds up lengths of time, and writes the total as hours and minutes or in one unit.",
    de: "Addiert Zeitdauern und gibt die Summe in Stunden und Minuten oder in einer Einheit an.",
    zh: "把多段时长相加，并以时分秒或指定单位表示总和。",
  },
  formula: "result = (sum of the durations) × multiply_by / divide_by",
  conventions: [
    "A day is 24 hours and a week 7 days. Months and years have no fixed length, and are refused.",
    "1:30 is an hour and a half. To subtract, write 10:30 minus 2:15: a dash between two times of day is refused.",
    "9:00 to 17:30 is the time between, and 22:00 to 6:00 runs over midnight. Where am or pm is left out, as in 9 to 5:30 or 1:00-5:00pm, the shift is the shorter one.",
    "A timesheet has a shift or more on each line, perhaps after a weekday or a date. A length or a range that is called a break or lunch is taken off: Mon 9:00-17:30, 30 min lunch.",
    "A sign holds until the next sign or line, so 3h - 1h 30min is an hour and a half.",
    "The clock, words and ISO forms are rounded to the nanosecond. The total must be under 10^15 days.",
  ],
  input,
  examples: [
    {
      args: { duration: "1:45:30 + 2h 50min - 20 min" },
      result: "4:15:30",
      details: { total_seconds: "15330" },
      source: "Python's timedelta",
    },
    {
      args: { duration: "Mon 9:00-5:30 (30 min lunch)\nTue 8:30-12:00, 1:00-4:15" },
      result: "14:45:00",
      source: "Python's timedelta",
    },
    {
      args: { duration: "9am to 5:30pm - 45 min", multiply_by: "5", unit: "hours" },
      result: "38.75",
      source: "Python's timedelta",
    },
  ],
  run: ({ duration, unit, multiply_by, divide_by, precision }) => {
    if (!duration.months.isZero())
      throw invalid("Months and years have no fixed length.", "Give days, or use date_add with a date.", "duration")
    if (divide_by?.isZero()) throw invalid("A duration cannot be divided by zero.", "Send another number.", "divide_by")
    if (unit === undefined) Arg.unused({ precision }, "without unit")
    const total = duration.days
      .mul(DAY)
      .add(duration.nanoseconds)
      .mul(multiply_by ?? 1)
      .div(divide_by ?? 1)
    if (total.abs().compare(MOST_DAYS * DAY) >= 0)
      throw overflow("The total is 10^15 days or more.", "Use convert_units.")
    const rounded = total.round()
    const parts = { months: 0, days: Number(rounded / DAY), nanoseconds: rounded % DAY }
    const clock = (rounded < 0n ? "-" : "") + writeClock(Int.abs(rounded), 1)
    const { result, details } =
      unit === undefined
        ? { result: clock, details: { exact: total.isInteger() } }
        : numberAnswer(total.div(lengthOf[unit]), precision)
    return {
      result,
      details: {
        ...details,
        clock,
        words: spellLength(parts),
        iso: writeIsoLength(parts),
        total_hours: print(total.div(lengthOf.hours)),
        total_minutes: print(total.div(lengthOf.minutes)),
        total_seconds: print(total.div(lengthOf.seconds)),
      },
    }
  },
})
