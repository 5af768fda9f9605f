/** Global extremes. The least value is at an end, a corner, an edge of the domain or a zero of the slope. */
import { DomainError, NoSolution, Undecidable } from "../errors/index.js"
import * as B from "../numeric/Ball.js"
import { Real, Reals } from "../numeric/index.js"
import { toReal } from "./arithmetic/balls.js"
import * as I from "./arithmetic/Interval.js"
import { intervals } from "./arithmetic/intervals.js"
import { head } from "./arithmetic/series.js"
import type { Curve } from "./Curve.js"
import { Outlook } from "./far/Outlook.js"
import { ballOf, BITS, type Size } from "./far/Scale.js"
import { mayBeReal, scattered, scatteredPowers } from "./negativeBases.js"
import { checkInners, piecesOf } from "./pieces.js"
import { kindOf, type Step } from "./Program.js"
import { decided, order, signOf } from "./signs.js"
import { rising, shown, Stretch } from "./Stretch.js"
import { ifDefined, ifProven, type Task, UNPROVEN } from "./task.js"
import type { Limit } from "./Term.js"
import { edgesOf, zerosOf } from "./zeros.js"

export interface Candidate {
  readonly place: Real
  readonly value: Real
  /** Set if the value holds from just above this point, or all the way down, so that there is no first place. */
  readonly above?: Limit<Real> | undefined
}

/** A value that the body tends to, or for a ball, stays within. A number is infinite. */
interface Approach {
  readonly where: string
  readonly limit: Size | number
}

export interface Extreme {
  readonly value: Real
  /** The places that may have it, in rising order. Only their values' being equal, or all but, keeps several here. */
  readonly candidates: ReadonlyArray<Candidate>
}

const SAMPLES = 16
/** Powers of two: how far out, or how close to a point, the body is looked at for a trend that it keeps. */
const REACHES = [2, 4, 6, 8, 11, 14, 20, 30, 45, 70, 110, 200, 400, 900]

const neverReached = (place: string): NoSolution =>
  new NoSolution({
    message: `There is no such extreme: the body keeps gaining towards ${place}, without reaching a last value.`,
    suggestion: "Give a finite range that stops short of that point.",
  })

const unbounded = (place: string): Undecidable =>
  new Undecidable({
    message: `Cannot bound the body towards ${place}, so the extreme may lie there.`,
    suggestion: "Give a finite range that stops short of that point.",
  })

const byDetour = (x: Real): DomainError =>
  new DomainError({
    message: `Near ${shown(x)} the body is real only by way of complex numbers.`,
    suggestion: "Give a range that leaves that part out, or to take it in, write re(…) around the body.",
  })

/** Picks out stretches that lie wholly above a value that the body is known to take. */
const pruner = (f: Curve, { interval: { lo, hi } }: Stretch): ((stretch: Stretch) => boolean) => {
  let ceiling = Infinity
  const sample = (x: number): void => {
    const value = x > lo + Math.abs(lo) * 1e-14 && x < hi - Math.abs(hi) * 1e-14 ? f.over(I.point(x)) : I.EMPTY
    if (value.total) ceiling = Math.min(ceiling, value.hi)
  }
  for (let i = 0.5; i < SAMPLES; i++) sample(lo + ((hi - lo) * i) / SAMPLES)
  return ({ interval }) => {
    sample(I.middle(interval))
    return f.over(interval).lo > ceiling
  }
}

/** What the body tends to as it nears a point from one side. */
const approachTo = (f: Curve, place: Real, direction: number): Approach => {
  for (const power of REACHES) {
    const outlook = new Outlook(Real.from(1n << BigInt(power)), direction, place)
    const limit = ifProven(() => outlook.limit(outlook.expansion(f)))
    if (limit !== undefined) return { where: shown(place), limit }
  }
  throw f.isNested ? UNPROVEN : unbounded(shown(place))
}

/** A choice is continuous if its branches are one formula, or are the two sides of its test, as in min and max. */
const isJump = (step: Step): boolean => {
  const [test, ...branches] = step.operands.filter((operand, i) => i === 0 || kindOf(operand) !== "none")
  if (!test || kindOf(step) !== "choose") return kindOf(step) === "floor"
  const sides = kindOf(test) === "sub" ? test.operands : []
  return new Set(branches).size > 1 && !branches.every((branch) => sides.includes(branch))
}

/** Every place where the body may be least, in rising order, and the values that it only approaches. */
function* candidatesOf(f: Curve, whole: Stretch): Task<readonly [Candidate[], Approach[]]> {
  const isAbove = pruner(f, whole)
  const mayJump = f.program.steps.some(isJump)
  const [reached, approached]: [Candidate[], Approach[]] = [[], []]
  const reach = (place: Real, curve = f, above?: Real): void => {
    const value = reached.at(-1)?.place === place ? undefined : curve.valueAt(place)
    if (value) reached.push({ place, value, above })
  }
  for (const { curve, stretch } of yield* piecesOf(f, whole)) {
    for (const part of stretch.cutAt(yield* edgesOf(curve, stretch))) {
      reach(part.low)
      const middle = toReal(part.middle)
      if (scatteredPowers(curve, intervals.constant(middle)).length > 0) throw scattered(middle)
      if (!curve.valueAt(middle)) {
        yield* checkInners(curve, part)
        if (mayBeReal(curve, middle)) throw byDetour(middle)
        continue
      }
      const turns = yield* zerosOf(curve.derivative(1), part, isAbove)
      if (turns === "everywhere") reach(middle, curve, part.low)
      else for (const place of part.inside(turns)) reach(place, curve)
      for (const end of [part.low, part.high]) {
        // 0^x jumps at 0, though it has a value there.
        const limit =
          curve.program.steps.some(isVaryingPower) && !curve.over(intervals.constant(end)).total
            ? undefined
            : curve.valueAt(end)
        if (!limit) approached.push(approachTo(curve, end, end === part.low ? 1 : -1))
        else if (mayJump || !f.valueAt(end)) approached.push({ where: shown(end), limit })
      }
      yield
    }
  }
  reach(whole.high)
  return [reached, approached]
}

const isVaryingPower = (step: Step): boolean => kindOf(step) === "pow" && !step.exponent

/** The sign of the slope, if it keeps one between the two. That orders values too close to tell apart. */
const slopeBetween = (f: Curve, from: Candidate, to: Candidate): number | undefined => {
  const [value, slope] = f.survey(new Stretch(from.place, to.place), 1, () => true).coefficients
  return value?.total === true && slope?.total === true && slope.sign !== 0 ? slope.sign : undefined
}

function* least(f: Curve, whole: Stretch, beyond: ReadonlyArray<Approach>): Task<Extreme> {
  const [reached, approached] = yield* candidatesOf(f, whole)
  let [candidates, value]: [Candidate[], Real | undefined] = [[], undefined]
  for (const next of reached) {
    const only = candidates.length === 1 ? candidates[0] : undefined
    const side = value ? (signOf(next.value.sub(value)) ?? (only && slopeBetween(f, only, next))) : -1
    if (side === -1) [candidates, value] = [[next], next.value]
    else if (side !== 1) candidates.push(next)
    if (side === undefined) value = Reals.min(value ?? next.value, next.value)
    yield
  }
  for (const { where, limit } of [...approached, ...beyond]) {
    if (limit === -Infinity || !value) throw neverReached(where)
    if (typeof limit === "number") continue
    if (limit instanceof Real && order(limit, value) < 0) throw neverReached(where)
    if (!(limit instanceof Real) && B.sign(B.sub(limit, ballOf(value), BITS)) !== 1) throw unbounded(where)
  }
  if (value) return { value, candidates }
  throw new DomainError({
    message: "The body has no value in this range.",
    suggestion: "Give a range where it is defined.",
  })
}

/** A point past which the body is monotonic, or has no value, and what it tends to there. */
function* trendOf(f: Curve, direction: number, origin: Real): Task<readonly [Real, Approach[]] | undefined> {
  for (const power of REACHES) {
    const reach = origin.add(1n << BigInt(power))
    const outlook = new Outlook(reach, direction)
    const limits = ifProven(() => {
      const u = ifDefined(() => outlook.series(f, 1, true))
      if (!u) return outlook.signOf(f) === "none" ? [] : undefined
      return outlook.sign(u[1] ?? []) === undefined ? undefined : [outlook.limit(head(u))]
    })
    if (limits) return [reach.mul(direction), limits.map((limit) => ({ where: "infinity", limit }))]
    yield
  }
  return undefined
}

/** A body that keeps turning is searched as far as this power of two, for bounds that leave out all beyond. */
const FURTHEST_TURNS = 14

/** The least value from `a` to `b`. Where the body has no real value, it is passed over. */
export function* minimum(f: Curve, a: Limit<Real>, b: Limit<Real>): Task<Extreme> {
  const ends = rising(a, b)
  const origin = Reals.abs(ends.find((end) => typeof end !== "number") ?? 0)
  const trends: Array<readonly [Real, Approach[]] | undefined> = []
  for (const end of ends) trends.push(typeof end === "number" ? yield* trendOf(f, Math.sign(end), origin) : [end, []])
  const floorOf = (outlook: Outlook): number => outlook.values(outlook.expansion(f)).lo
  const limits = trends.flatMap((trend) => trend?.[1] ?? [])
  for (const power of REACHES.filter((reach) => reach <= FURTHEST_TURNS)) {
    const reach = origin.add(1n << BigInt(power))
    const floors = [-1, 1].flatMap((direction, i) =>
      trends[i] ? [] : [ifProven(() => floorOf(new Outlook(reach, direction)))],
    )
    if (!floors.every((floor) => floor !== undefined)) continue
    const extreme = yield* least(f, new Stretch(trends[0]?.[0] ?? reach.neg(), trends[1]?.[0] ?? reach), limits)
    if (!floors.every((floor) => floor > intervals.constant(extreme.value).hi)) continue
    // If the least value is at the start of a monotonic trend to −∞, the body is constant there, so it has no first
    // place.
    const isEndless = ({ place }: Candidate): boolean => typeof ends[0] === "number" && place === trends[0]?.[0]
    return {
      ...extreme,
      candidates: extreme.candidates.map((one) => (isEndless(one) ? { ...one, above: -Infinity } : one)),
    }
  }
  throw unbounded("infinity")
}

/** The first place that has the extreme, and whether a later one has it too. Which is so may be a guess. */
export const firstPlace = ({ candidates: [first, ...others] }: Extreme): readonly [Candidate, isTied: boolean] =>
  others.reduce<readonly [Candidate, boolean]>(
    ([best, isTied], next) => {
      const side = decided(next.value.sub(best.value))
      return side < 0 ? [next, false] : [best, isTied || side === 0]
    },
    [first as Candidate, false],
  )
