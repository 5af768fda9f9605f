/** Series of terms and of intervals, in which a body may hold inner results. */
import { type Arithmetic, Program } from "../Program.js"
import { UNPROVEN } from "../task.js"
import { type Inner, Term } from "../Term.js"
import { Real } from "../../numeric/index.js"
import * as I from "./Interval.js"
import type { Interval } from "./Interval.js"
import { intervals } from "./intervals.js"
import { head, type Options, type Series, series } from "./series.js"
import { terms } from "./terms.js"

/** A series of which nothing is known but that its values lie in this range. */
export const onlyValues = (range: Interval, order: number): Series<Interval> => [
  { ...range, total: false },
  ...Array.from({ length: order }, () => I.ENTIRE),
]

export const intervalSeries = (order: number): Arithmetic<Series<Interval>> =>
  series(intervals, order, {
    inner: ({ bounds }, values) =>
      values.some((u) => I.isEmpty(head(u))) ? [I.EMPTY] : (bounds?.(values, order) ?? onlyValues(I.ENTIRE, order)),
  })

/** The functions that `smoothness` made, which need no such check themselves. */
const checks = new WeakSet<Inner>()

/** A function that is 0 where bounds show `inner` to have a continuous slope by one operand. Elsewhere nothing is known of it. */
const smoothness = ({ bounds }: Inner, place: number): Inner => {
  const isSmooth = (ranges: ReadonlyArray<Interval>): boolean =>
    bounds?.(
      ranges.map((range, i) => (i === place ? [range, I.ONE] : [range])),
      1,
    ).every(({ total }) => total) === true
  const check: Inner = {
    at: (values) => {
      if (!isSmooth(values.map(intervals.constant))) throw UNPROVEN
      return Real.from(0)
    },
    bounds: (values, order) => (isSmooth(values.map(head)) ? [I.ZERO] : onlyValues(I.ENTIRE, order)),
    slope: () => Term.from(0),
  }
  checks.add(check)
  return check
}

/** The chain rule: the slope of an inner result is a series of one order less. */
const innerSeries = (inner: Inner, values: ReadonlyArray<Series<Term>>, order: number): Series<Term> => {
  if (order === 0) return [terms.inner(inner, values.map(head))]
  const { slope } = inner
  if (!slope) throw UNPROVEN
  const [shorter, standIns] = [termSeries(order - 1), values.map(() => Term.variable())]
  const changes = values.flatMap((u, place) => {
    if (u.length === 1) return []
    const check = checks.has(inner) ? undefined : smoothness(inner, place)
    const point = values.map((series) => head(series).constant)
    if (point.every((x) => x !== undefined)) check?.at(point)
    const checked = check ? slope(place, standIns).add(Term.inner(check, standIns)) : slope(place, standIns)
    const rate = new Program(checked).run(shorter, (x) => (values[standIns.indexOf(x)] ?? [x]).slice(0, order))
    const speed = u.slice(1, order + 1).map((x, k) => terms.mul(x, Term.from(k + 1)))
    return [shorter.mul(rate, speed)]
  })
  return [
    terms.inner(inner, values.map(head)),
    ...changes.reduce(shorter.add).map((x, k) => terms.div(x, Term.from(k + 1))),
  ]
}

/** Taylor series whose coefficients are terms. They are right except at a corner, where a test that varies is zero. */
export const termSeries = (order: number, options?: Options<Term>): Arithmetic<Series<Term>> =>
  series(terms, order, {
    ...options,
    ignoresCorners: true,
    inner: (inner, values) => innerSeries(inner, values, order),
  })

/** The Taylor coefficients of `program` in `variable` about `at`, as terms. At a corner they are those of one branch. */
export const expand = (program: Program, variable: Term, at: Term, order: number): Series<Term> =>
  program.run(termSeries(order), (other) => (other === variable ? [at, Term.from(1)] : [other]))

/** The derivative of a term by one of its variables, as `expand` gives it. */
export const slopeOf = (term: Term, variable: Term): Term =>
  expand(new Program(term), variable, variable, 1)[1] ?? Term.from(0)
