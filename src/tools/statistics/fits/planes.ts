/** Multiple regression. */
import { entry, transpose } from "../../../formulas/maths/matrices.js"
import { fittedAt, planeFit, type PlaneFit } from "../../../formulas/statistics/planeFit.js"
import { type Sample, wholeMultiples } from "../../../formulas/statistics/sample.js"
import { ratioTest } from "../../../formulas/statistics/significance.js"
import { note } from "../../../budget/index.js"
import { invalid, limits, outside, say, tooMuch } from "../../../errors/index.js"
import { type Rational, Real } from "../../../numeric/index.js"
import type { Texts } from "../../answers.js"
import * as Arg from "../../arguments/index.js"
import { figures } from "../figures.js"
import { checkPoint, type Forecast, type Report, type Request, type Scatter, scatterOf } from "./report.js"

export const MOST_PREDICTORS = 20

export const predictors: Arg.Argument<Arg.Rows, Arg.SentRows> = Arg.make(
  {
    type: "array",
    items: { type: "string" },
    description:
      'In place of x, for multiple regression: a list for each variable, as in ["1, 2, 4, 5", "7, 3, 8, 6"], or pasted columns.',
  },
  (sent) => Arg.readMatrix(sent, limits.listItems),
)

type Coefficient = Texts<"term" | "estimate", "standard_error" | "lower" | "upper" | "statistic" | "p_value">

export type PlaneDetails = { readonly coefficients: ReadonlyArray<Coefficient> } & Texts<
  "intercept" | "count",
  "r_squared" | "adjusted_r_squared" | "residual_sd" | "f_statistic" | "df" | "p_value"
>

const isSame = (x: Sample, y: Sample): boolean =>
  x.units.every((unit, i) => unit * y.scale === (y.units[i] ?? 0n) * x.scale)

/** The variables lie along the side that is as long as y. If both are, there are too few points either way. */
const variablesIn = (rows: Arg.Rows, y: Sample): Sample[] => {
  const [n, width] = [y.units.length, rows[0]?.length ?? 0]
  if (width !== n && rows.length !== n) {
    throw invalid(
      say("unpairedPredictors", rows.length, width, n),
      "Give each predictor one value for each y.",
      "predictors",
    )
  }
  const count = width === n ? rows.length : width
  if (count > MOST_PREDICTORS) {
    const message = `There can be at most ${MOST_PREDICTORS} predictors.`
    throw tooMuch(message, "Send fewer.", "predictors")
  }
  if (count >= n) {
    throw invalid(
      `${count} predictors need at least ${count + 1} points.`,
      "Send more points, or fewer predictors.",
      "y",
    )
  }
  const variables = (width === n ? rows : transpose(rows)).map(wholeMultiples)
  const copy = variables.findIndex((variable) => isSame(variable, y))
  if (copy < 0) return variables
  throw invalid(`Predictor ${copy + 1} is y itself.`, "Leave that column out of predictors.", "predictors")
}

const fitted = (variables: ReadonlyArray<Sample>, y: Sample): PlaneFit => {
  const fit = planeFit(variables, y)
  if (fit) return fit
  const redundant = variables.findIndex((_, i) => planeFit(variables.slice(0, i + 1), y) === undefined)
  throw outside(
    `Predictor ${redundant + 1} is constant, or follows exactly from those before it, so no single fit is best.`,
    "Leave it out. The intercept is added for you, and a category needs one column fewer than it has values.",
    "predictors",
  )
}

const forecastAt = (at: ReadonlyArray<Rational>, fit: PlaneFit, scatter: Scatter | undefined): Forecast => {
  const { value, leverage } = fittedAt(fit, at)
  const bounds = scatter?.intervalOf(value, leverage.add(1))
  return { prediction: Real.from(value), prediction_lower: bounds?.lower, prediction_upper: bounds?.upper }
}

export const planeReport = (rows: Arg.Rows, { y, at, coverage, precision }: Request): Report<PlaneDetails> => {
  const variables = variablesIn(rows, y)
  if (at) checkPoint(at, variables)
  const fit = fitted(variables, y)
  const [n, count] = [BigInt(y.units.length), BigInt(variables.length)]
  const df = n - count - 1n
  const scatter = scatterOf(fit.residualSquares, df, coverage)

  const coefficients = fit.coefficients.map((estimate, i): Coefficient => {
    const factor = entry(fit.unscaled, i, i)
    const test = scatter?.testOf(estimate, factor)
    const spread = scatter && { standard_error: scatter.errorOf(factor), ...scatter.intervalOf(estimate, factor) }
    const row = { estimate, ...spread, statistic: test?.statistic, p_value: test?.p }
    return { term: i === 0 ? "intercept" : `x${i}`, ...figures(row, precision) }
  })

  const [explained, residual] = [Real.from(fit.totalSquares.sub(fit.residualSquares)), Real.from(fit.residualSquares)]
  const rSquared = fit.totalSquares.isZero() ? undefined : explained.div(fit.totalSquares)
  if (rSquared === undefined) note("Every y is the same, so there is no r_squared.")
  const test = residual.sign() === 0 ? undefined : ratioTest(explained, residual, [count, df], "greater")
  const whole = {
    intercept: fit.coefficients[0] as Rational,
    r_squared: rSquared,
    adjusted_r_squared: rSquared && scatter?.adjusted(rSquared, n),
    residual_sd: scatter?.errorOf(1),
    count: n,
    df: scatter && df,
    f_statistic: test?.statistic,
    p_value: test?.p,
  }
  return {
    slope: fit.coefficients.slice(1).map((slope) => Real.from(slope)),
    forecast: at && forecastAt(at, fit, scatter),
    details: { ...figures(whole, precision), coefficients },
  }
}
