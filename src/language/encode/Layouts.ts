/** Values laid out as cells, lists and tables. It works on an allowance of its own, so a reply is the same without it. */
import { charging, Ledger } from "../../budget/index.js"
import { calculatorErrors, clip, isOneOf } from "../../errors/index.js"
import { Real } from "../../numeric/index.js"
import type { Statement } from "../../syntax/tree.js"
import { currencyDecimals } from "../../text/index.js"
import { type Dict, type List, type Plot, Printer, type Sketch, type Value } from "../../values/index.js"
import type { Table } from "../../values/tables/index.js"
import { sheetLimits } from "../limits.js"
import type { Held, Onlooker, Snapshot } from "../run/evaluate.js"
import { inOneUnit } from "./baseUnit.js"
import type { Cell, Layout } from "./Row.js"

const MOST_ROWS = 200
const MOST_COLUMNS = 24
const MOST_SAMPLES = 1_200
const MOST_PLOTS = 4
const LONGEST_CELL = 1_500
/** The characters that a whole sheet may lay out. A cell counts as its own characters and `CELL_SIZE` more. */
const ROOM = 400_000
const CELL_SIZE = 30
const SAMPLE_SIZE = 2
/** The work for one value. */
const VALUE_WORK = 40_000_000

const KINDS = new Map<Value["kind"], Cell["kind"]>([
  ["quantity", "number"],
  ["moment", "date"],
])

const firstOf = (list: List, most: number): Value[] =>
  Array.from({ length: Math.min(most, list.length) }, (_, place) => list.at(place))

const firstEntries = (dict: Dict, most: number): Array<readonly [Value, Value]> => {
  const next = dict.iterate()
  return Array.from({ length: Math.min(most, dict.length) }, () => {
    const key = next() as Value
    return [key, dict.item(key)]
  })
}

export class Layouts implements Onlooker {
  private readonly sketches = new Map<Statement, Sketch>()
  private readonly made = new Map<Snapshot, Layout>()
  private readonly ledger = new Ledger(sheetLimits.stretch)
  private room = ROOM

  constructor(private readonly precision: number | undefined) {}

  of(snapshot: Snapshot): Layout | undefined {
    return this.made.get(snapshot)
  }

  add(snapshot: Snapshot, whole: Value): void {
    // A function is not laid out now, since the line of an ode's solution depends on how far later lines use it.
    if (whole.kind === "function" || (this.room <= 0 && whole.length !== undefined)) return
    const layout = this.tried(() => this.layout({ value: whole, doubt: snapshot.doubt }))
    if (layout) this.made.set(snapshot, layout)
  }

  addSketch(statement: Statement, sketch: Sketch): void {
    this.sketches.set(statement, sketch)
    // Only the last few sketches are kept, since each keeps its model in memory.
    const [oldest] = this.sketches.keys()
    if (oldest && this.sketches.size > MOST_PLOTS) this.sketches.delete(oldest)
  }

  plotOf(statement: Statement): Plot | undefined {
    const sketch = this.sketches.get(statement)
    return sketch && this.tried(sketch)
  }

  private tried<A>(work: () => A): A | undefined {
    try {
      return this.ledger.work > 0 ? charging(this.ledger.child(VALUE_WORK), work) : undefined
    } catch (thrown) {
      if (isOneOf(calculatorErrors, thrown)) return undefined
      throw thrown
    }
  }

  private cell(value: Value, doubt: number): Cell {
    const style = { isResult: false, values: sheetLimits.lineValues, bytes: LONGEST_CELL }
    const printer = new Printer({ precision: this.precision, doubt, ...style })
    const shown = value.kind === "text" ? printer.word(value.text) : value.show(printer)
    const isCut = (value.count?.() ?? 1) > Math.max(1, printer.values)
    const { unit, exact, apart } = shown
    const text = clip(shown.text, LONGEST_CELL) + (isCut ? " …" : "")
    this.room -= CELL_SIZE + text.length
    const kind =
      value.kind === "text" ? "text" : value.kind === "missing" ? "blank" : (KINDS.get(value.kind) ?? "other")
    return { kind, text, unit, exact, apart, decimals: kind === "number" ? currencyDecimals(unit) : undefined }
  }

  /** As many of these rows as there is room for, and at least one. */
  private rows(rows: ReadonlyArray<ReadonlyArray<Value>>, doubt: number): Cell[][] {
    return rows.flatMap((row, index) => (index > 0 && this.room <= 0 ? [] : [row.map((one) => this.cell(one, doubt))]))
  }

  private layout({ value, doubt }: Held): Layout {
    if (value.kind === "table" && value.fields.length <= MOST_COLUMNS) return this.ofTable(value, doubt)
    const laidOut =
      value.kind === "list" ? this.ofList(value, doubt) : value.kind === "dict" && this.ofDict(value, doubt)
    if (laidOut) return laidOut
    const simpler = inOneUnit(value)
    return { kind: "single", cell: this.cell(value, doubt), inOneUnit: simpler && this.cell(simpler, doubt) }
  }

  private ofTable({ fields, length }: Table, doubt: number): Layout {
    const rows = Array.from({ length: Math.min(length, MOST_ROWS) }, (_, row) => fields.map((field) => field.at(row)))
    const headings = fields.map(({ name, heading }) => heading || name)
    return { kind: "table", headings, rows: this.rows(rows, doubt), count: length }
  }

  private ofDict(dict: Dict, doubt: number): Layout | undefined {
    if (dict.length === 0) return undefined
    return { kind: "table", rows: this.rows(firstEntries(dict, MOST_ROWS), doubt), count: dict.length }
  }

  private ofList(list: List, doubt: number): Layout | undefined {
    const [items, count] = [firstOf(list, MOST_ROWS), list.length]
    const [first] = items
    if (first === undefined) return undefined
    const width = first.length ?? 0
    const isEven = width > 0 && width <= MOST_COLUMNS && items.every(({ length }) => length === width)
    if (isEven && items.every((item) => item.kind === "list"))
      return {
        kind: "table",
        rows: this.rows(
          items.map((row) => row.items),
          doubt,
        ),
        count,
      }
    if (isEven && first.kind === "dict") {
      const keys = firstEntries(first, width).map(([key]) => key)
      const rows = items.map((item) => keys.flatMap((key) => (item.kind === "dict" && item.get(key)) || []))
      if (rows.every(({ length }) => length === width))
        return {
          kind: "table",
          headings: keys.map((key) => this.cell(key, doubt).text),
          rows: this.rows(rows, doubt),
          count,
        }
    }
    const cells = items.slice(0, sheetLimits.lineValues).map((item) => this.cell(item, doubt))
    return { kind: "list", cells, count, samples: this.samples(list, cells[0]?.unit ?? "") }
  }

  private samples(list: List, unit: string): { unit: string; values: number[] } | undefined {
    const values: number[] = []
    for (const item of firstOf(list, MOST_SAMPLES)) {
      if (item.kind !== "quantity" || !(item.amount instanceof Real)) return undefined
      if (item.measure.text !== (unit === "%" ? "" : unit) || item.marks?.base !== undefined) return undefined
      values.push(item.amount.toNumber() * (unit === "%" ? 100 : 1))
    }
    this.room -= SAMPLE_SIZE * values.length
    return { unit, values }
  }
}
