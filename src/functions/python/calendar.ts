/** Dates and durations as Python's datetime module has them. */
import { outside, quote, unsupported } from "../../errors/index.js"
import {
  type CivilDate,
  dayNumber,
  daysInMonth,
  monthNames,
  padded,
  weekdayIndex,
  weekdayOf,
  writeDate,
} from "../../formulas/dates/calendar.js"
import { DAY, HOUR, midnightOf, MINUTE, SECOND } from "../../formulas/dates/timeline.js"
import { Int, Rational, Reals } from "../../numeric/index.js"
import { Measure } from "../../units/index.js"
import { DateTime } from "../../values/dates/DateTime.js"
import { amountIn, type Quantity } from "../../values/index.js"
import { asReal } from "../../values/Scalar.js"

const MICROSECOND = SECOND / 1_000_000n

export interface Parts extends CivilDate {
  readonly hour: number
  readonly minute: number
  readonly second: number
  readonly microsecond: number
}

const clockOf = (time: bigint): Omit<Parts, keyof CivilDate> => ({
  hour: Number(time / HOUR),
  minute: Number((time % HOUR) / MINUTE),
  second: Number((time % MINUTE) / SECOND),
  microsecond: Number((time % SECOND) / MICROSECOND),
})

export const partsOf = ({ date, time = 0n }: DateTime): Parts => ({ ...date, ...clockOf(time) })

export const fromParts = (parts: Parts, hasTime: boolean): DateTime => {
  const { year, month, day, hour, minute, second, microsecond } = parts
  const isIn = (n: number, least: number, most: number): boolean => n >= least && n <= most
  const isDay = isIn(year, 1, 9999) && isIn(month, 1, 12) && isIn(day, 1, daysInMonth(year, month))
  if (!isDay || !isIn(hour, 0, 23) || !isIn(minute, 0, 59) || !isIn(second, 0, 59) || !isIn(microsecond, 0, 999_999))
    throw outside("There is no such date or time.", "Check its parts. To move by months, write edate(start, months).")
  const time =
    BigInt(hour) * HOUR + BigInt(minute) * MINUTE + BigInt(second) * SECOND + BigInt(microsecond) * MICROSECOND
  return DateTime.local(midnightOf({ year, month, day }) + time, hasTime)
}

const writtenClock = ({ hour, minute, second, microsecond }: ReturnType<typeof clockOf>, hourDigits: number): string =>
  `${padded(hour, hourDigits)}:${padded(minute)}:${padded(second)}${microsecond === 0 ? "" : `.${padded(microsecond, 6)}`}`

export const writtenDate = (moment: DateTime, separator: string): string => {
  return moment.hasZone || moment.time === undefined
    ? moment.text
    : writeDate(moment.date) + separator + writtenClock(partsOf(moment), 2)
}

/** Whole days, rounded down, and the nanoseconds after them, to the nearest microsecond. */
export const daysAndTime = (duration: Quantity): readonly [bigint, bigint] => {
  const seconds = asReal(amountIn(duration, Measure.of("s")), "A duration")
  const length = Reals.round(seconds.mul(Rational.of(SECOND, MICROSECOND))) * MICROSECOND
  const days = Int.floorDivide(length, DAY)
  return [days, length - days * DAY]
}

export const writtenDuration = (duration: Quantity): string => {
  const [days, time] = daysAndTime(duration)
  return (days === 0n ? "" : `${String(days)} day${days * days === 1n ? "" : "s"}, `) + writtenClock(clockOf(time), 1)
}

const monthOf = ({ month }: Parts): string => monthNames[month - 1] ?? ""

const CODES = new Map<string, (parts: Parts) => string>(
  Object.entries<(parts: Parts) => string>({
    Y: ({ year }) => String(year),
    y: ({ year }) => padded(year % 100),
    m: ({ month }) => padded(month),
    d: ({ day }) => padded(day),
    H: ({ hour }) => padded(hour),
    I: ({ hour }) => padded(hour % 12 || 12),
    M: ({ minute }) => padded(minute),
    S: ({ second }) => padded(second),
    p: ({ hour }) => (hour < 12 ? "AM" : "PM"),
    A: weekdayOf,
    a: (parts) => weekdayOf(parts).slice(0, 3),
    B: monthOf,
    b: (parts) => monthOf(parts).slice(0, 3),
    j: (parts) => padded(dayNumber(parts) - dayNumber({ year: parts.year, month: 1, day: 0 }), 3),
    w: (parts) => String((weekdayIndex(dayNumber(parts)) + 1) % 7),
    "%": () => "%",
  }),
)

export const noSuchCode = (code: string, known: Iterable<string>): Error =>
  unsupported(`A worksheet has no ${quote(code)} in the layout of a date.`, `It has %${[...known].join(", %")}.`)

export const strftime = (moment: DateTime, layout: string): string =>
  layout.replace(/%(.?)/gs, (code, letter: string) => {
    const write = CODES.get(letter)
    if (write) return write(partsOf(moment))
    throw noSuchCode(code, CODES.keys())
  })
