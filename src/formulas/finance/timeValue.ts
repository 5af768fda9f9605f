/**
 * Each unknown of present·(1 + r)^n + payment·(1 + r·type)·((1 + r)^n − 1)/r + future = 0. Money received is positive and
 * money paid out negative. A rate is a fraction for one period, above −1.
 */
import { add, bySign, div, type Kind, log, mul, neg, pow } from "../../numeric/generic.js"
import { type Any, type Rational, Real, type RealLike } from "../../numeric/index.js"
import { atEnd, discountFactor, futureValueFactor, presentValueFactor, type Timing } from "./annuity.js"
import { overReals, ratesOfReturn } from "./returns.js"

export interface Amounts<T extends Kind = Real> {
  readonly present: Any<T>
  readonly payment: Any<T>
  readonly future: Any<T>
  readonly timing: Timing
}

type Solver<Unknown extends string> = <T extends Kind = Real>(
  amounts: Omit<Amounts<T>, Unknown>,
  rate: Any<T>,
  periods: NoInfer<T> | RealLike,
) => Any<T>

export const solveFuture: Solver<"future"> = ({ present, payment, timing }, rate, periods) =>
  neg(add(mul(pow(add(rate, 1), periods), present), mul(futureValueFactor(rate, periods, timing), payment)))

export const solvePresent: Solver<"present"> = ({ payment, future, timing }, rate, periods) =>
  neg(add(mul(discountFactor(rate, periods), future), mul(presentValueFactor(rate, periods, timing), payment)))

export const solvePayment: Solver<"payment"> = ({ present, future, timing }, rate, periods) =>
  neg(div(add(mul(discountFactor(rate, periods), future), present), presentValueFactor(rate, periods, timing)))

/** The number of periods, which is negative if the amounts balanced in the past. Unless exactly one fits, it calls `fail`. */
export const solvePeriods = <T extends Kind = Real>(
  { present, payment, future, timing }: Amounts<T>,
  rate: Any<T>,
  fail: () => never,
): Any<T> => {
  const firstChange = add(mul(present, rate), atEnd(payment, rate, timing))
  const count = (): Any<T> => {
    // The periods it would take if the balance always changed as in the first; that change grows by 1 + r a period.
    const steady = div(neg(add(present, future)), firstChange)
    const growth = add(mul(steady, rate), 1)
    const compounded = (): Any<T> => log(growth, add(rate, 1))
    return bySign(growth, fail, fail, () => bySign(rate, compounded, () => steady, compounded))
  }
  return bySign(firstChange, count, fail, count)
}

/**
 * The rates that fit, of which there are at most two, or `undefined` if all do. Multiplying the equation by
 * 1 − 1/(1 + r) leaves four cash flows however many periods there are, whole or not, and adds a root at r = 0.
 */
export const solveRates = (amounts: Amounts, periods: Rational): ReadonlyArray<Real> | undefined => {
  const { numerator: term, denominator: period } = periods
  const firstPayment = amounts.timing === "start" ? 0n : period
  return overReals([amounts.present, amounts.payment, amounts.future], (fractions) => {
    const [present, payment, future] = fractions as [Rational, Rational, Rational]
    const flows = [
      { tick: 0n, amount: present },
      { tick: period, amount: present.neg() },
      { tick: firstPayment, amount: payment },
      { tick: firstPayment + term, amount: payment.neg() },
      { tick: term, amount: future },
      { tick: term + period, amount: future.neg() },
    ]
    const zeroFits = present.add(payment.mul(periods)).add(future).isZero()
    const found = ratesOfReturn({ flows, ticksPerPeriod: period })
    return found && { ...found, roots: found.roots.filter((rate) => zeroFits || rate.rational?.isZero() !== true) }
  })?.roots
}

/** The interest in the payments numbered `first` to `last`, from 1, with the sign that the payments have on a loan. */
export const interestPaid = (amounts: Amounts, rate: Real, first: RealLike, last: RealLike): Real => {
  const { present, payment, timing } = amounts
  /** What is owed just after this many payments. One at the start of a period comes before that period's interest. */
  const owed = (count: Real): Real => {
    if (count.sign() === 0) return present
    const balance = solveFuture(amounts, rate, count).neg()
    return timing === "start" ? balance.div(rate.add(1)) : balance
  }
  const [before, after] = [Real.from(first).sub(1), Real.from(last)]
  const count = after.sub(before)
  if (rate.sign() === 0) return Real.from(0)
  if (count.compare(1) === 0)
    return timing === "start" && before.sign() === 0 ? Real.from(0) : owed(before).mul(rate).neg()
  return payment.mul(count).sub(owed(after).sub(owed(before)))
}
