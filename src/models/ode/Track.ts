/** A solution on one side of its start, as far as it has been asked for, with an estimate of its error. */
import { hold, spend, workDone } from "../../budget/index.js"
import { grouped, LimitExceeded, tooMuch, undecidable, Undecidable } from "../../errors/index.js"
import * as I from "../../calculus/arithmetic/Interval.js"
import type { Interval } from "../../calculus/arithmetic/Interval.js"
import { FLOOR, ORDER } from "./Expansion.js"
import type { Problem, Rates } from "./Rates.js"
import { Rounding } from "./Rounding.js"
import { horner, Run } from "./Run.js"

/** One state over one step. */
interface Arc {
  readonly polynomial: ReadonlyArray<number>
  /** The estimated error. It is infinite once the fine and the coarse runs have diverged. */
  readonly error: number
}

/** The seeds of the coarse runs. There are two, since both are seldom close to the fine run by chance. */
const SEEDS = [0x2545f491, 0x1b873593]
const SAFETY = 4
/**
 * Runs have diverged once they differ by this share of a state's greatest size. Their gap then no longer measures the
 * error.
 */
const PARTED = 1e-3
const MOST_WORK = 2.8e8
const MOST_BYTES = 30e6
const ARC_BYTES = 8 * (ORDER + 16)
const ARC_COST = 150
/** If the work runs out in fewer steps than this, the error blames the cost of a step, and not their number. */
const FEW_STEPS = 300
/** Steps are held back by stiffness if no state moves by this share of its size in one. */
const CREEP = 1e-2

/** The values on a part of [0, 1]. They are those at its ends, unless the slope may be zero between. */
const rangeOf = ({ polynomial, error }: Arc, from: number, to: number): readonly [number, number] => {
  let [slope, bend] = [0, 0]
  for (let k = polynomial.length - 1; k > 0; k--) {
    slope = slope * from + k * (polynomial[k] as number)
    if (k > 1) bend = bend * to + k * (k - 1) * Math.abs(polynomial[k] as number)
  }
  const [a, b, width] = [horner(polynomial, from), horner(polynomial, to), to - from]
  const margin = error + (Math.abs(slope) > bend * width ? 0 : (bend * width * width) / 8)
  return [Math.min(a, b) - margin, Math.max(a, b) + margin]
}

export class Track {
  bytes = 0
  /** Where each step ends, as a time from the start. */
  private readonly ends: number[] = []
  private readonly steps: Array<ReadonlyArray<Arc>> = []
  private readonly fine: Run
  private readonly coarse: ReadonlyArray<Run>
  /** For each state: the first, the last and the greatest gap between the runs, and its greatest size. */
  private readonly gaps: Array<{ first: number; last: number; most: number; size: number }>
  private work = 0
  private failure: { readonly thrown: unknown } | undefined

  constructor(
    private readonly problem: Problem,
    rates: Rates,
    private readonly direction: number,
  ) {
    const run = (seed: number): Run => new Run(problem, rates, direction, new Rounding(seed))
    this.fine = run(0)
    this.coarse = SEEDS.map(run)
    this.gaps = problem.states.map(() => ({ first: 0, last: 0, most: 0, size: 0 }))
  }

  private step(): void {
    const { fine, coarse, steps } = this
    if (this.work > MOST_WORK || this.bytes > MOST_BYTES) throw this.tooLong()
    const before = workDone()
    fine.step()
    const arcs = this.gaps.map((gaps, place): Arc => {
      const [polynomial, value] = [fine.polynomials[place] as number[], fine.values[place] as number]
      const gap = coarse.reduce((most, run) => Math.max(most, Math.abs(run.valueAt(place, fine.to) - value)), 0)
      const size = polynomial.reduce((sum, coefficient) => sum + Math.abs(coefficient), 0)
      // A step with no series went along its tangent, so its whole change counts as error.
      const slip = polynomial.length === 2 ? Math.abs(polynomial[1] as number) : 0
      // Rounding that always goes the same way adds up faster than the random kind does.
      const error = SAFETY * Math.max(gap, gaps.last) + size * I.ULP * (4 + steps.length / 8) + slip + FLOOR
      ;[gaps.last, gaps.most, gaps.size] = [gap, Math.max(gaps.most, gap), Math.max(gaps.size, size)]
      // The first gap is the baseline for growth. A state that a switch has just moved from zero may be no larger than
      // its gap.
      gaps.first ||= gap
      const hasParted = gaps.most > Math.max(PARTED * gaps.size, gaps.first / PARTED ** 2, FLOOR)
      return { polynomial, error: hasParted ? Infinity : error }
    })
    hold(ARC_BYTES * arcs.length)
    this.bytes += ARC_BYTES * arcs.length
    this.ends.push(fine.to)
    steps.push(arcs)
    this.work += workDone() - before
  }

  private tooLong(): LimitExceeded {
    const { fine, gaps, ends } = this
    const isCreeping = (arcs: ReadonlyArray<Arc>): boolean =>
      arcs.every(({ polynomial }, place) => Math.abs(polynomial[1] ?? 0) <= CREEP * (gaps[place]?.size ?? 0))
    const steps = `${grouped(ends.length)} steps reach only ${fine.here}`
    if (ends.length < FEW_STEPS)
      return tooMuch(
        `Each step of these equations takes so much work that ${steps}.`,
        "Ask for an earlier time, or use fewer unknowns or shorter equations.",
      )
    return new LimitExceeded(
      this.steps.slice(-100).every(isCreeping)
        ? {
            message: `The equations are too stiff: a fast rate keeps the steps short while the solution hardly changes, and ${steps}.`,
            suggestion: "Ask for an earlier time, or replace the fastest reaction by its equilibrium.",
          }
        : {
            message: `The solution changes too often to follow that far: ${steps}.`,
            suggestion: "Ask for an earlier time.",
          },
    )
  }

  /** A step that has failed is left half done, so it is never tried again. */
  private extendTo(elapsed: number): void {
    while (!((this.ends.at(-1) ?? -1) >= elapsed)) {
      if (this.failure) throw this.failure.thrown
      try {
        this.step()
      } catch (thrown) {
        this.failure = { thrown }
      }
    }
  }

  /** The values of a state between two times from the start. */
  range(place: number, from: number, to: number): Interval {
    this.extendTo(to)
    const { ends, steps } = this
    let [first, last] = [0, ends.length - 1]
    while (first < last) {
      const middle = (first + last) >> 1
      if ((ends[middle] as number) < from) first = middle + 1
      else last = middle
    }
    let [lo, hi] = [Infinity, -Infinity]
    for (let step = first; step === first || (ends[step - 1] as number) < to; step++) {
      spend(ARC_COST)
      const [start, end, arc] = [ends[step - 1] ?? 0, ends[step] as number, steps[step]?.[place] as Arc]
      if (arc.error === Infinity) throw this.tooSensitive(start)
      const share = (time: number): number => Math.max(0, Math.min(1, (time - start) / (end - start)))
      const [least, most] = rangeOf(arc, share(from), share(to))
      ;[lo, hi] = [Math.min(lo, least), Math.max(hi, most)]
    }
    return I.make(lo, hi)
  }

  private tooSensitive(elapsed: number): Undecidable {
    const { when, start } = this.problem
    return undecidable(
      `No digit of the solution is known at ${when(start.toNumber() + this.direction * elapsed)}: the smallest rounding changes it entirely, as it does in chaos.`,
      "Ask for an earlier time.",
    )
  }
}
