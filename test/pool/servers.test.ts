/** The built servers, under a small heap, with real clients. `npm run bench -- pool` has the times. */
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest"
import { clients, post, resultOf, send, startCommand, sum, textOf, toolCall } from "../http/servers.js"
import { call } from "../support/call.js"
import { connect } from "../support/command.js"
import { largeSheets, longSheets, longTable, longTableTotal } from "../support/hardSheets.js"

const env = { NODE_OPTIONS: "--max-old-space-size=256" }

// The tests share these, so each also shows that a server is sound after those before it.
let stdio, http
beforeAll(async () => void ([stdio, http] = await Promise.all([connect([], env), startCommand([], env)])))
afterAll(() => Promise.all([stdio.close(), http.stop()]))

const transports = { stdio: () => stdio, HTTP: () => clients["2025-11-25"](http.url) }

const ask = async (client, args, name = "calculate") =>
  (await client.callTool({ name, arguments: args }, undefined, { timeout: 120_000 })).structuredContent

// A sheet that only uses up its work is the same to either transport, so each takes half of those.
const halfOf = (side) => Object.values(longSheets).filter((_, place) => place % 2 === side)

describe.each(Object.entries(transports).map((entry, side) => [...entry, side]))("on %s", (_, open, side) => {
  test("hard sheets get a short answer or LimitExceeded, and the server goes on", async () => {
    const client = await open()
    const sheets = [...Object.values(largeSheets), ...halfOf(side)]
    for (const reply of await Promise.all(sheets.map((args) => ask(client, args)))) {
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

test("greedy sheets, sent at once, end in LimitExceeded", async () => {
  const sheets = [
    "f(n) = (1..90000) + f(n + 1)\nf(1)",
    "f(n) = exp(1..30000) + f(n + 1)\nf(1)",
    "[2^300000 + k for k in 1..100000]",
    "6 * 7",
  ]
  const replies = await Promise.all(sheets.map((sheet) => ask(stdio, { sheet })))
  const outcomes = replies.map(({ error, result }) => error?.type ?? result)
  expect(outcomes).toEqual(["LimitExceeded", "LimitExceeded", "LimitExceeded", "42"])
})

test("a worker's answers and errors are those of the library", async () => {
  const calls = [
    [{ sheet: "x = 5 km\nlog(100) * x", locale: "de" }, "calculate"],
    [{ sheet: "x = 2\nx / 0" }, "calculate"],
    [{ sheets: "1" }, "calculate"],
    [{ name: "calculate", arguments: "{}" }, "run_calculator"],
    [{ text: "So 2 + 2 = 5." }, "check_math"],
  ]
  for (const [args, name] of calls) expect(await ask(stdio, args, name)).toEqual(await call(name, args))
})

test("a client pays for its worker's work", async () => {
  const { url, stop } = await startCommand(["--rate-limit", "2"], env)
  onTestFinished(() => stop())
  expect((await post(url, toolCall("calculate", { sheet: "while true: pass" }))).status).toBe(200)
  const refused = await post(url, sum)
  expect([refused.status, Number(refused.headers["retry-after"]) > 10]).toEqual([429, true])
})

test("a page's sheet runs in the pool too, and its errors are still translated", async () => {
  const page = async (locale, args) => (await send(`${http.url}/${locale}/calculate?${new URLSearchParams(args)}`)).body
  expect(textOf(await page("en", largeSheets["endless recursion, 60 brackets deep"]), "h2")).toBe(
    "This is too much at once",
  )
  expect(resultOf(await page("en", { sheet: "6 * 7" }))).toBe("42")
  expect(await page("de", { sheet: "1/0" })).toContain("durch null")
})
