/** `reckoner http`: MCP and the pages, on a socket. */
import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import { quote } from "../errors/index.js"
import { hostEntry, isLoopback } from "../mcp/http/access.js"
import { makeApp } from "../mcp/http/app.js"
import { makeNodeMemory } from "../mcp/http/nodeMemory.js"
import { listen } from "../mcp/http/nodeServer.js"
import { MIB } from "../mcp/http/options.js"
import { withFiles } from "../pool/files.js"
import { workerPool } from "../pool/layer.js"
import { Exit, FAILED } from "./exit.js"
import { folderOf, roomFor } from "./folder.js"
import { httpSettings, wholeNumber } from "./httpSettings.js"
import { type Flags, misuse, setting, toolsets } from "./settings.js"
import { openTools, withServices } from "./toolbox.js"

const SIGNALS = ["SIGTERM", "SIGINT"] as const

/** After the first signal the handlers are gone, so a second one ends the process at once. */
const stopSignal = Effect.async((resume) => {
  const stop = (): void => {
    for (const signal of SIGNALS) process.off(signal, stop)
    resume(Effect.void)
  }
  for (const signal of SIGNALS) process.on(signal, stop)
})

const cannotListen = (name: string, port: number, { code, message }: NodeJS.ErrnoException): Exit => {
  const reasons = new Map([
    ["EADDRINUSE", "the port is already in use. Stop the program that has it, or choose another with --port."],
    ["EACCES", "this user may not open that port. Choose one above 1023 with --port."],
  ])
  const reason = reasons.get(code ?? "") ?? `${message}. --host needs an address of this machine.`
  return new Exit({ code: FAILED, message: `Cannot listen on ${name}:${port}: ${reason}` })
}

/** The address to listen on, as a socket takes it and as a URL spells it. */
const address = (flags: Flags): Effect.Effect<{ readonly host: string; readonly name: string }, Exit> =>
  Effect.flatMap(setting(flags, "host"), (text = "127.0.0.1") => {
    const host = text.replace(/^\[(.*)\]$/, "$1")
    return Effect.try({
      try: () => ({ host, name: hostEntry(host.includes(":") ? `[${host}]` : host) }),
      catch: () => misuse(`--host needs an address with no port, such as 127.0.0.1, not ${quote(text)}.`),
    })
  })

const serveWith = (flags: Flags, folder: string | undefined): Effect.Effect<void, Exit> =>
  Effect.gen(function* () {
    const { host, name } = yield* address(flags)
    const port = (yield* wholeNumber(flags, "port", 65_535)) ?? 3000
    const options = yield* httpSettings(flags, name, isLoopback(name))
    const selection = yield* toolsets(flags)
    if (selection.scratchpad && options.token === undefined)
      return yield* misuse("Over HTTP the scratchpad needs a token. Set RECKONER_TOKEN to a long random secret.")
    if (folder !== undefined && options.token === undefined)
      return yield* misuse("Over HTTP, --files needs a token. Set RECKONER_TOKEN to a long random secret.")

    const limits = selection.scratchpad ? { maxBodyBytes: 8 * MIB } : {}
    const app = yield* makeApp(
      withFiles(yield* openTools(selection), folder),
      { ...options, ...limits },
      makeNodeMemory(),
    )
    const stopped = yield* Effect.fork(stopSignal)
    const bound = yield* Effect.mapError(listen(app, host, port), (error) => cannotListen(name, port, error))
    yield* Console.error(`Reckoner is serving MCP at http://${name}:${bound}/mcp and pages at http://${name}:${bound}/`)
    return yield* stopped
  }).pipe(withServices, Effect.provide(workerPool({ kept: Infinity, ...roomFor(folder) })))

export const serveHttp = (flags: Flags): Effect.Effect<void, Exit> =>
  Effect.flatMap(folderOf(flags), (folder) => serveWith(flags, folder))
