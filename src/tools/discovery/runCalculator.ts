import * as Effect from "effect/Effect"
import { amend, didYouMean, quote, UnknownName } from "../../errors/index.js"
import * as Arg from "../arguments/index.js"
import { defineTool, READ_ONLY } from "../define.js"
import type { GuidedTool, Tool } from "../Tool.js"
import type { Search } from "./search.js"

/** A JSON string, or a number that a double might not hold. */
const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|(-?\d[\d.]{15,}(?:e[-+]?\d+)?)|[\d.]+/gis

/** Arguments that may still be JSON text. Throws `InvalidArgument`. */
export const readArguments = (sent: unknown): unknown => {
  if (typeof sent !== "string") return sent
  try {
    // The text still has every digit of its numbers, and quoting the long ones keeps them.
    return JSON.parse(sent.replace(STRING_OR_LONG_NUMBER, (match, long?: string) => (long ? `"${long}"` : match)))
  } catch {
    throw Arg.expected("a JSON object", sent, 'Send JSON with double quotes, such as {"principal": "1000"}.')
  }
}

export const runCalculator = <R>(calculators: ReadonlyMap<string, GuidedTool<R>>, search: Search<R>): Tool<R> => {
  const unlisted = [...calculators.values()].filter(({ toolset }) => toolset !== "core")
  const toolsets = [...new Set(unlisted.map(({ toolset }) => toolset))]
  const names = toolsets.map(
    (toolset) => `${toolset}: ${unlisted.flatMap((tool) => (tool.toolset === toolset ? tool.name : [])).join(" ")}`,
  )

  const related = (name: string): string => {
    const [best] = search(name)
    return best ? `Did you mean \`${best.name}\`? ` : ""
  }

  const unknown = (name: string): UnknownName =>
    new UnknownName({
      message: `There is no calculator named ${quote(name)}.`,
      suggestion: `${didYouMean(name, calculators.keys()) || related(name)}find_calculator searches them by everyday words.`,
      argument: "name",
    })

  return defineTool({
    name: "run_calculator",
    toolset: "core",
    description: `Run any calculator by name. Wrong or missing arguments return its input schema. ${names.join("; ")}.`,
    annotations: READ_ONLY,
    input: {
      name: Arg.text("The calculator's name."),
      arguments: Arg.optional(
        Arg.make<unknown, string | object>(
          { type: "string", description: 'Its arguments as a JSON object: {"principal": "350000", "years": "30"}.' },
          readArguments,
        ),
      ),
    },
    handler: ({ name, arguments: args }) => {
      const calculator = calculators.get(name.trim().toLowerCase().replace(/[- ]/g, "_"))
      if (calculator === undefined) return Effect.fail(unknown(name))
      return Effect.mapError(calculator.handle(args), (error) =>
        error._tag === "InvalidArgument" ? amend(error, { input_schema: calculator.inputSchema() }) : error,
      )
    },
  })
}
