/** Adding up lengths of time and shifts, with the days and breaks of a timesheet. */
import { type Length, lengthIn, noLength, sumOfLengths } from "../../formulas/dates/addition.js"
import { note, spend } from "../../budget/index.js"
import { ambiguous, AmbiguousInput, invalid, say, type Span } from "../../errors/index.js"
import { Rational } from "../../numeric/index.js"
import { DATE, matchAt, WEEKDAY } from "../../text/index.js"
import { aroundClock, RANGE, type Sheet, type Shift } from "./shifts.js"

type Amount = Span &
  ({ readonly kind: "length"; readonly length: Length } | { readonly kind: "shift"; readonly shift: Shift })

export type Item =
  Amount | (Span & ({ readonly kind: "line" | "day" | "break" } | { readonly kind: "sign"; readonly sign: 1 | -1 }))

const NAME = String.raw`(?:${WEEKDAY}\.?|(?:周|星期)[一二三四五六日天])`
/** With hyphens and a short year, as in 9-17-30, the numbers are more likely hours and minutes. */
const DATED = String.raw`(?!\d\d?-\d\d?-\d\d(?!\d))${DATE}(?![\d:]|[.,]\d)`
const DAY = String.raw`(?:${NAME}(?:,? {1,3}${DATED})?|${DATED}(?:,? {1,3}${NAME})?)(?: ?:| - )?`
const BREAK = String.raw`(?:(?:for|of) )?(?:unpaid )?(?:(?:lunch|dinner|meal|coffee|tea|rest) break|breaks?|lunch)\b(?: of\b| ?:)?|午休|休息`

const MARKS = [
  ["line", /[;\r\n]/y],
  ["day", new RegExp(DAY, "iy")],
  ["break", new RegExp(BREAK, "iy")],
] as const

/** The sign, line break, day or word for a break that starts at `start`, if one does. */
export const markAt = (plain: string, start: number): Item | undefined => {
  const sign = matchAt(/[-+]|(?:plus|minus|less)\b/iy, plain, start)?.[0]
  if (sign !== undefined) return { kind: "sign", sign: /^[+p]/i.test(sign) ? 1 : -1, start, end: start + sign.length }
  for (const [kind, pattern] of MARKS) {
    const match = matchAt(pattern, plain, start)
    if (match) return { kind, start, end: start + match[0].length }
  }
  return undefined
}

const DAY_OR_BREAK = new RegExp(String.raw`^[-*• \t]{0,9}${DAY}|${BREAK}`, "im")
const LEADING_RANGE = new RegExp(String.raw`(?:^|[;,])[-*• \t]{0,9}${RANGE}`, "gim")
const FILLER = /\bno (?:lunch|breaks?)\b|\bwith(?: an?(?= \d))?\b|\bfrom(?= \d\d?[ :ap-]| noon)/gi
const BRACKETED_BREAK = /\(((?=[^()]{0,60}(?:break|lunch))[^()+]{1,60})\)/gi
const COLUMNS = /\d:\d\d(?:[ \t]{1,9}|, ?)\d\d?:\d\d(?![\d:]| {0,9}(?:[-~]|to|until|till|[ap]\.?m|break|lunch))/i
/** Two times alone, the second in the afternoon. */
const START_AND_END = /^ {0,9}(?:0?\d|1[0-2]):\d\d[ \t]{1,9}(?:1[3-9]|2[0-3]):\d\d(?=\s*$)/
/** Times of day as French writes them: 9h-17h30. */
const HOURS_RANGE = /^ {0,9}(\d\d? ?h(?:\d\d)?) ?- ?((?:1?\d|2[0-4]) ?h(?:\d\d)?)(?=\s*$)/i

/** What kind of text this is. A timesheet's bullets, brackets and small words become spaces, so the rest keeps its place. */
export const prepare = (text: string): Sheet => {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "")
  const isTimesheet = DAY_OR_BREAK.test(text) || (text.match(LEADING_RANGE)?.length ?? 0) > 1
  const columns = (isTimesheet || lines.length > 1 ? COLUMNS : START_AND_END).exec(text)
  if (columns) {
    throw ambiguous(
      "Times side by side could be a start and an end, a break, or lengths to add.",
      'Write each line as "9:00 to 17:30 minus 0:30", or put + between lengths.',
      { start: columns.index, end: columns.index + columns[0].length },
    )
  }
  const [range, from = "", to = ""] = HOURS_RANGE.exec(text) ?? []
  if (range !== undefined && parseInt(from) < parseInt(to)) {
    const clock = (time: string): string => time.replace(/ ?h/i, ":").replace(/:$/, ":00")
    const suggestion = `Write "${clock(from)} to ${clock(to)}" for the time between, or "minus" to subtract.`
    throw ambiguous("This dash could subtract, or join two times of day.", suggestion, { start: 0, end: range.length })
  }
  let plain = text.replace(BRACKETED_BREAK, " $1 ").replace(FILLER, (words) => " ".repeat(words.length))
  if (isTimesheet && lines.every((line) => /^\s*[-*•] /.test(line)))
    plain = plain.replace(/(?<=^[ \t]{0,9})[-*•]/gm, " ")
  const hasLateHours = /(?<![\d:])(?:1[3-9]|2[0-4]):\d\d/.test(plain)
  return { plain, isTimesheet, hasLateHours }
}

/** The lengths and ranges that a word calls a break: "30 min lunch", "lunch 30 min", "lunch 12-1" or "12-1 lunch". */
const breaksIn = (items: ReadonlyArray<Item>): ReadonlySet<Item> => {
  const breaks = new Set<Item>()
  for (const [index, word] of items.entries()) {
    if (word.kind !== "break") continue
    const [before, after] = [items[index - 1], items[index + 1]]
    const named = (before?.kind === "length" ? [before, after] : [after, before]).find(
      (item) => (item?.kind === "length" || item?.kind === "shift") && !breaks.has(item),
    )
    if (named === undefined) {
      const position = { start: word.start, end: word.end }
      throw invalid("This break has no length.", 'Write "30 min break".', position)
    }
    breaks.add(named)
  }
  return breaks
}

const isInside = (pause: Shift, { from, turn, length }: Shift): boolean =>
  aroundClock(pause.from - from, pause.turn < turn ? pause.turn : turn) + pause.length <= length

const lengthOf = (item: Amount): Length =>
  item.kind === "length" ? item.length : lengthIn(Rational.from(item.shift.length), "nanoseconds")

const unplacedBreak = (item: Span): AmbiguousInput =>
  ambiguous("This break may or may not be part of the time worked.", 'Write "minus" before it, or leave it out.', item)

/** The shifts of the latest line that had any. They decide whether a break is part of the time worked. */
class Workday {
  private shifts: Shift[] = []
  /** A break that would lie between two shifts, if another came now. */
  private loose: Item | undefined
  isOnThisLine = false

  nextLine(): void {
    if (this.isOnThisLine) this.loose = undefined
    this.isOnThisLine = false
  }

  work(shift: Shift): void {
    if (this.loose) throw unplacedBreak(this.loose)
    if (!this.isOnThisLine) this.shifts = []
    this.shifts.push(shift)
    this.isOnThisLine = true
  }

  /** Refuses a break that does not lie within one shift. */
  pause(item: Amount): void {
    const { shifts } = this
    spend(200 * shifts.length)
    const isPlaced = item.kind === "shift" ? shifts.some((shift) => isInside(item.shift, shift)) : shifts.length === 1
    if (!isPlaced) throw unplacedBreak(item)
    if (item.kind === "length") this.loose = item
  }
}

/**
 * The total, unless there is no amount or a sign has none. A sign holds until the next sign, shift or line, so
 * "-1 year 2 months" is 14 months back.
 */
export const addUp = (items: ReadonlyArray<Item>): Length | undefined => {
  const breaks = breaksIn(items)
  let workday = new Workday()
  let total: Length | undefined
  /** The sign that waits for an amount. */
  let waiting: 1 | -1 | undefined
  let sign: 1 | -1 = 1
  for (const [index, item] of items.entries()) {
    const previous = items[index - 1]
    if (item.kind === "sign") waiting = (waiting ?? 1) === item.sign ? 1 : -1
    if (item.kind === "day" && (waiting === -1 || previous?.kind === "day"))
      throw ambiguous("This could be a run of days.", "Give each day a line, or use multiply_by.", item)
    if (item.kind === "line" || item.kind === "day") sign = 1
    if (item.kind === "line") workday.nextLine()
    if (item.kind === "day" || (item.kind === "shift" && waiting === 1)) workday = new Workday()
    if (item.kind !== "length" && item.kind !== "shift") continue
    if (breaks.has(item)) {
      if (waiting === 1) throw unplacedBreak(item)
      if (waiting === undefined) workday.pause(item)
      note(say("breaksTakenOff"))
      sign = -1
    } else if (item.kind === "shift") {
      workday.work(item.shift)
      sign = waiting ?? 1
    } else if (waiting === undefined && workday.isOnThisLine && (previous?.kind !== "length" || breaks.has(previous))) {
      throw ambiguous(
        "This length after a shift could be a break, or more time.",
        'Write "minus" or "plus" before it.',
        item,
      )
    } else sign = waiting ?? sign
    total = sumOfLengths(total ?? noLength, lengthOf(item), sign)
    waiting = undefined
  }
  return waiting === undefined ? total : undefined
}
