/** The one way from a request to its response, for every revision and both transports. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { isRecord } from "effect/Predicate"
import { clip, quote } from "../errors/index.js"
import type { Site } from "../tools/envelope.js"
import { capabilitiesFor, instructions, serverInfo } from "./about.js"
import { type EndpointOptions, makeEndpoint } from "./endpoint.js"
import { errorResponse, INTERNAL_ERROR, INVALID_PARAMS, invalidParams, METHOD_NOT_FOUND } from "./jsonRpc.js"
import type { Id, Params, RpcError, RpcRequest, RpcResponse } from "./jsonRpc.js"
import { capabilitiesOf, checkRevision, isModern, MODERN } from "./revision.js"
import { makeLifecycle } from "./sdkServer.js"
import { showsViews } from "./view/extension.js"

/** What a transport knows of a request's sender. */
export interface Caller {
  /** Where the pages are served, if they are. */
  readonly site: Site | undefined
  /** Whether it declared in a handshake that it shows views. */
  readonly hasViews: boolean
  /** Sends a notification ahead of the response. */
  readonly notify: (notification: object) => void
}

/** Runs in the transport's fiber, so interrupting that ends the call with no response. */
export type Dispatch = (request: RpcRequest, caller: Caller) => Effect.Effect<RpcResponse>

export interface DispatchOptions<R> extends EndpointOptions<R> {
  /** Keeps shared caches from passing on what a token was needed to read. */
  readonly isPrivate?: boolean
}

type Answer = Effect.Effect<Params, RpcError>
type Method = (params: Params, caller: Caller, id: Id) => Answer

/** Lists and pages change only when the server is upgraded or set up anew. */
const AN_HOUR = 3_600_000
const RESOURCE_NOT_FOUND = -32002
const LONGEST_URI = 2_000
const SIGNED = { "io.modelcontextprotocol/serverInfo": serverInfo }

const refuse = (message: string): Answer => Effect.fail(invalidParams(message))

/** Every list is one page, so no cursor can be ours. Some clients ask for the first page with an empty one. */
const listing =
  (list: (hasViews: boolean) => Effect.Effect<Params>): Method =>
  ({ cursor }, { hasViews }) =>
    (cursor ?? "") === ""
      ? list(hasViews)
      : refuse("That cursor is not from this server. Leave it out: the list has one page.")

/** Nothing here ever changes, so a subscription is acknowledged as empty, and ended. */
const listen: Method = ({ notifications }, { notify }, id) => {
  if (!isRecord(notifications)) return refuse("subscriptions/listen needs params.notifications, an object.")
  const _meta = { "io.modelcontextprotocol/subscriptionId": id }
  notify({ jsonrpc: "2.0", method: "notifications/subscriptions/acknowledged", params: { notifications: {}, _meta } })
  return Effect.succeed({ _meta: { ..._meta, ...SIGNED } })
}

const failed = ({ id, method }: RpcRequest, cause: Cause.Cause<RpcError>): Effect.Effect<RpcResponse> => {
  if (Cause.isFailType(cause)) return Effect.succeed(errorResponse(id, cause.error))
  if (Cause.isInterruptedOnly(cause)) return Effect.interrupt
  const error = { code: INTERNAL_ERROR, message: "Reckoner has a defect, which it has logged." }
  return Effect.as(Effect.logError(`${method} met a defect`, cause), errorResponse(id, error))
}

export const makeDispatch = <R>(options: DispatchOptions<R>): Effect.Effect<Dispatch, never, R> =>
  Effect.zipWith(makeEndpoint(options), makeLifecycle, (endpoint, lifecycle) => {
    const call: Method = ({ name, arguments: args }, { site, hasViews }) =>
      typeof name === "string" ? endpoint.callTool(name, args ?? {}, site, hasViews) : refuse("The call names no tool.")

    const strictCall: Method = (params, ...rest) =>
      isRecord(params.arguments ?? {}) ? call(params, ...rest) : refuse("params.arguments must be an object.")

    const read =
      (notFound: number): Method =>
      ({ uri }) =>
        typeof uri === "string"
          ? Effect.mapError(endpoint.readResource(uri), () => ({
              code: notFound,
              message: `There is no resource ${quote(uri)}.`,
              data: { uri: clip(uri, LONGEST_URI) },
            }))
          : refuse("resources/read needs params.uri, such as reckoner://en/loan_payment.")

    const lists: Array<[string, Method]> = [
      ["tools/list", listing(endpoint.listTools)],
      ["resources/list", listing(() => endpoint.listResources)],
      ["resources/templates/list", listing(() => endpoint.listResourceTemplates)],
    ]

    const hint = { ttlMs: AN_HOUR, cacheScope: options.isPrivate === true ? "private" : "public" }
    const cached = ([name, method]: [string, Method]): [string, Method] => [
      name,
      // What a client with views gets is not for a cache to pass on to others.
      (params, caller, id) =>
        Effect.map(method(params, caller, id), (result) => ({
          ...result,
          ...hint,
          ...(caller.hasViews && { cacheScope: "private" }),
        })),
    ]

    const earlier = new Map<string, Method>([
      ...Object.entries(lifecycle),
      ...lists,
      ["resources/read", read(RESOURCE_NOT_FOUND)],
      ["tools/call", call],
    ])
    const modern = new Map<string, Method>([
      cached([
        "server/discover",
        (_, { hasViews }) =>
          Effect.succeed({ supportedVersions: [MODERN], capabilities: capabilitiesFor(hasViews), instructions }),
      ]),
      ...lists.map(cached),
      cached(["resources/read", read(INVALID_PARAMS)]),
      ["tools/call", strictCall],
      ["subscriptions/listen", listen],
    ])

    const run = (methods: ReadonlyMap<string, Method>, { method, params, id }: RpcRequest, caller: Caller): Answer =>
      methods.get(method)?.(params, caller, id) ??
      Effect.fail({ code: METHOD_NOT_FOUND, message: `Method not found: ${quote(method)}.` })

    const answer = (request: RpcRequest, caller: Caller): Answer => {
      if (!isModern(request)) return run(earlier, request, caller)
      const fault = checkRevision(request)
      if (fault) return Effect.fail(fault)
      return Effect.map(
        run(modern, request, { ...caller, hasViews: showsViews(capabilitiesOf(request)) }),
        (result) => ({
          _meta: SIGNED,
          ...result,
          resultType: "complete",
        }),
      )
    }

    return (request, caller) =>
      Effect.matchCauseEffect(
        Effect.suspend(() => answer(request, caller)),
        {
          onSuccess: (result) => Effect.succeed({ jsonrpc: "2.0", id: request.id, result }),
          onFailure: (cause) => failed(request, cause),
        },
      )
  })
