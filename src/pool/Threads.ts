/**
 * The workers that exist, lent one to a call. Effect's `Pool` does not serve: a call that comes as another ends can wait
 * in it for ever. The worker pool of @effect/platform is built on that, and gives a stuck worker 5 s to end by itself.
 */
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { Thread, type ThreadOptions } from "./Thread.js"

/** Once a call has run this long, a worker is started for the next one. */
const SPARE_AFTER_MS = 30

export class Threads {
  /** The last was used last, so its code is the best compiled. */
  private readonly idle: Thread[] = []
  private readonly lent = new Set<Thread>()
  private isClosed = false

  /** The caller sees to it that no more than `most` are lent at once. */
  constructor(
    private readonly most: number,
    private readonly options: ThreadOptions,
  ) {}

  /** Starts a worker if none is idle, and there is room. */
  private readonly keepSpare = (): void => {
    if (this.idle.length === 0 && this.lent.size < this.most && !this.isClosed) this.idle.push(new Thread(this.options))
  }

  /** Starts the first worker, unless a call has done so. */
  start(): void {
    if (this.lent.size === 0) this.keepSpare()
  }

  /** If `use` fails or is interrupted, its worker is ended and replaced. */
  lend<A, E>(use: (thread: Thread) => Effect.Effect<A, E>): Effect.Effect<A, E> {
    let spare: NodeJS.Timeout | undefined
    const take = Effect.sync(() => {
      const thread = this.idle.pop() ?? new Thread(this.options)
      this.lent.add(thread)
      return thread
    })
    const run = (thread: Thread): Effect.Effect<A, E> =>
      Effect.flatMap(thread.started.await, () => {
        spare = setTimeout(this.keepSpare, SPARE_AFTER_MS)
        return use(thread)
      })
    return Effect.acquireUseRelease(take, run, (thread, exit) =>
      Effect.sync(() => {
        clearTimeout(spare)
        this.lent.delete(thread)
        if (Exit.isSuccess(exit)) this.idle.push(thread)
        else thread.end()
        this.keepSpare()
      }),
    )
  }

  /** Ends all idle workers but one, which gives their memory back. */
  trim(): void {
    for (const thread of this.idle.splice(0, this.idle.length - 1)) thread.end()
  }

  close(): void {
    this.isClosed = true
    for (const thread of [...this.idle.splice(0), ...this.lent]) thread.end()
  }
}
