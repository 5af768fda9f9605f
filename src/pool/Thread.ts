/** One worker thread, as the server sees it. */
import * as Effect from "effect/Effect"
import { Worker } from "node:worker_threads"
import { InvalidArgument, LimitExceeded } from "../errors/index.js"
import type { Job, Reply } from "./messages.js"

export interface ThreadOptions {
  /** The heap of a worker. Node's `--max-old-space-size`, where it is set, takes its place. */
  readonly memoryMb: number
  /** How long a call may have its worker. The wait for one does not count. */
  readonly deadlineMs: number
  /** The file that a worker runs. */
  readonly program: URL
}

const refusal = (message: string): Effect.Effect<never, LimitExceeded> =>
  Effect.fail(
    new LimitExceeded({
      message,
      suggestion: "Split it into smaller calls, or use fewer terms, shorter lists or smaller numbers.",
    }),
  )

const stoppedBy = (error: NodeJS.ErrnoException): Effect.Effect<never, LimitExceeded> =>
  error.code === "ERR_WORKER_OUT_OF_MEMORY"
    ? refusal("This calculation needs more memory than one call may use.")
    : Effect.zipRight(Effect.logError("A worker stopped", error), refusal("This calculation stopped its worker."))

/** Copying JSON to another thread fails only when it is deep enough to overflow the stack. */
const tooDeep = (): InvalidArgument =>
  new InvalidArgument({ message: "The arguments are nested too deeply.", suggestion: "Send each argument as text." })

export class Thread {
  private readonly worker: Worker
  /** Opens at the worker's first message, or when it stops. */
  readonly started: Effect.Latch = Effect.unsafeMakeLatch()
  private fault: Error | undefined
  private settle: ((reply: Effect.Effect<Reply, LimitExceeded>) => void) | undefined

  constructor(private readonly options: ThreadOptions) {
    const stopped = (error: Error): void => {
      this.fault ??= error
      this.started.unsafeOpen()
      this.settle?.(stoppedBy(this.fault))
    }
    this.worker = new Worker(options.program, { resourceLimits: { maxOldGenerationSizeMb: options.memoryMb } })
      .once("message", () => {
        this.worker.on("message", (reply: Reply) => this.settle?.(Effect.succeed(reply)))
        this.started.unsafeOpen()
      })
      .on("error", stopped)
      .on("exit", (code) => stopped(new Error(`The worker exited with code ${code}`)))
  }

  /** One job at a time, once it has started. After a failure or an interruption, end the thread. */
  ask(job: Job): Effect.Effect<Reply, LimitExceeded | InvalidArgument> {
    const { deadlineMs } = this.options
    return Effect.async<Reply, LimitExceeded | InvalidArgument>((resume) => {
      if (this.fault) throw this.fault
      try {
        this.worker.postMessage(job)
      } catch {
        resume(Effect.fail(tooDeep()))
        return
      }
      const deadline = setTimeout(
        () => resume(refusal(`This calculation takes longer than the ${deadlineMs / 1000} s that one call may.`)),
        deadlineMs,
      ).unref()
      this.settle = (reply) => {
        clearTimeout(deadline)
        this.settle = undefined
        resume(reply)
      }
    })
  }

  /** Stops it, whatever it is doing. */
  end(): void {
    void this.worker.terminate()
  }
}
