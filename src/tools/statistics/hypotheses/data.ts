/** The data that the tests of hypothesis_test take, and what each test gives back. */
import type { Estimate } from "../../../formulas/statistics/intervals.js"
import type { Alternative, Significance } from "../../../formulas/statistics/significance.js"
import { differenceMethods } from "../../../formulas/statistics/twoRates.js"
import type { Rational, RealLike } from "../../../numeric/index.js"
import * as Arg from "../../arguments/index.js"
import type { Decoded } from "../../arguments/input.js"
import { rows, sample, sides, size } from "../inputs.js"

const spread = (description: string): Arg.Optional<Rational, Arg.Numeric> =>
  Arg.optional(Arg.number(description, { min: 0 }))

export const dataArguments = {
  values: Arg.optional(sample("The first sample. Or send mean, sd and n.")),
  values2: Arg.optional(sample("The second sample. Or send mean2, sd2 and n2.")),
  mean: Arg.optional(Arg.number("The first sample's mean.")),
  sd: spread("Its sample standard deviation. For a z test, the population's."),
  n: size("Its size."),
  mean2: Arg.optional(Arg.number("The second sample's mean.")),
  sd2: spread("Its standard deviation."),
  n2: size("Its size."),
  successes: size("For proportions: how many of n.", 0),
  successes2: size("For two_proportions: how many of n2.", 0),
  null_value: Arg.optional(
    Arg.number("The mean, difference of means or proportion under the null. Default: 0, or 0.5 for one_proportion."),
  ),
  observed: Arg.optional(Arg.numbers("For chi_square_fit: the counts.", { min: 0, fewest: 2 })),
  expected: Arg.optional(
    Arg.list<Rational, Arg.Numeric>(
      "For chi_square_fit: expected counts or shares.",
      Arg.amountCells({ above: 0 }, Arg.aboveOne),
    ),
    "equal",
  ),
  table: rows(
    'For chi_square_independence and fisher_exact: rows of counts, as in ["10, 20", "30, 40"].',
    Arg.readMatrix,
  ),
  groups: rows("For anova: one list of values for each group, or columns under headings.", Arg.readGroups),
  alternative: sides,
  continuity_correction: Arg.optional(
    Arg.flag("Yates's correction, for a 2×2 chi-square or proportions. Off unless sent, except for mann_whitney."),
  ),
  interval_method: Arg.optional(
    Arg.choice("For two_proportions: the difference's interval.", differenceMethods, {
      wald: ["normal"],
      newcombe: ["wilson"],
    }),
    "wald",
  ),
  method: Arg.optional(
    Arg.choice("For mann_whitney.", ["auto", "exact", "asymptotic"], { asymptotic: ["normal", "approximate"] }),
    "auto",
    "which is exact for small samples",
  ),
}

export type Data = Decoded<typeof dataArguments>

type Lift = `lift_${"1_over_2" | "2_over_1"}${"" | "_lower" | "_upper"}_percent`

/** The figures that only some tests have. */
export type Finding =
  | Lift
  | `${"rate" | "median"}${"" | "2"}`
  | "estimate"
  | "lower"
  | "upper"
  | "u2"
  | "z"
  | "asymptotic_p_value"
  | "probability_of_superiority"

export type Findings = { readonly [Name in Finding]?: RealLike | undefined }

/** The choices that a test made, for the reply. */
export type Choices = {
  readonly method?: string
  readonly interval_method?: string
  readonly continuity_correction?: boolean | undefined
}

export interface Tested extends Significance {
  /** Given by the tests of means, whose interval follows from it. */
  readonly estimate?: Estimate
  readonly findings?: Findings
  readonly choices?: Choices
}

export interface Hypothesis {
  readonly takes: ReadonlyArray<keyof Data>
  /** `coverage` is the confidence level of any interval, as a share of 1. */
  readonly run: (data: Data, alternative: Alternative, coverage: Rational) => Tested
}

export const WHEN = "for this test"
