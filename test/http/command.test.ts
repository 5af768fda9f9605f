import { ConfigProvider, Effect } from "effect"
import { once } from "node:events"
import { request } from "node:http"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { httpSettings } from "../../src/cli/httpSettings.js"
import { calculators } from "../../src/tools/catalogue.js"
import { asText } from "../../src/tools/links.js"
import { connect, reckoner } from "../support/command.js"
import { clients, post, readReply, resultOf, send, serve, startCommand, submit, sum } from "./servers.js"

const start = async (args, env) => {
  const server = await startCommand(args, env)
  onTestFinished(() => server.stop("SIGKILL"))
  return server
}

describe("reckoner http", () => {
  it("gives the same answers as stdio, to both clients and in a form", async () => {
    const { url } = await start(["--toolsets", "all"])
    const stdio = await connect(["--toolsets", "all", "--public-url", url])
    onTestFinished(() => stdio.close())
    const overHttp = await Promise.all(Object.values(clients).map((client) => client(url)))

    for (const { name, guide } of calculators.values()) {
      const [{ args, result }] = guide.examples
      const { structuredContent } = await stdio.callTool({ name, arguments: args })
      expect(structuredContent).toMatchObject({ result, source_url: `${url}/en/${name}` })
      for (const client of overHttp)
        expect((await client.callTool({ name, arguments: args })).structuredContent).toEqual(structuredContent)
      const fields = Object.entries(args).map(([key, value]) => [key, asText(value)])
      expect(resultOf((await submit(structuredContent.source_url, fields)).body)).toBe(result)
    }
  })

  it("listens on loopback, and takes flags and variables together", async () => {
    const { url } = await start(["--trust-proxy", "--allowed-hosts", "a.example,b.example"], { RECKONER_TOKEN: "t" })
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/)
    expect((await post(url, sum)).status).toBe(401)
    const { json } = await post(url, sum, { authorization: "Bearer t", "x-forwarded-host": "b.example" })
    expect(json.result.structuredContent.source_url).toBe("http://b.example/en/basic_calculate")
  })

  it.each(["SIGTERM", "SIGINT"])("on %s answers the request in hand, and exits 0", async (signal) => {
    const { url, stop } = await start()
    const pending = request(`${url}/mcp`, { method: "POST", headers: { expect: "100-continue" } })
    await once(pending, "continue")
    const exited = stop(signal)
    await vi.waitFor(() => expect(send(`${url}/health`)).rejects.toThrow("ECONNREFUSED"), 4000)
    const [response] = await once(pending.end(JSON.stringify(sum)), "response")
    expect((await readReply(response)).json.result.structuredContent.result).toBe("0.3")
    expect(await exited).toBe(0)
  })

  it("explains a port that is in use", async () => {
    const { port } = new URL(await serve())
    const { status, stderr } = reckoner(["http", "--port", port])
    expect(status).toBe(1)
    expect(stderr).toMatch(new RegExp(`^Cannot listen on 127.0.0.1:${port}: the port is already in use.*--port.\n$`))
  })

  it.each([
    [["--port", "65536"], "--port needs a whole number"],
    [["--host", "localhost:3000"], "--host needs an address with no port"],
    [["--toolsets", "core,scratchpad"], "RECKONER_TOKEN"],
  ])("refuses %j", (args, message) => {
    const refused = reckoner(["http", ...args], { env: {} })
    expect(refused).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) })
  })

  it("takes 8 MiB with the scratchpad, whose tools have no pages", async () => {
    const env = { RECKONER_TOKEN: "t", RECKONER_DB: ":memory:" }
    const { url } = await start(["--toolsets", "core,scratchpad"], env)
    const padded = (bytes) => ({ body: JSON.stringify(sum).padEnd(bytes), headers: { authorization: "Bearer t" } })
    expect((await send(`${url}/mcp`, padded(2 ** 23))).status).toBe(200)
    expect((await send(`${url}/mcp`, padded(2 ** 23 + 1))).status).toBe(413)
    for (const name of (await send(`${url}/mcp`)).json.tools)
      expect((await send(`${url}/en/${name}`)).status).toBe(calculators.has(name) ? 200 : 404)
  })
})

describe("the settings", () => {
  const read = (variables, isLocal = true) =>
    httpSettings({}, "own.example", isLocal).pipe(
      Effect.withConfigProvider(ConfigProvider.fromMap(new Map(Object.entries(variables)))),
      Effect.merge,
      Effect.runSync,
    )

  it("limit the rate to 100, but not on loopback, unless told otherwise", () => {
    const rates = [
      read({}),
      read({}, false),
      read({ RECKONER_RATE_LIMIT: "5" }),
      read({ RECKONER_RATE_LIMIT: "0" }, false),
    ]
    expect(rates.map(({ rateLimit }) => rateLimit)).toEqual([0, 100, 5, 0])
  })

  it("are read as people write them", () => {
    const variables = {
      RECKONER_ALLOWED_HOSTS: "A.example:8080, https://b.example/",
      RECKONER_ALLOWED_ORIGINS: "https://App.example:443/",
      RECKONER_TRUST_PROXY: "1",
      RECKONER_TOKEN: "s3cret\n",
    }
    expect(read(variables)).toMatchObject({
      allowedHosts: ["own.example", "a.example", "b.example"],
      allowedOrigins: ["https://app.example"],
      trustProxy: true,
      token: "s3cret",
    })
  })

  it.each([
    [{ RECKONER_RATE_LIMIT: "-1" }, "--rate-limit"],
    [{ RECKONER_ALLOWED_HOSTS: "a:b:c" }, "--allowed-hosts"],
    [{ RECKONER_ALLOWED_ORIGINS: "app.example.com" }, "--allowed-origins"],
    [{ RECKONER_ALLOWED_ORIGINS: "localhost:5173" }, "--allowed-origins"],
    [{ RECKONER_TRUST_PROXY: "maybe" }, "--trust-proxy"],
    [{ RECKONER_TOKEN: "pässword" }, "RECKONER_TOKEN"],
  ])("refuse %j", (variables, name) => {
    expect(read(variables)).toMatchObject({ code: 2, message: expect.stringContaining(name) })
  })
})
