/** Files that a command has read for one call of `calculate`. No argument of a tool or a page can set them. */
import * as Context from "effect/Context"
import type { TableFile } from "../table/files.js"

export interface Attachments {
  readonly data?: TableFile
  readonly files?: ReadonlyArray<TableFile>
}

export class Attached extends Context.Reference<Attached>()("reckoner/Attached", {
  defaultValue: (): Attachments => ({}),
}) {}
