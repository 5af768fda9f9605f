/** Arguments that several statistics calculators share, and the checks between them. */
import { invalid } from "../../errors/index.js"
import { LARGEST_PARAMETER } from "../../formulas/statistics/discrete.js"
import { type Fraction, type Sample, wholeMultiples } from "../../formulas/statistics/sample.js"
import { type Summary, summaryOf } from "../../formulas/statistics/summary.js"
import { spend } from "../../budget/index.js"
import { Int, Rational, Real } from "../../numeric/index.js"
import { type Figure, valueOf } from "../../text/index.js"
import * as Arg from "../arguments/index.js"

type Maybe<A> = A | undefined

const MOST_ROWS = 1000

/** A decimal is not reduced to lowest terms: that would be half the work of a long list, only to be undone. */
const unreduced = (figure: Figure): Fraction => {
  const places = (figure.mark === "%" ? 2 : 0) - figure.exponent
  if (places < 0 || figure.denominator !== 1n) return valueOf(figure)
  spend(100 + places)
  const [numerator, denominator] = [figure.digits, Int.pow10(places)]
  return {
    numerator,
    denominator,
    numeratorBits: Int.roughBits(numerator),
    denominatorBits: Int.roughBits(denominator),
  }
}

const fractionCells = Arg.numberCells<Fraction>(Arg.readAmount, unreduced, Arg.aboveOne)

/** A list of numbers, read as `Arg.numbers` reads it, and scaled for exact sums. */
export const sample = (
  description: string,
  options: Arg.Extent & Arg.TableUse = {},
): Arg.Argument<Sample, Arg.Listed<Arg.Numeric>> =>
  Arg.fromTable(
    Arg.make({ type: "array", items: { type: "string" }, description }, (sent) =>
      wholeMultiples(Arg.readList(sent, fractionCells, options)),
    ),
    options,
  )

export const confidencePercent: Arg.Defaulted<Rational, Arg.Numeric> = Arg.withDefault(
  Arg.percent("The confidence level: 95 for 95%.", { min: 1, below: 100 }),
  95,
)

/** An optional count of observations. */
export const size = (description: string, min = 1, usual?: string): Arg.Optional<bigint, Arg.Numeric> =>
  Arg.optional(Arg.integer(description, { min, max: LARGEST_PARAMETER }), usual)

export const sides: Arg.Optional<"two_sided" | "less" | "greater", "two_sided" | "less" | "greater"> = Arg.optional(
  Arg.choice("What the first sample's mean or share is, if the null is false.", ["two_sided", "less", "greater"], {
    two_sided: ["two_tailed", "two.sided", "both", "not_equal"],
    less: ["left", "left_tailed", "lower", "smaller"],
    greater: ["right", "right_tailed", "upper", "larger"],
  }),
  "two_sided",
)

/** A sample, as its values or as its summary. */
export interface SampleArgs {
  readonly values?: Maybe<Sample>
  readonly mean?: Maybe<Rational>
  readonly sd?: Maybe<Rational>
  readonly n?: Maybe<bigint>
}

/** The sample that was sent. `suffix` ends its arguments' names, and `needs` lists what a summary must have. */
export const sampleFrom = (args: SampleArgs, needs: ReadonlyArray<"mean" | "sd">, suffix = ""): Summary => {
  const { values, mean, sd, n } = args
  const [list, count] = [`values${suffix}`, `n${suffix}`]
  if (values) Arg.unused({ [`mean${suffix}`]: mean, [`sd${suffix}`]: sd, [count]: n }, `beside ${list}`)
  else for (const name of needs) Arg.needed(name + suffix, args[name], `when there is no ${list}`)
  const total = values ? BigInt(values.units.length) : Arg.needed(count, n, `when there is no ${list}`)
  if (needs.includes("sd") && total < 2n) {
    throw invalid("One observation has no spread.", "Send at least 2 observations.", values ? list : count)
  }
  if (values) return summaryOf(values)
  return { n: total, mean: Real.from(mean ?? 0), squares: Real.from(sd?.pow(2) ?? 0).mul(total - 1n) }
}

/** The successes and trials that were sent. */
export const trialsFrom = (successes: Maybe<bigint>, n: Maybe<bigint>, suffix = ""): readonly [bigint, bigint] => {
  const name = `successes${suffix}`
  const [hits, trials] = [
    Arg.needed(name, successes, "for a proportion"),
    Arg.needed(`n${suffix}`, n, "for a proportion"),
  ]
  if (hits <= trials) return [hits, trials]
  throw invalid(`There are more successes than the ${trials} trials.`, `Send at most ${trials}.`, name)
}

/** At least two rows of numbers, as `read` finds them in an array of lists or in text. */
export const rows = (
  description: string,
  read: (sent: unknown, most: number) => Arg.Rows,
): Arg.Optional<Arg.Rows, Arg.SentRows> =>
  Arg.optional(
    Arg.make({ type: "array", items: { type: "string" }, description }, (sent) => {
      const all = read(sent, MOST_ROWS)
      if (all.length > 1 && all.every((row) => row.length > 0)) return all
      throw Arg.expected("two or more rows of numbers", sent, 'Send one list for each row, as in ["10, 20", "30, 40"].')
    }),
  )

/** An array, or text that is in square brackets has a semicolon, or has a comma before a space or a p. "1,200" and "max(1, 2)" are one number. */
const isSeveral = (sent: unknown): boolean =>
  Array.isArray(sent) || (typeof sent === "string" && !sent.includes("(") && /^\s*\[|;|,[\sp]/i.test(sent))

/** An argument for one number that also reads several, as a list. */
export const oneOrSeveral = (
  description: string,
  readOne: (sent: unknown) => Rational,
  readSeveral: (sent: unknown) => ReadonlyArray<Rational>,
): Arg.Argument<Rational | ReadonlyArray<Rational>, Arg.Numeric | ReadonlyArray<Arg.Numeric>> =>
  Arg.make({ type: "string", description }, (sent) => {
    if (!isSeveral(sent)) return readOne(sent)
    const all = readSeveral(sent)
    return all.length === 1 ? (all[0] as Rational) : all
  })
