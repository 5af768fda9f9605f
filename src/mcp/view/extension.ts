/** MCP Apps, by which a host shows a tool's answer in the chat. Only a client that declares it sees any of it. */
import { isRecord } from "effect/Predicate"

const EXTENSION = "io.modelcontextprotocol/ui"

export const VIEW_URI = "ui://reckoner/view.html"
export const VIEW_TYPE = "text/html;profile=mcp-app"

/** The tools whose answers have the view. */
export const VIEWED: ReadonlySet<string> = new Set(["calculate", "check_math"])

/** What the server declares in return. */
export const extensions: Readonly<Record<string, object>> = { [EXTENSION]: {} }

/** Whether a client with these capabilities shows views. */
export const showsViews = (capabilities: unknown): boolean => {
  const offered = isRecord(capabilities) && isRecord(capabilities.extensions) && capabilities.extensions[EXTENSION]
  return isRecord(offered) && Array.isArray(offered.mimeTypes) && offered.mimeTypes.includes(VIEW_TYPE)
}
