/** The lifecycle of revisions up to 2025-11-25, which is @modelcontextprotocol/sdk's: `initialize` and `ping`. */
/* eslint-disable @typescript-eslint/no-deprecated -- Only the low-level Server leaves the tools to us. */
import { Server } from "@modelcontextprotocol/sdk/server/index.js"
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js"
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/types.js"
import * as Effect from "effect/Effect"
import { isRecord } from "effect/Predicate"
import { capabilities, capabilitiesFor, instructions, serverInfo } from "./about.js"
import { type Id, invalidParams, type Params, type RpcError } from "./jsonRpc.js"
import { namesClient } from "./revision.js"
import { showsViews } from "./view/extension.js"

/** The SDK validates only the replies to elicitation, which we never ask for. Its default would set up Ajv. */
const noValidator: jsonSchemaValidator = {
  getValidator: () => () => ({ valid: false, data: undefined, errorMessage: "Reckoner makes no elicitation requests" }),
}

const badHandshake = invalidParams(
  "initialize needs params.protocolVersion, params.capabilities, and params.clientInfo with a name and a version.",
)

export type Lifecycle = Readonly<Record<"initialize" | "ping", (params: Params) => Effect.Effect<Params, RpcError>>>

/** One `Server` on an in-memory transport answers every client. Clients' ids collide, so it sees tickets of ours. */
export const makeLifecycle: Effect.Effect<Lifecycle> = Effect.promise(async () => {
  const pending = new Map<Id | undefined, (answer: Effect.Effect<Params, RpcError>) => void>()
  let lastTicket = 0

  const transport: Transport = {
    start: () => Promise.resolve(),
    close: () => Promise.resolve(),
    send: (message) => {
      if (!("method" in message)) {
        pending.get(message.id)?.("result" in message ? Effect.succeed(message.result) : Effect.fail(message.error))
        pending.delete(message.id)
      }
      return Promise.resolve()
    },
  }
  await new Server(serverInfo, { capabilities, instructions, jsonSchemaValidator: noValidator }).connect(transport)

  const ask = (method: string, params: Params): Effect.Effect<Params, RpcError> =>
    Effect.async((resume) => {
      pending.set(++lastTicket, resume)
      transport.onmessage?.({ jsonrpc: "2.0", id: lastTicket, method, params })
    })

  return {
    ping: () => ask("ping", {}),
    // The SDK reports bad parameters as an internal error, so they are checked here. It needs only the version.
    initialize: ({ protocolVersion, capabilities: offered, clientInfo: client }) =>
      typeof protocolVersion === "string" && isRecord(offered) && namesClient(client)
        ? Effect.map(
            ask("initialize", { protocolVersion, capabilities: {}, clientInfo: { name: "client", version: "" } }),
            (result) => ({ ...result, capabilities: capabilitiesFor(showsViews(offered)) }),
          )
        : Effect.fail(badHandshake),
  }
})
