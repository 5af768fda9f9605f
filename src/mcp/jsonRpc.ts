/** JSON-RPC as MCP narrows it: reading what a client sent, and the forms of a response. */
import { isRecord } from "effect/Predicate"
import { grouped } from "../errors/index.js"
import { MOST_VALUES } from "../tools/jsonSize.js"

const PARSE_ERROR = -32700
export const INVALID_REQUEST = -32600
export const METHOD_NOT_FOUND = -32601
export const INVALID_PARAMS = -32602
export const INTERNAL_ERROR = -32603

export type Id = string | number
export type Params = Readonly<Record<string, unknown>>

export interface RpcError {
  readonly code: number
  readonly message: string
  readonly data?: unknown
}

export interface RpcRequest {
  readonly kind: "request"
  readonly id: Id
  readonly method: string
  readonly params: Params
}

export interface ErrorResponse {
  readonly jsonrpc: "2.0"
  readonly id?: Id
  readonly error: RpcError
}

export type RpcResponse = ErrorResponse | { readonly jsonrpc: "2.0"; readonly id: Id; readonly result: Params }

/** One message from a client. We make no requests, so a response from it means nothing. */
export type Message =
  | RpcRequest
  | { readonly kind: "notification"; readonly method: string; readonly params: Params }
  | { readonly kind: "response" }
  | { readonly kind: "invalid"; readonly response: ErrorResponse }

/** An id that cannot be read is left out. MCP has no null id, and the SDKs' clients drop a message that has one. */
export const errorResponse = (id: Id | undefined, error: RpcError): ErrorResponse =>
  id === undefined ? { jsonrpc: "2.0", error } : { jsonrpc: "2.0", id, error }

export const invalidParams = (message: string): RpcError => ({ code: INVALID_PARAMS, message })

export const invalid = (message: string, id?: Id, code: number = INVALID_REQUEST): Message => ({
  kind: "invalid",
  response: errorResponse(id, { code, message }),
})

const asId = (id: unknown): Id | undefined => (typeof id === "string" || Number.isInteger(id) ? (id as Id) : undefined)

const NOT_RPC = 'Expected a JSON-RPC message, such as {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}.'

const readMessage = (json: unknown): Message => {
  if (!isRecord(json)) return invalid(NOT_RPC)
  const { jsonrpc, method, params = {} } = json
  const id = asId(json.id)
  if (jsonrpc !== "2.0") return invalid(NOT_RPC, id)
  if (method === undefined && ("result" in json || "error" in json)) return { kind: "response" }
  if (typeof method !== "string") return invalid(NOT_RPC, id)
  if (!isRecord(params)) return invalid("params must be an object.", id)
  if (json.id === undefined) return { kind: "notification", method, params }
  return id === undefined ? invalid("id must be a string or an integer.") : { kind: "request", id, method, params }
}

const LONGEST_BATCH = 10

/** The message in a text, or the messages of a batch. Check the text's `countValues` first. */
export const readMessages = (text: string): Message | Message[] => {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return invalid("Parse error: the message is not valid JSON.", undefined, PARSE_ERROR)
  }
  if (!Array.isArray(json)) return readMessage(json)
  if (json.length === 0 || json.length > LONGEST_BATCH)
    return invalid(`A batch holds from 1 to ${LONGEST_BATCH} messages.`)
  return json.map(readMessage)
}

export const TOO_MANY_VALUES: string = `The message holds more than ${grouped(MOST_VALUES)} JSON values. Send less in one call.`

/** How much of each end of a message `idAtEnds` looks at. */
export const END_LENGTH = 512

const STRING = String.raw`"(?:[^"\\]|\\.)*"`
const ID = String.raw`\s*"id"\s*:\s*(${STRING}|-?\d+)\s*`
const OTHER = String.raw`\s*"(?:jsonrpc|method)"\s*:\s*${STRING}\s*`
const ID_FIRST = new RegExp(String.raw`^\s*\{(?:${OTHER},)*${ID},`)
const ID_LAST = new RegExp(String.raw`,${ID}(?:,${OTHER})*\}\s*$`)

/** The id of a request that is too large to parse. Only `params` can be long, so the id is near one end. */
export const idAtEnds = (text: string): Id | undefined => {
  const [, id = ""] = ID_FIRST.exec(text.slice(0, END_LENGTH)) ?? ID_LAST.exec(text.slice(-END_LENGTH)) ?? []
  try {
    return asId(JSON.parse(id))
  } catch {
    return undefined
  }
}
