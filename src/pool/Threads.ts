/**
 * The workers that exist, lent one to a call. Effect's `Pool` does not serve: a call that comes as another ends can wait
 * in it for ever. The worker pool of @effect/platform is built on that, and gives a stuck worker 5 s to end by itself.
 */
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { Thread, type ThreadOptions } from "./Thread.js"

/** Once a call has run this long, all the workers are started, for the calls that may come meanwhile. */
const LONG_MS = 30

/** The workers that are kept after the first call. One is a spare, since starting one would delay a short call. */
const IN_USE = 2

export class Threads {
  /** A stack: the most recently used worker is lent first, because its code is the best optimised. */
  private readonly idle: Thread[] = []
  private readonly lent = new Set<Thread>()
  private isClosed = false

  /** The caller must not borrow more than `most` workers at once. */
  constructor(
    private readonly most: number,
    private readonly options: ThreadOptions,
  ) {}

  /** Starts workers until there are `count`. */
  fill(count: number): void {
    while (this.idle.length + this.lent.size < count && !this.isClosed) this.idle.unshift(new Thread(this.options))
  }

  /** If `use` fails or is interrupted, its worker is ended and replaced. */
  lend<A, E>(use: (thread: Thread) => Effect.Effect<A, E>): Effect.Effect<A, E> {
    let timer: NodeJS.Timeout | undefined
    const take = Effect.sync(() => {
      const thread = this.idle.pop() ?? new Thread(this.options)
      this.lent.add(thread)
      return thread
    })
    const run = (thread: Thread): Effect.Effect<A, E> =>
      Effect.flatMap(thread.started.await, () => {
        timer = setTimeout(() => this.fill(this.most), LONG_MS)
        return use(thread)
      })
    return Effect.acquireUseRelease(take, run, (thread, exit) =>
      Effect.sync(() => {
        clearTimeout(timer)
        this.lent.delete(thread)
        if (Exit.isSuccess(exit)) this.idle.push(thread)
        else {
          thread.end()
          if (!this.isClosed) this.idle.unshift(new Thread(this.options))
        }
        this.fill(Math.min(IN_USE, this.most))
      }),
    )
  }

  /** Ends all idle workers but `kept` and any spare, which gives their memory back. */
  trim(kept: number): void {
    for (const thread of this.idle.splice(0, this.idle.length - Math.max(kept, IN_USE))) thread.end()
  }

  close(): void {
    this.isClosed = true
    for (const thread of [...this.idle.splice(0), ...this.lent]) thread.end()
  }
}
