/** What the server and a worker send each other. A worker says that it is ready, and then answers one job at a time. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as errors from "../errors/errors.js"
import { asNotes, notesIn, type Raised, type ReckonerError, type Sentence } from "../errors/index.js"
import type { Display } from "../tools/Display.js"
import type { Outcome } from "../tools/Tool.js"
import type { Wanted } from "./files.js"

export interface Job {
  readonly name: string
  readonly args: unknown
  /** The worker gives the call up, at its next pause, once it has done this much work. */
  readonly mostWork: number
  readonly wanted?: Wanted | undefined
  readonly isWatched: boolean
}

/** How a call ended, as plain data, since a message between threads loses classes and a note's translation key. */
export type Ending =
  | { readonly outcome: Outcome; readonly notes: ReadonlyArray<Sentence> }
  | { readonly tag: ReckonerError["_tag"]; readonly raised: Raised }
  | { readonly defect: string }

export interface Reply {
  /** There is none if the call was given up. */
  readonly ending: Ending | undefined
  readonly work: number
  readonly display?: Display
}

export const toEnding = (exit: Exit.Exit<Outcome, ReckonerError>): Ending => {
  if (Exit.isSuccess(exit)) return { outcome: exit.value, notes: notesIn(exit.value.details) }
  if (!Cause.isFailType(exit.cause)) return { defect: Cause.pretty(exit.cause) }
  return { tag: exit.cause.error._tag, raised: exit.cause.error.raised }
}

export const fromEnding = (ending: Ending): Effect.Effect<Outcome, ReckonerError> => {
  if ("defect" in ending) return Effect.dieMessage(ending.defect)
  if ("tag" in ending) return Effect.fail(new errors[ending.tag](ending.raised))
  const { outcome, notes } = ending
  return Effect.succeed(
    notes.length === 0 ? outcome : { ...outcome, details: { ...outcome.details, notes: asNotes(notes) } },
  )
}
