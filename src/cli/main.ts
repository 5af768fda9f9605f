#!/usr/bin/env node
import * as Effect from "effect/Effect"
import { runCommand } from "./commandLine.js"
import { exitCode, logToStderr } from "./exit.js"

void Effect.runPromise(Effect.provide(exitCode(runCommand(process.argv.slice(2))), logToStderr)).then((code) => {
  process.exitCode = code
})
