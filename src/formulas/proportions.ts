/** Lists of fractions as lists of whole numbers in the same proportion. */
import { Int, type Rational } from "../numeric/index.js"

export const commonDenominator = (values: ReadonlyArray<Rational>): bigint =>
  values.reduce((common, { denominator }) => (denominator === 1n ? common : Int.lcm(common, denominator)), 1n)

/** The values times `common`, a multiple of every denominator. */
export const clearDenominators = (
  values: ReadonlyArray<Rational>,
  common: bigint = commonDenominator(values),
): bigint[] => values.map((value) => (common === 1n ? value : value.mul(common)).numerator)

export const commonFactor = (values: ReadonlyArray<bigint>): bigint =>
  values.reduce((common, value) => (common === 1n ? common : Int.gcd(common, value)), 0n)

/** The values without their common factor. */
export const primitive = (values: ReadonlyArray<bigint>): ReadonlyArray<bigint> => {
  const common = commonFactor(values)
  return common <= 1n ? values : values.map((value) => Int.divide(value, common))
}
