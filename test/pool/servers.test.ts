/** The built servers, under a small heap, with real clients. `npm run bench -- pool` has the times. */
import { describe, expect, onTestFinished, test } from "vitest"
import { clients, post, resultOf, send, startCommand, sum, textOf, toolCall } from "../http/servers.js"
import { call } from "../support/call.js"
import { connect } from "../support/command.js"
import { hardSheets, longTable, longTableTotal } from "../support/hardSheets.js"

const env = { NODE_OPTIONS: "--max-old-space-size=256" }

const serveHttp = async () => {
  const { url, stop } = await startCommand([], env)
  onTestFinished(() => stop())
  return url
}

const transports = {
  stdio: async () => {
    const client = await connect([], env)
    onTestFinished(() => client.close())
    return client
  },
  HTTP: async () => clients["2025-11-25"](await serveHttp()),
}

const ask = async (client, args, name = "calculate") =>
  (await client.callTool({ name, arguments: args }, undefined, { timeout: 120_000 })).structuredContent

describe.each(Object.entries(transports))("on %s", (_, open) => {
  test("hard sheets get a short answer or LimitExceeded, and the server goes on", async () => {
    const client = await open()
    for (const reply of await Promise.all(Object.values(hardSheets).map((args) => ask(client, args)))) {
      expect(reply.error?.type ?? "answered").toMatch(/^(LimitExceeded|answered)$/)
      expect(JSON.stringify(reply).length).toBeLessThan(105_000)
    }
    expect(await ask(client, { sheet: "6 * 7" })).toMatchObject({ result: "42" })
  })

  test("eight calls on 100,000 rows at once all succeed", async () => {
    const client = await open()
    const replies = await Promise.all(Array.from({ length: 8 }, () => ask(client, longTable)))
    expect(replies.map(({ result }) => result)).toEqual(Array(8).fill(longTableTotal))
  })
})

test("a worker's answers and errors are those of the library", async () => {
  const client = await transports.stdio()
  const calls = [
    [{ sheet: "x = 5 km\nlog(100) * x", locale: "de" }, "calculate"],
    [{ sheet: "x = 2\nx / 0" }, "calculate"],
    [{ sheets: "1" }, "calculate"],
    [{ name: "calculate", arguments: "{}" }, "run_calculator"],
    [{ text: "So 2 + 2 = 5." }, "check_math"],
  ]
  for (const [args, name] of calls) expect(await ask(client, args, name)).toEqual(await call(name, args))
})

test("a client pays for its worker's work", async () => {
  const { url, stop } = await startCommand(["--rate-limit", "2"], env)
  onTestFinished(() => stop())
  expect((await post(url, toolCall("calculate", { sheet: "while true: pass" }))).status).toBe(200)
  const refused = await post(url, sum)
  expect([refused.status, Number(refused.headers["retry-after"]) > 10]).toEqual([429, true])
})

test("a page's sheet runs in the pool too, and its errors are still translated", async () => {
  const url = await serveHttp()
  const page = async (locale, args) => (await send(`${url}/${locale}/calculate?${new URLSearchParams(args)}`)).body
  expect(textOf(await page("en", hardSheets["endless recursion, 60 brackets deep"]), "h2")).toBe(
    "This is too much at once",
  )
  expect(resultOf(await page("en", { sheet: "6 * 7" }))).toBe("42")
  expect(await page("de", { sheet: "1/0" })).toContain("durch null")
})
