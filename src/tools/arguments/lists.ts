/** Arguments that are lists. */
import { AmbiguousInput, amend, calculatorErrors, InvalidNumber, isOneOf } from "../../errors/index.js"
import type { Rational } from "../../numeric/index.js"
import { fold } from "../../parser/index.js"
import { type Argument, expected, make, shown } from "./argument.js"
import { type Cell, type CellKind, readCells } from "./cells.js"
import { inRange, type Numeric, type Range, readAmount, readInteger, readPercent } from "./numbers.js"

/** A list as a typed caller gives it: an array, or pasted text. */
export type Listed<I> = ReadonlyArray<I> | string

export interface ListOf<A> extends CellKind {
  /** Reads one cell, or throws. The list adds which item it was. */
  readonly read: (cell: Cell) => A
  /** Looks at all the cells before they are read. */
  readonly check?: (cells: ReadonlyArray<Cell>) => void
}

/** The items of a list, of which there must be at least `fewest`. */
export const readList = <A>(sent: unknown, kind: ListOf<A>, fewest: number): ReadonlyArray<A> => {
  const cells = readCells(sent, kind)
  if (cells.length < fewest)
    throw expected(`a list of at least ${fewest} value${fewest === 1 ? "" : "s"}`, cells.length)
  kind.check?.(cells)
  return cells.map((cell, index) => {
    try {
      return kind.read(cell)
    } catch (thrown) {
      if (!isOneOf(calculatorErrors, thrown) || thrown._tag === "LimitExceeded") throw thrown
      throw amend(thrown, { message: `Item ${index + 1}: ${thrown.message}`, position: cell.position })
    }
  })
}

export const list = <A, I>(description: string, kind: ListOf<A>, fewest = 1): Argument<ReadonlyArray<A>, Listed<I>> =>
  make({ type: "array", items: { type: "string" }, description }, (sent) => readList(sent, kind, fewest))

const MISSING = /^\W*(n\/?a|nan|null|none|inf(inity)?)\W*$|^#[A-Z/\d]+[!?]$/i

const notANumber = (value: unknown): InvalidNumber =>
  new InvalidNumber({
    message: `${shown(value)} is not a number.`,
    suggestion: "Replace it with a number, or remove it. Separate values with line breaks or semicolons.",
  })

const NOT_A_NUMBER = new Set(["SyntaxError", "UnknownName", "UnmatchedParen", "UnsupportedOperation"])

const oneCurrency = (cells: ReadonlyArray<Cell>): void => {
  let first: string | undefined
  for (const { value, position } of cells) {
    const sign = typeof value === "string" ? /\p{Sc}/u.exec(value)?.[0] : undefined
    if (sign === undefined || (first ??= fold(sign)) === fold(sign)) continue
    throw new AmbiguousInput({
      message: `The list has amounts in two currencies, ${first} and ${sign}, and there are no exchange rates.`,
      suggestion: "Convert the amounts to one currency, or remove the signs to work on the plain numbers.",
      position,
    })
  }
}

/** Cells that hold numbers, each read by `readValue`. */
export const numberCells = <A>(readValue: (sent: unknown) => A): ListOf<A> => ({
  isHeading: (line) =>
    /\p{L}{2}|\p{sc=Han}|^\W*\p{L}/u.test(line) && !MISSING.test(line) && !/^0[box][\da-f]+$/i.test(line),
  check: oneCurrency,
  read: ({ value, position }) => {
    // In pasted text, 10-20 is a range or a label, and never a subtraction.
    if (position && /\d ?[-–] ?\d/.test(String(value))) throw notANumber(value)
    try {
      return readValue(value)
    } catch (thrown) {
      throw isOneOf(calculatorErrors, thrown) && NOT_A_NUMBER.has(thrown._tag) ? notANumber(value) : thrown
    }
  },
})

export interface ListOptions extends Range {
  /** The fewest items; 1 unless given. */
  readonly fewest?: number
}

type NumberList<A> = (description: string, options?: ListOptions) => Argument<ReadonlyArray<A>, Listed<Numeric>>

const listOf =
  <A>(readValue: (sent: unknown, range: Range) => A): NumberList<A> =>
  (description, options = {}) =>
    list(
      description,
      numberCells((sent) => readValue(sent, options)),
      options.fewest,
    )

/** Numbers or amounts of money. One in brackets is negative. */
export const numbers: NumberList<Rational> = listOf((sent, range) => inRange(readAmount(sent), range, "a number", sent))

export const percents: NumberList<Rational> = listOf((sent, range) =>
  inRange(readPercent(sent), range, "a percentage", sent),
)

export const integers: NumberList<bigint> = listOf(readInteger)
