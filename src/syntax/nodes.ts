/** Making nodes. */
import type { Span } from "../errors/index.js"
import type { AnyOperator } from "./operators.js"
import type { Link, Node } from "./tree.js"

export const chained = (first: Node, links: ReadonlyArray<Link>): Node =>
  links.length === 0
    ? first
    : { kind: "chain", first, links, start: first.start, end: links.at(-1)?.operand.end ?? first.end }

export const binary = (left: Node, operator: AnyOperator, right: Node): Node =>
  chained(left, [{ operator, operand: right, implied: false }])

export const grouped = (inner: Node): Node => ({ kind: "group", inner, start: inner.start, end: inner.end })

export const wholeNumber = (digits: bigint, { start, end }: Span): Node => ({
  kind: "number",
  literal: { digits, exponent: 0, denominator: 1n, notation: "decimal" },
  start,
  end,
})

/** A call that a sign stands for, which no function of the sheet can hide. */
export const builtIn = (name: string, args: ReadonlyArray<Node>, { start, end }: Span): Node => ({
  kind: "call",
  target: undefined,
  callee: { text: name, start, end },
  args,
  keywords: [],
  start,
  end,
})

/** Whether a node is this whole number, as written. */
export const isWholeNumber = (node: Node | undefined, whole: number): boolean =>
  node?.kind === "number" &&
  node.scale === undefined &&
  node.literal.denominator === 1n &&
  node.literal.exponent <= 0 &&
  node.literal.exponent > -20 &&
  node.literal.digits === BigInt(whole) * 10n ** BigInt(-node.literal.exponent)
