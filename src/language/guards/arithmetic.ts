/** Arithmetic that has one meaning in the grammar, but that its writer may well have meant another way, in any dialect. */
import { note } from "../../budget/index.js"
import { ambiguous, type Span } from "../../errors/index.js"
import { isWholeNumber } from "../../syntax/nodes.js"
import type { Link, Node, NodeOf } from "../../syntax/tree.js"
import { hasNames, operandBefore, unsigned } from "../../syntax/walk.js"
import { matchAt } from "../../text/index.js"

export interface Written {
  readonly text: string
  /** A suggestion with `span` replaced, such as "send `1 + 2`". */
  rewrite(span: Span, replacement: string): string
}

/** An error that offers one rewrite for each reading. */
export const eitherOf = (
  written: Written,
  message: string,
  at: Span,
  readings: Readonly<Record<string, string | readonly [Span, string]>>,
): Error => {
  const advice = Object.entries(readings).map(
    ([reading, fix]) => `${reading}, ${typeof fix === "string" ? written.rewrite(at, fix) : written.rewrite(...fix)}.`,
  )
  return ambiguous(message, advice.join(" "), at)
}

export const inBrackets = ({ text }: Written, span: Span): readonly [Span, string] => [
  span,
  `(${text.slice(span.start, span.end)})`,
]

const ACCOUNTANT = /\p{Sc} ?\([\d,.]+\)|\(\p{Sc} ?[\d,.]+\)|\(\d+,[\d,.]+\)/uy

/** Checks a value that may be a negative amount as accountants write it: `$(300)`, `($300)` or `(1,200)`. */
export const checkAccountant = (written: Written, term: Node): void => {
  if (term.kind !== "group" && (term.kind !== "amount" || term.operand.kind !== "group")) return
  const { text } = written
  // The dialects pass over a currency sign, so it is not part of their node.
  const start = /\p{Sc}/u.test(text.charAt(term.start - 1)) ? term.start - 1 : term.start
  const [found] = matchAt(ACCOUNTANT, text, start) ?? []
  if (found === undefined || start + found.length !== term.end) return
  const [amount, whole] = [found.replace(/[()]/g, ""), { start, end: term.end }]
  throw eitherOf(written, "An amount in brackets could be negative, as accountants write it.", term, {
    "If it is negative": [whole, `(-${amount})`],
    "If not": [whole, amount],
  })
}

/** 8%(250) is how a share is written by hand. A divisor needs brackets only if it has a sign or an operator. */
const BEFORE_BRACKET = /(?<=(?<![\w.^]|\*\*)\d\d?(?:\.\d{1,6})?)[%％][(（] ?(?:\p{Sc}|[\d,.]+ ?[)）])/uy

/** A % that clings to the first value alone, as in `15% 200`, `15%$200` and `50%π`, may be percent. */
export const checkRemainder = (written: Written, before: Node, operand: Node, isLikelyRate = false): void => {
  const { text } = written
  const [, lead = "", sign = "", gap = ""] = /^(\s*)([%％])(.*)$/s.exec(text.slice(before.end, operand.start)) ?? []
  if (sign === "") return
  const at = { start: before.end + lead.length, end: before.end + lead.length + 1 }
  const next = text.charAt(operand.start)
  const isOnName =
    lead === "" &&
    /\d/.test(text.charAt(before.end - 1)) &&
    unsigned(before).kind === "number" &&
    /[\p{L}\\√]/u.test(next)
  const clings = (lead === "" && gap !== "") || /\p{Sc}/u.test(gap + next)
  if (!isLikelyRate && !isOnName && !clings && !matchAt(BEFORE_BRACKET, text, at.start)) return
  throw eitherOf(written, "This could be a percentage of what follows, or a remainder.", at, {
    "For a percentage": `${sign} * `,
    "For a remainder": " mod ",
  })
}

export const DIVISIONS: ReadonlySet<string> = new Set(["/", "//", "%"])

/** `1/2 x` is half of x, but in `6 / 2x` and `a/b c` the second factor may be meant below the line. */
export const checkBelowLine = (written: Written, dividend: Node, divisor: Node, factor: Span): void => {
  const isOfNumbers = unsigned(dividend).kind === "number" && divisor.kind === "number"
  const isFraction = divisor.start === dividend.end + 1 && factor.start > divisor.end
  if (isOfNumbers && (isFraction || "([{".includes(written.text.charAt(factor.start)))) {
    note("Implied multiplication after a division went left to right: a/b c is (a/b)*c.", factor)
    return
  }
  const below = { start: divisor.start, end: factor.end }
  throw eitherOf(written, "It is not clear how much of this is below the line.", below, {
    "For all of it": inBrackets(written, below),
    "For the first part alone": [{ start: divisor.end, end: factor.start }, " * "],
  })
}

/** `x^2y` is a product, but `e^-2t` and `1.05^12n` are written for one power. */
export const checkExponent = (power: Node, factor: Span, isVariable: boolean, written: Written): void => {
  const [link] = power.kind === "chain" ? power.links : []
  if (power.kind !== "chain" || link?.operator !== "^" || factor.start !== power.end) return
  const { first: base } = power
  const isExponential = base.kind === "name" ? base.text === "e" : isVariable && !hasNames(base)
  if (!isExponential || !/\d/.test(written.text.charAt(power.end - 1))) return
  const exponent = { start: link.operand.start, end: factor.end }
  throw eitherOf(written, "It is not clear how much of this is the exponent.", exponent, {
    "For all of it": inBrackets(written, exponent),
    "For the number alone": [{ start: power.end, end: power.end }, " * "],
  })
}

const isPowerOfTen = (node: Node | undefined): boolean =>
  node?.kind === "chain" && node.links[0]?.operator === "^" && isWholeNumber(node.first, 10)

/** Divisors that the order of operations tears apart: `1/2 ÷ 3/4` and `1 / 6.02×10^23`. */
const checkDivisor = (
  written: Written,
  first: Node,
  dividend: Node,
  divisor: Node,
  { operator, operand }: Link,
): void => {
  if (divisor.kind !== "number") return
  const { text } = written
  const [slash, second] = [text.slice(dividend.end, divisor.start), text.slice(divisor.end, operand.start)]
  // The second operator looks as if it bound first: it has no spaces where the first has, or the first alone is a ÷.
  const isTighter = second.length === 1 && (slash.length > 1 || (slash === "÷" && second !== "÷"))
  if (operator === "/") {
    if (!isTighter || operand.kind !== "number" || /\p{Sc}/u.test(slash)) return
  } else {
    const digits = text.slice(divisor.start, divisor.end)
    const isMantissa = /^[1-9]\.\d+$/.test(digits) || (digits.length === 1 && !second.includes("*"))
    const followsScientific = dividend !== first && isPowerOfTen(dividend)
    const power = operand.kind === "amount" ? operand.operand : operand
    if (!isPowerOfTen(power) || (!isTighter && !isMantissa && !followsScientific)) return
  }
  const at = { start: divisor.start, end: operand.end }
  throw eitherOf(written, "The divisor could be all of this, or only its first number.", at, {
    "To divide by all of it": inBrackets(written, at),
    "To go left to right": inBrackets(written, { start: first.start, end: divisor.end }),
  })
}

/** Halves to tenths, and the fractions in which interest rates are quoted. */
const COMMON_FRACTION = /^([1-9]\d?)[/⁄∕]([2-9]|1[026]|32) ?[%％]$/

/** A division by a percentage may be a fraction of one percent: `1/2%`. */
const checkPercentDivisor = (written: Written, dividend: Node, divisor: Node): void => {
  if (divisor.kind !== "unary" || divisor.operator !== "%") return
  const at = { start: unsigned(dividend).start, end: divisor.end }
  const [, above = "", below = ""] = COMMON_FRACTION.exec(written.text.slice(at.start, at.end)) ?? []
  if (!(Number(above) < Number(below))) return
  throw eitherOf(written, "This could be a fraction of one percent, or a division by a percentage.", at, {
    "For the fraction": `(${above}/${below})%`,
    "To divide": `${above}/(${below}%)`,
  })
}

/** An implied multiplication may be the degree of a root, or a repeating decimal, as `0.1(6)` is. */
const checkImplied = (written: Written, before: Node, operand: Node): void => {
  const { text } = written
  const [at, gap] = [
    { start: before.start, end: operand.end },
    { start: before.end, end: operand.start },
  ]
  if (/[³⁴-⁹]√/.test(text.slice(before.end - 1, operand.start + 1))) {
    throw ambiguous(
      "The raised number could be a power of what is before it, or the degree of the root.",
      `For a power, ${written.rewrite(gap, " * ")}. For a root, write root(x, n).`,
      { start: before.end - 1, end: operand.end },
    )
  }
  const [, decimals] = before.kind === "number" ? (/^\d*\.(\d*)\(\d+\)$/.exec(text.slice(at.start, at.end)) ?? []) : []
  if (decimals === undefined) return
  const repeating = "For a repeating decimal, use fraction, through run_calculator."
  if (decimals !== "") note(`Digits in brackets after a decimal were read as a factor. ${repeating}`, at)
  else
    throw ambiguous(
      "This could be a repeating decimal or a product.",
      `${repeating} For a product, ${written.rewrite(gap, "*")}.`,
      at,
    )
}

export const checkChain = (written: Written, chain: NodeOf<"chain">): void => {
  const { first, links } = chain
  for (let place = 0; place < links.length; place++) {
    const link = links[place] as Link
    const { operator, operand, implied } = link
    const previous = place > 0 ? links[place - 1] : undefined
    const before = previous?.operand ?? first
    if (operator === "+" || operator === "-") {
      if (place === 0) checkAccountant(written, first)
      checkAccountant(written, operand)
      continue
    }
    if (operator === "%") checkRemainder(written, before, operand)
    if (operator === "/") checkPercentDivisor(written, before, operand)
    if (implied) checkImplied(written, before, operand)
    if (previous === undefined || !DIVISIONS.has(previous.operator)) continue
    const dividend = operandBefore(chain, place - 1)
    if (implied) checkBelowLine(written, dividend, before, operand)
    else if (previous.operator === "/" && (operator === "*" || operator === "/"))
      checkDivisor(written, first, dividend, before, link)
  }
}
