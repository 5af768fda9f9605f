/** Operators between values. */
import { isComparison, type Operator } from "../../syntax/operators.js"
import type { Link as Written, Node, NodeOf } from "../../syntax/tree.js"
import { operandBefore } from "../../syntax/walk.js"
import { FALSE, itemByItem, quickFor, TRUE, type Value, wholeOperator } from "../../values/index.js"
import { both } from "../run/conditions.js"
import { meanOfReadings, type Operation, operated, related, termsOfMean } from "../run/operations.js"
import { calculation, type Link } from "./calculation.js"
import { type Expression, reading, sourceOf } from "./Code.js"
import type { Compiler } from "./Compiler.js"

const linkAt = ({ machine }: Compiler, site: Operation, operand: Expression): Link => ({
  site,
  operator: site.isUnit ? "none" : wholeOperator(site.operator),
  quick: site.isUnit ? undefined : quickFor(site.operator),
  apply: (left, right) => operated(machine, site, left, right),
  operand: sourceOf(operand),
})

/** An operator that a node stands for, though it is not written as a link of a chain. */
export const operation = (
  compiler: Compiler,
  node: Node,
  left: Expression,
  operator: Operator,
  right: Expression,
): Expression => {
  const { start, end } = node
  const site = { start, end, operator, whole: node, before: node, operand: node, isUnit: false, isUpdate: false }
  return calculation(compiler.machine, left, [linkAt(compiler, site, right)])
}

/** A chain's link at `place`, whose operand has the value `right`. */
export const linkOf = (
  compiler: Compiler,
  whole: NodeOf<"chain">,
  place: number,
  right: Expression,
  isUpdate = false,
): Link => {
  const { operator, operand, implied } = whole.links[place] as Written<Operator>
  const meaning = implied ? compiler.program.meanings.get(operand) : undefined
  const before = operandBefore(whole, place)
  const isUnit = meaning?.kind === "known" && meaning.isUnit === true
  const site = { start: whole.first.start, end: operand.end, operator, whole, before, operand, isUnit, isUpdate }
  return linkAt(compiler, site, right)
}

const mayHoldReadings = (value: Value): boolean =>
  value.kind === "quantity"
    ? value.measure.temperature === "reading"
    : value.kind === "list" && value.length > 0 && mayHoldReadings(value.at(0))

/** Compiles `(a + b)/2` and the like. Temperature readings cannot be added or divided, but they do have a mean. */
const mean = (compiler: Compiler, node: NodeOf<"chain">, sum: NodeOf<"chain">): Expression => {
  const { code, machine } = compiler
  const terms = compiler.operands([sum.first, ...sum.links.map(({ operand }) => operand)])
  const slots = terms.map(() => code.slot())
  const [first, ...others] = slots.map(reading) as [Expression, ...Expression[]]
  const plainly = calculation(machine, first, [
    ...others.map((term, place) => linkOf(compiler, sum, place, term)),
    linkOf(compiler, node, 0, compiler.expression(node.links[0]?.operand as Node)),
  ])
  return (frame) => {
    const values = terms.map((term, place) => (frame.slots[slots[place] as number] = term(frame)))
    machine.at = node
    return values.every(mayHoldReadings) ? itemByItem(values, meanOfReadings) : plainly(frame)
  }
}

export const chain = (compiler: Compiler, node: NodeOf<"chain">): Expression => {
  const { code, machine, program } = compiler
  const sum = termsOfMean(node)
  if (sum) return mean(compiler, node, sum)
  let first = compiler.expression(node.first)
  let links: Link[] = []
  node.links.forEach(({ operand }, place) => {
    if (program.stepped.has(operand)) [first, links] = [code.spill(calculation(machine, first, links)), []]
    links.push(linkOf(compiler, node, place, compiler.expression(operand)))
  })
  return calculation(machine, first, links)
}

/** The comparison at `place` in a chain of them, between these values. */
const test = (
  compiler: Compiler,
  whole: NodeOf<"comparison">,
  place: number,
  left: Expression,
  right: Expression,
): Expression => {
  const { machine } = compiler
  const { operator, operand } = whole.links[place] as NodeOf<"comparison">["links"][number]
  const before = operandBefore(whole, place)
  const { start } = before
  const { end } = operand
  const link: Link = isComparison(operator)
    ? linkAt(compiler, { start, end, operator, whole, before, operand, isUnit: false, isUpdate: false }, right)
    : {
        site: { start, end },
        operator: "none",
        quick: undefined,
        apply: (item, among) => related(item, operator, among, machine.isPython),
        operand: sourceOf(right),
      }
  return calculation(machine, left, [link])
}

/** In `a < b < c`, b is worked out once, and c only if a < b may hold. */
export const comparison = (compiler: Compiler, node: NodeOf<"comparison">): Expression => {
  const { code } = compiler
  const [only, next] = node.links
  if (only && !next) {
    const [left, right] = compiler.operands([node.first, only.operand]) as [Expression, Expression]
    return test(compiler, node, 0, left, right)
  }
  const [left, right, all, end] = [code.slot(), code.slot(), code.slot(), code.mark()]
  code.store(left, compiler.expression(node.first))
  node.links.forEach((link, place) => {
    const operand = compiler.expression(link.operand)
    const tested = test(compiler, node, place, reading(left), reading(right))
    code.add((after) => (frame) => {
      const { slots } = frame
      slots[right] = operand(frame)
      const holds = tested(frame)
      slots[left] = slots[right]
      slots[all] = place === 0 || slots[all] === TRUE ? holds : both("and", slots[all] as Value, holds)
      return slots[all] === FALSE ? end.at : after
    })
  })
  code.place(end)
  return reading(all)
}
