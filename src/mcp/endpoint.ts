/** The tools and pages, in MCP's terms but tied to no revision or transport. It is built once, and holds no state. */
import type { NoSuchElementException } from "effect/Cause"
import * as Effect from "effect/Effect"
import { clip, didYouMean, quote } from "../errors/index.js"
import { loadCatalogue } from "../tools/defaultTools.js"
import { watched } from "../tools/Display.js"
import { type Envelope, makeToolCaller, type Site } from "../tools/envelope.js"
import { pageUrl } from "../tools/links.js"
import { locales, titleOf, type Tool } from "../tools/Tool.js"
import { invalidParams, type Params, type RpcError } from "./jsonRpc.js"
import { VIEW_URI, VIEWED } from "./view/extension.js"

/** One schema for both forms of the envelope, because 1.x clients validate errors against it too. */
const outputSchema = {
  type: "object",
  properties: {
    success: { type: "boolean" },
    result: { type: "string" },
    details: { type: "object" },
    source_url: { type: "string" },
    error: { type: "object" },
  },
  required: ["success"],
}

/** Each gives the `result` of the method that it is named for. */
export interface Endpoint {
  readonly listTools: (hasViews: boolean) => Effect.Effect<Params>
  /** Fails only for an unknown tool. `site` is where `source_url` leads. */
  readonly callTool: (
    name: string,
    args: unknown,
    site: Site | undefined,
    hasViews: boolean,
  ) => Effect.Effect<Params, RpcError>
  readonly listResources: Effect.Effect<Params>
  readonly listResourceTemplates: Effect.Effect<Params>
  readonly readResource: (uri: string) => Effect.Effect<Params, NoSuchElementException>
}

export interface EndpointOptions<R> {
  /** The tools to list, which are the ones that can be called by name. */
  readonly tools: ReadonlyArray<Tool<R>>
}

const mimeType = "text/markdown"
const catalogue = Effect.promise(loadCatalogue)

const view = Effect.promise(() => import("./view/server.js"))

const resources: Pick<Endpoint, "listResources" | "listResourceTemplates" | "readResource"> = {
  listResources: Effect.map(catalogue, ({ calculators }) => ({
    resources: Array.from(calculators.values(), ({ name, guide }) => ({
      uri: pageUrl(name, "en"),
      name,
      title: guide.title.en,
      mimeType,
    })),
  })),
  listResourceTemplates: Effect.succeed({
    resourceTemplates: [{ uriTemplate: "reckoner://{locale}/{calculator}", name: "calculator page", mimeType }],
  }),
  readResource: (uri) =>
    uri === VIEW_URI
      ? Effect.map(view, ({ viewResource }) => viewResource())
      : Effect.flatMap(
          Effect.zip(
            catalogue,
            Effect.promise(() => import("../reference/markdown.js")),
          ),
          ([{ calculators }, { markdownPage }]) => {
            const calculator = calculators.get(uri.slice(uri.lastIndexOf("/") + 1))
            const locale = calculator && locales.find((language) => pageUrl(calculator.name, language) === uri)
            return Effect.fromNullable(
              locale && { contents: [{ uri, mimeType, text: markdownPage(calculator, locale) }] },
            )
          },
        ),
}

const listed = <R>(tool: Tool<R>): Params => ({
  name: tool.name,
  title: titleOf(tool),
  description: tool.description,
  inputSchema: tool.inputSchema(),
  outputSchema,
  annotations: tool.annotations,
})

const withView = (tool: Params): Params =>
  VIEWED.has(String(tool.name)) ? { ...tool, _meta: { ui: { resourceUri: VIEW_URI } } } : tool

const toolResult = (envelope: Envelope): Params => {
  const result = { content: [{ type: "text", text: JSON.stringify(envelope) }], structuredContent: envelope }
  return envelope.success ? result : { ...result, isError: true }
}

export const makeEndpoint = <R>(options: EndpointOptions<R>): Effect.Effect<Endpoint, never, R> =>
  Effect.map(makeToolCaller<R>(), (call) => {
    const tools = new Map(options.tools.map((tool) => [tool.name, tool]))
    let listing: ReadonlyArray<Params> | undefined

    const callInView = (tool: Tool<R>, args: unknown, site: Site | undefined): Effect.Effect<Params> =>
      Effect.gen(function* () {
        const [envelope, display] = yield* watched(call(tool, args, site))
        // The model's reply is whole, whatever becomes of the view.
        const _meta = yield* Effect.catchAllDefect(
          (yield* view).viewMeta(tool.name, args, envelope, display),
          (defect) => Effect.as(Effect.logError("The view has a defect", defect), {}),
        )
        return { ...toolResult(envelope), _meta }
      })

    const unknownTool = (name: string): Effect.Effect<never, RpcError> =>
      Effect.flatMap(catalogue, ({ calculators }) => {
        const hint = calculators.has(name)
          ? "It is not listed: call it through run_calculator, or start the server with its toolset."
          : didYouMean(name, tools.keys()) || `The tools are ${clip([...tools.keys()].join(", "), 400)}.`
        return Effect.fail(invalidParams(`Unknown tool ${quote(name)}. ${hint}`.trim()))
      })

    return {
      ...resources,
      listTools: (hasViews) =>
        Effect.sync(() => {
          listing ??= options.tools.map(listed)
          return { tools: hasViews ? listing.map(withView) : listing }
        }),
      callTool: (name, args, site, hasViews) => {
        const tool = tools.get(name)
        if (tool === undefined) return unknownTool(name)
        return hasViews && VIEWED.has(name)
          ? callInView(tool, args, site)
          : Effect.map(call(tool, args, site), toolResult)
      },
    }
  })
