/**
 * Who has the server's own thread next. A calculation holds it, so calls start one at a time, and clients alternate.
 * Between two starts the server reads its input, and so hears of a cancellation.
 */
import * as Effect from "effect/Effect"
import { makeQueue, type Queue } from "../budget/queue.js"

export interface Turns extends Pick<Queue, "inTurn"> {
  /**
   * Runs work without queueing, for a call that is known to be the only one. Queueing would add a third to a small
   * call.
   */
  readonly atOnce: <A, E, R>(work: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>
}

/**
 * Node accepts a connection in one turn of its event loop, and reads it in the next. So after a call that took longer
 * than `SLOW_MS`, the loop runs `REST_TURNS` times, or for `LONGEST_REST_MS`, before the next call starts.
 */
const SLOW_MS = 2
const REST_TURNS = 64
const LONGEST_REST_MS = 50

export const makeTurns = (): Turns => {
  const queue = makeQueue(Infinity)

  /** Lets the event loop run. The slow call's own answer waits too, in case it was cancelled meanwhile. */
  const rest = (milliseconds: number): Effect.Effect<void> =>
    Effect.async((resume) => {
      const end = performance.now() + milliseconds
      const goOn = queue.suspend()
      const turn = (left: number): void => {
        if (left > 0 && performance.now() < end) return void setImmediate(turn, left - 1)
        resume(Effect.void)
        goOn()
      }
      setImmediate(turn, REST_TURNS)
    })

  const atOnce: Turns["atOnce"] = (work) =>
    Effect.suspend(() => {
      const startedAt = performance.now()
      return Effect.flatMap(work, (result) => {
        const taken = performance.now() - startedAt
        return taken > SLOW_MS ? Effect.as(rest(Math.min(taken, LONGEST_REST_MS)), result) : Effect.succeed(result)
      })
    })

  return { inTurn: (client, work) => queue.inTurn(client, atOnce(work)), atOnce }
}
