/** Revision 2026-07-28 has no handshake: each request says in its `_meta` what it speaks. Earlier ones say nothing. */
import { SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/sdk/types.js"
import { isRecord } from "effect/Predicate"
import { clip, quote } from "../errors/index.js"
import { invalidParams, type Message, type Params, type RpcError, type RpcRequest } from "./jsonRpc.js"

export const MODERN = "2026-07-28"
export const earlierRevisions: ReadonlyArray<string> = SUPPORTED_PROTOCOL_VERSIONS

const UNSUPPORTED_VERSION = -32022
const VERSION = "io.modelcontextprotocol/protocolVersion"
const CAPABILITIES = "io.modelcontextprotocol/clientCapabilities"
const CLIENT = "io.modelcontextprotocol/clientInfo"

const metaOf = ({ _meta }: Params): Params => (isRecord(_meta) ? _meta : {})

/** Whatever a request gives as its revision. */
export const claimOf = ({ params }: RpcRequest): unknown => metaOf(params)[VERSION]

export const capabilitiesOf = ({ params }: RpcRequest): unknown => metaOf(params)[CAPABILITIES]

export const isModern = (message: Message): boolean =>
  message.kind === "request" && (claimOf(message) !== undefined || message.method === "server/discover")

export const namesClient = (info: unknown): info is { readonly name: string; readonly version: string } =>
  isRecord(info) && typeof info.name === "string" && typeof info.version === "string"

/** What is missing or malformed in the `_meta` of a modern request. */
export const checkMeta = ({ params }: RpcRequest): RpcError | undefined => {
  const { [VERSION]: version, [CAPABILITIES]: capabilities, [CLIENT]: client } = metaOf(params)
  if (typeof version !== "string") return invalidParams(`params._meta needs "${VERSION}": "${MODERN}".`)
  if (!isRecord(capabilities)) return invalidParams(`params._meta needs "${CAPABILITIES}", an object such as {}.`)
  if (client === undefined || namesClient(client)) return undefined
  return invalidParams(`"${CLIENT}" in params._meta needs a name and a version.`)
}

/** It lists what `server/discover` does: the revisions that a request may name without a handshake. */
export const unsupportedVersion = (requested: string): RpcError => ({
  code: UNSUPPORTED_VERSION,
  message: `Unsupported protocol version ${quote(requested)}. Use ${MODERN}, or agree on an earlier one with initialize.`,
  data: { supported: [MODERN], requested: clip(requested, 100) },
})

/** Why a modern request cannot be served, whatever its method. */
export const checkRevision = (request: RpcRequest): RpcError | undefined => {
  const claim = claimOf(request)
  return checkMeta(request) ?? (claim === MODERN ? undefined : unsupportedVersion(String(claim)))
}

/** The only revision that has batches. An HTTP request that names no revision is taken to speak it. */
export const BATCHING = "2025-03-26"

/** Whether a client that has agreed on `revision` may send these as a batch. */
export const mayBatch = (messages: ReadonlyArray<Message>, revision: unknown): boolean =>
  revision === BATCHING && !messages.some(isModern)

export const NO_BATCHES: string = `Only revision ${BATCHING} has batches. Send each message by itself.`
