/** The tree walk that the engines share: order of evaluation, the place of an error, and the steps. */
import { type Ledger, placingNotes, spend } from "../budget/index.js"
import { amend, evaluateErrors, isOneOf, type Span, UnsupportedOperation } from "../errors/index.js"
import type * as Syntax from "../parser/index.js"
import { isComparison, isConditional, spanOf, ungrouped } from "../parser/index.js"
import { holds } from "./holds.js"
import { Steps } from "./Steps.js"

/** Options that every engine takes. */
export interface EvaluateOptions {
  /** Whether to list the operations in order. */
  readonly steps?: boolean | undefined
  readonly ledger?: Ledger | undefined
}

/** What an engine returns. */
export interface Evaluation<Value> {
  readonly value: Value
  /** Written out when first read. Read them after encoding `value`, so that they cannot affect its digits. */
  readonly steps?: ReadonlyArray<string> | undefined
  /** From an engine that rounds as it goes: how many results it changed. With any, the answer is not called exact. */
  readonly roundings?: number | undefined
  /** From such an engine: the significant digits that write `value` in full. */
  readonly digits?: number | undefined
}

/** What a dialect's nodes mean. A method throws an `EvaluateError`, and the walk adds its place. */
export interface Semantics<Value> {
  number(node: Syntax.NumberNode): Value
  prefix(node: Syntax.PrefixNode, operand: Value): Value
  binary(node: Syntax.BinaryNode, left: Value, right: Value): Value
  /** The value of an operation that its left side alone decides. */
  shortCircuit?(node: Syntax.BinaryNode, left: Value): Value | undefined
  /** Whether the condition of `a ? b : c` holds. With this, only the branch that is taken is evaluated. */
  isTrue?(condition: Value): boolean
  /** The value of a conditional, where it depends on the branch that was not taken. */
  chosen?(taken: Value, other: Syntax.Node): Value
  constant?(node: Syntax.ConstantNode): Value
  unknown?(node: Syntax.UnknownNode): Value
  postfix?(node: Syntax.PostfixNode, operand: Value): Value
  call?(node: Syntax.CallNode, args: ReadonlyArray<Value>): Value
  /** A short form for the steps. It starts with "≈" when it is rounded. */
  show(value: Value): string
  /** How the steps write a power. */
  readonly power: "^" | "**"
}

/** For a tree that was parsed in one dialect and handed to the engine of another. */
export const foreign = (): never => {
  throw new UnsupportedOperation({
    message: "This operation is not part of the engine's dialect.",
    suggestion: "Evaluate the expression with the engine of the dialect that it was parsed in.",
  })
}

const NODE_COST = 150

const DIVIDES = new Set(["/", "//", "%"])

/** The divisor, when that is what the error is about, and otherwise the whole operation. */
const placeOf = (node: Syntax.Node, tag: string): Span => {
  if (tag !== "DivisionByZero") return spanOf(node)
  if (node.kind === "binary") return spanOf(DIVIDES.has(node.operator) ? node.right : node.left)
  const lastArgument = node.kind === "call" ? node.args.at(-1) : undefined
  return spanOf(lastArgument ?? node)
}

export class Walk<Value> {
  private readonly steps: Steps<Value> | undefined
  /** The node whose own operation is running. */
  private current: Syntax.Node | undefined

  constructor(
    private readonly semantics: Semantics<Value>,
    options: EvaluateOptions,
  ) {
    this.steps = options.steps === true ? new Steps((value) => semantics.show(value)) : undefined
  }

  evaluate(root: Syntax.Node): Evaluation<Value> {
    return this.placing(() => this.value(root))
  }

  /** Evaluates a tree whose root may be a comparison, which gives true or false. */
  evaluateOrCompare(root: Syntax.Node, compare: (left: Value, right: Value) => number): Evaluation<Value | boolean> {
    const node = ungrouped(root)
    if (node.kind !== "binary" || !isComparison(node.operator)) return this.evaluate(root)
    const { operator } = node
    return this.placing(() => {
      const [left, right] = [this.value(node.left), this.value(node.right)]
      this.current = node
      const truth = holds(operator, compare(left, right))
      this.steps?.comparison(left, operator, right, truth)
      return truth
    })
  }

  private placing<A>(work: () => A): Evaluation<A> {
    try {
      const value = placingNotes(() => this.current && spanOf(this.current), work)
      const { steps } = this
      if (steps === undefined) return { value, steps }
      return {
        value,
        get steps() {
          return steps.lines()
        },
      }
    } catch (thrown) {
      if (!isOneOf(evaluateErrors, thrown) || thrown.position || !this.current) throw thrown
      throw amend(thrown, { position: placeOf(this.current, thrown._tag) })
    }
  }

  private value(node: Syntax.Node): Value {
    // Chains nest to the left and can be far deeper than the stack, so that side is a loop.
    const chain: Array<Syntax.BinaryNode | Syntax.PostfixNode> = []
    let first = node
    while (first.kind === "binary" || first.kind === "postfix") {
      chain.push(first)
      first = first.kind === "binary" ? first.left : first.operand
    }
    let value = this.leaf(first)
    for (let link = chain.pop(); link !== undefined; link = chain.pop()) {
      value = link.kind === "binary" ? this.binary(link, value) : this.postfix(link, value)
    }
    return value
  }

  /** Charges for a node, and makes it the place of any error or note. Call it after evaluating the operands. */
  private enter(node: Syntax.Node): Semantics<Value> {
    this.current = node
    spend(NODE_COST)
    return this.semantics
  }

  private binary(node: Syntax.BinaryNode, left: Value): Value {
    const decided = this.semantics.shortCircuit?.(node, left)
    if (decided !== undefined) {
      this.steps?.shortCircuit(left, node.operator, decided)
      return decided
    }
    const right = this.value(node.right)
    const symbol = node.operator === "**" ? this.semantics.power : node.operator
    const value = this.enter(node).binary(node, left, right)
    this.steps?.binary(left, symbol, right, value)
    return value
  }

  private postfix(node: Syntax.PostfixNode, operand: Value): Value {
    const value = this.enter(node).postfix?.(node, operand) ?? foreign()
    this.steps?.postfix(operand, node.operator, value)
    return value
  }

  private conditional(node: Syntax.CallNode): Value {
    const [test, whenTrue, whenFalse] = node.args
    if (!test || !whenTrue || !whenFalse) return foreign()
    const condition = this.value(test)
    const [taken, other] = this.semantics.isTrue?.(condition) ? [whenTrue, whenFalse] : [whenFalse, whenTrue]
    const value = this.value(taken)
    const result = this.enter(node).chosen?.(value, other) ?? value
    this.steps?.shortCircuit(condition, "? … :", result)
    return result
  }

  private leaf(node: Exclude<Syntax.Node, Syntax.BinaryNode | Syntax.PostfixNode>): Value {
    switch (node.kind) {
      case "number":
        return this.enter(node).number(node)
      case "constant":
        return this.enter(node).constant?.(node) ?? foreign()
      case "unknown":
        return this.enter(node).unknown?.(node) ?? foreign()
      case "group":
        return this.value(node.inner)
      case "prefix": {
        const operand = this.value(node.operand)
        const value = this.enter(node).prefix(node, operand)
        const isNegativeNumber = node.operator === "-" && node.operand.kind === "number"
        if (!isNegativeNumber) this.steps?.prefix(node.operator, operand, value)
        return value
      }
      case "call": {
        if (this.semantics.isTrue && isConditional(node)) return this.conditional(node)
        const args = node.args.map((arg) => this.value(arg))
        const value = this.enter(node).call?.(node, args) ?? foreign()
        this.steps?.call(node.name, args, value)
        return value
      }
    }
  }
}
