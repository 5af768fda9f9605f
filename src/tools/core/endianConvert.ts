import { bytesOf } from "../../formulas/bytes.js"
import { overflow, tooMuch } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const MOST_BYTES = 512

const order = (description: string) =>
  Arg.choice(description, ["big", "little"], { big: ["be", "big-endian", "network"], little: ["le", "little-endian"] })

const input = {
  value: Arg.make<Arg.Pattern, Arg.Numeric>(
    { type: "string", description: "Hexadecimal, such as 0x12345678. Leading zeros count." },
    Arg.readPattern,
  ),
  from: order("Its byte order."),
  to: order("The order wanted."),
  bytes: Arg.optional(Arg.count("The width.", 1, MOST_BYTES), "as written"),
}

type Details = Texts<"bytes" | "byte_sequence" | "decimal">

export const endianConvert: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "endian_convert",
  toolset: "core",
  description: "Swap the byte order of a value between big-endian and little-endian.",
  title: { en: "Byte order", de: "Byte-Reihenfolge", zh: "字节序转换" },
  summary: {
    en: "Swaps a value between big-endian and little-endian byte order.",
    de: "Wandelt einen Wert zwischen Big-Endian und Little-Endian um.",
    zh: "在大端序和小端序之间转换数值。",
  },
  formula: "b₁ b₂ … bₙ  →  bₙ … b₂ b₁",
  conventions: [
    "The width is that of the digits as written, in whole bytes, unless bytes is given.",
    "Digits are hexadecimal, with or without 0x and spaces. Bare digits that could also be decimal are refused as ambiguous.",
  ],
  input,
  examples: [
    { args: { value: "0x12345678", from: "big", to: "little" }, result: "0x78563412", source: "Python: int.to_bytes" },
    {
      args: { value: "0x1234", from: "big", to: "little", bytes: 4 },
      result: "0x34120000",
      source: "Python: int.to_bytes",
    },
  ],
  run: ({ value: { value, width }, from, to, bytes = Math.max(1, Math.ceil(width / 8)) }) => {
    const needed = Math.ceil(Int.bitLength(value) / 8)
    if (Math.max(bytes, needed) > MOST_BYTES) {
      throw tooMuch(`The value is wider than ${MOST_BYTES} bytes.`, "Swap it in parts.", "value")
    }
    if (needed > bytes) {
      throw overflow(
        `The value needs ${needed} bytes, not ${bytes}.`,
        `Set bytes to ${needed} or more, or leave it out.`,
        "bytes",
      )
    }
    const written = bytesOf(value, 8 * bytes)
    const sequence = from === to ? written : written.toReversed()
    const result = `0x${sequence.join("")}`
    return {
      result,
      details: { bytes: String(bytes), byte_sequence: sequence.join(" "), decimal: BigInt(result).toString() },
    }
  },
})
