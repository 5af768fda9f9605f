/** The arguments of one call. Each reader checks the kind and the unit, and puts any error on that argument. */
import { note } from "../budget/index.js"
import { amending } from "../errors/index.js"
import { integer } from "./scalar/index.js"
import { Real, type RealLike } from "../numeric/index.js"
import { invalid, outside, spanOf } from "../errors/raise.js"
import type { NodeOf } from "../syntax/tree.js"
import { plainAmount } from "../values/arithmetic.js"
import { asQuantity, isTrue } from "../values/comparison.js"
import { alike } from "../values/conversion.js"
import { asList } from "../values/lists.js"
import type { Measure } from "../units/algebra/Measure.js"
import { asReal, type Scalar } from "../values/Scalar.js"
import { described, leaves, type List, type Percent, type Quantity, quantity, type Value } from "../values/Value.js"

/** Numbers that measure the same thing, in one unit. */
export class Amounts {
  constructor(
    readonly scalars: ReadonlyArray<Scalar>,
    readonly measure: Measure,
    private readonly percent: Percent | undefined,
    private readonly what: string,
  ) {}

  get reals(): Real[] {
    return this.scalars.map((x) => asReal(x, this.what))
  }

  /** A result of the same kind, such as their mean. */
  like(amount: Scalar | RealLike): Quantity {
    return quantity(scalarOf(amount), this.measure, this.percent)
  }

  /** A distance between them, such as their deviation. That of temperature readings is a difference. */
  spread(amount: Scalar | RealLike): Quantity {
    return quantity(scalarOf(amount), this.measure.step, this.percent)
  }
}

const scalarOf = (amount: Scalar | RealLike): Scalar =>
  typeof amount !== "object" || "numerator" in amount ? Real.from(amount) : amount

const isBlank = (value: Value): boolean => value.kind === "text" && value.text === ""

export class Args {
  constructor(
    readonly values: ReadonlyArray<Value>,
    readonly node: NodeOf<"call">,
    /** The function's own name, whatever it was called by. */
    readonly name: string,
  ) {}

  get length(): number {
    return this.values.length
  }

  has(index: number): boolean {
    return index < this.values.length
  }

  /** Runs `work`, and blames this argument for any error that has no place yet. */
  at<A>(index: number, work: () => A): A {
    return amending(({ position }) => ({ position: position ?? spanOf(this.node.args[index] ?? this.node) }), work)
  }

  private read<A>(index: number, reader: (value: Value) => A): A {
    return this.at(index, () => {
      const value = this.values[index]
      if (value === undefined) throw invalid(`${this.name} needs more arguments.`, "Add the missing one.")
      return reader(value)
    })
  }

  value(index: number): Value {
    return this.read(index, (value) => value)
  }

  /** A number with any unit. `a = 1` in a call is a comparison, so a truth here is most likely a named argument. */
  quantity(index: number): Quantity {
    return this.read(index, (value) => {
      if (value.kind !== "truth") return asQuantity(value, this.name)
      throw invalid(
        `${this.name} needs a number here, not true or false.`,
        "Give the arguments in order, without their names.",
      )
    })
  }

  /** A plain number, which may be complex or part of a body. */
  scalar(index: number): Scalar {
    return this.at(index, () => plainAmount(this.quantity(index), `This argument of ${this.name}`))
  }

  /** A plain real number, or `fallback` if the argument was left out. */
  real(index: number, fallback?: RealLike): Real {
    return fallback !== undefined && !this.has(index)
      ? Real.from(fallback)
      : this.at(index, () => asReal(this.scalar(index), this.name))
  }

  integer(index: number, least?: bigint, fallback?: bigint): bigint {
    return this.at(index, () => integer(this.real(index, fallback), this.name, least))
  }

  /** True or false, or a number that is true unless it is zero. */
  flag(index: number, fallback?: boolean): boolean {
    return fallback !== undefined && !this.has(index) ? fallback : this.read(index, isTrue)
  }

  text(index: number): string {
    return this.read(index, (value) => {
      if (value.kind === "text") return value.text
      throw invalid(`${this.name} needs text here, not ${described(value)}.`, "Put it in double quotes.")
    })
  }

  list(index: number): List {
    return this.read(index, (value) => asList(value, this.name))
  }

  /** These quantities in one unit. A plain number counts as money beside money, and a plain zero as anything. */
  alike(quantities: ReadonlyArray<Quantity>): Amounts {
    const { amounts, measure, percent } = alike(quantities, `give ${this.name} both {a} and {b}`)
    return new Amounts(amounts, measure, percent, this.name)
  }

  /** The items of one list, in their places: a blank is an error. */
  column(index: number): Amounts {
    return this.at(index, () => this.alike(leaves([this.list(index)]).map((item) => asQuantity(item, this.name))))
  }

  /** Every value in these arguments and in the lists among them, for a function to which order is nothing. */
  gathered(from = 0, to: number = this.length): Value[] {
    const all = leaves(this.values.slice(from, to))
    const values = all.filter((value) => !isBlank(value))
    if (values.length < all.length) note(`${this.name} left out blank cells.`)
    return values
  }

  /** The numbers among `gathered`, of which there must be at least `least`. */
  sample(least: number, from = 0, to: number = this.length): Amounts {
    const values = this.gathered(from, to)
    if (values.length >= least) return this.alike(values.map((value) => asQuantity(value, this.name)))
    throw outside(
      `${this.name} needs at least ${least} value${least === 1 ? "" : "s"}, and has ${values.length}.`,
      "Give it more values. If a comprehension made the list, check its condition and its range.",
    )
  }
}
