/** Which of the dates and times that `text` recognises are literals of a sheet. The rest are arithmetic there. */
import { isYear, matchAt, timeAt, yearFirstAt } from "../text/index.js"

const OFFSET = String.raw`Z| ?[+-]\d\d:\d\d(?![\d:])|[+-]\d{4}(?![\d-])| [+-](?:0\d|1[0-4])[0-5]\d(?![\d.]| ?(?!to )\p{L})`
/** Nothing else with a capital can follow a time: America/New_York, UTC+8, CET, New York. */
const NAME = String.raw`(?:UTC|GMT)[+-]\d{1,2}(?::?\d\d)?|(?!(?:TO|AND|OR)\b)\p{Lu}[\p{L}_]+(?:(?:/|-(?:au-)?| )\p{Lu}[\p{L}_]+)*(?:(?<=/GMT)[+-]\d\d?)?`
const WORD_END = String.raw`(?![\p{L}\d_])`
const ZONE_AFTER_DATE = new RegExp(String.raw`(?:${OFFSET})?(?:\[[\w/+-]+\]| (?:${NAME}|utc)${WORD_END})?`, "uy")
const ZONE_AFTER_TIME = new RegExp(String.raw`(?: (?:${NAME})${WORD_END})?`, "uy")

const isUpTo = (part: string | undefined, most: number): boolean => Number(part) >= 1 && Number(part) <= most

/** A time of day with any zone. `13pm` is picometres, and so is `5 pm` unless a date comes before it. */
const timeWithZone = (plain: string, start: number, isAfterDate: boolean): string | undefined => {
  const { text, hour, minute } = timeAt(plain, start, true) ?? {}
  if (text === undefined) return undefined
  if (minute === undefined && !(isUpTo(hour, 12) && (isAfterDate || /(?:\dpm|am|AM|PM)$/.test(text)))) return undefined
  return text + (matchAt(isAfterDate ? ZONE_AFTER_DATE : ZONE_AFTER_TIME, plain, start + text.length)?.[0] ?? "")
}

/** The time of day at `start`, perhaps with a zone. */
export const timeLiteralAt = (plain: string, start: number): string | undefined => timeWithZone(plain, start, false)

/** The ISO date at `start`, perhaps with a time and a zone. One that lacks its zeros must be a likely date. */
export const dateLiteralAt = (plain: string, start: number): string | undefined => {
  const { text, year = "", mark, month, day } = yearFirstAt(plain, start) ?? {}
  if (text === undefined || mark !== "-") return undefined
  if (text.length < "2024-03-05".length && !(isYear(year) && isUpTo(month, 12) && isUpTo(day, 31))) return undefined
  const joint = plain.charAt(start + text.length)
  const time = joint === "T" || joint === " " ? timeWithZone(plain, start + text.length + 1, true) : undefined
  return time === undefined ? text : text + joint + time
}
