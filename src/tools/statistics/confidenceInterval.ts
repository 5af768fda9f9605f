import {
  around,
  errorDistribution,
  type Interval,
  proportionInterval,
  proportionMethods,
  varianceInterval,
} from "../../formulas/statistics/intervals.js"
import { sampleVariance } from "../../formulas/statistics/summary.js"
import { meanEstimate } from "../../formulas/statistics/significance.js"
import { note } from "../../budget/index.js"
import { Rational, Real, type RealLike, Reals } from "../../numeric/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { figures, listAnswer } from "./figures.js"
import { confidencePercent, sample, sampleFrom, size, trialsFrom } from "./inputs.js"

const input = {
  kind: Arg.optional(
    Arg.choice(
      "What is estimated. Default: proportion if successes is sent, else mean.",
      ["mean", "proportion", "sd", "variance"],
      { mean: ["average"], sd: ["standard_deviation"], proportion: ["rate"] },
    ),
  ),
  values: Arg.optional(sample("The sample. Or send mean, sd and n.", { anyOrder: true })),
  mean: Arg.optional(Arg.number("The sample's mean.")),
  sd: Arg.optional(Arg.number("The sample's standard deviation.", { min: 0 })),
  population_sd: Arg.optional(Arg.number("In place of sd, when it is known: gives a z interval.", { above: 0 })),
  n: size("The sample's size."),
  successes: size("For a proportion: how many of the n.", 0),
  method: Arg.optional(
    Arg.choice("For a proportion.", proportionMethods, {
      clopper_pearson: ["exact", "beta"],
      wald: ["normal"],
      wilson: ["score"],
    }),
    "wilson",
  ),
  confidence_percent: confidencePercent,
  precision: Arg.precision,
}

type Data = Omit<Decoded<typeof input>, "kind" | "confidence_percent" | "precision">

type Extra = "margin_of_error" | "standard_error" | "critical_value" | "df"
type Found = Interval & { readonly method: string; readonly estimate: RealLike } & {
  readonly [Name in Extra]?: RealLike | undefined
}

const ofMean = (data: Data, coverage: Rational): Found => {
  const { population_sd: known } = data
  Arg.onlyThese(
    data,
    ["values", "mean", "n", known ? "population_sd" : "sd"],
    known ? "for a mean with population_sd" : "for a mean",
  )
  const summary = sampleFrom(data, known ? ["mean"] : ["mean", "sd"])
  const estimate = known
    ? { value: summary.mean, variance: Real.from(known.pow(2).div(summary.n)) }
    : meanEstimate(summary)
  const [critical_value, standard_error] = [
    errorDistribution(estimate).critical(coverage),
    Reals.sqrt(estimate.variance),
  ]
  const margin_of_error = critical_value.mul(standard_error)
  const interval = around(summary.mean, margin_of_error)
  const df = known ? undefined : summary.n - 1n
  return {
    ...interval,
    method: known ? "z" : "t",
    estimate: summary.mean,
    margin_of_error,
    standard_error,
    critical_value,
    df,
  }
}

const ofProportion = (data: Data, coverage: Rational): Found => {
  Arg.onlyThese(data, ["successes", "n", "method"], "for a proportion")
  const [successes, n] = trialsFrom(data.successes, data.n)
  const { method = "wilson" } = data
  const { lower, upper } = proportionInterval(method, successes, n, coverage)
  if (lower.sign() < 0 || upper.compare(1) > 0) note("The interval was cut to lie between 0 and 1.")
  if (method === "wald" && (successes < 10n || n - successes < 10n)) {
    note("With fewer than 10 successes or failures, the Wald interval is too narrow. Prefer wilson.")
  }
  const [from, to] = [Reals.max(lower, 0), Reals.min(upper, 1)]
  return { lower: from, upper: to, method, estimate: Rational.of(successes, n), margin_of_error: to.sub(from).div(2) }
}

const ofSpread = (kind: "sd" | "variance", data: Data, coverage: Rational): Found => {
  Arg.onlyThese(data, ["values", "sd", "n"], `for kind "${kind}"`)
  const summary = sampleFrom(data, ["sd"])
  const { lower, upper } = varianceInterval(summary, coverage)
  const root = (value: RealLike) => Reals.pow(value, kind === "sd" ? Rational.HALF : 1)
  return {
    lower: root(lower),
    upper: root(upper),
    method: "chi_square",
    estimate: root(sampleVariance(summary)),
    df: summary.n - 1n,
  }
}

const intervalOf = (kind: "mean" | "proportion" | "sd" | "variance", data: Data, coverage: Rational): Found => {
  if (kind === "mean") return ofMean(data, coverage)
  return kind === "proportion" ? ofProportion(data, coverage) : ofSpread(kind, data, coverage)
}

type Details = { readonly exact: boolean } & Texts<
  "lower" | "upper" | "estimate" | "method" | "confidence_percent",
  Extra
>

export const confidenceInterval: CalculatorTool<typeof input, Details> = defineCalculator<typeof input, Details>({
  name: "confidence_interval",
  toolset: "statistics",
  description:
    "A two-sided confidence interval for a mean, proportion, standard deviation or variance, from data or a summary. " +
    "The result is [lower, upper]. For a difference of means or proportions, use hypothesis_test.",
  title: { en: "Confidence interval", de: "Konfidenzintervall", zh: "置信区间" },
  summary: {
    en: "The range of population values that a sample supports at a given level of confidence.",
    de: "Der Bereich der Werte der Grundgesamtheit, den eine Stichprobe bei gegebenem Konfidenzniveau stützt.",
    zh: "在给定置信水平下，由样本推断的总体参数范围。",
  },
  formula: [
    "mean: x̄ ± t × sd / √n, with n − 1 degrees of freedom, or x̄ ± z × population_sd / √n",
    "proportion (wilson), for k successes: (k + z²/2 ± z × √(k(n − k)/n + z²/4)) / (n + z²)",
    "variance: (n − 1) × sd² / χ², at the upper and the lower quantile",
  ].join("\n"),
  conventions: [
    "Each tail holds half of what the confidence level leaves out. A proportion is a share of 1, and its margin_of_error is half the interval's width.",
    "The intervals for a mean, sd and variance assume independent draws from a normal population.",
    "clopper_pearson, sd and variance take counts up to a million; far larger ones run out of work.",
  ],
  input,
  related: [{ to: "hypothesis_test", drops: ["kind", "method", "confidence_percent"] }],
  examples: [
    {
      args: { mean: "100", sd: "15", n: "25", precision: 15 },
      result: "[93.8083043151159, 106.191695684884]",
      details: { method: "t", df: "24", standard_error: "3" },
      source: "mpmath: findroot on betainc",
    },
    {
      args: { successes: "81", n: "263", precision: 15 },
      result: "[0.255288519878274, 0.3662095769828]",
      source: "mpmath: the roots of the score equation",
    },
  ],
  run: ({ kind: asked, confidence_percent, precision, ...data }) => {
    const kind = asked ?? (data.successes === undefined ? "mean" : "proportion")
    const coverage = confidence_percent.div(100)
    const { method, ...found } = intervalOf(kind, data, coverage)
    const { result, texts, details } = listAnswer([found.lower, found.upper], precision)
    const [lower, upper] = texts as [string, string]
    const others = { ...figures(found, precision), ...figures({ confidence_percent }, undefined) }
    return { result, details: { ...details, method, ...others, lower, upper } }
  },
})
