/** Columns of dates and of times. The dates of one column share their order of day and month. */
import { note } from "../budget/index.js"
import { ambiguous, amending, quote } from "../errors/index.js"
import { dayNumber, daysInMonth } from "../formulas/dates/calendar.js"
import { HOUR, MINUTE, SECOND } from "../formulas/dates/timeline.js"
import { Real } from "../numeric/index.js"
import { dateIn, type DayOrder, fold, ISO_MOMENT, orderOf, threeNumbersOf } from "../text/index.js"
import { Measure } from "../units/index.js"
import { Clock } from "../values/dates/Clock.js"
import { DateTime } from "../values/dates/DateTime.js"
import { isTimeOfDay, isWholeDate, readCell } from "../values/dates/moments.js"
import { quantity, type Value } from "../values/index.js"

const CLOCK = /^(-?)(\d{1,5}):([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,9}))?)?$/

export const isClock = (plain: string): boolean => CLOCK.test(plain) || isTimeOfDay(plain)

/** Cells such as 1:30. If one cannot be a time of day, as 36:15 cannot, all are lengths, and if one has am or pm, none is. */
export const readClocks = (texts: ReadonlyArray<string>): ((place: number) => Value) => {
  const times = texts.map((cell) => {
    const [, minus, hours = 0, minutes = 0, seconds = 0, fraction = ""] = CLOCK.exec(fold(cell)) ?? []
    const time =
      BigInt(hours) * HOUR + BigInt(minutes) * MINUTE + BigInt(seconds) * SECOND + BigInt(fraction.padEnd(9, "0"))
    return minus ? -time : time
  })
  const hasHalves = texts.some((cell) => cell !== "" && !CLOCK.test(fold(cell)))
  if (hasHalves) return (place) => readCell(fold(texts[place] ?? ""), undefined)
  if (times.every((time) => time >= 0n && time <= 24n * HOUR)) return (place) => new Clock(Real.from(times[place] ?? 0))
  note("A cell such as 1:30 was read as a length of time, in hours and minutes.")
  return (place) => quantity(Real.from(times[place] ?? 0).div(HOUR), Measure.of("h"))
}

export const isDateCell = (plain: string): boolean => ISO_MOMENT.test(plain) || isWholeDate(plain)

const readIso = (plain: string): DateTime | undefined => {
  const parts = ISO_MOMENT.exec(plain)
  if (parts === null) return undefined
  const part = (place: number): number => Number(parts[place] ?? 0)
  const date = { year: part(1), month: part(2), day: part(3) }
  if (
    date.year < 1 ||
    date.month < 1 ||
    date.month > 12 ||
    date.day < 1 ||
    date.day > daysInMonth(date.year, date.month)
  )
    return undefined
  const seconds = 86_400 * dayNumber(date) + 3_600 * part(4) + 60 * part(5) + part(6)
  return DateTime.local(BigInt(seconds) * SECOND, parts[4] !== undefined)
}

/** A spreadsheet's window: 00 to 29 are in this century, and 30 to 99 in the last. */
const withCentury = (plain: string): string => {
  const found = ISO_MOMENT.test(plain) ? undefined : dateIn(plain)
  const year = found?.parts.year ?? ""
  if (found === undefined || year.length !== 2) return plain
  note("A year of two digits was read as a spreadsheet does: 00 to 29 are 2000 to 2029, and 30 to 99 are 1930 to 1999.")
  return `${plain.slice(0, found.end - 2)}${year < "30" ? 20 : 19}${plain.slice(found.end - 2)}`
}

/** Refuses dates such as 26-03-05 whose first number changes less than their last, and so may well be the year. */
const checkYearLast = (plains: ReadonlyArray<string>): void => {
  const short = plains.flatMap((plain) => {
    const [first = "", month, last = ""] = threeNumbersOf(plain)?.numbers ?? []
    return first.length === 2 && last.length === 2 ? [{ plain, first, month: Number(month), last: Number(last) }] : []
  })
  const [sample] = short
  if (sample === undefined || !short.every(({ month, last }) => month <= 12 && last >= 1 && last <= 31)) return
  const [firsts, lasts] = [new Set(short.map(({ first }) => first)), new Set(short.map(({ last }) => last))]
  if (firsts.size > lasts.size || (firsts.size === lasts.size && !sample.plain.includes("-"))) return
  throw ambiguous(
    `The year in ${quote(sample.plain)} could be its first number or its last.`,
    'Write the year in full, or read the column x with datevalue(x, "dmy"), "mdy" or "ymd".',
  )
}

const dateOf = (plain: string, order: DayOrder | undefined): Value => {
  const moment = readIso(plain) ?? readCell(withCentury(plain), order)
  if (moment instanceof DateTime) moment.isCell = true
  return moment
}

const WITH_ORDER = 'To read a column x in one order, write datevalue(x, "dmy") or datevalue(x, "mdy").'

export const readDates = (texts: ReadonlyArray<string>): ((place: number) => Value) => {
  const plains = texts.map(fold)
  const others = plains.filter((plain) => !ISO_MOMENT.test(plain))
  checkYearLast(others)
  const order = orderOf(others)
  return (place) =>
    amending(
      ({ _tag, suggestion }) =>
        _tag === "AmbiguousInput" && !order ? { suggestion: `${suggestion} ${WITH_ORDER}` } : {},
      () => dateOf(plains[place] ?? "", order),
    )
}

export type Spelling = "dmy" | "mdy" | "ymd"

/** A date whose three numbers are in the order that the sheet has stated. */
export const dateValue = (cell: string, spelling: Spelling | undefined): Value => {
  const plain = fold(cell).trim()
  const { numbers, rest = "" } = threeNumbersOf(plain) ?? {}
  if (!spelling || !numbers) return dateOf(plain, undefined)
  const [year = "", month = "", day = ""] = Array.from("ymd", (letter) => numbers[spelling.indexOf(letter)])
  const full = year.length === 2 ? withCentury(`1/1/${year}`).slice("1/1/".length) : year
  return dateOf(`${full}-${month}-${day}${rest}`, undefined)
}
