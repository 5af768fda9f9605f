/** First-order propagation of uncertainty, with correlations (JCGM 100:2008, the GUM, 5.1 and 5.2). */
import { finish, note } from "../budget/index.js"
import { degreeOf } from "../calculus/algebra.js"
import { series } from "../calculus/arithmetic/series.js"
import { substitute } from "../calculus/arithmetic/terms.js"
import { derivativeOf } from "../calculus/index.js"
import { Program } from "../calculus/Program.js"
import { ifDefined, ifProven } from "../calculus/task.js"
import { type Outcome, Term } from "../calculus/Term.js"
import { DivisionByZero, DomainError, outside, Undecidable } from "../errors/index.js"
import * as B from "../numeric/Ball.js"
import { Real } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"
import { forStorage } from "../numeric/storage.js"
import { type Source, Uncertain } from "./Uncertain.js"
import { exact } from "./arithmetics.js"
import { type Gradient, gradients } from "./gradient.js"

const valueOf = (leaf: Term): Real => {
  if (leaf instanceof Uncertain) return leaf.value
  throw new RangeError("A variable of calculus has no value")
}

const noSlope = (why: string): DomainError =>
  outside(
    `First order gives no uncertainty here: ${why}.`,
    "For the value alone, use nominal_value(x) in place of x. For the spread, simulate it with random.gauss(value, uncertainty).",
  )

/**
 * The gradient, one variable at a time, by calculus's derivative. That handles a branch, a solve or an integral in the
 * term.
 */
const oneByOne = (program: Program, leaves: ReadonlyArray<Term>): Outcome<Gradient<Real>> => {
  let proven = true
  const derivative = (variable: Term, order: number): Real => {
    const others = leaves.map((leaf) => (leaf === variable ? leaf : Term.from(valueOf(leaf))))
    const body = { term: substitute(program, leaves, others), variable }
    const outcome = finish(derivativeOf(body, Term.from(valueOf(variable)), order))
    proven &&= outcome.proven
    return outcome.value.constant as Real
  }
  const value = derivative(leaves[0] as Term, 0)
  try {
    const slopes = new Map(leaves.map((leaf) => [leaf, derivative(leaf, 1)]))
    return { value: { value, slopes }, proven }
  } catch (thrown) {
    if (thrown instanceof Undecidable) throw noSlope("its slope could not be proven")
    if (!(thrown instanceof DomainError || thrown instanceof DivisionByZero)) throw thrown
    throw noSlope("this has a corner, a jump or an infinite slope at the value")
  }
}

/** Whether it is zero, or cannot be told from zero. */
export const isNearZero = (x: Real): boolean => {
  const ball = x.rational ? undefined : x.at(FIRST_BITS)
  return x.rational?.isZero() ?? (ball !== undefined && !B.sign(ball) && !B.sign(x.at(4 * FIRST_BITS) ?? ball))
}

/** Where f″·u²/√2 exceeds f′·u, the slope changes by more than √2 times itself within one uncertainty. */
const noteIfCurved = (program: Program, leaf: Uncertain, slope: Real): void => {
  const curve = ifProven(() => ifDefined(() => program.run(series(exact, 2), () => [leaf.value, Real.from(1)])[2]))
  if (curve && 2 * curve.toNumber() ** 2 * leaf.variance.toNumber() > slope.toNumber() ** 2)
    note(
      "A function bends so much within one uncertainty that first order understates the spread. Simulate it instead.",
    )
}

/** Adds `factor` times these slopes to `total`, and leaves out any that cancel. */
export const addSlopes = (total: Map<Source, Real>, factor: Real, slopes: Uncertain["slopes"]): void => {
  const isOne = factor.rational?.isOne() === true
  for (const [source, inner] of slopes) {
    const [before, part] = [total.get(source), isOne ? inner : forStorage(factor.mul(inner))]
    const slope = before ? forStorage(before.add(part)) : part
    if (slope.rational?.isZero() === true) total.delete(source)
    else total.set(source, slope)
  }
}

/** The value of a term whose leaves are uncertain numbers. It is a plain number only if they cancel exactly. */
export const propagated = (term: Term): Outcome<Uncertain | Real> => {
  const program = new Program(term)
  if (program.result.exponent?.isZero() === true) return { value: Real.from(1), proven: true }
  const leaves = program.steps.map((step) => step.term).filter((leaf) => leaf instanceof Uncertain)
  const direct = ifProven(() => ifDefined(() => gradients(exact)(program, valueOf)))
  const { value: gradient, proven } = direct ? { value: direct, proven: true } : oneByOne(program, leaves)
  const isStraight = degreeOf(program, leaves) <= 1
  const slopes = new Map<Source, Real>()
  let isLinear = isStraight
  for (const leaf of leaves) {
    const outer = gradient.slopes.get(leaf)
    if (outer === undefined || outer.rational?.isZero() === true) continue
    isLinear &&= leaf.isLinear
    addSlopes(slopes, outer, leaf.slopes)
  }
  const value = forStorage(gradient.value)
  if (isLinear && slopes.size === 0) return { value, proven }
  if (!isLinear && [...slopes.values()].every(isNearZero))
    throw noSlope("this is flat at the value, or its errors cancel")
  const [only, second] = leaves
  if (only && !second && !isStraight) noteIfCurved(program, only, gradient.slopes.get(only) ?? Real.from(0))
  return { value: new Uncertain(value, slopes, isLinear), proven }
}

/** The same, for a caller that cannot mark its result as an estimate. */
export const provenValueOf = (term: Term): Uncertain | Real => {
  const { value, proven } = propagated(term)
  if (proven) return value
  throw noSlope("its slope could only be estimated")
}
