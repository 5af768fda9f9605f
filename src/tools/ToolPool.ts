/** A place other than this thread for the calls that can be long, or take much memory. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import type { ReckonerError } from "../errors/index.js"
import type { Outcome, Tool } from "./Tool.js"

/** Runs the tool of that name, on arguments as a client sent them. */
export class ToolPool extends Context.Tag("reckoner/ToolPool")<
  ToolPool,
  { readonly run: (name: string, args: unknown) => Effect.Effect<Outcome, ReckonerError> }
>() {}

/** Makes the tool's calls go to the `ToolPool`, where there is one. The pool's workers must list the tool. */
export const pooled = <T extends Tool>(tool: T): T => {
  const { name, handle: here } = tool
  const handle: Tool["handle"] = (args) =>
    Effect.flatMap(
      Effect.serviceOption(ToolPool),
      Option.match({ onNone: () => here(args), onSome: (pool) => pool.run(name, args) }),
    )
  return Object.assign(tool, { handle })
}
