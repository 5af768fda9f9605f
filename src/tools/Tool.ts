/** What a tool is. The listing, validation, pages, reference docs and example tests all derive from this one value. */
import type * as Effect from "effect/Effect"
import type { ReckonerError } from "../errors/index.js"

export const locales: readonly ["en", "de", "zh"] = ["en", "de", "zh"]
export type Locale = (typeof locales)[number]

/** One text in every language. The German and Chinese are model-translated. */
export type Translated = Readonly<Record<Locale, string>>

// prettier-ignore
export const calculatorToolsets = ["core", "finance", "dates", "maths", "statistics", "programmer", "text", "science"] as const
export type CalculatorToolset = (typeof calculatorToolsets)[number]
/** What a server can be asked to list, beside the scratchpad. */
export type Listing = CalculatorToolset | "lean" | "all"
export type Toolset = CalculatorToolset | "scratchpad"

type Json<Leaf> = Leaf | ReadonlyArray<Json<Leaf>> | { readonly [key: string]: Json<Leaf> | undefined }

/** A calculator's details. Calculated values are text, because clients round JSON numbers. */
export type Details = Readonly<Record<string, Json<string | boolean | null> | undefined>>

/** Any tool's details. The scratchpad's line numbers and versions are JSON numbers. */
export type AnyDetails = Readonly<Record<string, Json<string | boolean | null | number> | undefined>>

export interface Answer<D = AnyDetails> {
  readonly result: string
  readonly details: D & { readonly notes?: ReadonlyArray<string> }
}

/** An answer, and the page that explains it. */
export interface Outcome extends Answer {
  readonly page?: {
    readonly name: string
    readonly locale: Locale
    /** The arguments as they were sent, unless they are confidential. */
    readonly args: object | undefined
  }
}

/** The JSON Schema of one argument, in the subset that every MCP client accepts. */
export interface Property {
  readonly type: "string" | "integer" | "boolean" | "array"
  readonly description?: string
  readonly enum?: ReadonlyArray<string>
  readonly items?: Property
  readonly minimum?: number
  readonly maximum?: number
}

export type InputSchema = {
  readonly type: "object"
  readonly properties: Readonly<Record<string, Property>>
  readonly required?: string[]
}

export interface Annotations {
  readonly readOnlyHint: boolean
  readonly destructiveHint: boolean
  readonly idempotentHint: boolean
  readonly openWorldHint: boolean
}

export interface Example<Args = Readonly<Record<string, unknown>>> {
  readonly args: Args
  readonly result: string
  /** Some of the details. */
  readonly details?: Details
  /** Where the answer came from. Never Reckoner itself. */
  readonly source: string
}

/** A calculator that a person may want next. The page's link to it takes the values along. */
export interface Link {
  readonly to: string
  /** Arguments that the other has no use for. Losing any other would change the question, so then none are kept. */
  readonly drops?: ReadonlyArray<string>
  readonly renames?: Readonly<Record<string, string>>
  /** Set if the other calculator needs more than these values to give an answer, though its schema may not say so. */
  readonly asksMore?: boolean
}

/** What a calculator's page says, and what `find_calculator` searches. */
export interface Guide<Args = Readonly<Record<string, unknown>>> {
  readonly title: Translated
  /** One sentence, for people. */
  readonly summary: Translated
  /** Plain text, shown as it is laid out. */
  readonly formula: string
  /** The choices that it makes, and its limits, one sentence or two each. */
  readonly conventions: ReadonlyArray<string>
  /** The first is the page's worked example. All run as tests. */
  readonly examples: readonly [Example<Args>, Example<Args>, ...Array<Example<Args>>]
  readonly related?: ReadonlyArray<Link> | undefined
}

export interface Tool<R = never> {
  readonly name: string
  readonly toolset: Toolset
  /** For a model choosing a tool: what it does, and what `result` is. */
  readonly description: string
  readonly annotations: Annotations
  /** Built on first use. */
  readonly inputSchema: () => InputSchema
  /** Only calculators have one. */
  readonly guide?: Guide | undefined
  /** Decodes arguments as a client sent them, and runs the tool. */
  readonly handle: (args: unknown) => Effect.Effect<Outcome, ReckonerError, R>
}

export interface GuidedTool<R = never> extends Tool<R> {
  readonly guide: Guide
  /** Its input may be a secret or a document, so it goes into no address unasked. */
  readonly isConfidential: boolean
  /** The default that an argument states, as a caller would send it. */
  readonly defaultOf: (argument: string) => string | undefined
}

/** A tool's name for people: its page's title, or else its own name as words. */
export const titleOf = <R>({ guide, name }: Tool<R>): string =>
  guide?.title.en ?? name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ")

/** The tools that a module exports, in alphabetical order. */
export const toolsIn = <T extends { readonly name: string }>(module: Readonly<Record<string, T>>): T[] =>
  Object.values(module).sort((a, b) => (a.name < b.name ? -1 : 1))
