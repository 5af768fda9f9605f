/** The `ToolPool` of the Node servers: worker threads, each with a memory cap and a deadline. */
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import { availableParallelism } from "node:os"
import { ToolPool } from "../tools/ToolPool.js"
import type { PoolOptions } from "./workers.js"

const defaults = (): PoolOptions => ({
  size: Math.min(availableParallelism(), 4),
  memoryMb: 256,
  // Five times what the ledger allows, so that on a busy machine it is still the ledger that refuses.
  deadlineMs: 10_000,
  // The build puts it beside the command and its chunks.
  program: new URL("poolWorker.js", import.meta.url),
})

/** The pool loads at the first call, or after this long, by when a client has its handshake and its list of tools. */
const START_AFTER_MS = 100

export const workerPool = (options: Partial<PoolOptions> = {}): Layer.Layer<ToolPool> =>
  Layer.scoped(
    ToolPool,
    Effect.gen(function* () {
      const wanted = yield* Effect.makeLatch()
      const started = yield* Effect.timeoutOption(wanted.await, START_AFTER_MS).pipe(
        Effect.zipRight(Effect.promise(() => import("./workers.js"))),
        Effect.flatMap(({ startWorkers }) => startWorkers({ ...defaults(), ...options })),
        Effect.interruptible,
        Effect.forkScoped,
      )
      const pool = Effect.zipRight(wanted.open, Effect.flatten(Fiber.await(started)))
      return { run: (name, args) => Effect.flatMap(pool, ({ run }) => run(name, args)) }
    }),
  )
