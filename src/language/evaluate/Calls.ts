/** The value of a call: of a built-in function, of a form that binds names of its own, or of one of the sheet's functions. */
import { spend } from "../../budget/index.js"
import { grouped, quote, type Span } from "../../errors/index.js"
import { invalid, tooMuch, unknownName } from "../../errors/raise.js"
import { Args } from "../../functions/Args.js"
import { sheetLimits } from "../limits.js"
import type { Callee, Program } from "../resolve/resolve.js"
import type { Node, NodeOf, Statement } from "../../syntax/tree.js"
import { itemByItem } from "../../values/lists.js"
import type { Value } from "../../values/Value.js"
import { checkGathered, oneOrEach } from "./gathering.js"
import { Keys } from "./Keys.js"
import { called, type Run } from "./Run.js"
import { Doubt, extendedScope, type Scope, Store } from "./Scope.js"

const CALL_COST = 1_000

const naming = (outer: Scope, names: ReadonlyArray<{ readonly text: string }>, values: ReadonlyArray<Value>): Scope =>
  extendedScope(
    outer,
    values.map((value, place) => [names[place]?.text ?? "", value]),
  )

export abstract class Calls {
  /** The text whose own operation is running: the place of an error or a note. */
  at: Span | undefined
  /** The doubts of everything that the running statement has read. */
  protected doubt: number = Doubt.none
  protected readonly functions = new Map<string, Statement & { readonly kind: "define" }>()
  /** Results of the sheet's functions. They may read variables, so an assignment clears this. */
  protected readonly remembered = new Store()
  private readonly keys = new Keys()
  private depth = 0
  /** The latest `min` or `max` that made one value of a list and more. A call that takes it for a list shows a misreading. */
  private gathered: NodeOf<"call"> | undefined

  constructor(protected readonly program: Program) {}

  abstract value(node: Node, scope: Scope): Run<Value>

  protected abstract values(nodes: ReadonlyArray<Node>, scope: Scope): Run<Value[]>

  /** Moves a guess that the ledger has recorded into `doubt`. */
  protected abstract takeGuess(): void

  protected *call(node: NodeOf<"call">, scope: Scope): Run<Value> {
    spend(CALL_COST)
    const callee = this.program.callees.get(node)
    if (callee?.binding) return yield* this.form(callee, scope)
    const values = yield* this.values(node.args, scope)
    this.at = node
    if (callee === undefined) return yield* this.own(node, values)
    const { lists, name, run } = callee.entry
    const apply = (args: ReadonlyArray<Value>) => run(new Args(args, node, name))
    const hasList = values.some(({ kind }) => kind === "list")
    if (lists === "whole" && node.args.length === 1 && this.gathered && node.args[0] === this.gathered)
      throw oneOrEach(this.gathered)
    if (hasList && checkGathered(callee.entry, node, values, this.depth > 0)) this.gathered = node
    const result = lists === "each" && hasList ? itemByItem(values, apply) : apply(values)
    return "kind" in result ? result : yield* result
  }

  private *form({ node, entry, binding }: Callee, scope: Scope): Run<Value> {
    if (entry.form === undefined || binding === undefined) throw new RangeError(`${entry.name} is not a form`)
    const evaluate = function* (this: Calls, part: Node | undefined, values: ReadonlyArray<Value> = []): Run<Value> {
      if (part === undefined)
        throw invalid(`${entry.name} needs more arguments.`, `Call it as ${entry.name}(${entry.parameters}).`, node)
      const value = yield* this.value(part, naming(scope, binding.names, values))
      this.at = node
      return value
    }
    this.at = node
    return yield* entry.form.run({
      node,
      binding,
      evaluate: evaluate.bind(this),
      estimated: () => (this.doubt |= Doubt.estimated),
    })
  }

  private *own(node: NodeOf<"call">, values: ReadonlyArray<Value>): Run<Value> {
    const { text: name } = node.callee
    const definition = this.functions.get(name)
    if (definition === undefined)
      throw unknownName(`${quote(name)} is called before it is defined.`, "Move its definition up.", node.callee)
    const { parameters, body } = definition
    if (parameters.length !== values.length) {
      throw invalid(
        `${name} takes ${parameters.length} argument${parameters.length === 1 ? "" : "s"}, not ${values.length}.`,
        `Call it as ${name}(${parameters.map(({ text }) => text).join(", ")}).`,
      )
    }
    const key = this.keys.of(name, values)
    const earlier = this.remembered.get(key)
    this.doubt |= earlier?.doubt ?? Doubt.none
    if (earlier) return earlier.value
    if (++this.depth > sheetLimits.recursion) {
      throw tooMuch(
        `Functions are nested more than ${grouped(sheetLimits.recursion)} calls deep.`,
        "Give the recursion a first case that it reaches, as in f(n) = if(n == 0, 1, n * f(n - 1)), or use a loop.",
      )
    }
    this.takeGuess()
    const outer = this.doubt
    this.doubt = Doubt.none
    const value = yield* called(this.value(body, naming(undefined, parameters, values)))
    this.takeGuess()
    if (this.remembered.hasRoomFor(value)) this.remembered.set(key, { value, doubt: this.doubt })
    this.doubt |= outer
    this.depth--
    return value
  }
}
