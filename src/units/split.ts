/** A value split over several units: 5 ft 6 in. */
import { incompatible, type Span } from "../errors/index.js"
import { printed, type Printed, Rational, Real, Reals } from "../numeric/index.js"
import { type Measure, noteAssumed } from "./algebra/Measure.js"

/** Each unit as it was written, largest first, and its size in the last. */
export type Steps = ReadonlyArray<readonly [text: string, size: Rational]>

/** The steps of a split over these lone units. */
export const stepsOf = (measures: ReadonlyArray<Measure>, at?: Span): Steps => {
  const smallest = measures.at(-1)?.size ?? Real.from(1)
  const steps = measures.map(({ text, size }) => [text, size.div(smallest).rational ?? Rational.ZERO] as const)
  const isFalling = steps.every(([, step], place) => step.compare(steps[place + 1]?.[1] ?? 0) > 0)
  if (isFalling && measures.every(({ temperature }) => temperature === undefined)) {
    for (const { factors } of measures) noteAssumed(factors)
    return steps
  }
  throw incompatible(
    "A value is split from the largest unit to the smallest, over units with an exact ratio, and never a temperature.",
    "Write them in that order, as in `h min s`.",
    at,
  )
}

const labelled = (amount: string, unit: string): string =>
  /^[°'"′″]+$/.test(unit) ? amount + unit : `${amount} ${unit}`

/** Whole numbers of each unit, and the rest in the last. A rest that rounds up to the unit before it is carried. */
export const printSplit = (total: Real, steps: Steps, precision?: number): Printed => {
  const written = (size: Real): Printed => {
    // `room` is how much more would raise one of the whole numbers.
    let [taken, room] = [Rational.ZERO, Rational.ZERO]
    const wholes = steps.slice(0, -1).map(([unit, step], i) => {
      const count = Reals.floorDiv(size.sub(taken), step)
      const left = room.sub(step.mul(count))
      taken = taken.add(step.mul(count))
      room = i > 0 && left.compare(step) < 0 ? left : step
      return labelled(count.toString(), unit)
    })
    const { text, exact } = printed(size.sub(taken), precision)
    if (Rational.decimal(text).equals(room)) return { ...written(Real.from(taken.add(room))), exact: false }
    return { text: [...wholes, labelled(text, steps.at(-1)?.[0] ?? "")].join(" "), exact }
  }
  const { text, exact } = written(Reals.abs(total))
  return { text: total.sign() < 0 ? `-${text}` : text, exact }
}
