import { expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

const details = async (args) => (await answer("unicode_inspect", args)).details

// From Python's unicodedata and str.encode.
test("describes each code point", async () => {
  expect((await details({ text: "😀я\ud800" })).characters).toMatchObject([
    { position: "0", decimal: "128512", category: "Other_Symbol", utf8: "F0 9F 98 80", utf16: "D83D DE00" },
    { position: "2", code_point: "U+044F", category: "Lowercase_Letter", script: "Cyrillic", utf8: "D1 8F" },
    { position: "3", category: "Surrogate", script: "Unknown", utf8: null },
  ])
})

test("finds look-alikes and hidden characters beyond the page", async () => {
  const found = await details({ text: `${"a ".repeat(100)}\u0430\u202E\u00A0\u202E` })
  expect(found).toMatchObject({
    scripts: ["Latin", "Cyrillic"],
    hidden: [
      { position: "201", name: "RIGHT-TO-LEFT OVERRIDE" },
      { position: "202", name: "NO-BREAK SPACE" },
    ],
    notes: [expect.stringContaining("24 of 204"), expect.stringContaining("normal forms")],
  })
})

test("cuts a long list of hidden characters, and says so", async () => {
  const { hidden, notes } = await details({
    text: String.fromCodePoint(...Array.from({ length: 20 }, (_, i) => 0xe0041 + i)),
  })
  expect([hidden.length, notes]).toEqual([16, [expect.stringContaining("16 of 20")]])
})

test("normalises, pages, and takes the empty text", async () => {
  expect(await details({ text: "ﬁ\u00E9" })).toMatchObject({ normal_forms: ["NFC"], nfkd: "fie\u0301" })
  expect(await result("unicode_inspect", { text: "abc", offset: 1, limit: 1 })).toBe("U+0062")
  expect(await details({ text: "" })).toMatchObject({ code_points: "0", characters: [] })
})

test("reads code points in the usual spellings", async () => {
  expect(await result("unicode_inspect", { code_points: "u+41, 0x42 &#67;&#x44; \\u{45}\\uD83D\\uDE00 46" })).toBe(
    "ABCDE😀F",
  )
})

test.each([
  ["U+41 U+110000", [5, 13]],
  ["hello", [0, 5]],
])("refuses %j", (code_points, at) => refuses("unicode_inspect", { code_points }, { type: "InvalidNumber", at }))
