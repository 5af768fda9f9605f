/** oracle.json is a sample of the random problems of test/oracles/models.py, with the answers of SymPy, mpmath and SciPy. */
import { Decimal } from "decimal.js"
import { expect, test } from "vitest"
import { call } from "../support/call.js"
import cases from "./oracle.json" with { type: "json" }

test.each(cases)("%s: %#", async (family, sheet, { error: type, bounds, digits }) => {
  const { result = "", details, error } = await call("calculate", { sheet })
  expect(error?.type).toBe(type)
  const got = result.match(/-?\d[\d.]*(e[-+]\d+)?/g) ?? []
  expect(got).toHaveLength((bounds ?? digits ?? []).length)
  bounds?.forEach(([low, high], place) => expect(Number(got[place])).toSatisfy((x) => low <= x && x <= high))
  digits?.forEach((value, place) => {
    const shown = new Decimal(got[place])
    expect(shown.toExponential()).toBe(new Decimal(value).toSD(Math.max(9, shown.sd())).toExponential())
  })
  if (family !== "weighted_fit" && !type) expect(details.proven).toBe(family !== "curved_fit" && family !== "draws")
})
