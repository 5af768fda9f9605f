/** NumPy's arrays: their shapes, the parts that share their items, and the one type that all the items have. */
import { spend } from "../budget/index.js"
import { ambiguous, invalid, unsupported } from "../errors/index.js"
import { tuple, ITEM_COST, leaves, type List, list, listOf } from "./List.js"
import { inside } from "./nesting.js"
import { typeOfNumber, withType } from "./numberTypes.js"
import { placeIn, strideOf } from "./places.js"
import { number } from "./Quantity.js"
import { isTrue, truth } from "./Truth.js"
import type { Value } from "./Value.js"
import { type Cell, valueIn, View } from "./View.js"
import { text } from "./Text.js"

/** The length along each axis. It throws unless all rows are alike. */
export const shapeOf = (value: Value): number[] => {
  if (value.kind !== "list") return []
  spend(5 * value.length)
  const [first = [], ...rest] = inside(() => value.items.map(shapeOf))
  if (rest.every((shape) => shape.length === first.length && shape.every((size, axis) => size === first[axis])))
    return [value.length, ...first]
  throw invalid("The rows of an array must all have one length.", "Write a matrix as [[1, 2], [3, 4]].")
}

/** The places of an array's single values, row by row. */
export const cellsOf = (array: List): Cell[] => {
  spend(ITEM_COST * array.length)
  return array.items.flatMap((item, place): Cell[] =>
    item.kind === "list" ? inside(() => cellsOf(item)) : [[array, place]],
  )
}

/** An array of this shape that shares these places. */
export const viewOf = (cells: ReadonlyArray<Cell>, [rows = 0, ...rest]: ReadonlyArray<number>): List => {
  const size = cells.length / rows
  return rest.length === 0
    ? new View(cells)
    : listOf(rows, (i) => viewOf(cells.slice(i * size, (i + 1) * size), rest), "array")
}

/** In `A[:, 0]`, the parser writes the slice as a tuple of ":" and its bounds. */
const boundsIn = (index: Value): ReadonlyArray<Value> | undefined => {
  const first = index.kind === "list" && index.flavor === "tuple" ? index.items[0] : undefined
  return first?.kind === "text" && first.text === ":" && index.kind === "list" ? index.items.slice(1) : undefined
}

export const asIndex = (bounds: ReadonlyArray<Value>): Value => tuple([text(":"), ...bounds])

export const isAxes = (index: Value): index is List => index.kind === "list" && index.flavor === "tuple"

const placesIn = (length: number, index: Value): number[] => {
  const bounds = boundsIn(index)
  if (bounds) {
    const { first, step, count } = strideOf(length, bounds)
    return Array.from({ length: count }, (_, place) => first + place * step)
  }
  if (index.kind !== "list") return [placeIn(length, index)]
  if (index.depth > 1) throw unsupported("A list of places must be flat.", "Use a comprehension.")
  if (!index.isMask) return index.items.map((one) => placeIn(length, one))
  if (index.length === length) return index.items.flatMap((one, place) => (isTrue(one) ? [place] : []))
  throw invalid(`This filter has ${index.length} conditions for ${length} items.`, "Give it the same length.")
}

export interface Selection {
  readonly cells: ReadonlyArray<Cell>
  readonly shape: ReadonlyArray<number>
  /** Whether a list picked the places, so that reading them makes a copy. */
  readonly isCopy: boolean
}

/** The places that one index for each axis takes. */
export const selected = (array: List, indices: ReadonlyArray<Value>): Selection => {
  const [only] = indices
  if (only?.kind === "list" && indices.length === 1 && only.depth > 1 && only.isMask) {
    if (shapeOf(only).join() !== shapeOf(array).join())
      throw invalid("This filter has another shape than the array.", "Make it from the same array.")
    const mask = leaves([only])
    const cells = cellsOf(array).filter((_, place) => isTrue(mask[place] as Value))
    return { cells, shape: [cells.length], isCopy: true }
  }
  const pickers = indices.filter((index) => index.kind === "list" && !boundsIn(index)).length
  if (pickers > 1 || (pickers > 0 && indices.length > 2) || indices.some(({ kind }) => kind === "truth"))
    throw unsupported("Only one index can be a list of places.", "Write [A[i, j] for i, j in zip(rows, columns)].")
  const shape: number[] = []
  let cells: Cell[] = [[list([array]), 0]]
  for (const index of indices) {
    let count = 0
    cells = cells.flatMap((cell) => {
      const row = valueIn(cell)
      if (row.kind !== "list") throw invalid("There are more indices than the list has levels.", "Leave one out.")
      const places = placesIn(row.length, index)
      spend(ITEM_COST * (count = places.length))
      return places.map((place): Cell => [row, place])
    })
    if (index.kind === "list") shape.push(count)
  }
  const rows = cells.map(valueIn)
  const inner = rows.some(({ kind }) => kind === "list") ? shapeOf(list(rows)).slice(1) : []
  return {
    cells: inner.length === 0 ? cells : rows.flatMap((row) => cellsOf(row as List)),
    shape: [...shape, ...inner],
    isCopy: pickers > 0,
  }
}

/** A new array of the items, each changed. */
export const mapped = (value: Value, change: (item: Value) => Value): Value =>
  value.kind === "list"
    ? inside(() => listOf(value.length, (place) => mapped(value.at(place), change), "array"))
    : change(value)

/** What a selection holds. With `shares`, a change of it is a change of the array, as in NumPy. */
export const read = ({ cells, shape, isCopy }: Selection, shares: boolean): Value => {
  if (shape.length === 0) return valueIn(cells[0] as Cell)
  const view = viewOf(cells, shape)
  return shares && !isCopy ? view : mapped(view, (item) => item)
}

/** `item` converted to the type of `old`, which it replaces in an array. A fraction among whole numbers is refused. */
export const storedAs = (old: Value, item: Value): Value => {
  if (old.kind === "truth") return truth(isTrue(item))
  if (old.kind !== "quantity") return item
  const value = item.asQuantity("An array")
  const type = typeOfNumber(old)
  if (type !== "int" || !old.measure.isPlain || value.fraction?.isInteger() === true) return withType(value, type)
  throw ambiguous(
    "This array was made of whole numbers, so NumPy would drop the fraction of what is put in it.",
    "To keep it, make the array with np.array(xs, dtype=float). To drop it, write int(x).",
  )
}

/** Puts one value in all the places, or one row in each row of them, or an item in each. */
export const fill = ({ cells, shape }: Selection, value: Value, convert: typeof storedAs): void => {
  const [items, given] = [leaves([value]), shapeOf(value)]
  if (given.length > 0 && given.join() !== shape.slice(-given.length).join()) {
    throw invalid(
      `These places have the shape (${shape.join(", ")}), and the values have (${given.join(", ")}).`,
      "Give one value, or one for each place.",
    )
  }
  cells.forEach(([row, at], place) =>
    row.setItem(number(at), convert(row.at(at), items[place % items.length] as Value)),
  )
}
