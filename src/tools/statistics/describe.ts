import { say } from "../../errors/index.js"
import { atRank, countOutside, modesOf, rankOf, type Sorted, sorted } from "../../formulas/statistics/order.js"
import { shapeOf } from "../../formulas/statistics/shape.js"
import { sampleVariance, summaryOf } from "../../formulas/statistics/summary.js"
import { note } from "../../budget/index.js"
import { Rational, type Real, Reals } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { figure, figures, FIGURES } from "./figures.js"
import { sample } from "./inputs.js"

const MOST_MODES = 10
/** On each side. */
const MOST_OUTLIERS = 10

const input = {
  values: sample("The data: an array, or a column as pasted.", { anyOrder: true }),
  outlier_factor: Arg.withDefault(
    Arg.number("Outliers lie more than this many IQRs outside the quartiles.", { min: 0 }),
    "1.5",
  ),
  precision: Arg.precision,
}

type Details = NumberDetails &
  Readonly<Record<"modes" | "outliers", ReadonlyArray<string>>> &
  Texts<
    | "count"
    | "sum"
    | "mean"
    | "median"
    | "min"
    | "max"
    | "range"
    | "q1"
    | "q3"
    | "iqr"
    | `${"lower" | "upper"}_fence`
    | "outlier_count"
    | "population_sd"
    | "population_variance",
    "sample_sd" | "sample_variance" | "standard_error" | `${"sample" | "population"}_${"skewness" | "excess_kurtosis"}`
  >

/** How many values are outside the fences, and the furthest of them in ascending order. */
const outliersOf = (values: Sorted, lower: Real, upper: Real): { readonly count: number; readonly listed: Real[] } => {
  const { low, high } = countOutside(values, lower, upper)
  const [lows, highs] = [Math.min(low, MOST_OUTLIERS), Math.min(high, MOST_OUTLIERS)]
  if (lows + highs < low + high)
    note(`Of ${low + high} outliers, only the ${MOST_OUTLIERS} furthest on a side are listed.`)
  const slice = (start: number, length: number): Real[] => Array.from({ length }, (_, i) => values.at(start + i))
  return { count: low + high, listed: [...slice(0, lows), ...slice(values.length - highs, highs)] }
}

export const describe: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "describe",
  toolset: "statistics",
  description:
    "Summary statistics of a list. The result is the mean; details has the sum, median, modes, quartiles, outliers, and the " +
    "sample and population standard deviation, variance, skewness and kurtosis.",
  title: { en: "Descriptive statistics", de: "Deskriptive Statistik", zh: "描述统计" },
  summary: {
    en: "The mean, median, spread and shape of a list of numbers, from exact sums.",
    de: "Mittelwert, Median, Streuung und Form einer Zahlenliste, aus exakten Summen.",
    zh: "用精确求和得出一组数据的平均数、中位数、离散程度和分布形状。",
  },
  formula: [
    "mean = Σx / n,  mₖ = Σ(x − mean)^k / n",
    "population_variance = m₂,  sample_variance = m₂ × n / (n − 1)",
    "lower_fence = q1 − outlier_factor × iqr,  upper_fence = q3 + outlier_factor × iqr",
    "population_skewness g₁ = m₃ / m₂^1.5,  sample_skewness = g₁ × √(n(n − 1)) / (n − 2)",
    "population_excess_kurtosis g₂ = m₄ / m₂² − 3",
    "sample_excess_kurtosis = ((n + 1)g₂ + 6) × (n − 1) / ((n − 2)(n − 3))",
  ].join("\n"),
  conventions: [
    "The sample forms are a spreadsheet's STDEV.S, VAR.S, SKEW and KURT. A figure that needs more values, or values that differ, is left out.",
    "The quartiles interpolate, as QUARTILE.INC does. percentile has the other methods.",
    "modes is empty when no value repeats, and lists at most 10.",
    "outliers are the values strictly outside Tukey's fences, up to 10 on each side. They stay in every other figure.",
    "The list may have 100,000 values. Fewer fit in one call if they are very long, or are fractions with many different denominators.",
    FIGURES,
  ],
  input,
  related: [
    { to: "confidence_interval" },
    { to: "percentile", asksMore: true },
    { to: "weighted_mean", asksMore: true },
    { to: "hypothesis_test" },
  ],
  examples: [
    {
      args: { values: "2, 4, 4, 4, 5, 5, 7, 9" },
      result: "5",
      details: { median: "4.5", modes: ["4"], population_sd: "2", sample_sd: "2.138089935299395077476427847038028" },
      source: "Python's statistics module and mpmath",
    },
    {
      args: { values: "Reading\n1,000,000,000,000.1\n1,000,000,000,000.2\n1,000,000,000,000.3" },
      result: "1000000000000.2",
      details: { sample_variance: "0.01", sample_sd: "0.1" },
      source: "Python's statistics module, on fractions",
    },
  ],
  run: ({ values, outlier_factor, precision }) => {
    const summary = summaryOf(values)
    const { n, mean, squares } = summary
    const ordered = sorted(values)
    const quartile = (k: number): Real => atRank(ordered, rankOf("linear", Rational.of(k, 4), Number(n)))
    const [min, q1, q3, max] = [quartile(0), quartile(1), quartile(3), quartile(4)]
    const iqr = q3.sub(q1)
    const [lower_fence, upper_fence] = [q1.sub(iqr.mul(outlier_factor)), q3.add(iqr.mul(outlier_factor))]
    const outliers = outliersOf(ordered, lower_fence, upper_fence)

    const modes = modesOf(ordered, MOST_MODES)
    const repeats = modes.frequency > 1
    if (repeats && modes.count > MOST_MODES) note(`Only the lowest ${MOST_MODES} of ${modes.count} modes are listed.`)
    if (n === 1n) note(say("oneValueOnly"))

    const variance = n > 1n ? sampleVariance(summary) : undefined
    const m2 = squares.div(n)
    const shape = shapeOf(values, summary)
    const all = {
      count: n,
      sum: mean.mul(n),
      mean,
      median: quartile(2),
      min,
      max,
      range: max.sub(min),
      q1,
      q3,
      iqr,
      lower_fence,
      upper_fence,
      outlier_count: outliers.count,
      sample_sd: variance && Reals.sqrt(variance),
      population_sd: Reals.sqrt(m2),
      sample_variance: variance,
      population_variance: m2,
      standard_error: variance && Reals.sqrt(variance.div(n)),
      sample_skewness: shape?.sampleSkewness,
      population_skewness: shape?.skewness,
      sample_excess_kurtosis: shape?.sampleKurtosis,
      population_excess_kurtosis: shape?.kurtosis,
    }
    return numberAnswer(mean, precision, {
      ...figures(all, precision),
      modes: repeats ? modes.values.map((mode) => figure(mode, precision)) : [],
      outliers: outliers.listed.map((outlier) => figure(outlier, precision)),
    })
  },
})
