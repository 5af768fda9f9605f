import { note } from "../../budget/index.js"
import { DAY, HOUR, inRange, writeClock } from "../../formulas/dates/timeline.js"
import { Int, Real } from "../../numeric/index.js"
import { invalid } from "../../errors/index.js"
import { Measure } from "../../units/algebra/Measure.js"
import { type Quantity, quantity } from "../Quantity.js"
import type { Key } from "../Value.js"
import { Moment } from "./Moment.js"
import { nearestTick, stepOf } from "./durations.js"

export const withoutDate = ({ text }: Pick<Moment, "text">): Error =>
  invalid(
    `${text} is a time of day with no date.`,
    "Write the date before it, as in `2026-03-05 14:30`. For a length of time, write `14 h + 30 min`.",
  )

/** What a clock shows. It counts the midnights that it passes, so that a later time is always the greater. */
export class TimeOfDay extends Moment {
  readonly text: string
  readonly isRounded: boolean

  /** `time` is in nanoseconds after the first midnight. */
  constructor(readonly time: Real) {
    super()
    const { ticks, rest } = nearestTick(time)
    const days = Int.floorDivide(inRange(ticks), DAY)
    const carried = days === 0n ? "" : ` (${days > 0n ? "+" : ""}${String(days)} day${days * days === 1n ? "" : "s"})`
    if (days !== 0n) note(`The time ${writeClock(ticks - days * DAY)} is on another day${carried}.`)
    this.text = writeClock(ticks - days * DAY)
    this.isRounded = rest.rational?.isZero() !== true
  }

  shifted(by: Quantity, direction: 1 | -1): Moment {
    const { calendar, elapsed } = stepOf(by, direction, false)
    if (!calendar.months.isZero()) throw withoutDate(this)
    return this.at(this.time.add(elapsed).add(calendar.days.mul(DAY)))
  }

  protected at(time: Real): TimeOfDay {
    return new TimeOfDay(time)
  }

  since(earlier: Moment): Quantity {
    if (!(earlier instanceof TimeOfDay)) throw withoutDate(this)
    const elapsed = this.time.sub(earlier.time)
    note("Times of day are on the 24-hour clock unless they have am or pm, and on one day. For the next day, add 24 h.")
    return quantity(elapsed.div(HOUR), Measure.of("h"))
  }

  key(): Key {
    return `\0time ${String(nearestTick(this.time).ticks)}`
  }

  convertedTo(): Moment {
    throw withoutDate(this)
  }
}
