/** The operators of one operand, and ranges. */
import { note } from "../../budget/index.js"
import { Term } from "../../calculus/Term.js"
import { ambiguous } from "../../errors/index.js"
import { integer } from "../../scalar/index.js"
import { applyToScalars, scientific } from "../../functions/scientific.js"
import { Reals } from "../../numeric/index.js"
import type { NodeOf } from "../../syntax/tree.js"
import {
  inverted,
  type List,
  negated,
  not,
  number,
  percentage,
  plainAmount,
  quantity,
  stepped,
  type Value,
} from "../../values/index.js"
import * as Scalar from "../../values/Scalar.js"
import { columnwise } from "../../values/tables/index.js"
import { isItemwise } from "./conditions.js"
import { Typed, typedLike } from "../../values/numberTypes.js"

type Operator = NodeOf<"unary">["operator"]

const onSingle = (operator: Operator, value: Value): Value => {
  if (operator === "not") return not(value)
  if (operator === "-" && value.negated) return value.negated()
  const x = value.asQuantity(operator)
  if (operator === "-" && x instanceof Typed) return typedLike(x, negated(x))
  if (operator === "-") return x.bare ? number(x.bare.neg()) : negated(x)
  if (operator === "%") return percentage(x)
  if (operator === "~") return inverted(x)
  const amount = plainAmount(x, "A factorial's argument")
  if (operator === "!")
    return quantity(
      applyToScalars(scientific("factorial"), [amount instanceof Term ? amount : Scalar.asReal(amount, "A factorial")]),
    )
  note("!! is the double factorial: n(n - 2)(n - 4)….")
  return quantity(
    Scalar.forStorage(
      Reals.doubleFactorial(integer(Scalar.asReal(amount, "A factorial"), "The double factorial", -1n)),
    ),
  )
}

export const unary = (operator: Operator, value: Value, isPython: boolean): Value => {
  if (operator === "~" && value.kind === "truth")
    throw ambiguous("~ of a condition could be its opposite, or the bits of 1 or 0.", "Write not x, or ~int(x).")
  if (value.kind !== "list" || (operator === "not" && !isItemwise(value, isPython))) return onSingle(operator, value)
  // As in NumPy, ~ turns a list of conditions round.
  const meant = operator === "~" && value.isMask ? "not" : operator
  return columnwise([value], ([item = value]) => onSingle(meant, item))
}

/** `from..to`. One that ends just before it starts is empty, as a loop over `1..n` needs for n = 0. */
export const rangeOf = (node: NodeOf<"range">, from: Value, to: Value): List => {
  const [first, last] = [from.asQuantity("A range"), to.asQuantity("A range")]
  const range = stepped(first, last, undefined, true)
  if (range.length > 0 || Scalar.asReal(Scalar.sub(first.amount, last.amount), "A range").compare(1) <= 0) return range
  if (node.from.kind === "number" && node.to.kind === "number") {
    throw ambiguous(
      "A range only counts up, so this one is empty.",
      "To count down, write reverse(1..10) or range(10, 0, -1).",
    )
  }
  note("A range whose end is below its start is empty. To count down, write reverse(a..b).")
  return range
}
