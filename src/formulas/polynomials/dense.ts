/** Exact arithmetic on polynomials with whole coefficients. */
import { spend } from "../../budget/index.js"
import { Int, type Rational } from "../../numeric/index.js"
import { clearDenominators, primitive } from "../proportions.js"

/** Coefficients from the constant up. The last is not zero, and the zero polynomial has none. */
export type Polynomial = ReadonlyArray<bigint>

/** A complex number with whole parts. */
export type Gaussian = readonly [re: bigint, im: bigint]

const trimmed = (p: ReadonlyArray<bigint>): Polynomial =>
  p.slice(0, p.findLastIndex((coefficient) => coefficient !== 0n) + 1)

export const leading = (p: Polynomial): bigint => p.at(-1) ?? 0n

export const derivative = (p: Polynomial): Polynomial =>
  p.slice(1).map((coefficient, i) => Int.multiply(coefficient, BigInt(i + 1)))

/** The remainder of a by b, up to a constant factor. */
const remainder = (a: Polynomial, b: Polynomial): Polynomial => {
  let rest = a
  while (rest.length >= b.length) {
    const [top, shift] = [leading(rest), rest.length - b.length]
    spend(rest.length * Int.roughBits(top))
    rest = trimmed(rest.map((x, i) => Int.multiply(x, leading(b)) - Int.multiply(top, b[i - shift] ?? 0n)))
  }
  return primitive(rest)
}

/** The value at 2^width. */
const packed = (f: Polynomial, width: number): bigint => {
  spend((f.length * f.length * width) / 20)
  return f.reduceRight((total, coefficient) => (total << BigInt(width)) + coefficient, 0n)
}

/** The polynomial with small coefficients that has this value at 2^width, less their common factor. */
const unpacked = (value: bigint, width: number): Polynomial => {
  const digits: bigint[] = []
  for (let rest = value; rest !== 0n;) {
    const digit = BigInt.asIntN(width, rest)
    digits.push(digit)
    rest = (rest - digit) >> BigInt(width)
  }
  return primitive(digits)
}

/** An integer gcd of this length takes a sixth of a call's work. */
export const LONGEST_GCD_BITS = 40_000

/**
 * The heuristic gcd of Char, Geddes and Gonnet: at a point above twice the coefficients of `a`, the digits of the gcd of
 * two values are the gcd of the polynomials whenever they divide both. `undefined` if they are too long for it.
 */
export const heuristicGcd = (a: Polynomial, b: Polynomial): Polynomial | undefined => {
  const height = a.reduce((most, coefficient) => Math.max(most, Int.roughBits(coefficient)), 0)
  for (let width = height + 8; width * (Math.max(a.length, b.length) - 1) <= LONGEST_GCD_BITS; width *= 2) {
    const common = unpacked(Int.gcd(packed(a, width), packed(b, width)), width)
    if (common.length === 1 || (quotient(a, common) && quotient(b, common))) return common
  }
  return undefined
}

const euclid = (a: Polynomial, b: Polynomial): Polynomial =>
  b.length === 0 ? primitive(a) : euclid(b, remainder(a, b))

/** The largest prime below 2^26, so that two products of remainders add up to a safe integer. */
const PRIME = 67_108_859

/** Whether their remainders by a prime show that the two have no common factor, as they nearly always do if so. */
const areCoprime = (a: Polynomial, b: Polynomial): boolean => {
  const residues = (p: Polynomial): number[] => p.map((coefficient) => Number(Int.floorMod(coefficient, BigInt(PRIME))))
  let [u, v] = [residues(a), residues(b)]
  if (u.at(-1) === 0 || v.at(-1) === 0) return false
  while (v.length > 1) {
    const [top = 0, lead = 0, shift] = [u.at(-1), v.at(-1), u.length - v.length]
    if (shift < 0) [u, v] = [v, u]
    else {
      u = u.map((x, i) => (x * lead - top * (v[i - shift] ?? 0)) % PRIME)
      while (u.at(-1) === 0) u.pop()
      spend(50 + 25 * u.length)
    }
  }
  return v.length === 1
}

/** Euclid's remainders grow long in a high degree, so the quicker ways are tried first. */
const gcd = (a: Polynomial, b: Polynomial): Polynomial => {
  if (Math.min(a.length, b.length) <= 2) return euclid(a, b)
  return areCoprime(a, b) ? [1n] : (heuristicGcd(a, b) ?? euclid(a, b))
}

/** a/b, if it has whole coefficients. By Gauss's lemma it has them whenever b is primitive and divides a. */
export const quotient = (a: Polynomial, b: Polynomial): Polynomial | undefined => {
  const rest = [...a]
  const result: bigint[] = []
  for (let place = a.length - b.length; place >= 0; place--) {
    const factor = Int.divide(rest[place + b.length - 1] ?? 0n, leading(b))
    b.forEach((coefficient, i) => {
      rest[place + i] = (rest[place + i] ?? 0n) - Int.multiply(factor, coefficient)
    })
    result.push(factor)
  }
  return rest.every((coefficient) => coefficient === 0n) ? result.reverse() : undefined
}

const without = (p: Polynomial, factor: Polynomial): Polynomial => quotient(p, factor) as Polynomial

const squareFreeFactors = (p: Polynomial): Polynomial[] => {
  const factors: Polynomial[] = []
  let repeated = gcd(p, derivative(p))
  for (let distinct = without(primitive(p), repeated); distinct.length > 1;) {
    const again = gcd(distinct, repeated)
    factors.push(without(distinct, again))
    ;[distinct, repeated] = [again, without(repeated, again)]
  }
  return factors
}

/**
 * Splits a polynomial that is not 0. `zeros` is how often 0 is a root. The kth of `factors` has, once each, the other
 * roots that occur k times.
 */
export const byMultiplicity = (coefficients: ReadonlyArray<Rational>): { zeros: number; factors: Polynomial[] } => {
  const zeros = coefficients.findIndex((coefficient) => !coefficient.isZero())
  return { zeros, factors: squareFreeFactors(trimmed(clearDenominators(coefficients.slice(zeros)))) }
}

/** d^degree·p(x/d), whose roots are d times those of p. */
export const scaleRoots = (p: Polynomial, d: bigint): Polynomial => {
  const coefficients: bigint[] = []
  let factor = 1n
  for (const coefficient of p.toReversed()) {
    if (coefficients.length > 0) factor = Int.multiply(factor, d)
    coefficients.push(Int.multiply(coefficient, factor))
  }
  return coefficients.reverse()
}

/** A bound on the bits in either part. */
export const sizeOf = ([re, im]: Gaussian): number => Int.roughBits(Int.abs(re) | Int.abs(im))

export const evaluate = (p: Polynomial, [x, y]: Gaussian): Gaussian => {
  const bits = sizeOf([x, y])
  const longest = Math.max(Int.roughBits(leading(p)) + (p.length * bits) / 2, Int.roughBits(p[0] ?? 0n) / 2)
  spend(p.length * (y === 0n ? 2 : 4) * Int.productCost(longest, bits))
  let [re, im] = [0n, 0n]
  for (const coefficient of p.toReversed()) [re, im] = [re * x - im * y + coefficient, re * y + im * x]
  return [re, im]
}

/** A polynomial whose real roots are the real t with p(origin + t·direction) = 0, for a direction of 1 or i. */
export const alongLine = (p: Polynomial, [x, y]: Gaussian, [dx, dy]: Gaussian): Polynomial => {
  let value: Gaussian[] = []
  for (const coefficient of p.toReversed()) {
    const before = value
    value = [...before, [0n, 0n] as const].map(([a, b], i) => {
      const [re, im] = before[i - 1] ?? [0n, 0n]
      const [raisedRe, raisedIm] = i === 0 ? [coefficient, 0n] : [re * dx - im * dy, re * dy + im * dx]
      return [raisedRe + Int.multiply(a, x) - Int.multiply(b, y), raisedIm + Int.multiply(a, y) + Int.multiply(b, x)]
    })
  }
  return gcd(trimmed(value.map(([re]) => re)), trimmed(value.map(([, im]) => im)))
}
