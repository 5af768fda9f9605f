/** Months and years have their mean lengths in arithmetic, but between two dates people count them on the calendar. */
import { ambiguous } from "../../errors/index.js"
import { Real } from "../../numeric/index.js"
import { isComparison, type Operator } from "../../syntax/operators.js"
import type { Measure } from "../../units/algebra/Measure.js"
import { monthsIn } from "../../values/dates/Blend.js"
import type { Quantity, Value } from "../../values/index.js"

/** In seconds: no whole number of calendar months is further than this from its mean length. */
const DRIFT = 3.5 * 86_400

const secondsIn = ({ amount, measure }: Quantity): number =>
  amount instanceof Real ? amount.toNumber() * measure.size.toNumber() : NaN

const byCalendar = (): Error =>
  ambiguous(
    "This time between dates is so near a whole number of months or years that the calendar and their mean length may differ on it.",
    'For the calendar, write `start + 18 years <= end`, or datedif(start, end, "Y"). For the mean length, convert it `to days` first.',
  )

export class Calendar {
  private spans: WeakSet<Value> | undefined

  /** Remembers an operator's result if it is the time between two dates. */
  saw(right: Value, result: Value): void {
    if (right.kind !== "moment" || result.kind !== "quantity") return
    this.spans ??= new WeakSet()
    this.spans.add(result)
  }

  checkOperation(operator: Operator, left: Quantity, right: Quantity): void {
    if (this.spans === undefined) return
    if (operator === "/" || operator === "//") return this.checkSpan(left, right.measure)
    const [span, other] = this.spans.has(left) ? [left, right] : [right, left]
    if (!isComparison(operator) || !this.spans.has(span) || monthsIn(other.measure) === undefined) return
    if (Math.abs(secondsIn(span) - secondsIn(other)) < DRIFT) throw byCalendar()
  }

  /** Checks a value that is to be counted in this unit. */
  checkSpan(value: Quantity, unit: Measure): void {
    const months = this.spans?.has(value) ? monthsIn(unit) : undefined
    if (months === undefined) return
    const [seconds, size] = [Math.abs(secondsIn(value)), unit.size.toNumber()]
    const whole = Math.round(seconds / size)
    const gap = Math.abs(seconds - whole * size)
    if (whole > 0 && gap > 0 && gap < (months === 1 ? DRIFT : DRIFT / 3)) throw byCalendar()
  }
}
