/** What the registry holds for one function of a worksheet. */
import type { Named, Signature } from "./scalar/index.js"
import type { Run } from "../language/evaluate/Run.js"
import type { Node, NodeOf, Word } from "../syntax/tree.js"
import type { Value } from "../values/Value.js"
import type { Args } from "./Args.js"

/** The names that a form brings into some of its arguments, as `integrate(body, x, a, b)` brings x into the body. */
export interface Binding {
  readonly names: ReadonlyArray<Word>
  /** The places of the arguments that see those names. */
  readonly bodies: ReadonlyArray<number>
  /** The places of arguments that have no value: the names themselves, and `inf`. */
  readonly unevaluated: ReadonlyArray<number>
  /** Whether a body often holds a value that was worked out from an earlier value of its variable, as a target is. */
  readonly takesTargets?: boolean
}

export interface FormCall {
  readonly node: NodeOf<"call">
  readonly binding: Binding
  /** The value of an argument or a part of one, with these values for the binding's names. */
  evaluate(node: Node | undefined, values?: ReadonlyArray<Value>): Run<Value>
  /** Says that the result is an estimate, and so is every line that uses it. */
  estimated(): void
}

export interface KnownNames {
  isDefined(name: string): boolean
  /** Whether the sheet defines a function of this name. */
  isFunction(name: string): boolean
}

/** A way to call a function in which it evaluates its own arguments. */
export interface Form {
  /** The arguments in the form's own order, if they were written as another system takes them. */
  reread?: (args: ReadonlyArray<Node>, names: KnownNames) => ReadonlyArray<Node> | undefined
  /** `undefined` if these arguments are an ordinary call. It may throw `InvalidArgument`. */
  binds(args: ReadonlyArray<Node>, isDefined: (name: string) => boolean): Binding | undefined
  run(call: FormCall): Run<Value>
}

export interface SheetFunction extends Signature {
  /** `each`: given a list, it is applied to each item. `whole`: it gets its arguments as they are. */
  readonly lists: "each" | "whole"
  /** Whether it can be applied to the variable of solve, integrate and the like. */
  readonly traces: boolean
  /** Checks the units, and computes. A long loop is a `Run` that pauses. */
  readonly run: (args: Args) => Value | Run<Value>
  readonly form?: Form | undefined
  /** For a call with the wrong number of arguments, which may be meant for a namesake in another system. */
  readonly advice?: string
}

export type Entry = Named<string> & SheetFunction

/** Functions by their names, which are in lower case. */
export type Family = Readonly<Record<string, SheetFunction>>

type Make = (
  parameters: string,
  meaning: string,
  run: SheetFunction["run"],
  rest?: Partial<Pick<SheetFunction, "aliases" | "traces" | "form" | "advice">>,
) => SheetFunction

const making =
  (lists: SheetFunction["lists"]): Make =>
  (parameters, meaning, run, rest) => ({ parameters, meaning, run, lists, aliases: [], traces: false, ...rest })

/** A function of single values, which goes item by item through any list that it is given. */
export const each: Make = making("each")

/** A function that takes lists. */
export const whole: Make = making("whole")
