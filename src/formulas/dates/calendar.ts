/** The proleptic Gregorian calendar, on whole days, with no clock and no time zone. */

export interface CivilDate {
  readonly year: number
  /** 1 for January. */
  readonly month: number
  readonly day: number
}

export const isLeapYear = (year: number): boolean => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)

export const daysInMonth = (year: number, month: number): number => {
  if (month === 2) return isLeapYear(year) ? 29 : 28
  return [4, 6, 9, 11].includes(month) ? 30 : 31
}

const DAY = 86_400_000

/** Days since 1970-01-01. `Date.UTC` would read the years 0 to 99 as 1900 to 1999. */
export const dayNumber = ({ year, month, day }: CivilDate): number =>
  new Date(0).setUTCFullYear(year, month - 1, day) / DAY

export const fromDayNumber = (days: number): CivilDate => {
  const date = new Date(days * DAY)
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() }
}

/** The same day of a later or earlier month, or that month's last day if it is too short. */
export const addMonths = (date: CivilDate, months: number): CivilDate => {
  const count = date.year * 12 + date.month - 1 + months
  const year = Math.floor(count / 12)
  const month = count - year * 12 + 1
  return { year, month, day: Math.min(date.day, daysInMonth(year, month)) }
}

/** 0 for Monday, to 6 for Sunday, from a day number. */
export const weekdayIndex = (days: number): number => (((days + 3) % 7) + 7) % 7

/** The week of a day number as ISO 8601 counts, and the year that it belongs to, which is that of its Thursday. */
export const isoWeekOf = (days: number): { readonly year: number; readonly week: number } => {
  const thursday = days - weekdayIndex(days) + 3
  const { year } = fromDayNumber(thursday)
  return { year, week: Math.floor((thursday - dayNumber({ year, month: 1, day: 1 })) / 7) + 1 }
}

export const weekdayNames: ReadonlyArray<string> = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ")

export const monthNames: ReadonlyArray<string> =
  "January February March April May June July August September October November December".split(" ")

export const weekdayOf = (date: CivilDate): string => weekdayNames[weekdayIndex(dayNumber(date))] ?? ""

export const padded = (value: number, digits = 2): string => String(value).padStart(digits, "0")

/** As ISO 8601 writes it: 2024-03-05. */
export const writeDate = ({ year, month, day }: CivilDate): string =>
  `${padded(year, 4)}-${padded(month)}-${padded(day)}`
