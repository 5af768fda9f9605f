/** What `expand`, `factor`, `simplify` and `derivative` make of an expression with symbols. It is a function of them. */
import { BYTES, hold } from "../budget/index.js"
import type { Rewritten } from "../calculus/symbolic/index.js"
import { Term } from "../calculus/Term.js"
import { invalid } from "../errors/index.js"
import type { Real } from "../numeric/index.js"
import { plainAmount } from "./arithmetic.js"
import { Callable, type Keywords } from "./Callable.js"
import { itemByItem } from "./itemByItem.js"
import type { Census } from "./memory.js"
import type { Printer, Shown } from "./Printer.js"
import { type Quantity, quantity } from "./Quantity.js"
import { asReal, forStorage } from "./Scalar.js"
import type { Value } from "./Value.js"

/** The symbols of one sheet. A name is the same variable wherever it is a symbol. */
export class Symbols {
  readonly names: Map<Term, string> = new Map()
  private readonly variables = new Map<string, Term>()
  /** The innermost call of algebra that is working out its argument. Only in one can a symbol go without a value. */
  open: { readonly isInnermost: () => boolean } | undefined

  variable(name: string): Term {
    const variable = this.variables.get(name) ?? Term.variable()
    this.variables.set(name, variable)
    this.names.set(variable, name)
    return variable
  }
}

export class Formula extends Callable {
  readonly name = "formula"

  constructor(
    private readonly body: Rewritten,
    private readonly symbols: Symbols,
  ) {
    super()
    hold(this.bytes)
  }

  private get bytes(): number {
    return BYTES.character * this.body.text.length + BYTES.bounded * this.body.steps
  }

  override get described(): string {
    return `a formula in ${this.body.symbols.join(", ")}`
  }

  protected override get advice(): string {
    const given = this.body.symbols.map((name) => `${name} = 2`).join(", ")
    return `For its value, call it as in p(${given}). For another formula, work inside expand or simplify, as in simplify(p - q).`
  }

  /**
   * The formula's value with `valueOf` for its symbols. A symbol may lack a value only inside a call such as `expand`.
   */
  private at(valueOf: (name: string) => Value | undefined, what: string): Quantity {
    const amounts = this.body.symbols.map((name) => {
      const value = valueOf(name)
      if (value === undefined) return this.symbols.open ? this.symbols.variable(name) : super.asQuantity(what)
      const amount = plainAmount(value.asQuantity("A formula"), `The ${name} of a formula`)
      return amount instanceof Term ? amount : asReal(amount, "A formula")
    }) as Array<Real | Term>
    const amount = this.body.at(amounts)
    return quantity(amount instanceof Term ? (amount.constant ?? amount) : forStorage(amount))
  }

  /**
   * A formula is a number only directly inside a call of algebra. A nested call, such as integrate, may bind a symbol's
   * name.
   */
  override asQuantity(what: string): Quantity {
    return this.symbols.open?.isInnermost() === true ? this.at(() => undefined, what) : super.asQuantity(what)
  }

  /** The formula with any of its symbols that are bound here filled in, as x is in `solve(p = 0, x)` and `f(x) = p`. */
  within(valueOf: (name: string) => Value | undefined): Value {
    return this.body.symbols.some(valueOf) ? this.at(valueOf, "This") : this
  }

  /** A comparison is left to arithmetic, which refuses it outside a body. */
  override equals(): undefined {
    return undefined
  }

  call(values: ReadonlyArray<Value>, keywords: Keywords = new Map()): Value {
    const { symbols } = this.body
    const given =
      symbols.length === 1 && values.length === 1 ? values : symbols.flatMap((name) => keywords.get(name) ?? [])
    if (given.length !== symbols.length || values.length + keywords.size !== symbols.length)
      throw invalid(`This is ${this.described}, and needs a value for each by name.`, this.advice)
    const valueAt = (row: ReadonlyArray<Value>): Value => this.at((name) => row[symbols.indexOf(name)], "This")
    return given.some(({ kind }) => kind === "list") ? itemByItem(given, valueAt) : valueAt(given)
  }

  override show(printer: Printer): Shown {
    return printer.word(printer.fitted(this.body.text))
  }

  weigh(census: Census): void {
    if (census.isNew(this)) census.bytes += this.bytes
  }
}
