import { note } from "../../budget/index.js"
import { InvalidArgument, quote } from "../../errors/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/core.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = { text: Arg.text("The text."), encoding: Arg.encoding }

type Details = Texts<"bytes", "hex" | "binary">

const MOST_BYTES_IN_VIEWS = 400

const written = (bytes: Uint8Array, base: number, width: number): string =>
  Array.from(bytes, (byte) => byte.toString(base).toUpperCase().padStart(width, "0")).join(" ")

export const asciiEncode: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "ascii_encode",
  toolset: "core",
  description: "The byte codes of a text, in decimal; details has hex and binary. Use utf-8 beyond ASCII.",
  title: { en: "Text to codes", de: "Text in Codes", zh: "文本转编码" },
  summary: {
    en: "The ASCII or UTF-8 codes of a text, in decimal, hexadecimal and binary.",
    de: "Die ASCII- oder UTF-8-Codes eines Textes, dezimal, hexadezimal und binär.",
    zh: "以十进制、十六进制和二进制给出文本的 ASCII 或 UTF-8 编码。",
  },
  formula: "ascii: one code from 0 to 127 per character\nutf-8: one to four bytes per character (RFC 3629)",
  conventions: [
    "A character outside ASCII is an error at its position, unless encoding is utf-8.",
    `The hex and binary views are left out past ${MOST_BYTES_IN_VIEWS} bytes.`,
  ],
  input,
  examples: [
    {
      args: { text: "Hello" },
      result: "72 101 108 108 111",
      details: { hex: "48 65 6C 6C 6F" },
      source: "Python: str.encode",
    },
    { args: { text: "中", encoding: "utf-8" }, result: "228 184 173", source: "Python: str.encode" },
  ],
  run: ({ text, encoding }) => {
    const foreign = encoding === "ascii" ? /[^\0-\x7F]/u.exec(text) : null
    if (foreign) {
      throw new InvalidArgument({
        message: `${quote(foreign[0])} is not an ASCII character.`,
        suggestion: 'Set encoding to "utf-8".',
        position: { start: foreign.index, end: foreign.index + foreign[0].length },
        argument: "text",
      })
    }
    const bytes = Arg.utf8(text)
    const isShort = bytes.length <= MOST_BYTES_IN_VIEWS
    if (!isShort) note(`The hex and binary views are left out: the text has more than ${MOST_BYTES_IN_VIEWS} bytes.`)
    const views = isShort && { hex: written(bytes, 16, 2), binary: written(bytes, 2, 8) }
    return { result: bytes.join(" "), details: { bytes: String(bytes.length), ...views } }
  },
})
