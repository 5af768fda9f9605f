/** Evenly spaced numbers, which take no memory until something needs them all at once. */
import { invalid, outside, tooMuch } from "../errors/index.js"
import { Rational, Real, Reals } from "../numeric/index.js"
import { inOneUnit } from "./conversion.js"
import { cursorOver, List } from "./List.js"
import { ofWhole, type Quantity, quantity } from "./Quantity.js"
import * as Scalar from "./Scalar.js"
import type { Value } from "./Value.js"

class Range extends List {
  constructor(
    protected readonly size: number,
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

class WholeRange extends Range {
  constructor(
    size: number,
    private readonly first: number,
    private readonly step: number,
    variety: string | undefined,
  ) {
    super(size, (place) => ofWhole(first + place * step), variety)
  }

  /** A cursor that gives plain numbers, unless the list has been changed. */
  counter(): () => Value | number | undefined {
    let place = 0
    return () => (this.held ? this.held[place++] : place < this.size ? this.first + place++ * this.step : undefined)
  }
}

/** As `cursorOver`, for a loop that can take whole numbers as they are. */
export const counterOver = (value: Value, what: string): (() => Value | number | undefined) =>
  value instanceof WholeRange ? value.counter() : cursorOver(value, what)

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
    return new WholeRange(Math.max(0, count), a, c, variety)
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
