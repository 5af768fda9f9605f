/** `reckoner-mcp/scratchpad`. Importing it loads no SQLite code: the Layer does that on first use. */
export * from "./ScratchpadStore.js"
export { sqliteLayer, type SqliteOptions } from "./sqlite/layer.js"
export { defaultPath } from "./sqlite/location.js"
export { applyEdit, type Change, type Edit, type EditError } from "./text/edit.js"
export type { LineMatch, Page } from "./text/matches.js"
export {
  AmbiguousInput,
  Conflict,
  InvalidArgument,
  LimitExceeded,
  NotFound,
  StorageError,
  WorkflowInactive,
} from "../errors/index.js"
