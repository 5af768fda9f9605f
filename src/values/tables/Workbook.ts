/** A workbook with several sheets, each of which is a field. One is read only if it is used. */
import { didYouMean, invalid, quote, unknownName } from "../../errors/index.js"
import type { Census } from "../memory.js"
import type { Printer, Shown } from "../Printer.js"
import { Kind, type Value } from "../Value.js"
import { named } from "./names.js"
import type { Table } from "./Table.js"

export interface Tab {
  readonly name: string
  readonly heading: string
  readonly read: () => Table
}

export class Workbook extends Kind {
  readonly kind = "workbook"
  private readonly tables = new Map<Tab, Table>()

  constructor(
    private readonly name: string,
    private readonly tabs: ReadonlyArray<Tab>,
  ) {
    super()
  }

  private get listing(): string {
    return this.tabs.map(({ name }) => `${this.name}.${name}`).join(", ")
  }

  get described(): string {
    return "a workbook"
  }

  override get advice(): string {
    return `Pick one of its sheets: ${this.listing}.`
  }

  override field(name: string): Table {
    const tab = named(this.tabs, name)
    if (tab === undefined) {
      const names = this.tabs.map((one) => one.name)
      throw unknownName(`The workbook has no sheet ${quote(name)}.`, didYouMean(name, names) + this.advice)
    }
    const table = this.tables.get(tab) ?? tab.read()
    this.tables.set(tab, table)
    return table
  }

  override item(index: Value): Table {
    if (index.kind === "text") return this.field(index.text)
    throw invalid("A workbook's sheets go by their names.", this.advice)
  }

  show(printer: Printer): Shown {
    return printer.word(printer.fitted(`a workbook with the sheets ${this.listing}`))
  }

  weigh(census: Census): void {
    for (const table of this.tables.values()) census.add(table)
  }
}
