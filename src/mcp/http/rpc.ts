/** `/mcp`: the Streamable HTTP transport. */
import * as Effect from "effect/Effect"
import { BYTES_PER_VALUE, countValues, MOST_VALUES } from "../../tools/jsonSize.js"
import { serverInfo } from "../about.js"
import type { Dispatch } from "../dispatch.js"
import {
  errorResponse,
  idAtEnds,
  INVALID_REQUEST,
  type Message,
  METHOD_NOT_FOUND,
  readMessages,
  type RpcRequest,
  TOO_MANY_VALUES,
} from "../jsonRpc.js"
import { BATCHING, isModern, mayBatch, NO_BATCHES } from "../revision.js"
import { showsViews } from "../view/extension.js"
import { FORM, mediaType, readBody } from "./body.js"
import { checkHeaders, VERSION_HEADER } from "./headers.js"
import type { Pass, Route } from "./pass.js"
import {
  forRequest,
  codeOf,
  emptyReply,
  jsonReply,
  Refusal,
  reply,
  type Reply,
  type ReplyHeaders,
  wrongMethod,
} from "./replies.js"
import { checkToken } from "./token.js"
import type { Visit } from "./visit.js"

const JSON_TYPE = "application/json"

/** Parsing more values than this is work enough to need a turn of its own. */
const QUICK_VALUES = 10_000

const accepted = emptyReply(202)
const noStream = wrongMethod("POST", "This server has no event stream: POST each request.")
const notJson = new Refusal({ status: 415, message: "Send the request with Content-Type: application/json." })
const tooManyValues = new Refusal({ status: 413, message: TOO_MANY_VALUES })
const noBatches = new Refusal({ status: 400, code: INVALID_REQUEST, message: NO_BATCHES })

/**
 * Requires JSON, but lets the form type of `curl -d` pass. A web page can post that type too, but a browser then adds
 * an Origin.
 */
const checkType = ({ request }: Visit): Refusal | undefined => {
  const type = mediaType(request)
  const isBare = request.headers.origin === undefined && (type === FORM || type === "")
  return type === JSON_TYPE || isBare ? undefined : notJson
}

export interface RpcOptions {
  readonly dispatch: Dispatch
  /** The names of the tools that are listed. */
  readonly tools: ReadonlyArray<string>
  readonly token: string | undefined
  readonly maxBodyBytes: number
}

type Replying = Effect.Effect<Reply, Refusal>

const parse = (text: string, pass: Pass): Effect.Effect<Message | Message[], Refusal> => {
  const values = countValues(text)
  // A character may take two bytes of the heap. Reading the body has held one, so this holds the other.
  const refusal = values > MOST_VALUES ? tooManyValues : pass.hold(text.length + BYTES_PER_VALUE * values)
  if (refusal) return Effect.fail(forRequest(refusal, idAtEnds(text)))
  const parsed = Effect.sync(() => readMessages(text))
  return values > QUICK_VALUES ? pass.inTurn(parsed) : parsed
}

/**
 * Before 2026-07-28 a client declares its capabilities once. One that shows views is given a session id that says so,
 * which it sends with each request, so the server still keeps nothing.
 */
const SESSION_HEADER = "mcp-session-id"
const WITH_VIEWS = "views-"

const hasViews = ({ request }: Visit): boolean => request.headers[SESSION_HEADER]?.startsWith(WITH_VIEWS) === true

const sessionFor = ({ method, params }: RpcRequest): ReplyHeaders | undefined =>
  method === "initialize" && showsViews(params.capabilities)
    ? { [SESSION_HEADER]: WITH_VIEWS + crypto.randomUUID() }
    : undefined

const event = (message: object): string => `event: message\ndata: ${JSON.stringify(message)}\n\n`

/** Notifications and responses are dropped: with no session, there is nothing that they could refer to. */
export const makeRpcRoute = ({ dispatch, tools, token, maxBodyBytes }: RpcOptions): Route => {
  const info = jsonReply({ ...serverInfo, tools })

  const answerOne = (request: RpcRequest, visit: Visit, pass: Pass): Replying => {
    const notifications: object[] = []
    const answer = dispatch(request, {
      site: visit.site,
      hasViews: hasViews(visit),
      notify: (notification) => notifications.push(notification),
    })
    return Effect.matchEffect(pass.run(answer), {
      onFailure: (refusal) => Effect.fail(forRequest(refusal, request.id)),
      onSuccess: (response) => {
        const isStream = notifications.length > 0
        const text = isStream ? [...notifications, response].map(event).join("") : JSON.stringify(response)
        const refusal = pass.hold(2 * text.length)
        if (refusal) return Effect.fail(forRequest(refusal, request.id))
        const isUnknown = "error" in response && response.error.code === METHOD_NOT_FOUND && isModern(request)
        return Effect.succeed(
          reply(text, isStream ? "text/event-stream" : JSON_TYPE, isUnknown ? 404 : 200, sessionFor(request)),
        )
      },
    })
  }

  /** Each request takes a turn of its own. A response that there is no room for becomes an error, and the rest stand. */
  const answerBatch = (messages: ReadonlyArray<Message>, visit: Visit, pass: Pass): Replying => {
    const caller = { site: visit.site, hasViews: hasViews(visit), notify: () => undefined }
    const answer = (message: Message): Effect.Effect<string | undefined, Refusal> => {
      if (message.kind === "invalid") return Effect.succeed(JSON.stringify(message.response))
      if (message.kind !== "request") return Effect.succeed(undefined)
      return Effect.map(pass.run(dispatch(message, caller)), (response) => {
        const text = JSON.stringify(response)
        const refusal = pass.hold(2 * text.length)
        if (refusal === undefined) return text
        return JSON.stringify(errorResponse(message.id, { code: codeOf(refusal, false), message: refusal.message }))
      })
    }
    return Effect.map(Effect.forEach(messages, answer), (all) => {
      const texts = all.filter((text) => text !== undefined)
      return texts.length === 0 ? accepted : reply(`[${texts.join()}]`, JSON_TYPE)
    })
  }

  const answer = (sent: Message | Message[], visit: Visit, pass: Pass): Replying => {
    const { headers } = visit.request
    const messages = Array.isArray(sent) ? sent : [sent]
    if (messages.every((message) => message.kind === "invalid"))
      return Effect.succeed(jsonReply(messages[0]?.response, 400))

    const request = !Array.isArray(sent) && sent.kind === "request" ? sent : undefined
    const fault = checkHeaders(request, headers)
    if (fault) return Effect.succeed(jsonReply(errorResponse(request?.id, fault), 400))
    if (Array.isArray(sent) && !mayBatch(sent, headers[VERSION_HEADER] ?? BATCHING)) return Effect.fail(noBatches)
    return request ? answerOne(request, visit, pass) : answerBatch(messages, visit, pass)
  }

  return (visit, pass) => {
    const { request } = visit
    const { method, headers } = request
    if (method === "POST") {
      const refusal = checkToken(token, headers.authorization) ?? checkType(visit)
      if (refusal) return Effect.fail(refusal)
      const parsed = Effect.flatMap(readBody(request, maxBodyBytes, pass.hold), (text) => parse(text, pass))
      return Effect.flatMap(parsed, (sent) => answer(sent, visit, pass))
    }
    if (method !== "GET" && method !== "HEAD") return Effect.fail(wrongMethod("GET, HEAD, POST"))
    // A client that gets a 200 here takes it for a stream that ended, and asks again every second.
    if (/text\/event-stream/i.test(headers.accept ?? "")) return Effect.fail(noStream)
    return Effect.succeed(info)
  }
}
