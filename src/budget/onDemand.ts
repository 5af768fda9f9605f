/**
 * Modules that few calls need. A stage is synchronous, so one that needs a module which is not there yet stops, and its
 * call starts again once the module has loaded. A call has no effects, so only its time shows the difference.
 */
import * as Effect from "effect/Effect"

class NotLoaded extends Error {
  constructor(readonly load: () => Promise<unknown>) {
    super("A module was needed outside `withModules`")
  }
}

/** Gives a function that returns the module. Call that only under `withModules`. */
export const onDemand = <Module>(load: () => Promise<Module>): (() => Module) => {
  let module: Module | undefined
  return () => {
    if (module === undefined) throw new NotLoaded(async () => (module = await load()))
    return module
  }
}

/** `call` must make its own state, ledger included, each time that it runs. */
export const withModules = <A, E, R>(call: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.catchAllDefect(call, (defect) =>
    defect instanceof NotLoaded ? Effect.zipRight(Effect.promise(defect.load), withModules(call)) : Effect.die(defect),
  )
