/** Making a module's table out of our own functions. */
import { outside, unsupported } from "../../errors/index.js"
import { Complex } from "../../numeric/Complex.js"
import { mapped } from "../../values/arrays.js"
import { leaves, type Value } from "../../values/index.js"
import { type NumberType, widestType, withType } from "../../values/numberTypes.js"
import { Args } from "../Args.js"
import { applyEntry } from "../apply.js"
import { type Entry, type Family, type SheetFunction, type Traits, whole } from "../entry.js"
import { findFunction } from "../registry.js"

/** A module's functions, and its constants. */
export type Module = readonly [Family, Readonly<Record<string, () => Value>>]

export const own = (name: string): Entry => {
  const entry = findFunction(name)
  if (entry === undefined) throw new RangeError(`${name} is no function`)
  return entry
}

/** One of our functions on these values, for the call that `args` belongs to. */
export const callOwn = (name: string, args: Args, values: ReadonlyArray<Value> = args.values): Value =>
  applyEntry(own(name), values, args.node, args.host)

/**
 * Borrowed names that behave as our functions do, for these parameters. `theirs:ours` is one that we spell differently.
 */
export const same = (parameters: string, names: string): Family =>
  Object.fromEntries(
    names.split(/\s+/).map((pair) => {
      const [theirs = pair, ours = theirs] = pair.split(":")
      const { meaning, lists, traces, run } = own(ours)
      const asOurs = ({ values, node, host }: Args): Value => run(new Args(values, node, ours, host))
      return [theirs, { parameters, meaning, lists, traces, run: asOurs, aliases: [] }]
    }),
  )

/** The arguments in the order of their parameters. One that is left out, or is None, is `undefined`. */
export type Given = readonly [Value, ...Array<Value | undefined>]

/** A function as Python declares one: any optional parameter can be named, and those after `;` must be. */
export const declared = (
  signature: string,
  run: (given: Given, args: Args) => Value,
  traits?: Traits,
): SheetFunction => {
  const [parameters = "", named] = signature.split("; ")
  const names = [...parameters.split(", "), ...(named?.split(", ").map((name) => `${name}?`) ?? [])]
  const keywords = names.flatMap((name) => (name.endsWith("?") ? name.slice(0, -1) : []))
  const given = (args: Args): Given =>
    names.map((name, place) => {
      const value = args.values[place]
      return name.endsWith("?") && (value?.kind ?? "none") === "none" ? args.option(name.slice(0, -1)) : value
    }) as unknown as Given
  return whole(parameters, "as in Python", (args) => run(given(args), args), { keywords, ...traits })
}

const changing = (family: Family, change: (result: Value, args: Args) => Value): Family =>
  Object.fromEntries(
    Object.entries(family).map(([name, one]) => [name, { ...one, run: (args: Args) => change(one.run(args), args) }]),
  )

export const allTyped = (value: Value, type: NumberType): Value => mapped(value, (item) => withType(item, type))

/** Makes the functions' results have this Python type. `widest` is the widest type among their arguments. */
export const giving = (type: NumberType | "widest", family: Family): Family =>
  changing(family, (result, { host, values }) =>
    host.isPython ? allTyped(result, type === "widest" ? widestType(leaves(values)) : type) : result,
  )

export const isComplex = (value: Value): boolean => value.kind === "quantity" && value.amount instanceof Complex

/** Makes the functions refuse a complex result of real arguments, where the original fails or gives nan. */
export const staysReal = (family: Family): Family =>
  changing(family, (result, { name, values }) => {
    if (result.kind === "list" || !isComplex(result) || values.some(isComplex)) return result
    throw outside(`${name} has no real value here.`, "For a complex value, use cmath, as in cmath.sqrt(-1).")
  })

/** The error for an argument that the original function takes, and ours does not. */
export const lacking = ({ name }: Args, what: string, instead: string): Error =>
  unsupported(`In a worksheet, ${name} does not take ${what}.`, instead)

/** The same functions, with a module's name before theirs. */
export const under = (module: string, family: Family): Family =>
  Object.fromEntries(Object.entries(family).map(([name, one]) => [`${module}.${name}`, { ...one, aliases: [] }]))
