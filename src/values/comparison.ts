/** Comparing values, and true and false. Inside a body, a truth that depends on the variable is a term. */
import { Term } from "../calculus/Term.js"
import { holds } from "../engines/holds.js"
import { Complex } from "../numeric/Complex.js"
import { Real } from "../numeric/index.js"
import type { ComparisonOperator } from "../parser/index.js"
import { invalid } from "../errors/raise.js"
import { alike } from "./conversion.js"
import { infiniteOrder } from "./infinity.js"
import { Measure } from "../units/algebra/Measure.js"
import * as Scalar from "./Scalar.js"
import { described, list, type Quantity, quantity, type Truth, truth, type Value } from "./Value.js"

const NOT_A_NUMBER = {
  moment: "Subtract another date from it to get a duration. A length of time is `1 h + 30 min`, not `1:30`.",
  list: "Pick one item, as in xs[0], or use sum(xs).",
  text: "Use a number here. A blank or a word in a column of data is text.",
  infinite: "inf can be compared, given to min or max, or written as a limit of integrate or sum.",
} as const

/** A value in arithmetic, where true is 1 and false is 0. */
export const asQuantity = (value: Value, what: string): Quantity => {
  if (value.kind === "quantity") return value
  if (value.kind === "truth")
    return quantity(value.holds instanceof Term ? value.holds : Real.from(Number(value.holds)))
  throw invalid(`${what} needs a number, not ${described(value)}.`, NOT_A_NUMBER[value.kind])
}

const amountsOf = (left: Value, right: Value): readonly [Scalar.Scalar, Scalar.Scalar] => {
  const beyond = infiniteOrder(left, right)
  if (beyond !== undefined) return [Real.from(beyond), Real.from(0)]
  if (left.kind === "moment" && right.kind === "moment") return [left.since(right).amount, Real.from(0)]
  const [a, b] = [asQuantity(left, "A comparison"), asQuantity(right, "A comparison")]
  if (a.measure === Measure.PLAIN && b.measure === Measure.PLAIN) return [a.amount, b.amount]
  const [first = a.amount, second = b.amount] = alike([a, b], "compare {a} with {b}").amounts
  return [first, second]
}

/** Which of two values comes first, as the sign of left − right. */
export const order = (left: Value, right: Value): number => {
  if (left.kind === "text" && right.kind === "text") return left.text < right.text ? -1 : Number(left.text > right.text)
  if (left.kind === "list" && right.kind === "list") {
    for (const [index, item] of left.items.entries()) {
      const other = right.items[index]
      const sign = other === undefined ? 1 : order(item, other)
      if (sign !== 0) return sign
    }
    return left.items.length - right.items.length
  }
  const [a, b] = amountsOf(left, right)
  return Scalar.asReal(a, "An order").compare(Scalar.asReal(b, "An order"))
}

export const compared = (left: Value, operator: ComparisonOperator, right: Value): Truth => {
  if (left.kind === "text" && right.kind === "text") return truth(holds(operator, order(left, right)))
  const [a, b] = amountsOf(left, right)
  if (a instanceof Term || b instanceof Term) {
    const when = (sign: number): number => Number(holds(operator, sign))
    return truth(Term.choose(Scalar.asTerm(a).sub(Scalar.asTerm(b)), when(-1), when(0), when(1)))
  }
  if ((a instanceof Complex || b instanceof Complex) && (operator === "==" || operator === "!=")) {
    const gap = Complex.from(a).sub(b)
    return truth(holds(operator, gap.re.sign("whether they are equal") || gap.im.sign("whether they are equal")))
  }
  return truth(holds(operator, Scalar.asReal(a, operator).compare(Scalar.asReal(b, operator))))
}

/** A value as a condition. A number holds unless it is zero. */
export const holdsOf = (value: Value): boolean | Term => {
  if (value.kind === "truth") return value.holds
  if (value.kind === "quantity") return compared(value, "!=", quantity(Real.from(0))).holds
  const advice = value.kind === "list" ? "Use any(…) or all(…), or a comprehension." : "Compare it, as in x == y."
  throw invalid(`A condition is true or false, not ${described(value)}.`, advice)
}

/** A condition that must be known now. */
export const isTrue = (value: Value): boolean => {
  const condition = holdsOf(value)
  return typeof condition === "boolean" ? condition : Scalar.asReal(condition, "This condition").sign() !== 0
}

export const not = (value: Value): Truth => {
  const condition = holdsOf(value)
  return truth(typeof condition === "boolean" ? !condition : Term.from(1).sub(condition))
}

/** One of two values, by a condition that depends on a body's variable. */
export const chosen = (condition: Term, yes: Value, no: Value): Value => {
  if (yes.kind === "list" && no.kind === "list" && yes.items.length === no.items.length) {
    return list(yes.items.map((item, index) => chosen(condition, item, no.items[index] ?? item)))
  }
  const { amounts, measure } = alike([asQuantity(yes, "if"), asQuantity(no, "if")], "choose between {a} and {b}")
  const [ifTrue = condition, ifFalse = condition] = amounts.map(Scalar.asTerm)
  const term = Term.choose(condition, ifFalse, ifFalse, ifTrue)
  return yes.kind === "truth" && no.kind === "truth" ? truth(term) : quantity(term, measure)
}
