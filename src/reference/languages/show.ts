/** Numbers and dates as a language writes them. They are made from text, so no digit is lost on the way. */
import type { Locale } from "../../tools/Tool.js"
import { notations } from "./notation/index.js"
import { lookUp, vocabularies } from "./words/index.js"

export interface Shown {
  readonly text: string
  /** Whether digits were left out to make it readable. */
  readonly isShortened: boolean
}

const NUMBER = /^(-?)(\d+)(?:\.(\d+))?(?:e([-+]?\d+))?$/

/** Whole numbers and cents are never cut. */
const FEWEST_DECIMALS = 2

/** The whole part and the decimals, rounded to about `digits` significant digits. */
const shortened = (whole: string, decimals: string, digits: number): readonly [string, string] => {
  const leading = whole === "0" ? -decimals.search(/[1-9]|$/) : whole.length
  const places = Math.max(FEWEST_DECIMALS, digits - leading)
  const dropped = decimals.slice(places)
  // If only a 5 would be dropped, it is kept: it may itself have been rounded up or down, so rounding again could be
  // wrong.
  if (/^0*$/.test(dropped)) return [whole, dropped.length > digits ? decimals.slice(0, places) : decimals]
  if (/^50*$/.test(dropped)) return [whole, decimals.slice(0, places + 1)]
  const units = BigInt(whole + decimals.slice(0, places)) + (dropped >= "5" ? 1n : 0n)
  const all = String(units).padStart(places + 1, "0")
  return [all.slice(0, -places), all.slice(-places)]
}

const grouped = (whole: string, mark: string): string => {
  const first = whole.length % 3 || 3
  return whole.slice(0, first) + whole.slice(first).replace(/\d{3}/g, `${mark}$&`)
}

const write = (decimal: string, locale: Locale, digits: number | undefined, groupMark: string): Shown => {
  const [, sign, whole, decimals = "", exponent] = NUMBER.exec(decimal) ?? []
  if (sign === undefined || whole === undefined) return { text: decimal, isShortened: false }
  const [before, after] = digits === undefined ? [whole, decimals] : shortened(whole, decimals, digits)
  const text =
    sign +
    (before.startsWith("0") ? before : grouped(before, groupMark)) +
    (after && notations[locale].decimalMark + after) +
    (exponent === undefined ? "" : `e${exponent}`)
  return { text, isShortened: /[1-9]/.test(decimals.slice(after.length)) }
}

/** One number. Any other text is given back as it is. */
export const showNumber = (decimal: string, locale: Locale, digits?: number): Shown =>
  write(decimal, locale, digits, notations[locale].groupMark)

const ISO = String.raw`(\d{4})-(\d\d)-(\d\d)(?:T(\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[-+]\d\d:\d\d(?::\d\d)?)?)?`

const formats = new Map<Locale, Intl.DateTimeFormat>()

const longDate = (date: Date, locale: Locale): string => {
  const format =
    formats.get(locale) ??
    new Intl.DateTimeFormat(locale === "en" ? "en-GB" : locale, { dateStyle: "long", timeZone: "UTC" })
  formats.set(locale, format)
  return format.format(date)
}

/** An ISO date, with its time and offset if it has them. Any other text is given back as it is. */
export const showDate = (iso: string, locale: Locale): string => {
  const [, year, , day, time, offset] = new RegExp(`^${ISO}$`).exec(iso) ?? []
  const date = new Date(`${iso.slice(0, 10)}T00:00Z`)
  if (year === undefined || year === "0000" || date.getUTCDate() !== Number(day)) return iso
  const clock = time?.replace(/(?<=:\d\d):00$/, "").replace(".", notations[locale].decimalMark)
  const zone = offset && `UTC${offset.replace(/^Z$|^\+00:00$/, "")}`
  return [longDate(date, locale), clock, zone].filter(Boolean).join(" ")
}

/** Strings, names, times and dotted codes are matched so that they are passed over. */
const PIECES = new RegExp(
  String.raw`"[^"\n]*"|(?<date>${ISO})|[\p{Lu}\p{Ll}_][\p{L}\d_]*|\d+(?:\.\d+){2,}|\b0[xob]\w+|\d+(?::\d\d)+(?![\d.])|(?<number>\d+(?:\.\d+)?(?:e[-+]?\d+)?)|(?<comma>, )`,
  "gu",
)

/** A value as a calculator prints it: a number, a date, or a list, an equation or a quantity that has some. */
export const showValue = (text: string, locale: Locale, digits?: number): Shown => {
  const { decimalMark, groupMark } = notations[locale]
  // Among commas that separate, none may group.
  const mark = text.includes(", ") && groupMark === "," ? "" : groupMark
  let [shown, from, isShortened] = ["", 0, false]
  for (const { 0: piece, index, groups = {} } of text.matchAll(PIECES)) {
    const { date, number, comma } = groups
    const one = number === undefined ? undefined : write(number, locale, digits, mark)
    isShortened ||= one?.isShortened === true
    const other =
      date === undefined ? (comma !== undefined && decimalMark === "," ? "; " : piece) : showDate(date, locale)
    shown += text.slice(from, index) + (one?.text ?? other)
    from = index + piece.length
  }
  return { text: shown + text.slice(from), isShortened }
}

/** Units whose English names Intl can translate. The German for a pound would mean 500 g. */
const UNIT_NAMES =
  /(?<=^|[\d+] )(year|month|week|day|hour|minute|second|mile|yard|foot|inch|(?:kilo|centi|milli)?meter|liter|gallon|(?:kilo)?gram|ounce|hectare)s?(?=$|[,;\]]| [\d+…≈])/g

/** A unit, or a value that has been shown already, with the names of its everyday units in the language. `amount` is how many there are of a unit. */
export const showUnits = (shown: string, locale: Locale, amount?: string): string =>
  locale === "en" || shown.includes('"')
    ? shown
    : (lookUp(vocabularies[locale].units, shown) ??
      shown.replace(UNIT_NAMES, (name, unit: string, index: number) => {
        const count = amount === "1" || /(?<![\d.,])1 $/.test(shown.slice(Math.max(0, index - 3), index)) ? 1 : 2
        const parts = new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }).formatToParts(count)
        return parts.find(({ type }) => type === "unit")?.value ?? name
      }))
