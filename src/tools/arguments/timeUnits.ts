/** The names of the units of time. */
import type { FixedUnit } from "../../formulas/dates/timeline.js"
import type { Argument } from "./argument.js"
import { type Aliases, choice } from "./text.js"

export type Unit = FixedUnit | "years" | "months"

const SPELLINGS: Readonly<Record<Unit, string>> = {
  years: "year y yr yrs 年",
  months: "month mo mos mon mth mths 个月 月",
  weeks: "week w wk wks 周 星期 个星期",
  days: "day d 天 日",
  hours: "hour h hr hrs 小时 个小时 时",
  minutes: "minute min mins 分钟 分",
  seconds: "second s sec secs 秒",
  milliseconds: "millisecond ms millis 毫秒",
  microseconds: "microsecond us µs μs micros",
  nanoseconds: "nanosecond ns nanos",
}

const spellingsOf = (unit: Unit): string[] => [unit, ...SPELLINGS[unit].split(" ")]

const UNITS = Object.keys(SPELLINGS) as Unit[]
const ALIASES: Aliases<Unit> = Object.fromEntries(UNITS.map((unit) => [unit, spellingsOf(unit)]))

/** A choice among units of time, in any of their spellings. */
export const timeUnit = <const U extends Unit>(description: string, units: ReadonlyArray<U>): Argument<U, U> =>
  choice(description, units, ALIASES)

/** Every word for a length of time, in lower case. */
export const timeUnits: ReadonlyMap<string, readonly [times: number, unit: Unit]> = new Map<
  string,
  readonly [number, Unit]
>([
  ...UNITS.flatMap((unit) => spellingsOf(unit).map((spelling) => [spelling, [1, unit]] as const)),
  ...(
    [
      ["fortnight", 2, "weeks"],
      ["quarter", 3, "months"],
      ["decade", 10, "years"],
    ] as const
  ).flatMap(([name, times, unit]) => [name, `${name}s`].map((spelling) => [spelling, [times, unit]] as const)),
])
