/** Arguments that are one number. Each is a figure or an expression, so "$1,200.50" and "1/3" work everywhere. */
import { type AngleUnit, evaluateDecimal, evaluateScientific } from "../../engines/index.js"
import { note, spend } from "../../budget/index.js"
import {
  amending,
  inDoubt,
  invalid,
  invalidNumber,
  type Phrase,
  quote,
  say,
  tooMuch,
  UnknownName,
  unsupported,
  UnsupportedOperation,
} from "../../errors/index.js"
import { Rational, Real } from "../../numeric/index.js"
import { exactValue, type Figure, isContinental, fold, scanFigure, figureWithMark, valueOf } from "../../text/index.js"
import { dialects, type Usage } from "../../syntax/dialects/dialects.js"
import { readExpression } from "../../language/expression.js"
import { type Argument, expected, make, outOfRange, shown } from "./argument.js"
import { checkIsArithmetic } from "./lookalikes.js"
import { evaluateRate } from "./rates.js"
import { readText } from "./text.js"

/** A number as a typed caller gives it. Text keeps every digit. */
export type Numeric = string | number | bigint

/** Bounds on a number, as source constants: `above` and `below` exclude their value, `min` and `max` include it. */
export interface Range {
  readonly above?: number
  readonly min?: number
  readonly below?: number
  readonly max?: number
}

/** A rate's percent sign is for all of its fraction, as in 1/2%. */
const FRACTION_OF_PERCENT = /^([-+]?[\d.]+)\/([\d.]+) ?%$/
const NUMBER_HINT =
  "Send a plain number in this argument's own unit, such as 0.5 grams for 500 mg. For names, units and spreadsheet functions, use calculate."

/**
 * The figure that is all of an argument. One that is in doubt there is left to the parser, which refuses it with each
 * reading. `isAmount` allows a currency's code and the signs of accountants.
 */
const loneFigure = (text: string, usage: Usage | undefined, isAmount: boolean): Figure | undefined => {
  spend(300)
  const scanned = scanFigure(text, usage === "money")
  if (scanned === undefined) return undefined
  const { numeral, shows, sign, mark = "" } = scanned
  if (!isAmount && (!/^-?$/.test(sign) || !/^[%\p{Sc}]?$/u.test(mark))) return undefined
  if (shows === undefined && numeral.run.includes(".") && isContinental(scanned)) return undefined
  if (shows === ",") {
    // Without grouped digits, 1,5 may be two values. An amount or a rate is known to be one.
    if (!/[. ']/.test(numeral.run) && !(usage && /,\d\d?$|^0,|^\d+$/.test(numeral.run))) return undefined
    note(say("decimalComma"))
  }
  if (mark === "%" && usage !== "rate") note(say("percentAsHundredths"))
  return figureWithMark(scanned, shows ?? ".")
}

/** The number of percent in a rate such as 1/2%, if `text` is one. */
const fractionOfPercent = (text: string): Rational | undefined => {
  const [, above, below = ""] = FRACTION_OF_PERCENT.exec(fold(text).trim()) ?? []
  if (above === undefined) return undefined
  if (/^(?:[2-9]|1[026]|32)$/.test(below)) return readNumber(above).div(Number(below))
  // With any other divisor it may be a division by a percentage, as in 4/80% for a yield before tax.
  const position = { start: 0, end: text.length }
  throw inDoubt("This could be a fraction of one percent, or a division by a percentage.", text, position, {
    "For the fraction": `(${above}/${below})%`,
    "To divide": `${above}%/(${below}%)`,
  })
}

/** The value of a basic expression, or of a scientific one that comes to a fraction, as 20! does. */
const evaluate = (text: string, usage: Usage | undefined): Rational | boolean => {
  try {
    return evaluateDecimal(readExpression(text, "basic", usage)).value
  } catch (thrown) {
    if (!(thrown instanceof UnsupportedOperation && thrown.raised.fix?.tool === dialects.scientific.tool)) throw thrown
    // An angle's unit is for the tool to read: here it would silently become radians.
    const value = /[°º˚]|deg|rad/i.test(text)
      ? undefined
      : evaluateScientific(readExpression(text, "scientific", usage)).value
    const exact = typeof value === "object" ? value.rational : value
    if (exact !== undefined) return exact
    throw unsupported(
      `This argument takes an exact decimal or fraction, and ${quote(text)} is not one.`,
      "Send its digits, from scientific_calculator, or do the whole calculation in calculate.",
      thrown.position,
    )
  }
}

const calculated = (text: string, usage?: Usage): Rational => {
  checkIsArithmetic(text, fold(text).trim())
  const value = amending(
    ({ _tag }) => (_tag === "UnknownName" || text.trim() === "" ? { suggestion: NUMBER_HINT } : {}),
    () => (usage === "rate" ? (fractionOfPercent(text) ?? evaluateRate(text)) : evaluate(text, usage)),
  )
  if (typeof value !== "boolean") return value
  throw invalidNumber(`${quote(text)} is a comparison, not a number.`, NUMBER_HINT)
}

const read = (text: string, usage?: Usage, isAmount = false): Rational => {
  const figure = loneFigure(text, usage, isAmount)
  return figure ? valueOf(figure) : calculated(text, usage)
}

/** The exact value of a number in any spelling that an expression may have, or of a mixed number such as `1 1/2`. */
export const readNumber = (sent: unknown): Rational => read(readText(sent, "a number"))

/** As `readNumber`, but the value may be irrational. Only with `angle` may it be an angle with its unit. */
export const readReal = (sent: unknown, angle?: AngleUnit): Real => {
  const text = readText(sent, "a number")
  try {
    return Real.from(read(text))
  } catch (thrown) {
    const isAngle = angle === undefined && /(?:[°º˚]|deg(?:rees?)?|rad(?:ians?)?)$/i.test(text.trim())
    if (isAngle || !(thrown instanceof UnsupportedOperation || thrown instanceof UnknownName)) throw thrown
    const { value } = amending(
      ({ _tag }) =>
        _tag === "UnknownName" ? { suggestion: "Send a number with no unit, such as 2.5 or sqrt(2)." } : {},
      () => evaluateScientific(readExpression(text, "scientific"), { angle }),
    )
    if (typeof value === "boolean") throw expected("a number", text)
    return value
  }
}

/** As `readNumber`, but a number in brackets is negative, as accountants write it. */
export const readAmount = (sent: unknown): Rational => read(readText(sent, "a number"), undefined, true)

/** Whether a number of percent, sent with no sign, looks like a share of 1. */
export const mayBeFraction = (percent: Rational): boolean => percent.sign() > 0 && percent.compare(1) < 0

export const noteIfFraction = (percent: Rational): void => {
  if (mayBeFraction(percent)) note(say("smallRate"))
}

/** The number of percent: "6.5", "6.5%" and "650 bps" are all 6.5. */
export const readPercent = (sent: unknown): Rational => {
  const text = readText(sent, "a percentage")
  const plain = fold(text).trim()
  if (/^-?[1-9]\d?,\d{3} ?%?$/.test(plain)) {
    const readings = { "For a decimal comma": plain.replace(",", "."), "For thousands": plain.replace(",", "") }
    const message = `The comma in ${quote(plain)} could be a decimal comma, or could group digits.`
    throw inDoubt(message, text, { start: 0, end: text.length }, readings)
  }
  const figure = loneFigure(text, "rate", true)
  const hasSign = /%|\d ?bps?\b/i.test(plain)
  const value = figure ? exactValue(figure) : calculated(text, hasSign ? "rate" : undefined)
  if (!hasSign) noteIfFraction(value)
  return value
}

const RELATIONS = [
  ["above", (order: number) => order > 0],
  ["min", (order: number) => order >= 0],
  ["below", (order: number) => order < 0],
  ["max", (order: number) => order <= 0],
] as const

/** `value`, if it is in range. `kind` completes "Expected …", as in "a number". */
export const inRange = (value: Rational, range: Range, kind: string, sent: unknown): Rational => {
  const against = (bound: number): number =>
    value.compare(Number.isSafeInteger(bound) ? bound : Rational.decimal(String(bound)))
  if (RELATIONS.every(([key, holds]) => range[key] === undefined || holds(against(range[key])))) return value
  const bounds = RELATIONS.flatMap(([key]) => (range[key] === undefined ? [] : say(key, String(range[key]))))
  const both = (first: Phrase, second: Phrase): Phrase => say("and", first, second)
  throw outOfRange(kind, bounds.reduce(both), sent)
}

const ranged =
  (reader: (sent: unknown) => Rational, kind: string) =>
  (description: string, range: Range = {}): Argument<Rational, Numeric> =>
    make({ type: "string", description }, (sent) => inRange(reader(sent), range, kind, sent))

type Ranged = (description: string, range?: Range) => Argument<Rational, Numeric>

export const number: Ranged = ranged(readNumber, "a number")

/** An amount of money. It may carry a currency sign, and is negative in brackets. */
export const money: Ranged = ranged((sent) => {
  if (typeof sent !== "string" || scanFigure(sent)?.mark !== "%") return read(readText(sent, "a number"), "money", true)
  throw expected(
    "an amount",
    sent,
    "Send the amount itself. A percentage goes in an argument whose name ends in _percent.",
  )
}, "an amount")

/** A rate, for an argument whose name ends in `_percent`. The handler gets the number of percent: 6.5. */
export const percent: Ranged = (description, range = {}) =>
  make({ type: "string", description }, (sent) => {
    const value = readPercent(sent)
    return amending(
      () => (mayBeFraction(value) ? { suggestion: "Send the number of percent: 95, not 0.95." } : {}),
      () => inRange(value, range, "a percentage", sent),
    )
  })

export const readInteger = (sent: unknown, range: Range = {}, value: Rational = readNumber(sent)): bigint => {
  if (!value.isInteger()) throw invalid(say("notWhole", shown(sent)), "Send a whole number.")
  return inRange(value, range, "a whole number", sent).numerator
}

/** A whole number of any size. */
export const integer = (description: string, range: Range = {}): Argument<bigint, Numeric> =>
  make({ type: "string", description }, (sent) => readInteger(sent, range))

/** A small whole number that sets how a tool works, such as a count of digits. `maximum` is a stated limit. */
export const count = (description: string, minimum: number, maximum: number): Argument<number, number | string> =>
  make({ type: "integer", minimum, maximum, description }, (sent) => {
    const value = readInteger(sent, { min: minimum })
    if (value <= maximum) return Number(value)
    throw tooMuch(say("pastMaximum", maximum), `Send a whole number from ${minimum} to ${maximum}.`)
  })
