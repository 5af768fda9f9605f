/** The command line: what each command takes, and which function does its work. */
import * as Effect from "effect/Effect"
import type { Exit } from "./exit.js"
import { serve } from "./serve.js"
import { type Flags, setting, toolsetNames } from "./settings.js"

/** A flag with no `value` is a switch, which reads as "true" when it is given. */
export interface Flag {
  readonly value?: string
  readonly about: string
}

export interface Command {
  readonly about: string
  /** As the usage shows them. One in brackets may be left out, and one with … repeated. */
  readonly operands: ReadonlyArray<string>
  readonly flags: Readonly<Record<string, Flag>>
  readonly run: (flags: Flags, operands: ReadonlyArray<string>) => Effect.Effect<void, Exit>
}

/** Clients start the server for every conversation, so the other commands load only when they are called. */
const loading = <Module>(
  load: () => Promise<Module>,
  run: (module: Module) => Effect.Effect<void, Exit>,
): Effect.Effect<void, Exit> => Effect.flatMap(Effect.promise(load), run)

const oneShot = () => import("./oneShot.js")

const answerFlags = {
  precision: { value: "DIGITS", about: "Significant digits." },
  json: { about: "Print the whole envelope." },
}

const toolFlags = {
  db: { value: "FILE", about: "The scratchpad's SQLite file. Default: one in your data directory." },
  "public-url": { value: "URL", about: "Where the pages are served. It makes source_url a web address." },
}

const serverFlags = {
  toolsets: { value: "A,B", about: `The toolsets to list: ${toolsetNames.join(", ")}. Default: core.` },
  files: { value: "DIR", about: "A folder whose CSV, TSV, xlsx and JSON files calculate may read. Default: none." },
  ...toolFlags,
}

/** The command with no name. */
export const server: Command = {
  about: "Serve MCP on stdio. Each option can also be set as a variable, such as RECKONER_TOOLSETS.",
  operands: [],
  flags: serverFlags,
  run: serve,
}

export const commands: ReadonlyMap<string, Command> = new Map(
  Object.entries<Command>({
    http: {
      about: "Serve MCP and the calculators' pages over HTTP. RECKONER_TOKEN sets a bearer token.",
      operands: [],
      flags: {
        port: { value: "PORT", about: "Default: 3000. With 0, any free one." },
        host: { value: "ADDRESS", about: "The address to listen on. Default: 127.0.0.1." },
        ...serverFlags,
        "allowed-hosts": { value: "A,B", about: "Host names to answer to, besides loopback and --public-url." },
        "allowed-origins": { value: "A,B", about: "Other sites whose scripts may call the server." },
        "rate-limit": {
          value: "N",
          about: "Requests per client per second; 0 for any. Default: 100, or 0 on loopback.",
        },
        "trust-proxy": { about: "Believe the X-Forwarded-* headers of one proxy in front." },
      },
      run: (flags) =>
        loading(
          () => import("./http.js"),
          ({ serveHttp }) => serveHttp(flags),
        ),
    },
    eval: {
      about: "Print the value of an expression.",
      operands: ["expression…"],
      flags: { dialect: { value: "NAME", about: "scientific (the default), basic or programmer." }, ...answerFlags },
      run: (flags, words) => loading(oneShot, ({ evaluate }) => evaluate(words.join(" "), "json" in flags, flags)),
    },
    run: {
      about: "Work out a worksheet from a file or stdin, or typed at a prompt.",
      operands: ["[file]"],
      flags: {
        data: {
          value: "FILE",
          about: "A CSV, TSV, xlsx or JSON file. It is the table data, and its columns are lists.",
        },
        ...answerFlags,
      },
      run: (flags, [file]) =>
        Effect.flatMap(setting(flags, "precision"), (precision) =>
          loading(
            () => import("./run.js"),
            ({ runWorksheet }) => runWorksheet({ file, data: flags.data, precision, json: "json" in flags }),
          ),
        ),
    },
    check: {
      about: "Find the wrong arithmetic in files or stdin.",
      operands: ["[file…]"],
      flags: {
        json: { about: "Print each file's report." },
        unconfirmed: { about: "List the unconfirmed figures too." },
      },
      run: (flags, files) =>
        loading(
          () => import("./check.js"),
          ({ checkFiles }) => checkFiles(files, { json: "json" in flags, unconfirmed: "unconfirmed" in flags }),
        ),
    },
    call: {
      about: "Run any tool and print the envelope.",
      operands: ["tool", "[json]"],
      flags: toolFlags,
      run: (flags, [tool = "", json = "{}"]) => loading(oneShot, ({ call }) => call(tool, json, flags)),
    },
    tools: {
      about: "List the tools, or show one's page.",
      operands: ["[name]"],
      flags: { toolsets: { value: "A,B", about: "List only these toolsets." } },
      run: (flags, [name]) => loading(oneShot, ({ showTools }) => showTools(name, flags)),
    },
  }),
)
