/** The stages of a check, each an Effect with its own errors: find the figures and claims, judge them, and report. */
import * as Effect from "effect/Effect"
import { Ledger, pause, stage, withModules } from "../budget/index.js"
import { amend, LimitExceeded } from "../errors/index.js"
import { work } from "../language/index.js"
import type { CheckAnswer, CheckError, CheckOptions } from "./Checker.js"
import { find } from "./find/index.js"
import { judge } from "./judge/index.js"
import { checkLimits } from "./limits.js"
import { report } from "./report.js"

/** The work between two pauses: about 10 ms. */
const SLICE = 8_000_000

/** Runs steps that yield how far into the text they have come, and pauses among them. */
const inSlices = <A>(steps: Generator<number, A>, text: string, call: Ledger): Effect.Effect<A, LimitExceeded> => {
  let reached: number | undefined
  const slice = (): IteratorResult<number, A> => {
    const until = call.work - SLICE
    let step = steps.next()
    for (; step.done !== true && call.work > until; step = steps.next()) reached = step.value
    return step
  }
  const onwards: Effect.Effect<A, LimitExceeded> = Effect.flatMap(stage([LimitExceeded], call, slice), (step) =>
    step.done === true ? Effect.succeed(step.value) : Effect.zipRight(pause, onwards),
  )
  return Effect.mapError(onwards, (error) =>
    reached === undefined && call.work >= 0
      ? error
      : amend(error, {
          message: "This text needs more work to check than one call may do.",
          suggestion: "Send it in smaller parts.",
          position: { start: reached ?? 0, end: text.length },
        }),
  )
}

export const check = (text: string, { sheet = "", data }: CheckOptions = {}): Effect.Effect<CheckAnswer, CheckError> =>
  Effect.gen(function* () {
    const call = new Ledger(checkLimits.work)
    const findings = yield* inSlices(find(text), text, call)
    const inSheet = (error: CheckError): CheckError => amend(error, { argument: error.argument ?? "sheet" })
    const finished = sheet.trim() === "" ? undefined : yield* Effect.mapError(work(sheet, { data }), inSheet)
    const account = yield* inSlices(judge(findings, finished, call), text, call)
    return yield* Effect.sync(() => report(findings, account))
  }).pipe(withModules)
