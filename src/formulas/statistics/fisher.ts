/** Fisher's exact test of a 2×2 table. Two-sided, it adds up every table that is no likelier than this one. */
import { spend } from "../../budget/index.js"
import { tooMuch } from "../../errors/index.js"
import { Int, Rational, Real } from "../../numeric/index.js"
import { leastPassing } from "../search.js"
import { LARGEST_PARAMETER } from "./discrete.js"
import {
  type Cells,
  isAboveMode,
  lnFactorialRatio,
  lowerTail,
  mirrored,
  shiftCells,
  roomBelow,
} from "./hypergeometric.js"
import type { Alternative, Significance } from "./significance.js"

/**
 * The test is worked in fractions if the smallest row or column total, which counts the other tables, is at most this.
 */
const MOST_EXACT = 2_000n
const MOST_TABLES = 100_000_000n
/** Tables this few steps apart are compared in whole numbers. */
const NEARBY = 200n

/** (from + 1)·(from + 2)·…, with `count` factors. */
const rising = (from: bigint, count: bigint): bigint => Int.productOfRange(from + 1n, Number(count))

/** The total weight of the tables below one whose weight is `own`, and of those among them that weigh no more. */
const weightsBelow = (cells: Cells, own: bigint): { readonly all: bigint; readonly rarer: bigint } => {
  const [a, b, c, d] = cells
  let [weight, all, rarer] = [own, 0n, 0n]
  for (let i = 0n; i < roomBelow(cells); i++) {
    weight = (weight * ((a - i) * (d - i))) / ((b + i + 1n) * (c + i + 1n))
    all += weight
    if (weight <= own) rarer += weight
  }
  return { all, rarer }
}

const exactP = (cells: Cells, alternative: Alternative): Real => {
  const [a, b, c, d] = cells
  const [down, up] = [roomBelow(cells), roomBelow(mirrored(cells))]
  const [steps, cellBits] = [Number(down + up), Int.roughBits(a + b + c + d)]
  Int.checkBits(2 * steps * cellBits)
  spend(steps * (300 + 2 * Int.productCost(2 * steps * cellBits, 2 * cellBits)))
  // Each table's weight is in proportion to 1/(a!·b!·c!·d!). This table's is chosen so that all of them are whole.
  const own = rising(a, up) * rising(d, up) * rising(b, down) * rising(c, down)
  const [less, greater] = [weightsBelow(cells, own), weightsBelow(mirrored(cells), own)]
  const extreme = { less: less.all, greater: greater.all, two_sided: less.rarer + greater.rarer }[alternative]
  return Real.from(Rational.of(own + extreme, own + less.all + greater.all))
}

/** Whether the table `step` above this one is no likelier. Bounds cannot show a tie, so the usual ties are found first. */
const isNoLikelier = (cells: Cells, step: bigint): boolean => {
  const [a, b, c, d] = cells
  if (step <= NEARBY) {
    return (
      Int.multiply(rising(a, step), rising(d, step)) >= Int.multiply(rising(b - step, step), rising(c - step, step))
    )
  }
  const isReflection = (a + step === b && d + step === c) || (a + step === c && d + step === b)
  return isReflection || lnFactorialRatio(shiftCells(cells, step), cells).sign("which of two tables is likelier") >= 0
}

const twoSidedP = (cells: Cells): Real => {
  if (isAboveMode(cells)) return twoSidedP(mirrored(cells))
  if (!isAboveMode(mirrored(cells))) return Real.from(1)
  // The table is below the mode. The other tail starts about as far above it.
  const [a, b, c, d] = cells
  const room = roomBelow(mirrored(cells))
  const guess = (2n * (b * c - a * d)) / (a + b + c + d)
  const step = leastPassing((k) => k > room || (k > 0n && isNoLikelier(cells, k)), guess)
  return step > room ? lowerTail(cells) : lowerTail(cells).add(lowerTail(mirrored(shiftCells(cells, step))))
}

const boundedP = (cells: Cells, alternative: Alternative): Real => {
  if (alternative === "two_sided") return twoSidedP(cells)
  return lowerTail(alternative === "less" ? cells : mirrored(cells))
}

export const fisherExact = (cells: Cells, alternative: Alternative): Significance => {
  const [a, b, c, d] = cells
  const others = roomBelow(cells) + roomBelow(mirrored(cells))
  if (others > MOST_TABLES || (others > MOST_EXACT && a + b + c + d > LARGEST_PARAMETER)) {
    throw tooMuch(
      "The counts are too large for Fisher's exact test.",
      'Set test to "chi_square_independence", which is accurate for large counts.',
      "table",
    )
  }
  return {
    name: "odds_ratio",
    statistic: b * c === 0n ? undefined : Rational.of(a * d, b * c),
    p: (others <= MOST_EXACT ? exactP : boundedP)(cells, alternative),
  }
}
