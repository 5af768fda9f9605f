/** Arguments that are a date with perhaps a time of day and a zone, and arguments that name a zone. */
import { type Moment, momentAt, momentIn, ownMoment, type Written } from "../../formulas/dates/moments.js"
import { readWritten } from "../../formulas/dates/written.js"
import type { FindZone, Zone } from "../../formulas/dates/zones.js"
import { inArgument } from "../../errors/index.js"
import { fold } from "../../text/index.js"
import { type Argument, expected, make } from "./argument.js"
import { parsed, readText } from "./text.js"

const LONGEST = 200

export const dateTime = (description: string): Argument<Written, string> =>
  parsed(description, (text) => {
    if (text.length > LONGEST) throw expected("a date and time", text, "Send one, such as 2024-03-05 14:30.")
    return readWritten(fold(text))
  })

/** The name of a zone, for `FindZone`. */
export const zoneName = (description: string): Argument<string, string> =>
  parsed(description, (text) => {
    if (text.length > LONGEST) throw expected("the name of a time zone", text)
    return fold(text)
  })

const MOST_ZONES = 50

/** One name of a zone or more, between commas, semicolons or line breaks. */
export const zoneNames = (description: string): Argument<ReadonlyArray<string>, string | ReadonlyArray<string>> =>
  make({ type: "string", description }, (sent): ReadonlyArray<string> => {
    const text = readText(Array.isArray(sent) ? sent.map((name) => readText(name)).join("\n") : sent)
    const names = fold(text)
      .split(/[,;\r\n]+/)
      .filter((name) => name.trim() !== "")
    if (names.length >= 1 && names.length <= MOST_ZONES && names.every((name) => name.length <= LONGEST)) return names
    throw expected(`the names of 1 to ${MOST_ZONES} time zones`, text)
  })

/** The zone of an optional `time_zone` argument. */
export const optionalZone = (name: string | undefined, findZone: FindZone): Zone | undefined =>
  name === undefined ? undefined : inArgument("time_zone", () => findZone(name))

/** The moment of a written time, seen in `zone` if there is one. It has none if neither names a zone. */
export const momentOfArgument = (
  argument: string,
  written: Written,
  zone: Zone | undefined,
  findZone: FindZone,
): Moment | undefined =>
  inArgument(argument, () => {
    const own = ownMoment(written, findZone)
    if (zone === undefined) return own
    return own ? momentAt(own.instant, zone) : momentIn(written, zone)
  })
