import { Real, type RealLike, Reals } from "../../numeric/index.js"

/** What 1 paid at the end of each of `periods` periods is worth at their start: (1 − (1 + r)^−n)/r, or n at no interest. */
export const presentValueFactor = (rate: Real, periods: RealLike): Real =>
  rate.sign() === 0
    ? Real.from(periods)
    : Real.from(1)
        .sub(Reals.pow(rate.add(1), Real.from(periods).neg()))
        .div(rate)
