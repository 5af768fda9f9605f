import * as Effect from "effect/Effect"
import * as Runtime from "effect/Runtime"
import { clip } from "../errors/index.js"
import { directCall } from "./directCall.js"
import { type EndpointOptions, makeEndpoint } from "./endpoint.js"
import { makeSdkServer } from "./sdkServer.js"
import { stdioTransport } from "./stdioTransport.js"

/** Node has nothing left to do exactly when stdin has ended, every call is answered, and stdout is flushed. */
const idle = Effect.async((resume) => {
  process.once("beforeExit", () => resume(Effect.void))
})

/** Serves MCP on stdin and stdout, until stdin ends and the pending calls are answered. */
export const serveStdio = <R>(options: EndpointOptions<R>): Effect.Effect<void, never, R> =>
  Effect.gen(function* () {
    const endpoint = yield* makeEndpoint(options)
    const server = makeSdkServer(endpoint)
    const log = Runtime.runFork(yield* Effect.runtime())
    server.onerror = ({ message }) => log(Effect.logWarning(clip(message, 200)))
    const transport = stdioTransport(process.stdin, process.stdout, (json) => directCall(endpoint, json))
    yield* Effect.promise(() => server.connect(transport))
    yield* idle
  })
