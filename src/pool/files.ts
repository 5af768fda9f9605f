/** `calculate` with the argument `files`, for a server that was given a folder. The call's worker reads them. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { isRecord } from "effect/Predicate"
import { InvalidArgument } from "../errors/index.js"
import type { Property, Tool } from "../tools/Tool.js"

export interface Wanted {
  readonly folder: string
  readonly paths: ReadonlyArray<string>
}

/** The files that the running call has asked for. */
export class WantedFiles extends Context.Reference<WantedFiles>()("reckoner/WantedFiles", {
  defaultValue: (): Wanted | undefined => undefined,
}) {}

const MOST_FILES = 20

const files: Property = {
  type: "array",
  items: { type: "string" },
  description:
    "CSV, TSV, xlsx or JSON files in the user's folder. Each is a table: Orders 2026.csv is orders_2026, and a " +
    "workbook's sheets are its fields. End a sheet with that name to see its columns. A wrong path lists the files.",
}

const arePaths = (sent: ReadonlyArray<unknown>): sent is ReadonlyArray<string> =>
  sent.length <= MOST_FILES && sent.every((path) => typeof path === "string")

const notPaths = (): InvalidArgument =>
  new InvalidArgument({
    message: `files is an array of at most ${MOST_FILES} paths.`,
    suggestion: 'Send it as ["orders.csv"].',
    argument: "files",
  })

/** The same tools, of which `calculate` takes `files`. Pages have a `calculate` of their own, which does not. */
export const withFiles = <R>(tools: ReadonlyArray<Tool<R>>, folder: string | undefined): ReadonlyArray<Tool<R>> =>
  tools.map((tool) => {
    if (tool.name !== "calculate" || folder === undefined) return tool
    const handle: Tool<R>["handle"] = (sent) => {
      if (!isRecord(sent)) return tool.handle(sent)
      const { files: given, ...args } = sent
      const paths = given === undefined || given === null || given === "" ? [] : [given].flat()
      if (paths.length === 0) return tool.handle(args)
      if (!arePaths(paths)) return Effect.fail(notPaths())
      // Pages read no files, so the reply must not link to a page with these arguments.
      return Effect.map(
        Effect.provideService(tool.handle(args), WantedFiles, { folder, paths }),
        ({ page, ...answer }) => (page ? { ...answer, page: { ...page, args: undefined } } : answer),
      )
    }
    const inputSchema: Tool["inputSchema"] = () => {
      const schema = tool.inputSchema()
      return { ...schema, properties: { ...schema.properties, files } }
    }
    return { ...tool, name: tool.name, inputSchema, handle }
  })
