/** NumPy's ways to make an array, and to give one another shape. */
import { invalid, outside } from "../../errors/index.js"
import { cellsOf, mapped, shapeOf, viewOf } from "../../values/arrays.js"
import {
  asCount,
  asList,
  checkLength,
  isTrue,
  leaves,
  type List,
  list,
  listOf,
  number,
  operate,
  placeIn,
  truth,
  tuple,
  type Value,
} from "../../values/index.js"
import { widestType, withType } from "../../values/numberTypes.js"
import type { Args } from "../Args.js"
import type { Family, SheetFunction } from "../entry.js"
import { allTyped, callOwn, declared, giving, lacking } from "./table.js"
import type { Cell } from "../../values/View.js"

const [ZERO, ONE] = [number(0), number(1)]

export const arrayOf = (items: ReadonlyArray<Value>): List => list([...items], "array")

export const flat = (value: Value): List => arrayOf(leaves([value]))

const converted = (value: Value, dtype: Value, args: Args): Value => {
  const name = dtype.kind === "function" ? dtype.name : dtype.kind === "text" ? dtype.text : ""
  if (/^float(64)?$/.test(name)) return mapped(value, (item) => withType(item.asQuantity(args.name), "float"))
  if (/^int(64)?$/.test(name)) return mapped(value, (item) => callOwn("trunc", args, [item]))
  if (name === "bool") return mapped(value, (item) => truth(isTrue(item)))
  throw lacking(args, "this dtype", "Use float, int or bool. Numbers are exact in any of them.")
}

/** A new array, whose items all have one type. */
export const asArray = (value: Value, args: Args, dtype?: Value): Value => {
  shapeOf(value)
  if (dtype) return converted(value, dtype, args)
  const items = leaves([value])
  const odd = items.find(
    ({ kind }) => kind !== "quantity" && kind !== "truth" && kind !== "infinite" && kind !== "missing",
  )
  if (odd === undefined) {
    const [type, isMask] = [widestType(items), items.every(({ kind }) => kind === "truth")]
    return mapped(value, (item) => withType(item.kind === "truth" && !isMask ? item.asQuantity() : item, type))
  }
  if (items.every(({ kind }) => kind === odd.kind) && (odd.kind === "text" || odd.kind === "moment"))
    return mapped(value, (item) => item)
  throw invalid(`An array holds numbers, or else only texts, and this has ${odd.described}.`, "Use a plain list.")
}

const sizesIn = (shape: Value): number[] => leaves([shape]).map((size) => asCount(size, "A shape"))

const filled = (sizes: ReadonlyArray<number>, item: Value): Value => {
  if (sizes.some((size) => size < 0)) throw outside("A length cannot be negative.", "Use 0 or more.")
  checkLength(sizes.reduce((all, size) => all * Math.max(1, size), 1))
  const [size, ...rest] = sizes
  return size === undefined ? item : listOf(size, () => filled(rest, item), "array")
}

const constant = (item: Value): SheetFunction =>
  declared("shape, dtype?", ([shape, dtype], args) =>
    filled(sizesIn(shape), dtype ? converted(item, dtype, args) : withType(item, "float")),
  )

const constantLike = (item: Value): SheetFunction =>
  declared("a, dtype?", ([a, dtype], args) =>
    filled(shapeOf(a), dtype ? converted(item, dtype, args) : withType(item, widestType(leaves([a])))),
  )

const square = (size: number, itemAt: (row: number, column: number) => Value): Value => {
  checkLength(size * size)
  return listOf(size, (row) => listOf(size, (column) => itemAt(row, column), "array"), "array")
}

/** Only vectors and matrices have axes here. */
export const axisIn = (a: Value, axis: Value, args: Args): number => {
  const { length } = shapeOf(a)
  if (length === 1 || length === 2) return placeIn(length, axis)
  throw lacking(args, "an axis of anything but a vector or a matrix", "Use a comprehension over the rows.")
}

export const transposed = (a: Value, args: Args): Value => {
  const [rows = 0, columns, deeper] = shapeOf(a)
  if (deeper !== undefined) throw lacking(args, "more than two axes", "Use a comprehension.")
  if (a.kind !== "list" || columns === undefined) return a
  const cells = cellsOf(a)
  const turned = cells.map((_, place) => cells[(place % rows) * columns + Math.floor(place / rows)] as Cell)
  return shared(a, viewOf(turned, [columns, rows]), args)
}

/** `view` itself where the sheet must match Python, so that it shares the items of `a`. Otherwise a copy. */
const shared = (a: List, view: List, { host }: Args): Value =>
  host.isPython && a.flavor === "array" ? view : mapped(view, (item) => item)

export const reshaped = (a: Value, shape: Value, args: Args): Value => {
  const [array, sizes] = [asList(a, args.name), sizesIn(shape)]
  const cells = cellsOf(array)
  const known = sizes.reduce((all, size) => all * (size === -1 ? 1 : size), 1)
  const full = sizes.map((size) => (size === -1 ? cells.length / known : size))
  const fits = full.every((size) => Number.isInteger(size) && size > 0)
  if (fits && full.reduce((all, size) => all * size, 1) === cells.length)
    return shared(array, viewOf(cells, full), args)
  throw invalid(`${cells.length} items do not fill the shape (${sizes.join(", ")}).`, "Use -1 for one of the lengths.")
}

const joined = (parts: ReadonlyArray<Value>, axis: Value, args: Args): Value => {
  const [first = ZERO] = parts
  const isAcross = axisIn(first, axis, args) === 1
  const turned = (part: Value): Value => (isAcross ? transposed(part, args) : part)
  return asArray(turned(arrayOf(parts.flatMap((part) => asList(turned(part), args.name).items))), args)
}

const concatenate = declared("arrays, axis?", ([, axis = ZERO], args) => {
  if (args.keywords?.get("axis")?.kind === "none" || args.values[1]?.kind === "none") return flat(args.value(0))
  return joined(args.list(0).items, axis, args)
})

const asRows = (part: Value): Value => (shapeOf(part).length > 1 ? part : arrayOf([flat(part)]))

const linspace = declared("start, stop, num?, endpoint?", ([start, stop = start, num = number(50), endpoint], args) => {
  const count = asCount(num, args.name)
  if (count === 1) return arrayOf([start])
  if (!endpoint || isTrue(endpoint)) return callOwn("linspace", args, [start, stop, num])
  return arrayOf(asList(callOwn("linspace", args, [start, stop, number(count + 1)]), args.name).items.slice(0, -1))
})

export const arrayFunctions: Family = {
  array: declared("items, dtype?", ([items, dtype], args) => asArray(items, args, dtype)),
  asarray: declared("items, dtype?", ([items, dtype], args) =>
    items.kind === "list" && items.flavor === "array" && !dtype ? items : asArray(items, args, dtype),
  ),
  copy: declared("a", ([a], args) => asArray(a, args)),
  zeros: constant(ZERO),
  ones: constant(ONE),
  zeros_like: constantLike(ZERO),
  ones_like: constantLike(ONE),
  full: declared("shape, fill_value, dtype?", ([shape, item = ZERO, dtype], args) => {
    if (item.kind === "list") throw lacking(args, "a list to fill with", "Use a comprehension.")
    return filled(sizesIn(shape), asArray(item, args, dtype))
  }),
  ...giving("float", {
    eye: {
      ...declared("n", ([n]) => square(asCount(n, "A size"), (row, column) => number(Number(row === column)))),
      aliases: ["identity"],
    },
    linspace,
  }),
  ...giving("widest", {
    arange: declared("start, stop?, step?", (given, args) => {
      const [start, stop, step = ONE] = given
      return flat(callOwn("range", args, given[2] ? [stop ? start : ZERO, stop ?? start, step] : args.values))
    }),
    diag: declared("v", (_, args) => {
      const [v, [rows = 0, columns]] = [args.list(0), shapeOf(args.value(0))]
      if (columns === undefined) return square(rows, (row, column) => (row === column ? v.at(row) : ZERO))
      return listOf(Math.min(rows, columns), (place) => asList(v.at(place), args.name).at(place), "array")
    }),
    outer: declared("a, b", ([a, b = a]) => mapped(flat(a), (x) => mapped(flat(b), (y) => operate(x, "*", y)))),
  }),
  transpose: declared("a", ([a], args) => transposed(a, args)),
  reshape: declared("a, shape", ([a, shape = a], args) => reshaped(a, shape, args)),
  ravel: declared("a", ([a], args) => reshaped(a, number(-1), args)),
  shape: declared("a", ([a]) => tuple(shapeOf(a).map(number))),
  size: declared("a", ([a]) => number(leaves([a]).length)),
  ndim: declared("a", ([a]) => number(shapeOf(a).length)),
  concatenate: { ...concatenate, aliases: ["concat"] },
  append: declared("arr, values, axis?", ([a, more = a, axis], args) =>
    axis ? joined([a, more], axis, args) : asArray(flat(tuple([a, more])), args),
  ),
  vstack: declared("arrays", (_, args) => joined(args.list(0).items.map(asRows), ZERO, args)),
  hstack: declared("arrays", (_, args) => {
    const parts = args.list(0).items.map((part) => (part.kind === "list" ? part : flat(part)))
    return joined(parts, number(-1), args)
  }),
  flip: declared("a", (_, args) => {
    const a = args.list(0)
    return shared(a, viewOf(cellsOf(a).toReversed(), shapeOf(a)), args)
  }),
  float64: declared("x", ([x], args) => allTyped(asArray(x, args), "float")),
  int64: declared("x", ([x], args) => callOwn("trunc", args, [x])),
}
