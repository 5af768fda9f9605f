import { afterAll, beforeAll, expect, test } from "vitest"
import { calculators } from "../../src/tools/catalogue.js"
import { defaultTools } from "../../src/tools/defaultTools.js"
import { toolsOf } from "../../src/tools/toolsets.js"
import { connect } from "../support/command.js"

let client, listing
beforeAll(async () => {
  client = await connect(["--toolsets", "lean"])
  listing = await client.listTools()
})
afterAll(() => client.close())

const call = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent
const run = (name, args) => call("run_calculator", { name, arguments: JSON.stringify(args) })
const namesOf = (tools) => tools.map(({ name }) => name)

test("lists its tools in 6,000 bytes, and the instructions name no others", () => {
  const lean = ["calculate", "check_math", "find_calculator", "run_calculator"]
  expect(namesOf(listing.tools)).toEqual(namesOf(defaultTools).filter((name) => lean.includes(name)))
  expect(Buffer.byteLength(JSON.stringify(listing))).toBeLessThanOrEqual(6_000)
  const named = client.getInstructions().match(/\w+_\w+/g)
  expect(named.filter((name) => calculators.has(name) && !lean.includes(name))).toEqual([])
})

test("names and reaches every calculator", async () => {
  const words = JSON.stringify(listing).split(/\W+/)
  for (const [name, { guide }] of calculators) {
    expect(words).toContain(name)
    expect((await run(name, guide.examples[0].args)).result).toBe(guide.examples[0].result)
  }
})

test("only the best match carries its schema", async () => {
  const [best, ...others] = (await call("find_calculator", { query: "interest" })).details.matches
  expect(Object.keys(best)).toEqual(["name", "description", "input_schema", "example"])
  expect(new Set(others.flatMap(Object.keys))).toEqual(new Set(["name", "description"]))
})

test.each([
  [{ principal: "1000", annual_rate_percent: "5" }, true],
  [{ annual_rate_percent: "5", years: "1" }, true],
  [{ principal: "1000", annual_rate_percent: "5", years: "1", colour: "red" }, true],
  [{ principal: "1000", annual_rate_percent: "5", years: "1", decimals: -1 }, false],
])("the error for %j carries the schema: %s", async (args, hasSchema) => {
  const { error } = await run("loan_payment", args)
  expect([error.type, "input_schema" in error]).toEqual(["InvalidArgument", hasSchema])
})

test("an error says how to call a calculator that it names", async () => {
  const { error } = await run("basic_calculate", { expression: "sqrt(2)" })
  expect(error).toMatchObject({ type: "UnsupportedOperation", position: { start: 0, end: 4 } })
  expect(error.suggestion).toContain("Call scientific_calculator through run_calculator.")
  await expect(client.callTool({ name: "basic_calculate" })).rejects.toThrow("run_calculator")
})

test("a variable with a calculator's name is not taken for it", async () =>
  expect((await call("calculate", { sheet: "sales_tax * 2" })).error.suggestion).not.toContain("run_calculator"))

test("it joins other toolsets, and core takes its place", () => {
  expect(namesOf(toolsOf(["lean", "science"]))).toEqual([...namesOf(listing.tools), ...namesOf(toolsOf(["science"]))])
  expect(toolsOf(["lean", "core"])).toEqual(defaultTools)
})
