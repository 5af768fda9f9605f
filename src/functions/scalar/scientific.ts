/** The functions and constants of the scientific dialect, which worksheets have too. Each is one entry. */
import { Int, Rational, Real, Reals } from "../../numeric/index.js"
import * as Calls from "./calls.js"
import { byName, type Constant, constant, entry, type Named, type RealFunction } from "./entry.js"

const constantTable = {
  pi: constant("π, half a turn in radians", () => Reals.PI, "π"),
  e: constant("the base of natural logarithms", () => Reals.E),
  tau: constant("2π", () => Reals.PI.mul(2), "τ"),
  phi: constant("the golden ratio, (1 + √5)/2", () => Reals.sqrt(5).add(1).div(2), "φ", "ϕ"),
}

const functionTable = {
  sqrt: entry("x", "square root", Calls.plain(Reals.sqrt), { units: "power" }),
  cbrt: entry("x", "cube root", ({ x }) => Reals.pow(x, Rational.of(1, 3)), { units: "power" }),
  root: entry("x, n", "nth root", Calls.root, { aliases: ["nthroot"], units: "power" }),
  pow: entry("x, y, m?", "x^y; with m, x^y mod m for integers of any size", Calls.pow, {
    aliases: ["power"],
    units: "power",
  }),
  exp: entry("x", "e^x", Calls.plain(Reals.exp), { complex: ({ x }) => x.exp() }),
  expm1: entry("x", "e^x − 1", Calls.plain(Reals.expm1), { complex: ({ x }) => x.exp().sub(1) }),
  hypot: entry(
    "x…",
    "square root of the sum of squares",
    ({ args }) => Reals.sqrt(Real.sum(args.map((x) => x.mul(x)))),
    { units: "alike" },
  ),
  ln: entry("x", "natural logarithm", Calls.plain(Reals.ln), { complex: ({ x }) => x.ln() }),
  log: entry(
    "x, base?",
    "logarithm; base 10 unless given, but natural after `math.`, `Math.`, `np.` or `numpy.`",
    Calls.log,
    {
      complex: ({ x, args: [, base], library }) => x.ln().div(base?.ln() ?? (library === undefined ? Reals.ln(10) : 1)),
    },
  ),
  log2: entry("x", "logarithm to base 2", ({ x }) => Reals.log(x, 2), { complex: ({ x }) => x.ln().div(Reals.ln(2)) }),
  log10: entry("x", "logarithm to base 10", ({ x }) => Reals.log(x, 10), {
    complex: ({ x }) => x.ln().div(Reals.ln(10)),
  }),
  log1p: entry("x", "ln(1 + x)", Calls.plain(Reals.log1p), { complex: ({ x }) => x.add(1).ln() }),
  sin: entry("x", "sine", Calls.ofAngle(Reals.sin), { units: "angle", complex: ({ x }) => x.sin() }),
  cos: entry("x", "cosine", Calls.ofAngle(Reals.cos), { units: "angle", complex: ({ x }) => x.cos() }),
  tan: entry("x", "tangent", Calls.ofAngle(Reals.tan), { units: "angle", complex: ({ x }) => x.sin().div(x.cos()) }),
  sec: entry("x", "1/cos", Calls.ofAngle(Reals.sec), { units: "angle", complex: ({ x }) => x.cos().pow(-1) }),
  csc: entry("x", "1/sin", Calls.ofAngle(Reals.csc), {
    aliases: ["cosec"],
    units: "angle",
    complex: ({ x }) => x.sin().pow(-1),
  }),
  cot: entry("x", "cos/sin", Calls.ofAngle(Reals.cot), { units: "angle", complex: ({ x }) => x.cos().div(x.sin()) }),
  asin: entry("x", "inverse sine", Calls.toAngle(Reals.asin), {
    aliases: ["arcsin"],
    units: "toAngle",
    complex: ({ x }) => x.asin(),
  }),
  acos: entry("x", "inverse cosine", Calls.toAngle(Reals.acos), {
    aliases: ["arccos"],
    units: "toAngle",
    complex: ({ x }) => x.acos(),
  }),
  atan: entry("x", "inverse tangent", Calls.toAngle(Reals.atan), {
    aliases: ["arctan"],
    units: "toAngle",
    complex: ({ x }) => x.atan(),
  }),
  atan2: entry("y, x", "the angle of the point (x, y)", Calls.toAngle(Reals.atan2), {
    aliases: ["arctan2"],
    units: "toAngle",
  }),
  sinh: entry("x", "hyperbolic sine", Calls.plain(Reals.sinh), { complex: ({ x }) => x.sinh() }),
  cosh: entry("x", "hyperbolic cosine", Calls.plain(Reals.cosh), { complex: ({ x }) => x.cosh() }),
  tanh: entry("x", "hyperbolic tangent", Calls.plain(Reals.tanh), { complex: ({ x }) => x.sinh().div(x.cosh()) }),
  asinh: entry("x", "inverse hyperbolic sine", Calls.plain(Reals.asinh), {
    aliases: ["arcsinh", "arsinh"],
    complex: ({ x }) => x.asinh(),
  }),
  acosh: entry("x", "inverse hyperbolic cosine", Calls.plain(Reals.acosh), {
    aliases: ["arccosh", "arcosh"],
    complex: ({ x }) => x.acosh(),
  }),
  atanh: entry("x", "inverse hyperbolic tangent", Calls.plain(Reals.atanh), {
    aliases: ["arctanh", "artanh"],
    complex: ({ x }) => x.atanh(),
  }),
  radians: entry("x", "x degrees in radians", Calls.plain(Reals.radians), { aliases: ["deg2rad"] }),
  degrees: entry("x", "x radians in degrees", Calls.degrees, { aliases: ["rad2deg"] }),
  abs: entry("x", "absolute value", Calls.plain(Reals.abs), {
    aliases: ["fabs"],
    units: "alike",
    complex: ({ x }) => x.abs(),
  }),
  sign: entry(
    "x",
    "−1, 0 or 1",
    Calls.plain((x) => x.sign()),
    { aliases: ["sgn"], units: "dropped" },
  ),
  floor: entry("x", "round down", Calls.plain(Reals.floor), { units: "shown" }),
  ceil: entry("x", "round up", Calls.plain(Reals.ceil), { aliases: ["ceiling"], units: "shown" }),
  trunc: entry("x", "round toward zero", Calls.plain(Reals.trunc), { units: "shown" }),
  round: entry("x, places?", "round to the nearest; ties go away from zero", Calls.round, { units: "shown" }),
  factorial: entry("x", "x!, which is gamma(x + 1)", Calls.plain(Reals.factorial)),
  gcd: entry("n…", "greatest common divisor", Calls.overIntegers(Int.gcd), { units: "alike" }),
  lcm: entry("n…", "least common multiple", Calls.overIntegers(Int.lcm), { units: "alike" }),
  mod: entry("x, y", "floored remainder, with the sign of y", ({ x, y }) => Reals.mod(x, y), { units: "alike" }),
  comb: entry(
    "n, k",
    "ways to choose k of n",
    ({ x, y }) => Reals.combinations(Calls.integer(x, "comb", 0n), Calls.integer(y, "comb", 0n)),
    { aliases: ["ncr", "choose", "binomial"] },
  ),
  perm: entry(
    "n, k?",
    "ways to choose k of n in order; all n unless k is given",
    ({ x, y }) => Reals.permutations(Calls.integer(x, "perm", 0n), Calls.integer(y, "perm", 0n)),
    { aliases: ["npr"] },
  ),
  gamma: entry("x", "the gamma function", Calls.plain(Reals.gamma)),
  lgamma: entry("x", "ln of the absolute value of gamma", Calls.plain(Reals.lgamma)),
  erf: entry("x", "the error function", Calls.plain(Reals.erf)),
  erfc: entry("x", "1 − erf(x)", Calls.plain(Reals.erfc)),
  min: entry("x…", "the least", ({ args }) => args.reduce((a, b) => Reals.min(a, b)), { units: "alike" }),
  max: entry("x…", "the greatest", ({ args }) => args.reduce((a, b) => Reals.max(a, b)), { units: "alike" }),
  sum: entry("x…", "the total", ({ args }) => Real.sum(args), { aliases: ["fsum"], units: "alike" }),
  mean: entry("x…", "the arithmetic mean", ({ args }) => Real.sum(args).div(args.length), {
    aliases: ["avg", "average"],
    units: "alike",
  }),
  median: entry("x…", "the middle value, or the mean of the middle two", Calls.median, { units: "alike" }),
}

export type ConstantName = keyof typeof constantTable
export type ScientificFunction = keyof typeof functionTable

export const constants: ReadonlyMap<string, Named<ConstantName> & Constant> = byName(constantTable)
export const scientificFunctions: ReadonlyMap<string, Named<ScientificFunction> & RealFunction> = byName(functionTable)
