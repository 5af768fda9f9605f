import * as Effect from "effect/Effect"
import * as Arg from "../arguments/core.js"
import { defineTool, READ_ONLY } from "../define.js"
import type { AnyDetails, GuidedTool, Outcome, Tool } from "../Tool.js"
import type { Catalogue, Match, Reach } from "./reach.js"

/** Matches are described until the reply is this long. The next few are only named. */
const MATCH_BYTES = 5_000
const MOST_MATCHES = 3
const MOST_NAMED = 6

const inBrief = <R>({ name, guide }: GuidedTool<R>): AnyDetails => ({ name, description: guide.summary.en })

const inFull = <R>({ tool, example }: Match<R>): AnyDetails => {
  const { args, result } = example
  return {
    name: tool.name,
    // The client already has calculate's long description, so a short one is given here.
    description:
      tool.name === "calculate"
        ? `${tool.guide.summary.en} Adapt the example's sheet, and send it to the calculate tool.`
        : tool.description,
    input_schema: tool.inputSchema(),
    example: { arguments: args, result },
  } as unknown as AnyDetails
}

const everyName = <R>({ calculators }: Catalogue<R>): Outcome => ({
  result: [...calculators.keys()].join(", "),
  details: { matches: Array.from(calculators.values(), ({ name, toolset }) => ({ name, toolset })) },
})

const NO_MATCH =
  "Nothing matched. If you know the formula, write it out for calculate. " +
  'Otherwise name the method ("annuity", "t test"), or leave the query out to list every calculator.'

const ONLY_FUNCTIONS = "No calculator matched, but a sheet for calculate can call these functions."

const functionsFor = (query: string): Effect.Effect<ReadonlyArray<string>> =>
  Effect.promise(async () => (await import("./sheetFunctions.js")).functionsFor(query))

/** A problem with numbers in it that no calculator knows can still be written out as a sheet. */
const noMatch = <R>(catalogue: Catalogue<R>, query: string): Outcome => {
  const worksheet = /\b\d/.test(query) ? catalogue.calculators.get("calculate") : undefined
  const matches = worksheet ? [inFull({ tool: worksheet, example: worksheet.guide.examples[0] })] : []
  return { result: worksheet?.name ?? "", details: { matches, notes: [NO_MATCH] } }
}

const described = <R>(ranked: ReadonlyArray<Match<R>>, isLean: boolean): Outcome => {
  const matches: AnyDetails[] = []
  for (const found of ranked.slice(0, MOST_MATCHES)) {
    const isBest = matches.length === 0
    const match = isLean && !isBest ? inBrief(found.tool) : inFull(found)
    if (!isBest && JSON.stringify([...matches, match]).length > MATCH_BYTES) break
    matches.push(match)
  }
  const names = ranked.slice(0, MOST_NAMED).map(({ tool }) => tool.name)
  return {
    result: names.slice(0, matches.length).join(", "),
    details: { matches, also: names.slice(matches.length) },
  }
}

export const findCalculator = <R>({ load, isLean }: Reach<R>): Tool =>
  defineTool({
    name: "find_calculator",
    toolset: "core",
    description:
      'Find a calculator for run_calculator by method or problem ("VAT", "pay off a card"). ' +
      "details.matches is best first, with schema and example. Finds a sheet's functions too (details.functions).",
    annotations: READ_ONLY,
    input: { query: Arg.optional(Arg.text("What to work out. Omit it to list every name.")) },
    handler: ({ query = "" }) =>
      Effect.flatMap(Effect.promise(load), (catalogue) =>
        query.trim() === ""
          ? Effect.succeed(everyName(catalogue))
          : Effect.zipWith(catalogue.search(query), functionsFor(query), (ranked, functions) => {
              const outcome = ranked.length === 0 ? noMatch(catalogue, query) : described(ranked, isLean)
              if (functions.length === 0) return outcome
              return ranked.length === 0
                ? { result: "calculate", details: { matches: [], functions, notes: [ONLY_FUNCTIONS] } }
                : { ...outcome, details: { ...outcome.details, functions } }
            }),
      ),
  })
