/** One run of Taylor's method, a step at a time, forwards or backwards from the start. */
import { noSolution, outside, overflow } from "../../errors/index.js"
import { Expansion, FLOOR, ORDER } from "./Expansion.js"
import type { Problem, Rates } from "./Rates.js"
import type { Rounding } from "./Rounding.js"

/** A step's error as a share of each value. It is below the rounding of the run, as it may always have the same sign. */
const [FINE_TOLERANCE, COARSE_TOLERANCE] = [1e-18, 3e-17]
/**
 * At a start or a switch, the last terms of a series may all be zero, as those of t³⁰ are. So steps start short there, and
 * each is at most this many times the one before.
 */
const GROWTH = 4
const FIRST_SCALE = 2 ** -30
const AFTER_SWITCH = 2 ** -10
/** The shortest step: at the start, and afterwards as a share of the time since the start. */
const [FIRST_SHORTEST, SHORTEST] = [2 ** -100, 2 ** -51]
/** A series at the start may reach less far than the shortest step, but not less than this. */
const LEAST_REACH = 2 ** -700
/** A run is stuck after this many steps in a row that hardly move. */
const MOST_STALLS = 200
const LARGEST = 1e280
/** Towards a pole, a slope grows by more than this while the steps shrink to nothing. */
const STEEP = 1_000

const largest = (values: ReadonlyArray<number>): number => values.reduce((most, x) => Math.max(most, Math.abs(x)), 0)

/** A polynomial's value, from its constant up. */
export const horner = (coefficients: ReadonlyArray<number>, x: number): number => {
  let sum = 0
  for (let k = coefficients.length - 1; k >= 0; k--) sum = sum * x + (coefficients[k] as number)
  return sum
}

export class Run {
  /** The last step, as times from the start, and each state over it as a polynomial on [0, 1]. */
  from = 0
  to = 0
  polynomials: number[][] = []
  values: number[]
  private expansion: Expansion | undefined
  private scale: number
  private stalls = 0
  /** How many shortest steps it takes to cross a switch. It grows when rounding swallows the step. */
  private push = 1
  /** The steepest slope where the steps were of an ordinary length. */
  private calm = 0

  constructor(
    private readonly problem: Problem,
    private readonly rates: Rates,
    private readonly direction: number,
    private readonly rounding: Rounding,
  ) {
    this.values = problem.values.map((value) => rounding.constant(value))
    this.scale = rounding.isCoarse ? (FIRST_SCALE * (2 + rounding.draw())) / 16 : FIRST_SCALE
  }

  private get time(): number {
    const start = this.rounding.constant(this.problem.start)
    return start === 0 ? this.direction * this.to : (start + this.direction * this.to) * this.rounding.factor()
  }

  get here(): string {
    return this.problem.when(this.problem.start.toNumber() + this.direction * this.to)
  }

  /** The value of a state at a time that is not before the last step. */
  valueAt(place: number, elapsed: number): number {
    while (this.to < elapsed) this.step()
    return horner(this.polynomials[place] as number[], (elapsed - this.from) / (this.to - this.from))
  }

  /** The series at the end of the last step, and how far they can be trusted, in units of the scale. */
  private expand(shortest: number): readonly [Expansion, number] {
    const { time, values, direction } = this
    let { expansion } = this
    expansion?.fill(time, values, direction * this.scale)
    if (expansion?.isCurrent !== true) {
      this.expansion = expansion = new Expansion(this.problem, this.rates, this.rounding, time, values)
      expansion.fill(time, values, direction * this.scale)
    }
    const tolerance = this.rounding.isCoarse ? COARSE_TOLERANCE : FINE_TOLERANCE
    let reach = expansion.reach(tolerance, GROWTH)
    // The coefficients overflow if the scale is far too long.
    while (!(reach > 0) && this.scale > shortest) {
      this.scale = Math.max(shortest, this.scale / 2 ** 20)
      expansion.fill(time, values, direction * this.scale)
      reach = expansion.reach(tolerance, GROWTH)
    }
    return [expansion, reach]
  }

  step(): void {
    const { to, rounding } = this
    const shortest = (to === 0 ? FIRST_SHORTEST : to * SHORTEST) * (rounding.isCoarse ? 2 + rounding.draw() : 1)
    const least = to === 0 ? LEAST_REACH : shortest
    const [expansion, reach] = this.expand(least)
    const { scale } = this
    const slope = largest(expansion.rates.map(([first]) => first?.value ?? 0))
    // Where the solution has no series, as √t has none at 0, the shortest step goes along its tangent.
    const isSmooth = slope < Infinity && reach * scale >= least
    const event = isSmooth ? expansion.event(reach, shortest / scale / 4) : undefined
    const wanted = event
      ? Math.min(event.at * scale + this.push * shortest, reach * scale)
      : isSmooth
        ? reach * scale
        : shortest
    const length = to + wanted - to
    const isStalled = length < 2 ** 16 * this.push * shortest && (!isSmooth || event !== undefined)
    this.stalls = isStalled ? this.stalls + 1 : length < 2 ** 16 * shortest ? this.stalls : 0
    if (!isSmooth || this.stalls > MOST_STALLS) this.checkPassable(slope, event?.isRoot === false)
    if (length > 2 ** 30 * shortest) this.calm = Math.max(this.calm, slope)
    this.polynomials = expansion.states.map((u) => {
      const coefficients: number[] = []
      for (let k = 0, power = 1; k <= (isSmooth ? ORDER : 1); k++, power *= length / scale)
        coefficients.push((u[k]?.value ?? 0) * power)
      return coefficients
    })
    this.values = this.polynomials.map((coefficients) => {
      const value = horner(coefficients, 1)
      if (value === coefficients[0]) return value
      return value * rounding.factor() + (Math.abs(value) < FLOOR ? FLOOR * rounding.draw() : 0)
    })
    ;[this.from, this.to] = [to, to + length]
    this.push = event === undefined ? 1 : event.at === 0 && !event.isRoot ? 4 * this.push : this.push
    this.scale = Math.max(event ? scale * AFTER_SWITCH : length, Math.min(length, this.push * shortest))
    if (largest(this.values) < LARGEST && this.to < LARGEST) return
    throw overflow(
      `The solution or its time grows past 1e280 by ${this.here}.`,
      "Ask for an earlier time, or solve for the logarithm of the unknown.",
    )
  }

  /** Throws unless the solution goes on through a point where it has no series. */
  private checkPassable(slope: number, isSwitch: boolean): void {
    const { here } = this
    if (this.calm > 0 && slope > STEEP * this.calm && !isSwitch) {
      throw noSolution(
        `The solution blows up near ${here}: it, or its slope, grows without bound there.`,
        "Ask only for times before that. If it should stay finite, check the signs in the equation.",
      )
    }
    if (!(slope < Infinity)) {
      throw outside(
        `The equation has no real value near ${here}: it divides by zero, or takes a root or logarithm of a negative number.`,
        this.to === 0 ? "Start at a point where it has one." : "Ask only for times before that.",
      )
    }
    if (this.stalls <= MOST_STALLS) return
    throw noSolution(
      isSwitch
        ? `The equation switches between its branches without end near ${here}, so the solution stops there.`
        : `The solution stays where the equation is not smooth, near ${here}, so there may be no single way on.`,
      isSwitch
        ? "Ask only for times before that, or make the switch gradual, as with tanh(v / 0.01) for sign(v)."
        : "Ask only for times before that, or start a little away from that point.",
    )
  }
}
