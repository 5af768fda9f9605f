/** A spreadsheet's lookups. Places count from 1, and case is ignored. */
import { spend } from "../budget/index.js"
import { ambiguous, clip, DomainError, invalid, outside, spanOf } from "../errors/index.js"
import { Rational } from "../numeric/index.js"
import { equal, list, type List, MISSING, number, order, Stray, text, type Value, written } from "../values/index.js"
import {
  bucketed,
  type Cells,
  cellsOf,
  columnwise,
  finderOf,
  orderAmong,
  ranksOf,
  rowsFrom,
  rowsThat,
} from "../values/tables/index.js"
import type { Args } from "./Args.js"
import { type Family, whole } from "./entry.js"
import { hasWildcards, wildcardTest } from "./wildcards.js"

/** How a value is matched. `below` and `above` take the nearest on that side, if no key is equal. */
type Mode = "equal" | "wildcards" | "below" | "above"

const NOT_FOUND = -1

const folded = (value: Value): Value =>
  value.kind === "text" && !(value instanceof Stray) ? text(value.text.toLowerCase()) : value

const equalRows = (value: Value, keys: Cells): Int32Array => {
  const finder = finderOf(keys)
  const isFiled = value.kind !== "quantity" || (finder.isComplete && value.bare !== undefined)
  const rows = isFiled ? finder.rowsOf(value, "in any case") : rowsThat(keys, (key) => equal(key, value))
  const sample = keys.length > 0 ? keys.at(0) : MISSING
  if (sample instanceof Stray && value.kind === "moment") throw sample.refusal()
  if (rows.length > 0 || sample.kind === "missing" || sample instanceof Stray || value instanceof Stray) return rows
  if (sample.kind === value.kind || rowsThat(keys, ({ kind }) => kind === value.kind).length > 0) return rows
  throw invalid(
    `This looks for ${value.described}, and each key is ${sample.described}.`,
    "Make them one kind: value(x) reads a text as a number, and str(x) writes a number as text.",
  )
}

const nearestRow = (value: Value, keys: Cells, side: 1 | -1, isLast: boolean): number => {
  const wanted = folded(value)
  let [best, bestKey]: [number, Value | undefined] = [NOT_FOUND, undefined]
  for (let row = 0; row < keys.length; row++) {
    const key = folded(keys.at(row))
    spend(50)
    if (key.kind === "missing" || order(key, wanted) * side < 0) continue
    const gain = bestKey ? order(bestKey, key) * side : 1
    if (gain > 0 || (gain === 0 && isLast)) [best, bestKey] = [row, key]
  }
  return best
}

const rowOf = (value: Value, keys: Cells, mode: Mode, isLast: boolean): number => {
  if (value.kind === "missing") return NOT_FOUND
  if (mode === "below" || mode === "above") return nearestRow(value, keys, mode === "above" ? 1 : -1, isLast)
  const fits = mode === "wildcards" && value.kind === "text" && hasWildcards(value.text) && wildcardTest(value.text)
  const rows = fits ? rowsThat(keys, (key) => key.kind === "text" && fits(key.text)) : equalRows(value, keys)
  return rows.at(isLast ? -1 : 0) ?? NOT_FOUND
}

/** The one failure that `ifna` replaces. */
export class KeyNotFound extends DomainError {}

const notFound = (args: Args, value: Value): Error =>
  new KeyNotFound({
    message: `${args.name} does not find ${clip(written(value), 60)}.`,
    suggestion: "Check the key. For a value in its place, write iferror(…, 0).",
    position: args.node.args[0] && spanOf(args.node.args[0]),
  })

/** Looks up each value of the first argument among `keys`, and gives `found` of its row. */
const lookUp = (
  args: Args,
  keys: Cells,
  mode: Mode,
  isLast: boolean,
  found: (row: number) => Value,
  otherwise?: Value,
): Value =>
  columnwise([args.value(0)], ([value = MISSING]) => {
    const row = rowOf(value, keys, mode, isLast)
    if (row !== NOT_FOUND) return found(row)
    if (otherwise) return otherwise
    throw notFound(args, value)
  })

/** The older lookups search by halves, which gives a wrong row, and no error, among keys that are out of order. */
const inOrder = (args: Args, keys: Cells, mode: Mode): Cells => {
  if (mode !== "below" && mode !== "above") return keys
  const present = Array.from({ length: keys.length }, (_, row) => folded(keys.at(row))).filter((key) => key !== MISSING)
  const direction = mode === "below" ? 1 : -1
  if (present.every((key, place) => order(key, present[place - 1] ?? key) * direction >= 0)) return keys
  throw ambiguous(
    `${args.name} was asked for the nearest key, and its keys are not in ${direction === 1 ? "rising" : "falling"} order.`,
    "For an equal key, give 0 as the last argument, or use xlookup. For the nearest, sort the keys.",
  )
}

const optionAt = <Option>(
  args: Args,
  index: number,
  options: Readonly<Record<string, Option>>,
  fallback: number,
): Option => {
  const isGiven = args.has(index) && args.value(index).kind !== "none"
  const option = options[isGiven ? String(args.integer(index)) : fallback]
  if (option !== undefined) return option
  throw invalid(
    `${args.name} has no such option.`,
    `Use one of ${Object.keys(options).join(", ")}.`,
    args.node.args[index],
  )
}

const MODES: Readonly<Record<string, Mode>> = { 0: "equal", "-1": "below", 1: "above", 2: "wildcards" }
const FROM_LAST = { 1: false, "-1": true }

/** The item at each row of the results, which must have one for each key. */
const resultsAt = (args: Args, index: number, keys: Cells): ((row: number) => Value) => {
  const value = args.value(index)
  const results = value.kind === "table" ? value : args.list(index)
  orderAmong([args.value(1), value])
  if (results.length === keys.length) return (row) => results.item(number(row))
  throw invalid(`${args.name} has ${keys.length} keys and ${results.length} results.`, "Give them the same length.")
}

const xlookup = (args: Args): Value => {
  const [keys, otherwise] = [cellsOf(args.list(1)), args.values[3]]
  const [mode, isLast] = [optionAt(args, 4, MODES, 0), optionAt(args, 5, FROM_LAST, 1)]
  return lookUp(args, keys, mode, isLast, resultsAt(args, 2, keys), otherwise?.kind === "none" ? undefined : otherwise)
}

const placeOf = (row: number): Value => number(row + 1)

const match = (args: Args): Value => {
  const mode = optionAt<Mode>(args, 2, { 0: "wildcards", 1: "below", "-1": "above" }, 1)
  return lookUp(args, inOrder(args, cellsOf(args.list(1)), mode), mode, mode !== "wildcards", placeOf)
}

const itemAt = (args: Args, owner: Value, place: Value): Value => {
  const count = args.with([place]).integer(0)
  if (owner.item && count >= 1n && count <= (owner.length ?? 0)) return owner.item(number(count - 1n))
  throw outside(
    `${args.name} has no place ${String(count)} in ${owner.described} of ${owner.length ?? 1}.`,
    "Its places count from 1. Those of xs[k] count from 0.",
  )
}

const index = (args: Args): Value => {
  const owner = args.value(0).kind === "table" ? args.value(0) : args.list(0)
  return columnwise(args.values.slice(1), (places) => places.reduce((part, place) => itemAt(args, part, place), owner))
}

/** A column of a table or of a list of rows, counted from 1. */
const columnOf = (args: Args, range: Value, place: Value): List => {
  if (range.kind !== "table") return list(args.list(1).items.map((row) => itemAt(args, row, place)))
  const names = list(range.fields.map(({ name }) => text(name)))
  return args.with([range.item(itemAt(args, names, place))]).list(0)
}

const lookupIn =
  (lineOf: (args: Args, range: Value, place: Value) => List) =>
  (args: Args): Value => {
    const [range, mode] = [args.value(1), args.flag(3, true) ? "below" : "wildcards"] as const
    const [keys, results] = [cellsOf(lineOf(args, range, number(1))), lineOf(args, range, args.value(2))]
    return lookUp(args, inOrder(args, keys, mode), mode, mode === "below", (row) => results.at(row))
  }

const lookup = (args: Args): Value => {
  const keys = inOrder(args, cellsOf(args.list(1)), "below")
  return lookUp(args, keys, "below", true, resultsAt(args, 2, keys))
}

/** The rank of each row, and how many values come before those of each rank. */
interface Standings {
  readonly keys: Int32Array
  readonly before: Int32Array
}

const standings = { rising: new WeakMap<Cells, Standings>(), falling: new WeakMap<Cells, Standings>() }

const standingsOf = (cells: Cells, purpose: "rising" | "falling"): Standings => {
  const known = standings[purpose].get(cells)
  if (known) return known
  for (const value of cells.distinct()) if (value.kind === "text") value.asQuantity("rank")
  const { keys, count } = ranksOf(cells, purpose)
  const made = { keys, before: bucketed(rowsFrom(cells.length), keys, count).starts }
  standings[purpose].set(cells, made)
  return made
}

const rank =
  (isAveraged: boolean) =>
  (args: Args): Value => {
    const cells = cellsOf(args.list(1))
    const { keys, before } = standingsOf(cells, args.flag(2, false) ? "rising" : "falling")
    return columnwise([args.value(0)], ([value = MISSING]) => {
      if (value.kind === "missing") return value
      const key = keys[rowOf(value, cells, "equal", false)]
      if (key === undefined) throw notFound(args, value)
      const [first, last] = [(before[key] as number) + 1, before[key + 1] as number]
      return number(isAveraged ? Rational.of(first + last, 2) : first)
    })
  }

const LINE = "value, table, place, nearest?"

export const lookups: Family = {
  xlookup: whole(
    "value, keys, results, if_not_found?, match_mode?, search_mode?",
    "the result beside the equal key; mode -1 or 1 takes the nearest below or above, and 2 wildcards",
    xlookup,
  ),
  xmatch: whole("value, keys, match_mode?, search_mode?", "the place of the key, from 1", (args) =>
    lookUp(args, cellsOf(args.list(1)), optionAt(args, 2, MODES, 0), optionAt(args, 3, FROM_LAST, 1), placeOf),
  ),
  match: whole(
    "value, keys, type?",
    "the place of the equal key for type 0, and otherwise of the nearest in sorted keys",
    match,
  ),
  index: whole("list, row, column?", "the item at this place, from 1", index),
  vlookup: whole(LINE, "the value in this column, in the row whose first cell is the key", lookupIn(columnOf)),
  hlookup: whole(
    LINE,
    "the value in this row of a list of rows, under the key",
    lookupIn((args, _, place) => args.with([itemAt(args, args.list(1), place)]).list(0)),
  ),
  lookup: whole(
    "value, keys, results",
    "the result beside the last of the sorted keys that is not above the value",
    lookup,
  ),
  rank: whole("x, list, rising?", "1 for the largest; equal values share the best place", rank(false), {
    aliases: ["rank.eq"],
    aggregates: "rest",
  }),
  "rank.avg": whole("x, list, rising?", "as rank, but equal values share the mean of their places", rank(true), {
    aggregates: "rest",
  }),
}
