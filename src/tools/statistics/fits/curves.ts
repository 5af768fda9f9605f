/** Regression on one x: a line, or a curve that logarithms make into one. */
import { along, type Axes, curveFit, type CurveFit } from "../../../formulas/statistics/curveFit.js"
import { correlationOf } from "../../../formulas/statistics/lineFit.js"
import type { Sample } from "../../../formulas/statistics/sample.js"
import { note } from "../../../budget/index.js"
import { DomainError, outside, say } from "../../../errors/index.js"
import { type Rational, Real, Reals } from "../../../numeric/index.js"
import type { Texts } from "../../answers.js"
import * as Arg from "../../arguments/index.js"
import { figures } from "../figures.js"
import { checkPoint, type Forecast, type Report, type Request, type Scatter, scatterOf } from "./report.js"

export const models = ["linear", "exponential", "power", "logarithmic"] as const

type Model = (typeof models)[number]

const SHAPES: Readonly<Record<Model, Axes & { readonly equation?: string }>> = {
  linear: { logX: false, logY: false },
  exponential: { logX: false, logY: true, equation: "y = a * e^(b * x)" },
  power: { logX: true, logY: true, equation: "y = a * x^b" },
  logarithmic: { logX: true, logY: false, equation: "y = a + b * ln(x)" },
}

export type CurveDetails = Texts<
  "slope" | "intercept" | "count",
  | "equation"
  | "a"
  | "b"
  | "growth_percent"
  | "r"
  | "r_squared"
  | "adjusted_r_squared"
  | "residual_sd"
  | "statistic"
  | "df"
  | "p_value"
  | `${"sample" | "population"}_covariance`
  | `${"slope" | "intercept"}_standard_error`
  | `slope_${"lower" | "upper"}`
>

const noLogarithm = (argument: string, what: string): DomainError =>
  outside(
    `${what} is not above zero, and this model takes its logarithm.`,
    'Send values above zero, or set model to "linear".',
    argument,
  )

const checkPositive = (argument: string, { units }: Sample): void => {
  const index = units.findIndex((unit) => unit <= 0n)
  if (index >= 0) throw noLogarithm(argument, `Item ${index + 1} of ${argument}`)
}

const fitted = (x: Sample, y: Sample, axes: Axes): CurveFit => {
  Arg.checkPaired({ x: x.units, y: y.units })
  if (axes.logX) checkPositive("x", x)
  if (axes.logY) checkPositive("y", y)
  const fit = curveFit(x, y, axes)
  if (fit) return fit
  throw outside(say("sameX"), "Send at least two different x values.", "x")
}

/** The variance of the line's height at a place, as a multiple of the scatter's. */
const leverageAt = ({ x }: CurveFit, place: Real): Real =>
  Reals.pow(x.mean.sub(place), 2).div(x.squares).add(Real.from(1).div(x.n))

const asY = (height: Real, { logY }: Axes): Real => (logY ? Reals.exp(height) : height)

const forecastAt = (at: Rational, fit: CurveFit, scatter: Scatter | undefined, axes: Axes): Forecast => {
  if (axes.logX && at.sign() <= 0) throw noLogarithm("predict", "predict")
  const place = along(at, axes.logX)
  const height = fit.slope.mul(place).add(fit.intercept)
  const bounds = scatter?.intervalOf(height, leverageAt(fit, place).add(1))
  return {
    prediction: asY(height, axes),
    prediction_lower: bounds && asY(bounds.lower, axes),
    prediction_upper: bounds && asY(bounds.upper, axes),
  }
}

const inferenceOf = (fit: CurveFit, scatter: Scatter, rSquared: Real | undefined) => {
  const factor = Real.from(1).div(fit.x.squares)
  const [slopes, test] = [scatter.intervalOf(fit.slope, factor), scatter.testOf(fit.slope, factor)]
  return {
    adjusted_r_squared: rSquared && scatter.adjusted(rSquared, fit.x.n),
    residual_sd: scatter.errorOf(1),
    slope_standard_error: scatter.errorOf(factor),
    intercept_standard_error: scatter.errorOf(leverageAt(fit, Real.from(0))),
    slope_lower: slopes.lower,
    slope_upper: slopes.upper,
    statistic: test?.statistic,
    df: fit.x.n - 2n,
    p_value: test?.p,
  }
}

export const curveReport = (x: Sample, model: Model, { y, at, coverage, precision }: Request): Report<CurveDetails> => {
  const { equation, ...axes } = SHAPES[model]
  const fit = fitted(x, y, axes)
  const { slope, intercept, cross } = fit
  const { n } = fit.x
  if (at) checkPoint(at, [x])
  const correlation = correlationOf(fit)
  if (correlation === undefined) note(say("sameY"))
  if (equation) {
    const line = `${axes.logY ? "ln y" : "y"} against ${axes.logX ? "ln x" : "x"}`
    note(`The fit is the line of ${line}, whose slope is b. intercept, r and the errors are that line's.`)
  }
  const curve = equation && {
    a: asY(intercept, axes),
    b: slope,
    growth_percent: model === "exponential" ? Reals.exp(slope).sub(1).mul(100) : undefined,
  }
  const covariances = !equation && { sample_covariance: cross.div(n - 1n), population_covariance: cross.div(n) }
  const scatter = scatterOf(fit.residualSquares, n - 2n, coverage)
  const all = {
    ...curve,
    slope,
    intercept,
    r: correlation?.r,
    r_squared: correlation?.square,
    count: n,
    ...covariances,
    ...(scatter && inferenceOf(fit, scatter, correlation?.square)),
  }
  return {
    slope,
    forecast: at?.[0] && forecastAt(at[0], fit, scatter, axes),
    details: { equation, ...figures(all, precision) },
  }
}
