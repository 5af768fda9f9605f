import { dayNumber, weekdayOf } from "../../formulas/dates/calendar.js"
import {
  inAgreeingZone,
  type Moment,
  momentAt,
  momentIn,
  offsetOf,
  ownMoment,
  writeMoment,
} from "../../formulas/dates/moments.js"
import { dateOf, writeOffset } from "../../formulas/dates/timeline.js"
import { loadZones, UTC, type Zone } from "../../formulas/dates/zones.js"
import { inArgument, invalid } from "../../errors/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { dateTime, zoneName, zoneNames } from "../arguments/times.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  time: dateTime("The date and the time of day: 2024-03-10 14:30, March 10 2024 3pm. It may end in an offset."),
  from: Arg.optional(zoneName("Its zone: America/New_York, Tokyo, UTC+8. Needed unless time has an offset.")),
  to: zoneNames("The zone to convert to, or several between commas."),
}

type Arrival = Texts<"to" | "time" | "weekday" | "day_change" | "difference">

/** With several zones, the fields beside `zones` are those of the first. */
type Details = Omit<Arrival, "time"> & Texts<"from" | "from_time" | "utc"> & { readonly zones?: ReadonlyArray<Arrival> }

const arrival = (here: Moment, zone: Zone): Arrival => {
  const there = momentAt(here.instant, zone)
  return {
    to: zone.id,
    time: writeMoment(there),
    weekday: weekdayOf(dateOf(there.reading)),
    day_change: String(dayNumber(dateOf(there.reading)) - dayNumber(dateOf(here.reading))),
    difference: writeOffset(offsetOf(there) - offsetOf(here)),
  }
}

export const timezoneConvert: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "timezone_convert",
  toolset: "dates",
  description: "The local time in another time zone, with daylight saving as on that date. time must include the date.",
  title: { en: "Time zone converter", de: "Zeitzonenrechner", zh: "时区转换" },
  summary: {
    en: "What the clocks show in one place when they show a given time in another.",
    de: "Was die Uhren an einem Ort zeigen, wenn es an einem anderen eine bestimmte Zeit ist.",
    zh: "一个地方的某个时刻在另一个地方是几点。",
  },
  formula: "result = time − offset of from + offset of to, both at that instant",
  conventions: [
    "A zone is an IANA name in any letter case, the city in such a name, or an offset. UTC+8 is ahead of UTC.",
    "With several zones in to, at most 50, the result has a line for each, and details.zones has its weekday and difference.",
    "A time that the clocks skip is refused. So is one that they repeat, until an offset says which is meant.",
    "CST, IST, BST and other abbreviations with several meanings are refused. EST, CET and the like are fixed offsets, and are refused on dates when their region is on another.",
    "The rules are those of the IANA database, whose version a note names. They may change for future dates, and are less certain before 1970.",
  ],
  input,
  examples: [
    {
      args: { time: "March 20, 2024 3pm", from: "America/New_York", to: "Europe/London" },
      result: "2024-03-20T19:00:00+00:00",
      details: { difference: "+04:00" },
      source: "Python's zoneinfo",
    },
    {
      args: { time: "2024-11-03T01:30-05:00", from: "America/New_York", to: "Asia/Kathmandu" },
      result: "2024-11-03T12:15:00+05:45",
      source: "Python's zoneinfo",
    },
  ],
  load: loadZones,
  run: ({ time, from, to }, findZone) => {
    if (!time.hasTime) throw invalid("time has no time of day.", "Add one, as in 2024-03-05 14:30.", "time")
    const own = inArgument("time", () => ownMoment(time, findZone))
    const source = inArgument("from", () =>
      own && from === undefined ? own.zone : findZone(Arg.needed("from", from, "when time has no offset")),
    )
    const here = inArgument("time", () => (own ? inAgreeingZone(own, source) : momentIn(time, source)))
    const arrivals = inArgument("to", () => to.map((name) => arrival(here, findZone(name))))
    const origin = { from: source.id, from_time: writeMoment(here), utc: writeMoment(momentAt(here.instant, UTC)) }
    const [{ time: first, ...details }] = arrivals as [Arrival]
    if (arrivals.length === 1) return { result: first, details: { ...details, ...origin } }
    const result = arrivals.map((there) => `${there.to}: ${there.time}`).join("\n")
    return { result, details: { ...details, ...origin, zones: arrivals } }
  },
})
