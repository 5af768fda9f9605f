/** A function of one variable: its values at points, and bounds on it and its derivatives over a stretch. */
import * as B from "../numeric/Ball.js"
import type { Ball } from "../numeric/Ball.js"
import type { Real } from "../numeric/index.js"
import { balls, ifNarrow } from "./arithmetic/balls.js"
import { expand, intervalSeries } from "./arithmetic/inner.js"
import * as I from "./arithmetic/Interval.js"
import type { Interval } from "./arithmetic/Interval.js"
import { intervals } from "./arithmetic/intervals.js"
import { reals, realsOnEdges } from "./arithmetic/reals.js"
import { head, type Series, series } from "./arithmetic/series.js"
import { substitute } from "./arithmetic/terms.js"
import { type Arithmetic, Program, type Sign, type Step, type Watcher } from "./Program.js"
import { decided } from "./signs.js"
import { sizeOf, type Stretch } from "./Stretch.js"
import { ifDefined, ifEvident } from "./task.js"
import { Term } from "./Term.js"

/** Coefficient k holds f⁽ᵏ⁾(x)/k! · 2^(k·scale − shift) for every x in a stretch. Those left off are zero. */
export interface Survey {
  readonly coefficients: Series<Interval>
  readonly scale: number
  readonly shift: number
}

/** Doubles no longer tell the points of a stretch apart well when its ends share this many bits. */
const NARROW = 30

/** A stretch that has been split this often is near a point where doubles may cancel, as 1 − cos x does near 0. */
const DEEP = 16

const isInRange = ({ lo, hi }: Interval): boolean => lo > -1e200 && hi < 1e200

/**
 * The precision for a stretch. It grows by two bits with each split, since values near a double zero cancel that fast.
 */
const bitsFor = ({ bits, depth }: Stretch): number => Math.max(bits, Math.min(640, 64 + 2 * depth))

export class Curve {
  readonly program: Program
  /** Whether it holds an inner integral, root or extreme. */
  readonly isNested: boolean
  private readonly derivatives = new Map<number, Curve>()
  private latest: { readonly bits: number; readonly arithmetic: Arithmetic<Ball> } | undefined

  constructor(
    readonly term: Term,
    readonly variable: Term,
  ) {
    this.program = new Program(term)
    this.isNested = this.program.has("inner")
  }

  /** Another function of the same variable. */
  with(term: Term): Curve {
    return new Curve(term, this.variable)
  }

  /** This function of `argument`, which is a term in the same variable. */
  of(argument: Term): Term {
    return substitute(this.program, [this.variable], [argument])
  }

  at(x: Real): Real {
    return this.program.run(reals, () => x)
  }

  /** The value, if there is one, at a point that may be a corner or on an edge of the domain. */
  valueAt(x: Real): Real | undefined {
    return ifDefined(() => this.program.run(realsOnEdges, () => x))
  }

  /**
   * Its constants, and its values at these points. A result lists them, so that `hidesTerm` can look for one too small
   * to see.
   */
  partsAt(points: ReadonlyArray<Real>): Real[] {
    const values = points.map((x) => ifEvident(() => this.at(x)))
    return [...this.program.steps.map(({ term }) => term.constant), ...values].filter((value) => value !== undefined)
  }

  /** Throws `TOO_WIDE` where there is no value, or none at this precision. */
  around(x: Ball, bits: number, watch?: Watcher<Ball>): Ball {
    if (this.latest?.bits !== bits) this.latest = { bits, arithmetic: balls(bits) }
    return this.program.run(this.latest.arithmetic, () => x, watch)
  }

  over(x: Interval, watch?: Watcher<Interval>): Interval {
    return this.program.run(intervals, () => x, watch)
  }

  /** Bounds on the Taylor coefficients up to that order, with no care for the range of doubles. */
  seriesOver(x: Interval, order: number): Series<Interval> {
    return this.program.run(intervalSeries(order), () => [x, I.ONE])
  }

  signAt(x: Real): Sign {
    const { sign, total } = this.over(intervals.constant(x))
    return sign !== 0 && total ? (sign as Sign) : decided(this.at(x))
  }

  /** The derivative of that order, over the order's factorial. */
  derivative(order: number): Curve {
    if (order === 0) return this
    const curve =
      this.derivatives.get(order) ??
      this.with(expand(this.program, this.variable, this.variable, order)[order] ?? Term.from(0))
    this.derivatives.set(order, curve)
    return curve
  }

  /** Bounds up to that order. Where doubles overflow or underflow, and `isEnough` is not content, balls are used. */
  survey(stretch: Stretch, order: number, isEnough: (survey: Survey) => boolean): Survey {
    const scale = Math.ceil(sizeOf(stretch.reach)) + 2
    const isScalable = Math.abs(scale) < 980
    const coefficients = isScalable ? this.inDoubles(stretch, order, scale) : [I.make(-Infinity, Infinity, false)]
    const survey = { coefficients, scale, shift: 0 }
    const isStrained =
      !coefficients.slice(0, 2).every(isInRange) || I.size(head(coefficients)) < 1e-200 || stretch.narrowness > 44
    if (!isStrained || this.isNested || isEnough(survey)) return survey
    const bits = bitsFor(stretch)
    const x = B.widen(stretch.centre, stretch.reach, bits)
    const inBalls = ifNarrow(() => {
      this.around(x, bits)
      return this.program.run(series(balls(bits), order), () => [x, B.shift(B.ONE, scale)])
    })
    if (!inBalls) return survey
    const shift = Math.max(head(inBalls).magnitude, -Number.MAX_SAFE_INTEGER)
    return { coefficients: inBalls.map((ball) => I.fromBall(ball, shift)), scale, shift }
  }

  private inDoubles(stretch: Stretch, order: number, scale: number): Series<Interval> {
    const x = [stretch.interval, I.point(2 ** scale)]
    const centres = this.centres(stretch)
    // The mean value theorem. It keeps x² − 2x + 1 narrow, which its terms one by one do not.
    const tighten = ({ slot }: Step, u: Series<Interval>): Series<Interval> => {
      const [value, slope, centre] = [head(u), u[1], centres[slot]]
      if (!value.total || slope?.total !== true || centre?.total !== true) return u
      const { lo, hi } = I.add(centre, I.mul(slope, I.make(-0.2501, 0.2501)))
      return lo > value.lo || hi < value.hi ? u.with(0, I.within(value, lo, hi)) : u
    }
    return this.program.run(intervalSeries(order), () => x, tighten)
  }

  /** The value of each step at the centre, as far as there is one. */
  private centres(stretch: Stretch): Interval[] {
    const { centre, narrowness, depth } = stretch
    const values: Interval[] = []
    const keep =
      <T>(convert: (value: T) => Interval): Watcher<T> =>
      (step, value) => {
        values[step.slot] = convert(value)
        return value
      }
    const isBlurred = (value: Interval): boolean => !(value.hi - value.lo <= 2 ** -NARROW * I.size(value))
    const fitsDoubles = narrowness <= NARROW || this.isNested
    const [asIs, fromBall] = [keep<Interval>((value) => value), keep<Ball>((ball) => I.fromBall(ball))]
    if (fitsDoubles) this.over(I.fromBall(centre), asIs)
    if (!fitsDoubles || (depth > DEEP && !this.isNested && values.some(isBlurred)))
      ifNarrow(() => this.around(centre, bitsFor(stretch), fromBall))
    return values
  }
}
