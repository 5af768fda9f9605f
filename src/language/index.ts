/** The language, for the other parts of Reckoner that read arithmetic. Call these inside a stage, under `withModules`. */
import { charging, finish, guess, note, partOfCall } from "../budget/index.js"
import { amending, spanOf } from "../errors/index.js"
import { lexSheet } from "../syntax/lexer.js"
import { parseSheet } from "../syntax/statements.js"
import type { Node, Sheet } from "../syntax/tree.js"
import { Doubt, NONE, type Value } from "../values/index.js"
import { type Guards, guardsFor } from "./guards/index.js"
import { resolveSheet } from "./resolve/resolve.js"
import { type Held, type Outcome, runSheet } from "./run/evaluate.js"
import { Machine } from "./run/Machine.js"
import { vocabulary } from "./stages.js"

export { guardsFor, NO_GUARDS } from "./guards/index.js"
export { checkGrouping, noteReading } from "./guards/unitWords.js"
export { type Finished, vocabulary, work } from "./stages.js"

export interface Setting {
  /** Values for names. They may hold terms. */
  readonly names?: ReadonlyMap<string, Value>
  readonly guards?: Guards
}

const valueOfSheet = (sheet: Sheet, { names = new Map<string, Value>(), guards = guardsFor(sheet) }: Setting): Held => {
  const program = resolveSheet(sheet, [...names.keys()], guards)
  const ledger = partOfCall()
  const machine = new Machine(
    program,
    new Map(Array.from(names, ([name, value]) => [name, () => value])),
    guards,
    ledger,
  )
  const outcomes: Outcome[] = []
  amending(
    ({ position }) => ({ position: position ?? (machine.at && spanOf(machine.at)) }),
    () => charging(ledger, () => finish(runSheet(program, machine, outcomes))),
  )
  for (const { notes, doubt } of outcomes)
    for (const { said, span } of notes) (doubt & Doubt.unproven ? guess : note)(said, span)
  const { last = NONE, doubt = Doubt.none } = outcomes.at(-1) ?? {}
  return { value: last, doubt }
}

/** The value of a tree whose spans are in `text`, with no pause. */
export const valueOfTree = (value: Node, text: string, setting: Setting = {}): Held =>
  valueOfSheet({ text, isPython: false, statements: [{ kind: "value", value, ...spanOf(value) }] }, setting)

/** The value of an expression, or of the last of a few statements, with no pause. */
export const valueOfText = (text: string, setting: Setting = {}): Held =>
  valueOfSheet(parseSheet(lexSheet(text), vocabulary, setting.names?.keys()), setting)
