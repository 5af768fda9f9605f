/** Figures that stand together, and so share a decimal mark and a currency. */
import { note, spend } from "../budget/index.js"
import { ambiguous, quote, type Span } from "../errors/index.js"
import { codeOfSign } from "./currencies.js"
import { type Figure, isContinental, scanFigure, type Scanned, figureWithMark } from "./figures.js"
import { type DecimalMark, hasTwoValues } from "./numerals.js"

/** The decimal mark of the first of these texts that shows one. */
export const markShownIn = (texts: Iterable<string>): DecimalMark | undefined => {
  for (const text of texts) {
    const mark = scanFigure(text)?.shows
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
 * Whether the point in a number such as 1.100 may group thousands, in a column that shows no decimal mark. It may if
 * the number is in euros, or stands beside a whole number such as 950, or beside a whole number while a final zero is
 * kept, as in 1.100 and 45.
 */
const isDoubtful = (scanned: Scanned, all: ReadonlyArray<Scanned | undefined>): boolean => {
  if (scanned.numeral.run.includes(",")) return scanned.mark === "%"
  const whole = all.some((one) => one?.numeral.run.endsWith("0") === true && hasTwoValues(one.numeral.run))
    ? /^[1-9]\d{0,2}$/
    : /^\d{3}$/
  return isContinental(scanned) || all.some((one) => whole.test(one?.numeral.run ?? ""))
}

const decide = (
  all: ReadonlyArray<Scanned | undefined>,
  texts: ReadonlyArray<string>,
  setting: Setting,
): DecimalMark => {
  const { otherwise, positionOf } = setting
  const shown = all.map((one) => one?.shows)
  const [point, comma] = [shown.indexOf("."), shown.indexOf(",")]
  if (point >= 0 && comma >= 0) {
    throw ambiguous(
      `${quote(texts[point] ?? "")} is written for a decimal point, and ${quote(texts[comma] ?? "")} for a decimal comma.`,
      "Write every number with a decimal point, and separate numbers with line breaks or semicolons.",
      positionOf?.(Math.max(point, comma)),
    )
  }
  if (point >= 0 || comma >= 0) return point >= 0 ? "." : ","
  if (otherwise === "." || otherwise === ",") return otherwise
  const index = all.findIndex((one) => one !== undefined && hasTwoValues(one.numeral.run))
  const open = all[index]
  if (open === undefined || (otherwise === undefined && !isDoubtful(open, all))) return "."
  const [whole, decimal] = [open.numeral.run.replace(/[.,]/, ""), open.numeral.run.replace(",", ".")]
  throw ambiguous(
    `${quote(texts[index] ?? "")} could be ${whole} or ${decimal}, and no other number shows which mark is the decimal one.`,
    `If the mark groups thousands, remove it from every number, as in ${whole}. If not, write this one as ${decimal}0.`,
    positionOf?.(index),
  )
}

export interface Figures {
  /** One for each text: `undefined` where it is blank or is not one number. */
  readonly figures: ReadonlyArray<Figure | undefined>
  readonly decimalMark: DecimalMark
}

/** The numbers among a column's texts, all read with one decimal mark. Throws `AmbiguousInput` if that is in doubt. */
export const readFigures = (texts: ReadonlyArray<string>, setting: Setting = {}): Figures => {
  spend(250 * texts.length)
  const all = texts.map((text) => scanFigure(text))
  const decimalMark = decide(all, texts, setting)
  if (decimalMark === "," && all.some((one) => one !== undefined && /[.,]/.test(one.numeral.run)))
    note("The numbers were read with a decimal comma: 1.234,5 is 1234.5.")
  if (all.some((one, i) => one?.numeral.run.includes(" ") === true && /\d \d/.test(texts[i] ?? "")))
    note("A space before three digits was read as grouping the digits of one number.")
  return { figures: all.map((one) => one && figureWithMark(one, decimalMark)), decimalMark }
}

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
  throw ambiguous(
    `The amounts are in two currencies, ${first} and ${marks[other] ?? ""}, and there are no exchange rates.`,
    "Convert the amounts to one currency, or remove the currencies to work on the plain numbers.",
    positionOf?.(other),
  )
}
