/** Arguments that are lists: an array, a JSON array in text, or text as pasted. docs/lists.md gives the rules. */
import { spend } from "../../budget/index.js"
import {
  amend,
  calculatorErrors,
  grouped,
  invalid,
  isOneOf,
  limits,
  say,
  type Sentence,
  type Span,
  tooMuch,
} from "../../errors/index.js"
import { type List, type ListKind, splitList } from "../../table/index.js"
import { type Argument, expected, make } from "./argument.js"
import { Pasted, fromTable } from "./tabled.js"
import { readText } from "./text.js"

/** A list as a typed caller gives it: an array, or pasted text. */
export type Listed<I> = ReadonlyArray<I> | string

export interface Cell {
  readonly value: unknown
  /** Its place, for a cell cut from text. */
  readonly position?: Span
}

export interface Cells {
  readonly cells: ReadonlyArray<Cell>
  /** What the text around the cells shows of their decimal mark. */
  readonly decimalMark?: List["decimalMark"]
  readonly isTable?: boolean
}

export interface ListOf<A> extends ListKind {
  /** Decides what holds for the list as a whole, and gives the reader of one cell. The list adds which item failed. */
  readonly settle: (list: Cells) => (cell: Cell, index: number) => A
}

/** How many items a list may have, and whether their places matter. */
export interface Extent {
  /** 1 unless given. */
  readonly fewest?: number
  /** A stated limit, below the one on every list. A longer list is refused before any item is read. */
  readonly most?: number
  /** Set it where no item's place means anything. Blanks are then skipped. */
  readonly anyOrder?: boolean
}

const JSON_SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[-+.\de]*)/gi

/** The items of a JSON array that has quotes in it. Its bare numbers are kept as text, so that no digit is lost. */
export const quotedArray = (text: string): ReadonlyArray<unknown> | undefined => {
  if (!/^\s*\[/.test(text) || !text.includes('"')) return undefined
  spend(40 * text.length)
  try {
    JSON.parse(text.trim())
  } catch {
    throw expected("a list", text, 'Send a JSON array, such as ["1", "2"], or one value per line.')
  }
  const quoted = text.trim().replace(JSON_SCALAR, (scalar, number?: string) => (number ? `"${number}"` : scalar))
  return JSON.parse(quoted) as ReadonlyArray<unknown>
}

export const cellsIn = (items: ReadonlyArray<unknown>): Cell[] => items.map((value) => ({ value }))

const split = (sent: unknown, kind: ListKind, { anyOrder }: Extent): Cells => {
  if (Array.isArray(sent)) return { cells: cellsIn(sent) }
  const pasted = sent instanceof Pasted ? sent : undefined
  const text = readText(pasted?.text ?? sent, "a list")
  const items = quotedArray(text)
  return items
    ? { cells: cellsIn(items) }
    : splitList(text, kind, { anyOrder, picker: pasted?.picker, half: pasted?.half, periodic: pasted?.periodic })
}

/** Reads every cell. `placeOf` names the one that fails. */
export const readAll = <A>(
  list: Cells,
  kind: ListOf<A>,
  placed: (index: number, message: Sentence) => Sentence,
): A[] => {
  const read = kind.settle(list)
  return list.cells.map((cell, index) => {
    try {
      return read(cell, index)
    } catch (thrown) {
      if (!isOneOf(calculatorErrors, thrown) || thrown._tag === "LimitExceeded") throw thrown
      throw amend(thrown, { message: placed(index, thrown.raised.message), position: cell.position })
    }
  })
}

export const checkCount = (count: number, most: number = limits.listItems): void => {
  if (count <= most) return
  throw tooMuch(
    `The list has more than ${grouped(most)} items.`,
    "Send a shorter list: combine neighbouring items, or work in groups.",
  )
}

export const readList = <A>(sent: unknown, kind: ListOf<A>, extent: Extent = {}): ReadonlyArray<A> => {
  const { fewest = 1, most } = extent
  if (Array.isArray(sent)) checkCount(sent.length, most)
  const list = split(sent, kind, extent)
  const count = list.cells.length
  checkCount(count, most)
  if (count >= fewest) return readAll(list, kind, (index, message) => say("inItem", index + 1, message))
  throw invalid(say("shortList", fewest, count), "Send more values: as an array, or one on each line.")
}

export const list = <A, I>(
  description: string,
  kind: ListOf<A>,
  extent?: Extent,
): Argument<ReadonlyArray<A>, Listed<I>> => {
  const argument = make<ReadonlyArray<A>, Listed<I>>(
    { type: "array", items: { type: "string" }, description },
    (sent) => readList(sent, kind, extent),
  )
  return kind.holds ? fromTable(argument) : argument
}

/** A ratio as a list: 3:2, 3 to 2, 60/40 or 1920x1080. Each separator keeps its length, so that positions hold. */
export const ratioAsList = (sent: unknown): unknown => {
  const text = sent instanceof Pasted ? sent.text : sent
  if (typeof text !== "string" || /[\r\n]/.test(text.trim())) return sent
  const separator = /^[\d. ]+(?:[/x×][\d. ]+)+$/.test(text.slice(0, 200)) ? /[/x×]/g : /[:：∶]| to /g
  return text.replace(separator, (mark) => ";".padEnd(mark.length))
}
