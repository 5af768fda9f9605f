/** Printing rates, and chaining them. */
import { note } from "../../budget/index.js"
import { listRates, nearestRate } from "../../formulas/finance/returns.js"
import { print, type Rational, Real, type RealLike } from "../../numeric/index.js"

/** A rate as a number of percent, correctly rounded. */
export const printPercent = (rate: RealLike, precision?: number): string => print(Real.from(rate).mul(100), precision)

/** The longest list of rates to chain. */
export const MOST_RATES = 10_000

/** What 1 becomes after each of these changes in turn. Multiplying in halves keeps the long products few. */
export const compoundGrowth = (percents: ReadonlyArray<Rational>): Real => {
  if (percents.length < 2) return Real.from(percents[0]?.div(100).add(1) ?? 1)
  const half = percents.length >> 1
  return compoundGrowth(percents.slice(0, half)).mul(compoundGrowth(percents.slice(half)))
}

/** Says so if other rates fit beside the one that was chosen. */
export const noteRates = (rates: ReadonlyArray<Real>, chosen: Real): void => {
  if (rates.length < 2) return
  const isNearest = chosen === nearestRate(rates, Real.from(0))
  note(
    `${rates.length} rates fit, about ${listRates(rates)}. ` +
      `The result is the one nearest zero${isNearest ? "" : " that agrees with the flows' plain gain or loss"}, ` +
      "and details.roots has them all. No one of them alone is the return.",
  )
}
