/** Python's itertools. Each gives an iterator, so it may be endless. */
import { spend } from "../../budget/index.js"
import { outside } from "../../errors/index.js"
import {
  asCount,
  asFunction,
  asList,
  checkLength,
  cursorOver,
  equal,
  isTrue,
  list,
  NONE,
  number,
  tuple,
  type Value,
} from "../../values/index.js"
import { rest, streamOf } from "../../values/Stream.js"
import type { Args } from "../Args.js"
import { type SheetFunction, whole } from "../entry.js"
import { combined } from "../python/builtIns.js"
import { cursorAt } from "../python/iterators.js"
import { declared, type Given, lacking, type Module } from "./table.js"

type Items = Iterable<Value>

const heldBy = ({ values, keywords }: Args): Value[] => [...values, ...(keywords?.values() ?? [])]

const streaming = (signature: string, make: (given: Given, args: Args) => Items): SheetFunction =>
  declared(signature, (given, args) => streamOf(make(given, args), heldBy(args)), { takesIterators: true })

const ofMany = (make: (args: Args) => Items, ...keywords: string[]): SheetFunction =>
  whole("items?…", "as in Python", (args) => streamOf(make(args), heldBy(args)), { takesIterators: true, keywords })

const itemsOf = (value: Value, { name }: Args): Iterable<Value> => rest(cursorOver(value, name))

const sizeOf = (value: Value, what: string): number => {
  const size = asCount(value, what)
  if (size >= 0) return size
  throw outside(`${what} cannot be negative.`, "Use 0 or more.")
}

/** Tuples of one item from each pool, in the order of their places. `next` gives the first place to try at a position. */
function* tuples(
  pools: ReadonlyArray<ReadonlyArray<Value>>,
  next: (places: ReadonlyArray<number>, position: number, from: number) => number,
): Items {
  const places: number[] = []
  for (let from: number | undefined = 0; from !== undefined;) {
    spend(10 + 4 * pools.length)
    const position = places.length
    if (position === pools.length) yield tuple(places.map((place, at) => pools[at]?.[place] as Value))
    const place: number = position < pools.length ? next(places, position, from) : 0
    if (place < (pools[position]?.length ?? 0)) {
      places.push(place)
      from = 0
    } else from = position === 0 ? undefined : (places.pop() ?? 0) + 1
  }
}

type Choose = (places: ReadonlyArray<number>, from: number, spare: number) => number

/** `spare` is the last place that leaves enough items for the positions after it. */
const choosing = (signature: string, choose: Choose, repeats = false): SheetFunction =>
  streaming(signature, ([source, r], args) => {
    const pool = [...asList(source, args.name).items]
    const size = r ? sizeOf(r, "r") : pool.length
    if (size > pool.length && !repeats) return []
    checkLength(size)
    return tuples(Array<Value[]>(size).fill(pool), (places, at, from) => choose(places, from, pool.length - size + at))
  })

function* chained(parts: Iterable<Value>, args: Args): Items {
  for (const part of parts) yield* itemsOf(part, args)
}

const islice = whole(
  "items, start, stop?, step?",
  "as in Python",
  (args) => {
    const bounds = args.values.slice(1).map((one) => (one.kind === "none" ? undefined : sizeOf(one, "A bound")))
    const [start = 0, stop = Infinity, step = 1] = args.has(2) ? bounds : [0, ...bounds]
    if (step === 0) throw outside("The step cannot be zero.", "Use 1 or more.")
    const next = cursorAt(args, 0)
    const taken = function* (): Items {
      for (let place = 0; place < Math.max(start, stop); place++) {
        spend(20)
        const item = next()
        if (item === undefined) break
        if (place >= start && (place - start) % step === 0) yield item
      }
    }
    return streamOf(taken(), args.values)
  },
  { takesIterators: true },
)

/** A group's items can be read only until the next group is asked for. */
const groupby = streaming("items, key?", function* ([source, key], args) {
  const next = cursorOver(source, args.name)
  let [ahead, turn]: [readonly [item: Value, key: Value] | undefined, number] = [undefined, 0]
  const peek = (): typeof ahead => {
    const item = ahead ? undefined : next()
    return item ? (ahead = [item, key ? asFunction(key).call([item]) : item]) : ahead
  }
  const group = function* (label: Value, own: number): Generator<Value> {
    for (let one; turn === own && (one = peek()) && equal(one[1], label); yield one[0]) ahead = undefined
  }
  for (let first = peek(); first; first = peek()) {
    yield tuple([first[1], streamOf(group(first[1], ++turn), [source])])
    Array.from(group(first[1], ++turn))
  }
})

const holds = (test: Value, item: Value): boolean => isTrue(asFunction(test).call([item]))

export const itertools: Module = [
  {
    count: streaming("start?, step?", function* ([start = number(0), step = number(1)]: Partial<Given>) {
      for (let value = start; ; value = combined(value, "+", step)) yield value
    }),
    cycle: streaming("items", function* ([source], args) {
      const seen = list([])
      for (const item of itemsOf(source, args)) yield (seen.changing(1)[seen.length] = item)
      while (seen.length > 0) yield* seen.items
    }),
    repeat: streaming("x, times?", function* ([x, times]) {
      for (let left = times ? asCount(times, "times") : Infinity; left > 0; left--) yield x
    }),
    chain: ofMany((args) => chained(args.values, args)),
    "chain.from_iterable": streaming("items", ([source], args) => chained(itemsOf(source, args), args)),
    islice,
    accumulate: streaming("items, func?; initial", function* ([source, f, initial], args) {
      let total = initial
      if (total) yield total
      for (const item of itemsOf(source, args)) {
        if (!f && item.kind === "list" && item.flavor !== "array")
          throw lacking(args, "lists to add", "Give it a function.")
        yield (total = !total ? item : f ? asFunction(f).call([total, item]) : combined(total, "+", item))
      }
    }),
    pairwise: streaming("items", function* ([source], args) {
      let last: Value | undefined
      for (const item of itemsOf(source, args)) {
        if (last) yield tuple([last, item])
        last = item
      }
    }),
    takewhile: streaming("test, items", function* ([test, source = test], args) {
      for (const item of itemsOf(source, args)) {
        if (!holds(test, item)) return
        yield item
      }
    }),
    dropwhile: streaming("test, items", function* ([test, source = test], args) {
      let isDropping = true
      for (const item of itemsOf(source, args)) if (!(isDropping &&= holds(test, item))) yield item
    }),
    starmap: streaming("f, items", function* ([f, source = f], args) {
      for (const item of itemsOf(source, args)) yield asFunction(f).call(asList(item, args.name).items)
    }),
    zip_longest: ofMany(function* (args) {
      const cursors = args.values.map((_, index) => cursorAt(args, index))
      for (let row; (row = cursors.map((next) => next())).some((item) => item);)
        yield tuple(row.map((item) => item ?? args.option("fillvalue") ?? NONE))
    }, "fillvalue"),
    groupby,
    product: ofMany((args) => {
      const pools = args.values.map((_, index) => [...args.list(index).items])
      const times = sizeOf(args.option("repeat") ?? number(1), "repeat")
      checkLength(times * Math.max(1, pools.length))
      return tuples(Array<Value[][]>(times).fill(pools).flat(), (_places, _position, from) => from)
    }, "repeat"),
    permutations: choosing("items, r?", (places, from) => {
      let place = from
      for (; places.includes(place); place++) spend(places.length)
      return place
    }),
    combinations: choosing("items, r", (places, from, spare) => {
      const place = Math.max(from, (places.at(-1) ?? -1) + 1)
      return place > spare ? Infinity : place
    }),
    combinations_with_replacement: choosing("items, r", (places, from) => Math.max(from, places.at(-1) ?? 0), true),
  },
  {},
]
