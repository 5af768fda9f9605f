/** The shapes of the identifiers that carry a check digit. */
import { gs1, ibanLength, luhn, modulo11, modulo97 } from "./checkDigits.js"

export interface Format {
  readonly name: string
  /** The length, including the check digits. If it is not set, any length will do. */
  readonly length?: number
  /** One letter per character: 9 a digit, A a letter, * either, X a digit or X. The last goes for all the rest. */
  readonly shape: string
  readonly prefixes?: ReadonlyArray<string>
  /** Where the two check digits start. Otherwise there is one, at the end. */
  readonly checkAt?: number
  readonly check: (body: string) => string
}

const gtin = (name: string, length: number): Format => ({ name, length, shape: "9", check: gs1 })

const [EAN_8, UPC_A, EAN_13] = [gtin("EAN-8", 8), gtin("UPC-A", 12), gtin("EAN-13", 13)]
const ISBN_10: Format = { name: "ISBN-10", length: 10, shape: "999999999X", check: modulo11 }
const ISBN_13: Format = { ...gtin("ISBN-13", 13), prefixes: ["978", "979"] }

/** The formats of each scheme, which differ in length. */
export const formats: Readonly<
  Record<
    "luhn" | "imei" | "isbn" | "isbn10" | "isbn13" | "issn" | "isin" | "ean" | "ean8" | "ean13" | "upc",
    ReadonlyArray<Format>
  >
> = {
  luhn: [{ name: "Luhn", shape: "9", check: luhn }],
  imei: [{ name: "IMEI", length: 15, shape: "9", check: luhn }],
  isbn: [ISBN_10, ISBN_13],
  isbn10: [ISBN_10],
  isbn13: [ISBN_13],
  issn: [{ name: "ISSN", length: 8, shape: "9999999X", check: modulo11 }],
  isin: [{ name: "ISIN", length: 12, shape: "AA*********9", check: luhn }],
  ean: [EAN_8, UPC_A, EAN_13, gtin("GTIN-14", 14), gtin("SSCC", 18)],
  ean8: [EAN_8],
  ean13: [EAN_13],
  upc: [UPC_A],
}

export const ibanFormat = (country: string): Format | undefined => {
  const length = ibanLength(country)
  return length ? { name: `${country} IBAN`, length, shape: "AA99*", checkAt: 2, check: modulo97 } : undefined
}

/** The same book's number in the other length. A 979 number has no ISBN-10. */
export const otherIsbn = (format: Format, body: string): { readonly isbn10?: string; readonly isbn13?: string } => {
  if (format === ISBN_10) return { isbn13: `978${body}${gs1(`978${body}`)}` }
  return format === ISBN_13 && body.startsWith("978") ? { isbn10: body.slice(3) + modulo11(body.slice(3)) } : {}
}
