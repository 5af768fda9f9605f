/** One unknown of `ode`, as a function of time. It is solved as far as it is asked for. */
import type { Solution } from "../models/ode/index.js"
import { Term } from "../calculus/Term.js"
import { invalid } from "../errors/index.js"
import { Rational, Real } from "../numeric/index.js"
import { Callable, type Keywords } from "./Callable.js"
import { inOneUnit } from "./conversion.js"
import { itemByItem } from "./itemByItem.js"
import type { Census } from "./memory.js"
import type { Samples } from "./Plot.js"
import { type Printer, type Shown, withUnit } from "./Printer.js"
import { type Quantity, quantity } from "./Quantity.js"
import { asReal, asTerm } from "./Scalar.js"
import type { Value } from "./Value.js"

const CHART_STEPS = 400

export class Trajectory extends Callable {
  constructor(
    readonly name: string,
    /** The name of the time. */
    readonly variable: string,
    /** The time at the start and its own value there, which have the units of all later ones. */
    private readonly start: readonly [time: Quantity, value: Quantity],
    private readonly solution: Solution,
    private readonly place: number,
    /** Says that what is being worked out rests on an estimate. */
    private readonly onUse: () => void,
  ) {
    super()
  }

  /** The times over which the sheet has used the system so far, to six figures. Both are the start until it has. */
  get solved(): readonly [from: Quantity, to: Quantity] {
    const [{ amount, measure }] = this.start
    const { lo, hi } = this.solution.asked
    const at = (elapsed: number): Quantity => {
      const [digits = "", exponent] = Math.abs(elapsed).toExponential(5).replace(".", "").split("e")
      const rounded = Rational.scaled(Math.sign(elapsed) * Number(digits), Number(exponent) - 5)
      return quantity(asReal(amount, "A time").add(rounded), measure)
    }
    return [at(lo), at(hi)]
  }

  /** The times over which the sheet has used the system, and its values at them. None if it has not. */
  sampled(): readonly [times: Samples, values: Samples] | undefined {
    const [[time, value], { lo, hi }] = [this.start, this.solution.asked]
    if (lo === hi) return undefined
    const elapsed = Array.from({ length: CHART_STEPS + 1 }, (_, step) =>
      Math.min(hi, lo + ((hi - lo) * step) / CHART_STEPS),
    )
    const start = asReal(time.amount, "A time").toNumber()
    return [
      { name: this.variable, unit: time.measure.text, values: elapsed.map((one) => start + one) },
      {
        name: this.name,
        unit: value.measure.text,
        values: elapsed.map((one) => this.solution.roughlyAt(this.place, one)),
      },
    ]
  }

  call(values: ReadonlyArray<Value>, keywords?: Keywords): Value {
    const { name, variable, solution, place } = this
    if (values.length !== 1 || keywords)
      throw invalid(`${name} takes one argument.`, `Call it as ${name}(${variable}).`)
    this.onUse()
    const [start, { measure, percent }] = this.start
    return itemByItem(values, ([given = start]) => {
      const { amounts } = inOneUnit(
        [quantity(Real.from(1), start.measure), given.asQuantity(name)],
        `mix {a} and {b} for the ${variable} of ${name}`,
      )
      const [, time = Real.from(0)] = amounts
      const amount = time instanceof Term ? solution.term(place, asTerm(time)) : solution.at(place, asReal(time, name))
      return quantity(amount, measure, percent)
    })
  }

  override show(printer: Printer): Shown {
    const [from, to] = this.solved.map((time) => withUnit(time.show(printer)))
    const range = from === to ? "" : `, solved from ${this.variable} = ${from} to ${to}`
    return { text: `the function ${this.name}(${this.variable})${range}`, unit: "", exact: true }
  }

  weigh(census: Census): void {
    if (census.isNew(this.solution)) census.bytes += this.solution.bytes
  }
}
