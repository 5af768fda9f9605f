/** The value of an expression. */
import { spend } from "../../budget/index.js"
import { DivisionByZero, quote, type Span } from "../../errors/index.js"
import { unknownName } from "../../errors/raise.js"
import { joined } from "../../functions/logic.js"
import { sheetLimits } from "../limits.js"
import type { Program } from "../resolve/resolve.js"
import type { Clause, Link, Node, NodeOf } from "../../syntax/tree.js"
import { holdsOf, isTrue } from "../../values/comparison.js"
import { asList, BATCH, itemByItem, itemOf, sliceOf } from "../../values/lists.js"
import { operate } from "../../values/operators.js"
import { checkLength, list, NEW_ITEM_COST, number, sizeOf, truth, type Value } from "../../values/Value.js"
import { Calls } from "./Calls.js"
import { converted, labelled } from "./labels.js"
import { checkLink, meanOf, rangeOf, addsPlainly, termsOfMean, unary } from "./readings.js"
import { readMoment } from "../../values/dates/moments.js"
import { joinedLists, joinsLists, repeatOf } from "./repeats.js"
import { PAUSE, type Run } from "./Run.js"
import { boundIn, Doubt, extendedScope, type Scope, Store, unpacked } from "./Scope.js"

const NODE_COST = 250

/** A column of data, which is read when the sheet first names it. */
export type Column = () => Run<Value>

export abstract class Expressions extends Calls {
  protected readonly variables = new Store()

  constructor(
    program: Program,
    private readonly columns: ReadonlyMap<string, Column>,
  ) {
    super(program)
  }

  *value(node: Node, scope: Scope): Run<Value> {
    return this.ready(node, scope) ?? (yield* this.worked(node, scope))
  }

  /** The value of a number or a name, which needs no generator. */
  private ready(node: Node, scope: Scope): Value | undefined {
    spend(NODE_COST)
    if (node.kind !== "number" && node.kind !== "name" && node.kind !== "string") return undefined
    const known = this.program.known.get(node)
    if (known?.measured === true) this.doubt |= Doubt.inexact
    if (known !== undefined || node.kind !== "name") return known?.value
    const bound = boundIn(scope, node.text)
    const held = bound ? undefined : this.variables.get(node.text)
    this.doubt |= held?.doubt ?? Doubt.none
    return bound ?? held?.value
  }

  /** The value of any other node. The commonest kinds go straight to their own generators. */
  private worked(node: Node, scope: Scope): Run<Value> {
    if (node.kind === "chain") return this.chain(node, scope)
    if (node.kind === "amount") return this.amount(node, scope)
    if (node.kind === "call") return this.call(node, scope)
    return node.kind === "group" ? this.value(node.inner, scope) : this.other(node, scope)
  }

  private *other(node: Node, scope: Scope): Run<Value> {
    switch (node.kind) {
      case "unary":
        return yield* this.each(node, [yield* this.value(node.operand, scope)], ([x = truth(false)]) => unary(node, x))
      case "convert": {
        const value = yield* this.value(node.operand, scope)
        const labels = node.target.phrases.map((phrase) => this.program.labels.get(phrase)).filter((label) => !!label)
        if (labels.some(({ measured }) => measured)) this.doubt |= Doubt.inexact
        const measures = labels.map(({ measure }) => measure)
        return yield* this.each(node, [value], ([x = value]) => converted(x, node.target, measures))
      }
      case "and":
      case "or":
        return yield* this.logical(node, scope)
      case "range": {
        const [from, to] = [yield* this.value(node.from, scope), yield* this.value(node.to, scope)]
        this.at = node
        return rangeOf(node, from, to)
      }
      case "list": {
        const items = yield* this.values(node.items, scope)
        this.at = node
        return list(items)
      }
      case "comprehension": {
        const made = { items: [], size: 0 }
        yield* this.comprehend(node, node.clauses, scope, made)
        return list(made.items)
      }
      case "index": {
        const [of, index] = [yield* this.value(node.of, scope), yield* this.value(node.index, scope)]
        this.at = node
        return itemOf(of, index)
      }
      case "slice": {
        const of = yield* this.value(node.of, scope)
        const bounds: Array<Value | undefined> = []
        for (const bound of node.bounds) bounds.push(bound && (yield* this.value(bound, scope)))
        this.at = node
        return sliceOf(of, bounds)
      }
      case "date": {
        this.at = node
        return yield* readMoment(node.text)
      }
      default:
        return yield* this.unassigned(node)
    }
  }

  /** A name with no value yet: a column of data, a built-in value that will be hidden later, or a mistake. */
  private *unassigned(node: Node): Run<Value> {
    const name = node.kind === "name" ? node.text : ""
    const column = this.columns.get(name)
    this.at = node
    const value = column ? yield* column() : this.program.hidden.get(node)?.value
    if (value === undefined)
      throw unknownName(`${quote(name)} has no value yet.`, "Assign it on an earlier line.", node)
    if (column) this.variables.set(name, { value, doubt: Doubt.none })
    return value
  }

  protected *values(nodes: ReadonlyArray<Node>, scope: Scope): Run<Value[]> {
    const values: Value[] = []
    let size = 0
    for (const node of nodes) {
      const value = this.ready(node, scope) ?? (yield* this.worked(node, scope))
      values.push(value)
      size += sizeOf(value)
      if (size > sheetLimits.storedItems) checkLength(size)
      if (values.length % BATCH === 0) yield PAUSE
    }
    return values
  }

  private each(at: Span, values: ReadonlyArray<Value>, apply: (values: Value[]) => Value | Run<Value>): Run<Value> {
    this.at = at
    return itemByItem(values, apply)
  }

  private *amount(node: NodeOf<"amount">, scope: Scope): Run<Value> {
    const value = this.ready(node.operand, scope) ?? (yield* this.worked(node.operand, scope))
    const label = this.program.labels.get(node.phrase)
    this.at = node
    if (label === undefined) {
      const [{ text, power }] = node.phrase.words
      const factor = boundIn(scope, text) ?? value
      return yield* itemByItem([value, factor], ([a = value, b = value]) =>
        operate(a, "*", operate(b, "^", number(power))),
      )
    }
    if (label.measured) this.doubt |= Doubt.inexact
    return value.kind === "list"
      ? yield* itemByItem([value], ([x = value]) => labelled(x, label))
      : labelled(value, label)
  }

  private *chain(node: NodeOf<"chain">, scope: Scope): Run<Value> {
    const { first, links } = node
    const terms = termsOfMean(node)
    if (terms) return yield* this.mean(node, terms, scope)
    let left = this.ready(first, scope) ?? (yield* this.worked(first, scope))
    const plainly = addsPlainly(node)
    let before = first
    let count = 0
    let joins: boolean | undefined
    for (const link of links) {
      const { operand } = link
      const right = this.ready(operand, scope) ?? (yield* this.worked(operand, scope))
      this.at = { start: first.start, end: operand.end }
      checkLink(this.program.text, before, left, link, right)
      if (left.kind !== "list" && right.kind !== "list") left = this.linked(left, link, right, plainly)
      else if (left.kind === "list" && right.kind === "list" && (joins ??= joinsLists(node)))
        left = joinedLists(left, right)
      else {
        left =
          repeatOf(this.program.text, node, left, right) ??
          (yield* itemByItem([left, right], ([a = right, b = right]) => this.linked(a, link, b, plainly)))
      }
      before = operand
      if (++count % BATCH === 0) yield PAUSE
    }
    return left
  }

  /** `(a + b)/2` is the one sum and quotient that temperature readings have. */
  private *mean(node: Node, terms: ReadonlyArray<Node>, scope: Scope): Run<Value> {
    return yield* this.each(node, yield* this.values(terms, scope), meanOf)
  }

  private linked(left: Value, { operator, operand, implied }: Link, right: Value, plainly: boolean): Value {
    const isUnit = implied && this.program.known.get(operand)?.isUnit === true
    if (isUnit && right.kind === "quantity") return labelled(left, { measure: right.measure, count: undefined })
    try {
      return operate(left, operator, right, plainly)
    } catch (thrown) {
      if (thrown instanceof DivisionByZero && operator !== "^") this.at = operand
      throw thrown
    }
  }

  private *logical(node: NodeOf<"and" | "or">, scope: Scope): Run<Value> {
    const { kind } = node
    let all: Value = truth(kind === "and")
    for (const operand of node.operands) {
      if (all.kind === "truth" && all.holds === (kind === "or")) break
      const next = yield* this.value(operand, scope)
      all = yield* this.each(operand, [all, next], ([a = next, b = next]) =>
        truth(joined(kind, holdsOf(a), holdsOf(b))),
      )
    }
    return all
  }

  protected *holds(condition: Node, scope: Scope): Run<boolean> {
    const value = yield* this.value(condition, scope)
    this.at = condition
    return isTrue(value)
  }

  protected *itemsOf(source: Node, scope: Scope): Run<ReadonlyArray<Value>> {
    const value = yield* this.value(source, scope)
    this.at = source
    return asList(value, "for").items
  }

  private *comprehend(
    node: NodeOf<"comprehension">,
    [clause, ...rest]: ReadonlyArray<Clause>,
    scope: Scope,
    made: { items: Value[]; size: number },
  ): Run<void> {
    if (clause === undefined) {
      const item = yield* this.value(node.body, scope)
      this.at = node
      spend(NEW_ITEM_COST)
      made.items.push(item)
      made.size += sizeOf(item)
      checkLength(made.size)
    } else if (clause.kind === "if") {
      if (yield* this.holds(clause.condition, scope)) yield* this.comprehend(node, rest, scope, made)
    } else {
      for (const item of yield* this.itemsOf(clause.source, scope)) {
        spend(NODE_COST)
        yield* this.comprehend(node, rest, extendedScope(scope, unpacked(clause.pattern, item)), made)
        yield PAUSE
      }
    }
  }
}
