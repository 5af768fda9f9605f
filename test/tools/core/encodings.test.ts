// Expected values are from Python's int, struct and fractions.
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

const gives = (tool, rows) =>
  test.each(rows)("%j gives %j", async (args, expected) => expect(await result(tool, args)).toBe(expected))
const fails = (tool, rows) => test.each(rows)("%j fails with %j", (args, error) => refuses(tool, args, error))
const holds = (...args) => fc.assert(fc.asyncProperty(...args), { seed: 1, numRuns: 300 })

describe("convert_base", () => {
  const from = (value, from, to) => ({ value, from, to })
  gives("convert_base", [
    [from(255, "10", "2"), "11111111"],
    [from("0xff", 16, 8), "377"],
    [from("0b11", 16, 10), "2833"],
    [from("0x", 36, 10), "33"],
    [from("-0", 10, 2), "0"],
    [from(" 1111_0000 1111 ", "binary", "hex"), "F0F"],
    [from("1,000", 10, 16), "3E8"],
    [from("1e3", 10, 16), "3E8"],
    [from("1e3", 16, 10), "483"],
    [from("-A.8", 16, 10), "-10.5"],
    [from(".1", 3, 9), "0.3"],
    [from("ZZ", 36, 10), "1295"],
    [from("0.1", 3, 10), `0.${"3".repeat(34)}`],
  ])
  fails("convert_base", [
    [from(" 102", 2, 10), { type: "InvalidNumber", at: [1, 4], argument: "value" }],
    [from("0xFF", 10, 2), { type: "InvalidNumber", at: [0, 4], mentions: "from to 16" }],
    [from("", 10, 2), { type: "InvalidNumber", at: [0, 0] }],
    [from("1,5", 10, 2), { type: "AmbiguousInput", at: [0, 3] }],
    [from(2 ** 53, 10, 16), { type: "InvalidNumber", mentions: "string" }],
    [from("1", 10, 37), { type: "InvalidBase", argument: "to" }],
    [from("1", 1, 2), { type: "InvalidBase", argument: "from" }],
    [from("F".repeat(5_000), 16, 10), { type: "OverflowError" }],
  ])

  test("a fraction that does not end is marked inexact", async () => {
    const envelope = await answer("convert_base", from("0.1", 10, 16))
    expect(envelope).toMatchObject({ result: expect.stringMatching(/^0\.19{27,}A$/), details: { exact: false } })
  })

  test("round-trips", () =>
    holds(fc.bigInt(), fc.integer({ min: 2, max: 36 }), async (n, base) => {
      expect(
        await result("convert_base", from(await result("convert_base", from(String(n), 10, base)), base, 10)),
      ).toBe(String(n))
    }))
})

describe("bit_operation", () => {
  const op = (op, a, b, int_type) => ({ op, a, b, int_type })
  gives("bit_operation", [
    [op("OR", 12, 10), "14"],
    [op("xor", "12", "10"), "6"],
    [op("not", "0"), "-1"],
    [op("not", "0", "", "u8"), "255"],
    [op("nand", 12, 10, "u8"), "247"],
    [op("nor", 12, 10), "-15"],
    [op("xnor", 12, 10, "u8"), "249"],
    [op("<<", 1, 70), "1180591620717411303424"],
    [op("shr", -8, 1), "-4"],
    [op("ushr", -1, 28), "15"],
    [op("shl", 1, 300, "u8"), "0"],
    [op("rotr", 1, 1, "i8"), "-128"],
    [op("rotl", "0x81", 9, "u8"), "3"],
    [op("popcount", "0xF0F"), "8"],
    [op("popcount", -1, null, "i128"), "128"],
    [op("clz", 0, null, "u16"), "16"],
    [op("ctz", -8), "3"],
    [op("ctz", 0, null, "u32"), "32"],
  ])
  fails("bit_operation", [
    [op("xor", 1), { type: "InvalidArgument", argument: "b" }],
    [op("not", 1, 2), { type: "InvalidArgument", argument: "b" }],
    [op("rotl", 1, 1), { type: "InvalidArgument", argument: "int_type" }],
    [op("clz", 1), { type: "InvalidArgument", argument: "int_type" }],
    [op("rotl", 1, -1, "u8"), { type: "DomainError", argument: "b" }],
    [op("shl", 1, -1), { type: "DomainError", argument: "b" }],
    [op("and", "1", "0x1FF", "u8"), { type: "OverflowError", at: [0, 5], argument: "b" }],
    [op("and", "1.5", 1), { type: "InvalidNumber", at: [0, 3], argument: "a" }],
    [op("xorr", 1, 1), { type: "InvalidArgument", argument: "op", mentions: "`xor`" }],
  ])
})

describe("ascii_encode and ascii_decode", () => {
  gives("ascii_encode", [
    [{ text: "" }, ""],
    [{ text: 42 }, "52 50"],
    [{ text: "😀", encoding: "UTF8" }, "240 159 152 128"],
  ])
  gives("ascii_decode", [
    [{ code: "[0x48, 0b1101001]" }, "Hi"],
    [{ code: [72, "105"] }, "Hi"],
    [{ code: "\\x48\\x69" }, "Hi"],
    [{ code: 65 }, "A"],
    [{ code: "072，105\n" }, "Hi"],
  ])
  fails("ascii_encode", [
    [{ text: "café" }, { type: "InvalidArgument", at: [3, 4], mentions: "utf-8" }],
    [{ text: "a😀" }, { type: "InvalidArgument", at: [1, 3] }],
    [
      { text: "a\ud800", encoding: "utf-8" },
      { type: "InvalidArgument", at: [1, 2] },
    ],
  ])
  fails("ascii_decode", [
    [{ code: "72 300" }, { type: "InvalidArgument", at: [3, 6] }],
    [{ code: "72 195 169" }, { type: "InvalidArgument", at: [3, 6], mentions: "utf-8" }],
    [{ code: "48 6C" }, { type: "InvalidNumber", at: [3, 5], mentions: "0x" }],
    [
      { code: "72 195 40", encoding: "utf-8" },
      { type: "InvalidArgument", at: [3, 6] },
    ],
    [
      { code: "72 239 191", encoding: "utf-8" },
      { type: "InvalidArgument", at: [3, 6] },
    ],
  ])

  test("a text past 1 MiB is refused", () =>
    refuses(
      "ascii_encode",
      { text: "é".repeat(600_000), encoding: "utf-8" },
      { type: "LimitExceeded", argument: "text" },
    ))

  test("round-trips", () =>
    holds(fc.string({ unit: "binary" }), async (text) => {
      const code = await result("ascii_encode", { text: `\ufeff${text}`, encoding: "utf-8" })
      expect(await result("ascii_decode", { code, encoding: "utf-8" })).toBe(`\ufeff${text}`)
    }))
})

describe("endian_convert", () => {
  const swap = (value, bytes) => ({ value, from: "big", to: "little", bytes })
  gives("endian_convert", [
    [swap("0x00000001"), "0x01000000"],
    [swap("0x123"), "0x2301"],
    [swap("de ad be ef"), "0xEFBEADDE"],
    [swap("0x12 0x34"), "0x3412"],
    [swap("0b100000010"), "0x0201"],
    [swap(258), "0x0201"],
    [swap("0x00001234", 2), "0x3412"],
    [{ value: "0x1234", from: "LE", to: "little" }, "0x1234"],
  ])
  fails("endian_convert", [
    [swap("0x123456", 2), { type: "OverflowError", argument: "bytes" }],
    [swap("12345678"), { type: "AmbiguousInput", at: [0, 8], mentions: "0xBC614E" }],
    [swap("0xZZ"), { type: "InvalidNumber", at: [0, 4] }],
    [swap(`0x${"AB".repeat(513)}`), { type: "LimitExceeded", argument: "value" }],
  ])
})

describe("number_encoding", () => {
  const value = (value, format = "float32") => ({ value, format })
  const bits = (bits, format = "float32") => ({ bits, format })
  gives("number_encoding", [
    [value("1.00000005960464477539062500001"), "0x3F800001"],
    [value("1.000000059604644775390625"), "0x3F800000"],
    [value("1/3"), "0x3EAAAAAB"],
    [value("3.14f"), "0x4048F5C3"],
    [value("-0"), "0x80000000"],
    [value("1e-45"), "0x00000001"],
    [value("-1e-999999"), "0x80000000"],
    [value("1e999999"), "0x7F800000"],
    [value("-inf"), "0xFF800000"],
    [value("NaN"), "0x7FC00000"],
    [value("65519", "half"), "0x7BFF"],
    [value("65520", "float16"), "0x7C00"],
    [value("-55.24", "bfloat16"), "0xC25D"],
    [bits("0x80000000"), "-0"],
    [bits("0xFF800000"), "-Infinity"],
    [bits("0x7FC00001"), "NaN"],
    [bits("40490000"), "3.140625"],
    [bits("0x7F7FFFFF"), "3.4028235e+38"],
    [bits("0 01111 0000000000", "float16"), "1"],
    [bits("0x0000000000000001", "float64"), "5e-324"],
  ])
  fails("number_encoding", [
    [{ format: "float32" }, { type: "InvalidArgument", argument: "value" }],
    [
      { ...value("1"), bits: "0x1" },
      { type: "InvalidArgument", argument: "bits" },
    ],
    [bits("0x3FB999999999999A"), { type: "OverflowError", argument: "bits" }],
  ])

  test("overflow has a note, and a subnormal its class", async () => {
    expect((await answer("number_encoding", value("1e39"))).details).toMatchObject({
      class: "infinity",
      notes: [expect.stringContaining("infinity")],
    })
    expect((await answer("number_encoding", value("6e-8", "float16"))).details).toMatchObject({
      class: "subnormal",
      stored: "5.9604644775390625e-8",
    })
  })

  test("float64 agrees with JavaScript's own doubles, both ways", () =>
    holds(
      fc.oneof(
        fc.double({ noNaN: true }),
        fc.integer({ min: -1074, max: 1023 }).map((power) => 2 ** power),
      ),
      async (double) => {
        const view = new DataView(new ArrayBuffer(8))
        view.setFloat64(0, double)
        const hex = `0x${view.getBigUint64(0).toString(16).toUpperCase().padStart(16, "0")}`
        const text = Object.is(double, -0) ? "-0" : String(double)
        expect(await result("number_encoding", value(text, "float64"))).toBe(hex)
        expect(await result("number_encoding", bits(hex, "float64"))).toBe(text)
      },
    ))
})
