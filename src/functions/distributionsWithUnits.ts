/** The normal distribution and its kin, and the exponential. Their x may have a unit. */
import { note } from "../budget/index.js"
import { Term } from "../calculus/Term.js"
import { exponential, standardNormal, studentT, type Symmetric } from "../formulas/statistics/continuous.js"
import { Real, Reals } from "../numeric/index.js"
import { number, plainAmount, product, quantity, type Quantity, type Value } from "../values/index.js"
import { Measure } from "../units/algebra/Measure.js"
import * as Scalar from "../values/Scalar.js"
import { from } from "./distributionTerms.js"
import type { Family } from "./entry.js"
import { POSITIVE, PROPER_SHARE } from "./ranges.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"

type Part = "lower" | "upper" | "density"

const standard = (z: Scalar.Scalar, part: Part, args: NamedArgs): Scalar.Scalar => {
  if (z instanceof Term) {
    if (part === "density")
      return z
        .pow(2)
        .div(-2)
        .apply("exp")
        .div(Reals.sqrt(Reals.PI.mul(2)))
    return (part === "lower" ? z.neg() : z).div(Reals.sqrt(2)).apply("erfc").div(2)
  }
  const x = args.within("x", z)
  return part === "density" ? standardNormal().pdf(x) : standardNormal().tails(x)[part]
}

/** sd, as an amount of `measure`. It is a distance even where it is written in °C. */
const spreadIn = (args: NamedArgs, measure: Measure): Scalar.Scalar => {
  const sd = args.quantity("sd", 1)
  const step = quantity(sd.amount, sd.measure.step)
  const [, amount = step.amount] = args.at("sd", () =>
    args.args.alike([quantity(Real.from(1), measure.step), step]),
  ).scalars
  return amount instanceof Term ? amount : args.within("sd", amount, POSITIVE)
}

const normal =
  (partIn: (args: NamedArgs) => Part) =>
  (args: NamedArgs): Value => {
    const {
      scalars: [x = Real.from(0), mean = x],
      measure,
    } = args.alike("x", "mean")
    // A mean of a bare 0 has no unit to say, so sd's is used.
    const unit = measure.isPlain && Scalar.is(x, 0n) && Scalar.is(mean, 0n) ? args.quantity("sd").measure : measure
    const [sd, part] = [spreadIn(args, unit), partIn(args)]
    const value = quantity(standard(Scalar.div(Scalar.sub(x, mean), sd), part, args))
    return part === "density" ? product(value, -1, quantity(sd, unit.step)) : value
  }

const normalInverse = (args: NamedArgs): Value => {
  const [mean, sd] = [args.quantity("mean"), args.quantity("sd", 1)]
  const measure =
    mean.measure.isPlain && (sd.measure.isMoney || Scalar.is(mean.amount, 0n)) ? sd.measure.step : mean.measure
  const z = standardNormal().quantile(args.real("probability", PROPER_SHARE))
  return quantity(Scalar.add(mean.amount, Scalar.mul(z, spreadIn(args, measure))), measure, mean.percent)
}

const byFlag = (args: NamedArgs): Part => (args.flag("cumulative", true) ? "lower" : "density")

const standardNormalAt = (args: NamedArgs): Value => {
  if (!args.has("cumulative")) note("With no cumulative argument, norm.s.dist is P(Z ≤ x).")
  return quantity(standard(args.scalar("x"), byFlag(args), args))
}

const logNormal = (args: NamedArgs): Value => {
  const x = args.scalar("x")
  const logarithm = x instanceof Term ? x.apply("ln") : Reals.ln(args.within("x", x, POSITIVE))
  const [sd, part] = [spreadIn(args, Measure.PLAIN), byFlag(args)]
  const value = standard(Scalar.div(Scalar.sub(logarithm, args.scalar("mean")), sd), part, args)
  return quantity(part === "density" ? Scalar.div(value, Scalar.mul(x, sd)) : value)
}

const logNormalInverse = (args: NamedArgs): Value => {
  const z = standardNormal().quantile(args.real("probability", PROPER_SHARE))
  return number(Reals.exp(z.mul(args.real("sd", POSITIVE)).add(args.real("mean"))))
}

const wait = (args: NamedArgs): Value => {
  const rate = args.quantity("lambda")
  if (!(rate.amount instanceof Term)) args.within("lambda", rate.amount, POSITIVE)
  const scaled = plainAmount(product(args.quantity("x"), 1, rate), args.what("x times lambda"))
  if (scaled instanceof Term) {
    const value = args.flag("cumulative") ? scaled.neg().apply("expm1").neg() : scaled.neg().apply("exp")
    const chance = quantity(from(rate.amount, from(scaled, value, Real.from(0))))
    return args.flag("cumulative") ? chance : product(chance, 1, rate)
  }
  const x = args.within("x", scaled)
  const { pdf, tails } = exponential(Real.from(1))
  return args.flag("cumulative") ? number(tails(x).lower) : product(number(pdf(x)), 1, rate)
}

const margin =
  (errors: (n: bigint) => Symmetric, fewest: bigint) =>
  (args: NamedArgs): Quantity => {
    const [{ amount, measure, percent }, n] = [args.quantity("sd"), args.whole("n", fewest, 10n ** 18n)]
    const critical = errors(n).critical(args.real("alpha", PROPER_SHARE).neg().add(1))
    return quantity(critical.mul(args.within("sd", amount, POSITIVE)).div(Reals.sqrt(n)), measure.step, percent)
  }

export const distributionsWithUnits: Family = {
  "norm.dist": spreadsheet(
    "x, mean, sd, cumulative",
    "normal: P(X ≤ x) if cumulative, or else the density",
    normal(byFlag),
    { aliases: ["normdist"], traces: true },
  ),
  "norm.s.dist": spreadsheet("x, cumulative?", "norm.dist with mean 0 and sd 1", standardNormalAt, {
    aliases: ["normsdist"],
    traces: true,
  }),
  "norm.cdf": spreadsheet(
    "x, mean?, sd?",
    "P(X ≤ x)",
    normal(() => "lower"),
    { aliases: ["pnorm", "normcdf"], traces: true },
  ),
  "norm.sf": spreadsheet(
    "x, mean?, sd?",
    "P(X > x)",
    normal(() => "upper"),
    { traces: true },
  ),
  "norm.pdf": spreadsheet(
    "x, mean?, sd?",
    "the density",
    normal(() => "density"),
    { aliases: ["normpdf", "dnorm"], traces: true },
  ),
  "norm.inv": spreadsheet("probability, mean?, sd?", "the x with P(X ≤ x) = probability", normalInverse, {
    aliases: ["norminv", "norm.ppf", "qnorm"],
  }),
  "norm.s.inv": spreadsheet(
    "probability",
    "norm.inv with mean 0 and sd 1",
    (args) => number(standardNormal().quantile(args.real("probability", PROPER_SHARE))),
    { aliases: ["normsinv"] },
  ),
  "lognorm.dist": spreadsheet("x, mean, sd, cumulative", "log-normal, where mean and sd are those of ln x", logNormal, {
    traces: true,
  }),
  "lognorm.inv": spreadsheet("probability, mean, sd", "the x with P(X ≤ x) = probability", logNormalInverse, {
    aliases: ["loginv"],
  }),
  "expon.dist": spreadsheet(
    "x, lambda, cumulative",
    "exponential with the rate lambda: P(X ≤ x) if cumulative, or else the density",
    wait,
    { aliases: ["expondist"], traces: true },
  ),
  "confidence.norm": spreadsheet(
    "alpha, sd, n",
    "the margin of error of a mean, for a known sd",
    margin(standardNormal, 1n),
    { aliases: ["confidence"] },
  ),
  "confidence.t": spreadsheet(
    "alpha, sd, n",
    "the margin of error of a mean, for a sample's sd",
    margin((n) => studentT(n - 1n), 2n),
  ),
}
