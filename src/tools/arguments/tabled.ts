/** How a list argument that is sent as a table learns which column the call named. */
import type * as AST from "effect/SchemaAST"
import { amending } from "../../errors/index.js"
import { Picker } from "../../table/Picker.js"
import type { Periodic } from "../../table/periods.js"
import type { Property } from "../Tool.js"
import type { Argument } from "./argument.js"
import { readText } from "./text.js"

/** What a list's reader gets in place of pasted text. */
export class Pasted {
  constructor(
    readonly text: string,
    readonly picker: Picker,
    /** Which of a pair of lists this is, where one block holds both. */
    readonly half?: 0 | 1,
    readonly periodic?: Periodic,
  ) {}
}

export interface TableUse {
  /** The argument whose block of two columns holds this list too, when this one is left out. */
  readonly pairsWith?: string | undefined
  /** Set it for a list whose items are one period apart unless the call gives their dates. */
  readonly periodic?: Periodic | undefined
}

const TABLE_USE = Symbol("TableUse")

/** Marks an argument whose reader takes a `Pasted`. Its tool gains the argument `column`. */
export const fromTable = <A, I>(argument: Argument<A, I>, use: TableUse = {}): Argument<A, I> =>
  argument.annotations({ [TABLE_USE]: use })

export const tableUseOf = (ast: AST.AST): TableUse | undefined => ast.annotations[TABLE_USE] as TableUse | undefined

export const COLUMN: Property = {
  type: "string",
  description:
    "For a list sent as a pasted table: its column's heading or number. For several lists, one each, with commas.",
}

/** Puts a `Pasted` in place of each of these lists that was `given` as text. Ask the picker afterwards if it was used. */
export const pasteTables = (given: Record<string, unknown>, lists: ReadonlyMap<string, TableUse>): Picker => {
  const picker = new Picker(
    amending(
      () => ({ argument: "column" }),
      () => readText(given["column"] ?? "", "a heading"),
    ),
  )
  for (const [name, { pairsWith = "", periodic }] of lists) {
    const [own, other] = [given[name], given[pairsWith]]
    const isDated = periodic !== undefined && periodic.dates in given
    if (typeof own === "string") given[name] = new Pasted(own, picker, undefined, isDated ? undefined : periodic)
    if (!(other instanceof Pasted) || !/[\r\n]/.test(other.text.trim()) || own !== undefined) continue
    given[pairsWith] = new Pasted(other.text, picker, 0)
    given[name] = new Pasted(other.text, picker, 1)
  }
  return picker
}
