/** A pasted table, as lists named after its headings. */
import { inArgument } from "../errors/index.js"
import { Real } from "../numeric/index.js"
import { type Column as TableColumn, readTable } from "../table/index.js"
import { isWholeDate, readMoments } from "../values/dates/moments.js"
import { Measure } from "../units/algebra/Measure.js"
import { unitNamed } from "../units/algebra/unitNames.js"
import { list, MISSING, quantity, text, type Value } from "../values/index.js"
import type { Given } from "./run/Machine.js"

/** `Unit price` and `UnitPrice` are `unit_price`, and `2024` is `_2024`. */
const snakeCase = (heading: string): string =>
  heading
    .normalize("NFC")
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, "_")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]+/gu, "_")
    .replace(/^_|_$/g, "")
    .replace(/^\d/, "_$&")

const valuesOf = (column: TableColumn): Value => {
  const numbers = inArgument("data", () => column.numbers())
  if (numbers) {
    const { values, mark } = numbers
    const currency = mark === "%" || mark === undefined ? undefined : unitNamed(mark)
    const measure = currency ? Measure.of(currency.name) : Measure.PLAIN
    return list(
      values.map((value) =>
        value ? quantity(Real.from(value), measure, mark === "%" ? "stated" : undefined) : MISSING,
      ),
      "array",
    )
  }
  const cells = column.cells.map(({ value }) => value)
  if (!cells.every((cell) => cell === "" || isWholeDate(cell)))
    return list(
      cells.map((cell) => (cell === "" ? MISSING : text(cell))),
      "array",
    )
  return list(
    readMoments(cells).map((moment) => moment ?? MISSING),
    "array",
  )
}

/** The columns by name. One with no heading, or with that of an earlier one, is named after its place: `column_2`. */
export const readData = (data: string): Given => {
  const table = inArgument("data", () => readTable(data))
  const columns = new Map<string, () => Value>()
  for (const [place, column] of table.entries()) {
    const name = snakeCase(column.heading) || (table.length === 1 ? "data" : "")
    columns.set(name === "" || columns.has(name) ? `column_${place + 1}` : name, () => valuesOf(column))
  }
  return columns
}
