/** Comparing values. Inside a body, a comparison that depends on the variable is a term. */
import { spend } from "../budget/index.js"
import { Term } from "../calculus/Term.js"
import { invalid, quote } from "../errors/index.js"
import { holds, type ComparisonOperator } from "../syntax/operators.js"
import { Complex } from "../numeric/Complex.js"
import { Measure } from "../units/algebra/Measure.js"
import { inOneUnit } from "./conversion.js"
import { checkSettled, Stray } from "./Label.js"
import type { Quantity } from "./Quantity.js"
import * as Scalar from "./Scalar.js"
import { isTrue, type Truth, truth } from "./Truth.js"
import type { Value } from "./Value.js"

const COMPARISON_COST = 20

const amountsOf = (a: Quantity, b: Quantity): readonly [Scalar.Scalar, Scalar.Scalar] => {
  if (a.measure === b.measure || (a.measure === Measure.PLAIN && b.measure === Measure.PLAIN))
    return [a.amount, b.amount]
  const [first = a.amount, second = b.amount] = inOneUnit([a, b], "compare {a} with {b}").amounts
  return [first, second]
}

/** The order of two values, if one of their kinds knows it or they are fractions in one unit. */
const knownOrder = (left: Value, right: Value): number | undefined => {
  if (left.kind === "quantity" && right.kind === "quantity")
    return left.measure === right.measure && right.fraction ? left.fraction?.compare(right.fraction) : undefined
  spend(COMPARISON_COST)
  const sign = left.order?.(right)
  if (sign !== undefined) return sign
  const reversed = right.order?.(left)
  return reversed === undefined ? undefined : -reversed
}

/** The amounts of two values whose kinds know no order between them. */
const comparable = (left: Value, right: Value): readonly [Scalar.Scalar, Scalar.Scalar] => {
  const other = left.kind === "moment" ? right : right.kind === "moment" ? left : undefined
  if (other?.kind === "text" && !(other instanceof Stray)) {
    throw invalid(
      `A date cannot be compared with the text ${quote(other.text)}.`,
      "Write a date without quotes, as in 2026-01-31, or read it from a text with datevalue(x).",
    )
  }
  return amountsOf(left.asQuantity("A comparison"), right.asQuantity("A comparison"))
}

/** Which of two values comes first, as the sign of left − right. */
export const order = (left: Value, right: Value): number => {
  const known = knownOrder(left, right)
  if (known !== undefined) return known
  const [a, b] = comparable(left, right)
  return Scalar.asReal(a, "An order").compare(Scalar.asReal(b, "An order"))
}

export const compared = (left: Value, operator: ComparisonOperator, right: Value): Truth => {
  const isEquation = operator === "==" || operator === "!="
  const isEqual = isEquation ? (left.equals?.(right) ?? right.equals?.(left)) : undefined
  if (isEqual !== undefined) return truth(isEqual === (operator === "=="))
  const known = knownOrder(left, right)
  if (known !== undefined) return truth(holds(operator, known))
  const [a, b] = comparable(left, right)
  if (a instanceof Term || b instanceof Term) {
    const when = (sign: number): number => Number(holds(operator, sign))
    return truth(Term.choose(Scalar.asTerm(a).sub(Scalar.asTerm(b)), when(-1), when(0), when(1)))
  }
  if ((a instanceof Complex || b instanceof Complex) && isEquation) {
    const gap = Complex.from(a).sub(b)
    return truth(holds(operator, gap.re.sign("whether they are equal") || gap.im.sign("whether they are equal")))
  }
  return truth(holds(operator, Scalar.asReal(a, operator).compare(Scalar.asReal(b, operator))))
}

export const isNumeric = ({ kind }: Value): boolean => kind === "quantity" || kind === "truth"

/** Whether two values are equal, as Python has it: those of different kinds are not. */
export const equal = (left: Value, right: Value): boolean => {
  spend(COMPARISON_COST)
  if (left === right) return true
  if (left.kind !== right.kind && !(isNumeric(left) && isNumeric(right))) {
    if (left.kind === "text" || right.kind === "text") [left, right].forEach(checkSettled)
    return false
  }
  if (left.kind === "function" && left.equals === undefined) return left.key() === right.key?.()
  return isTrue(compared(left, "==", right))
}
