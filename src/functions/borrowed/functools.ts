/** Python's functools and operator, and the few names of sys, string and typing that programs use in passing. */
import { outside } from "../../errors/index.js"
import { asFunction, NONE, number, text, tuple, type Value } from "../../values/index.js"
import { type SheetFunction, whole } from "../entry.js"
import { combined } from "../python/builtIns.js"
import { Made, ofOne } from "./Made.js"
import { declared, lacking, type Module } from "./table.js"

const remembering = (f: Value): Value => asFunction(f).remembering?.() ?? f

export const functools: Module = [
  {
    reduce: whole("f, items, initial?", "as in Python", (args) => {
      const [f, [first, ...others]] = [asFunction(args.value(0)), [...args.values.slice(2), ...args.list(1).items]]
      if (first) return others.reduce((all, item) => f.call([all, item]), first)
      throw outside("reduce needs an item or an initial value.", "Give it a third argument.")
    }),
    cache: declared("f", ([f]) => remembering(f)),
    lru_cache: declared("maxsize?", ([f], args) =>
      args.has(0) && args.value(0).kind === "function" ? remembering(f) : ofOne("lru_cache", [], remembering),
    ),
    partial: whole(
      "f, values?…",
      "as in Python",
      ({ values: [f = NONE, ...first], keywords = new Map<string, Value>() }) =>
        new Made(asFunction(f).name, [f, ...first, ...keywords.values()], (values, named = new Map()) => {
          const all = new Map([...keywords, ...named])
          return asFunction(f).call([...first, ...values], all.size > 0 ? all : undefined)
        }),
      { keywords: "any", takesIterators: true },
    ),
  },
  {},
]

const arithmetic = (sign: Parameters<typeof combined>[1]): SheetFunction =>
  declared("a, b", ([a, b = a], args) => {
    if ([a, b].every((one) => one.kind !== "list" || one.flavor === "array")) return combined(a, sign, b)
    throw lacking(args, "plain lists", `Write lambda a, b: a ${sign} b.`)
  })

export const operator: Module = [
  {
    add: arithmetic("+"),
    sub: arithmetic("-"),
    mul: arithmetic("*"),
    truediv: arithmetic("/"),
    xor: arithmetic("xor"),
    itemgetter: whole("index…", "as in Python", (args) =>
      ofOne("itemgetter", args.values, (owner) => {
        const items = args.values.map((index) => owner.item?.(index) ?? args.with([owner]).list(0).item(index))
        return args.has(1) ? tuple(items) : (items[0] ?? NONE)
      }),
    ),
  },
  {},
]

const LOWER = "abcdefghijklmnopqrstuvwxyz"

export const string: Module = [
  {},
  {
    ascii_lowercase: () => text(LOWER),
    ascii_uppercase: () => text(LOWER.toUpperCase()),
    ascii_letters: () => text(LOWER + LOWER.toUpperCase()),
    digits: () => text("0123456789"),
  },
]

/** A sheet has its own limit on recursion. */
export const sys: Module = [
  { setrecursionlimit: declared("limit", () => NONE) },
  { maxsize: () => number(2n ** 63n - 1n) },
]

/** Annotations are passed over, so these names only need to be importable. */
export const typing: Module = [
  {},
  Object.fromEntries(
    "Any Callable Dict Iterable List Optional Sequence Set Tuple Union".split(" ").map((name) => [name, () => NONE]),
  ),
]
