/** The scientific dialect's functions in a sheet, where their rules for units and lists apply. */
import { note } from "../budget/index.js"
import * as ComplexTerm from "../calculus/ComplexTerm.js"
import { Term } from "../calculus/Term.js"
import { type Named, type RealFunction, scientificFunctions } from "./scalar/index.js"
import { length, termRules } from "./scalar/terms.js"
import { Complex } from "../numeric/Complex.js"
import { Rational, Real } from "../numeric/index.js"
import { power, product } from "../values/arithmetic.js"
import { asReal, asTerm, kept, type Scalar } from "../values/Scalar.js"
import { leaves, number, type Quantity, quantity } from "../values/Value.js"
import { Args } from "./Args.js"
import type { SheetFunction } from "./entry.js"
import { withoutLibrary } from "./library.js"

type Scientific = Named<string> & RealFunction

export const scientific = (name: string): Scientific => {
  const entry = scientificFunctions.get(name)
  if (entry === undefined) throw new RangeError(`${name} is no scientific function`)
  return entry
}

const isLogarithmOfNegative = ({ name }: Scientific, x: Scalar): boolean =>
  /^(ln|log|log2|log10)$/.test(name) && x instanceof Real && x.sign("whether the logarithm's argument is positive") < 0

/** The function on bare numbers, by whichever of its rules they call for. */
export const applied = (entry: Scientific, scalars: ReadonlyArray<Scalar>, { node }: Args): Scalar => {
  const { name, real, complex } = entry
  const term = termRules[name]
  const { library } = withoutLibrary(node.callee.text)
  const [first = Real.from(0)] = scalars
  if (first instanceof Term && ComplexTerm.isComplex(first)) {
    if (name === "abs") return length(ComplexTerm.partsOf(first))
    if (name === "exp") return ComplexTerm.exp(first)
  }
  if (term && scalars.some((x) => x instanceof Term))
    return term({ args: scalars.map(asTerm), x: asTerm(first), library })
  const isNegative = isLogarithmOfNegative(entry, first)
  if (isNegative) note("The logarithm of a negative number is complex. This is its principal value.")
  if (complex && (isNegative || scalars.some((x) => x instanceof Complex))) {
    const args = scalars.map((x) => (x instanceof Complex ? x : Complex.from(asReal(x, name))))
    return Complex.from(complex({ args, x: args[0] ?? Complex.from(0), library })).simplest()
  }
  const args = scalars.map((x) => asReal(x, name))
  const [x = Real.from(0), y = x] = args
  return kept(real({ x, y, args, name, library, angle: "rad" }))
}

const plainArguments = (args: Args, from = 0): Scalar[] =>
  args.values.slice(from).map((_, index) => args.scalar(from + index))

const noteRadians = ({ amount, measure }: Quantity, name: string): void => {
  const degrees = measure.isPlain && amount instanceof Real ? amount.rational : undefined
  if (degrees && !degrees.isZero() && degrees.div(15).isInteger())
    note(`The angle in ${name} is in radians. For degrees, write 30 deg.`)
}

const exponentOf = ({ name }: Scientific, args: Args): Quantity => {
  if (name === "pow") return args.quantity(1)
  return name === "root" ? product(number(1), -1, args.quantity(1)) : number(Rational.of(1, name === "sqrt" ? 2 : 3))
}

/** `inf` is never the least of several values, nor `-inf` the greatest. */
const withoutOpenEnds = ({ name }: Scientific, args: Args): Args => {
  if (name !== "min" && name !== "max") return args
  const values = leaves(args.values)
  const rest = values.filter((value) => value.kind !== "infinite" || value.sign !== (name === "min" ? 1 : -1))
  return rest.length === 0 || rest.length === values.length ? args : new Args(rest, args.node, args.name)
}

const run = (entry: Scientific, args: Args): Quantity => {
  switch (entry.units) {
    case "power":
      return args.has(2)
        ? quantity(applied(entry, plainArguments(args), args))
        : power(args.quantity(0), exponentOf(entry, args))
    case "alike": {
      const amounts =
        entry.most === Infinity
          ? withoutOpenEnds(entry, args).sample(1)
          : args.alike(args.values.map((_, index) => args.quantity(index)))
      return amounts.like(applied(entry, amounts.scalars, args))
    }
    case "shown": {
      const { amount, measure, percent } = args.quantity(0)
      return quantity(applied(entry, [amount, ...plainArguments(args, 1)], args), measure, percent)
    }
    case "dropped":
      return quantity(applied(entry, [args.quantity(0).amount], args))
    case "toAngle":
      return quantity(
        applied(entry, args.has(1) ? args.alike([args.quantity(0), args.quantity(1)]).scalars : [args.scalar(0)], args),
      )
    case "angle":
      noteRadians(args.quantity(0), entry.name)
      return quantity(applied(entry, [args.scalar(0)], args))
    case "none":
      return quantity(applied(entry, plainArguments(args), args))
  }
}

/** The entry as a function of a sheet. One that takes any number of arguments gathers lists. */
export const lifted = (entry: Scientific): SheetFunction => ({
  parameters: entry.parameters,
  meaning: entry.meaning,
  aliases: entry.aliases,
  lists: entry.most === Infinity ? "whole" : "each",
  traces: entry.name in termRules || entry.units === "power",
  run: (args) => run(entry, args),
})

/** A scientific function that does more in a sheet. `more` gets the call, and what the function would make of it. */
export const extended = (
  name: string,
  changes: Partial<Omit<SheetFunction, "run">>,
  more: (args: Args, plainly: () => Quantity) => ReturnType<SheetFunction["run"]>,
): SheetFunction => {
  const entry = scientific(name)
  const aliases = [...entry.aliases, ...(changes.aliases ?? [])]
  return { ...lifted(entry), ...changes, aliases, run: (args) => more(args, () => run(entry, args)) }
}
