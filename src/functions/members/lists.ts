/** The methods of a list, and of a deque. */
import { spend } from "../../budget/index.js"
import { outside, unsupported } from "../../errors/index.js"
import { mapped } from "../../values/arrays.js"
import {
  asCount,
  equal,
  isBasicList,
  ITEM_COST,
  type List,
  list,
  NONE,
  number,
  placeIn,
  strideOf,
  type Value,
} from "../../values/index.js"
import { oneByOne } from "../../values/Stream.js"
import type { Args } from "../Args.js"
import type { Family } from "../entry.js"
import { sorted } from "../lists.js"
import { methodsOf } from "./method.js"
import { Deque } from "../python/containers.js"

const method = methodsOf<List>("list")

/** Charges for moving `count` items along a list, which is one cheap copy of memory. */
const shift = (count: number): void => spend(count / 8)

const placeOf = (owner: List, args: Args): number => {
  const { first, count } = strideOf(owner.length, args.values.slice(2))
  for (let place = first; place < first + count; place++) if (equal(owner.at(place), args.value(1))) return place
  throw outside("This value is not in the list.", "Test for it first, with `x in xs`.")
}

const taken = (args: Args, place: number): Value | undefined => {
  shift(args.list(0).length - place)
  return args.changing(0).splice(place, 1)[0]
}

const replaced = (args: Args, items: ReadonlyArray<Value>): undefined => {
  spend(5 * items.length)
  const own = args.changing(0, Math.max(0, items.length - args.list(0).length))
  own.length = 0
  for (const item of items) own.push(item)
}

/** Adds items at one end. A deque with a greatest length then drops as many at the other. */
const added = (owner: List, args: Args, more: Iterable<Value>, isLeft: boolean): undefined => {
  const most = owner instanceof Deque ? owner.most : Infinity
  for (const item of more) {
    spend(ITEM_COST)
    const items = args.changing(0, 1)
    if (isLeft || items.length >= most) shift(items.length)
    if ((isLeft ? items.unshift(item) : items.push(item)) > most) items.splice(isLeft ? -1 : 0, 1)
  }
}

const extending = (isLeft: boolean): Family[string] =>
  method("items", (owner, args) => {
    const items = args.at(1, () => oneByOne(args.value(1), args.name))
    added(owner, args, items, isLeft)
    return undefined
  })

export const listMembers: Family = {
  append: method("x", (owner, args) => added(owner, args, [args.value(1)], false), {
    onOwner: (owner, x, host) => {
      if (!isBasicList(owner)) return undefined
      host.changes()
      owner.changing(1).push(x)
      return NONE
    },
  }),
  extend: extending(false),
  insert: method("place, x", (owner, args) => {
    const { first } = strideOf(owner.length, [args.value(1)])
    shift(owner.length - first)
    args.changing(0, 1).splice(first, 0, args.value(2))
    return undefined
  }),
  pop: method("place?", ({ length }, args) => taken(args, placeIn(length, args.values[1] ?? number(-1)))),
  remove: method("x", (owner, args) => void taken(args, placeOf(owner, args))),
  clear: method("", (_, args) => replaced(args, [])),
  index: method("x, from?, to?", (owner, args) => number(placeOf(owner, args))),
  count: method("x", ({ items }, args) => number(items.filter((item) => equal(item, args.value(1))).length)),
  reverse: method("", ({ items }, args) => replaced(args, items.toReversed())),
  sort: method(
    "",
    ({ items, flavor, depth }, args) => {
      if (flavor !== "array" || depth === 1 || args.keywords) {
        replaced(args, sorted(items, args))
        return
      }
      throw unsupported(
        "NumPy sorts each row of an array, and a list sorts the rows.",
        "Write np.sort(a), or sorted(a).",
      )
    },
    { keywords: ["key", "reverse"] },
  ),
  copy: method("", (owner) => {
    if (owner instanceof Deque) return new Deque([...owner.items], owner.most)
    return owner.flavor === "array" ? mapped(owner, (item) => item) : list([...owner.items], owner.flavor)
  }),
}

export const dequeMembers: Family = {
  appendleft: method("x", (owner, args) => added(owner, args, [args.value(1)], true)),
  extendleft: extending(true),
  popleft: method("", ({ length }, args) => taken(args, placeIn(length, number(0)))),
  rotate: method("n?", ({ items }, args) => {
    const cut = -(asCount(args.values[1] ?? number(1), "rotate") % Math.max(1, items.length))
    replaced(args, [...items.slice(cut), ...items.slice(0, cut)])
  }),
}
