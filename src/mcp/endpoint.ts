/** What the server answers, in MCP's terms but tied to no SDK or transport. It is built once, and holds no state. */
import * as Effect from "effect/Effect"
import * as Runtime from "effect/Runtime"
import { didYouMean, quote } from "../errors/index.js"
import { markdownPage } from "../reference/markdown.js"
import { loadCatalogue } from "../tools/defaultTools.js"
import { callTool, type Envelope, pageUrl } from "../tools/envelope.js"
import { type Annotations, type InputSchema, locales, type Tool } from "../tools/Tool.js"

/** A JSON-RPC error. Both SDKs reply with the `code` and `message` of what a handler throws. */
export class ProtocolError extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message)
  }
}

const INVALID_PARAMS = -32602
const RESOURCE_NOT_FOUND = -32002

/** One schema for both forms of the envelope, because 1.x clients validate errors against it too. */
const outputSchema = {
  type: "object" as const,
  properties: {
    success: { type: "boolean" },
    result: { type: "string" },
    details: { type: "object" },
    source_url: { type: "string" },
    error: { type: "object" },
  },
  required: ["success"],
}

export type ListedTool = {
  name: string
  description: string
  inputSchema: InputSchema
  outputSchema: typeof outputSchema
  annotations: Annotations
}

export type ToolResult = { content: [{ type: "text"; text: string }]; structuredContent: Envelope; isError?: true }

export interface Endpoint {
  readonly listTools: () => { tools: ListedTool[] }
  /** Rejects with a `ProtocolError` for an unknown tool. `publicUrl` replaces the endpoint's own for this call. */
  readonly callTool: (name: string, args: unknown, publicUrl?: string) => Promise<ToolResult>
  readonly listResources: () => Promise<{
    resources: Array<{ uri: string; name: string; title: string; mimeType: string }>
  }>
  readonly listResourceTemplates: () => {
    resourceTemplates: Array<{ uriTemplate: string; name: string; mimeType: string }>
  }
  /** Rejects with a `ProtocolError` for an unknown address. */
  readonly readResource: (uri: string) => Promise<{ contents: [{ uri: string; mimeType: string; text: string }] }>
}

export interface EndpointOptions<R> {
  /** The tools to list, which are the ones that can be called by name. */
  readonly tools: ReadonlyArray<Tool<R>>
  /** Where the pages are served, if they are. */
  readonly publicUrl?: string | undefined
}

const mimeType = "text/markdown"

const resources: Pick<Endpoint, "listResources" | "listResourceTemplates" | "readResource"> = {
  listResources: async () => ({
    resources: Array.from((await loadCatalogue()).calculators.values(), ({ name, guide }) => ({
      uri: pageUrl(name, "en"),
      name,
      title: guide.title.en,
      mimeType,
    })),
  }),
  listResourceTemplates: () => ({
    resourceTemplates: [{ uriTemplate: "reckoner://{locale}/{calculator}", name: "calculator page", mimeType }],
  }),
  readResource: async (uri) => {
    const { calculators } = await loadCatalogue()
    const calculator = calculators.get(uri.slice(uri.lastIndexOf("/") + 1))
    const locale = calculator && locales.find((language) => pageUrl(calculator.name, language) === uri)
    if (calculator && locale) return { contents: [{ uri, mimeType, text: markdownPage(calculator, locale) }] }
    throw new ProtocolError(RESOURCE_NOT_FOUND, `There is no resource ${quote(uri)}.`)
  },
}

const toolResult = (envelope: Envelope): ToolResult => ({
  content: [{ type: "text", text: JSON.stringify(envelope) }],
  structuredContent: envelope,
  ...(envelope.success ? {} : { isError: true }),
})

/** An endpoint whose tools run on the calling fiber's runtime. */
export const makeEndpoint = <R>(options: EndpointOptions<R>): Effect.Effect<Endpoint, never, R> =>
  Effect.map(Effect.runtime<R>(), (runtime) => {
    const run = Runtime.runPromise(runtime)
    const tools = new Map(options.tools.map((tool) => [tool.name, tool]))
    let listing: { tools: ListedTool[] } | undefined

    const unknownTool = async (name: string): Promise<never> => {
      const hint = (await loadCatalogue()).calculators.has(name)
        ? "It is not listed: call it through run_calculator, or start the server with its toolset."
        : didYouMean(name, tools.keys())
      throw new ProtocolError(INVALID_PARAMS, `Unknown tool ${quote(name)}. ${hint}`.trim())
    }

    return {
      ...resources,
      listTools: () =>
        (listing ??= {
          tools: options.tools.map(({ name, description, inputSchema, annotations }) => ({
            name,
            description,
            inputSchema: inputSchema(),
            outputSchema,
            annotations,
          })),
        }),
      callTool: (name, args, publicUrl = options.publicUrl) => {
        const tool = tools.get(name)
        return tool ? run(Effect.map(callTool(tool, args, publicUrl), toolResult)) : unknownTool(name)
      },
    }
  })
