/** Compounding, and streams of equal payments. Rates are fractions here: 0.05 for 5%. */
import { add, bySign, div, type Kind, mul, neg, pow, sub } from "../../numeric/generic.js"
import { type Any, Rational, Real, type RealLike, Reals } from "../../numeric/index.js"

/** How many times a year interest is added. */
export type Compounding = number | "continuous"

/** Whether payments fall at the end or the start of each period. */
export type Timing = "end" | "start"

/** What 1 grows to in `years` at a nominal yearly rate. */
export const growthFactor = (nominal: RealLike, compounding: Compounding, years: RealLike): Real =>
  compounding === "continuous"
    ? Reals.exp(Real.from(nominal).mul(years))
    : Reals.pow(Real.from(nominal).div(compounding).add(1), Real.from(years).mul(compounding))

/** The nominal yearly rate that gives the same growth when it compounds `to` times a year. An effective rate does once. */
export const convertRate = (nominal: RealLike, from: Compounding, to: Compounding): Real => {
  if (to !== "continuous") return growthFactor(nominal, from, Rational.of(1, to)).sub(1).mul(to)
  return from === "continuous" ? Real.from(nominal) : Reals.log1p(Real.from(nominal).div(from)).mul(from)
}

/** What 1 due after `periods` periods is worth now: (1 + r)^−n. */
export const discountFactor = <T extends Kind = Real>(rate: Any<T>, periods: NoInfer<T> | RealLike): Any<T> =>
  pow(add(rate, 1), neg(periods))

/** What a payment is worth at the end of its period. */
export const atEnd = <T extends Kind = Real>(payment: Any<T>, rate: Any<T>, timing: Timing): Any<T> =>
  timing === "start" ? mul(payment, add(rate, 1)) : payment

/** What 1 paid in each of `periods` periods is worth after the last: ((1 + r)^n − 1)/r, or n at no interest. */
export const futureValueFactor = <T extends Kind = Real>(
  rate: Any<T>,
  periods: NoInfer<T> | RealLike,
  timing: Timing,
): Any<T> => {
  const compounded = (): Any<T> => atEnd(div(sub(pow(add(rate, 1), periods), 1), rate), rate, timing)
  return bySign(rate, compounded, () => periods, compounded)
}

/** What 1 paid in each of `periods` periods is worth before the first: (1 − (1 + r)^−n)/r, or n at no interest. */
export const presentValueFactor = <T extends Kind = Real>(
  rate: Any<T>,
  periods: NoInfer<T> | RealLike,
  timing: Timing,
): Any<T> => neg(futureValueFactor(rate, neg(periods), timing))
