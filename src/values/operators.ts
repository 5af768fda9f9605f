/** What each operator does to any two values that are not lists. */
import { isComparison } from "../parser/index.js"
import { invalid } from "../errors/raise.js"
import type { Operator } from "../syntax/tree.js"
import { power, product, remainder, wholeQuotient } from "./arithmetic.js"
import { asQuantity, compared } from "./comparison.js"
import { infiniteSum } from "./infinity.js"
import { type Sign, sum } from "./sums.js"
import type { Value } from "./Value.js"

const withMoment = (left: Value, sign: Sign, right: Value): Value => {
  if (left.kind === "moment" && right.kind === "moment" && sign === "-") return left.since(right)
  if (left.kind === "moment" && right.kind === "quantity") return left.shifted(right, sign === "+" ? 1 : -1)
  if (right.kind === "moment" && left.kind === "quantity" && sign === "+") return right.shifted(left, 1)
  throw invalid(
    "A date can have a duration added or subtracted, or another date subtracted.",
    "Write it as in `2026-03-05 + 90 days`, `2026-03-05 14:30` or `5pm - 9am`. A length of time is `1 h + 30 min`, not `1:30`.",
  )
}

export const operate = (left: Value, operator: Operator, right: Value, plainly = false): Value => {
  if (isComparison(operator)) return compared(left, operator, right)
  const isSum = operator === "+" || operator === "-"
  if (isSum && (left.kind === "moment" || right.kind === "moment")) return withMoment(left, operator, right)
  const endless = infiniteSum(left, operator, right)
  if (endless) return endless
  const a = asQuantity(left, operator)
  const b = asQuantity(right, operator)
  switch (operator) {
    case "+":
    case "-":
      return sum(a, operator, b, plainly)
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
  }
}
