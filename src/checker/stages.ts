/** The stages of a check, each an Effect with its own errors: find the figures and claims, judge them, and report. */
import * as Effect from "effect/Effect"
import { drive, Ledger, type Task, withModules } from "../budget/index.js"
import { amend, LimitExceeded } from "../errors/index.js"
import { work } from "../language/index.js"
import type { CheckAnswer, CheckError, CheckOptions } from "./Checker.js"
import { find } from "./find/index.js"
import { judge } from "./judge/index.js"
import { checkLimits } from "./limits.js"
import { report } from "./report.js"

/** Runs steps that yield how far into the text they have come. A refusal points at what is left. */
const run = <A>(steps: Generator<number, A>, text: string, call: Ledger): Effect.Effect<A, LimitExceeded> => {
  let reached = 0
  function* task(): Task<A> {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done === true) return step.value
      reached = step.value
      yield
    }
  }
  const [message, suggestion] = [
    "This text needs more work to check than one call may do.",
    "Send it in smaller parts.",
  ]
  return Effect.mapError(drive([LimitExceeded], call, task()), (error) =>
    reached === 0 && call.work >= 0
      ? error
      : amend(error, { message, suggestion, position: { start: reached, end: text.length } }),
  )
}

export const check = (text: string, { sheet = "", data }: CheckOptions = {}): Effect.Effect<CheckAnswer, CheckError> =>
  Effect.gen(function* () {
    const call = new Ledger(checkLimits.work)
    const findings = yield* run(find(text), text, call)
    const inSheet = (error: CheckError): CheckError => amend(error, { argument: error.argument ?? "sheet" })
    const finished = sheet.trim() === "" ? undefined : yield* Effect.mapError(work(sheet, { data }), inSheet)
    const account = yield* run(judge(findings, finished, call), text, call)
    return yield* Effect.sync(() => report(findings, account))
  }).pipe(withModules)
