/** What a request may take of the server: memory, and turns on the thread, for which its client pays. */
import type { HttpServerRequest } from "@effect/platform/HttpServerRequest"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Supervisor from "effect/Supervisor"
import { pause, workDone } from "../../budget/index.js"
import { Client } from "../../budget/queue.js"
import { makeTurns } from "../turns.js"
import { makeRateLimit, subscriber } from "./rateLimit.js"
import type { Refusal, Reply } from "./replies.js"
import type { Visit } from "./visit.js"

/** Takes more memory until the reply has been sent, or gives the refusal. */
export type Hold = (bytes: number) => Refusal | undefined

/** Opens a request's account with the server's memory. */
export type Memory = (request: HttpServerRequest, client: string) => Hold

export interface Pass {
  readonly hold: Hold
  /** Runs work that holds the thread, in the client's turn. */
  readonly inTurn: <A, E>(work: Effect.Effect<A, E>) => Effect.Effect<A, E>
  /** Runs one call in turn, and charges for it. The first is refused if the client has meanwhile gone over its limit. */
  readonly run: <A>(call: Effect.Effect<A>) => Effect.Effect<A, Refusal>
}

export type Route = (visit: Visit, pass: Pass) => Effect.Effect<Reply, Refusal>

/** The work, about 2.5 ms of it, that counts as one more request. At 100 a second, a client gets a quarter of a core. */
const WORK_PER_REQUEST = 2_500_000

/** Counts the work that is done while its fibers run, and not what others do while they pause. */
class Meter extends Supervisor.AbstractSupervisor<void> {
  readonly value = Effect.void
  work = 0
  private mark = workDone()

  override onResume(): void {
    this.mark = workDone()
  }

  override onSuspend(): void {
    this.work += workDone() - this.mark
    this.mark = workDone()
  }
}

const metered = <A>(call: Effect.Effect<A>, charge: (work: number) => void): Effect.Effect<A> => {
  const meter = new Meter()
  const settle = Effect.sync(() => {
    meter.onSuspend()
    charge(meter.work)
  })
  return Effect.supervised(Effect.ensuring(call, settle), meter)
}

/** A function that lets a request in, or refuses a client that is over `perSecond`. */
export const makeAdmission = (
  perSecond: number,
  memory: Memory,
): ((visit: Visit, route: Route) => ReturnType<Route>) => {
  const rateLimit = makeRateLimit(perSecond)
  const turns = makeTurns()

  return (visit, route) => {
    const { request, client } = visit
    const refusal = rateLimit.admit(client)
    if (refusal) return Effect.fail(refusal)
    const key = subscriber(client)
    let calls = 0

    const charged = <A>(call: Effect.Effect<A>): Effect.Effect<A, Refusal> =>
      Effect.suspend(() => {
        // Admission paid for the first call of a batch.
        const requests = calls++ === 0 ? 0 : 1
        const overdrawn = requests === 0 ? rateLimit.check(client) : undefined
        if (overdrawn) return Effect.fail(overdrawn)
        return metered(call, (work) => rateLimit.charge(client, requests + Math.floor(work / WORK_PER_REQUEST)))
      })

    const inTurn: Pass["inTurn"] = (work) =>
      Predicate.hasProperty(request.source, "socket") ? turns.inTurn(key, work) : Effect.zipRight(pause, work)

    return route(visit, {
      hold: memory(request, key),
      inTurn,
      run: (call) => Effect.provideService(inTurn(perSecond === 0 ? call : charged(call)), Client, key),
    })
  }
}
