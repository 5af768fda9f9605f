/** Runs Effects on the package's own copy of Effect 3, which never reaches the host. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Either from "effect/Either"
import * as Exit from "effect/Exit"

export type Settled<A, E> = { readonly ok: true; readonly value: A } | { readonly ok: false; readonly error: E }

/** The value or the failure. It rejects with a defect, and with the signal's reason once that has stopped the work. */
export const settle = async <A, E>(effect: Effect.Effect<A, E>, signal?: AbortSignal): Promise<Settled<A, E>> => {
  signal?.throwIfAborted()
  const exit = await Effect.runPromiseExit(Effect.either(effect), signal && { signal })
  if (Exit.isFailure(exit)) throw Exit.isInterrupted(exit) ? signal?.reason : Cause.squash(exit.cause)
  return Either.isRight(exit.value) ? { ok: true, value: exit.value.right } : { ok: false, error: exit.value.left }
}
