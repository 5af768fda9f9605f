/** The forms that a reply takes, and the failure that every guard shares. */
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import * as Data from "effect/Data"

export type Reply = HttpServerResponse.HttpServerResponse
export type ReplyHeaders = Readonly<Record<string, string>>

/** A request that is turned away before it reaches a tool. */
export class Refusal extends Data.TaggedClass("Refusal")<{
  readonly status: number
  readonly message: string
  /** Its JSON-RPC error code, if there is a more telling one than -32000. */
  readonly code?: number
  readonly headers?: ReplyHeaders
}> {}

export const wrongMethod = (allow: string, message = `This address takes ${allow}.`): Refusal =>
  new Refusal({ status: 405, message, headers: { allow } })

const always: ReplyHeaders = { "x-content-type-options": "nosniff", vary: "Origin" }

export const reply = (body: string, contentType: string, status = 200, headers?: ReplyHeaders): Reply =>
  HttpServerResponse.text(body, { status, contentType, headers: headers ? { ...always, ...headers } : always })

export const jsonReply = (body: unknown, status = 200, headers?: ReplyHeaders): Reply =>
  reply(JSON.stringify(body), "application/json", status, headers)

export const emptyReply = (status: number, headers?: ReplyHeaders): Reply =>
  HttpServerResponse.empty({ status, headers: { ...always, ...headers } })

/** For an MCP client. */
export const rpcRefusal = ({ status, message, code = -32000, headers }: Refusal): Reply =>
  jsonReply({ jsonrpc: "2.0", id: null, error: { code, message } }, status, headers)

/** For a person. */
export const textRefusal = ({ status, message, headers }: Refusal): Reply =>
  reply(`${message}\n`, "text/plain; charset=utf-8", status, headers)
