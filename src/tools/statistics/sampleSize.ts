import { standardNormal } from "../../formulas/statistics/continuous.js"
import { note } from "../../budget/index.js"
import { invalid, outside, say } from "../../errors/index.js"
import { printInteger, Rational, Real, Reals } from "../../numeric/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { figures } from "./figures.js"
import { confidencePercent, size } from "./inputs.js"

const share = (description: string): Arg.Optional<Rational, Arg.Numeric> =>
  Arg.optional(Arg.percent(description, { above: 0, below: 100 }))

const input = {
  kind: Arg.optional(
    Arg.choice(
      "Estimate a proportion or mean within a margin, or test for a difference. Default: what the arguments imply.",
      ["proportion", "mean", "two_proportions", "two_means", "one_mean"],
      {
        proportion: ["survey"],
        two_proportions: ["ab_test"],
        two_means: ["two_sample"],
        one_mean: ["one_sample", "paired"],
      },
    ),
  ),
  margin_percent: share("For proportion: the margin of error in percentage points."),
  proportion_percent: share("The expected proportion, or the first group's. For proportion, default: 50."),
  proportion2_percent: share("For two_proportions: the second group's."),
  margin: Arg.optional(Arg.number("For mean: the margin of error, in the units of sd.", { above: 0 })),
  sd: Arg.optional(
    Arg.number("For means: the standard deviation. For pairs, that of their differences.", { above: 0 }),
  ),
  difference: Arg.optional(Arg.number("For two_means and one_mean: the smallest difference to detect.")),
  population: size("For proportion and mean: the population's size.", 1, "unlimited"),
  confidence_percent: confidencePercent,
  power_percent: Arg.optional(
    Arg.percent("For a test: the chance of detecting the difference.", { min: 50, below: 100 }),
    80,
  ),
  one_sided: Arg.optional(Arg.flag("For a test: whether it is one-sided."), false),
}

type Args = Decoded<typeof input>
type Kind = NonNullable<Args["kind"]>
type Data = Omit<Args, "kind" | "confidence_percent">

const impliedKind = ({ proportion2_percent, difference, margin, sd }: Data): Kind =>
  proportion2_percent ? "two_proportions" : difference ? "two_means" : margin && sd ? "mean" : "proportion"

const trialVariance = (percent: Rational): Rational => percent.mul(percent.neg().add(100))

/** The size at which the interval's half-width is the margin. */
const toEstimate = (kind: Kind, data: Data, z: Real): Real => {
  const when = `for kind "${kind}"`
  Arg.onlyThese(
    data,
    ["population", ...(kind === "mean" ? ["margin", "sd"] : ["margin_percent", "proportion_percent"])],
    `${when}, which takes ${kind === "mean" ? "margin and sd" : "margin_percent"}`,
  )
  const { margin, sd, margin_percent, proportion_percent = Rational.from(50), population } = data
  const ratio =
    kind === "mean"
      ? Arg.needed("sd", sd, when)
          .div(Arg.needed("margin", margin, when))
          .pow(2)
      : trialVariance(proportion_percent).div(Arg.needed("margin_percent", margin_percent, when).pow(2))
  const unlimited = z.mul(z).mul(ratio)
  if (population === undefined) return unlimited
  return population === 1n ? Real.from(1) : unlimited.mul(population).div(unlimited.add(population - 1n))
}

const squaredOver = (spread: Real, gap: Rational, argument: string): Real => {
  if (!gap.isZero()) return spread.mul(spread).div(gap.pow(2))
  throw outside(say("noDifference"), "Send the smallest difference that would matter.", argument)
}

/** The size of each group at which a z test has the power. */
const toDetect = (kind: Kind, data: Data, z: Real): Real => {
  const when = `for kind "${kind}"`
  const isShares = kind === "two_proportions"
  Arg.onlyThese(
    data,
    [
      "power_percent",
      "one_sided",
      ...(isShares ? ["proportion_percent", "proportion2_percent"] : ["sd", "difference"]),
    ],
    when,
  )
  const power = standardNormal().quantile((data.power_percent ?? Rational.from(80)).div(100))
  if (!isShares) {
    const spread = z.add(power).mul(Arg.needed("sd", data.sd, when))
    return squaredOver(spread, Arg.needed("difference", data.difference, when), "difference").mul(
      kind === "two_means" ? 2 : 1,
    )
  }
  const first = Arg.needed("proportion_percent", data.proportion_percent, when)
  const second = Arg.needed("proportion2_percent", data.proportion2_percent, when)
  const underNull = Reals.sqrt(trialVariance(first.add(second).div(2)).mul(2))
  const underAlternative = Reals.sqrt(trialVariance(first).add(trialVariance(second)))
  return squaredOver(z.mul(underNull).add(power.mul(underAlternative)), first.sub(second), "proportion2_percent")
}

type Details = Texts<"kind" | "unrounded" | "critical_value", "total" | "for_t_test">

export const sampleSize: CalculatorTool<typeof input, Details> = defineCalculator<typeof input, Details>({
  name: "sample_size",
  toolset: "statistics",
  description:
    "How many observations a survey needs for a margin of error, or an experiment or A/B test for a given power. " +
    "The result is rounded up, and is for each group.",
  title: { en: "Sample size", de: "Stichprobenumfang", zh: "样本量" },
  summary: {
    en: "The number of observations needed to estimate a value or to detect a difference.",
    de: "Die Zahl der Beobachtungen, die nötig ist, um einen Wert zu schätzen oder einen Unterschied nachzuweisen.",
    zh: "估计某个数值或检出某个差异所需的观测数量。",
  },
  formula: [
    "proportion: n₀ = z² × p(1 − p) / margin²      mean: n₀ = (z × sd / margin)²",
    "in a population of N: n = n₀ × N / (n₀ + N − 1)",
    "one_mean: n = ((z + z_power) × sd / difference)², and twice that for two_means",
    "two_proportions: n = (z × √(2p̄(1 − p̄)) + z_power × √(p₁(1 − p₁) + p₂(1 − p₂)))² / (p₁ − p₂)²",
  ].join("\n"),
  conventions: [
    "These are the normal approximations, with groups of equal size and no continuity correction. A test's significance level is 100% minus confidence_percent.",
    "When sd will be estimated from the data, use details.for_t_test: it adds Guenther's z²/2 for one sample, or z²/4 for each of two.",
  ],
  input,
  examples: [
    {
      args: { margin_percent: "5" },
      result: "385",
      details: { unrounded: "384.1458820694125958361375437362597" },
      source: "mpmath: erfinv",
    },
    {
      args: { proportion_percent: "10", proportion2_percent: "12" },
      result: "3841",
      source: "mpmath: erfinv",
    },
  ],
  run: ({ kind: asked, confidence_percent, ...data }) => {
    const kind = asked ?? impliedKind(data)
    const level = confidence_percent.div(100)
    if (data.one_sided === true && level.compare(Rational.HALF) <= 0) {
      throw invalid(
        "A one-sided test needs a confidence level above 50%.",
        "Send 95 for a significance level of 5%.",
        "confidence_percent",
      )
    }
    const z = data.one_sided === true ? standardNormal().quantile(level) : standardNormal().critical(level)
    const unrounded = (kind === "proportion" || kind === "mean" ? toEstimate : toDetect)(kind, data, z)
    const [n, groups] = [Reals.ceil(unrounded), kind.startsWith("two_") ? 2n : 1n]
    if (groups > 1n) note(say("sizeOfEachGroup"))
    const isTTest = kind === "one_mean" || kind === "two_means"
    const others = {
      unrounded,
      critical_value: z,
      total: groups > 1n ? groups * n : undefined,
      for_t_test: isTTest ? Reals.ceil(unrounded.add(z.mul(z).div(2n * groups))) : undefined,
    }
    return { result: printInteger(n), details: { kind, ...figures(others, undefined) } }
  },
})
