/** A number with a unit, which may be none. sums.ts, arithmetic.ts and bits.ts have its operators. */
import { BYTES, hold } from "../budget/index.js"
import { Term } from "../calculus/Term.js"
import { unsupported } from "../errors/index.js"
import { Complex } from "../numeric/Complex.js"
import { Int, type Printed, printInteger, Rational, Real, type RealLike, Reals } from "../numeric/index.js"
import type { Register } from "../numeric/Register.js"
import { Measure } from "../units/algebra/Measure.js"
import { printSplit } from "../units/index.js"
import type { Census } from "./memory.js"
import { Doubt, type Printer, SHEET_DIGITS, type Shown } from "./Printer.js"
import * as Scalar from "./Scalar.js"
import { isUnsettled, propagation, Uncertain } from "../models/Uncertain.js"
import { type Condition, type Key, Kind } from "./Value.js"

/**
 * How a plain number came to be a percentage, which decides what adding it means.
 * - `stated`: it was written as one, or is a sum, a mean or a part of such.
 * - `scaled`: a percentage times a plain number, which may be a rate (12 × 0.5%) or an amount (9.99 × 8%).
 * - `rate`: a function's result, such as irr's.
 */
export type Percent = "stated" | "scaled" | "rate"

/** What a number remembers of how it was written. */
export interface Marks {
  readonly percent?: Percent | undefined
  /** The power of the symbol π in the product that made it. π is how a writer changes turns to radians. */
  readonly pi?: number | undefined
  /** The number that a `scaled` percentage was taken of. Only guards read it. */
  readonly partOf?: Quantity["number"] | undefined
  /** Whether it is a product with a percentage in it that is no percentage itself, as 6%/year × 6 months is. Only guards read it. */
  readonly hasRate?: boolean | undefined
  /** For `to ft in`: the units to print it in, each with its size in the last. */
  readonly split?: ReadonlyArray<readonly [unit: string, size: Rational]>
  /** For `to hex`: the base to print it in. */
  readonly base?: 2 | 8 | 16
}

const PERCENTS = { stated: { percent: "stated" }, scaled: { percent: "scaled" }, rate: { percent: "rate" } } as const
const PREFIXES = { 2: "0b", 8: "0o", 16: "0x" } as const

const printComplex = ({ re, im }: Complex, printer: Printer): Printed => {
  const [real, imaginary] = [printer.real(re), printer.real(im)]
  const exact = real.exact && imaginary.exact
  const part = `${imaginary.text.replace(/^(-?)1$/, "$1")}i`
  if (imaginary.text === "0" || real.text === "0") return { text: imaginary.text === "0" ? real.text : part, exact }
  return { text: real.text + (part.startsWith("-") ? part : `+${part}`), exact }
}

const wholeOf = (held: unknown, measure: Measure, marks: Marks | undefined): number | undefined =>
  held instanceof Rational && measure === Measure.PLAIN && marks === undefined ? held.safeInteger : undefined

export class Quantity extends Kind {
  // These are declared and then assigned, because V8 would set a class's own fields in a call of their own.
  declare readonly kind: "quantity"
  declare protected held: Rational | Scalar.Scalar | undefined
  declare readonly measure: Measure
  declare readonly marks: Marks | undefined
  /** The value, if it is a safe integer and nothing more. Loops count in these, and make no fraction for them. */
  declare readonly whole: number | undefined

  constructor(held: Quantity["held"], measure: Measure, marks: Marks | undefined, whole?: number) {
    super()
    this.kind = "quantity"
    this.held = held
    this.measure = measure
    this.marks = marks
    this.whole = whole ?? wholeOf(held, measure, marks)
    hold(whole === undefined && held instanceof Rational ? Scalar.bytesOf(held) : BYTES.number)
  }

  /** A fraction is held as it is, as most numbers are fractions and a list may hold a million. */
  get number(): Rational | Scalar.Scalar {
    return (this.held ??= Rational.from(this.whole ?? 0))
  }

  /** How many of `measure`. */
  get amount(): Scalar.Scalar {
    return this.number instanceof Rational ? Real.from(this.number) : this.number
  }

  /** The amount, if it is known to be a fraction. */
  get fraction(): Rational | undefined {
    return this.number instanceof Rational ? this.number : undefined
  }

  /** The value, if it is a short fraction with no unit and no marks, to which no rule but arithmetic applies. */
  get bare(): Rational | undefined {
    const { number } = this
    return this.marks === undefined && this.measure === Measure.PLAIN && number instanceof Rational && number.isShort
      ? number
      : undefined
  }

  /** Puts the value in a register, if it is a bare number. */
  copyTo(register: Register): boolean {
    const { held, whole } = this
    if (whole !== undefined) return register.set(whole, 1)
    return (
      this.marks === undefined && this.measure === Measure.PLAIN && held instanceof Rational && held.copyTo(register)
    )
  }

  get percent(): Percent | undefined {
    return this.marks?.percent
  }

  get described(): string {
    return this.measure.described
  }

  override asQuantity(): this {
    return this
  }

  /** A number holds unless it is zero. */
  override holds(): Condition {
    if (this.whole !== undefined) return this.whole !== 0
    const { number } = this
    if (number instanceof Rational) return !number.isZero()
    if (number instanceof Term) return Term.choose(Scalar.asTerm(number), 1, 0, 1)
    const { re, im } = Complex.from(number)
    return re.sign("whether this is zero") !== 0 || im.sign("whether this is zero") !== 0
  }

  override key(): Key {
    if (this.whole !== undefined) return this.whole
    const { measure } = this
    const zero = measure.temperature === "reading" ? measure.lone?.absoluteZero : undefined
    const size = measure.isPlain
      ? this.fraction
      : measure.size.rational && this.fraction?.sub(zero ?? 0).mul(measure.size.rational)
    if (size === undefined) {
      throw unsupported(
        "Only an exact fraction can be a key, or a member of a set.",
        "Round it first, as in round(x, 9).",
      )
    }
    if (measure.isNumber) return size.safeInteger ?? `\0${size.inLowestTerms().toString()}`
    return `\0${size.inLowestTerms().toString()} ${measure.dimension.toString()}`
  }

  show(printer: Printer): Shown {
    const { amount, measure, marks } = this
    const { precision, doubt, isResult } = printer.style
    if (amount instanceof Complex) return { ...printComplex(amount, printer), unit: measure.text }
    if (amount instanceof Uncertain && !marks?.split) return this.showUncertain(amount, printer)
    const real = Scalar.asReal(amount, "A line's value")
    if (marks?.base !== undefined && real.rational) {
      const digits = printInteger(Int.abs(real.rational.numerator), marks.base).toUpperCase()
      return printer.word(`${real.rational.sign() < 0 ? "-" : ""}${PREFIXES[marks.base]}${digits}`)
    }
    if (marks?.split && !(doubt & Doubt.estimated)) {
      const { text, exact } = printSplit(real, marks.split, precision ?? SHEET_DIGITS)
      return { text, exact: exact && doubt === Doubt.none, unit: "" }
    }
    const isPercentage = !isResult && measure.isPlain && (this.percent === "stated" || this.percent === "rate")
    const { text, exact, within } = printer.real(isPercentage ? real.mul(100) : real)
    return { text, exact, within, unit: isPercentage ? "%" : measure.text }
  }

  private showUncertain({ value, variance }: Uncertain, printer: Printer): Shown {
    const part = (x: Real): Shown => marked(x, this.measure, this.marks).show(printer)
    const [centre, spread] = [part(value), part(Reals.sqrt(variance))]
    const [text, { unit, within }] = [`${centre.text} ± ${spread.text}`, centre]
    const apart = { value: centre.text, uncertainty: spread.text }
    return { text: unit === "" ? text : `(${text})`, unit, within, exact: centre.exact && spread.exact, apart }
  }

  weigh(census: Census): void {
    const { held, whole } = this
    if (whole !== undefined) census.bytes += isSmall(whole) && SMALL[whole] === this ? 0 : BYTES.number
    else if (!(held instanceof Rational)) Scalar.weigh(this.amount, census)
    else census.bytes += held.isShort || census.isNew(held) ? Scalar.bytesOf(held) : 0
  }
}

const held = (amount: Scalar.Scalar): Quantity["number"] => {
  if (amount instanceof Real) return amount.rational ?? amount
  return isUnsettled(amount) ? held(propagation().provenValueOf(amount)) : amount
}

export const marked = (amount: Scalar.Scalar, measure: Measure, marks: Marks | undefined): Quantity =>
  new Quantity(held(amount), measure, marks)

export const quantity = (amount: Scalar.Scalar, measure: Measure = Measure.PLAIN, percent?: Percent): Quantity =>
  new Quantity(held(amount), measure, percent && PERCENTS[percent])

/** Counts and indices are made so often that every call shares these. */
const SMALL: ReadonlyArray<Quantity> = Array.from(
  { length: 256 },
  (_, n) => new Quantity(Rational.from(n), Measure.PLAIN, undefined),
)

const isSmall = (whole: number): boolean => whole >= 0 && whole < SMALL.length

/** The plain number for a safe integer. */
export const ofWhole = (whole: number): Quantity =>
  isSmall(whole) ? (SMALL[whole] as Quantity) : new Quantity(undefined, Measure.PLAIN, undefined, whole)

const ofFraction = (fraction: Rational): Quantity => {
  const whole = fraction.safeInteger
  return whole !== undefined && isSmall(whole)
    ? ofWhole(whole)
    : new Quantity(fraction, Measure.PLAIN, undefined, whole)
}

export const number = (value: RealLike): Quantity => {
  if (typeof value === "number" && Number.isSafeInteger(value)) return ofWhole(value)
  return value instanceof Real ? quantity(value) : ofFraction(Rational.from(value))
}
