/** The forms that a reply takes, and the failure that every guard shares. */
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import * as Data from "effect/Data"
import { errorResponse, type Id } from "../jsonRpc.js"

export type Reply = HttpServerResponse.HttpServerResponse
export type ReplyHeaders = Readonly<Record<string, string>>

/** A request that is turned away before it reaches a tool. */
export class Refusal extends Data.TaggedClass("Refusal")<{
  readonly status: number
  readonly message: string
  /** Its JSON-RPC error code, if one is defined for it. */
  readonly code?: number
  /** The id of the JSON-RPC request, if that has been read. */
  readonly id?: Id | undefined
  readonly headers?: ReplyHeaders
}> {}

export const wrongMethod = (allow: string, message = `This address takes ${allow}.`): Refusal =>
  new Refusal({ status: 405, message, headers: { allow } })

export const busy = (reason: string): Refusal =>
  new Refusal({ status: 503, message: `${reason} Try again in 1 s.`, headers: { "retry-after": "1" } })

/** The same refusal, as the answer to one JSON-RPC request. */
export const forRequest = ({ status, message, headers = {} }: Refusal, id: Id | undefined): Refusal =>
  new Refusal({ status, message, headers, id })

const always: ReplyHeaders = { "x-content-type-options": "nosniff", vary: "Origin" }

export const reply = (body: string, contentType: string, status = 200, headers?: ReplyHeaders): Reply =>
  HttpServerResponse.text(body, { status, contentType, headers: headers ? { ...always, ...headers } : always })

export const jsonReply = (body: unknown, status = 200, headers?: ReplyHeaders): Reply =>
  reply(JSON.stringify(body), "application/json", status, headers)

export const emptyReply = (status: number, headers?: ReplyHeaders): Reply =>
  HttpServerResponse.empty({ status, headers: { ...always, ...headers } })

/** Revision 2026-07-28 retires -32000, and wants a server's own codes outside JSON-RPC's range. */
export const codeOf = ({ code, status }: Refusal, isModern: boolean): number => code ?? (isModern ? status : -32000)

/** For an MCP client. */
export const rpcRefusal = (refusal: Refusal, isModern: boolean): Reply => {
  const { id, message, status, headers } = refusal
  return jsonReply(errorResponse(id, { code: codeOf(refusal, isModern), message }), status, headers)
}

/** For a person. */
export const textRefusal = ({ status, message, headers }: Refusal): Reply =>
  reply(`${message}\n`, "text/plain; charset=utf-8", status, headers)
