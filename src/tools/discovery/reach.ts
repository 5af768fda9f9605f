/** How the calculators that a server does not list are reached. */
import * as Effect from "effect/Effect"
import { amend, didYouMean, type ReckonerError } from "../../errors/index.js"
import type { Example, GuidedTool, Tool } from "../Tool.js"

export interface Match<R> {
  readonly tool: GuidedTool<R>
  /** The one that best suits the query. */
  readonly example: Pick<Example, "args" | "result">
}

/** The calculators that match a query, best first. */
export type Search<R> = (query: string) => ReadonlyArray<Match<R>>

export interface Catalogue<R> {
  readonly calculators: ReadonlyMap<string, GuidedTool<R>>
  /** The search is loaded, and its index built, on first use. */
  readonly search: (query: string) => Effect.Effect<ReturnType<Search<R>>>
}

/** Calculators' names, by toolset. */
export type Directory = Readonly<Record<string, ReadonlyArray<string>>>

/** What the tools that find and run calculators are handed. */
export interface Reach<R> {
  readonly load: () => Promise<Catalogue<R>>
  readonly unlisted: Directory
  /** Whether a reply leaves out the schemas that its caller is unlikely to need. */
  readonly isLean: boolean
}

/** A sentence to start the advice on an unknown tool: the name that was mistyped, or else what its words find. */
export const hintFor = <R>(name: string, names: Iterable<string>, { search }: Catalogue<R>): Effect.Effect<string> => {
  const slip = didYouMean(name, names)
  return slip
    ? Effect.succeed(slip)
    : Effect.map(search(name), ([match]) => (match ? `A search for it finds \`${match.tool.name}\`. ` : ""))
}

/**
 * Finds names with underscores in a suggestion, and matches quoted text so as to skip it. A tool whose name is one word
 * is found from the error's `fix`.
 */
const TOOL_NAME = /`[^`]*`|"[^"]*"|\b[a-z]+(?:_[a-z]+)+\b/g

/** The same tool, with errors that say how to call any unlisted calculator that they name. */
export const withDirections = <R>(tool: Tool<R>, unlisted: Directory): Tool<R> => {
  const names = new Set(Object.values(unlisted).flat())
  const directed = (error: ReckonerError): ReckonerError => {
    const { suggestion, raised } = error
    const named = new Set([...(suggestion.match(TOOL_NAME) ?? []), raised.fix?.tool ?? ""])
    const needed = [...named].filter((name) => names.has(name))
    if (needed.length === 0 || named.has("run_calculator")) return error
    return amend(error, { suggestion: `${suggestion} Call ${needed.join(" or ")} through run_calculator.` })
  }
  // A calculator is a function, and spreading one does not copy its `name`.
  return { ...tool, name: tool.name, handle: (args) => Effect.mapError(tool.handle(args), directed) }
}
