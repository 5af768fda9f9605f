/** Exact arithmetic on polynomials in several variables, with whole coefficients. */
import { spend } from "../../budget/index.js"
import { Int } from "../../numeric/index.js"

/**
 * A whole number, or a polynomial in the variable that sorts first, whose coefficients hold the others. They run from the
 * constant up. There are at least two, and the last is not zero.
 */
export type Multivariate = bigint | { readonly variable: string; readonly coefficients: ReadonlyArray<Multivariate> }

export interface Monomial {
  readonly coefficient: bigint
  readonly powers: ReadonlyArray<readonly [variable: string, power: number]>
}

const PART_COST = 120

export const inVariable = (variable: string, all: ReadonlyArray<Multivariate>): Multivariate => {
  spend(PART_COST * all.length)
  const coefficients = all.slice(0, all.findLastIndex((part) => part !== 0n) + 1)
  return coefficients.length > 1 ? { variable, coefficients } : (coefficients[0] ?? 0n)
}

const coefficientsOf = (p: Multivariate, variable: string): ReadonlyArray<Multivariate> =>
  typeof p !== "bigint" && p.variable === variable ? p.coefficients : [p]

const firstVariable = (p: Multivariate, q: Multivariate): string => {
  const [a, b] = [typeof p === "bigint" ? undefined : p.variable, typeof q === "bigint" ? undefined : q.variable]
  return (a !== undefined && b !== undefined && b < a ? b : (a ?? b)) as string
}

export const add = (p: Multivariate, q: Multivariate): Multivariate => {
  if (p === 0n || q === 0n) return p === 0n ? q : p
  if (typeof p === "bigint" && typeof q === "bigint") return p + q
  const variable = firstVariable(p, q)
  const [a, b] = [coefficientsOf(p, variable), coefficientsOf(q, variable)]
  const sums = (a.length < b.length ? b : a).map((_, k) => add(a[k] ?? 0n, b[k] ?? 0n))
  return inVariable(variable, sums)
}

export const mul = (p: Multivariate, q: Multivariate): Multivariate => {
  spend(PART_COST)
  if (p === 0n || q === 0n) return 0n
  if (typeof p === "bigint" && typeof q === "bigint") return Int.multiply(p, q)
  const variable = firstVariable(p, q)
  const [a, b] = [coefficientsOf(p, variable), coefficientsOf(q, variable)]
  const sums = new Array<Multivariate>(a.length + b.length - 1).fill(0n)
  for (const [i, x] of a.entries()) if (x !== 0n) b.forEach((y, j) => (sums[i + j] = add(sums[i + j] ?? 0n, mul(x, y))))
  return inVariable(variable, sums)
}

export const power = (p: Multivariate, n: number): Multivariate => {
  if (n <= 1) return n === 1 ? p : 1n
  const half = power(p, n >> 1)
  return mul(mul(half, half), n & 1 ? p : 1n)
}

/** p/q, if q divides p. */
export const quotient = (p: Multivariate, q: Multivariate): Multivariate | undefined => {
  if (p === 0n || q === 1n) return p
  if (typeof p === "bigint" && typeof q === "bigint") {
    const whole = Int.divide(p, q)
    return Int.multiply(whole, q) === p ? whole : undefined
  }
  const variable = firstVariable(p, q)
  const [rest, b] = [[...coefficientsOf(p, variable)], coefficientsOf(q, variable)]
  const parts: Multivariate[] = []
  for (let place = rest.length - b.length; place >= 0; place--) {
    const part = quotient(rest[place + b.length - 1] ?? 0n, b.at(-1) ?? 1n)
    if (part === undefined) return undefined
    const taken = mul(part, -1n)
    b.forEach((y, j) => (rest[place + j] = add(rest[place + j] ?? 0n, mul(taken, y))))
    parts.push(part)
  }
  return rest.every((part) => part === 0n) ? inVariable(variable, parts.reverse()) : undefined
}

/** The terms that are not zero, from the highest power of the first variable down. */
export const monomialsOf = (p: Multivariate): Monomial[] => {
  if (typeof p === "bigint") return p === 0n ? [] : [{ coefficient: p, powers: [] }]
  const monomials = p.coefficients.toReversed().flatMap((part, fromTop) => {
    const n = p.coefficients.length - 1 - fromTop
    const below = monomialsOf(part)
    return n === 0 ? below : below.map((one) => ({ ...one, powers: [[p.variable, n] as const, ...one.powers] }))
  })
  spend(PART_COST * (monomials.length + p.coefficients.length))
  return monomials
}

/** The greatest common divisor, up to its sign, by primitive remainders (Knuth, TAOCP 2, 4.6.1). */
export const gcd = (p: Multivariate, q: Multivariate): Multivariate => {
  if (p === 0n || q === 0n) return p === 0n ? q : p
  if (p === 1n || q === 1n) return 1n
  if (typeof p === "bigint" && typeof q === "bigint") return Int.gcd(p, q)
  const variable = firstVariable(p, q)
  const contentOf = (f: Multivariate): Multivariate => coefficientsOf(f, variable).reduce(gcd)
  const primitive = (f: Multivariate): Multivariate => quotient(f, contentOf(f)) as Multivariate
  const remainder = (f: Multivariate, g: Multivariate): Multivariate => {
    const b = coefficientsOf(g, variable)
    let rest = f
    for (let a = coefficientsOf(f, variable); rest !== 0n && a.length >= b.length; a = coefficientsOf(rest, variable)) {
      const shift = inVariable(variable, [...new Array<bigint>(a.length - b.length).fill(0n), mul(a.at(-1) ?? 0n, -1n)])
      rest = add(mul(rest, b.at(-1) ?? 1n), mul(g, shift))
    }
    return rest
  }
  let [a, b] = [primitive(p), primitive(q)]
  while (b !== 0n) [a, b] = [b, primitive(remainder(a, b))]
  return mul(a, gcd(contentOf(p), contentOf(q)))
}
