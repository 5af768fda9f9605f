// Input with more than one likely reading. The readings are model-labelled.
import { describe, expect, test } from "vitest"
import { answer, refuses, result } from "../support/call.js"
import { tablesFor } from "../support/expressions.js"

const { gives, notes, fails } = tablesFor("scientific_calculator")

describe.each([
  ["basic_calculate", "expression"],
  ["calculate", "sheet"],
])("euros in %s", (tool, argument) => {
  test.each([
    ["1.200 € * 3", 0],
    ["3 * €1.200", 5],
    ["€300 + € 12.500", 9],
  ])("%s is refused, and its rewrites are read", (text, start) =>
    refuses(
      tool,
      { [argument]: text },
      { type: "AmbiguousInput", at: [start, start + /\d+\.\d+/.exec(text)[0].length] },
    ),
  )
  test.each([
    ["€0.125 * 8", "1"],
    ["€1.25 * 4", "5"],
    ["€1.250 million / 1000", "1250"],
    ["$1.250 * 4", "5"],
  ])("%s is %s", async (text, value) =>
    expect(await result(tool, { [argument]: text })).toMatch(new RegExp(`^${value}\\b`)),
  )
})

test("fuel and exchange rates have three decimals in euros", async () => {
  expect(await answer("calculate", { sheet: "1.859 €/L * 40 L" })).toMatchObject({
    result: "74.36",
    details: { unit: "EUR" },
  })
  expect(await answer("calculate", { sheet: "1.175 EUR/GBP * £200" })).toMatchObject({
    result: "235",
    details: { unit: "EUR" },
  })
})

describe("expressions", () => {
  gives([
    ["# price times quantity\n\n221 * 3 # in all", "663"],
    ["// total\n120 +\n350;", "470"],
    ["1.2 Million / 8", "150000"],
    ["3/4*10^2", "75"],
    ["8 / 4 / 2", "1"],
    ["10 // pi mod 2", "1"],
    ["9 // 2 // half of it", "4"],
    ["100 // rent\n+ 200 // food", "300"],
    ["7%(-3)", "-2"],
    ["(1.25) + 3 * ($2)", "7.25"],
  ])
  notes([
    ["388k + $1.2M + $2B", "2001588000", "10^3"],
    ["4.3%-3.3%", "0.01", "percent"],
    ["4.5% + 25 bps", "0.0475", "percent"],
  ])
  fails("AmbiguousInput", [
    ["3.01×10^23 / 6.02×10^23", [13, 23], "`3.01×10^23 / (6.02×10^23)`"],
    ["1/2 ÷ 3/4", [6, 9], "`1/2 ÷ (3/4)`"],
    ["15%$200", [2, 3], "mod"],
    ["15% 200", [2, 3]],
    ["phi(1000)", [0, 9], "totient"],
    ["1,250\n(300)", [0, 11], "describe"],
    ["300K", [0, 4], "`300e3`"],
    ["1/2 million", [2, 11], "`(1/2) * 1e6`"],
    ["$200 + 25 bps", [7, 13]],
    ["1/2% of 200", [0, 4], "`(1/2)% of 200`"],
    ["200 * 3/4%", [6, 10], "`200 * (3/4)%`"],
    ["8%(250)", [1, 2], "`8% * (250)`"],
    ["$(300) + 500", [1, 6], "`(-$300) + 500`"],
    ["500 + (1,200)", [6, 13], "`500 + (-1,200)`"],
    ["2³√8", [1, 4], "root(x, n)"],
    ["1.234,56 + 1.000", [0, 8], "`1234.56 + 1000`"],
    ["1,500 * 2,5", [8, 11], "`1.500 * 2.5`"],
  ])
  fails("SyntaxError", [
    ["120\n350", [4, 7], "describe"],
    ["1 1/2 million", [0, 13], "`(1 + 1/2) * 1e6`"],
    ["1 /* 2", [2, 4], "never closed"],
    ["1 2 3", [2, 3], "Correct the marked text"],
    ["gamma = 5", [0, 5], "use calculate"],
    ["\\frac{1}{2}", [0, 1], "to calculate"],
  ])
  fails("UnknownName", [
    ["9600 bps / 8", [5, 8], "use calculate"],
    ["5 M", [2, 3], "use calculate"],
    ["sqtr(4)", [0, 4], "`sqrt(4)`"],
    ["sqr(9)", [0, 3], "For a square, write x^2"],
    ["INT(-2.5)", [0, 3], "floor(x)"],
    ["coss(0)", [0, 4], "`cos(0)`"],
  ])
  test.each(["ROUNDUP(3.21,1)", "NPV(0.1,3)", "age*2", "sinc(1)", "cost*2"])(
    "%s gets no near name",
    async (expression) => {
      const at = [0, expression.search(/\W/)]
      const { suggestion } = await refuses("scientific_calculator", { expression }, { type: "UnknownName", at })
      expect(suggestion).toBe("For variables, units and spreadsheet functions, use calculate.")
    },
  )
})

test.each([
  ["1/2% of 200", [0, 4]],
  ["8%(250)", [1, 2]],
  ["$(300) + $500", [0, 6]],
  ["$500 - ($1,300)", [7, 15]],
  ["2³√8", [1, 4]],
])("a worksheet refuses %s too, and its rewrites are read", (sheet, at) =>
  refuses("calculate", { sheet }, { type: "AmbiguousInput", at }),
)

describe("numeric arguments", () => {
  const loan = (principal, annual_rate_percent) => ({ principal, annual_rate_percent, years: "1" })
  test.each([
    ["100", "80%*5%", "4.00"],
    ["100", "0.6*10% + 0.4*5%*(1-20%)", "7.60"],
    ["100", "6*(1-21%)", "4.74"],
    ["100", "(1+10%/2)^2-1", "10.25"],
    ["100", "1-(1-10%)*(1-20%)", "28.00"],
    ["100", "4.3%-3.3%", "1.00"],
    ["100", "250 bps", "2.50"],
    ["100", "6 1/2%", "6.50"],
    ["100", "6,5", "6.50"],
    ["100", "1/2%", "0.50"],
    ["100", "6/12 %", "0.50"],
    ["100", "12*10%", "120.00"],
    ["1.190,00", "10", "119.00"],
    ["388K", "1", "3880.00"],
    ["5!", "10", "12.00"],
  ])("the interest on %s at %s is %s", async (principal, rate, interest) =>
    expect(await result("simple_interest", loan(principal, rate))).toBe(interest),
  )
  test.each([
    "98-16",
    "2026-01",
    "6-7/8",
    "2024/3/5",
    "12 (3)",
    "1398048977 -0700",
    "3,125",
    "7%-7%",
    "1+1.5%",
    "5%*100",
    "6*80%",
    "10/2024",
    "(1+5%)*1.02-1",
  ])("a rate of %s is refused, and its rewrites are read", (rate) =>
    refuses("simple_interest", loan("100", rate), { type: "AmbiguousInput", at: [0, rate.length] }),
  )
  test.each([
    ["€1.200", 1],
    ["1.299 €", 0],
  ])("an amount of %s is refused, and its rewrites are read", (amount, start) =>
    refuses("simple_interest", loan(amount, "1"), { type: "AmbiguousInput", at: [start, start + 5] }),
  )
  test("an irrational amount is refused", () =>
    refuses("simple_interest", loan("sqrt(2)", "1"), {
      type: "UnsupportedOperation",
      at: [0, 4],
      mentions: "calculate",
    }))
  test("a suffix that could be the unit is no scale", () =>
    refuses("convert_units", { value: "5M", from: "mol/L", to: "mmol/L" }, { type: "AmbiguousInput", at: [1, 2] }))
})
