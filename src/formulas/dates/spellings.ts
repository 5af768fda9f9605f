/** Dates as people write them, in the years 1 to 9999. Every text here is folded already. */
import { note, spend } from "../../budget/index.js"
import { ambiguous, invalid, quote, say, type Span } from "../../errors/index.js"
import { dateIn, type DateParts, type DayOrder, monthNumber, yearFirstAt } from "../../text/index.js"
import { type CivilDate, daysInMonth, monthNames, weekdayNames, weekdayOf, writeDate } from "./calendar.js"

export { type DayOrder, orderOf, startsWithDate } from "../../text/index.js"

const DATE_HINT = "Send the date as year-month-day, such as 2024-03-05."

/** The place in `names` of the one that `word` spells out or shortens to three letters or more; otherwise -1. */
export const indexOfName = (names: ReadonlyArray<string>, word: string): number =>
  word.length < 3 ? -1 : names.findIndex((name) => name.toLowerCase().startsWith(word.toLowerCase()))

/** Why there is no such day, if there is none. */
const flawOf = ({ year, month, day }: CivilDate): string | undefined => {
  if (year < 1) return "the years run from 1 to 9999"
  if (month < 1 || month > 12) return "the months run from 1 to 12"
  const last = daysInMonth(year, month)
  return day >= 1 && day <= last ? undefined : `${monthNames[month - 1] ?? ""} ${year} has ${last} days`
}

const spelled = (date: CivilDate): string => `${writeDate(date)} for ${date.day} ${monthNames[date.month - 1] ?? ""}`

/** A date whose first two numbers may be day and month, or month and day. */
const eitherOrder = (
  year: number,
  first: number,
  second: number,
  written: string,
  position: Span,
  order?: DayOrder,
): CivilDate => {
  const dayFirst = { year, month: second, day: first }
  const monthFirst = { year, month: first, day: second }
  if (first > 12 || first === second || first * second === 0) return dayFirst
  if (second > 12) return monthFirst
  if (order !== undefined) {
    note(`The dates were read with the ${order}, which is the only order that fits them all.`)
    return order === "day first" ? dayFirst : monthFirst
  }
  throw ambiguous(say("dayOrMonthFirst", written), `Send ${spelled(dayFirst)}, or ${spelled(monthFirst)}.`, position)
}

const dateOf = (parts: DateParts, written: string, position: Span, order?: DayOrder): CivilDate => {
  const { year = "", month = "", day, first, second, weekday } = parts
  if (year.length < 4) {
    const message = say("shortYear", written)
    throw ambiguous(message, DATE_HINT, position)
  }
  const date =
    first === undefined
      ? {
          year: Number(year),
          month: monthNumber(month),
          day: Number(day),
        }
      : eitherOrder(Number(year), Number(first), Number(second), written, position, order)
  const flaw = flawOf(date)
  if (flaw !== undefined) {
    throw invalid(say("noSuchDate", written, flaw), DATE_HINT, position)
  }
  if (weekday === undefined || weekdayNames[indexOfName(weekdayNames, weekday)] === weekdayOf(date)) return date
  throw invalid(
    `${writeDate(date)} is a ${weekdayOf(date)}, not ${quote(weekday)}.`,
    "Correct the date, or leave out the weekday.",
    position,
  )
}

export interface FoundDate {
  readonly date: CivilDate
  /** The text with the date blanked out, so that what is left keeps its place. */
  readonly rest: string
}

/** The date in a text that may hold more, such as a time of day. */
export const findDate = (text: string, order?: DayOrder): FoundDate => {
  spend(3_000)
  const found = dateIn(text)
  if (found) {
    const { parts, start, end } = found
    const rest = text.slice(0, start) + " ".repeat(end - start) + text.slice(end)
    return { date: dateOf(parts, text.slice(start, end), { start, end }, order), rest }
  }
  const clock = /\b(now|today|tomorrow|yesterday)\b|[今明昨]天/i.test(text) ? " Reckoner does not read the clock." : ""
  throw invalid(say("notADate", text, clock), DATE_HINT)
}

/** Spreadsheets and databases export a date as its midnight. */
const MIDNIGHT = /^(T?(00?:00(:00(\.0+)?)?Z?|12:00(:00)? ?AM))?$/i

/** A text that is a date and nothing more. `order` is that of the list that it stands in. */
export const readDate = (text: string, order?: DayOrder): CivilDate => {
  // A long list of dates is in this form, and could not afford the search for every other.
  const iso = yearFirstAt(text, 0)
  spend(700)
  if (iso?.text === text) return dateOf(iso, text, { start: 0, end: text.length })
  const { date, rest } = findDate(text, order)
  if (MIDNIGHT.test(rest.trim())) return date
  throw invalid(`Expected a date alone, without ${quote(rest.trim())}.`, `Send ${writeDate(date)}.`, {
    start: rest.search(/\S/),
    end: rest.trimEnd().length,
  })
}
