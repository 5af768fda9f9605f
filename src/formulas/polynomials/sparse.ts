/** Polynomials with whole coefficients, kept as their terms because dated cash flows have few terms and a high degree. */
import { Int, Rational } from "../../numeric/index.js"
import { derivative, heuristicGcd, LONGEST_GCD_BITS, type Polynomial, quotient } from "./dense.js"

export interface Monomial {
  readonly coefficient: bigint
  readonly exponent: bigint
}

/** Terms that are not zero, by rising exponent. The first exponent is 0. */
export type Sparse = ReadonlyArray<Monomial>

export const degreeOf = (f: Sparse): bigint => f.at(-1)?.exponent ?? 0n

/** The bits in the longest coefficient. */
export const heightOf = (f: Sparse): number =>
  f.reduce((most, { coefficient }) => Math.max(most, Int.roughBits(coefficient)), 0)

/** The polynomial whose roots are the reciprocals of those of `f`. */
export const reversed = (f: Sparse): Sparse =>
  f.map(({ coefficient, exponent }) => ({ coefficient, exponent: degreeOf(f) - exponent })).reverse()

/** Whether a fraction between 0 and 1 is a root. If so, every step of Horner's rule is whole, by Gauss's lemma. */
export const isRoot = (f: Sparse, x: Rational): boolean => {
  let [value, above] = [Rational.ZERO, degreeOf(f)]
  for (const { coefficient, exponent } of f.toReversed()) {
    if (!value.isZero()) {
      if (above - exponent > value.bits) return false
      value = value.mul(x.pow(above - exponent))
    }
    if (!value.isInteger()) return false
    value = value.add(coefficient)
    above = exponent
  }
  return value.isZero()
}

const toDense = (f: Sparse): Polynomial => {
  const dense = new Array<bigint>(Number(degreeOf(f)) + 1).fill(0n)
  for (const { coefficient, exponent } of f) dense[Number(exponent)] = coefficient
  return dense
}

export const fromDense = (dense: Polynomial): Sparse =>
  dense.flatMap((coefficient, index) => (coefficient === 0n ? [] : [{ coefficient, exponent: BigInt(index) }]))

/**
 * `f` as the product of a part that has each root once and a part that has only its repeated roots, gcd(f, f′).
 * `undefined` if no root is repeated, or `f` is too long to tell.
 */
export const splitRepeated = (f: Sparse): { simple: Sparse; repeated: Sparse } | undefined => {
  if (degreeOf(f) > LONGEST_GCD_BITS / 8) return undefined
  const dense = toDense(f)
  const common = heuristicGcd(dense, derivative(dense))
  const simple = common && common.length > 1 ? quotient(dense, common) : undefined
  return common && simple && { simple: fromDense(simple), repeated: fromDense(common) }
}
