/** A date with perhaps a time of day and a zone, from its folded text. */
import { invalid, InvalidArgument, quote, say } from "../../errors/index.js"
import { clockAt, TIME_HINT } from "./clock.js"
import type { Written } from "./moments.js"
import type { DayOrder } from "../../text/index.js"
import { findDate } from "./spellings.js"
import { midnightOf } from "./timeline.js"

const FILLER = /^(?:[\s,@]|\b(?:at|on|in)\b|t(?=\d))*/i
const OFFSET_AND_ZONE = /^(z|(?:utc|gmt)?[-+][\d:]+)? ?\[!?([^\]]+)\]$/i
/** JavaScript, Go and mail headers follow an offset with a name that adds nothing. */
const OFFSET_AND_LABEL = /^((?:utc|gmt)?[-+][\d:]{4,5}) (?:\(.*\)|[a-z]{3,4})$/i

const zonesIn = (text: string): string[] => {
  const match = OFFSET_AND_ZONE.exec(text) ?? OFFSET_AND_LABEL.exec(text)
  return (match ? match.slice(1) : [text.replace(/^\((.*)\)$/, "$1")]).filter(Boolean)
}

const pastFiller = (plain: string, from: number): number => from + (FILLER.exec(plain.slice(from))?.[0].length ?? 0)

/** What `date`, `git log` and Java print has the year after the time, and often after its zone or offset. */
const YEAR_LAST =
  /(?<=[a-z]{3} +\d\d?)( +\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: [a-z][\w/]*)?(?: ?[-+]\d\d?(?::?\d\d)?)?)( \d{4})\b/i

/** A date, a time of day and a zone, of which only the date is needed. */
export const readWritten = (plain: string, order?: DayOrder): Written => {
  if (!/\d{4}|\d[-/.]\d+[-/.]\d/.test(plain) && clockAt(plain, pastFiller(plain, 0))) {
    throw new InvalidArgument({
      message: `${quote(plain)} has no date with a year, and Reckoner does not read the clock.`,
      suggestion: "Add the date, as in 2024-03-05 3pm. For the hours between two times of day, use duration.",
      fix: { tool: "duration" },
    })
  }
  const { date, rest } = findDate(plain.replace(YEAR_LAST, "$2$1"), order)
  const clock = clockAt(rest, pastFiller(rest, 0))
  const start = pastFiller(rest, clock?.end ?? 0)
  const zone = rest.slice(start).replace(/(?:[\s,]|\bon\b)+$/i, "")
  // After a date alone, -05 is more likely a slip than an offset.
  if (/^[\d:.]/.test(zone) || (!clock && /^[-+]/.test(zone))) {
    const position = { start, end: start + zone.length }
    throw invalid(say("notATime", zone), TIME_HINT, position)
  }
  return { reading: midnightOf(date) + (clock?.time ?? 0n), hasTime: clock !== undefined, zones: zonesIn(zone) }
}
