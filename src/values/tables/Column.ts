/** A table's column as a list. It makes an item only when asked, until something changes it. */
import { List } from "../List.js"
import type { Census } from "../memory.js"
import { strideOf } from "../places.js"
import { isTrue } from "../Truth.js"
import type { Value } from "../Value.js"
import { type Cells, Coded, packed } from "./Cells.js"
import { rowsFrom, rowsWhere } from "./classes.js"
import { finderOf } from "./Finder.js"
import { RowOrder } from "./RowOrder.js"

export class Column extends List {
  constructor(
    private readonly original: Cells /** That of the table which it is from, or was made from. */,
    readonly rowOrder?: RowOrder,
  ) {
    super(undefined, "array")
  }

  /** The compact cells, unless the list has been changed since it was made. */
  get cells(): Cells | undefined {
    return this.version === 0 ? this.original : undefined
  }

  override get length(): number {
    return this.held?.length ?? this.original.length
  }

  override at(place: number): Value {
    return this.held?.[place] ?? this.original.at(place)
  }

  override get isMask(): boolean {
    const { cells } = this
    if (cells === undefined) return super.isMask
    return cells instanceof Coded && this.length > 0 && cells.distinct().every(({ kind }) => kind === "truth")
  }

  override contains(value: Value): boolean {
    const { cells } = this
    const finder =
      cells && (value.kind === "text" || (value.kind === "quantity" && value.bare)) ? finderOf(cells) : undefined
    return finder?.isComplete === true ? finder.rowsOf(value, "exactly").length > 0 : super.contains(value)
  }

  override item(index: Value): Value {
    const { cells } = this
    const rows = cells && index.kind === "list" && index.length === this.length ? rowsOfMask(index) : undefined
    orderAmong([this, index])
    return cells && rows ? new Column(cells.take(rows)) : super.item(index)
  }

  override slice(bounds: ReadonlyArray<Value | undefined>): List {
    const { first, step, count } = strideOf(this.length, bounds)
    return new Column(cellsOf(this).take(rowsFrom(count, (place) => first + place * step)))
  }

  override weigh(census: Census): void {
    super.weigh(census)
    census.add(this.original)
  }
}

/** The row order that `own` and the columns among `values` share. Throws if they have the same rows in two orders. */
export const orderAmong = (values: ReadonlyArray<Value>, own?: RowOrder): RowOrder | undefined =>
  RowOrder.shared([own, ...values.map((value) => (value instanceof Column ? value.rowOrder : undefined))])

/** The cells of a value, if it is a column that has not been changed. */
export const compactCells = (value: Value): Cells | undefined => (value instanceof Column ? value.cells : undefined)

/** The items that a list has now. */
export const cellsOf = (items: List): Cells => compactCells(items) ?? packed(items.length, (place) => items.at(place))

/** The rows whose cells pass a test, which is made once for each value. */
export const rowsThat = (cells: Cells, passes: (value: Value) => boolean): Int32Array => {
  const { codes, firsts } = cells.classes
  const verdicts = Uint8Array.from(firsts, (row) => Number(passes(cells.at(row))))
  return rowsWhere(cells.length, (row) => verdicts[codes[row] as number] === 1)
}

/** The rows where a list of conditions holds, or `undefined` if it is another list. A blank does not hold. */
export const rowsOfMask = (mask: List): Int32Array | undefined => {
  const isCondition = ({ kind }: Value): boolean => kind === "truth" || kind === "missing"
  if (mask.length > 0 && !isCondition(mask.at(0))) return undefined
  const cells = cellsOf(mask)
  return cells.distinct().every(isCondition) ? rowsThat(cells, isTrue) : undefined
}
