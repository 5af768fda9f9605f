/** Bounds and slopes of a root or an extreme, as the variables of an outer call change. */
import { onlyValues, slopeOf } from "../arithmetic/inner.js"
import * as I from "../arithmetic/Interval.js"
import type { Interval } from "../arithmetic/Interval.js"
import { head, type Series } from "../arithmetic/series.js"
import { substitute, terms } from "../arithmetic/terms.js"
import { Program } from "../Program.js"
import { type Body, type Inner, type Limit, Term } from "../Term.js"
import { type Closure, held } from "./Closure.js"
import type { Bounds } from "./rough.js"

type Values = ReadonlyArray<Series<Interval>>

/** A range that may hold zeros. If it is total, it holds exactly one, for all values of the outer variables. */
type Cluster = Interval

const MOST_CELLS = 80
const MOST_STEPS = 100

/** Halfway, or by their sizes when the ends are far apart in size. */
const halfway = ({ lo, hi }: Interval): number => {
  if (lo < 0 && hi <= 0) return -halfway(I.make(-hi, -lo))
  if (lo < 0) return hi - lo < 8 * Math.min(-lo, hi) ? lo / 2 + hi / 2 : 0
  if (hi === Infinity) return Math.min(1e300, Math.max(1, 2 * lo, lo * lo))
  return lo > 0 && hi > 16 * lo ? Math.sqrt(lo) * Math.sqrt(hi) : lo / 2 + hi / 2
}

/** The interval Newton method, where `g` is monotonic. An end moves only if `g` has the sign there that puts a zero inside. */
const contracted = (g: Bounds, whole: Interval, slopes: Interval): Cluster => {
  let range = whole
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const x = I.point(halfway(range))
    const closer = g([range, I.ONE], 1)[1] ?? I.ZERO
    const slope = closer.total ? I.within(slopes, closer.lo, closer.hi) : slopes
    const { lo, hi } = I.sub(x, I.div(head(g([x], 0)), slope))
    const next = I.within(range, lo, hi)
    if (!(next.lo <= next.hi)) return Number.isNaN(lo) ? { ...range, total: false } : I.EMPTY
    const isGaining = next.hi - next.lo < 0.9 * (range.hi - range.lo) || !(next.lo < x.lo && x.lo < next.hi)
    const isMoved = next.lo > range.lo || next.hi < range.hi
    range = next
    if (!isGaining || !isMoved) break
  }
  return I.make(range.lo, range.hi, range.lo > whole.lo && range.hi < whole.hi)
}

/** Ranges that hold every zero of `g`. */
const clustersOf = (g: Bounds, whole: Interval): Cluster[] => {
  /** The slope has a sign only where `g` is monotonic. */
  const kept: Array<{ readonly range: Interval; readonly slope: Interval }> = []
  const cells = [whole]
  for (const range of cells) {
    const [value = I.ENTIRE, slope = I.ZERO] = g([range, I.ONE], 1)
    if (I.isEmpty(value) || value.sign !== 0) continue
    if (value.total && slope.total && slope.sign !== 0) kept.push({ range, slope })
    else if (cells.length > MOST_CELLS) kept.push({ range, slope: I.ENTIRE })
    else cells.push(I.make(range.lo, halfway(range)), I.make(halfway(range), range.hi))
  }
  const runs: typeof kept = []
  for (const cell of kept.sort((a, b) => a.range.lo - b.range.lo)) {
    const last = runs.at(-1)
    const before = (last?.range.hi === cell.range.lo && last.slope.sign === cell.slope.sign && runs.pop()) || cell
    runs.push({ range: I.make(before.range.lo, cell.range.hi), slope: I.hull(before.slope, cell.slope) })
  }
  return runs
    .map(({ range, slope }) => (slope.sign === 0 ? { ...range, total: false } : contracted(g, range, slope)))
    .filter((range) => !I.isEmpty(range))
}

/** The series of the zero in a total cluster. Coefficient k of g(y) is zero, and is linear in that of y. */
const seriesOfZero = (
  closure: Closure,
  program: Program,
  values: Values,
  zero: Cluster,
  order: number,
): Series<Interval> => {
  const slope = closure.bounds(program, held(values))([zero, I.ONE], 1)[1] ?? I.ZERO
  const [g, y] = [closure.bounds(program, values), [zero]]
  for (let k = 1; k <= order; k++) y.push(I.neg(I.div(g(y, k)[k] ?? I.ZERO, slope)))
  return y
}

const rangeOf = (closure: Closure, end: Limit): ((values: Values) => Interval) => {
  const program = typeof end === "number" ? undefined : new Program(end)
  return (values) => (program ? head(closure.bounds(program, values)([I.ZERO], 0)) : I.point(end as number))
}

/** For the one root of the body between two limits. `self` gives the function that these are the bounds and slope of. */
export const ofRoot = (
  closure: Closure,
  { term, variable }: Body,
  limits: readonly [Limit, Limit],
  self: () => Inner,
): Omit<Inner, "at"> => {
  const program = new Program(term)
  const ends = limits.map((end) => rangeOf(closure, end))
  return {
    isNested: program.has("inner"),
    bounds: (values, order) => {
      const [a = I.ENTIRE, b = a] = ends.map((end) => end(values))
      const [zero = I.ENTIRE, ...others] =
        I.isEmpty(a) || I.isEmpty(b) ? [] : clustersOf(closure.bounds(program, held(values)), I.hull(a, b))
      const isInside = a.total && b.total && zero.lo > Math.min(a.hi, b.hi) && zero.hi < Math.max(a.lo, b.lo)
      if (others.length > 0 || !zero.total || !isInside) return onlyValues(others.reduce(I.hull, zero), order)
      return seriesOfZero(closure, program, values, zero, order)
    },
    slope: (place, operands) => {
      const ratio = terms.div(slopeOf(term, closure.parameters[place] as Term), slopeOf(term, variable))
      return substitute(
        terms.neg(ratio),
        [variable, ...closure.parameters],
        [Term.inner(self(), operands), ...operands],
      )
    },
  }
}

/** Bounds on the place where the body is least, between two constant limits. */
export const placeBounds = (
  closure: Closure,
  { term, variable }: Body,
  limits: readonly [Limit, Limit],
): NonNullable<Inner["bounds"]> => {
  const [program, slopes] = [new Program(term), new Program(slopeOf(term, variable))]
  const [low = I.ENTIRE, high = low] = limits.map((end) => rangeOf(closure, end)([])).sort((a, b) => a.lo - b.lo)
  return (values, order) => {
    const [f, rise] = [closure.bounds(program, held(values)), closure.bounds(slopes, held(values))]
    const height = (x: Interval): Interval => head(f([I.make(x.lo, x.hi)], 0))
    // A slope says nothing across a jump.
    const g: Bounds = (x, n) =>
      height(head(x)).total ? rise(x, n) : onlyValues(I.isEmpty(height(head(x))) ? I.EMPTY : I.ENTIRE, n)
    const turns = clustersOf(g, I.make(low.lo, high.hi))
    const ends = [low, high].filter((end) => !height(end).total || head(g([end], 0)).sign !== (end === low ? -1 : 1))
    const places = [...turns, ...ends].map((place) => ({ place, value: height(place) }))
    const ceiling = Math.min(...places.map(({ value }) => (value.total ? value.hi : Infinity)))
    const [first = I.ENTIRE, ...others] = places.filter(({ value }) => value.lo <= ceiling).map(({ place }) => place)
    if (others.length > 0 || !first.total) return onlyValues(others.reduce(I.hull, first), order)
    return ends.includes(first) ? [first] : seriesOfZero(closure, slopes, values, first, order)
  }
}

/** For the least value of the body, which it has at `place`. By the envelope theorem, that place's own motion adds no slope. */
export const ofLeast = (closure: Closure, { term, variable }: Body, place: Inner): Omit<Inner, "at"> => {
  const program = new Program(term)
  return {
    isNested: program.has("inner"),
    bounds: (values, order) =>
      closure.bounds(program, values)(place.bounds?.(values, order) ?? onlyValues(I.ENTIRE, order), order),
    slope: (i, operands) =>
      substitute(
        slopeOf(term, closure.parameters[i] as Term),
        [variable, ...closure.parameters],
        [Term.inner(place, operands), ...operands],
      ),
  }
}
