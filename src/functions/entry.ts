/** What the registry holds for one function of a worksheet. */
import type { Task } from "../budget/index.js"
import type { Node, NodeOf, Word } from "../syntax/tree.js"
import type { Quick, Value } from "../values/index.js"
import type { Args, Host } from "./Args.js"
import type { Named, Signature } from "../scalar/index.js"

/** The names that a form brings into some of its arguments, as `integrate(body, x, a, b)` brings x into the body. */
export interface Binding {
  readonly names: ReadonlyArray<Word>
  /** The places of the arguments that see those names. */
  readonly bodies: ReadonlyArray<number>
  /** The places of arguments that have no value: the names themselves, and `inf`. */
  readonly unevaluated: ReadonlyArray<number>
  /**
   * Whether the bodies, and the named arguments, take names that are known only as the sheet runs, such as a table's
   * columns. The form may then give a value to any of `namesIn(body)`, and the rest keep their meaning.
   */
  readonly isOpen?: boolean
  /** Whether a body often holds a value that was worked out from an earlier value of its variable, as the data of a fit is. */
  readonly takesTargets?: boolean
}

export interface FormCall {
  readonly node: NodeOf<"call">
  readonly binding: Binding
  readonly host: Host
  /** The value of an argument, with these values for the binding's names. */
  evaluate(argument: Node | undefined, values?: ReadonlyArray<Value | undefined>): Value
  /** The names that `evaluate` takes values for, in order. */
  namesIn(argument: Node): ReadonlyArray<string>
}

export interface KnownNames {
  /** Whether a variable or a parameter has this name. */
  isDefined(name: string): boolean
  /** Whether the sheet defines a function of this name. */
  isFunction(name: string): boolean
  /** Whether this is `inf`, `pi` or another built-in value. */
  builtInValue(node: Node): Value | undefined
}

/** A way to call a function in which it evaluates its own arguments. */
export interface Form {
  /** The arguments in the form's own order, if they were written as another system takes them. */
  reread?: (args: ReadonlyArray<Node>, names: KnownNames) => ReadonlyArray<Node> | undefined
  /** `undefined` if these arguments are an ordinary call. It may throw `InvalidArgument`. */
  binds(args: ReadonlyArray<Node>, names: KnownNames): Binding | undefined
  run(call: FormCall): Task<Value>
}

export interface SheetFunction extends Signature {
  /** `each`: given a list, it is applied to each item. `whole`: it gets its arguments as they are. */
  readonly lists: "each" | "whole"
  /** Whether it can be applied to the variable of solve, integrate and the like. */
  readonly traces: boolean
  /** Checks the units, and computes. */
  readonly run: (args: Args) => Value
  /**
   * What `run` gives for one bare number, and for two. These are for the functions that loops call most. A function that
   * `folds` applies `onTwo` along the items of a list too.
   */
  readonly onOne?: Quick
  readonly onTwo?: Quick
  /** For a method that loops call most: what `run` gives for its owner and one argument. It may decline. */
  readonly onOwner?: (owner: Value, x: Value, host: Host) => Value | undefined
  readonly form?: Form | undefined
  /** Arguments that are given only by name, or "any" for all names. The parameters may be given by name too. */
  readonly keywords?: ReadonlyArray<string> | "any"
  /** Whether `a = b` among its arguments is an equation, and names none of them. */
  readonly takesEquations?: boolean
  /** Whether it can be applied in batches, as `sum` can, so that a long generator needs no list. */
  readonly folds?: boolean
  /**
   * In a table's verb, which arguments it takes as whole columns: the first, as in `large(qty, 2)`, the rest, as in
   * `npv(rate, flow)`, or one that is alone, since `max(a, b)` is of one row's values.
   */
  readonly aggregates?: "first" | "rest" | "alone" | undefined
  /** Whether a generator can stop after this item, as it can for `any` after one that holds. */
  readonly stopsAt?: (item: Value) => boolean
  /** Whether it changes a list that it is given, which then has the doubts of its line. */
  readonly changes?: boolean
  /** Whether it gets an iterator as it is. Any other function gets a list of its items. */
  readonly takesIterators?: boolean
  /** Whether the order of its items does not matter, so that a generator passed to it may loop over any set. */
  readonly ignoresOrder?: boolean
  /** For a member of a kind: whether it is read with no brackets, as `d.year` is. */
  readonly isField?: boolean
  /** For a call with the wrong number of arguments, which may be meant for a namesake in another system. */
  readonly advice?: string
}

export type Entry = Named<string> & SheetFunction

/** Functions by their names. */
export type Family = Readonly<Record<string, SheetFunction>>

export type Traits = Partial<Omit<SheetFunction, "parameters" | "meaning" | "run" | "lists">>

type Make = (parameters: string, meaning: string, run: SheetFunction["run"], traits?: Traits) => SheetFunction

const making =
  (lists: SheetFunction["lists"]): Make =>
  (parameters, meaning, run, traits) => ({ parameters, meaning, run, lists, aliases: [], traces: false, ...traits })

/** A function of single values, which goes item by item through any list that it is given. */
export const each: Make = making("each")

/** A function that takes lists. */
export const whole: Make = making("whole")

/** These functions as aggregates of their first argument, where they name no other. */
export const asAggregates = (family: Family): Family =>
  Object.fromEntries(
    Object.entries(family).map(([name, one]) => [name, { aggregates: takesOnlyMany(one) ? "alone" : "first", ...one }]),
  )

/** Whether its one parameter is any number of values. */
export const takesOnlyMany = ({ parameters }: Signature): boolean => /^[^,]*…$/.test(parameters)
