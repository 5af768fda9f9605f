/** Statistics of two lists: the line through them, and tests of whether they differ. */
import { correlationOf, type LineFit, lineFit, residualSquares } from "../formulas/statistics/lineFit.js"
import * as S from "../formulas/statistics/significance.js"
import { crossSquares, dataOf, differences, summaryOf } from "../formulas/statistics/summary.js"
import { div, mul, sum } from "../numeric/generic.js"
import { type Real, Reals } from "../numeric/index.js"
import * as Scalar from "../values/Scalar.js"
import { number, type Value } from "../values/index.js"
import type { Amounts } from "./Args.js"
import { asAggregates, type Family } from "./entry.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"
import { deviationsOf, inUnitsOf, noSpread } from "./statistics.js"

const paired = (args: NamedArgs, fewest: number): { readonly xs: Amounts; readonly ys: Amounts } => {
  const [ys, xs] = [args.column("ys", fewest), args.column("xs", fewest)]
  args.checkPaired(ys.scalars, xs.scalars)
  return { xs, ys }
}

const ofLine =
  (answer: (line: LineFit, ys: Amounts, xs: Amounts, args: NamedArgs) => Value, fewest = 2) =>
  (args: NamedArgs): Value => {
    const { xs, ys } = paired(args, fewest)
    const line = lineFit(dataOf(xs.reals), dataOf(ys.reals))
    if (line === undefined) throw noSpread(args, "xs")
    return answer(line, ys, xs, args)
  }

const correlation = (figure: "r" | "square"): ((args: NamedArgs) => Value) =>
  ofLine((line, _ys, _xs, args) => {
    const found = correlationOf(line)
    if (found === undefined) throw noSpread(args, "ys")
    return number(found[figure])
  })

const forecast = ofLine(({ slope, intercept }, ys, xs, args) => {
  const [, at = slope] = args.args.inOneUnit([xs.like(1), args.quantity("x")]).scalars
  return ys.like(Scalar.add(Scalar.mul(at, slope), intercept))
})

const covariance =
  (lost: 0 | 1) =>
  (args: NamedArgs): Value => {
    const { xs, ys } = paired(args, lost + 1)
    const over = xs.scalars.length - lost
    if (xs.areKnown && ys.areKnown)
      return inUnitsOf(crossSquares(dataOf(xs.reals), dataOf(ys.reals)).div(over), xs, 1, ys)
    const [across, up] = [deviationsOf(args, "xs", xs), deviationsOf(args, "ys", ys)]
    return inUnitsOf(div(sum(across.map((x, place) => mul(x, up[place] ?? 0))), over), xs, 1, ys)
  }

/** Two samples, in one unit. */
const samples = (args: NamedArgs, kind: "column" | "sample"): readonly [Real[], Real[]] => {
  const [first, second] = [args[kind]("first", 2), args[kind]("second", 2)]
  const { reals } = args.args.inOneUnit([first, second].flatMap((sample) => sample.scalars.map((x) => sample.like(x))))
  return [reals.slice(0, first.scalars.length), reals.slice(first.scalars.length)]
}

const tTest = (args: NamedArgs): Value => {
  const [tails, type] = [args.whole("tails", 1n, 2n), args.whole("type", 1n, 3n)]
  const [first, second] = samples(args, type === 1n ? "column" : "sample")
  if (type === 1n) args.checkPaired(first, second)
  const [x, y] = [dataOf(first), dataOf(second)]
  const estimate =
    type === 1n
      ? S.meanEstimate(differences(x, y))
      : (type === 2n ? S.pooledEstimate : S.welchEstimate)(summaryOf(x), summaryOf(y))
  return number(S.estimateTest(estimate, 0, "two_sided").p.mul(tails).div(2))
}

const fTest = (args: NamedArgs): Value => {
  const [first, second] = samples(args, "sample")
  return number(S.varianceRatioTest(summaryOf(dataOf(first)), summaryOf(dataOf(second)), "two_sided").p)
}

const lists = ["xs", "ys", "first", "second"]

export const pairStatistics: Family = asAggregates({
  slope: spreadsheet(
    "ys, xs",
    "the slope of the least-squares line. The ys come first",
    ofLine(({ slope }, ys, xs) => inUnitsOf(slope, ys, -1, xs)),
    { lists },
  ),
  intercept: spreadsheet(
    "ys, xs",
    "that line's y where x is 0",
    ofLine(({ intercept }, ys) => ys.like(intercept)),
    { lists },
  ),
  forecast: spreadsheet("x, ys, xs", "that line's y at x", forecast, {
    lists,
    aliases: ["forecast.linear"],
    aggregates: "rest",
    traces: true,
  }),
  steyx: spreadsheet(
    "ys, xs",
    "the standard deviation about that line",
    ofLine((line, ys) => ys.spread(Reals.sqrt(residualSquares(line).div(line.y.n - 2n))), 3),
    { lists },
  ),
  correl: spreadsheet("xs, ys", "Pearson's correlation", correlation("r"), {
    lists,
    aliases: ["pearson", "corr", "cor", "correlation"],
  }),
  rsq: spreadsheet("ys, xs", "the square of the correlation", correlation("square"), { lists }),
  "covariance.s": spreadsheet("xs, ys", "a sample's covariance, with n − 1", covariance(1), {
    lists,
    aliases: ["cov", "covariance"],
    traces: true,
  }),
  "covariance.p": spreadsheet("xs, ys", "a population's covariance, with n", covariance(0), {
    lists,
    aliases: ["covar"],
    traces: true,
  }),
  "t.test": spreadsheet(
    "first, second, tails, type",
    "the p-value. type is 1 for pairs, 2 for equal variances, 3 for Welch's test",
    tTest,
    { lists, aliases: ["ttest"] },
  ),
  "f.test": spreadsheet("first, second", "the two-sided p-value for equal variances", fTest, {
    lists,
    aliases: ["ftest"],
  }),
})
