/** Operators between values. */
import type { Link, Node, NodeOf } from "../../syntax/tree.js"
import type { Operator } from "../../syntax/operators.js"
import { operandBefore } from "../../syntax/walk.js"
import { FALSE, itemByItem, onWholes, shortcutFor, TRUE, type Value } from "../../values/index.js"
import { both } from "../run/conditions.js"
import { meanOfReadings, type Operation, operated, related, termsOfMean } from "../run/operations.js"
import { type Expression, reading } from "./Code.js"
import type { Compiler } from "./Compiler.js"
import { valuesOf } from "./operands.js"
import { typedResult } from "../../values/numberTypes.js"

export type Apply = (left: Value, right: Value) => Value

const applying = ({ machine }: Compiler, site: Operation): Apply => {
  const [{ isPython }, { operator }] = [machine, site]
  const [whole, shortcut] = site.isUnit ? [] : [onWholes[operator], shortcutFor(operator)]
  return (left, right) => {
    machine.at = site
    if (whole && left.whole !== undefined && right.whole !== undefined) {
      const result = whole(left.whole, right.whole)
      if (result) return result
    }
    if (shortcut && left.kind === "quantity" && right.kind === "quantity") {
      const a = left.bare
      const b = right.bare
      const result = a && b && shortcut(a, b)
      if (result) return isPython ? typedResult(left, operator, right, result) : result
    }
    return operated(machine, site, left, right)
  }
}

/** An operator that a node stands for, though it is not written as a link of a chain. */
export const operation = (compiler: Compiler, node: Node, operator: Operator): Apply =>
  applying(compiler, {
    start: node.start,
    end: node.end,
    operator,
    whole: node,
    before: node,
    operand: node,
    isUnit: false,
    isUpdate: false,
  })

/** The operator of a chain's link at `place`. */
export const linkOf = (compiler: Compiler, whole: NodeOf<"chain">, place: number, isUpdate = false): Apply => {
  const { operator, operand, implied } = whole.links[place] as Link<Operator>
  const meaning = implied ? compiler.program.meanings.get(operand) : undefined
  const before = operandBefore(whole, place)
  const isUnit = meaning?.kind === "known" && meaning.isUnit === true
  return applying(compiler, {
    start: whole.first.start,
    end: operand.end,
    operator,
    whole,
    before,
    operand,
    isUnit,
    isUpdate,
  })
}

const folded = (first: Expression, rest: ReadonlyArray<readonly [Apply, Expression]>): Expression => {
  const [only, next] = rest
  if (only === undefined) return first
  const [apply, second] = only
  if (next === undefined) return (frame) => apply(first(frame), second(frame))
  const [applyNext, third] = next
  if (rest.length === 2) return (frame) => applyNext(apply(first(frame), second(frame)), third(frame))
  return (frame) => {
    let value = first(frame)
    for (const link of rest) value = link[0](value, link[1](frame))
    return value
  }
}

const mayHoldReadings = (value: Value): boolean =>
  value.kind === "quantity"
    ? value.measure.temperature === "reading"
    : value.kind === "list" && value.length > 0 && mayHoldReadings(value.at(0))

/** Compiles `(a + b)/2` and the like. Temperature readings cannot be added or divided, but they do have a mean. */
const mean = (compiler: Compiler, node: NodeOf<"chain">, sum: NodeOf<"chain">): Expression => {
  const terms = valuesOf([], compiler.operands([sum.first, ...sum.links.map(({ operand }) => operand)]))
  const additions = sum.links.map((_, place) => linkOf(compiler, sum, place))
  const [divide, count] = [linkOf(compiler, node, 0), compiler.expression((node.links[0] as Link).operand)]
  return (frame) => {
    const values = terms(frame)
    compiler.machine.at = node
    if (values.every(mayHoldReadings)) return itemByItem(values, meanOfReadings)
    return divide(
      values.reduce((total, next, place) => (additions[place - 1] as Apply)(total, next)),
      count(frame),
    )
  }
}

export const chain = (compiler: Compiler, node: NodeOf<"chain">): Expression => {
  const sum = termsOfMean(node)
  if (sum) return mean(compiler, node, sum)
  let first = compiler.expression(node.first)
  let rest: Array<readonly [Apply, Expression]> = []
  for (const [place, { operand }] of node.links.entries()) {
    if (compiler.program.stepped.has(operand)) [first, rest] = [compiler.code.spill(folded(first, rest)), []]
    rest.push([linkOf(compiler, node, place), compiler.expression(operand)])
  }
  return folded(first, rest)
}

const comparisonInSteps = (compiler: Compiler, nodes: ReadonlyArray<Node>, tests: ReadonlyArray<Apply>): Expression => {
  const { code } = compiler
  const [left, all, end] = [code.slot(), code.slot(), code.mark()]
  code.store(left, compiler.expression(nodes[0] as Node))
  for (const [place, apply] of tests.entries()) {
    const operand = compiler.expression(nodes[place + 1] as Node)
    code.add((next) => (frame) => {
      const { slots } = frame
      const right = operand(frame)
      const holds = apply(slots[left] as Value, right)
      slots[left] = right
      slots[all] = place === 0 || slots[all] === TRUE ? holds : both("and", slots[all] as Value, holds)
      return slots[all] === FALSE ? end.at : next
    })
  }
  code.place(end)
  return reading(all)
}

/** In `a < b < c`, b is worked out once, and c only if a < b may hold. */
export const comparison = (compiler: Compiler, node: NodeOf<"comparison">): Expression => {
  const { machine, program } = compiler
  const nodes = [node.first, ...node.links.map(({ operand }) => operand)]
  const tests = node.links.map(({ operator, operand }, place): Apply => {
    const before = nodes[place] as Node
    const at = { start: before.start, end: operand.end }
    const isRelation = operator === "in" || operator === "not in" || operator === "is" || operator === "is not"
    return isRelation
      ? (left, right) => {
          machine.at = at
          return related(left, operator, right, machine.isPython)
        }
      : applying(compiler, { ...at, operator, whole: node, before, operand, isUnit: false, isUpdate: false })
  })
  if (nodes.slice(2).some((operand) => program.stepped.has(operand))) return comparisonInSteps(compiler, nodes, tests)
  const [first, ...others] = compiler.operands(nodes) as [Expression, ...Expression[]]
  const links = tests.map((apply, place) => [apply, others[place] as Expression] as const)
  if (links.length === 1) return folded(first, links)
  return (frame) => {
    let left = first(frame)
    let all: Value = TRUE
    for (const [apply, operand] of links) {
      const right = operand(frame)
      const holds = apply(left, right)
      all = all === TRUE ? holds : both("and", all, holds)
      if (all === FALSE) break
      left = right
    }
    return all
  }
}
