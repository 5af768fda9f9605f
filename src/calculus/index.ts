/**
 * Calculus on recorded bodies. A result is a constant term, unless the body or a limit mentions the variable of an outer
 * call: then it is a term in that variable, which the outer call works out where it needs to.
 */
import { note } from "../budget/index.js"
import { NoSolution, Undecidable } from "../errors/index.js"
import * as B from "../numeric/Ball.js"
import { Int, type Real } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"
import { polynomialOf } from "./algebra.js"
import { substitute, terms } from "./arithmetic/terms.js"
import { derivative, derivativeTerm } from "./derivative.js"
import { firstPlace, minimum } from "./extremes.js"
import { infiniteProduct, infiniteSum } from "./far/sums.js"
import { Closure, type Given } from "./nested/Closure.js"
import { ofLeast, ofRoot, placeBounds } from "./nested/implicit.js"
import { integralTerm } from "./nested/integrals.js"
import { Program } from "./Program.js"
import { nearestRoot, solve } from "./solve.js"
import { shown } from "./Stretch.js"
import { linearSolution, solveSystem } from "./systems.js"
import { attempt, ifProven, type Task } from "./task.js"
import { type Body, type Inner, type Limit, type Outcome, Term } from "./Term.js"

export type { Body }
export { limitOf } from "./far/limit.js"
export { normalQuantile } from "./nested/normalQuantile.js"

/** A result has all its digits if its ball has this many bits, which are enough for 17. */
const SHARP_BITS = 57n

/** Whether the value's ball is wide, and stays so at a higher precision. */
const isRough = (value: Real | undefined): boolean => {
  const first = value?.rational ? undefined : value?.at(FIRST_BITS)
  if (!value || !first || Int.abs(first.mid) >> SHARP_BITS >= first.radius) return false
  // A tiny ball around zero is what a cancellation leaves. It counts as sharp, since more bits would cost much and tell
  // little.
  if (B.sign(first) === undefined && first.magnitude < -90) return false
  return B.radiusSize(value.at(2 * FIRST_BITS) ?? first) > B.radiusSize(first) - 16
}

function* concluded<A extends Term | Term[]>(task: Task<A>): Task<Outcome<A>> {
  const value = yield* attempt(task)
  if (value) return { value, proven: ![value].flat().some((term) => isRough((term as Term).constant)) }
  throw new Undecidable({
    message:
      "No proof was found, as an integral, sum, root or extreme inside this body cannot be bounded over the range.",
    suggestion:
      "Give every call finite limits, and an inner solve a range with one root. Narrow the outer range, or split an inner integral at its corners.",
  })
}

type Work = (given: Given) => Task<Real>

/** The result of `work`, or the function of the outer variables that it stands for. */
function* resultOf(
  closure: Closure,
  work: Work,
  rest?: (self: () => Inner) => Omit<Inner, "at"> | undefined,
): Task<Term> {
  if (closure.parameters.length === 0) return Term.from(yield* work(closure.given([])))
  const inner: Inner = closure.inner(
    work,
    ifProven(() => rest?.(() => inner)),
  )
  return Term.inner(inner, closure.parameters)
}

export const integralOf = (body: Body, low: Limit, high: Limit): Task<Outcome<Term>> =>
  concluded(integralTerm(body, low, high))

function* slopeAt(body: Body, at: Term, order: number): Task<Term> {
  const pointwise = yield* resultOf(new Closure([body.term, at], [body.variable]), function* (given) {
    yield
    return derivative(given.curve(body), given.value(at), order)
  })
  return pointwise.constant ? pointwise : (ifProven(() => derivativeTerm(body, at, order, pointwise)) ?? pointwise)
}

export const derivativeOf = (body: Body, at: Term, order: number): Task<Outcome<Term>> =>
  concluded(slopeAt(body, at, order))

function* least(body: Body, low: Limit, high: Limit, wanted: "value" | "place"): Task<Term> {
  const { term, variable } = body
  const closure = new Closure([term, low, high], [variable])
  const isFinite = typeof low !== "number" && typeof high !== "number"
  const isFixed = new Closure([low, high], []).parameters.length === 0
  if (isFinite && !isFixed && wanted === "value") {
    const stretched = substitute(term, [variable], [high.sub(low).mul(variable).add(low)])
    return yield* least({ term: stretched, variable }, Term.from(0), Term.from(1), wanted)
  }
  const search = (given: Given): ReturnType<typeof minimum> =>
    minimum(given.curve(body), given.limit(low), given.limit(high))
  const place: Work = function* (given) {
    const [best, isTied] = firstPlace(yield* search(given))
    if (best.above && !given.isInner) {
      const start = typeof best.above === "number" ? "-inf" : `just above ${shown(best.above)}`
      note(`The extreme holds on a whole stretch from ${start}, so no place is the lowest. This is one of them.`)
    } else if (isTied && !given.isInner) note("The extreme is reached at several places. This is the lowest of them.")
    return best.place
  }
  const ofPlace = (): Omit<Inner, "at"> | undefined =>
    isFinite && isFixed ? { bounds: placeBounds(closure, body, [low, high]) } : undefined
  if (wanted === "place") return yield* resultOf(closure, place, ofPlace)
  const value: Work = function* (given) {
    return (yield* search(given)).value
  }
  return yield* resultOf(closure, value, () =>
    isFinite ? ofLeast(closure, body, closure.inner(place, ofPlace())) : undefined,
  )
}

/** The least value for 1 and the greatest for −1, or else the place where it is reached. */
export function* extremeOf(
  { term, variable }: Body,
  low: Limit,
  high: Limit,
  direction: 1 | -1,
  wanted: "value" | "place",
): Task<Outcome<Term>> {
  const outcome = yield* concluded(least({ term: direction > 0 ? term : term.neg(), variable }, low, high, wanted))
  return direction < 0 && wanted === "value" ? { ...outcome, value: terms.neg(outcome.value) } : outcome
}

const only = ([root, ...others]: ReadonlyArray<Real>): Real => {
  if (root && others.length === 0) return root
  throw new NoSolution({
    message: `A solve inside another calculus function must have one root, and this one has ${others.length + 1}.`,
    suggestion: "Give it a range that holds only the root that you mean.",
  })
}

function* roots(body: Body, low: Limit, high: Limit): Task<Term[]> {
  const closure = new Closure([body.term, low, high], [body.variable])
  const search = (given: Given): Task<ReadonlyArray<Real>> =>
    solve(given.curve(body), given.limit(low), given.limit(high), given.isInner)
  if (closure.parameters.length === 0) return (yield* search(closure.given([]))).map((root) => Term.from(root))
  const isOpen = low === -Infinity && high === Infinity
  const [constant, slope] = (isOpen ? ifProven(() => polynomialOf(new Program(body.term), body.variable, 1)) : []) ?? []
  if (constant && slope) return [terms.div(terms.neg(constant), slope)]
  const root: Work = function* (given) {
    return only(yield* search(given))
  }
  return [yield* resultOf(closure, root, (self) => ofRoot(closure, body, [low, high], self))]
}

/** Every root in the range, of which there is at least one. Inside another body there must be just one. */
export const rootsOf = (body: Body, low: Limit, high: Limit): Task<Outcome<Term[]>> => concluded(roots(body, low, high))

export const rootNear = (body: Body, start: Term): Task<Outcome<Term>> => {
  const closure = new Closure([body.term, start], [body.variable])
  const work: Work = (given) => nearestRoot(given.curve(body), given.value(start))
  return concluded(resultOf(closure, work, (self) => ofRoot(closure, body, [-Infinity, Infinity], self)))
}

function* solution(
  equations: ReadonlyArray<Term>,
  variables: ReadonlyArray<Term>,
  guesses: ReadonlyArray<Term> | undefined,
): Task<Term[]> {
  const closure = new Closure([...equations, ...(guesses ?? [])], variables)
  const search = (given: Given): Task<Real[]> =>
    solveSystem(equations.map(given.term), variables, guesses?.map(given.value))
  if (closure.parameters.length === 0) return (yield* search(closure.given([]))).map((part) => Term.from(part))
  const partAt = (place: number): Inner =>
    closure.inner(function* (given) {
      return (yield* search(given))[place] as Real
    })
  return (
    linearSolution(equations, variables) ?? variables.map((_, place) => Term.inner(partAt(place), closure.parameters))
  )
}

/** The values of `variables` at which every one of `equations` is zero. */
export const solutionOf = (...system: Parameters<typeof solution>): Task<Outcome<Term[]>> =>
  concluded(solution(...system))

/** The sum or the product of the body at every whole number from `first` up. */
export const totalFrom = (body: Body, first: bigint, kind: "sum" | "product"): Task<Outcome<Term>> =>
  concluded(
    resultOf(new Closure([body.term], [body.variable]), (given) =>
      (kind === "sum" ? infiniteSum : infiniteProduct)(given.curve(body), first),
    ),
  )
