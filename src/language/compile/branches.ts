/** Conditions that decide what is worked out. A list of conditions, or one on a body's variable, takes both ways. */
import type { Node, NodeOf } from "../../syntax/tree.js"
import { chosen, FALSE, TRUE, type Value } from "../../values/index.js"
import { columnwise } from "../../values/tables/index.js"
import { both, isTrueNow, verdictOn } from "../run/conditions.js"
import { valueIn } from "../run/Frame.js"
import { itemFrom, valueFrom } from "./calculation.js"
import { SWITCH, type Expression, type Mark, reading, sourceOf } from "./Code.js"
import type { Compiler } from "./Compiler.js"
import { unsupported } from "../../errors/index.js"

/** Adds the steps that go to `to` when the condition is `wanted`. It must be known at once. */
export const jumpIf = (compiler: Compiler, node: Node, wanted: boolean, to: Mark): void => {
  const { code, machine } = compiler
  const condition = sourceOf(compiler.expression(node))
  code.add((next) => (frame) => {
    const value = valueFrom(condition, frame, machine)
    if (value === TRUE || value === FALSE) return (value === TRUE) === wanted ? to.at : next
    machine.at = node
    return isTrueNow(value, machine.isPython) === wanted ? to.at : next
  })
}

/**
 * Adds the steps that go to `otherwise` unless the condition of an `if` statement holds. In a function that solve or
 * integrate calls, it may depend on their variable. Then the call is made again for each way, and the results are joined.
 */
export const branch = (compiler: Compiler, node: Node, otherwise: Mark): void => {
  const { code, machine } = compiler
  const condition = sourceOf(compiler.expression(node))
  code.add((next) => (frame) => {
    const test = valueFrom(condition, frame, machine)
    if (test === TRUE || test === FALSE) return test === TRUE ? next : otherwise.at
    machine.at = node
    const { closure, given = [], keywords, ways } = frame
    const verdict = verdictOn(test, machine.isPython)
    const isOpen = verdict === undefined && test.kind !== "list" && closure !== undefined
    const way = isOpen ? ways?.all[ways.taken++] : (verdict ?? isTrueNow(test, machine.isPython))
    if (way !== undefined || closure === undefined) return way === true ? next : otherwise.at
    const { epoch } = machine
    const [yes, no] = [true, false].map((one) => {
      const again = closure.frameFor(given, keywords)
      again.ways = { all: [...(ways?.all ?? []), one], taken: 0 }
      return machine.runNow(again)
    }) as [Value, Value]
    if (machine.epoch !== epoch) {
      throw unsupported(
        "This condition depends on the variable of a calculus function, so both ways are taken, and neither may print or change a list.",
        "Have the function only work out a value and return it.",
      )
    }
    machine.leave(frame, chosen(test, yes, no))
    return SWITCH
  })
}

/** As in Python, the value is the operand that decides. */
export const logical = (compiler: Compiler, { kind, operands }: NodeOf<"and" | "or">): Expression => {
  const { code, machine } = compiler
  const [slot, end, decides] = [code.slot(), code.mark(), kind === "or"]
  for (const [place, node] of operands.entries()) {
    const operand = compiler.expression(node)
    const isLast = place === operands.length - 1
    code.add((next) => (frame) => {
      const earlier = place === 0 ? undefined : valueIn(frame.slots, slot)
      const own = operand(frame)
      machine.at = node
      const value = earlier ? both(kind, earlier, own) : own
      const verdict = isLast ? decides : verdictOn(value, machine.isPython)
      // The slot is empty unless it holds the result, or a condition that the next operand must be joined to.
      frame.slots[slot] = verdict === !decides ? undefined : value
      return verdict === decides ? end.at : next
    })
  }
  code.place(end)
  return reading(slot)
}

export const choice = (compiler: Compiler, node: NodeOf<"choice">): Expression => {
  const { code, machine } = compiler
  const [undecided, result, otherwise, end] = [code.slot(), code.slot(), code.mark(), code.mark()]
  const condition = sourceOf(compiler.expression(node.condition))
  code.add((next) => (frame) => {
    const value = valueFrom(condition, frame, machine)
    machine.at = node
    const verdict = node.isCall && value.kind === "list" ? undefined : verdictOn(value, machine.isPython)
    frame.slots[undecided] = verdict === undefined ? value : undefined
    return verdict === false ? otherwise.at : next
  })
  const yes = sourceOf(compiler.expression(node.yes))
  code.add((next) => (frame) => {
    frame.slots[result] = itemFrom(yes, frame, machine)
    return frame.slots[undecided] ? next : end.at
  })
  code.place(otherwise)
  const no = compiler.expression(node.no)
  code.store(result, (frame) => {
    const value = no(frame)
    const test = valueIn(frame.slots, undecided)
    if (test === undefined) return value
    machine.at = node
    const first = valueIn(frame.slots, result) as Value
    if (test.kind !== "list") return chosen(test, first, value)
    return columnwise([test, first, value], ([one = test, a = first, b = value]) => chosen(one, a, b))
  })
  code.place(end)
  return reading(result)
}
