/** The tools that a command was asked for, with the services that they need. */
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { Calculator } from "../Calculator.js"
import { defaultTools, leanTools } from "../tools/defaultTools.js"
import type { Tool } from "../tools/Tool.js"
import type { Exit } from "./exit.js"
import type { Selection } from "./settings.js"

/** The selections that need none of the rest of the catalogue. */
const ALREADY_LOADED = new Map(Object.entries({ core: defaultTools, lean: leanTools }))

/** The selected tools, ready to run with `Calculator` alone. Whatever else they open is closed with the scope. */
export const openTools = (selection: Selection): Effect.Effect<ReadonlyArray<Tool<Calculator>>, Exit, Scope.Scope> =>
  Effect.gen(function* () {
    const calculators =
      ALREADY_LOADED.get(selection.calculators.join()) ??
      (yield* Effect.promise(() => import("../tools/toolsets.js"))).toolsOf(selection.calculators)
    if (!selection.scratchpad) return calculators
    const { openScratchpad } = yield* Effect.promise(() => import("../tools/scratchpad/index.js"))
    return [...calculators, ...(yield* openScratchpad({ path: selection.db }))]
  })

/** Runs a command that uses tools. */
export const withServices = <A, E>(command: Effect.Effect<A, E, Calculator | Scope.Scope>): Effect.Effect<A, E> =>
  Effect.provide(Effect.scoped(command), Calculator.layer)
