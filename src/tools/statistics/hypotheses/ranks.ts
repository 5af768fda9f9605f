/** The Mann-Whitney U test. */
import { atRank, sorted } from "../../../formulas/statistics/order.js"
import {
  exactUTails,
  hasTies,
  isCountable,
  MOST_PAIRS,
  type Ranking,
  rankingOf,
  uVariance,
} from "../../../formulas/statistics/rankSum.js"
import type { Sample } from "../../../formulas/statistics/sample.js"
import {
  type Alternative,
  correctGap,
  estimateTest,
  pValue,
  type Significance,
} from "../../../formulas/statistics/significance.js"
import { note } from "../../../budget/index.js"
import { grouped, tooMuch } from "../../../errors/index.js"
import { Rational, Real } from "../../../numeric/index.js"
import * as Arg from "../../arguments/index.js"
import { type Hypothesis, WHEN } from "./data.js"

export const EXACT_RANKS = `the product of the sample sizes is at most ${grouped(MOST_PAIRS.distinct)}, or ${grouped(MOST_PAIRS.tied)} with ties`

const medianOf = (sample: Sample): Real => atRank(sorted(sample), Real.from(Rational.of(sample.units.length + 1, 2)))

/** A continuity correction moves U half a step away from the tail that is asked about. */
const normalTest = (ranking: Ranking, alternative: Alternative, isCorrected: boolean): Significance => {
  const gap = Rational.of(ranking.twiceU - ranking.sizes[0] * ranking.sizes[1], 2)
  const half = isCorrected ? Rational.HALF : Rational.ZERO
  const value = { two_sided: correctGap(gap, half), less: gap.add(half), greater: gap.sub(half) }[alternative]
  return estimateTest({ value: Real.from(value), variance: uVariance(ranking) }, 0, alternative)
}

export const mannWhitney: Hypothesis = {
  takes: ["values", "values2", "alternative", "method", "continuity_correction"],
  run: ({ values, values2, method = "auto", continuity_correction = true }, alternative) => {
    const [first, second] = [Arg.needed("values", values, WHEN), Arg.needed("values2", values2, WHEN)]
    const ranking = rankingOf(first, second)
    if (method === "exact" && !isCountable(ranking)) {
      throw tooMuch(`The exact p-value is counted only where ${EXACT_RANKS}.`, 'Set method to "asymptotic".', "method")
    }
    const isExact = method !== "asymptotic" && isCountable(ranking)
    if (!isExact) note("The p-value is the normal approximation, with the variance corrected for any ties.")
    else if (hasTies(ranking)) {
      note("The p-value is exact, given the ties. Many programs report asymptotic_p_value when there are ties.")
    }
    const normal = normalTest(ranking, alternative, continuity_correction)
    const [u, pairs] = [Rational.of(ranking.twiceU, 2), first.units.length * second.units.length]
    return {
      name: "u",
      statistic: u,
      p: isExact ? pValue(exactUTails(ranking), alternative) : normal.p,
      findings: {
        u2: u.neg().add(pairs),
        z: normal.statistic,
        asymptotic_p_value: isExact ? normal.p : undefined,
        probability_of_superiority: u.div(pairs),
        median: medianOf(first),
        median2: medianOf(second),
      },
      choices: { method: isExact ? "exact" : "asymptotic", continuity_correction },
    }
  },
}
