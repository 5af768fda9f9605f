/** The pool of threads, and the order in which calls get them. */
import * as Effect from "effect/Effect"
import * as Pool from "effect/Pool"
import { isRecord } from "effect/Predicate"
import type * as Scope from "effect/Scope"
import { countWork } from "../budget/index.js"
import { Client, makeQueue } from "../budget/queue.js"
import { LimitExceeded, type ReckonerError } from "../errors/index.js"
import type { ToolPool } from "../tools/ToolPool.js"
import { type Ending, fromEnding, type Job } from "./messages.js"
import { SPLIT_IT, startThread } from "./thread.js"

export interface PoolOptions {
  /** How many long calls run at once. There is one more worker, for short ones. */
  readonly size: number
  /** The heap of each worker. Node's `--max-old-space-size`, where it is set, takes its place. */
  readonly memoryMb: number
  /** How long a call may have its worker. The wait for one does not count. */
  readonly deadlineMs: number
  /** The file that a worker runs. */
  readonly program: URL
}

/** A short call has this much text at most, and needs no more than about 10 ms of work. */
const SHORT_TEXT = 32_000
const SHORT_WORK = 8_000_000

/** Once a call has run this long, a worker is made ready for the next one. */
const SPARE_AFTER_MS = 30
const WORK_PER_MS = 1_000_000

const mayBeShort = (args: unknown): boolean =>
  isRecord(args) && Object.values(args).every((value) => typeof value !== "string" || value.length <= SHORT_TEXT)

export const startWorkers = (options: PoolOptions): Effect.Effect<ToolPool["Type"], never, Scope.Scope> =>
  Effect.gen(function* () {
    const { size, memoryMb, deadlineMs, program } = options
    const scope = yield* Effect.scope
    const acquire = startThread(program, memoryMb)
    const pool = yield* Pool.makeWithTTL({ acquire, min: 1, max: size + 1, timeToLive: "5 minutes" })
    const [long, short] = [makeQueue(size), makeQueue(1)]

    const overdue = (): LimitExceeded =>
      new LimitExceeded({
        message: `This calculation takes longer than the ${deadlineMs / 1000} s that one call may.`,
        suggestion: SPLIT_IT,
      })

    /** It never ends before the deadline. Taking a worker and giving it back starts one if none is idle. */
    const watch = Effect.sleep(SPARE_AFTER_MS).pipe(
      Effect.zipRight(Effect.forkIn(Effect.exit(Effect.scoped(pool.get)), scope)),
      Effect.zipRight(Effect.sleep(deadlineMs - SPARE_AFTER_MS)),
      Effect.zipRight(Effect.failSync(overdue)),
    )

    /** A worker that gives no reply is replaced. It cannot say how much work it did, so its time counts instead. */
    const inWorker = (job: Job): Effect.Effect<Ending | undefined, ReckonerError> =>
      Effect.scoped(
        Effect.flatMap(pool.get, (thread) => {
          const startedAt = performance.now()
          const lost = Effect.suspend(() => {
            countWork((performance.now() - startedAt) * WORK_PER_MS)
            return pool.invalidate(thread)
          })
          return Effect.map(
            Effect.onError(Effect.raceFirst(thread.ask(job), watch), () => lost),
            ({ ending, work }) => {
              countWork(work)
              return ending
            },
          )
        }),
      )

    /** While long calls fill the pool, a call that may be short is tried on the extra worker, so that it goes past them. */
    const run: ToolPool["Type"]["run"] = (name, args) =>
      Effect.gen(function* () {
        const client = yield* Client
        let ending =
          long.isFull() && mayBeShort(args)
            ? yield* short.inTurn(client, inWorker({ name, args, mostWork: SHORT_WORK }))
            : undefined
        ending ??= yield* long.inTurn(client, inWorker({ name, args, mostWork: Infinity }))
        return yield* ending ? fromEnding(ending) : Effect.dieMessage("A worker gave up a call that had no limit")
      })

    return { run }
  })
