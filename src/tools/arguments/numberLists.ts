/** Lists of numbers. A cell that is one figure is read by the table's rules, and any other as a number argument is. */

import { ambiguous, calculatorErrors, InvalidNumber, invalidNumber, isOneOf, say } from "../../errors/index.js"
import { Rational } from "../../numeric/index.js"
import { checkOneCurrency, exactValue, type Figure, fold, isDate, readFigures, valueOf } from "../../text/index.js"
import { isNumeric } from "../../table/index.js"
import { type Argument, shown } from "./argument.js"
import { type Cell, type Extent, list, type Listed, type ListOf } from "./lists.js"
import { inRange, noteIfFraction, type Numeric, type Range, readAmount, readInteger, readPercent } from "./numbers.js"
import { readText } from "./text.js"

const notANumber = (value: unknown): InvalidNumber =>
  invalidNumber(
    typeof value === "string" ? say("notANumber", value) : `${shown(value)} is not a number.`,
    "Replace it with a number, or remove it. Separate values with line breaks or semicolons.",
  )

const NOT_A_NUMBER = new Set(["SyntaxError", "UnknownName", "UnmatchedParen", "UnsupportedOperation"])

/** In pasted text, 10-20 is a range, 12 (3) has a remark and [1] and (1) are labels. None is arithmetic. */
const TWO_NUMBERS = /[\d)][ %.+\p{Sc}]*-[ (\p{Sc}]*[\d.]|[\d)] *\(|^\[|^\(\d+\) *[^ */^]/u

/** What a table's cell may be, if it is no figure: a fraction, or one token such as 0xFF or 25 bps. */
const NO_EXPRESSION = /^[-+]?(?:\d+\/\d+|[\w.,]*(?: ?\p{L}+)?)%?$/u

const textOf = (value: unknown): string =>
  typeof value === "string"
    ? readText(value)
    : typeof value === "number" && Math.abs(value) < 2 ** 53
      ? String(value)
      : ""

/** Whether a figure of this size, with no percent sign, may have lost one, in a list where others have it. */
export type IsOffScale = (size: Rational) => boolean

/** Where 5% is 0.05, a 6 beside it may have lost its sign. */
export const aboveOne: IsOffScale = (size) => size.compare(1) > 0

const checkOneScale = (
  figures: ReadonlyArray<Figure | undefined>,
  isOffScale: IsOffScale,
  cells: ReadonlyArray<Cell>,
): void => {
  if (!figures.some((figure) => figure?.mark === "%")) return
  const index = figures.findIndex((figure) => figure && figure.mark !== "%" && isOffScale(valueOf(figure).abs()))
  if (index < 0) return
  throw ambiguous(
    `Item ${index + 1} has no % sign, and others do, so it could be a percentage or a plain number.`,
    "Put a % sign on every item, or on none.",
    cells[index]?.position,
  )
}

/** Cells that hold numbers. `isOffScale` is for a list whose items all measure one thing. */
export const numberCells = <A>(
  readValue: (sent: unknown) => A,
  readFigure: (figure: Figure, sent: unknown) => A,
  isOffScale?: IsOffScale,
): ListOf<A> => ({
  holds: isNumeric,
  settle: ({ cells, decimalMark: around, isTable = false }) => {
    const texts = cells.map(({ value }) => textOf(value))
    const positionOf = (index: number) => cells[index]?.position
    const isTyped = cells[0]?.position === undefined && !texts.some((text) => /[,€]/.test(text))
    const { figures, decimalMark } = readFigures(texts, { otherwise: isTyped ? "." : around, positionOf })
    const marks = figures.map((figure, i) => (figure ? figure.mark : /\p{Sc}/u.exec(fold(texts[i] ?? ""))?.[0]))
    checkOneCurrency(marks, positionOf)
    if (isOffScale) checkOneScale(figures, isOffScale, cells)
    if (isTable && texts.length > 1 && texts.every((text) => /^\d+\/\d+$/.test(text))) {
      throw ambiguous(
        `${shown(texts[0])} and the cells after it could be fractions, or dates, seasons or scores.`,
        "For fractions, send the list as an array. Otherwise put a number in the place of each.",
        positionOf(0),
      )
    }
    return ({ value, position }, index) => {
      const [figure, text = ""] = [figures[index], texts[index]]
      if (figure !== undefined) return readFigure(figure, value)
      const isMisread =
        isDate(text) || (position && TWO_NUMBERS.test(fold(text))) || (decimalMark === "," && /[.,]/.test(text))
      if (isMisread || (isTable && !NO_EXPRESSION.test(fold(text)))) throw notANumber(value)
      try {
        return readValue(value)
      } catch (thrown) {
        throw isOneOf(calculatorErrors, thrown) && NOT_A_NUMBER.has(thrown._tag) ? notANumber(value) : thrown
      }
    }
  },
})

/** Numbers or amounts of money. One in brackets is negative. */
export const amountCells = (range: Range = {}, isOffScale?: IsOffScale): ListOf<Rational> =>
  numberCells(
    (sent) => inRange(readAmount(sent), range, "a number", sent),
    (figure, sent) => inRange(valueOf(figure), range, "a number", sent),
    isOffScale,
  )

/** Numbers of percent, with or without their signs. `unmarked` takes off what else may be written with one. */
export const percentCells = (range: Range, unmarked = (sent: unknown): unknown => sent): ListOf<Rational> =>
  numberCells(
    (sent) => inRange(readPercent(unmarked(sent)), range, "a percentage", sent),
    (figure, sent) => {
      const value = exactValue(figure)
      if (figure.mark !== "%") noteIfFraction(value)
      return inRange(value, range, "a percentage", sent)
    },
  )

type NumberList<A> = (description: string, options?: Range & Extent) => Argument<ReadonlyArray<A>, Listed<Numeric>>

const listOf =
  <A>(kind: (range: Range) => ListOf<A>): NumberList<A> =>
  (description, options = {}) =>
    list(description, kind(options), options)

export const numbers: NumberList<Rational> = listOf(amountCells)
export const percents: NumberList<Rational> = listOf(percentCells)
export const integers: NumberList<bigint> = listOf((range) =>
  numberCells(
    (sent) => readInteger(sent, range),
    (figure, sent) => readInteger(sent, range, valueOf(figure)),
  ),
)
