/** Running a sheet's statements in order, and keeping what each of them gave. */
import type { Note, Task } from "../../budget/index.js"
import type { Statement } from "../../syntax/tree.js"
import { boundBy, boundIn, changedBy, flattened, targetsOf } from "../../syntax/walk.js"
import { asValue, Doubt, type Sketch, type Value } from "../../values/index.js"
import { compileLine } from "../compile/compile.js"
import { sheetLimits } from "../limits.js"
import type { Program } from "../resolve/Program.js"
import { formulaSlot } from "../resolve/Scope.js"
import type { Machine } from "./Machine.js"

export interface Held {
  readonly value: Value
  readonly doubt: number
}

/** A value as it was when its statement ended. Of a long list only the start is kept. */
export interface Snapshot extends Held {
  /** None for a bare expression. */
  readonly name: string | undefined
  /** How many single values the whole had. */
  readonly count: number
}

/** What one statement gave. */
export interface Outcome {
  readonly statement: Statement
  readonly shown: ReadonlyArray<Snapshot>
  /** The first calls of `print`, and how many there were. */
  readonly printed: ReadonlyArray<ReadonlyArray<Value>>
  readonly printCount: number
  /** The last value that it worked out. A definition has none. */
  readonly last: Value | undefined
  readonly doubt: number
  readonly notes: ReadonlyArray<Note>
}

const snapshotOf = (name: string | undefined, value: Value, doubt: number): Snapshot => ({
  name,
  value: value.snapshot?.(sheetLimits.lineValues) ?? value,
  count: value.count?.() ?? 1,
  doubt,
})

/** The names that a statement may assign or change, in the order in which they stand. */
const namesChangedBy = (program: Program, statement: Statement): Set<string> => {
  const names = new Set<string>()
  for (const one of flattened([statement])) {
    const callee = one.kind === "value" ? program.callees.get(one.value) : undefined
    for (const target of callee?.kind === "method" ? [callee.member] : targetsOf(one))
      for (const { text } of changedBy(target)) names.add(text)
  }
  return names
}

/** Passes a statement's doubts on to every variable that it may have changed, even in a branch that it did not take. */
const spreadDoubt = (
  program: Program,
  machine: Machine,
  statement: Statement,
  names: ReadonlySet<string>,
  doubt: number,
): void => {
  const { doubtsOf } = machine
  const replaced = statement.kind === "assign" ? boundIn(statement) : []
  for (const { text } of replaced) doubtsOf[program.globals.declare(text).slot] = Doubt.none
  if (doubt === Doubt.none) return
  const isFar = program.farReaching.has(statement) || machine.hasCallbackChanged
  const formulas = new Set(flattened([statement]).map((one) => one.kind === "formula" && formulaSlot(one.name.text)))
  for (const { name, slot } of program.globals.variables.values()) {
    const value = machine.global(slot)
    const isShared =
      value?.snapshot !== undefined || (value?.kind === "function" && value.hasState) || program.sharedNames.has(name)
    if (names.has(name) || formulas.has(name) || (isFar && isShared))
      doubtsOf[slot] = (doubtsOf[slot] ?? Doubt.none) | doubt
  }
}

const outcomeOf = (program: Program, machine: Machine, statement: Statement): Outcome => {
  const { printed, printCount, doubtsOf } = machine
  const last = machine.last === undefined ? undefined : asValue(machine.last)
  const names = namesChangedBy(program, statement)
  const doubt = machine.doubtSoFar()
  spreadDoubt(program, machine, statement, names, doubt)
  if (statement.kind === "for") for (const { text } of boundBy(statement.target)) names.delete(text)
  const shown: Snapshot[] = []
  for (const name of statement.kind === "def" ? [] : names) {
    const slot = program.globals.variables.get(name)?.slot ?? -1
    const value = machine.global(slot)
    if (value === undefined || (statement.kind === "value" && value !== last)) continue
    if (shown.push(snapshotOf(name, value, doubtsOf[slot] ?? Doubt.none)) > sheetLimits.lineNames) break
  }
  if (shown.length === 0 && last && (printCount === 0 || last !== machine.lastPrinted))
    shown.push(snapshotOf(undefined, last, doubt))
  for (const { value } of shown) machine.kept.push(value)
  for (const values of printed) machine.kept.push(...values)
  return { statement, shown, printed, printCount, last, doubt, notes: machine.ledger.restart() }
}

export interface Onlooker {
  /** Is handed each value that a line shows, whole, before a later statement can change it. */
  add(snapshot: Snapshot, whole: Value): void
  addSketch(statement: Statement, sketch: Sketch): void
}

/** Adds an outcome for each statement, so that those before a failure are there when it is thrown. */
export function* runSheet(program: Program, machine: Machine, outcomes: Outcome[], onlooker?: Onlooker): Task<void> {
  const lines = program.statements.map((statement) => ({ statement, code: compileLine(program, machine, statement) }))
  machine.globals.slots.length = program.globals.size
  while (machine.doubtsOf.length < program.globals.size) machine.doubtsOf.push(Doubt.none)
  const globalNamed = (name: string): Value | undefined =>
    machine.global(program.globals.variables.get(name)?.slot ?? -1)
  for (const { statement, code } of lines) {
    machine.at = statement
    machine.hasCallbackChanged = false
    machine.easel = onlooker && {
      offer: (sketch) => onlooker.addSketch(statement, sketch),
      peek: (name, { start }) => (start >= statement.start && start < statement.end ? globalNamed(name) : undefined),
    }
    yield* machine.run(code)
    const outcome = outcomeOf(program, machine, statement)
    outcomes.push(outcome)
    if (onlooker)
      for (const one of outcome.shown) {
        onlooker.add(one, (one.name === undefined ? outcome.last : globalNamed(one.name)) ?? one.value)
      }
    machine.doubt = Doubt.none
    machine.last = undefined
    machine.printed = []
    machine.printCount = 0
    yield
  }
}
