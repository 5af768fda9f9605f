/** Dates and times from their text. The time zone database is loaded only for one that names a zone. */
import { clockAt } from "../../formulas/dates/clock.js"
import { ownMoment } from "../../formulas/dates/moments.js"
import { type DayOrder, startsWithDate } from "../../formulas/dates/spellings.js"
import { readWritten } from "../../formulas/dates/written.js"
import { loadZones } from "../../formulas/dates/zones.js"
import { amending } from "../../errors/index.js"
import { Real } from "../../numeric/index.js"
import { fold } from "../../text/index.js"
import { onDemand } from "../../budget/index.js"
import type { Moment } from "./Moment.js"
import { DateTime } from "./DateTime.js"
import { timeLiteralAt } from "../../syntax/dateLiterals.js"
import { TimeOfDay, withoutDate } from "./TimeOfDay.js"

const zones = onDemand(loadZones)

/** Runs a reader of dates and drops its error's position, so that the sheet can mark the whole literal instead. */
export const unplaced = <A>(read: () => A): A => amending(() => ({ position: undefined }), read)

const readTimeOfDay = (literal: string): TimeOfDay => {
  const clock = unplaced(() => clockAt(literal, 0))
  if (clock?.end !== literal.length) throw withoutDate({ text: literal })
  return new TimeOfDay(Real.from(clock.time))
}

const readDateTime = (plain: string, order?: DayOrder): Moment => {
  const written = unplaced(() => readWritten(plain, order))
  if (written.zones.length === 0) return DateTime.local(written.reading, written.hasTime)
  const findZone = zones()
  const moment = ownMoment(written, findZone)
  return moment ? new DateTime({ moment, hasTime: true }, findZone) : DateTime.local(written.reading, written.hasTime)
}

/** The value of a literal that `syntax/dateLiterals.ts` found. */
export const readMoment = (literal: string): Moment => {
  return /^\d{4}/.test(literal) ? readDateTime(literal) : readTimeOfDay(literal)
}

export const isTimeOfDay = (plain: string): boolean => timeLiteralAt(plain, 0) === plain

/** Whether a cell is a time of day, or starts with a day. A month or a quarter, such as 2026-03, stays a label. */
export const isWholeDate = (cell: string): boolean => isTimeOfDay(fold(cell)) || startsWithDate(fold(cell))

/** A folded cell for which `isWholeDate` holds. `order` is that of its column. */
export const readCell = (plain: string, order: DayOrder | undefined): Moment =>
  isTimeOfDay(plain) ? readTimeOfDay(plain) : readDateTime(plain, order)
