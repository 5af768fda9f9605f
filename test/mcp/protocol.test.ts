import { Client as ModernClient, StreamableHTTPClientTransport } from "@modelcontextprotocol/client"
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio"
import { JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js"
import { createMcpHandler, Server } from "@modelcontextprotocol/server"
import { describe, expect, it, onTestFinished } from "vitest"
import { scratchpadTools } from "../../src/tools/scratchpad/index.js"
import { calculatorToolsets } from "../../src/tools/Tool.js"
import { toolsOf } from "../../src/tools/toolsets.js"
import { post, serve, sum } from "../http/servers.js"
import { program } from "../support/command.js"
import { handshake, modernMeta, request, serveStreams } from "./streams.js"

const VERSION = "io.modelcontextprotocol/protocolVersion"
const modern = (method, params = {}, meta = {}) => request(7, method, { ...params, _meta: { ...modernMeta, ...meta } })

/** The headers that repeat a modern request. */
const headersFor = ({ method, params }) => {
  const [version, name] = [params?._meta?.[VERSION], params?.name ?? params?.uri]
  if (typeof version !== "string") return {}
  return { "mcp-protocol-version": version, "mcp-method": method, ...(name && { "mcp-name": name }) }
}

const transports = {
  stdio: async (message, tools) => (await serveStreams(tools)).ask(message),
  HTTP: async (message, tools) => (await post(await serve({}, tools), message, headersFor(message))).json,
}

describe.each(Object.entries(transports))("on %s", (_, ask) => {
  it.each([
    [{ id: 7, method: "ping" }, -32600],
    [{ jsonrpc: "2.0", id: 7 }, -32600],
    [request(7, "ping", 3), -32600],
    [request(7, "prompts/list"), -32601],
    [request(7, "initialize"), -32602],
    [request(7, "initialize", { ...handshake("2025-11-25").params, clientInfo: 1 }), -32602],
    [request(7, "resources/read", { uri: 5 }), -32602],
    [request(7, "resources/read", { uri: "reckoner://en/nothing" }), -32002],
    [request(7, "tools/call", { name: 5 }), -32602],
    [request(7, "tools/list", { cursor: "junk" }), -32602],
    [request(7, "resources/list", { cursor: 5 }), -32602],
    [request(7, "resources/templates/list", { cursor: "junk" }), -32602],
    [request(7, "server/discover"), -32602],
    [modern("tools/list", { cursor: "junk" }), -32602],
    [modern("resources/read", { uri: "reckoner://en/nothing" }), -32602],
    [modern("subscriptions/listen"), -32602],
    [modern("ping"), -32601],
    [modern("tools/call", sum.params, { "io.modelcontextprotocol/clientCapabilities": undefined }), -32602],
    [modern("tools/call", sum.params, { [VERSION]: "2099-01-01" }), -32022],
  ])("%j gets error %i, with its id and one plain sentence", async (message, code) => {
    const response = await ask(message)
    expect(response).toMatchObject({ id: 7, error: { code, message: expect.stringMatching(/^[A-Za-z].{9,200}\.$/) } })
  })

  it("an unknown resource is named in the error's data", async () => {
    const params = { uri: "reckoner://en/nothing" }
    expect((await ask(request(7, "resources/read", params))).error.data).toEqual(params)
    expect((await ask(modern("resources/read", params))).error.data).toEqual(params)
  })

  it.each([[5], [request(null, "ping")], [request({}, "ping")], [[]]])(
    "%j gets an error with no id, which the SDK can read",
    async (message) => {
      const response = JSONRPCMessageSchema.parse(await ask(message))
      expect(response).toEqual({ jsonrpc: "2.0", error: { code: -32600, message: expect.any(String) } })
    },
  )

  it.each([
    ["2024-11-05", "2024-11-05"],
    ["2025-06-18", "2025-06-18"],
    ["1999-01-01", "2025-11-25"],
  ])("a handshake for %s agrees on %s", async (asked, agreed) => {
    expect((await ask(handshake(asked))).result).toMatchObject({ protocolVersion: agreed })
  })

  it("every tool has a title of its own", async () => {
    const { result } = await ask(request(1, "tools/list"), [...toolsOf(calculatorToolsets), ...scratchpadTools])
    const titles = result.tools.map(({ title }) => title)
    expect(titles).toEqual(expect.arrayContaining(["Run calculator", "Delete scratchpad"]))
    expect(new Set(titles.filter(Boolean)).size).toBe(result.tools.length)
  })
})

describe.each([
  ["stdio", () => new StdioClientTransport({ command: process.execPath, args: [program] })],
  ["HTTP", async () => new StreamableHTTPClientTransport(new URL(`${await serve()}/mcp`))],
])("the 2.x client on %s", (_, transport) => {
  it.each([
    ["legacy", "2025-11-25"],
    ["auto", "2026-07-28"],
    [{ pin: "2026-07-28" }, "2026-07-28"],
  ])("in mode %j speaks %s", async (mode, revision) => {
    const client = new ModernClient({ name: "test", version: "1" }, { versionNegotiation: { mode } })
    await client.connect(await transport())
    onTestFinished(() => client.close())
    expect(client.getNegotiatedProtocolVersion()).toBe(revision)
    expect(client.getInstructions()).toContain("find_calculator")
    expect((await client.listTools()).tools).toHaveLength(toolsOf(["core"]).length)
    expect((await client.callTool(sum.params)).structuredContent.result).toBe("0.3")
    expect((await client.listResources()).resources.length).toBeGreaterThan(50)
    expect((await client.readResource({ uri: "reckoner://de/loan_payment" })).contents[0].text).toContain("Kreditrate")
  })
})

describe("revision 2026-07-28 over HTTP gives the status and code that the 2.x SDK's server gives", () => {
  const { fetch } = createMcpHandler(
    () => {
      const server = new Server({ name: "reference", version: "1" }, { capabilities: { tools: {} } })
      server.setRequestHandler("tools/list", () => ({ tools: [] }))
      server.setRequestHandler("tools/call", () => ({ content: [] }))
      return server
    },
    { legacy: "reject" },
  )
  const call = modern("tools/call", sum.params)

  it.each([
    ["a call", call, {}],
    ["discovery", modern("server/discover"), {}],
    ["a name in Base64", call, { "mcp-name": `=?base64?${btoa("basic_calculate")}?=` }],
    ["a name in broken Base64", call, { "mcp-name": "=?base64?!?=" }],
    ["another name", call, { "mcp-name": "hash" }],
    ["no name", call, { "mcp-name": undefined }],
    ["another method", call, { "mcp-method": "tools/list" }],
    ["no method", call, { "mcp-method": undefined }],
    ["another version", call, { "mcp-protocol-version": "2025-11-25" }],
    ["no version", call, { "mcp-protocol-version": undefined }],
    ["an unknown version", modern("tools/list", {}, { [VERSION]: "2099-01-01" }), {}],
    ["an earlier version in _meta", modern("tools/list", {}, { [VERSION]: "2025-11-25" }), {}],
    ["a version that is no text", modern("tools/list", {}, { [VERSION]: 5 }), {}],
    ["no _meta", request(7, "tools/list"), { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/list" }],
    ["a nameless client", modern("tools/list", {}, { "io.modelcontextprotocol/clientInfo": {} }), {}],
    ["arguments that are no object", modern("tools/call", { name: "basic_calculate", arguments: 5 }), {}],
    ["ping", modern("ping"), {}],
    ["initialize", modern("initialize"), {}],
    ["a batch", [call], {}],
  ])("for %s", async (_, message, changes) => {
    const all = Object.entries({ "content-type": "application/json", ...headersFor(message), ...changes })
    const headers = Object.fromEntries(all.filter(([, value]) => value !== undefined))
    const theirs = await fetch(
      new Request("http://localhost/mcp", { method: "POST", headers, body: JSON.stringify(message) }),
    )
    const ours = await post(await serve(), message, headers)
    const outline = (status, { error, result }) => [status, error?.code, error?.data?.supported, result?.resultType]
    expect(outline(ours.status, ours.json)).toEqual(outline(theirs.status, await theirs.json()))
  })
})

it("a refusal is -32000 in the earlier revisions, and has its status as its code in 2026-07-28", async () => {
  const url = await serve({ token: "t" })
  expect((await post(url, sum)).json.error.code).toBe(-32000)
  expect((await post(url, sum, { "mcp-protocol-version": "2026-07-28" })).json.error.code).toBe(401)
})

describe("on stdio", () => {
  it("a batch is answered after agreeing on 2025-03-26, and only then", async () => {
    const { ask, send } = await serveStreams()
    const initialized = { jsonrpc: "2.0", method: "notifications/initialized" }
    await ask(handshake("2025-03-26"))
    send([initialized])
    expect(await ask([sum, initialized, { id: 2 }, request(3, "ping")])).toMatchObject([
      { id: 1, result: { structuredContent: { result: "0.3" } } },
      { id: 2, error: { code: -32600 } },
      { id: 3, result: {} },
    ])
    expect(await ask([modern("tools/list")])).toMatchObject({ error: { code: -32600 } })
    await ask(handshake("2025-06-18"))
    expect(await ask([sum])).toMatchObject({ error: { code: -32600, message: expect.stringContaining("2025-03-26") } })
  })

  it("a subscription is acknowledged, and ended", async () => {
    const { ask, next } = await serveStreams()
    const _meta = { "io.modelcontextprotocol/subscriptionId": 7 }
    expect(await ask(modern("subscriptions/listen", { notifications: { toolsListChanged: true } }))).toEqual({
      jsonrpc: "2.0",
      method: "notifications/subscriptions/acknowledged",
      params: { notifications: {}, _meta },
    })
    expect(await next()).toMatchObject({ id: 7, result: { resultType: "complete", _meta } })
  })
})
