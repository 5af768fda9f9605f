/** The one place where answers, failures and defects become a reply. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { clip, type Fault, InternalError, type ReckonerError } from "../errors/index.js"
import type { Answer, Locale, Tool } from "./Tool.js"

export type Success = {
  readonly success: true
  readonly result: string
  readonly details: Answer["details"]
  readonly source_url?: string
}

export type Failure = {
  readonly success: false
  readonly error: Fault & { readonly type: (ReckonerError | InternalError)["_tag"] }
}

export type Envelope = Success | Failure

/** Where a calculator's page is: under `publicUrl` if there is one, and otherwise an MCP resource. */
export const pageUrl = (name: string, locale: Locale, publicUrl?: string): string =>
  publicUrl === undefined ? `reckoner://${locale}/${name}` : `${publicUrl.replace(/\/$/, "")}/${locale}/${name}`

const LONGEST_SENTENCES = 2_000

export const failure = (error: ReckonerError | InternalError): Failure => {
  const { position, argument, input_schema } = error
  return {
    success: false,
    error: {
      type: error._tag,
      message: clip(error.message, LONGEST_SENTENCES),
      ...(position && { position }),
      suggestion: clip(error.suggestion, LONGEST_SENTENCES),
      ...(argument !== undefined && { argument }),
      ...(input_schema && { input_schema }),
    },
  }
}

const internal = (name: string): InternalError =>
  new InternalError({
    message: `${name} failed because of a defect in Reckoner. The server has logged it, and goes on.`,
    suggestion: "Try the calculation in another form, and report this input as a bug.",
  })

/** Runs a tool on arguments as a client sent them. It never fails: a defect is logged and becomes `InternalError`. */
export const callTool = <R>(tool: Tool<R>, args: unknown, publicUrl?: string): Effect.Effect<Envelope, never, R> =>
  Effect.matchCauseEffect(tool.handle(args), {
    onSuccess: ({ result, details, page }) =>
      Effect.succeed({
        success: true,
        result,
        details,
        ...(page && { source_url: pageUrl(page.name, page.locale, publicUrl) }),
      }),
    onFailure: (cause) =>
      Cause.isFailType(cause)
        ? Effect.succeed(failure(cause.error))
        : Effect.as(Effect.logError(`${tool.name} has a defect`, cause), failure(internal(tool.name))),
  })
