import { expect } from "vitest"

/** What a client that shows MCP Apps declares. */
export const withViews = {
  capabilities: { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } } },
}

/** Does what a host does to show a sheet: finds the view, reads it, and calls the tool. */
export const expectView = async (client) => {
  const { _meta } = (await client.listTools()).tools.find(({ name }) => name === "calculate")
  const [{ mimeType, text }] = (await client.readResource({ uri: _meta.ui.resourceUri })).contents
  expect(mimeType).toBe("text/html;profile=mcp-app")
  expect(text).toMatch(/^<!doctype html>[^]*ui\/initialize[^]*<\/script>\n<\/body>/)
  const result = await client.callTool({ name: "calculate", arguments: { sheet: "total = 3 * $19.90" } })
  expect(result._meta["reckoner/view"].html).toContain("<output>59.70</output>")
}
