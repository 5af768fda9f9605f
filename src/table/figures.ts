/** Numbers as tables show them: grouped, with either decimal mark, a currency, a percent sign or accountants' brackets. */
import { note, spend } from "../budget/index.js"
import { AmbiguousInput, quote, say, type Span } from "../errors/index.js"
import { Rational } from "../numeric/index.js"
import { fold } from "../parser/index.js"
import { codeOfSign, isCurrencyCode } from "../units/currencies.js"

export type DecimalMark = "." | ","

/** A number as shown, digits × 10^exponent: "-4.50%" has the digits -450, the exponent -2 and the mark "%". */
export interface Figure {
  readonly digits: bigint
  readonly exponent: number
  /** "%", or a currency's sign or code as written. */
  readonly mark: string | undefined
}

/** A figure whose points and commas have not been given a meaning yet. */
interface Written {
  readonly run: string
  readonly power: number
  readonly negative: "" | "sign" | "brackets" | "trailing"
  readonly mark: string | undefined
}

const LONGEST = 90
const PLAIN = /^(-?)(\d+(?:\.\d+)?)(?:[eE]([-+]?\d{1,3}))?(%)?$/
const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|[A-Z]{3}|kr\.?|zł|Kč|Ft|Fr\.|Rs\.?|[元円원]`
const DRESSED = new RegExp(
  String.raw`^(?<open>\( ?)?(?<sign>[-+] ?)?(?:(?<before>${CURRENCY}) *)?(?<inner>[-+(] ?)?` +
    String.raw`(?<run>[.,]?\d(?:[\d.,' ]*\d)?)(?:[eE](?<power>[-+]?\d{1,3})|[.,]-{1,2}|\.)?` +
    String.raw`(?<early>\))? ?(?<after>%|${CURRENCY})?(?<close> ?\)|-)?$`,
  "u",
)
/** A day and a month, as German writes them. Any other number may end in the point of its sentence. */
export const DAY_AND_MONTH: RegExp = /^(?:[0-2]?\d|3[01])\.(?:0\d|1[0-2])\.$/
/** The accounting format's zero. */
const NIL = /^(?:(\p{Sc}) *-|- *(\p{Sc}))$/u

const WITH_POINT = /^(?:\d*|[1-9]\d{0,2}([ ,'])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/
const WITH_COMMA = /^(?:\d+|[1-9]\d{0,2}([ .'])\d{3}(?:\1\d{3})*)(?:,\d+)?$/
const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/

const dressed = (text: string): Written | undefined => {
  spend(250)
  const plain = fold(text).trim()
  const parts = DAY_AND_MONTH.test(plain) ? undefined : DRESSED.exec(plain)?.groups
  if (parts === undefined) {
    const nil = NIL.exec(plain)
    return nil ? { run: "0", power: 0, negative: "", mark: nil[1] ?? nil[2] } : undefined
  }
  const { open = "", sign = "", before, inner = "", run = "", power = "0", early = "", after, close = "" } = parts
  const signs = (open + sign + inner + early + close).replaceAll(" ", "")
  const mark = before ?? after
  if (!["", "+", "-", "()"].includes(signs) || !(WITH_POINT.test(run) || WITH_COMMA.test(run))) return undefined
  if (before !== undefined && after !== undefined && !(isCurrencyCode(after) && !isCurrencyCode(before)))
    return undefined
  if (mark !== undefined && /^[A-Z]{3}$/.test(mark) && !isCurrencyCode(mark)) return undefined
  const negative = signs === "()" ? "brackets" : signs !== "-" ? "" : close === "-" ? "trailing" : "sign"
  return { run, power: Number(power), negative, mark: after ?? before }
}

const written = (text: string): Written | undefined => {
  if (text.length > LONGEST || text === "") return undefined
  const plain = PLAIN.exec(text)
  if (plain === null) return dressed(text)
  return { run: plain[2] ?? "", power: Number(plain[3] ?? 0), negative: plain[1] ? "sign" : "", mark: plain[4] }
}

/** Whether a text is one number, under either decimal mark. */
export const isFigure = (text: string): boolean => written(text) !== undefined

/** The decimal marks with which these digits, points and commas are one number. */
export const marksThatFit = (run: string): ReadonlyArray<DecimalMark> =>
  ([".", ","] as const).filter((mark) => (mark === "." ? WITH_POINT : WITH_COMMA).test(run))

/** The decimal mark that these digits can only be read with. */
const markShownBy = (run: string): DecimalMark | undefined => {
  if (!/[.,]/.test(run) || EITHER.test(run)) return undefined
  return WITH_POINT.test(run) ? "." : ","
}

/** The decimal mark of the first of these texts that shows one. */
export const markShownIn = (texts: Iterable<string>): DecimalMark | undefined => {
  for (const text of texts) {
    const mark = markShownBy(written(text)?.run ?? "")
    if (mark !== undefined) return mark
  }
  return undefined
}

/** What is known of a column from outside it. */
export interface Setting {
  /** The decimal mark if the column itself does not show one. "unknown" refuses 1.100 and 1,100. */
  readonly otherwise?: DecimalMark | "unknown" | undefined
  readonly positionOf?: (index: number) => Span | undefined
}

/**
 * Whether a column that shows no decimal mark still gives reason to doubt the point in `run`: it is in euros, or has a
 * whole number that is near a thousand, or that lacks the zeros which this one keeps.
 */
const isDoubtful = ({ run, mark }: Written, all: ReadonlyArray<Written | undefined>): boolean => {
  if (run.includes(",")) return mark === "%"
  const whole = all.some((one) => one?.run.endsWith("0") === true && EITHER.test(one.run))
    ? /^[1-9]\d{0,2}$/
    : /^\d{3}$/
  return mark === "€" || mark === "EUR" || all.some((one) => whole.test(one?.run ?? ""))
}

const decide = (
  all: ReadonlyArray<Written | undefined>,
  texts: ReadonlyArray<string>,
  setting: Setting,
): DecimalMark => {
  const { otherwise, positionOf } = setting
  const shown = all.map((one) => one && markShownBy(one.run))
  const [point, comma] = [shown.indexOf("."), shown.indexOf(",")]
  if (point >= 0 && comma >= 0) {
    throw new AmbiguousInput({
      message: `${quote(texts[point] ?? "")} is written for a decimal point, and ${quote(texts[comma] ?? "")} for a decimal comma.`,
      suggestion: "Write every number with a decimal point, and separate numbers with line breaks or semicolons.",
      position: positionOf?.(Math.max(point, comma)),
    })
  }
  if (point >= 0 || comma >= 0) return point >= 0 ? "." : ","
  if (otherwise === "." || otherwise === ",") return otherwise
  const index = all.findIndex((one) => one !== undefined && EITHER.test(one.run))
  const open = all[index]
  if (open === undefined || (otherwise === undefined && !isDoubtful(open, all))) return "."
  const [whole, decimal] = [open.run.replace(/[.,]/, ""), open.run.replace(",", ".")]
  throw new AmbiguousInput({
    message: `${quote(texts[index] ?? "")} could be ${whole} or ${decimal}, and no other number shows which mark is the decimal one.`,
    suggestion: `If the mark groups thousands, remove it from every number, as in ${whole}. If not, write this one as ${decimal}0.`,
    position: positionOf?.(index),
  })
}

const settled = ({ run, power, negative, mark }: Written, decimalMark: DecimalMark): Figure => {
  if (negative === "brackets") note(say("bracketsAsMinus"))
  if (negative === "trailing") note("A minus sign after a number was read as making it negative.")
  const point = run.indexOf(decimalMark)
  const digits = BigInt(run.replace(/\D/g, ""))
  return { digits: negative ? -digits : digits, exponent: power - (point < 0 ? 0 : run.length - point - 1), mark }
}

export interface Figures {
  /** One for each text: `undefined` where it is blank or is not one number. */
  readonly figures: ReadonlyArray<Figure | undefined>
  readonly decimalMark: DecimalMark
}

/** The numbers among a column's texts, all read with one decimal mark. Throws `AmbiguousInput` if that is in doubt. */
export const readFigures = (texts: ReadonlyArray<string>, setting: Setting = {}): Figures => {
  spend(250 * texts.length)
  const all = texts.map(written)
  const decimalMark = decide(all, texts, setting)
  if (decimalMark === "," && all.some((one) => one !== undefined && /[.,]/.test(one.run)))
    note("The numbers were read with a decimal comma: 1.234,5 is 1234.5.")
  if (all.some((one, i) => one?.run.includes(" ") === true && /\d \d/.test(texts[i] ?? "")))
    note("A space before three digits was read as grouping the digits of one number.")
  return { figures: all.map((one) => one && settled(one, decimalMark)), decimalMark }
}

/** A cell's size and the unit of its last place, roughly, if it is a number with this decimal mark. For guards alone. */
export const roughly = (text: string, mark: DecimalMark): readonly [size: number, step: number] | undefined => {
  const one = written(text)
  if (one === undefined || (markShownBy(one.run) ?? mark) !== mark) return undefined
  const point = one.run.indexOf(mark)
  const step = 10 ** (one.power - (point < 0 ? 0 : one.run.length - point - 1))
  return [(one.negative ? -step : step) * Number(one.run.replace(/\D/g, "")), step]
}

/** A figure's value. A percentage is hundredths. */
export const valueOf = ({ digits, exponent, mark }: Figure): Rational =>
  Rational.scaled(digits, mark === "%" ? exponent - 2 : exponent)

/** The code of a currency mark, where it has a customary one. */
export const currencyOf = (mark: string): string => codeOfSign(mark) ?? mark

/** Refuses marks of two currencies. */
export const checkOneCurrency = (
  marks: ReadonlyArray<string | undefined>,
  positionOf?: Setting["positionOf"],
): void => {
  const isCurrency = (mark: string | undefined): mark is string => mark !== undefined && mark !== "%"
  const first = marks.find(isCurrency) ?? ""
  const other = marks.findIndex((mark) => isCurrency(mark) && currencyOf(mark) !== currencyOf(first))
  if (other < 0) return
  throw new AmbiguousInput({
    message: `The amounts are in two currencies, ${first} and ${marks[other] ?? ""}, and there are no exchange rates.`,
    suggestion: "Convert the amounts to one currency, or remove the currencies to work on the plain numbers.",
    position: positionOf?.(other),
  })
}
