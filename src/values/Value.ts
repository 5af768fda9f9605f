/**
 * The kinds of value, and what each can do. A kind is one file with a class. The evaluator asks a value for an ability,
 * and an ability that a kind leaves out is refused with the kind's own description.
 *
 * | Kind                    | Orders | Holds items | Changes | Is a key |
 * | ----------------------- | ------ | ----------- | ------- | -------- |
 * | Quantity, Truth         | yes    |             |         | yes      |
 * | Text                    | yes    | yes         |         | yes      |
 * | DateTime, TimeOfDay     | yes    |             |         | yes      |
 * | Infinite                | yes    |             |         | yes      |
 * | List, which a tuple is  | yes    | yes         | a list  | a tuple  |
 * | Dict, ValueSet          |        | yes         | yes     |          |
 * | Table, Row, Workbook    |        | yes         | a table |          |
 * | Stream                  |        | once        | yes     |          |
 * | None, Missing, Callable |        |             |         | yes      |
 */
import type { Term } from "../calculus/Term.js"
import { invalid } from "../errors/index.js"
import type { Operator } from "../syntax/operators.js"
import type { Callable } from "./Callable.js"
import type { Dict } from "./Dict.js"
import type { Generator } from "./Generator.js"
import type { Infinite } from "./Infinite.js"
import type { List } from "./List.js"
import type { Census } from "./memory.js"
import type { Missing } from "./Missing.js"
import type { Moment } from "./dates/Moment.js"
import type { None } from "./None.js"
import type { Printer, Shown } from "./Printer.js"
import type { Quantity } from "./Quantity.js"
import type { Row, Table, Workbook } from "./tables/index.js"
import type { Stream } from "./Stream.js"
import type { Text } from "./Text.js"
import type { Truth } from "./Truth.js"
import type { ValueSet } from "./ValueSet.js"

export type Value =
  | Quantity
  | Truth
  | Text
  | List
  | Dict
  | ValueSet
  | Moment
  | Infinite
  | Callable
  | None
  | Missing
  | Generator
  | Table
  | Row
  | Workbook
  | Stream

/** Equal values have equal keys. A text is its own key, and every other string starts with a NUL. */
export type Key = string | number | object

/** Gives the next item at each call, and then `undefined`. */
export type Cursor = () => Value | undefined

/** Whether something holds. Inside a body of calculus it may depend on the variable: then it is a term that is 1 or 0. */
export type Condition = boolean | Term

export abstract class Kind {
  abstract readonly kind: string

  /** Python's name for a special sort of its kind, such as a range among lists or a Counter among dicts. */
  declare readonly variety?: string | undefined

  /** Only a quantity has this. */
  declare readonly whole: number | undefined

  /** What it is, for a message: "a list". */
  abstract get described(): string

  abstract show(printer: Printer): Shown

  /** Counts the memory that it holds on to, and passes on the values in it. */
  abstract weigh(census: Census): void

  /** The number that it is in arithmetic. `what` starts a sentence. */
  asQuantity(what: string): Quantity {
    throw invalid(`${what} needs a number, not ${this.described}.`, this.advice)
  }

  /** What to write where a number was needed. */
  protected get advice(): string {
    return "Use a number here."
  }

  /** Whether it holds as a condition. */
  holds(): Condition {
    return (this.length ?? 1) > 0
  }

  /** `this ∘ other`, or `other ∘ this` if `isRight`. `undefined` leaves it to the other side, and then to numbers. */
  operate?(operator: Operator, other: Value, isRight: boolean): Value | undefined
  negated?(): Value
  /** The sign of this − other, if it knows the order of the two. */
  order?(other: Value): number | undefined
  /** Whether it equals another value, for a kind that has no order. Without this, it equals only itself. */
  equals?(other: Value): boolean | undefined
  key?(): Key
  /** `this to target`, where the target is no unit. */
  convertedTo?(target: string): Value

  /** How many items it has. */
  get length(): number | undefined {
    return undefined
  }

  iterate?(): Cursor
  contains?(item: Value): boolean
  item?(index: Value): Value
  slice?(bounds: ReadonlyArray<Value | undefined>): Value
  setItem?(index: Value, item: Value): void
  deleteItem?(index: Value): void
  /** `this.name`, for a name that the user chose. Methods and fixed attributes are in the registry of functions. */
  field?(name: string): Value | undefined
  setField?(name: string, value: Value): void

  /** For a kind that can change: a copy with about `most` of its first values, which later changes leave as it is. */
  snapshot?(most: number): Value
  /** How many single values it prints. */
  count?(): number
}
