/** The sums of products that closed forms are made of. Form.ts states their invariants. */
import { spend } from "../budget/index.js"
import * as Int from "./bigints.js"
import { Rational } from "./Rational.js"

/** An integer above 1, or a name: "pi", "e", "ln " and an atom, or one that a proof made up. */
export type Atom = string | bigint
export type Factor = readonly [atom: Atom, exponent: Rational]
type Powers = ReadonlyMap<Atom, Rational>

export interface FormTerm {
  readonly coefficient: Rational
  readonly powers: Powers
}

/** Terms by the text of their powers. The empty sum is zero. */
export type Sum = ReadonlyMap<string, FormTerm>

const MAX_TERMS = 12
const MAX_ATOMS = 12
export const MAX_COEFFICIENT_BITS = 20_000
const MAX_EXPONENT_BITS = 256

export const nameOf = (atom: Atom): string => (typeof atom === "string" ? atom : Int.digitsOf(atom))

const keyOf = (powers: Powers): string => {
  const parts: string[] = []
  for (const [atom, exponent] of powers) parts.push(`${nameOf(atom)}^${exponent.toString()}`)
  return (parts.length > 1 ? parts.sort() : parts).join()
}

export const isShort = (exponent: Rational): boolean => exponent.bits <= MAX_EXPONENT_BITS

/** coefficient × Π atom^exponent, with the whole powers of integers moved into the coefficient. */
export const termOf = (factor: Rational, factors: Iterable<Factor>): FormTerm | undefined => {
  const powers = new Map<Atom, Rational>()
  for (const [atom, exponent] of factors) powers.set(atom, powers.get(atom)?.add(exponent) ?? exponent)
  spend(1_500 * (1 + powers.size))
  let coefficient = factor
  for (const [atom, exponent] of powers) {
    if (!isShort(exponent)) return undefined
    const whole = typeof atom === "bigint" ? exponent.floor() : 0n
    if (whole !== 0n && typeof atom === "bigint") {
      if (Int.log2(atom) * Math.abs(Number(whole)) + coefficient.bits > MAX_COEFFICIENT_BITS) return undefined
      coefficient = coefficient.mul(Rational.from(atom).pow(whole))
    }
    if (exponent.isInteger() && exponent.numerator === whole) powers.delete(atom)
    else if (whole !== 0n) powers.set(atom, exponent.sub(whole))
  }
  return powers.size > MAX_ATOMS || coefficient.bits > MAX_COEFFICIENT_BITS ? undefined : { coefficient, powers }
}

export const sumOf = (terms: Iterable<FormTerm | undefined>): Sum | undefined => {
  const sum = new Map<string, FormTerm>()
  for (const term of terms) {
    if (term === undefined) return undefined
    spend(1_000 * (1 + term.powers.size))
    const key = keyOf(term.powers)
    const coefficient = sum.get(key)?.coefficient.add(term.coefficient) ?? term.coefficient
    if (coefficient.isZero()) sum.delete(key)
    else sum.set(key, { coefficient, powers: term.powers })
  }
  return sum.size > MAX_TERMS ? undefined : sum
}

export const NO_POWERS: Powers = new Map()
export const UNIT: Sum = new Map([["", { coefficient: Rational.ONE, powers: NO_POWERS }]])

/** The sum times a fraction other than zero. Its keys stay as they are, which makes this the quick product. */
const scaled = (sum: Sum, factor: Rational): Sum | undefined => {
  const result = new Map<string, FormTerm>()
  for (const [key, { coefficient, powers }] of sum) {
    spend(1_500)
    const term = { coefficient: coefficient.mul(factor), powers }
    if (term.coefficient.bits > MAX_COEFFICIENT_BITS) return undefined
    result.set(key, term)
  }
  return result
}

const constantOf = (sum: Sum): Rational | undefined => (sum.size === 1 ? sum.get("")?.coefficient : undefined)

export const times = (a: Sum, b: Sum): Sum | undefined => {
  if (a === UNIT || b === UNIT) return a === UNIT ? b : a
  const factor = constantOf(b)
  if (factor !== undefined) return scaled(a, factor)
  const leading = constantOf(a)
  if (leading !== undefined) return scaled(b, leading)
  if (a.size * b.size > 3 * MAX_TERMS) return undefined
  const product = (x: FormTerm, y: FormTerm) => termOf(x.coefficient.mul(y.coefficient), [...x.powers, ...y.powers])
  return sumOf([...a.values()].flatMap((x) => Array.from(b.values(), (y) => product(x, y))))
}

export const onlyTerm = (sum: Sum): FormTerm | undefined => (sum.size === 1 ? sum.values().next().value : undefined)

export const scaledPowers = (powers: Iterable<Factor>, by: Rational): Array<Factor> =>
  [...powers].map(([atom, exponent]) => [atom, exponent.mul(by)])

export const MINUS_ONE = Rational.ONE.neg()

/** The fraction q with a = q·b, if there is one. `b` is not empty. */
export const ratioOf = (a: Sum, b: Sum): Rational | undefined => {
  if (a.size !== b.size) return a.size === 0 ? Rational.ZERO : undefined
  let ratio: Rational | undefined
  for (const [key, { coefficient }] of b) {
    const next = a.get(key)?.coefficient.div(coefficient)
    if (next === undefined || ratio?.equals(next) === false) return undefined
    ratio = next
  }
  return ratio
}
