/** A weekday and its date: `Friday, 25 December 2026`, or `25 December 2026 is a Friday`. */
import { calculatorErrors, isOneOf } from "../../errors/index.js"
import { weekdayOf } from "../../formulas/dates/calendar.js"
import { readDate } from "../../formulas/dates/spellings.js"
import { MONTH } from "../../text/index.js"
import { type Claim, RIGHT, unlessDoubted, type Verdict } from "../Claim.js"
import { disowned } from "../find/context.js"
import type { Passage } from "../find/Passage.js"
import { found } from "../find/phrases.js"

const WEEKDAY = String.raw`\b(?<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)\b`
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`
const DATE = String.raw`\b(?<date>${DAY}(?: of)? ${MONTH}\.?,? \d{4}|${MONTH}\.? ${DAY},? \d{4}|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})\b`

const PATTERNS = [
  String.raw`${WEEKDAY}\.?(?:,? (?:the )?| \()${DATE}`,
  String.raw`${DATE}(?: \((?:a )?(?=\w+\))|,? (?:which )?(?:is|was|will be|falls on|fell on|lands on) a |, a )${WEEKDAY}`,
].map((pattern) => new RegExp(pattern, "dgi"))

/** The end of a span of days, a day that repeats, or a name such as that of a newspaper. */
const NOT_ONE_DAY =
  /(?:(?:day|mon|tue|wed|thu|fri|sat)\.? ?(?:[-–/&]|to|through|and|or)|\b(?:every|each|last|first|next)) ?$/i
/** Britain and its colonies left the Julian calendar in 1752. */
const FIRST_GREGORIAN_YEAR = 1753

/** The weekday under each order of day and month that makes a date. */
const weekdaysOf = (text: string): string[] =>
  (["month first", "day first"] as const).flatMap((order) => {
    try {
      const date = readDate(text, order)
      return date.year < FIRST_GREGORIAN_YEAR ? [] : [weekdayOf(date)]
    } catch (thrown) {
      if (isOneOf(calculatorErrors, thrown) && thrown._tag !== "LimitExceeded") return []
      throw thrown
    }
  })

const judged = (stated: string, date: string): Verdict | undefined => {
  const weekdays = weekdaysOf(date)
  const [first] = weekdays
  if (first === undefined) return undefined
  if (weekdays.some((name) => name.toLowerCase().startsWith(stated.toLowerCase()))) return RIGHT
  const names = [...new Set(weekdays)].map((name) => (/day$/i.test(stated) ? name : name.slice(0, 3)))
  return { is: "wrong", computed: names.join(" or ") }
}

export function* weekdays(passage: Passage): Generator<Claim> {
  if (!/\d{4}/.test(passage.text)) return
  for (const { whole, span, text } of found(passage, PATTERNS, passage.prose)) {
    const [stated, before] = [text("weekday"), passage.before(whole.start)]
    const isName = !/day$/i.test(stated) && (/^[a-z]/.test(stated) || (stated === "Sun" && /[A-Z]\w+ $/.test(before)))
    if (isName || NOT_ONE_DAY.test(before)) continue
    yield passage.claim(whole, span("weekday"), () =>
      unlessDoubted(judged(stated, text("date")), () => disowned(passage, whole)),
    )
  }
}
