/** A queue in which clients alternate. For Node: a Cloudflare Worker ends a request that waits on another's timer. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"

/** Whose call this is. A server with one client leaves it unset. */
export class Client extends Context.Reference<Client>()("reckoner/Client", { defaultValue: (): string => "" }) {}

export interface Queue {
  /** Runs `work` when it is this client's turn. One client's calls start in the order in which they came. */
  readonly inTurn: <A, E, R>(client: string, work: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>
  /** Whether a call that came now would have to wait for another to end. */
  readonly isFull: () => boolean
  /** Starts no call until the function that it returns is called. */
  readonly suspend: () => () => void
}

/** At most `places` calls run at once. Each starts in a turn of the event loop of its own. */
export const makeQueue = (places: number): Queue => {
  /** The calls that wait, by client, in the order in which the clients are served. */
  const waiting = new Map<string, Set<() => void>>()
  let present = 0
  let running = 0
  let suspensions = 0
  let isScheduled = false
  let lastServed = ""

  const stopWaiting = (client: string, start: () => void): boolean => {
    const calls = waiting.get(client)
    const wasWaiting = calls?.delete(start) === true
    if (calls?.size === 0) waiting.delete(client)
    return wasWaiting
  }

  const startNext = (): void => {
    isScheduled = false
    if (suspensions > 0 || running >= places) return
    // The last client served moves to the back only now, so that it is behind those who came while its call ran.
    const last = waiting.get(lastServed)
    if (last && waiting.delete(lastServed)) waiting.set(lastServed, last)
    const [[client, [start]] = ["", []]] = waiting
    if (start === undefined) return
    stopWaiting(client, start)
    running++
    lastServed = client
    start()
    schedule()
  }

  const schedule = (): void => {
    if (isScheduled || waiting.size === 0) return
    isScheduled = true
    setImmediate(startNext)
  }

  const inTurn: Queue["inTurn"] = (client, work) =>
    Effect.suspend(() => {
      let start: (() => void) | undefined
      const run: typeof work = Effect.async((resume) => {
        start = () => resume(work)
        present++
        waiting.set(client, (waiting.get(client) ?? new Set()).add(start))
        schedule()
      })
      return Effect.onExit(run, () => {
        if (start === undefined) return Effect.void
        present--
        if (!stopWaiting(client, start)) running--
        schedule()
        return Effect.void
      })
    })

  const suspend = (): (() => void) => {
    suspensions++
    return () => {
      suspensions--
      schedule()
    }
  }

  return { inTurn, isFull: () => present >= places, suspend }
}
