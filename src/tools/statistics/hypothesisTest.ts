import { around, errorDistribution, type Estimate, type Interval } from "../../formulas/statistics/intervals.js"
import { note } from "../../budget/index.js"
import { Undecidable } from "../../errors/index.js"
import { type Rational, type Real, Reals } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { figures, FIGURES } from "./figures.js"
import { type Choices, dataArguments, EXACT_RANKS, type Finding, hypotheses, type Tested } from "./hypotheses/index.js"

const input = {
  test: Arg.choice(
    "Which test. For two independent samples, welch_t is the usual one.",
    Object.keys(hypotheses) as Array<keyof typeof hypotheses>,
    {
      one_sample_t: ["one_sample"],
      welch_t: ["two_sample_t", "two_sample", "independent_t", "unpaired_t", "welch"],
      pooled_t: ["student_t"],
      paired_t: ["paired"],
      one_sample_z: ["z", "z_test"],
      one_proportion: ["proportion", "one_proportion_z"],
      two_proportions: ["two_proportion", "two_proportion_z", "ab_test"],
      chi_square_fit: ["goodness_of_fit", "chi_square_gof", "chi_square_goodness_of_fit"],
      chi_square_independence: ["independence", "contingency"],
      fisher_exact: ["fisher", "freeman_halton"],
      anova: ["one_way_anova"],
      variance_f: ["f_test"],
      mann_whitney: ["mann_whitney_u", "wilcoxon_rank_sum", "rank_sum", "u_test"],
    },
  ),
  ...dataArguments,
  alpha: Arg.withDefault(Arg.number("The significance level.", { above: 0, below: 1 }), "0.05"),
  precision: Arg.precision,
}

const isAtMost = (p: Real, alpha: Rational): boolean => {
  try {
    return p.compare(alpha) <= 0
  } catch (thrown) {
    if (!(thrown instanceof Undecidable)) throw thrown
    note("The p-value could not be told from alpha, and was taken as equal to it.")
    return true
  }
}

const intervalOf = (
  estimate: Estimate,
  coverage: Rational,
): Readonly<Record<"estimate" | "standard_error", Real>> & Interval => {
  const error = Reals.sqrt(estimate.variance)
  const margin = errorDistribution(estimate).critical(coverage).mul(error)
  return { estimate: estimate.value, standard_error: error, ...around(estimate.value, margin) }
}

type Details = NumberDetails &
  Choices & { readonly significant: boolean } & Texts<
    "test" | "statistic_name" | "p_value" | "alpha",
    "statistic" | "df" | "df2" | "alternative" | "standard_error" | Finding
  >

export const hypothesisTest: CalculatorTool<typeof input, Details> = defineCalculator<typeof input, Details>({
  name: "hypothesis_test",
  toolset: "statistics",
  description:
    "t, z, proportion (A/B, with lift), chi-square, Fisher's exact, Mann-Whitney, ANOVA and F tests, from data or " +
    "summaries. The result is the p-value; details has the statistic and degrees of freedom.",
  title: { en: "Hypothesis test", de: "Hypothesentest", zh: "假设检验" },
  summary: {
    en: "How surprising the data would be if there were no real difference.",
    de: "Wie überraschend die Daten wären, wenn es keinen echten Unterschied gäbe.",
    zh: "假如不存在真实差异，出现这些数据的可能性有多小。",
  },
  formula: [
    "t or z = (estimate − null_value) / standard_error",
    "welch_t: standard_error² = a + b, df = (a + b)² / (a²/(n − 1) + b²/(n2 − 1)), a = sd²/n, b = sd2²/n2",
    "chi_square = Σ (observed − expected)² / expected, or with Yates's correction Σ max(|observed − expected| − 1/2, 0)² / expected",
    "lift_1_over_2_percent = 100 × (rate / rate2 − 1)",
    "mann_whitney: U = the pairs in which the first sample's value is the larger, with a tie as half",
    "anova: F = (between-group squares / (groups − 1)) / (within-group squares / (values − groups))",
  ].join("\n"),
  conventions: [
    "A difference is the first sample minus the second. significant is true when the p-value is at most alpha.",
    "A two-sided p-value is twice the smaller tail. For fisher_exact it is the probability of all tables no likelier than this one.",
    "lower and upper are the two-sided interval of the estimate at confidence 1 − alpha, whatever the alternative.",
    "The proportion tests take their standard error from the null, pooled for two samples. Rates are shares of 1. Their difference has Wald's unpooled interval, cut to ±1, or Newcombe's score interval. A lift has Katz's log interval, if both samples have successes.",
    "continuity_correction changes the statistic and the p-value, and no interval. Yates's needs one degree of freedom, and never moves a difference past zero.",
    "A z test, fisher_exact and mann_whitney have no degrees of freedom. The odds ratio is ad / bc, and is left out if it is infinite.",
    "fisher_exact takes a 2×2 table whose smallest row or column total is up to 100 million. A larger table gets the Freeman-Halton test, as far as the work allows: about 500 observations in 2×3, 100 in 3×3, or 40 in 4×4.",
    `mann_whitney is exact where ${EXACT_RANKS}: it counts every way to deal the values to the two samples. Otherwise it is the normal approximation. probability_of_superiority is U over the number of pairs.`,
    FIGURES,
  ],
  input,
  examples: [
    {
      args: { test: "one_sample_t", mean: "106", sd: "15", n: "25", null_value: "100" },
      result: "0.05693984993659164915632608401809092",
      details: { statistic: "2", df: "24", significant: false },
      source: "mpmath: betainc",
    },
    {
      args: { test: "chi_square_independence", table: ["20, 30", "30, 20"] },
      result: "0.04550026389635841440056527433306687",
      details: { statistic: "4", df: "1", significant: true },
      source: "mpmath: erfc(sqrt(2))",
    },
    {
      args: { test: "two_proportions", successes: "200", n: "4000", successes2: "250", n2: "4000", precision: 10 },
      result: "0.01525582364",
      details: { rate: "0.05", rate2: "0.0625", lift_2_over_1_percent: "25" },
      source: "SciPy: chi2_contingency, with no correction",
    },
    {
      args: { test: "mann_whitney", values: "19, 22, 16, 29, 24", values2: "20, 11, 17, 12", precision: 10 },
      result: "0.1111111111",
      details: { statistic: "17", method: "exact" },
      source: "SciPy: mannwhitneyu",
    },
  ],
  run: ({ test, alpha, precision, ...data }) => {
    const { takes, run } = hypotheses[test]
    const used: ReadonlyArray<string> = takes
    Arg.onlyThese(
      { ...data, null_value: data.null_value?.isZero() ? undefined : data.null_value },
      used,
      `for test "${test}"`,
    )
    const { alternative = "two_sided" } = data
    const coverage = alpha.neg().add(1)
    const { name, statistic, df, df2, p, estimate, findings, choices }: Tested = run(data, alternative, coverage)
    if (test.startsWith("one_") && !data.null_value) {
      note(`With no null_value, the sample was tested against ${test === "one_proportion" ? "0.5" : "0"}.`)
    }
    return numberAnswer(p, precision, {
      test,
      statistic_name: name,
      ...figures(
        {
          statistic,
          df: df?.rational?.isInteger() ? df.rational.numerator : df,
          df2: df2?.rational?.numerator,
          p_value: p,
        },
        precision,
      ),
      ...(used.includes("alternative") && { alternative }),
      ...figures({ alpha }, undefined),
      significant: isAtMost(p, alpha),
      ...figures({ ...(estimate && intervalOf(estimate, coverage)), ...findings }, precision),
      ...choices,
    })
  },
})
