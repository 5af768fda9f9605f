import { describe, expect, it } from "vitest"
import { makeRateLimit } from "../../src/mcp/http/rateLimit.js"
import { post, send, serve, submit, sum, toolCall } from "./servers.js"

const MIB = 2 ** 20
const sourceOf = ({ json }) => json.result.structuredContent.source_url

describe("Host and Origin", () => {
  const publicUrl = "https://calc.example.com"

  it.each([
    [{}, { host: "localhost:8080" }, 200],
    [{}, { host: "[::1]:3000" }, 200],
    [{}, { host: "other.example" }, 403],
    [{}, { host: "localhost.other.example" }, 403],
    [{}, { host: "127.0.0.1.other.example" }, 403],
    [{}, { host: "other.example@localhost" }, 403],
    [{}, { host: "other.example", origin: "http://other.example" }, 403],
    [{}, { origin: "http://localhost:6274" }, 200],
    [{}, { origin: "https://other.example" }, 403],
    [{}, { origin: "null" }, 403],
    [{ allowedHosts: ["Calc.Example.com:8443"] }, { host: "CALC.example.com" }, 200],
    [{ allowedHosts: ["*.example.com"] }, { host: "a.example.com", origin: "https://a.example.com" }, 200],
    [{ allowedHosts: ["*.example.com"] }, { host: "a.example.com", origin: "https://b.example.com" }, 403],
    [{ allowedHosts: ["*.example.com"] }, { host: "notexample.com" }, 403],
    [{ allowedHosts: ["*"] }, { host: "any.example" }, 200],
    [{ allowedHosts: ["*"] }, { host: "a/b" }, 403],
    [{ allowedOrigins: ["https://app.example.com/"] }, { origin: "https://app.example.com" }, 200],
    [{ allowedOrigins: ["https://app.example.com"] }, { origin: "http://app.example.com" }, 403],
    [{ allowedOrigins: ["*"] }, { origin: "https://any.example" }, 200],
    [{ publicUrl }, { host: "calc.example.com" }, 200],
    [{ publicUrl }, { origin: publicUrl }, 200],
    [{ publicUrl }, { host: "calc.example.com", origin: "http://localhost:6274" }, 403],
    [{}, { host: "other.example", "x-forwarded-host": "localhost" }, 403],
    [{ trustProxy: true }, { "x-forwarded-host": "other.example" }, 403],
  ])("with %j, %j gives %i", async (options, headers, status) => {
    expect((await post(await serve(options), sum, headers)).status).toBe(status)
  })

  it("guards the pages too, and says which option would allow the request", async () => {
    const url = await serve()
    const page = await send(`${url}/en/`, { headers: { host: "other.example" } })
    expect(page).toMatchObject({ status: 403, body: expect.stringContaining("--allowed-hosts") })
    const form = await submit(`${url}/en/basic_calculate`, { expression: "1" }, { origin: "https://other.example" })
    expect(form).toMatchObject({ status: 403, body: expect.stringContaining("--allowed-origins") })
    expect(form.headers["access-control-allow-origin"]).toBeUndefined()
  })

  it("lets a load balancer ask for /health, and nothing else, by IP address", async () => {
    const url = await serve()
    const statusOf = async (path, host) => (await send(url + path, { headers: { host } })).status
    expect(await statusOf("/health", "192.0.2.7:3000")).toBe(200)
    expect(await statusOf("/health", "other.example")).toBe(403)
    expect(await statusOf("/mcp", "192.0.2.7:3000")).toBe(403)
  })

  it("answers an allowed origin with CORS, in a preflight and in a refusal", async () => {
    const origin = "https://app.example.com"
    const url = await serve({ allowedOrigins: [origin], token: "t" })
    const cors = { "access-control-allow-origin": origin, vary: "Origin" }
    const preflight = await send(`${url}/mcp`, { method: "OPTIONS", headers: { origin } })
    expect(preflight).toMatchObject({ status: 204, headers: cors })
    expect(preflight.headers["access-control-allow-headers"]).toMatch(/Authorization.*MCP-Protocol-Version/)
    expect(await post(url, sum, { origin })).toMatchObject({ status: 401, headers: cors })
  })
})

describe("source_url", () => {
  const forwarded = { host: "localhost:1", "x-forwarded-host": "calc.example.com", "x-forwarded-proto": "https" }

  it.each([
    [{}, "http://localhost:1"],
    [{ trustProxy: true, allowedHosts: ["calc.example.com"] }, "https://calc.example.com"],
    [{ publicUrl: "https://example.com/calc/" }, "https://example.com/calc"],
  ])("with %j starts with %s", async (options, site) => {
    const call = toolCall("basic_calculate", { expression: "1", locale: "zh" })
    expect(sourceOf(await post(await serve(options), call, forwarded))).toBe(`${site}/zh/basic_calculate`)
  })

  it("works whether or not a proxy takes the public path off", async () => {
    const url = await serve({ publicUrl: "https://example.com/calc" })
    for (const base of [url, `${url}/calc`]) {
      expect((await post(base, sum)).status).toBe(200)
      expect((await send(base)).headers.location).toBe("/calc/en/")
    }
  })
})

describe("the size of a body", () => {
  const padded = (bytes) => JSON.stringify(sum).padEnd(bytes)

  it.each([
    ["with a length", (text) => text],
    ["in chunks", (text) => [text.slice(0, 10), text.slice(10)]],
  ])("is at most 2 MiB, %s", async (_, framed) => {
    const url = await serve()
    expect((await send(`${url}/mcp`, { body: framed(padded(2 * MIB)) })).status).toBe(200)
    expect((await send(`${url}/mcp`, { body: framed(padded(2 * MIB + 1)) })).status).toBe(413)
    expect((await send(`${url}/mcp`, { body: framed(padded(6 * MIB)) })).status).toBe(413)
    expect((await post(url, sum)).status).toBe(200)
  })

  it("is limited for a form too", async () => {
    expect((await submit(`${await serve()}/en/basic_calculate`, { expression: "1".repeat(2 * MIB) })).status).toBe(413)
  })

  it("keeps a character that is split between two chunks", async () => {
    const bytes = Buffer.from(JSON.stringify(toolCall("basic_calculate", { expression: "6×7" })))
    const cut = bytes.indexOf("×") + 1
    const { json } = await send(`${await serve()}/mcp`, { body: [bytes.subarray(0, cut), bytes.subarray(cut)] })
    expect(json.result.structuredContent.result).toBe("42")
  })
})

describe("the token", () => {
  it.each([
    [undefined, 401],
    ["Bearer s3cre", 401],
    ["Bearer s3crets", 401],
    ["Bearer S3CRET", 401],
    ["Basic s3cret", 401],
    ["bearer s3cret", 200],
  ])("Authorization: %s gives %i", async (authorization, status) => {
    const reply = await post(await serve({ token: "s3cret" }), sum, authorization ? { authorization } : {})
    expect(reply.status).toBe(status)
    expect(reply.headers["www-authenticate"]).toBe(status === 401 ? 'Bearer realm="reckoner"' : undefined)
  })

  it("leaves the pages open, but they run nothing", async () => {
    const page = `${await serve({ token: "t" })}/en/basic_calculate`
    const { status, body } = await send(`${page}?expression=6*7`)
    expect(status).toBe(200)
    expect(body).not.toMatch(/<form|<output|Run this example/)
    expect((await submit(page, { expression: "6*7" })).status).toBe(405)
  })
})

describe("the rate limit", () => {
  const burst = (one) => Promise.all(Array.from({ length: 30 }, (_, index) => one(index)))
  const statuses = async (one) => new Set((await burst(one)).map(({ status }) => status))

  it.each([
    ["calls", (url) => post(url, sum)],
    ["forms", (url) => submit(`${url}/en/basic_calculate`, { expression: "1" })],
    ["links that run", (url) => send(`${url}/en/basic_calculate?expression=1`)],
  ])("counts %s, and never /health", async (_, one) => {
    const url = await serve({ rateLimit: 1 })
    const replies = await burst(() => one(url))
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 429]))
    expect(replies.find(({ status }) => status === 429).headers["retry-after"]).toBe("1")
    expect((await send(`${url}/health`)).status).toBe(200)
  })

  it("counts each request in a batch", async () => {
    const url = await serve({ rateLimit: 1 })
    expect((await post(url, Array(10).fill(sum))).status).toBe(200)
    expect(Number((await post(url, sum)).headers["retry-after"])).toBeGreaterThan(1)
  })

  it("believes only the entry that a trusted proxy added to X-Forwarded-For", async () => {
    const [direct, proxied] = [await serve({ rateLimit: 1 }), await serve({ rateLimit: 1, trustProxy: true })]
    const from = (url, list) => post(url, sum, { "x-forwarded-for": list })
    expect(await statuses((index) => from(direct, `192.0.2.${index}`))).toContain(429)
    expect(await statuses((index) => from(proxied, `192.0.2.${index}`))).toEqual(new Set([200]))
    expect(await statuses((index) => from(proxied, `192.0.2.${index}, 198.51.100.1`))).toContain(429)
  })

  it("refills evenly, up to one second's requests", () => {
    let now = 0
    const { admit } = makeRateLimit(10, () => now)
    const admitted = () => Array.from({ length: 50 }, () => admit("192.0.2.1")).filter((refusal) => !refusal).length
    expect([0, 99, 100, 600, 60_000].map((time) => ((now = time), admitted()))).toEqual([10, 0, 1, 5, 10])
  })

  it.each([
    ["2001:db8::1", "2001:0DB8:0:0:ffff::2", true],
    ["2001:db8::1", "[2001:db8::2]:443", true],
    ["2001:db8::1", "2001:db8:0:1::1", false],
    ["::ffff:192.0.2.1", "192.0.2.1:50123", true],
    ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ])("%s and %s are one client: %s", (first, second, isOne) => {
    const { admit } = makeRateLimit(1, () => 0)
    admit(first)
    expect(admit(second)?.status).toBe(isOne ? 429 : undefined)
  })
})
