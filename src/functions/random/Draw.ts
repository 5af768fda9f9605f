/** One call that draws random numbers: its arguments by name, and where its numbers come from. */
import { drew, spend } from "../../budget/index.js"
import { invalid, outside } from "../../errors/index.js"
import { Stream } from "../../formulas/statistics/Stream.js"
import { Rational } from "../../numeric/index.js"
import { asWhole, Doubt, NONE, number, plainAmount, type Quantity, type Value } from "../../values/index.js"
import { asReal } from "../../values/Scalar.js"
import type { Args } from "../Args.js"
import { type Family, type SheetFunction, type Traits, whole } from "../entry.js"

/** A draw is a short decimal, so that exact arithmetic on it stays quick, and engines' last bits seldom show. */
const DIGITS = 9
const SHARE_DIGITS = 15
const DRAW_COST = 100

export const decimal = (x: number): Quantity => {
  spend(DRAW_COST)
  if (!Number.isFinite(x)) throw outside("A draw is too large for these parameters.", "Draw its logarithm instead.")
  if (Math.abs(x) < 1e-290) return number(0)
  const exponent = Math.floor(Math.log10(Math.abs(x))) + 1 - DIGITS
  return number(Rational.scaled(Math.round(x / 10 ** exponent), exponent))
}

/** What a parameter may be. */
const RANGES = {
  "any number": () => true,
  "above 0": (x: number) => x > 0,
  "0 or more": (x: number) => x >= 0,
  "from 0 to 1": (x: number) => x >= 0 && x <= 1,
  "above 0 and at most 1": (x: number) => x > 0 && x <= 1,
  "from 0 to 10^15": (x: number) => x >= 0 && x <= 1e15,
}

export class Draw {
  constructor(
    readonly stream: Stream,
    readonly args: Args,
    readonly names: ReadonlyArray<string>,
    /** One for each name. */
    readonly values: ReadonlyArray<Value>,
  ) {}

  with(values: ReadonlyArray<Value>): Draw {
    return new Draw(this.stream, this.args, this.names, values)
  }

  option(name: string): Value | undefined {
    const value = this.values[this.names.indexOf(name)]
    return value === NONE ? undefined : value
  }

  value(name: string, fallback?: number): Value {
    const value = this.option(name) ?? (fallback === undefined ? undefined : number(fallback))
    if (value) return value
    throw invalid(`${this.args.name} needs ${name}.`, `Call it as ${this.args.name}(${this.names.join(", ")}).`)
  }

  quantity(name: string, fallback?: number): Quantity {
    return this.value(name, fallback).asQuantity(this.args.name)
  }

  whole(name: string, least?: bigint, fallback?: number): bigint {
    return asWhole(this.value(name, fallback), name, least)
  }

  private checked(name: string, x: number, range: keyof typeof RANGES): number {
    if (Number.isFinite(x) && RANGES[range](x)) return x
    throw outside(
      `In ${this.args.name}, ${name} must be ${range}${Number.isFinite(x) ? "" : " below 10^308"}.`,
      `Check the order of the arguments: ${this.args.name}(${this.names.join(", ")}).`,
    )
  }

  /** A parameter with no unit. */
  plain(name: string, range: keyof typeof RANGES, fallback?: number): number {
    return this.checked(name, asReal(plainAmount(this.quantity(name, fallback), name), name).toNumber(), range)
  }

  /** A parameter that stretches a draw, and may have a unit. */
  scale(name: string, range: keyof typeof RANGES, fallback?: number): Quantity {
    const scale = this.quantity(name, fallback)
    this.checked(name, (scale.fraction ?? asReal(scale.amount, name)).sign(), range)
    return scale
  }

  /** From 0 up to 1, and never 1. */
  share(): Quantity {
    return number(Rational.scaled(this.stream.below(10 ** SHARE_DIGITS), -SHARE_DIGITS))
  }

  /** One of `count` whole numbers from `first` on. */
  among(first: bigint, count: bigint, step = 1n): Quantity {
    if (count > 0n) return number(first + step * this.stream.belowLong(count))
    throw outside("This range has no whole number to draw.", "Give the lower end first.")
  }
}

/** Functions that draw, by name. Each has its parameters as the registry writes them, and the code of one draw. */
export type Draws = Readonly<
  Record<string, readonly [parameters: string, draw: (call: Draw) => Value, traits?: Traits]>
>

const firstStream = (): Stream => new Stream("")

const sheetStream = ({ host }: Args): Stream => host.stateOf(firstStream)

const entryOf = ([parameters, draw, traits]: Draws[string], isMethod: boolean): SheetFunction => {
  const names = parameters.match(/\w+/g) ?? []
  const run = (args: Args): Value => {
    const [owner] = args.values
    const given = isMethod ? args.values.slice(1) : args.values
    const values = parameters.includes("…")
      ? given
      : names.map((name, place) => {
          const [placed, named] = [given[place], args.keywords?.get(name)]
          if (placed && named && placed !== named) throw invalid(`${args.name} has ${name} twice.`, "Give it once.")
          return placed ?? named ?? NONE
        })
    spend(DRAW_COST)
    args.host.changes()
    args.host.doubts(Doubt.unproven)
    drew(
      "Random draws come from a fixed seed, so the same sheet repeats them. They are not Python's or NumPy's numbers.",
    )
    return draw(
      new Draw(isMethod && owner && "stream" in owner ? owner.stream : sheetStream(args), args, names, values),
    )
  }
  const all = isMethod ? ["self", parameters].filter(Boolean).join(", ") : parameters
  return whole(all, "a random draw", run, { keywords: names, ...traits })
}

/** The draws as functions of the sheet's own stream, or as methods of a generator. */
export const familyOf = (draws: Draws, isMethod = false): Family =>
  Object.fromEntries(Object.entries(draws).map(([name, draw]) => [name, entryOf(draw, isMethod)]))
