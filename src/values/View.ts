/** An array whose items belong to another, as those of a NumPy slice do. */
import { BYTES, hold, spend } from "../budget/index.js"
import { invalid } from "../errors/index.js"
import { List } from "./List.js"
import type { Census } from "./memory.js"
import { placeIn } from "./places.js"
import { number } from "./Quantity.js"
import type { Value } from "./Value.js"

/** One place in an array. */
export type Cell = readonly [row: List, place: number]

export const valueIn = ([row, place]: Cell): Value => row.at(place)

export class View extends List {
  private readonly cells: ReadonlyArray<Cell>

  constructor(cells: ReadonlyArray<Cell>) {
    super(undefined, "array")
    hold(BYTES.entry * cells.length)
    this.cells = cells.map((cell) => (cell[0] instanceof View ? (cell[0].cells[cell[1]] as Cell) : cell))
  }

  override get length(): number {
    return this.cells.length
  }

  override at(place: number): Value {
    return valueIn(this.cells[place] as Cell)
  }

  override get items(): ReadonlyArray<Value> {
    spend(10 * this.length)
    return this.cells.map(valueIn)
  }

  override changing(): never {
    throw invalid("This is part of another array, and cannot be changed this way.", "Copy it first, with a.copy().")
  }

  override setItem(index: Value, item: Value): void {
    const [row, place] = this.cells[placeIn(this.length, index)] as Cell
    row.setItem(number(place), item)
  }

  override weigh(census: Census): void {
    if (!census.isNew(this)) return
    census.bytes += BYTES.container + BYTES.entry * this.length
    for (const [row] of this.cells) census.add(row)
  }
}
