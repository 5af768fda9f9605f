/** Derivatives, by running the body over a Taylor series. At a corner, the two sides are compared. */
import { DomainError, Undecidable } from "../errors/index.js"
import { Real, Reals } from "../numeric/index.js"
import { degreeOf, leadingZeros } from "./algebra.js"
import { expand, termSeries } from "./arithmetic/inner.js"
import { realsOnEdges } from "./arithmetic/reals.js"
import { head, type Series } from "./arithmetic/series.js"
import { substitute, terms } from "./arithmetic/terms.js"
import { whereComplex } from "./ComplexTerm.js"
import type { Curve } from "./Curve.js"
import { Outlook } from "./far/Outlook.js"
import { isBranching, Program, type Sign, type Step } from "./Program.js"
import { decided, order as compare } from "./signs.js"
import { shown } from "./Stretch.js"
import { ifDefined, ifProven } from "./task.js"
import { type Body, inOrder, Term } from "./Term.js"

/** How many more coefficients may be needed to tell which way a test leaves zero, or to cancel the zeros of a 0/0. */
const SPARE_ORDER = 8

const noDerivative = (at: Real, why: string): DomainError =>
  new DomainError({
    message: `The body has no derivative of that order at ${shown(at)}: ${why}.`,
    suggestion: "Take the derivative at a point to one side, or of the branch that you mean.",
  })

/** The value of a term with no variables. */
export const valueOf = (term: Term): Real => term.constant ?? new Program(term).run(realsOnEdges, () => Real.from(0))

/** Powers of two: how close to the point the expansion is tried from. */
const REACHES = [4, 30, 200]

/**
 * The Taylor coefficients on one side, as the limits of those beside the point. This serves where a step is not smooth, though the
 * body may be, as x·∛x is at 0. A derivative that tends to infinity on one side has no value at the point (Darboux).
 */
const byLimits = (f: Curve, at: Real, order: number, direction: number): Real[] => {
  for (const power of REACHES) {
    const outlook = new Outlook(Real.from(1n << BigInt(power)), direction, at)
    const limits = ifProven(() => {
      const sums = ifDefined(() => outlook.series(f, order, true))
      if (!sums && outlook.signOf(f) === "none") throw noDerivative(at, "it has no value on one side")
      return sums && Array.from({ length: order + 1 }, (_, k) => ifProven(() => outlook.limit(sums[k] ?? [])))
    })
    if (limits?.some((limit) => typeof limit === "number")) throw noDerivative(at, "it is infinitely steep there")
    if (limits?.every((limit) => limit instanceof Real)) return limits
  }
  throw new Undecidable({
    message: `Cannot tell whether the body has a derivative of that order at ${shown(at)}, where a part of it is not smooth.`,
    suggestion: "Take the derivative at a point to one side, or simplify the body there.",
  })
}

/** Whether the body is shown to have values just beside the point, on that side. */
const goesOn = (f: Curve, at: Real, direction: number): boolean =>
  REACHES.some((power) => {
    const outlook = new Outlook(Real.from(1n << BigInt(power)), direction, at)
    return ifProven(() => ifDefined(() => outlook.expansion(f))) !== undefined
  })

export const derivative = (f: Curve, at: Real, order: number): Real => {
  const value = (): Real => f.program.run(realsOnEdges, () => at)
  if (order === 0) return value()
  // Evaluate the body first, since its own error is the clearest. One with an inner result is checked for smoothness
  // first.
  if (!f.isNested) value()
  const spare = !f.program.steps.some(isBranching) ? 0 : f.isNested ? 1 : SPARE_ORDER
  /** The sides on which some step was found not to be smooth. */
  const corners = new Set<number>()
  /** The Taylor coefficients on one side of the point. */
  const towards = (direction: number): Real[] => {
    let lastRight = order + spare
    const side = (test: Series<Term>): Sign => {
      for (const [k, coefficient] of test.slice(0, lastRight + 1).entries()) {
        const sign = decided(valueOf(coefficient))
        if (k === 1) corners.add(direction)
        if (sign !== 0) return sign
      }
      if (test.length > lastRight) throw noDerivative(at, "it cannot be told which branch applies beside it")
      return 0
    }
    const sharedZeros = (above: Series<Term>, below: Series<Term>): number => {
      const zeros = leadingZeros(below)
      if (zeros === below.length || zeros > lastRight - order || leadingZeros(above) < Math.min(zeros, above.length))
        return 0
      lastRight -= zeros
      return zeros
    }
    // The first coefficients of an even root of zero exist, whichever way its base leaves zero.
    const checkRoot = ({ exponent }: Step, u: Series<Term>): Series<Term> => {
      const isEdge = exponent && !(exponent.denominator & 1n) && u.length > 1 && decided(valueOf(head(u))) === 0
      if (isEdge === true && !goesOn(f, at, 1) && !goesOn(f, at, -1))
        throw noDerivative(at, "it has no value on one side")
      return u
    }
    const values = ifDefined(() =>
      f.program
        .run(termSeries(order + spare, { side, sharedZeros }), () => [Term.from(at), Term.from(direction)], checkRoot)
        .slice(0, order + 1)
        .map(valueOf),
    )
    if (values) return Array.from({ length: order + 1 }, (_, k) => values[k]?.mul(direction ** k) ?? Real.from(0))
    corners.add(direction)
    value()
    return byLimits(f, at, order, direction)
  }
  const right = towards(1)
  if (corners.size > 0) {
    const left = towards(-1)
    const isSmooth =
      compare(value(), right[0] as Real) === 0 && left.every((c, k) => compare(c, right[k] as Real) === 0)
    if (!isSmooth) throw noDerivative(at, "it has a corner or a jump there")
  }
  return (right[order] as Real).mul(Reals.factorial(order))
}

/** A term that is positive where a smoothly varying test or base of a root is zero, or an inverse sine is at an end. */
const cornersOf = ({ term, variable }: Body): Term | undefined => {
  const moving = new Set([variable])
  for (const part of inOrder(term, ({ operands }) => operands)) {
    const { kind } = part.operation
    if (kind !== "floor" && part.operands.slice(kind === "choose" ? 1 : 0).some((operand) => moving.has(operand)))
      moving.add(part)
  }
  return term.wherever((part) => {
    const [{ kind }, [test]] = [part.operation, part.operands]
    const isRoot = kind === "sqrt" || (kind === "pow" && part.operands[1]?.constant?.rational?.isInteger() !== true)
    if (!test || !moving.has(test)) return undefined
    if (kind === "asin") return Term.choose(test.mul(test).sub(1), 0, 1, 0)
    if (!(isRoot || ["choose", "abs", "floor"].includes(kind))) return undefined
    return Term.choose(kind === "floor" ? test.sub(part) : test, 0, 1, 0)
  })
}

/** The derivative as a formula, which has a value only where the body has a real one. At a corner it is `pointwise`. */
export const derivativeTerm = (body: Body, at: Term, order: number, pointwise: Term): Term => {
  const program = new Program(body.term)
  const [value = at, ...coefficients] = expand(program, body.variable, at, order)
  if (order === 0) return value
  const slope = terms.mul(coefficients[order - 1] ?? Term.from(0), Term.from(Reals.factorial(order)))
  const isTotal = !program.has("none", "inner") && degreeOf(program, body.term.variables) < Infinity
  const [plain, complex] = [isTotal ? slope : slope.add(value.mul(0)), whereComplex(value)]
  const formula = complex ? Term.choose(complex, plain, plain, Term.none()) : plain
  const corners = cornersOf(body)
  return corners ? Term.choose(substitute(corners, [body.variable], [at]), formula, formula, pointwise) : formula
}
