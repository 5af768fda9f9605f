import { decodeUtf8 } from "../../formulas/utf8.js"
import { grouped, InvalidArgument, invalidNumber, limits, quote, type Span, tooMuch } from "../../errors/index.js"
import { fold } from "../../text/index.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

interface Code {
  readonly value: number
  readonly text: string
  readonly position: Span
}

const BASE_HINT = "Codes are decimal unless prefixed: write hexadecimal as 0x48 and binary as 0b1001000."

const readCodes = (sent: unknown): Code[] => {
  const items = Array.isArray(sent) ? sent.map((item) => Arg.readText(item, "a code")).join(" ") : sent
  const codes: Code[] = []
  for (const { 0: text, index: start } of fold(Arg.readText(items, "codes")).matchAll(/\\?[^\s,;[\]"'\\]+|\\/g)) {
    const position = { start, end: start + text.length }
    const literal = text.replace(/^\\x/i, "0x")
    if (!/^(\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)$/i.test(literal)) {
      throw invalidNumber(`${quote(text)} is not a character code.`, BASE_HINT, position)
    }
    codes.push({ value: Number(literal), text, position })
    if (codes.length > limits.listItems) {
      throw tooMuch(`There are more than ${grouped(limits.listItems)} codes.`, "Send them in parts.")
    }
  }
  return codes
}

const input = {
  code: Arg.make<Code[], string | ReadonlyArray<number | string>>(
    { type: "string", description: "Codes split by spaces or commas: 72 105 or 0x48, 0x69." },
    readCodes,
  ),
  encoding: Arg.encoding,
}

const refuse = (code: Code | undefined, problem: string, suggestion: string): InvalidArgument =>
  new InvalidArgument({
    message: `${quote(code?.text ?? "")} ${problem}.`,
    suggestion,
    position: code?.position,
    argument: "code",
  })

export const asciiDecode: CalculatorTool<typeof input, { readonly bytes: string }> = defineCalculator({
  name: "ascii_decode",
  toolset: "core",
  description: "The text that byte codes spell. Codes are decimal, or prefixed with 0x, 0o or 0b.",
  title: { en: "Codes to text", de: "Codes in Text", zh: "编码转文本" },
  summary: {
    en: "The text that a list of ASCII or UTF-8 codes spells.",
    de: "Der Text, den eine Liste von ASCII- oder UTF-8-Codes ergibt.",
    zh: "将一组 ASCII 或 UTF-8 编码还原为文本。",
  },
  formula: "ascii: one character per code from 0 to 127\nutf-8: one character per one to four bytes (RFC 3629)",
  conventions: [
    "Codes are split by spaces or commas, with or without [ ].",
    "A code that the encoding does not allow is an error at its position; nothing is replaced or dropped.",
  ],
  input,
  isConfidential: true,
  examples: [
    { args: { code: "72 101 108 108 111" }, result: "Hello", source: "Python: bytes.decode" },
    { args: { code: "[0xE4, 0xB8, 0xAD]", encoding: "utf-8" }, result: "中", source: "Python: bytes.decode" },
  ],
  run: ({ code, encoding }) => {
    const tooLarge = code.find(({ value }) => value > 255)
    if (tooLarge) throw refuse(tooLarge, "is more than a byte holds", `Send codes from 0 to 255. ${BASE_HINT}`)
    const foreign = encoding === "ascii" ? code.find(({ value }) => value > 127) : undefined
    if (foreign) throw refuse(foreign, "is outside ASCII, which ends at 127", 'Set encoding to "utf-8".')
    const decoded = decodeUtf8(Uint8Array.from(code, ({ value }) => value))
    if ("text" in decoded) return { result: decoded.text, details: { bytes: String(code.length) } }
    throw refuse(
      code[decoded.invalidAt],
      "does not start a valid UTF-8 sequence",
      "Send each character's UTF-8 bytes: é is 195 169.",
    )
  },
})
