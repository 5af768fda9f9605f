/** A whole table, with its numbers read. */
import { renew } from "../budget/index.js"
import { tooMuch } from "../errors/index.js"
import { Rational } from "../numeric/index.js"
import {
  type Cell,
  checkOneCurrency,
  currencyOf,
  type DecimalMark,
  hasTwoValues,
  isFigure,
  scanFigure,
  splitFields,
  readFigures,
  type Setting,
  sourceOf,
  valueOf,
} from "../text/index.js"
import { isBracketedCount, isWords } from "./cells.js"
import { type Separator, splitGrid } from "./grid.js"
import { layOut } from "./layout.js"
import { layOutLong } from "./long.js"
import { lengthOf, writtenColumn, type WrittenTable } from "./written.js"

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

export const isNumberCell = (text: string): boolean => isFigure(text) || fractionIn(text) !== undefined

const BATCH = 5_000

/**
 * `readNumbers` for any number of texts. It takes them in batches, to hold little at once. Each batch has beside it the
 * first text of each sort that bears on the others, so that all are read alike.
 */
export const numbersIn = (
  texts: ReadonlyArray<string>,
  setting: Setting,
): Pick<Numbers, "values" | "mark"> | undefined => {
  if (texts.length <= BATCH) return readNumbers(texts, setting)
  const sorts = new Map<string, number>()
  for (const [place, text] of texts.entries()) {
    renew()
    const { shows, mark, numeral: { run } = { run: "" } } = scanFigure(text) ?? {}
    const sort = `${shows ?? ""} ${mark ?? ""} ${String(hasTwoValues(run))} ${Math.min(run.length, 4)} ${String(run.endsWith("0"))}`
    if (!sorts.has(sort)) sorts.set(sort, place)
  }
  const [witnesses, values] = [[...sorts.values()], [] as Array<Rational | undefined>]
  let mark: string | undefined
  for (let from = 0; from < texts.length; from += BATCH) {
    renew()
    const batch = [...witnesses.map((place) => texts[place] ?? ""), ...texts.slice(from, from + BATCH)]
    const positionOf = (place: number) => setting.positionOf?.(witnesses[place] ?? from + place - witnesses.length)
    const numbers = readNumbers(batch, { ...setting, positionOf })
    if (numbers === undefined) return undefined
    values.push(...numbers.values.slice(witnesses.length))
    mark = numbers.mark
  }
  return { values, mark }
}

/** The characters of a table that cannot be read as long.ts reads one. */
const MOST_IRREGULAR = 5_000_000

/** The columns of a text, without empty rows. Call it inside a stage: it adds notes, and throws a `CalculatorError`. */
export const readTable = (text: string, separator?: Separator): WrittenTable => {
  const thoroughly = () => {
    if (text.length > MOST_IRREGULAR) {
      throw tooMuch(
        "A table of this length must have one plain separator, and quotes around each cell that holds it.",
        "Save it as CSV or as a workbook.",
      )
    }
    const source = sourceOf(text)
    return layOut(separator ? { text, rows: splitFields(source, separator), separator } : splitGrid(source))
  }
  const { columns, decimalMark, hasHeadings } = layOutLong(text, separator) ?? thoroughly()
  // One row of words is the headings of a table that has no data.
  const words = hasHeadings
    ? []
    : columns.flatMap(({ cells }) => (cells.length === 1 ? cells.map(({ value }) => value) : []))
  if (words.length > 0 && words.every(isWords))
    return { length: 0, columns: words.map((heading) => writtenColumn(heading, [], decimalMark)) }
  const isData = (_: Cell, i: number): boolean =>
    columns.length === 1 || columns.some(({ cells }) => cells[i]?.value !== "")
  return {
    length: lengthOf(columns[0]?.cells.filter(isData) ?? []),
    columns: columns.map(({ heading, cells }) => writtenColumn(heading, cells.filter(isData), decimalMark)),
  }
}
