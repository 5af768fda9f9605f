import { spend } from "../../budget/index.js"
import { Int, type Rational } from "../../numeric/index.js"
import { clearDenominators } from "../proportions.js"

/**
 * Whole shares of `total` in proportion to `weights`, which are not negative and not all zero. Each is rounded toward
 * zero, and the units left go to the largest remainders, the earliest first.
 */
export const allocate = (total: bigint, weights: ReadonlyArray<Rational>): bigint[] => {
  if (total < 0n) return allocate(-total, weights).map((share) => -share)
  const whole = clearDenominators(weights)
  const sum = whole.reduce((a, b) => a + b, 0n)
  spend(weights.length * (2_000 + Int.roughBits(sum)))
  const shares = whole.map((weight) => {
    const product = Int.multiply(total, weight)
    return { units: Int.divide(product, sum), remainder: Int.floorMod(product, sum) }
  })
  const left = shares.reduce((rest, { units }) => rest - units, total)
  const ranked = shares.toSorted((a, b) => Int.compare(b.remainder, a.remainder))
  for (const share of ranked.slice(0, Number(left))) share.units++
  return shares.map(({ units }) => units)
}
