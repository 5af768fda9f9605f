import { geometricMean, harmonicMean } from "../../formulas/statistics/means.js"
import { dot, products, sumOf, valueAt, wholeMultiples } from "../../formulas/statistics/sample.js"
import { note } from "../../budget/index.js"
import { DivisionByZero, outside, say } from "../../errors/index.js"
import { Rational, Real, Reals } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { figures, FIGURES } from "./figures.js"
import { sample } from "./inputs.js"

const input = {
  values: sample("The values to average."),
  weights: Arg.optional(
    Arg.list<Rational, Arg.Numeric>(
      "One weight for each value. They need not add up to 1.",
      Arg.amountCells({ min: 0 }, Arg.aboveOne),
    ),
    "equal",
  ),
  kind: Arg.withDefault(Arg.choice("Which mean.", ["arithmetic", "geometric", "harmonic"]), "arithmetic"),
  precision: Arg.precision,
}

type Details = NumberDetails &
  Texts<"count" | "total_weight", "weighted_sum" | `${"population" | "sample"}_${"sd" | "variance"}`>

export const weightedMean: CalculatorTool<typeof input, Details> = defineCalculator<typeof input, Details>({
  name: "weighted_mean",
  toolset: "statistics",
  description:
    "The weighted average of a list, such as a grade, GPA or average price. Also geometric and harmonic means.",
  title: { en: "Weighted mean", de: "Gewichteter Mittelwert", zh: "加权平均数" },
  summary: {
    en: "An average in which each value counts in proportion to its weight.",
    de: "Ein Durchschnitt, in den jeder Wert im Verhältnis zu seinem Gewicht eingeht.",
    zh: "各数值按其权重计入的平均数。",
  },
  formula: [
    "arithmetic = Σwx / Σw,  geometric = exp(Σw·ln x / Σw),  harmonic = Σw / Σ(w/x)",
    "population_variance = Σw(x − mean)² / Σw,  sample_variance = Σw(x − mean)² / (Σw − 1)",
  ].join("\n"),
  conventions: [
    "The sample forms take each weight as a count of observations, so they are given only when the weights are whole numbers.",
    "Geometric and harmonic means need values above zero. A geometric mean takes about 3,000 values in one call.",
    FIGURES,
  ],
  input,
  related: [{ to: "describe", drops: ["kind"] }],
  examples: [
    {
      args: { values: "92, 78, 85", weights: "20%, 30%, 50%" },
      result: "84.3",
      details: { population_variance: "24.01" },
      source: "Python's fractions",
    },
    { args: { values: "40, 60", kind: "harmonic" }, result: "48", source: "Python: statistics.harmonic_mean" },
  ],
  run: ({ values: x, weights = x.units.map(() => Rational.ONE), kind, precision }) => {
    Arg.checkPaired({ values: x.units, weights })
    const w = wholeMultiples(weights)
    const total = sumOf(w)
    if (total.isZero()) {
      throw new DivisionByZero({
        message: say("zeroWeights"),
        suggestion: "Give at least one value a weight above zero.",
        argument: "weights",
      })
    }
    const sizes = { count: weights.length, total_weight: total }

    if (kind !== "arithmetic") {
      const terms = weights.flatMap((weight, i) => {
        const value = Real.from(valueAt(x, i))
        if (weight.isZero()) return []
        if (value.sign() > 0) return [[value, weight] as const]
        throw outside(
          `Item ${i + 1} is not above zero, so there is no ${kind} mean.`,
          "Send values above zero. For growth rates, send the factors: 0.95 for a fall of 5%.",
          "values",
        )
      })
      return numberAnswer(
        (kind === "geometric" ? geometricMean : harmonicMean)(terms),
        precision,
        figures(sizes, precision),
      )
    }

    const weighted = products(w, x)
    const sum = sumOf(weighted)
    const mean = sum.div(total)
    const squares = dot(weighted, x).sub(sum.mul(mean))
    const variance = w.scale === 1n && total.compare(1) > 0 ? squares.div(total.sub(1)) : undefined
    if (w.scale > 1n && !total.equals(1)) note(say("weightsAsShares"))
    const spread = {
      weighted_sum: sum,
      population_sd: Reals.sqrt(squares.div(total)),
      population_variance: squares.div(total),
      sample_sd: variance && Reals.sqrt(variance),
      sample_variance: variance,
    }
    return numberAnswer(mean, precision, figures({ ...sizes, ...spread }, precision))
  },
})
