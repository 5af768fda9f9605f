/** A parsed sheet. It says what was written; what each name means is decided afterwards. */
import type { Span } from "../errors/index.js"
import type { Rational } from "../numeric/index.js"
import type { ComparisonOperator, Literal } from "../parser/index.js"
import type { Unit } from "../units/index.js"

export type Operator = "+" | "-" | "*" | "/" | "//" | "%" | "^" | ComparisonOperator

export interface Word extends Span {
  readonly text: string
}

/** One unit in a phrase such as `J/(mol*K)`. */
export interface UnitWord extends Word {
  readonly unit: Unit
  readonly power: Rational
  /** The operator or the space that joins it, or the brackets that it is in, to the units before. */
  readonly joint: Span | undefined
  /** Whether it is multiplied on after a `/`, as K is in `J/mol*K`. */
  readonly trailing: boolean
  readonly upright: boolean
}

/** Words that are read as a unit because of where they stand. */
export interface Phrase extends Span {
  readonly words: readonly [UnitWord, ...UnitWord[]]
  /** What it follows: a number with or without a space, a closing bracket, or something that only a unit can follow. */
  readonly after: "space" | "digit" | "bracket" | "certain"
  /** Whether a name or a bracket is multiplied straight onto it, as in `0.5 m v^2`. */
  readonly crowded: boolean
}

/** What follows `to`. It is a time zone if the value turns out to be a date. */
export interface Target extends Word {
  /** One phrase, or several for a split such as `ft in`. None if it is not a unit. */
  readonly phrases: ReadonlyArray<Phrase>
  /** The word that kept it from being a unit. */
  readonly stray: Word | undefined
}

export interface Link {
  readonly operator: Operator
  readonly operand: Node
  /** Whether it is a multiplication with no sign. */
  readonly implied: boolean
}

export type Pattern = Word | (Span & { readonly parts: ReadonlyArray<Pattern> })

export type Clause =
  | { readonly kind: "for"; readonly pattern: Pattern; readonly source: Node }
  | { readonly kind: "if"; readonly condition: Node }

export type Node = Span &
  (
    | { readonly kind: "number"; readonly literal: Literal; readonly scale?: Word | undefined }
    | { readonly kind: "string" | "date"; readonly text: string }
    | {
        readonly kind: "name"
        readonly text: string
        /** Whether a bracket follows it as if it were a function. */
        readonly called: boolean
        /** The compound unit that it would be part of, if none of these words is a variable. */
        readonly compound?: Phrase | undefined
      }
    | { readonly kind: "group"; readonly inner: Node }
    | { readonly kind: "amount"; readonly operand: Node; readonly phrase: Phrase }
    | { readonly kind: "unary"; readonly operator: "-" | "not" | "%" | "!" | "!!"; readonly operand: Node }
    /** Operators of one level, taken from left to right, so that a long sum is no deep tree. A power has one link. */
    | { readonly kind: "chain"; readonly first: Node; readonly links: ReadonlyArray<Link> }
    | { readonly kind: "and" | "or"; readonly operands: ReadonlyArray<Node> }
    | { readonly kind: "range"; readonly from: Node; readonly to: Node }
    | { readonly kind: "list"; readonly items: ReadonlyArray<Node> }
    | { readonly kind: "comprehension"; readonly body: Node; readonly clauses: ReadonlyArray<Clause> }
    | { readonly kind: "index"; readonly of: Node; readonly index: Node }
    | { readonly kind: "slice"; readonly of: Node; readonly bounds: ReadonlyArray<Node | undefined> }
    /** `builtIn` is set for a sign such as √, which no function of the sheet can hide. */
    | { readonly kind: "call"; readonly callee: Word; readonly args: ReadonlyArray<Node>; readonly builtIn?: true }
    | { readonly kind: "convert"; readonly operand: Node; readonly target: Target }
  )

export type NodeOf<Kind extends Node["kind"]> = Node & { readonly kind: Kind }

export type Statement = Span &
  (
    | { readonly kind: "value"; readonly value: Node }
    | { readonly kind: "assign"; readonly pattern: Pattern; readonly value: Node }
    | {
        readonly kind: "replace"
        readonly name: NodeOf<"name">
        readonly indices: ReadonlyArray<Node>
        readonly value: Node
      }
    | { readonly kind: "define"; readonly name: Word; readonly parameters: ReadonlyArray<Word>; readonly body: Node }
    | {
        readonly kind: "for"
        readonly pattern: Pattern
        readonly source: Node
        readonly body: ReadonlyArray<Statement>
      }
    | {
        readonly kind: "if"
        readonly condition: Node
        readonly body: ReadonlyArray<Statement>
        readonly otherwise: ReadonlyArray<Statement>
      }
  )

export interface Sheet {
  readonly text: string
  readonly statements: ReadonlyArray<Statement>
}

export const ungrouped = (node: Node): Node => (node.kind === "group" ? ungrouped(node.inner) : node)

export const wordsOf = (pattern: Pattern): Word[] => ("parts" in pattern ? pattern.parts.flatMap(wordsOf) : [pattern])

/** The nodes directly inside one. */
export const childrenOf = (node: Node): ReadonlyArray<Node> => {
  switch (node.kind) {
    case "number":
    case "string":
    case "date":
    case "name":
      return []
    case "group":
      return [node.inner]
    case "amount":
    case "unary":
    case "convert":
      return [node.operand]
    case "chain":
      return [node.first, ...node.links.map(({ operand }) => operand)]
    case "and":
    case "or":
      return node.operands
    case "range":
      return [node.from, node.to]
    case "list":
      return node.items
    case "comprehension":
      return [...node.clauses.map((clause) => (clause.kind === "for" ? clause.source : clause.condition)), node.body]
    case "index":
      return [node.of, node.index]
    case "slice":
      return [node.of, ...node.bounds.filter((bound) => bound !== undefined)]
    case "call":
      return node.args
  }
}

export const hasNames = (node: Node): boolean => node.kind === "name" || childrenOf(node).some(hasNames)

/** The names that these statements assign, with those in their loops and branches. */
export const assignedIn = (statements: ReadonlyArray<Statement>, names = new Set<string>()): Set<string> => {
  for (const statement of statements) {
    if (statement.kind === "replace") names.add(statement.name.text)
    if (statement.kind === "assign" || statement.kind === "for") {
      for (const { text } of wordsOf(statement.pattern)) names.add(text)
    }
    if (statement.kind === "for" || statement.kind === "if") assignedIn(statement.body, names)
    if (statement.kind === "if") assignedIn(statement.otherwise, names)
  }
  return names
}

export const mentions = (node: Node, name: string): boolean =>
  (node.kind === "name" && node.text === name) ||
  (node.kind === "amount" && node.phrase.words.some(({ text }) => text === name)) ||
  childrenOf(node).some((child) => mentions(child, name))
