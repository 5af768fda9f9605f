/**
 * `tools/call`, answered without the SDK's `Server`. That would parse each call against six schemas and give it an
 * AbortController, which together cost more than most calculations.
 */
import { ErrorCode, type JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js"
import { isRecord } from "effect/Predicate"
import { type Endpoint, ProtocolError } from "./endpoint.js"

/** The response to a message if it is a call, and `undefined` for anything else. `site` is where `source_url` leads. */
export const directCall = (
  endpoint: Endpoint,
  message: unknown,
  site?: string,
): Promise<JSONRPCMessage> | undefined => {
  if (!isRecord(message) || message.method !== "tools/call" || message.jsonrpc !== "2.0") return undefined
  const { id, params } = message
  if (typeof id !== "string" && !(typeof id === "number" && Number.isInteger(id))) return undefined
  const called =
    isRecord(params) && typeof params.name === "string"
      ? endpoint.callTool(params.name, params.arguments ?? {}, site)
      : Promise.reject(new ProtocolError(ErrorCode.InvalidParams, "The call names no tool."))
  return called.then(
    (result) => ({ jsonrpc: "2.0", id, result }),
    (error: unknown) => {
      const { code, message } =
        error instanceof ProtocolError ? error : { code: ErrorCode.InternalError, message: "Internal error" }
      return { jsonrpc: "2.0", id, error: { code, message } }
    },
  )
}
