/** All the zeros of a body without branches, on a stretch. */
import { grouped, LimitExceeded, Undecidable } from "../errors/index.js"
import { realRoots } from "../formulas/polynomials/index.js"
import * as B from "../numeric/Ball.js"
import { Real } from "../numeric/index.js"
import { asFractions, type Fraction, fractionOf, polynomialOf } from "./algebra.js"
import * as I from "./arithmetic/Interval.js"
import { head } from "./arithmetic/series.js"
import { isZero } from "./arithmetic/terms.js"
import type { Curve, Survey } from "./Curve.js"
import { Outlook } from "./far/Outlook.js"
import { kindOf, Program, type Step } from "./Program.js"
import { rootIn } from "./refine.js"
import { decided, markRoot, order } from "./signs.js"
import { shown, simpleValueIn, sizeOf, Stretch } from "./Stretch.js"
import { ifEvident, type Task, UNPROVEN } from "./task.js"
import type { Term } from "./Term.js"

/** Every zero, in rising order. */
export type Zeros = ReadonlyArray<Real> | "everywhere"

const MAX_DEGREE = 40
const MAX_ZEROS = 2_000
/** The highest multiplicity of a zero that derivatives are asked to show. */
const DEEP_ORDER = 8
/** Every this many splits, a stretch that bounds have not settled is searched for the point that is the cause. */
const PATIENCE = 8
/** Bounds on an inner result stop improving, so more splits than this are no use. */
const NESTED_DEPTH = 24

const inseparable = (x: Real): Undecidable =>
  new Undecidable({
    message: `Cannot tell where the two sides are equal near ${shown(x)}: they stay too close, or cross without end.`,
    suggestion: "Simplify the equation, or give a range that leaves out that point.",
  })

export const isZeroAt = (f: Curve, x: Real): boolean => {
  const value = f.valueAt(x)
  return value !== undefined && decided(value) === 0
}

/**
 * The zeros of derivative `k`, given that derivative `top` has none. By Rolle's theorem, each derivative is monotonic
 * between the zeros of the next. Signs come from reals, so zeros far closer than doubles can tell are still parted.
 */
export function* byRolle(f: Curve, stretch: Stretch, k: number, top: number): Task<Real[]> {
  const turns = k + 1 === top ? [] : yield* byRolle(f, stretch, k + 1, top)
  const points = [...new Set([stretch.low, ...turns, stretch.high])]
  const curve = f.derivative(k)
  const signs = points.map((x) => curve.signAt(x))
  const found: Real[] = []
  for (const [i, x] of points.entries()) {
    const [sign, next] = [signs[i] ?? 0, points[i + 1]]
    if (sign === 0) found.push(x)
    if (!next || sign * (signs[i + 1] ?? 0) >= 0) continue
    found.push(yield* rootIn(curve, points.length > 2 ? new Stretch(x, next) : stretch, sign))
  }
  return found
}

const isClear = ({ coefficients }: Survey): boolean => I.isEmpty(head(coefficients)) || head(coefficients).sign !== 0

/** The lowest order of a derivative that has no zero, or −1. */
const steadyOrder = ({ coefficients }: Survey): number => {
  const first = coefficients.findIndex(({ sign, total }) => sign !== 0 || !total)
  return coefficients[first]?.total === true ? first : -1
}

/**
 * The end of a short stretch that is the only place where the body may be zero, if its expansion about that end shows
 * so.
 */
const onlySuspect = (f: Curve, { low, high, reach }: Stretch): Real | undefined =>
  (reach.magnitude < -3 ? [low, high] : []).find((end) => {
    const sign = new Outlook(Real.from(1).div(high.sub(low)), end === low ? 1 : -1, end).signOf(f)
    return sign !== undefined && sign !== 0
  })

function* isolate(f: Curve, whole: Stretch, skips?: (stretch: Stretch) => boolean): Task<Real[]> {
  const found: Real[] = []
  const keep = (zero: Real): void => {
    if (zero !== found.at(-1)) found.push(zero)
    if (found.length <= MAX_ZEROS) return
    throw new LimitExceeded({
      message: `There are more than ${grouped(MAX_ZEROS)} roots, turns or corners in this range.`,
      suggestion: "Give a shorter range.",
    })
  }
  const isPlainZero = (x: Real): boolean => ifEvident(() => f.at(x))?.rational?.isZero() === true
  const pending = [whole]
  for (let stretch = pending.pop(); stretch; stretch = pending.pop(), yield) {
    if (skips?.(stretch) === true) continue
    const depth = stretch.depth - whole.depth
    const isDeep = depth > 4 && depth % 3 === 0
    const survey = f.survey(stretch, isDeep && !f.isNested ? DEEP_ORDER : 1, (s) => isClear(s) || steadyOrder(s) > 0)
    if (isClear(survey)) continue
    const top = steadyOrder(survey)
    if (top > 0) {
      for (const zero of yield* byRolle(f, stretch, 0, top)) keep(zero)
      continue
    }
    if (f.isNested && depth > NESTED_DEPTH) {
      // If the body refuses a point here, its own error says the most.
      ifEvident(() => f.at(stretch.low.add(stretch.high).div(2)))
      throw UNPROVEN
    }
    let cuts: Real[] = []
    if (depth > 0 && depth % PATIENCE === 0 && !f.isNested) {
      const isSingular = !survey.coefficients.every(({ total }) => total)
      const isSuspect = isSingular || (depth > PATIENCE && [stretch.low, stretch.high].some(isPlainZero))
      const end = isSuspect ? onlySuspect(f, stretch) : undefined
      if (end && isZeroAt(f, end)) keep(end)
      if (end) continue
      const simple = depth > 5 * PATIENCE && simpleValueIn(B.widen(stretch.centre, stretch.reach, stretch.bits))
      cuts = isSingular ? yield* edgesOf(f, stretch) : stretch.inside(simple && isPlainZero(simple) ? [simple] : [])
    }
    if (stretch.narrowness > 100 || sizeOf(stretch.reach) < Math.min(-970, sizeOf(whole.reach) - 100))
      throw inseparable(stretch.low)
    pending.push(...(cuts.length > 0 ? stretch.cutAt(cuts) : stretch.split()).toReversed())
  }
  return found
}

/** u^r, −u and u − 0 are zero where u is. */
const core = (step: Step): Step => {
  const [first = step, second] = step.operands
  const isLessZero = kindOf(step) === "sub" && second !== undefined && isZero(second.term)
  return kindOf(step) === "neg" || isLessZero || step.exponent?.sign() === 1 ? core(first) : step
}

/** The zeros of a fraction's numerator, as zeros of the body `f`. */
const withoutPoles = (f: Curve, { divisors }: Fraction, zeros: ReadonlyArray<Real>): Real[] => {
  const curves = zeros.length > 0 ? divisors.map((divisor) => f.with(divisor)) : []
  const found = zeros.filter((x) => curves.every((divisor) => divisor.valueAt(x) && !isZeroAt(divisor, x)))
  for (const zero of found) markRoot(zero, (x) => f.at(x))
  return found
}

/** Whether the body is a ratio of polynomials, whatever their coefficients. */
export const isRational = (f: Curve): boolean =>
  f.program.steps.every(
    (step) =>
      step.term.restsOn === "constant" ||
      (step.exponent?.isInteger() ?? ["variable", "add", "sub", "mul", "div", "neg"].includes(kindOf(step))),
  )

/** Every real zero, if the body is a ratio of polynomials with fractions for coefficients. */
export const exactZeros = (f: Curve): Zeros | undefined => {
  if (!isRational(f) || f.program.steps.length > 50 * MAX_DEGREE) return undefined
  const varying = f.program.varyingWith(f.variable)
  const fraction = fractionOf(f.program, (divisor) => varying.has(divisor))
  const coefficients = asFractions(polynomialOf(new Program(fraction.numerator), f.variable, MAX_DEGREE))
  if (!coefficients) return undefined
  if (coefficients.every((coefficient) => coefficient.isZero())) return "everywhere"
  const roots = realRoots(coefficients).map(({ value }) => value)
  return withoutPoles(f, fraction, roots)
}

/** `skips` names stretches whose zeros do not matter. */
export function* zerosOf(body: Curve, stretch: Stretch, skips?: (stretch: Stretch) => boolean): Task<Zeros> {
  const step = core(body.program.result)
  if (kindOf(step) === "sub" && step.operands[0] === step.operands[1]) return "everywhere"
  const f = step === body.program.result ? body : body.with(step.term)
  const exact = exactZeros(f)
  if (exact === "everywhere") return exact
  if (exact) return exact.filter((x) => order(x, stretch.low) >= 0 && order(x, stretch.high) <= 0)
  const mayBeZero = new Set<Step>()
  f.over(stretch.interval, (part, value) => {
    if (value.sign === 0) mayBeZero.add(part)
    return value
  })
  const fraction = fractionOf(f.program, (divisor) => mayBeZero.has(divisor))
  const numerator = fraction.divisors.length === 0 ? f : f.with(fraction.numerator)
  return withoutPoles(f, fraction, yield* isolate(numerator, stretch, skips))
}

/** Where any of the bodies is zero, strictly inside a stretch. */
export function* cutsOf(bodies: ReadonlyArray<Curve>, stretch: Stretch): Task<Real[]> {
  const points: Real[] = []
  for (const body of bodies) {
    const zeros = yield* zerosOf(body, stretch)
    if (zeros !== "everywhere") points.push(...zeros)
  }
  return stretch.inside(points)
}

const FAILING_AT_ZERO: ReadonlyArray<string> = ["div", "pow", "sqrt", "ln", "lgamma", "polygamma"]

/** The points strictly inside a stretch where a body without branches may have a pole, or an edge of its domain. */
export function* edgesOf(f: Curve, stretch: Stretch): Task<Real[]> {
  const guards = new Set<Term>()
  const values: I.Interval[] = []
  f.over(stretch.interval, (step, value) => {
    values[step.slot] = value
    const kind = kindOf(step)
    const operand = step.operands[kind === "div" ? 1 : 0]
    const range = operand && values[operand.slot]
    if (!range || I.isEmpty(range)) return value
    const isPolynomial = step.exponent?.isInteger() === true && step.exponent.sign() >= 0
    if (!isPolynomial && range.sign === 0 && FAILING_AT_ZERO.includes(kind)) guards.add(operand.term)
    if ((kind === "log1p" || kind === "asin") && range.lo <= -1) guards.add(operand.term.add(1))
    if (kind === "asin" && range.hi >= 1) guards.add(operand.term.sub(1))
    return value
  })
  return yield* cutsOf(
    [...guards].map((guard) => f.with(guard)),
    stretch,
  )
}
