/** A pasted table, as lists named after its headings. */
import { inArgument } from "../errors/index.js"
import { Real } from "../numeric/index.js"
import { type Column as TableColumn, isBlank, readNumbers, readTable } from "../table/index.js"
import { isFigure } from "../text/index.js"
import { isWholeDate, readMoments } from "../values/dates/moments.js"
import { Measure } from "../units/algebra/Measure.js"
import { unitNamed } from "../units/algebra/unitNames.js"
import { Label, list, MISSING, quantity, Stray, type Value } from "../values/index.js"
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

const valuesOf = ({ cells, setting }: TableColumn, name: string): Value[] => {
  const texts = cells.map(({ value }) => value)
  const placeOf = (row: number) => () => `Row ${row + 1} of the column ${name}`
  const present = texts.filter((text) => !isBlank(text, true))
  const mostly = (holds: (text: string) => boolean): boolean => 2 * present.filter(holds).length >= present.length
  const only = (holds: (text: string) => boolean): string[] => texts.map((text) => (holds(text) ? text : ""))
  const other = (text: string, row: number, among: "numbers" | "dates"): Value =>
    isBlank(text, true) ? MISSING : new Stray(text, placeOf(row), among)
  const isNumber = (text: string): boolean => isFigure(text) || /^-?[1-9]\d{0,2}\/[1-9]\d{0,2}$/.test(text)
  const numbers = mostly(isNumber) ? inArgument("data", () => readNumbers(only(isNumber), setting)) : undefined
  if (numbers) {
    const { values, mark } = numbers
    const currency = mark === "%" || mark === undefined ? undefined : unitNamed(mark)
    const measure = currency ? Measure.of(currency.name) : Measure.PLAIN
    return values.map((value, row) =>
      value
        ? quantity(Real.from(value), measure, mark === "%" ? "stated" : undefined)
        : other(texts[row] ?? "", row, "numbers"),
    )
  }
  if (present.length > 0 && mostly(isWholeDate))
    return readMoments(only(isWholeDate)).map((moment, row) => moment ?? other(texts[row] ?? "", row, "dates"))
  return texts.map((text, row) => (isBlank(text) ? MISSING : new Label(text, placeOf(row))))
}

/** The columns by name. One with no heading, or with that of an earlier one, is named after its place: `column_2`. */
export const readData = (data: string): Given => {
  const table = inArgument("data", () => readTable(data))
  const columns = new Map<string, () => Value>()
  for (const [place, column] of table.entries()) {
    const name = snakeCase(column.heading) || (table.length === 1 ? "data" : "")
    const free = name === "" || columns.has(name) ? `column_${place + 1}` : name
    columns.set(free, () => list(valuesOf(column, free), "array"))
  }
  return columns
}
