/**
 * All that Reckoner knows of what people tend to mean. A guard may look at anything, such as a number's size or a
 * variable's name, but it can only refuse or add a note. With no guards, every sheet that succeeded gives the same value.
 */
import type { Site } from "../../functions/Args.js"
import type { Binding, Entry } from "../../functions/entry.js"
import type { Node, NodeOf, Sheet, Statement } from "../../syntax/tree.js"
import type { Quantity, Value } from "../../values/index.js"
import type { Names } from "../resolve/Program.js"
import type { Operation } from "../run/operations.js"

export interface Guards {
  /** Each node and each statement, once its parts have been resolved. */
  written(node: Node, names: Names): void
  statement(statement: Statement, names: Names): void
  /** An argument of a form that has names of its own. */
  body(node: Node, binding: Binding, names: Names): void
  resolved(sheet: Sheet, names: Names): void

  /** An operator between single values, unless both are plain fractions. */
  operation(site: Operation, left: Value, right: Value, result: Value): void
  /** An operator that is about to go item by item. */
  lists(site: Operation, left: Value, right: Value): void
  /** An index that is about to be used, unless it is a whole number. */
  index(node: NodeOf<"index">, owner: Value, index: Value): void
  /** A value that has been given the unit written after it. */
  label(value: Value, result: Quantity): void
  conversion(node: NodeOf<"convert">, value: Value, result: Value): void
  /** A call of a built-in function. */
  call(entry: Entry, site: Site, values: ReadonlyArray<Value>): void
  /** A check of each value that this name is given, if it needs one. It returns the value. */
  assignment(name: NodeOf<"name">, node: Node): ((value: Value) => Value) | undefined
}

const allow = (): undefined => undefined

export const NO_GUARDS: Guards = {
  written: allow,
  statement: allow,
  body: allow,
  resolved: allow,
  operation: allow,
  lists: allow,
  index: allow,
  label: allow,
  conversion: allow,
  call: allow,
  assignment: allow,
}
