/** A text that is one number, with what may stand around it: a sign, a currency, a scale, a percent sign or brackets. */
import { note, spend } from "../budget/index.js"
import { say } from "../errors/index.js"
import type { Rational } from "../numeric/index.js"
import { fold, matchAt } from "./characters.js"
import { isCurrencyCode } from "./currencies.js"
import {
  type DecimalMark,
  type Digits,
  digitsOf,
  exactValue,
  fits,
  markShownBy,
  type Numeral,
  numeralAt,
} from "./numerals.js"
import { isGerman, noteScale, type Scale, scaleAt } from "./scales.js"

/** A number as shown: "-4.50%" has the digits -450, the exponent -2 and the mark "%". A scale is in the exponent. */
export interface Figure extends Digits {
  /** "%", or a currency's sign or code as written. */
  readonly mark: string | undefined
}

/** A figure whose points and commas have not been given a meaning yet. */
export interface Scanned {
  readonly numeral: Omit<Numeral, "end">
  /** The decimal mark that it can only be read with. */
  readonly shows: DecimalMark | undefined
  /** What says which side of zero it is on. */
  readonly sign: "" | "-" | "()" | "trailing" | "DR" | "CR"
  readonly scale?: Scale | undefined
  readonly mark: string | undefined
}

const LONGEST = 90
const PLAIN = /^(-?)(\d+(?:\.\d+)?)(?:[eE]([-+]?\d{1,3}))?(%)?$/
const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|[A-Z]{3}|kr\.?|zł|Kč|Ft|Fr\.|Rs\.?|[元円원]`
const OPENING = new RegExp(String.raw`^(\( ?)?([-+] ?)?(?:(${CURRENCY}) *)?([-+(] ?)?`, "u")
/** Prices end in ",-" or ".-", and any number may end in the point of its sentence. */
const CLOSING = new RegExp(String.raw`(?:([.,])-{1,2}|\.)?(\))? ?(%|${CURRENCY})?( ?\)|-| ?[DC]R)?$`, "uy")
/** A day and a month, as German writes them. */
export const DAY_AND_MONTH: RegExp = /^(?:[0-2]?\d|3[01])\.(?:0\d|1[0-2])\.$/
/** The accounting format's zero. */
const NIL = /^(?:(\p{Sc}) *-|- *(\p{Sc}))$/u
const SIGNS = new Map<string, Scanned["sign"]>([
  ["", ""],
  ["+", ""],
  ["-", "-"],
  ["()", "()"],
  ["DR", "DR"],
  ["CR", "CR"],
])

/**
 * Whether the marks before and after a number are one currency or percent sign, or a sign and its code, as in "$5 USD".
 */
const isOneMark = (before: string | undefined, after: string | undefined): boolean => {
  if (before !== undefined && after !== undefined) return isCurrencyCode(after) && !isCurrencyCode(before)
  const mark = before ?? after ?? ""
  return !/^[A-Z]{3}$/.test(mark) || isCurrencyCode(mark)
}

const scanInFull = (plain: string, isMoney: boolean): Scanned | undefined => {
  const nil = NIL.exec(plain)
  if (nil) return { numeral: { run: "0" }, shows: undefined, sign: "", mark: nil[1] ?? nil[2] }
  const [opening = "", open = "", outer = "", before, inner = ""] = OPENING.exec(plain) ?? []
  const found = numeralAt(plain, opening.length, { commas: true, mixed: true })
  if (found.end === opening.length || Math.abs(found.power ?? 0) > 999 || DAY_AND_MONTH.test(plain)) return undefined
  const run = found.run.replace(/(?<=\d)\.$/, "")
  const end = found.power === undefined && run !== found.run ? found.end - 1 : found.end
  const scale = scaleAt(plain, end)
  const [closing, cents, early = "", after, close = ""] = matchAt(CLOSING, plain, scale?.end ?? end) ?? []
  const signs = SIGNS.get((open + outer + inner + early + close).replaceAll(" ", ""))
  const mark = after ?? before
  const shows = cents === "," || cents === "." ? cents : markShownBy(run)
  if (closing === undefined || signs === undefined || !isOneMark(before, after) || !fits(run, shows ?? "."))
    return undefined
  const isMisfit = found.fraction && (/\D/.test(run) || found.fraction[0] >= found.fraction[1])
  if (isMisfit || (cents && run.includes(cents))) return undefined
  if (scale && !scale.isCertain && !isMoney && (mark ?? "%") === "%") return undefined
  return { numeral: { ...found, run }, shows, sign: close === "-" ? "trailing" : signs, scale, mark }
}

/** The one number that a text is, under either decimal mark. For money, letters such as K and m are scales. */
export const scanFigure = (text: string, isMoney = false): Scanned | undefined => {
  if (text.length > LONGEST || text === "") return undefined
  const [, minus, run, power = 0, mark] = PLAIN.exec(text) ?? []
  if (run !== undefined)
    return { numeral: { run, power: Number(power) }, shows: markShownBy(run), sign: minus ? "-" : "", mark }
  spend(250)
  return scanInFull(fold(text).trim(), isMoney)
}

export const isFigure = (text: string): boolean => scanFigure(text) !== undefined

/** Whether it is in euros or has a German scale, so that a point before three digits may group thousands. */
export const isContinental = ({ mark, scale }: Scanned): boolean => mark === "€" || mark === "EUR" || isGerman(scale)

const isNegative = ({ sign }: Scanned): boolean => sign !== "" && sign !== "CR"

/** The figure that this decimal mark makes. It notes the conventions that it follows. */
export const figureWithMark = (scanned: Scanned, decimalMark: DecimalMark): Figure => {
  const { numeral, sign, scale, mark } = scanned
  if (sign === "()") note(say("bracketsAsMinus"))
  if (sign === "trailing") note("A minus sign after a number was read as making it negative.")
  if (sign === "DR" || sign === "CR") note("An amount marked DR was read as negative, and one marked CR as positive.")
  if (scale) noteScale(scale)
  const { digits, exponent, denominator } = digitsOf(numeral, decimalMark)
  return { digits: isNegative(scanned) ? -digits : digits, exponent: exponent + (scale?.tens ?? 0), denominator, mark }
}

/** A figure's value. A percentage is hundredths. */
export const valueOf = (figure: Figure): Rational =>
  exactValue(figure.mark === "%" ? { ...figure, exponent: figure.exponent - 2 } : figure)

/** A cell's size and the unit of its last place, roughly, if it is a number with this decimal mark. For guards alone. */
export const roughly = (text: string, mark: DecimalMark): readonly [size: number, step: number] | undefined => {
  const scanned = scanFigure(text)
  if (scanned === undefined || (scanned.shows ?? mark) !== mark) return undefined
  const { digits, exponent, denominator } = digitsOf(scanned.numeral, mark)
  const step = 10 ** (exponent + (scanned.scale?.tens ?? 0)) / Number(denominator)
  return [(isNegative(scanned) ? -step : step) * Number(digits), step]
}
