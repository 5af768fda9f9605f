/** Sheets against CPython, NumPy and SciPy. test/oracles/programs.py writes the answers. */
import { describe, expect, test } from "vitest"
import { call } from "../support/call.js"

const fixtures = import.meta.glob("./fixtures/*.json", { eager: true, import: "default" })

const NUMBER = /(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)/

/** Our result, with each number that is as near as a float can be written as CPython's is. Texts in ⟨⟩ stay as they are. */
const aligned = (ours, theirs) => {
  if (theirs.includes("⟨")) return ours
  const parts = theirs.split(NUMBER)
  const isNear = (a, b) => /[.e]/.test(b) && Math.abs(a - b) <= 1e-9 * Math.abs(b) + 1e-13
  return ours
    .split(NUMBER)
    .map((part, place) => (place % 2 === 1 && isNear(part, parts[place]) ? parts[place] : part))
    .join("")
}

describe.each(Object.entries(fixtures))("%s", (file, rows) => {
  test.each(rows)("%s", async (sheet, expected) => {
    const { result, error } = await call("calculate", { sheet })
    if (expected === null) {
      expect(result, result).toBeUndefined()
      expect(error.type).not.toBe("InternalError")
      expect(error.position.end).toBeLessThanOrEqual(sheet.length)
    } else if (file.includes("generated") && error?.type === "AmbiguousInput") {
      expect(error.message).toMatch(/hash table|plain lists/)
    } else {
      const ours = error ? `${error.type}: ${error.message}` : aligned(result, expected)
      expect(ours, `${ours} should be ${expected}`).toBe(expected)
    }
  })
})
