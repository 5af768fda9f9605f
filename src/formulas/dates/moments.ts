/** An instant as seen in a zone, and the ways from a clock reading to one. */
import { ambiguous, invalid, outside, say } from "../../errors/index.js"
import { DAY, inRange, type Reading, writeOffset, writeReading } from "./timeline.js"
import type { FindZone, Zone } from "./zones.js"

export interface Moment {
  readonly instant: bigint
  readonly zone: Zone
  readonly reading: Reading
}

/** A date or time as it was written. */
export interface Written {
  readonly reading: Reading
  readonly hasTime: boolean
  /** The offset or zone that it names, or both, in that order. */
  readonly zones: ReadonlyArray<string>
}

export const momentAt = (instant: bigint, zone: Zone): Moment => {
  inRange(instant, DAY)
  zone.confirm?.(instant)
  return { instant, zone, reading: instant + zone.offsetAt(instant) }
}

export const offsetOf = ({ reading, instant }: Moment): bigint => reading - instant

/** As RFC 3339 writes it: 2024-03-05T14:30:00+01:00. */
export const writeMoment = (moment: Moment): string => writeReading(moment.reading) + writeOffset(offsetOf(moment))

export interface Occurrence {
  /** How often the zone's clocks show the reading. */
  readonly kind: "once" | "skipped" | "repeated"
  /** Its instant by the offset before any clock change, which is the one that RFC 5545 takes. */
  readonly before: bigint
  /** Its instant by the offset after. */
  readonly after: bigint
}

export const occurrenceOf = (reading: Reading, zone: Zone): Occurrence => {
  const before = reading - zone.offsetAt(reading - DAY)
  const after = reading - zone.offsetAt(reading + DAY)
  const [first, second] = [...new Set([before, after])].filter((at) => at + zone.offsetAt(at) === reading)
  if (first !== undefined && second === undefined) return { kind: "once", before: first, after: first }
  return { kind: first === undefined ? "skipped" : "repeated", before, after }
}

/** The one instant of a reading. If there are none or two, `fix` says what to send for each of the two nearest. */
export const onlyInstant = (reading: Reading, zone: Zone, fix: (nearby: Moment) => string = writeMoment): bigint => {
  const { kind, before, after } = occurrenceOf(reading, zone)
  if (kind === "once") return before
  const [earlier, later] = [before, after].sort((a, b) => Number(a - b)).map((at) => fix(momentAt(at, zone)))
  const suggestion = `Send ${earlier ?? ""}, or the later ${later ?? ""}.`
  const subject = writeReading(reading)
  throw kind === "skipped"
    ? outside(say("skippedTime", subject, zone.id), suggestion)
    : ambiguous(say("repeatedTime", subject, zone.id), suggestion)
}

/** A reading in a zone. A date alone stands for the first instant of its day, even where midnight is skipped. */
export const momentIn = ({ reading, hasTime }: Omit<Written, "zones">, zone: Zone): Moment =>
  momentAt(hasTime ? onlyInstant(reading, zone) : occurrenceOf(reading, zone).before, zone)

/** The same instant in `zone`. Throws if that zone's clocks then show another reading than the one that was written. */
export const inAgreeingZone = (moment: Moment, zone: Zone): Moment => {
  const there = momentAt(moment.instant, zone)
  if (there.reading === moment.reading) return there
  throw invalid(
    `The time has the offset ${writeOffset(offsetOf(moment))}, but ${zone.id} is then at ${writeOffset(offsetOf(there))}.`,
    "Leave out the offset or the zone, whichever is wrong.",
  )
}

/** The moment that a text fixes by itself, if it names an offset or a zone. */
export const ownMoment = (written: Written, findZone: FindZone): Moment | undefined => {
  const [first, second] = written.zones.map(findZone)
  const moment = first && momentIn(written, first)
  if (moment === undefined || second === undefined) return moment
  // In RFC 9557, Z gives the instant and says nothing about the local offset.
  return written.zones[0]?.toUpperCase() === "Z" ? momentAt(moment.instant, second) : inAgreeingZone(moment, second)
}
