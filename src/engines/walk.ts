/** The tree walk that the engines share: order of evaluation, the place of an error, and the steps. */
import { type Ledger, placingNotes, spend } from "../budget/index.js"
import { amend, evaluateErrors, isOneOf, type Span, spanOf, UnsupportedOperation } from "../errors/index.js"
import { type AnyOperator, holds, isComparison } from "../syntax/operators.js"
import type { Node, NodeOf } from "../syntax/tree.js"
import { ungrouped } from "../syntax/walk.js"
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

/** One link of a chain. Its span is that of everything up to its right side. */
export interface Binary extends Span {
  readonly operator: AnyOperator
  readonly right: Node
}

/** What a dialect's nodes mean. A method throws an `EvaluateError`, and the walk adds its place. */
export interface Semantics<Value> {
  number(node: NodeOf<"number">): Value
  prefix(node: NodeOf<"unary">, operand: Value): Value
  binary(node: Binary, left: Value, right: Value): Value
  /** The value of an operation that its left side alone decides. */
  shortCircuit?(node: Binary, left: Value): Value | undefined
  /** Whether the condition of `a ? b : c` holds. With this, only the branch that is taken is evaluated. */
  isTrue?(condition: Value): boolean
  /** The value of a conditional, where it depends on the branch that was not taken. */
  chosen?(taken: Value, other: Node): Value
  /** A constant, or an unknown of an equation. */
  name?(node: NodeOf<"name">): Value
  postfix?(node: NodeOf<"unary">, operand: Value): Value
  call?(node: NodeOf<"call">, args: ReadonlyArray<Value>): Value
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

const PREFIXES = new Map(Object.entries({ "-": "-", "~": "~", not: "!" }))

export class Walk<Value> {
  private readonly steps: Steps<Value> | undefined
  /** The node whose own operation is running. */
  private current: Span | undefined
  /** Its divisor, which is the place of a division by zero. */
  private divisor: Span | undefined

  constructor(
    private readonly semantics: Semantics<Value>,
    options: EvaluateOptions,
  ) {
    this.steps = options.steps === true ? new Steps((value) => semantics.show(value)) : undefined
  }

  evaluate(root: Node): Evaluation<Value> {
    return this.placing(() => this.value(root))
  }

  /** Evaluates a tree whose root may be a comparison, which gives true or false. */
  evaluateOrCompare(root: Node, compare: (left: Value, right: Value) => number): Evaluation<Value | boolean> {
    const node = ungrouped(root)
    const link = node.kind === "chain" ? node.links[0] : undefined
    if (node.kind !== "chain" || link === undefined || !isComparison(link.operator)) return this.evaluate(root)
    const { operator, operand } = link
    return this.placing(() => {
      const [left, right] = [this.value(node.first), this.value(operand)]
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
      throw amend(thrown, { position: spanOf((thrown._tag === "DivisionByZero" && this.divisor) || this.current) })
    }
  }

  /** Charges for an operation, and makes it the place of any error or note. Call it after evaluating the operands. */
  private enter(at: Span, divisor?: Span): Semantics<Value> {
    this.current = at
    this.divisor = divisor
    spend(NODE_COST)
    return this.semantics
  }

  private chain({ first, links }: NodeOf<"chain">): Value {
    let left = this.value(first)
    for (const { operator, operand } of links) {
      const node = { operator, right: operand, start: first.start, end: operand.end }
      const decided = this.semantics.shortCircuit?.(node, left)
      if (decided !== undefined) {
        this.steps?.shortCircuit(left, operator, decided)
        left = decided
        continue
      }
      const right = this.value(operand)
      const divides = operator === "/" || operator === "//" || operator === "%"
      const value = this.enter(node, divides ? operand : first).binary(node, left, right)
      this.steps?.binary(
        left,
        operator === "^" ? this.semantics.power : operator === "xor" ? "^" : operator,
        right,
        value,
      )
      left = value
    }
    return left
  }

  private unary(node: NodeOf<"unary">): Value {
    const operand = this.value(node.operand)
    const prefix = PREFIXES.get(node.operator)
    const value = prefix
      ? this.enter(node).prefix(node, operand)
      : (this.enter(node).postfix?.(node, operand) ?? foreign())
    if (prefix === undefined) this.steps?.postfix(operand, node.operator, value)
    else if (prefix !== "-" || node.operand.kind !== "number") this.steps?.prefix(prefix, operand, value)
    return value
  }

  private choice(node: NodeOf<"choice">): Value {
    const condition = this.value(node.condition)
    // Without `isTrue`, the semantics are those of types, and both branches count.
    const holds = this.semantics.isTrue?.(condition)
    const [taken, other] = holds === false ? [node.no, node.yes] : [node.yes, node.no]
    const value = this.value(taken)
    const result = this.enter(node).chosen?.(value, other) ?? value
    this.steps?.shortCircuit(condition, "? … :", result)
    return result
  }

  private value(node: Node): Value {
    switch (node.kind) {
      case "number":
        return this.enter(node).number(node)
      case "name":
        return this.enter(node).name?.(node) ?? foreign()
      case "group":
        return this.value(node.inner)
      case "chain":
        return this.chain(node)
      case "unary":
        return this.unary(node)
      case "choice":
        return this.choice(node)
      case "call": {
        const args = node.args.map((arg) => this.value(arg))
        const value = this.enter(node, node.args.at(-1)).call?.(node, args) ?? foreign()
        this.steps?.call(node.callee.text, args, value)
        return value
      }
      default:
        return foreign()
    }
  }
}
