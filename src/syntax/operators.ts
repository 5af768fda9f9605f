/** The operators of every dialect, and the tables that say how a dialect spells and ranks them. */
import type { Cursor } from "./Cursor.js"
import type { Node, NodeOf } from "./tree.js"

export type ComparisonOperator = "<" | "<=" | ">" | ">=" | "==" | "!="
export type BitOperator = "&" | "|" | "xor" | "<<" | ">>"
/** A power is always `^` and an exclusive or always `xor`, however they were typed. */
export type Operator = "+" | "-" | "*" | "/" | "//" | "%" | "^" | BitOperator | ComparisonOperator
/** With those that only C's dialect has. */
export type AnyOperator = Operator | ">>>" | "&&" | "||"

export const isComparison = (operator: string): operator is ComparisonOperator =>
  operator === "<" ||
  operator === "<=" ||
  operator === ">" ||
  operator === ">=" ||
  operator === "==" ||
  operator === "!="

/** Whether a comparison holds, given the sign of left − right. */
export const holds = (operator: ComparisonOperator, order: number): boolean => {
  switch (operator) {
    case "==":
      return order === 0
    case "!=":
      return order !== 0
    case "<":
      return order < 0
    case "<=":
      return order <= 0
    case ">":
      return order > 0
    case ">=":
      return order >= 0
  }
}

export interface Infix {
  readonly operator: AnyOperator
  /** Higher binds tighter. */
  readonly level: number
  /** Whether it is a multiplication with no sign. */
  readonly implied: boolean
  /** For an operator that is short for something else: the node that it makes of its two sides. */
  readonly makes?: (left: Node, right: Node, cursor: Cursor) => Node
}

export type UnaryOperator = NodeOf<"unary">["operator"]

/** By their spellings. */
export interface Operators {
  /** They go from left to right. A power binds tighter than them all, and is in `powers`. */
  readonly infix: ReadonlyMap<string, Infix>
  readonly powers: ReadonlySet<string>
  /** A root sign stands for the function of this name, and a plus for nothing. */
  readonly prefix: ReadonlyMap<string, UnaryOperator | "sqrt" | "cbrt" | "+">
  readonly postfix: ReadonlyMap<string, UnaryOperator>
}

/** Levels of operators, loosest first. `mod:%` gives another spelling of one. */
export const levels = (...rows: string[]): Map<string, Infix> =>
  new Map(
    rows.flatMap((row, level) =>
      row.split(" ").map((pair) => {
        const [spelling = pair, operator = spelling] = pair.split(":")
        return [spelling, { operator: operator as AnyOperator, level, implied: false }] as const
      }),
    ),
  )

export const SIGNS: Operators["prefix"] = new Map(Object.entries({ "-": "-", "+": "+" } as const))
export const ROOTS: Operators["prefix"] = new Map(Object.entries({ "√": "sqrt", "∛": "cbrt" } as const))
