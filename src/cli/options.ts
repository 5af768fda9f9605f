import * as Options from "@effect/cli/Options"
import type * as Option from "effect/Option"
import { toolsetNames } from "./settings.js"

export type Flag = Options.Options<Option.Option<string>>

/** A flag with a value. It is kept as text, because `settings.ts` reads it and its variable alike. */
export const flag = (name: string, placeholder: string, description: string): Flag =>
  Options.text(name).pipe(Options.withPseudoName(placeholder), Options.withDescription(description), Options.optional)

/** The flags of every command that runs tools. */
export const toolFlags: Readonly<Record<"public-url" | "db", Flag>> = {
  db: flag("db", "FILE", "The scratchpad's SQLite file. Default: one in your data directory."),
  "public-url": flag("public-url", "URL", "Where the pages are served. It makes source_url a web address."),
}

/** The flags of every command that lists them. */
export const serverFlags: Readonly<Record<"toolsets" | "files", Flag>> & typeof toolFlags = {
  toolsets: flag("toolsets", "A,B", `The toolsets to list: ${toolsetNames.join(", ")}. Default: core.`),
  files: flag("files", "DIR", "A folder whose CSV, TSV, xlsx and JSON files calculate may read. Default: none."),
  ...toolFlags,
}
