/**
 * The type that a number has in Python. All numbers are exact here, but the type still decides how one is written, as
 * 2.0 or 2, and what some operators do. Only sheets with `def` or `import` keep track of it.
 */
import { Quantity } from "./Quantity.js"
import type { Value } from "./Value.js"

export type NumberType = "int" | "float" | "Fraction" | "Decimal" | "timedelta"

/** A number whose type its value does not tell. Any other is an int if it is whole, and otherwise a float. */
export class Typed extends Quantity {
  override readonly whole = undefined

  constructor(
    { number, measure, marks }: Quantity,
    readonly type: NumberType,
    /** The digits that a Decimal has after its point, if that is known. */
    readonly places?: number,
  ) {
    super(number, measure, marks)
  }
}

export const typeOfNumber = (value: Value): NumberType => {
  if (value instanceof Typed) return value.type
  return value.kind === "truth" || (value.kind === "quantity" && value.fraction?.isInteger() === true) ? "int" : "float"
}

/** The value with this type, if it is a number that can have it. */
export const withType = (value: Value, type: NumberType, places?: number): Value => {
  if (value.kind !== "quantity" || (value.constructor !== Quantity && !(value instanceof Typed))) return value
  if (type === "timedelta" ? value.measure.isNumber : !value.measure.isPlain)
    return value instanceof Typed ? new Quantity(value.number, value.measure, value.marks) : value
  const isTold = type === "int" || (type === "float" && value.fraction?.isInteger() !== true)
  if (!isTold) return new Typed(value, type, places)
  return value instanceof Typed ? new Quantity(value.number, value.measure, value.marks) : value
}

const WIDEST_FIRST = ["timedelta", "Decimal", "float", "Fraction"] as const

/** The type of a sum or a product of these. */
export const widestType = (values: ReadonlyArray<Value>): NumberType =>
  WIDEST_FIRST.find((type) => values.some((value) => typeOfNumber(value) === type)) ?? "int"
