/** Making a module's table out of our own functions. */
import type { Value } from "../../values/index.js"
import type { Args } from "../Args.js"
import { applyEntry } from "../apply.js"
import type { Entry, Family } from "../entry.js"
import { findFunction } from "../registry.js"

export const own = (name: string): Entry => {
  const entry = findFunction(name)
  if (entry === undefined) throw new RangeError(`${name} is no function`)
  return entry
}

/** One of our functions on these values, for the call that `args` belongs to. */
export const callOwn = (name: string, args: Args, values: ReadonlyArray<Value> = args.values): Value =>
  applyEntry(own(name), values, args.node, args.host)

/** Names that mean at home just what ours do for these parameters. `theirs:ours` gives one that is spelt otherwise. */
export const same = (parameters: string, names: string): Family =>
  Object.fromEntries(
    names.split(/\s+/).map((pair) => {
      const [theirs = pair, ours = theirs] = pair.split(":")
      const { meaning, lists, traces, run } = own(ours)
      return [theirs, { parameters, meaning, lists, traces, run, aliases: [] }]
    }),
  )
