/**
 * Spreadsheet functions have many arguments, and kindred ones take them in different orders. So these read them by their
 * parameters' names, which also lets an error name the one at fault.
 */
import { Term } from "../calculus/Term.js"
import { amending, invalid, outside } from "../errors/index.js"
import { Uncertain } from "../models/Uncertain.js"
import { Generic, Real, type RealLike } from "../numeric/index.js"
import { itemByItem, marked, number, type Quantity, type Value } from "../values/index.js"
import { asReal, asTerm, forStorage, type Scalar } from "../values/Scalar.js"
import { type Amounts, type Args } from "./Args.js"
import { each, type SheetFunction, type Traits, whole } from "./entry.js"
import type { Range } from "./ranges.js"
import type { Numeral } from "../scalar/index.js"

const namesIn = (parameters: string): string[] => parameters.replace(/[?…]/g, "").split(", ")

export class NamedArgs {
  readonly name: string
  private readonly names: ReadonlyArray<string>

  constructor(
    readonly args: Args,
    private readonly parameters: string,
  ) {
    this.name = args.name
    this.names = namesIn(parameters)
  }

  place(parameter: string): number {
    const index = this.names.indexOf(parameter)
    if (index < 0) throw new RangeError(`${parameter} is not a parameter of ${this.name}`)
    return index
  }

  /** Starts a sentence about one argument. */
  what(parameter: string): string {
    return `In ${this.name}, ${parameter}`
  }

  has(parameter: string): boolean {
    return this.args.has(this.place(parameter))
  }

  /** Runs `work`, and blames this argument for any error. */
  at<A>(parameter: string, work: (place: number) => A): A {
    const place = this.place(parameter)
    return this.args.at(place, () => work(place))
  }

  quantity(parameter: string, fallback: RealLike = 0): Quantity {
    return this.has(parameter) ? this.args.quantity(this.place(parameter)) : number(fallback)
  }

  /** A number with no unit, which may depend on the variable of a calculus function. */
  scalar(parameter: string, fallback: RealLike = 0): Scalar {
    return this.has(parameter) ? this.args.scalar(this.place(parameter)) : Real.from(fallback)
  }

  /** Throws the error for an argument that is out of its range. */
  refuse(parameter: string, { wording, advice }: Range): never {
    throw outside(`${this.what(parameter)} must be ${wording}.`, advice ?? this.order)
  }

  /** `amount`, which came from this argument. If it depends on a variable, it has no value outside the range. */
  restricted(parameter: string, amount: Scalar, range?: Range): Numeral {
    return this.at(parameter, () => {
      if (amount instanceof Uncertain) this.restricted(parameter, amount.value, range)
      const x = amount instanceof Term ? asTerm(amount) : asReal(amount, this.name)
      return range ? Generic.within(x, range, () => this.refuse(parameter, range)) : x
    })
  }

  numeral(parameter: string, range?: Range, fallback?: RealLike): Numeral {
    return this.restricted(parameter, this.scalar(parameter, fallback), range)
  }

  /** The same, for an amount that must be known. */
  within(parameter: string, amount: Scalar, range?: Range): Real {
    return this.at(parameter, () => asReal(this.restricted(parameter, amount, range), this.name))
  }

  real(parameter: string, range?: Range, fallback?: RealLike): Real {
    return this.within(parameter, this.scalar(parameter, fallback), range)
  }

  /** A whole number, which is 0 if it was left out. */
  whole(parameter: string, least: bigint, most?: bigint): bigint {
    const n = this.args.integer(this.place(parameter), undefined, 0n)
    const wording = most === undefined ? `${least} or more` : `from ${least} to ${most}`
    this.within(parameter, Real.from(n), { least, most, wording })
    return n
  }

  flag(parameter: string, fallback = false): boolean {
    return this.args.flag(this.place(parameter), fallback)
  }

  /** These arguments in the first unit that any of them has. One that was left out is 0. */
  inOneUnit(...parameters: string[]): Amounts {
    return this.args.inOneUnit(parameters.map((parameter) => this.quantity(parameter)))
  }

  /** A list whose order is nothing, without its blanks. A parameter that ends in … takes all the remaining arguments. */
  sample(parameter: string, fewest = 1): Amounts {
    if (this.parameters.endsWith(`${parameter}…`)) return this.args.sample(fewest, this.place(parameter))
    return this.at(parameter, (place) => {
      this.args.list(place)
      return this.args.sample(fewest, place, place + 1)
    })
  }

  /** A list whose items have their places, so that a blank is an error. */
  column(parameter: string, fewest = 1): Amounts {
    const column = this.args.column(this.place(parameter))
    const { length } = column.scalars
    this.within(parameter, Real.from(length), {
      least: fewest,
      wording: `a list of ${fewest} or more values`,
      advice: "Give it a longer list.",
    })
    return column
  }

  /** Throws unless two lists that go together have one length. */
  checkPaired(first: ReadonlyArray<unknown>, second: ReadonlyArray<unknown>): void {
    if (first.length === second.length) return
    throw invalid(
      `${this.name} pairs its lists, but they have ${first.length} and ${second.length} items.`,
      "Give them the same length.",
    )
  }

  /** Advice for an argument that may be in the wrong place. */
  get order(): string {
    return `Check the order of the arguments: ${this.name}(${this.parameters}).`
  }
}

interface Options extends Traits {
  /** The parameters that are lists, beside one that ends in …. It goes item by item through a list given for any other. */
  readonly lists?: ReadonlyArray<string>
}

export const spreadsheet = (
  parameters: string,
  meaning: string,
  body: (args: NamedArgs) => Value,
  { lists = [], ...rest }: Options = {},
): SheetFunction => {
  const run = (args: Args): Value => {
    // A formula that the catalogue shares may blame one of a tool's arguments, which a sheet does not have.
    const result = amending(
      () => ({ argument: undefined }),
      () => body(new NamedArgs(args, parameters)),
    )
    return result.kind === "quantity" && result.amount instanceof Real
      ? marked(forStorage(result.amount), result.measure, result.marks)
      : result
  }
  const names = namesIn(parameters)
  const singles = names.flatMap((name, place) => (lists.includes(name) || parameters.endsWith(`${name}…`) ? [] : place))
  if (singles.length === names.length) return each(parameters, meaning, run, rest)
  const overSingles = (args: Args): Value =>
    itemByItem(
      singles.flatMap((place) => args.values[place] ?? []),
      (row) => run(args.with(args.values.map((value, place) => row[singles.indexOf(place)] ?? value))),
    )
  return whole(parameters, meaning, overSingles, rest)
}
