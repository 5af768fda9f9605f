/** The binding to @modelcontextprotocol/sdk 1.x, for protocol revisions up to 2025-11-25. */
/* eslint-disable @typescript-eslint/no-deprecated -- Only the low-level Server takes plain JSON Schema. */
import { Server } from "@modelcontextprotocol/sdk/server/index.js"
import {
  ErrorCode,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js"
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/types.js"
import { instructions, serverInfo } from "./about.js"
import { type Endpoint, ProtocolError } from "./endpoint.js"

/** The SDK validates only the replies to elicitation, which we never ask for. Its default would set up Ajv each time. */
export const noValidator: jsonSchemaValidator = {
  getValidator: () => () => ({ valid: false, data: undefined, errorMessage: "Reckoner makes no elicitation requests" }),
}

export const capabilities: Readonly<Record<"tools" | "resources", Record<string, never>>> = { tools: {}, resources: {} }

/** `siteOf` gives the address of the pages, where that depends on the request. */
export const makeSdkServer = (endpoint: Endpoint, siteOf?: (id: RequestId) => string | undefined): Server => {
  const server = new Server(serverInfo, { capabilities, instructions, jsonSchemaValidator: noValidator })
  server.setRequestHandler(ListToolsRequestSchema, endpoint.listTools)
  // A registered handler for tools/call has its request validated twice and its result once, which costs more than most
  // calculations. The fallback is given the request as it came.
  server.fallbackRequestHandler = ({ method, params = {} }, { requestId }) => {
    if (method !== "tools/call") throw new ProtocolError(ErrorCode.MethodNotFound, "Method not found")
    if (typeof params.name !== "string") throw new ProtocolError(ErrorCode.InvalidParams, "The call names no tool.")
    return endpoint.callTool(params.name, params.arguments ?? {}, siteOf?.(requestId))
  }
  server.setRequestHandler(ListResourcesRequestSchema, endpoint.listResources)
  server.setRequestHandler(ListResourceTemplatesRequestSchema, endpoint.listResourceTemplates)
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => endpoint.readResource(params.uri))
  return server
}
