// A doubt may refuse, and never picks. The values were worked out by hand, and the borrowed names run in their homes.
import { Effect } from "effect"
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { NO_GUARDS } from "../../src/language/guards/index.js"
import { work } from "../../src/language/stages.js"
import { call } from "../support/call.js"
import { fuzzing } from "../support/fuzzing.js"
import { expectSameUnguarded, refusals, sheets } from "./support.js"

const A = "AmbiguousInput"

describe("guards", () => {
  const operand = fc.constantFrom(
    ...["2", "3.14", "3.15", "6.283", "360", "0.5", "pi", "x", "t", "xs", "(x + 1)", "15%", "300%", "$100", "(500)"],
    ...[
      "50 Hz",
      "2 s",
      "1 min",
      "90 deg",
      "300 K",
      "20 °C",
      "5 Δ°C",
      "2 m",
      "2026-01-31",
      "1 year",
      "[[1, 2], [3, 4]]",
    ],
  )
  const sign = fc.constantFrom(" + ", " - ", " * ", " / ", "/", " ", "", "^", " % ", " & ")
  const sheet = fc
    .tuple(
      fc.constantFrom("", "x = 2\n", "x = 15%\nt = 3\nxs = [1, 2]\n", "x = 50 Hz\nxs = [300 K, 310 K]\n"),
      fc.constantFrom("", "", "max", "sum", "stdev", "round"),
      operand,
      fc.array(fc.tuple(sign, operand), { maxLength: 2 }),
      fc.constantFrom("", "", "", " to rpm", " to °C", " to years", " to %"),
    )
    .map(([before, name, first, rest, target]) => `${before}${name}(${first}${rest.flat().join("")})${target}`)

  test("change the value of no sheet that succeeds", async () => {
    let succeeded = 0
    await fc.assert(
      fc.asyncProperty(sheet, async (text) => {
        const { error } = await call("calculate", { sheet: text })
        expect(error?.type).not.toBe("InternalError")
        if (error) return
        succeeded++
        await expectSameUnguarded(text)
      }),
      fuzzing(1_000),
    )
    expect(succeeded).toBeGreaterThan(100)
  })

  test.each([
    ["f = 50 Hz\nf * 3.14 to rpm", "9420"],
    ["x = 2\n6 / 2x", "6"],
    ["$(500)", "500"],
  ])("are all that refuses %j", async (text, value) => {
    expect((await call("calculate", { sheet: text })).error.type).toBe(A)
    expect((await Effect.runPromise(work(text, {}, () => NO_GUARDS))).answer.result).toBe(value)
  })
})

describe("in", () =>
  sheets([
    ["sum([500 if m in [3, 6, 9, 12] else 0 for m in 1..12])", "2000"],
    ["quarter = [3, 6]\nm = 6\nm in quarter", "true"],
    ["3 in [1, 2]", "false"],
    ['"amp" in "Lamp"', "true"],
    ["3 in * 2 to cm", "15.24 cm"],
  ]))

describe("a variable after a number", () => {
  sheets([
    ["f(t) = 2t-1\nf(4)", "7"],
    ["integrate(5-3*2t-1, t, 0, 1)", "1"],
    ["f(x, y) = x^2y + 2^3 y\nf(3, 2)", "34"],
  ])
  refusals([
    ["7 mod «2pi»", A, "(2pi)"],
    ["f(t) = 9 mod «2t»\nf(2)", A, "(2t)"],
    ["f(t) = 8 // «2t»\nf(2)", A, "(2t)"],
    ["f(t) = e^«-2t»\nf(2)", A, "e^(-2t)"],
    ["n = 2\n1.05^«12n»", A, "^(12n)"],
    ["f(t) = √«4t»\nf(9)", A, "√(4t)"],
    ["f(t) = 2t«[0]»\nf([4, 5])", A, "2 * t[0]"],
  ])
})

describe("turns and radians", () => {
  sheets([
    ["f = 50 Hz\nf * 3.15 to rpm", "9450 rpm"],
    ["f = 50 Hz\n2 * pi * f to rpm", "3000 rpm"],
    ["f = 50 Hz\nf * 2 * pi to rpm", "3000 rpm"],
    ["f = 50 Hz\nsqrt((2pi)^2 * f^2) to rpm", "3000 rpm"],
    // 200 steps of 1.8° are one turn.
    ["1.8 deg * 200 Hz to rpm", "60 rpm"],
    ["2 kHz / (200/rev) to rpm", "600 rpm"],
    ["f = 50 Hz\n(2pi rad) * f to rpm", "3000 rpm"],
  ])
  refusals([
    ["f = 50 Hz\n«f * 3.14 to rpm»", A, "write pi"],
    ["f = 50 Hz\n«f * radians(360) to rad/s»", A, "write pi"],
    ["f = 50\nw = 2 * pi * f Hz\n«w to rad/s»", A, "write pi"],
    ["«(2 * pi * 50) Hz to rpm»", A, "write pi"],
    ["rim = (pi * 0.6) m\n«rim * 100 rpm»", A, "twice"],
    ["n = 10 / (2 s)\n«n to rpm»", A, "revolutions or radians"],
    ["«mod(370 deg, 360)»", A, "deg"],
    ["«max(100 deg, 90)»", A, "deg"],
    ["pi/«2 rad/s»", A, "divisor"],
  ])
})

describe("percentages", () => {
  sheets([
    ["$100 + 300%/2", "250 USD"],
    ["4.5 % -3.25 %", "0.0125"],
    ["$100 + 6%/year * 6 month * $100", "103 USD"],
    ["$100 + effect(10%, 2)", "110.25 USD"],
  ])
  refusals([
    ["x = 200\n15«%»x", A, "remainder"],
    ["50«%»π", A, "remainder"],
    ["p = 15%\n«$100 + p * 2»", A, "share"],
    ["«$100 + 6%/year * 6 month»", A, "share"],
    ["r = 10 %/year\n«$100 - r * 2 year»", A, "share"],
    ["«$100 + (10% + 0.05)»", A, "share"],
    ["«$100 + 6%/year * 6 month * 2»", A, "share"],
    ["«$100 + min(10%, 0.2)»", A, "share"],
    ["«$(500)»", A, "accountants"],
  ])
})

describe("temperatures", () => {
  sheets([["stdev([300 K, 310 K, 320 K]) to °C", "10 Δ°C"]])
  refusals([
    ["«(310 K - 300 K) to °C»", A, "difference"],
    ["x = 10 K\n«x * 2 to °C»", A, "difference"],
  ])
})

describe("names that could be two things", () => {
  sheets([["sum(k * 0.08, k, 5, 10)", "3.6"]])
  refusals([
    ["x = 2\n6 / «2x»", A, "below the line"],
    ["p = 100\nsum(p * 0.08, «p», 5, 10)", A, "index"],
    ["f(m, s) = 2«m»/s\nf(1, 2)", A, "variable"],
    ["L = 3\n2 «L»", A, "liter"],
    ["«std»([1, 2, 4])", "UnknownName", "stdev.p"],
    ["«(2026-03-01 - 2020-03-01) to years»", A, "calendar"],
  ])
})

describe("matrices", () => {
  sheets([
    ["matrix_power([[1, 1], [1, 0]], 10)", "[[89, 55], [55, 34]]"],
    ["[[1, 2], [3, 4]] + [10, 20]", "[[11, 22], [13, 24]]"],
  ])
  refusals([
    ["A = [[1, 1], [1, 0]]\n«A^10»", A, "matrix_power"],
    ["A = [[1, 1], [1, 0]]\n«A * A»", A, "@"],
  ])
})

describe("habits of other languages", () => {
  sheets([
    ["[int(-2.5), INT(-2.5)]", "[-2, -3]"],
    ["[0 or 5, 3 and 4]", "[5, 4]"],
    ["(2^32 - 1) & 0xFF", "255"],
  ])
  refusals([
    ["5 «^» 3 & 1", A, "xor"],
    ["2 «^» 3 | 1", A, "xor"],
    ["x = 5\nx «^» (x << 2)", A, "xor"],
  ])
})
