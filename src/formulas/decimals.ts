/** Where the decimal digits of a fraction start and end. */
import { limits } from "../errors/index.js"
import { Int, Rational, Real, Reals } from "../numeric/index.js"

export const tenTo = (exponent: number): Rational => Rational.scaled(1n, exponent)

/** How many decimals write `value` in full, or nothing if they do not end within the printing limit. */
export const decimalsOf = (value: Rational): number | undefined => {
  // A denominator of 2^a·5^b needs max(a, b) decimals, which is less than its length in bits.
  const most = Math.min(Int.bitLength(value.denominator), limits.printedDigits)
  const fraction = value.mod(1).mul(tenTo(most))
  if (!fraction.isInteger()) return undefined
  return Array.from(fraction.toString().padStart(most, "0")).findLastIndex((digit) => digit !== "0") + 1
}

/** The power of ten of the first digit: 2 for 345, and 0 for zero. */
export const exponentOf = (value: Rational): number => {
  if (value.isZero()) return 0
  const nearest = Math.round(value.log2() / Int.LOG2_10)
  return value.abs().compare(tenTo(nearest)) < 0 ? nearest - 1 : nearest
}

/** The same, of any real number. */
export const leadingPower = (x: Real): number =>
  x.rational ? exponentOf(x.rational) : Number(Reals.floor(Reals.log(Reals.abs(x), 10)))
