/** What a form reads in every language: a term with its unit, and dates that have two readings. */
import { Doubt, type Draft, spanOf } from "./Draft.js"
import type { Field } from "./kinds.js"
import { isoDate, type Notation } from "./Notation.js"

/** From the unit that was typed to the field's own, where that is exact. */
const FACTORS = new Map(Object.entries({ "months years": "/12", "years months": "*12", "weeks days": "*7" }))

/** A field's own unit adds nothing: "30 years" for the years. */
export const readTerm = (draft: Draft, { kind, name }: Field, { terms }: Notation): void => {
  if (kind !== "number") return
  draft.rewrite(
    /(?<=\d) ?(\p{L}+\.?) *$/gu,
    ([, word = ""]) => (terms.get(word.toLowerCase()) === name ? "" : undefined),
    "tidying",
  )
  draft.rewrite(/(?<=^ *[\d.,]{1,20}) ?(\p{L}+\.?) *$/gu, ([, word = ""]) =>
    FACTORS.get(`${terms.get(word.toLowerCase()) ?? ""} ${name}`),
  )
}

const HOUR = 3_600_000
/** The offsets from UTC between which nearly everyone lives. At any time they have two dates. */
const ENDS_OF_EARTH = [-11, 13]

/** The server knows the time, but not where its visitor is. */
export class WhichDay extends Doubt {}

/** `write` spells an ISO date in words that the language reads back. */
export const refuseOpenDates = (
  { plain }: Draft,
  { kind }: Field,
  { days }: Notation,
  write: (iso: string) => string,
): void => {
  if (kind !== "date") return
  const word = /(?<=^ *)\p{L}+/u.exec(plain)
  const ahead = days.get(word?.[0].toLowerCase() ?? "")
  if (word && ahead !== undefined) {
    const [first = "", second = ""] = ENDS_OF_EARTH.map((offset) =>
      write(new Date(Date.now() + (24 * Number(ahead) + offset) * HOUR).toISOString().slice(0, 10)),
    )
    throw new WhichDay(spanOf(word), [first, second])
  }
  // In a list, the other dates may show the order.
  const date = /(?<=^ *)(0?[1-9]|1[0-2])([-/])(0?[1-9]|1[0-2])\2(\d{4})(?![^]*\d{4})/.exec(plain)
  const [, one = "", , other = "", year = ""] = date ?? []
  if (date === null || Number(one) === Number(other)) return
  const iso = (month: string, day: string): string => write(isoDate(year, month, day))
  throw new Doubt(spanOf(date), [iso(other, one), iso(one, other)])
}
