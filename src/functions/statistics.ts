/** Summaries of one list: means, spread, shape and order. */
import { note } from "../budget/index.js"
import { noSolution, outside } from "../errors/index.js"
import { geometricMean, harmonicMean, type Weighted } from "../formulas/statistics/means.js"
import { atRank, modesOf, rankOf, sorted } from "../formulas/statistics/order.js"
import { shapeOf } from "../formulas/statistics/shape.js"
import { dataOf, summaryOf } from "../formulas/statistics/summary.js"
import type { Term } from "../calculus/Term.js"
import { apply, div, mul, pow, sub, sum } from "../numeric/generic.js"
import type { Numeral } from "../scalar/index.js"
import { Rational, Real } from "../numeric/index.js"
import { number, product, quantity, type Quantity, readingInProduct, type Value } from "../values/index.js"
import type { Amounts } from "./Args.js"
import { asAggregates, type Family } from "./entry.js"
import { POSITIVE, SHARE } from "./ranges.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"

/** `x` in the product of two columns' units, or for -1 in their quotient. */
export const inUnitsOf = (x: Numeral, first: Amounts, sign: 1 | -1, second: Amounts): Quantity =>
  product(quantity(x, first.measure.step), sign, quantity(Real.from(1), second.measure.step))

const ofRatios =
  (mean: (terms: Weighted<Term>) => Numeral) =>
  (args: NamedArgs): Value => {
    const values = args.sample("values")
    if (values.measure.temperature === "reading") throw readingInProduct(values.measure)
    const range = { ...POSITIVE, advice: "For growth rates, take the mean of the factors: geomean(1 + rates) - 1." }
    return values.like(mean(values.scalars.map((x) => [args.restricted("values", x, range), 1])))
  }

/** How far each is from their mean, for values that vary or are uncertain. Known numbers have a faster route. */
export const deviationsOf = (args: NamedArgs, parameter: string, { scalars }: Amounts): Numeral[] => {
  const values = scalars.map((x) => args.restricted(parameter, x))
  const mean = div(sum(values), values.length)
  return values.map((x) => sub(x, mean))
}

/** The squared deviations over n, or over n − 1 for a sample. */
const varianceOf = (args: NamedArgs, lost: 0 | 1): readonly [Amounts, Numeral] => {
  const values = args.sample("values", lost + 1)
  const squares = values.areKnown
    ? summaryOf(dataOf(values.reals)).squares
    : sum(deviationsOf(args, "values", values).map((x) => pow(x, 2)))
  return [values, div(squares, values.scalars.length - lost)]
}

const variance =
  (lost: 0 | 1) =>
  (args: NamedArgs): Value => {
    const [values, square] = varianceOf(args, lost)
    return inUnitsOf(square, values, 1, values)
  }

const deviation =
  (lost: 0 | 1) =>
  (args: NamedArgs): Value => {
    const [values, square] = varianceOf(args, lost)
    return values.spread(apply("sqrt", square))
  }

export const noSpread = (args: NamedArgs, parameter: string): Error =>
  outside(`${args.what(parameter)} are all the same, so the formula would divide by zero.`, "Use values that differ.")

const shape =
  (figure: "sampleSkewness" | "sampleKurtosis", fewest: number) =>
  (args: NamedArgs): Value => {
    const data = dataOf(args.sample("values", fewest).reals)
    const found = shapeOf(data, summaryOf(data))?.[figure]
    if (found === undefined) throw noSpread(args, "values")
    return number(found)
  }

const percentile =
  (method: "linear" | "weibull", shareIn: (args: NamedArgs) => Real) =>
  (args: NamedArgs): Value => {
    const values = args.sample("values")
    const { length } = values.scalars
    const rank = rankOf(method, shareIn(args), length)
    if (rank.compare(1) >= 0 && rank.compare(length) <= 0)
      return values.like(atRank(sorted(dataOf(values.reals)), rank))
    throw outside(
      `With ${length} values, ${args.name} covers only the shares from 1/${length + 1} to ${length}/${length + 1}.`,
      `Use ${args.name.replace(".exc", ".inc")}, which covers 0 to 1.`,
    )
  }

const share = (args: NamedArgs): Real => args.real("k", SHARE)

const quarters = (args: NamedArgs): Real => Real.from(Rational.of(args.whole("quart", 0n, 4n), 4))

const mode = (args: NamedArgs): Value => {
  const values = args.sample("values")
  const modes = modesOf(sorted(dataOf(values.reals)), Infinity)
  if (modes.frequency === 1) {
    throw noSolution("No value occurs twice, so there is no mode.", "Use median, or round the values first.")
  }
  if (modes.count > 1) note(`${modes.count} values are equally common. mode gives the first of them in the list.`)
  const keyOf = (x: Real): string | Real => x.rational?.toString() ?? x
  const keys = new Set(modes.values.map(keyOf))
  return values.like(values.reals.find((x) => keys.has(keyOf(x))) ?? (modes.values[0] as Real))
}

const traces = true

export const statistics: Family = asAggregates({
  mode: spreadsheet("values…", "the commonest value; of several, the first", mode, { aliases: ["mode.sngl"] }),
  geomean: spreadsheet("values…", "the geometric mean", ofRatios(geometricMean), {
    aliases: ["gmean", "geometric_mean"],
    traces,
  }),
  harmean: spreadsheet("values…", "the harmonic mean", ofRatios(harmonicMean), {
    aliases: ["hmean", "harmonic_mean"],
    traces,
  }),
  stdev: spreadsheet("values…", "a sample's standard deviation, with n − 1", deviation(1), {
    aliases: ["stdev.s", "stddev", "sd", "stddev_samp"],
    traces,
  }),
  "stdev.p": spreadsheet("values…", "a population's standard deviation, with n", deviation(0), {
    aliases: ["stdevp", "pstdev", "stddev_pop"],
    traces,
  }),
  var: spreadsheet("values…", "a sample's variance, with n − 1", variance(1), {
    aliases: ["var.s", "variance", "var_samp"],
    traces,
  }),
  "var.p": spreadsheet("values…", "a population's variance, with n", variance(0), {
    aliases: ["varp", "pvariance", "var_pop"],
    traces,
  }),
  devsq: spreadsheet(
    "values…",
    "the sum of squared deviations from the mean",
    (args) => {
      const [values, square] = varianceOf(args, 0)
      return inUnitsOf(mul(square, values.scalars.length), values, 1, values)
    },
    { traces },
  ),
  skew: spreadsheet("values…", "a sample's skewness", shape("sampleSkewness", 3)),
  kurt: spreadsheet("values…", "a sample's excess kurtosis", shape("sampleKurtosis", 4)),
  percentile: spreadsheet(
    "values, k",
    "the value at the share k, from 0 to 1, interpolated",
    percentile("linear", share),
    { aliases: ["percentile.inc", "quantile"], lists: ["values"] },
  ),
  "percentile.exc": spreadsheet("values, k", "the value at rank k·(n + 1)", percentile("weibull", share), {
    lists: ["values"],
  }),
  quartile: spreadsheet("values, quart", "percentile at quart/4", percentile("linear", quarters), {
    aliases: ["quartile.inc"],
    lists: ["values"],
  }),
  "quartile.exc": spreadsheet("values, quart", "percentile.exc at quart/4", percentile("weibull", quarters), {
    lists: ["values"],
  }),
})
