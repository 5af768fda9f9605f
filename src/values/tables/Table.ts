/** A table: named columns of one length. Names share it by reference, as they do a list. */
import { BYTES, hold, spend } from "../../budget/index.js"
import { clip, didYouMean, grouped, invalid, quote, unknownName } from "../../errors/index.js"
import { checkLength } from "../List.js"
import type { Census } from "../memory.js"
import { placeIn, strideOf } from "../places.js"
import { type Printer, type Shown, withUnit } from "../Printer.js"
import { type Cursor, Kind, type Value } from "../Value.js"
import { type Cells, packed } from "./Cells.js"
import { integers, rowsFrom } from "./classes.js"
import { cellsOf, orderAmong, rowsOfMask } from "./Column.js"
import { Field } from "./Field.js"
import { named } from "./names.js"
import { printTable } from "./printing.js"
import { RowOrder } from "./RowOrder.js"

const FIELD_COST = 200
const NO_METHODS = " It has no methods: use filter, sort, group, pivot and join, or a slice such as t[:5]."

/** The cells that a value makes in a table of `length` rows. A single value stands in every row. */
export const cellsFor = (value: Value, length: number, name: string): Cells => {
  const isNested = (item: Value): boolean => item.snapshot !== undefined
  if (value.kind === "list" && value.length !== length) {
    throw invalid(
      `The table has ${grouped(length)} rows, and ${name} has ${grouped(value.length)} items.`,
      "Give it one item for each row. Take each column from the same table, as in t.qty * t.price.",
    )
  }
  const cells = value.kind === "list" ? cellsOf(value) : packed(1, () => value).take(integers(length))
  const nested = "values" in cells ? (cells.values as ReadonlyArray<Value>).find(isNested) : undefined
  if (nested === undefined) return cells
  throw invalid(`A cell of ${name} cannot hold ${nested.described}.`, "Give each row one number, text or date.")
}

export class Table extends Kind {
  readonly kind = "table"
  private replaced = 0

  constructor(
    private readonly held: Field[],
    private readonly rowCount: number,
    /** The name of the sheet, if it is a workbook's only one. */
    private readonly sheet?: string,
    readonly rowOrder: RowOrder = new RowOrder(),
  ) {
    super()
    checkLength(rowCount)
    spend(FIELD_COST * held.length)
    hold(BYTES.container * (held.length + 1))
  }

  /** Its columns, in order. Each has a `name`, a `heading` and the value `at` a row. */
  get fields(): ReadonlyArray<Field> {
    return this.held
  }

  get described(): string {
    return "a table"
  }

  protected override get advice(): string {
    return `Pick a column, as in t.${this.held[0]?.name ?? "qty"}.`
  }

  override get length(): number {
    return this.rowCount
  }

  /** It differs after any change. */
  get version(): string {
    return `${this.replaced} ${this.held.reduce((total, { changes }) => total + changes, 0)}`
  }

  get listing(): string {
    return `Its columns are ${clip(this.held.map(({ name }) => name).join(", "), 400)}.`
  }

  /** The column with this name or heading. */
  named(word: string): Field {
    spend(10 * this.held.length)
    const field = named(this.held, word)
    if (field) return field
    const names = this.held.map(({ name }) => name)
    const guess = didYouMean(word, names)
    throw unknownName(`The table has no column ${quote(word)}.`, guess + this.listing + (guess ? "" : NO_METHODS))
  }

  /** A new table of these rows, or of all. */
  take(rows?: Int32Array, order: RowOrder = rows ? new RowOrder() : this.rowOrder): Table {
    const composed = new Map<Int32Array, Int32Array>()
    return new Table(
      this.held.map((field) => field.take(rows, composed)),
      rows?.length ?? this.rowCount,
      undefined,
      order,
    )
  }

  /** The same rows in this order. */
  reordered(rows: Int32Array): Table {
    return rows.every((row, place) => row === place) ? this.take() : this.take(rows, new RowOrder(this.rowOrder))
  }

  override field(name: string): Value {
    const { sheet } = this
    const isSheet = sheet !== undefined && !named(this.held, name) && named([{ name: sheet, heading: sheet }], name)
    return isSheet ? this : this.named(name).columnIn(this.rowOrder)
  }

  override setField(name: string, value: Value): void {
    orderAmong([value], this.rowOrder)
    const old = this.held.find((field) => field.name === name) ?? this.held.find(({ heading }) => heading === name)
    const field = Field.of(old?.name ?? name, cellsFor(value, this.rowCount, name), old?.heading)
    this.held[old ? this.held.indexOf(old) : this.held.length] = field
    this.replaced++
  }

  /** A column by its name, a row by its place, or a table by a list of names, places or conditions. */
  override item(index: Value): Value {
    if (index.kind === "text") return this.field(index.text)
    if (index.kind === "truth") throw invalid("One condition cannot pick rows.", "Write filter(t, condition).")
    if (index.kind !== "list") return new Row(this.take(), placeIn(this.rowCount, index))
    orderAmong([index], this.rowOrder)
    const rows = rowsOfMask(index)
    if (rows && (index.length === this.rowCount || index.length === 0)) return this.take(rows)
    if (rows) {
      throw invalid(
        `This filter has ${grouped(index.length)} conditions for ${grouped(this.rowCount)} rows.`,
        "Make it from this table's columns, or write filter(t, condition).",
      )
    }
    const names = index.items.flatMap((item) => (item.kind === "text" ? item.text : []))
    if (names.length < index.length)
      return this.take(rowsFrom(index.length, (place) => placeIn(this.rowCount, index.at(place))))
    return new Table(
      [...new Set(names.map((name) => this.named(name)))].map((field) => field.take()),
      this.rowCount,
      undefined,
      this.rowOrder,
    )
  }

  override setItem(index: Value, value: Value): void {
    if (index.kind !== "text")
      throw invalid("A table's rows cannot be assigned.", "Assign a column, as in t.net = t.gross - t.tax.")
    this.setField(index.text, value)
  }

  override deleteItem(index: Value): void {
    if (index.kind !== "text") throw invalid("A table's rows cannot be deleted.", "Keep the others with filter(t, …).")
    const [gone] = this.held.splice(this.held.indexOf(this.named(index.text)), 1)
    this.replaced += 1 + (gone?.changes ?? 0)
  }

  override slice(bounds: ReadonlyArray<Value | undefined>): Table {
    const { first, step, count } = strideOf(this.rowCount, bounds)
    return this.take(rowsFrom(count, (place) => first + place * step))
  }

  override iterate(): Cursor {
    const table = this.take()
    let place = 0
    return () => (place < table.length ? new Row(table, place++) : undefined)
  }

  override contains(): never {
    throw invalid("`in` a table could ask for a column or for a cell.", "Name the column to look in, as in x in t.sku.")
  }

  /** Its columns are read now, while the sheet has work left for that. */
  override snapshot(): Table {
    if (this.rowCount > 0) for (const field of this.held) field.at(0)
    return this.take()
  }

  show(printer: Printer): Shown {
    return printTable(this, printer)
  }

  weigh(census: Census): void {
    if (!census.isNew(this)) return
    census.bytes += BYTES.container * (this.held.length + 1)
    for (const field of this.held) census.add(field)
  }
}

/** One row, as it was when it was taken. Its cells go by their columns' names, and unpack in their order. */
export class Row extends Kind {
  readonly kind = "row"

  constructor(
    private readonly table: Table,
    private readonly place: number,
  ) {
    super()
    hold(BYTES.container)
  }

  get described(): string {
    return "a row"
  }

  protected override get advice(): string {
    return `Pick a cell, as in row.${this.table.fields[0]?.name ?? "qty"}.`
  }

  override get length(): number {
    return this.table.fields.length
  }

  override field(name: string): Value {
    return this.table.named(name).at(this.place)
  }

  override item(index: Value): Value {
    if (index.kind === "text") return this.field(index.text)
    return (this.table.fields[placeIn(this.length, index)] as Field).at(this.place)
  }

  override iterate(): Cursor {
    let next = 0
    return () => this.table.fields[next++]?.at(this.place)
  }

  override count(): number {
    return this.length
  }

  show(printer: Printer): Shown {
    const parts = printer
      .parts(this.iterate())
      .map((part, place) => ({ ...part, text: `${this.table.fields[place]?.name ?? ""}: ${withUnit(part)}`, unit: "" }))
    return printer.bracketed("{", parts, "}")
  }

  weigh(census: Census): void {
    census.bytes += BYTES.container
    census.add(this.table)
  }
}
