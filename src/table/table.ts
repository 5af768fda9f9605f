/** A whole table, with its numbers read. */
import { Rational } from "../numeric/index.js"
import {
  type Cell,
  checkOneCurrency,
  currencyOf,
  type DecimalMark,
  isFigure,
  readFigures,
  type Setting,
  sourceOf,
  valueOf,
} from "../text/index.js"
import { isBracketedCount } from "./cells.js"
import { splitGrid } from "./grid.js"
import { layOut, type TextColumn } from "./layout.js"

export interface Numbers {
  /** `undefined` for a blank. A percentage is hundredths. */
  readonly values: ReadonlyArray<Rational | undefined>
  /** The place of each value's last digit as shown: 2 for 4.50 and for 4.50%, and -2 for 1.5e3. */
  readonly decimals: ReadonlyArray<number | undefined>
  /** "%" if every value has it, or the currency that any has: a code such as USD for $, or else its sign. */
  readonly mark: string | undefined
  readonly decimalMark: DecimalMark
}

/** A fraction such as 3/4. It is a number only in a column that has other numbers: alone, such cells may be dates. */
const fractionIn = (text: string): Rational | undefined => {
  const [, above, below = ""] = /^(-?[1-9]\d{0,2})\/([1-9]\d{0,2})$/.exec(text) ?? []
  return above !== undefined && Math.abs(Number(above)) < Number(below)
    ? Rational.of(BigInt(above), BigInt(below))
    : undefined
}

/**
 * A column's texts as numbers, or `undefined` unless some are numbers and the rest are blank. Codes such as 007 and
 * labels such as (1) are no numbers. Throws `AmbiguousInput` for two currencies, or a decimal mark that is in doubt.
 */
export const readNumbers = (texts: ReadonlyArray<string>, setting: Setting = {}): Numbers | undefined => {
  const present = texts.filter((text) => text.trim() !== "")
  const others = present.filter((text) => !isFigure(text))
  if (others.length === present.length || !others.every((text) => fractionIn(text) !== undefined)) return undefined
  if (present.some((text) => /^0\d+$/.test(text)) || isBracketedCount(present)) return undefined
  const { figures, decimalMark } = readFigures(texts, setting)
  const marks = figures.map((figure) => figure?.mark)
  checkOneCurrency(marks, setting.positionOf)
  const currency = marks.find((mark) => mark !== undefined && mark !== "%")
  const isPercent = others.length === 0 && figures.every((figure) => figure === undefined || figure.mark === "%")
  return {
    values: figures.map((figure, i) => (figure ? valueOf(figure) : fractionIn(texts[i] ?? ""))),
    decimals: figures.map((figure) => figure && 0 - figure.exponent),
    mark: isPercent ? "%" : currency && currencyOf(currency),
    decimalMark,
  }
}

export interface Column extends TextColumn {
  /** What its numbers are to be read with. */
  readonly setting: Setting
}

/** The columns of pasted text, without empty rows. Call it inside a stage: it adds notes, and throws a `CalculatorError`. */
export const readTable = (text: string): ReadonlyArray<Column> => {
  const { columns, decimalMark } = layOut(splitGrid(sourceOf(text)))
  const isData = (_: Cell, i: number): boolean =>
    columns.length === 1 || columns.some(({ cells }) => cells[i]?.value !== "")
  return columns.map(({ heading, cells: all }) => {
    const cells = all.filter(isData)
    const setting = { otherwise: decimalMark, positionOf: (i: number) => cells[i]?.position }
    return { heading, cells, setting }
  })
}
