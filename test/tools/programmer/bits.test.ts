import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

describe("integer_repr", () => {
  test.each([
    [
      { value: -5 },
      { bits: "8", binary: "0b11111011", ones_complement: "0b11111010", sign_magnitude: "0b10000101", zigzag: "9" },
    ],
    [
      { value: "0xFF", int_type: "int8_t" },
      { signed: "-1", popcount: "8", gray: "0b10000000", notes: ["As i8, these bits are -1."] },
    ],
    [{ value: -129 }, { bits: "16", big_endian: "FF 7F" }],
    [{ value: 0 }, { hex: "0x00", popcount: "0" }],
  ])("%j", async (args, details) => expect(await answer("integer_repr", args)).toMatchObject({ details }))

  test("the most negative value has no ones' complement", async () =>
    expect((await answer("integer_repr", { value: -128 })).details).not.toHaveProperty("ones_complement"))

  test.each([{ value: 256, bits: 8 }, { value: -129, int_type: "i8" }, { value: "1 << 512" }])(
    "%j does not fit",
    (args) => refuses("integer_repr", args, { type: "OverflowError", argument: "value" }),
  )
})

describe("bit_field", () => {
  test.each([
    // RISC-V: addi x1, x2, -1.
    [{ value: "0xFFF10093", bits: "rs1[19:15], rd = 7..11; 6-0" }, "rs1=2, rd=1, [6:0]=19"],
    [{ value: "0xFFF10093", bits: "[31:20]", signed: true }, "-1"],
    [{ value: "0xABCD", mask: "0x0F00" }, "11"],
    [{ value: 8, bits: 3 }, "1"],
    [{ value: 0, bits: "7:4", set: -2 }, "0xE0"],
    [{ value: -1, offset: 0, set: 0 }, "0xFFFFFFFE"],
  ])("%j is %s", async (args, expected) => expect(await result("bit_field", args)).toBe(expected))

  test.each(
    [
      [{ bits: "7:4, x" }, "InvalidArgument", [5, 6]],
      [{ mask: "0b101" }, "InvalidArgument"],
      [{ bits: "7:4", width: 2 }, "InvalidArgument"],
      [{ bits: "1, 2", set: 1 }, "InvalidArgument"],
      [{ bits: "7:4", set: 16 }, "OverflowError"],
      [{ bits: "256" }, "LimitExceeded"],
      [{ bits: "1,".repeat(33) }, "LimitExceeded"],
    ].map(([args, type, at]) => [args, type, at]),
  )("%j is refused", (args, type, at) => refuses("bit_field", { value: 1, ...args }, { type, at }))
})

describe("fixed_point", () => {
  test.each([
    [{ format: "Q1.15", value: "-1" }, "0x8000"],
    [{ format: "q0.15", value: "0.5" }, "0x4000"],
    [{ format: "Q15", value: "1", overflow: "saturate" }, "0x7FFF"],
    [{ format: "Q15", value: "1", overflow: "wrap" }, "0x8000"],
    [{ format: "Q12", bits: 16, value: "1.5" }, "0x1800"],
    [{ format: "UQ8.8", raw: "0xFF80" }, "255.5"],
    [{ format: "Q7.8", raw: -128 }, "-0.5"],
    [{ format: "Q7.1", value: "-1.25" }, "0xFD"],
    [{ format: "Q7.1", value: "-1.25", rounding: "half even" }, "0xFE"],
    [{ format: "Q7.1", value: "1.75", rounding: "half even" }, "0x04"],
    [{ format: "Q7.1", value: "-1.1", rounding: "floor" }, "0xFD"],
    [{ format: "Q7.1", value: "1.1", rounding: "ceil" }, "0x03"],
    [{ format: "Q7.1", value: "-1.4", rounding: "truncate" }, "0xFE"],
  ])("%j is %s", async (args, expected) => expect(await result("fixed_point", args)).toBe(expected))

  test.each([
    [{ format: "Q15", value: 1 }, "OverflowError", "value"],
    [{ format: "UQ8.8", raw: -1 }, "OverflowError", "raw"],
    [{ format: "Q3.8", value: 1 }, "AmbiguousInput", "format"],
    [{ format: "Q16", value: 1 }, "AmbiguousInput", "format"],
    [{ format: "Q8.8", bits: 32, value: 1 }, "InvalidArgument", "bits"],
    [{ format: "Q128.128", value: 1 }, "InvalidArgument", "format"],
  ])("%j is refused", (args, type, argument) => refuses("fixed_point", args, { type, argument }))

  test("a decoded value has every digit, and encodes to the same bits", () =>
    fc.assert(
      fc.asyncProperty(fc.bigInt(-(2n ** 127n), 2n ** 127n - 1n), async (integer) => {
        const value = await result("fixed_point", { format: "Q127", raw: String(integer) })
        expect((await answer("fixed_point", { format: "Q127", value })).details).toMatchObject({
          raw: String(integer),
          exact: true,
        })
      }),
      { seed: 7, numRuns: 50 },
    ))
})

describe("checksum", () => {
  // The CRC RevEng catalogue's check values, and zlib's Adler-32.
  test.each([
    ["crc32c", "0xE3069283"],
    ["CRC-16", "0xBB3D"],
    ["modbus", "0x4B37"],
    ["CRC-16/CCITT-FALSE", "0x29B1"],
    ["crc16_kermit", "0x2189"],
    ["CRC-8", "0xF4"],
    ["CRC-5/USB", "0x19"],
    ["CRC-12/UMTS", "0xDAF"],
    ["CRC-64/XZ", "0x995DC9BBDF1939FA"],
    ["CRC-82/DARC", "0x09EA83F625023801FD612"],
    ["Adler32", "0x091E01DE"],
  ])("%s of 123456789 is %s", async (algorithm, expected) =>
    expect(await result("checksum", { algorithm, text: "123456789" })).toBe(expected),
  )

  test.each([
    [{ text: "" }, "0x00000000"],
    // RFC 1071, section 3, whose sum is DDF2.
    [{ algorithm: "internet", hex: "00 01 f2 03 f4 f5 f6 f7" }, "0x220D"],
    [{ algorithm: "fletcher-16", text: "abcde" }, "0xC8F0"],
    [{ algorithm: "sum8", hex: "FF 03" }, "0x02"],
    [{ algorithm: "lrc", hex: "FF 03" }, "0xFE"],
    [{ algorithm: "xor", hex: "FF 03" }, "0xFC"],
  ])("%j is %s", async (args, expected) => expect(await result("checksum", args)).toBe(expected))

  test("points out bytes that were sent as text", async () =>
    expect((await answer("checksum", { text: "01 03 00 0A" })).details.notes[0]).toContain("hex"))

  test.each([
    ["CRC-16-CCITT", "AmbiguousInput", "KERMIT"],
    ["crc-16/modbos", "InvalidArgument", "Did you mean CRC-16/MODBUS"],
    ["sha256", "InvalidArgument", "hash"],
  ])("%s is refused", (algorithm, type, mentions) =>
    refuses("checksum", { algorithm, text: "a" }, { type, mentions, argument: "algorithm" }),
  )
})
