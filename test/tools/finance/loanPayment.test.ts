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
