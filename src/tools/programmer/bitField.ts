import { Integers, prefixed } from "../../engines/index.js"
import { invalid, overflow, quote, tooMuch } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import { fold } from "../../text/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import type { Answer } from "../Tool.js"

const WIDEST = 256
const MOST_FIELDS = 32

interface Field {
  readonly name?: string | undefined
  readonly low: number
  readonly width: number
}

const FIELD = /^(?:([a-z_]\w{0,31})\s?[=:\s[]\s?)?\[?(\d{1,9})(?: ?(?::|-|\.\.) ?(\d{1,9}))?\]?$/i

const readFields = (text: string): Field[] => {
  const fields: Field[] = []
  for (const { 0: item, index } of fold(text).matchAll(/[^\s,;][^,;\r\n]*/g)) {
    const [, name, first, second = first] = FIELD.exec(item.trimEnd()) ?? []
    if (first === undefined) {
      throw invalid(
        `${quote(item)} is not a bit or a range of bits.`,
        'Write "7:4" or "3", or name several fields: "mode=7:4, enable=0".',
        { start: index, end: index + item.length },
      )
    }
    const [from, to] = [Number(first), Number(second)]
    fields.push({ name, low: Math.min(from, to), width: Math.abs(to - from) + 1 })
    if (fields.length > MOST_FIELDS) throw tooMuch(`There are more than ${MOST_FIELDS} fields.`, "Use two calls.")
  }
  return fields
}

const fieldOf = (mask: bigint): Field => {
  const lowest = mask & -mask
  if (mask <= 0n || ((mask + lowest) & mask) !== 0n)
    throw invalid("The mask is not one run of ones.", "Send a mask such as 0xF0, or list the fields in bits.", "mask")
  const low = Int.bitLength(lowest) - 1
  return { low, width: Int.bitLength(mask) - low }
}

const input = {
  value: Arg.bits("The register or word: 0xABCD."),
  bits: Arg.optional(
    Arg.parsed('The field, both ends included: "7:4", "3", or several: "mode=7:4, enable=0".', readFields),
  ),
  offset: Arg.optional(Arg.count("In place of bits: the field's lowest bit.", 0, WIDEST - 1)),
  width: Arg.optional(Arg.count("With offset: the bits in the field.", 1, WIDEST), 1),
  mask: Arg.optional(Arg.bits("In place of bits: the field's mask, such as 0xF0.")),
  set: Arg.optional(Arg.bits("A value to write to the field. The result is then the whole new word.")),
  signed: Arg.optional(Arg.flag("Read fields as two's complement.")),
}

type Row = Readonly<Record<"bits" | "value" | "hex" | "mask", string> & Record<"name" | "binary", string | undefined>>
type Details = { readonly fields: ReadonlyArray<Row>; readonly decimal?: string }

const maskOf = ({ low, width }: Field): bigint => ((1n << BigInt(width)) - 1n) << BigInt(low)

const rowOf = (word: bigint, field: Field, isSigned: boolean): Row => {
  const { name, low, width } = field
  const pattern = BigInt.asUintN(width, word >> BigInt(low))
  return {
    name,
    bits: width === 1 ? String(low) : `${low + width - 1}:${low}`,
    value: String(isSigned ? BigInt.asIntN(width, pattern) : pattern),
    hex: prefixed(pattern, "hex"),
    binary: width > 32 ? undefined : prefixed(pattern, "binary", width),
    mask: prefixed(maskOf(field), "hex"),
  }
}

export const bitField: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "bit_field",
  toolset: "programmer",
  description:
    "Reads one or more bit fields of a word, in decimal. With set, writes a field and gives the new word in hex.",
  title: { en: "Bit fields", de: "Bitfelder", zh: "位域" },
  summary: {
    en: "Reads or writes ranges of bits in a register, and gives their masks.",
    de: "Liest oder schreibt Bitbereiche eines Registers und gibt ihre Masken an.",
    zh: "读取或写入寄存器中的若干位，并给出对应的掩码。",
  },
  formula:
    "mask = (2^width − 1) << offset\nfield = (value & mask) >> offset\nnew word = (value & ~mask) | (set << offset)",
  conventions: [
    "Bit 0 is the least significant. A range includes both ends, in either order.",
    "A negative word is taken in two's complement. A value for set must fit the field, as a signed or an unsigned number.",
    "A word has at most 256 bits, and a call at most 32 fields.",
  ],
  input,
  examples: [
    { args: { value: "0xABCD", bits: "11:4" }, result: "188", source: "Python: (0xABCD >> 4) & 0xFF" },
    {
      args: { value: "0xABCD", offset: 4, width: 4, set: "5" },
      result: "0xAB5D",
      source: "Python: 0xABCD & ~0xF0 | 5 << 4",
    },
  ],
  run: ({ value, bits, offset, width, mask, set, signed = false }): Answer<Details> => {
    const given = Arg.exactlyOne({ bits, offset, mask })
    if (given.name !== "offset") Arg.unused({ width }, "without offset")
    const fields =
      given.name === "bits"
        ? given.value
        : [given.name === "mask" ? fieldOf(given.value) : { low: given.value, width: width ?? 1 }]
    const [field, second] = fields
    if (field === undefined) throw invalid("bits names no field.", 'Send a range, such as "7:4".', "bits")
    const top = Math.max(...fields.map((each) => each.low + each.width))
    if (Math.max(top, Int.bitLength(value)) > WIDEST)
      throw tooMuch(`A word has at most ${WIDEST} bits.`, "Use programmer_calculate.")
    if (set === undefined) {
      const rows = fields.map((each) => rowOf(value, each, signed))
      const result = rows.map((row) => (second ? `${row.name ?? `[${row.bits}]`}=${row.value}` : row.value)).join(", ")
      return { result, details: { fields: rows } }
    }
    if (second) Arg.unused({ set }, "with several fields")
    if (set !== BigInt.asUintN(field.width, set) && set !== BigInt.asIntN(field.width, set)) {
      const message = `set does not fit in ${field.width} bits.`
      throw overflow(message, "Send the field's own value, unshifted.", "set")
    }
    const word = Integers.bitPattern((value & ~maskOf(field)) | ((set << BigInt(field.low)) & maskOf(field)), undefined)
    return { result: prefixed(word, "hex"), details: { decimal: String(word), fields: [rowOf(word, field, signed)] } }
  },
})
