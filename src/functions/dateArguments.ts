/** Arguments of a function that are days on the calendar. */
import type { CivilDate } from "../formulas/dates/calendar.js"
import { readDate } from "../formulas/dates/spellings.js"
import { fold } from "../text/index.js"
import { invalid } from "../errors/index.js"
import type { Args } from "./Args.js"
import { leaves, Stray, type Value } from "../values/index.js"
import { DateTime } from "../values/dates/DateTime.js"
import { unplaced } from "../values/dates/moments.js"
import { withoutDate } from "../values/dates/TimeOfDay.js"

/** As in a spreadsheet, a date may be in quotes, and its time of day is dropped. */
const dateOf = (value: Value, name: string): CivilDate => {
  if (value instanceof DateTime) return value.date
  if (value instanceof Stray) throw value.refusal()
  if (value.kind === "text") return unplaced(() => readDate(fold(value.text)))
  if (value.kind === "moment") throw withoutDate(value)
  throw invalid(
    `${name} needs a date here, not ${value.described}.`,
    "Write a date as 2026-03-05. A spreadsheet's serial number n is `1899-12-30 + n days`.",
  )
}

export const dateAt = (args: Args, index: number): CivilDate =>
  args.at(index, () => dateOf(args.value(index), args.name))

/** The dates of a list, or one date alone. */
export const datesAt = (args: Args, index: number): CivilDate[] =>
  args.at(index, () => leaves([args.value(index)]).map((value) => dateOf(value, args.name)))
