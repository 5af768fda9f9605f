/** The arithmetics that models run their programs in, beside balls. */
import { spend } from "../budget/index.js"
import { balls, ifNarrow } from "../calculus/arithmetic/balls.js"
import { reals } from "../calculus/arithmetic/reals.js"
import type { Scalars } from "../calculus/arithmetic/series.js"
import type { Sign, Unary } from "../calculus/Program.js"
import { UNPROVEN } from "../calculus/task.js"
import * as B from "../numeric/Ball.js"
import { Real } from "../numeric/index.js"
import { forStorage } from "../numeric/storage.js"

/** Sums over many rows give way to bounded reals when their fractions grow too long. */
export const exact: Scalars<Real> = { ...reals, whole: (n) => Real.from(n), add: (x, y) => forStorage(x.add(y)) }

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

/** B₂ₖ/(2k)!, from k = 1. */
const BERNOULLI = [
  1 / 12,
  -1 / 720,
  1 / 30_240,
  -1 / 1_209_600,
  1 / 47_900_160,
  -691 / 1_307_674_368_000,
  1 / 74_724_249_600,
]
const POWER_COST = 40

/**
 * The Taylor coefficient of ln Γ, by the sum that calculus/arithmetic/polygamma.ts bounds. A step of an ode needs twenty of
 * them, which balls are too slow for. From `far` on, the terms left out are below 1e-17 of the whole.
 */
const polygamma = (order: number, x: number): number => {
  if (!(x > 0)) return NaN
  const far = 3 * order + 16
  const shifts = Math.max(0, Math.ceil(far - x))
  spend(POWER_COST * (shifts + 4))
  const y = x + shifts
  let [total, factor] = [0, order * y ** -(order + 1)]
  for (const [k, weight] of BERNOULLI.entries()) {
    total += weight * factor
    factor *= ((order + 2 * k + 1) * (order + 2 * k + 2)) / (y * y)
  }
  total += y ** -order / 2 + (order === 1 ? -Math.log(y) : y ** (1 - order) / (order - 1))
  for (let j = shifts - 1; j >= 0; j--) total += (x + j) ** -order
  return total / (order % 2 === 0 ? order : -order)
}

/** Plain doubles, for a search whose result is then checked in balls. Where there is no value, they give NaN. */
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
  polygamma,
  choose: (test, branch) => branch((Math.sign(test) || 0) as Sign),
  inner: () => {
    throw UNPROVEN
  },
}
