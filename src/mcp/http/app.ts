/** The whole HTTP server, as one HttpApp. It holds no session, so any copy of it can answer any request. */
import type * as HttpApp from "@effect/platform/HttpApp"
import { HttpServerRequest } from "@effect/platform/HttpServerRequest"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type { Calculator } from "../../Calculator.js"
import type { Tool } from "../../tools/Tool.js"
import { makeEndpoint } from "../endpoint.js"
import { corsHeaders, makeAccessCheck, preflight } from "./access.js"
import { type HttpOptions, MIB } from "./options.js"
import { makePageRoute } from "./pages.js"
import { makeRateLimit } from "./rateLimit.js"
import { jsonReply, Refusal, type Reply, rpcRefusal, textRefusal, wrongMethod } from "./replies.js"
import { makeRpcRoute, type Route } from "./rpc.js"
import { makeVisitReader, type Visit } from "./visit.js"

const healthy = jsonReply({ status: "ok" }, 200, { "cache-control": "no-store" })

const health: Route = ({ request: { method } }) =>
  method === "GET" || method === "HEAD" ? Effect.succeed(healthy) : Effect.fail(wrongMethod("GET, HEAD"))

const defect = new Refusal({ status: 500, code: -32603, message: "Reckoner has a defect, which it has logged." })

const isRpc = ({ path }: Visit): boolean => path === "/mcp" || path === "/mcp/"

const refuse = (visit: Visit, refusal: Refusal): Reply => (isRpc(visit) ? rpcRefusal(refusal) : textRefusal(refusal))

/** `tools` are the ones that MCP lists. Every calculator has a page, listed or not. */
export const makeApp = (
  tools: ReadonlyArray<Tool<Calculator>>,
  options: HttpOptions,
): Effect.Effect<HttpApp.Default, never, Calculator> =>
  Effect.gen(function* () {
    const { token, maxBodyBytes = 2 * MIB } = options
    const readVisit = makeVisitReader(options)
    const checkAccess = makeAccessCheck(options)
    const rateLimit = makeRateLimit(options.rateLimit)
    const rpc = yield* makeRpcRoute({ endpoint: yield* makeEndpoint({ tools }), token, maxBodyBytes, rateLimit })
    const pages = yield* makePageRoute({ hasForms: token === undefined, maxBodyBytes })

    const route: Route = (visit) => {
      // A browser hides a refused preflight from its script, which would then never see the 429.
      if (visit.request.method === "OPTIONS") return Effect.succeed(preflight)
      if (visit.path === "/health") return health(visit)
      const refusal = rateLimit.admit(visit.client)
      return refusal ? Effect.fail(refusal) : isRpc(visit) ? rpc(visit) : pages(visit)
    }

    return Effect.flatMap(HttpServerRequest, (request) => {
      const visit = readVisit(request)
      const foreign = checkAccess(visit)
      if (foreign) return Effect.succeed(refuse(visit, foreign))
      const answered = Effect.catchAllCause(
        Effect.suspend(() => route(visit)),
        (cause) =>
          Cause.isFailType(cause)
            ? Effect.succeed(refuse(visit, cause.error))
            : Effect.as(Effect.logError("A request met a defect", cause), refuse(visit, defect)),
      )
      const { origin } = request.headers
      return origin === undefined ? answered : Effect.map(answered, HttpServerResponse.setHeaders(corsHeaders(origin)))
    })
  })
