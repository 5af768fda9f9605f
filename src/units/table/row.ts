/**
 * One unit. `names` are split by commas, the first being the one shown; they are read in any case and in the plural.
 * `symbols` are split by spaces and are case-sensitive; one that starts with a dash also takes a prefix there.
 * `definition` is exact: numbers and units split by spaces, with at most one `/`, below which is all that follows it.
 * A unit may have a whole power after `^`, and the words of its name are joined by `_`.
 */
export type Row = readonly [names: string, symbols: string, definition: string]

export interface Group {
  readonly source: string
  readonly rows: ReadonlyArray<Row>
}

/** The definition of a unit that the others rest on. Its first symbol names its dimension. */
export const BASE = ""
