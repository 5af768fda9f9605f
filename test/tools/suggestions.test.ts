// What an error offers in place of the input. The wanted advice is model-labelled, and the results are from Python's fractions.
import { describe, expect, test } from "vitest"
import { slipOf } from "../../src/errors/index.js"
import { call, followRewrites } from "../support/call.js"

const loan = (principal) => ({ principal, annual_rate_percent: "5", years: "1" })
const suggestionFor = async (name, args) => (await call(name, args)).error.suggestion

describe("a near name", () => {
  test.each([
    ["sqr", "sqrt"],
    ["sqrtt", "sqrt"],
    ["qsrt", "sqrt"],
    ["nvp", "npv"],
    ["rounf", "round"],
    ["avarage", "average"],
    ["payments", "payment"],
    ["cashFlows", "cash_flows"],
  ])("%s is a slip for %s", (typed, name) => expect(slipOf(typed, [name])).toBe(name))

  // Each of these is a function of its own in a spreadsheet, Python or SciPy, or a unit.
  test.each([
    ["roundup", "round"],
    ["npv", "npr"],
    ["ipmt", "pmt"],
    ["gtt", "Gt"],
    ["mduration", "pduration"],
    ["duration", "pduration"],
    ["daverage", "average"],
    ["averagea", "average"],
    ["cumproduct", "sumproduct"],
    ["fmean", "gmean"],
    ["modf", "mod"],
    ["erfcx", "erfc"],
    ["exp1", "expm1"],
    ["oct", "cot"],
    ["stdev.s", "stdev.p"],
    ["sha3", "sha1"],
  ])("%s is no slip for %s", (typed, name) => expect(slipOf(typed, [name])).toBeUndefined())
})

describe("a rewrite", () => {
  test.each([
    ["scientific_calculator", { expression: "sqrt 4 + 5" }, ["7"]],
    ["basic_calculate", { expression: "sqtr(4)" }, ["2"]],
    ["basic_calculate", { expression: "200 + 10%" }, ["220", "200.1"]],
    ["simple_interest", loan("(60 + 40"), ["5.00"]],
    ["convert_units", { value: "1", from: "W/(m*K", to: "W/(cm*K)" }, ["0.01"]],
    ["convert_units", { value: "1,5 m", to: "cm" }, ["1500", "150"]],
    ["calculate", { sheet: "a = 2\ntotal: a * 5" }, ["10"]],
    ["calculate", { sheet: "for k in 1..3:\n  x = k 2\nx" }, ["6"]],
    ["calculate", { sheet: "5 km in m" }, ["5000"]],
  ])("%s offers one for %j, which gives %j", async (name, args, results) =>
    expect(await followRewrites(name, args, (await call(name, args)).error)).toEqual(results),
  )

  test.each([
    ["basic_calculate", { expression: "1;2" }],
    ["scientific_calculator", { expression: "ROUNDUP(2.3, 0)" }],
    ["scientific_calculator", { expression: "NPV(0.1, 1, 2)" }],
    ["scientific_calculator", { expression: "sqrt 1/4" }],
    ["scientific_calculator", { expression: "ln 2^3" }],
    ["scientific_calculator", { expression: "SUMPRODUCT({1,2},{3,4})" }],
    ["simple_interest", loan("<b>")],
    ["bit_operation", { op: "not", a: "@" }],
    ["calculate", { sheet: "3:4" }],
    ["calculate", { sheet: "Total cost: 5" }],
    ["calculate", { sheet: "sqrt 4" }],
    ["calculate", { sheet: "x = * 2 *" }],
    ["calculate", { sheet: "(1 +" }],
  ])("%s offers none for %j", async (name, args) => expect(await suggestionFor(name, args)).not.toContain("`"))

  test("a symbol in the wrong case gets each unit that it could be, by name", async () =>
    expect(await suggestionFor("convert_units", { value: "1", from: "KG", to: "g" })).toBe(
      "Did you mean `kg` (kilogram) or `kG` (kilogauss)?",
    ))
})

describe.each([
  ["basic_calculate", (expression) => ({ expression })],
  ["scientific_calculator", (expression) => ({ expression })],
  ["programmer_calculate", (expression) => ({ expression })],
  ["decimal_arithmetic", (expression) => ({ expression, decimals: 2 })],
  ["simple_interest", loan],
  ["convert_units", (value) => ({ value, from: "m", to: "ft" })],
])("%s names calculate", (name, argsFor) =>
  test.each([
    "x + 1",
    "r = 2; r * 2",
    "5 km + 3 mi",
    "5km",
    "5 min",
    String.raw`\frac{1}{2}`,
    String.raw`$\sqrt{2}$`,
    "PMT(1, 12, 100)",
    "NORM.DIST(1, 0, 1, TRUE)",
  ])("for %s", async (text) => expect(await suggestionFor(name, argsFor(text))).toMatch(/\bcalculate\b/)),
)
