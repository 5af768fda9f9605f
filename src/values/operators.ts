/** What each operator does to any two values that are not lists. */
import { Term } from "../calculus/Term.js"
import { type ComparisonOperator, isComparison, type Operator } from "../syntax/operators.js"
import { power, product, remainder, wholeQuotient } from "./arithmetic.js"
import { bitwise } from "./bits.js"
import { compared } from "./comparison.js"
import { inOneUnit } from "./conversion.js"
import { list } from "./List.js"
import { type Quantity, quantity } from "./Quantity.js"
import { asTerm } from "./Scalar.js"
import { sum } from "./sums.js"
import { truth } from "./Truth.js"
import type { Value } from "./Value.js"

const onNumbers = (a: Quantity, operator: Exclude<Operator, ComparisonOperator>, b: Quantity): Value => {
  switch (operator) {
    case "+":
    case "-":
      return sum(a, operator, b)
    case "*":
      return product(a, 1, b)
    case "/":
      return product(a, -1, b)
    case "//":
      return wholeQuotient(a, b)
    case "%":
      return remainder(a, b)
    case "^":
      return power(a, b)
    default:
      return bitwise(a, operator, b)
  }
}

/** The kinds of the two sides are asked first, and what they leave is arithmetic or a comparison. */
export const operate = (left: Value, operator: Operator, right: Value): Value => {
  const own = left.operate?.(operator, right, false) ?? right.operate?.(operator, left, true)
  if (own) return own
  if (isComparison(operator)) return compared(left, operator, right)
  return onNumbers(left.asQuantity(operator), operator, right.asQuantity(operator))
}

/** One of two values, by a condition that may depend on a body's variable. */
export const chosen = (test: Value, yes: Value, no: Value): Value => {
  const condition = test.holds()
  if (typeof condition === "boolean") return condition ? yes : no
  if (yes.kind === "list" && no.kind === "list" && yes.length === no.length) {
    return list(
      yes.items.map((item, index) => chosen(test, item, no.at(index))),
      yes.flavor,
    )
  }
  const { amounts, measure, percent } = inOneUnit(
    [yes.asQuantity("if"), no.asQuantity("if")],
    "choose between {a} and {b}",
  )
  const [ifTrue = condition, ifFalse = condition] = amounts.map(asTerm)
  const term = Term.choose(condition, ifFalse, ifFalse, ifTrue)
  return yes.kind === "truth" && no.kind === "truth" ? truth(term) : quantity(term, measure, percent)
}
