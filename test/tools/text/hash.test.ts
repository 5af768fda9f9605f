import { createHash, createHmac } from "node:crypto"
import { expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

const functions =
  "md5 sha1 sha224 sha256 sha384 sha512 sha512-224 sha512-256 sha3-224 sha3-256 sha3-384 sha3-512 ripemd160"

test.each(functions.split(" "))("%s and its HMAC agree with OpenSSL", async (algorithm) => {
  for (const text of ["", " é😀\n", "x".repeat(1000)]) {
    expect(await result("hash", { algorithm, text })).toBe(createHash(algorithm).update(text).digest("hex"))
    const key = `k${text}`
    expect(await result("hash", { algorithm, text, key })).toBe(createHmac(algorithm, key).update(text).digest("hex"))
  }
})

test("keccak256 of nothing is Ethereum's empty code hash", async () => {
  expect(await result("hash", { algorithm: "Keccak-256", text: "" })).toBe(
    "c5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a470",
  )
})

test("takes bytes, and 00 for the empty key", async () => {
  expect(await result("hash", { algorithm: "HMAC-SHA-1", hex: "ff 00", key_hex: "00" })).toBe(
    createHmac("sha1", "").update(Uint8Array.of(255, 0)).digest("hex"),
  )
})

const abc = (encoding) => createHash("sha256").update("abc").digest(encoding)

test.each([
  [` ${abc("hex").toUpperCase()}\n`, true],
  [`sha256=${abc("hex")}`, true],
  [`sha256-${abc("base64")}`, true],
  [abc("base64url"), true],
  [abc("base64").toLowerCase(), false],
  [abc("hex").slice(0, -1), false],
])("compares with %j", async (expected, matches) => {
  expect((await answer("hash", { text: "abc", expected })).details.matches).toBe(matches)
})

test("notes a final line break", async () => {
  expect((await answer("hash", { text: "abc\n" })).details.notes).toEqual([expect.stringContaining("line break")])
})

test.each([
  [{ text: "a", key: "k\ud800" }, "key", [1, 2]],
  [{ hex: "6g" }, "hex", [1, 2]],
  [{ text: "a", hex: "61" }, "hex", undefined],
  [{ algorithm: "hmac-sha256", text: "a", key: "" }, "key", undefined],
  [{ algorithm: "sha3", text: "a" }, "algorithm", undefined],
])("refuses %j", (args, argument, at) => refuses("hash", args, { type: "InvalidArgument", argument, at }))
