import { bytesOf } from "../../formulas/bytes.js"
import { loadChecksums } from "../../formulas/programmer/checksums.js"
import { prefixed } from "../../engines/index.js"
import { note, spend } from "../../budget/index.js"
import { inArgument } from "../../errors/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { crcParameters, describedCrc } from "./crcParameters.js"

const input = {
  algorithm: Arg.withDefault(
    Arg.text("A CRC's catalogue name (CRC-32C, CRC-16/MODBUS), Adler-32, Fletcher-16, Internet, Sum-8, XOR-8 or LRC."),
    "CRC-32",
  ),
  text: Arg.optional(Arg.text("The message, taken as UTF-8.")),
  hex: Arg.optional(Arg.hexBytes("In place of text: the message's bytes, such as 01 03 00 0A.")),
  ...crcParameters,
}

type Details = Texts<"algorithm" | "decimal" | "little_endian" | "input_bytes">

export const checksum: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "checksum",
  toolset: "programmer",
  description:
    "A CRC by its name or parameters, or an Adler-32 or other checksum of text or bytes, in hex. For MD5 or SHA, use hash.",
  title: { en: "CRC and checksum", de: "CRC und Prüfsumme", zh: "CRC 与校验和" },
  summary: {
    en: "The CRC or checksum of a text or of bytes, by the algorithm's name.",
    de: "Der CRC oder die Prüfsumme eines Textes oder einer Bytefolge, nach dem Namen des Verfahrens.",
    zh: "按算法名称计算文本或字节序列的 CRC 或校验和。",
  },
  formula:
    "CRC: the remainder of the message divided by the generator polynomial over GF(2)\nAdler-32: 65536 × b + a, where a = 1 + Σ bytes and b = Σ a, both mod 65521",
  conventions: [
    "CRC names and aliases are those of the CRC RevEng catalogue. CRC-32 is that of zlib and PNG, and CRC-16 is ARC. CRC-16/CCITT is refused, because three CRCs go by that name.",
    "poly, width, init, refin, refout and xorout are the catalogue's parameters. init is not reflected, and poly may have its highest term or not.",
    "Internet is the checksum of RFC 1071. LRC is the two's complement of the byte sum, as in Modbus ASCII and Intel HEX.",
    "Text is used as it is, with no line break added. A message is at most 1 MiB.",
  ],
  input,
  examples: [
    { args: { algorithm: "crc-32", text: "123456789" }, result: "0xCBF43926", source: "Python's zlib.crc32" },
    { args: { algorithm: "CRC-16/XMODEM", hex: "01 03 00 0A" }, result: "0x8EAE", source: "Python's binascii.crc_hqx" },
    {
      args: { width: 16, poly: "0x8005", init: "0xFFFF", refin: true, text: "123456789" },
      result: "0x4B37",
      source: "The CRC RevEng catalogue: the check value of CRC-16/MODBUS",
    },
  ],
  load: loadChecksums,
  run: ({ algorithm, text, hex, ...parameters }, find) => {
    const given = Arg.exactlyOne({ text, hex })
    const described = describedCrc(parameters)
    if (described && !/^(crc-32|crc|custom)$/i.test(algorithm)) Arg.unused({ algorithm }, "with poly")
    const { name, width, of } = described ?? inArgument("algorithm", () => find(algorithm))
    const bytes = given.name === "hex" ? given.value : Arg.utf8(given.value)
    if (/^(?:(?:0x)?[\da-f]{2},? ){3}/i.test(text ?? ""))
      note("The text was taken as characters. If it stands for bytes, send it as hex.")
    spend(80 * bytes.length)
    const value = of(bytes)
    return {
      result: prefixed(value, "hex", width),
      details: {
        algorithm: name,
        decimal: String(value),
        little_endian: bytesOf(value, width).reverse().join(" "),
        input_bytes: String(bytes.length),
      },
    }
  },
})
