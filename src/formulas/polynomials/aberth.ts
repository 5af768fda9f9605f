/**
 * Estimates of all the roots of a polynomial at once, by Aberth's method, in units of 2^−scale. Nothing here is
 * trusted: complexRoots.ts proves each estimate or asks for a better one.
 */
import { spend } from "../../budget/index.js"
import { Int } from "../../numeric/index.js"
import { type Gaussian, leading, type Polynomial, sizeOf } from "./dense.js"

const FRACTION_BITS = 50
const fixed = (x: number): bigint => BigInt(Math.round(x * 2 ** FRACTION_BITS))

/** log2 of the rough size of each root, largest first: the slopes of the Newton polygon (Bini, 1996). p(0) is not 0. */
export const rootSizes = (p: Polynomial): number[] => {
  const heights = p.map(Int.log2).reverse()
  const sizes: number[] = []
  while (sizes.length < p.length - 1) {
    const [base = 0, ...later] = heights.slice(sizes.length)
    const slopes = later.map((height, i) => (height - base) / (i + 1))
    const steepest = Math.max(...slopes)
    sizes.push(...Array<number>(slopes.lastIndexOf(steepest) + 1).fill(steepest))
  }
  return sizes
}

/** Points spread around circles of these sizes, turned so that no two mirror each other in the real axis. */
export const firstGuesses = (sizes: ReadonlyArray<number>, scale: number): Gaussian[] =>
  sizes.map((size, i) => {
    const [first, last] = [sizes.indexOf(size), sizes.lastIndexOf(size)]
    const angle = (2 * Math.PI * (i - first)) / (last - first + 1) + 2.4 * first + 0.7
    const [radius, shift] = [2 ** (size - Math.floor(size)), BigInt(Math.floor(size) + scale - FRACTION_BITS)]
    return [fixed(radius * Math.cos(angle)) << shift, fixed(radius * Math.sin(angle)) << shift]
  })

/** p(z)/p′(z), or nothing when p(z) is lost in the rounding. `p` is in the same units as z. */
const newtonStep = (p: Polynomial, [x, y]: Gaussian, scale: number): Gaussian | undefined => {
  const shift = BigInt(scale)
  const bits = sizeOf([x, y])
  const growth = p.length * Math.max(0, Int.log2(Int.integerRoot(x * x + y * y, 2) + 1n) - scale)
  const longest = Int.roughBits(leading(p)) + growth
  spend(5 * p.length * Int.productCost(longest, bits) + 10 * Int.productCost(longest, longest))
  let [re, im, slopeRe, slopeIm] = [0n, 0n, 0n, 0n]
  for (const coefficient of p.toReversed()) {
    ;[slopeRe, slopeIm] = [((slopeRe * x - slopeIm * y) >> shift) + re, ((slopeRe * y + slopeIm * x) >> shift) + im]
    ;[re, im] = [((re * x - im * y) >> shift) + coefficient, (re * y + im * x) >> shift]
  }
  const noise = Math.max((growth * (p.length - 2)) / p.length + Math.log2(p.length), sizeOf([slopeRe, slopeIm]) - scale)
  const norm = slopeRe * slopeRe + slopeIm * slopeIm
  if (sizeOf([re, im]) <= noise + 4 || norm === 0n) return undefined
  return [((re * slopeRe + im * slopeIm) << shift) / norm, ((im * slopeRe - re * slopeIm) << shift) / norm]
}

/** step/(1 − Σ step/(z − other)), which keeps two estimates from one root. The sum only steers, so doubles do. */
const repelled = (step: Gaussian, z: Gaussian, estimates: ReadonlyArray<Gaussian>): Gaussian => {
  spend(estimates.length * (300 + sizeOf(z) / 8))
  const shift = BigInt(sizeOf(step) - 200)
  const [a, b] = [Number(step[0] >> shift), Number(step[1] >> shift)]
  let [re, im] = [0, 0]
  for (const other of estimates) {
    const [c, d] = [Number((z[0] - other[0]) >> shift), Number((z[1] - other[1]) >> shift)]
    const norm = c * c + d * d
    if (norm > 0 && norm < Infinity) [re, im] = [re + (a * c + b * d) / norm, im + (b * c - a * d) / norm]
  }
  const norm = (1 - re) ** 2 + im ** 2
  if (norm < 1e-30) return step
  const [u, v, bits] = [fixed((1 - re) / norm), fixed(im / norm), BigInt(FRACTION_BITS)]
  return [(step[0] * u - step[1] * v) >> bits, (step[0] * v + step[1] * u) >> bits]
}

const MOST_SWEEPS = 200

/** The estimates, improved until this scale can do no better. */
export const improve = (p: Polynomial, guesses: ReadonlyArray<Gaussian>, scale: number): Gaussian[] => {
  spend(p.length * scale)
  // Only the ratios of the coefficients count, so the places that both ends have to spare are dropped.
  const spare = Math.max(0, Math.min(Int.roughBits(p[0] ?? 0n), Int.roughBits(leading(p))) - 32)
  const inUnits = p.map((coefficient) => coefficient << BigInt(scale - spare))
  const estimates = [...guesses]
  const settled = new Set<number>()
  for (let sweep = 0; sweep < MOST_SWEEPS && settled.size < estimates.length; sweep++) {
    estimates.forEach((z, i) => {
      const step = settled.has(i) ? undefined : newtonStep(inUnits, z, scale)
      if (step === undefined) settled.add(i)
      else {
        const [re, im] = repelled(step, z, estimates)
        estimates[i] = [z[0] - re, z[1] - im]
      }
    })
  }
  return estimates
}
