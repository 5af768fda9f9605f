import { note } from "../../budget/index.js"
import { invalid, say } from "../../errors/index.js"
import { print, Rational } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { figures, FIGURES, listAnswer } from "./figures.js"
import { type CurveDetails, curveReport, models } from "./fits/curves.js"
import { MOST_PREDICTORS, type PlaneDetails, planeReport, predictors } from "./fits/planes.js"
import { confidencePercent, oneOrSeveral, sample } from "./inputs.js"

const input = {
  x: Arg.optional(sample("The explanatory values, or a pasted block of x and y.", { fewest: 2 })),
  y: Arg.optional(sample("The responses, one for each x.", { fewest: 2, pairsWith: "x" })),
  predictors: Arg.optional(predictors),
  model: Arg.withDefault(
    Arg.choice("With x. exponential is y = a·e^(bx), power a·x^b, and logarithmic a + b·ln x.", models, {
      exponential: ["exp"],
      power: ["power_law"],
      logarithmic: ["log"],
      linear: ["multiple"],
    }),
    "linear",
  ),
  predict: Arg.optional(
    oneOrSeveral('An x at which to predict y. With predictors, one value for each: "3, 5".', Arg.readNumber, (sent) =>
      Arg.readList(sent, Arg.amountCells(), { most: MOST_PREDICTORS }),
    ),
  ),
  measure: Arg.withDefault(
    Arg.choice("What the result is.", ["slope", "prediction"], { prediction: ["forecast"] }),
    "slope",
  ),
  confidence_percent: confidencePercent,
  precision: Arg.precision,
}

type Details = NumberDetails & Texts<never, `prediction${"" | "_lower" | "_upper"}`> & (CurveDetails | PlaneDetails)

export const regression: CalculatorTool<typeof input, Details> = defineCalculator<typeof input, Details>({
  name: "regression",
  toolset: "statistics",
  description:
    "Least squares: a line, an exponential, power or logarithmic curve, or multiple regression. The result is the " +
    "slope, or with measure the prediction; details has the intercept, Pearson's correlation r, r_squared, standard " +
    "errors, p-values and intervals.",
  title: { en: "Regression", de: "Regression", zh: "回归分析" },
  summary: {
    en: "The line or curve that best fits the data, and how well it fits.",
    de: "Die Gerade oder Kurve, die am besten zu den Daten passt, und die Güte der Anpassung.",
    zh: "最贴合数据的直线或曲线及其拟合优度。",
  },
  formula: [
    "slope = Sxy / Sxx,  intercept = ȳ − slope × x̄,  r = Sxy / √(Sxx × Syy),  where Sxy = Σ(x − x̄)(y − ȳ)",
    "residual_sd s = √((Syy − slope × Sxy) / (n − 2)),  slope_standard_error = s / √Sxx",
    "prediction interval = prediction ± t × s × √(1 + 1/n + (predict − x̄)² / Sxx)",
    "exponential: ln y = ln a + b × x      power: ln y = ln a + b × ln x      logarithmic: y = a + b × ln x",
    "with predictors: coefficients = (XᵀX)⁻¹Xᵀy, where X has a column of ones for the intercept",
  ].join("\n"),
  conventions: [
    "statistic, df and p_value are the two-sided t test of a zero slope, which is also the test of a zero correlation.",
    "prediction_lower and prediction_upper bound one new observation, not the mean response.",
    "Two points have no standard errors, a perfect fit has no test, and a constant y has no r. They are then left out.",
    "A curve is the line through the logarithms, as a spreadsheet's trend line is. Its slope is b. r, the errors and the test are that line's, and a prediction and its bounds are turned back into y. A curve takes about 4,000 points.",
    `With predictors, up to ${MOST_PREDICTORS}, the result lists their slopes in order, and p_value is the F test that all are zero. They may come as one list each, or as one row for each y.`,
    FIGURES,
  ],
  input,
  examples: [
    {
      args: { x: "1, 2, 3, 4, 5", y: "2, 4, 5, 4, 5", predict: "6", measure: "prediction" },
      result: "5.8",
      details: {
        slope: "0.6",
        intercept: "2.2",
        r_squared: "0.6",
        prediction: "5.8",
        p_value: "0.1240270626575546252257784937211824",
      },
      source: "Python's fractions and mpmath",
    },
    {
      args: { x: "2021, 2022, 2023", y: "1000000000.1, 1000000000.4, 1000000000.5" },
      result: "0.2",
      details: { r_squared: "0.9230769230769230769230769230769231" },
      source: "Python's fractions",
    },
    {
      args: { x: "0, 1, 2, 3", y: "100, 110, 121, 133.1", model: "exponential", predict: "5", measure: "prediction" },
      result: "161.051",
      details: { a: "100", growth_percent: "10" },
      source: "Python's fractions: 100 × 1.1^5",
    },
    {
      args: {
        predictors: ["1, 2, 3, 4, 5", "2, 1, 4, 3, 5"],
        y: "6, 7, 13, 13, 18",
        predict: "6, 4",
        measure: "slope",
        precision: 10,
      },
      result: "[1.888888889, 1.388888889]",
      details: { intercept: "1.566666667", prediction: "18.45555556" },
      source: "NumPy: linalg.lstsq",
    },
  ],
  run: ({ x, y: responses, predictors, model, predict, measure, confidence_percent, precision }) => {
    const given = Arg.exactlyOne({ x, predictors })
    const y = Arg.needed("y", responses, "unless x is a block of two columns")
    if (measure === "prediction") Arg.needed("predict", predict, "for a prediction")
    if (predictors && model !== "linear") {
      throw invalid("With predictors, the model is linear.", "Leave model out, or send one predictor as x.", "model")
    }
    const request = {
      y,
      at: predict instanceof Rational ? [predict] : predict,
      coverage: confidence_percent.div(100),
      precision,
    }
    const { slope, forecast, details } =
      given.name === "x" ? curveReport(given.value, model, request) : planeReport(given.value, request)

    const prediction = forecast?.prediction
    if (prediction && measure === "slope") {
      note(say("slopeNotPrediction", print(prediction, 6)))
    }
    const value = prediction && measure === "prediction" ? prediction : slope
    const answer = Array.isArray(value) ? listAnswer(value, precision) : numberAnswer(value, precision)
    return { result: answer.result, details: { ...figures({ ...forecast }, precision), ...answer.details, ...details } }
  },
})
