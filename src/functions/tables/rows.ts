/** `filter` and `sort`, which pick a table's rows and put them in order. */
import { ambiguous, invalid } from "../../errors/index.js"
import type { Node } from "../../syntax/tree.js"
import { ungrouped } from "../../syntax/walk.js"
import { asFunction, asList, isTrue, list, type List, type Value } from "../../values/index.js"
import { type Cells, cellsOf, Column, orderAmong, ranksOf, rowsThat, sortedRows } from "../../values/tables/index.js"
import type { Form, FormCall } from "../entry.js"
import { asTable, blaming, openFrom, Over } from "./Over.js"

/** The rows whose condition holds. A text is refused, since "No" would count as true. */
const rowsWhereTrue = (conditions: Cells): Int32Array =>
  rowsThat(conditions, (value) => {
    if (value.kind !== "text") return isTrue(value)
    throw invalid("This condition is a text, and not true or false.", 'Compare it, as in paid == "Yes".')
  })

/** A spreadsheet's FILTER. */
const included = (items: List, conditions: List): List => {
  orderAmong([items, conditions])
  if (items.length === conditions.length) return new Column(cellsOf(items).take(rowsWhereTrue(cellsOf(conditions))))
  throw invalid(
    `This filter has ${conditions.length} conditions for ${items.length} items.`,
    "Make it from a list of the same length.",
  )
}

/** Python's `filter(f, xs)`, and a spreadsheet's `FILTER(xs, conditions, if_empty)`. */
export const filterList = ([first, second, ifEmpty]: ReadonlyArray<Value>): Value => {
  if (first === undefined || second === undefined) throw new RangeError("filter has too few arguments")
  if (first.kind === "function" || first.kind === "none") {
    if (ifEmpty) throw invalid("filter of a function takes one list.", "Call it as filter(f, xs).")
    const keeps = (item: Value): boolean => isTrue(first.kind === "none" ? item : asFunction(first).call([item]))
    return list([...asList(second, "filter").items].filter(keeps))
  }
  if (first.kind !== "list") asTable(first, "filter")
  if (second.kind !== "list")
    throw invalid(
      "filter of a list needs a list of conditions.",
      "Write filter(xs, xs > 0), or [x for x in xs if x > 0].",
    )
  const kept = included(asList(first, "filter"), second)
  return kept.length === 0 && ifEmpty ? ifEmpty : kept
}

export const filter: Form = {
  binds: (args) => openFrom(1, args),
  *run(call) {
    const [source, ...conditions] = call.node.args
    const first = call.evaluate(source)
    yield
    if (first.kind === "workbook") asTable(first, "filter", source)
    if (first.kind !== "table") return filterList([first, ...conditions.map((one) => call.evaluate(one))])
    const [condition, more] = conditions
    if (condition === undefined || more)
      throw invalid("filter of a table takes one condition.", "Join several with `and`.", more)
    const cells = new Over(call, first).each(condition, "The condition of filter")
    return first.take(blaming(condition, () => rowsWhereTrue(cells)))
  },
}

/**
 * The keys that were written with a minus sign. The sign is removed, so that texts and dates can be sorted downwards
 * too.
 */
const falling = new WeakSet<Node>()

const withoutSign = (key: Node): Node => {
  const node = ungrouped(key)
  if (node.kind !== "unary" || node.operator !== "-") return key
  falling.add(node.operand)
  return node.operand
}

/** The arguments after the first, with those of a list that is written out in its place. */
export const spreadOut = ([first, ...rest]: ReadonlyArray<Node>): Node[] => [
  ...(first ? [first] : []),
  ...rest.flatMap((node) => (node.kind === "list" && node.makes === "list" ? node.items : node)),
]

const isReversed = (call: FormCall): boolean => {
  const { keywords } = call.node
  const key = keywords.find(({ text }) => text === "key")
  if (key) throw invalid("sort of a table takes its keys in order.", "Write them as in sort(t, region, -total).", key)
  return keywords.some(({ value }) => isTrue(call.evaluate(value)))
}

export const sort: Form = {
  reread: (args) => spreadOut(args).map((node, place) => (place === 0 ? node : withoutSign(node))),
  binds: (args) => (args.length > 1 ? openFrom(1, args) : undefined),
  *run(call) {
    const [source, ...keys] = call.node.args
    const table = call.evaluate(source)
    if (table.kind === "list") {
      throw ambiguous(
        "The second argument of sort could be a column, a direction or an axis.",
        "For falling order, write sort(xs, reverse = true). To sort by another list, write sort(table(x = xs, y = ys), y).x.",
        keys[0],
      )
    }
    const [over, isReverse] = [new Over(call, asTable(table, "sort", source)), isReversed(call)]
    const ranks = []
    for (const key of keys) {
      const cells = over.each(key, "A key of sort")
      ranks.push(blaming(key, () => ranksOf(cells, falling.has(key) === isReverse ? "rising" : "falling")))
      yield
    }
    return over.table.reordered(sortedRows(ranks, over.table.length))
  },
}
