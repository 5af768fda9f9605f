/** Arguments for programmers: integers in any base, bit patterns and bytes. */
import { evaluateProgrammer } from "../../engines/index.js"
import { spend } from "../../budget/index.js"
import { ambiguous, inDoubt, invalid, InvalidArgument, invalidNumber, quote } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import { fold } from "../../text/index.js"
import type { IntType } from "../../syntax/dialects/names.js"
import { readExpression } from "../../language/expression.js"
import { type Argument, make } from "./argument.js"
import type { Numeric } from "./numbers.js"
import { readText } from "./text.js"

/** The value of an expression in the programmer dialect, such as `0xFF`, `'A'` or `1 << 4`. */
export const readBits = (sent: unknown, intType?: IntType): bigint => {
  const text = readText(sent, "an integer")
  // A bigint is a value, and has no digits that someone typed.
  if (/^1[01]{7,}$/.test(text) && typeof sent !== "bigint") {
    const position = { start: 0, end: text.length }
    throw inDoubt("These digits could be binary or decimal.", text, position, {
      "For binary": `0b${text}`,
      "For decimal": `${text.slice(0, -3)}_${text.slice(-3)}`,
    })
  }
  return evaluateProgrammer(readExpression(text, "programmer"), { intType }).value.integer
}

export const bits = (description: string): Argument<bigint, Numeric> => make({ type: "string", description }, readBits)

/** Bits as written, where leading zeros count. */
export interface Pattern {
  readonly value: bigint
  readonly width: number
}

const HEX_HINT = "Send hexadecimal digits, such as 0x12AB or 12 AB, or binary digits after 0b."

/**
 * Hexadecimal digits, with or without 0x and spaces between bytes, or binary digits after 0b. A JSON number is
 * decimal. Bare decimal digits have two readings, unless they exactly fill `expectedWidth` in binary or hexadecimal.
 */
export const readPattern = (sent: unknown, expectedWidth?: number): Pattern => {
  const text = readText(sent, "a bit pattern")
  const plain = fold(text).trim()
  const position = {
    start: text.length - text.trimStart().length,
    end: Math.max(text.trimEnd().length, text.length - text.trimStart().length),
  }
  const compact = plain.replace(/[\s_]/g, "")
  Int.checkBits(compact.length)
  if (typeof sent !== "string" && /^\d+$/.test(plain))
    return { value: BigInt(plain), width: Int.bitLength(BigInt(plain)) }
  const binary = compact.length === expectedWidth ? /^([01]+)$/.exec(compact) : /^0b([01]+)$/i.exec(compact)
  if (binary?.[1] !== undefined) return { value: BigInt(`0b${binary[1]}`), width: binary[1].length }
  const hex = plain.replace(/(?<![\da-z])0x|\\x|^#|[\s_:,]/gi, "")
  if (!/^[\da-f]+$/i.test(hex)) {
    throw invalidNumber(`${quote(text)} is not a bit pattern.`, HEX_HINT, position)
  }
  if (/^[1-9]\d+$/.test(plain) && hex.length * 4 !== expectedWidth) {
    const decimal = plain.length < 80 ? `0x${Int.digitsOf(BigInt(plain), 16)}` : "its value from convert_base"
    throw ambiguous(
      `${quote(plain)} could be hexadecimal or decimal.`,
      `If it is hexadecimal, send ${quote(`0x${plain}`)}. If it is decimal, send ${decimal}.`,
      position,
    )
  }
  return { value: BigInt(`0x${hex}`), width: hex.length * 4 }
}

/** The value of each hexadecimal digit by its character code, and -1 for anything else. */
const NIBBLES = Int8Array.from({ length: 128 }, (_, code) =>
  "0123456789abcdef".indexOf(String.fromCharCode(code).toLowerCase()),
)
const BETWEEN_BYTES = /(?:[\s,:_[\]{}-]|0x|\\x)+/iy

/** Bytes written as pairs of hexadecimal digits: `48656C`, `48 65 6c`, `0x48, 0x65` or `48:65`. */
export const readHexBytes = (text: string): Uint8Array => {
  spend(30 * text.length)
  const bytes = new Uint8Array(text.length >> 1)
  let count = 0
  for (let index = 0; index < text.length;) {
    const [high = -1, low = -1] = [NIBBLES[text.charCodeAt(index)], NIBBLES[text.charCodeAt(index + 1)]]
    if (high >= 0 && low >= 0) {
      bytes[count++] = high * 16 + low
      index += 2
      continue
    }
    BETWEEN_BYTES.lastIndex = index
    if (!BETWEEN_BYTES.test(text)) {
      const start = high >= 0 && /\w/.test(text.charAt(index + 1)) ? index + 1 : index
      const isLone = high >= 0 && start === index
      throw invalid(
        isLone ? "This hexadecimal digit is half a byte." : `${quote(text.charAt(start))} is not a hexadecimal digit.`,
        "Write each byte as two hexadecimal digits, such as 48 65 0A.",
        { start, end: start + 1 },
      )
    }
    index = BETWEEN_BYTES.lastIndex
  }
  return bytes.subarray(0, count)
}

export const hexBytes = (description: string): Argument<Uint8Array, string> =>
  make({ type: "string", description }, (sent) => readHexBytes(readText(sent)))

/** The UTF-8 bytes of the text in `argument`. Half a surrogate pair has none, and is refused. */
export const utf8 = (text: string, argument = "text"): Uint8Array => {
  const start = text.search(/\p{Cs}/u)
  if (start < 0) return new TextEncoder().encode(text)
  throw new InvalidArgument({
    message: "The text has half of a surrogate pair, which is no character and has no UTF-8 form.",
    suggestion: "Send the whole character, or remove this half.",
    position: { start, end: start + 1 },
    argument,
  })
}
