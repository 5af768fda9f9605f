/** What a % means: hundredths, a remainder, or a share of the value beside it. */
import { note } from "../budget/index.js"
import { AmbiguousInput, corrected, say, type Span } from "../errors/index.js"
import { inDoubt } from "../errors/raise.js"
import { matchAt } from "../text/index.js"
import type { Cursor } from "./Cursor.js"
import { belongsTo, dialects } from "./dialects.js"
import { type Context, source } from "./mistakes.js"
import { type BinaryNode, type Node, spanOf, spelling, type Token, ungrouped, unsigned } from "./syntax.js"

/** 8%(250) is how a share is written by hand. A divisor needs brackets only if it has a sign or an operator. */
export const BEFORE_BRACKET: RegExp = /(?<=(?<![\w.^]|\*\*)\d\d?(?:\.\d{1,6})?)[%％][(（] ?(?:\p{Sc}|[\d,.]+ ?[)）])/uy

/** Checks a % between two values. One that clings to the first alone, as in `15% 200`, `15%$200` and `50%π`, may be percent. */
const checkModulo = (context: Context, before: Span, percent: Span, after: Token): void => {
  const gap = source(context, { start: percent.end, end: after.start })
  const isSign = percent.end - percent.start === 1
  const mayBeRate = context.usage === "rate" || matchAt(BEFORE_BRACKET, context.text, percent.start) !== null
  const isTight = gap === "" && (after.kind !== "name" || before.end < percent.start)
  if (isSign && !mayBeRate && (isTight || (before.end < percent.start && gap.trim() === ""))) return
  throw inDoubt("This could be a percentage of what follows, or a remainder.", context.text, percent, {
    "For a percentage": `${source(context, percent)} * `,
    "For a remainder": " mod ",
  })
}

/** The error for `10%-3`, where `percent` and `sign` are the two symbols. */
const percentOrModulo = ({ text }: Context, percent: Span, sign: Span): AmbiguousInput => {
  const position = { start: percent.start, end: sign.end }
  const symbol = text.slice(sign.start, sign.end)
  const readings = { "For a percentage": `% ${symbol} `, "For modulo": ` mod ${symbol}` }
  return inDoubt("This % could be a percentage, or modulo a signed number.", text, position, readings)
}

/** Between two operands the % at the cursor is modulo. With no operand after it, or a sign and then a space, it is percent. */
export const isPercentSign = (cursor: Cursor): boolean => {
  const { dialect } = cursor
  const before = cursor.peek(-1)
  const percent = cursor.peek()
  const next = cursor.peek(1)
  if (cursor.startsValue(1)) {
    if (!dialect.integers) checkModulo(cursor, before, percent, next)
    return false
  }
  if (!dialect.postfix.has("%")) {
    if (dialect.prefix.has(spelling(next))) return false
    throw belongsTo(dialects.basic, dialect, "A percentage", percent)
  }
  if (cursor.usage === "rate") return true
  const isSigned = (spelling(next) === "-" || spelling(next) === "+") && cursor.peek(2).start === next.end
  // Nobody takes a remainder by a percentage, so 4.3%-3.3% is a difference.
  if (isSigned && (spelling(cursor.peek(3)) !== "%" || cursor.startsValue(4))) {
    if (before.end < percent.start) return false
    throw percentOrModulo(cursor, percent, next)
  }
  note(say("percentAsHundredths"))
  return true
}

const isPercent = (node: Node): boolean => {
  const inner = unsigned(node)
  return inner.kind === "postfix" && inner.operator === "%"
}

const isOne = (node: Node): boolean =>
  node.kind === "number" &&
  node.literal.denominator === 1n &&
  node.literal.exponent <= 0 &&
  node.literal.exponent > -20 &&
  node.literal.digits === 10n ** BigInt(-node.literal.exponent)

/** Whether adding a percentage to this has one reading: it is 1, or is itself a percentage. */
const isRate = (node: Node): boolean => {
  const inner = ungrouped(node)
  if (inner.kind !== "binary") return isOne(inner) || isPercent(inner)
  // A sum that ends in a percentage has already passed this test.
  if (inner.operator === "+" || inner.operator === "-") return isShare(inner.right)
  return isShare(inner)
}

/** A percentage, or one divided among periods: `6%/12`. */
const isShare = (node: Node): boolean =>
  isPercent(node) || (node.kind === "binary" && node.operator === "/" && isPercent(node.left))

/** Halves to tenths, and the fractions in which interest rates are quoted. */
const COMMON_FRACTION = /^([1-9]\d?)[/⁄∕]([2-9]|1[026]|32) ?[%％]$/

/** Whether a text such as `1/2%` reads well as a fraction of one percent. */
export const isFractionOfPercent = (text: string): boolean => {
  const [, above, below] = COMMON_FRACTION.exec(text) ?? []
  return Number(above) < Number(below)
}

/** Checks a division by a percentage, which may be a fraction of one percent: `1/2%`. */
export const checkPercentDivisor = (context: Context, { left, right }: BinaryNode): void => {
  if (right.kind !== "postfix" || right.operator !== "%") return
  const numerator = left.kind === "binary" && left.operator === "*" ? left.right : unsigned(left)
  const position = { start: numerator.start, end: right.end }
  if (!isFractionOfPercent(source(context, position))) return
  const [above, below] = [source(context, numerator), source(context, right.operand)]
  throw inDoubt("This could be a fraction of one percent, or a division by a percentage.", context.text, position, {
    "For the fraction": `(${above}/${below})%`,
    "To divide": `${above}/(${below}%)`,
  })
}

/** Checks a sum or a difference that ends in a percentage. */
export const checkPercentSum = (context: Context, node: BinaryNode): void => {
  const { left, right, operator } = node
  if (!isPercent(right) || context.usage === "rate" || isRate(left)) return
  const [base, rate] = [source(context, left), source(context, right)]
  const scaled = `${left.kind === "binary" ? `(${base})` : base} * (1 ${operator} ${rate})`
  const plain = /[%％]/.test(rate) ? `${rate.replace(/[%％]/, "")}/100` : rate.replace(/ ?bps?/i, "/10000")
  throw new AmbiguousInput({
    message: "A percentage beside a plain value could be a share of that value, or just hundredths.",
    suggestion: `For a share, send ${corrected(context.text, node, scaled)}. For hundredths, send ${corrected(context.text, right, plain)}.`,
    position: spanOf(right),
  })
}
