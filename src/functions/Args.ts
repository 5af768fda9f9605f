/** The arguments of one call. Each reader checks the kind and the unit, and puts any error on that argument. */
import { amend, calculatorErrors, invalid, isOneOf, outside, type Span, spanOf } from "../errors/index.js"
import { integer } from "../scalar/index.js"
import { Real, type RealLike } from "../numeric/index.js"
import type { Node, Word } from "../syntax/tree.js"
import {
  list,
  inOneUnit,
  asList,
  isTrue,
  Keyed,
  type Keywords,
  leaves,
  type List,
  type Percent,
  plainAmount,
  type Quantity,
  quantity,
  type Value,
} from "../values/index.js"
import type { Measure } from "../units/algebra/Measure.js"
import { asReal, type Scalar } from "../values/Scalar.js"
import type { Easel } from "../values/Plot.js"
import { type Summary, summaryOf, type Table } from "../values/tables/index.js"
import type { Entry } from "./entry.js"
import { noteBlanks } from "./tables/grouping.js"

/** Numbers that measure the same thing, in one unit. */
export class Amounts {
  constructor(
    readonly scalars: ReadonlyArray<Scalar>,
    readonly measure: Measure,
    private readonly percent: Percent | undefined,
    private readonly what: string,
  ) {}

  get areKnown(): boolean {
    return this.scalars.every((x) => x instanceof Real)
  }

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

/** Reads tables and their cells from text. */
export interface Reader {
  pastedTable(text: string): Table
  cellValue(text: string): Value
  dateValue(text: string, order: "dmy" | "mdy" | "ymd" | undefined): Value
}

/** The running sheet, as a function sees it. */
export interface Host {
  /** Whether it has `def` or `import`, so that Python's built-in functions must have Python's meaning. */
  readonly isPython: boolean
  /** How many forms, such as solve and expand, have started and not yet ended. */
  readonly runningForms: number
  /** Adds a line to the statement's output, or with `replaces` rewrites the last. `result` becomes the latest value. */
  print(values: ReadonlyArray<Value>, result: Value | undefined, replaces: boolean): void
  /** There is none unless someone will look at the sheet. */
  readonly easel?: Easel | undefined
  /**
   * Marks the result as inexact or unproven, with the flags of `Doubt`. Every line that uses the result inherits them.
   */
  doubts(bits: number): void
  /** The doubts of all that the running statement has read. */
  doubtSoFar(): number
  /** Says that a value was changed or a random number drawn, so that no result from before can be used again. */
  changes(): void
  /** It grows with each change. */
  readonly epoch: number
  reader(): Reader
  /** The registry's function of this name, for the functions that cannot import it because they are in it. */
  findFunction(spelling: string): Entry | undefined
  /** What `make` gave when this sheet first asked, such as its source of random numbers. */
  stateOf<State>(make: () => State): State
}

/** A call as it was written, for the places of errors. */
export interface Site extends Span {
  readonly callee: Word
  readonly args: ReadonlyArray<Node>
}

export class Args {
  constructor(
    readonly values: ReadonlyArray<Value>,
    readonly node: Site,
    /** The function's own name, whatever it was called by. */
    readonly name: string,
    readonly host: Host,
    readonly keywords?: Keywords,
  ) {}

  /** The same call on other values. */
  with(values: ReadonlyArray<Value>): Args {
    return new Args(values, this.node, this.name, this.host, this.keywords)
  }

  /** An argument that is given only by name. None counts as not given. */
  option(name: string): Value | undefined {
    const value = this.keywords?.get(name)
    return value?.kind === "none" ? undefined : value
  }

  get length(): number {
    return this.values.length
  }

  has(index: number): boolean {
    return index < this.values.length
  }

  /** Runs `work`, and blames this argument for any error that has no place yet. */
  at<A>(index: number, work: () => A): A {
    try {
      return work()
    } catch (thrown) {
      if (!isOneOf(calculatorErrors, thrown) || thrown.position) throw thrown
      throw amend(thrown, { position: spanOf(this.node.args[index] ?? this.node) })
    }
  }

  private read<A>(index: number, reader: (value: Value) => A): A {
    return this.at(index, () => {
      const value = this.values[index]
      if (value === undefined) throw invalid(`${this.name} needs more arguments.`, "Add the missing one.")
      return reader(value)
    })
  }

  value(index: number): Value {
    return this.values[index] ?? this.read(index, (value) => value)
  }

  /** A number with any unit. */
  quantity(index: number): Quantity {
    const given = this.values[index]
    return given?.kind === "quantity" ? given : this.read(index, (value) => value.asQuantity(this.name))
  }

  /** A plain number, which may be complex or part of a body. */
  scalar(index: number): Scalar {
    const given = this.values[index]
    if (given?.kind === "quantity" && given.measure.isPlain) return given.amount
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
      throw invalid(`${this.name} needs text here, not ${value.described}.`, "Put it in double quotes.")
    })
  }

  list(index: number): List {
    const given = this.values[index]
    return given?.kind === "list" ? given : this.read(index, (value) => asList(value, this.name))
  }

  /** The items of a list, to be changed in place. `added` is how many more there will be. */
  changing(index: number, added = 0): Value[] {
    this.host.changes()
    return this.list(index).changing(added)
  }

  /** The arguments, with a dict or a set as the list of its members. */
  spread(from = 0, to: number = this.length): Value[] {
    return this.values.slice(from, to).map((value) => (value instanceof Keyed ? list([...value.keys]) : value))
  }

  /** These quantities in one unit, followed by `steps`, which are differences. A plain number counts as money beside money, and a plain zero as anything. */
  inOneUnit(quantities: ReadonlyArray<Quantity>, steps?: ReadonlyArray<Quantity>): Amounts {
    const { amounts, measure, percent } = inOneUnit(quantities, `give ${this.name} both {a} and {b}`, steps)
    return new Amounts(amounts, measure, percent, this.name)
  }

  /** The items of one list, in their places: a blank is an error. */
  column(index: number): Amounts {
    return this.at(index, () => this.inOneUnit(leaves([this.list(index)]).map((item) => item.asQuantity(this.name))))
  }

  /** Every value in these arguments and in the lists among them, for a function to which order is nothing. */
  gathered(from = 0, to: number = this.length): Value[] {
    const all = leaves(this.spread(from, to))
    const values = all.filter((value) => value.kind !== "missing" && (value.kind !== "text" || value.text !== ""))
    noteBlanks(this.host, this.name, all.length - values.length)
    return values
  }

  /**
   * The sum, count and the like of the only argument, if it is a column of decimals. No value is made for each cell.
   */
  summary(): Summary | undefined {
    const summary = this.length === 1 && !this.keywords ? summaryOf(this.value(0)) : undefined
    noteBlanks(this.host, this.name, summary?.blanks ?? 0)
    return summary
  }

  /** The numbers among `gathered`, of which there must be at least `least`. */
  sample(least: number, from = 0, to: number = this.length): Amounts {
    const values = this.gathered(from, to)
    if (values.length >= least) return this.inOneUnit(values.map((value) => value.asQuantity(this.name)))
    throw outside(
      `${this.name} needs at least ${least} value${least === 1 ? "" : "s"}, and has ${values.length}.`,
      "Give it more values. If a comprehension made the list, check its condition and its range.",
    )
  }
}
