/**
 * Bodies with a root, power or logarithm of a negative number. Bounds hold only the points where every step is real, and leave
 * out the odd roots that a varying exponent passes. These are the ways to look at the rest.
 */
import { Undecidable } from "../errors/index.js"
import type { Real } from "../numeric/index.js"
import type { Interval } from "./arithmetic/Interval.js"
import { terms } from "./arithmetic/terms.js"
import { partsOf, throughComplex, whereComplex } from "./ComplexTerm.js"
import type { Curve } from "./Curve.js"
import { kindOf, type Step } from "./Program.js"
import { signOf } from "./signs.js"
import { shown } from "./Stretch.js"
import { ifEvident } from "./task.js"
import { Term } from "./Term.js"

/** The powers whose exponent varies and whose base may be negative in the range. Their real values are scattered. */
export const scatteredPowers = (f: Curve, range: Interval): Step[] =>
  f.program.steps.filter((step) => {
    const [base, exponent] = step.operands
    const isVarying = kindOf(step) === "pow" && exponent?.term.restsOn !== "constant"
    return isVarying && base !== undefined && f.with(base.term).over(range).lo < 0
  })

export const scattered = (x: Real): Undecidable =>
  new Undecidable({
    message: `Near ${shown(x)} the body has a negative number to a varying power, which is real only at scattered points.`,
    suggestion: "Give a range where the base is positive.",
  })

/** The body with each such power taken as that of its base's size, and negated if its bit in `signs` is set. */
export const withSigns = (f: Curve, powers: ReadonlyArray<Step>, signs: number): Curve => {
  const made: Term[] = []
  const signed = (step: Step, term: Term): Term => {
    const [place, [base, exponent]] = [powers.indexOf(step), step.operands.map(({ slot }) => made[slot])]
    if (place < 0 || !base || !exponent) return term
    const size = terms.neg(base).pow(exponent)
    return terms.choose(base, (sign) => (sign >= 0 ? term : (signs >> place) & 1 ? size.neg() : size))
  }
  return f.with(
    f.program.run(
      terms,
      (variable) => variable,
      (step, term) => (made[step.slot] = signed(step, term)),
    ),
  )
}

/** The body's two parts added, where some step is complex. It is zero wherever the body is zero by way of complex numbers. */
export const detourOf = (f: Curve): Curve | undefined => {
  const test = whereComplex(f.term)
  if (!test) return undefined
  const [[re, im], none] = [partsOf(throughComplex(f.term)), Term.none()]
  return f.with(Term.choose(test, none, none, re.add(im)))
}

/** Whether the body may be real at a point where a step is complex, as sqrt(x)^2 is below 0. */
export const mayBeReal = (f: Curve, x: Real): boolean => {
  const [re, im] = partsOf(throughComplex(f.term)).map((part) => f.with(part))
  const valueOf = (part?: Curve): Real | undefined =>
    part?.isNested === false ? ifEvident(() => part.at(x)) : undefined
  const height = valueOf(re) && valueOf(im)
  return height !== undefined && (signOf(height) ?? 0) === 0
}
