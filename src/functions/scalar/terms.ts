/** Functions inside a body of calculus, written with the few operations that a term has. */
import { Term } from "../../calculus/Term.js"
import { Rational, Real, Reals } from "../../numeric/index.js"
import * as Calls from "./calls.js"
import type { CallOn } from "./entry.js"

type Rule = (x: Term) => Term

const sin: Rule = (x) => x.apply("sin")
const cos: Rule = (x) => x.apply("cos")
const ln: Rule = (x) => x.apply("ln")
const over: Rule = (x) => Term.from(1).div(x)
const floor: Rule = (x) => x.apply("floor")
const sign: Rule = (x) => Term.choose(x, -1, 0, 1)
/** The odd function that is `f` from zero up. */
const odd = (f: Rule, x: Term): Term => Term.choose(x, f(x.neg()).neg(), 0, f(x))
const nearest: Rule = (x) => odd((size) => floor(size.add(Rational.HALF)), x)
export const length = (parts: ReadonlyArray<Term>): Term =>
  parts
    .map((x) => x.mul(x))
    .reduce((a, b) => a.add(b))
    .apply("sqrt")

/** ln |Γ(x)|, by the reflection formula below zero. */
const lgamma: Rule = (x) => {
  const reflected = ln(Term.from(Reals.PI).div(sin(x.mul(Reals.PI)).apply("abs"))).sub(x.neg().add(1).apply("lgamma"))
  return Term.choose(x, reflected, x.apply("lgamma"), x.apply("lgamma"))
}

const gamma: Rule = (x) => {
  const above: Rule = (y) => y.apply("lgamma").apply("exp")
  return Term.choose(x, Term.from(Reals.PI).div(sin(x.mul(Reals.PI)).mul(above(x.neg().add(1)))), above(x), above(x))
}

export const factorial: Rule = (x) => gamma(x.add(1))

/** ln n!, for n > −1. */
const lnFactorial: Rule = (n) => n.add(1).apply("lgamma")

const MOST_FACTORS = 100n

/** n!/(n − k)!, over k! if the order does not count. For a small whole k it is a polynomial, and it is 0 for k ≥ n + 1. */
export const arrangements = (n: Term, k: Term, isOrdered: boolean): Term => {
  const count = k.constant && Reals.whole(k.constant)
  if (count !== undefined && count >= 0n && count <= MOST_FACTORS) {
    let ways = Term.from(1)
    for (let i = 0n; i < count; i++) ways = ways.mul(n.sub(i)).div(isOrdered ? 1 : i + 1n)
    return ways
  }
  const ordered = lnFactorial(n).sub(lnFactorial(n.sub(k)))
  return Term.choose(n.sub(k).add(1), 0, 0, (isOrdered ? ordered : ordered.sub(lnFactorial(k))).apply("exp"))
}

/** The half-angle formula, which is smooth across x = 0. */
export const atan2 = (y: Term, x: Term): Term => {
  const right = (run: Term): Term =>
    y
      .div(length([x, y]).add(run))
      .apply("atan")
      .mul(2)
  const left = right(x.neg()).neg()
  return Term.choose(x, Term.choose(y, left.sub(Reals.PI), Reals.PI, left.add(Reals.PI)), right(x), right(x))
}

const least = (a: Term, b: Term): Term => Term.choose(a.sub(b), a, a, b)
const greatest = (a: Term, b: Term): Term => Term.choose(a.sub(b), b, a, a)

const primitive =
  (name: Parameters<Term["apply"]>[0]) =>
  ({ x }: CallOn<Term>): Term =>
    x.apply(name)

/** The rule of each scientific function that has one. Powers, roots and totals need none, being arithmetic. */
export const termRules: Readonly<Record<string, (call: CallOn<Term>) => Term>> = {
  exp: primitive("exp"),
  expm1: primitive("expm1"),
  ln: primitive("ln"),
  log1p: primitive("log1p"),
  sin: primitive("sin"),
  cos: primitive("cos"),
  asin: primitive("asin"),
  atan: primitive("atan"),
  tanh: primitive("tanh"),
  abs: primitive("abs"),
  floor: primitive("floor"),
  erf: primitive("erf"),
  erfc: primitive("erfc"),
  hypot: ({ args }) => length(args),
  log: ({ x, args: [, base], library }) => {
    if (base) return ln(x).div(ln(base))
    return library === undefined ? ln(x).div(Reals.ln(Calls.commonBase())) : ln(x)
  },
  log2: ({ x }) => ln(x).div(Reals.ln(2)),
  log10: ({ x }) => ln(x).div(Reals.ln(10)),
  tan: ({ x }) => sin(x).div(cos(x)),
  sec: ({ x }) => over(cos(x)),
  csc: ({ x }) => over(sin(x)),
  cot: ({ x }) => cos(x).div(sin(x)),
  acos: ({ x }) => Term.from(Reals.PI.div(2)).sub(x.apply("asin")),
  atan2: ({ x: y, args: [, x = y] }) => atan2(y, x),
  sinh: ({ x }) => x.apply("expm1").sub(x.neg().apply("expm1")).div(2),
  cosh: ({ x }) => x.apply("exp").add(x.neg().apply("exp")).div(2),
  asinh: primitive("asinh"),
  acosh: ({ x }) => ln(x.add(x.sub(1).apply("sqrt").mul(x.add(1).apply("sqrt")))),
  atanh: ({ x }) => x.apply("log1p").sub(x.neg().apply("log1p")).div(2),
  sign: ({ x }) => sign(x),
  ceil: ({ x }) => floor(x.neg()).neg(),
  trunc: ({ x }) => odd(floor, x),
  round: ({ x, args: [, places] }) => {
    const scale = Term.from(Real.from(10)).pow(places ?? 0)
    return places ? nearest(x.mul(scale)).div(scale) : nearest(x)
  },
  mod: ({ x, args: [, y = x] }) => x.sub(y.mul(floor(x.div(y)))),
  factorial: ({ x }) => factorial(x),
  gamma: ({ x }) => gamma(x),
  lgamma: ({ x }) => lgamma(x),
  comb: ({ x, args: [, k = x] }) => arrangements(x, k, false),
  perm: ({ x, args: [, k = x] }) => arrangements(x, k, true),
  min: ({ args }) => args.reduce(least),
  max: ({ args }) => args.reduce(greatest),
}
