import { divisorsOf, factorize, type PrimePower, totientOf } from "../../formulas/maths/factoring.js"
import { primality, type Verdict } from "../../formulas/maths/primality.js"
import { note } from "../../budget/index.js"
import { amending, grouped, noSolution, outside, say, tooMuch } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  op: Arg.withDefault(
    Arg.choice(
      "test gives true or false. next and previous give the nearest prime above or below n.",
      ["test", "factor", "next", "previous"],
      {
        test: ["is_prime", "check"],
        factor: ["factorize", "factorise", "factors", "factorization", "factorisation"],
        next: ["next_prime"],
        previous: ["prev", "previous_prime"],
      },
    ),
    "test",
  ),
  n: Arg.integer("A whole number, or an expression such as 2^61 - 1."),
}

type Details = Texts<never, "method" | "smallest_factor" | "divisor_count" | "divisor_sum" | "totient"> & {
  /** False when something called prime is only a probable prime. */
  readonly proven: boolean
  /** Whether every factor in the result is prime. */
  readonly complete?: boolean
  readonly factors?: ReadonlyArray<{ readonly prime: string; readonly exponent: string }>
  /** The part that was not split into primes. */
  readonly unfactored?: string
  readonly divisors?: ReadonlyArray<string>
}

type Answer = { readonly result: string; readonly details: Details }

const MOST_BITS = 3_072
const MOST_DIVISOR_CHARACTERS = 3_000
const PROBABLE = "passes the Baillie-PSW test, which no composite is known to pass, but is not proven prime."

const verdictDetails = ({ proven, method, factor }: Verdict): Details => {
  if (!proven) note(`This is a probable prime: it ${PROBABLE}`)
  return { proven, method, ...(factor !== undefined && { smallest_factor: String(factor) }) }
}

const nearest = (n: bigint, step: 1n | -1n): Answer => {
  if (step < 0n && n <= 2n) throw noSolution(say("noPrimeBelow"), "Send an n of 3 or more.", "n")
  for (let candidate = n < 2n ? 2n : n + step; ; candidate += step) {
    const stopped = () => {
      const searched = Int.abs(candidate - n) - 1n
      return {
        message: `The ${searched} numbers ${step > 0n ? "after" : "before"} n are not prime, and one call can search no further.`,
        suggestion: `To go on, send n ${step > 0n ? "+" : "-"} ${searched} as n.`,
        argument: "n",
      }
    }
    const verdict = amending(stopped, () => primality(candidate))
    if (verdict.isPrime) return { result: String(candidate), details: verdictDetails(verdict) }
  }
}

const divisorDetails = (n: bigint, factors: ReadonlyArray<PrimePower>): Partial<Details> => {
  const product = (term: (prime: bigint, exponent: bigint) => bigint): bigint =>
    factors.reduce((total, { prime, exponent }) => total * term(prime, BigInt(exponent)), 1n)
  const count = product((_, k) => k + 1n)
  const areFew = Number(count) * (String(n).length / 2 + 4) <= MOST_DIVISOR_CHARACTERS
  if (!areFew) note("The divisors are too many to list.")
  return {
    divisor_count: String(count),
    divisor_sum: String(product((p, k) => (p ** (k + 1n) - 1n) / (p - 1n))),
    totient: String(totientOf(factors)),
    ...(areFew && { divisors: divisorsOf(factors).map(String) }),
  }
}

const factored = (n: bigint): Answer => {
  if (n === 0n) throw outside("0 has no prime factorisation: every prime divides it.", "Send an n other than 0.", "n")
  const { factors, rest } = factorize(Int.abs(n))
  const [complete, proven] = [rest === 1n, factors.every((factor) => factor.proven)]
  if (!proven) note(`Each factor above 3.3e24 ${PROBABLE}`)
  if (!complete)
    note("The factoring stopped at its work limit. details.unfactored is what is left; it has no factor below 1,000.")
  const terms = [
    ...(n < 0n ? ["-1"] : []),
    ...factors.map(({ prime, exponent }) => (exponent > 1 ? `${prime}^${exponent}` : String(prime))),
    ...(complete ? [] : [`${rest} (unfactored)`]),
  ]
  return {
    result: terms.join(" * ") || "1",
    details: {
      proven,
      complete,
      factors: factors.map(({ prime, exponent }) => ({ prime: String(prime), exponent: String(exponent) })),
      ...(complete ? divisorDetails(n, factors) : { unfactored: String(rest) }),
    },
  }
}

export const prime: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "prime",
  toolset: "maths",
  description:
    "Tests whether a number is prime, and says if that is proven or probable; factors it and lists its divisors; finds the next or previous prime.",
  title: { en: "Prime numbers", de: "Primzahlen", zh: "质数" },
  summary: {
    en: "Tests a number for primality, factors it, or finds the nearest prime.",
    de: "Prüft, ob eine Zahl prim ist, zerlegt sie in Primfaktoren oder findet die nächste Primzahl.",
    zh: "判断质数、分解质因数，或查找相邻的质数。",
  },
  formula: [
    "test: trial division below 1,000; then Lucas–Lehmer for 2^p − 1,",
    "  Miller–Rabin to the first 13 prime bases below 3.3 × 10^24, and Baillie–PSW above",
    "factor: trial division, perfect powers, Fermat's method, Pollard's rho and elliptic curves",
  ].join("\n"),
  conventions: [
    "A composite is always proven. A prime is proven below 3.3 × 10^24 or when it is 2^p − 1, and otherwise probable: details.proven says which. Nothing is random, so an answer never changes.",
    "0, 1 and negative numbers are not prime. The divisors of a negative number are those of its size.",
    "Factoring finds factors of up to about 13 digits, fewer in a very long n, and a last one of any size. When its work runs out, details.complete is false and details.unfactored holds what is left.",
    "n has at most 3,072 bits, about 920 digits. Past about 200 digits, a search for the next prime may stop and say where to go on.",
  ],
  input,
  examples: [
    {
      args: { op: "factor", n: "2^64 + 1" },
      result: "274177 * 67280421310721",
      details: { complete: true },
      source: "GNU factor",
    },
    {
      args: { op: "test", n: "3215031751" },
      result: "false",
      details: { proven: true, smallest_factor: "151" },
      source: "GNU factor",
    },
    { args: { op: "next", n: "10^18" }, result: "1000000000000000003", source: "GNU factor" },
  ],
  run: ({ op, n }) => {
    if (Int.bitLength(n) > MOST_BITS) {
      throw tooMuch(`n can have at most ${grouped(MOST_BITS)} bits.`, "Send a number of at most 920 digits.", "n")
    }
    if (op === "factor") return factored(n)
    if (op !== "test") return nearest(n, op === "next" ? 1n : -1n)
    const verdict = primality(n)
    return { result: String(verdict.isPrime), details: verdictDetails(verdict) }
  },
})
