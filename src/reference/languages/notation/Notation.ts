import type { DecimalMark } from "../../../text/index.js"
import type { Draft } from "./Draft.js"
import type { Field } from "./kinds.js"

/** How a language writes numbers and dates. */
export interface Notation {
  readonly decimalMark: DecimalMark
  readonly groupMark: string
  /** Rewrites a field into the calculators' notation. Throws a `Doubt` where it has two readings. */
  readonly read?: (draft: Draft, field: Field) => void
  /** From the parts of an ISO date, for a field. */
  readonly writeDate: (year: string, month: string, day: string) => string
  /** Its words for a unit, in lower case, each with the name of the field that counts in that unit. */
  readonly terms: ReadonlyMap<string, string>
  /** Its words for today and the days beside it, each with how many days ahead it is. */
  readonly days: ReadonlyMap<string, string>
  /** Its words for those English ones, in lower case, that it would misread after a number. */
  readonly ownWords?: ReadonlyMap<string, string>
}

/** Whether there is such a day is for the date reader to say. */
export const isoDate = (year: string, month: string, day: string): string =>
  `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`
