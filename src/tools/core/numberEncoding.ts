import * as Ieee from "../../formulas/ieee754.js"
import { prefixed } from "../../engines/index.js"
import { note } from "../../budget/index.js"
import { inArgument, overflow } from "../../errors/index.js"
import { Int, print } from "../../numeric/index.js"
import { fold } from "../../text/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

/** Beyond every format's range, and well inside the limit on exact values. */
const FAR_EXPONENT = 9_999

const readFloat = (sent: unknown): Ieee.Float => {
  const text = Arg.readText(sent, "a number")
  const plain = fold(text).trim().toLowerCase()
  const negative = plain.startsWith("-")
  if (/^[-+]?nan$/.test(plain)) return { negative, size: "NaN" }
  if (/^[-+]?(inf|infinity|∞)$/.test(plain)) return { negative, size: "Infinity" }
  const [, digits, exponent = "0"] = /^([-+]?[\d.]{1,999})(?:e([-+]?\d+))?f?$/.exec(plain) ?? []
  const near = Math.max(-FAR_EXPONENT, Math.min(Number(exponent), FAR_EXPONENT))
  const value = Arg.readNumber(
    digits !== undefined && (near !== Number(exponent) || plain.endsWith("f")) ? `${digits}e${near}` : text,
  )
  return { negative: value.isZero() ? negative && digits !== undefined : value.sign() < 0, size: value.abs() }
}

const input = {
  value: Arg.optional(
    Arg.make<Ieee.Float, Arg.Numeric>(
      { type: "string", description: "A number to encode, or -0, Infinity or NaN." },
      readFloat,
    ),
  ),
  bits: Arg.optional(
    Arg.make<unknown, Arg.Numeric>(
      { type: "string", description: "Or bits to decode, such as 0x4048F5C3." },
      (sent) => sent,
    ),
  ),
  format: Arg.choice("The IEEE 754 format.", ["float16", "bfloat16", "float32", "float64"], {
    float16: ["half", "f16", "fp16", "binary16"],
    bfloat16: ["bf16"],
    float32: ["single", "float", "f32", "fp32", "binary32"],
    float64: ["double", "f64", "fp64", "binary64"],
  }),
}

type Details = Texts<"stored" | "hex" | "sign" | "exponent" | "mantissa", "unbiased_exponent"> & {
  /** Whether `result` stands for the input with nothing rounded. */
  readonly exact: boolean
  readonly class: Ieee.Decoded["class"]
}

/** A float64 has at most 767 significant decimal digits. */
const ALL_DIGITS = 800

const signed = (
  { negative, size }: Ieee.Float,
  write: (size: Exclude<Ieee.Float["size"], string>) => string,
): string => (size === "NaN" ? size : (negative ? "-" : "") + (size === "Infinity" ? size : write(size)))

const readBits = (sent: unknown, width: number): bigint => {
  const { value } = Arg.readPattern(sent, width)
  if (Int.bitLength(value) <= width) return value
  throw overflow(
    `The pattern has ${Int.bitLength(value)} bits, and this format has ${width}.`,
    `Send ${width / 4} hexadecimal digits, or choose a wider format.`,
  )
}

export const numberEncoding: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "number_encoding",
  toolset: "core",
  description:
    "IEEE 754 floating point: a value's bits in hex, or the shortest decimal for bits. details.stored is the exact value held.",
  title: { en: "Floating-point bits", de: "Gleitkomma-Bits", zh: "浮点数编码" },
  summary: {
    en: "The bits of a number in an IEEE 754 format, and the exact value that they hold.",
    de: "Die Bits einer Zahl in einem IEEE-754-Format und der exakte Wert, den sie darstellen.",
    zh: "数字在 IEEE 754 格式中的位模式，以及其实际存储的精确值。",
  },
  formula: "normal:    (−1)^sign × 1.mantissa × 2^(exponent − bias)\nsubnormal: (−1)^sign × 0.mantissa × 2^(1 − bias)",
  conventions: [
    "A value is rounded once, to the nearest with ties to even, and never by way of a double.",
    "A value too large for the format becomes infinity, and one too small zero, each with a note. NaN is the quiet NaN.",
    "From bits, the result is the shortest decimal that reads back to them.",
    "details.sign, exponent and mantissa are the stored fields in binary.",
  ],
  input,
  examples: [
    {
      args: { value: "3.14", format: "float32" },
      result: "0x4048F5C3",
      details: { stored: "3.1400001049041748046875", exponent: "10000000", class: "normal" },
      source: "Python: struct.pack and decimal",
    },
    {
      args: { bits: "0x3FB999999999999A", format: "float64" },
      result: "0.1",
      source: "Python: struct.unpack and repr",
    },
  ],
  run: ({ value, bits, format: name }) => {
    const format = Ieee.formats[name]
    const width = Ieee.widthOf(format)
    Arg.exactlyOne({ value, bits })
    const pattern = value ? Ieee.encode(value, format) : inArgument("bits", () => readBits(bits, width))
    const float = Ieee.decode(pattern, format)
    const hex = prefixed(pattern, "hex", width)
    const result = value ? hex : signed(float, (size) => Ieee.shortest(size, format))
    const meant = value?.size ?? (typeof float.size === "string" ? float.size : Arg.readNumber(result).abs())
    const exact = typeof meant === "string" || (typeof float.size !== "string" && float.size.equals(meant))
    if (!exact && float.class === "infinity") note(`The value is too large for ${name}, and became infinity.`)
    if (!exact && float.class === "zero") note(`The value is too small for ${name}, and became zero.`)
    const binary = prefixed(pattern, "binary", width).slice(2)
    const details = {
      exact,
      stored: signed(float, (size) => print(size, ALL_DIGITS)),
      hex,
      sign: binary.charAt(0),
      exponent: binary.slice(1, 1 + format.exponentBits),
      mantissa: binary.slice(1 + format.exponentBits),
      unbiased_exponent: float.class.endsWith("normal") ? String(float.power) : undefined,
      class: float.class,
    }
    return { result, details }
  },
})
