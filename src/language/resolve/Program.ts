/** A sheet with the meaning of each of its names. */
import type { Binding, Entry, KnownNames } from "../../functions/entry.js"
import type { Node, NodeOf, Phrase, Routine, Sheet, Statement } from "../../syntax/tree.js"
import type { Value } from "../../values/index.js"
import type { Scope, Variable } from "./Scope.js"
import type { Label } from "./units.js"

/** What has a value before the sheet runs. */
export interface Known {
  readonly kind: "known"
  readonly value: Value
  /** Whether it comes from a measurement, so that nothing which uses it is exact. */
  readonly measured?: boolean
  /** Whether it is a unit that stands for one of itself, as in `weight/kg`. */
  readonly isUnit?: boolean
}

export type Meaning =
  | Known
  /** `fallback` is what the name means while the variable has no value. */
  | { readonly kind: "variable"; readonly variable: Variable; readonly fallback?: Meaning | undefined }
  | { readonly kind: "builtIn"; readonly entry: Entry }
  | { readonly kind: "unknown"; readonly error: () => Error }

/** What a call calls. */
export type Callee = Called & {
  /** A variable that has the name of the built-in function, and does not hide it. */
  readonly namesake?: Variable | undefined
}

type Called =
  | { readonly kind: "builtIn"; readonly entry: Entry }
  /** `node` has the arguments as the form reads them. Each is a routine of its own. */
  | { readonly kind: "form"; readonly entry: Entry; readonly binding: Binding; readonly node: NodeOf<"call"> }
  | { readonly kind: "choice"; readonly node: NodeOf<"choice"> }
  | { readonly kind: "method"; readonly member: NodeOf<"member"> }
  /** The first of `variables` that holds a function, or else `entry`, or else the value of the call's target. */
  | { readonly kind: "value"; readonly variables: ReadonlyArray<Variable>; readonly entry: Entry | undefined }

export interface Program extends Sheet {
  readonly globals: Scope
  /**
   * The meaning of each number, text, name and dotted name, of each word that a statement binds, and of each
   * coefficient's variable. A statement `f(x) = …` maps to the variable f, if there is one too.
   */
  readonly meanings: ReadonlyMap<object, Meaning>
  /** A phrase with no label is a bound variable, as the t of `f(t) = 3t` is. */
  readonly labels: ReadonlyMap<Phrase, Label>
  readonly callees: ReadonlyMap<Node, Callee>
  readonly functions: ReadonlyMap<Routine, Scope>
  /** Each argument of a form has a scope of its own. */
  readonly arguments: ReadonlyMap<Node, Scope>
  /** So has each comprehension that makes its items only when they are asked for. */
  readonly generators: ReadonlyMap<Node, Scope>
  /** The nodes that hold a loop, a branch, or a call that may pause. Those compile to steps. */
  readonly stepped: ReadonlySet<Node>
  /** The top-level statements that may change a list or a dict, or a name that they do not mention. */
  readonly farReaching: ReadonlySet<Statement>
  /** The names that functions may assign, through `global`. */
  readonly sharedNames: ReadonlySet<string>
}

/** What is known of names at one place in a sheet. */
export interface Names extends KnownNames {
  readonly sheet: Sheet
  /** The names that have values before the sheet starts. */
  readonly columns: ReadonlyArray<string>
  readonly text: string
  readonly isPython: boolean
  readonly meanings: Program["meanings"]
  readonly labels: Program["labels"]
  readonly callees: Program["callees"]
  /** Whether it is a parameter, or the variable of a comprehension or of calculus. */
  isBound(name: string): boolean
}
