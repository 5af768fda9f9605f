/** One column of a table, with its name. Its cells are read, or taken from those of another table, when first needed. */
import { invalid, quote } from "../../errors/index.js"
import type { Census } from "../memory.js"
import { MISSING } from "../Missing.js"
import type { Value } from "../Value.js"
import { type Cells, NO_ROW } from "./Cells.js"
import { rowsFrom } from "./classes.js"
import { cellsOf, Column } from "./Column.js"
import type { RowOrder } from "./RowOrder.js"

/** Cells that are made once, at the first call of `get`. */
export class Lazy {
  private made: Cells | undefined

  constructor(private readonly make: () => Cells) {}

  static of(cells: Cells): Lazy {
    const lazy = new Lazy(() => cells)
    lazy.get()
    return lazy
  }

  get(): Cells {
    return (this.made ??= this.make())
  }

  weigh(census: Census): void {
    census.add(this.made)
  }
}

export class Field {
  private taken: Cells | undefined
  /**
   * The list that was handed to the sheet, which may change it. `version` is the list's version when `source` last
   * matched it.
   */
  private given: Column | undefined
  private version = 0

  constructor(
    readonly name: string,
    readonly heading: string,
    private source: Lazy,
    /** The rows of `source` that it has, unless it has all. */
    private rows?: Int32Array,
  ) {}

  static of(name: string, cells: Cells, heading: string = name): Field {
    return new Field(name, heading, Lazy.of(cells))
  }

  /** Takes in any change to the list that it has given out. */
  private refresh(): void {
    const { given } = this
    if (given === undefined || given.version === this.version) return
    if (given.length !== (this.rows ?? this.source.get()).length) {
      throw invalid(
        `The column ${quote(this.name)} no longer has one item for each row of its table.`,
        "Add and remove items in a copy, as in xs = list(t.qty).",
      )
    }
    ;[this.source, this.rows, this.taken, this.version] = [Lazy.of(cellsOf(given)), undefined, undefined, given.version]
  }

  get cells(): Cells {
    this.refresh()
    return (this.taken ??= this.rows ? this.source.get().take(this.rows) : this.source.get())
  }

  /** The same list each time, so that a change to it is a change to the table. */
  columnIn(order: RowOrder): Column {
    return (this.given ??= new Column(this.cells, order))
  }

  /** How many times its list has been changed. */
  get changes(): number {
    return this.given?.version ?? 0
  }

  at(row: number): Value {
    if (this.given) return this.given.at(row)
    const place = this.rows ? (this.rows[row] as number) : row
    return place === NO_ROW ? MISSING : this.source.get().at(place)
  }

  /**
   * A copy with these of its rows, or all. The columns of one table share `composed`, so that rows which were taken
   * from rows are worked out once for all of them.
   */
  take(
    rows?: Int32Array,
    composed = new Map<Int32Array, Int32Array>(),
    name = this.name,
    heading = this.heading,
  ): Field {
    this.refresh()
    const own = this.rows
    if (!own || !rows) return new Field(name, heading, this.source, rows ?? own)
    const both = composed.get(own) ?? rowsFrom(rows.length, (place) => own[rows[place] as number] ?? NO_ROW)
    composed.set(own, both)
    return new Field(name, heading, this.source, both)
  }

  weigh(census: Census): void {
    if (this.rows && census.isNew(this.rows)) census.bytes += this.rows.byteLength
    for (const part of [this.source, this.taken, this.given]) census.add(part)
  }
}
