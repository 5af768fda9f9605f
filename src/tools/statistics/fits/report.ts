/** What every kind of regression is asked, and what it reports. */
import { studentT } from "../../../formulas/statistics/continuous.js"
import { around, type Interval } from "../../../formulas/statistics/intervals.js"
import type { Sample } from "../../../formulas/statistics/sample.js"
import { estimateTest, type Significance } from "../../../formulas/statistics/significance.js"
import { note } from "../../../budget/index.js"
import { invalid, say } from "../../../errors/index.js"
import { type Rational, Real, type RealLike, Reals } from "../../../numeric/index.js"

export interface Request {
  readonly y: Sample
  /** Where to predict: one value for each predictor. */
  readonly at: ReadonlyArray<Rational> | undefined
  readonly coverage: Rational
  readonly precision: number | undefined
}

export interface Forecast {
  readonly prediction: Real
  readonly prediction_lower: Real | undefined
  readonly prediction_upper: Real | undefined
}

export interface Report<Details> {
  readonly slope: Real | Real[]
  readonly forecast: Forecast | undefined
  readonly details: Details
}

/** Refuses a point that has not one value for each predictor, and notes one beyond the data. */
export const checkPoint = (at: ReadonlyArray<Rational>, predictors: ReadonlyArray<Sample>): void => {
  if (at.length !== predictors.length) {
    throw invalid(
      `predict needs one value for each predictor, which makes ${predictors.length}, and has ${at.length}.`,
      predictors.length === 1 ? "Send one x." : 'Separate the values with a comma and a space, as in "3, 5".',
      "predict",
    )
  }
  const isBeyond = ({ units, scale }: Sample, i: number): boolean => {
    const target = (at[i] as Rational).mul(scale)
    const [floor, ceiling] = [target.floor(), target.ceil()]
    return units.every((unit) => unit > floor) || units.every((unit) => unit < ceiling)
  }
  if (predictors.some(isBeyond)) note(say("extrapolated"))
}

/** What the scatter about a fit says of its estimates. An estimate's variance is its `factor` times that of the scatter. */
export interface Scatter {
  readonly errorOf: (factor: RealLike) => Real
  readonly intervalOf: (estimate: RealLike, factor: RealLike) => Interval
  /** The two-sided test against zero. A perfect fit has none. */
  readonly testOf: (estimate: RealLike, factor: RealLike) => Significance | undefined
  /** r² adjusted for the number of predictors, among `n` points. */
  readonly adjusted: (rSquared: Real, n: bigint) => Real
}

/** `undefined` if the fit has no degrees of freedom left. */
export const scatterOf = (residualSquares: RealLike, freedom: bigint, coverage: Rational): Scatter | undefined => {
  if (freedom === 0n) return undefined
  const df = Real.from(freedom)
  const variance = Real.from(residualSquares).div(df)
  const critical = studentT(df).critical(coverage)
  const errorOf = (factor: RealLike): Real => Reals.sqrt(variance.mul(factor))
  return {
    errorOf,
    intervalOf: (estimate, factor) => around(estimate, critical.mul(errorOf(factor))),
    testOf: (estimate, factor) =>
      variance.sign("whether the fit is perfect") === 0
        ? undefined
        : estimateTest({ value: Real.from(estimate), variance: variance.mul(factor), df }, 0, "two_sided"),
    adjusted: (rSquared, n) => {
      const unexplained = rSquared.neg().add(1)
      return Real.from(1).sub(unexplained.mul(n - 1n).div(df))
    },
  }
}
