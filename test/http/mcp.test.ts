import { Effect } from "effect"
import { describe, expect, it } from "vitest"
import manifest from "../../package.json" with { type: "json" }
import { toolsOf } from "../../src/tools/toolsets.js"
import { clients, post, send, serve, sum, toolCall } from "./servers.js"

const coreNames = toolsOf(["core"]).map(({ name }) => name)
const ping = (id) => ({ jsonrpc: "2.0", id, method: "ping" })
const initialized = { jsonrpc: "2.0", method: "notifications/initialized" }

const _meta = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
}
const postModern = (url, method, params = {}, headers = {}) =>
  post(
    url,
    { jsonrpc: "2.0", id: 7, method, params: { ...params, _meta } },
    { "mcp-protocol-version": "2026-07-28", "mcp-method": method, ...headers },
  )

describe.each(Object.entries(clients))("a client of revision %s", (revision, connect) => {
  it("lists tools, calls them and reads a page", async () => {
    const url = await serve()
    const client = await connect(url)
    expect(client.transport.protocolVersion).toBe(revision)
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(coreNames)

    const { structuredContent, content } = await client.callTool(sum.params)
    expect(structuredContent).toMatchObject({ result: "0.3", source_url: `${url}/en/basic_calculate` })
    expect(JSON.parse(content[0].text)).toEqual(structuredContent)

    const { contents } = await client.readResource({ uri: "reckoner://de/loan_payment" })
    expect(contents[0].text).toContain("Kreditrate")
  })

  it("gets a failure as a result, and an unknown tool as error -32602", async () => {
    const client = await connect(await serve())
    await client.listTools()
    expect(await client.callTool({ name: "basic_calculate", arguments: { expression: "1 / 0" } })).toMatchObject({
      isError: true,
      structuredContent: { error: { type: "DivisionByZero", position: { start: 4, end: 5 } } },
    })
    await expect(client.callTool({ name: "nothing", arguments: {} })).rejects.toMatchObject({ code: -32602 })
  })

  it("needs the token, if there is one", async () => {
    const url = await serve({ token: "s3cret" })
    await expect(connect(url)).rejects.toThrow()
    const client = await connect(url, { authorization: "Bearer s3cret" })
    expect((await client.callTool(sum.params)).structuredContent.result).toBe("0.3")
  })
})

describe("POST /mcp", () => {
  it.each([
    ["curl -d", { "content-type": "application/x-www-form-urlencoded" }],
    ["no headers", {}],
    ["a charset", { "content-type": "Application/JSON; charset=utf-8" }],
    ["an offer of HTTP/2", { connection: "Upgrade", upgrade: "h2c" }],
  ])("answers a call with no initialize, from %s", async (_, headers) => {
    const reply = await send(`${await serve()}/mcp`, { body: JSON.stringify(sum), headers })
    expect(reply.json).toMatchObject({ id: 1, result: { structuredContent: { result: "0.3" } } })
    expect(reply.headers["mcp-session-id"]).toBeUndefined()
  })

  it("refuses a form from a web page, and any other type", async () => {
    const url = await serve()
    const fromPage = { "content-type": "application/x-www-form-urlencoded", origin: url }
    expect((await post(url, sum, fromPage)).status).toBe(415)
    expect((await post(url, sum, { "content-type": "text/plain" })).status).toBe(415)
  })

  it.each([initialized, { jsonrpc: "2.0", id: 1, result: {} }, [initialized, initialized]])(
    "gives 202 and no body for %j",
    async (message) => expect(await post(await serve(), message)).toMatchObject({ status: 202, body: "" }),
  )

  it.each([
    ['{"jsonrpc":', -32700],
    ["", -32700],
    ["null", -32600],
    ["[]", -32600],
    ["[1]", -32600],
    ['{"jsonrpc":"2.0","id":null,"method":"ping"}', -32600],
  ])("gives 400 for %j", async (body, code) => {
    const reply = await send(`${await serve()}/mcp`, { body })
    expect(reply).toMatchObject({ status: 400, json: { error: { code } } })
    expect(reply.json).not.toHaveProperty("id")
  })

  it("answers an unknown method with -32601 and the request's own id", async () => {
    const { json } = await post(await serve(), { jsonrpc: "2.0", id: "a", method: "constructor" })
    expect(json).toMatchObject({ id: "a", error: { code: -32601 } })
  })

  it("answers a batch of up to 10 in order", async () => {
    const url = await serve()
    const ids = [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]
    expect((await post(url, ids.map(ping))).json.map(({ id }) => id)).toEqual(ids)
    expect((await post(url, [initialized, ping(3)])).json).toEqual([{ jsonrpc: "2.0", id: 3, result: {} }])
    expect((await post(url, [...ids, 10].map(ping))).status).toBe(400)
  })

  it("checks the protocol version header", async () => {
    const url = await serve()
    expect((await post(url, sum, { "mcp-protocol-version": "2025-03-26" })).status).toBe(200)
    const { status, json } = await post(url, sum, { "mcp-protocol-version": "1999-01-01" })
    expect(status).toBe(400)
    expect(json).toMatchObject({ id: 1, error: { code: -32022, data: { requested: "1999-01-01" } } })
    expect(json.error.data.supported).toEqual(["2026-07-28"])
    expect(json.error.message.match(/\d{4}-\d\d-\d\d/g)).toEqual(["1999-01-01", "2026-07-28"])
  })

  it.each([
    ["2025-03-26", 200, undefined],
    ["2025-06-18", 400, -32600],
    ["2025-11-25", 400, -32600],
  ])("a batch in revision %s gets %i", async (version, status, code) => {
    const reply = await post(await serve(), [ping(1)], { "mcp-protocol-version": version })
    expect([reply.status, reply.json.error?.code]).toEqual([status, code])
  })

  it("keeps apart requests that share an id, even when one of them is cancelled", async () => {
    const count = 8
    const [arrived, released] = [Effect.unsafeMakeLatch(), Effect.unsafeMakeLatch()]
    let waiting = 0
    const echo = {
      ...toolsOf(["core"])[0],
      name: "echo",
      handle: ({ text }) => {
        if (++waiting === count) arrived.unsafeOpen()
        return Effect.as(released.await, { result: text, details: {}, page: { name: "echo", locale: "en" } })
      },
    }
    const url = await serve({ allowedHosts: ["*.test"] }, [echo])
    const names = Array.from({ length: count }, (_, index) => `client${index}`)
    const replies = names.map((text) => post(url, toolCall("echo", { text }, 1), { host: `${text}.test` }))
    await Effect.runPromise(arrived.await)
    await post(url, { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } })
    released.unsafeOpen()
    expect((await Promise.all(replies)).map(({ json }) => json)).toMatchObject(
      names.map((result) => ({
        id: 1,
        result: { structuredContent: { result, source_url: `http://${result}.test/en/echo` } },
      })),
    )
  })
})

describe("revision 2026-07-28", () => {
  it.each(["server/discover", "tools/list", "resources/list", "resources/templates/list"])(
    "lets %s be cached",
    async (method) => {
      const { json } = await postModern(await serve(), method)
      expect(json.result).toMatchObject({ ttlMs: 3_600_000, cacheScope: "public" })
    },
  )

  it("keeps what needed a token out of shared caches", async () => {
    const { json } = await postModern(await serve({ token: "t" }), "tools/list", {}, { authorization: "Bearer t" })
    expect(json.result.cacheScope).toBe("private")
  })

  it("ends a subscription at once, since nothing ever changes", async () => {
    const reply = await postModern(await serve(), "subscriptions/listen", { notifications: { toolsListChanged: true } })
    expect(reply.body).toContain('"resultType":"complete"')
  })

  it("gives 202 for a notification", async () => {
    const cancelled = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } }
    const headers = { "mcp-protocol-version": "2026-07-28" }
    expect(await post(await serve(), cancelled, headers)).toMatchObject({ status: 202, body: "" })
  })
})

describe("the other routes", () => {
  it("GET /mcp describes the server, but is no event stream", async () => {
    const url = await serve()
    expect((await send(`${url}/mcp`)).json).toEqual({ name: "reckoner", version: manifest.version, tools: coreNames })
    const stream = await send(`${url}/mcp`, { headers: { accept: "application/json, text/event-stream" } })
    expect(stream).toMatchObject({ status: 405, headers: { allow: "POST" } })
  })

  it.each([
    ["GET", "/health", 200],
    ["HEAD", "/health", 200],
    ["POST", "/health", 405],
    ["DELETE", "/mcp", 405],
    ["POST", "/", 405],
    ["POST", "/en/", 405],
    ["PUT", "/en/loan_payment", 405],
    ["POST", "/en/loan_payment", 415],
    ["GET", "/.well-known/oauth-authorization-server", 404],
    ["GET", "/en/loan_payment/more", 404],
  ])("%s %s gives %i", async (method, path, status) => {
    expect((await send((await serve()) + path, { method })).status).toBe(status)
  })
})
