/** Long work that can pause, and the one driver that runs it. */
import * as Effect from "effect/Effect"
import type { ErrorClasses, ErrorOf } from "../errors/index.js"
import type { Ledger } from "./Ledger.js"
import { pause } from "./pause.js"
import { stage } from "./stage.js"

/** Each `yield` is a place where the driver may let the event loop turn. */
export type Task<A> = Generator<undefined, A, unknown>

/** The work between two turns of the event loop: about 10 ms. */
export const SLICE = 8_000_000

/** Runs a task without pausing. */
export const finish = <A>(task: Task<A>): A => {
  while (true) {
    const step = task.next()
    if (step.done === true) return step.value
  }
}

/** Runs a task as a stage, in slices. It can be interrupted between them. */
export const drive = <A, Classes extends ErrorClasses<unknown>>(
  errors: Classes,
  ledger: Ledger,
  task: Task<A>,
): Effect.Effect<A, ErrorOf<Classes>> => {
  const call = ledger.cap ?? ledger
  const slice = (): IteratorResult<undefined, A> => {
    const until = call.work - SLICE
    let step = task.next()
    while (step.done !== true && call.work > until) step = task.next()
    return step
  }
  const onwards: Effect.Effect<A, ErrorOf<Classes>> = Effect.flatMap(stage(errors, ledger, slice), (step) =>
    step.done === true ? Effect.succeed(step.value) : Effect.zipRight(pause, onwards),
  )
  return onwards
}
