/** Densities and counting distributions inside a body of calculus. Whatever does not vary is worked out once. */
import { Term } from "../calculus/Term.js"
import { arrangements } from "./scalar/terms.js"
import { Rational, Real, Reals } from "../numeric/index.js"
import { add, asTerm, div, is, mul, pow, type Scalar, sub } from "../values/Scalar.js"

const [ZERO, HALF, ONE] = [Real.from(0), Real.from(Rational.HALF), Real.from(1)]

const apply = (name: "exp" | "lgamma" | "atan" | "erfc", x: Scalar): Scalar =>
  x instanceof Real ? Reals[name](x) : asTerm(x).apply(name)
const half = (x: Scalar): Scalar => mul(x, HALF)
const power = (base: Scalar, exponent: Scalar): Scalar => (is(exponent, 0n) ? ONE : pow(base, exponent))
const overGamma = (x: Scalar): Scalar => apply("exp", apply("lgamma", x).neg())
const overBeta = (a: Scalar, b: Scalar): Scalar =>
  apply("exp", sub(apply("lgamma", add(a, b)), add(apply("lgamma", a), apply("lgamma", b))))

/** `value` where `test` is 0 or more. Elsewhere it is `otherwise`, or has no value. */
export const from = (test: Scalar, value: Scalar, otherwise: Scalar = Term.from(1).div(0)): Scalar => {
  if (test instanceof Real) return test.sign() < 0 ? otherwise : value
  const term = asTerm(value)
  return Term.choose(asTerm(test), asTerm(otherwise), term, term)
}

export const tDensity = (x: Scalar, df: Scalar): Scalar =>
  mul(div(overBeta(half(df), HALF), pow(df, HALF)), pow(add(ONE, div(mul(x, x), df)), half(add(df, ONE)).neg()))

export const chiSquareDensity = (x: Scalar, df: Scalar): Scalar =>
  from(x, mul(mul(half(overGamma(half(df))), power(half(x), sub(half(df), ONE))), apply("exp", half(x).neg())), ZERO)

/** The chance of less than x, for a whole df: a finite series in cos²θ, where tan θ = x/√df (A&S 26.7.3 and 26.7.4). */
export const tBelow = (x: Scalar, df: bigint): Scalar => {
  const tangent = div(x, Reals.sqrt(df))
  const cosineSquared = div(ONE, add(ONE, mul(tangent, tangent)))
  let series: Scalar = df === 1n ? ZERO : ONE
  for (let k = df - 2n; k >= 2n; k -= 2n)
    series = add(ONE, mul(mul(Real.from(Rational.of(k - 1n, k)), cosineSquared), series))
  if (df % 2n === 0n) return half(add(ONE, mul(mul(tangent, pow(cosineSquared, HALF)), series)))
  return add(HALF, div(add(apply("atan", tangent), mul(mul(tangent, cosineSquared), series)), Reals.PI))
}

/** The chance of more than x, for a whole df. It grows by twice a density with every 2 of df (A&S 26.4.8). */
export const chiSquareAbove = (x: Scalar, df: bigint): Scalar => {
  let chance = df % 2n === 0n ? ZERO : apply("erfc", pow(half(x), HALF))
  for (let k = df; k >= 2n; k -= 2n) chance = add(chance, mul(Real.from(2), chiSquareDensity(x, Real.from(k))))
  return from(x, chance, ONE)
}

export const fDensity = (x: Scalar, df1: Scalar, df2: Scalar): Scalar => {
  const [a, b, ratio] = [half(df1), half(df2), div(df1, df2)]
  const odds = mul(ratio, x)
  return from(
    x,
    mul(mul(mul(overBeta(a, b), ratio), power(odds, sub(a, ONE))), pow(add(ONE, odds), add(a, b).neg())),
    ZERO,
  )
}

export const binomialMass = (k: Scalar, n: Scalar, p: Scalar): Scalar => {
  const [count, trials] = [k, n].map((x) => (x instanceof Real ? Reals.whole(x) : undefined))
  const ways =
    count !== undefined && trials !== undefined
      ? Reals.combinations(trials, count)
      : from(sub(n, k), arrangements(asTerm(n), asTerm(k), false), ZERO)
  return is(ways, 0n) ? ZERO : mul(mul(ways, power(p, k)), power(sub(ONE, p), sub(n, k)))
}

export const poissonMass = (k: Scalar, mean: Scalar): Scalar => {
  if (k instanceof Real) return mul(div(power(mean, k), Reals.factorial(k)), apply("exp", mean.neg()))
  // One exponential, as the power and the factorial each overflow long before their ratio does.
  return apply("exp", sub(sub(mul(k, asTerm(mean).apply("ln")), mean), apply("lgamma", add(k, ONE))))
}
