/** Pseudo-random numbers from a seed, and the usual distributions. The generator is Blackman and Vigna's xoshiro128**. */
import { spend } from "../../budget/index.js"

const WORD_COST = 12

const rotated = (x: number, by: number): number => (x << by) | (x >>> (32 - by))

/** A bijection in which each bit changes about half of the result's. */
const mixed = (x: number): number => {
  const first = Math.imul(x ^ (x >>> 16), 0x85ebca6b)
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35)
  return second ^ (second >>> 16)
}

/** Up to this many events are drawn one at a time. */
const FEW = 16

export class Stream {
  private readonly state = new Int32Array(4)

  constructor(seed: string) {
    this.seed(seed)
  }

  seed(seed: string): void {
    spend(4 * WORD_COST * seed.length)
    for (const place of this.state.keys()) {
      let word = mixed(place + 1)
      for (let i = 0; i < seed.length; i++) word = mixed(word + seed.charCodeAt(i) + 0x9e3779b9)
      this.state[place] = word
    }
  }

  private word(): number {
    spend(WORD_COST)
    const { state } = this
    const [a, b] = [state[0] as number, state[1] as number]
    const [c, d] = [(state[2] as number) ^ a, (state[3] as number) ^ b]
    state[0] = a ^ d
    state[1] = b ^ c
    state[2] = c ^ (b << 9)
    state[3] = rotated(d, 11)
    return Math.imul(rotated(Math.imul(b, 5), 7), 9) >>> 0
  }

  private bits53(): number {
    return (this.word() >>> 11) * 2 ** 32 + this.word()
  }

  /** A whole number from 0 to count − 1, for a safe integer. Draws that would bias the result are thrown away. */
  below(count: number): number {
    while (true) {
      const x = this.bits53()
      const rest = x % count
      if (x - rest <= 2 ** 53 - count) return rest
    }
  }

  /** The same for a count of any size. */
  belowLong(count: bigint): bigint {
    if (count <= Number.MAX_SAFE_INTEGER) return BigInt(this.below(Number(count)))
    const high = ((count - 1n) >> 32n) + 1n
    const words = Math.ceil(high.toString(16).length / 8) + 3
    // The 64 spare bits leave a bias below 2⁻⁶⁴.
    return (
      BigInt(`0x${Array.from({ length: words }, () => this.word().toString(16).padStart(8, "0")).join("")}`) % count
    )
  }

  /** A uniform draw, strictly between 0 and 1. */
  share(): number {
    return (this.bits53() || 1) / 2 ** 53
  }

  exponential(): number {
    return -Math.log(this.share())
  }

  /** Box and Muller. */
  normal(): number {
    return Math.sqrt(2 * this.exponential()) * Math.cos(2 * Math.PI * this.share())
  }

  /** The logarithm of a gamma draw, which for a small shape is itself below any double (Marsaglia and Tsang, 2000). */
  lnGamma(shape: number): number {
    if (shape < 1) return this.lnGamma(shape + 1) - this.exponential() / shape
    const centre = shape - 1 / 3
    while (true) {
      const z = this.normal()
      const step = z / Math.sqrt(9 * centre)
      const lnCube = 3 * Math.log1p(step)
      if (-this.exponential() < (z * z) / 2 + centre * (lnCube - Math.expm1(lnCube))) return Math.log(centre) + lnCube
    }
  }

  gamma(shape: number): number {
    return Math.exp(this.lnGamma(shape))
  }

  beta(a: number, b: number): number {
    return 1 / (1 + Math.exp(this.lnGamma(b) - this.lnGamma(a)))
  }

  /** The middle one of n uniform draws has a beta distribution, and settles half of the trials (Knuth, 3.4.1 F). */
  binomial(n: number, p: number): number {
    if (n <= FEW) return Array.from({ length: n }, () => this.share()).filter((x) => x < p).length
    const rank = Math.floor(n / 2) + 1
    const middle = this.beta(rank, n + 1 - rank)
    return middle >= p
      ? this.binomial(rank - 1, p / middle)
      : rank + this.binomial(n - rank, (p - middle) / (1 - middle))
  }

  /** The time of a late event has a gamma distribution, and settles most of the count (Knuth, 3.4.1 F). */
  poisson(mean: number): number {
    if (mean > FEW) {
      const rank = Math.floor((7 * mean) / 8)
      const time = this.gamma(rank)
      return time < mean ? rank + this.poisson(mean - time) : this.binomial(rank - 1, mean / time)
    }
    let count = 0
    for (let time = this.exponential(); time < mean; time += this.exponential()) count++
    return count
  }
}
