/** Python's math and cmath, and JavaScript's Math. */
import { outside } from "../../errors/index.js"
import { Rational, Reals } from "../../numeric/index.js"
import { Measure } from "../../units/algebra/Measure.js"
import {
  infinite,
  isTrue,
  marked,
  number,
  operate,
  order,
  quantity,
  truth,
  tuple,
  type Value,
} from "../../values/index.js"
import { Complex } from "../../numeric/Complex.js"
import { withType } from "../../values/numberTypes.js"
import type { Args } from "../Args.js"
import { each, type Family } from "../entry.js"
import { callOwn, declared, giving, type Module, same, staysReal } from "./table.js"

export const pi = (): Value => marked(Reals.PI, Measure.PLAIN, { pi: 1 })
export const constants: Module[1] = { pi, e: () => number(Reals.E), inf: () => infinite(1) }
const tau = (): Value => marked(Reals.PI.mul(2), Measure.PLAIN, { pi: 1 })

export const SMOOTH = "sqrt exp log10 sin cos tan sinh cosh tanh asin acos atan asinh acosh atanh"

const ZERO = number(0)

export const isNegative = (x: Value): boolean => order(x, ZERO) < 0

/** A power that refuses a fractional exponent on a negative base. Our own `pow` would give the real odd root. */
export const realPower = (args: Args): Value => {
  const [base, { fraction }] = [args.quantity(0), args.quantity(1)]
  const isRoot = fraction?.isInteger() === false && !(base.amount instanceof Complex)
  if (isRoot && operate(base, "<", ZERO).holds() === true)
    throw outside(
      `${args.name} has no real value for a fractional power of a negative number.`,
      "Use cbrt(x) or root(x, n).",
    )
  return callOwn("pow", args)
}

/** The remainder with the sign of x. */
export const fmod = (args: Args): Value =>
  operate(args.value(0), "-", operate(args.value(1), "*", callOwn("quotient", args)))

export const copysign = (args: Args): Value =>
  operate(callOwn("abs", args, [args.value(0)]), "*", number(isNegative(args.value(1)) ? -1 : 1))

export const finiteness: Family = {
  isinf: each("x", "whether it is infinite", (args) => truth(args.value(0).kind === "infinite")),
  isfinite: each("x", "whether it is finite", (args) => truth(args.value(0).kind !== "infinite")),
  isnan: each("x", "whether it is missing", (args) => truth(args.value(0).kind === "missing")),
}

export const gapBetween = (a: Value, b: Value, args: Args): Value => callOwn("abs", args, [operate(a, "-", b)])

const isclose = declared(
  "a, b; rel_tol, abs_tol",
  ([a, b = a, share = number(Rational.scaled(1, -9)), least], args) => {
    const size = callOwn("max", args, [callOwn("abs", args, [a]), callOwn("abs", args, [b])])
    const gap = gapBetween(a, b, args)
    return truth([operate(share, "*", size), least ?? ZERO].some((most) => isTrue(operate(gap, "<=", most))))
  },
)

const log = each("x, base?", "the natural logarithm, unless a base is given", (args) =>
  callOwn(args.has(1) ? "log" : "ln", args),
)

const pow = each("x, y", "x to the power y", realPower)

export const exp2 = each("x", "2 to the power x", (args) => operate(number(2), "^", args.value(0)))

export const math: Module = [
  {
    ...giving(
      "float",
      staysReal({
        ...same("x", `${SMOOTH} cbrt expm1 log2 log1p fabs radians degrees gamma lgamma erf erfc`),
        ...same("y, x", "atan2"),
        ...same("x…", "hypot"),
        ...same("xs", "fsum"),
        log,
        pow,
        exp2,
        fmod: each("x, y", "the remainder, with the sign of x", fmod),
        copysign: each("x, y", "x with the sign of y", copysign),
        dist: declared("p, q", ([p, q = p], args) => {
          const [from, to] = [args.list(0), args.list(1)]
          if (p.length !== q.length) throw outside("These points have different lengths.", "Give both the same axes.")
          return callOwn(
            "hypot",
            args,
            from.items.map((x, axis) => operate(x, "-", to.at(axis))),
          )
        }),
      }),
    ),
    ...same("x", "floor ceil trunc isqrt"),
    ...same("n, k", "comb"),
    ...same("x…", "gcd lcm"),
    ...same("n, k?", "perm"),
    factorial: each("n", "n!", (args) => number(Reals.factorial(args.integer(0, 0n)))),
    ...giving("widest", {
      prod: declared("xs; start", ([xs, start = number(1)], args) => operate(start, "*", callOwn("prod", args, [xs]))),
    }),
    modf: declared("x", ([x], args) => {
      const whole = callOwn("trunc", args)
      return tuple([operate(x, "-", whole), whole].map((part) => withType(part, "float")))
    }),
    isclose,
    ...finiteness,
  },
  { ...constants, tau },
]

export const cmath: Module = [
  {
    ...giving("float", { ...same("z", `${SMOOTH} phase`), log }),
    polar: declared("z", (_, args) => tuple(["abs", "arg"].map((part) => withType(callOwn(part, args), "float")))),
    rect: each("r, phi", "the number with this size and angle", (args) =>
      operate(args.value(0), "*", quantity(Complex.of(0, args.real(1)).exp().simplest())),
    ),
    isclose,
  },
  { ...constants, tau },
]

export const javaScript: Module = [
  staysReal({
    ...same("x", `${SMOOTH} log:ln log2 log1p expm1 cbrt floor ceil trunc abs sign`),
    ...same("y, x", "atan2"),
    ...same("x…", "min max hypot"),
    pow,
    round: each("x", "round to the nearest; ties go up", (args) =>
      number(Reals.floor(args.real(0).add(Rational.of(1, 2)))),
    ),
  }),
  {
    PI: pi,
    E: () => number(Reals.E),
    LN2: () => number(Reals.ln(2)),
    LN10: () => number(Reals.ln(10)),
    SQRT2: () => number(Reals.sqrt(2)),
  },
]
