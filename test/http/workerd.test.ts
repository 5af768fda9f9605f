/** The built Worker in Cloudflare's own runtime, with no compatibility flag and no way out to the network. */
import { spawn } from "node:child_process"
import { once } from "node:events"
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { createRequire } from "node:module"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { beforeAll, expect, it } from "vitest"
import { calculators } from "../../src/tools/catalogue.js"
import { expectView, withViews } from "../support/views.js"
import { clients, post, send, submit, sum, textOf, toolCall } from "./servers.js"

const require = createRequire(import.meta.url)

const config = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.js")],
      compatibilityDate = "2025-06-01",
      bindings = [(name = "RECKONER_TOOLSETS", text = "all"), (name = "RECKONER_RATE_LIMIT", json = "0")],
    )),
    (name = "internet", network = (allow = [])),
  ],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
);`

let url

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "reckoner-workerd-"))
  copyFileSync(require.resolve("reckoner-mcp/worker"), join(folder, "worker.js"))
  writeFileSync(join(folder, "config.capnp"), config)
  const workerd = spawn(require("workerd").default, ["serve", join(folder, "config.capnp"), "--control-fd=3"], {
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  })
  const [event] = await Promise.race([once(workerd.stdio[3], "data"), once(workerd, "exit")])
  url = `http://127.0.0.1:${JSON.parse(event).port}`
  return () => {
    workerd.kill("SIGKILL")
    rmSync(folder, { recursive: true })
  }
})

it("answers many first requests at once", async () => {
  const numbers = Array.from({ length: 32 }, (_, index) => index)
  const replies = await Promise.all(
    numbers.map((n) => post(url, toolCall("basic_calculate", { expression: `${n}*2` }))),
  )
  expect(replies.map(({ json }) => json.result.structuredContent.result)).toEqual(numbers.map((n) => String(n * 2)))
})

it.each(Object.entries(clients))("gives every calculator's examples to a client of %s", async (_, connect) => {
  const client = await connect(url)
  for (const { name, guide } of calculators.values()) {
    const calls = guide.examples.map(({ args }) => client.callTool({ name, arguments: args }))
    expect((await Promise.all(calls)).map(({ structuredContent }) => structuredContent)).toMatchObject(
      guide.examples.map(({ result }) => ({ result, source_url: `${url}/en/${name}` })),
    )
  }
})

it.each(Object.entries(clients))("has the view for a client of %s", async (_, connect) =>
  expectView(await connect(url, {}, withViews)),
)

// ISO 4217 gives each of these two decimals.
it.each(["SLE", "ZWG", "XCG", "RSD"])("knows the currency %s, whatever its Intl says", async (currency) => {
  const resultOf = async (name, args) => (await post(url, toolCall(name, args))).json.result.structuredContent.result
  expect(await resultOf("number_format", { value: "1234.567", currency })).toMatch(/1,234\.57$/)
  expect(await resultOf("calculate", { sheet: `3 ${currency} + 4 ${currency}` })).toBe("7")
})

it("serves pages and runs their forms", async () => {
  expect(textOf((await send(`${url}/zh/loan_payment`)).body, "h1")).toBe("贷款还款额")
  expect(textOf((await submit(`${url}/de/basic_calculate`, { expression: "6×7" })).body, "output")).toBe("42")
})

it("keeps its guards", async () => {
  expect((await post(url, sum, { origin: "https://other.example" })).status).toBe(403)
  expect((await send(`${url}/mcp`, { body: [" ".repeat(2 ** 21), " "] })).status).toBe(413)
})
