/** How a command ends. */
import * as Cause from "effect/Cause"
import * as Console from "effect/Console"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import type * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"

export const FAILED = 1
export const MISUSED = 2

/** Ends the command with an exit code, after writing `message`, if there is one, to stderr. */
export class Exit extends Data.TaggedError("Exit")<{ readonly code: number; readonly message?: string }> {}

export const exitCode = <R>(program: Effect.Effect<void, Exit, R>): Effect.Effect<number, never, R> =>
  program.pipe(
    Effect.as(0),
    Effect.catchTag("Exit", ({ code, message }) =>
      Effect.as(message === "" ? Effect.void : Console.error(message), code),
    ),
    Effect.catchAllCause((cause) => Effect.as(Console.error(Cause.pretty(cause)), FAILED)),
  )

/** Stdout is for JSON-RPC and results. */
export const logToStderr: Layer.Layer<never> = Logger.replace(
  Logger.defaultLogger,
  Logger.withConsoleError(Logger.logfmtLogger),
)
