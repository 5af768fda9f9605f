import { describe, expect, test } from "vitest"
import { calculators } from "../../../src/tools/catalogue.js"
import * as core from "../../../src/tools/core/index.js"
import { directory } from "../../../src/tools/directory.js"
import { answer, call, refuses, result } from "../../support/call.js"

test("the catalogue holds the core calculators and those of the directory, once each", () =>
  expect(calculators.size).toBe(Object.keys(core).length + Object.values(directory).flat().length))

describe("find_calculator", () => {
  test.each([
    ["matrix_power", "matrix_power(a, n)"],
    ["significant figures", "sigfig(x, figures)"],
    ["what does BITAND take", "bitand(a, b)"],
    ["running totals", "cumsum(list)"],
  ])("%s finds a sheet's function, with its arguments", async (query, usage) =>
    expect((await answer("find_calculator", { query })).details.functions[0]).toContain(usage),
  )

  // The wanted matches are model-labelled.
  test.each(
    Object.entries({
      VAT: "sales_tax",
      "standard deviation": "describe",
      "monthly mortgage payment": "loan_payment",
      "mortgage with extra payments": "amortization",
      XIRR: "irr",
      "days between dates": "date_diff",
      "meeting time zone": "timezone_convert",
      "what is 15% of 80": "percentage",
      "what's 30% off $80": "discount",
      "how many r's in strawberry": "text_count",
      "correlation between height and weight": "regression",
      "how far is London from Paris": "geo_distance",
      "area of a room": "geometry",
      "make this all caps": "case_convert",
      "kg to lbs": "convert_units",
      "take home pay": "progressive_tax",
      "how much house can I afford": "tvm",
      "compund intrest": "compound_interest",
      "quadratic equation": "polynomial_roots",
      crc32: "checksum",
      "sha256 of a string": "hash",
      Kreditrate: "loan_payment",
      计算房贷月供: "loan_payment",
      "how many days until 2027": "date_diff",
      "how many cups in a litre": "convert_units",
    }),
  )("%s leads with %s", async (query, name) => {
    const envelope = await answer("find_calculator", { query })
    expect(envelope.details.matches[0].name).toBe(name)
    expect(JSON.stringify(envelope).length).toBeLessThan(8_192)
  })

  test("every calculator is the first match for its own name", async () => {
    for (const name of calculators.keys())
      expect((await answer("find_calculator", { query: name })).details.matches[0].name).toBe(name)
  })

  test("a match's example runs as it is given", async () => {
    const [{ name, input_schema, example }] = (await answer("find_calculator", { query: "mortgage" })).details.matches
    expect(input_schema.required).toContain("principal")
    expect(await result("run_calculator", { name, arguments: JSON.stringify(example.arguments) })).toBe("2212.24")
  })

  test("no query lists every name, and no match says what to do", async () => {
    expect((await answer("find_calculator", {})).details.matches.map(({ name }) => name)).toEqual([
      ...calculators.keys(),
    ])
    expect((await answer("find_calculator", { query: "zzzz" })).details).toEqual({
      matches: [],
      notes: [expect.stringContaining("list every")],
    })
  })
})

describe("run_calculator", () => {
  test("gives the calculator's own envelope, from text or an object", async () => {
    const args = { value: "1994", locale: "zh" }
    const direct = await call("roman_numeral", args)
    expect(await call("run_calculator", { name: "Roman-Numeral", arguments: JSON.stringify(args) })).toEqual(direct)
    expect(await call("run_calculator", { name: "roman_numeral", arguments: args })).toEqual(direct)
  })

  test("keeps every digit of a long number in JSON text", async () =>
    expect(await result("run_calculator", { name: "prime", arguments: '{"n": 2305843009213693951}' })).toBe("true"))

  test("returns the schema with bad arguments", async () => {
    const error = await refuses(
      "run_calculator",
      { name: "npv" },
      { type: "InvalidArgument", argument: "rate_percent" },
    )
    expect(error.input_schema.required).toEqual(["rate_percent", "cash_flows"])
  })

  test.each([
    [{ name: "create-workflow" }, { type: "UnknownName", argument: "name" }],
    [{ name: "constructor" }, { type: "UnknownName", argument: "name" }],
    [{ name: "loan_paymnet" }, { type: "UnknownName", mentions: "`loan_payment`" }],
    [{ name: "vat" }, { type: "UnknownName", mentions: "`sales_tax`" }],
    [
      { name: "npv", arguments: "{rate: 1}" },
      { type: "InvalidArgument", argument: "arguments" },
    ],
    [
      { name: "npv", arguments: "[1]" },
      { type: "InvalidArgument", mentions: "object" },
    ],
  ])("refuses %j", (args, error) => refuses("run_calculator", args, error))
})
