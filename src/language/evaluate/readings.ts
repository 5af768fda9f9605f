/** Rules that depend on how an operation was written, and not only on its values. */
import { note } from "../../budget/index.js"
import { Term } from "../../calculus/Term.js"
import { factorial } from "../../functions/scalar/terms.js"
import { integer } from "../../functions/scalar/index.js"
import { Real, Reals } from "../../numeric/index.js"
import { ambiguous, invalid } from "../../errors/raise.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Link, Node, NodeOf } from "../../syntax/tree.js"
import { negated, percentage, plainAmount } from "../../values/arithmetic.js"
import { asQuantity, not } from "../../values/comparison.js"
import { alike } from "../../values/conversion.js"
import { opposite } from "../../values/infinity.js"
import { stepped } from "../../values/lists.js"
import { operate } from "../../values/operators.js"
import * as Scalar from "../../values/Scalar.js"
import { type List, number, quantity, type Value } from "../../values/Value.js"

const isWhole = (node: Node | undefined, whole: number): boolean =>
  node?.kind === "number" &&
  node.scale === undefined &&
  node.literal.denominator === 1n &&
  node.literal.exponent <= 0 &&
  node.literal.exponent > -20 &&
  node.literal.digits === BigInt(whole) * 10n ** BigInt(-node.literal.exponent)

/** Whether a sum is a growth factor. */
const startsAtOne = ({ first, links }: NodeOf<"chain">): boolean =>
  (links[0]?.operator === "+" || links[0]?.operator === "-") && isWhole(first, 1)

const isPartOf = (node: Node): boolean =>
  node.kind === "chain" && node.first.kind === "unary" && node.first.operator === "%" && node.links[0]?.operator === "*"

/** Whether percentages in a sum are plainly hundredths: it starts at 1, or it is like `4% * a + 6.5% * b`. */
export const addsPlainly = (node: NodeOf<"chain">): boolean =>
  startsAtOne(node) || (isPartOf(node.first) && node.links.every(({ operand }) => isPartOf(operand)))

/** The terms of `(a + b)/2`, `(a + b + c)/3` and so on. */
export const termsOfMean = ({ first, links }: NodeOf<"chain">): Node[] | undefined => {
  const sum = first.kind === "group" && links.length === 1 && links[0]?.operator === "/" ? first.inner : undefined
  if (sum?.kind !== "chain" || startsAtOne(sum) || sum.links.some(({ operator }) => operator !== "+")) return undefined
  return isWhole(links[0]?.operand, sum.links.length + 1)
    ? [sum.first, ...sum.links.map(({ operand }) => operand)]
    : undefined
}

export const meanOf = (terms: ReadonlyArray<Value>): Value => {
  const readings = terms
    .filter((term) => term.kind === "quantity")
    .filter(({ measure }) => measure.temperature === "reading")
  if (readings.length < terms.length)
    return operate(
      terms.reduce((a, b) => operate(a, "+", b)),
      "/",
      number(terms.length),
    )
  const { amounts, measure } = alike(readings)
  return quantity(Scalar.div(amounts.reduce(Scalar.add), Real.from(terms.length)), measure)
}

const isMatrix = (value: Value): boolean => value.kind === "list" && value.depth > 1

/** Checks an operation between `left`, whose last operand was `before`, and `right`. */
export const checkLink = (
  text: string,
  before: Node,
  left: Value,
  { operator, operand, implied }: Link,
  right: Value,
): void => {
  if (
    implied &&
    before.kind === "name" &&
    before.called &&
    (left.kind === "list" || (right.kind === "list" && operand.kind === "list"))
  ) {
    throw invalid(
      `${before.text} is not a function.`,
      `For an item, write ${before.text}[0]. For a product, put * before the bracket.`,
    )
  }
  if (isMatrix(left) && (operator === "^" || (operator === "*" && right.kind === "list"))) {
    note("Arithmetic on matrices goes item by item. For the matrix product, write mmult(A, B) or A @ B.")
  }
  const isAngle =
    right.kind === "quantity" &&
    right.measure.isNumber &&
    right.measure.turns.equals(1) &&
    right.measure.lone?.name !== "radian"
  if (operator !== "/" || !isAngle || operand.kind !== "amount" || left.kind !== "quantity" || !left.measure.isPlain)
    return
  const whole = { start: before.start, end: operand.operand.end }
  const bracketed = (span: typeof whole): string => rewrittenLine(text, span, `(${text.slice(span.start, span.end)})`)
  throw ambiguous(
    "The angle's unit could belong to the whole fraction or to the divisor alone.",
    `For the fraction, write ${bracketed(whole)}. For the divisor, write ${bracketed(operand)}.`,
    operand,
  )
}

export const unary = ({ operator, operand }: NodeOf<"unary">, value: Value): Value => {
  if (operator === "not") return not(value)
  if (operator === "-" && value.kind === "infinite") return opposite(value)
  const x = asQuantity(value, operator)
  if (operator === "%") return percentage(x)
  if (operator === "-") {
    if (operand.kind === "chain" && operand.first.kind === "number" && isWhole(operand.links[0]?.operand, 2)) {
      note("A power comes before a minus sign, as in maths: -2^2 is -4. A spreadsheet makes it 4.")
    }
    return negated(x)
  }
  const amount = plainAmount(x, "A factorial's argument")
  if (operator === "!" && amount instanceof Term) return quantity(factorial(amount))
  const n = Scalar.asReal(amount, "A factorial")
  if (operator === "!") return quantity(Scalar.kept(Reals.factorial(n)))
  note("!! is the double factorial: n(n - 2)(n - 4)….")
  return quantity(Scalar.kept(Reals.doubleFactorial(integer(n, "The double factorial", -1n))))
}

/** `from..to`. One that ends just before it starts is empty, as a loop over `1..n` needs for n = 0. */
export const rangeOf = (node: NodeOf<"range">, from: Value, to: Value): List => {
  const [first, last] = [asQuantity(from, "A range"), asQuantity(to, "A range")]
  const range = stepped(first, last, undefined, true)
  if (range.items.length > 0 || Scalar.asReal(Scalar.sub(first.amount, last.amount), "A range").compare(1) <= 0)
    return range
  if (node.from.kind === "number" && node.to.kind === "number") {
    throw ambiguous(
      "A range only counts up, so this one is empty.",
      "To count down, write reverse(1..10) or range(10, 0, -1).",
    )
  }
  note("A range whose end is below its start is empty. To count down, write reverse(a..b).")
  return range
}
