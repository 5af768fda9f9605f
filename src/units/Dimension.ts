import { Rational, type RationalLike } from "../numeric/index.js"

type Power = readonly [base: string, power: Rational]

/** The order in which bases are written. Any others follow, in alphabetical order. */
const RANKS = new Map(["kg", "m", "s", "A", "K", "mol", "cd", "rad", "bit"].map((base, rank) => [base, rank]))

const comesBefore = (a: string, b: string): boolean => {
  const order = (RANKS.get(a) ?? RANKS.size) - (RANKS.get(b) ?? RANKS.size)
  return order === 0 ? a < b : order < 0
}

const written = (base: string, power: Rational): string =>
  power.isInteger() ? (power.numerator === 1n ? base : `${base}^${power.toString()}`) : `${base}^(${power.toString()})`

/** A product of powers as text, with the negative ones below the line. */
export const asQuotient = (powers: ReadonlyArray<Power>): string => {
  let above = ""
  let below = ""
  for (const [base, power] of powers) {
    if (power.sign() > 0) above += (above && "*") + written(base, power)
    if (power.sign() < 0) below += (below && "*") + written(base, power.neg())
  }
  return (above || "1") + (below.includes("*") ? `/(${below})` : below && `/${below}`)
}

/** What a quantity measures: a product of powers of bases. Any string can be a base, such as a currency code. */
export class Dimension {
  /** `powers` are in order, and none is zero. */
  private constructor(readonly powers: ReadonlyArray<Power>) {}

  static readonly NONE: Dimension = new Dimension([])

  static of(base: string): Dimension {
    return new Dimension([[base, Rational.ONE]])
  }

  mul(other: Dimension): Dimension {
    if (other.isNone()) return this
    if (this.isNone()) return other
    // Both lists are in order, so this is a merge.
    const powers: Power[] = []
    let next = 0
    for (const mine of this.powers) {
      let theirs = other.powers[next]
      for (; theirs !== undefined && comesBefore(theirs[0], mine[0]); theirs = other.powers[++next]) powers.push(theirs)
      if (theirs?.[0] === mine[0]) {
        const sum = mine[1].add(theirs[1])
        if (!sum.isZero()) powers.push([mine[0], sum])
        next++
      } else powers.push(mine)
    }
    for (const theirs of other.powers.slice(next)) powers.push(theirs)
    return new Dimension(powers)
  }

  div(other: Dimension): Dimension {
    return other.isNone() ? this : this.mul(new Dimension(other.powers.map(([base, power]) => [base, power.neg()])))
  }

  pow(exponent: RationalLike): Dimension {
    if (this.isNone() || exponent === 1 || exponent === Rational.ONE) return this
    const by = Rational.from(exponent)
    return by.isZero() ? Dimension.NONE : new Dimension(this.powers.map((one) => [one[0], one[1].mul(by)]))
  }

  equals(other: Dimension): boolean {
    if (this === other) return true
    return (
      this.powers.length === other.powers.length &&
      this.powers.every((one, i) => one[0] === other.powers[i]?.[0] && one[1].equals(other.powers[i][1]))
    )
  }

  isNone(): boolean {
    return this.powers.length === 0
  }

  powerOf(base: string): Rational {
    return this.powers.find((one) => one[0] === base)?.[1] ?? Rational.ZERO
  }

  without(base: string): Dimension {
    return this.powerOf(base).isZero() ? this : new Dimension(this.powers.filter(([other]) => other !== base))
  }

  /** "kg*m^2/s^2", "m^(1/2)", or "1" for a plain number. */
  toString(): string {
    return asQuotient(this.powers)
  }
}
