import { chiSquare, type Distribution, fisherF, normal, studentT } from "../../formulas/statistics/continuous.js"
import { binomial, LARGEST_PARAMETER, poisson } from "../../formulas/statistics/discrete.js"
import { note } from "../../budget/index.js"
import { invalid, outside, say } from "../../errors/index.js"
import { Rational } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails, type Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { figures, FIGURES } from "./figures.js"
import { size } from "./inputs.js"

const freedom = (description: string): Arg.Optional<Rational, Arg.Numeric> =>
  Arg.optional(Arg.number(description, { min: 0.001, max: LARGEST_PARAMETER }))

const input = {
  name: Arg.choice("The distribution.", ["normal", "t", "chi_square", "f", "binomial", "poisson"], {
    normal: ["gaussian", "norm", "z", "standard_normal"],
    t: ["student", "student_t", "students_t", "student's t"],
    chi_square: ["chi2", "chisq", "chi_squared"],
    f: ["fisher"],
    binomial: ["binom"],
  }),
  function: Arg.choice(
    "pdf is the density, or P(X = x) for counts; cdf is P(X ≤ x); sf is P(X > x); quantile inverts cdf.",
    ["pdf", "cdf", "sf", "quantile"],
    {
      pdf: ["pmf", "density"],
      cdf: ["cumulative"],
      sf: ["survival", "ccdf"],
      quantile: ["ppf", "inverse", "inv", "icdf", "inverse_cdf"],
    },
  ),
  x: Arg.number("The value, or for quantile the probability from 0 to 1."),
  mean: Arg.optional(Arg.number("For normal."), 0),
  sd: Arg.optional(Arg.number("For normal: the standard deviation.", { above: 0 }), 1),
  df: freedom("Degrees of freedom, for t and chi_square."),
  df1: freedom("For f: the numerator's degrees of freedom."),
  df2: freedom("For f: the denominator's degrees of freedom."),
  n: size("For binomial: the number of trials.", 0),
  p: Arg.optional(Arg.number("For binomial: the probability of success, from 0 to 1.", { min: 0, max: 1 })),
  lambda: Arg.optional(Arg.number("For poisson: the mean count.", { min: 0, max: LARGEST_PARAMETER })),
  precision: Arg.precision,
}

type Args = Decoded<typeof input>
type Parameters = Omit<Args, "name" | "function" | "x" | "precision">

export const distributionOf = (name: Args["name"], parameters: Parameters): Distribution => {
  const when = `for the ${name} distribution`
  const takes = (...names: Array<keyof Parameters>): void => Arg.onlyThese(parameters, names, when)
  const { mean, sd, df, df1, df2, n, p, lambda } = parameters
  switch (name) {
    case "normal":
      takes("mean", "sd")
      return normal(mean ?? Rational.ZERO, sd ?? Rational.ONE)
    case "t":
    case "chi_square":
      takes("df")
      return (name === "t" ? studentT : chiSquare)(Arg.needed("df", df, when))
    case "f":
      takes(df1 ? "df1" : "df", "df2")
      return fisherF(Arg.needed("df1", df1 ?? df, when), Arg.needed("df2", df2, when))
    case "binomial":
      takes("n", "p")
      return binomial(Arg.needed("n", n, when), Arg.needed("p", p, when))
    case "poisson": {
      takes(lambda ? "lambda" : "mean")
      const rate = Arg.needed("lambda", lambda ?? mean, when)
      if (rate.sign() >= 0 && rate.compare(BigInt(LARGEST_PARAMETER)) <= 0) return poisson(rate)
      throw invalid("A mean count is from 0 to 1e18.", "Send a mean in that range.", "mean")
    }
  }
}

type Details = NumberDetails & Texts<never, "cdf" | "sf" | "at_least" | "z_score">

export const distribution: CalculatorTool<typeof input, Details> = defineCalculator<typeof input, Details>({
  name: "distribution",
  toolset: "statistics",
  description:
    "Density, cumulative probability, upper tail or quantile of the normal, t, chi-square, F, binomial or Poisson " +
    "distribution, correct far into the tails. Gives p-values and critical values.",
  title: { en: "Probability distributions", de: "Wahrscheinlichkeitsverteilungen", zh: "概率分布" },
  summary: {
    en: "Probabilities and quantiles of six common distributions, with every digit proved.",
    de: "Wahrscheinlichkeiten und Quantile von sechs gängigen Verteilungen, jede Stelle gesichert.",
    zh: "六种常用分布的概率与分位数，每一位数字都经过验证。",
  },
  formula: [
    "With Q the regularised upper incomplete gamma function and I the regularised incomplete beta function:",
    "normal: P(|Z| > z) = Q(1/2, z²/2)          t: P(|T| > t) = I(df / (df + t²); df/2, 1/2)",
    "chi_square: sf = Q(df/2, x/2)              f: sf = I(df2 / (df2 + df1·x); df2/2, df1/2)",
    "poisson: cdf = Q(x + 1, lambda)            binomial: sf = I(p; x + 1, n − x)",
  ].join("\n"),
  conventions: [
    "For counts, sf leaves x out and details.at_least includes it. Their quantile is the least count whose cdf reaches x.",
    'A probability is read exactly, so a far upper quantile can be asked for as "1 - 1e-100".',
    "Degrees of freedom may be fractional, from 0.001 to 1e18. Except for t, values near the centre run out of work when the parameters pass about 1e9, and quantiles about 1e7.",
    FIGURES,
  ],
  input,
  examples: [
    {
      args: { name: "normal", function: "quantile", x: "0.975" },
      result: "1.959963984540054235524594430520552",
      source: "mpmath: sqrt(2) * erfinv(0.95)",
    },
    {
      args: { name: "t", function: "sf", x: "40", df: "100" },
      result: "1.23105380107003540857230430634284e-63",
      source: "mpmath: betainc",
    },
    {
      args: { name: "binomial", function: "cdf", x: "3", n: "10", p: "0.5" },
      result: "0.171875",
      details: { exact: true, at_least: "0.9453125" },
      source: "Python's fractions and math.comb",
    },
  ],
  run: ({ name, function: wanted, x, precision, ...parameters }) => {
    const { pdf, tails, quantile } = distributionOf(name, parameters)
    if (wanted === "quantile") {
      if (x.sign() >= 0 && x.compare(1) <= 0) return numberAnswer(quantile(x), precision)
      throw outside(say("quantileOfShare"), "Send 0.95 or 95% for the 95th percentile.", "x")
    }
    const isCount = name === "binomial" || name === "poisson"
    if (isCount && !x.isInteger()) note("x is not a whole number, and a count takes no value between whole numbers.")
    if (wanted === "pdf") return numberAnswer(pdf(x), precision)
    const { lower, upper } = tails(x)
    const { mean, sd } = parameters
    const others = {
      cdf: lower,
      sf: upper,
      at_least: isCount ? (x.sign() > 0 ? upper.add(pdf(x)) : 1) : undefined,
      z_score: name === "normal" && (mean ?? sd) ? x.sub(mean ?? 0).div(sd ?? 1) : undefined,
    }
    return numberAnswer(wanted === "cdf" ? lower : upper, precision, figures(others, precision))
  },
})
