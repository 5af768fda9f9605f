/** One worker thread, as the server sees it. */
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { Worker } from "node:worker_threads"
import { InvalidArgument, LimitExceeded } from "../errors/index.js"
import type { Job, Reply } from "./messages.js"

export interface Thread {
  /** One job at a time. After a failure or an interruption, the thread must not be used again. */
  readonly ask: (job: Job) => Effect.Effect<Reply, LimitExceeded | InvalidArgument>
}

export const SPLIT_IT = "Split it into smaller calls, or use fewer terms, shorter lists or smaller numbers."

const stoppedBy = (error: NodeJS.ErrnoException): Effect.Effect<never, LimitExceeded> => {
  const refusal = (message: string) => Effect.fail(new LimitExceeded({ message, suggestion: SPLIT_IT }))
  return error.code === "ERR_WORKER_OUT_OF_MEMORY"
    ? refusal("This calculation needs more memory than one call may use.")
    : Effect.zipRight(Effect.logError("A worker stopped", error), refusal("This calculation stopped its worker."))
}

/** Copying JSON to another thread fails only when it is deep enough to overflow the stack. */
const tooDeep = (): InvalidArgument =>
  new InvalidArgument({ message: "The arguments are nested too deeply.", suggestion: "Send each argument as text." })

/** Starts a thread, and waits until it is ready. Closing the scope ends it, whatever it is doing. */
export const startThread = (program: URL, memoryMb: number): Effect.Effect<Thread, never, Scope.Scope> =>
  Effect.gen(function* () {
    const worker = yield* Effect.acquireRelease(
      Effect.sync(() => new Worker(program, { resourceLimits: { maxOldGenerationSizeMb: memoryMb } })),
      // Nothing waits for it to end, which takes until a long operation on big integers is done.
      (started) => Effect.sync(() => void started.terminate()),
    )
    let end: Error | undefined
    let listener: ((next: Effect.Effect<Reply, Error>) => void) | undefined
    const stop = (error: Error): void => {
      end ??= error
      listener?.(Effect.fail(end))
    }
    worker.on("message", (reply: Reply) => listener?.(Effect.succeed(reply)))
    worker.on("error", stop).on("exit", (code) => stop(new Error(`The worker exited with code ${code}`)))

    const nextMessage = Effect.async<Reply, Error>((resume) => {
      listener = resume
      if (end) resume(Effect.fail(end))
    })
    yield* Effect.orDie(Effect.interruptible(nextMessage))
    const reply = Effect.catchAll(nextMessage, stoppedBy)
    return { ask: (job) => Effect.zipRight(Effect.try({ try: () => worker.postMessage(job), catch: tooDeep }), reply) }
  })
