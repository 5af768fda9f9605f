/** The `ToolPool` of the Node servers: worker threads, and the order in which calls get them. */
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { isRecord } from "effect/Predicate"
import { availableParallelism } from "node:os"
import { countWork } from "../budget/index.js"
import { Client, makeQueue } from "../budget/queue.js"
import type { ReckonerError } from "../errors/index.js"
import { type Show, Watcher } from "../tools/Display.js"
import { ToolPool } from "../tools/ToolPool.js"
import { WantedFiles } from "./files.js"
import { type Ending, fromEnding, type Job } from "./messages.js"
import type { ThreadOptions } from "./Thread.js"
import { Threads } from "./Threads.js"

export interface PoolOptions extends ThreadOptions {
  /** How many long calls run at once. There is one more worker, for short ones. */
  readonly size: number
  /** How many workers are kept ready while there is nothing to do. One takes some 20 MB, and 150 ms to start. */
  readonly kept: number
}

const defaults = (): PoolOptions => ({
  size: Math.min(availableParallelism(), 4),
  kept: 1,
  memoryMb: 256,
  // Five times the work budget, so that even on a busy machine the ledger refuses a call before this does.
  deadlineMs: 10_000,
  // The build puts it beside the command and its chunks.
  program: new URL("poolWorker.js", import.meta.url),
})

/** The kept workers start after this long, by when a client has its handshake and its list of tools. */
const START_AFTER_MS = 100
const TRIM_EVERY_MS = 300_000

/** A short call has no longer text than this, and needs no more than about 10 ms of work. */
const SHORT_TEXT = 32_000
const SHORT_WORK = 8_000_000
const WORK_PER_MS = 1_000_000

const mayBeShort = (args: unknown): boolean =>
  isRecord(args) && Object.values(args).every((value) => typeof value !== "string" || value.length <= SHORT_TEXT)

/** A worker that gives no reply cannot say how much work it did, so its time counts instead. */
const runOn = (
  threads: Threads,
  job: Omit<Job, "isWatched">,
  show: Show | undefined,
): Effect.Effect<Ending | undefined, ReckonerError> =>
  threads.lend((thread) => {
    const startedAt = performance.now()
    const countTime = () => Effect.sync(() => countWork((performance.now() - startedAt) * WORK_PER_MS))
    return Effect.map(
      Effect.onError(thread.ask({ ...job, isWatched: show !== undefined }), countTime),
      ({ ending, work, display }) => {
        countWork(work)
        if (ending && display) show?.(display)
        return ending
      },
    )
  })

/** While long calls fill the pool, a call that may be short is tried on the extra worker, so that it goes past them. */
const schedule = (threads: Threads, size: number): ToolPool["Type"] => {
  const [long, short] = [makeQueue(size), makeQueue(1)]
  return {
    run: (name, args) =>
      Effect.gen(function* () {
        const [client, show, wanted] = [yield* Client, yield* Watcher, yield* WantedFiles]
        let ending: Ending | undefined
        if (long.isFull() && !wanted && mayBeShort(args))
          ending = yield* short.inTurn(client, runOn(threads, { name, args, mostWork: SHORT_WORK }, show))
        ending ??= yield* long.inTurn(client, runOn(threads, { name, args, wanted, mostWork: Infinity }, show))
        return yield* ending ? fromEnding(ending) : Effect.dieMessage("A worker gave up a call that had no limit")
      }),
  }
}

export const workerPool = (changes: Partial<PoolOptions> = {}): Layer.Layer<ToolPool> =>
  Layer.scoped(
    ToolPool,
    Effect.gen(function* () {
      const { size, kept, ...options } = { ...defaults(), ...changes }
      const threads = new Threads(size + 1, options)
      const first = setTimeout(() => threads.fill(Math.min(kept, size + 1)), START_AFTER_MS)
      const trimming = setInterval(() => threads.trim(kept), TRIM_EVERY_MS)
      yield* Effect.addFinalizer(() =>
        Effect.sync(() => {
          clearTimeout(first)
          clearInterval(trimming)
          threads.close()
        }),
      )
      return schedule(threads, size)
    }),
  )
