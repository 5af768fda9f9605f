/** A parsed sheet or expression. It says what was written; what each name means is decided afterwards. */
import type { Span } from "../errors/index.js"
import type { Rational } from "../numeric/index.js"
import type { Literal } from "../text/index.js"
import type { Unit } from "../units/index.js"
import type { AnyOperator, ComparisonOperator } from "./operators.js"

/** Operators that look at a value whole, and never go item by item. */
export type Relation = "in" | "not in" | "is" | "is not"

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

export interface Link<Sign = AnyOperator> {
  readonly operator: Sign
  readonly operand: Node
  /** Whether it is a multiplication with no sign. */
  readonly implied: boolean
}

export type Clause =
  /** `target` is a name, or a list of targets. */
  | { readonly kind: "for"; readonly target: Node; readonly source: Node }
  | { readonly kind: "if"; readonly condition: Node }

export interface Parameter extends Word {
  readonly fallback?: Node | undefined
  /** Whether it is `*values`, which takes the arguments that are left. */
  readonly isRest?: boolean
}

/** An argument that is written as `name = value`. */
export interface Keyword extends Word {
  readonly value: Node
}

export interface Routine {
  readonly parameters: ReadonlyArray<Parameter>
  readonly body: ReadonlyArray<Statement>
}

export type Node = Span &
  (
    | { readonly kind: "number"; readonly literal: Literal; readonly scale?: Word | undefined }
    | { readonly kind: "string" | "date"; readonly text: string }
    | {
        readonly kind: "name"
        readonly text: string
        /** The compound unit that it would be part of, if none of these words is a variable. */
        readonly compound?: Phrase | undefined
        /** Set in an equation, where no name is a constant. */
        readonly isUnknown?: true
      }
    /** `of.name`: a field, a method, or part of a dotted name such as `norm.dist`. */
    | { readonly kind: "member"; readonly of: Node; readonly name: Word }
    | { readonly kind: "group"; readonly inner: Node }
    | { readonly kind: "amount"; readonly operand: Node; readonly phrase: Phrase }
    | {
        readonly kind: "unary"
        readonly operator: "-" | "~" | "not" | "%" | "!" | "!!" | "°" | "rad"
        readonly operand: Node
      }
    /** Operators of one level, taken from left to right, so that a long sum is no deep tree. A power has one link. */
    | { readonly kind: "chain"; readonly first: Node; readonly links: ReadonlyArray<Link> }
    /** `a < b <= c`, which holds if each link does. */
    | {
        readonly kind: "comparison"
        readonly first: Node
        readonly links: ReadonlyArray<Link<ComparisonOperator | Relation>>
      }
    | { readonly kind: "and" | "or"; readonly operands: ReadonlyArray<Node> }
    /** `isCall` tells `if(c, a, b)`, which goes item by item through any list c, from `a if c else b`. */
    | {
        readonly kind: "choice"
        readonly condition: Node
        readonly yes: Node
        readonly no: Node
        readonly isCall: boolean
      }
    | { readonly kind: "range"; readonly from: Node; readonly to: Node }
    | { readonly kind: "list"; readonly makes: "list" | "tuple" | "set"; readonly items: ReadonlyArray<Node> }
    /** Its items are pairs. */
    | { readonly kind: "dict"; readonly items: ReadonlyArray<Node> }
    /** `*xs` among items or arguments. */
    | { readonly kind: "spread"; readonly operand: Node }
    | {
        readonly kind: "comprehension"
        /** A generator has no brackets of its own, or round ones. The body of a dict is a pair. */
        readonly makes: "list" | "generator" | "set" | "dict"
        readonly body: Node
        readonly clauses: ReadonlyArray<Clause>
      }
    | { readonly kind: "index"; readonly of: Node; readonly index: Node }
    | { readonly kind: "slice"; readonly of: Node; readonly bounds: ReadonlyArray<Node | undefined> }
    | {
        readonly kind: "call"
        /** What is called. There is none for a sign such as √, which no function of the sheet can hide. */
        readonly target: Node | undefined
        /** The function's name as it was written. */
        readonly callee: Word
        readonly args: ReadonlyArray<Node>
        readonly keywords: ReadonlyArray<Keyword>
        /** Set where the call can be a product, if its target is a number: `r(1 + r)^n` has the power n. */
        readonly product?: { readonly power: Node | undefined } | undefined
      }
    | ({ readonly kind: "lambda" } & Routine)
    | { readonly kind: "convert"; readonly operand: Node; readonly target: Target }
  )

export type NodeOf<Kind extends Node["kind"]> = Node & { readonly kind: Kind }

/** A name that an import binds, and the dotted name that it stands for. The name * stands for all of a module's. */
export interface Import extends Word {
  readonly path: string
}

type Block = ReadonlyArray<Statement>

export type Statement = Span &
  (
    | { readonly kind: "value"; readonly value: Node }
    /** A target is a name, an item, a field, or a list of targets. */
    | { readonly kind: "assign"; readonly targets: ReadonlyArray<Node>; readonly value: Node }
    /** `x += 1`, as the chain `x + 1`. */
    | { readonly kind: "update"; readonly value: NodeOf<"chain"> }
    | { readonly kind: "delete"; readonly targets: ReadonlyArray<Node> }
    /** A `formula` is `f(x) = …`. A variable of the same name does not hide it. */
    | ({
        readonly kind: "formula" | "def"
        readonly name: Word
        readonly decorators: ReadonlyArray<Node>
      } & Routine)
    /** `otherwise` runs after a loop that no `break` has ended. */
    | {
        readonly kind: "for"
        readonly target: Node
        readonly source: Node
        readonly body: Block
        readonly otherwise: Block
      }
    | { readonly kind: "while"; readonly condition: Node; readonly body: Block; readonly otherwise: Block }
    | { readonly kind: "if"; readonly condition: Node; readonly body: Block; readonly otherwise: Block }
    | { readonly kind: "return"; readonly value: Node | undefined }
    | { readonly kind: "break" | "continue" | "pass" }
    /** `raise`, or an `assert` whose condition fails. */
    | { readonly kind: "stop"; readonly unless: Node | undefined; readonly reason: Node | undefined }
    | { readonly kind: "import"; readonly names: ReadonlyArray<Import> }
    | { readonly kind: "global" | "nonlocal"; readonly names: ReadonlyArray<Word> }
  )

export type StatementOf<Kind extends Statement["kind"]> = Statement & { readonly kind: Kind }

export interface Sheet {
  readonly text: string
  readonly statements: ReadonlyArray<Statement>
  /** Whether it has `def` or `import`, and so must give CPython's answer or be refused. */
  readonly isPython: boolean
}
