/**
 * The type that a number has in Python. All numbers are exact here, but the type still decides how one is written, as
 * 2.0 or 2, and what some operators do. Only sheets with `def` or `import` keep track of it.
 */
import { ambiguous } from "../errors/index.js"
import { Real } from "../numeric/index.js"
import type { Register } from "../numeric/Register.js"
import type { Operator } from "../syntax/operators.js"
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

  override copyTo(register: Register): boolean {
    return this.type === "float" && super.copyTo(register)
  }
}

export const typeOfNumber = (value: Value): NumberType => {
  if (value instanceof Typed) return value.type
  return value.kind === "truth" || (value.kind === "quantity" && value.fraction?.isInteger() === true) ? "int" : "float"
}

/** The value with this type, if it is a number that can have it. */
export const withType = (value: Value, type: NumberType, places?: number): Value => {
  if (value.kind !== "quantity") return value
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

const placesOf = (x: Value): number | undefined => (x instanceof Typed ? x.places : 0)

const decimalPlaces = (left: Value, operator: Operator, right: Value): number | undefined => {
  const [a, b] = [placesOf(left), placesOf(right)]
  if (a === undefined || b === undefined) return undefined
  if (operator === "+" || operator === "-" || operator === "%") return Math.max(a, b)
  return operator === "*" ? a + b : operator === "//" ? 0 : undefined
}

const isBelowZero = (x: Value): boolean => x.kind === "quantity" && x.amount instanceof Real && x.amount.sign() < 0

const checkRoot = (base: Value, exponent: Value, result: Quantity): void => {
  if (exponent.kind !== "quantity" || exponent.fraction?.isInteger() !== false) return
  if (!(result.amount instanceof Real) || !isBelowZero(base)) return
  throw ambiguous(
    "This power of a negative number is real in maths, and complex in Python.",
    "For the real root, write root(x, n). For the complex one, write exp(p * cmath.log(x)).",
  )
}

/** The result of an operator, with the type that Python gives it. It throws where Python's value is another. */
export const typedResult = (left: Value, operator: Operator, right: Value, result: Value): Value => {
  if (result.kind !== "quantity") return result
  if (operator === "^") checkRoot(left, right, result)
  const isFloat = operator === "/" || (operator === "^" && isBelowZero(right))
  if (!(left instanceof Typed || right instanceof Typed)) {
    if (left.kind === "moment") return withType(result, "timedelta")
    if (result.fraction?.isInteger() !== true) return result
    return isFloat || typeOfNumber(left) !== "int" || typeOfNumber(right) !== "int" ? withType(result, "float") : result
  }
  const type = widestType([left, right])
  const isDivision = operator === "//" || operator === "%"
  if (type === "timedelta" && !result.measure.isNumber) {
    if (operator !== "//") return withType(result, type)
    throw ambiguous("Python's // cuts a timedelta to microseconds.", "Divide with /, or take its .days first.")
  }
  if (type === "Decimal" && isDivision && isBelowZero(left) !== isBelowZero(right))
    throw ambiguous(
      `A Decimal's ${operator} goes toward zero, and a worksheet's goes down.`,
      "Use abs(x), or int(a / b).",
    )
  if (type === "Decimal") return withType(result, type, decimalPlaces(left, operator, right))
  if (type === "float") return withType(result, type)
  if (operator === "//") return result
  const isRoot = operator === "^" && right.kind === "quantity" && right.fraction?.isInteger() !== true
  return withType(result, type === "timedelta" || isRoot ? "float" : type)
}

/** `result`, with the type of the number that it was made from. */
export const typedLike = (source: Value, result: Value): Value =>
  withType(result, typeOfNumber(source), source instanceof Typed ? source.places : undefined)
