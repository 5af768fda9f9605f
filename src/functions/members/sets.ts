/** The methods of a set. */
import { outside } from "../../errors/index.js"
import { membersOf, setOf, truth, type Value, type ValueSet } from "../../values/index.js"
import type { Operator } from "../../syntax/operators.js"
import { oneByOne } from "../../values/Stream.js"
import type { Args } from "../Args.js"
import type { Family, SheetFunction } from "../entry.js"
import { methodsOf } from "./method.js"

const method = methodsOf<ValueSet>("set")

const changing: typeof method = (parameters, run) =>
  method(parameters, (set, args) => {
    args.host.changes()
    return run(set, args)
  })

const asSet = (value: Value, args: Args): ValueSet =>
  value.kind === "set" ? value : setOf(membersOf(value, args.name), args.host.isPython)

const folded = (set: ValueSet, operator: Operator, args: Args): ValueSet =>
  args.values
    .slice(1)
    .reduce<ValueSet>((all, other) => all.operate(operator, asSet(other, args)) as ValueSet, set.copy())

const making = (operator: Operator): SheetFunction => method("others?…", (set, args) => folded(set, operator, args))

const updating = (operator: Operator): SheetFunction =>
  changing("others?…", (set, args) => {
    for (const other of args.values.slice(1)) {
      if (other.kind !== "iterator" || operator === "&") set.update(operator, asSet(other, args))
      else for (const item of oneByOne(other, args.name)) set[operator === "|" ? "add" : "remove"](item)
    }
    return undefined
  })

export const setMembers: Family = {
  add: changing("x", (set, args) => {
    set.add(args.value(1))
    return undefined
  }),
  discard: changing("x", (set, args) => void set.remove(args.value(1))),
  remove: changing("x", (set, args) => {
    if (set.remove(args.value(1))) return undefined
    throw outside("This value is not in the set.", "Use discard, which lets that pass.")
  }),
  pop: changing("", (set) => {
    const member = set.anyMember()
    if (member === undefined) throw outside("The set is empty.", "Test it first, as in `if s:`.")
    set.remove(member)
    return member
  }),
  clear: changing("", (set) => {
    set.clear()
    return undefined
  }),
  copy: method("", (set) => set.copy()),
  union: making("|"),
  intersection: making("&"),
  difference: making("-"),
  symmetric_difference: making("xor"),
  update: updating("|"),
  intersection_update: updating("&"),
  difference_update: updating("-"),
  issubset: method("other", (set, args) => set.operate("<=", asSet(args.value(1), args))),
  issuperset: method("other", (set, args) => set.operate(">=", asSet(args.value(1), args))),
  isdisjoint: method("other", (set, args) => truth(folded(set, "&", args).length === 0)),
}
