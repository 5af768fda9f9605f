/** The one recogniser of dates, in folded text. It finds their parts; the calendar decides whether there is such a day. */
import { ambiguous, corrected, quote, type Span } from "../errors/index.js"
import { fold, matchAt, type Source } from "./characters.js"
import { DAY_AND_MONTH, isFigure } from "./figures.js"

/** The name of a month, whole or shortened. Like `WEEKDAY` and `DATE`, it captures nothing and needs the flag `i`. */
export const MONTH =
  "(?:jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"

export const WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?(?![a-z])"

/** A month from its number or its name, with 1 for January. */
export const monthNumber = (month: string): number =>
  /\d/.test(month)
    ? Number(month)
    : "janfebmaraprmayjunjulaugsepoctnovdec".indexOf(month.slice(0, 3).toLowerCase()) / 3 + 1

const NAME = String.raw`(?<month>${MONTH})\.?`
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|\.)?`
const YEAR = String.raw`(?<year>\d{4}|\d\d(?! ?[:ap]))`
const YEAR_FIRST = String.raw`(?<year>\d{4})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)`

const SPELLINGS = [
  YEAR_FIRST,
  String.raw`(?<year>\d{4}) *年 *(?<month>\d\d?) *月 *(?<day>\d\d?)(?: *[日号號]|(?!\d))`,
  String.raw`(?<year>\d{4})[-/ ]${NAME}[-/ ]${DAY}`,
  String.raw`${DAY}(?: +of)?[-/ ]*${NAME}[-/, ]*${YEAR}`,
  String.raw`\b${NAME}[-/ ]*${DAY}[-/, ]+${YEAR}`,
  String.raw`(?<first>\d\d?)(?<mark>[-/.])(?<second>\d\d?)\k<mark>${YEAR}`,
]
/** Eight digits are a date only where nothing but a date can stand. */
const COMPACT = String.raw`(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)`

const withoutGroups = (spelling: string): string[] =>
  (spelling.includes("<mark>") ? ["-", "/", "\\."] : [""]).map((mark) =>
    spelling.replace(/\(\?<mark>.*?\)|\\k<mark>/g, mark).replace(/\(\?<\w+>/g, "(?:"),
  )

/** A day with its month and year, in any spelling. */
export const DATE: string = `(?:${SPELLINGS.flatMap(withoutGroups).join("|")})`

const WITH_WEEKDAY = [...SPELLINGS, COMPACT].map(
  (spelling) =>
    new RegExp(String.raw`(?:\b(?<weekday>${WEEKDAY})\.?,? +(?:the +)?)?(?<![\d:])${spelling}(?:(?<=\D)|(?!\d))`, "i"),
)

/** No date with its time and zone is longer, and the bound keeps every pattern here quick. */
const LONGEST = 200

/** A date's parts as written. `first` and `second` stand for the day and the month where their order is open. */
export type DateParts = Partial<Record<"year" | "month" | "day" | "first" | "second" | "mark" | "weekday", string>>

/** The date in a short text that may hold more, such as a time of day. */
export const dateIn = (plain: string): (Span & { readonly parts: DateParts }) | undefined => {
  for (const spelling of plain.length > LONGEST ? [] : WITH_WEEKDAY) {
    const match = spelling.exec(plain)
    if (match?.groups) return { parts: match.groups, start: match.index, end: match.index + match[0].length }
  }
  return undefined
}

const YEAR_FIRST_HERE = new RegExp(String.raw`${YEAR_FIRST}(?!\.?\d)`, "y")

/** The date of three numbers, with the year first, that starts at `start`. Most are, so this spares the search above. */
export const yearFirstAt = (plain: string, start: number): (DateParts & { readonly text: string }) | undefined => {
  const match = matchAt(YEAR_FIRST_HERE, plain, start)
  return match ? { ...match.groups, text: match[0] } : undefined
}

/** The spelling of most long files: a padded date, and perhaps a time of day. It captures the six numbers in order. */
export const ISO_MOMENT: RegExp = /^(\d{4})-(\d\d)-(\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?)?$/

/** The numbers of a date that starts a text, for a caller who knows their order, and the text after them. */
export const threeNumbersOf = (plain: string): { readonly numbers: string[]; readonly rest: string } | undefined => {
  const [all, ...numbers] = /^(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?!\d)/.exec(plain) ?? []
  return all === undefined ? undefined : { numbers, rest: plain.slice(all.length) }
}

export const startsWithDate = (plain: string): boolean => dateIn(plain)?.start === 0

const ANY_DATE = new RegExp(String.raw`^(?=\d)${DATE}|(?=\D|\d+(?:st|nd|rd|th|\.)?[-/ ]*[a-z])(?<!\d)${DATE}`, "i")

/** Whether a cell names a day with its year. */
export const namesDay = (text: string): boolean => ANY_DATE.test(fold(text.slice(0, LONGEST / 2)))

export type DayOrder = "day first" | "month first"

const OPEN_ORDER = new RegExp(String.raw`(?<![\d:./-])${SPELLINGS.at(-1) ?? ""}`, "i")

/** The order that a list's dates such as 25/03/2024 show, unless they show none or both. */
export const orderOf = (texts: Iterable<string>): DayOrder | undefined => {
  const orders = new Set<DayOrder>()
  for (const text of texts) {
    const { first, second } = OPEN_ORDER.exec(text.slice(0, LONGEST))?.groups ?? {}
    if (Number(first) > 12) orders.add("day first")
    if (Number(second) > 12) orders.add("month first")
  }
  return orders.size === 1 ? [...orders][0] : undefined
}

/** A month or a quarter, perhaps with its year: "Mar", "Mar-24", "2024-03", "03/2024", "Q1 2024". */
const PARTS_OF_YEARS = [
  String.raw`${NAME}(?:[-/ ']{0,2}${YEAR})?`,
  String.raw`(?<year>\d{4})[-/ ]?${NAME}`,
  String.raw`(?<year>\d{4})(?: ?[-/.年M] ?(?<month>\d\d?)月?|[-/ ]?Q(?<quarter>\d))`,
  String.raw`(?<month>\d\d?)[-/.](?<year>\d{4})`,
  String.raw`Q(?<quarter>\d)[-/ ']{1,2}(?:FY ?)?${YEAR}`,
].map((pattern) => new RegExp(`^${pattern}:?$`, "i"))

/** The months from the start of year 0 to the end of the month or quarter that a text names. No year is year 0. */
export const monthsOf = (plain: string): number | undefined => {
  const parts = PARTS_OF_YEARS.map((pattern) => pattern.exec(plain)?.groups).find((groups) => groups !== undefined)
  return parts && 12 * Number(parts["year"] ?? 0) + monthNumber(parts["month"] ?? String(3 * Number(parts["quarter"])))
}

export const isYear = (text: string): boolean => /^(?:19|20)\d\d$/.test(text)

/** Whether a/b is more likely a month or a season than a fraction: 03/24, 2024/03, 10/2024 or 2024/25. */
const isNoFraction = (above: string, below: string): boolean =>
  /^0\d$/.test(above) ||
  (isYear(above) && (/^0\d$/.test(below) || (below.length > 1 && String(Number(above) + 1).endsWith(below)))) ||
  (Number(above) <= 12 && /^(?:19[5-9]\d|20(?!00|48)[0-5]\d)$/.test(below))

/** The start of a month, a quarter or a week; a time of day; or a day with no year. */
const PARTIAL = new RegExp(
  String.raw`^\d{4}(?:-\d\d(?![\d.])| ?年 ?\d|[- ]?[QW]\d)|^\d\d?:\d\d|${DAY_AND_MONTH.source}|\d(?:st|nd|rd|th|\.)?(?: of)?[-/ ]?${MONTH}`,
  "i",
)

/** Whether a text looks like a date, a month, a season or a time of day. */
export const isDate = (text: string): boolean => {
  const plain = fold(text.slice(0, LONGEST / 2))
  const [, above, below = ""] = /^(\d+)\/(\d+)$/.exec(plain) ?? []
  if (above !== undefined) return isNoFraction(above, below)
  return (PARTIAL.test(plain) || namesDay(plain)) && !isFigure(text)
}

const MONTH_AND_DAY = String.raw`\b${MONTH}\.? ?\d\d?(?:st|nd|rd|th)?,`

/** The commas in "Tue, Mar 5, 2024". */
export const DATE_COMMA: RegExp = new RegExp(
  String.raw`,(?= (?:19|20)\d\d\b)(?<=${MONTH_AND_DAY})|,(?= (?:\d\d? )?${MONTH})(?<=\b${WEEKDAY},)`,
  "gi",
)

/** A comma after a month and its day that no year follows. */
export const DAY_WITHOUT_YEAR: RegExp = new RegExp(String.raw`,(?! (?:19|20)\d\d\b)(?<=${MONTH_AND_DAY})`, "i")

const AFTER_NAME = new RegExp(String.raw`,(?<=${MONTH_AND_DAY}|(?:${MONTH}|${WEEKDAY})\.?,)`, "iy")

/** Whether the comma at `index`, in a list of nothing but dates, is inside a date and not between two. */
export const isInsideDate = (plain: string, index: number): boolean => matchAt(AFTER_NAME, plain, index) !== null

const THREE_NUMBERS = /(?<![\d.])\d{1,4}([-/])\d\d?\1\d{1,4}(?![\d.])/y
/** Shapes that nobody means as arithmetic: an ISO date, a final /2024, or a number with a leading zero. */
const PLAINLY_A_DATE = /^\d{4}-\d\d-\d\d$|\/\d{4}$|(?:^|\D)0/

/** The date of three numbers at `start`, if each is of a likely size. */
const likelyDateAt = (plain: string, start: number): string | undefined => {
  const written = matchAt(THREE_NUMBERS, plain, start)?.[0] ?? ""
  const { year = "", month = "1", day, first = day, second = "1" } = (written && dateIn(written)?.parts) || {}
  const isWithin = (part: string | undefined, least: number, most: number): boolean =>
    Number(part) >= least && Number(part) <= most
  const isLikely =
    isWithin(year, 1600, 2199) && isWithin(month, 1, 12) && isWithin(first, 1, 31) && isWithin(second, 1, 31)
  return isLikely ? written : undefined
}

/** Throws if a date starts at `start` of an expression, where it could also be arithmetic. */
export const checkNotDate = ({ text, plain }: Source, start: number): void => {
  const date = likelyDateAt(plain, start)
  if (date === undefined) return
  const position: Span = { start, end: start + date.length }
  const minus = matchAt(/\s*-\s*/y, plain, position.end)?.[0]
  if (!PLAINLY_A_DATE.test(date) && !(minus && likelyDateAt(plain, position.end + minus.length))) return
  const apart = (each: string): string =>
    likelyDateAt(each, 0) ? each.replace(/\b0/g, "").replace(/[-/]/g, " $& ") : each
  const later = text.slice(position.end).replace(new RegExp(THREE_NUMBERS, "g"), apart)
  const spaced = corrected(text.slice(0, position.end) + later, position, apart(date))
  throw ambiguous(
    `${quote(date)} could be a date or arithmetic.`,
    `For dates, use date_diff or date_add, through run_calculator. For arithmetic, send ${spaced}.`,
    position,
  )
}
