/** Forms that parse, but that a person could have meant in another way. */
import { note } from "../budget/index.js"
import { AmbiguousInput, corrected, type Span, UnsupportedOperation } from "../errors/index.js"
import { inDoubt } from "../errors/raise.js"
import { dialects } from "./dialects.js"
import { checkDivisor } from "./divisors.js"
import { COLUMN_ADVICE, type Context, source, syntaxError } from "./mistakes.js"
import { checkPercentDivisor, checkPercentSum } from "./percent.js"
import {
  type BinaryNode,
  isComparison,
  type Node,
  spanOf,
  spelling,
  type Token,
  ungrouped,
  unsigned,
} from "./syntax.js"

const isAngle = (node: Node): boolean => {
  const inner = unsigned(node)
  if (inner.kind === "binary") return isAngle(inner.right)
  return inner.kind === "postfix" && (inner.operator === "°" || inner.operator === "rad")
}

const checkAngleDivisor = (context: Context, node: BinaryNode): void => {
  const { left, right } = node
  if (right.kind !== "postfix" || !isAngle(right) || isAngle(left)) return
  const whole = { start: node.start, end: right.operand.end }
  const as = (span: Span): string => corrected(context.text, span, `(${source(context, span)})`)
  throw new AmbiguousInput({
    message: "The angle unit could belong to the whole fraction or to the divisor alone.",
    suggestion: `For the fraction, send ${as(whole)}. For the divisor, send ${as(right)}.`,
    position: spanOf(right),
  })
}

/** Throws if `node` is a comparison, whose true or false is no number to calculate with. */
export const checkIsNumber = ({ dialect }: Context, node: Node): void => {
  const inner = ungrouped(node)
  if (dialect.integers || inner.kind !== "binary" || !isComparison(inner.operator)) return
  throw syntaxError(
    node,
    "A comparison gives true or false, so it must be the whole expression.",
    "Make one comparison per call. In programmer_calculate a comparison is 1 or 0, and && joins two.",
  )
}

const notation = (node: Node): string | undefined => {
  const inner = unsigned(node)
  return inner.kind === "number" ? inner.literal.notation : undefined
}

/** The operand on this side of unbracketed arithmetic: the one that stands next to an operator there. */
const edge = (node: Node, side: "left" | "right"): Node => {
  let nearest = node
  while (nearest.kind === "binary" && /^[-+*/%]/.test(nearest.operator)) nearest = nearest[side]
  return nearest
}

/** Checks a product that may be a repeating decimal, as `0.1(6)` is. `bracket` is its second factor. */
const checkNotRepeating = (context: Context, position: Span, bracket: Span): void => {
  const [, decimals] = /^\d*\.(\d*)\(\d+\)$/.exec(source(context, position)) ?? []
  if (decimals === undefined) return
  const repeating = "For a repeating decimal, use fraction, through run_calculator."
  if (decimals !== "") {
    note(`Digits in brackets after a decimal were read as a factor. ${repeating}`)
    return
  }
  const product = corrected(context.text, { start: bracket.start, end: bracket.start }, "*")
  throw new AmbiguousInput({
    message: "This could be a repeating decimal or a product.",
    suggestion: `${repeating} For a product, send ${product}.`,
    position,
  })
}

/** Checks an implied multiplication, which could be a list, a call or a repeating decimal. */
export const checkImplied = (context: Context, left: Node, right: Node): void => {
  const factor = edge(left, "right")
  const position = { start: factor.start, end: right.end }
  const gap = { start: left.end, end: right.start }
  if (/[\n\r\t]/.test(source(context, gap))) {
    throw new AmbiguousInput({
      message: "Only a line break or a tab stands between these values, so they could be a list or a product.",
      suggestion: COLUMN_ADVICE,
      position,
    })
  }
  if (/[³⁴-⁹]√/.test(source(context, { start: left.end - 1, end: right.start + 1 }))) {
    throw new AmbiguousInput({
      message: "The raised number could be a power of what is before it, or the degree of the root.",
      suggestion: `For a power, send ${corrected(context.text, gap, " * ")}. For a root, write root(x, n).`,
      position,
    })
  }
  // With a factor before it, as in 2pi(5), pi is surely the constant.
  const named = left === factor ? /^(phi|tau|pi|[φϕτπ])\(/i : /^(phi|[φϕ])\(/i
  if (
    right.kind === "group" &&
    factor.kind === "constant" &&
    named.test(source(context, position)) &&
    !/[.+/]/.test(source(context, right))
  ) {
    throw new AmbiguousInput({
      message: `${source(context, factor)} is a constant here, but this could be the function of number theory.`,
      suggestion: `For Euler's phi, use totient(n) in calculate. For a product, send ${corrected(context.text, gap, "*")}.`,
      position,
    })
  }
  checkNotRepeating(context, position, right)
}

/** Checks an implied multiplication by `factor` after the quotient `left`. In `1/2pi`, pi may be part of the divisor. */
export const checkAfterDivisor = (context: Context, left: Node, factor: Token): void => {
  if (left.kind !== "binary" || factor.start > left.end || !context.dialect.constants.has(spelling(factor))) {
    note("Implied multiplication after a division went left to right: a/b(c) is (a/b)*c.")
    return
  }
  const [divisor, name] = [source(context, left.right), source(context, factor)]
  const readings = { "To divide by all of it": `(${divisor}${name})`, "To go left to right": `${divisor} * ${name}` }
  const position = { start: left.right.start, end: factor.end }
  throw inDoubt("The divisor could be all of this, or only its first number.", context.text, position, readings)
}

/** Checks an expression, or a term of a sum, that may be a negative amount, as accountants write it: `$(300)`, `($300)` or `(1,200)`. */
export const checkNotNegative = (context: Context, term: Node): void => {
  if (term.kind !== "group" || term.inner.kind !== "number" || context.dialect.integers) return
  const written = source(context, { start: Math.max(0, term.start - 1), end: term.end })
  if (!/[,\p{Sc}]/u.test(written.replace(/^,/, "")) || !written.endsWith(")")) return
  const amount = source(context, term.inner)
  const readings = { "If it is negative": `-${amount}`, "If not": amount }
  throw inDoubt("An amount in brackets could be negative, as accountants write it.", context.text, term, readings)
}

/** Checks a ^ at `at`, which is XOR in one dialect and a power in the others. */
const checkCaret = ({ text }: Context, { operator, left, right }: BinaryNode, at: Span): void => {
  if (operator === "^") {
    const isBetweenDecimals = notation(edge(left, "right")) === "decimal" && notation(edge(right, "left")) === "decimal"
    if (isBetweenDecimals) note("^ is XOR here. For a power, write **.")
  } else if (notation(left) === "prefixed" || notation(right) === "prefixed") {
    throw new UnsupportedOperation({
      message: "^ is a power here, but beside a hexadecimal, binary or octal number it usually means XOR.",
      suggestion: `For XOR, use ${dialects.programmer.tool}. For a power, send ${corrected(text, at, "**")}.`,
      position: spanOf(at),
    })
  }
}

/** Checks an operation whose operator was typed as `typed`, at `at`. */
export const checkBinary = (context: Context, node: BinaryNode, typed: string, at: Span): void => {
  const { operator, left, right } = node
  checkIsNumber(context, left)
  checkIsNumber(context, right)
  if (operator === "*" || operator === "/") checkDivisor(context, node)
  if (operator === "+" || operator === "-") {
    checkNotNegative(context, left)
    checkNotNegative(context, right)
    checkPercentSum(context, node)
  } else if (operator === "/") {
    checkAngleDivisor(context, node)
    checkPercentDivisor(context, node)
  } else if (typed === "^") checkCaret(context, node, at)
}
