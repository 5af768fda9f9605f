import { Effect, Layer, Option } from "effect"
import { describe, expect, test } from "vitest"
import { calculate } from "../../src/tools/core/calculate.js"
import { Worksheet } from "../../src/language/Worksheet.js"
import { call } from "../support/call.js"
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

// The value is ζ(2) − ζ(2, 100001), from mpmath.
test("a sum too long to keep its steps still has its digits, and refuses more", async () => {
  const sheet = "s = 0\nfor k in range(1, 100001): s += 1 / k^2\ns"
  expect((await call("calculate", { sheet, precision: 30 })).result).toBe("1.64492406689822626980574850331")
  const { error } = await call("calculate", { sheet, precision: 80 })
  expect([error.type, error.position]).toEqual(["LimitExceeded", { start: sheet.length - 1, end: sheet.length }])
})

// By Python's fractions and mpmath, each `round` here is 0 and each difference is not. A guess gives the opposite.
describe("a stored value does not lose sight of a tiny term", () => {
  refusals([
    ["«round(0.5 - 1e-5000)»", "LimitExceeded", "one more digit"],
    ["«round(sum([-0.5, 1e-5000]))»", "LimitExceeded", "one more digit"],
    ["x = 1e-1700\n«round(0.5 * (1 - x) * (1 + x))»", "LimitExceeded", "one more digit"],
    ["x = (10^5000 + 1)/10^5000\n«x - 1»", "LimitExceeded", "small term"],
    [
      "s = 0.5 - exp(-200)\nr = sin(1)\nfor k in range(100000): s = s * r / r\n«round(s)»",
      "LimitExceeded",
      "one more digit",
    ],
  ])

  // By Python's fractions, the balance is 0.
  test("and a long fraction that has none may still cancel", async () => {
    const sheet = "r = 0.065/52\np = -pmt(r, 1560, 300000)\nb = 300000\nfor k in range(1560): b = b * (1 + r) - p\nb"
    expect((await call("calculate", { sheet })).result).toBe("0")
  })
})
