/** The order that a table's rows are in. Columns are paired by place, so a sorted table's do not pair with the original's. */
import { ambiguous } from "../../errors/index.js"

export class RowOrder {
  /** What the orders of the same rows share. */
  private readonly rows: object

  /** Another order of the rows that are in `before`, or else the first order of new rows. */
  constructor(before?: RowOrder) {
    this.rows = before?.rows ?? {}
  }

  /** The first of these. It refuses two orders of the same rows. */
  static shared(orders: ReadonlyArray<RowOrder | undefined>): RowOrder | undefined {
    const known = orders.filter((order) => !!order)
    if (known.every((one) => known.every((other) => one === other || one.rows !== other.rows))) return known[0]
    throw ambiguous(
      "These are the same rows in two orders, as one table has been sorted, so their cells would be paired wrongly.",
      "Take every column from one table, as in t.qty * t.price. To pair them by place, write list(x).",
    )
  }
}
