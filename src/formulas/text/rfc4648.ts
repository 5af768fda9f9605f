/**
 * Base64 and Base32 (RFC 4648). The library converts; the checks here come first, because its errors have no position.
 * It is loaded on first use.
 */
import { base32hexnopad, base32nopad, base64nopad, base64urlnopad, type BytesCoder } from "@scure/base"
import { spend } from "../../budget/index.js"
import { invalid, InvalidArgument, quote, type Span } from "../../errors/index.js"

export { hex } from "@scure/base"

export interface Alphabet {
  readonly name: string
  /** In order of value. */
  readonly digits: string
  readonly bits: 5 | 6
  readonly isPadded: boolean
  readonly coder: BytesCoder
  /** A character that is neither a digit, padding nor white space. */
  readonly foreign: RegExp
  readonly hint: string
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
const FIRST_62 = `${LETTERS}${LETTERS.toLowerCase()}0123456789`

export const alphabets: Readonly<Record<"base64" | "base64url" | "base32" | "base32hex", Alphabet>> = {
  base64: {
    name: "Base64",
    digits: `${FIRST_62}+/`,
    bits: 6,
    isPadded: true,
    coder: base64nopad,
    foreign: /[^A-Za-z\d+/=\s]/u,
    hint: 'Send only A-Z, a-z, 0-9, + and /. If the text has - or _ in their place, set codec to "base64url".',
  },
  base64url: {
    name: "Base64url",
    digits: `${FIRST_62}-_`,
    bits: 6,
    isPadded: false,
    coder: base64urlnopad,
    foreign: /[^\w=\s-]/u,
    hint: 'Send only A-Z, a-z, 0-9, - and _, and a JWT one part at a time. For + and /, set codec to "base64".',
  },
  base32: {
    name: "Base32",
    digits: `${LETTERS}234567`,
    bits: 5,
    isPadded: true,
    coder: base32nopad,
    foreign: /[^A-Za-z2-7=\s]/u,
    hint: 'Send only A-Z and 2-7. If the text uses 0-9 and A-V, set codec to "base32hex".',
  },
  base32hex: {
    name: "Base32hex",
    digits: `0123456789${LETTERS.slice(0, 22)}`,
    bits: 5,
    isPadded: true,
    coder: base32hexnopad,
    foreign: /[^A-Va-v\d=\s]/u,
    hint: 'Send only 0-9 and A-V. If the text uses A-Z and 2-7, set codec to "base32".',
  },
}

/** The padding that fills the last group after this many digits. */
const paddingAfter = (count: number, { bits }: Alphabet): string => "=".repeat(-count & (bits === 6 ? 3 : 7))

export const encode = (bytes: Uint8Array, alphabet: Alphabet, isPadded = alphabet.isPadded): string => {
  const digits = alphabet.coder.encode(bytes)
  return isPadded ? digits + paddingAfter(digits.length, alphabet) : digits
}

const refuse = (message: string, suggestion: string, start: number, end = start + 1): InvalidArgument =>
  invalid(message, suggestion, { start, end })

/** A space between two digits on one line. */
const GAP = /(?<=\S)[^\S\r\n]+(?=\S)/
const CUT_SHORT = "Check that all of it was copied."

const checkCharacters = (text: string, { name, bits, foreign, hint }: Alphabet): void => {
  const stray = foreign.exec(text)
  if (stray)
    throw refuse(`${quote(stray[0])} is not a ${name} digit.`, hint, stray.index, stray.index + stray[0].length)
  const gap = bits === 6 ? text.search(GAP) : -1
  if (gap >= 0) {
    throw refuse(
      `${name} has no spaces inside a line.`,
      "Remove the space, or restore the + that a URL turned into it.",
      gap,
    )
  }
  const early = /=\s*[^=\s]/.test(text)
  if (early) throw refuse("Padding can only come at the end.", "Decode each padded part by itself.", text.indexOf("="))
}

export const decode = (text: string, alphabet: Alphabet, needsPadding = alphabet.isPadded): Uint8Array => {
  spend(60 * text.length)
  checkCharacters(text, alphabet)
  const { name, bits } = alphabet
  const [body = ""] = text.split("=", 1)
  const compact = body.replace(/\s+/g, "")
  const digits = bits === 5 ? compact.toUpperCase() : compact
  const end = body.trimEnd().length

  const spareBits = (digits.length * bits) % 8
  if (spareBits >= bits) throw refuse(`The last ${name} digit does not complete a byte.`, CUT_SHORT, end - 1)
  if (alphabet.digits.indexOf(digits.slice(-1)) % 2 ** spareBits !== 0) {
    throw refuse(`The last ${name} digit has bits set that belong to no byte.`, CUT_SHORT, end - 1)
  }

  const [padding, due] = [text.slice(body.length).replace(/\s+/g, ""), paddingAfter(digits.length, alphabet)]
  if (padding === due || (padding === "" && !needsPadding)) return alphabet.coder.decode(digits)
  if (padding === "") {
    throw refuse("The padding is missing.", `End the text with ${quote(due)}, or set padding to false.`, end, end)
  }
  const fix = due === "" ? "Remove the padding." : `End the text with exactly ${quote(due)}.`
  throw refuse("The padding has the wrong length.", fix, body.length, text.trimEnd().length)
}

/** The digits of a decoded text that hold the byte at `index`. */
export const locate = (text: string, index: number, { bits }: Alphabet): Span => {
  const [first, last] = [Math.floor((8 * index) / bits), Math.floor((8 * index + 7) / bits)]
  const digit = /\S/g
  let start = 0
  for (let count = 0; count <= last && digit.test(text); count++) if (count === first) start = digit.lastIndex - 1
  return { start, end: digit.lastIndex }
}
