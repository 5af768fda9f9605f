/** The methods and attributes of each kind, as Python has them. The owner is an entry's first argument. */
import { didYouMean, quote, unknownName } from "../../errors/index.js"
import type { Word } from "../../syntax/tree.js"
import type { Value } from "../../values/index.js"
import { borrowedNames } from "../borrowed/modules.js"
import type { Entry, Family } from "../entry.js"
import { findFunction } from "../registry.js"
import { byName } from "../../scalar/index.js"
import { dateMembers } from "./dates.js"
import { counterMembers, dictMembers } from "./dicts.js"
import { dequeMembers, listMembers } from "./lists.js"
import { numberMembers } from "./numbers.js"
import { setMembers } from "./sets.js"
import { textMembers } from "./texts.js"
import { generatorMembers, randomMembers } from "../random/index.js"

/** A method may be given an iterator to keep, as append may, so none is made a list beforehand. */
const table = (family: Family): ReadonlyMap<string, Entry> =>
  byName(Object.fromEntries(Object.entries(family).map(([name, one]) => [name, { ...one, takesIterators: true }])))

/** The tables of members, keyed by a value's variety if it has one, and otherwise by its kind. */
const members = new Map(
  Object.entries({
    list: table(listMembers),
    deque: table({ ...listMembers, ...dequeMembers }),
    dict: table(dictMembers),
    Counter: table({ ...dictMembers, ...counterMembers }),
    set: table(setMembers),
    text: table(textMembers),
    quantity: table(numberMembers),
    Random: table(randomMembers),
    Generator: table(generatorMembers),
    moment: table(dateMembers),
  }),
)

const arrayMember = (name: string): Entry | undefined => {
  const found = borrowedNames().get(`numpy.ndarray.${name}`)
  return typeof found === "function" ? undefined : found
}

export const memberOf = (owner: Value, name: Word): Entry => {
  const own = members.get(owner.variety ?? "") ?? members.get(owner.kind) ?? new Map<string, Entry>()
  const entry = own.get(name.text) ?? (owner.kind === "list" ? arrayMember(name.text) : undefined)
  if (entry) return entry
  const namesake = findFunction(name.text)
  const advice =
    namesake || own.size === 0
      ? `Write a function before its argument, as in ${namesake ? `${name.text}(${namesake.parameters})` : "abs(x)"}.`
      : `It has ${[...own.keys()].join(", ")}.`
  throw unknownName(
    `There is no ${quote(name.text)} in ${owner.described}.`,
    didYouMean(name.text, own.keys()) + advice,
    name,
  )
}
