/** The methods of a dict, and of a Counter. */
import { spend } from "../../budget/index.js"
import { outside } from "../../errors/index.js"
import {
  asCount,
  checkLength,
  type Dict,
  isTrue,
  keyOf,
  list,
  NONE,
  number,
  operate,
  tuple,
  type Value,
} from "../../values/index.js"
import { streamOf } from "../../values/Stream.js"
import type { Family, Traits } from "../entry.js"
import { ordering } from "../lists.js"
import { combined } from "../python/builtIns.js"
import { counted, DictView } from "../python/containers.js"
import { updated } from "../python/conversions.js"
import { methodsOf } from "./method.js"

const method = methodsOf<Dict>("dict")

const changing: typeof method = (parameters, run, traits) =>
  method(
    parameters,
    (dict, args) => {
      args.host.changes()
      return run(dict, args)
    },
    traits,
  )

/** Only a sheet that must match Python has views that follow later changes. */
const viewing = (variety: DictView["variety"]): Family[string] =>
  method("", (dict, { host }) => {
    const view = new DictView(dict, variety)
    return host.isPython ? view : list([...view.items])
  })

const ANY: Traits = { keywords: "any" }

export const dictMembers: Family = {
  get: method("key, default?", (dict, args) => dict.get(args.value(1)) ?? args.values[2]),
  keys: viewing("dict_keys"),
  values: viewing("dict_values"),
  items: viewing("dict_items"),
  copy: method("", (dict) => dict.copy()),
  setdefault: changing("key, default?", (dict, args) => {
    if (!dict.contains(args.value(1))) dict.setItem(args.value(1), args.values[2] ?? NONE)
    return dict.get(args.value(1))
  }),
  pop: changing("key, default?", (dict, args) => {
    const value = dict.get(args.value(1))
    if (value === undefined) return args.values[2] ?? dict.noSuchKey(args.value(1))
    dict.deleteItem(args.value(1))
    return value
  }),
  popitem: changing("last?", (dict, args) => {
    const isLast = args.flag(1, true)
    spend(isLast ? 4 * dict.length : 0)
    const member = isLast ? [...dict.members.values()].at(-1) : dict.members.values().next().value
    if (member === undefined) throw outside("The dict is empty.", "Test it first, as in `if d:`.")
    dict.deleteItem(member.key)
    return tuple([member.key, member.value])
  }),
  move_to_end: changing("key", (dict, args) => {
    const { key, value } = dict.members.get(keyOf(args.value(1))) ?? dict.noSuchKey(args.value(1))
    dict.deleteItem(key)
    dict.setItem(key, value)
    return undefined
  }),
  update: changing("pairs?", (dict, args) => void updated(dict, args.values[1], args), ANY),
  clear: changing("", (dict) => {
    dict.clear()
    return undefined
  }),
}

export const counterMembers: Family = {
  update: changing("items?", (counter, args) => void counted(counter, args.values[1], "+", args), ANY),
  subtract: changing("items?", (counter, args) => void counted(counter, args.values[1], "-", args), ANY),
  total: method("", ({ members }) =>
    [...members.values()].reduce<Value>((all, { value }) => combined(all, "+", value), number(0)),
  ),
  most_common: method("n?", ({ members }, { values: [, n = NONE] }) => {
    const all = [...members.values()]
    const places = ordering(
      all.map(({ value }) => value),
      -1,
    )
    const first = places.slice(0, n.kind === "none" ? Infinity : Math.max(0, asCount(n, "most_common")))
    return list(first.map((place) => tuple([all[place]?.key ?? NONE, all[place]?.value ?? NONE])))
  }),
  elements: method("", (counter) => {
    const items = [...counter.members.values()].flatMap(({ key, value }) => {
      const count = isTrue(operate(value, ">", number(0))) ? asCount(value, "A count") : 0
      checkLength(count)
      spend(10 * count)
      return Array<Value>(count).fill(key)
    })
    return streamOf(items, [list(items)])
  }),
}
