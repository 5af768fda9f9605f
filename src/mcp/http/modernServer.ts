/** The binding to @modelcontextprotocol/server 2.x, for protocol revision 2026-07-28. */
/* eslint-disable @typescript-eslint/no-deprecated -- Only the low-level Server takes plain JSON Schema. */
import { type CacheHint, createMcpHandler, isLegacyRequest, Server } from "@modelcontextprotocol/server"
import type { ListToolsResult, ServerOptions } from "@modelcontextprotocol/server"
import { instructions, serverInfo } from "../about.js"
import type { Endpoint } from "../endpoint.js"
import { capabilities, noValidator } from "../sdkServer.js"

/** Answers a parsed body, or gives nothing if it turns out to be of an earlier revision. */
export type ModernHandler = (body: unknown, headers: Headers, site: string) => Promise<Response | undefined>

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

  return async (parsedBody, headers, site) => {
    const request = new Request("http://localhost/mcp", { method: "POST", headers })
    sites.set(request, site)
    return (await isLegacyRequest(request, parsedBody)) ? undefined : fetch(request, { parsedBody })
  }
}
