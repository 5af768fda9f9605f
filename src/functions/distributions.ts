/** The t, chi-square, F and counting distributions, under a spreadsheet's names and under SciPy's. */
import { note } from "../budget/index.js"
import { chiSquare, type Distribution, fisherF, studentT, type Symmetric } from "../formulas/statistics/continuous.js"
import { binomial, hypergeometric, LARGEST_PARAMETER, poisson } from "../formulas/statistics/discrete.js"
import { add, mul, sub } from "../numeric/generic.js"
import { Rational, Real, Reals } from "../numeric/index.js"
import { ambiguous } from "../errors/index.js"
import { number, quantity, type Value } from "../values/index.js"
import * as Forms from "./closedForms.js"
import type { Family } from "./entry.js"
import { AS_SHARE, NOT_NEGATIVE, PROPER_SHARE, type Range, SHARE } from "./ranges.js"
import type { Numeral } from "../scalar/index.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"

const LARGEST = BigInt(LARGEST_PARAMETER)
const FREEDOM: Range = { least: Rational.of(1, 1000), most: LARGEST, wording: "from 0.001 to 1e18" }
const MEAN_COUNT: Range = { least: 0, most: LARGEST, wording: "from 0 to 1e18" }
const TRIALS: Range = { ...MEAN_COUNT, isWhole: true, wording: "a whole number from 0 to 1e18" }
const BELOW_ONE: Range = { least: 0, below: 1, wording: "0 or more, and below 1", advice: AS_SHARE }
const ABOVE_ZERO: Range = { above: 0, most: 1, wording: "above 0, and at most 1", advice: AS_SHARE }
/** Between whole numbers a spreadsheet would round a count down unasked. */
const WHOLE: Range = { isWhole: true, wording: "a whole number" }

/** Inside calculus, a tail probability is written out as a sum of terms, so its parameter must be small. */
const FEW: Range = {
  isWhole: true,
  most: 200,
  wording: "a whole number up to 200, inside solve or another calculus function",
  advice:
    "Use t.inv or chisq.inv for a critical value, and f.inv for the limits of a proportion, or integrate the density.",
}

type Body = (args: NamedArgs) => Value

/** A distribution. Each function of it takes the parameters in the order of `parameters`. */
interface Law<Known extends Distribution = Distribution> {
  /** A count is called k. */
  readonly at: "x" | "k"
  readonly parameters: Readonly<Record<string, Range>>
  readonly known: (first: Real, second: Real) => Known
  /** The closed form of the density, or of the chance of one count. */
  readonly density: (at: Numeral, first: Numeral, second: Numeral) => Numeral
  /** The closed form of the chance of less than x, for whole degrees of freedom. */
  readonly below?: (x: Numeral, df: bigint) => Numeral
}

const tLaw: Law<Symmetric> = {
  at: "x",
  parameters: { df: FREEDOM },
  known: studentT,
  density: Forms.tDensity,
  below: Forms.tBelow,
}
const chisqLaw: Law = {
  at: "x",
  parameters: { df: FREEDOM },
  known: chiSquare,
  density: Forms.chiSquareDensity,
  below: Forms.chiSquareBelow,
}
const fLaw: Law = { at: "x", parameters: { df1: FREEDOM, df2: FREEDOM }, known: fisherF, density: Forms.fDensity }
const binomLaw: Law = {
  at: "k",
  parameters: { n: TRIALS, p: SHARE },
  known: (n, p) => binomial(Reals.floor(n), p),
  density: Forms.binomialMass,
}
const poissonLaw: Law = { at: "k", parameters: { mean: MEAN_COUNT }, known: poisson, density: Forms.poissonMass }

const parametersOf = ({ parameters }: Law, args: NamedArgs): readonly [Numeral, Numeral] => {
  const [first = Real.from(0), second = first] = Object.entries(parameters).map(([name, range]) => {
    const value = args.numeral(name, range)
    if (range === FREEDOM && value instanceof Real && value.rational?.isInteger() !== true)
      note("Degrees of freedom were used with their fraction, which Excel would drop.")
    return value
  })
  return [first, second]
}

type Read<Known = Distribution> = (args: NamedArgs) => Known

/** The distribution, whose parameters must be known. */
const known =
  <Known extends Distribution>(law: Law<Known>): Read<Known> =>
  (args) => {
    const [name = "", other = name] = Object.keys(law.parameters)
    const [first, second] = parametersOf(law, args)
    return law.known(args.within(name, first), args.within(other, second))
  }

const [t, chisq, f, binom] = [known(tLaw), known(chisqLaw), known(fLaw), known(binomLaw)]

const draws: Body = (args) => {
  const population = args.whole("population", 1n, LARGEST)
  const { pdf, tails } = hypergeometric(
    args.whole("drawn", 0n, population),
    args.whole("marked", 0n, population),
    population,
  )
  const k = args.real("k", WHOLE)
  return number(args.flag("cumulative") ? tails(k).lower : pdf(k))
}

const pointOf = ({ at }: Law, args: NamedArgs, range?: Range): Numeral => args.numeral(at, at === "k" ? WHOLE : range)

const density =
  (law: Law): Body =>
  (args) => {
    const [[first, second], at] = [parametersOf(law, args), pointOf(law, args)]
    if (at instanceof Real && first instanceof Real && second instanceof Real)
      return number(law.known(first, second).pdf(at))
    return quantity(add(law.density(at, first, second), inDomain(at, first, second)))
  }

/**
 * Zero wherever all of `values` are defined. Adding it to a closed form keeps the domain of a parameter that the form
 * does not use.
 */
const inDomain = (...values: Numeral[]): Numeral =>
  values.reduce((zero, value) => add(zero, mul(value, 0)), Real.from(0))

type Side = "lower" | "upper"

const chance = (side: Side, law: Law, args: NamedArgs, range?: Range): Numeral => {
  const [[first, second], at] = [parametersOf(law, args), pointOf(law, args, range)]
  const varies = [at, first, second].some((value) => !(value instanceof Real))
  if (!varies || (law.at === "x" && !law.below)) return known(law)(args).tails(args.within(law.at, at))[side]
  const count = Reals.floor(args.real(law.below ? "df" : "k", FEW))
  let lower = law.below?.(at, count) ?? inDomain(first, second)
  for (let k = law.below ? -1n : count; k >= 0n; k--) lower = add(lower, law.density(Real.from(k), first, second))
  return side === "lower" ? lower : sub(1, lower)
}

const tail =
  (side: Side) =>
  (law: Law): Body =>
  (args) =>
    quantity(chance(side, law, args))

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
  quantity(mul(chance("upper", tLaw, args, { ...NOT_NEGATIVE, advice: "Use abs(x)." }), tails))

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
  "t.dist.2t": spreadsheet("x, df", "P(|X| > x)", (args) => beyond(args, 2n), { traces }),
  tdist: spreadsheet(
    "x, df, tails",
    "t.dist.rt for 1 tail, and t.dist.2t for 2",
    (args) => beyond(args, args.whole("tails", 1n, 2n)),
    { traces },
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
  "hypgeom.dist": spreadsheet("k, drawn, marked, population, cumulative?", `Hypergeometric: ${EITHER_COUNT}`, draws, {
    aliases: ["hypgeomdist"],
  }),
}
