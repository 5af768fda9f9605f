/** Finding intervals of (0, 1) that each hold exactly one root of a polynomial, and that hold them all. */
import { spend } from "../../budget/index.js"
import { undecidable, Undecidable } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import { type Bounded, expander, provenSign } from "./expansion.js"
import { degreeOf, heightOf, type Sparse } from "./sparse.js"

/** An interval, in units of 2^−bits, with one root. The polynomial has the sign `lowSign` below that root. */
export interface Bracket {
  readonly low: bigint
  readonly high: bigint
  readonly bits: number
  readonly lowSign: number
}

const signOf = (n: bigint | undefined = 0n): number => (n > 0n ? 1 : n < 0n ? -1 : 0)

/** Laguerre's rule: (0, 1) holds no more roots, counting repeats, than the running totals have changes of sign. */
export const mostRoots = (f: Sparse): number => {
  let [total, sign, changes] = [0n, signOf(f[0]?.coefficient), 0]
  for (const { coefficient } of f) {
    total += coefficient
    if (signOf(total) === -sign) [sign, changes] = [-sign, changes + 1]
  }
  return changes
}

/** How many times 1 is a root, and the sign just below 1: both come from the first derivative that is not 0 there. */
export const atOne = (f: Sparse): { readonly multiplicity: number; readonly sign: number } => {
  let weights = f.map(({ coefficient }) => coefficient)
  for (let multiplicity = 0; ; multiplicity++) {
    const sign = signOf(weights.reduce((sum, weight) => sum + weight, 0n))
    if (sign !== 0) return { multiplicity, sign }
    weights = f.map(({ exponent }, k) => Int.multiply(weights[k] ?? 0n, BigInt(multiplicity) - exponent))
  }
}

/** Whether the series' term at `lead` outweighs all later ones for |t| ≤ width/high. The last term only bounds. */
const outweighs = (series: ReadonlyArray<Bounded>, lead: number, width: bigint, high: bigint): boolean => {
  const [first, ...later] = series.slice(lead)
  if (first === undefined || later.length === 0) return false
  const rest = later.reduceRight((sum, { value, error }) => ((sum + Int.abs(value) + error) * width) / high + 1n, 0n)
  return Int.abs(first.value) - first.error > rest
}

const slopeOf = (series: ReadonlyArray<Bounded>): Bounded[] =>
  series.map(({ value, error }, j) => ({ value: value * BigInt(j), error: error * BigInt(j) }))

const tooClose = (): Undecidable =>
  undecidable(
    "The polynomial comes so close to zero without clearly crossing it that its roots cannot be counted.",
    "Round its coefficients to fewer digits.",
  )

/** Short polynomials can afford the long series that tells close roots apart. */
const orderFor = ({ length }: Sparse): number => (length <= 24 ? length : length <= 100 ? 8 : 4)

/** Halves the interval until, on each piece, the series proves that there is no root or that the slope keeps its sign. */
export const isolate = (f: Sparse): Bracket[] => {
  const [firstSign, end] = [signOf(f[0]?.coefficient), atOne(f)]
  if (mostRoots(f) <= 1) return firstSign === end.sign ? [] : [{ low: 0n, high: 1n, bits: 0, lowSign: firstSign }]

  const order = orderFor(f)
  const bits = 96 + 2 * heightOf(f) + (order + 1) * Int.roughBits(degreeOf(f))
  const expand = expander(f, order, bits)
  const one = 1n << BigInt(bits)
  const brackets: Bracket[] = []
  const pending = [{ low: 0n, lowSign: firstSign, high: one, highSign: end.sign, series: expand(one) }]
  for (let piece = pending.pop(); piece !== undefined; piece = pending.pop()) {
    spend(10 * order * Int.productCost(bits, bits))
    const { low, lowSign, high, highSign, series } = piece
    const width = high - low
    if (outweighs(series, high === one ? end.multiplicity : 0, width, high)) continue
    if (outweighs(slopeOf(series), 1, width, high)) {
      if (lowSign !== highSign) brackets.push({ low, high, bits, lowSign })
      continue
    }
    // Just off centre, so that the cut does not fall on a round root such as 1/2.
    const cut = low + (width * 500_009n) / 1_000_003n
    const atCut = expand(cut)
    const sign = provenSign(atCut[0] as Bounded)
    if (sign === 0 || cut === low) throw tooClose()
    pending.push({ ...piece, low: cut, lowSign: sign }, { low, lowSign, high: cut, highSign: sign, series: atCut })
  }
  return brackets
}
