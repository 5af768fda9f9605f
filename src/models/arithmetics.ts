/** The arithmetics that models run their programs in, beside balls. */
import { balls, ifNarrow } from "../calculus/arithmetic/balls.js"
import { reals } from "../calculus/arithmetic/reals.js"
import type { Scalars } from "../calculus/arithmetic/series.js"
import type { Sign, Unary } from "../calculus/Program.js"
import { UNPROVEN } from "../calculus/task.js"
import * as B from "../numeric/Ball.js"
import { Real } from "../numeric/index.js"
import { kept } from "../numeric/kept.js"

/** Sums over many rows give way to bounded reals when their fractions grow too long. */
export const exact: Scalars<Real> = { ...reals, whole: (n) => Real.from(n), add: (x, y) => kept(x.add(y)) }

/** The ball that is exactly this finite double. */
export const ballOf = (x: number): B.Ball => {
  const exponent = x === 0 ? 0 : Math.max(-1074, Math.floor(Math.log2(Math.abs(x))) - 54)
  return B.make(BigInt(x / 2 ** exponent), 0n, exponent, Infinity)
}

/** The double nearest the midpoint, to within a unit in its last place. */
export const doubleOf = (x: B.Ball): number => {
  const { mid, exponent } = B.make(x.mid, 0n, x.exponent, 64)
  return Number(mid) * 2 ** exponent
}

const IN_MATH: Partial<Record<Unary, (x: number) => number>> = {
  exp: Math.exp,
  expm1: Math.expm1,
  ln: Math.log,
  log1p: Math.log1p,
  sin: Math.sin,
  cos: Math.cos,
  asin: Math.asin,
  atan: Math.atan,
  asinh: Math.asinh,
  tanh: Math.tanh,
  abs: Math.abs,
  floor: Math.floor,
}

const throughBalls = (rule: (arithmetic: Scalars<B.Ball>, x: B.Ball) => B.Ball, x: number): number =>
  (Number.isFinite(x) ? ifNarrow(() => doubleOf(rule(balls(64), ballOf(x)))) : undefined) ?? NaN

/** For a search whose end is then checked in balls. Where there is no value, it gives NaN. */
export const doubles: Scalars<number> = {
  none: () => NaN,
  constant: (value) => value.toNumber(),
  whole: (n) => n,
  add: (x, y) => x + y,
  sub: (x, y) => x - y,
  mul: (x, y) => x * y,
  div: (x, y) => x / y,
  neg: (x) => -x,
  power: (x, exponent) => {
    if (x >= 0 || exponent.isInteger() || (exponent.denominator & 1n) === 0n) return x ** exponent.toNumber()
    return (exponent.numerator & 1n ? -1 : 1) * (-x) ** exponent.toNumber()
  },
  pow: (x, y) => x ** y,
  apply: (name, x) => IN_MATH[name]?.(x) ?? throughBalls(({ apply }, ball) => apply(name, ball), x),
  polygamma: (order, x) => throughBalls(({ polygamma }, ball) => polygamma(order, ball), x),
  choose: (test, branch) => branch((Math.sign(test) || 0) as Sign),
  inner: () => {
    throw UNPROVEN
  },
}
