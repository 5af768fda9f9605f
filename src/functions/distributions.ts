/** The t, chi-square, F and counting distributions, under a spreadsheet's names and under SciPy's. */
import { note } from "../budget/index.js"
import { Term } from "../calculus/Term.js"
import { chiSquare, type Distribution, fisherF, studentT, type Symmetric } from "../formulas/statistics/continuous.js"
import { binomial, hypergeometric, LARGEST_PARAMETER, poisson } from "../formulas/statistics/discrete.js"
import { Rational, Real, Reals } from "../numeric/index.js"
import { ambiguous } from "../errors/raise.js"
import { add, type Scalar, sub } from "../values/Scalar.js"
import { number, quantity, type Value } from "../values/index.js"
import * as Terms from "./distributionTerms.js"
import type { Family } from "./entry.js"
import { NOT_NEGATIVE, PROPER_SHARE, type Range, SHARE } from "./ranges.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"

const LARGEST = BigInt(LARGEST_PARAMETER)
const FREEDOM: Range = {
  holds: (x) => x.compare(Rational.of(1, 1000)) >= 0 && x.compare(LARGEST) <= 0,
  wording: "from 0.001 to 1e18",
}
const MEAN_COUNT: Range = { holds: (x) => x.sign() >= 0 && x.compare(LARGEST) <= 0, wording: "from 0 to 1e18" }
const BELOW_ONE: Range = {
  ...SHARE,
  holds: (x) => x.sign() >= 0 && x.compare(1) < 0,
  wording: "0 or more, and below 1",
}
const ABOVE_ZERO: Range = {
  ...SHARE,
  holds: (x) => x.sign() > 0 && x.compare(1) <= 0,
  wording: "above 0, and at most 1",
}

const freedom = (args: NamedArgs, parameter: string): Real => {
  const df = args.real(parameter, FREEDOM)
  if (df.rational?.isInteger() !== true)
    note("Degrees of freedom were used with their fraction, which Excel would drop.")
  return df
}

type Read = (args: NamedArgs) => Distribution
type Body = (args: NamedArgs) => Value

const t = (args: NamedArgs): Symmetric => studentT(freedom(args, "df"))
const chisq: Read = (args) => chiSquare(freedom(args, "df"))
const f: Read = (args) => fisherF(freedom(args, "df1"), freedom(args, "df2"))
const binom: Read = (args) => binomial(args.whole("n", 0n, LARGEST), args.real("p", SHARE))
const counts: Read = (args) => poisson(args.real("mean", MEAN_COUNT))
const draws: Read = (args) => {
  const population = args.whole("population", 1n, LARGEST)
  return hypergeometric(args.whole("drawn", 0n, population), args.whole("marked", 0n, population), population)
}

/** A count is called k. Between whole numbers a spreadsheet would round it down unasked. */
const point = (args: NamedArgs, name: "x" | "k"): Real => args.real(name, name === "k" ? WHOLE : undefined)

const WHOLE: Range = { holds: (x) => Reals.whole(x) !== undefined, wording: "a whole number" }

/** A distribution, and its rule in a body of calculus. */
interface Law {
  readonly read: Read
  readonly at: "x" | "k"
  /** The density, or the chance of one count. */
  readonly term?: (args: NamedArgs, at: Scalar) => Scalar
  /** The chance of less than a point, for a continuous distribution. */
  readonly below?: (args: NamedArgs, at: Scalar) => Scalar
  /** Takes the value away where a parameter that varies is out of range. */
  readonly guard?: (args: NamedArgs, value: Scalar) => Scalar
}

/** A parameter that may vary. If it does not, it is checked. */
const given = (args: NamedArgs, name: string, range: Range): Scalar => {
  const x = args.scalar(name)
  return x instanceof Term ? x : args.real(name, range)
}

const COUNT: Range = { holds: (x) => WHOLE.holds(x) && x.sign() >= 0, wording: "a whole number, 0 or more" }
/** A tail in a body is the sum of its terms. */
const FEW: Range = {
  holds: (x) => COUNT.holds(x) && x.compare(200) <= 0,
  wording: "a whole number from 0 to 200, inside solve or another calculus function",
  advice: "Use f.inv for the limits of a proportion, and chisq.inv for those of a count.",
}

const WHOLE_FREEDOM: Range = {
  holds: (x) => FEW.holds(x) && x.sign() > 0,
  wording: "a whole number from 1 to 200, inside solve or another calculus function",
  advice: "Use t.inv or chisq.inv for a critical value, or integrate the density.",
}
const wholeFreedom = (args: NamedArgs): bigint => Reals.floor(args.real("df", WHOLE_FREEDOM))

const tLaw: Law = {
  read: t,
  at: "x",
  term: (args, x) => Terms.tDensity(x, given(args, "df", FREEDOM)),
  below: (args, x) => Terms.tBelow(x, wholeFreedom(args)),
}
const chisqLaw: Law = {
  read: chisq,
  at: "x",
  term: (args, x) => Terms.chiSquareDensity(x, given(args, "df", FREEDOM)),
  below: (args, x) => sub(Real.from(1), Terms.chiSquareAbove(x, wholeFreedom(args))),
}
const fLaw: Law = {
  read: f,
  at: "x",
  term: (args, x) => Terms.fDensity(x, given(args, "df1", FREEDOM), given(args, "df2", FREEDOM)),
}
const binomLaw: Law = {
  read: binom,
  at: "k",
  term: (args, k) => Terms.binomialMass(k, given(args, "n", COUNT), given(args, "p", SHARE)),
  guard: (args, value) => {
    const p = args.scalar("p")
    return Terms.from(args.scalar("n"), Terms.from(p, Terms.from(sub(Real.from(1), p), value)))
  },
}
const poissonLaw: Law = {
  read: counts,
  at: "k",
  term: (args, k) => Terms.poissonMass(k, given(args, "mean", MEAN_COUNT)),
  guard: (args, value) => Terms.from(args.scalar("mean"), value),
}

const varies = ({ args }: NamedArgs): boolean =>
  args.values.some((value) => value.kind === "quantity" && value.amount instanceof Term)

const density =
  ({ read, at, term, guard }: Law): Body =>
  (args) => {
    if (!term || !varies(args)) return number(read(args).pdf(point(args, at)))
    const value = term(args, at === "k" ? given(args, at, COUNT) : args.scalar(at))
    return quantity(guard?.(args, value) ?? value)
  }

const tail =
  (side: "lower" | "upper") =>
  ({ read, at, term, below, guard }: Law): Body =>
  (args) => {
    const onSide = (lower: Scalar): Scalar => (side === "lower" ? lower : sub(Real.from(1), lower))
    if (below && varies(args)) return quantity(onSide(below(args, args.scalar(at))))
    if (!term || !guard || !varies(args)) return number(read(args).tails(point(args, at))[side])
    let sum: Scalar = Real.from(0)
    for (let k = Reals.floor(args.real(at, FEW)); k >= 0n; k--) sum = add(sum, term(args, Real.from(k)))
    return quantity(guard(args, onSide(sum)))
  }

const [below, above] = [tail("lower"), tail("upper")]

const either =
  (law: Law): Body =>
  (args) =>
    (args.flag("cumulative") ? below : density)(law)(args)

const inverse =
  (read: Read, range: Range): Body =>
  (args) =>
    number(read(args).quantile(args.real("probability", range)))
const inverseAbove =
  (read: Read): Body =>
  (args) =>
    number(read(args).quantile(args.real("probability", ABOVE_ZERO).neg().add(1)))

const beyond = (args: NamedArgs, tails: bigint): Value =>
  number(
    t(args)
      .tails(args.real("x", { ...NOT_NEGATIVE, advice: "Use abs(x)." }))
      .upper.mul(tails),
  )

const inverseBeyond: Body = (args) => number(t(args).quantile(args.real("probability", ABOVE_ZERO).div(-2).add(1)))

/** A spreadsheet's TINV and FINV invert an upper tail, and MATLAB's tinv and finv the lower one. */
const inCapitals =
  (body: Body, upper: string, lower: string): Body =>
  (args) => {
    if (args.args.node.callee.text === args.name.toUpperCase()) return body(args)
    throw ambiguous(
      `${args.name} inverts different tails in a spreadsheet and in MATLAB.`,
      `Write ${upper} for the spreadsheet's, or ${lower} for the x with P(X ≤ x) = probability.`,
    )
  }

const traces = true
const EITHER = "P(X ≤ x) if cumulative, or else the density"
const EITHER_COUNT = "P(X ≤ k) if cumulative, or else P(X = k)"
const INVERSE = "the x with P(X ≤ x) = probability"
const INVERSE_ABOVE = "the x with P(X > x) = probability"

export const distributions: Family = {
  "t.dist": spreadsheet("x, df, cumulative", `Student's t: ${EITHER}`, either(tLaw), { traces }),
  "t.cdf": spreadsheet("x, df", "P(X ≤ x)", below(tLaw), { traces }),
  "t.dist.rt": spreadsheet("x, df", "P(X > x)", above(tLaw), { traces, aliases: ["t.sf"] }),
  "t.dist.2t": spreadsheet("x, df", "P(|X| > x)", (args) => beyond(args, 2n)),
  tdist: spreadsheet("x, df, tails", "t.dist.rt for 1 tail, and t.dist.2t for 2", (args) =>
    beyond(args, args.whole("tails", 1n, 2n)),
  ),
  "t.inv": spreadsheet("probability, df", INVERSE, inverse(t, PROPER_SHARE), { aliases: ["t.ppf"] }),
  "t.inv.2t": spreadsheet("probability, df", "the x with P(|X| > x) = probability", inverseBeyond),
  tinv: spreadsheet(
    "probability, df",
    "as t.inv.2t, when written TINV",
    inCapitals(inverseBeyond, "t.inv.2t", "t.inv"),
  ),
  "chisq.dist": spreadsheet("x, df, cumulative", `Chi-square: ${EITHER}`, either(chisqLaw), { traces }),
  "chi2.cdf": spreadsheet("x, df", "P(X ≤ x)", below(chisqLaw), { traces }),
  "chisq.dist.rt": spreadsheet("x, df", "P(X > x)", above(chisqLaw), { traces, aliases: ["chidist", "chi2.sf"] }),
  "chisq.inv": spreadsheet("probability, df", INVERSE, inverse(chisq, BELOW_ONE), { aliases: ["chi2.ppf"] }),
  "chisq.inv.rt": spreadsheet("probability, df", INVERSE_ABOVE, inverseAbove(chisq), {
    aliases: ["chiinv", "chi2.isf"],
  }),
  "f.dist": spreadsheet("x, df1, df2, cumulative", `F: ${EITHER}`, either(fLaw), { traces }),
  "f.cdf": spreadsheet("x, df1, df2", "P(X ≤ x)", below(fLaw)),
  "f.dist.rt": spreadsheet("x, df1, df2", "P(X > x)", above(fLaw), { aliases: ["fdist", "f.sf"] }),
  "f.inv": spreadsheet("probability, df1, df2", INVERSE, inverse(f, BELOW_ONE), { aliases: ["f.ppf"] }),
  "f.inv.rt": spreadsheet("probability, df1, df2", INVERSE_ABOVE, inverseAbove(f), { aliases: ["f.isf"] }),
  finv: spreadsheet(
    "probability, df1, df2",
    "as f.inv.rt, when written FINV",
    inCapitals(inverseAbove(f), "f.inv.rt", "f.inv"),
  ),
  "binom.dist": spreadsheet("k, n, p, cumulative", `Binomial: ${EITHER_COUNT}`, either(binomLaw), {
    traces,
    aliases: ["binomdist"],
  }),
  "binom.pmf": spreadsheet("k, n, p", "P(X = k)", density(binomLaw), { traces }),
  "binom.cdf": spreadsheet("k, n, p", "P(X ≤ k)", below(binomLaw), { traces }),
  "binom.sf": spreadsheet("k, n, p", "P(X > k)", above(binomLaw), { traces }),
  "binom.inv": spreadsheet("n, p, probability", "the least k with P(X ≤ k) ≥ probability", inverse(binom, SHARE), {
    aliases: ["critbinom"],
  }),
  "poisson.dist": spreadsheet("k, mean, cumulative", `Poisson: ${EITHER_COUNT}`, either(poissonLaw), {
    traces,
    aliases: ["poisson"],
  }),
  "poisson.pmf": spreadsheet("k, mean", "P(X = k)", density(poissonLaw), { traces }),
  "poisson.cdf": spreadsheet("k, mean", "P(X ≤ k)", below(poissonLaw), { traces }),
  "poisson.sf": spreadsheet("k, mean", "P(X > k)", above(poissonLaw), { traces }),
  "hypgeom.dist": spreadsheet(
    "k, drawn, marked, population, cumulative?",
    `Hypergeometric: ${EITHER_COUNT}`,
    either({ read: draws, at: "k" }),
    { aliases: ["hypgeomdist"] },
  ),
}
