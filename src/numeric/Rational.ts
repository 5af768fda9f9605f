import { spend } from "../budget/index.js"
import { DivisionByZero, say } from "../errors/index.js"
import * as Int from "./bigints.js"
import { isMultiple, isSafe, Register, TENS } from "./Register.js"

/** Past about 2,000 digits on both sides, a gcd costs more than the smaller numbers save. */
const REDUCE_BITS = 6_700
/** The work in an operation on long integers, before their length counts. */
const OVERHEAD = 200
/** The work in making a fraction of two doubles, and in reducing one. */
const SHORT_COST = 40
const SHORT_GCD_COST = 80

const SAFE_BITS = 53

/** The operands of an operation on short fractions. Its result is left in the first. */
const LEFT = new Register()
const RIGHT = new Register()

const bitsIn = (n: number): number => {
  const size = Math.abs(n)
  return size < 2 ** 32 ? 32 - Math.clz32(size) : 64 - Math.clz32(size / 2 ** 32)
}

/** Every short decimal has a denominator that divides this. */
const DECIMALS = 1e15

/** The greatest common divisor of safe integers. A decimal's can only be made of twos and fives. */
const shortGcd = (top: number, bottom: number): number => {
  if (top === 0 || !isMultiple(DECIMALS, bottom)) return Int.smallGcd(Math.abs(top), bottom)
  // The lowest bit that is set in either is the power of two that divides both.
  let divisor = (top | bottom) & -(top | bottom)
  while (isMultiple(top, 5 * divisor) && isMultiple(bottom, 5 * divisor)) divisor *= 5
  return divisor
}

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
 *
 * A fraction is short when both its parts are safe integers. It is then held, and worked on, in doubles.
 */
export class Rational {
  private constructor(
    /** Both are numbers in a short fraction, and both are BigInts in any other. */
    private readonly top: number | bigint,
    private readonly bottom: number | bigint,
    private readonly lengths: readonly [top: number, bottom: number] | undefined,
  ) {}

  /** A fraction of safe integers that have no common factor. */
  private static short(top: number, bottom: number): Rational {
    spend(SHORT_COST)
    return new Rational(top === 0 ? 0 : top, bottom, undefined)
  }

  /** A fraction of safe integers, in lowest terms. `bottom` is not zero. */
  private static reduced(top: number, bottom: number): Rational {
    if (bottom === 1) return Rational.short(top, 1)
    spend(SHORT_GCD_COST)
    const divisor = shortGcd(top, Math.abs(bottom)) * Math.sign(bottom)
    return Rational.short(top / divisor, bottom / divisor)
  }

  /** A fraction of integers that need no reducing. */
  private static make(top: bigint, bottom: bigint): Rational {
    const topBits = Int.roughBits(top)
    const bottomBits = bottom === 1n ? 1 : Int.roughBits(bottom)
    Int.checkBits(Math.max(topBits, bottomBits))
    spend(OVERHEAD + (topBits + bottomBits) / 2)
    return topBits <= SAFE_BITS && bottomBits <= SAFE_BITS
      ? new Rational(Number(top), Number(bottom), undefined)
      : new Rational(top, bottom, [topBits, bottomBits])
  }

  static readonly ZERO: Rational = Rational.short(0, 1)
  static readonly ONE: Rational = Rational.short(1, 1)
  static readonly HALF: Rational = Rational.short(1, 2)

  static from(value: RationalLike): Rational {
    if (typeof value === "object") return value
    return typeof value === "number" && Number.isSafeInteger(value)
      ? Rational.short(value, 1)
      : Rational.make(BigInt(value), 1n)
  }

  static of(numerator: bigint | number, denominator: bigint | number): Rational {
    const top = Number(numerator)
    const bottom = Number(denominator)
    if (bottom === 0) throw divisionByZero()
    if (Number.isSafeInteger(top) && Number.isSafeInteger(bottom)) return Rational.reduced(top, bottom)
    const n = BigInt(numerator)
    const d = BigInt(denominator)
    const divisor = commonDivisor(n, d, Int.roughBits(n), Int.roughBits(d))
    return d < 0n
      ? Rational.make(without(-n, divisor), without(-d, divisor))
      : Rational.make(without(n, divisor), without(d, divisor))
  }

  /** digits × 10^exponent. */
  static scaled(digits: bigint | number, exponent: number): Rational {
    const [short, scale] = [Number(digits), TENS[Math.abs(exponent)]]
    if (scale !== undefined && isSafe(exponent > 0 ? short * scale : short))
      return exponent > 0 ? Rational.short(short * scale, 1) : Rational.reduced(short, scale)
    if (short === 0 || exponent === 0) return Rational.from(digits)
    Int.checkBits(Math.abs(exponent) * Int.LOG2_10)
    return exponent > 0
      ? Rational.make(Int.multiply(BigInt(digits), Int.pow10(exponent)), 1n)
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

  get numerator(): bigint {
    return typeof this.top === "number" ? BigInt(this.top) : this.top
  }

  get denominator(): bigint {
    if (this.bottom === 1) return 1n
    return typeof this.bottom === "number" ? BigInt(this.bottom) : this.bottom
  }

  get numeratorBits(): number {
    return this.lengths?.[0] ?? bitsIn(this.top as number)
  }

  get denominatorBits(): number {
    return this.lengths?.[1] ?? bitsIn(this.bottom as number)
  }

  /** The length of the longer of numerator and denominator. */
  get bits(): number {
    return Math.max(this.numeratorBits, this.denominatorBits)
  }

  get isShort(): boolean {
    return this.lengths === undefined
  }

  /** The value, if it is a safe integer. */
  get safeInteger(): number | undefined {
    return this.bottom === 1 ? (this.top as number) : undefined
  }

  /** Puts the value in a register, or gives false if it is not short. */
  copyTo(register: Register): boolean {
    if (this.lengths !== undefined) return false
    register.top = this.top as number
    register.bottom = this.bottom as number
    return true
  }

  private isLoadedWith(that: Rational): boolean {
    return this.copyTo(LEFT) && that.copyTo(RIGHT)
  }

  /** The value times 10^places, if that is a safe integer. */
  inPlaces(places: number): number | undefined {
    const { top, bottom } = this
    const scale = TENS[places]
    if (typeof top !== "number" || scale === undefined || scale % (bottom as number) !== 0) return undefined
    const count = top * (scale / (bottom as number))
    return isSafe(count) ? count : undefined
  }

  /** The same value with no common factor, however long it is. */
  inLowestTerms(): Rational {
    if (this.isShort || this.isInteger()) return this
    const divisor = Int.gcd(this.numerator, this.denominator)
    return Rational.make(without(this.numerator, divisor), without(this.denominator, divisor))
  }

  isZero(): boolean {
    return this.top === 0 || this.top === 0n
  }

  isOne(): boolean {
    return this.top === 1 && this.bottom === 1
  }

  isInteger(): boolean {
    return this.bottom === 1 || this.bottom === 1n
  }

  sign(): -1 | 0 | 1 {
    return this.top < 0 ? -1 : this.top > 0 ? 1 : 0
  }

  neg(): Rational {
    const { top, bottom } = this
    return typeof top === "number" ? Rational.short(-top, bottom as number) : Rational.make(-top, bottom as bigint)
  }

  abs(): Rational {
    return this.top < 0 ? this.neg() : this
  }

  inverse(): Rational {
    if (this.isZero()) throw divisionByZero()
    if (typeof this.top === "number")
      return Rational.short(Math.sign(this.top) * (this.bottom as number), Math.abs(this.top))
    const { numerator: n, denominator: d } = this
    if (Math.min(this.numeratorBits, this.denominatorBits) > REDUCE_BITS) return Rational.of(d, n)
    return n < 0n ? Rational.make(-d, -n) : Rational.make(d, n)
  }

  add(other: RationalLike): Rational {
    const that = Rational.from(other)
    return this.shortSum(1, that) ?? this.longSum(that)
  }

  sub(other: RationalLike): Rational {
    const that = Rational.from(other)
    return this.shortSum(-1, that) ?? this.longSum(that.neg())
  }

  private shortSum(sign: 1 | -1, that: Rational): Rational | undefined {
    if (!(this.isLoadedWith(that) && LEFT.add(RIGHT, sign))) return undefined
    const { top, bottom } = LEFT
    return this.bottom === 1 || that.bottom === 1 ? Rational.short(top, bottom) : Rational.reduced(top, bottom)
  }

  /** Knuth 4.5.1: only a factor that the denominators share can cancel, which keeps the gcds small. */
  private longSum(that: Rational): Rational {
    const { numerator: a, denominator: b } = this
    const { numerator: c, denominator: d } = that
    if (b === d) return b === 1n ? Rational.make(a + c, 1n) : Rational.of(a + c, b)
    const shared = commonDivisor(b, d, this.denominatorBits, that.denominatorBits)
    const left = without(b, shared)
    const right = without(d, shared)
    const sum = Int.multiply(a, right) + Int.multiply(c, left)
    const divisor = commonDivisor(sum, shared, Int.roughBits(sum), Int.roughBits(shared))
    return Rational.cancelled(without(sum, divisor), Int.multiply(left, without(d, divisor)), this, that)
  }

  mul(other: RationalLike): Rational {
    const that = Rational.from(other)
    if (this.isLoadedWith(that) && LEFT.mul(RIGHT)) return Rational.reduced(LEFT.top, LEFT.bottom)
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
      : Rational.make(numerator, denominator)
  }

  div(other: RationalLike): Rational {
    return this.mul(Rational.from(other).inverse())
  }

  /** The floored remainder: it has the sign of the divisor. */
  mod(other: RationalLike): Rational {
    const that = Rational.from(other)
    if (this.isLoadedWith(that) && LEFT.mod(RIGHT)) return Rational.reduced(LEFT.top, LEFT.bottom)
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
    return Rational.make(Int.power(base.numerator, count), Int.power(base.denominator, count))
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
    const isTie = !this.isInteger() && this.mul(2).isInteger()
    return isTie ? 2n * this.div(2).round() : this.round()
  }

  /** Rounded to `places` decimals, ties away from zero. Negative places round to tens, hundreds and so on. */
  roundTo(places: number): Rational {
    if (this.copyTo(LEFT) && LEFT.round(places, true)) return Rational.reduced(LEFT.top, LEFT.bottom)
    return Rational.scaled(this.mul(Rational.scaled(1n, places)).round(), -places)
  }

  private crossProducts(that: Rational): [bigint, bigint] {
    spend(Int.productCost(this.numeratorBits, that.denominatorBits))
    spend(Int.productCost(that.numeratorBits, this.denominatorBits))
    return [this.numerator * that.denominator, that.numerator * this.denominator]
  }

  compare(other: RationalLike): -1 | 0 | 1 {
    const that = Rational.from(other)
    spend(SHORT_COST)
    const order = this.isLoadedWith(that) ? LEFT.compare(RIGHT) : undefined
    if (order !== undefined) return order
    const [left, right] = this.crossProducts(that)
    return left < right ? -1 : left > right ? 1 : 0
  }

  equals(other: RationalLike): boolean {
    const that = Rational.from(other)
    return this.isShort && that.isShort
      ? this.top === that.top && this.bottom === that.bottom
      : this.compare(that) === 0
  }

  /** log2 of the absolute value, as an estimate of size. */
  log2(): number {
    return Int.log2(this.numerator) - Int.log2(this.denominator)
  }

  /** A double near this value, for estimates and first guesses. Never print it. */
  toNumber(): number {
    return this.bits < 1000 ? Number(this.top) / Number(this.bottom) : this.sign() * 2 ** this.log2()
  }

  /** "7" or "-1/3". */
  toString(): string {
    if (this.isShort) return this.bottom === 1 ? String(this.top) : `${String(this.top)}/${String(this.bottom)}`
    const numerator = Int.digitsOf(this.numerator)
    return this.isInteger() ? numerator : `${numerator}/${Int.digitsOf(this.denominator)}`
  }
}
