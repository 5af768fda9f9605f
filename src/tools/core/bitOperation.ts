import { integerAnswer, type IntegerDetails, Integers } from "../../engines/index.js"
import { inArgument, outside } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import type { IntType } from "../../syntax/dialects/names.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

// prettier-ignore
const OPS = ["and", "or", "xor", "not", "nand", "nor", "xnor", "shl", "shr", "ushr", "rotl", "rotr", "popcount", "clz", "ctz"] as const
type Op = (typeof OPS)[number]

const ALIASES: Arg.Aliases<Op> = {
  and: ["&"],
  or: ["|"],
  xor: ["^"],
  not: ["~"],
  shl: ["<<", "lshift", "left_shift", "shift_left"],
  shr: [">>", "rshift", "right_shift", "shift_right"],
  ushr: [">>>"],
  rotl: ["rol", "rotate_left"],
  rotr: ["ror", "rotate_right"],
}

/** Kept as text until its type is known. */
const operand = (description: string): Arg.Argument<string, Arg.Numeric> =>
  Arg.make({ type: "string", description }, (sent) => Arg.readText(sent))

const input = {
  op: Arg.choice("The operation. ushr is the logical right shift.", OPS, ALIASES),
  a: operand("An integer, such as 255, 0xFF or 0b1010."),
  b: Arg.optional(operand("The second integer, or the count of a shift or rotation.")),
  int_type: Arg.intType,
}

const { bitPattern, operate, reinterpret, widthOf } = Integers

const OPERATORS = {
  and: "&",
  or: "|",
  xor: "xor",
  nand: "&",
  nor: "|",
  xnor: "xor",
  shl: "<<",
  shr: ">>",
  ushr: ">>>",
} as const

const unary = (op: "not" | "popcount" | "clz" | "ctz", a: bigint, type: IntType | undefined): bigint | number => {
  if (op === "not") return reinterpret(~a, type)
  if (op === "popcount") return bitPattern(a, type).toString(2).replaceAll("0", "").length
  if (op === "ctz" && a !== 0n) return Int.bitLength(a & -a) - 1
  return (
    widthOf(Arg.needed("int_type", type, `for ${op}, whose answer depends on the width`)) -
    Int.bitLength(bitPattern(a, type))
  )
}

const rotateLeft = (a: bigint, count: bigint, type: IntType): bigint => {
  const [bits, width] = [bitPattern(a, type), BigInt(widthOf(type))]
  const turn = Int.floorMod(count, width)
  return reinterpret((bits << turn) | (bits >> (width - turn)), type)
}

export const bitOperation: CalculatorTool<typeof input, IntegerDetails> = defineCalculator({
  name: "bit_operation",
  toolset: "core",
  description: "One bitwise operation, shift, rotation or bit count. Rotations and clz need int_type.",
  title: { en: "Bit operations", de: "Bitoperationen", zh: "位运算" },
  summary: {
    en: "One bitwise operation, shift, rotation or bit count, shown in every base.",
    de: "Eine Bitverknüpfung, Verschiebung, Rotation oder Bitzählung, in jeder Basis dargestellt.",
    zh: "执行一次按位运算、移位、循环移位或位计数，并以各进制显示。",
  },
  formula:
    "nand = ~(a & b)   nor = ~(a | b)   xnor = ~(a ^ b)\n" +
    "shl = a << b   shr = a >> b   ushr = a >>> b\n" +
    "rotl = (a << b) | (a >>> (width − b))",
  conventions: [
    "a and b are expressions, read and wrapped as in programmer_calculate. A count is never wrapped.",
    "popcount counts the 1 bits, clz the leading zeros and ctz the trailing zeros. For zero, clz and ctz are the width.",
    "Without int_type, ushr and popcount take a negative number as 32 bits wide, or the next width that holds it.",
  ],
  input,
  examples: [
    { args: { op: "and", a: "0xFF", b: "0x0F" }, result: "15", details: { hex: "0xF" }, source: "gcc" },
    { args: { op: "rotl", a: "0x81", b: "1", int_type: "u8" }, result: "3", source: "Rust: 0x81u8.rotate_left(1)" },
    { args: { op: "clz", a: "255", int_type: "u32" }, result: "24", source: "gcc: __builtin_clz" },
  ],
  run: ({ op, a, b, int_type }) => {
    const answer = (value: bigint | number, intType?: IntType) =>
      integerAnswer({ integer: BigInt(value), notation: "decimal", intType })
    const left = inArgument("a", () => Arg.readBits(a, int_type))
    if (op === "not" || op === "popcount" || op === "clz" || op === "ctz") {
      Arg.unused({ b }, `for ${op}`)
      return answer(unary(op, left, int_type), op === "not" ? int_type : undefined)
    }
    const isCount = /^(u?sh|rot)/.test(op)
    const right = inArgument("b", () => Arg.readBits(Arg.needed("b", b, `for ${op}`), isCount ? undefined : int_type))
    if (op === "rotl" || op === "rotr") {
      const type = Arg.needed("int_type", int_type, "for a rotation, whose answer depends on the width")
      if (right >= 0n) return answer(rotateLeft(left, op === "rotl" ? right : -right, type), type)
      throw outside("A rotation count cannot be negative.", "Rotate the other way.", "b")
    }
    const value = inArgument("b", () => operate(OPERATORS[op], left, right, int_type))
    return answer(op === "nand" || op === "nor" || op === "xnor" ? reinterpret(~value, int_type) : value, int_type)
  },
})
