/** The command line: what each command takes, and which function does its work. */
import * as Args from "@effect/cli/Args"
import * as CliConfig from "@effect/cli/CliConfig"
import * as Command from "@effect/cli/Command"
import * as Options from "@effect/cli/Options"
import * as ValidationError from "@effect/cli/ValidationError"
import * as NodeContext from "@effect/platform-node/NodeContext"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import { quote } from "../errors/index.js"
import { serverInfo } from "../mcp/about.js"
import type { Exit } from "./exit.js"
import { call, evaluate, showTools } from "./oneShot.js"
import { flag, serverFlags, toolFlags } from "./options.js"
import { serve } from "./serve.js"
import { misuse, setting } from "./settings.js"

const answerFlags = {
  precision: flag("precision", "DIGITS", "Significant digits."),
  json: Options.boolean("json").pipe(Options.withDescription("Print the whole envelope.")),
}

const evalCommand = Command.make(
  "eval",
  {
    dialect: flag("dialect", "NAME", "scientific (the default), basic or programmer."),
    ...answerFlags,
    words: Args.text({ name: "expression" }).pipe(Args.atLeast(1)),
  },
  ({ words, json, ...flags }) => {
    // @effect/cli passes an option that it does not know on as an operand.
    const stray = words.find((word) => /^--[a-z]{3}[a-z-]*(=|$)/.test(word))
    return stray === undefined ? evaluate(words.join(" "), json, flags) : misuse(`eval has no option ${quote(stray)}.`)
  },
).pipe(Command.withDescription("Print the value of an expression."))

const runSheetCommand = Command.make(
  "run",
  {
    table: flag("data", "FILE", "A CSV, TSV, xlsx or JSON file. It is the table data, and its columns are lists."),
    ...answerFlags,
    file: Args.text({ name: "file" }).pipe(Args.optional),
  },
  ({ file, table, json, ...flags }) =>
    Effect.gen(function* () {
      const { runWorksheet } = yield* Effect.promise(() => import("./run.js"))
      const precision = yield* setting(flags, "precision")
      yield* runWorksheet({ file: Option.getOrUndefined(file), data: Option.getOrUndefined(table), precision, json })
    }),
).pipe(Command.withDescription("Work out a worksheet from a file or stdin, or typed at a prompt."))

const checkCommand = Command.make(
  "check",
  {
    json: Options.boolean("json").pipe(Options.withDescription("Print each file's report.")),
    unconfirmed: Options.boolean("unconfirmed").pipe(Options.withDescription("List the unconfirmed figures too.")),
    files: Args.text({ name: "file" }).pipe(Args.repeated),
  },
  ({ files, ...flags }) =>
    Effect.flatMap(
      Effect.promise(() => import("./check.js")),
      ({ checkFiles }) => checkFiles(files, flags),
    ),
).pipe(Command.withDescription("Find the wrong arithmetic in files or stdin."))

const callCommand = Command.make(
  "call",
  { ...toolFlags, tool: Args.text({ name: "tool" }), json: Args.text({ name: "json" }).pipe(Args.withDefault("{}")) },
  ({ tool, json, ...flags }) => call(tool, json, flags),
).pipe(Command.withDescription("Run any tool and print the envelope."))

const toolsCommand = Command.make(
  "tools",
  {
    toolsets: flag("toolsets", "A,B", "List only these toolsets."),
    name: Args.text({ name: "name" }).pipe(Args.optional),
  },
  ({ name, ...flags }) => showTools(Option.getOrUndefined(name), flags),
).pipe(Command.withDescription("List the tools, or show one's page."))

const httpCommand = Command.make(
  "http",
  {
    port: flag("port", "PORT", "Default: 3000. With 0, any free one."),
    host: flag("host", "ADDRESS", "The address to listen on. Default: 127.0.0.1."),
    ...serverFlags,
    "allowed-hosts": flag("allowed-hosts", "A,B", "Host names to answer to, besides loopback and --public-url."),
    "allowed-origins": flag("allowed-origins", "A,B", "Other sites whose scripts may call the server."),
    "rate-limit": flag("rate-limit", "N", "Requests per client per second; 0 for any. Default: 100, or 0 on loopback."),
    "trust-proxy": Options.boolean("trust-proxy").pipe(
      Options.withDescription("Believe the X-Forwarded-* headers of one proxy in front."),
      Options.map((isSet) => (isSet ? Option.some("true") : Option.none())),
    ),
  },
  (flags) =>
    Effect.flatMap(
      Effect.promise(() => import("./http.js")),
      ({ serveHttp }) => serveHttp(flags),
    ),
).pipe(Command.withDescription("Serve MCP and the calculators' pages over HTTP. RECKONER_TOKEN sets a bearer token."))

const reckoner = Command.make("reckoner", serverFlags, serve).pipe(
  Command.withDescription("Serve MCP on stdio. Each option can also be set as a variable, such as RECKONER_TOOLSETS."),
  Command.withSubcommands([httpCommand, evalCommand, runSheetCommand, checkCommand, callCommand, toolsCommand]),
)

const SWITCHES = new Set(["--json", "--unconfirmed", "--trust-proxy", "--help", "-h", "--version"])

/**
 * @effect/cli wants a command, then its options, then its operands, and takes `-2^2` for an option. This puts them in
 * that order, with `--` before the operands.
 */
const ordered = (args: ReadonlyArray<string>): string[] => {
  const rest = [...args]
  const options: string[] = []
  const operands: string[] = []
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === "--") operands.push(...rest.splice(0))
    else if (SWITCHES.has(arg) || /^--[a-z-]+=/.test(arg)) options.push(arg)
    else if (/^--[a-z][a-z-]*$/.test(arg)) options.push(arg, ...rest.splice(0, 1))
    else operands.push(arg)
  }
  return [...operands.slice(0, 1), ...options, ...(operands.length > 1 ? ["--", ...operands.slice(1)] : [])]
}

export const runCommand = (args: ReadonlyArray<string>): Effect.Effect<void, Exit> =>
  Command.run(reckoner, { name: "Reckoner", version: serverInfo.version })(["node", "reckoner", ...ordered(args)]).pipe(
    Effect.catchIf(ValidationError.isValidationError, () =>
      misuse(`Cannot run ${quote(args.join(" "))}. For usage, run reckoner --help.`),
    ),
    Effect.provide(Layer.merge(NodeContext.layer, CliConfig.layer({ showBuiltIns: false, showTypes: false }))),
  )
