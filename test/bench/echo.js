/** Servers that do no work: `stdio` and `http` are bare Node, and `sdk` is the SDK's usual stateless recipe. */
import { createServer } from "node:http"
import { createInterface } from "node:readline"

const echo = ({ id, params }) =>
  JSON.stringify({
    jsonrpc: "2.0",
    id,
    result: { content: [{ type: "text", text: params.arguments?.expression ?? "" }] },
  })

const listen = (handle) => {
  const server = createServer((request, response) => {
    let body = ""
    request.setEncoding("utf8").on("data", (chunk) => (body += chunk))
    request.on("end", () => handle(request, response, JSON.parse(body)))
  })
  server.listen(0, "127.0.0.1", () => console.error(`http://127.0.0.1:${server.address().port}/mcp`))
}

const modes = {
  stdio: () =>
    createInterface({ input: process.stdin }).on("line", (line) => {
      const message = JSON.parse(line)
      if ("id" in message) console.log(echo(message))
    }),
  http: () =>
    listen((_, response, message) => response.setHeader("content-type", "application/json").end(echo(message))),
  sdk: async () => {
    const { McpServer } = await import("@modelcontextprotocol/sdk/server/mcp.js")
    const { StreamableHTTPServerTransport } = await import("@modelcontextprotocol/sdk/server/streamableHttp.js")
    const { z } = await import("zod")
    listen(async (request, response, message) => {
      const server = new McpServer({ name: "echo", version: "1" })
      server.registerTool("basic_calculate", { inputSchema: { expression: z.string() } }, ({ expression }) => ({
        content: [{ type: "text", text: expression }],
      }))
      const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true })
      response.on("close", () => void server.close())
      await server.connect(transport)
      await transport.handleRequest(request, response, message)
    })
  },
}

await modes[process.argv[2]]()
