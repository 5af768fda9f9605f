import fc from "fast-check"
import { expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

const count = async (text, args) => (await answer("text_count", { text, ...args })).details

test("the empty text has nothing in it", async () => {
  expect(Object.values(await count("", { find: "a" }))).toEqual(Array(8).fill("0"))
})

test.each([
  ["a b\r\nc\n", { graphemes: "6", graphemes_without_spaces: "3", words: "3", lines: "2", code_points: "7" }],
  ["a\r\r\nb", { graphemes: "4", lines: "3" }],
  ["🇩🇪🇫🇷e\u0301", { graphemes: "3", code_points: "6", utf16_units: "10", bytes: "19", words: "1" }],
  ["wait—what - 3.14\u00A0km", { words: "4" }],
  ["我用Node，ok。", { words: "4", notes: [expect.stringContaining("Chinese")] }],
  ["ภาษาไทย", { words: "1", notes: [expect.stringContaining("Thai")] }],
])("counts %j", async (text, details) => {
  expect(await count(text)).toMatchObject(details)
})

test.each([
  ["aaaa", { find: "aa" }, "2"],
  ["aaaa", { find: "aa", overlapping: true }, "3"],
  ["a.b c", { find: "." }, "1"],
  ["a b c", { find: " " }, "2"],
  ["The theme, the end", { find: "the", whole_word: true, ignore_case: true }, "2"],
  ["ba a a", { find: "a a", whole_word: true }, "1"],
  ["cafe\u0301 caf\u00E9", { find: "\u00E9" }, "2"],
  ["cafe\u0301 caf\u00E9", { find: "e" }, "0"],
  ["ΣΟΦΟΣ", { find: "σ", ignore_case: true }, "2"],
  ["a\r\nb\nc", { find: "\n" }, "2"],
  ["abc", { find: "a", unit: "characters" }, "3"],
])("in %j, %j gives %s", async (text, args, expected) => {
  expect(await result("text_count", { text, ...args })).toBe(expected)
})

test("says when the case changed the count", async () => {
  expect(await count("Raspberry", { find: "r" })).toMatchObject({
    occurrences: "2",
    notes: [expect.stringContaining("is 3")],
  })
})

const whole = (text) => String([...new Intl.Segmenter("en").segment(text)].length)

test("counting in pieces agrees with segmenting the whole text", async () => {
  const character = fc.constantFrom(
    ..."ab \r\n中가각\u1100\u1161\u11A8\u0301\u200D\uFE0F©👩🏽🇩🇪क\u094D\u093E\u0600ع\u0E33",
  )
  const run = fc.tuple(fc.string({ unit: character, maxLength: 4 }), fc.constantFrom(1, 1, 1, 2, 63, 140))
  const text = fc.array(run).map((runs) => runs.map(([part, times]) => part.repeat(times)).join(""))
  const agrees = async (text) => {
    expect((await count(text)).graphemes).toBe(whole(text))
  }
  await fc.assert(fc.asyncProperty(text, agrees), { seed: 7, numRuns: 300 })
})

test("every character of the basic plane joins its neighbours as the segmenter says", async () => {
  for (let first = 0; first < 0x10000; first += 256) {
    if (first >= 0xd800 && first < 0xe000) continue
    const text = Array.from({ length: 256 }, (_, i) => `${String.fromCharCode(first + i).repeat(2)}a`).join("")
    expect((await count(text)).graphemes, first.toString(16)).toBe(whole(text))
  }
}, 30_000)

test("answers a mebibyte of prose, and one enormous grapheme", async () => {
  expect(await count("One more line.\r\n".repeat(65_536), { find: "line" })).toMatchObject({
    graphemes: String(15 * 65_536),
    words: String(3 * 65_536),
    occurrences: "65536",
  })
  expect((await count(`a${"\u0301".repeat(300_000)}bc`)).graphemes).toBe("3")
})

test.each([
  [{ text: "a\ud800" }, { type: "InvalidArgument", argument: "text", at: [1, 2] }],
  [
    { text: "😀", find: "\ud83d" },
    { type: "InvalidArgument", argument: "find", at: [0, 1] },
  ],
  [
    { text: "a", ignore_case: true },
    { type: "InvalidArgument", argument: "ignore_case" },
  ],
  [
    { text: "a", find: "a".repeat(201) },
    { type: "LimitExceeded", argument: "find" },
  ],
  [
    { text: `a${"\u0301".repeat(101)}`, find: "a" },
    { type: "LimitExceeded", argument: "text", at: [1, 2] },
  ],
  [{ text: "😀".repeat(262_144) }, { type: "LimitExceeded" }],
])("refusal %#", (args, error) => refuses("text_count", args, error))
