/** A fixed-coupon bond's value. Yields here are fractions for one coupon period, and times are in such periods. */
import { type Rational, Real } from "../../numeric/index.js"
import { type Flow, presentValue } from "./cashFlows.js"
import type { CouponPosition } from "./coupons.js"
import { ratesOfReturn } from "./returns.js"

export interface Bond extends CouponPosition {
  readonly coupon: Real
  readonly redemption: Real
}

const flowsOf = ({ remaining, untilNext, coupon, redemption }: Bond): Array<Flow<Real>> =>
  Array.from({ length: remaining }, (_, index) => ({
    tick: untilNext.add(index).numerator,
    amount: index === remaining - 1 ? coupon.add(redemption) : coupon,
  }))

/** The price with accrued interest. In the last period the market discounts by simple interest. */
export const dirtyPrice = (bond: Bond, rate: Real): Real =>
  bond.remaining === 1
    ? bond.coupon.add(bond.redemption).div(rate.mul(bond.untilNext).add(1))
    : presentValue({ flows: flowsOf(bond), ticksPerPeriod: bond.untilNext.denominator }, rate)

/** The yield above −100% a period at which the bond has this dirty price, if there is one. */
export const yieldAt = (bond: Bond, dirty: Real): Real | undefined => {
  const { remaining, untilNext, coupon, redemption } = bond
  if (remaining > 1) {
    const flows = [{ tick: 0n, amount: dirty.neg() }, ...flowsOf(bond)]
    return ratesOfReturn({ flows, ticksPerPeriod: untilNext.denominator })?.roots[0]
  }
  const rate = untilNext.isZero() ? undefined : coupon.add(redemption).div(dirty).sub(1).div(untilNext)
  return rate && rate.compare(-1) > 0 ? rate : undefined
}

/** The means of t and of t·(t + 1) over the payments, weighted by present value. */
export const timeMoments = (bond: Bond, rate: Real): readonly [Real, Real] => {
  const { untilNext, remaining, coupon } = bond
  const flows = flowsOf(bond)
  const worth = (weight: (time: Rational) => Rational | number): Real =>
    presentValue(
      {
        flows: flows.map(({ tick, amount }, index) => ({ tick, amount: amount.mul(weight(untilNext.add(index))) })),
        ticksPerPeriod: untilNext.denominator,
      },
      rate,
    )
  const mean = (weight: (time: Rational) => Rational, total: Real | undefined): Real =>
    total ? worth(weight).div(total) : Real.from(weight(untilNext.add(remaining - 1)))
  // With only one payment the weights cancel, so they are left out and the means stay exact.
  const total = remaining === 1 || coupon.sign() === 0 ? undefined : worth(() => 1)
  return [mean((time) => time, total), mean((time) => time.mul(time.add(1)), total)]
}
