import { type DayOrMoment, addLength, lengthIn, sumOfLengths } from "../../formulas/dates/addition.js"
import { spend } from "../../budget/index.js"
import { type CivilDate, writeDate } from "../../formulas/dates/calendar.js"
import { momentAt, writeMoment } from "../../formulas/dates/moments.js"
import { dateOf, DAY, HOUR, inRange, midnightOf, type Reading, writeReading } from "../../formulas/dates/timeline.js"
import { type FindZone, UTC } from "../../formulas/dates/zones.js"
import { Rational, Real } from "../../numeric/index.js"
import { ambiguous } from "../../errors/index.js"
import type { Operator } from "../../syntax/operators.js"
import { Measure } from "../../units/algebra/Measure.js"
import { type Quantity, quantity } from "../Quantity.js"
import type { Key, Value } from "../Value.js"
import { Moment } from "./Moment.js"
import { nearestTick, stepOf } from "./durations.js"
import { withoutDate } from "./TimeOfDay.js"

const MOMENT_COST = 3_000
const SHIFT_COST = 10_000
const NO_REST = Real.from(0)

/** A date, or a date with a time and perhaps a zone. With no zone, every day has 24 hours. */
export class DateTime extends Moment {
  /** Whether it was read from a table. Only guards ask. */
  isCell = false

  constructor(
    private readonly when: DayOrMoment,
    /** Set if it has a zone. */
    private readonly findZone?: FindZone,
    /** The part of a nanosecond that is not shown, and is kept so that later steps lose nothing. */
    private readonly rest: Real = NO_REST,
  ) {
    super()
    spend(MOMENT_COST)
    inRange(when.moment.reading)
  }

  static local(reading: Reading, hasTime: boolean): DateTime {
    return new DateTime({ moment: momentAt(reading, UTC), hasTime })
  }

  static day(date: CivilDate): DateTime {
    return DateTime.local(midnightOf(date), false)
  }

  /** The day on the calendar in its zone. */
  get date(): CivilDate {
    return dateOf(this.when.moment.reading)
  }

  /** What a clock in its zone shows, in nanoseconds since midnight, unless it is a date alone. */
  get time(): bigint | undefined {
    const { moment, hasTime } = this.when
    return hasTime ? moment.reading - midnightOf(this.date) : undefined
  }

  override order(other: Value): number | undefined {
    const isPlain =
      other instanceof DateTime && !this.findZone === !other.findZone && !this.isRounded && !other.isRounded
    return isPlain ? Math.sign(Number(this.when.moment.instant - other.when.moment.instant)) : super.order(other)
  }

  get hasZone(): boolean {
    return this.findZone !== undefined
  }

  get isRounded(): boolean {
    return this.rest.rational?.isZero() !== true
  }

  get text(): string {
    const { moment, hasTime } = this.when
    if (!hasTime) return writeDate(this.date)
    return this.findZone ? writeMoment(moment) : writeReading(moment.reading)
  }

  shifted(by: Quantity, direction: 1 | -1): Moment {
    spend(SHIFT_COST)
    const { calendar, elapsed } = stepOf(by, direction, !this.when.hasTime)
    const { ticks, rest } = nearestTick(elapsed.add(this.rest))
    const length = sumOfLengths(calendar, lengthIn(Rational.from(ticks), "nanoseconds"))
    return new DateTime(addLength(this.when, length), this.findZone, rest)
  }

  /** Days between dates, and otherwise hours, so that adding it back gives this moment across a clock change too. */
  since(earlier: Moment): Quantity {
    if (!(earlier instanceof DateTime)) throw withoutDate(earlier)
    if ((this.findZone === undefined) !== (earlier.findZone === undefined))
      throw (this.findZone ? earlier : this).withoutZone()
    const elapsed = this.rest.sub(earlier.rest).add(this.when.moment.instant - earlier.when.moment.instant)
    const hasTime = this.when.hasTime || earlier.when.hasTime
    return quantity(elapsed.div(hasTime ? HOUR : DAY), Measure.of(hasTime ? "h" : "day"))
  }

  key(): Key {
    return `\0${this.findZone ? "instant" : "date"} ${String(this.when.moment.instant)}`
  }

  convertedTo(zone: string): Moment {
    if (this.findZone === undefined) throw this.withoutZone()
    const moment = momentAt(this.when.moment.instant, this.findZone(zone.replace(/^["']|["']$/g, "")))
    return new DateTime({ moment, hasTime: true }, this.findZone, this.rest)
  }

  private withoutZone(): Error {
    const example = this.when.hasTime ? this.text : `${this.text} 00:00`
    return ambiguous(
      `${this.text} does not say which time zone it is in.`,
      `Write the zone after its time, as in \`${example} UTC\` or \`${example} America/New_York\`.`,
    )
  }
}

/**
 * Refuses to compare a cell's time with its own day, where it matters whether the day means its midnight or all of it.
 */
export const checkWholeDay = (left: Value, operator: Operator, right: Value): void => {
  if (!(left instanceof DateTime && right instanceof DateTime)) return
  const [timed, day, safe] = right.time === undefined ? [left, right, ["<", ">="]] : [right, left, [">", "<="]]
  if (!timed.isCell || !timed.time || day.time !== undefined || safe.includes(operator)) return
  if (writeDate(timed.date) !== day.text) return
  throw ambiguous(
    `${timed.text} is on ${day.text}, but after its midnight, so it could count as that day or as later.`,
    `For the whole day, compare with the next, as in x < ${day.text} + 1 day. For its midnight, write ${day.text} 00:00.`,
  )
}
