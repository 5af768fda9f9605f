/** Making tables, and their verbs. docs/tables.md shows them at work. */
import { invalid, outside } from "../../errors/index.js"
import { list, listOf, MISSING, number, quantity, type Value } from "../../values/index.js"
import { cellsFor, cellsOf, columnwise, Field, orderAmong, Table } from "../../values/tables/index.js"
import type { Args } from "../Args.js"
import { type Family, whole } from "../entry.js"
import { group, pivot } from "./groups.js"
import { join } from "./join.js"
import { filter, filterList } from "./rows.js"

const USAGE = 'Call it as table(x = xs, y = ys), or as table("""pasted text""").'

const ofColumns = (columns: ReadonlyArray<readonly [string, Value]>): Table => {
  const length = columns.find(([, value]) => value.kind === "list")?.[1].length
  if (length === undefined) throw invalid("table needs at least one list.", USAGE)
  orderAmong(columns.map(([, value]) => value))
  return new Table(
    columns.map(([name, value]) => Field.of(name, cellsFor(value, length, name))),
    length,
  )
}

const entriesOf = (record: Value): Array<readonly [string, Value]> => {
  if (record.kind !== "dict") throw invalid(`table cannot be made of ${record.described}.`, USAGE)
  return Array.from(record.members.values(), ({ key, value }) => {
    if (key.kind === "text") return [key.text, value]
    throw invalid("The name of a column must be a text.", 'Write it as in {"qty": 5}.')
  })
}

/** A list of dicts, each of which is a row. */
const ofRecords = (records: ReadonlyArray<Value>): Table => {
  const columns = new Map<string, Value[]>()
  for (const [row, record] of records.entries()) {
    for (const [name, value] of entriesOf(record)) {
      const items = columns.get(name) ?? listOf(records.length, () => MISSING).changing()
      items[row] = value.kind === "none" ? MISSING : value
      columns.set(name, items)
    }
  }
  return ofColumns(Array.from(columns, ([name, items]) => [name, list(items)]))
}

const table = (args: Args): Value => {
  const { keywords, values } = args
  const [source] = values
  if (source === undefined) return ofColumns([...(keywords ?? [])])
  if (keywords) throw invalid("table takes one value, or named lists.", USAGE)
  if (source.kind === "table") return source.take()
  if (source.kind === "text") return args.at(0, () => args.host.reader().pastedTable(source.text))
  return source.kind === "list" ? ofRecords(source.items) : ofColumns(entriesOf(source))
}

/** A plain number takes the unit of the column, where it can stand for an amount in it. */
const fill = (args: Args): Value => {
  const [column, given] = [args.value(0), args.value(1)]
  if (column.kind === "table") throw invalid("fill takes one column.", "Write t.debit = fill(t.debit, 0).")
  const cells = column.kind === "list" ? cellsOf(column) : undefined
  const row = cells?.classes.firsts.find((one) => cells.at(one).kind !== "missing")
  const sample = row === undefined ? undefined : cells?.at(row)
  const isAmount = sample?.kind === "quantity" && sample.measure.isMoney && given.kind === "quantity" && given.bare
  const filler = isAmount ? quantity(given.amount, sample.measure) : given
  return columnwise([column, filler], ([cell = MISSING, other = MISSING]) => (cell.kind === "missing" ? other : cell))
}

const end =
  (place: 0 | -1) =>
  (args: Args): Value => {
    const items = args.list(0)
    if (items.length > 0) return items.item(number(place))
    throw outside(`${args.name} needs a list that has items.`, "Check the condition that made it.")
  }

/** Refuses a verb that was passed as a value, since a verb needs the text of its arguments. */
const byName = ({ name }: Args): Value => {
  throw invalid(`${name} must be called by its name.`, `Write lambda t: ${name}(t, …).`)
}

export const tables: Family = {
  table: whole("text?", "a table of pasted text, of named lists as in `table(x = xs)`, or of a list of dicts", table, {
    keywords: "any",
  }),
  filter: whole(
    "table, condition, if_empty?",
    "the rows where it holds; also `filter(f, xs)`, and a spreadsheet's FILTER",
    ({ values }) => filterList(values),
    { form: filter, takesEquations: true },
  ),
  group: whole("table, key?…", "a row for each key, with aggregates such as `total = sum(qty)`", byName, {
    form: group,
    keywords: "any",
  }),
  pivot: whole("table, key…", "as group, with a column for each value of the last key", byName, {
    form: pivot,
    keywords: "any",
  }),
  join: whole(
    "a, b, key?…",
    'the pairs of rows with equal keys; `how` is "inner", "left", "right" or "outer"',
    byName,
    {
      form: join,
      keywords: ["how", "on"],
    },
  ),
  fill: whole("column, value", "the column with this value in place of its blanks", fill, { aliases: ["fillna"] }),
  first: whole("list", "its first item", end(0), { aggregates: "first" }),
  last: whole("list", "its last item", end(-1), { aggregates: "first" }),
}
