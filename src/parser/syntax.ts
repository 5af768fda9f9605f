/** The data that the lexer and the parser produce. */
import type { Span } from "../errors/index.js"
import type { Literal } from "../text/index.js"
import type { ConstantName, FunctionName } from "./names.js"

export type DialectName = "basic" | "programmer" | "scientific"

export type { Literal }

export type Token = Span &
  (
    | { readonly kind: "number"; readonly literal: Literal }
    /** `text` is in lower case. `library` is the prefix as typed, such as "Math". */
    | { readonly kind: "name"; readonly text: string; readonly library: string | undefined }
    /** A name in an equation, in its own case. */
    | { readonly kind: "unknown"; readonly name: string }
    /** An operator, a bracket or a comma, in its plain spelling. */
    | { readonly kind: "symbol"; readonly text: string }
    | { readonly kind: "superscript"; readonly value: bigint }
    | { readonly kind: "end" }
  )

/** The text of a symbol or a name. Other tokens have none. */
export const spelling = (token: Token): string => (token.kind === "symbol" || token.kind === "name" ? token.text : "")

export const CLOSERS: ReadonlyMap<string, string> = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }))

export const isCloser = (text: string | undefined): boolean => text === ")" || text === "]" || text === "}"

/** A tokenized expression. The last token is the end. */
export interface Tokens {
  readonly text: string
  readonly dialect: DialectName
  readonly tokens: ReadonlyArray<Token>
}

export type ComparisonOperator = "<" | "<=" | ">" | ">=" | "==" | "!="
export type ArithmeticOperator = "+" | "-" | "*" | "/" | "//" | "%" | "**"
export type BitOperator = "&" | "|" | "^" | "<<" | ">>" | ">>>" | "&&" | "||"
/** Power is always `**` and XOR always `^`, however they were typed. */
export type BinaryOperator = ArithmeticOperator | ComparisonOperator | BitOperator
export type PrefixOperator = "-" | "~" | "!"
export type PostfixOperator = "!" | "!!" | "%" | "°" | "rad"

export interface NumberNode extends Span {
  readonly kind: "number"
  readonly literal: Literal
}
export interface ConstantNode extends Span {
  readonly kind: "constant"
  readonly name: ConstantName
}
export interface UnknownNode extends Span {
  readonly kind: "unknown"
  readonly name: string
}
export interface GroupNode extends Span {
  readonly kind: "group"
  readonly inner: Node
}
export interface PrefixNode extends Span {
  readonly kind: "prefix"
  readonly operator: PrefixOperator
  readonly operand: Node
}
export interface PostfixNode extends Span {
  readonly kind: "postfix"
  readonly operator: PostfixOperator
  readonly operand: Node
}
export interface BinaryNode extends Span {
  readonly kind: "binary"
  readonly operator: BinaryOperator
  readonly left: Node
  readonly right: Node
}
export interface CallNode extends Span {
  readonly kind: "call"
  readonly name: FunctionName
  readonly library: string | undefined
  readonly args: ReadonlyArray<Node>
}

export type Node =
  NumberNode | ConstantNode | UnknownNode | GroupNode | PrefixNode | PostfixNode | BinaryNode | CallNode

/** A parsed expression. A flat chain such as a long sum nests to the left, and is deeper than the stack. */
export interface Expression {
  readonly text: string
  readonly dialect: DialectName
  readonly root: Node
}

export const spanOf = ({ start, end }: Span): Span => ({ start, end })

/** The node inside any brackets. */
export const ungrouped = (node: Node): Node => (node.kind === "group" ? ungrouped(node.inner) : node)

/** The node inside any brackets and minus signs. */
export const unsigned = (node: Node): Node => {
  const inner = ungrouped(node)
  return inner.kind === "prefix" && inner.operator === "-" ? unsigned(inner.operand) : inner
}

const COMPARISONS: ReadonlySet<string> = new Set(["<", "<=", ">", ">=", "==", "!="])

export const isComparison = (operator: string): operator is ComparisonOperator => COMPARISONS.has(operator)
