/** Arguments that are calendar dates. */
import type { CivilDate } from "../../formulas/dates/calendar.js"
import { fold, isDate, isInsideDate, orderOf } from "../../text/index.js"
import { readDate } from "../../formulas/dates/spellings.js"
import { type Argument, make } from "./argument.js"
import { type Extent, list, type Listed, type ListOf } from "./lists.js"
import { readText } from "./text.js"

const plainOf = (sent: unknown): string => fold(readText(sent, "a date"))

export const date = (description: string): Argument<CivilDate, string> =>
  make({ type: "string", description }, (sent) => readDate(plainOf(sent)))

/** The cells of one list share their order of day and month. */
const dateCells: ListOf<CivilDate> = {
  holds: isDate,
  keepsComma: isInsideDate,
  settle: ({ cells }) => {
    const order = orderOf(cells.map(({ value }) => (typeof value === "string" ? fold(value) : "")))
    return ({ value }) => readDate(plainOf(value), order)
  },
}

export const dates = (description: string, extent?: Extent): Argument<ReadonlyArray<CivilDate>, Listed<string>> =>
  list(description, dateCells, extent)
