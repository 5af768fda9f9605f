import { type Format, formats, ibanFormat, otherIsbn } from "../../formulas/text/identifiers.js"
import { note } from "../../budget/index.js"
import { InvalidArgument, quote, say, type Span, tooMuch } from "../../errors/index.js"
import { fold } from "../../text/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const LONGEST = 200
const LABEL = /^\s*(?:ISBN(?:-1[03](?=[:\s])|1[03]:)?|IBAN|ISSN|ISIN(?=[:\s])|EAN|UPC|IMEI):?/i

/** The characters that count, in capitals, and where each one is in the text as sent. */
interface Identifier {
  readonly characters: string
  readonly spans: ReadonlyArray<Span>
}

const readIdentifier = (text: string): Identifier => {
  if (text.length > LONGEST) {
    throw tooMuch(`The value is longer than ${LONGEST} characters.`, "Send one number at a time.")
  }
  const found = [
    ...fold(text)
      .replace(LABEL, (label) => " ".repeat(label.length))
      .matchAll(/[^\s.-]/g),
  ]
  return {
    characters: found.join("").replace(/[a-z]/g, (letter) => letter.toUpperCase()),
    spans: found.map(({ index }) => ({ start: index, end: index + 1 })),
  }
}

const input = {
  algorithm: Arg.choice(
    "The scheme. luhn is for payment cards; ean takes any GS1 number, and isbn either length.",
    ["luhn", "iban", "isbn", "ean", "isbn10", "isbn13", "ean8", "ean13", "upc", "issn", "isin", "imei"],
    {
      luhn: ["card", "credit card", "mod10"],
      ean: ["gtin", "gs1"],
      ean8: ["gtin8"],
      ean13: ["gtin13"],
      upc: ["upc-a"],
    },
  ),
  value: Arg.parsed("The number. Spaces and hyphens are skipped.", readIdentifier),
  op: Arg.withDefault(
    Arg.choice("validate a whole number, or compute the check digit of one that lacks it.", ["validate", "compute"], {
      validate: ["verify", "check"],
      compute: ["calculate", "generate"],
    }),
    "validate",
  ),
}

type Details = Texts<"format", "isbn10" | "isbn13"> & {
  readonly valid?: boolean
  /** The check digit that the other characters call for. */
  readonly check_digit: string
  /** The whole number, when it is valid or was computed. */
  readonly number?: string
}

const refuse = (message: string, suggestion: string, position?: Span): InvalidArgument =>
  new InvalidArgument({ message, suggestion, position, argument: "value" })

const ibanOf = ({ characters, spans: [first, second] }: Identifier): Format => {
  const format = ibanFormat(characters.slice(0, 2))
  if (format) return format
  throw refuse(
    `${quote(characters.slice(0, 2))} is not a country in the IBAN registry.`,
    "Start with the two letters of the country, as in DE89 3704 0044 0532 0130 00.",
    first && { start: first.start, end: (second ?? first).end },
  )
}

/** The format of this length, where `missing` check digits are yet to be added. */
const formatFor = (candidates: ReadonlyArray<Format>, count: number, missing: number): Format => {
  const format = candidates.find(({ length }) => (length ? count + missing === length : count + missing >= 2))
  if (format) return format
  const lengths = candidates.map(
    ({ name, length }) => `${length ? length - missing : `${2 - missing} or more`} (${name})`,
  )
  throw refuse(
    `Expected ${lengths.join(" or ")} characters${missing ? " without the check digit" : ""}, not ${count}.`,
    missing
      ? 'Send it without its check digit, or set op to "validate".'
      : 'Look for a lost or doubled character. If only the check digit is missing, set op to "compute".',
  )
}

const SLOTS = new Map<string, readonly [RegExp, string]>([
  ["9", [/\d/, "a digit"]],
  ["A", [/[A-Z]/, "a letter"]],
  ["*", [/[A-Z\d]/, "a letter or a digit"]],
  ["X", [/[\dX]/, "a digit or X"]],
])

const checkShape = ({ characters, spans }: Identifier, shape: string, { name, prefixes }: Format): void => {
  for (const [index, span] of spans.entries()) {
    const [pattern, wanted] = SLOTS.get(shape[index] ?? shape.slice(-1)) ?? []
    if (pattern?.test(characters.charAt(index))) continue
    throw refuse(
      `${quote(characters.charAt(index))} cannot stand here in the ${name} format.`,
      `Put ${wanted ?? ""} here.`,
      span,
    )
  }
  if (prefixes && !prefixes.some((prefix) => characters.startsWith(prefix))) {
    throw refuse(
      `An ${name} starts with ${prefixes.join(" or ")}.`,
      'For another barcode, set algorithm to "ean".',
      spans[0],
    )
  }
}

export const checkDigit: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "check_digit",
  toolset: "text",
  description:
    "Validates a card number (Luhn), IBAN, ISBN, EAN, UPC, ISSN, ISIN or IMEI: result is valid or invalid. With op compute, result is the check digit.",
  title: { en: "Check digit", de: "Prüfziffer", zh: "校验位" },
  summary: {
    en: "Checks or completes a card number, an IBAN, an ISBN or a barcode.",
    de: "Prüft oder vervollständigt eine Kartennummer, eine IBAN, eine ISBN oder einen Strichcode.",
    zh: "验证或补全银行卡号、IBAN、ISBN 或条形码的校验位。",
  },
  formula:
    "Luhn, IMEI, ISIN: from the right, double every second digit; all the digits sum to 0 mod 10\nEAN, UPC, ISBN-13: weights 1, 3, 1, … from the right; the sum is 0 mod 10\nISBN-10, ISSN: weights 1, 2, 3, … from the right; the sum is 0 mod 11, and X is 10\nIBAN: move the first four characters to the end; with A = 10 … Z = 35, the number is 1 mod 97",
  conventions: [
    "valid means that the length and the check digit are right, not that the card, account or book exists. An IBAN's national account format is not checked.",
    "A wrong length or character is an error that names it. When the answer is invalid, the mistake may be in any digit.",
    "Spaces, hyphens, dots and a label such as ISBN are skipped. The value is at most 200 characters.",
    "To compute an IBAN's two digits, send the country and the account, with nothing or 00 between them.",
  ],
  input,
  isConfidential: true,
  examples: [
    {
      args: { algorithm: "iban", value: "GB82 WEST 1234 5698 7654 32" },
      result: "valid",
      source: "python-stdnum: iban.is_valid",
    },
    {
      args: { algorithm: "luhn", value: "7992739871", op: "compute" },
      result: "3",
      details: { number: "79927398713" },
      source: "python-stdnum: luhn.calc_check_digit",
    },
    {
      args: { algorithm: "isbn", value: "0-8044-2957-X" },
      result: "valid",
      details: { isbn13: "9780804429573" },
      source: "python-stdnum: isbn.to_isbn13",
    },
  ],
  run: ({ algorithm, value, op }): { result: string; details: Details } => {
    const { characters } = value
    const [candidates, width] = algorithm === "iban" ? [[ibanOf(value)], 2] : [formats[algorithm], 1]
    const hasPlaceholder =
      algorithm === "iban" && characters.length === candidates[0]?.length && /^..00/.test(characters)
    const missing = op === "validate" || hasPlaceholder ? 0 : width
    const format = formatFor(candidates, characters.length, missing)
    const at = format.checkAt ?? characters.length + missing - 1
    checkShape(
      value,
      format.checkAt ? format.shape.slice(0, at) + format.shape.slice(at + missing) : format.shape,
      format,
    )

    const [before, after] = [characters.slice(0, at), characters.slice(at + width - missing)]
    const check_digit = format.check(before + after)
    const number = before + check_digit + after
    const details = { format: format.name, check_digit }
    const whole = { ...details, number, ...otherIsbn(format, before) }
    const valid = number === characters
    if (algorithm === "iban" && (valid || op === "compute")) note(say("ibanScope"))
    if (op === "compute") return { result: check_digit, details: whole }
    return { result: valid ? "valid" : "invalid", details: { valid, ...(valid ? whole : details) } }
  },
})
