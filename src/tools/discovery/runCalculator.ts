import * as Effect from "effect/Effect"
import { hasProperty } from "effect/Predicate"
import { amend, type InvalidArgument, quote, unknownName, UnknownName } from "../../errors/index.js"
import * as Arg from "../arguments/core.js"
import { defineTool, READ_ONLY } from "../define.js"
import { readArguments } from "../jsonArguments.js"
import type { InputSchema, Tool } from "../Tool.js"
import { type Catalogue, hintFor, type Reach } from "./reach.js"

const unknown = <R>(catalogue: Catalogue<R>, name: string): Effect.Effect<never, UnknownName> =>
  Effect.flatMap(hintFor(name, catalogue.calculators.keys(), catalogue), (hint) =>
    Effect.fail(
      unknownName(
        `There is no calculator named ${quote(name)}.`,
        `${hint}find_calculator searches them by everyday words.`,
        "name",
      ),
    ),
  )

/** Whether the argument at fault is one that the calculator has, and was sent. The schema would then add nothing. */
const isAboutValue = ({ argument }: InvalidArgument, sent: unknown, { properties }: InputSchema): boolean =>
  argument !== undefined && Object.hasOwn(properties, argument) && hasProperty(sent, argument)

export const runCalculator = <R>({ load, unlisted, isLean }: Reach<R>): Tool<R> => {
  const names = Object.entries(unlisted).map(([toolset, calculators]) => `${toolset}: ${calculators.join(" ")}`)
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
    handler: ({ name, arguments: args }) =>
      Effect.flatMap(Effect.promise(load), (catalogue) => {
        const calculator = catalogue.calculators.get(name.trim().toLowerCase().replace(/[- ]/g, "_"))
        if (calculator === undefined) return unknown(catalogue, name)
        return Effect.mapError(calculator.handle(args), (error) => {
          if (error._tag !== "InvalidArgument") return error
          const schema = calculator.inputSchema()
          return isLean && isAboutValue(error, args, schema) ? error : amend(error, { input_schema: schema })
        })
      }),
  })
}
