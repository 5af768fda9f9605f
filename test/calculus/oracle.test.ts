/** oracle.json is a sample of the random problems of test/oracles/calculus.py, with their answers to 40 digits. */
import { expect, test } from "vitest"
import { call } from "../support/call.js"
import cases from "./oracle.json" with { type: "json" }
import { rounded } from "./support.js"

test.each(cases)("%s: %s", async (_, sheet, answers) => {
  const { result, details, error } = await call("calculate", { sheet, precision: 30 })
  if (answers.length === 0) {
    expect(["NoSolution", "DomainError"]).toContain(error?.type)
    expect(error.position).toEqual({ start: 0, end: sheet.length })
  } else {
    const all = (values) => values.map((value) => rounded(value, 30))
    expect([all(result.match(/[^[\], ]+/g)), details.proven]).toEqual([all(answers), true])
  }
})
