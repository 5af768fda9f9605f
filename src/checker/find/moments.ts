/** Dates and times of day in a text, and the weekdays that are given for the dates. */
import { type CivilDate, dayNumber, fromDayNumber, monthNames, weekdayOf } from "../../formulas/dates/calendar.js"
import { readDate } from "../../formulas/dates/spellings.js"
import { Real } from "../../numeric/index.js"
import { DATE, MONTH, WEEKDAY } from "../../text/index.js"
import { Dimension } from "../../units/index.js"
import { type Claim, orNothing, RIGHT, type Verdict } from "../Claim.js"
import type { Quantity } from "./Figure.js"
import type { Passage } from "./Passage.js"

const DAY = String.raw`\d\d?(?:st|nd|rd|th)?\b(?![.,:]\d|%)`
const WITH_YEAR = String.raw`(?<![\w.])${DATE}(?<=\d{4}|\d{4}\D.{3,12})(?!\d)`
const TIME = String.raw`(?<![\w.:])\d\d?(?:(?:[:.][0-5]\d)? ?(?:[ap]m\b|[ap]\.m\.)|:[0-5]\d(?![\d:]))`

export const MOMENT: RegExp = new RegExp(
  String.raw`${WITH_YEAR}|(?<![\w.,])(?:(?:\d\d?[-–])?${DAY}(?: of)? ${MONTH}|${MONTH}\.? ${DAY}(?:[-–]${DAY})?)|${TIME}`,
  "gi",
)

/** The date under each order of day and month that makes one. */
const datesOf = (text: string): CivilDate[] =>
  (["month first", "day first"] as const).flatMap((order) => orNothing(() => readDate(text, order)) ?? [])

const moment = (kind: string, value: number, write: (value: number) => string): Quantity => {
  const [exact, format] = [Real.from(value), (other: Real) => write(Math.round(other.toNumber()))]
  return { exact, value, step: 1, roughStep: 1, isRounded: false, kind, dimension: Dimension.NONE, size: 1, format }
}

/** `year` is that of a date that gives none. A date that reads two ways has no value. */
export const dateIn = (text: string, year: number): Quantity | undefined => {
  const hasYear = /\d{4}/.test(text)
  const [first, second = first] = datesOf(hasYear ? text : `${text} ${year}`).map(dayNumber)
  if (first === undefined || first !== second) return undefined
  return moment("date", first, (days) => {
    const { year, month, day } = fromDayNumber(days)
    const [name = "", suffix] = [monthNames[month - 1], hasYear ? ` ${year}` : ""]
    return /^\d/.test(text) ? `${day} ${name}${suffix}` : `${name} ${day}${suffix && ","}${suffix}`
  })
}

export const timeIn = (text: string): Quantity => {
  const [hours = 0, minutes = 0] = text.match(/\d+/g)?.map(Number) ?? []
  const half = /[ap]/i.exec(text)?.[0].toLowerCase()
  return moment("time", 60 * (half ? (hours % 12) + (half === "p" ? 12 : 0) : hours) + minutes, (value) => {
    const [hour, minute] = [Math.floor(value / 60) % 24, String(value % 60).padStart(2, "0")]
    return half ? `${hour % 12 || 12}:${minute} ${hour < 12 ? "AM" : "PM"}` : `${hour}:${minute}`
  })
}

const NAMED = String.raw`\b(?<weekday>${WEEKDAY})`
/** The end of a span of days, or a day that repeats, is not said of the date. */
const ONE_DAY = String.raw`(?<!(?:\b${WEEKDAY}\.? ?(?:[-–/&]|to|through|and|or) ?|\b(?:every|each|last|first|next) )\w+)`

const WEEKDAYS: ReadonlyArray<RegExp> = [
  String.raw`${NAMED}${ONE_DAY}\.?(?:,? (?:the )?| \()(?<date>${WITH_YEAR})`,
  String.raw`(?<date>${WITH_YEAR})(?: \((?:a )?(?=\w+\))|,? (?:which )?(?:is|was|will be|falls on|fell on|lands on) a |, a )${NAMED}`,
].map((pattern) => new RegExp(pattern, "dgi"))

/** Britain and its colonies left the Julian calendar in 1752. */
const FIRST_GREGORIAN_YEAR = 1753

const judgeWeekday = (stated: string, date: string): Verdict | undefined => {
  const weekdays = datesOf(date).flatMap((day) => (day.year < FIRST_GREGORIAN_YEAR ? [] : weekdayOf(day)))
  // "sat" and "Sun" are also a verb and a newspaper.
  if (weekdays.length === 0 || /^(?:[a-z]{3,4}|Sun)$/.test(stated)) return undefined
  if (weekdays.some((name) => name.toLowerCase().startsWith(stated.toLowerCase()))) return RIGHT
  const names = [...new Set(weekdays)].map((name) => (stated.endsWith("day") ? name : name.slice(0, 3)))
  return { is: "wrong", computed: names.join(" or ") }
}

export function* weekdays(passage: Passage): Generator<Claim> {
  for (const match of /\d{4}/.test(passage.text) ? WEEKDAYS.flatMap((x) => [...passage.prose.matchAll(x)]) : []) {
    const [[start = 0, end = 1] = [], { weekday = "", date = "" } = {}] = [
      match.indices?.groups?.["weekday"],
      match.groups,
    ]
    const whole = { start: match.index, end: match.index + match[0].length }
    yield passage.claim(whole, { start, end }, () => judgeWeekday(weekday, date))
  }
}
