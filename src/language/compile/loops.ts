/** `for`, `while` and comprehensions. */
import { invalid, type Span } from "../../errors/index.js"
import type { Node, NodeOf, StatementOf } from "../../syntax/tree.js"
import { asList, NONE, counterOver, type List, list, type Value } from "../../values/index.js"
import { collected } from "../run/collections.js"
import { jumpIf } from "./branches.js"
import { SWITCH, type Expression, type Mark, reading } from "./Code.js"
import type { Compiler } from "./Compiler.js"
import { assignBy, assigning } from "./variables.js"
import { Stream } from "../../values/Stream.js"
import type { Scope } from "../resolve/Scope.js"
import { Frame } from "../run/Frame.js"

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
  items: Expression = compiler.expression(source),
): void => {
  const { code, machine } = compiler
  const slot = code.slot()
  code.store(slot, (frame) => {
    const value = items(frame)
    machine.at = source
    ;(frame.cursors ??= [])[slot] = counterOver(value, "for")
    return value
  })
  loop(compiler, head, end, body, (top) => {
    const assign = assigning(compiler, target)
    const { own } = assign
    code.add((next) => (frame) => {
      const item = frame.cursors?.[slot]?.()
      if (item === undefined) return next
      assignBy(assign, own, frame, item, machine)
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
  readonly ignoresOrder: boolean | undefined
  /** Reduces the items so far to one value, such as their sum, so that they need not all be held. */
  readonly fold: ((items: List) => Value) | undefined
}

/** A generator that is folded holds this many items at most. */
const FOLDED = 1_024

/** The loops of a comprehension, around the steps that `take` adds. `first` stands in for the first loop's source. */
const clausesOf = (
  compiler: Compiler,
  node: NodeOf<"comprehension">,
  ignoresOrder: boolean,
  take: (item: Expression, end: Mark) => void,
  first?: Expression,
): void => {
  const end = compiler.code.mark()
  const from = (index: number, again: Mark): void => {
    const clause = node.clauses[index]
    if (clause === undefined) return take(compiler.expression(node.body), end)
    if (clause.kind === "if") {
      jumpIf(compiler, clause.condition, false, again)
      return from(index + 1, again)
    }
    const source = (index === 0 ? first : undefined) ?? compiler.expression(clause.source)
    const inAnyOrder: Expression = (frame) => {
      const items = source(frame)
      return items.kind === "set" ? list([...items.keys]) : items
    }
    overItems(
      compiler,
      clause.target,
      clause.source,
      node,
      end,
      (inner) => from(index + 1, inner),
      ignoresOrder ? inAnyOrder : source,
    )
  }
  from(0, end)
  compiler.code.place(end)
}

/** A comprehension in a frame of its own, which stops after each item and goes on when the next is asked for. */
const generator = (compiler: Compiler, node: NodeOf<"comprehension">, scope: Scope): Expression => {
  const { machine } = compiler
  const [first] = node.clauses
  const source = compiler.expression(first?.kind === "for" ? first.source : node)
  const inner = compiler.within(scope)
  const { code } = inner
  const yielding = (item: Expression): void =>
    code.add((next) => (frame) => {
      const value = item(frame)
      frame.step = next
      machine.leave(frame, value)
      return SWITCH
    })
  clausesOf(inner, node, node.makes === "set", yielding, reading(0))
  yielding(() => NONE)
  return (outer) => {
    const frame = new Frame(code, outer)
    frame.slots[0] = source(outer)
    const stream = new Stream(() => {
      if (frame.caller) throw invalid("This generator asks for its own items.", "Make a list of it first.", node)
      machine.changes()
      const item = machine.runNow(frame)
      return frame.step < code.steps.length ? item : undefined
    }, [frame])
    if (node.makes === "generator") return stream
    return collected(node.makes, asList(stream, "for").changing(), machine.isPython)
  }
}

export const comprehension = (compiler: Compiler, node: NodeOf<"comprehension">, consumer?: Consumer): Expression => {
  const { code, machine, program } = compiler
  const scope = program.generators.get(node)
  if (scope) return generator(compiler, node, scope)
  const slot = code.slot()
  const { stopsAt, fold, ignoresOrder = node.makes === "set" } = consumer ?? {}
  code.store(slot, () => list([]))
  clausesOf(compiler, node, ignoresOrder, (body, end) =>
    code.add((next) => (frame) => {
      const item = body(frame)
      const items = frame.slots[slot] as List
      machine.at = node
      items.changing(1).push(item)
      if (stopsAt?.(item) === true) return end.at
      if (fold && items.length >= FOLDED) frame.slots[slot] = list([fold(items)])
      return next
    }),
  )
  const { makes } = node
  if (makes === "list" || makes === "generator") return reading(slot)
  return (frame) => {
    machine.at = node
    return collected(makes, (frame.slots[slot] as List).changing(), machine.isPython)
  }
}
