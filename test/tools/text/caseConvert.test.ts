import { expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

test.each([
  ["parseHTML5Document", "snake_case", "parse_html5_document"],
  ["user_id2Name", "camelCase", "userId2Name"],
  ["getUserIDs", "kebab", "get-user-ids"],
  ["XMLIsValid", "dot", "xml.is.valid"],
  ["BASE64URL_KEY", "PascalCase", "Base64urlKey"],
  ["Don't panic", "SCREAMING_SNAKE_CASE", "DONT_PANIC"],
  ["content type\r\n\r\nx_api_key", "train", "Content-Type\r\n\r\nX-Api-Key"],
  ["cafe\u0301Über", "snake", "cafe\u0301_über"],
  ["it's THE well-known 3rd", "title", "It's The Well-Known 3rd"],
  ["ﬁne ǆep ΟΣ ქართული 𐐨𐐨", "title", "Fine ǅep Ος ქართული 𐐀𐐨"],
  ['PI IS 3.14. "REALLY?" YES\nIT IS', "sentence", 'Pi is 3.14. "Really?" Yes\nIt is'],
  ["Hello ß", "swap", "hELLO SS"],
  ["ΟΔΟΣ I", "lowercase", "οδος i"],
  ["", "camel", ""],
])("%j in %s is %j", async (text, to, expected) => {
  expect(await result("case_convert", { text, to })).toBe(expected)
})

test("keeps the two Turkish i's apart when asked", async () => {
  expect(await result("case_convert", { text: "İSTANBUL ILIK", to: "title", turkish: true })).toBe("İstanbul Ilık")
})

test("says when symbols were dropped", async () => {
  expect(await answer("case_convert", { text: "C++ guide", to: "kebab" })).toMatchObject({
    result: "c-guide",
    details: { changed: true, notes: [expect.stringContaining('"+"')] },
  })
})

test("refuses an unknown case, and too many words", async () => {
  await refuses(
    "case_convert",
    { text: "a", to: "snak" },
    { type: "InvalidArgument", argument: "to", mentions: "`snake`" },
  )
  await refuses("case_convert", { text: "a\n".repeat(500_000), to: "pascal" }, { type: "LimitExceeded" })
})
