/** The methods and attributes of each kind, as Python has them. The owner is an entry's first argument. */
import { didYouMean, quote } from "../../errors/index.js"
import { unknownName } from "../../errors/raise.js"
import type { Word } from "../../syntax/tree.js"
import type { Value } from "../../values/index.js"
import type { Entry } from "../entry.js"
import { generatorMembers, randomMembers } from "../random/index.js"
import { byName } from "../../scalar/index.js"
import { dictMembers } from "./dicts.js"
import { listMembers } from "./lists.js"

const members: Partial<Record<Value["kind"], ReadonlyMap<string, Entry>>> = {
  list: byName(listMembers),
  dict: byName(dictMembers),
  Random: byName(randomMembers),
  Generator: byName(generatorMembers),
}

export const memberOf = (owner: Value, name: Word): Entry => {
  const own = members[owner.kind] ?? new Map<string, Entry>()
  const entry = own.get(name.text)
  if (entry) return entry
  const advice =
    own.size === 0 ? "Write a function before its argument, as in abs(x)." : `It has ${[...own.keys()].join(", ")}.`
  throw unknownName(
    `There is no ${quote(name.text)} in ${owner.described}.`,
    didYouMean(name.text, own.keys()) + advice,
    name,
  )
}
