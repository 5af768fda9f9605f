import { Decimal } from "decimal.js"
import { describe, expect, test } from "vitest"
import { answer, call } from "../support/call.js"
import { noted, refusals, sheets } from "../worksheet/support.js"

// Worked by hand, with errors in the ratio 3 : 4 : 5 where two meet.
describe("values", () =>
  sheets([
    ["[1.005 +/- 0.002 m to mm]", "[(1005 ± 2)] mm"],
    [String.raw`[9.81 \pm 0.02]`, "[9.81 ± 0.02]"],
    ["[10 ± 3 + 20 ± 4]", "[30 ± 5]"],
    ["[220 ± 5%, 45% ± 3%, $100 ± 5]", "[220 ± 11, 0.45 ± 0.03, (100 ± 5) USD]"],
    ["x = 5 ± 0.1\n[x - x, x + x, x * x, x^0, 0 * x]", "[0, 10 ± 0.2, 25 ± 1, 1, 0]"],
    ["uncertainty(-20 ± 0.5 °C to °F)", "0.9 Δ°F"],
    ["uncertainty(5 m ± 1 cm)", "0.01 m"],
    ["uncertainty(mean([1, 2, 3, 4] ± 0.1))", "0.05"],
    ["[(100 ± sqrt(100)) / 2]", "[50 ± 5]"],
    ["x = 5 ± 0.1\n[x^2 if x > 3 else 0]", "[25 ± 1]"],
    ["[abs((3 ± 0.1) + 4i)]", "[5 ± 0.06]"],
    ["uncertainty(atan2(1, 0 ± 0.1))", "0.1"],
    ["a = 4 ± 0.2\n[solve(x^2 = a, x, 0, 5), integrate(a * x, x, 0, 1)]", "[2 ± 0.05, 2 ± 0.1]"],
    ["f(u) = 0 ± u\ng(u) = f(u) + 0\nround(uncertainty(g(1) - g(1))^2, 9)", "2"],
  ]))

test("a result gives its uncertainty apart, and a line shows both", async () =>
  expect(await answer("calculate", { sheet: "L = (1.005 ± 0.002) m" })).toMatchObject({
    result: "1.005",
    details: { unit: "m", uncertainty: "0.002", proven: true, lines: ["L = (1.005 ± 0.002) m"] },
  }))

describe("notes", () => noted([["uncertainty((0.001 ± 0.1)^2)", "0.0002", "understates"]]))

describe("refusals", () =>
  refusals([
    ["«cos(0 ± 0.1)»", "DomainError", "flat"],
    ["«sin((90 ± 1) deg)»", "DomainError", "flat"],
    ["x = 1 ± 0.1\n«x * x - 2 * x»", "DomainError", "flat"],
    ["«round(5.26 ± 0.1, 1)»", "DomainError", "nominal_value"],
    ["«abs(0 ± 0.1)»", "DomainError", "corner"],
    ["«sqrt(0 ± 0.1)»", "DomainError", "infinite slope"],
    ["«median([1, 2, 3] ± 0.1)»", "UnsupportedOperation", "nominal_value"],
    ["x = 5 ± 0.1\n«x > 3»", "UnsupportedOperation", "nominal_value"],
    ["norm.dist(1, 0, «-1 ± 0.1», true)", "DomainError", "above 0"],
    ["5 ± «-1»", "DomainError", "negative"],
    ["5 m ± «1 kg»", "IncompatibleUnits"],
    ["«2 * 5 ± 0.1»", "AmbiguousInput", "2 * (5 ± 0.1)"],
    ["«1.2 ± 0.1 × 10^3»", "AmbiguousInput", "(1.2 ± 0.1) × 10^3"],
    ["«5 ± 0.2 million»", "AmbiguousInput", "5 million ± 0.2 million"],
    ["(«1 ± sqrt(5)») / 2", "AmbiguousInput", "two roots"],
  ]))

const examples = Object.values(import.meta.glob("../worksheet/examples/*.ts", { eager: true, import: "default" }))
  .flat()
  .map(([sheet]) => sheet)
  .filter((sheet) => /^[\w.]+\([^\n;=±"]*\)$/.test(sheet) && !/uncertain|rand/i.test(sheet))

test("no function drops an uncertainty: it gives the one that a small step shows, or refuses", async () => {
  let carried = 0
  for (const sheet of examples) {
    for (const { 0: number, index } of [...sheet.matchAll(/(?<=[([]|, )-?\d+(\.\d+)?(?=[,)\]])/g)].slice(0, 3)) {
      const withArgument = (text) => `${sheet.slice(0, index)}(${number} ${text})${sheet.slice(index + number.length)}`
      const { success, result, details, error } = await call("calculate", { sheet: withArgument("± 1") })
      expect(error?.type, sheet).not.toBe("InternalError")
      if (!success || result.includes("±")) continue
      const [here, beside] = await Promise.all(
        ["+ 0", "+ 1e-9"].map((step) => call("calculate", { sheet: withArgument(step), precision: 30 })),
      )
      if (!beside.success) continue
      if (details.uncertainty === undefined) expect(beside.result, withArgument("± 1")).toBe(here.result)
      else if (here.details.proven) {
        const slope = new Decimal(beside.result).sub(here.result).abs().mul(1e9)
        expect(slope.div(details.uncertainty).toNumber(), withArgument("± 1")).toBeCloseTo(1, 4)
        carried++
      }
    }
  }
  expect(carried).toBeGreaterThan(50)
}, 60_000)

describe("an uncertainty is kept or refused, and never dropped", () => {
  const given = (rows) => rows.map(([sheet, ...rest]) => [`u = 0.312 ± 0.01; ${sheet}`, ...rest])
  test.each(given([["str(u)"], ['f"{u}"'], ["table(a = [u])"], ["group(table(a = [u], g = [1]), g, s = sum(a))"]]))(
    "%j keeps it",
    async (sheet) => expect((await answer("calculate", { sheet })).result).toContain("0.312 ± 0.01"),
  )
  refusals(
    given(
      [
        '«format(u, ".2f")»',
        "«sigfig(u, 2)»",
        "ode(«y' = -u * y», y(0) = 1, t)",
        "ode(y' = -y, «y(0) = u», t)",
        "limit(«sin(u * x) / x», x, 0)",
        "expand(«(x + u)^2»)",
      ].map((sheet) => [sheet, "UnsupportedOperation", "nominal_value"]),
    ),
  )
})
