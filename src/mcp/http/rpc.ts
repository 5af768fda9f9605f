/** `/mcp`: the checks of the Streamable HTTP transport, and the choice between the two generations of the protocol. */
import { isJSONRPCRequest, JSONRPCMessageSchema, SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/sdk/types.js"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { quote } from "../../errors/index.js"
import { serverInfo } from "../about.js"
import { directCall } from "../directCall.js"
import type { Endpoint } from "../endpoint.js"
import { FORM, mediaType, readBody } from "./body.js"
import type { ModernHandler } from "./modernServer.js"
import type { RateLimit } from "./rateLimit.js"
import { emptyReply, jsonReply, Refusal, type Reply, wrongMethod } from "./replies.js"
import { makeSdkExchange } from "./sdkExchange.js"
import { checkToken } from "./token.js"
import type { Visit } from "./visit.js"

const LONGEST_BATCH = 10
const VERSION_HEADER = "mcp-protocol-version"
const VERSION_CLAIM = "io.modelcontextprotocol/protocolVersion"

const accepted = emptyReply(202)
const noStream = wrongMethod("POST", "This server has no event stream: POST each request.")
const notJson = new Refusal({ status: 415, message: "Send the request with Content-Type: application/json." })
const malformed = new Refusal({ status: 400, code: -32700, message: "Parse error: the body is not valid JSON." })
const invalid = (message: string): Refusal => new Refusal({ status: 400, code: -32600, message })
const notRpc = invalid('Expected a JSON-RPC message, such as {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}.')
const badBatch = invalid(`A batch holds from 1 to ${LONGEST_BATCH} messages.`)

/** `curl -d` calls its body a form. So can any web page without asking first, but a browser adds an Origin. */
const checkType = ({ request }: Visit): Refusal | undefined => {
  const type = mediaType(request)
  const isBare = request.headers.origin === undefined && (type === FORM || type === "")
  return type === "application/json" || isBare ? undefined : notJson
}

const field = (value: unknown, name: string): unknown => (Predicate.isRecord(value) ? value[name] : undefined)

const claimsVersion = (message: unknown): boolean =>
  field(field(field(message, "params"), "_meta"), VERSION_CLAIM) !== undefined

const isUnknownVersion = (version: string | undefined): version is string =>
  version !== undefined && !SUPPORTED_PROTOCOL_VERSIONS.includes(version)

export interface RpcOptions {
  readonly endpoint: Endpoint
  readonly token: string | undefined
  readonly maxBodyBytes: number
  readonly rateLimit: RateLimit
}

export type Route = (visit: Visit) => Effect.Effect<Reply, Refusal>

export const makeRpcRoute = ({ endpoint, token, maxBodyBytes, rateLimit }: RpcOptions): Effect.Effect<Route> =>
  Effect.map(makeSdkExchange(endpoint), (exchange) => {
    let info: Reply | undefined
    let modern: Promise<ModernHandler> | undefined

    /** Notifications and responses are dropped: with no session, there is nothing that they could refer to. */
    const answerLegacy = (body: unknown, { request, site, client }: Visit): Effect.Effect<Reply, Refusal> => {
      const version = request.headers[VERSION_HEADER]
      if (isUnknownVersion(version) && field(body, "method") !== "initialize") {
        const known = `2026-07-28, ${SUPPORTED_PROTOCOL_VERSIONS.join(", ")}`
        return Effect.fail(invalid(`The protocol version ${quote(version)} is not one of ${known}.`))
      }
      const single = directCall(endpoint, body, site) ?? (isJSONRPCRequest(body) ? exchange(body) : undefined)
      if (single) return Effect.promise(() => single.then((response) => jsonReply(response)))
      const messages: unknown[] = Array.isArray(body) ? body : [body]
      if (!messages.every((message) => JSONRPCMessageSchema.safeParse(message).success)) return Effect.fail(notRpc)
      const requests = messages.filter(isJSONRPCRequest)
      if (requests.length === 0) return Effect.succeed(accepted)
      rateLimit.charge(client, requests.length - 1)
      const responses = Effect.forEach(requests, (one) =>
        Effect.promise(() => directCall(endpoint, one, site) ?? exchange(one)),
      )
      return Effect.map(responses, (all) => jsonReply(all))
    }

    /** The second SDK is loaded for the first client that may need it. */
    const answerModern = async (body: unknown, visit: Visit): Promise<Reply | undefined> => {
      modern ??= import("./modernServer.js").then((sdk) => sdk.makeModernHandler(endpoint, token !== undefined))
      return (await modern)(body, visit)
    }

    const answer = (text: string, visit: Visit): Effect.Effect<Reply, Refusal> => {
      let body: unknown
      try {
        body = JSON.parse(text)
      } catch {
        return Effect.fail(malformed)
      }
      const messages: unknown[] = Array.isArray(body) ? body : [body]
      if (messages.length === 0 || messages.length > LONGEST_BATCH) return Effect.fail(badBatch)
      // The SDK's own test for a legacy request costs more than the answer, so it sees only the doubtful ones.
      if (!isUnknownVersion(visit.request.headers[VERSION_HEADER]) && !messages.some(claimsVersion))
        return answerLegacy(body, visit)
      return Effect.flatMap(
        Effect.promise(() => answerModern(body, visit)),
        (answered) => (answered ? Effect.succeed(answered) : answerLegacy(body, visit)),
      )
    }

    return (visit) => {
      const { request } = visit
      const { method, headers } = request
      if (method === "POST") {
        const refusal = checkToken(token, headers.authorization) ?? checkType(visit)
        if (refusal) return Effect.fail(refusal)
        return Effect.flatMap(readBody(request, maxBodyBytes), (text) => answer(text, visit))
      }
      if (method !== "GET" && method !== "HEAD") return Effect.fail(wrongMethod("GET, HEAD, POST"))
      // A client that gets a 200 here takes it for a stream that ended, and asks again every second.
      if (/text\/event-stream/i.test(headers.accept ?? "")) return Effect.fail(noStream)
      info ??= jsonReply({ ...serverInfo, tools: endpoint.listTools().tools.map(({ name }) => name) })
      return Effect.succeed(info)
    }
  })
