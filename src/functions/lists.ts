/** Making lists, and putting them in order. */
import { note, spend } from "../budget/index.js"
import { Real } from "../numeric/index.js"
import { invalid, outside } from "../errors/raise.js"
import { PAUSE, type Run } from "../language/evaluate/Run.js"
import { order } from "../values/comparison.js"
import { BATCH, stepped } from "../values/lists.js"
import { operate } from "../values/operators.js"
import { checkLength, leaves, type List, list, NEW_ITEM_COST, number, type Value } from "../values/Value.js"
import type { Args } from "./Args.js"
import { type Family, whole } from "./entry.js"
import { isNumpy } from "./library.js"

/** A stable merge sort of the places in `items`, which pauses. */
const ordering = function* (items: ReadonlyArray<Value>): Run<number[]> {
  const comesFirst = (a: number, b: number): boolean => order(items[a] ?? number(0), items[b] ?? number(0)) <= 0
  let runs = items.map((_, place) => [place])
  for (let steps = 0; runs.length > 1;) {
    const longer: number[][] = []
    for (let index = 0; index < runs.length; index += 2) {
      const [left = [], right = []] = runs.slice(index, index + 2)
      const merged: number[] = []
      let [i, j] = [0, 0]
      for (let [a, b] = [left[i], right[j]]; a !== undefined && b !== undefined; [a, b] = [left[i], right[j]]) {
        if (++steps % BATCH === 0) yield PAUSE
        const isLeft = comesFirst(a, b)
        merged.push(isLeft ? a : b)
        if (isLeft) i++
        else j++
      }
      longer.push(merged.concat(left.slice(i), right.slice(j)))
    }
    runs = longer
  }
  return runs[0] ?? []
}

const sorted = function* (items: ReadonlyArray<Value>): Run<Value[]> {
  return (yield* ordering(items)).flatMap((place) => items.slice(place, place + 1))
}

/** The first of each run of equal values, in the order in which they came, or for NumPy in rising order. */
const unique = function* (args: Args): Run<Value> {
  const { items } = args.list(0)
  const places = yield* ordering(items)
  const at = (index: number): Value => items[places[index] ?? 0] ?? number(0)
  const firsts = new Set(places.filter((_, index) => index === 0 || order(at(index - 1), at(index)) !== 0))
  if (isNumpy(args.node)) return list([...firsts].flatMap((place) => items.slice(place, place + 1)))
  return list(items.filter((_, place) => firsts.has(place)))
}

const ranked = (fromTop: boolean) =>
  function* (args: Args): Run<Value> {
    const items = yield* sorted(args.gathered(0, 1))
    const rank = Number(args.integer(1, 1n))
    const item = items[fromTop ? items.length - rank : rank - 1]
    if (item) return item
    throw outside(
      `The list has only ${items.length} items.`,
      `Give ${args.name} a rank from 1 to the length of the list.`,
      args.node.args[1],
    )
  }

const running = (operator: "+" | "*") =>
  function* (args: Args): Run<Value> {
    const totals: Value[] = []
    for (const item of args.list(0).items) {
      spend(NEW_ITEM_COST)
      const last = totals.at(-1)
      totals.push(last ? operate(last, operator, item) : item)
      if (totals.length % BATCH === 0) yield PAUSE
    }
    return list(totals)
  }

const zipped = (lists: ReadonlyArray<List>): List => {
  const lengths = lists.map(({ items }) => items.length)
  const length = Math.min(...lengths)
  if (length < Math.max(...lengths)) note("zip stopped at the end of its shortest list.")
  checkLength(length * lists.length)
  spend(NEW_ITEM_COST * length)
  return list(Array.from({ length }, (_, place) => list(lists.flatMap(({ items }) => items.slice(place, place + 1)))))
}

const range = (args: Args): List => {
  const [from, to] = args.has(1) ? [args.quantity(0), args.quantity(1)] : [number(0), args.quantity(0)]
  return stepped(from, to, args.has(2) ? args.quantity(2) : undefined, false)
}

const linspace = (args: Args): List => {
  const amounts = args.alike([args.quantity(0), args.quantity(1)])
  const [from = Real.from(0), to = from] = amounts.reals
  const count = args.integer(2, 2n)
  checkLength(count)
  spend(NEW_ITEM_COST * Number(count))
  const step = to.sub(from).div(count - 1n)
  return list(Array.from({ length: Number(count) }, (_, place) => amounts.like(from.add(step.mul(place)))))
}

const count = (args: Args): Value => {
  const values = args.gathered()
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
  spend(NEW_ITEM_COST * items.length)
  return list(items.slice(1).map((item, place) => operate(item, "-", items[place] ?? item)))
}

export const lists: Family = {
  len: whole("list", "how many items it has", (args) => number(args.list(0).items.length), { aliases: ["length"] }),
  count: whole("x…", "how many values there are, without blanks", count),
  range: whole("from, to?, step?", "as in Python: from 0 unless given, and without the end", range, {
    aliases: ["arange"],
  }),
  linspace: whole("from, to, count", "evenly spaced values, with both ends", linspace),
  zip: whole("list…", "the lists' first items, then their second, and so on", (args) =>
    zipped(args.values.map((_, index) => args.list(index))),
  ),
  enumerate: whole("list, first?", "pairs of a place and its item", (args) => {
    const first = args.integer(1, undefined, 0n)
    spend(2 * NEW_ITEM_COST * args.list(0).items.length)
    return list(args.list(0).items.map((item, place) => list([number(first + BigInt(place)), item])))
  }),
  list: whole("list", "the list itself", (args) => args.list(0), { aliases: ["array"] }),
  concat: whole("x…", "one list of the items of these lists, and of the other values", joinedLists),
  append: whole("list, x", "the list with x as one more item", (args) => list([...args.list(0).items, args.value(1)])),
  flatten: whole("list", "the values in a list of lists", (args) => list(leaves([args.list(0)]))),
  reverse: whole("list", "the items from last to first", (args) => list(args.list(0).items.toReversed()), {
    aliases: ["reversed"],
  }),
  sort: whole(
    "list",
    "the items in rising order",
    function* (args) {
      return list(yield* sorted(args.list(0).items))
    },
    { aliases: ["sorted"] },
  ),
  unique: whole("list", "the items without repeats, in the order that they came", unique),
  large: whole("list, k", "the kth largest", ranked(true)),
  small: whole("list, k", "the kth smallest", ranked(false)),
  cumsum: whole("list", "the running totals", running("+"), { traces: true }),
  cumprod: whole("list", "the running products", running("*"), { traces: true }),
  diff: whole("list", "each item less the one before", differences, {
    advice: "For a derivative, write derivative(body, x, at, order).",
  }),
}
