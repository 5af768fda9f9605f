import { Decimal } from "decimal.js"
import { expect, test } from "vitest"
import { answer } from "../support/call.js"

/** The value to that many significant digits, in one notation. */
export const rounded = (value, digits) => new Decimal(value).toSD(digits, Decimal.ROUND_HALF_EVEN).toExponential()

/** An estimate shows at most 12 digits, and drops its last zeros. It must be right to 6 at least. */
const expectEstimate = (shown, value) => {
  const digits = new Decimal(shown).sd()
  expect(digits).toBeLessThanOrEqual(12)
  expect(rounded(shown, 12)).toBe(rounded(value, Math.max(6, digits)))
}

/** Rows of a sheet, its values to 15 digits or more, and its unit. */
export const proven = (rows) =>
  test.each(rows)("%j is proven", async (sheet, values, unit) => {
    const { result, details } = await answer("calculate", { sheet })
    const all = (text) => text.match(/[^[\], ]+/g).map((value) => rounded(value, 15))
    expect([all(result), details.unit, details.proven]).toEqual([all(values), unit, true])
  })

export const estimated = (rows) =>
  test.each(rows)("%j is an estimate", async (sheet, value, unit) => {
    const { result, details } = await answer("calculate", { sheet, precision: 30 })
    expectEstimate(result, value)
    expect([details.unit, details.proven, details.exact]).toEqual([unit, false, false])
    expect(details.notes).toContainEqual(expect.stringContaining("estimate"))
  })
