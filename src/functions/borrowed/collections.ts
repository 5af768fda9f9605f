/** Python's collections, heapq, bisect and copy. */
import { spend } from "../../budget/index.js"
import { invalid, outside } from "../../errors/index.js"
import { Fields } from "../../values/Fields.js"
import {
  asCount,
  asFunction,
  asList,
  Dict,
  list,
  membersOf,
  NONE,
  number,
  order,
  type Value,
} from "../../values/index.js"
import { inside } from "../../values/nesting.js"
import type { Args } from "../Args.js"
import { type SheetFunction, whole } from "../entry.js"
import { ordering } from "../lists.js"
import { counted, Counter, DefaultDict, Deque, OrderedDict } from "../python/containers.js"
import { updated } from "../python/conversions.js"
import { Made } from "./Made.js"
import { declared, lacking, type Module } from "./table.js"

const ofAnyNames = (parameters: string, run: SheetFunction["run"]): SheetFunction =>
  whole(parameters, "as in Python", run, { keywords: "any" })

const namedtuple = declared("typename, field_names", ([, fields = NONE], args) => {
  const name = args.text(0)
  const listed = args.with(fields.kind === "text" ? [] : args.list(1).items)
  const names =
    fields.kind === "text" ? (fields.text.match(/[^\s,]+/g) ?? []) : listed.values.map((_, i) => listed.text(i))
  return new Made(name, [], (values, keywords) => {
    const items = names.flatMap((field, place) => values[place] ?? keywords?.get(field) ?? [])
    if (items.length === names.length && values.length + (keywords?.size ?? 0) === names.length)
      return new Fields(names, items, "namedtuple")
    throw invalid(`${name} needs a value for each of its fields.`, `Call it as ${name}(${names.join(", ")}).`)
  })
})

export const collections: Module = [
  {
    Counter: ofAnyNames("items?", (args) => counted(new Counter(), args.values[0], "+", args)),
    OrderedDict: ofAnyNames("pairs?", (args) => updated(new OrderedDict(), args.values[0], args)),
    defaultdict: ofAnyNames("factory, pairs?", (args) =>
      updated(new DefaultDict(asFunction(args.value(0)), args.host), args.values[1], args),
    ),
    deque: declared("items?, maxlen?", ([, maxlen], args) => {
      const items = args.has(0) ? asList(args.value(0), args.name).items : []
      const most = maxlen ? asCount(maxlen, "maxlen") : Infinity
      return new Deque(items.slice(Math.max(0, items.length - most)), most)
    }),
    namedtuple,
  },
  {},
]

const isBefore = (a: Value | undefined, b: Value | undefined): boolean => order(a as Value, b as Value) < 0

/** `rise` and the function after it move items as CPython's heapq does, so that the list ends in the same order. */
const rise = (heap: Value[], top: number, from: number): void => {
  const item = heap[from] as Value
  let place = from
  for (let parent; place > top && isBefore(item, heap[(parent = (place - 1) >> 1)]); place = parent) {
    spend(30)
    heap[place] = heap[parent] as Value
  }
  heap[place] = item
}

const sink = (heap: Value[], top: number): void => {
  const item = heap[top] as Value
  let place = top
  for (let child = 2 * place + 1; child < heap.length; child = 2 * place + 1) {
    spend(30)
    if (child + 1 < heap.length && !isBefore(heap[child], heap[child + 1])) child++
    heap[place] = heap[child] as Value
    place = child
  }
  heap[place] = item
  rise(heap, top, place)
}

const replacedTop = (heap: Value[], item: Value | undefined): Value => {
  const [least] = heap
  if (least === undefined || item === undefined)
    throw outside("The heap is empty.", "Test it first, as in `while heap:`.")
  heap[0] = item
  sink(heap, 0)
  return least
}

const first = (direction: 1 | -1): SheetFunction =>
  declared("n, items, key?", ([n, source = n, key], args) => {
    const items = key ? asList(source, args.name).items : membersOf(source, args.name)
    const places = ordering(key ? items.map((item) => asFunction(key).call([item])) : items, direction)
    return list(places.slice(0, Math.max(0, asCount(n, "n"))).map((place) => items[place] as Value))
  })

export const heapq: Module = [
  {
    heappush: declared("heap, item", (_, args) => {
      const heap = args.changing(0, 1)
      rise(heap, 0, heap.push(args.value(1)) - 1)
      return NONE
    }),
    heappop: declared("heap", (_, args) => {
      const heap = args.changing(0)
      const last = heap.pop()
      return last && heap.length === 0 ? last : replacedTop(heap, last)
    }),
    heapreplace: declared("heap, item", ([, item], args) => replacedTop(args.changing(0), item)),
    heappushpop: declared("heap, item", ([, item = NONE], args) => {
      const heap = args.changing(0)
      return heap.length > 0 && isBefore(heap[0], item) ? replacedTop(heap, item) : item
    }),
    heapify: declared("heap", (_, args) => {
      const heap = args.changing(0)
      for (let top = (heap.length >> 1) - 1; top >= 0; top--) sink(heap, top)
      return NONE
    }),
    nsmallest: first(1),
    nlargest: first(-1),
  },
  {},
]

const placeFor = (args: Args, isRight: boolean): number => {
  const [items, x] = [args.list(0), args.value(1)]
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (isRight ? isBefore(x, items.at(middle)) : !isBefore(items.at(middle), x)) high = middle
    else low = middle + 1
  }
  return low
}

export const bisect: Module = [
  {
    bisect_left: declared("a, x", (_, args) => number(placeFor(args, false))),
    bisect_right: declared("a, x", (_, args) => number(placeFor(args, true)), { aliases: ["bisect"] }),
    insort: declared("a, x", (_, args) => {
      spend(args.list(0).length / 8)
      args.changing(0, 1).splice(placeFor(args, true), 0, args.value(1))
      return NONE
    }),
  },
  {},
]

/** What is shared within the original is shared within the copy. */
const deepCopy = (value: Value, copies: Map<Value, Value>, args: Args): Value => {
  const known = copies.get(value)
  if (known ?? value.snapshot === undefined) return known ?? value
  const inner = (part: Value): Value => inside(() => deepCopy(part, copies, args))
  let copy: Value
  if (value.kind === "set") copy = value.copy()
  else if (value.kind === "list" && value.variety === undefined) copy = list(value.items.map(inner), value.flavor)
  else if (value instanceof Dict) {
    const dict = (copy = value.copy())
    for (const member of dict.members.values()) member.value = inner(member.value)
  } else throw lacking(args, value.variety ?? value.described, "Make a plain list of it.")
  copies.set(value, copy)
  return copy
}

export const copy: Module = [
  { deepcopy: declared("x", ([x], args) => deepCopy(x, new Map(), args), { takesIterators: true }) },
  {},
]
