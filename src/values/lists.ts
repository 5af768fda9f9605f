/** Ranges, indices and slices, which are Python's, and doing something to each item. */
import { spend } from "../budget/index.js"
import { integer } from "../functions/scalar/index.js"
import { Real, Reals } from "../numeric/index.js"
import { invalid, outside } from "../errors/raise.js"
import { PAUSE, type Run } from "../language/evaluate/Run.js"
import { plainAmount } from "./arithmetic.js"
import { asQuantity } from "./comparison.js"
import { alike } from "./conversion.js"
import * as Scalar from "./Scalar.js"
import { checkLength, described, type List, list, NEW_ITEM_COST, type Quantity, quantity, type Value } from "./Value.js"

/** Steps of a loop that are done between two chances to pause. */
export const BATCH = 64

/** `apply` on the values, going item by item through any that are lists. */
export const itemByItem = function* (
  values: ReadonlyArray<Value>,
  apply: (values: Value[]) => Value | Run<Value>,
): Run<Value> {
  const lengths = values.filter((value) => value.kind === "list").map(({ items }) => items.length)
  const length = lengths[0]
  if (length === undefined) {
    const result = apply([...values])
    return "kind" in result ? result : yield* result
  }
  const other = lengths.find((count) => count !== length)
  if (other !== undefined) {
    throw invalid(
      `Lists are combined item by item, but these have ${length} and ${other} items.`,
      "Give them the same length. To join two lists, write concat(a, b).",
    )
  }
  const items: Value[] = []
  for (let index = 0; index < length; index++) {
    spend(NEW_ITEM_COST)
    if (index % BATCH === BATCH - 1) yield PAUSE
    const row = values.map((value) => (value.kind === "list" && value.items[index]) || value)
    items.push(yield* itemByItem(row, apply))
  }
  return list(items)
}

export const asList = (value: Value, what: string): List => {
  if (value.kind === "list") return value
  throw invalid(`${what} needs a list, not ${described(value)}.`, "Write a list as [1, 2, 3] or 1..10.")
}

export const asWhole = (value: Value, what: string, least?: bigint): bigint =>
  integer(Scalar.asReal(plainAmount(asQuantity(value, what), what), what), what, least)

/** first, first + step, … up to `last`, which is itself included or not. */
export const stepped = (first: Quantity, last: Quantity, step: Quantity | undefined, includesLast: boolean): List => {
  if (step === undefined && !(first.measure.isPlain && last.measure.isPlain)) {
    throw invalid(
      "A range with units needs a step.",
      "Put the unit after it, as in `(1..5) m`, or write range(from, to, step).",
    )
  }
  const { amounts, measure, percent } = alike(step ? [first, last, step] : [first, last])
  const [from = Real.from(0), to = from, by = Real.from(1)] = amounts.map((amount) => Scalar.asReal(amount, "A range"))
  if (by.sign() === 0) throw outside("The step of a range cannot be zero.", "Use a step such as 1 or -1.")
  const steps = to.sub(from).div(by)
  const count = includesLast ? Reals.floor(steps) + 1n : Reals.ceil(steps)
  checkLength(count)
  const length = Math.max(0, Number(count))
  spend(NEW_ITEM_COST * length)
  return list(Array.from({ length }, (_, index) => quantity(Scalar.kept(from.add(by.mul(index))), measure, percent)))
}

/** The place of an item, counted from the end if `index` is negative. */
export const placeIn = ({ items: { length } }: List, index: Value): number => {
  const place = Number(asWhole(index, "An index"))
  if (place >= -length && place < length) return place < 0 ? place + length : place
  throw outside(
    `There is no item ${place} in a list of ${length}.`,
    length === 0 ? "Use a list that has items." : `Indices start at 0, so the last item is [${length - 1}] or [-1].`,
  )
}

/** The item at an index, the items at a list of them, or the items where a list of truths holds. */
export const itemOf = (of: Value, index: Value): Value => {
  const whole = asList(of, "An index")
  if (index.kind !== "list") return whole.items[placeIn(whole, index)] ?? of
  const isMask = index.items.length === whole.items.length && index.items.every(({ kind }) => kind === "truth")
  if (!isMask) return list(index.items.map((one) => itemOf(whole, one)))
  return list(whole.items.filter((_, place) => asWhole(index.items[place] ?? of, "A filter") === 1n))
}

export const sliceOf = (of: Value, bounds: ReadonlyArray<Value | undefined>): List => {
  const { items } = asList(of, "A slice")
  const [from, to, step = 1] = bounds.map((bound) => bound && Number(asWhole(bound, "A slice")))
  if (step === 0) throw outside("The step of a slice cannot be zero.", "Use a step such as 1 or -1.")
  // Going backwards is going forwards through the reversed list, where place n is place −1 − n.
  const mirrored = (place: number | undefined): number | undefined => (place === undefined ? place : -1 - place)
  const part = step > 0 ? items.slice(from, to) : items.toReversed().slice(mirrored(from), mirrored(to))
  return list(part.filter((_, place) => place % step === 0))
}
