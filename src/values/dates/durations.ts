/** A quantity of time as a step on the calendar and the clock. */
import { note } from "../../budget/index.js"
import { type Length, noLength } from "../../formulas/dates/addition.js"
import { DAY, SECOND } from "../../formulas/dates/timeline.js"
import { Rational, Real, Reals } from "../../numeric/index.js"
import { ambiguous, incompatible } from "../../errors/index.js"
import { amountIn } from "../conversion.js"
import { Measure } from "../../units/algebra/Measure.js"
import { asReal, forStorage } from "../Scalar.js"
import type { Quantity } from "../Quantity.js"
import { Blend, daysIn, isDuration, monthsIn } from "./Blend.js"

export interface Step {
  /** Whole months and whole days. */
  readonly calendar: Length
  /** Nanoseconds, which need not be whole. */
  readonly elapsed: Real
}

export const towardsZero = (x: Real): bigint => (x.sign() < 0 ? Reals.ceil(x) : Reals.floor(x))

const partOfMonth = (): Error =>
  ambiguous(
    "This duration has part of a month, which has no fixed length.",
    "Add whole months and days one after the other, as in `start + 1 month + 3 days`. For months of 30.4375 days, write `start + (x to days)`.",
  )

const ZERO = Real.from(0)

const step = ({
  months = ZERO,
  days = ZERO,
  seconds = ZERO,
}: Partial<Record<"months" | "days" | "seconds", Real>>): Step => {
  const [wholeMonths, wholeDays] = [towardsZero(months), towardsZero(days)]
  if (months.compare(wholeMonths) !== 0) throw partOfMonth()
  return {
    calendar: { ...noLength, months: Rational.from(wholeMonths), days: Rational.from(wholeDays) },
    elapsed: days.sub(wholeDays).mul(DAY).add(seconds.mul(SECOND)),
  }
}

/** `by`, forwards or back. A plain number is days if `takesNumber`, as in a spreadsheet. */
export const stepOf = (by: Quantity, direction: 1 | -1, takesNumber: boolean): Step => {
  const { measure } = by
  const amount = asReal(by.amount, "A duration").mul(direction)
  if (measure.isPlain && by.percent === undefined && takesNumber) {
    note("A plain number that is added to a date was read as days.")
    return step({ days: amount })
  }
  if (!isDuration(measure)) {
    throw incompatible(
      `Only a duration can be added to a date or a time, not ${measure.described}.`,
      "Give it a unit of time, as in `90 days`, `3 months` or `45 min`.",
    )
  }
  if (measure instanceof Blend) {
    if (measure.parts === undefined) throw partOfMonth()
    const { months, days, seconds } = measure.parts
    if (!months.isZero()) note("On a date, the months and years of a sum follow the calendar, and are added first.")
    return step({ months: amount.mul(months), days: amount.mul(days), seconds: amount.mul(seconds) })
  }
  const [months, days] = [monthsIn(measure), daysIn(measure)]
  if (months !== undefined) return step({ months: amount.mul(months) })
  if (days !== undefined) return step({ days: amount.mul(days) })
  return step({ seconds: asReal(amountIn(by, Measure.of("s")), "A duration").mul(direction) })
}

/** The nearest whole number of nanoseconds, and what is left over. */
export const nearestTick = (nanoseconds: Real): { readonly ticks: bigint; readonly rest: Real } => {
  const ticks = Reals.floor(nanoseconds.add(Rational.of(1, 2)))
  return { ticks, rest: forStorage(nanoseconds.sub(ticks)) }
}
