/** A range of clock times, such as 9am-5:30pm, and how it is told from a subtraction. */
import { clockAt } from "../../formulas/dates/clock.js"
import { DAY, HOUR } from "../../formulas/dates/timeline.js"
import { note } from "../../budget/index.js"
import { ambiguous, AmbiguousInput, quote } from "../../errors/index.js"
import { matchAt, TIME } from "../../text/index.js"
import { timeUnits } from "./timeUnits.js"

/** The text that a range stands in. */
export interface Sheet {
  readonly plain: string
  /** It has days, breaks or several ranges, so a dash between two times is no minus. */
  readonly isTimesheet: boolean
  /** It has an hour that only the 24-hour clock has. */
  readonly hasLateHours: boolean
}

export interface Shift {
  /** When it starts, after midnight, give or take a whole number of `turn`s of the clock. */
  readonly from: bigint
  readonly turn: bigint
  readonly length: bigint
  readonly end: number
}

const HALF_DAY = 12n * HOUR
/** Either end may be an hour alone, as in "9 to 5". */
const END = String.raw`${TIME}|\d\d?`
export const RANGE: string = String.raw`(${END})( {0,9}(?:to|until|till|-|~) {0,9})(${END})(?![\d:/]|[.,]\d)`
const RANGE_HERE = new RegExp(RANGE, "iy")

interface Time {
  readonly text: string
  readonly time: bigint
  /** It has am, pm or a name. */
  readonly isMarked: boolean
  /** It could be in either half of the day. */
  readonly isOpen: boolean
}

const timeOf = (text: string, plain: string, start: number): Time | undefined => {
  const [isMarked, hour] = [/[a-z]/i.test(text), parseInt(text)]
  if (!isMarked && (hour > 24 || (hour === 24 && /:.*[1-9]/.test(text)))) return undefined
  const time = /^\d+$/.test(text) ? BigInt(hour) * HOUR : clockAt(plain, start)?.time
  return time === undefined ? undefined : { text, time, isMarked, isOpen: !isMarked && hour >= 1 && hour <= 12 }
}

/** A time after a dash that is below this may be a break to subtract, since few shifts end so early. */
const LONGEST_BREAK = 2n * HOUR

/** A dash between two bare times joins a shift's ends in a timesheet, and subtracts elsewhere. In doubt it is neither. */
const meaningOfDash = (sheet: Sheet, from: Time, to: Time, isTight: boolean, isSigned: boolean) => {
  if (sheet.isTimesheet && (isTight || !isSigned))
    return !isTight && to.time <= from.time && to.time < LONGEST_BREAK ? undefined : "range"
  // No shift runs from the morning until just after midnight.
  return !isTight && to.time < HOUR && to.time <= from.time && from.time <= HALF_DAY ? "minus" : undefined
}

export const aroundClock = (time: bigint, turn: bigint): bigint => ((time % turn) + turn) % turn

const between = (sheet: Sheet, from: Time, to: Time, start: number, end: number): Shift => {
  const refusal = (readings: string, suggestion: string): AmbiguousInput => {
    const message = `${quote(sheet.plain.slice(start, end))} could ${readings}.`
    return ambiguous(message, suggestion, { start, end })
  }
  const isBare = from.isOpen && to.isOpen
  let turn = isBare || (from.isOpen && to.isMarked) || (from.isMarked && to.isOpen) ? HALF_DAY : DAY
  if (isBare && to.time < from.time && ((sheet.hasLateHours && from.time < HALF_DAY) || to.text.startsWith("0"))) {
    const suggestion = "Add am or pm to both times."
    if (!sheet.hasLateHours || !to.text.startsWith("0")) throw refusal("end on the same day or the next", suggestion)
    turn = DAY
  }
  const length = to.time - from.time === DAY ? DAY : aroundClock(to.time - from.time, turn)
  if (length === 0n && (isBare || turn === DAY))
    throw refusal("be no time or a whole turn of the clock", 'Write its length, such as "24 hours".')
  if (turn === DAY && to.time < from.time)
    note("A time that is earlier than the one before it was read as on the next day.")
  if (turn === HALF_DAY && (!isBare || to.time < from.time))
    note("Where am or pm is left out, a shift was read as 12 hours or less: 9:00 to 5:30 ends at 5:30pm.")
  return { from: from.time, turn: from.isOpen ? HALF_DAY : DAY, length: length === 0n ? HALF_DAY : length, end }
}

/** The shift that starts at `start`, if one does. `isSigned` says that a + or a - stands before it. */
export const readShift = (sheet: Sheet, start: number, isSigned: boolean): Shift | undefined => {
  const { plain } = sheet
  const [whole, opening = "", link = "", closing = ""] = matchAt(RANGE_HERE, plain, start) ?? []
  if (whole === undefined) return undefined
  const end = start + whole.length
  // In "9:00 - 5 min" and "2 to 3 hours", the second number is an amount.
  const word = matchAt(/ {0,9}(\p{L}+)/uy, plain, end)?.[1]?.toLowerCase() ?? ""
  if (/^\d+$/.test(closing) && (word === "m" || timeUnits.has(word))) return undefined
  const [from, to] = [timeOf(opening, plain, start), timeOf(closing, plain, end - closing.length)]
  if (!from || !to) return undefined
  if (link.trim() !== "-" || from.isMarked || to.isMarked) return between(sheet, from, to, start, end)
  const meaning = meaningOfDash(sheet, from, to, link === "-", isSigned)
  if (meaning === "range") return between(sheet, from, to, start, end)
  if (meaning === "minus") return undefined
  const dash = plain.indexOf("-", start)
  throw ambiguous(
    "This dash could subtract, or join two times of day.",
    `Write "${opening} to ${closing}" for the time between, or "minus" to subtract.`,
    { start: dash, end: dash + 1 },
  )
}
