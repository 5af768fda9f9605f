/**
 * Closed forms of distributions, which calculus can bound and differentiate. Known numbers go by the series of
 * formulas/statistics, which take any parameters and keep far tails sharp.
 */
import { add, apply, div, mul, neg, pow, sub } from "../numeric/generic.js"
import { Rational, Real, Reals } from "../numeric/index.js"
import { arrangements, fromZero, type Numeral } from "../scalar/index.js"

const { HALF } = Rational

const half = (x: Numeral): Numeral => mul(x, HALF)
const overGamma = (x: Numeral): Numeral => apply("exp", neg(apply("lgamma", x)))
const overBeta = (a: Numeral, b: Numeral): Numeral =>
  apply("exp", sub(apply("lgamma", add(a, b)), add(apply("lgamma", a), apply("lgamma", b))))
const unlessNegative = (x: Numeral, value: () => Numeral): Numeral => fromZero(x, () => 0, value)

export const tDensity = (x: Numeral, df: Numeral): Numeral =>
  mul(div(overBeta(half(df), Real.from(HALF)), pow(df, HALF)), pow(add(1, div(mul(x, x), df)), neg(half(add(df, 1)))))

export const chiSquareDensity = (x: Numeral, df: Numeral): Numeral =>
  unlessNegative(x, () =>
    mul(mul(half(overGamma(half(df))), pow(half(x), sub(half(df), 1))), apply("exp", neg(half(x)))),
  )

/** The chance of less than x, for a whole df: a finite series in cos²θ, where tan θ = x/√df (A&S 26.7.3 and 26.7.4). */
export const tBelow = (x: Numeral, df: bigint): Numeral => {
  const tangent = div(x, Reals.sqrt(df))
  const cosineSquared = div(1, add(1, mul(tangent, tangent)))
  let series: Numeral = Real.from(df === 1n ? 0 : 1)
  for (let k = df - 2n; k >= 2n; k -= 2n) series = add(1, mul(mul(Rational.of(k - 1n, k), cosineSquared), series))
  if (df % 2n === 0n) return half(add(1, mul(mul(tangent, pow(cosineSquared, HALF)), series)))
  return add(HALF, div(add(apply("atan", tangent), mul(mul(tangent, cosineSquared), series)), Reals.PI))
}

/** The chance of less than x, for a whole df. It falls by twice a density with every 2 of df (A&S 26.4.8). */
export const chiSquareBelow = (x: Numeral, df: bigint): Numeral =>
  unlessNegative(x, () => {
    let above = df % 2n === 0n ? Real.from(0) : apply("erfc", pow(half(x), HALF))
    for (let k = df; k >= 2n; k -= 2n) above = add(above, mul(2, chiSquareDensity(x, Real.from(k))))
    return sub(1, above)
  })

export const fDensity = (x: Numeral, df1: Numeral, df2: Numeral): Numeral => {
  const [a, b, ratio] = [half(df1), half(df2), div(df1, df2)]
  const odds = mul(ratio, x)
  return unlessNegative(x, () =>
    mul(mul(mul(overBeta(a, b), ratio), pow(odds, sub(a, 1))), pow(add(1, odds), neg(add(a, b)))),
  )
}

export const binomialMass = (k: Numeral, n: Numeral, p: Numeral): Numeral =>
  unlessNegative(k, () =>
    unlessNegative(sub(n, k), () => mul(mul(arrangements(n, k, false), pow(p, k)), pow(sub(1, p), sub(n, k)))),
  )

export const poissonMass = (k: Numeral, mean: Numeral): Numeral =>
  unlessNegative(k, () => {
    const lnRest = neg(add(mean, apply("lgamma", add(k, 1))))
    if (k instanceof Real) return mul(div(pow(mean, k), Reals.factorial(k)), apply("exp", neg(mean)))
    // It is written as one exponential, since the power and the factorial each overflow long before their ratio does.
    return fromZero(
      neg(mean),
      () => apply("exp", add(mul(k, apply("ln", mean)), lnRest)),
      () => pow(mean, k),
    )
  })
