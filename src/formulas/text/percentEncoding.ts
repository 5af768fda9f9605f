/** Percent-encoding (RFC 3986) of any bytes. The built-in functions take only UTF-8, and fail with no position. */
import { invalid, quote, type Span } from "../../errors/index.js"

const [SPACE, PERCENT, PLUS] = [0x20, 0x25, 0x2b]
const HEX = "0123456789ABCDEF"

/** In a form (application/x-www-form-urlencoded), a space is written +. */
export const encode = (bytes: Uint8Array, isForm: boolean): string => {
  const isUnreserved = Array.from({ length: 256 }, (_, byte) => /[\w.~-]/.test(String.fromCharCode(byte)))
  const out = new Uint8Array(3 * bytes.length)
  let length = 0
  for (const byte of bytes) {
    if (isUnreserved[byte]) out[length++] = byte
    else if (isForm && byte === SPACE) out[length++] = PLUS
    else {
      out[length++] = PERCENT
      out[length++] = HEX.charCodeAt(byte >> 4)
      out[length++] = HEX.charCodeAt(byte & 15)
    }
  }
  return new TextDecoder().decode(out.subarray(0, length))
}

/** The value of a hexadecimal digit, from its ASCII code. */
const nibble = (code = 0): number => (code & 15) + 9 * (code >> 6)

/** `text` must hold no lone surrogate. */
export const decode = (text: string, isForm: boolean): Uint8Array => {
  const stray = /%(?![\da-f]{2})\w{0,2}/i.exec(text)
  if (stray) {
    throw invalid(
      `${quote(stray[0])} is not a percent sign and two hexadecimal digits.`,
      "Write a percent sign itself as %25.",
      { start: stray.index, end: stray.index + stray[0].length },
    )
  }
  const bytes = new TextEncoder().encode(text)
  let length = 0
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] ?? 0
    if (byte === PERCENT) {
      bytes[length++] = 16 * nibble(bytes[index + 1]) + nibble(bytes[index + 2])
      index += 2
    } else bytes[length++] = isForm && byte === PLUS ? SPACE : byte
  }
  return bytes.subarray(0, length)
}

/** The escape in a decoded text that stands for the byte at `index`. */
export const locate = (text: string, index: number): Span => {
  const bytes = new TextEncoder().encode(text)
  let offset = 0
  for (let count = 0; count < index; count++) offset += bytes[offset] === PERCENT ? 3 : 1
  const start = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, offset)).length
  return { start, end: start + 3 }
}
