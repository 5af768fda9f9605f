/** Reading the arguments of the command, and its help. */
import { parseArgs } from "node:util"
import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import { didYouMean, quote } from "../errors/index.js"
import { serverInfo } from "../mcp/about.js"
import { type Command, commands, server } from "./commands.js"
import type { Exit } from "./exit.js"
import { misuse } from "./settings.js"

const usageOf = (name: string, { operands }: Command): string =>
  ["reckoner", name, "[options]", ...operands].filter(Boolean).join(" ")

const columns = (heading: string, rows: ReadonlyArray<readonly [string, string]>): string => {
  const width = Math.max(...rows.map(([left]) => left.length))
  return [heading, ...rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`)].join("\n")
}

const helpOf = (name: string, command: Command): string => {
  const flags = Object.entries(command.flags).map(
    ([flag, { value = "", about }]) => [`--${flag} ${value}`, about] as const,
  )
  const others = Array.from(commands, ([other, { about }]) => [other, about] as const)
  return [
    `Usage: ${usageOf(name, command)}`,
    command.about,
    columns("Options:", [...flags, ["--help, --version", "Print this help, or the version."]]),
    ...(command === server ? [columns("Commands, each with its own --help:", others)] : []),
  ].join("\n\n")
}

const VALUED = new Set(
  [server, ...commands.values()].flatMap(({ flags }) => Object.keys(flags).filter((name) => flags[name]?.value)),
)

/** An expression such as `-2^2` looks like an option to `parseArgs`, so only what is spelled as one is given to it. */
const sorted = (args: ReadonlyArray<string>): { readonly options: string[]; readonly operands: string[] } => {
  const rest = [...args]
  const [options, operands]: [string[], string[]] = [[], []]
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === "--") operands.push(...rest.splice(0))
    else if (/^(-h|--[a-z][a-z-]+(=[^]*)?)$/.test(arg))
      options.push(arg, ...rest.splice(0, VALUED.has(arg.slice(2)) ? 1 : 0))
    else operands.push(arg)
  }
  return { options, operands }
}

const takes = ({ operands }: Command, count: number): boolean =>
  count >= operands.filter((one) => !one.startsWith("[")).length &&
  (count <= operands.length || operands.some((one) => one.includes("…")))

export const runCommand = (args: ReadonlyArray<string>): Effect.Effect<void, Exit> =>
  Effect.gen(function* () {
    const { options, operands } = sorted(args)
    const name = operands.shift() ?? ""
    const command = name === "" ? server : commands.get(name)
    if (command === undefined) {
      const choices = `${didYouMean(name, commands.keys())}Choose from ${[...commands.keys()].join(", ")}.`
      return yield* misuse(`There is no command ${quote(name)}. ${choices}`)
    }
    const wrong = (problem: string): Exit =>
      misuse(`${problem}\nUsage: ${usageOf(name, command)}. For the options, add --help.`)
    const own = Object.entries(command.flags).map(
      ([flag, { value }]) => [flag, { type: value ? "string" : "boolean" }] as const,
    )
    const known = {
      ...Object.fromEntries(own),
      help: { type: "boolean", short: "h" },
      version: { type: "boolean" },
    } as const
    const { values } = yield* Effect.try({
      try: () => parseArgs({ args: options, options: known }),
      catch: (error) => wrong((error as Error).message),
    })
    if (values.help) return yield* Console.log(helpOf(name, command))
    if (values.version) return yield* Console.log(serverInfo.version)
    if (!takes(command, operands.length)) return yield* wrong(`${name} cannot take ${operands.length} arguments.`)
    yield* command.run(
      Object.fromEntries(Object.entries(values).map(([flag, value]) => [flag, String(value)])),
      operands,
    )
  })
