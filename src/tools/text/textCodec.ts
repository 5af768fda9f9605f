import * as Percent from "../../formulas/text/percentEncoding.js"
import type * as Rfc4648 from "../../formulas/text/rfc4648.js"
import { decodeUtf8 } from "../../formulas/utf8.js"
import { note, spend } from "../../budget/index.js"
import { inArgument, InvalidArgument, type Span } from "../../errors/index.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  codec: Arg.choice(
    "url is percent-encoding; form is the same with + for a space.",
    ["base64", "base64url", "base32", "base32hex", "hex", "url", "form"],
    {
      base64: ["b64"],
      base64url: ["urlsafe base64"],
      hex: ["base16", "hexadecimal"],
      url: ["percent", "uri", "uri component", "url component"],
      form: ["x-www-form-urlencoded"],
    },
  ),
  op: Arg.withDefault(Arg.choice("The direction.", ["encode", "decode"]), "encode"),
  text: Arg.optional(Arg.text("The text to encode as UTF-8, or to decode.")),
  hex: Arg.optional(Arg.hexBytes("In place of text: bytes to encode, in hexadecimal.")),
  output: Arg.optional(
    Arg.choice("How to show decoded bytes: hex for binary data.", ["text", "hex"], { text: ["utf8"], hex: ["bytes"] }),
    "text",
  ),
  padding: Arg.optional(Arg.flag("Whether Base64 or Base32 must end in its = padding."), "true, except for base64url"),
}

interface Codec {
  readonly encode: (bytes: Uint8Array) => string
  readonly decode: (text: string) => Uint8Array
  /** Where a text that decodes has the byte at `index`. */
  readonly locate: (text: string, index: number) => Span
}

const locateHex = (text: string, index: number): Span => {
  const pair = /[\da-f]{2}/gi
  for (let count = 0; count <= index; count++) pair.test(text)
  return { start: pair.lastIndex - 2, end: pair.lastIndex }
}

const codecOf = ({ codec, padding }: Decoded<typeof input>, library: typeof Rfc4648): Codec => {
  if (codec !== "hex" && codec !== "url" && codec !== "form") {
    const alphabet = library.alphabets[codec]
    return {
      encode: (bytes) => library.encode(bytes, alphabet, padding),
      decode: (text) => library.decode(text, alphabet, padding),
      locate: (text, index) => library.locate(text, index, alphabet),
    }
  }
  Arg.unused({ padding }, `for codec "${codec}"`)
  if (codec === "hex") return { encode: library.hex.encode, decode: Arg.readHexBytes, locate: locateHex }
  return {
    encode: (bytes) => Percent.encode(bytes, codec === "form"),
    decode: (text) => {
      Arg.utf8(text)
      if (codec === "url" && text.includes("+")) note('Each + was kept. To read it as a space, set codec to "form".')
      return Percent.decode(text, codec === "form")
    },
    locate: Percent.locate,
  }
}

const asText = (bytes: Uint8Array, locate: (index: number) => Span): string => {
  const decoded = decodeUtf8(bytes)
  if ("text" in decoded) return decoded.text
  throw new InvalidArgument({
    message: `The decoded bytes are not UTF-8 text, from byte ${decoded.invalidAt + 1} of ${bytes.length}.`,
    suggestion: 'Set output to "hex" to see the bytes.',
    position: locate(decoded.invalidAt),
    argument: "text",
  })
}

export const textCodec: CalculatorTool<typeof input, { readonly bytes: string }> = defineCalculator({
  name: "text_codec",
  toolset: "text",
  description:
    "Encodes or decodes Base64, Base32, hexadecimal or URL percent-encoding. Malformed input is an error at its position.",
  title: { en: "Encode and decode", de: "Kodieren und dekodieren", zh: "文本编码与解码" },
  summary: {
    en: "Text or bytes to and from Base64, Base32, hexadecimal and URL encoding.",
    de: "Text oder Bytes in Base64, Base32, Hexadezimal- oder URL-Kodierung und zurück.",
    zh: "对文本或字节进行 Base64、Base32、十六进制和 URL 编码或解码。",
  },
  formula:
    "Base64, Base32, hex: 6, 5 or 4 bits per digit (RFC 4648)\nurl: every byte but A-Z a-z 0-9 - . _ ~ becomes %XX (RFC 3986)",
  conventions: [
    "Text is UTF-8, up to 1 MiB, and the result is never cut. Decoded bytes that are not UTF-8 are an error unless output is hex.",
    "Decoding refuses a foreign character, wrong padding, and a last digit with stray bits. With padding false, the padding may be absent.",
    "Line breaks and indentation are skipped in Base64. Base32 and hex may also have spaces, and either case.",
    "url encodes one component, so : / ? & and = are encoded too.",
  ],
  input,
  examples: [
    {
      args: { codec: "base64", op: "encode", text: "Grüße, 世界" },
      result: "R3LDvMOfZSwg5LiW55WM",
      source: "Python's base64",
    },
    {
      args: { codec: "url", op: "decode", text: "a%20b%26c%3Dd%2F%C3%A9" },
      result: "a b&c=d/é",
      source: "Python's urllib.parse",
    },
  ],
  load: () => import("../../formulas/text/rfc4648.js"),
  run: (args, library) => {
    const { op, hex, output } = args
    const codec = codecOf(args, library)
    Arg.unused(
      op === "encode" ? { output } : { hex },
      op === "encode" ? 'for op "encode"' : 'for op "decode", which reads text',
    )
    if (op === "encode") {
      const { value } = Arg.exactlyOne({ text: args.text, hex })
      const bytes = typeof value === "string" ? Arg.utf8(value) : value
      spend(80 * bytes.length)
      return { result: codec.encode(bytes), details: { bytes: String(bytes.length) } }
    }
    const text = Arg.needed("text", args.text, 'for op "decode"')
    const bytes = inArgument("text", () => codec.decode(text))
    spend(80 * bytes.length)
    const result = output === "hex" ? library.hex.encode(bytes) : asText(bytes, (index) => codec.locate(text, index))
    return { result, details: { bytes: String(bytes.length) } }
  },
})
