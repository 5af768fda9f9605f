/**
 * Closed forms: quotients of short sums of products such as 3·√2, π/6, e² and ln 2. They let a calculation notice that
 * its value is a fraction after all. A form is only ever used to prove that two values are equal, so failing to
 * simplify one, or giving up (`undefined`), costs exactness and never a digit.
 *
 * Every function here keeps these invariants, which test/numeric/forms.test.ts checks:
 * 1. A form has exactly the value that it stands for. Two forms that differ may still have the same value.
 * 2. The value of `below` is not zero. Callers divide, and take negative powers, only of what they have shown is not.
 * 3. `below` is `UNIT` itself or has several terms: a divisor of one term is moved above the line.
 * 4. No coefficient and no exponent is zero, and the exponent of an integer is between 0 and 1.
 * 5. An atom that is not known to be positive, such as ln ln 2, has a whole exponent and is under no logarithm.
 * 6. Terms, atoms, coefficients and exponents stay within the sizes in terms.ts.
 */
import { spend } from "../budget/index.js"
import * as Int from "./bigints.js"
import { split } from "./factors.js"
import { Rational } from "./Rational.js"
import type { Atom, Factor, Sum, FormTerm } from "./terms.js"
import { isShort, MAX_COEFFICIENT_BITS, MINUS_ONE, nameOf, NO_POWERS, onlyTerm, ratioOf } from "./terms.js"
import { scaledPowers, sumOf, termOf, times, UNIT } from "./terms.js"

export interface Form {
  readonly above: Sum
  readonly below: Sum
}

const whole = (sum: Sum | undefined): Form | undefined => sum && { above: sum, below: UNIT }

const quotient = (above: Sum | undefined, below: Sum | undefined): Form | undefined => {
  if (above === undefined || below === undefined || below.size === 0) return undefined
  const divisor = below === UNIT ? undefined : onlyTerm(below)
  if (divisor === undefined) return { above, below }
  const inverse = sumOf([termOf(divisor.coefficient.inverse(), scaledPowers(divisor.powers, MINUS_ONE))])
  return whole(inverse && times(above, inverse))
}

export const fromRational = (value: Rational): Form | undefined =>
  value.bits > MAX_COEFFICIENT_BITS
    ? undefined
    : value.isZero()
      ? ZERO
      : whole(new Map<string, FormTerm>().set("", { coefficient: value, powers: NO_POWERS }))

const named = (atom: string, coefficient: Rational): FormTerm => ({
  coefficient,
  powers: new Map([[atom, Rational.ONE]]),
})

/** An atom on its own. A made-up name starts with "+" only if its value is positive. */
export const symbol = (name: string): Form => ({
  above: new Map([[`${name}^1`, named(name, Rational.ONE)]]),
  below: UNIT,
})

export const ZERO: Form = { above: new Map(), below: UNIT }
export const ONE: Form = { above: UNIT, below: UNIT }
export const PI: Form = symbol("pi")
export const E: Form = symbol("e")

const POSITIVE = /^(?:\+.*|pi|e|ln pi|ln \d+)$/

export const isPositive = (atom: Atom): boolean => typeof atom === "bigint" || POSITIVE.test(atom)

/** The atom that `atom` is the logarithm of. */
export const underLogarithm = (atom: Atom): Atom | undefined => {
  if (typeof atom === "bigint" || !atom.startsWith("ln ")) return undefined
  const inner = atom.slice("ln ".length)
  return /^\d/.test(inner) ? BigInt(inner) : inner
}

/** A product of powers. Only a positive atom may have a fractional one. */
export const product = (coefficient: Rational, factors: Iterable<Factor>): Form | undefined =>
  whole(sumOf([termOf(coefficient, factors)]))

/** The value, if it is a fraction. */
export const toRational = ({ above, below }: Form): Rational | undefined => ratioOf(above, below)

/** The fraction q with a = q·b, if the forms show one. */
export const ratio = (a: Form, b: Form): Rational | undefined =>
  a.below === UNIT && b.below === UNIT && b.above.size > 0 ? ratioOf(a.above, b.above) : undefined

export const add = (a: Form, b: Form): Form | undefined => {
  const shared = a.below === b.below || ratioOf(a.below, b.below)?.equals(1) === true
  const left = shared ? a.above : times(a.above, b.below)
  const right = shared ? b.above : times(b.above, a.below)
  const sum = left && right && sumOf([...left.values(), ...right.values()])
  return quotient(sum, shared ? a.below : times(a.below, b.below))
}

export const neg = ({ above, below }: Form): Form => {
  spend(500 * above.size)
  return {
    above: new Map(Array.from(above, ([key, term]) => [key, { ...term, coefficient: term.coefficient.neg() }])),
    below,
  }
}

export const sub = (a: Form, b: Form): Form | undefined => add(a, neg(b))

export const mul = (a: Form, b: Form): Form | undefined => {
  if (a.below === UNIT && b.below === UNIT) return whole(times(a.above, b.above))
  // One side's divisor is cancelled against the other's whole numerator, so that log10(5)·ln(10) becomes ln 5.
  for (const [x, y] of [
    [a, b],
    [b, a],
  ] as const) {
    const cancelled = x.below === UNIT ? undefined : ratioOf(y.above, x.below)
    const factor = cancelled && fromRational(cancelled)
    if (factor !== undefined) return quotient(times(x.above, factor.above), y.below)
  }
  return quotient(times(a.above, b.above), times(a.below, b.below))
}

export const div = (a: Form, b: Form): Form | undefined =>
  b.above.size === 0 ? undefined : mul(a, { above: b.below, below: b.above })

/** A single product of positive factors as Π atom^exponent, its coefficient included. */
const factorsOf = ({ above, below }: Form): Array<Factor> | undefined => {
  const term = below === UNIT ? onlyTerm(above) : undefined
  if (term === undefined || term.coefficient.sign() < 0 || ![...term.powers.keys()].every(isPositive)) return undefined
  const { numerator, denominator } = term.coefficient
  return [...split(numerator), ...scaledPowers(split(denominator), MINUS_ONE), ...term.powers]
}

const MAX_EXPANDED_POWER = 1_000n

const wholePower = (base: Form, exponent: bigint): Form | undefined => {
  if (exponent < 0n) return wholePower({ above: base.below, below: base.above }, -exponent)
  if (exponent === 0n) return ONE
  if (exponent === 1n) return quotient(base.above, base.below)
  const half = wholePower(base, exponent >> 1n)
  const square = half && mul(half, half)
  return exponent & 1n ? square && mul(square, base) : square
}

/** base^exponent. The base is positive unless the exponent is whole. */
export const pow = (base: Form, exponent: Rational): Form | undefined => {
  if (exponent.isInteger() && Int.abs(exponent.numerator) <= MAX_EXPANDED_POWER) {
    return wholePower(base, exponent.numerator)
  }
  const factors = isShort(exponent) ? factorsOf(base) : undefined
  return factors && product(Rational.ONE, scaledPowers(factors, exponent))
}

export const ln = (x: Form): Form | undefined => {
  const logarithm = ([atom, exponent]: Factor): FormTerm | undefined => {
    if (atom === "e") return { coefficient: exponent, powers: NO_POWERS }
    return named(`ln ${nameOf(atom)}`, exponent)
  }
  const factors = factorsOf(x)
  return factors && whole(sumOf(factors.map(logarithm)))
}

export const exp = ({ above, below }: Form): Form | undefined => {
  const factors: Factor[] = []
  for (const { coefficient, powers } of above.values()) {
    const [first] = powers
    const isLoneAtom = powers.size === 1 && first?.[1].equals(1) === true
    const base = first === undefined ? "e" : isLoneAtom ? underLogarithm(first[0]) : undefined
    if (base === undefined) return undefined
    factors.push([base, coefficient])
  }
  return below === UNIT ? product(Rational.ONE, factors) : undefined
}
