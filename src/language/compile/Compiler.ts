/** What the parts of the compiler share. */
import type { Node, Routine, Statement } from "../../syntax/tree.js"
import type { Program } from "../resolve/Program.js"
import type { Machine } from "../run/Machine.js"
import type { Code, Expression, Mark } from "./Code.js"
import type { Scope } from "../resolve/Scope.js"

export interface Compiler {
  readonly program: Program
  readonly machine: Machine
  /** The code that steps are added to. */
  readonly code: Code
  /** Where `break` and `continue` go. */
  exits: { readonly end: Mark; readonly again: Mark } | undefined
  /** Adds any steps that the node needs, and gives the closure that finishes it. Call that once, after those steps. */
  expression(node: Node): Expression
  /** The same for several nodes, which are worked out from left to right. With `maySpread`, `*xs` gives xs. */
  operands(nodes: ReadonlyArray<Node>, maySpread?: boolean): Expression[]
  block(statements: ReadonlyArray<Statement>): void
  /** A compiler for code that runs in a frame of its own. */
  within(scope: Scope): Compiler
  /** The code of a function. */
  routine(routine: Routine): Code
  /** The code of an argument of a form, unless the form does not evaluate it. */
  argument(node: Node): Code | undefined
}
