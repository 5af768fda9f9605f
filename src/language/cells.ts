/** The values of a column's cells. All of them together decide its kind: numbers, dates, times, truths or labels. */
import { aside, held, releaseTo, renew, spend } from "../budget/index.js"
import { amend, amending, calculatorErrors, invalid, isOneOf, quote, type Span } from "../errors/index.js"
import { Real } from "../numeric/index.js"
import { isBlank, isNumberCell, numbersIn, type WrittenColumn } from "../table/index.js"
import { fold, isFigure, type Setting } from "../text/index.js"
import { Measure, unitNamed } from "../units/index.js"
import {
  FALSE,
  Label,
  MISSING,
  type Origin,
  type Quantity,
  quantity,
  Stray,
  text,
  TRUE,
  type Value,
} from "../values/index.js"
import { type Cells, Coded, Decimals, packed } from "../values/tables/index.js"
import { isClock, isDateCell, readClocks, readDates } from "./dateCells.js"
import { valueOfText } from "./index.js"

/** Where a column stands, for the messages about its cells. */
export interface Whereabouts {
  /** As in "Row 3 of orders.csv, in the column qty,". */
  readonly placeOf: (row: number) => string
  /** The argument that holds the table, and the cell's span in it, where there is one. */
  readonly blame: (row: number) => { readonly argument?: string; readonly position: Span | undefined }
}

/** The value of each of some texts, by its place among them. It throws for one that it cannot read. */
type Reading = (place: number) => Value

/** A single capital that touches its number, as in 5A or 12B, is more often a code than a unit. */
const WITH_UNIT = /^([-+]?[\d.,]*\d)(?![A-Z]$) ?([\p{L}°][\p{L}°/^²³·\d]{0,15})$/u

/** The quantity `1 unit`, as a sheet reads it, or `undefined` if the text is no unit. */
const oneOf = (unit: string): Quantity | undefined => {
  if (unitNamed(/^[\p{L}°]+/u.exec(unit)?.[0] ?? "") === undefined) return undefined
  try {
    const { value, doubt } = aside(() => valueOfText(`1 ${unit}`))
    const isUnit = value.kind === "quantity" && value.fraction?.isOne() === true && !value.measure.isPlain
    return isUnit && doubt === 0 ? value : undefined
  } catch (thrown) {
    if (isOneOf(calculatorErrors, thrown)) return undefined
    throw thrown
  }
}

/** Splits a cell such as "5 kg". Only the units that measure what the first does count, so "2 days" among weights does not. */
const unitSplitter = (): ((cell: string) => readonly [string, Quantity] | undefined) => {
  const units = new Map<string, Quantity | undefined>()
  let first: Quantity | undefined
  return (cell) => {
    const [, digits = "", unit] = WITH_UNIT.exec(cell) ?? []
    if (unit === undefined || isFigure(cell) || !isFigure(digits)) return undefined
    if (!units.has(unit) && units.size < 100) units.set(unit, oneOf(unit))
    const one = units.get(unit)
    first ??= one
    return one && first?.measure.dimension.equals(one.measure.dimension) === true ? [digits, one] : undefined
  }
}

const readAmounts = (
  texts: ReadonlyArray<string>,
  setting: Setting,
  split: ReturnType<typeof unitSplitter>,
): Reading | undefined => {
  const parts = texts.map(split)
  const numbers = numbersIn(
    texts.map((cell, place) => parts[place]?.[0] ?? cell),
    setting,
  )
  if (numbers === undefined) return undefined
  const { values, mark } = numbers
  const currency = mark === "%" || mark === undefined ? undefined : unitNamed(mark)
  const measure = currency ? Measure.of(currency.name) : Measure.PLAIN
  return (place) => {
    const [value, one] = [values[place], parts[place]?.[1]]
    if (value === undefined) return MISSING
    return quantity(Real.from(value), one?.measure ?? measure, one?.percent ?? (mark === "%" ? "stated" : undefined))
  }
}

const isTruth = (cell: string): boolean => /^(true|false)$/i.test(cell)
const CELL_COST = 400

/** What at least half of the cells are, and how to read those. The rest are strays. */
interface Sort {
  readonly name: string
  readonly holds: (cell: string) => boolean
  /** The texts are blank where `holds` is false. It gives `undefined` if they are labels after all. */
  readonly read: (texts: ReadonlyArray<string>) => Reading | undefined
}

const sortsFor = (setting: Setting): Sort[] => {
  const split = unitSplitter()
  return [
    {
      name: "numbers",
      holds: (cell) => isNumberCell(cell) || split(cell) !== undefined,
      read: (texts) => readAmounts(texts, setting, split),
    },
    { name: "times", holds: (cell) => isClock(fold(cell)), read: readClocks },
    { name: "dates", holds: (cell) => isDateCell(fold(cell)), read: readDates },
    {
      name: "true and false",
      holds: isTruth,
      read: (texts) => (place) => (/^t/i.test(texts[place] ?? "") ? TRUE : FALSE),
    },
  ]
}

const FIX =
  "Correct or clear the cell, or leave out such rows with filter(t, not istext(x)). For a column of codes, use [str(cell) for cell in x]."

export const cellsIn = (column: WrittenColumn, { placeOf, blame }: Whereabouts): Cells => {
  const quick = column.counts()
  if (quick) return new Decimals(quick.counts, quick.places, Measure.PLAIN)
  const before = held()
  const { texts, codes } = column.texts()
  const rowOf = (cell: string): number => codes.indexOf(texts.indexOf(cell))
  const origin: Origin = { placeOf: (cell) => placeOf(rowOf(cell)) }
  const weights = new Int32Array(texts.length)
  for (let row = 0; row < codes.length; row++) (weights[codes[row] as number] as number)++
  const isPresent = texts.map((cell) => !isBlank(cell, true))
  const present = weights.reduce((total, weight, code) => total + (isPresent[code] ? weight : 0), 0)
  /** The texts that are of this sort, with blanks for the others, unless they are fewer than half. */
  const sifted = ({ holds }: Sort): string[] | undefined => {
    const own: string[] = []
    let others = 0
    for (const [code, cell] of texts.entries()) {
      renew()
      spend(CELL_COST)
      const isOwn = isPresent[code] === true && holds(cell)
      if (isPresent[code] && !isOwn && 2 * (others += weights[code] as number) > present) return undefined
      own.push(isOwn ? cell : "")
    }
    return own
  }
  /** Turns a reader's error into stray cells, which raise it only if the sheet uses one of them. */
  const unreadable = (thrown: unknown, isOfColumn: boolean): ((cell: string) => Stray) => {
    if (!isOneOf(calculatorErrors, thrown) || thrown._tag === "LimitExceeded") throw thrown
    const refusal = (cell: string): Error => {
      const row = codes.indexOf(thrown.position && isOfColumn ? thrown.position.start : texts.indexOf(cell))
      return amend(thrown, { message: `${placeOf(row)} cannot be read. ${thrown.message}`, ...blame(row) })
    }
    return (cell) => new Stray(cell, refusal, isOfColumn || thrown._tag === "AmbiguousInput")
  }
  const readingOf = (sort: Sort): Reading | undefined => {
    const own = sifted(sort)
    const stray = (cell: string): Error =>
      invalid(`${origin.placeOf(cell)} holds ${quote(cell)} among ${sort.name}.`, FIX)
    let reading: Reading | undefined
    try {
      reading = own && sort.read(own)
    } catch (thrown) {
      const unread = unreadable(thrown, true)
      reading = (code) => unread(texts[code] ?? "")
    }
    if (own === undefined || reading === undefined) return undefined
    return (code) => {
      const cell = texts[code] ?? ""
      if (own[code] === "") return isPresent[code] ? new Stray(cell, stray) : MISSING
      try {
        return reading(code)
      } catch (thrown) {
        return unreadable(thrown, false)(cell)
      }
    }
  }
  // The reader sees each distinct text once, so an error's span is made to hold that text's index.
  const setting = { otherwise: column.decimalMark, positionOf: (code: number) => ({ start: code, end: code }) }
  let reading: Reading | undefined
  for (const sort of present === 0 ? [] : sortsFor(setting)) reading ??= readingOf(sort)
  reading ??= (code) => (isBlank(texts[code] ?? "") ? MISSING : new Label(texts[code] ?? "", origin))
  const values = packed(texts.length, reading)
  if (values instanceof Coded)
    return new Coded(
      codes,
      Array.from(texts.keys(), (code) => values.at(code)),
    )
  releaseTo(before)
  return values.take(codes)
}

/** What one text would be as a cell. If that is a label, it stays a text. */
export const cellValue = (cell: string): Value => {
  const sort = sortsFor({}).find(({ holds }) => holds(cell))
  return amending(
    () => ({ position: undefined }),
    () => sort?.read([cell])?.(0) ?? text(cell),
  )
}
