/**
 * The quick route for bare numbers: short fractions with no unit and no marks, to which no rule but arithmetic applies.
 * They are worked on in two registers, and a value is made only of the last result.
 */
import { BYTES, hold } from "../budget/index.js"
import { Rational } from "../numeric/index.js"
import { isMultiple, Register } from "../numeric/Register.js"
import { holds, isComparison, type Operator } from "../syntax/operators.js"
import { Measure } from "../units/algebra/Measure.js"
import type { Census } from "./memory.js"
import { withType } from "./numberTypes.js"
import { ofWhole, Quantity } from "./Quantity.js"
import { truth } from "./Truth.js"
import type { Value } from "./Value.js"
import type { Item } from "./wholes.js"

/** A bare number that is not whole. It is reduced only if something other than a register reads it. */
class Unreduced extends Quantity {
  declare readonly top: number
  declare readonly bottom: number

  constructor(top: number, bottom: number) {
    super(undefined, Measure.PLAIN, undefined)
    this.top = top
    this.bottom = bottom
  }

  override get number(): Quantity["number"] {
    if (this.held === undefined) hold(BYTES.number)
    return (this.held ??= Rational.of(this.top, this.bottom))
  }

  override copyTo(register: Register): boolean {
    register.top = this.top
    register.bottom = this.bottom
    return true
  }

  override weigh(census: Census): void {
    census.bytes += (this.held ? 2 : 1) * BYTES.number
  }
}

export class Bare extends Register {
  /** Whether Python would hold it as a float. */
  isFloat = false

  /** Whether it is a whole number in Python too. */
  get isInt(): boolean {
    return this.bottom === 1 && !this.isFloat
  }

  /** Takes the value, or gives false if it is no bare number. */
  load(value: Item): boolean {
    if (typeof value === "number") {
      this.top = value
      this.bottom = 1
      return this.typed(false)
    }
    return value instanceof Quantity && value.copyTo(this) && this.typed(value.whole === undefined)
  }

  copy({ top, bottom, isFloat }: Bare): true {
    this.top = top
    this.bottom = bottom
    return this.typed(isFloat)
  }

  /** Ends an operation by giving its result a type. */
  typed(isFloat: boolean): true {
    this.isFloat = isFloat
    return true
  }

  toValue(isPython: boolean): Value {
    const { top, bottom } = this
    if (!isMultiple(top, bottom)) return new Unreduced(top, bottom)
    return isPython && this.isFloat ? withType(ofWhole(top / bottom), "float") : ofWhole(top / bottom)
  }
}

/** They hold nothing from one operation to the next, so whatever else runs may use them. */
export const LEFT: Bare = new Bare()
export const RIGHT: Bare = new Bare()

/**
 * What an operator or a function gives for bare numbers: true if the result is in `a`, or else the result itself. False
 * leaves both as they were, for the general route.
 */
export type Quick = (a: Bare, b: Bare) => Value | boolean

const HIGHEST_POWER = 53

const raise: Quick = (a, { top: count, bottom, isFloat }) => {
  if (bottom !== 1 || count < 1 || count > HIGHEST_POWER) return false
  let { top, bottom: below } = a
  for (let done = 1; done < count; done++) {
    top *= a.top
    below *= a.bottom
  }
  return a.set(top, below) && a.typed(a.isFloat || isFloat)
}

export const quickSum: Quick = (a, b) => a.add(b, 1) && a.typed(a.isFloat || b.isFloat)

const ARITHMETIC: Readonly<Partial<Record<Operator, Quick>>> = {
  "+": quickSum,
  "-": (a, b) => a.add(b, -1) && a.typed(a.isFloat || b.isFloat),
  "*": (a, b) => a.mul(b) && a.typed(a.isFloat || b.isFloat),
  "/": (a, b) => a.div(b) && a.typed(true),
  "//": (a, b) => a.floorDiv(b) && a.typed(a.isFloat || b.isFloat),
  "%": (a, b) => a.mod(b) && a.typed(a.isFloat || b.isFloat),
  "^": raise,
}

export const quickFor = (operator: Operator): Quick | undefined => {
  if (!isComparison(operator)) return ARITHMETIC[operator]
  const below = truth(holds(operator, -1))
  const level = truth(holds(operator, 0))
  const above = truth(holds(operator, 1))
  return (a, b) => {
    const order = a.compare(b)
    return order === undefined ? false : order < 0 ? below : order > 0 ? above : level
  }
}
