import { expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

test("a loan with no interest is repaid in equal parts", async () => {
  expect(await result("loan_payment", { principal: "1200", annual_rate_percent: "0", years: "1" })).toBe("100.00")
})

test("a rate that may have been meant as a fraction gets a note", async () => {
  const envelope = await answer("loan_payment", { principal: "350000", annual_rate_percent: "0.065", years: "30" })
  expect(envelope).toMatchObject({ result: "981.76", details: { notes: [expect.stringContaining("6.5%")] } })
})

test("a term that is not a whole number of payments is refused", () =>
  refuses(
    "loan_payment",
    { principal: "1200", annual_rate_percent: "5", years: "0.55" },
    { type: "InvalidArgument", argument: "years" },
  ))

// Gnumeric's PMT.
test.each([
  [{ principal: "20000", annual_rate_percent: "6", months: 66 }, "356.53"],
  [{ principal: "20000", annual_rate_percent: "6", years: 5, months: 6, periods_per_year: "Monthly" }, "356.53"],
  [{ principal: "400000", annual_rate_percent: "5", years: 25, compounding: "semi-annually" }, "2326.42"],
])("%j pays %s", async (args, payment) => {
  expect(await result("loan_payment", args)).toBe(payment)
})

test.each([
  [{}, "years"],
  [{ months: "0" }, "months"],
  [{ years: "1", balloon: "2000" }, "balloon"],
  [{ years: "1", periods_per_year: "often" }, "periods_per_year"],
])("%j is refused", (args, argument) =>
  refuses(
    "loan_payment",
    { principal: "1200", annual_rate_percent: "5", ...args },
    { type: "InvalidArgument", argument },
  ),
)
