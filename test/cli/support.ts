import { Console, Effect } from "effect"
import { runCommand } from "../../src/cli/commandLine.js"
import { exitCode } from "../../src/cli/exit.js"

/** What a part of a command prints, and its exit code. */
export const outputOf = async (program) => {
  const output = { stdout: "", stderr: "" }
  const to = (stream) => (line) => Effect.sync(() => void (output[stream] += `${line}\n`))
  const console = { [Console.TypeId]: Console.TypeId, log: to("stdout"), error: to("stderr") }
  return { status: await Effect.runPromise(Console.withConsole(exitCode(program), console)), ...output }
}

/** A command run in this process, which is quicker than starting the built one. */
export const run = (...args) => outputOf(runCommand(args))
