/** Exact rewriting: a body as one fraction, or as a polynomial. */
import { Rational } from "../numeric/index.js"
import { expand } from "./arithmetic/inner.js"
import { isZero, terms } from "./arithmetic/terms.js"
import { kindOf, Program, type Step } from "./Program.js"
import { Term } from "./Term.js"

/** The exponent, if the step is a power with a whole one of modest size. */
const wholeExponent = ({ exponent }: Step): number | undefined =>
  exponent?.isInteger() === true && exponent.bits < 30 ? Number(exponent.numerator) : undefined

/** A bound on the degree in `variables` taken together, or `Infinity` if it is no polynomial in them. */
export const degreeOf = (program: Program, variables: ReadonlyArray<Term>): number => {
  const degrees: number[] = []
  for (const step of program.steps) {
    const operands = step.operands.map(({ slot }) => degrees[slot] ?? 0)
    const [x = 0, y = 0] = operands
    const [kind, power] = [kindOf(step), wholeExponent(step) ?? 0]
    let degree = Infinity
    if (operands.every((operand) => operand === 0)) degree = Number(variables.includes(step.term))
    else if (power > 0) degree = power * x
    else if (kind === "add" || kind === "sub" || kind === "neg") degree = Math.max(x, y)
    else if (kind === "mul") degree = x + y
    else if (kind === "div" && y === 0) degree = x
    degrees.push(degree)
  }
  return degrees[program.result.slot] ?? 0
}

/** The coefficients, constant first, if it is a polynomial in `variable` of at most that degree. */
export const polynomialOf = (program: Program, variable: Term, mostDegree: number): ReadonlyArray<Term> | undefined => {
  const degree = degreeOf(program, [variable])
  return degree > mostDegree ? undefined : expand(program, variable, Term.from(0), degree)
}

/** The coefficients as fractions, if they all are. */
export const asFractions = (coefficients: ReadonlyArray<Term> | undefined): Rational[] | undefined => {
  const fractions = coefficients?.map(({ constant }) => constant?.rational)
  return fractions?.every((fraction) => fraction !== undefined) === true ? fractions : undefined
}

/** A numerator over a product of powers of factors. */
interface Parts {
  readonly above: Term
  readonly below: ReadonlyMap<Term, number>
}

export interface Fraction {
  readonly numerator: Term
  readonly denominator: Term
  /** Where one of these is zero, the body has no value. The inner ones come first. */
  readonly divisors: ReadonlyArray<Term>
}

const productOf = (factors: Iterable<readonly [Term, number]>, first = Term.from(1)): Term =>
  [...factors].reduce(
    (product, [factor, n]) => (n === 0 ? product : terms.mul(product, terms.power(factor, Rational.from(n)))),
    first,
  )

const merged = (x: Parts, y: Parts, combine: (m: number, n: number) => number): Map<Term, number> => {
  const below = new Map(x.below)
  for (const [factor, n] of y.below) below.set(factor, combine(below.get(factor) ?? 0, n))
  return below
}

/** The body as one fraction, in which the divisors that `clears` picks are multiplied out. It then has no poles from them. */
export const fractionOf = (program: Program, clears: (divisor: Step) => boolean): Fraction => {
  const all: Parts[] = []
  const divisors = new Set<Term>()
  const partsOf = (step: Step): Parts => all[step.slot] as Parts
  const inverse = (step: Step): Parts => {
    // (1 + r)² and (1 + r)³ share a factor.
    const n = wholeExponent(step) ?? 0
    if (n > 0) return raised(inverse(step.operands[0] as Step), n)
    const { above, below } = partsOf(step)
    divisors.add(above)
    return { above: productOf(below), below: new Map([[above, 1]]) }
  }
  const raised = ({ above, below }: Parts, n: number): Parts => ({
    above: terms.power(above, Rational.from(n)),
    below: new Map([...below].map(([factor, m]) => [factor, m * n])),
  })
  const product = (x: Parts, y: Parts): Parts => ({
    above: terms.mul(x.above, y.above),
    below: merged(x, y, (m, n) => m + n),
  })
  const convert = (step: Step): Parts | undefined => {
    const [first, second = first] = step.operands
    if (!first || !second) return undefined
    const [x, y, kind, n] = [partsOf(first), partsOf(second), kindOf(step), wholeExponent(step) ?? 0]
    if (n < 0) return clears(first) ? raised(inverse(first), -n) : undefined
    if (kind === "div" && clears(second)) return product(x, inverse(second))
    if (x.below.size + y.below.size === 0) return undefined
    if (n > 0) return raised(x, n)
    if (kind === "neg") return { ...x, above: x.above.neg() }
    if (kind === "mul") return product(x, y)
    if (kind === "div") return { ...x, above: x.above.div(second.term) }
    if (kind !== "add" && kind !== "sub") return undefined
    const below = merged(x, y, Math.max)
    const over = (part: Parts): Term =>
      productOf(
        [...below].map(([factor, m]) => [factor, m - (part.below.get(factor) ?? 0)]),
        part.above,
      )
    return { above: terms[kind](over(x), over(y)), below }
  }
  for (const step of program.steps) all.push(convert(step) ?? { above: step.term, below: new Map() })
  const { above, below } = partsOf(program.result)
  return { numerator: above, denominator: productOf(below), divisors: [...divisors] }
}

/** How many leading coefficients are exactly zero. */
export const leadingZeros = (coefficients: ReadonlyArray<Term>): number => {
  const first = coefficients.findIndex((coefficient) => !isZero(coefficient))
  return first < 0 ? coefficients.length : first
}

/** At most that many terms that add up to this one. */
export const addendsOf = (term: Term, most: number): Term[] => {
  const [{ kind }, [left, right]] = [term.operation, term.operands]
  if (most < 2 || !left || !right) return [term]
  if (kind === "add" || kind === "sub") {
    const first = addendsOf(left, most - 1)
    return [...first, ...addendsOf(right, most - first.length).map((part) => (kind === "add" ? part : part.neg()))]
  }
  if (kind === "mul" && left.constant) return addendsOf(right, most).map((part) => left.mul(part))
  return (kind === "mul" || kind === "div") && right.constant
    ? addendsOf(left, most).map((part) => part[kind](right))
    : [term]
}

const ODD_FUNCTIONS: ReadonlyArray<string> = ["neg", "sin", "asin", "atan", "asinh", "tanh", "erf"]

/** Whether the form of the body shows that it changes its sign with the variable. */
export const isOdd = (program: Program, variable: Term): boolean => {
  // 1 is even, −1 is odd and NaN is neither.
  const parities: number[] = []
  for (const step of program.steps) {
    const [kind, operands] = [kindOf(step), step.operands.map(({ slot }) => parities[slot] ?? NaN)]
    const [x = NaN, y = NaN] = operands
    let parity = NaN
    if (operands.every((operand) => operand === 1)) parity = step.term === variable ? -1 : 1
    else if (step.exponent?.isInteger() === true) parity = step.exponent.numerator & 1n ? x : x * x
    else if (kind === "mul" || kind === "div") parity = x * y
    else if (kind === "add" || kind === "sub") parity = x === y || isZero((step.operands[1] as Step).term) ? x : NaN
    else if (kind === "cos" || kind === "abs") parity = x * x
    else if (ODD_FUNCTIONS.includes(kind)) parity = x
    parities.push(parity)
  }
  return parities[program.result.slot] === -1
}
