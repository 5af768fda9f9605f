/** Test statistics and their p-values. */
import { note } from "../../budget/index.js"
import { DomainError, outside, say } from "../../errors/index.js"
import { Rational, Real, type RealLike, Reals } from "../../numeric/index.js"
import { chiSquare, fisherF } from "./continuous.js"
import type { Tails } from "./families.js"
import { errorDistribution, type Estimate } from "./intervals.js"
import { sampleVariance, type Summary } from "./summary.js"

export type Alternative = "two_sided" | "less" | "greater"

export interface Significance {
  /** What the statistic is called. */
  readonly name: "t" | "z" | "chi_square" | "f" | "odds_ratio" | "table_probability" | "u"
  readonly statistic: RealLike | undefined
  readonly df?: Real | undefined
  /** The denominator's, for F. */
  readonly df2?: Real
  readonly p: Real
}

const noSpread = (): DomainError =>
  outside(say("noVariation"), "Send data that are not all the same, or report the difference itself.")

/** Two-sided, it is twice the smaller tail. The tails of a count overlap, so that may need cutting to 1. */
export const pValue = ({ lower, upper }: Tails, alternative: Alternative): Real => {
  if (alternative === "two_sided") return Reals.min(Reals.min(lower, upper).mul(2), 1)
  return alternative === "less" ? lower : upper
}

/** A gap brought nearer zero by a continuity correction, but not past it. */
export const correctGap = (gap: Rational, correction: Rational): Rational =>
  gap.abs().compare(correction) <= 0 ? Rational.ZERO : gap.sub(correction.mul(gap.sign()))

/** The t or z test of whether the truth behind an estimate is `expected`. */
export const estimateTest = (estimate: Estimate, expected: RealLike, alternative: Alternative): Significance => {
  const { value, variance, df } = estimate
  if (variance.sign() === 0) throw noSpread()
  const gap = value.sub(expected)
  const root = { sign: gap.sign(), square: gap.mul(gap).div(variance) }
  const p = pValue(errorDistribution(estimate).tailsAtRoot(root), alternative)
  return { name: df ? "t" : "z", statistic: Reals.sqrt(root.square).mul(root.sign), df, p }
}

export const meanEstimate = (sample: Summary): Estimate => ({
  value: sample.mean,
  variance: sampleVariance(sample).div(sample.n),
  df: Real.from(sample.n - 1n),
})

/** The difference of two means, with the Welch-Satterthwaite degrees of freedom. */
export const welchEstimate = (first: Summary, second: Summary): Estimate => {
  const [a, b] = [meanEstimate(first).variance, meanEstimate(second).variance]
  const variance = a.add(b)
  if (variance.sign() === 0) throw noSpread()
  const spread = Real.sum([a.mul(a).div(first.n - 1n), b.mul(b).div(second.n - 1n)])
  return { value: first.mean.sub(second.mean), variance, df: variance.mul(variance).div(spread) }
}

/** The difference of two means, from populations with one variance. */
export const pooledEstimate = (first: Summary, second: Summary): Estimate => {
  const df = Real.from(first.n + second.n - 2n)
  const pooled = first.squares.add(second.squares).div(df)
  return { value: first.mean.sub(second.mean), variance: pooled.div(first.n).add(pooled.div(second.n)), df }
}

/** The F test of two sums of squares, each over its degrees of freedom. */
export const ratioTest = (
  above: Real,
  below: Real,
  dfs: readonly [bigint, bigint],
  side: Alternative,
): Significance => {
  if (below.sign() === 0) throw noSpread()
  const [df, df2] = [Real.from(dfs[0]), Real.from(dfs[1])]
  const statistic = above.div(df).div(below.div(df2))
  return { name: "f", statistic, df, df2, p: pValue(fisherF(df, df2).tails(statistic), side) }
}

export const varianceRatioTest = (first: Summary, second: Summary, alternative: Alternative): Significance =>
  ratioTest(first.squares, second.squares, [first.n - 1n, second.n - 1n], alternative)

/** One-way analysis of variance. */
export const anova = (groups: ReadonlyArray<Summary>): Significance => {
  const [count, size] = [BigInt(groups.length), groups.reduce((total, { n }) => total + n, 0n)]
  const grand = Real.sum(groups.map(({ n, mean }) => mean.mul(n))).div(size)
  const between = Real.sum(groups.map(({ n, mean }) => Reals.pow(mean.sub(grand), 2).mul(n)))
  const within = Real.sum(groups.map(({ squares }) => squares))
  return ratioTest(between, within, [count - 1n, size - count], "greater")
}

/** Pearson's test, on cells whose expected counts are above zero. Yates's `correction` is 1/2. */
export const pearsonTest = (
  cells: ReadonlyArray<readonly [observed: Rational, expected: Rational]>,
  freedom: number,
  correction: Rational,
): Significance => {
  if (cells.some(([, expected]) => expected.compare(5) < 0)) {
    note(say("smallExpected"))
  }
  const statistic = Rational.sum(
    cells.map(([observed, expected]) => correctGap(observed.sub(expected), correction).pow(2).div(expected)),
  )
  const df = Real.from(freedom)
  return { name: "chi_square", statistic, df, p: chiSquare(df).tails(statistic).upper }
}
