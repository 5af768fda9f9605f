import { Effect, Layer, Option } from "effect"
import { describe, expect, test } from "vitest"
import { calculate } from "../../src/tools/core/calculate.js"
import { Worksheet } from "../../src/language/Worksheet.js"
import { call } from "../support/call.js"
import { connect } from "../support/command.js"
import { refusals } from "./support.js"

describe("past a stated limit", () => {
  refusals([
    ["«reverse(1..10^9)»", "LimitExceeded"],
    ["f(x) = «f([x, x])»\nf(1)", "LimitExceeded"],
    ["f(n) = «f(n + 1)»\nf(1)", "LimitExceeded", "first case"],
    ["x = 1\nfor k in 1..300: x = «[x]»", "LimitExceeded"],
  ])

  test.each([
    ["1\n".repeat(2_001), 4_000],
    [`${" ".repeat(100_000)}1`, 100_000],
    ["(".repeat(201), 200],
    [`${"-".repeat(500)}1`, 400],
  ])("a sheet that is too long or too deep is refused: %#", async (sheet, start) =>
    expect((await call("calculate", { sheet })).error).toMatchObject({ type: "LimitExceeded", position: { start } }),
  )

  test.each([
    [`${"1+".repeat(49_999)}1`, "50000"],
    [`${"(".repeat(200)}1${")".repeat(200)}`, "1"],
  ])("one at the limit is not: %#", async (sheet, result) =>
    expect(await call("calculate", { sheet })).toMatchObject({ result }),
  )
})

test("greedy sheets, sent at once, end in LimitExceeded under a 256 MB heap", async () => {
  const client = await connect([], { NODE_OPTIONS: "--max-old-space-size=256" })
  const sheets = [
    "f(n) = (1..90000) + f(n + 1)\nf(1)",
    "f(n) = exp(1..30000) + f(n + 1)\nf(1)",
    "[2^300000 + k for k in 1..100000]",
    "6 * 7",
  ]
  const replies = await Promise.all(sheets.map((sheet) => client.callTool({ name: "calculate", arguments: { sheet } })))
  const outcomes = replies
    .map(({ content }) => JSON.parse(content[0].text))
    .map(({ error, result }) => error?.type ?? result)
  expect(outcomes).toEqual(["LimitExceeded", "LimitExceeded", "LimitExceeded", "42"])
  await client.close()
})

const ENDLESS = "len([1 for a in 1..1000 for b in 1..1000 for c in 1..1000 if false])"

test("Effect.timeout interrupts a long sheet", async () => {
  const long = Effect.flatMap(Worksheet, (worksheet) => worksheet.calculate(ENDLESS))
  await Effect.runPromise(calculate({ sheet: "1" }))
  expect(await Effect.runPromise(Effect.provide(Effect.timeoutOption(long, "20 millis"), Worksheet.layer))).toEqual(
    Option.none(),
  )
})

test("the tool uses the host's Worksheet", async () => {
  const shouting = Layer.succeed(Worksheet, { calculate: (sheet) => Worksheet.standard.calculate(`(${sheet})!`) })
  expect((await Effect.runPromise(Effect.provide(calculate({ sheet: "2 + 3" }), shouting))).result).toBe("120")
})
