/** The basic dialect in decimal arithmetic: numbers are taken as written, and every operation is rounded. */
import type { Decimal } from "decimal.js"
import { note } from "../../budget/index.js"
import { limits, OverflowError, UnsupportedOperation } from "../../errors/index.js"
import type { Rational } from "../../numeric/index.js"
import { tooLongToPrint } from "../../numeric/rounding.js"
import type { AnyOperator } from "../../syntax/operators.js"
import type { Expression } from "../../syntax/dialects/dialects.js"
import { showInStep } from "../encode.js"
import { type EvaluateOptions, type Evaluation, foreign, type Semantics, Walk } from "../walk.js"
import * as Arithmetic from "./arithmetic.js"
import type { DecimalContext } from "./context.js"

const HUNDREDTH = Arithmetic.scaled(1n, -2)

/** The quotient of // and %, which Python's decimal and Java's BigDecimal both truncate, and refuse to round. */
const truncated = (left: Decimal, right: Decimal, { precision = Infinity }: DecimalContext): Decimal => {
  const quotient = Arithmetic.wholeQuotient(left, right)
  if (!quotient.isZero() && quotient.e >= precision) {
    throw new OverflowError({
      message: `The whole quotient has ${quotient.e + 1} digits, more than the precision. Python and Java refuse this too.`,
      suggestion: "Raise the precision, or use basic_calculate.",
    })
  }
  if (!left.isZero() && left.isNegative() !== right.isNegative())
    note("// and % truncate toward zero here, as in Python's decimal and Java's BigDecimal.")
  return quotient
}

const wholeExponent = (exponent: Decimal): bigint => {
  if (exponent.isInteger()) return Arithmetic.toRational(exponent).numerator
  throw new UnsupportedOperation({
    message: "Decimal arithmetic takes whole exponents only.",
    suggestion: "For a result that is rounded once, send the same expression to scientific_calculator.",
  })
}

const operate = (operator: AnyOperator, left: Decimal, right: Decimal, context: DecimalContext) => {
  const { sum, product, rounded } = Arithmetic
  switch (operator) {
    case "+":
      return rounded(sum(left, right), context)
    case "-":
      return rounded(sum(left, right.neg()), context)
    case "*":
      return rounded(product(left, right), context)
    case "/":
      return Arithmetic.quotient(left, right, context)
    case "//":
      return rounded(truncated(left, right, context), context)
    case "%":
      return rounded(sum(left, product(truncated(left, right, context), right).neg()), context)
    case "^":
      return Arithmetic.power(left, wholeExponent(right), context)
    default:
      return foreign()
  }
}

export interface RoundedEvaluation extends Evaluation<Rational | boolean> {
  readonly roundings: number
  readonly digits: number
}

/** The engine's work, for code that is already inside a stage. Throws an `EvaluateError`. */
export const evaluateRounded = (
  { root }: Expression,
  context: DecimalContext,
  options: EvaluateOptions = {},
): RoundedEvaluation => {
  let roundings = 0
  const counted = ({ value, inexact }: Arithmetic.Rounded): Decimal => {
    if (inexact) roundings++
    return value
  }
  const semantics: Semantics<Decimal> = {
    number: ({ literal: { digits, exponent, denominator } }) => {
      const value = Arithmetic.scaled(digits, exponent)
      if (denominator === 1n) return value
      return counted(Arithmetic.quotient(value, Arithmetic.scaled(denominator, 0), context))
    },
    // A sign and a percent sign are part of how a number is written: a ledger does not round 6.125% to 0.06.
    prefix: ({ operator }, operand) => (operator === "-" ? operand.neg() : foreign()),
    postfix: ({ operator }, operand) => (operator === "%" ? Arithmetic.product(operand, HUNDREDTH) : foreign()),
    binary: ({ operator }, left, right) => counted(operate(operator, left, right, context)),
    show: (value) => showInStep(Arithmetic.toRational(value)),
    power: "^",
  }
  const { value, steps } = new Walk(semantics, options).evaluateOrCompare(root, (left, right) => left.cmp(right))
  if (typeof value === "boolean") return { value, steps, roundings, digits: 1 }
  // This changes only a number that has been through no operation.
  const result = counted(Arithmetic.rounded(value, context))
  if (result.sd() > limits.printedDigits) throw tooLongToPrint()
  return { value: Arithmetic.toRational(result), steps, roundings, digits: result.sd() }
}
