/** Choosing a column by what the caller named. */
import { invalid, quote } from "../errors/index.js"
import type { TextColumn } from "./layout.js"

const MOST_LISTED = 12

const squeezed = (name: string): string => name.toLowerCase().replace(/[\s_"'*`]/g, "")
const withoutUnit = (heading: string): string => heading.replace(/[([（][^([（]*$/, "")

/** A column as a message names it: by its heading, or else by its number. */
export const nameOf = (column: TextColumn, all: ReadonlyArray<TextColumn>): string =>
  column.heading === "" ? String(all.indexOf(column) + 1) : quote(column.heading)

export const namesOf = (columns: ReadonlyArray<TextColumn>, all: ReadonlyArray<TextColumn>): string =>
  columns
    .slice(0, MOST_LISTED)
    .map((column) => nameOf(column, all))
    .join(", ") + (columns.length > MOST_LISTED ? ", …" : "")

/** The column with this heading, with or without its unit, or with this number. */
const named = (name: string, all: ReadonlyArray<TextColumn>): TextColumn | undefined => {
  const wanted = squeezed(name)
  const spellings = [(heading: string) => heading, withoutUnit]
  const [column, other] =
    spellings
      .map((spell) => all.filter(({ heading }) => wanted !== "" && squeezed(spell(heading)) === wanted))
      .find((found) => found.length > 0) ?? []
  if (other === undefined) return column ?? (/^\d+$/.test(wanted) ? all[Number(wanted) - 1] : undefined)
  throw invalid(
    `More than one column is headed ${quote(name)}.`,
    `Set column to its number, such as ${all.indexOf(other) + 1}.`,
  )
}

/** The columns that one call named, as "Price" or "Price, Quantity". Each list takes the first that it can use. */
export class Picker {
  private names: string[]
  private seen = ""

  constructor(column = "") {
    this.names = column.trim() === "" ? [] : [column]
  }

  get count(): number {
    return this.names.length
  }

  /** Splits the names at commas and semicolons, unless a whole name is one of this table's headings. */
  see(all: ReadonlyArray<TextColumn>): void {
    if (all.some(({ heading }) => heading !== "")) this.seen = namesOf(all, all)
    this.names = this.names.flatMap((name) => (named(name, all) ? name : name.split(/[,;]/, MOST_LISTED)))
  }

  /** The first of the `usable` columns that is named. */
  peek(usable: ReadonlyArray<TextColumn>, all: ReadonlyArray<TextColumn>): TextColumn | undefined {
    return this.names.map((name) => named(name, all)).find((column) => column !== undefined && usable.includes(column))
  }

  /** As `peek`, and the name is used up. */
  take(usable: ReadonlyArray<TextColumn>, all: ReadonlyArray<TextColumn>): TextColumn | undefined {
    const column = this.peek(usable, all)
    if (column !== undefined)
      this.names.splice(
        this.names.findIndex((name) => named(name, all) === column),
        1,
      )
    return column
  }

  /** Refuses a name that no list took: ignoring it would answer for another column. */
  checkUsed(): void {
    const [name] = this.names
    if (name === undefined) return
    throw invalid(
      `No list was taken from a column ${quote(name.trim())}.`,
      this.seen === "" ? "Leave column out." : `Name a column that holds the values, of ${this.seen}.`,
      "column",
    )
  }
}
