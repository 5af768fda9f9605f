/**
 * A costly call whose inputs have not changed is not made again, so `[p for p in price if p > mean(price)]` takes one
 * mean. It looks at the values as the sheet runs, and so needs no proof of what a loop may change.
 */
import { spend } from "../../budget/index.js"
import type { Node, NodeOf } from "../../syntax/tree.js"
import { boundBy, childrenOf } from "../../syntax/walk.js"
import { isBasicList, type Value } from "../../values/index.js"
import { Column, compactCells, isShareable } from "../../values/tables/index.js"
import type { Meaning, Program } from "../resolve/Program.js"
import type { Variable } from "../resolve/Scope.js"
import { type Frame, valueIn } from "../run/Frame.js"
import type { Machine } from "../run/Machine.js"
import { type Code, type Expression, reading } from "./Code.js"
import type { Compiler } from "./Compiler.js"
import { slotsOf } from "./variables.js"

/** A call that takes less work than this is not worth remembering. */
const COSTLY = 3_000

const variablesOf = (meaning: Meaning | undefined): Variable[] =>
  meaning?.kind === "variable" ? [meaning.variable, ...variablesOf(meaning.fallback)] : []

/** The variables from outside that a node reads, unless it calls one of the sheet's functions, which may read any. */
const inputsOf = (program: Program, whole: Node): Variable[] | undefined => {
  const [read, own, pending] = [new Set<Variable>(), new Set<Variable>(), [whole]]
  for (const node of pending) {
    const callee = program.callees.get(node)
    if (node.kind === "lambda" || callee?.kind === "value") return undefined
    // `count()` depends on its group, and on no variable.
    if (node.kind === "call" && callee?.kind === "builtIn" && node.args.length === 0) return undefined
    for (const variable of (node !== whole && program.arguments.get(node)?.parameters) || []) own.add(variable)
    for (const clause of node.kind === "comprehension" ? node.clauses : []) {
      const words = clause.kind === "for" ? boundBy(clause.target) : []
      for (const variable of words.flatMap((word) => variablesOf(program.meanings.get(word)))) own.add(variable)
    }
    for (const variable of variablesOf(program.meanings.get(node.kind === "amount" ? node.phrase.words[0] : node)))
      read.add(variable)
    pending.push(...childrenOf(callee?.kind === "form" ? callee.node : node))
  }
  return [...read].filter((variable) => !own.has(variable))
}

const versionOf = (value: Value | undefined): number | string | undefined =>
  value?.kind === "list" || value?.kind === "table" ? value.version : undefined

/** Whether any change to a value can be detected: it cannot change, or each change raises its version. */
const isWatchable = (value: Value | undefined): boolean => {
  if (value === undefined || value.kind === "table" || isShareable(value)) return true
  if (!(isBasicList(value) || value instanceof Column)) return false
  spend(10 * value.length)
  const cells = compactCells(value)
  return (cells ? cells.distinct() : value.items).every(isShareable)
}

/** What one call in the text gave when it last ran, and from what. */
class Memory {
  /** The work done and the machine's epoch when the call began. */
  private work = 0
  private epoch = 0
  private seen: Array<Value | undefined> = []
  private versions: Array<number | string | undefined> = []
  private result: Value | undefined
  private isChecked = false
  /**
   * The statement that the result belongs to. It is reused only there, since that statement already has the doubts of
   * its inputs.
   */
  private statement: Code | undefined

  constructor(
    private readonly machine: Machine,
    private readonly inputs: ReadonlyArray<(frame: Frame) => Value | undefined>,
  ) {}

  recall(frame: Frame): Value | undefined {
    const { machine, seen, versions } = this
    const isSame =
      this.result !== undefined &&
      this.statement === machine.globals.code &&
      this.inputs.every((input, place) => input(frame) === seen[place] && versionOf(seen[place]) === versions[place])
    if (isSame && (this.isChecked ||= seen.every(isWatchable))) return this.result
    this.work = machine.call.work
    this.epoch = machine.epoch
    return (this.result = undefined)
  }

  keep(frame: Frame, result: Value): Value {
    const { machine } = this
    if (this.work - machine.call.work < COSTLY || this.epoch !== machine.epoch || !isShareable(result)) return result
    this.seen = this.inputs.map((input) => input(frame))
    this.versions = this.seen.map(versionOf)
    ;[this.result, this.isChecked, this.statement] = [result, false, machine.globals.code]
    return result
  }
}

/** The closure for a call, which `compile` makes, with a memory if the call may be made many times over a list. */
export const remembering = (compiler: Compiler, node: NodeOf<"call">, compile: () => Expression): Expression => {
  const { program, machine, code } = compiler
  const callee = program.callees.get(node)
  const isTotal = callee?.kind === "method" || (callee?.kind === "builtIn" && callee.entry.lists === "whole")
  const isRepeated = code.loops.length > 0 || code.scope !== program.globals
  const variables = isTotal && isRepeated ? inputsOf(program, node) : undefined
  if (variables === undefined) return compile()
  const inputs = variables.map((variable) => {
    const slots = slotsOf(compiler, variable)
    return (frame: Frame) => valueIn(slots(frame), variable.slot)
  })
  const memory = new Memory(machine, inputs)
  if (!program.stepped.has(node)) {
    const value = compile()
    return (frame) => memory.recall(frame) ?? memory.keep(frame, value(frame))
  }
  const [slot, end] = [code.slot(), code.mark()]
  code.add((next) => (frame) => {
    frame.slots[slot] = memory.recall(frame)
    return frame.slots[slot] ? end.at : next
  })
  const value = compile()
  code.store(slot, (frame) => memory.keep(frame, value(frame)))
  code.place(end)
  return reading(slot)
}
