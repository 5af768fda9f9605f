/** The binomial, Poisson and hypergeometric distributions. */
import { spend } from "../../budget/index.js"
import { tooMuch } from "../../errors/index.js"
import { Int, Rational, Real, type RealLike, Reals } from "../../numeric/index.js"
import { leastPassing } from "../search.js"
import { type Distribution, infiniteQuantile, standardNormal } from "./continuous.js"
import { exactTails, swapped, type Tails } from "./families.js"
import { lowerTail } from "./hypergeometric.js"
import { betaPrimeLaw, gammaLaw } from "./laws.js"

/** The largest count, mean or number of degrees of freedom. */
export const LARGEST_PARAMETER = 1e18
/** A binomial probability is summed exactly while its denominator has no more bits than this. */
const EXACT_BITS = 10_000
/** A hypergeometric tail of up to this many terms is summed as fractions. */
const EXACT_TERMS = 2_000n

/** A distribution on the whole numbers from 0 to `last`. Its functions are asked only about those. */
interface Counts {
  readonly last?: bigint
  readonly mass: (k: bigint) => Real
  /** For k < last. */
  readonly tails: (k: bigint) => Tails
  /** For a first guess at a quantile: the mean, the variance, and the third cumulant over the variance. */
  readonly moments: readonly [number, number, number]
}

const discrete = ({ last, mass, tails, moments: [mean, variance, skew] }: Counts): Distribution => {
  const tailsAt = (k: bigint): Tails =>
    k < 0n ? exactTails(Rational.ZERO) : last !== undefined && k >= last ? exactTails(Rational.ONE) : tails(k)
  const quantile = (probability: Real): bigint => {
    if (probability.sign() === 0) return 0n
    if (probability.compare(1) === 0) {
      if (last === undefined) throw infiniteQuantile()
      return last
    }
    const question = "whether a count's cumulative probability reaches x"
    const reaches = (k: bigint): boolean =>
      probability.compare(Rational.HALF) <= 0
        ? tailsAt(k).lower.compare(probability, question) >= 0
        : tailsAt(k).upper.compare(probability.neg().add(1), question) <= 0
    // The Cornish-Fisher expansion.
    const z = standardNormal().quantile(probability).toNumber()
    const guess = mean + Math.sqrt(variance) * z + (skew * (z * z - 1)) / 6
    return leastPassing(reaches, BigInt(Math.round(Math.max(0, Math.min(guess, Number(last ?? Infinity))))))
  }
  return {
    pdf: (x) => {
      const k = Reals.whole(Real.from(x))
      return k !== undefined && k >= 0n && k <= (last ?? k) ? mass(k) : Real.from(0)
    },
    tails: (x) => tailsAt(Reals.floor(x)),
    quantile: (probability) => Real.from(quantile(Real.from(probability))),
  }
}

const certainly = (count: bigint): Distribution =>
  discrete({
    last: count,
    moments: [Number(count), 0, 0],
    mass: (k) => Real.from(k === count ? 1 : 0),
    tails: () => exactTails(Rational.ZERO),
  })

/** P(X ≤ k), summed in whole numbers over the denominator of pⁿ. */
const exactBinomialSum = (n: bigint, k: bigint, { numerator: hit, denominator }: Rational): Rational => {
  const miss = denominator - hit
  const size = Int.roughBits(denominator)
  spend(Number(k) * 2 * Int.productCost(Number(n) * size, size))
  let term = Int.power(miss, n)
  let total = term
  for (let i = 0n; i < k; i++) {
    term = (term * ((n - i) * hit)) / ((i + 1n) * miss)
    total += term
  }
  return Rational.of(total, Int.power(denominator, n))
}

/** The successes in n trials. P(X > k) = I_p(k + 1, n − k) (DLMF 8.17.5). */
export const binomial = (n: bigint, probability: RealLike): Distribution => {
  const p = Real.from(probability)
  if (p.rational?.isInteger() === true) return certainly(n * p.rational.numerator)
  const q = p.neg().add(1)
  const small = p.rational && Number(n) * p.rational.denominatorBits <= EXACT_BITS ? p.rational : undefined
  const [chance, mean] = [p.toNumber(), p.mul(n).toNumber()]
  return discrete({
    last: n,
    moments: [mean, mean * (1 - chance), 1 - 2 * chance],
    mass: (k) =>
      small
        ? Reals.combinations(n, k).mul(small.pow(k).mul(Rational.ONE.sub(small).pow(n - k)))
        : betaPrimeLaw(k + 1n, n - k + 1n)
            .kernel(p.div(q))
            .div(p.mul(q).mul(n + 1n)),
    tails: (k) => {
      if (p.rational?.equals(Rational.HALF) === true && 2n * k + 1n === n) return exactTails(Rational.HALF)
      return small ? exactTails(exactBinomialSum(n, k, small)) : swapped(betaPrimeLaw(k + 1n, n - k).tails(p.div(q)))
    },
  })
}

/** P(X ≤ k) = Q(k + 1, mean) (DLMF 8.4.10). */
export const poisson = (expected: RealLike): Distribution => {
  const mean = Real.from(expected)
  if (mean.sign() === 0) return certainly(0n)
  const law = (k: bigint) => {
    if (k <= LARGEST_PARAMETER) return gammaLaw(k + 1n)
    throw tooMuch("A count can be at most 1e18.", "Send a smaller x.", "x")
  }
  return discrete({
    moments: [mean.toNumber(), mean.toNumber(), 1],
    mass: (k) => law(k).kernel(mean).div(mean),
    tails: (k) => swapped(law(k).tails(mean)),
  })
}

/** The marked items among those drawn from a population, without putting any back. */
export const hypergeometric = (drawn: bigint, marked: bigint, population: bigint): Distribution => {
  const others = population - marked
  const first = drawn > others ? drawn - others : 0n
  const mass = (k: bigint): Real =>
    Reals.combinations(marked, k)
      .mul(Reals.combinations(others, drawn - k))
      .div(Reals.combinations(population, drawn))
  /** Horner's rule on the ratios mass(i − 1)/mass(i). */
  const summedTo = (k: bigint): Real => {
    let relative = Real.from(1)
    for (let i = first + 1n; i <= k; i++) {
      relative = relative.mul(Rational.of(i * (others - drawn + i), (marked - i + 1n) * (drawn - i + 1n))).add(1)
    }
    return mass(k).mul(relative)
  }
  const mean = Number(drawn * marked) / Number(population || 1n)
  return discrete({
    last: drawn < marked ? drawn : marked,
    moments: [mean, 0, 0],
    mass,
    tails: (k) => {
      const lower = k - first > EXACT_TERMS ? lowerTail([k, marked - k, drawn - k, others - drawn + k]) : summedTo(k)
      return { lower, upper: lower.neg().add(1) }
    },
  })
}
