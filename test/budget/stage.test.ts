import { Cause, Effect, Exit } from "effect"
import { expect, test } from "vitest"
import { after, Ledger, spend, stage } from "../../src/budget/index.js"
import { evaluateErrors } from "../../src/errors/index.js"

const spending = (ledger: Ledger, units: number) => stage(evaluateErrors, ledger, () => (spend(units), units))

test("a stage works each time that it is run, and not before", () => {
  const ledger = new Ledger(100)
  const once = spending(ledger, 30)
  expect(ledger.work).toBe(100)
  expect(Effect.runSync(Effect.all([once, once]))).toEqual([30, 30])
  expect(ledger.work).toBe(40)
})

test.each([
  ["a stage", <A, E>(first: Effect.Effect<A, E>) => first],
  ["any other Effect", <A, E>(first: Effect.Effect<A, E>) => Effect.delay(first, 0)],
])("what comes after %s gets its value or its error, and never a defect", async (_, wrapped) => {
  const ending = (first: Effect.Effect<number, { _tag: string }>) =>
    Effect.runPromiseExit(
      Effect.suspend(() =>
        after(
          wrapped(first),
          (value) => Effect.succeed(`value ${value}`),
          ({ _tag }) => Effect.succeed(_tag),
        ),
      ),
    )
  expect(await ending(spending(new Ledger(100), 30))).toEqual(Exit.succeed("value 30"))
  expect(await ending(spending(new Ledger(10), 30))).toEqual(Exit.succeed("LimitExceeded"))
  const broken = await ending(stage(evaluateErrors, undefined, () => Number(BigInt(0.5))))
  expect(Exit.isFailure(broken) && Cause.isDie(broken.cause)).toBe(true)
})
