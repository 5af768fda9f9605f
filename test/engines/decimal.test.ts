import { describe, expect, test } from "vitest"
import { answer, call, refuses, result } from "../support/call.js"
import { tablesFor } from "../support/expressions.js"

const { gives, notes, fails } = tablesFor("basic_calculate")

describe("exact results", () =>
  gives(
    [
      ["0.1 + 0.2", "0.3"],
      ["1/3*3", "1"],
      ["1.50 * 2", "3"],
      ["0 * -1", "0"],
      ["3^200 % 7", "2"],
      ["-7 % 3", "2"],
      ["0.45 % 0.15", "0"],
      ["-17 // 5", "-4"],
      ["10^80 + 3 - 10^80", "3"],
      ["1e-400 * 1e400", "1"],
      ["0^0", "1"],
      ["(-1)^(10^50 + 1)", "-1"],
      ["(2/3)^-2", "2.25"],
      ["9.11 > 9.9", "false"],
      ["1e-20 == 0", "false"],
      ["0.1 + 0.2 >= 0.3", "true"],
      ["7^20000/3^30000 * 3^30000/7^20000", "1"],
      ["2^128", "340282366920938463463374607431768211456"],
      ["1e30", `1${"0".repeat(30)}`],
      ["10^5000", "1e+5000"],
      ["0.000001", "0.000001"],
      ["1.5e-7", "1.5e-7"],
      ["1000", "1000", { precision: 2 }],
      ["2^-100", "7.888609052210118054117285652827862296732064351090230047702789306640625e-31"],
    ],
    { exact: true },
  ))

describe("rounded results", () =>
  gives(
    [
      ["1/3", "0.3333333333333333333333333333333333"],
      ["-2/3", "-0.66667", { precision: "5" }],
      ["2.5", "3", { precision: 1 }],
      ["-0.125", "-0.13", { precision: 2 }],
      ["123456", "1.23e+5", { precision: 3 }],
      ["9.996", "10", { precision: 3 }],
      ["99.96", "1e+2", { precision: 2 }],
      ["10^40/7", "1.428571428571428571428571428571429e+39"],
      ["2^20000", "3.980276840337966592354307206191202e+6020"],
      ["10000*(1+0.05/365)^(365*30)", "44812.28688524515247752280085827483"],
    ],
    { exact: false },
  ))

describe("errors", () => {
  fails("DivisionByZero", [
    ["1 / 0", [4, 5]],
    ["１ ÷ 0", [4, 5]],
    ["5 % (2 - 2)", [4, 11]],
    ["5 // 0", [5, 6]],
    ["0^-1", [0, 1]],
  ])
  fails("UnsupportedOperation", [["1 + 2^0.5", [4, 9], "scientific_calculator"]])
  fails("OverflowError", [
    ["9^9^9", [0, 5], "scientific_calculator"],
    ["1e1000000000 % 7", [0, 12]],
    ["7^100000 * 7^100000", [0, 19]],
  ])
  fails("LimitExceeded", [["1", undefined, "1000", { precision: 1001 }]])
  fails("InvalidArgument", [
    ["1", undefined, "at least 1", { precision: 0 }],
    ["1", undefined, "precision", { precison: 5 }],
  ])
})

describe("long input", () => {
  notes([[Array(20_000).fill("1.25").join("+"), "25000", "details.expression is cut"]])

  test("work that hides inside the limits is refused, and the next call is right", async () => {
    const { error } = await call("basic_calculate", { expression: Array(9_000).fill("7^100000").join("-") })
    expect(error.type).toBe("LimitExceeded")
    expect(error.position.end).toBeLessThan(9_000)
    expect(await result("basic_calculate", { expression: "7^3" })).toBe("343")
  })
})

describe("details", () => {
  test("a rounded fraction gives its exact value", async () => {
    expect((await answer("basic_calculate", { expression: "2/6" })).details).toEqual({
      expression: "2/6",
      exact: false,
      fraction: "1/3",
    })
  })

  test("steps are the operations in order", async () => {
    const { details } = await answer("basic_calculate", { expression: "-(2 + 3 * 4) / -3 < 50%", steps: "true" })
    expect(details.steps).toEqual([
      "3 * 4 = 12",
      "2 + 12 = 14",
      "-14 = -14",
      "(-14) / (-3) = 14/3",
      "50% = 0.5",
      "(14/3) < 0.5 = false",
    ])
  })

  test("long steps are cut, and say so", async () => {
    const envelope = await answer("basic_calculate", { expression: Array(5_000).fill("1/7").join("*"), steps: true })
    expect(envelope.details.steps.at(-1)).toMatch(/more steps are left out/)
    expect(JSON.stringify(envelope).length).toBeLessThan(8_192)
  })

  test("a missing expression is named", () =>
    refuses("basic_calculate", {}, { type: "InvalidArgument", argument: "expression" }))
})
