/** What depends on the order of the values: percentiles, outliers and modes. */
import { spend } from "../../budget/index.js"
import { outside } from "../../errors/index.js"
import { Int, print, Rational, Real, type RealLike, Reals } from "../../numeric/index.js"
import { leastPassing } from "../search.js"
import { type Sample, valueAt } from "./sample.js"
import { type Data, sizeOf } from "./summary.js"

/** Values in ascending order. */
export interface Sorted {
  readonly length: number
  readonly at: (index: number) => Real
  /** Whether a value, not the first, equals the one before it. */
  readonly repeats: (index: number) => boolean
}

export const sortedUnits = ({ units, bits }: Sample): ArrayLike<bigint> => {
  spend(units.length * Math.log2(units.length + 1) * (bits < 64 ? 8 : 30 + bits / 64))
  return bits < 64 ? new BigInt64Array(units).sort() : units.toSorted(Int.compare)
}

export const sorted = (data: Data): Sorted => {
  const length = sizeOf(data)
  if ("reals" in data) {
    const reals = Reals.sorted(data.reals)
    const at = (index: number): Real => reals[index] as Real
    return { length, at, repeats: (i) => at(i).compare(at(i - 1), "whether two values are equal") === 0 }
  }
  const [units, { scale }] = [sortedUnits(data), data]
  return { length, at: (i) => Real.from(valueAt({ units, scale }, i)), repeats: (i) => units[i - 1] === units[i] }
}

/** The value at a rank counted from 1, kept within the data. A rank between two values is interpolated. */
export const atRank = (values: Sorted, rank: Real): Real => {
  const at = (whole: bigint): Real => values.at(Math.min(Math.max(Number(whole), 1), values.length) - 1)
  const below = Reals.floor(rank)
  const least = at(below)
  return least.add(rank.sub(below).mul(at(below + 1n).sub(least)))
}

export const percentileMethods = [
  "linear",
  "exclusive",
  "nearest_rank",
  "averaged_inverted_cdf",
  "closest_observation",
  "interpolated_inverted_cdf",
  "hazen",
  "weibull",
  "median_unbiased",
  "normal_unbiased",
  "lower",
  "higher",
  "midpoint",
  "nearest",
] as const

export type PercentileMethod = (typeof percentileMethods)[number]

const nearestEven = (x: Real): bigint => x.rational?.roundHalfEven() ?? Reals.round(x)

/** The rank of a share of 1 among n values. The numbered types are those of Hyndman and Fan (1996). */
export const rankOf = (method: PercentileMethod, part: RealLike, n: number): Real => {
  const p = Real.from(part)
  const plotted = (offset: Rational): Real => p.mul(offset.mul(-2).add(n + 1)).add(offset)
  const [share, linear] = [p.mul(n), plotted(Rational.ONE)]
  switch (method) {
    case "nearest_rank": // type 1
      return Real.from(Reals.ceil(share))
    case "averaged_inverted_cdf": // type 2
      return share.rational?.isInteger() === true ? share.add(Rational.HALF) : Real.from(Reals.ceil(share))
    case "closest_observation": // type 3
      return Real.from(nearestEven(share))
    case "interpolated_inverted_cdf": // type 4
      return share
    case "hazen": // type 5
      return plotted(Rational.HALF)
    case "weibull": // type 6
      return plotted(Rational.ZERO)
    case "linear": // type 7
      return linear
    case "median_unbiased": // type 8
      return plotted(Rational.of(1, 3))
    case "normal_unbiased": // type 9
      return plotted(Rational.of(3, 8))
    case "lower":
      return Real.from(Reals.floor(linear))
    case "higher":
      return Real.from(Reals.ceil(linear))
    case "midpoint":
      return Real.from(Reals.floor(linear) + Reals.ceil(linear)).div(2)
    case "nearest":
      return Real.from(nearestEven(linear.sub(1)) + 1n)
    case "exclusive": {
      const rank = plotted(Rational.ZERO)
      if (rank.compare(1) >= 0 && rank.compare(n) <= 0) return rank
      const [least, most] = [print(Rational.of(100, n + 1), 6), print(Rational.of(100 * n, n + 1), 6)]
      throw outside(
        `For these values, the exclusive method covers only the percentiles from ${least} to ${most}.`,
        'Set method to "linear", or to "weibull", which gives the smallest or largest value there.',
        "percentile",
      )
    }
  }
}

/** How many values lie below `lower`, and how many above `upper`. */
export const countOutside = (
  values: Sorted,
  lower: Real,
  upper: Real,
): { readonly low: number; readonly high: number } => {
  const firstWhere = (holds: (value: Real) => boolean): number =>
    Number(leastPassing((index) => index >= values.length || holds(values.at(Number(index))), 0n))
  return {
    low: firstWhere((value) => value.compare(lower) >= 0),
    high: values.length - firstWhere((value) => value.compare(upper) > 0),
  }
}

/** How often the commonest values occur, how many of them there are, and the first `most` in ascending order. */
export const modesOf = (
  values: Sorted,
  most: number,
): { readonly frequency: number; readonly count: number; readonly values: Real[] } => {
  spend(30 * values.length)
  let [frequency, run] = [0, 0]
  let modes: number[] = []
  for (let index = 0; index < values.length; index++) {
    run = index > 0 && values.repeats(index) ? run + 1 : 1
    if (run > frequency) [frequency, modes] = [run, []]
    if (run === frequency) modes.push(index)
  }
  return { frequency, count: modes.length, values: modes.slice(0, most).map(values.at) }
}
