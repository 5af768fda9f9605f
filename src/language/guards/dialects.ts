/** The guards of the three dialects of expression. Their values carry no marks or units, so these go by the tree alone. */
import { note } from "../../budget/index.js"
import { ambiguous, corrected, say, type Span, spanOf, syntax, UnsupportedOperation } from "../../errors/index.js"
import { dialects, type Expression, type Usage } from "../../syntax/dialects/dialects.js"
import { COLUMN_ADVICE } from "../../syntax/dialects/mistakes.js"
import { isWholeNumber } from "../../syntax/nodes.js"
import { isComparison } from "../../syntax/operators.js"
import type { Link, Node, NodeOf } from "../../syntax/tree.js"
import { childrenOf, operandBefore, ungrouped, unsigned } from "../../syntax/walk.js"
import {
  checkAccountant,
  checkChain,
  checkExponent,
  checkRemainder,
  eitherOf,
  inBrackets,
  type Written,
} from "./arithmetic.js"

const isUnary = (node: Node, operator: string): boolean => {
  const inner = unsigned(node)
  return inner.kind === "unary" && inner.operator === operator
}

const isAngle = (node: Node): boolean => {
  const last = unsigned(node).kind === "chain" ? childrenOf(unsigned(node)).at(-1) : undefined
  return last ? isAngle(last) : isUnary(node, "°") || isUnary(node, "rad")
}

/** A percentage, or one divided among periods: `6%/12`. */
const isShare = (node: Node): boolean =>
  isUnary(node, "%") ||
  (node.kind === "chain" && node.links.length === 1 && node.links[0]?.operator === "/" && isUnary(node.first, "%"))

/** Whether adding a percentage to this has one reading: it is 1, or is itself a percentage. */
const isRate = (node: Node): boolean => {
  const inner = ungrouped(node)
  const last = inner.kind === "chain" ? inner.links.at(-1) : undefined
  // A sum that ends in a percentage has already passed this test.
  if (last?.operator === "+" || last?.operator === "-") return isShare(last.operand)
  return isWholeNumber(inner, 1) || isShare(inner)
}

const isCompared = (node: Node): boolean => {
  const inner = ungrouped(node)
  return inner.kind === "chain" && isComparison(inner.links[0]?.operator ?? "")
}

const notANumber = (at: Span): Error =>
  syntax(
    "A comparison gives true or false, so it must be the whole expression.",
    "Make one comparison per call. In programmer_calculate a comparison is 1 or 0, and && joins two.",
    at,
  )

const notationOf = (node: Node): string | undefined => {
  const inner = unsigned(node)
  return inner.kind === "number" ? inner.literal.notation : undefined
}

/** The operand at one end of unbracketed arithmetic: the one that stands next to an operator there. */
const edge = (node: Node, end: 0 | -1): Node =>
  node.kind === "chain" && /^[-+*/%^]/.test(node.links[0]?.operator ?? "")
    ? edge(childrenOf(node).at(end) ?? node, end)
    : node

class DialectGuards implements Written {
  constructor(
    readonly text: string,
    private readonly isIntegers: boolean,
    private readonly usage: Usage | undefined,
  ) {}

  rewrite(span: Span, replacement: string): string {
    return `send ${corrected(this.text, span, replacement)}`
  }

  private source({ start, end }: Span): string {
    return this.text.slice(start, end)
  }

  visit(node: Node): void {
    if (node.kind === "number" || node.kind === "name") return
    for (const child of childrenOf(node)) {
      this.visit(child)
      if (!this.isIntegers && node.kind !== "group" && isCompared(child)) throw notANumber(child)
    }
    if (node.kind === "unary" && node.operator === "%" && this.usage !== "rate") note(say("percentAsHundredths"))
    if (node.kind !== "chain") return
    node.links.forEach((link, place) => this.link(node, link, place))
    if (!this.isIntegers) checkChain(this, node)
  }

  private link(chain: NodeOf<"chain">, { operator, operand, implied }: Link, place: number): void {
    const before = operandBefore(chain, place)
    const left = { start: chain.first.start, end: before.end }
    if (implied) this.implied(edge(before, -1), operand, place === 0 && before.kind === "name")
    else if (operator === "^" || operator === "xor") this.caret(before, operator, operand)
    if (this.isIntegers) return
    if (implied && operand.kind === "name") checkExponent(unsigned(before), operand, operand.isUnknown === true, this)
    if (place > 0 && isComparison(operator)) throw notANumber(left)
    if (operator === "%" && this.usage === "rate") checkRemainder(this, before, operand, true)
    if (operator === "/" && operand.kind === "unary" && isAngle(operand) && !isAngle(before)) {
      throw eitherOf(this, "The angle unit could belong to the whole fraction or to the divisor alone.", operand, {
        "For the fraction": inBrackets(this, { start: left.start, end: operand.operand.end }),
        "For the divisor": inBrackets(this, operand),
      })
    }
    const isSum = operator === "+" || operator === "-"
    if (!isSum || !isUnary(operand, "%") || this.usage === "rate" || (place === 0 ? isRate(before) : isShare(before)))
      return
    const [base, rate] = [this.source(left), this.source(operand)]
    throw eitherOf(
      this,
      "A percentage beside a plain value could be a share of that value, or just hundredths.",
      operand,
      {
        "For a share": [
          { start: left.start, end: operand.end },
          `${place > 0 || before.kind === "chain" ? `(${base})` : base} * (1 ${operator} ${rate})`,
        ],
        "For hundredths": /[%％]/.test(rate) ? `${rate.replace(/[%％]/, "")}/100` : rate.replace(/ ?bps?/i, "/10000"),
      },
    )
  }

  /** Refuses an implied multiplication that may be meant as a list, or as a call. */
  private implied(factor: Node, operand: Node, isFirst: boolean): void {
    const [at, gap] = [
      { start: factor.start, end: operand.end },
      { start: factor.end, end: operand.start },
    ]
    if (/[\n\r\t]/.test(this.source(gap)))
      throw ambiguous(
        "Only a line break or a tab stands between these values, so they could be a list or a product.",
        COLUMN_ADVICE,
        at,
      )
    if (operand.kind !== "group" || factor.kind !== "name" || factor.isUnknown === true) return
    // With a factor before it, as in 2pi(5), pi is surely the constant.
    const named = isFirst ? /^(phi|tau|pi|[φϕτπ])\(/i : /^(phi|[φϕ])\(/i
    if (!named.test(this.source(at)) || /[.+/]/.test(this.source(operand))) return
    throw ambiguous(
      `${this.source(factor)} is a constant here, but this could be the function of number theory.`,
      `For Euler's phi, use totient(n) in calculate. For a product, ${this.rewrite(gap, "*")}.`,
      at,
    )
  }

  /** A ^ is XOR in one dialect and a power in the others. */
  private caret(before: Node, operator: "^" | "xor", operand: Node): void {
    const place = this.source({ start: before.end, end: operand.start }).indexOf("^")
    if (place < 0) return
    if (operator === "xor") {
      if (notationOf(edge(before, -1)) === "decimal" && notationOf(edge(operand, 0)) === "decimal")
        note("^ is XOR here. For a power, write **.")
    } else if (notationOf(before) === "prefixed" || notationOf(operand) === "prefixed") {
      const at = { start: before.end + place, end: before.end + place + 1 }
      throw new UnsupportedOperation({
        message: "^ is a power here, but beside a hexadecimal, binary or octal number it usually means XOR.",
        suggestion: `For XOR, use ${dialects.programmer.tool}. For a power, ${this.rewrite(at, "**")}.`,
        position: spanOf(at),
      })
    }
  }
}

/** Throws for an expression that may be meant another way, and otherwise gives it back. */
export const guarded = (expression: Expression, usage?: Usage): Expression => {
  const { text, root } = expression
  const { integers } = dialects[expression.dialect]
  const guards = new DialectGuards(text, integers, usage)
  guards.visit(root)
  if (!integers) checkAccountant(guards, root)
  return expression
}
