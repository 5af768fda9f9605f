/** What each operator does to any two values that are not lists. */
import { Term } from "../calculus/Term.js"
import { holds, isComparison, type Operator } from "../syntax/operators.js"
import type { Rational } from "../numeric/index.js"
import { power, product, remainder, wholeQuotient } from "./arithmetic.js"
import { bitwise } from "./bits.js"
import { compared } from "./comparison.js"
import { inOneUnit } from "./conversion.js"
import { list } from "./List.js"
import { number, ofFraction, ofWhole, type Quantity, quantity } from "./Quantity.js"
import { asTerm } from "./Scalar.js"
import { sum } from "./sums.js"
import { truth } from "./Truth.js"
import type { Value } from "./Value.js"

const onNumbers = (a: Quantity, operator: Exclude<Operator, Parameters<typeof holds>[0]>, b: Quantity): Value => {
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

const safe = (n: number): Value | undefined => (Math.abs(n) <= Number.MAX_SAFE_INTEGER ? ofWhole(n) : undefined)

type OnWholes = (a: number, b: number) => Value | undefined

const onBits =
  (apply: (a: number, b: number) => number): OnWholes =>
  (a, b) =>
    a === a >>> 0 && b === b >>> 0 ? ofWhole(apply(a, b) >>> 0) : undefined

/** What `operate` gives for two whole numbers, in doubles. Each declines where those would not be exact. */
export const onWholes: Readonly<Partial<Record<Operator, OnWholes>>> = {
  "+": (a, b) => safe(a + b),
  "-": (a, b) => safe(a - b),
  "*": (a, b) => safe(a * b),
  "%": (a, b) => (a >= 0 && b > 0 ? ofWhole(a - Math.floor(a / b) * b) : undefined),
  "//": (a, b) => (b === 0 ? undefined : ofWhole(Math.floor(a / b))),
  "&": onBits((a, b) => a & b),
  "|": onBits((a, b) => a | b),
  xor: onBits((a, b) => a ^ b),
  ">>": onBits((a, b) => (b < 32 ? a >>> b : 0)),
  "==": (a, b) => truth(a === b),
  "!=": (a, b) => truth(a !== b),
  "<": (a, b) => truth(a < b),
  "<=": (a, b) => truth(a <= b),
  ">": (a, b) => truth(a > b),
  ">=": (a, b) => truth(a >= b),
}

/** What `operate` gives for two bare numbers, with none of its rules for units and marks. It may decline. */
export type Shortcut = (a: Rational, b: Rational) => Value | undefined

const SHORT_POWER = 8

const SHORTCUTS: Partial<Record<Operator, Shortcut>> = {
  "+": (a, b) => ofFraction(a.add(b)),
  "-": (a, b) => ofFraction(a.sub(b)),
  "*": (a, b) => ofFraction(a.mul(b)),
  "/": (a, b) => (b.isZero() ? undefined : ofFraction(a.div(b))),
  "//": (a, b) => (b.isZero() ? undefined : ofFraction(a.wholeQuotient(b))),
  "%": (a, b) => (b.isZero() ? undefined : ofFraction(a.mod(b))),
  "^": (a, { safeInteger: count = 0 }) => {
    if (count < 1 || count > SHORT_POWER) return undefined
    let result = a
    for (let done = 1; done < count; done++) result = result.mul(a)
    return number(result)
  },
}

export const shortcutFor = (operator: Operator): Shortcut | undefined =>
  isComparison(operator) ? (a, b) => truth(holds(operator, a.compare(b))) : SHORTCUTS[operator]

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
