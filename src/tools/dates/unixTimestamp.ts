import { weekdayOf } from "../../formulas/dates/calendar.js"
import { type Moment, momentAt, writeMoment } from "../../formulas/dates/moments.js"
import { dateOf, lengthOf } from "../../formulas/dates/timeline.js"
import { loadZones, UTC } from "../../formulas/dates/zones.js"
import { note } from "../../budget/index.js"
import { ambiguous, inArgument, invalid, say } from "../../errors/index.js"
import { print, Rational } from "../../numeric/index.js"
import { fold } from "../../text/index.js"
import type { Texts } from "../answers.js"
import { timeUnit } from "../arguments/timeUnits.js"
import * as Arg from "../arguments/index.js"
import { dateTime, optionalZone, momentOfArgument, zoneName } from "../arguments/times.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const UNITS = ["seconds", "milliseconds", "microseconds", "nanoseconds"] as const
type Unit = (typeof UNITS)[number]

/** Git follows a timestamp with its author's offset, and so does .NET's JSON. */
const WITH_OFFSET = /^\s*@?(-?\d+(?:\.\d+)?)\s{0,9}([-+](?:0\d|1[0-4]):?[0-5]\d)\s*$/

const readTimestamp = (sent: unknown): { readonly count: Rational; readonly offset: string | undefined } => {
  const text = typeof sent === "string" ? fold(sent) : ""
  const [, count = sent, offset] = WITH_OFFSET.exec(text) ?? []
  // With no leading zero, colon or space before it, +1000 could as well be a number.
  if (offset !== undefined && /\d[-+]1\d{3}\s*$/.test(text)) {
    throw ambiguous(
      `${offset} could be an offset from UTC, or a number to add.`,
      `Send "${String(count)} ${offset}" for the offset, or send the sum.`,
    )
  }
  return { count: Arg.readNumber(count), offset }
}

const input = {
  timestamp: Arg.optional(
    Arg.make<ReturnType<typeof readTimestamp>, Arg.Numeric>(
      { type: "string", description: "A Unix timestamp, to get its date and time. An offset may follow, as in Git." },
      readTimestamp,
    ),
  ),
  time: Arg.optional(dateTime("In place of timestamp: a date and time, to get its timestamp.")),
  unit: Arg.optional(timeUnit("The timestamp's unit. Default: seconds. Needed for 12 digits or more.", UNITS)),
  time_zone: Arg.optional(zoneName("The zone of the date and time."), "UTC"),
}

type Details = Texts<"utc" | "local" | "weekday" | "seconds" | "milliseconds">

/** Seconds, unless the timestamp is so long that a finer unit is more likely. */
const defaultUnit = (timestamp: Rational): Unit => {
  const likely = UNITS.find((_, i) => timestamp.abs().compare(10n ** BigInt(11 + 3 * i)) < 0) ?? "nanoseconds"
  if (likely === "seconds") return likely
  throw ambiguous(say("timestampUnit"), `Set unit, most likely to "${likely}".`, "unit")
}

const countOf = ({ instant }: Moment, unit: Unit): string => print(Rational.of(instant, lengthOf[unit]))

const detailsOf = (moment: Moment): Details => ({
  utc: writeMoment(momentAt(moment.instant, UTC)),
  local: writeMoment(moment),
  weekday: weekdayOf(dateOf(moment.reading)),
  seconds: countOf(moment, "seconds"),
  milliseconds: countOf(moment, "milliseconds"),
})

export const unixTimestamp: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "unix_timestamp",
  toolset: "dates",
  description: "The date and time of a Unix timestamp, or the timestamp of a date and time.",
  title: { en: "Unix timestamp", de: "Unix-Zeitstempel", zh: "Unix 时间戳" },
  summary: {
    en: "Converts between a Unix timestamp and a date and time, to the nanosecond.",
    de: "Rechnet zwischen Unix-Zeitstempel und Datum mit Uhrzeit um, auf die Nanosekunde genau.",
    zh: "在 Unix 时间戳与日期时间之间转换，精确到纳秒。",
  },
  formula: "timestamp = 86400 × days since 1970-01-01 + seconds since midnight, both in UTC",
  conventions: [
    "With no unit, a timestamp of up to 11 digits is seconds, and a longer one is refused.",
    "A time with no zone is in UTC, and a date alone is the start of its day.",
    "An offset after a timestamp, as in 1398048977 -0700, sets the local time that is shown, and does not move the instant.",
    "Leap seconds are not counted, as in POSIX. The years run from 1 to 9999.",
  ],
  input,
  examples: [
    { args: { timestamp: "1700000000" }, result: "2023-11-14T22:13:20+00:00", source: "GNU date" },
    { args: { time: "2024-07-04 9:30am", time_zone: "America/Los_Angeles" }, result: "1720110600", source: "GNU date" },
  ],
  load: loadZones,
  run: ({ timestamp, time, unit, time_zone }, findZone) => {
    const given = Arg.exactlyOne({ timestamp, time })
    const zone = optionalZone(time_zone, findZone)
    if (given.name === "time") {
      const zoned = momentOfArgument("time", given.value, zone, findZone)
      if (!zoned) note(say("readAsUtc"))
      const moment = zoned ?? momentAt(given.value.reading, UTC)
      return { result: countOf(moment, unit ?? "seconds"), details: detailsOf(moment) }
    }
    const { count, offset } = given.value
    const instant = count.mul(lengthOf[unit ?? defaultUnit(count)])
    if (!instant.isInteger())
      throw invalid("The timestamp is finer than a nanosecond.", "Round it to 9 decimals of a second.", "timestamp")
    const details = inArgument("timestamp", () =>
      detailsOf(momentAt(instant.numerator, zone ?? findZone(offset ?? "UTC"))),
    )
    return { result: details.local, details }
  },
})
