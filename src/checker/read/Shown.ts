/** A number as its writer shows it: its value, the place that it is given to, and how to write another like it. */
import { spend } from "../../budget/index.js"
import { printFixed, Rational, type Real } from "../../numeric/index.js"
import * as Text from "../../text/index.js"

export interface Shown {
  readonly text: string
  /** With its sign and scale. That of 25% is 25. */
  readonly value: Rational
  /** The value of one in its last place. */
  readonly step: Rational
  /** Its digits alone, with no sign or point. */
  readonly digits: bigint
  readonly places: number
  /** The power of ten of a scale, such as "million" or "× 10⁶". */
  readonly tens: number
  readonly isPercent: boolean
  readonly isMoney: boolean
  readonly isFraction: boolean
  readonly mark: Text.DecimalMark
}

const CURRENCY = String.raw`(?:(?:US|AU?|CA?|HK|NZ|R|S)?\\?\p{Sc}|USD|EUR|GBP|CHF|INR|JPY|CNY|CAD|AUD|Rs\.?) ?`
const DIGITS =
  String.raw`\d{1,3}(?:(?: |\\[, ])\d{3}(?![\d/])){1,6}(?:(?:[.,]|\{,\})\d{1,30})?|` +
  String.raw`\d{1,80}(?:(?:[.,]|'(?=\d{3})|\{,\}|,\\!)\d{1,80}){0,12}|\.\d{1,80}`
const FRACTION = String.raw`(?:\d{1,6} ?)?[${Text.VULGAR_FRACTIONS}]|\d{1,6} \d\d?/\d\d?(?![\d/]|\.\d)`
const POWER = String.raw`[eE][-+]?\d{1,3}| ?(?:[*x×·]|\\times|\\cdot) ?10(?:\^(?:[-−]?\d{1,3}|\{[-−]?\d{1,3}\}|\([-−]?\d{1,3}\))|⁻?[⁰¹²³⁴-⁹]{1,3})(?!\.?\d)`
const SCALE = String.raw` ?(?:[Tt]housand|[MmBb]illion(?:en)?|[Tt]rillion|lakh|crore|Milliarden?|bn|mn|Mio|Mrd)s?\b|[kKMB](?![\p{L}\d])| ?(?:万亿|[万亿])`
const MONEY_SCALE = String.raw`(?<=\p{Sc}[\d.,]{1,12})(?: ?[KMBT]|MM|[mb])(?![\p{L}\d])`
const PERCENT = String.raw` ?\\?%(?! \d+ ?=)| (?:per ?cent|Prozent)\b`

const figure = (group: (name: string, pattern: string) => string): string =>
  String.raw`${group("currency", CURRENCY)}?(?:${group("fraction", FRACTION)}|${group("run", DIGITS)}${group("power", POWER)}?)(?!\d)` +
  String.raw`${group("scale", `${MONEY_SCALE}|${SCALE}`)}?(?:${group("percent", PERCENT)}|${group("sign", String.raw` ?[€£$元](?! ?\d)`)})?`

/** One number with no sign, for a pattern with the flag `u`. It captures nothing. */
export const FIGURE: string = figure((_, pattern) => `(?:${pattern})`)

const PARTS = new RegExp(`^(?<minus>[-+] ?)?${figure((name, pattern) => `(?<${name}>${pattern})`)}$`, "u")
const READING_COST = 4_000

const tensOf = (scale: string, power: string): number => {
  const exponent = /^e(.+)|\^\D??(-?\d+)|([⁻⁰¹²³⁴-⁹]+)/i.exec(power)?.slice(1).join("") ?? "0"
  return (Text.scaleAt(scale, 0)?.tens ?? 0) + Number(Text.superscriptValue(exponent))
}

/** The number that all of `text` is. `usual` is the decimal mark to take if its digits do not show one. */
export const readShown = (text: string, usual: Text.DecimalMark): Shown | undefined => {
  spend(READING_COST)
  const parts = PARTS.exec(Text.fold(text))?.groups
  if (parts === undefined) return undefined
  const { minus = "", currency, fraction, run = "", power = "", scale = "", percent, sign } = parts
  // LaTeX has its own ways to write the marks between digits.
  const scanned = Text.scanFigure(fraction ?? run.replace(/\{,\}|,\\!/g, ",").replace(/\\[, ]/g, " "))
  if (scanned === undefined) return undefined
  const mark = scanned.shows ?? usual
  const { digits, exponent, denominator } = Text.digitsOf(scanned.numeral, mark)
  const tens = scale + power === "" ? 0 : tensOf(scale, power)
  const step = Text.exactValue({ digits: 1n, exponent: exponent + tens, denominator })
  return {
    text,
    value: step.mul(minus.startsWith("-") ? -digits : digits),
    step,
    digits: fraction === undefined ? digits : 1n,
    places: 0 - exponent,
    tens,
    isPercent: percent !== undefined,
    isMoney: (currency ?? sign) !== undefined,
    isFraction: fraction !== undefined,
    mark,
  }
}

/** The places that show a value in full if a few more do, or else enough for two digits. */
const placesFor = (value: Real, least: number, most: number): number => {
  for (let places = least; places <= most; places++) {
    if (value.rational?.mul(Rational.scaled(1n, places)).isInteger() === true) return places
  }
  const size = Math.abs(value.toNumber())
  return size === 0 ? least : Math.max(least, Math.min(30, 1 - Math.floor(Math.log10(size))))
}

/** `value` in the format of `shown`: its currency, grouping, places and scale. */
export const writtenLike = (shown: Shown, value: Real): string => {
  const { text, mark, isMoney, isPercent, isFraction } = shown
  const { minus = "", currency = "", run, fraction = "" } = PARTS.exec(Text.fold(text))?.groups ?? {}
  const start = minus.length + currency.length
  const end = start + (run ?? fraction).length
  const scaled = value.div(Rational.scaled(1n, shown.tens))
  const most = isPercent || Math.abs(scaled.toNumber()) > 100 ? 0 : isFraction ? 3 : 2
  const places = placesFor(scaled, shown.places, most)
  const fixed = printFixed(scaled, isMoney && places === 1 && shown.tens === 0 ? 2 : places)
  const [whole = "", decimals] = fixed.replace("-", "").split(".")
  const marks: string[] = text.slice(start, end).match(/\P{Nd}+/gu) ?? []
  const point = (shown.places > 0 ? marks.pop() : undefined) ?? mark
  const wouldGroup = whole.length > 4 && shown.digits < 10n ** BigInt(3 + shown.places)
  const comma = (isFraction ? undefined : marks[0]) ?? (wouldGroup && mark === "." ? "," : "")
  const sign = fixed.startsWith("-") ? (shown.value.sign() < 0 ? text.charAt(0) : "-") : text.startsWith("+") ? "+" : ""
  const first = whole.length % 3 || 3
  const digits = whole.slice(0, first) + whole.slice(first).replace(/\d{3}/g, (three) => comma + three)
  return sign + text.slice(minus.length, start) + digits + (decimals ? point + decimals : "") + text.slice(end)
}

/** The step of a figure whose trailing zeros are not significant. One that ends in 5 may be given to the nearest five. */
export const roughStep = ({ digits, step, places }: Shown): Rational => {
  const [zeros = ""] = places > 0 || digits === 0n ? [] : (/0*$/.exec(digits.toString()) ?? [])
  const rest = digits / 10n ** BigInt(zeros.length)
  return step.mul(Rational.scaled(rest % 10n === 5n && rest > 10n && places < 2 ? 5n : 1n, zeros.length))
}
