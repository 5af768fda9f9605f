import { expect, test } from "vitest"
import { answer, refuses } from "../../support/call.js"

test.each([
  ["simple_interest", { pv: "1000", rate: "5%", term_years: "2" }, "100.00"],
  ["simple_interest", { principal: "1000", interestRatePct: "5", Years: "2" }, "100.00"],
  ["npv", { discount_rate: "100%", cashflows: [-1, 4], dates: [] }, "1.00"],
  ["depreciation", { cost: "1000", salvage_value: "200", life: "4" }, "200.00"],
  ["prime", { operation: "next", number: "8" }, "11"],
])("%s reads %j, and says so", async (tool, args, expected) => {
  const { result, details } = await answer(tool, args)
  expect([result, details.notes[0]]).toEqual([expected, expect.stringContaining("was read as")])
})

test.each([
  ["simple_interest", { principal: "1", rate: "0.05", years: "1" }, { argument: "rate", mentions: "in percent" }],
  ["tvm", { rate: "5%" }, { argument: "rate", mentions: "`rate_percent` or `annual_rate_percent`" }],
  ["depreciation", { cost: "1", life: "4", years: "5" }, { argument: "years", mentions: "same argument" }],
  ["loan_payment", { principal: "1", annual_rate_percent: "5", term: "30" }, { argument: "term" }],
  ["combinatorics", { op: "factorial", value: "3" }, { argument: "value" }],
  ["distribution", { name: "poisson", function: "cdf", x: "1", lambda: "1", sd: "2" }, { argument: "sd" }],
])("%s refuses %j", (tool, args, error) => refuses(tool, args, { type: "InvalidArgument", ...error }))

test("years and months add up, unless they are one term said twice", async () => {
  const loan = { principal: "1200", annual_rate_percent: "0", years: "1" }
  await refuses("loan_payment", { ...loan, months: "12" }, { type: "AmbiguousInput", argument: "months" })
  await refuses("loan_payment", { ...loan, months: "18" }, { type: "AmbiguousInput", argument: "months" })
  expect((await answer("loan_payment", { ...loan, months: "3" })).result).toBe("80.00")
})
