/** Sums and moments of any real data. Fractions take the exact route of sample.ts. */
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Int, type Rational, Real } from "../../numeric/index.js"
import { fractionsOf } from "../monotone.js"
import { dot, products, type Sample, sumOf, valueAt, wholeMultiples } from "./sample.js"

export type Data = Sample | { readonly reals: ReadonlyArray<Real> }

/** A common denominator longer than this, as that of 1/1 … 1/10000 is, makes every value as long. */
const LONGEST_SCALE_BITS = 8_192

const shareShortScale = (values: ReadonlyArray<Rational>): boolean => {
  let scale = 1n
  for (const denominator of new Set(values.map((value) => value.denominator))) {
    scale = Int.lcm(scale, denominator)
    if (Int.roughBits(scale) > LONGEST_SCALE_BITS) return false
  }
  return true
}

export const dataOf = (reals: ReadonlyArray<Real>): Data => {
  const fractions = fractionsOf(reals)
  return fractions && shareShortScale(fractions) ? wholeMultiples(fractions) : { reals }
}

export const sizeOf = (data: Data): number => ("reals" in data ? data.reals : data.units).length

const realsOf = (data: Data): ReadonlyArray<Real> =>
  "reals" in data ? data.reals : data.units.map((_, i) => Real.from(valueAt(data, i)))

/** Up to this many terms are summed as Reals, which keeps their closed forms. More go in runs of this length. */
const RUN = 64

/** Σ xᵢ·yᵢ, or without `y` Σ xᵢ. */
const total = (x: ReadonlyArray<Real>, y?: ReadonlyArray<Real>): Real => {
  if (x.length <= RUN) return Real.sum(x.map((value, i) => (y ? value.mul(y[i] as Real) : value)))
  const runs = Array.from({ length: Math.ceil(x.length / RUN) }, (_, k) => {
    const [start, end] = [k * RUN, (k + 1) * RUN]
    const [left, right] = [x.slice(start, end), y?.slice(start, end) ?? []]
    return Real.derive([...left, ...right], (bits, ...balls) =>
      left.reduce((sum, _, i) => {
        const [ball, factor] = [balls[i] as Ball, balls[left.length + i]]
        return B.add(sum, factor ? B.mul(ball, factor, bits) : ball, bits)
      }, B.ZERO),
    )
  })
  return total(runs)
}

const totalOf = (data: Data): Real => ("reals" in data ? total(data.reals) : Real.from(sumOf(data)))

/** Σ xᵢ·yᵢ, for data of one size. */
export const sumOfProducts = (x: Data, y: Data): Real =>
  "reals" in x || "reals" in y ? total(realsOf(x), realsOf(y)) : Real.from(dot(x, y))

/** A sample's size, its mean, and the sum of its squared deviations from that mean. */
export interface Summary {
  readonly n: bigint
  readonly mean: Real
  readonly squares: Real
}

/** Whether the data are one value repeated, which no sum of bounds would show. */
const isConstant = (data: Data): boolean => "reals" in data && data.reals.every((value) => value === data.reals[0])

export const summaryOf = (data: Data): Summary => {
  const [n, sum] = [BigInt(sizeOf(data)), totalOf(data)]
  const mean = sum.div(n)
  return { n, mean, squares: isConstant(data) ? Real.from(0) : sumOfProducts(data, data).sub(sum.mul(mean)) }
}

/** Σ(x − x̄)(y − ȳ), for data of one size. */
export const crossSquares = (x: Data, y: Data): Real =>
  isConstant(x) || isConstant(y) ? Real.from(0) : sumOfProducts(x, y).sub(totalOf(x).mul(totalOf(y)).div(sizeOf(x)))

/** The summary of the differences xᵢ − yᵢ. */
export const differences = (x: Data, y: Data): Summary => {
  const [first, second] = [summaryOf(x), summaryOf(y)]
  const squares = first.squares.add(second.squares).sub(crossSquares(x, y).mul(2))
  return { n: first.n, mean: first.mean.sub(second.mean), squares }
}

/** With n − 1 below the line. */
export const sampleVariance = ({ n, squares }: Summary): Real => squares.div(n - 1n)

/** The third and fourth moments about the mean, each over n. */
export const higherMoments = (data: Data, { n, mean, squares }: Summary): readonly [Real, Real] => {
  const squared = "reals" in data ? { reals: data.reals.map((value) => value.mul(value)) } : products(data, data)
  const [second, meanSquared] = [squares.div(n), mean.mul(mean)]
  const third = sumOfProducts(squared, data)
    .div(n)
    .sub(mean.mul(second.mul(3).add(meanSquared)))
  const shifted = mean
    .mul(third)
    .mul(4)
    .add(meanSquared.mul(second.mul(6).add(meanSquared)))
  return [third, sumOfProducts(squared, squared).div(n).sub(shifted)]
}
