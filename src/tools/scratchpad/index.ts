/** The scratchpad toolset. Only the command imports it, and only when it is asked for. */
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import { sqliteLayer, type SqliteOptions } from "../../scratchpad/index.js"
import { type Tool, toolsIn } from "../Tool.js"
import * as reading from "./reading.js"
import * as searching from "./searching.js"
import type { ScratchpadTool } from "./shared.js"
import * as workflows from "./workflows.js"
import * as writing from "./writing.js"

export const scratchpadTools: ReadonlyArray<ScratchpadTool> = [workflows, writing, reading, searching].flatMap(
  toolsIn<ScratchpadTool>,
)

/** The tools, on a SQLite store that is closed with the scope. */
export const openScratchpad = (options: SqliteOptions): Effect.Effect<ReadonlyArray<Tool>, never, Scope.Scope> =>
  Effect.map(Layer.build(sqliteLayer(options)), (store) =>
    scratchpadTools.map((tool) => ({ ...tool, handle: (args) => Effect.provide(tool.handle(args), store) })),
  )
