/** An integral that depends on the variables of an outer call. As much as possible is done by algebra first. */
import { spend } from "../../budget/index.js"
import { DomainError, NoSolution } from "../../errors/index.js"
import { Real } from "../../numeric/index.js"
import { polynomialOf } from "../algebra.js"
import { toReal } from "../arithmetic/balls.js"
import { intervalSeries, onlyValues, slopeOf } from "../arithmetic/inner.js"
import * as I from "../arithmetic/Interval.js"
import type { Interval } from "../arithmetic/Interval.js"
import { intervals } from "../arithmetic/intervals.js"
import { head, type Series } from "../arithmetic/series.js"
import { settled, substitute, terms } from "../arithmetic/terms.js"
import { Curve } from "../Curve.js"
import { Outlook } from "../far/Outlook.js"
import { massOf } from "../far/tails.js"
import { integrate, polynomialIntegral } from "../integrate.js"
import { isBranching, kindOf, Program, type Sign, type Step } from "../Program.js"
import { signOf } from "../signs.js"
import { finish, ifEvident, ifProven, type Task } from "../task.js"
import { type Body, type Inner, type Limit, Term } from "../Term.js"
import { Closure, held } from "./Closure.js"
import { type Bounds, roughIntegral } from "./rough.js"

/** The cells into which an inner integral is cut for a rough bound, which is enough for a remainder or a sign. */
const CELLS = 8
/** How often a cell is halved, where its bounds may only be too loose to show that the body has a value. */
const CELL_SPLITS = 4
const MOST_FACTORS = 64
/** How often an integral is split at a test, and the highest power of an outer variable that is taken out of it. */
const MOST_SPLITS = 5

const meanOf = (f: Bounds, order: number): Series<Interval> => {
  const { add, mul } = intervalSeries(order)
  const cell = (low: number, width: number, splits: number): Series<Interval> => {
    const u = f([I.make(low, low + width)], order)
    if (splits === 0 || u.every(({ total }) => total)) return mul(u, [I.point(width)])
    const left = cell(low, width / 2, splits - 1)
    return add(left, cell(low + width / 2, width / 2, left.every(({ total }) => total) ? splits - 1 : 0))
  }
  return Array.from({ length: CELLS }, (_, i) => cell(i / CELLS, 1 / CELLS, CELL_SPLITS)).reduce(add)
}

/** Bounds on the integral over any part of the range from a point on, towards one infinity. */
const massBeyond = ({ term, variable }: Body, from: number, direction: number): Interval => {
  const at = BigInt(Math.floor(Math.max(0, from * direction)))
  const outlook = at < 3n ? undefined : new Outlook(Real.from(at), direction)
  const mass = outlook && ifEvident(() => massOf(outlook.expansion(new Curve(term, variable)), { at, outlook }))
  return mass ? I.fromBall(mass) : I.ENTIRE
}

const isNarrow = (x: Interval): boolean => x.hi - x.lo <= 1e-11 * I.size(x) + 1e-14

/** The integral as an inner function. Its finite limits are its first operands, so that an outer call sees their corners. */
const innerIntegral = (body: Body, limits: readonly [Limit, Limit]): Term => {
  const { term, variable } = body
  const [low, high] = limits.map((end) => (typeof end === "number" ? end : Term.variable())) as [Limit, Limit]
  const closure = new Closure([low, high, term], [variable])
  const { parameters } = closure
  const ends = limits.filter((end) => typeof end !== "number")
  const program = new Program(term)
  const width = typeof low === "number" || typeof high === "number" ? undefined : high.sub(low)
  const stretched = width && new Program(substitute(program, [variable], [width.mul(variable).add(low)]).mul(width))
  const rough = (values: ReadonlyArray<Series<Interval>>): Interval =>
    stretched ? finish(roughIntegral(closure.bounds(stretched, values))) : I.ENTIRE
  /**
   * The parts of a running integral, such as a distribution function, that are done. A new upper limit goes on from the
   * nearest.
   */
  const reached: Array<readonly [from: number, to: number, total: Interval]> = []
  const running = ([from = 0, to = 0]: ReadonlyArray<number>): Interval => {
    spend(10 * reached.length)
    const [, last, before] = reached.reduce(
      (best, one) => (one[0] === from && one[1] > best[1] && one[1] <= to ? one : best),
      [from, from, I.ZERO],
    )
    const total = last === to ? before : I.add(before, rough([[I.point(last)], [I.point(to)]]))
    if (total.total) reached.push([from, to, total])
    return total
  }
  const sideOf = (place: number): number => (parameters[place] === low ? -1 : 1)

  /** The fundamental theorem, where only the limits vary: the slope is f(b)·b′ − f(a)·a′. */
  const byLimits = (values: ReadonlyArray<Series<Interval>>, order: number): Series<Interval> => {
    const { add, mul } = intervalSeries(order)
    const middles = values.map(([{ lo, hi } = I.ENTIRE]) =>
      hi === Infinity ? lo : lo === -Infinity ? hi : lo / 2 + hi / 2,
    )
    if (!middles.every(Number.isFinite)) return [I.ENTIRE]
    let centre = stretched ? running(middles) : I.ENTIRE
    if (!centre.total) {
      const value = ifEvident(() => inner.at(middles.map((x) => toReal(I.toBall(x)))))
      centre = value ? intervals.constant(value) : I.ENTIRE
    }
    return values.reduce<Series<Interval>>(
      (sum, end, place) => {
        const offset = I.sub(head(end), I.point(middles[place] ?? 0))
        if (end.length === 1 && I.isZero(offset)) return sum
        if (I.size(offset) === Infinity && order === 0)
          return add(sum, [massBeyond(body, middles[place] ?? 0, I.sideOf(offset))])
        const height = mul(closure.bounds(program, [])(end, Math.max(0, order - 1)), [I.point(sideOf(place))])
        const flow = mul(
          end.map((x, k) => I.mul(x, I.point(k))),
          height,
        )
        return add(
          sum,
          flow.map((x, k) => (k === 0 ? I.mul(head(height), offset) : I.div(x, I.point(k)))),
        )
      },
      [{ ...centre, total: centre.total && values.every((u) => head(u).total) }],
    )
  }

  const bounds: Inner["bounds"] = (values, order) => {
    const isPoint = order === 0 && values.every((u) => isNarrow(head(u)))
    const isRunning = parameters.length === ends.length
    let u = isRunning ? byLimits(values, order) : [isPoint ? rough(held(values)) : I.ENTIRE]
    if (!isRunning && !head(u).total && stretched) u = meanOf(closure.bounds(stretched, values), order)
    // Nothing is known of an integral whose body may have no value, or may jump as the outer variables change.
    if (u.every(({ total }) => total)) return u
    return onlyValues(I.isEmpty(head(u)) ? I.ENTIRE : head(u), order)
  }

  const slope: Inner["slope"] = (place, operands) => {
    const parameter = parameters[place] as Term
    const partial =
      place < ends.length
        ? terms.mul(substitute(program, [variable], [parameter]), Term.from(sideOf(place)))
        : finish(integralTerm({ term: slopeOf(term, parameter), variable }, low, high))
    return substitute(partial, parameters, operands)
  }

  const inner = closure.inner((given) => integrate(given.curve(body), given.limit(low), given.limit(high)), {
    bounds,
    slope,
    isNested: program.has("inner"),
  })
  return Term.inner(inner, [...ends, ...parameters.slice(ends.length)])
}

/** The body as two factors: the one without the variable, and the rest. An exponential of a sum is a product. */
const factored = ({ term, variable }: Body): readonly [outside: Term, inside: Term] => {
  let [outside, inside, count] = [Term.from(1), Term.from(1), 0]
  /** Inside an exponential, `exponential` makes the factor that a part of its exponent stands for. */
  const visit = (part: Term, side: "mul" | "div", exponential?: (sum: Term) => Term): void => {
    const [{ kind }, [left = part, right = part]] = [part.operation, part.operands]
    const { variables } = part
    const isMixed = variables.includes(variable) && variables.length > 1 && count++ < MOST_FACTORS
    // Turning a/(b/c) into a·c/b would give it a value where c is zero.
    const canSplit = kind === "mul" || (kind === "div" && (side === "mul" || right.constant !== undefined))
    if (isMixed && !exponential && canSplit) {
      visit(left, side)
      visit(right, kind === side ? "mul" : "div")
    } else if (isMixed && !exponential && kind === "exp") visit(left, side, (sum) => sum.apply("exp"))
    else if (isMixed && exponential && (kind === "add" || kind === "sub")) {
      visit(left, side, exponential)
      visit(right, side, kind === "add" ? exponential : (sum) => exponential(sum.neg()))
    } else if (isMixed && exponential && kind === "neg") visit(left, side, (sum) => exponential(sum.neg()))
    else if (isMixed && exponential && (kind === "mul" || kind === "div") && right.constant)
      visit(left, side, (sum) => exponential(sum[kind](right)))
    else if (isMixed && exponential && kind === "mul" && left.constant)
      visit(right, side, (sum) => exponential(left.mul(sum)))
    else if (variables.includes(variable)) inside = terms[side](inside, exponential?.(part) ?? part)
    else outside = terms[side](outside, exponential?.(part) ?? part)
  }
  visit(term, "mul")
  return [outside, inside]
}

/** The part of the range on one side of `cut`: each limit is moved to the cut if it is on the other side. */
const clamped = (end: Limit, cut: Term, side: number): Limit => {
  if (typeof end === "number") return Math.sign(end) === side ? end : cut
  return terms.choose(terms.sub(end, cut), (sign) => (sign === side ? end : cut))
}

/** Steps that have a value for all operands. A body of these alone needs no `ifReached`, which looks like a jump. */
const TOTAL = new Set(["variable", "constant", "add", "sub", "mul", "neg", "exp", "sin", "cos", "erf", "erfc"])
const isPolynomial = (step: Step): boolean =>
  step.exponent
    ? step.exponent.isInteger() && step.exponent.sign() >= 0
    : kindOf(step) === "div" && !!step.operands[1]?.term.constant

/** `part` if some of the range is on that side of `cut`. Otherwise it is 0, even where the body there would have no value. */
const ifReached = (part: Term, ends: ReadonlyArray<Limit>, cut: Term, side: number): Term =>
  ends.reduce<Term>((otherwise, end) => {
    const onSide = (sign: number): Term => (sign === side ? part : otherwise)
    return typeof end === "number" ? onSide(Math.sign(end)) : terms.choose(terms.sub(end, cut), onSide)
  }, Term.from(0))

/** Splits the integral at its first branch, if that branch's test is constant or linear in the variable. */
function* splitAtTest({ term, variable }: Body, low: Limit, high: Limit, splits: number): Task<Term | undefined> {
  const program = new Program(term)
  const step = program.trunk.find(isBranching)
  const test = step && kindOf(step) !== "floor" ? step.operands[0]?.term : undefined
  const [start, slope] = (test && ifProven(() => polynomialOf(new Program(test), variable, 1))) ?? []
  const rise = slope ? slope.constant && signOf(slope.constant) : 0
  if (!step || !start || rise === undefined) return undefined
  const part = (sign: Sign, a = low, b = high): Task<Term> =>
    integralTerm({ term: settled(program, new Map([[step, sign]])), variable }, a, b, splits + 1)
  if (!slope || rise === 0) return Term.choose(start, yield* part(-1), yield* part(0), yield* part(1))
  const cut = terms.div(terms.neg(start), slope)
  const isTotal = program.steps.every((one) => isBranching(one) || TOTAL.has(kindOf(one)) || isPolynomial(one))
  const onSide = function* (side: number): Task<Term> {
    const area = yield* part((side * rise) as Sign, clamped(low, cut, side), clamped(high, cut, side))
    return isTotal ? area : ifReached(area, [low, high], cut, side)
  }
  return terms.add(yield* onSide(-1), yield* onSide(1))
}

/** The integral, as a constant or else as a term in the outer variables. */
export function* integralTerm(body: Body, low: Limit, high: Limit, splits = 0): Task<Term> {
  const { term, variable } = body
  const closure = new Closure([term, low, high], [variable])
  if (closure.parameters.length === 0 && splits === 0) {
    const given = closure.given([])
    return Term.from(yield* integrate(given.curve(body), given.limit(low), given.limit(high)))
  }
  if (term.operation.kind === "none") return term
  const program = new Program(term)
  const exact =
    typeof low !== "number" &&
    typeof high !== "number" &&
    ifProven(() => polynomialIntegral(program, variable, low, high))
  if (exact) return exact
  const outer = term.variables.filter((other) => other !== variable)
  if (outer.length > 0 && splits < MOST_SPLITS) {
    const [outside, inside] = factored(body)
    if (outside.variables.length > 0)
      return terms.mul(outside, yield* integralTerm({ term: inside, variable }, low, high, splits + 1))
    for (const parameter of outer) {
      const parts: Term[] = []
      for (const coefficient of ifProven(() => polynomialOf(program, parameter, MOST_SPLITS)) ?? [])
        parts.unshift(yield* integralTerm({ term: coefficient, variable }, low, high, splits + 1))
      if (parts.length > 0) return parts.reduce((sum, part) => terms.add(terms.mul(sum, parameter), part))
    }
  }
  const split =
    closure.parameters.length > 0 && splits < MOST_SPLITS ? yield* splitAtTest(body, low, high, splits) : undefined
  if (split) return split
  if (closure.parameters.length > 0) return innerIntegral(body, [low, high])
  // This part may be in a branch that is never taken, so its error waits until then.
  try {
    return yield* integralTerm(body, low, high)
  } catch (thrown) {
    if (thrown instanceof DomainError) return Term.none(() => thrown)
    const at = (): Real => {
      throw thrown
    }
    if (thrown instanceof NoSolution) return Term.inner({ at }, [])
    throw thrown
  }
}
