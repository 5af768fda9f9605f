/** Arithmetic in a `_percent` argument, where 5 and 5% are the same rate but `80% * 5%` is 4%. */
import { fractions } from "../../engines/DecimalEngine.js"
import { type Binary, foreign, type Semantics, Walk } from "../../engines/walk.js"
import { ambiguous, AmbiguousInput, type Span, spanOf } from "../../errors/index.js"
import type { Rational } from "../../numeric/index.js"
import { isComparison } from "../../syntax/operators.js"
import { readExpression } from "../../language/expression.js"
import { ungrouped } from "../../syntax/walk.js"

/** A `plain` value has no percent sign. A `rate` is in hundredths, and so is a `factor`, such as 1 + 5%. */
interface RatePart {
  readonly kind: "plain" | "rate" | "factor"
  readonly value: Rational
  /** Whether a plain value was multiplied or divided by a factor. */
  readonly hasFactor?: boolean
}

const unclear = (node: Span): AmbiguousInput =>
  ambiguous(
    "The plain number here could be percentage points, or a multiple of 100%.",
    "Put a % sign on every rate, and do not multiply by 100: 1% + 1.5%, or (1 + 5%)^2 - 1.",
    spanOf(node),
  )

const isPlain = ({ kind, value }: RatePart, number: number): boolean => kind === "plain" && value.compare(number) === 0

/**
 * Whether a product could be a share of a rate, as 6 * 80% could be 4.8%. A small percentage is itself the rate, as in
 * 12 * 10%.
 */
const mayBeShareOf = (number: RatePart, share: RatePart): boolean =>
  number.kind === "plain" &&
  share.kind === "rate" &&
  number.value.compare(1) > 0 &&
  share.value.mul(5).compare(1) >= 0 &&
  number.value.mul(share.value).compare(1) >= 0

const sum = (node: Binary, left: RatePart, right: RatePart): RatePart => {
  const of = (kind: RatePart["kind"]): RatePart => ({ kind, value: fractions.binary(node, left.value, right.value) })
  if (left.kind === "factor" && isPlain(right, 1)) return of(node.operator === "-" ? "rate" : "factor")
  if (isPlain(left, 1) && right.kind !== "plain") return of(right.kind === "rate" ? "factor" : "rate")
  const kinds = [left.kind, right.kind]
  if (!kinds.includes("plain")) return of(left.kind === right.kind ? "rate" : "factor")
  throw unclear(node)
}

const binary = (node: Binary, left: RatePart, right: RatePart): RatePart => {
  const { operator } = node
  const kinds = [left.kind, right.kind]
  if (isComparison(operator)) throw unclear(node)
  // (100% + 5%)^2 - 1 and (1 + 5%) * 1.02 - 1 take 1 from a growth factor that is not written as one.
  const mayBeFactor = left.kind === "rate" ? left.value.compare(1) >= 0 : left.hasFactor === true
  if (operator === "-" && isPlain(right, 1) && mayBeFactor) throw unclear(node)
  if (kinds.some((kind) => kind !== "plain")) {
    if (operator === "+" || operator === "-") return sum(node, left, right)
    if (operator === "*" && kinds.includes("rate") && (isPlain(left, 100) || isPlain(right, 100))) throw unclear(node)
  }
  const value = fractions.binary(node, left.value, right.value)
  if (operator === "*" && (mayBeShareOf(left, right) || mayBeShareOf(right, left))) throw unclear(node)
  if (operator === "/" && isPlain(left, 1) && right.kind === "factor") return { kind: "factor", value }
  const hasFactor = kinds.includes("factor") || left.hasFactor === true || right.hasFactor === true
  const isPlainResult = operator === "*" ? kinds.includes("plain") && !kinds.includes("rate") : left.kind === "plain"
  if (isPlainResult) return { kind: "plain", value, hasFactor }
  if (operator !== "*") return { kind: left.kind, value }
  return { kind: kinds.includes("rate") ? "rate" : "factor", value }
}

const terms: Semantics<RatePart> = {
  number: (node) => ({ kind: "plain", value: fractions.number(node) }),
  prefix: (node, { kind, value }) => ({ kind, value: fractions.prefix(node, value) }),
  postfix: ({ operator }, { value }) => (operator === "%" ? { kind: "rate", value: value.div(100) } : foreign()),
  binary,
  show: ({ value }) => value.toString(),
  power: "^",
}

/** The number of percent that an expression with percent signs or basis points comes to. */
export const evaluateRate = (text: string): Rational => {
  const { root } = readExpression(text, "basic", "rate")
  const { kind, value } = new Walk(terms, {}).evaluate(root).value
  const outermost = ungrouped(root)
  // On its own, 1 + 1.5% is as likely a base rate and a margin.
  if (kind === "factor" && outermost.kind === "chain" && outermost.links.at(-1)?.operator === "+")
    throw unclear(outermost)
  return kind === "plain" ? value : value.mul(100)
}
