/** Runs a `Run` as an Effect: in slices, with a turn of the event loop between them. */
import * as Effect from "effect/Effect"
import { charging, type Ledger, pause, stage } from "../../budget/index.js"
import { calculatorErrors } from "../../errors/index.js"
import type { WorksheetError } from "../errors.js"
import { sheetLimits } from "../limits.js"
import type { Run } from "./Run.js"

/** The work between two pauses: about 10 ms. */
const SLICE = 8_000_000

type Stop<A> = { readonly done: A } | { readonly load: () => Promise<unknown> } | undefined

/** Modules that have been loaded, by their loader, so that a second use does not wait. */
const modules = new WeakMap<() => Promise<unknown>, unknown>()

/**
 * `ledgerNow` gives the ledger of the statement that is running. Each stretch of it, from one chance to pause to the
 * next, starts with the same work to spend, so that no value depends on the work before it. `call` pays for them all.
 */
export const drive = <A>(run: Run<A>, call: Ledger, ledgerNow: () => Ledger): Effect.Effect<A, WorksheetError> =>
  Effect.suspend(() => {
    const stack: Array<Run<unknown>> = [run]
    let reply: unknown

    const slice = (): Stop<A> => {
      const until = call.work - SLICE
      for (let top = stack.at(-1); top !== undefined; top = stack.at(-1)) {
        const ledger = ledgerNow()
        ledger.work = sheetLimits.stretch
        const step = charging(ledger, () => top.next(reply))
        reply = undefined
        if (step.done === true) {
          stack.pop()
          reply = step.value
        } else if (step.value === undefined) {
          if (call.work < until) return undefined
        } else if ("call" in step.value) {
          stack.push(step.value.call)
          if (call.work < until) return undefined
        } else if (modules.has(step.value.load)) reply = modules.get(step.value.load)
        else return step.value
      }
      return { done: reply as A }
    }

    const onwards = (): Effect.Effect<A, WorksheetError> =>
      Effect.flatMap(stage(calculatorErrors, call, slice), (stop) => {
        if (stop === undefined) return Effect.flatMap(pause, onwards)
        if ("done" in stop) return Effect.succeed(stop.done)
        return Effect.flatMap(Effect.promise(stop.load), (module) => {
          modules.set(stop.load, module)
          reply = module
          return onwards()
        })
      })
    return onwards()
  })
