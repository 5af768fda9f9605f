/** Instants and clock readings as nanoseconds since 1970, with no leap seconds, and how they are written. */
import { overflow, OverflowError, say } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import { addMonths, type CivilDate, dayNumber, fromDayNumber, padded, writeDate } from "./calendar.js"

export const SECOND = 1_000_000_000n
export const MINUTE: bigint = 60n * SECOND
export const HOUR: bigint = 60n * MINUTE
export const DAY: bigint = 24n * HOUR

export type FixedUnit =
  "weeks" | "days" | "hours" | "minutes" | "seconds" | "milliseconds" | "microseconds" | "nanoseconds"

export const lengthOf: Readonly<Record<FixedUnit, bigint>> = {
  weeks: 7n * DAY,
  days: DAY,
  hours: HOUR,
  minutes: MINUTE,
  seconds: SECOND,
  milliseconds: 1_000_000n,
  microseconds: 1_000n,
  nanoseconds: 1n,
}

/** What a clock and calendar on the wall show, counted as if they were in UTC. */
export type Reading = bigint

export const midnightOf = (date: CivilDate): Reading => BigInt(dayNumber(date)) * DAY
export const dateOf = (reading: Reading): CivilDate => fromDayNumber(Number(Int.floorDivide(reading, DAY)))
const timeOfDay = (reading: Reading): bigint => Int.floorMod(reading, DAY)

/** The same time of day, some months and then some days away. */
export const shifted = (reading: Reading, months: number, days: number): Reading =>
  midnightOf(addMonths(dateOf(reading), months)) + BigInt(days) * DAY + timeOfDay(reading)

export const outOfRange = (): OverflowError =>
  overflow(say("outsideCalendar"), "Check the size and the unit of the number.")

const FIRST = -719_162n * DAY
const PAST_LAST = 2_932_897n * DAY

/** `reading`, if it is in the years 1 to 9999, give or take `margin`. */
export const inRange = (reading: Reading, margin = 0n): Reading => {
  if (reading < FIRST - margin || reading >= PAST_LAST + margin) throw outOfRange()
  return reading
}

/** The seconds past the minute, with their decimals: "5" or "5.25". */
export const writeSeconds = (length: bigint): string =>
  `${String((length % MINUTE) / SECOND)}.${String(length % SECOND).padStart(9, "0")}`.replace(/\.?0*$/, "")

/** A length that is not negative, as 14:30:00. The hours may pass 24. */
export const writeClock = (length: bigint, hourDigits = 2): string =>
  [
    String(length / HOUR).padStart(hourDigits, "0"),
    padded(Number((length % HOUR) / MINUTE)),
    writeSeconds(length).replace(/^\d(?!\d)/, "0$&"),
  ].join(":")

export const writeReading = (reading: Reading): string =>
  `${writeDate(dateOf(inRange(reading)))}T${writeClock(timeOfDay(reading))}`

/** +05:45, with seconds only for the local mean times that have them. */
export const writeOffset = (offset: bigint): string =>
  (offset < 0n ? "-" : "+") + writeClock(Int.abs(offset)).replace(/:00$/, "")
