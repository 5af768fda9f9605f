/** Columns that count rows or periods, or give dates: they say when each value falls, and are no values themselves. */
import { spend } from "../budget/index.js"
import { ambiguous, AmbiguousInput, quote } from "../errors/index.js"
import { type Cell, isYear, monthsOf, namesDay, type Row } from "../text/index.js"
import { isFilled, isWords } from "./cells.js"
import type { TextColumn } from "./layout.js"

const PERIOD = "(?:year|yr|fy|quarter|qtr|month|week|day|period|jahr|quartal|monat|periode|年份?|月份?|期)"
const NAMES_PERIOD = new RegExp(`^${PERIOD}$`, "i")
/** "Year 3", "Q2" or "第3年". */
const NUMBERED = new RegExp(String.raw`^(?:(?:${PERIOD}|[yqt])\.? ?|第(?=\d+[年月期]$))(\d{1,4})[年月期]?:?$`, "i")
/** "Years 1-3". */
const SEVERAL = new RegExp(String.raw`^${PERIOD}s? ?\d+ ?(?:[-–]|to) ?\d+:?$`, "i")

export const namesPeriod = ({ heading }: TextColumn): boolean => NAMES_PERIOD.test(heading)

/** Whether cells are years that rise or fall in even steps. */
export const isRunOfYears = (cells: Row): boolean => {
  if (cells.length < 2 || !cells.every(({ value }) => isYear(value))) return false
  const [first = 0, second = 0] = cells.slice(0, 2).map(({ value }) => Number(value))
  const step = second - first
  return [1, 5, 10].includes(Math.abs(step)) && cells.every(({ value }, i) => Number(value) === first + i * step)
}

/** Whether cells number their rows, from 0 or 1, or by year. */
export const countsRows = (cells: Row): boolean =>
  isRunOfYears(cells) ||
  (cells.length > 2 && [0, 1].some((first) => cells.every(({ value }, i) => value === String(first + i))))

/**
 * The index at which a run of months or quarters stops going in equal steps, or -1. `undefined` if the cells are not
 * such.
 */
const breakInMonths = (cells: Row): number | undefined => {
  if (!cells.slice(1, 2).every(({ value }) => monthsOf(value) !== undefined)) return undefined
  const months = cells.map(({ value }) => monthsOf(value) ?? NaN)
  // A month with no year wraps from December to January.
  const steps = months
    .map((month, i) => month - (months[i - 1] ?? NaN))
    .map((n, i) => (n <= 0 && (months[i] ?? 0) <= 12 ? n + 12 : n))
  const step = steps.reduce((least, one) => (one > 0 && one < least ? one : least), Infinity)
  // A first row such as "Outlay" names no month.
  return steps.findIndex((one, i) => i > (Number.isNaN(months[0]) ? 1 : 0) && (one !== step || 12 % step !== 0))
}

/** The number of each cell's period, if they all have one. With a span of periods among them, it and any word are NaN. */
const periodsOf = ({ heading, cells }: TextColumn): number[] | undefined => {
  const isBare = NAMES_PERIOD.test(heading) || heading === "t" || cells.every(({ value }) => isYear(value))
  const numbers = cells.map(({ value }) => (isBare && /^\d{1,4}$/.test(value) ? value : NUMBERED.exec(value)?.[1]))
  if (cells.some(({ value }) => SEVERAL.test(value))) return numbers.map(Number)
  // A word such as "Today" or "Outlay" stands for period 0.
  if (numbers[0] === undefined && numbers[1] !== undefined && !isYear(numbers[1]) && isWords(cells[0]?.value ?? ""))
    numbers[0] = "0"
  return numbers.length > 0 && numbers.every((number) => number !== undefined) ? numbers.map(Number) : undefined
}

/** The index of the first period that does not follow the one before, or -1. Quarters, months and weeks start again. */
const breakIn = (periods: ReadonlyArray<number>): number =>
  periods.findIndex((period, i) => {
    const before = periods[i - 1] ?? period - 1
    return period !== before + 1 && !(period === 1 && [4, 12, 52, 53].includes(before))
  })

/** What a tool assumes of a list that has one value for each period. */
export interface Periodic {
  /** The argument that takes a date for each value instead. */
  readonly dates: string
  /** Whether the answer depends on the first value being now. */
  readonly startsNow: boolean
}

const contradiction = (cell: Cell | undefined, why: string, suggestion: string): AmbiguousInput =>
  ambiguous(`${quote(cell?.value ?? "")} ${why}.`, suggestion, cell?.position)

/** Refuses a list that is taken as one value a period, where the columns `beside` it say otherwise. */
export const checkPeriodic = (beside: ReadonlyArray<TextColumn>, { dates, startsNow }: Periodic): void => {
  const columns = beside.map(({ heading, cells }) => ({ heading, cells: cells.filter(isFilled) }))
  for (const { cells } of columns) spend(300 * cells.length)
  const counted = columns.flatMap((column) => {
    const periods = periodsOf(column)
    const gap = periods ? breakIn(periods) : column.cells.length > 1 ? breakInMonths(column.cells) : undefined
    return gap === undefined ? [] : { cells: column.cells, first: periods?.[0], gap }
  })
  const even = counted.find(({ gap }) => gap < 0)
  const dated = columns.find(({ cells }) => cells.length > 1 && cells.every(({ value }) => namesDay(value)))
  if (dated !== undefined && even === undefined) {
    throw contradiction(
      dated.cells[0],
      "starts a column of dates, so the values could fall on those dates, or one period apart",
      `To go by the dates, send the same table as ${dates} too. For one period apart, send the values alone.`,
    )
  }
  const [uneven] = counted
  if (uneven !== undefined && even === undefined) {
    throw contradiction(
      uneven.cells[uneven.gap],
      "does not follow the period before it, and the values are taken as one period apart",
      "Send one value for each period, in order, with 0 where there is none.",
    )
  }
  if (startsNow && even?.first === 1 && counted.length === 1) {
    throw contradiction(
      even.cells[0],
      "is the first period, so its value could fall now or one period from now",
      "If it is one period away, put a value of 0 for period 0 before it. If it is now, send the values alone.",
    )
  }
}
