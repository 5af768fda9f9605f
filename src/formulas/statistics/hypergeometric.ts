/**
 * The chances of 2×2 tables that share their row and column totals, for counts too large to multiply out. The cells are
 * [[a, b], [c, d]], and `a` has the hypergeometric distribution.
 */
import { spend } from "../../budget/index.js"
import * as B from "../../numeric/Ball.js"
import { Int, Real, Reals } from "../../numeric/index.js"
import { lnGamma } from "../../numeric/specialSeries.js"

export type Cells = readonly [a: bigint, b: bigint, c: bigint, d: bigint]

/** Room for the rounding errors of a million terms. */
const GUARD = 44

/** The table with the same totals whose first cell is larger by `step`. */
export const shiftCells = ([a, b, c, d]: Cells, step: bigint): Cells => [a + step, b - step, c - step, d + step]

/** The table with its columns swapped, which turns one tail into the other. */
export const mirrored = ([a, b, c, d]: Cells): Cells => [b, a, d, c]

/** How far the first cell can fall. */
export const roomBelow = ([a, , , d]: Cells): bigint => (a < d ? a : d)

/** Whether the next table down is likelier than this one. */
export const isAboveMode = ([a, b, c, d]: Cells): boolean => a * d > (b + 1n) * (c + 1n)

/** The logarithm of a product of factorials over another. Its terms cancel, so they are taken to `bits` after the point. */
export const lnFactorialRatio = (above: ReadonlyArray<bigint>, below: ReadonlyArray<bigint>): Real =>
  Real.constant((bits) => {
    const working = bits + 16 + Math.max(...[...above, ...below].map(Int.roughBits))
    const lnProduct = (counts: ReadonlyArray<bigint>): B.Ball =>
      counts.reduce((sum, n) => B.add(sum, lnGamma(B.integer(n + 1n), working), working), B.ZERO)
    return B.sub(lnProduct(above), lnProduct(below), working)
  })

const chanceOf = ([a, b, c, d]: Cells): Real =>
  Reals.exp(lnFactorialRatio([a + b, c + d, a + c, b + d], [a, b, c, d, a + b + c + d]))

/**
 * The lower tail over its first term, at or below the mode. The ratios of its terms start at 1 or less, and fall. So
 * term n is off by less than n units from truncation, and once it truncates to 0 the rest is below n/(1 − ratio).
 */
const relativeTail = ([a, b, c, d]: Cells): Real =>
  Real.constant((bits) => {
    const places = bits + GUARD
    const termCost = 3 * Int.productCost(places, 2 * Int.roughBits(a + b + c + d))
    const ratio = (n: bigint) => ({ top: (a - n) * (d - n), bottom: (b + n + 1n) * (c + n + 1n) })
    let [term, total, n] = [1n << BigInt(places), 0n, 0n]
    for (; term > 0n; n++) {
      spend(termCost)
      const { top, bottom } = ratio(n)
      total += term
      term = (term * top) / bottom
    }
    const { top, bottom } = ratio(n)
    return B.make(total, n * n + n * (1n + bottom / (bottom - top)), -places, places)
  })

/** The chance of a first cell no larger than this one. */
export const lowerTail = (cells: Cells): Real => {
  if (!isAboveMode(cells)) return chanceOf(cells).mul(relativeTail(cells))
  if (roomBelow(mirrored(cells)) === 0n) return Real.from(1)
  return Real.from(1).sub(lowerTail(mirrored(shiftCells(cells, 1n))))
}
