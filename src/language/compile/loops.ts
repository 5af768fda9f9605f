/** `for`, `while` and comprehensions. */
import type { Span } from "../../errors/index.js"
import type { Node, NodeOf, StatementOf } from "../../syntax/tree.js"
import { cursorOver, type List, list, type Value } from "../../values/index.js"
import { collected } from "../run/collections.js"
import { jumpIf } from "./branches.js"
import { type Expression, type Mark, reading } from "./Code.js"
import type { Compiler } from "./Compiler.js"
import { assigning } from "./variables.js"

/** The test stands after the body, so that a turn takes no step for the jump back. */
const loop = (
  compiler: Compiler,
  head: Span,
  end: Mark,
  body: (again: Mark) => void,
  test: (top: Mark) => void,
): void => {
  const { code, machine } = compiler
  const again = code.mark()
  const record = { head, from: code.steps.length, end, enteredWith: 0 }
  code.loops.push(record)
  code.add(() => () => {
    record.enteredWith = machine.call.work
    return again.at
  })
  const top = code.mark()
  body(again)
  code.place(again)
  test(top)
}

const overItems = (
  compiler: Compiler,
  target: Node,
  source: Node,
  head: Span,
  end: Mark,
  body: (again: Mark) => void,
): void => {
  const { code, machine } = compiler
  const [items, slot] = [compiler.expression(source), code.slot()]
  code.store(slot, (frame) => {
    const value = items(frame)
    machine.at = source
    ;(frame.cursors ??= [])[slot] = cursorOver(value, "for")
    return value
  })
  loop(compiler, head, end, body, (top) => {
    const assign = assigning(compiler, target)
    code.add((next) => (frame) => {
      const item = frame.cursors?.[slot]?.()
      if (item === undefined) return next
      assign(frame, item)
      return top.at
    })
  })
}

export const loopStatement = (compiler: Compiler, statement: StatementOf<"for" | "while">): void => {
  const { code, exits } = compiler
  const end = code.mark()
  const body = (again: Mark): void => {
    compiler.exits = { end, again }
    compiler.block(statement.body)
    compiler.exits = exits
  }
  const head = { start: statement.start, end: (statement.kind === "for" ? statement.source : statement.condition).end }
  if (statement.kind === "for") overItems(compiler, statement.target, statement.source, head, end, body)
  else loop(compiler, head, end, body, (top) => jumpIf(compiler, statement.condition, true, top))
  compiler.block(statement.otherwise)
  code.place(end)
}

/** How the function that takes a generator can cut it short. */
export interface Consumer {
  readonly stopsAt: ((item: Value) => boolean) | undefined
  /** One value that stands for these items. */
  readonly fold: ((items: List) => Value) | undefined
}

/** A generator that is folded holds this many items at most. */
const FOLDED = 1_024

export const comprehension = (compiler: Compiler, node: NodeOf<"comprehension">, consumer?: Consumer): Expression => {
  const { code, machine } = compiler
  const [slot, end] = [code.slot(), code.mark()]
  const { stopsAt, fold } = consumer ?? {}
  code.store(slot, () => list([]))
  const clauses = (index: number, again: Mark): void => {
    const clause = node.clauses[index]
    if (clause?.kind === "for")
      return overItems(compiler, clause.target, clause.source, node, end, (inner) => clauses(index + 1, inner))
    if (clause) {
      jumpIf(compiler, clause.condition, false, again)
      return clauses(index + 1, again)
    }
    const body = compiler.expression(node.body)
    code.add((next) => (frame) => {
      const item = body(frame)
      const items = frame.slots[slot] as List
      machine.at = node
      items.changing(1).push(item)
      if (stopsAt?.(item) === true) return end.at
      if (fold && items.length >= FOLDED) frame.slots[slot] = list([fold(items)])
      return next
    })
  }
  clauses(0, end)
  code.place(end)
  const { makes } = node
  if (makes === "list" || makes === "generator") return reading(slot)
  return (frame) => {
    machine.at = node
    return collected(makes, (frame.slots[slot] as List).changing())
  }
}
