/** The common names of scipy.stats. */
import { Fields } from "../../values/Fields.js"
import { mapped, shapeOf } from "../../values/arrays.js"
import { asCount, isTrue, itemByItem, number, operate, tuple, type Value } from "../../values/index.js"
import { withType } from "../../values/numberTypes.js"
import type { Operator } from "../../syntax/operators.js"
import type { Args } from "../Args.js"
import type { Family, SheetFunction } from "../entry.js"
import { Attributes, ofOne } from "./Made.js"
import { flat } from "./numpyArrays.js"
import { along } from "./numpyTotals.js"
import { callOwn, declared, type Given, giving, lacking } from "./table.js"

const [ZERO, ONE, TWO] = [number(0), number(1), number(2)]

const by = (a: Value, operator: Operator, b: Value): Value =>
  itemByItem([a, b], ([x = a, y = b]) => operate(x, operator, y))

type Method = "pdf" | "pmf" | "cdf" | "sf" | "ppf" | "isf"
type Rule = (x: Value, parameters: ReadonlyArray<Value | undefined>, args: Args) => Value

interface Law {
  readonly parameters: string
  readonly methods: Readonly<Partial<Record<Method, Rule>>>
}

/** A rule that calls our function `name` with x, the distribution's parameters, and then `more`. */
const ours =
  (name: string, ...more: Value[]): Rule =>
  (x, parameters, args) =>
    callOwn(name, args, [x, ...parameters.map((one) => one ?? ZERO), ...more])

const fromAbove =
  (rule: Rule): Rule =>
  (q, parameters, args) =>
    rule(by(ONE, "-", q), parameters, args)

const complement =
  (rule: Rule): Rule =>
  (...given) =>
    by(ONE, "-", rule(...given))

/** A continuous distribution, which `loc` moves and `scale` stretches. */
const continuous = (shapes: string[], pdf: Rule, cdf: Rule, sf: Rule, ppf: Rule): Law => {
  const placed =
    (work: (x: Value, loc: Value, scale: Value, standard: (rule: Rule, at: Value) => Value) => Value): Rule =>
    (x, parameters, args) => {
      const [loc = ZERO, scale = ONE] = parameters.slice(shapes.length)
      if (operate(scale.kind === "list" ? callOwn("min", args, [scale]) : scale, "<=", ZERO).holds() === true)
        throw lacking(args, "a scale of 0 or less", "Give it a positive one.")
      return work(x, loc, scale, (rule, at) => rule(at, parameters.slice(0, shapes.length), args))
    }
  const tail = (rule: Rule): Rule =>
    placed((x, loc, scale, standard) => standard(rule, by(by(x, "-", loc), "/", scale)))
  const point = placed((q, loc, scale, standard) => by(loc, "+", by(scale, "*", standard(ppf, q))))
  return {
    parameters: [...shapes, "loc?", "scale?"].join(", "),
    methods: {
      pdf: (x, parameters, args) => by(tail(pdf)(x, parameters, args), "/", parameters[shapes.length + 1] ?? ONE),
      cdf: tail(cdf),
      sf: tail(sf),
      ppf: point,
      isf: fromAbove(point),
    },
  }
}

export const normal: Law = continuous([], ours("norm.pdf"), ours("norm.cdf"), ours("norm.sf"), ours("norm.inv"))

const ofFreedom = (name: string, shapes: string[]): Law =>
  continuous(
    shapes,
    ours(`${name}.dist`, ZERO),
    ours(`${name}.dist`, ONE),
    ours(`${name}.dist.rt`),
    ours(`${name}.inv`),
  )

const hypergeometric =
  (cumulative: Value): Rule =>
  (k, [all = ZERO, marked = ZERO, drawn = ZERO], args) =>
    callOwn("hypgeom.dist", args, [k, drawn, marked, all, cumulative])

const exponential = ours("expon.dist", ONE, ONE)

const laws: Readonly<Record<string, Law>> = {
  norm: normal,
  t: ofFreedom("t", ["df"]),
  chi2: ofFreedom("chisq", ["df"]),
  f: ofFreedom("f", ["dfn", "dfd"]),
  expon: continuous([], ours("expon.dist", ONE, ZERO), exponential, complement(exponential), (q, _, args) => {
    callOwn("norm.inv", args, [q])
    return by(ZERO, "-", callOwn("ln", args, [by(ONE, "-", q)]))
  }),
  binom: {
    parameters: "n, p",
    methods: {
      pmf: ours("binom.pmf"),
      cdf: ours("binom.cdf"),
      sf: ours("binom.sf"),
      ppf: (q, [n = ZERO, p = ZERO], args) => {
        if (flat(q).contains(ZERO)) throw lacking(args, "a probability of 0", "Use one above 0.")
        return callOwn("binom.inv", args, [n, p, q])
      },
    },
  },
  poisson: {
    parameters: "mu",
    methods: { pmf: ours("poisson.pmf"), cdf: ours("poisson.cdf"), sf: ours("poisson.sf") },
  },
  hypergeom: {
    parameters: "M, n, N",
    methods: { pmf: hypergeometric(ZERO), cdf: hypergeometric(ONE), sf: complement(hypergeometric(ONE)) },
  },
}

const asFloats = (value: Value): Value => mapped(value, (item) => withType(item, "float"))

/**
 * A distribution with its parameters set, such as `norm(0, 1)`. `names` maps each attribute to the method behind it.
 */
export const frozen = (
  { methods }: Law,
  names: Readonly<Record<string, string>>,
  parameters: ReadonlyArray<Value | undefined>,
  args: Args,
): Value => {
  const held = parameters.filter((one) => !!one)
  const bound = Object.entries(names).flatMap(([name, method]) => {
    const rule = methods[method as Method]
    return rule ? [[name, ofOne(name, held, (x) => asFloats(rule(x, parameters, args)))] as const] : []
  })
  return new Attributes(args.name, new Map(bound))
}

const entriesOf = (name: string, law: Law): Array<[string, SheetFunction]> => {
  const { parameters, methods } = law
  const own = Object.fromEntries(Object.keys(methods).map((method) => [method, method]))
  const entries: Array<[string, SheetFunction]> = Object.entries(methods).map(([method, rule]) => [
    `${name}.${method}`,
    declared(`${/pmf/.test(method) ? "k" : /ppf|isf/.test(method) ? "q" : "x"}, ${parameters}`, ([x, ...rest], args) =>
      asFloats(rule(x, rest, args)),
    ),
  ])
  const { ppf } = methods
  if (ppf) {
    const ends = ([level, ...rest]: Given, args: Args): Value =>
      tuple((["-", "+"] as const).map((sign) => asFloats(ppf(by(by(ONE, sign, level), "/", TWO), rest, args))))
    entries.push([`${name}.interval`, declared(`confidence, ${parameters}`, ends)])
  }
  return [[name, declared(parameters, (given, args) => frozen(law, own, given, args))], ...entries]
}

const sample = (value: Value, args: Args): Value => {
  if (shapeOf(value).length === 1) return value
  throw lacking(args, "anything but flat lists", "Take one column at a time.")
}

/** The variance of a sample's mean, and its degrees of freedom. */
const scatter = (values: Value, args: Args): readonly [Value, Value] => {
  const count = callOwn("count", args, [sample(values, args)])
  return [by(callOwn("var", args, [values]), "/", count), by(count, "-", ONE)]
}

const tTest = (gap: Value, variance: Value, df: Value, alternative: Value | undefined, args: Args): Value => {
  const t = by(gap, "/", callOwn("sqrt", args, [variance]))
  const side = alternative?.kind === "text" ? alternative.text : "two-sided"
  if (!["two-sided", "less", "greater"].includes(side))
    throw lacking(args, "this alternative", 'Use "two-sided", "less" or "greater".')
  const p =
    side === "two-sided"
      ? callOwn("t.dist.2t", args, [callOwn("abs", args, [t]), df])
      : callOwn(side === "less" ? "t.cdf" : "t.sf", args, [t, df])
  return new Fields(["statistic", "pvalue"], [t, p].map(asFloats), "TtestResult")
}

const meanOf = (values: Value, args: Args): Value => callOwn("mean", args, [values])

const oneSample = (values: Value, mean: Value, alternative: Value | undefined, args: Args): Value =>
  tTest(by(meanOf(values, args), "-", mean), ...scatter(values, args), alternative, args)

const twoSamples = declared("a, b; equal_var, alternative", ([a, b = a, isPooled, alternative], args) => {
  const [[va, da], [vb, db]] = [scatter(a, args), scatter(b, args)]
  const gap = by(meanOf(a, args), "-", meanOf(b, args))
  const square = (x: Value): Value => by(x, "*", x)
  if (isPooled && !isTrue(isPooled)) {
    const variance = by(va, "+", vb)
    const df = by(square(variance), "/", by(by(square(va), "/", da), "+", by(square(vb), "/", db)))
    return tTest(gap, variance, df, alternative, args)
  }
  const df = by(da, "+", db)
  const pooled = by(by(callOwn("devsq", args, [a]), "+", callOwn("devsq", args, [b])), "/", df)
  const weight = by(by(ONE, "/", by(da, "+", ONE)), "+", by(ONE, "/", by(db, "+", ONE)))
  return tTest(gap, by(pooled, "*", weight), df, alternative, args)
})

/** Pearson's r, and the two-sided p-value for no correlation. */
const correlation = (x: Value, y: Value, args: Args): [Value, Value] => {
  const df = number((sample(x, args).length ?? 0) - 2)
  const square = callOwn("rsq", args, [sample(y, args), x])
  const isLine = operate(square, "==", ONE).holds() === true && asCount(df, "df") > 0
  const t = (): Value => callOwn("sqrt", args, [by(by(square, "*", df), "/", by(ONE, "-", square))])
  return [callOwn("correl", args, [x, y]), isLine ? ZERO : callOwn("t.dist.2t", args, [t(), df])]
}

/** A statistic that is taken along axis 0, which is SciPy's default. */
const down = (work: (line: Value, ddof: Value | undefined, args: Args) => Value, named = ""): SheetFunction =>
  declared(`a${named}`, ([a, ddof], args) => along(a, ZERO, args, (line) => work(line, ddof, args)))

const deviation = (line: Value, ddof: Value, args: Args): Value =>
  callOwn("sqrt", args, [by(callOwn("devsq", args, [line]), "/", by(callOwn("count", args, [line]), "-", ddof))])

export const stats: Family = {
  ...Object.fromEntries(Object.entries(laws).flatMap(([name, law]) => entriesOf(name, law))),
  ttest_ind: twoSamples,
  ttest_1samp: declared("a, popmean; alternative", ([a, mean = ZERO, side], args) => oneSample(a, mean, side, args)),
  ttest_rel: declared("a, b; alternative", ([a, b = a, side], args) => oneSample(by(a, "-", b), ZERO, side, args)),
  pearsonr: declared(
    "x, y",
    ([x, y = x], args) => new Fields(["statistic", "pvalue"], correlation(x, y, args).map(asFloats), "PearsonRResult"),
  ),
  linregress: declared("x, y", ([x, y = x], args) => {
    const line = ["slope", "intercept"].map((name) => callOwn(name, args, [y, x]))
    const error = by(callOwn("steyx", args, [y, x]), "/", callOwn("sqrt", args, [callOwn("devsq", args, [x])]))
    const parts = [...line, ...correlation(x, y, args), error].map(asFloats)
    return new Fields(["slope", "intercept", "rvalue", "pvalue", "stderr"], parts, "LinregressResult")
  }),
  ...giving("float", {
    gmean: down((line, _, args) => callOwn("geomean", args, [line])),
    hmean: down((line, _, args) => callOwn("harmean", args, [line])),
    sem: down(
      (line, ddof = ONE, args) =>
        by(deviation(line, ddof, args), "/", callOwn("sqrt", args, [callOwn("count", args, [line])])),
      "; ddof",
    ),
    zscore: down(
      (line, ddof = ZERO, args) => by(by(line, "-", meanOf(line, args)), "/", deviation(line, ddof, args)),
      "; ddof",
    ),
  }),
}
