// One literal has one value wherever it stands, or is refused. Each is written from a value that is chosen first.
import { FastCheck as fc } from "effect"
import { expect, test } from "vitest"
import { call, refuses, result } from "../support/call.js"

const digitsIn = (text) => Number(text.replace(/[^-+\d.e]/g, ""))

/** What each place makes of a literal, or `undefined` if it refuses. */
const PLACES = {
  expression: async (expression) => (await call("basic_calculate", { expression })).result,
  sheet: async (sheet) => (await call("calculate", { sheet })).result,
  cell: async (text) => (await call("calculate", { sheet: "sum(v)", data: `item\tv\na\t${text}` })).result,
  item: async (text) => (await call("describe", { values: [text] })).result,
  argument: async (value) => (await call("round_number", { value, decimals: 9 })).result,
  conversion: async (value) => (await call("convert_units", { value, from: "s", to: "s" })).result,
  quantity: async (text) => (await call("convert_units", { value: `${text} s`, to: "s" })).result,
}

const valuesOf = async (text) => {
  const read = await Promise.all(Object.entries(PLACES).map(async ([place, at]) => [place, await at(text)]))
  return Object.fromEntries(read.flatMap(([place, value]) => (value === undefined ? [] : [[place, digitsIn(value)]])))
}

const inScript = (zero) => (text) => text.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)))
const grouped = (mark) => (text) => text.replace(/(?<!\.\d*)\B(?=(?:\d{3})+(?!\d))/g, mark)

const literals = fc
  .tuple(
    fc.integer({ min: 1, max: 99_999_999 }),
    fc.constantFrom(["", 0], [".5", 0.5], [".25", 0.25], ["½", 0.5], [" 3/4", 0.75]),
    fc.constantFrom((text) => text, grouped(","), grouped("'"), grouped("\u202F"), inScript(0x660), inScript(0xff10)),
    fc.constantFrom(["", 1], ["k", 1e3], ["M", 1e6], [" Mio", 1e6], [" thousand", 1e3], ["万", 1e4]),
    fc.constantFrom("", "$", "-"),
  )
  .map(([whole, [tail, part], write, [scale, times], lead]) => ({
    text: lead + write(whole + tail) + scale,
    value: (lead === "-" ? -1 : 1) * (whole + part) * times,
  }))

test("a literal has one value in every place that takes it", () =>
  fc.assert(
    fc.asyncProperty(literals, async ({ text, value }) => {
      for (const [place, read] of Object.entries(await valuesOf(text))) expect([place, read]).toEqual([place, value])
    }),
    { seed: 24, numRuns: 200 },
  ))

test.each([
  ["1,234.5", 1234.5],
  ["1 234 567", 1234567],
  ["1,00,000", 100000],
  ["2.5e3", 2500],
  ["1½", 1.5],
  ["١٢٣", 123],
])("%s is read in every place", async (text, value) =>
  expect(await valuesOf(text)).toEqual(Object.fromEntries(Object.keys(PLACES).map((place) => [place, value]))),
)

test.each([
  ["5k", "10k"],
  ["$1.2M", "$2.4M"],
  ["1,234.5", "2,469.0"],
  ["5 Mio", "10 Mio"],
  ["1 1/2", "3"],
])("a draft finds twice %s to be %s", async (text, twice) => {
  const wrongIn = async (stated) => (await call("check_math", { text: `So ${text} × 2 = ${stated}.` })).details.wrong
  expect([(await wrongIn(twice)).length, (await wrongIn(twice.replace(/\d/, "7"))).length]).toEqual([0, 1])
})

test.each([
  ["5k\n1 1/2\n3/4", "5002.25"],
  ["$1.2M\n$850K", "2050000"],
  ["18,500.00 CR\n7,200.50 DR", "11299.5"],
  ["1.200,-\n5,50", "1205.5"],
  ["1,5 Mio. €\n2 Mio. €", "3500000"],
])("the cells %j add up to %s", async (cells, sum) => {
  const data = `v\n${cells}`
  expect(await result("calculate", { sheet: "sum(v)", data })).toBe(sum)
  expect((await call("describe", { values: data })).details.sum).toBe(sum)
})

test.each(["3/4\n3/5", "300K\n310K", "2024_01\n2024_02", "5 Cr\n6 Cr"])("the cells %j are text", async (cells) =>
  expect(await result("calculate", { sheet: `v[0] == "${cells.split("\n")[0]}"`, data: `v\n${cells}` })).toBe("true"),
)

test.each([
  ["basic_calculate", { expression: "$(500)" }, [1, 6]],
  ["basic_calculate", { expression: "2 127/128" }, [0, 9]],
  ["basic_calculate", { expression: "1.200 Mio" }, [0, 5]],
  ["scientific_calculator", { expression: "1/2pi" }, [2, 5]],
  ["round_number", { value: "(500)" }, [0, 5]],
  ["round_number", { value: "1 200/3" }, [0, 7]],
  ["round_number", { value: "1.200 Mio" }, [0, 5]],
])("%s %j has two readings", (tool, args, at) => refuses(tool, args, { type: "AmbiguousInput", at }))

test.each([
  ["(1/.5) m", "2"],
  ["1'200 m", "1200"],
  ["1'2\"", "0.3556"],
])("%s is %s m", async (value, metres) => expect(await result("convert_units", { value, to: "m" })).toBe(metres))

test("a letter after a number in an equation is an unknown", async () =>
  expect(await result("linear_system", { equations: ["2k + 0b = 6", "0x + 3M = k", "b = 1", "x = 2"] })).toBe(
    "k = 3, b = 1, x = 2, M = 1",
  ))

test("an error after a mixed number has its place in the text as sent", () =>
  refuses("fraction", { value: "1 1/2 + 0.(3) / 0" }, { type: "DivisionByZero", at: [16, 17] }))

test("a timesheet's days may be dates in any spelling", async () =>
  expect(await result("duration", { duration: "5 Mar 2024 9:00-17:00\nMar 6, 2024 9am-5pm", unit: "hours" })).toBe(
    "16",
  ))
