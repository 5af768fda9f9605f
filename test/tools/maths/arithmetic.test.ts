import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

describe("percentage", () => {
  test.each([
    [{ op: "of", percent: "15%", value: "$1,200" }, "180"],
    [{ op: "what_percent", part: "30", whole: "120" }, "25"],
    [{ op: "whole", part: "30", percent: "25" }, "120"],
    [{ op: "change", from: "-50", to: "-25" }, "50"],
    [{ op: "difference", from: "60", to: "40" }, "40"],
    [{ op: "increase", percent: "10", value: "80" }, "88"],
    [{ op: "decrease", percent: "10", value: "80" }, "72"],
    [{ op: "before_increase", percent: "25", value: "100" }, "80"],
  ])("%j", async (args, expected) => expect(await result("percentage", args)).toBe(expected))

  test("a change between rates is also given in points", async () =>
    expect(await answer("percentage", { op: "change", from: "4%", to: "5%" })).toMatchObject({
      result: "25",
      details: { change: "1" },
    }))

  test.each([
    [{ op: "change", from: "0", to: "5" }, "DivisionByZero", "from"],
    [{ op: "before_decrease", percent: "100", value: "5" }, "DivisionByZero", "percent"],
    [{ op: "of", percent: "5" }, "InvalidArgument", "value"],
    [{ op: "of", percent: "5", value: "5", to: "6" }, "InvalidArgument", "to"],
  ])("refuses %j", (args, type, argument) => refuses("percentage", args, { type, argument }))
})

describe("fraction", () => {
  test.each([
    ["6/8", "3/4"],
    ["-1 1/2", "-3/2"],
    ["0.333", "333/1000"],
    ["0.(3)", "1/3"],
    ["0.1666...", "1/6"],
    ["0.16\u0305", "1/6"],
    ["1.2[34]", "611/495"],
    ["0.999…", "1"],
    ["0.142857142857...", "1/7"],
    ["1/2 ÷ 3/4", "2/3"],
    ["2 1/4 / 1 1/2", "3/2"],
    ["5 1/4 - 2 1/2", "11/4"],
    ["2½", "5/2"],
    ["12.5%", "1/8"],
  ])("%s is %s", async (value, expected) => expect(await result("fraction", { value })).toBe(expected))

  test.each([
    [{ value: "0.3", denominator: 16 }, "5/16"],
    [{ value: "-3.14159265", max_denominator: 100 }, "-311/99"],
    [{ value: "0.75", max_denominator: 100 }, "3/4"],
  ])("nearest to %j", async (args, expected) => expect(await result("fraction", args)).toBe(expected))

  test("the mixed and repeating forms read back as the fraction", () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: -999, max: 999 }), fc.integer({ min: 1, max: 300 }), async (n, d) => {
        const { result: lowest, details } = await answer("fraction", { value: `${n}/${d}` })
        expect(BigInt(details.numerator) * BigInt(d)).toBe(BigInt(details.denominator) * BigInt(n))
        for (const value of [details.mixed, details.repeating ?? details.decimal])
          expect(await result("fraction", { value })).toBe(lowest)
      }),
      { seed: 1, numRuns: 60 },
    ))

  test.each([
    [{ value: "0.142857..." }, { type: "AmbiguousInput" }],
    [{ value: "1/0" }, { type: "DivisionByZero", at: [2, 3] }],
    [{ value: "1e-2000" }, { type: "LimitExceeded" }],
    [{ value: "1", denominator: 2, max_denominator: 2 }, { type: "InvalidArgument" }],
  ])("refuses %j", (args, error) => refuses("fraction", args, error))
})

describe("round_number", () => {
  // The table of java.math.RoundingMode, with the three rules that it lacks.
  const values = ["5.5", "2.5", "1.6", "1.1", "1", "-1.1", "-1.6", "-2.5", "-5.5"]
  test.each(
    Object.entries({
      up: "6 3 2 2 1 -2 -2 -3 -6",
      down: "5 2 1 1 1 -1 -1 -2 -5",
      ceiling: "6 3 2 2 1 -1 -1 -2 -5",
      floor: "5 2 1 1 1 -2 -2 -3 -6",
      half_up: "6 3 2 1 1 -1 -2 -3 -6",
      half_down: "5 2 2 1 1 -1 -2 -2 -5",
      half_even: "6 2 2 1 1 -1 -2 -2 -6",
      half_odd: "5 3 2 1 1 -1 -2 -3 -5",
      half_ceiling: "6 3 2 1 1 -1 -2 -2 -5",
      half_floor: "5 2 2 1 1 -1 -2 -3 -6",
    }),
  )("%s", async (mode, expected) =>
    expect((await Promise.all(values.map((value) => result("round_number", { value, mode })))).join(" ")).toBe(
      expected,
    ),
  )

  test.each([
    [{ value: "2.675", decimals: 2 }, "2.68"],
    [{ value: "-0.001", decimals: 2 }, "0.00"],
    [{ value: "1250", decimals: -2, mode: "bankers" }, "1200"],
    [{ value: "999.6", significant_digits: 3 }, "1000"],
    [{ value: "6.02214076e23", significant_digits: 4 }, "6.022e+23"],
    [{ value: "1.12", multiple: "0.05" }, "1.10"],
    [{ value: "0.7", multiple: "1/3" }, "2/3"],
  ])("%j", async (args, expected) => expect(await result("round_number", args)).toBe(expected))

  test("takes one kind of place", () =>
    refuses(
      "round_number",
      { value: "1", decimals: 1, significant_digits: 2 },
      { type: "InvalidArgument", argument: "decimals" },
    ))
})

describe("ratio", () => {
  test.each([
    [{ ratio: "1.5 : 2 : 3/4" }, "6:8:3"],
    [{ ratio: "1,000 to 250" }, "4:1"],
    [{ ratio: [0, 5] }, "0:1"],
    [{ ratio: "1:2", total: "100" }, "100/3:200/3"],
    [{ ratio: "2:3:4", equals: "?:9:?" }, "6:9:12"],
  ])("%j", async (args, expected) => expect(await result("ratio", args)).toBe(expected))

  test.each([
    [{ ratio: "0:0" }, { type: "InvalidArgument" }],
    [{ ratio: "2:-3" }, { type: "InvalidArgument", at: [2, 4] }],
    [{ ratio: "2:3", equals: "4:7" }, { type: "NoSolution" }],
    [{ ratio: "2:3", equals: "x:y" }, { type: "InvalidArgument" }],
    [{ ratio: "2:3", equals: "1:2:x" }, { type: "InvalidArgument" }],
  ])("refuses %j", (args, error) => refuses("ratio", args, error))
})
