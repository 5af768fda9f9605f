/** What the registry holds for one function. Parsers, engines, did-you-mean and the docs all read it. */
import { InvalidArgument, type Span, spanOf } from "../errors/index.js"
import type { Complex } from "../numeric/Complex.js"
import type { Real } from "../numeric/index.js"
import type { Call, Formula } from "./calls.js"

export interface Signature {
  /** "x, base?" takes one or two arguments, and "x…" any number from one up. */
  readonly parameters: string
  readonly meaning: string
  readonly aliases: ReadonlyArray<string>
}

/**
 * What a function does with units in a worksheet.
 * - `none`: it takes and gives plain numbers.
 * - `sameUnit`: its arguments measure the same thing, and so does its result.
 * - `shown`: it works on the first argument in the unit that it is shown in, and keeps that unit.
 * - `dropped`: it takes any unit, and gives a plain number.
 * - `power`: it raises the first argument's unit with its value.
 * - `angle`, `toAngle`: it takes an angle, or gives one.
 */
export type UnitRule = "none" | "sameUnit" | "shown" | "dropped" | "power" | "angle" | "toAngle"

/** A function of real numbers. One that takes any number of arguments gathers lists; the others go item by item. */
export interface RealFunction extends Signature {
  readonly units: UnitRule
  readonly real: (call: Call) => Real
  /** Its value in any arithmetic, if it has one. Then calculus and uncertainties can go through it. */
  readonly formula?: Formula
  /** Its principal value at complex arguments, if it has one. */
  readonly complex?: (call: CallOn<Complex>) => Complex | Real
}

/** A call on numbers of another kind. `x` is the first of `args`. */
export interface CallOn<Kind> extends Pick<Call, "library"> {
  readonly x: Kind
  readonly args: ReadonlyArray<Kind>
}

export const entry = (
  parameters: string,
  meaning: string,
  real: RealFunction["real"],
  rest?: Partial<Omit<RealFunction, "parameters" | "meaning" | "real">>,
): RealFunction => ({ parameters, meaning, real, aliases: [], units: "none", ...rest })

/**
 * A function that is written once, for every arithmetic. `exact` is a better route for known numbers, where there is one: it
 * keeps a value exact that the formula would only bound, needs no decision on a boundary, or names a pole.
 */
export const generic = (
  parameters: string,
  meaning: string,
  formula: Formula,
  { exact, ...rest }: Parameters<typeof entry>[3] & { readonly exact?: RealFunction["real"] } = {},
): RealFunction => entry(parameters, meaning, exact ?? (formula as RealFunction["real"]), { ...rest, formula })

export interface Constant extends Signature {
  readonly value: () => Real
}

export const constant = (meaning: string, value: () => Real, ...aliases: string[]): Constant => ({
  parameters: "",
  meaning,
  aliases,
  value,
})

/** A function or constant. */
export interface Named<Name extends string> extends Signature {
  readonly name: Name
  readonly fewest: number
  readonly most: number
}

/** Entries by their name and by each alias. */
export const byName = <Name extends string, Entry extends Signature>(
  table: Readonly<Record<Name, Entry>>,
): ReadonlyMap<string, Named<Name> & Entry> =>
  new Map(
    Object.entries<Entry>(table).flatMap(([name, entry]) => {
      const parameters = entry.parameters === "" ? [] : entry.parameters.split(", ")
      const fewest = parameters.filter((parameter) => !parameter.includes("?")).length
      const most = entry.parameters.includes("…") ? Infinity : parameters.length
      const named = { ...entry, name: name as Name, fewest, most }
      return [name, ...entry.aliases].map((spelling) => [spelling, named] as const)
    }),
  )

export const wrongCount = (
  { name, parameters, fewest, most }: Named<string>,
  count: number,
  at: Span,
): InvalidArgument => {
  const wanted = most === Infinity ? `at least ${fewest}` : fewest === most ? `${fewest}` : `${fewest} or ${most}`
  return new InvalidArgument({
    message: `${name} takes ${wanted} argument${most === 1 || most === Infinity ? "" : "s"}, not ${count}.`,
    suggestion: `Call it as ${name}(${parameters}).`,
    position: spanOf(at),
  })
}
