import fc from "fast-check"
import { expect, test } from "vitest"
import { answer, call, refuses, result } from "../../support/call.js"

const codecs = ["base64", "base64url", "base32", "base32hex", "hex", "url", "form"]
const run = (codec, op, text, args) => result("text_codec", { codec, op, text, ...args })

test.each(codecs)("%s round-trips any text", async (codec) => {
  const returns = async (text) => {
    expect(await run(codec, "decode", await run(codec, "encode", text))).toBe(text)
  }
  await fc.assert(fc.asyncProperty(fc.string({ unit: "binary" }), returns), {
    seed: 7,
    examples: [[""], ["\uFEFFa"], ["\uFFFD +%"]],
  })
})

test.each(codecs)("%s round-trips any bytes", async (codec) => {
  const returns = async (bytes) => {
    const hex = Buffer.from(bytes).toString("hex")
    const encoded = await result("text_codec", { codec, hex })
    expect(await run(codec, "decode", encoded, { output: "hex" })).toBe(hex)
  }
  await fc.assert(fc.asyncProperty(fc.uint8Array({ minLength: 1, maxLength: 40 }), returns), { seed: 7 })
})

// From RFC 4648, section 10, and Python's base64 and urllib.parse.
test.each([
  ["base64", "f", "Zg=="],
  ["base64", "fooba", "Zm9vYmE="],
  ["base64url", "???~", "Pz8_fg"],
  ["base32", "foobar", "MZXW6YTBOI======"],
  ["base32hex", "foob", "CPNMUOG="],
  ["hex", "foo", "666f6f"],
  ["url", "a b&c=d/é!'()*~", "a%20b%26c%3Dd%2F%C3%A9%21%27%28%29%2A~"],
  ["form", "a b+c", "a+b%2Bc"],
])("%s of %j is %s", async (codec, text, encoded) => {
  expect(await run(codec, "encode", text)).toBe(encoded)
})

test.each([
  ["base64", "  Zm9v \r\n  YmE=\n", {}, "fooba"],
  ["base64", "Zm9vYmE", { padding: false }, "fooba"],
  ["base64url", "Pz8_fg==", {}, "???~"],
  ["base32", "mzxw 6ytb", {}, "fooba"],
  ["hex", "0x66, 0x6F", {}, "fo"],
  ["url", "中%c3%a9", {}, "中é"],
])("%s reads %j as pasted", async (codec, text, args, decoded) => {
  expect(await run(codec, "decode", text, args)).toBe(decoded)
})

test("padding can be left off, and a kept + is noted", async () => {
  expect(await run("base32", "encode", "f", { padding: false })).toBe("MY")
  expect(await answer("text_codec", { codec: "url", op: "decode", text: "a+b" })).toMatchObject({
    result: "a+b",
    details: { notes: [expect.stringContaining("form")] },
  })
})

test.each([
  ["base64", "Pz8_fg==", [3, 4], "base64url"],
  ["base64", "Zm😀", [2, 4], "not a Base64 digit"],
  ["base64", "Zm9v YmE=", [4, 5], "space"],
  ["base64", "Zg==Zg==", [2, 3], "only come at the end"],
  ["base64", "Zm9vY", [4, 5], "complete a byte"],
  ["base64", "Zh==", [1, 2], "bits"],
  ["base64", "Zg", [2, 2], '"=="'],
  ["base64", "Zg=", [2, 3], '"=="'],
  ["base64", "====", [0, 4], "Remove"],
  ["base64", "Zm9v\n/w==", [5, 7], "UTF-8"],
  ["base32", "MZXW1===", [4, 5], "2-7"],
  ["base32", "Mſ======", [1, 2], "2-7"],
  ["base32", "MZX=====", [2, 3], "complete a byte"],
  ["hex", "666", [2, 3], "half a byte"],
  ["hex", "0x66 0xC0 0x80", [7, 9], "UTF-8"],
  ["hex", "eda080", [0, 2], "UTF-8"],
  ["url", "100% sure", [3, 4], "%25"],
  ["url", "%4g", [0, 3], "%25"],
  ["url", "😀%20%E9t", [5, 8], "UTF-8"],
  ["form", "a\udc00", [1, 2], "surrogate"],
])("%s refuses %j", (codec, text, at, mentions) =>
  refuses("text_codec", { codec, op: "decode", text }, { type: "InvalidArgument", argument: "text", at, mentions }),
)

test("Base64 accepts exactly the texts that Node writes", async () => {
  const agrees = async (text) => {
    const bytes = Buffer.from(text, "base64")
    const { result, error } = await call("text_codec", { codec: "base64", op: "decode", text, output: "hex" })
    expect(result ?? error.type).toBe(bytes.toString("base64") === text ? bytes.toString("hex") : "InvalidArgument")
  }
  await fc.assert(fc.asyncProperty(fc.string({ unit: fc.constantFrom(..."AQgz/==") }), agrees), {
    seed: 7,
    numRuns: 500,
  })
})

test.each([
  [{ codec: "hex", text: "a", padding: true }, "padding"],
  [{ codec: "hex", text: "a", output: "hex" }, "output"],
  [{ codec: "hex", op: "decode", hex: "61" }, "hex"],
  [{ codec: "hex", op: "decode" }, "text"],
])("refuses %j", (args, argument) => refuses("text_codec", args, { type: "InvalidArgument", argument }))
