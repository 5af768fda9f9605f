/** The commands that print one thing and end: `eval`, `call` and `tools`. */
import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import { clip, quote } from "../errors/index.js"
import { dialects } from "../syntax/dialects/dialects.js"
import { defaultTools, loadCatalogue } from "../tools/defaultTools.js"
import { hintFor } from "../tools/discovery/reach.js"
import { readArguments } from "../tools/jsonArguments.js"
import { callTool, type Envelope } from "../tools/envelope.js"
import { explain } from "./caret.js"
import { Exit, FAILED } from "./exit.js"
import { type Flags, misuse, publicUrl, setting, toolsets } from "./settings.js"
import { openTools, withServices } from "./toolbox.js"

/** The tool of this name, from any toolset. */
const toolNamed = (name: string, flags: Flags) =>
  Effect.gen(function* () {
    const listed = defaultTools.find((tool) => tool.name === name)
    if (listed) return listed
    const tools = yield* openTools({
      calculators: ["all"],
      scratchpad: true,
      db: yield* setting(flags, "db"),
    })
    const names = tools.map((tool) => tool.name)
    const named = tools.find((tool) => tool.name === name)
    if (named) return named
    const hint = yield* hintFor(name, names, yield* Effect.promise(loadCatalogue))
    return yield* misuse(`There is no tool ${quote(name)}. ${hint}reckoner tools lists them.`)
  })

const run = (name: string, args: unknown, flags: Flags): Effect.Effect<Envelope, Exit> =>
  Effect.gen(function* () {
    const [tool, url] = [yield* toolNamed(name, flags), yield* publicUrl(flags)]
    return yield* callTool(tool, args, url === undefined ? undefined : { url, hasForms: true })
  }).pipe(withServices)

export const printEnvelope = (envelope: Envelope): Effect.Effect<void, Exit> =>
  Effect.andThen(
    Console.log(JSON.stringify(envelope, null, 2)),
    envelope.success ? Effect.void : Effect.fail(new Exit({ code: FAILED })),
  )

export const evaluate = (expression: string, json: boolean, flags: Flags): Effect.Effect<void, Exit> =>
  Effect.gen(function* () {
    const name = (yield* setting(flags, "dialect")) ?? "scientific"
    const dialect = new Map(Object.entries(dialects)).get(name)
    if (dialect === undefined)
      return yield* misuse(`--dialect is one of ${Object.keys(dialects).join(", ")}, not ${quote(name)}.`)
    const precision = yield* setting(flags, "precision")
    const envelope = yield* run(dialect.tool, { expression, ...(precision !== undefined && { precision }) }, flags)
    if (json) return yield* printEnvelope(envelope)
    if (!envelope.success) return yield* new Exit({ code: FAILED, message: explain(expression, envelope.error) })
    yield* Console.log(envelope.result)
    const rounded = envelope.details.exact === false ? ["The result is rounded."] : []
    for (const remark of [...rounded, ...(envelope.details.notes ?? [])]) yield* Console.error(remark)
    return undefined
  })

export const call = (name: string, json: string, flags: Flags): Effect.Effect<void, Exit> =>
  Effect.try({
    try: () => readArguments(json),
    catch: () => misuse(`The arguments must be a JSON object, such as '{"expression": "1 + 1"}', not ${quote(json)}.`),
  }).pipe(
    Effect.flatMap((args) => run(name, args, flags)),
    Effect.flatMap(printEnvelope),
  )

export const showTools = (name: string | undefined, flags: Flags): Effect.Effect<void, Exit> =>
  Effect.gen(function* () {
    if (name !== undefined) {
      const { markdownPage } = yield* Effect.promise(() => import("../reference/markdown.js"))
      return markdownPage(yield* toolNamed(name, flags), "en").trimEnd()
    }
    const tools = yield* openTools(yield* toolsets(flags, "all,scratchpad"))
    const lines = tools.flatMap((tool, index) => [
      ...(tool.toolset === tools[index - 1]?.toolset ? [] : [tool.toolset]),
      `  ${tool.name.padEnd(28)}${tool.guide?.summary.en ?? clip(tool.description, 88)}`,
    ])
    return lines.join("\n")
  }).pipe(withServices, Effect.flatMap(Console.log))
