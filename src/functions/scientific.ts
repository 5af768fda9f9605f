/** The scientific dialect's functions in a sheet, where their rules for units and lists apply. */
import { note } from "../budget/index.js"
import * as ComplexTerm from "../calculus/ComplexTerm.js"
import { Term } from "../calculus/Term.js"
import { type Named, type RealFunction, scientificFunctions } from "../scalar/index.js"
import { Complex } from "../numeric/Complex.js"
import { Rational, Real } from "../numeric/index.js"
import { number, power, product, quantity, type Quantity } from "../values/index.js"
import { asReal, asTerm, forStorage, type Scalar } from "../values/Scalar.js"
import type { Args } from "./Args.js"
import { type SheetFunction, takesOnlyMany } from "./entry.js"

type Scientific = Named<string> & RealFunction

export const scientific = (name: string): Scientific => {
  const entry = scientificFunctions.get(name)
  if (entry === undefined) throw new RangeError(`${name} is no scientific function`)
  return entry
}

const LOGARITHMS = new Set(["ln", "log", "log2", "log10"])

const isLogarithmOfNegative = ({ name }: Scientific, x: Scalar): boolean =>
  LOGARITHMS.has(name) && x instanceof Real && x.sign("whether the logarithm's argument is positive") < 0

/** Applies a scientific function to numbers with no unit, by its rule for reals, for complex numbers or for terms. */
export const applyToScalars = (entry: Scientific, scalars: ReadonlyArray<Scalar>): Scalar => {
  const { name, real, formula, complex } = entry
  const library = undefined
  const [first = Real.from(0)] = scalars
  if (first instanceof Term && name === "abs") return ComplexTerm.size(first)
  if (first instanceof Term && name === "exp" && ComplexTerm.isComplex(first)) return ComplexTerm.exp(first)
  if (formula && scalars.some((x) => x instanceof Term)) {
    const args = scalars.map((x) => (x instanceof Real ? x : asTerm(x)))
    const [x = Real.from(0), y = x] = args
    return formula({ x, y, args, name, library, angle: "rad" })
  }
  const isNegative = isLogarithmOfNegative(entry, first)
  if (isNegative) note("The logarithm of a negative number is complex. This is its principal value.")
  if (complex && (isNegative || scalars.some((x) => x instanceof Complex))) {
    const args = scalars.map((x) => (x instanceof Complex ? x : Complex.from(asReal(x, name))))
    return Complex.from(complex({ args, x: args[0] ?? Complex.from(0), library })).simplest()
  }
  const args = scalars.map((x) => asReal(x, name))
  const [x = Real.from(0), y = x] = args
  return forStorage(real({ x, y, args, name, library, angle: "rad" }))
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

const run = (entry: Scientific, args: Args): Quantity => {
  switch (entry.units) {
    case "power":
      return args.has(2)
        ? quantity(applyToScalars(entry, plainArguments(args)))
        : power(args.quantity(0), exponentOf(entry, args))
    case "sameUnit": {
      const amounts =
        entry.most === Infinity ? args.sample(1) : args.inOneUnit(args.values.map((_, index) => args.quantity(index)))
      return amounts.like(applyToScalars(entry, amounts.scalars))
    }
    case "shown": {
      const { amount, measure, percent } = args.quantity(0)
      return quantity(applyToScalars(entry, [amount, ...plainArguments(args, 1)]), measure, percent)
    }
    case "dropped":
      return quantity(applyToScalars(entry, [args.quantity(0).amount]))
    case "toAngle":
      return quantity(
        applyToScalars(
          entry,
          args.has(1) ? args.inOneUnit([args.quantity(0), args.quantity(1)]).scalars : [args.scalar(0)],
        ),
      )
    case "angle":
      noteRadians(args.quantity(0), entry.name)
      return quantity(applyToScalars(entry, [args.scalar(0)]))
    case "none":
      return quantity(applyToScalars(entry, plainArguments(args)))
  }
}

/** The entry as a function of a sheet. One that takes any number of arguments gathers lists. */
export const asSheetFunction = (entry: Scientific): SheetFunction => ({
  parameters: entry.parameters,
  meaning: entry.meaning,
  aliases: entry.aliases,
  lists: entry.most === Infinity ? "whole" : "each",
  aggregates: takesOnlyMany(entry) ? "alone" : undefined,
  traces: entry.formula !== undefined || entry.units === "power",
  run: (args) => run(entry, args),
})

/** A scientific function that does more in a sheet. `more` gets the call, and what the function would make of it. */
export const extendScientific = (
  name: string,
  changes: Partial<Omit<SheetFunction, "run">>,
  more: (args: Args, plainly: () => Quantity) => ReturnType<SheetFunction["run"]>,
): SheetFunction => {
  const entry = scientific(name)
  const aliases = [...entry.aliases, ...(changes.aliases ?? [])]
  return { ...asSheetFunction(entry), ...changes, aliases, run: (args) => more(args, () => run(entry, args)) }
}
