/** `reckoner`: MCP on stdio. */
import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import { serveStdio } from "../mcp/stdio.js"
import { withFiles } from "../pool/files.js"
import { workerPool } from "../pool/layer.js"
import type { Exit } from "./exit.js"
import { folderOf, roomFor } from "./folder.js"
import { type Flags, publicUrl, toolsets } from "./settings.js"
import { openTools, withServices } from "./toolbox.js"

const serveWith = (flags: Flags, folder: string | undefined): Effect.Effect<void, Exit> =>
  Effect.gen(function* () {
    const options = {
      tools: withFiles(yield* openTools(yield* toolsets(flags)), folder),
      publicUrl: yield* publicUrl(flags),
    }
    if (process.stdin.isTTY)
      yield* Console.error("Reckoner is serving MCP on stdio. For its commands, run reckoner --help.")
    // The toolsets that do not list `calculate` have no tool that needs a worker.
    const kept = options.tools.some(({ name }) => name === "calculate") ? 1 : 0
    yield* Effect.provide(serveStdio(options), workerPool({ kept, ...roomFor(folder) }))
  }).pipe(withServices)

export const serve = (flags: Flags): Effect.Effect<void, Exit> =>
  Effect.flatMap(folderOf(flags), (folder) => serveWith(flags, folder))
