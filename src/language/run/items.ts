/** Asking a value for an item, a slice or a member, and refusing one that has none. */
import { onDemand, spend } from "../../budget/index.js"
import { invalid } from "../../errors/index.js"
import { applyEntry, BuiltIn } from "../../functions/apply.js"
import type { Args, Host } from "../../functions/Args.js"
import { type Entry, whole } from "../../functions/entry.js"
import { byName } from "../../scalar/index.js"
import type { NodeOf, Word } from "../../syntax/tree.js"
import { type List, MISSING, NONE, tuple, asList, strideOf, type Value } from "../../values/index.js"
import { asIndex, fill, isAxes, read, selected, storedAs } from "../../values/arrays.js"

const members = onDemand(() => import("../../functions/members/index.js"))

const lacks = (what: string, owner: Value): Error =>
  invalid(`${what} needs a list, not ${owner.described}.`, "Write a list as [1, 2, 3] or 1..10.")

const cannotChange = (owner: Value): Error =>
  invalid(`This part of ${owner.described} cannot be changed.`, "Make a new value, and assign it to a name.")

/** Only in a sheet that must match Python does an array share its items with its parts, and hold them all as one type. */
const isNumPy = (owner: Value, isPython: boolean): owner is List & { readonly flavor: "array" } =>
  isPython && owner.kind === "list" && owner.flavor === "array"

const axesOf = (index: Value): ReadonlyArray<Value> => (isAxes(index) ? index.items : [index])

export const itemOf = (owner: Value, index: Value, isPython: boolean): Value => {
  if (
    index.kind === "list" &&
    owner.kind === "list" &&
    (index.flavor === "tuple" || (index.depth > 1 && index.isMask))
  ) {
    const axes = axesOf(index)
    if (axes.every(({ kind }) => kind === "quantity"))
      return axes.reduce((part, one) => itemOf(part, one, isPython), owner)
    return read(selected(owner, axes), isNumPy(owner, isPython))
  }
  if (owner.item) return owner.item(index)
  throw lacks("An index", owner)
}

export const sliceOf = (owner: Value, bounds: ReadonlyArray<Value>, isPython: boolean): Value => {
  if (isNumPy(owner, isPython)) return read(selected(owner, [asIndex(bounds)]), true)
  if (owner.slice) return owner.slice(bounds)
  throw lacks("A slice", owner)
}

export const setItem = (owner: Value, index: Value, item: Value, isPython: boolean): void => {
  if (isNumPy(owner, isPython)) return fill(selected(owner, axesOf(index)), item, storedAs)
  if (owner.kind === "list" && index.kind === "list") {
    const [first, ...others] = axesOf(index)
    if (first?.kind !== "quantity" || others.length === 0)
      return fill(selected(owner, axesOf(index)), item, (_, one) => one)
    return setItem(
      owner.item(first),
      others.length === 1 && others[0]?.kind === "quantity" ? others[0] : tuple(others),
      item,
      isPython,
    )
  }
  if (owner.setItem === undefined) throw owner.item ? cannotChange(owner) : lacks("An index", owner)
  owner.setItem(index, item)
}

export const setSlice = (
  owner: Value,
  bounds: ReadonlyArray<Value | undefined>,
  value: Value,
  isPython: boolean,
): void => {
  if (owner.kind !== "list") throw cannotChange(owner)
  if (isPython && owner.flavor === "array")
    return setItem(owner, tuple([asIndex(bounds.map((bound) => bound ?? NONE))]), value, true)
  const { first, step, count } = strideOf(owner.length, bounds)
  const given = [...asList(value, "Assigning a slice").items]
  if (given.length !== count && (step !== 1 || owner.flavor === "array"))
    throw invalid(`This slice has ${count} places for ${given.length} items.`, "Give it one item for each place.")
  spend(10 * (given.length === count ? count : owner.length + given.length))
  const items = owner.changing(Math.max(0, given.length - count))
  if (given.length === count) given.forEach((item, place) => (items[first + place * step] = item))
  else for (const item of [...given, ...items.splice(first).slice(count)]) items.push(item)
}

export const deleteItem = (owner: Value, index: Value | undefined): void => {
  if (owner.deleteItem === undefined || index === undefined) throw cannotChange(owner)
  owner.deleteItem(index)
}

export const setField = (owner: Value, name: Word, value: Value): void => {
  if (owner.setField === undefined) throw cannotChange(owner)
  owner.setField(name.text, value)
}

/** Any method of a blank cell gives a blank, which fails a condition. */
const ON_BLANK = byName({ method: whole("cell, x?…", "a blank", () => MISSING, { keywords: "any" }) }).get(
  "method",
) as Entry

export const methodOf = (owner: Value, name: Word): Entry =>
  owner === MISSING ? ON_BLANK : members().memberOf(owner, name)

/** `str.lower` and its kin: a method of texts as a function, whose first argument is the text. */
export const textMethod = (name: Word): Entry => {
  const run = (args: Args): Value => {
    args.text(0)
    return applyEntry(methodOf(args.value(0), name), args.values, args.node, args.host, args.keywords)
  }
  const entry = whole("text, x?…", "a method of the text", run, { keywords: "any" })
  return byName({ [`str.${name.text}`]: entry })
    .values()
    .next().value as Entry
}

/** `owner.name`, with no call after it. */
export const memberOf = (owner: Value, node: NodeOf<"member">, host: Host): Value => {
  const field = owner.field?.(node.name.text)
  if (field) return field
  const entry = methodOf(owner, node.name)
  const site = { start: node.start, end: node.end, callee: node.name, args: [] }
  return entry.isField === true ? applyEntry(entry, [owner], site, host) : new BuiltIn(entry, site, host, owner)
}
