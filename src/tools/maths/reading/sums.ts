/** What an expression means when it has unknowns: a sum of terms, each a power of one of them. */
import { spend } from "../../../budget/index.js"
import { exactValue } from "../../../text/index.js"
import type { Semantics } from "../../../engines/walk.js"
import { LimitExceeded, type Span, spanOf, tooMuch, UnsupportedOperation } from "../../../errors/index.js"
import { Rational } from "../../../numeric/index.js"

/** coefficient·unknown^degree. A constant has degree 0 and the unknown "". */
export interface Summand {
  readonly coefficient: Rational
  readonly unknown: string
  readonly degree: number
}

/** Like terms are collected. One that cancels stays, with a coefficient of 0, so that its unknown is still known. */
export type Sum = ReadonlyArray<Summand>

const constant = (coefficient: Rational): Sum => [{ coefficient, unknown: "", degree: 0 }]
const scaled = (sum: Sum, factor: Rational): Sum =>
  sum.map((term) => ({ ...term, coefficient: term.coefficient.mul(factor) }))
const negated = (sum: Sum): Sum => scaled(sum, Rational.from(-1))
const valueOf = (sum: Sum): Rational | undefined =>
  sum.length === 1 && sum[0]?.degree === 0 ? sum[0].coefficient : undefined

const collected = (terms: Sum): Sum => {
  spend(200 * terms.length)
  const like = new Map<string, Summand>()
  for (const term of terms) {
    const key = `${term.unknown}^${term.degree}`
    like.set(key, { ...term, coefficient: like.get(key)?.coefficient.add(term.coefficient) ?? term.coefficient })
  }
  return [...like.values()]
}

export const difference = (left: Sum, right: Sum): Sum => collected([...left, ...negated(right)])

export const degreeTooHigh = (most: number): LimitExceeded =>
  tooMuch(`The degree can be at most ${most}.`, "Divide out known factors, or substitute for a power of the unknown.")

const unsupported = (at: Span, message = "This operation is not part of a polynomial."): never => {
  const suggestion = "Use only sums of numbers times whole powers of one unknown, as in 3x^2 - x/2 + 1."
  throw new UnsupportedOperation({ message, suggestion, position: spanOf(at) })
}

const times = (left: Sum, right: Sum, mostDegree: number, at: Span): Sum => {
  const product = (a: Summand, b: Summand): Summand => {
    const degree = a.degree + b.degree
    if (a.unknown && b.unknown && (a.unknown !== b.unknown || mostDegree === 1))
      unsupported(at, "This multiplies unknowns together, so it is not linear.")
    if (degree > mostDegree) throw degreeTooHigh(mostDegree)
    return { coefficient: a.coefficient.mul(b.coefficient), unknown: a.unknown || b.unknown, degree }
  }
  return collected(left.flatMap((a) => right.map((b) => product(a, b))))
}

const power = (base: Sum, exponent: Rational | undefined, mostDegree: number, at: Span): Sum => {
  const number = valueOf(base)
  if (exponent?.isInteger() !== true || (number === undefined && exponent.sign() < 0))
    return unsupported(at, "An exponent must be a whole number, and not negative on an unknown.")
  if (number !== undefined) return constant(number.pow(exponent.numerator))
  let result = constant(Rational.ONE)
  for (let k = 0n; k < exponent.numerator; k++) result = times(result, base, mostDegree, at)
  return result
}

/** Polynomials of at most this degree. */
export const polynomials = (mostDegree: number): Semantics<Sum> => ({
  number: ({ literal }) => constant(exactValue(literal)),
  name: ({ text }) => [{ coefficient: Rational.ONE, unknown: text, degree: 1 }],
  prefix: (node, operand) => (node.operator === "-" ? negated(operand) : unsupported(node)),
  postfix: (node, operand) => (node.operator === "%" ? scaled(operand, Rational.of(1, 100)) : unsupported(node)),
  call: (node) => unsupported(node),
  binary: (node, left, right) => {
    switch (node.operator) {
      case "+":
        return collected([...left, ...right])
      case "-":
        return difference(left, right)
      case "*":
        return times(left, right, mostDegree, node)
      case "/":
        return scaled(
          left,
          Rational.ONE.div(valueOf(right) ?? unsupported(node.right, "An unknown cannot be in a divisor.")),
        )
      case "^":
        return power(left, valueOf(right), mostDegree, node)
      default:
        return unsupported(node)
    }
  },
  show: (sum) =>
    sum.map(({ coefficient, unknown, degree }) => `${coefficient.toString()}${unknown}^${degree}`).join(" + "),
  power: "^",
})
