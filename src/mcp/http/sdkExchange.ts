/** Revisions up to 2025-11-25 over HTTP: every request but a call goes to one 1.x `Server`, through an in-memory transport. */
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js"
import type { JSONRPCMessage, JSONRPCRequest, RequestId } from "@modelcontextprotocol/sdk/types.js"
import * as Effect from "effect/Effect"
import type { Endpoint } from "../endpoint.js"
import { makeSdkServer } from "../sdkServer.js"

/** Answers a request that the SDK's `isJSONRPCRequest` accepts. */
export type Exchange = (request: JSONRPCRequest) => Promise<JSONRPCMessage>

/** Clients choose their ids, and many choose the same. So the server sees a ticket of ours in place of each. */
export const makeSdkExchange = (endpoint: Endpoint): Effect.Effect<Exchange> =>
  Effect.promise(async () => {
    const pending = new Map<RequestId | undefined, (response: JSONRPCMessage) => void>()
    let lastTicket = 0

    const transport: Transport = {
      start: () => Promise.resolve(),
      close: () => Promise.resolve(),
      send: (message) => {
        if (!("method" in message)) {
          pending.get(message.id)?.(message)
          pending.delete(message.id)
        }
        return Promise.resolve()
      },
    }
    await makeSdkServer(endpoint).connect(transport)

    return (request) =>
      new Promise((resolve) => {
        const ticket = ++lastTicket
        pending.set(ticket, (response) => resolve({ ...response, id: request.id }))
        transport.onmessage?.({ ...request, id: ticket })
      })
  })
