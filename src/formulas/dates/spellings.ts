/** Dates as people write them, in the years 1 to 9999. Every text here is folded already. */
import { note, spend } from "../../budget/index.js"
import { AmbiguousInput, InvalidArgument, quote, say, type Span } from "../../errors/index.js"
import { type CivilDate, daysInMonth, monthNames, weekdayNames, weekdayOf, writeDate } from "./calendar.js"

const DATE_HINT = "Send the date as year-month-day, such as 2024-03-05."

/** No date with its time and zone is longer, and the bound keeps every pattern here quick. */
const LONGEST = 200

/** The place in `names` of the one that `word` spells out or shortens to three letters or more; otherwise -1. */
export const indexOfName = (names: ReadonlyArray<string>, word: string): number =>
  word.length < 3 ? -1 : names.findIndex((name) => name.toLowerCase().startsWith(word.toLowerCase()))

const WEEKDAY = String.raw`(?:\b(?<weekday>(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\.?,? +(?:the +)?)?`
const MONTH = String.raw`(?<month>(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)\.?`
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|\.)?`
const YEAR = String.raw`(?<year>\d{4}|\d\d(?! ?[:ap]))`

const SPELLINGS = [
  String.raw`(?<year>\d{4})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)`,
  String.raw`(?<year>\d{4}) *年 *(?<month>\d\d?) *月 *(?<day>\d\d?)(?: *[日号號]|(?!\d))`,
  String.raw`(?<year>\d{4})[-/ ]${MONTH}[-/ ]${DAY}`,
  String.raw`${DAY}(?: +of)?[-/ ]*${MONTH}[-/, ]*${YEAR}`,
  String.raw`\b${MONTH}[-/ ]*${DAY}[-/, ]+${YEAR}`,
  String.raw`(?<first>\d\d?)(?<mark>[-/.])(?<second>\d\d?)\k<mark>${YEAR}`,
  String.raw`(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)`,
].map((spelling) => new RegExp(String.raw`${WEEKDAY}(?<![\d:])${spelling}(?:(?<=\D)|(?!\d))`, "i"))

/** Why there is no such day, if there is none. */
const flawOf = ({ year, month, day }: CivilDate): string | undefined => {
  if (year < 1) return "the years run from 1 to 9999"
  if (month < 1 || month > 12) return "the months run from 1 to 12"
  const last = daysInMonth(year, month)
  return day >= 1 && day <= last ? undefined : `${monthNames[month - 1] ?? ""} ${year} has ${last} days`
}

const spelled = (date: CivilDate): string => `${writeDate(date)} for ${date.day} ${monthNames[date.month - 1] ?? ""}`

export type DayOrder = "day first" | "month first"

/** The order that a list's dates such as 25/03/2024 show, unless they show none or both. */
export const orderOf = (texts: Iterable<string>): DayOrder | undefined => {
  const orders = new Set<DayOrder>()
  for (const text of texts) {
    const [, first, , second] = /(?<![\d:./-])(\d\d?)([-/.])(\d\d?)\2\d{4}/.exec(text.slice(0, LONGEST)) ?? []
    if (Number(first) > 12) orders.add("day first")
    if (Number(second) > 12) orders.add("month first")
  }
  return orders.size === 1 ? [...orders][0] : undefined
}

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
  throw new AmbiguousInput({
    message: say("dayOrMonthFirst", written),
    suggestion: `Send ${spelled(dayFirst)}, or ${spelled(monthFirst)}.`,
    position,
  })
}

const dateOf = (
  parts: Partial<Record<string, string>>,
  written: string,
  position: Span,
  order?: DayOrder,
): CivilDate => {
  const { year = "", month = "", day, first, second, weekday } = parts
  if (year.length < 4) {
    const message = say("shortYear", written)
    throw new AmbiguousInput({ message, suggestion: DATE_HINT, position })
  }
  const date =
    first === undefined
      ? {
          year: Number(year),
          month: /\d/.test(month) ? Number(month) : indexOfName(monthNames, month) + 1,
          day: Number(day),
        }
      : eitherOrder(Number(year), Number(first), Number(second), written, position, order)
  const flaw = date.month === 0 && /\D/.test(month) ? `${quote(month)} is not a month` : flawOf(date)
  if (flaw !== undefined) {
    throw new InvalidArgument({ message: say("noSuchDate", written, flaw), suggestion: DATE_HINT, position })
  }
  if (weekday === undefined || weekdayNames[indexOfName(weekdayNames, weekday)] === weekdayOf(date)) return date
  throw new InvalidArgument({
    message: `${writeDate(date)} is a ${weekdayOf(date)}, not ${quote(weekday)}.`,
    suggestion: "Correct the date, or leave out the weekday.",
    position,
  })
}

export interface FoundDate {
  readonly date: CivilDate
  /** The text with the date blanked out, so that what is left keeps its place. */
  readonly rest: string
}

/** Whether a text starts with something in the shape of a date. */
export const startsWithDate = (text: string): boolean =>
  text.length <= LONGEST && SPELLINGS.some((spelling) => spelling.exec(text)?.index === 0)

/** The date in a text that may hold more, such as a time of day. */
export const findDate = (text: string, order?: DayOrder): FoundDate => {
  spend(3_000)
  const plain = text.length > LONGEST ? "" : text
  for (const spelling of SPELLINGS) {
    const match = spelling.exec(plain)
    if (!match?.groups) continue
    const [start, end] = [match.index, match.index + match[0].length]
    const rest = plain.slice(0, start) + " ".repeat(end - start) + plain.slice(end)
    return { date: dateOf(match.groups, text.slice(start, end), { start, end }, order), rest }
  }
  const clock = /\b(now|today|tomorrow|yesterday)\b|[今明昨]天/i.test(plain) ? " Reckoner does not read the clock." : ""
  throw new InvalidArgument({
    message: say("notADate", text, clock),
    suggestion: DATE_HINT,
  })
}

/** Spreadsheets and databases export a date as its midnight. */
const MIDNIGHT = /^(T?(00?:00(:00(\.0+)?)?Z?|12:00(:00)? ?AM))?$/i

/** A text that is a date and nothing more. `order` is that of the list that it stands in. */
export const readDate = (text: string, order?: DayOrder): CivilDate => {
  // A long list of dates is in this form, and could not afford the search for every other.
  const iso = /^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)$/.exec(text)?.groups
  spend(700)
  if (iso) return dateOf(iso, text, { start: 0, end: text.length })
  const { date, rest } = findDate(text, order)
  if (MIDNIGHT.test(rest.trim())) return date
  throw new InvalidArgument({
    message: `Expected a date alone, without ${quote(rest.trim())}.`,
    suggestion: `Send ${writeDate(date)}.`,
    position: { start: rest.search(/\S/), end: rest.trimEnd().length },
  })
}
