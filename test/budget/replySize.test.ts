import { expect, test } from "vitest"
import { call } from "../support/call.js"

const capped = async (name, args) => {
  const reply = await call(name, args)
  expect(Buffer.byteLength(JSON.stringify(reply))).toBeLessThan(102_000)
  return reply
}

test("a list of long numbers is cut between two of them", async () => {
  const { result, details } = await capped("calculate", { sheet: "[10^3990 + k for k in 1..1000]" })
  // Each has 3,991 digits, so twelve fit in 50,000 bytes.
  expect(result).toBe(`[${Array.from({ length: 12 }, (_, k) => 10n ** 3990n + BigInt(k + 1)).join(", ")}]`)
  expect(details.notes).toEqual([expect.stringContaining("the first 12 of 1,000 values")])
})

test.each([
  ["a", `["${"a".repeat(90_000)}"] * 1000`],
  ["数", `"${"数".repeat(90_000)}"`],
])("a long text of %s is cut, and is not called exact", async (letter, sheet) => {
  const { result, details } = await capped("calculate", { sheet })
  expect(result).toMatch(new RegExp(`^\\[?${letter}{8000,}…\\]?$`))
  expect(details).toMatchObject({
    exact: false,
    notes: expect.arrayContaining([expect.stringContaining("text is too long")]),
  })
})

test("brackets count", async () => {
  const { details } = await capped("calculate", { sheet: "x = 1\nfor k in 1..150: x = [x]\nx = [x for k in 1..1000]" })
  expect(details.notes).toEqual([expect.stringContaining("The result is cut")])
})

const longLines = `a = 7\n${"x = 10^999 + 1\n".repeat(1_990)}`

test("the longest lines lose their values, and each statement keeps its line", async () => {
  const { result, details } = await capped("calculate", { sheet: `${longLines}a * 6`, precision: 1_000 })
  expect([result, details.lines.length]).toEqual(["42", 1_992])
  expect(details.lines.slice(0, 2)).toEqual(["a = 7", `x = ${10n ** 999n + 1n}`])
  expect(details.lines.slice(-2)).toEqual(["x = (left out)", "a * 6 = 42"])
  expect(details.notes).toEqual([expect.stringContaining("100 KB")])
})

test("so do the lines before an error", async () => {
  const { error } = await capped("calculate", { sheet: `${longLines}a / 0`, precision: 1_000 })
  const start = longLines.length + "a / ".length
  expect(error).toMatchObject({ type: "DivisionByZero", position: { start, end: start + 1 } })
  expect(error.lines.at(-1)).toBe("x = (left out)")
})

test("a draft's reply lists the wrong claims that fit, and says so", async () => {
  const text = "So 10^900 + 1 = 5.\n\n".repeat(120)
  const { result, details } = await capped("check_math", { text })
  expect(result).toMatch(/^120 wrong, /)
  expect(details.wrong.length).toBeLessThan(100)
  expect(details.notes).toContain(`Only the first ${details.wrong.length} wrong claims are listed.`)
})
