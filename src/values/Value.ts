/** The kinds of value that a sheet has. */
import { spend } from "../budget/index.js"
import type { Term } from "../calculus/Term.js"
import { grouped, limits } from "../errors/index.js"
import { type Rational, Real, type RealLike } from "../numeric/index.js"
import { tooMuch } from "../errors/raise.js"
import { Measure } from "../units/algebra/Measure.js"
import type { Scalar } from "./Scalar.js"

/**
 * How a plain number came to be a percentage, which decides what adding it means.
 * - `stated`: it was written as one, or is a sum, mean or weighted part of such.
 * - `scaled`: a percentage times a number above 1, which may be a rate (12 × 0.5%) or an amount (9.99 × 8%).
 * - `rate`: a function's result, such as irr's. Percentages add to it, and it adds to anything as a plain number.
 */
export type Percent = "stated" | "scaled" | "rate"

export interface Quantity {
  readonly kind: "quantity"
  /** How many of `measure`. */
  readonly amount: Scalar
  readonly measure: Measure
  readonly percent: Percent | undefined
  /** The number that a `scaled` percentage was taken of. Added to that very number, it is an amount. */
  readonly partOf?: Scalar
  /** For `to ft in`: the units to print it in, each with its size in the last. */
  readonly split?: ReadonlyArray<readonly [unit: string, size: Rational]>
}

export interface Truth {
  readonly kind: "truth"
  /** Inside a body it may depend on the variable: then it is a term that is 1 or 0. */
  readonly holds: boolean | Term
}

export interface Text {
  readonly kind: "text"
  readonly text: string
}

export interface List {
  readonly kind: "list"
  readonly items: ReadonlyArray<Value>
  /** Its items, and those of the lists in it. */
  readonly size: number
  readonly depth: number
}

/** A date, a time of day, or a date with a time. */
export interface Moment {
  readonly kind: "moment"
  /** In ISO form. */
  readonly text: string
  /** Whether the text leaves out part of a nanosecond. */
  readonly isRounded: boolean
  /** This moment moved by a duration, forwards for 1 and back for -1. */
  shifted(by: Quantity, direction: 1 | -1): Moment
  /** The duration from `earlier` to this. */
  since(earlier: Moment): Quantity
  /** The same instant in the zone of this name. */
  inZone(zone: string): Moment
}

export interface Infinite {
  readonly kind: "infinite"
  readonly sign: 1 | -1
}

export type Value = Quantity | Truth | Text | List | Moment | Infinite

export const quantity = (amount: Scalar, measure: Measure = Measure.PLAIN, percent?: Percent): Quantity => ({
  kind: "quantity",
  amount,
  measure,
  percent,
})

export const number = (value: RealLike): Quantity => quantity(Real.from(value))

export const truth = (holds: boolean | Term): Truth => ({ kind: "truth", holds })

export const text = (content: string): Text => ({ kind: "text", text: content })

/** An item's place in a list. */
const ITEM_COST = 80
/** An item that is a new value. It takes some 230 bytes, so this keeps all that one call can make near 150 MB. */
export const NEW_ITEM_COST = 1_600

/** Throws unless a list may have this many items. */
export const checkLength = (count: number | bigint): void => {
  if (count <= limits.listItems) return
  throw tooMuch(
    `A list may have ${grouped(limits.listItems)} items, those of the lists in it included.`,
    "Use a shorter range, or work in parts.",
  )
}

export const sizeOf = (value: Value): number => (value.kind === "list" ? Math.max(1, value.size) : 1)

export const list = (items: ReadonlyArray<Value>): List => {
  spend(ITEM_COST * items.length)
  let [size, depth] = [0, 1]
  for (const item of items) {
    size += sizeOf(item)
    if (item.kind === "list") depth = Math.max(depth, item.depth + 1)
  }
  checkLength(size)
  if (depth > limits.nesting) throw tooMuch(`Lists may be nested ${limits.nesting} deep.`, "Use a flatter list.")
  return { kind: "list", items, size, depth }
}

/** The values that are not lists, in order, from any depth. */
export const leaves = (
  values: ReadonlyArray<Value>,
  found: Array<Exclude<Value, List>> = [],
): Array<Exclude<Value, List>> => {
  for (const value of values) {
    if (value.kind === "list") leaves(value.items, found)
    else found.push(value)
  }
  return found
}

const KINDS = {
  truth: "true or false",
  text: "text",
  list: "a list",
  moment: "a date or time",
  infinite: "inf",
} as const

/** What a value is, for a message. */
export const described = (value: Value): string =>
  value.kind === "quantity" ? value.measure.described : KINDS[value.kind]
