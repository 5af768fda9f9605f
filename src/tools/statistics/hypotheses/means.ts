/** The tests of means and variances. */
import { invalid } from "../../../errors/index.js"
import type { Estimate } from "../../../formulas/statistics/intervals.js"
import { wholeMultiples } from "../../../formulas/statistics/sample.js"
import * as S from "../../../formulas/statistics/significance.js"
import { differences, type Summary, summaryOf } from "../../../formulas/statistics/summary.js"
import { Rational, Real } from "../../../numeric/index.js"
import * as Arg from "../../arguments/index.js"
import { sampleFrom } from "../inputs.js"
import { type Data, type Hypothesis, WHEN } from "./data.js"

const FIRST = ["values", "mean", "sd", "n", "alternative"] as const
const BOTH = [...FIRST, "values2", "mean2", "sd2", "n2"] as const

const secondOf = ({ values2, mean2, sd2, n2 }: Data) => ({ values: values2, mean: mean2, sd: sd2, n: n2 })

const samplesOf = (data: Data, ...needs: Array<"mean" | "sd">): [Summary, Summary] => [
  sampleFrom(data, needs),
  sampleFrom(secondOf(data), needs, "2"),
]

const ofMeans = (takes: Hypothesis["takes"], estimateOf: (data: Data) => Estimate): Hypothesis => ({
  takes: [...takes, "null_value"],
  run: (data, alternative) => {
    const estimate = estimateOf(data)
    return { ...S.estimateTest(estimate, data.null_value ?? Rational.ZERO, alternative), estimate }
  },
})

/** A mean whose population has the known standard deviation `sd`. */
const knownSpread = ({ sd, ...rest }: Parameters<typeof sampleFrom>[0], suffix = ""): Estimate => {
  const { mean, n } = sampleFrom(rest, ["mean"], suffix)
  return { value: mean, variance: Real.from(Arg.needed(`sd${suffix}`, sd, "for a z test").pow(2).div(n)) }
}

export const meanTests = {
  one_sample_t: ofMeans(FIRST, (data) => S.meanEstimate(sampleFrom(data, ["mean", "sd"]))),
  welch_t: ofMeans(BOTH, (data) => S.welchEstimate(...samplesOf(data, "mean", "sd"))),
  pooled_t: ofMeans(BOTH, (data) => S.pooledEstimate(...samplesOf(data, "mean", "sd"))),
  paired_t: ofMeans(["values", "values2", "alternative"], (data) => {
    const [first, second] = [Arg.needed("values", data.values, WHEN), Arg.needed("values2", data.values2, WHEN)]
    Arg.checkPaired({ values: first.units, values2: second.units })
    if (first.units.length > 1) return S.meanEstimate(differences(first, second))
    throw invalid("One pair has no spread.", "Send at least 2 pairs.", "values")
  }),
  one_sample_z: ofMeans(FIRST, (data) => knownSpread(data)),
  two_sample_z: ofMeans(BOTH, (data) => {
    const [first, second] = [knownSpread(data), knownSpread(secondOf(data), "2")]
    return { value: first.value.sub(second.value), variance: first.variance.add(second.variance) }
  }),
} satisfies Record<string, Hypothesis>

export const varianceTests = {
  anova: {
    takes: ["groups"],
    run: ({ groups }) => S.anova(Arg.needed("groups", groups, WHEN).map((group) => summaryOf(wholeMultiples(group)))),
  },
  variance_f: {
    takes: BOTH.filter((name) => !name.startsWith("mean")),
    run: (data, alternative) => S.varianceRatioTest(...samplesOf(data, "sd"), alternative),
  },
} satisfies Record<string, Hypothesis>
