/** Making lists, and putting them in order. */
import { note, renew } from "../budget/index.js"
import { Real } from "../numeric/index.js"
import { invalid, outside } from "../errors/index.js"
import {
  asFunction,
  checkLength,
  isTrue,
  itemByItem,
  leaves,
  NONE,
  list,
  type List,
  listOf,
  number,
  operate,
  order,
  Spellings,
  stepped,
  Stray,
  tuple,
  type Value,
} from "../values/index.js"
import { cellsOf, Column, compactCells, orderAmong } from "../values/tables/index.js"
import type { Args } from "./Args.js"
import { type Family, type Traits, whole } from "./entry.js"
import { groupingOf } from "./tables/grouping.js"
import { sort as sortForm } from "./tables/rows.js"

/** The places of `items`, in their rising order for 1 and their falling order for -1. Equal items keep theirs. */
export const ordering = (items: ReadonlyArray<Value>, direction: 1 | -1 = 1): number[] =>
  Array.from(items.keys()).sort((a, b) => {
    renew()
    return direction * order(items[a] as Value, items[b] as Value)
  })

/** The items in order, by the call's `key` and `reverse`. */
export const sorted = (items: ReadonlyArray<Value>, args: Args): Value[] => {
  const [key, reverse] = [args.option("key"), args.option("reverse")]
  const ranks = key ? items.map((item) => asFunction(key).call([item])) : items
  return ordering(ranks, reverse && isTrue(reverse) ? -1 : 1).map((place) => items[place] as Value)
}

/** The first of each run of equal values, in the order in which they came. */
const unique = (args: Args): Value => {
  const given = args.list(0)
  const items = (compactCells(given)?.distinct() ?? given.items).filter(({ kind }) => kind !== "missing")
  const spellings = new Spellings()
  for (const item of new Set(items)) spellings.add(item)
  const places = ordering(items)
  const at = (index: number): Value => items[places[index] ?? 0] ?? number(0)
  const firsts = new Set(places.filter((_, index) => index === 0 || order(at(index - 1), at(index)) !== 0))
  return list(items.filter((_, place) => firsts.has(place)))
}

const sortedList = (args: Args): Value => {
  if (args.length === 1 && (args.value(0).kind !== "table" || args.option("key")))
    return list(sorted(args.list(0).items, args))
  throw invalid("sort of a table needs a key.", "Write it as in sort(t, region, -total).")
}

const ranked =
  (fromTop: boolean) =>
  (args: Args): Value => {
    const items = sorted(args.gathered(0, 1), args)
    const rank = Number(args.integer(1, 1n))
    const item = items[fromTop ? items.length - rank : rank - 1]
    if (item) return item
    throw outside(
      `The list has only ${items.length} items.`,
      `Give ${args.name} a rank from 1 to the length of the list.`,
      args.node.args[1],
    )
  }

const running =
  (operator: "+" | "*") =>
  (args: Args): Value => {
    const totals: Value[] = []
    for (const item of args.list(0).items) {
      renew()
      const last = totals.at(-1)
      totals.push(last ? operate(last, operator, item) : item)
    }
    const order = orderAmong(args.values)
    return order ? new Column(cellsOf(list(totals)), order) : list(totals, "array")
  }

const zipped = (lists: ReadonlyArray<List>): List => {
  const lengths = lists.map(({ length }) => length)
  const length = Math.min(...lengths)
  if (length < Math.max(...lengths)) note("zip stopped at the end of its shortest list.")
  return listOf(length, (place) => tuple(lists.map((one) => one.at(place))))
}

const range = (args: Args): List => {
  const [from, to] = args.has(1) ? [args.quantity(0), args.quantity(1)] : [number(0), args.quantity(0)]
  return stepped(from, to, args.has(2) ? args.quantity(2) : undefined, false)
}

const linspace = (args: Args): List => {
  const amounts = args.inOneUnit([args.quantity(0), args.quantity(1)])
  const [from = Real.from(0), to = from] = amounts.reals
  const count = args.integer(2, 2n)
  checkLength(count)
  const step = to.sub(from).div(count - 1n)
  return listOf(Number(count), (place) => amounts.like(from.add(step.mul(place))), "array")
}

const count = (args: Args): Value => {
  const { size } = groupingOf(args.host)
  if (args.length === 0 && size !== undefined) return number(size)
  if (args.length === 0)
    throw invalid("count() counts the rows of a group.", "Outside group, write len(t) or count(xs).")
  const summary = args.summary()
  if (summary) return summary.count
  const values = args.gathered()
  const stray = values.find((value) => value instanceof Stray)
  if (stray) throw stray.refusal()
  if (values.length > 0 && values.every(({ kind }) => kind === "truth")) {
    throw invalid(
      "count of conditions could be how many there are, or how many hold.",
      "Write len(…) for the first, and sum(…) for the second.",
    )
  }
  return number(values.length)
}

const joinedLists = ({ values }: Args): List =>
  list(values.flatMap((value) => (value.kind === "list" ? value.items : value)))

const differences = (args: Args): Value => {
  const { items } = args.list(0)
  return list(items.slice(1).map((item, place) => operate(item, "-", items[place] ?? item)))
}

const ofColumn: Traits = { aggregates: "first" }

export const lists: Family = {
  len: whole("list", "how many items it has", (args) => number(args.value(0).length ?? args.list(0).length), {
    aliases: ["length"],
  }),
  count: whole("x?…", "how many values there are, without blanks; `count()` is the rows of a group", count, ofColumn),
  range: whole("from, to?, step?", "as in Python: from 0 unless given, and without the end", range, {
    aliases: ["arange"],
  }),
  linspace: whole("from, to, count", "evenly spaced values, with both ends", linspace),
  zip: whole("list…", "the lists' first items, then their second, and so on", (args) =>
    zipped(args.values.map((_, index) => args.list(index))),
  ),
  enumerate: whole("list, start?", "pairs of a place and its item", (args) => {
    const first = args.integer(1, undefined, 0n)
    return list(args.list(0).items.map((item, place) => tuple([number(first + BigInt(place)), item])))
  }),
  list: whole("items?", "a new list of the items", (args) => list(args.has(0) ? [...args.list(0).items] : [])),
  array: whole("items", "a list whose arithmetic goes item by item in any sheet, as NumPy's does", (args) =>
    itemByItem([args.list(0)], ([item = NONE]) => item),
  ),
  concat: whole("x…", "one list of the items of these lists, and of the other values", joinedLists),
  append: whole("list, x", "the list with x as one more item", (args) => list([...args.list(0).items, args.value(1)])),
  flatten: whole("list", "the values in a list of lists", (args) => list(leaves([args.list(0)]))),
  reverse: whole("list", "the items from last to first", (args) => list(args.list(0).items.toReversed()), {
    aliases: ["reversed"],
  }),
  sort: whole(
    "list, key?…",
    "the items in rising order, or a table's rows by keys such as `region, -total`",
    sortedList,
    {
      form: sortForm,
      aliases: ["sorted"],
      keywords: ["key", "reverse"],
    },
  ),
  unique: whole("list", "the items without repeats, in the order that they came", unique, ofColumn),
  large: whole("list, k", "the kth largest", ranked(true), ofColumn),
  small: whole("list, k", "the kth smallest", ranked(false), ofColumn),
  cumsum: whole("list", "the running totals", running("+"), { ...ofColumn, traces: true }),
  cumprod: whole("list", "the running products", running("*"), { ...ofColumn, traces: true }),
  diff: whole("list", "each item less the one before", differences, {
    ...ofColumn,
    advice: "For a derivative, write derivative(body, x, at, order).",
  }),
}
