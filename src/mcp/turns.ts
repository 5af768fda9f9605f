/**
 * Who has the server's own thread next. A calculation holds it, so calls start one at a time, and clients alternate.
 * Between two starts the server reads its input, and so hears of a cancellation.
 */
import * as Effect from "effect/Effect"
import { makeQueue, type Queue } from "../budget/queue.js"

export interface Turns extends Pick<Queue, "inTurn"> {
  /** For a call that is known to be the only one, with no input behind it. The queue costs a third of a small call. */
  readonly atOnce: <A, E, R>(work: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>
}

/**
 * Node accepts one connection in a turn of its loop, and reads it in the next. So a slow call is followed by a rest of
 * many turns. Idle ones take microseconds, and the clock cuts busy ones short.
 */
const SLOW_MS = 2
const REST_TURNS = 64
const LONGEST_REST_MS = 50

export const makeTurns = (): Turns => {
  const queue = makeQueue(Infinity)

  /** The slow call's own answer waits too, in case it was cancelled meanwhile. */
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
