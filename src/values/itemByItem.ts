/** Doing something to each item of some lists, which line up as NumPy's arrays do: from the innermost outwards. */
import { renew } from "../budget/index.js"
import { invalid } from "../errors/index.js"
import { type List, listOf } from "./List.js"
import { inside } from "./nesting.js"
import { tolerant } from "./tolerance.js"
import type { Value } from "./Value.js"

/** `apply` on the values, going item by item through any that are lists. */
export const itemByItem = (values: ReadonlyArray<Value>, apply: (values: ReadonlyArray<Value>) => Value): Value => {
  if (!values.some(({ kind }) => kind === "list")) return apply(values)
  const depths = values.map((value) => (value.kind === "list" ? value.depth : 0))
  const deepest = Math.max(...depths)
  const lists = values.map((value, place) => (depths[place] === deepest ? (value as List) : undefined))
  const lengths = lists.flatMap((one) => one?.length ?? [])
  const [length = 0] = lengths
  const other = lengths.find((count) => count !== length)
  if (other !== undefined) {
    throw invalid(
      `Lists are combined item by item, but these have ${length} and ${other} items.`,
      "Give them the same length. To join two lists, write concat(a, b).",
    )
  }
  const onItems = deepest === 1 ? tolerant(apply) : apply
  const itemAt = (index: number): Value => {
    renew()
    return itemByItem(
      values.map((value, place) => lists[place]?.at(index) ?? value),
      onItems,
    )
  }
  return inside(() => listOf(length, itemAt, "array"))
}
