/** Evenly spaced numbers, which take no memory until something needs them all at once. */
import { invalid, outside, tooMuch } from "../errors/index.js"
import { Rational, Real, Reals } from "../numeric/index.js"
import { inOneUnit } from "./conversion.js"
import { List } from "./List.js"
import { number, type Quantity, quantity } from "./Quantity.js"
import * as Scalar from "./Scalar.js"
import type { Value } from "./Value.js"

class Range extends List {
  constructor(
    private readonly size: number,
    private readonly itemAt: (place: number) => Value,
    override readonly variety: string | undefined,
  ) {
    super(undefined, "list")
  }

  override get length(): number {
    return this.held?.length ?? this.size
  }

  override at(place: number): Value {
    return this.held?.[place] ?? this.itemAt(place)
  }
}

/** first, first + step, … up to `last`, which is itself included or not. */
export const stepped = (first: Quantity, last: Quantity, step: Quantity | undefined, includesLast: boolean): List => {
  const variety = includesLast ? undefined : "range"
  const [a, b, c] = [first.whole, last.whole, step ? step.whole : 1]
  if (
    a !== undefined &&
    b !== undefined &&
    c !== undefined &&
    c !== 0 &&
    Number.isSafeInteger(Math.abs(b - a) + Math.abs(c))
  ) {
    const count = includesLast ? Math.floor((b - a) / c) + 1 : Math.ceil((b - a) / c)
    return new Range(Math.max(0, count), (place) => number(a + place * c), variety)
  }
  if (step === undefined && !(first.measure.isPlain && last.measure.isPlain)) {
    throw invalid(
      "A range with units needs a step.",
      "Put the unit after it, as in `(1..5) m`, or write range(from, to, step).",
    )
  }
  const { amounts, measure, percent } = inOneUnit([first, last], undefined, step ? [step] : [])
  const [from = Real.from(0), to = from, by = Real.from(1)] = amounts.map((amount) => Scalar.asReal(amount, "A range"))
  if (by.sign() === 0) throw outside("The step of a range cannot be zero.", "Use a step such as 1 or -1.")
  const steps = to.sub(from).div(by)
  const count = includesLast ? Reals.floor(steps) + 1n : Reals.ceil(steps)
  if (count > Number.MAX_SAFE_INTEGER)
    throw tooMuch("This range is too long to count.", "Use a shorter range, or a `while` loop.")
  return new Range(
    Math.max(0, Number(count)),
    (place) => quantity(Scalar.forStorage(from.add(by.mul(Rational.from(place)))), measure, percent),
    variety,
  )
}
