/** Arguments that are a length of time: ISO 8601, words, or hours and minutes, alone or added up. */
import { type Length, lengthIn, noLength, sumOfLengths } from "../../formulas/dates/addition.js"
import { HOUR, MINUTE, SECOND } from "../../formulas/dates/timeline.js"
import { note, spend } from "../../budget/index.js"
import { ambiguous, invalid, InvalidArgument, quote, say, type Span } from "../../errors/index.js"
import { Rational } from "../../numeric/index.js"
import { fold, matchAt } from "../../text/index.js"
import { type Argument, make } from "./argument.js"
import { readNumber } from "./numbers.js"
import { readShift } from "./shifts.js"
import { readText } from "./text.js"
import { addUp, type Item, markAt, prepare } from "./timesheets.js"
import { timeUnits, type Unit } from "./timeUnits.js"

const HINT = 'Write it as "1 year 2 months", "2h 30min", "1:30:00" or "P1DT12H".'

const DECIMAL = String.raw`\d{1,30}(?:\.\d{1,30})?`
const isoParts = (letters: string): string =>
  Array.from(letters, (letter) => `(?:([-+]?${DECIMAL})${letter})?`).join("")
/** Each part may have a sign of its own, as in ISO 8601-2 and java.time: PT-6H3M is 5:57 back. */
const ISO = new RegExp(String.raw`P(?=T?[-+]?\d)${isoParts("YMWD")}(?:T(?=[-+]?\d)${isoParts("HMS")})?(?![\w.])`, "iy")
const ISO_UNITS = ["years", "months", "weeks", "days", "hours", "minutes", "seconds"] as const
const AMOUNT = String.raw`(?:\d{1,9} )?\d{1,9}/\d{1,9}|[1-9]\d{0,2}(?:,\d{3}){1,9}|${DECIMAL}|\.\d{1,30}|an?(?= )`
const WORDS = new RegExp(String.raw`(${AMOUNT}) {0,9}(\p{L}{1,20})\.?`, "iuy")
const STOPWATCH = /(\d{1,30}):([0-5]\d)(?::([0-5]\d(?:\.\d{1,30})?))?(?![\d:.])/y

interface Read {
  readonly terms: ReadonlyArray<readonly [amount: Rational, unit: Unit]>
  readonly end: number
}

const unreadable = (plain: string, position: Span, why?: string, hint = HINT): InvalidArgument =>
  invalid(
    why === undefined
      ? say("notADuration", plain.slice(position.start, position.end))
      : `${quote(plain.slice(position.start, position.end))} ${why}.`,
    hint,
    position,
  )

const readIso = (plain: string, start: number): Read | undefined => {
  const match = matchAt(ISO, plain, start)
  if (!match) return undefined
  return { terms: ISO_UNITS.map((unit, i) => [readNumber(match[i + 1] ?? "0"), unit]), end: start + match[0].length }
}

const lengthOnClock = ([, hours, minutes, seconds = "0"]: RegExpExecArray): Rational =>
  Rational.sum([readNumber(hours).mul(HOUR), readNumber(minutes).mul(MINUTE), readNumber(seconds).mul(SECOND)])

const readStopwatch = (plain: string, start: number): Read | undefined => {
  const match = matchAt(STOPWATCH, plain, start)
  if (!match) return undefined
  if (match[3] === undefined) note(say("hoursAndMinutes"))
  return { terms: [[lengthOnClock(match), "nanoseconds"]], end: start + match[0].length }
}

const readWords = (plain: string, start: number, mIsMinutes: boolean): Read | undefined => {
  const [whole, amount = "", word = ""] = matchAt(WORDS, plain, start) ?? []
  if (whole === undefined) return undefined
  const end = start + whole.length
  const position = { start, end }
  const name = word.toLowerCase()
  if (name === "m" && !mIsMinutes) {
    const message = `${quote(whole)} could be minutes or months.`
    throw ambiguous(message, `Write ${amount} min or ${amount} months.`, position)
  }
  if (/^(business|work|weekday|个?工作日)/.test(name))
    throw unreadable(plain, position, "depends on weekends and holidays", "Use business_days, with start and days.")
  const [times, unit] = timeUnits.get(name === "m" ? "min" : name) ?? []
  if (times === undefined || unit === undefined) throw unreadable(plain, position)
  return { terms: [[readNumber(/^a/i.test(amount) ? "1" : amount).mul(times), unit]], end }
}

const BETWEEN = /(?:[ \t]|,(?!\d)|(?<!\d),|and\b)+/iy

/** The lengths, shifts, signs and words of a text. Lengths with nothing between them, as in "1h 30min", are one. */
const itemsOf = (text: string): ReadonlyArray<Item> => {
  const sheet = prepare(text)
  const { plain } = sheet
  // A bare m is minutes beside a time of day's units, unless years or weeks are there too.
  const mIsMinutes = (sheet.isTimesheet || /\d ?[hs]|\d:\d/i.test(plain)) && !/\d ?(?:y|w(?!ith|ed))/i.test(plain)
  const items: Item[] = []
  const itemAt = (start: number): Item => {
    const mark = markAt(plain, start)
    if (mark) return mark
    spend(5_000)
    const shift = readShift(sheet, start, items.at(-1)?.kind === "sign")
    if (shift) return { kind: "shift", shift, start, end: shift.end }
    const read = readIso(plain, start) ?? readStopwatch(plain, start) ?? readWords(plain, start, mIsMinutes)
    if (!read) throw unreadable(plain, { start, end: start + (matchAt(/\S*/y, plain, start)?.[0].length ?? 0) })
    const length = read.terms.reduce((sum, [amount, unit]) => sumOfLengths(sum, lengthIn(amount, unit)), noLength)
    return { kind: "length", length, start, end: read.end }
  }
  const pastGap = (index: number): number => index + (matchAt(BETWEEN, plain, index)?.[0].length ?? 0)
  for (let index = pastGap(0); index < plain.length;) {
    spend(500)
    const [last, item] = [items.at(-1), itemAt(index)]
    if (last?.kind === "length" && item.kind === "length" && !plain.slice(last.end, index).includes(","))
      items[items.length - 1] = { ...last, length: sumOfLengths(last.length, item.length), end: item.end }
    else items.push(item)
    index = pastGap(item.end)
  }
  return items
}

const readLength = (text: string): Length => {
  const folded = fold(text).trimEnd()
  const ending = /(?:\b(?:(ago|earlier|before)|later|after)|(前)|后)$/i.exec(folded)
  const total = addUp(itemsOf(folded.slice(0, ending?.index)))
  if (total === undefined) throw unreadable(text, { start: 0, end: text.length })
  return sumOfLengths(noLength, total, (ending?.[1] ?? ending?.[2]) === undefined ? 1 : -1)
}

/** A length of time. An array is added up, as lines are. */
export const length = (description: string): Argument<Length, string> =>
  make({ type: "string", description }, (sent) =>
    readLength(readText(Array.isArray(sent) ? sent.map((item) => readText(item)).join("\n") : sent, "a duration")),
  )
