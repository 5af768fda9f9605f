/** The functions and constants of the scientific dialect, which worksheets have too. Each is one entry. */
import { add, apply, bySign, div, log, mul, neg, type Primitive, sub } from "../numeric/generic.js"
import { Int, Rational, Reals } from "../numeric/index.js"
import * as Calls from "./calls.js"
import { byName, type Constant, constant, entry, generic, type Named, type RealFunction } from "./entry.js"
import * as F from "./formulas.js"

const constantTable = {
  pi: constant("π, half a turn in radians", () => Reals.PI, "π"),
  e: constant("the base of natural logarithms", () => Reals.E),
  tau: constant("2π", () => Reals.PI.mul(2), "τ"),
  phi: constant("the golden ratio, (1 + √5)/2", () => Reals.sqrt(5).add(1).div(2), "φ", "ϕ"),
}

const primitive =
  (name: Primitive): Calls.Formula =>
  ({ x }) =>
    apply(name, x)

const functionTable = {
  sqrt: entry("x", "square root", Calls.plain(Reals.sqrt), { units: "power" }),
  cbrt: entry("x", "cube root", ({ x }) => Reals.pow(x, Rational.of(1, 3)), { units: "power" }),
  root: entry("x, n", "nth root", Calls.root, { aliases: ["nthroot"], units: "power" }),
  pow: entry("x, y, m?", "x^y; with m, x^y mod m for integers of any size", Calls.pow, {
    aliases: ["power"],
    units: "power",
  }),
  exp: generic("x", "e^x", primitive("exp"), { complex: ({ x }) => x.exp() }),
  expm1: generic("x", "e^x − 1", primitive("expm1"), { complex: ({ x }) => x.exp().sub(1) }),
  hypot: generic("x…", "square root of the sum of squares", ({ args }) => F.length(args), { units: "sameUnit" }),
  ln: generic("x", "natural logarithm", primitive("ln"), { complex: ({ x }) => x.ln() }),
  log: generic(
    "x, base?",
    "logarithm; base 10 unless given, but natural after `math.`, `Math.`, `np.` or `numpy.`",
    Calls.log,
    {
      complex: ({ x, args: [, base], library }) => x.ln().div(base?.ln() ?? (library === undefined ? Reals.ln(10) : 1)),
    },
  ),
  log2: generic("x", "logarithm to base 2", ({ x }) => log(x, 2), { complex: ({ x }) => x.ln().div(Reals.ln(2)) }),
  log10: generic("x", "logarithm to base 10", ({ x }) => log(x, 10), {
    complex: ({ x }) => x.ln().div(Reals.ln(10)),
  }),
  log1p: generic("x", "ln(1 + x)", primitive("log1p"), { complex: ({ x }) => x.add(1).ln() }),
  sin: generic("x", "sine", Calls.ofAngle<F.Numeral>(F.sin), { units: "angle", complex: ({ x }) => x.sin() }),
  cos: generic("x", "cosine", Calls.ofAngle<F.Numeral>(F.cos), { units: "angle", complex: ({ x }) => x.cos() }),
  tan: generic("x", "tangent", ({ x }) => div(F.sin(x), F.cos(x)), {
    exact: Calls.ofAngle(Reals.tan),
    units: "angle",
    complex: ({ x }) => x.sin().div(x.cos()),
  }),
  sec: generic("x", "1/cos", ({ x }) => div(1, F.cos(x)), {
    exact: Calls.ofAngle(Reals.sec),
    units: "angle",
    complex: ({ x }) => x.cos().pow(-1),
  }),
  csc: generic("x", "1/sin", ({ x }) => div(1, F.sin(x)), {
    exact: Calls.ofAngle(Reals.csc),
    aliases: ["cosec"],
    units: "angle",
    complex: ({ x }) => x.sin().pow(-1),
  }),
  cot: generic("x", "cos/sin", ({ x }) => div(F.cos(x), F.sin(x)), {
    exact: Calls.ofAngle(Reals.cot),
    units: "angle",
    complex: ({ x }) => x.cos().div(x.sin()),
  }),
  asin: generic(
    "x",
    "inverse sine",
    Calls.toAngle((x: F.Numeral) => apply("asin", x)),
    {
      aliases: ["arcsin"],
      units: "toAngle",
      complex: ({ x }) => x.asin(),
    },
  ),
  acos: generic("x", "inverse cosine", ({ x }) => sub(Reals.PI.div(2), apply("asin", x)), {
    exact: Calls.toAngle(Reals.acos),
    aliases: ["arccos"],
    units: "toAngle",
    complex: ({ x }) => x.acos(),
  }),
  atan: generic(
    "x",
    "inverse tangent",
    Calls.toAngle((x: F.Numeral) => apply("atan", x)),
    {
      aliases: ["arctan"],
      units: "toAngle",
      complex: ({ x }) => x.atan(),
    },
  ),
  atan2: generic("y, x", "the angle of the point (x, y)", ({ x, y }) => F.atan2(x, y), {
    exact: Calls.toAngle(Reals.atan2),
    aliases: ["arctan2"],
    units: "toAngle",
  }),
  sinh: generic("x", "hyperbolic sine", ({ x }) => div(sub(apply("expm1", x), apply("expm1", neg(x))), 2), {
    exact: Calls.plain(Reals.sinh),
    complex: ({ x }) => x.sinh(),
  }),
  cosh: generic("x", "hyperbolic cosine", ({ x }) => div(add(apply("exp", x), apply("exp", neg(x))), 2), {
    exact: Calls.plain(Reals.cosh),
    complex: ({ x }) => x.cosh(),
  }),
  tanh: generic("x", "hyperbolic tangent", primitive("tanh"), { complex: ({ x }) => x.sinh().div(x.cosh()) }),
  asinh: generic("x", "inverse hyperbolic sine", primitive("asinh"), {
    aliases: ["arcsinh", "arsinh"],
    complex: ({ x }) => x.asinh(),
  }),
  acosh: generic("x", "inverse hyperbolic cosine", ({ x }) => F.acosh(x), {
    exact: Calls.plain(Reals.acosh),
    aliases: ["arccosh", "arcosh"],
    complex: ({ x }) => x.acosh(),
  }),
  atanh: generic("x", "inverse hyperbolic tangent", ({ x }) => div(sub(apply("log1p", x), apply("log1p", neg(x))), 2), {
    exact: Calls.plain(Reals.atanh),
    aliases: ["arctanh", "artanh"],
    complex: ({ x }) => x.atanh(),
  }),
  radians: generic("x", "x degrees in radians", ({ x }) => mul(Reals.PI, div(x, 180)), { aliases: ["deg2rad"] }),
  degrees: generic("x", "x radians in degrees", Calls.degrees, { aliases: ["rad2deg"] }),
  abs: generic("x", "absolute value", primitive("abs"), {
    aliases: ["fabs"],
    units: "sameUnit",
    complex: ({ x }) => x.abs(),
  }),
  sign: generic(
    "x",
    "−1, 0 or 1",
    ({ x }) =>
      bySign(
        x,
        () => -1,
        () => 0,
        () => 1,
      ),
    { aliases: ["sgn"], units: "dropped" },
  ),
  floor: generic("x", "round down", primitive("floor"), { units: "shown" }),
  ceil: generic("x", "round up", ({ x }) => neg(F.floor(neg(x))), { aliases: ["ceiling"], units: "shown" }),
  trunc: generic("x", "round toward zero", ({ x }) => F.odd(F.floor, x), {
    exact: Calls.plain(Reals.trunc),
    units: "shown",
  }),
  round: generic("x, places?", "round to the nearest; ties go away from zero", Calls.rounded, {
    exact: Calls.round,
    units: "shown",
  }),
  factorial: generic("x", "x!, which is gamma(x + 1)", ({ x }) => F.gamma(add(x, 1)), {
    exact: Calls.plain(Reals.factorial),
  }),
  gcd: entry("n…", "greatest common divisor", Calls.overIntegers(Int.gcd), { units: "sameUnit" }),
  lcm: entry("n…", "least common multiple", Calls.overIntegers(Int.lcm), { units: "sameUnit" }),
  mod: generic("x, y", "floored remainder, with the sign of y", ({ x, y }) => sub(x, mul(y, F.floor(div(x, y)))), {
    exact: ({ x, y }) => Reals.mod(x, y),
    units: "sameUnit",
  }),
  comb: generic("n, k", "ways to choose k of n", Calls.choices(false), { aliases: ["ncr", "choose", "binomial"] }),
  perm: generic("n, k?", "ways to choose k of n in order; all n unless k is given", Calls.choices(true), {
    aliases: ["npr"],
  }),
  gamma: generic("x", "the gamma function", ({ x }) => F.gamma(x), { exact: Calls.plain(Reals.gamma) }),
  lgamma: generic("x", "ln of the absolute value of gamma", ({ x }) => F.lgamma(x), {
    exact: Calls.plain(Reals.lgamma),
  }),
  erf: generic("x", "the error function", primitive("erf")),
  erfc: generic("x", "1 − erf(x)", primitive("erfc")),
  min: generic("x…", "the least", ({ args }) => args.reduce(F.least), {
    exact: ({ args }) => args.reduce((a, b) => Reals.min(a, b)),
    units: "sameUnit",
  }),
  max: generic("x…", "the greatest", ({ args }) => args.reduce(F.greatest), {
    exact: ({ args }) => args.reduce((a, b) => Reals.max(a, b)),
    units: "sameUnit",
  }),
  sum: generic("x…", "the total", ({ args }) => F.sum(args), { aliases: ["fsum"], units: "sameUnit" }),
  mean: generic("x…", "the arithmetic mean", ({ args }) => div(F.sum(args), args.length), {
    aliases: ["avg", "average"],
    units: "sameUnit",
  }),
  median: entry("x…", "the middle value, or the mean of the middle two", Calls.median, { units: "sameUnit" }),
}

export type ConstantName = keyof typeof constantTable
export type ScientificFunction = keyof typeof functionTable

export const constants: ReadonlyMap<string, Named<ConstantName> & Constant> = byName(constantTable)
export const scientificFunctions: ReadonlyMap<string, Named<ScientificFunction> & RealFunction> = byName(functionTable)
