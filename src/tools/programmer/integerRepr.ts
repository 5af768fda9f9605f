import { bytesOf } from "../../formulas/bytes.js"
import { Integers, prefixed } from "../../engines/index.js"
import { note } from "../../budget/index.js"
import { overflow } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import { intTypes } from "../../syntax/dialects/names.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const WIDEST = 512

const input = {
  value: Arg.bits("An integer or a bit pattern: -42, 0xD6, 0b11010110."),
  int_type: Arg.intType,
  bits: Arg.optional(
    Arg.count("In place of int_type: any width. Default: the first of 8, 16, 32… that holds it.", 1, WIDEST),
  ),
}

type Details = Readonly<
  Record<
    | "bits"
    | "signed"
    | "unsigned"
    | "hex"
    | "octal"
    | "binary"
    | "big_endian"
    | "little_endian"
    | "gray"
    | "zigzag"
    | "popcount",
    string
  > &
    Record<"ones_complement" | "sign_magnitude", string | undefined>
> & { readonly fits: ReadonlyArray<string> }

export const integerRepr: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "integer_repr",
  toolset: "programmer",
  description:
    "How an integer is stored: its two's complement in hex. details has the signed and unsigned readings, binary, bytes and other codes.",
  title: { en: "Integer representation", de: "Ganzzahldarstellung", zh: "整数的机器表示" },
  summary: {
    en: "The two's complement of an integer at a given width, and what those bits mean signed and unsigned.",
    de: "Das Zweierkomplement einer Ganzzahl in gegebener Breite und sein Wert mit und ohne Vorzeichen.",
    zh: "整数在给定位宽下的补码，以及这些位作为有符号数和无符号数的值。",
  },
  formula:
    "unsigned = value mod 2^bits\nsigned = unsigned − 2^bits if its top bit is set, else unsigned\ngray = unsigned xor (unsigned >> 1)",
  conventions: [
    "The value must fit the width as a signed or an unsigned number. It is never cut short: programmer_calculate wraps.",
    "Ones' complement, sign and magnitude, and ZigZag encode the signed reading. The first two have no code for the most negative value.",
    "The width is at most 512 bits.",
  ],
  input,
  examples: [
    {
      args: { value: "-42", int_type: "i16" },
      result: "0xFFD6",
      details: { unsigned: "65494", little_endian: "D6 FF" },
      source: "Python's struct",
    },
    {
      args: { value: "0xF9C", bits: 12 },
      result: "0xF9C",
      details: { signed: "-100" },
      source: "gcc: a signed bit-field of 12 bits",
    },
  ],
  run: ({ value, int_type, bits }) => {
    if (int_type !== undefined) Arg.unused({ bits }, "with int_type")
    const needed = value < 0n ? Int.bitLength(~value) + 1 : Int.bitLength(value)
    const given = int_type === undefined ? bits : Integers.widthOf(int_type)
    const width = given ?? Math.min(WIDEST, Math.max(8, 2 ** Math.ceil(Math.log2(needed))))
    if (needed > width) {
      throw overflow(
        `The value needs ${needed} bits, and does not fit in ${width}.`,
        `Choose a wider type, of at most ${WIDEST} bits, or wrap it with programmer_calculate and int_type.`,
        "value",
      )
    }
    if (given === undefined) note(`The width was taken as ${width} bits. Set int_type or bits to choose it.`)
    const stored = Integers.reinterpret(value, int_type)
    if (int_type !== undefined && stored !== value) note(`As ${int_type}, these bits are ${String(stored)}.`)
    const [signed, unsigned] = [BigInt.asIntN(width, value), BigInt.asUintN(width, value)]
    const top = 1n << BigInt(width - 1)
    const binary = (pattern: bigint): string => prefixed(pattern, "binary", width)
    const symmetric = (negative: bigint): string | undefined =>
      signed === -top ? undefined : binary(signed < 0n ? negative : signed)
    const bytes = bytesOf(unsigned, width)
    const hex = prefixed(value, "hex", width)
    return {
      result: hex,
      details: {
        bits: String(width),
        signed: String(signed),
        unsigned: String(unsigned),
        hex,
        octal: prefixed(value, "octal", width),
        binary: binary(value),
        big_endian: bytes.join(" "),
        little_endian: [...bytes].reverse().join(" "),
        ones_complement: symmetric(signed - 1n),
        sign_magnitude: symmetric(top - signed),
        gray: binary(unsigned ^ (unsigned >> 1n)),
        zigzag: String(signed < 0n ? -2n * signed - 1n : 2n * signed),
        popcount: String(unsigned.toString(2).replaceAll("0", "").length),
        fits: intTypes.filter((type) => Integers.reinterpret(value, type) === value),
      },
    }
  },
})
