/** The solution of an initial value problem, as functions that the rest of calculus can work with. */
import { Real } from "../../numeric/index.js"
import { between } from "../../calculus/arithmetic/balls.js"
import { intervalSeries, onlyValues } from "../../calculus/arithmetic/inner.js"
import * as I from "../../calculus/arithmetic/Interval.js"
import type { Interval } from "../../calculus/arithmetic/Interval.js"
import { intervals } from "../../calculus/arithmetic/intervals.js"
import { head, type Series } from "../../calculus/arithmetic/series.js"
import { substitute, terms } from "../../calculus/arithmetic/terms.js"
import { isBranching, kindOf, type Step } from "../../calculus/Program.js"
import { type Inner, Term } from "../../calculus/Term.js"
import { type Problem, Rates } from "./Rates.js"
import { Track } from "./Track.js"

const BITS = 64

/**
 * A branch that depends on the time alone. `variable` stands for the sign of its test, or for its floor, and `term`
 * gives that value.
 */
interface Switch {
  readonly variable: Term
  readonly term: Term
}

/**
 * The rates, with a variable in place of each switch. The switches become operands of the solution, so that calculus
 * can see its corners.
 */
const withSwitches = (rates: Rates, { states }: Problem): readonly [ReadonlyArray<Term>, Switch[]] => {
  const varying = new Set(states.flatMap((state) => [...rates.program.varyingWith(state)]))
  const [switches, made] = [[] as Switch[], [] as Term[]]
  const switched = (step: Step, term: Term): Term => {
    const [test] = step.operands
    if (!test || !isBranching(step) || varying.has(test) || test.term.constant) return term
    const [variable, kind] = [Term.variable(), kindOf(step)]
    switches.push({ variable, term: kind === "floor" ? step.term : Term.choose(test.term, -1, 0, 1) })
    const operand = (place: number): Term => made[(step.operands[place] as Step).slot] ?? term
    if (kind === "choose") return Term.choose(variable, operand(1), operand(2), operand(3))
    return kind === "abs" ? operand(0).mul(variable) : variable
  }
  return [
    rates.run(
      terms,
      (x) => x,
      (step, term) => (made[step.slot] = switched(step, term)),
    ),
    switches,
  ]
}

export class Solution {
  /** The times that it has been asked for, counted from the start. */
  asked: Interval = I.ZERO
  private readonly rates: Rates
  private readonly tracks = new Map<number, Track>()
  private readonly inners: ReadonlyArray<Inner>
  private readonly known = new Map<Real | string, Real[]>()
  private switched:
    { readonly terms: ReadonlyArray<Term>; readonly rates: Rates; readonly switches: Switch[] } | undefined
  private readonly expansions = new WeakMap<Series<Interval>, { readonly key: string; readonly all: Interval[][] }>()

  constructor(private readonly problem: Problem) {
    this.rates = new Rates(problem.rates)
    this.inners = problem.states.map((_, place) => ({
      at: ([time]) => this.at(place, time as Real),
      // No value has more digits than a double, so an integral need not try for them.
      isNested: true,
      bounds: (values, order) => this.bounds(place, values, order),
      slope: (by, operands) => (by === 0 ? this.slope(place, operands) : Term.from(0)),
    }))
  }

  get bytes(): number {
    return [...this.tracks.values()].reduce((sum, { bytes }) => sum + bytes, 0)
  }

  private get inPieces(): NonNullable<Solution["switched"]> {
    if (this.switched) return this.switched
    const [all, switches] = withSwitches(this.rates, this.problem)
    return (this.switched = { terms: all, rates: new Rates(all), switches })
  }

  private range(place: number, { lo, hi }: Interval): Interval {
    const onSide = (direction: number, from: number, to: number): Interval => {
      const track = this.tracks.get(direction) ?? new Track(this.problem, this.rates, direction)
      this.tracks.set(direction, track)
      return track.range(place, Math.max(0, from), to)
    }
    const sides = [...(hi > 0 ? [onSide(1, lo, hi)] : []), ...(lo < 0 ? [onSide(-1, -hi, -lo)] : [])]
    this.asked = I.make(Math.min(this.asked.lo, lo), Math.max(this.asked.hi, hi))
    if (sides.length === 0) return intervals.constant(this.problem.values[place] as Real)
    return I.make(Math.min(...sides.map((side) => side.lo)), Math.max(...sides.map((side) => side.hi)))
  }

  /** The same time gives the same real, so that the two are known to be equal. */
  at(place: number, time: Real): Real {
    const elapsed = time.sub(this.problem.start)
    if (elapsed.rational?.isZero() === true) return this.problem.values[place] as Real
    const key = time.rational?.isShort === true ? time.rational.inLowestTerms().toString() : time
    const values = this.known.get(key) ?? []
    this.known.set(key, values)
    if (values[place]) return values[place]
    const { lo, hi } = this.range(place, intervals.constant(elapsed))
    const ball = between(I.toBall(lo), I.toBall(hi), BITS)
    return (values[place] = Real.constant(() => ball))
  }

  /** A state as a double for a chart, at a time that is counted from the start. */
  roughlyAt(place: number, elapsed: number): number {
    const { lo, hi } = this.range(place, I.point(elapsed))
    return (lo + hi) / 2
  }

  /** A state at a time that is a term. */
  term(place: number, time: Term): Term {
    const switches = this.inPieces.switches.map(({ term }) => substitute(term, [this.problem.time], [time]))
    return Term.inner(this.inners[place] as Inner, [time, ...switches])
  }

  private get variables(): Term[] {
    return [this.problem.time, ...this.inPieces.switches.map(({ variable }) => variable), ...this.problem.states]
  }

  private slope(place: number, operands: ReadonlyArray<Term>): Term {
    const states = this.inners.map((inner) => Term.inner(inner, operands))
    return substitute(this.inPieces.terms[place] as Term, this.variables, [...operands, ...states])
  }

  /** Each Taylor coefficient follows from those before it by the equations, starting from the range of each state. */
  private bounds(place: number, operands: ReadonlyArray<Series<Interval>>, order: number): Series<Interval> {
    const [time = [I.ENTIRE], ...switches] = operands
    const start = intervals.constant(this.problem.start)
    const elapsed = I.isZero(start) ? head(time) : I.sub(head(time), start)
    if (!(I.size(elapsed) < Infinity)) return onlyValues(I.ENTIRE, order)
    const valuesOf = (state: number): Interval => ({ ...this.range(state, elapsed), total: head(time).total })
    if (order === 0 || time.length === 1) return [valuesOf(place)]
    const key = JSON.stringify([order, switches.map(head)])
    const earlier = this.expansions.get(time)
    if (earlier?.key === key) return earlier.all[place] as Interval[]
    const all = this.inners.map((_, state) => [valuesOf(state)])
    const speed = time.slice(1).map((x, k) => I.mul(x, I.point(k + 1)))
    const { variables } = this
    for (let k = 0; k < order; k++) {
      const rules = intervalSeries(k)
      const given = [time.slice(0, k + 1), ...switches.map((u) => [head(u)]), ...all.map((u) => [...u])]
      const rates = this.inPieces.rates.run(rules, (x) => given[variables.indexOf(x)] as Series<Interval>)
      rates.forEach((rate, state) => {
        const next = I.div(rules.mul(rate, speed)[k] ?? I.ZERO, I.point(k + 1))
        const total = head(rate).total && next.total
        // Across a jump in a rate, the slope is still among its values, and nothing is known of later coefficients.
        all[state]?.push(I.isEmpty(next) || (k > 0 && !total) ? I.ENTIRE : { ...next, total })
      })
    }
    this.expansions.set(time, { key, all })
    return all[place] as Interval[]
  }
}
