/** The headers of the Streamable HTTP transport. In revision 2026-07-28 they repeat the body, and must agree with it. */
import type { Headers } from "@effect/platform/Headers"
import * as Either from "effect/Either"
import * as Encoding from "effect/Encoding"
import { quote } from "../../errors/index.js"
import type { RpcError, RpcRequest } from "../jsonRpc.js"
import {
  checkMeta,
  checkRevision,
  claimOf,
  earlierRevisions,
  isModern,
  MODERN,
  unsupportedVersion,
} from "../revision.js"

export const VERSION_HEADER = "mcp-protocol-version"

const HEADER_MISMATCH = -32020

/** The parameter that Mcp-Name repeats. */
const NAMED_BY = new Map([
  ["tools/call", "name"],
  ["prompts/get", "name"],
  ["resources/read", "uri"],
])

const mismatch = (header: string, sent: string | undefined, inBody: unknown): RpcError | undefined => {
  if (typeof inBody !== "string" || sent === inBody) return undefined
  const fault = sent === undefined ? "is missing" : `says ${quote(sent)}`
  return { code: HEADER_MISMATCH, message: `The ${header} header ${fault}, but the body says ${quote(inBody)}.` }
}

/** A value that is not plain ASCII is sent as `=?base64?…?=`. */
const decoded = (value: string | undefined): string | undefined => {
  const encoded = /^=\?base64\?(.*)\?=$/.exec(value ?? "")?.[1]
  return encoded === undefined ? value : Either.getOrElse(Encoding.decodeBase64String(encoded), () => value)
}

const checkModern = (request: RpcRequest, headers: Headers): RpcError | undefined => {
  const named = NAMED_BY.get(request.method)
  return (
    checkMeta(request) ??
    mismatch("MCP-Protocol-Version", headers[VERSION_HEADER], claimOf(request)) ??
    checkRevision(request) ??
    mismatch("Mcp-Method", headers["mcp-method"], request.method) ??
    mismatch("Mcp-Name", decoded(headers["mcp-name"]), named && request.params[named])
  )
}

/** Why a POST with these headers gets a 400. `request` is its body, if that is a single request. */
export const checkHeaders = (request: RpcRequest | undefined, headers: Headers): RpcError | undefined => {
  const version = headers[VERSION_HEADER]
  if (request && (version === MODERN || isModern(request))) return checkModern(request, headers)
  if (version === undefined || version === MODERN || earlierRevisions.includes(version)) return undefined
  // The handshake is where a client learns which revisions there are.
  if (request?.method === "initialize") return undefined
  return unsupportedVersion(version)
}
