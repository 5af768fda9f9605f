/** The z tests of one proportion and of two. */
import { invalid } from "../../../errors/index.js"
import { correctGap, estimateTest } from "../../../formulas/statistics/significance.js"
import { differenceInterval, rateOf, ratioInterval, type Trials } from "../../../formulas/statistics/twoRates.js"
import { note } from "../../../budget/index.js"
import { Rational, Real, type RealLike, Reals } from "../../../numeric/index.js"
import { trialsFrom } from "../inputs.js"
import type { Findings, Hypothesis } from "./data.js"

/** p(1 − p), with a note if a sample of n is too small for the normal approximation. */
const trialVariance = (p: Rational, n: bigint): Real => {
  const q = p.neg().add(1)
  if (p.mul(n).compare(5) < 0 || q.mul(n).compare(5) < 0) {
    note(
      "Fewer than 5 successes or failures are expected, so the p-value is rough. fisher_exact and the binomial distribution are exact.",
    )
  }
  return Real.from(p.mul(q))
}

/** The gap to test. Yates's correction takes half a success from it, where one success moves it by `step`. */
const gapOf = (gap: Rational, step: Rational, isCorrected: boolean | undefined): Real =>
  Real.from(isCorrected ? correctGap(gap, step.div(2)) : gap)

export const oneProportion: Hypothesis = {
  takes: ["successes", "n", "null_value", "alternative", "continuity_correction"],
  run: ({ successes, n, null_value: p = Rational.HALF, continuity_correction }, alternative) => {
    const [hits, trials] = trialsFrom(successes, n)
    if (p.sign() <= 0 || p.compare(1) >= 0) {
      throw invalid(
        "A proportion under the null is between 0 and 1.",
        "Send 0.3 or 30% for thirty percent.",
        "null_value",
      )
    }
    const [rate, step] = [Rational.of(hits, trials), Rational.of(1, trials)]
    const value = gapOf(rate.sub(p), step, continuity_correction)
    return {
      ...estimateTest({ value, variance: trialVariance(p, trials).mul(step) }, 0, alternative),
      findings: { estimate: rate },
      choices: { continuity_correction },
    }
  },
}

const asLift = (ratio: RealLike): Real => Real.from(ratio).sub(1).mul(100)

/** Each rate's lift over the other, since either may be the control. There is none over a rate of zero. */
const liftsOf = (first: Trials, second: Trials, coverage: Rational): Findings => {
  const [rate, rate2] = [rateOf(first), rateOf(second)]
  const ratio = rate.isZero() || rate2.isZero() ? undefined : ratioInterval(first, second, coverage)
  return {
    lift_1_over_2_percent: rate2.isZero() ? undefined : asLift(rate.div(rate2)),
    lift_1_over_2_lower_percent: ratio && asLift(ratio.lower),
    lift_1_over_2_upper_percent: ratio && asLift(ratio.upper),
    lift_2_over_1_percent: rate.isZero() ? undefined : asLift(rate2.div(rate)),
    lift_2_over_1_lower_percent: ratio && asLift(Reals.pow(ratio.upper, -1)),
    lift_2_over_1_upper_percent: ratio && asLift(Reals.pow(ratio.lower, -1)),
  }
}

const isSparse = ([successes, n]: Trials): boolean => successes < 10n || n - successes < 10n

export const twoProportions: Hypothesis = {
  takes: ["successes", "n", "successes2", "n2", "alternative", "continuity_correction", "interval_method"],
  run: (data, alternative, coverage) => {
    const { continuity_correction, interval_method = "wald" } = data
    const [first, second] = [trialsFrom(data.successes, data.n), trialsFrom(data.successes2, data.n2, "2")]
    const [[hits, n], [hits2, n2]] = [first, second]
    const [estimate, step] = [rateOf(first).sub(rateOf(second)), Rational.of(n + n2, n * n2)]
    const variance = trialVariance(Rational.of(hits + hits2, n + n2), n < n2 ? n : n2).mul(step)
    const test = estimateTest({ value: gapOf(estimate, step, continuity_correction), variance }, 0, alternative)

    const interval = differenceInterval(interval_method, first, second, coverage)
    if (interval_method === "wald" && (isSparse(first) || isSparse(second))) {
      note(
        'With fewer than 10 successes or failures, the Wald interval is too narrow. Set interval_method to "newcombe".',
      )
    }
    const [lower, upper] = [Reals.max(interval.lower, -1), Reals.min(interval.upper, 1)]
    return {
      ...test,
      findings: {
        estimate,
        lower,
        upper,
        rate: rateOf(first),
        rate2: rateOf(second),
        ...liftsOf(first, second, coverage),
      },
      choices: { interval_method, continuity_correction },
    }
  },
}
