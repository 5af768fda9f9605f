#!/usr/bin/env node
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { exitCode, logToStderr } from "./exit.js"
import { serve } from "./serve.js"

const args = process.argv.slice(2)

const QUICK_FLAGS = ["--toolsets", "--files"]
const valueOf = (flag: string): Option.Option<string> =>
  Option.fromNullable(args.findLast((_, at) => at % 2 === 1 && args[at - 1] === flag))

// Clients start the server for every conversation, bare or with these flags, so that does not wait for the parser to load.
const program =
  args.length % 2 === 0 && args.every((arg, at) => at % 2 === 1 || QUICK_FLAGS.includes(arg))
    ? serve({ toolsets: valueOf("--toolsets"), files: valueOf("--files") })
    : Effect.flatMap(
        Effect.promise(() => import("./commands.js")),
        ({ runCommand }) => runCommand(args),
      )

void Effect.runPromise(Effect.provide(exitCode(program), logToStderr)).then((code) => {
  process.exitCode = code
})
