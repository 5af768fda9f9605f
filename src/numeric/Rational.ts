import { spend } from "../budget/index.js"
import { DivisionByZero, say } from "../errors/index.js"
import * as Int from "./bigints.js"

/** Past about 2,000 digits on both sides, a gcd costs more than the smaller numbers save. */
const REDUCE_BITS = 6_700
/** Products this short fit a double, where one gcd afterwards is quicker than cancelling first. */
const SMALL_BITS = 53
/** The work in any operation, however small its numbers. */
const OVERHEAD = 200

/** A common divisor: the greatest, unless both numbers are long and neither divides the other. */
const commonDivisor = (a: bigint, b: bigint, aBits: number, bBits: number): bigint => {
  if (a === 1n || b === 1n) return 1n
  if (Math.min(aBits, bBits) <= REDUCE_BITS) return Int.gcd(a, b)
  const [large, small] = Int.abs(a) < Int.abs(b) ? [b, a] : [a, b]
  return Int.floorMod(large, small) === 0n ? Int.abs(small) : 1n
}

const without = (n: bigint, divisor: bigint): bigint => (divisor === 1n ? n : Int.divide(n, divisor))

export const divisionByZero = (): DivisionByZero =>
  new DivisionByZero({ message: say("divisionByZero"), suggestion: "Change the divisor so that it is not zero." })

/** A fraction, or a whole number given as a `bigint` or a safe-integer `number`. */
export type RationalLike = Rational | bigint | number

/**
 * An exact fraction. The denominator is positive, and is 1 exactly when the value is whole. Very long fractions are not
 * in lowest terms. Every operation charges the running call, and throws `OverflowError` past the size limit.
 */
export class Rational {
  readonly numeratorBits: number
  readonly denominatorBits: number

  private constructor(
    readonly numerator: bigint,
    readonly denominator: bigint,
  ) {
    this.numeratorBits = Int.roughBits(numerator)
    this.denominatorBits = denominator === 1n ? 1 : Int.roughBits(denominator)
    Int.checkBits(this.bits)
    spend(OVERHEAD + (this.numeratorBits + this.denominatorBits) / 2)
  }

  static readonly ZERO: Rational = new Rational(0n, 1n)
  static readonly ONE: Rational = new Rational(1n, 1n)
  static readonly HALF: Rational = new Rational(1n, 2n)

  static from(value: RationalLike): Rational {
    return value instanceof Rational ? value : new Rational(BigInt(value), 1n)
  }

  static of(numerator: bigint | number, denominator: bigint | number): Rational {
    const n = BigInt(numerator)
    const d = BigInt(denominator)
    if (d === 0n) throw divisionByZero()
    const top = Number(n)
    const bottom = Number(d)
    if (Number.isSafeInteger(top) && Number.isSafeInteger(bottom)) {
      spend(OVERHEAD)
      const small = Int.smallGcd(Math.abs(top), Math.abs(bottom)) * Math.sign(bottom)
      return small === 1 ? new Rational(n, d) : new Rational(BigInt(top / small), BigInt(bottom / small))
    }
    const divisor = commonDivisor(n, d, Int.roughBits(n), Int.roughBits(d))
    return d < 0n
      ? new Rational(without(-n, divisor), without(-d, divisor))
      : new Rational(without(n, divisor), without(d, divisor))
  }

  /** digits × 10^exponent. */
  static scaled(digits: bigint, exponent: number): Rational {
    if (digits === 0n || exponent === 0) return new Rational(digits, 1n)
    Int.checkBits(Math.abs(exponent) * Int.LOG2_10)
    return exponent > 0
      ? new Rational(Int.multiply(digits, Int.pow10(exponent)), 1n)
      : Rational.of(digits, Int.pow10(-exponent))
  }

  /** A constant written in source, such as "0.3048" or "1.6e-19". Users' numbers go through the lexer. */
  static decimal(text: string): Rational {
    const [mantissa = "", exponent = "0"] = text.toLowerCase().split("e")
    const [whole = "", fraction = ""] = mantissa.split(".")
    return Rational.scaled(BigInt(whole + fraction), Number(exponent) - fraction.length)
  }

  static sum(values: Iterable<Rational>): Rational {
    let total = Rational.ZERO
    for (const value of values) total = total.add(value)
    return total
  }

  /** The length of the longer of numerator and denominator. */
  get bits(): number {
    return Math.max(this.numeratorBits, this.denominatorBits)
  }

  /** The same value with no common factor, however long it is. */
  inLowestTerms(): Rational {
    if (this.isInteger()) return this
    const divisor = Int.gcd(this.numerator, this.denominator)
    return new Rational(without(this.numerator, divisor), without(this.denominator, divisor))
  }

  isZero(): boolean {
    return this.numerator === 0n
  }

  isOne(): boolean {
    return this.numerator === 1n && this.denominator === 1n
  }

  isInteger(): boolean {
    return this.denominator === 1n
  }

  sign(): -1 | 0 | 1 {
    return this.numerator < 0n ? -1 : this.numerator === 0n ? 0 : 1
  }

  neg(): Rational {
    return new Rational(-this.numerator, this.denominator)
  }

  abs(): Rational {
    return this.numerator < 0n ? this.neg() : this
  }

  inverse(): Rational {
    const { numerator: n, denominator: d } = this
    if (n === 0n) throw divisionByZero()
    if (Math.min(this.numeratorBits, this.denominatorBits) > REDUCE_BITS) return Rational.of(d, n)
    return n < 0n ? new Rational(-d, -n) : new Rational(d, n)
  }

  /** Knuth 4.5.1: only a factor that the denominators share can cancel, which keeps the gcds small. */
  add(other: RationalLike): Rational {
    const that = Rational.from(other)
    const { numerator: a, denominator: b } = this
    const { numerator: c, denominator: d } = that
    if (b === d) return b === 1n ? new Rational(a + c, 1n) : Rational.of(a + c, b)
    if (this.bits + that.bits < SMALL_BITS) return Rational.of(a * d + c * b, b * d)
    const shared = commonDivisor(b, d, this.denominatorBits, that.denominatorBits)
    const left = without(b, shared)
    const right = without(d, shared)
    const sum = Int.multiply(a, right) + Int.multiply(c, left)
    const divisor = commonDivisor(sum, shared, Int.roughBits(sum), Int.roughBits(shared))
    return Rational.cancelled(without(sum, divisor), Int.multiply(left, without(d, divisor)), this, that)
  }

  sub(other: RationalLike): Rational {
    return this.add(Rational.from(other).neg())
  }

  mul(other: RationalLike): Rational {
    const that = Rational.from(other)
    if (this.bits + that.bits < SMALL_BITS && this.isInteger() && that.isInteger())
      return new Rational(this.numerator * that.numerator, 1n)
    if (this.bits + that.bits < SMALL_BITS)
      return Rational.of(this.numerator * that.numerator, this.denominator * that.denominator)
    const first = commonDivisor(this.numerator, that.denominator, this.numeratorBits, that.denominatorBits)
    const second = commonDivisor(that.numerator, this.denominator, that.numeratorBits, this.denominatorBits)
    const numerator = Int.multiply(without(this.numerator, first), without(that.numerator, second))
    const denominator = Int.multiply(without(this.denominator, second), without(that.denominator, first))
    return Rational.cancelled(numerator, denominator, this, that)
  }

  /** The result of an operation on `a` and `b`: already in lowest terms, unless one was too long to cancel. */
  private static cancelled(numerator: bigint, denominator: bigint, a: Rational, b: Rational): Rational {
    return Math.max(a.bits, b.bits) > REDUCE_BITS
      ? Rational.of(numerator, denominator)
      : new Rational(numerator, denominator)
  }

  div(other: RationalLike): Rational {
    return this.mul(Rational.from(other).inverse())
  }

  /** The floored remainder: it has the sign of the divisor. */
  mod(other: RationalLike): Rational {
    const that = Rational.from(other)
    return this.sub(that.mul(this.floorDiv(that)))
  }

  floorDiv(other: RationalLike): bigint {
    const that = Rational.from(other)
    if (that.isZero()) throw divisionByZero()
    return Int.floorDivide(...this.crossProducts(that))
  }

  /** A whole power. 0^0 is 1. */
  pow(exponent: bigint | number): Rational {
    const base = exponent < 0 ? this.inverse() : this
    const count = Int.abs(BigInt(exponent))
    return new Rational(Int.power(base.numerator, count), Int.power(base.denominator, count))
  }

  floor(): bigint {
    return Int.floorDivide(this.numerator, this.denominator)
  }

  ceil(): bigint {
    return -Int.floorDivide(-this.numerator, this.denominator)
  }

  trunc(): bigint {
    return Int.divide(this.numerator, this.denominator)
  }

  /** The nearest integer; ties go away from zero. */
  round(): bigint {
    return Int.divide(2n * this.numerator + BigInt(this.sign()) * this.denominator, 2n * this.denominator)
  }

  /** The nearest integer; ties go to the even one. */
  roundHalfEven(): bigint {
    return this.mul(2).isInteger() && !this.isInteger() ? 2n * this.div(2).round() : this.round()
  }

  /** Rounded to `places` decimals, ties away from zero. Negative places round to tens, hundreds and so on. */
  roundTo(places: number): Rational {
    return Rational.scaled(this.mul(Rational.scaled(1n, places)).round(), -places)
  }

  private crossProducts(that: Rational): [bigint, bigint] {
    spend(Int.productCost(this.numeratorBits, that.denominatorBits))
    spend(Int.productCost(that.numeratorBits, this.denominatorBits))
    return [this.numerator * that.denominator, that.numerator * this.denominator]
  }

  compare(other: RationalLike): -1 | 0 | 1 {
    const [left, right] = this.crossProducts(Rational.from(other))
    return left < right ? -1 : left > right ? 1 : 0
  }

  equals(other: RationalLike): boolean {
    const that = Rational.from(other)
    const isReduced = this.bits <= SMALL_BITS && that.bits <= SMALL_BITS
    return isReduced
      ? this.numerator === that.numerator && this.denominator === that.denominator
      : this.compare(that) === 0
  }

  /** log2 of the absolute value, as an estimate of size. */
  log2(): number {
    return Int.log2(this.numerator) - Int.log2(this.denominator)
  }

  /** A double near this value, for estimates and first guesses. Never print it. */
  toNumber(): number {
    return this.bits < 1000 ? Number(this.numerator) / Number(this.denominator) : this.sign() * 2 ** this.log2()
  }

  /** "7" or "-1/3". */
  toString(): string {
    const numerator = Int.digitsOf(this.numerator)
    return this.isInteger() ? numerator : `${numerator}/${Int.digitsOf(this.denominator)}`
  }
}
