/** The normal distribution and its kin, the exponential and Weibull's. Their x may have a unit. */
import { note } from "../budget/index.js"
import { standardNormal, studentT, type Symmetric } from "../formulas/statistics/continuous.js"
import { add, apply, div, mul, neg, pow, sub } from "../numeric/generic.js"
import { Real, Reals } from "../numeric/index.js"
import { plainAmount, product, quantity, type Quantity, readingInProduct, type Value } from "../values/index.js"
import { Measure } from "../units/algebra/Measure.js"
import * as Scalar from "../values/Scalar.js"
import { calculus } from "./bodies.js"
import type { Family } from "./entry.js"
import { NOT_NEGATIVE, POSITIVE, PROPER_SHARE } from "./ranges.js"
import { fromZero, type Numeral } from "../scalar/index.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"

type Part = "lower" | "upper" | "density"

const standard = (z: Numeral, part: Part): Numeral =>
  part === "density"
    ? div(apply("exp", div(pow(z, 2), -2)), Reals.sqrt(Reals.PI.mul(2)))
    : div(apply("erfc", div(part === "lower" ? neg(z) : z, Reals.sqrt(2))), 2)

/** sd, as an amount of `measure`. It is a distance even where it is written in °C. */
const spreadIn = (args: NamedArgs, measure: Measure): Numeral => {
  const sd = args.quantity("sd", 1)
  const step = quantity(sd.amount, sd.measure.step)
  const [, amount = step.amount] = args.at("sd", () =>
    args.args.inOneUnit([quantity(Real.from(1), measure.step), step]),
  ).scalars
  return args.restricted("sd", amount, POSITIVE)
}

const normal =
  (partIn: (args: NamedArgs) => Part) =>
  (args: NamedArgs): Value => {
    const {
      scalars: [x = Real.from(0), mean = x],
      measure,
    } = args.inOneUnit("x", "mean")
    // If x and the mean are both a plain 0, the unit comes from sd.
    const unit = measure.isPlain && Scalar.is(x, 0n) && Scalar.is(mean, 0n) ? args.quantity("sd").measure : measure
    const [sd, part] = [spreadIn(args, unit), partIn(args)]
    const value = quantity(standard(div(sub(args.restricted("x", x), args.restricted("mean", mean)), sd), part))
    return part === "density" ? product(value, -1, quantity(sd, unit.step)) : value
  }

const score = (args: NamedArgs): Numeral => {
  const probability = args.numeral("probability", PROPER_SHARE)
  return probability instanceof Real ? standardNormal().quantile(probability) : calculus().normalQuantile(probability)
}

const normalInverse = (args: NamedArgs): Value => {
  const [mean, sd] = [args.quantity("mean"), args.quantity("sd", 1)]
  const measure =
    mean.measure.isPlain && (sd.measure.isMoney || Scalar.is(mean.amount, 0n)) ? sd.measure.step : mean.measure
  return quantity(Scalar.add(mean.amount, Scalar.mul(score(args), spreadIn(args, measure))), measure, mean.percent)
}

const byFlag = (args: NamedArgs): Part => (args.flag("cumulative", true) ? "lower" : "density")

const standardNormalAt = (args: NamedArgs): Value => {
  if (!args.has("cumulative")) note("With no cumulative argument, norm.s.dist is P(Z ≤ x).")
  return quantity(standard(args.numeral("x"), byFlag(args)))
}

const logNormal = (args: NamedArgs): Value => {
  const [x, sd, part] = [args.numeral("x", POSITIVE), spreadIn(args, Measure.PLAIN), byFlag(args)]
  const value = standard(div(sub(apply("ln", x), args.numeral("mean")), sd), part)
  return quantity(part === "density" ? div(value, mul(x, sd)) : value)
}

const logNormalInverse = (args: NamedArgs): Value =>
  quantity(apply("exp", add(mul(score(args), args.numeral("sd", POSITIVE)), args.numeral("mean"))))

const wait = (args: NamedArgs): Value => {
  const { amount, measure } = args.quantity("lambda")
  const [rate, isCumulative] = [quantity(args.restricted("lambda", amount, POSITIVE), measure), args.flag("cumulative")]
  const x = args.restricted("x", plainAmount(product(args.quantity("x"), 1, rate), args.what("x times lambda")))
  const value = quantity(
    fromZero(
      x,
      () => 0,
      () => (isCumulative ? neg(apply("expm1", neg(x))) : apply("exp", neg(x))),
    ),
  )
  return isCumulative ? value : product(value, 1, rate)
}

const weibull = (args: NamedArgs): Value => {
  const {
    scalars: [at = Real.from(0), life = at],
    measure,
  } = args.inOneUnit("x", "scale")
  if (measure.temperature === "reading") throw readingInProduct(measure)
  const [shape, scale] = [args.numeral("shape", POSITIVE), args.restricted("scale", life, POSITIVE)]
  const x = div(args.restricted("x", at, NOT_NEGATIVE), scale)
  const exponent = neg(pow(x, shape))
  if (args.flag("cumulative")) return quantity(neg(apply("expm1", exponent)))
  return product(quantity(mul(mul(shape, pow(x, sub(shape, 1))), apply("exp", exponent))), -1, quantity(scale, measure))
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
    traces: true,
  }),
  "norm.s.inv": spreadsheet("probability", "norm.inv with mean 0 and sd 1", (args) => quantity(score(args)), {
    aliases: ["normsinv"],
    traces: true,
  }),
  "lognorm.dist": spreadsheet("x, mean, sd, cumulative", "log-normal, where mean and sd are those of ln x", logNormal, {
    traces: true,
  }),
  "lognorm.inv": spreadsheet("probability, mean, sd", "the x with P(X ≤ x) = probability", logNormalInverse, {
    aliases: ["loginv"],
    traces: true,
  }),
  "expon.dist": spreadsheet(
    "x, lambda, cumulative",
    "exponential with the rate lambda: P(X ≤ x) if cumulative, or else the density",
    wait,
    { aliases: ["expondist"], traces: true },
  ),
  "weibull.dist": spreadsheet(
    "x, shape, scale, cumulative",
    "Weibull: P(X ≤ x) if cumulative, or else the density",
    weibull,
    { traces: true },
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
