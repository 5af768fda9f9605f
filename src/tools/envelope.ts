/** The one place where answers, failures and defects become a reply. */
import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import { liveServices } from "effect/DefaultServices"
import * as Effect from "effect/Effect"
import { Scope } from "effect/Scope"
import * as Tracer from "effect/Tracer"
import {
  clip,
  type Fault,
  faultOf,
  type Fix,
  InternalError,
  type ReckonerError,
  withSentences,
} from "../errors/index.js"
import { answerUrl, pageUrl } from "./links.js"
import type { Answer, Outcome, Tool } from "./Tool.js"

export type Success = {
  readonly success: true
  readonly result: string
  readonly details: Answer["details"]
  readonly source_url?: string
  /** That page, showing this answer. */
  readonly answer_url?: string
}

export type Failure = {
  readonly success: false
  readonly error: Fault & { readonly type: (ReckonerError | InternalError)["_tag"] }
}

export type Envelope = Success | Failure

/** Where the pages are served. */
export interface Site {
  readonly url: string
  /** Whether they run calculations, as `answer_url` needs. */
  readonly hasForms: boolean
}

const success = ({ result, details, page }: Outcome, site: Site | undefined): Success => {
  if (page === undefined) return { success: true, result, details }
  const source_url = pageUrl(page.name, page.locale, site?.url)
  const answer_url = site?.hasForms && page.args ? answerUrl(source_url, page.args) : undefined
  return answer_url === undefined
    ? { success: true, result, details, source_url }
    : { success: true, result, details, source_url, answer_url }
}

/** Compression loads with the first link that needs it. */
const linked = (outcome: Outcome, site: Site | undefined): Effect.Effect<Success> => {
  const envelope = success(outcome, site)
  const { source_url } = envelope
  const args = site?.hasForms && envelope.answer_url === undefined && outcome.page?.args
  if (!args || source_url === undefined) return Effect.succeed(envelope)
  return Effect.map(
    Effect.promise(() => import("./packedLinks.js")),
    ({ withPackedQuery }) => {
      const answer_url = answerUrl(source_url, args, withPackedQuery)
      return answer_url === undefined ? envelope : { ...envelope, answer_url }
    },
  )
}

const LONGEST_SENTENCES = 2_000

/** A reply has no `fix`, so it is kept here for the pages. */
const fixes = new WeakMap<Failure["error"], Fix | undefined>()

export const fixFor = ({ error }: Failure): Fix | undefined => fixes.get(error)

export const failure = (error: ReckonerError | InternalError): Failure => {
  const { _tag: type, raised } = error
  const [message, suggestion] = [clip(error.message, LONGEST_SENTENCES), clip(error.suggestion, LONGEST_SENTENCES)]
  const fault = { type, ...faultOf(error), message, suggestion }
  fixes.set(fault, raised.fix)
  return { success: false, error: withSentences(fault, [raised.message, raised.suggestion]) }
}

const internal = (name: string): InternalError =>
  new InternalError({
    message: `${name} failed because of a defect in Reckoner. The server has logged it, and goes on.`,
    suggestion: "Try the calculation in another form, and report this input as a bug.",
  })

const failed = (name: string, cause: Cause.Cause<ReckonerError>): Effect.Effect<Envelope> => {
  if (Cause.isFailType(cause)) return Effect.succeed(failure(cause.error))
  if (Cause.isInterruptedOnly(cause)) return Effect.interrupt
  return Effect.as(Effect.logError(`${name} has a defect`, cause), failure(internal(name)))
}

/** Effect's default tracer makes spans that nothing collects. */
const noTracer = Context.get(liveServices, Tracer.Tracer)

/** Named as in OpenTelemetry's conventions for MCP. It holds no argument and no result, which are the user's own. */
const traced = <A, R>(name: string, call: Effect.Effect<A, ReckonerError, R>): Effect.Effect<A, ReckonerError, R> =>
  Effect.withSpan(
    Effect.tapError(call, ({ _tag }) => Effect.annotateCurrentSpan("error.type", _tag)),
    `tools/call ${name}`,
    { attributes: { "mcp.method.name": "tools/call", "gen_ai.tool.name": name }, captureStackTrace: false },
  )

/**
 * Runs a tool on arguments as a client sent them, in a span if there is a tracer. It never fails: a defect is logged and
 * becomes `InternalError`. An interrupted call has no envelope.
 */
export const callTool = <R>(tool: Tool<R>, args: unknown, site?: Site): Effect.Effect<Envelope, never, R> =>
  Effect.matchCauseEffect(
    Effect.tracerWith((tracer) => (tracer === noTracer ? tool.handle(args) : traced(tool.name, tool.handle(args)))),
    {
      onSuccess: (outcome) => linked(outcome, site),
      onFailure: (cause) => failed(tool.name, cause),
    },
  )

export type ToolCaller<R> = (tool: Tool<R>, args: unknown, site?: Site) => Effect.Effect<Envelope>

/** `callTool`, with the services and the tracer that are here now, for the fibers of later requests. */
export const makeToolCaller = <R>(): Effect.Effect<ToolCaller<R>, never, R> =>
  Effect.zipWith(Effect.context<R>(), Effect.tracer, (context, tracer) => {
    // A call has its own request's scope and span, and not those of whatever started the server.
    const services = Context.omit(Scope, Tracer.ParentSpan)(context) as Context.Context<R>
    const entries = [...services.unsafeMap]
    return (tool, args, site) => {
      const bare = callTool(tool, args, site)
      // Providing costs as much as a small call, and a request's fiber most often has the services already.
      const call = Effect.withFiberRuntime<Envelope>(({ currentContext }) =>
        entries.every(([key, service]) => currentContext.unsafeMap.get(key) === service)
          ? (bare as Effect.Effect<Envelope>)
          : Effect.provide(bare, services),
      )
      return tracer === noTracer ? call : Effect.withTracer(call, tracer)
    }
  })
