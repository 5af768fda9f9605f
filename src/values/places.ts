/** Whole numbers as counts and as places in a sequence. Indices and slices are Python's. */
import { outside } from "../errors/index.js"
import { integer } from "../scalar/index.js"
import { plainAmount } from "./arithmetic.js"
import { asReal } from "./Scalar.js"
import type { Value } from "./Value.js"

export const asWhole = (value: Value, what: string, least?: bigint): bigint =>
  integer(asReal(plainAmount(value.asQuantity(what), what), what), what, least)

/** A whole number as a double. Only one that is longer than any sequence gets rounded. */
export const asCount = (value: Value, what: string): number => value.whole ?? Number(asWhole(value, what))

/** The place of an item, counted from the end if `index` is negative. */
export const placeIn = (length: number, index: Value): number => {
  const place = asCount(index, "An index")
  if (place >= -length && place < length) return place < 0 ? place + length : place
  throw outside(
    `There is no item ${place} in a list of ${length}.`,
    length === 0 ? "Use a list that has items." : `Indices start at 0, so the last item is [${length - 1}] or [-1].`,
  )
}

/** The places that a slice takes: `count` of them, from `first`. */
export interface Stride {
  readonly first: number
  readonly step: number
  readonly count: number
}

export const strideOf = (length: number, bounds: ReadonlyArray<Value | undefined>): Stride => {
  const [from, to, step = 1] = bounds.map((bound) =>
    bound && bound.kind !== "none" ? asCount(bound, "A slice") : undefined,
  )
  if (step === 0) throw outside("The step of a slice cannot be zero.", "Use a step such as 1 or -1.")
  const [least, most] = step > 0 ? [0, length] : [-1, length - 1]
  const clamped = (place: number): number => Math.max(least, Math.min(most, place < 0 ? place + length : place))
  const first = from === undefined ? (step > 0 ? least : most) : clamped(from)
  const end = to === undefined ? (step > 0 ? most : least) : clamped(to)
  const stride = Math.sign(step) * Math.min(Math.abs(step), length + 1)
  return { first, step: stride, count: Math.max(0, Math.ceil((end - first) / stride)) }
}
