/** The unit that a quantity is shown in: the units that were written, each with its power. */
import { note, spend, uncharged } from "../../budget/index.js"
import { Rational, Real, Reals } from "../../numeric/index.js"
import { ambiguous, say, tooMuch } from "../../errors/index.js"
import { asQuotient, Dimension } from "../Dimension.js"
import type { Unit } from "../find.js"
import { Memo } from "../Memo.js"
import { describeDimension } from "../quantities.js"
import { isCurrency, unitNamed } from "./unitNames.js"

export interface Factor {
  /** As it was written. */
  readonly symbol: string
  readonly unit: Unit
  readonly power: Rational
}

/**
 * What a temperature is, where its unit or its history says.
 * - `reading`: a point on the Celsius or Fahrenheit scale.
 * - `difference`: a step between two readings.
 * - `kelvins`: written in kelvins or degrees Rankine, and so either.
 * - `gap`: one such value less another, or one that is named as a difference.
 */
export type Temperature = "reading" | "difference" | "kelvins" | "gap"

const MAX_FACTORS = 24
const MAX_POWER_BITS = 16
const FACTOR_COST = 1_500
const KELVIN = Dimension.of("K")

/** Inside a compound, or left over from one, a degree is a difference. */
const temperatureOf = (only: Unit | undefined): Temperature | undefined =>
  only?.difference === true || only?.absoluteZero !== undefined ? "difference" : undefined

const ONE = Real.from(1)

/** How many base units their product is. */
export const sizeOfFactors = (factors: ReadonlyArray<Pick<Factor, "unit" | "power">>): Real => {
  let size = ONE
  for (const { unit, power } of factors) {
    if (unit.size.rational?.isOne() === true) continue
    const own = power.isOne() ? unit.size : Reals.pow(unit.size, power)
    size = size === ONE ? own : size.mul(own)
  }
  return size
}

/** Called once the sizes of these units matter. Tells how each with several meanings was read, or refuses it. */
export const noteAssumed = (factors: ReadonlyArray<Factor>): void => {
  for (const { symbol, unit } of factors) {
    if (unit.assumed !== undefined) note(unit.assumed)
    if (unit.meanings === undefined) continue
    throw ambiguous(
      say("twoUnits", symbol, unit.meanings.join(" or ")),
      `In its place, write ${unit.meanings.join(" or ")}.`,
    )
  }
}

const LIGHT_FACTORS = 8
const LIGHT_POWER = 7
const LIGHT_SIZE_BITS = 256

/** Whether arithmetic on these factors is sure to be quick, and gives only fractions, which calls may share. */
const areLight = (factors: ReadonlyArray<Factor>): boolean =>
  factors.length <= LIGHT_FACTORS &&
  factors.every(
    ({ unit, power }) =>
      Math.abs(power.safeInteger ?? Infinity) <= LIGHT_POWER &&
      (unit.size.rational?.bits ?? Infinity) <= LIGHT_SIZE_BITS,
  )

const keyOf = (factors: ReadonlyArray<Factor>): string => {
  let key = ""
  for (const { symbol, unit, power } of factors)
    key += `${symbol}|${unit.name}|${power.safeInteger ?? power.toString()}|`
  return key
}

const writtenMeasures = new Memo<Measure>()

/** A measure, and what the amount is multiplied by to be in it. */
export interface Restated {
  readonly measure: Measure
  readonly scale: Real
}

export class Measure {
  /** An angle is a plain number, so radians are not part of this. */
  readonly dimension: Dimension
  /** The power of the angle in it: 1 for deg and for rpm. */
  readonly turns: Rational
  /** The unit, if it stands alone and to the first power. */
  readonly lone: Unit | undefined
  readonly temperature: Temperature | undefined
  /** Whether it has only a few ordinary units, to small whole powers. Work on such measures is kept between calls. */
  readonly isLight: boolean
  private knownMoney: boolean | undefined
  private knownKey: string | undefined
  private knownStep: Measure | undefined
  private knownSize: Real | undefined
  private knownText: string | undefined

  constructor(
    readonly factors: ReadonlyArray<Factor>,
    temperature?: Temperature,
  ) {
    spend(FACTOR_COST * factors.length)
    if (factors.length > MAX_FACTORS || factors.some(({ power }) => power.bits > MAX_POWER_BITS)) {
      throw tooMuch("The unit of this value has too many parts, or too high a power.", "Convert it with `to` first.")
    }
    const whole = factors.reduce((all, { unit, power }) => all.mul(unit.dimension.pow(power)), Dimension.NONE)
    this.dimension = whole.without("rad")
    this.turns = whole.powerOf("rad")
    this.lone = factors.length === 1 && factors[0]?.power.isOne() === true ? factors[0].unit : undefined
    this.temperature = temperature ?? temperatureOf(this.lone)
    this.isLight = areLight(factors)
  }

  static readonly PLAIN: Measure = new Measure([])

  /** The measure as a person wrote it, where a lone °C is a reading. */
  static written(factors: ReadonlyArray<Factor>): Measure {
    const make = (): Measure => {
      const measure = new Measure(factors)
      const { lone } = measure
      if (lone === undefined || lone.difference === true || !lone.dimension.equals(KELVIN)) return measure
      return new Measure(factors, lone.absoluteZero === undefined ? "kelvins" : "reading")
    }
    return areLight(factors) ? writtenMeasures.get(keyOf(factors), 2 * FACTOR_COST * factors.length, make) : make()
  }

  /** A measure that is named in source: `of("day")`, `of(["g", 1], ["mol", -1])`. */
  static of(...parts: ReadonlyArray<string | readonly [symbol: string, power: number | Rational]>): Measure {
    return new Measure(
      parts.map((part) => {
        const [symbol, power] = typeof part === "string" ? [part, 1] : part
        const unit = unitNamed(symbol)
        if (unit === undefined) throw new RangeError(`${symbol} is not a unit`)
        return { symbol, unit, power: Rational.from(power) }
      }),
    )
  }

  /** Whether it has no unit at all. */
  get isPlain(): boolean {
    return this.factors.length === 0
  }

  /** Whether it is a number, perhaps counted in degrees, percent or mg/kg. */
  get isNumber(): boolean {
    return this.dimension.isNone()
  }

  get isMoney(): boolean {
    const { powers } = this.dimension
    return (this.knownMoney ??=
      powers.length === 1 && powers.every(([base, power]) => power.isOne() && isCurrency(base)))
  }

  /** How many base units one of it is. */
  get size(): Real {
    return (this.knownSize ??= this.once(() => sizeOfFactors(this.factors)))
  }

  /** The same text for the same factors, and for no others. */
  get key(): string {
    return (this.knownKey ??= keyOf(this.factors))
  }

  /**
   * Works out a cached property. It is free for a light measure, which calls share, so that the first call pays no more
   * than the next.
   */
  private once<A>(work: () => A): A {
    return this.isLight ? uncharged(work) : work()
  }

  /** Whether it is the same units to the same powers, however they were spelt. */
  equals(other: Measure): boolean {
    const isSame = ({ unit, power }: Factor, index: number): boolean =>
      unit.name === other.factors[index]?.unit.name && power.equals(other.factors[index].power)
    return this === other || (this.factors.length === other.factors.length && this.factors.every(isSame))
  }

  /** The measure of a difference between two values in this one. */
  get step(): Measure {
    if (this.temperature === "difference" || !this.dimension.equals(KELVIN)) return this
    return (this.knownStep ??= this.once(() => new Measure(this.factors, "difference")))
  }

  /** As a sheet would write it: "kg*m/s^2". It is empty for a plain number. */
  get text(): string {
    return this.isPlain ? "" : (this.knownText ??= this.once(() => this.spelt()))
  }

  private spelt(): string {
    const text = asQuotient(this.factors.map(({ symbol, power }) => [symbol, power]))
    const isStep = this.temperature === "difference" && this.lone?.absoluteZero !== undefined
    return isStep ? `Δ${text.replace(/^deg/, "°")}` : text
  }

  /** For a message: "a plain number", or "km (length)". */
  get described(): string {
    if (this.isPlain) return "a plain number"
    const kind = this.isMoney ? "money" : describeDimension(this.dimension)
    return kind === undefined || this.isNumber ? this.text : `${this.text} (${kind})`
  }
}
