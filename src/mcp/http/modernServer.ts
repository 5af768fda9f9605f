/** The binding to @modelcontextprotocol/server 2.x, for protocol revision 2026-07-28. */
/* eslint-disable @typescript-eslint/no-deprecated -- Only the low-level Server takes plain JSON Schema. */
import {
  classifyInboundRequest,
  createMcpHandler,
  isLegacyRequest,
  Server,
  SERVER_INFO_META_KEY,
} from "@modelcontextprotocol/server"
import type { CacheHint, ListToolsResult, ServerOptions } from "@modelcontextprotocol/server"
import { isRecord } from "effect/Predicate"
import { instructions, serverInfo } from "../about.js"
import { directCall } from "../directCall.js"
import type { Endpoint } from "../endpoint.js"
import { capabilities, noValidator } from "../sdkServer.js"
import { emptyReply, jsonReply, reply, type Reply } from "./replies.js"
import type { Visit } from "./visit.js"

/** Answers a parsed body, or gives nothing if it turns out to be of an earlier revision. */
export type ModernHandler = (body: unknown, visit: Visit) => Promise<Reply | undefined>

const REVISION = "2026-07-28"
const HEADERS = ["mcp-protocol-version", "mcp-method", "mcp-name"]

/** Whether this is a faultless call that asks for nothing but its answer. The SDK words every refusal. */
const isPlainCall = (body: unknown, { request }: Visit, tools: ReadonlySet<string>): boolean => {
  const [version, method, name = ""] = HEADERS.map((header) => request.headers[header])
  if (version !== REVISION || method !== "tools/call" || !tools.has(name)) return false
  if (!isRecord(body) || !isRecord(body.params)) return false
  const { name: called, arguments: args = {} } = body.params
  if (called !== name || !isRecord(args)) return false
  if (Object.keys(body.params).some((key) => !["name", "arguments", "_meta"].includes(key))) return false
  const inbound = { httpMethod: "POST", protocolVersionHeader: version, mcpMethodHeader: method, body }
  return classifyInboundRequest(inbound).kind === "modern"
}

/** What this revision adds to every result. */
const COMPLETE = { resultType: "complete", _meta: { [SERVER_INFO_META_KEY]: serverInfo } }

/** Lists and pages change only when the server is upgraded or set up anew. */
const AN_HOUR = 3_600_000

/** `isPrivate` keeps shared caches from passing on what a token was needed to read. */
export const makeModernHandler = (endpoint: Endpoint, isPrivate: boolean): ModernHandler => {
  const hint: CacheHint = { ttlMs: AN_HOUR, cacheScope: isPrivate ? "private" : "public" }
  const options: ServerOptions = {
    capabilities,
    instructions,
    jsonSchemaValidator: noValidator,
    cacheHints: {
      "server/discover": hint,
      "tools/list": hint,
      "resources/list": hint,
      "resources/templates/list": hint,
      "resources/read": hint,
    },
  }
  const sites = new WeakMap<Request, string>()

  // This SDK binds a Server to one request, and refuses one that is used again.
  const { fetch } = createMcpHandler(
    ({ requestInfo }) => {
      const site = requestInfo && sites.get(requestInfo)
      const server = new Server(serverInfo, options)
      server.setRequestHandler("tools/list", () => endpoint.listTools() as unknown as ListToolsResult)
      server.setRequestHandler("tools/call", ({ params }) => endpoint.callTool(params.name, params.arguments, site))
      server.setRequestHandler("resources/list", endpoint.listResources)
      server.setRequestHandler("resources/templates/list", endpoint.listResourceTemplates)
      server.setRequestHandler("resources/read", ({ params }) => endpoint.readResource(params.uri))
      return server
    },
    { legacy: "reject" },
  )

  const tools = new Set(endpoint.listTools().tools.map(({ name }) => name))

  return async (parsedBody, visit) => {
    const direct = isPlainCall(parsedBody, visit, tools) && (await directCall(endpoint, parsedBody, visit.site))
    if (direct) return jsonReply("result" in direct ? { ...direct, result: { ...direct.result, ...COMPLETE } } : direct)

    const headers = new Headers({ "content-type": "application/json" })
    for (const name of HEADERS) {
      const value = visit.request.headers[name]
      if (value !== undefined) headers.set(name, value)
    }
    const request = new Request("http://localhost/mcp", { method: "POST", headers })
    sites.set(request, visit.site)
    if (await isLegacyRequest(request, parsedBody)) return undefined
    const response = await fetch(request, { parsedBody })
    const type = response.headers.get("content-type")
    return type === null ? emptyReply(response.status) : reply(await response.text(), type, response.status)
  }
}
