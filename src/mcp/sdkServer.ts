/** The binding to @modelcontextprotocol/sdk 1.x, for protocol revisions up to 2025-11-25. */
/* eslint-disable @typescript-eslint/no-deprecated -- Only the low-level Server takes plain JSON Schema. */
import { Server } from "@modelcontextprotocol/sdk/server/index.js"
import {
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js"
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/types.js"
import { instructions, serverInfo } from "./about.js"
import type { Endpoint } from "./endpoint.js"

/** The SDK validates only the replies to elicitation, which we never ask for. Its default would set up Ajv each time. */
export const noValidator: jsonSchemaValidator = {
  getValidator: () => () => ({ valid: false, data: undefined, errorMessage: "Reckoner makes no elicitation requests" }),
}

export const capabilities: Readonly<Record<"tools" | "resources", Record<string, never>>> = { tools: {}, resources: {} }

/** It answers everything but `tools/call`, which `directCall` takes first. */
export const makeSdkServer = (endpoint: Endpoint): Server => {
  const server = new Server(serverInfo, { capabilities, instructions, jsonSchemaValidator: noValidator })
  server.setRequestHandler(ListToolsRequestSchema, endpoint.listTools)
  server.setRequestHandler(ListResourcesRequestSchema, endpoint.listResources)
  server.setRequestHandler(ListResourceTemplatesRequestSchema, endpoint.listResourceTemplates)
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => endpoint.readResource(params.uri))
  return server
}
