/** Factoring that stops before the call's work runs out, and says what is left. */
import { spend, workLeft } from "../../budget/index.js"
import { Int } from "../../numeric/index.js"
import { curveDivisor } from "./ellipticCurves.js"
import { modularCost, primality, primalityCost, smallPrimes } from "./primality.js"

export interface PrimePower {
  readonly prime: bigint
  readonly exponent: number
  readonly proven: boolean
}

export interface Factorization {
  /** In rising order. */
  readonly factors: ReadonlyArray<PrimePower>
  /** The part that was not reached, or 1. */
  readonly rest: bigint
}

/** Work kept back for writing the answer. */
const RESERVE = 5_000_000
/** Steps of the rho method between two gcds. */
const BATCH = 128

/** Pollard's rho in Brent's form: a proper divisor of a composite, unless the work left falls to `floor` first. */
const rho = (n: bigint, floor: number): bigint | undefined => {
  const stepCost = 0.9 * modularCost(n)
  for (let c = 1n; ; c++) {
    let [fixed, moving, divisor] = [2n, 2n, 1n]
    for (let step = 0, lap = 1, batch = BATCH; divisor === 1n;) {
      if (workLeft() - 2 * batch * stepCost < floor) return undefined
      spend(2 * batch * stepCost)
      const before = { fixed, moving, step, lap }
      let product = 1n
      for (let i = 0; i < batch; i++) {
        moving = (moving * moving + c) % n
        step++
        // The first half of a lap is too near `fixed` to close a cycle that an earlier lap did not.
        if (2 * step > lap) product = (product * (fixed - moving)) % n
        if (step === lap) [fixed, step, lap] = [moving, 0, 2 * lap]
      }
      divisor = Int.gcd(product, n)
      if (divisor === n && batch > 1) {
        // Every factor turned up in one batch, so it is walked again a step at a time.
        ;({ fixed, moving, step, lap } = before)
        ;[divisor, batch] = [1n, 1]
      }
    }
    if (divisor !== n) return divisor
  }
}

/** An r with r^k = n, for an n whose factors are all above 2^9. The rho method is slow on powers. */
const perfectRoot = (n: bigint): bigint | undefined => {
  for (const degree of smallPrimes()) {
    if (9 * Number(degree) > Int.roughBits(n)) break
    const root = Int.integerRoot(n, Number(degree))
    if (Int.power(root, degree) === n) return root
  }
  return undefined
}

const FERMAT_STEPS = 16

/** Fermat's method: a divisor of an odd n that is no square, if one lies very near √n. */
const nearRoot = (n: bigint): bigint | undefined => {
  for (let a = Int.integerRoot(n, 2) + 1n, step = 0; step < FERMAT_STEPS; a++, step++) {
    const b = Int.integerRoot(a * a - n, 2)
    if (b * b === a * a - n) return a - b
  }
  return undefined
}

/** The rho method is the quicker for factors of up to about seven digits, which take this many products. */
const RHO_PRODUCTS = 12_000

const findDivisor = (n: bigint): bigint | undefined => {
  const floor = 2 * RESERVE + primalityCost(n)
  return (
    perfectRoot(n) ??
    nearRoot(n) ??
    rho(n, Math.max(floor, workLeft() - RHO_PRODUCTS * modularCost(n))) ??
    curveDivisor(n, floor)
  )
}

/** The prime factors of n ≥ 1, as far as the call's work reaches. */
export const factorize = (n: bigint): Factorization => {
  const factors: PrimePower[] = []
  let rest = n
  const takeOut = (prime: bigint, proven: boolean): void => {
    let exponent = 0
    for (; Int.floorMod(rest, prime) === 0n; exponent++) rest = Int.divide(rest, prime)
    if (exponent > 0) factors.push({ prime, exponent, proven })
  }
  for (const prime of smallPrimes()) takeOut(prime, true)
  const pending = [rest]
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const part = Int.gcd(next, rest)
    if (part === 1n || (next !== n && workLeft() < primalityCost(part) + RESERVE)) continue
    const { isPrime, proven } = primality(part)
    if (isPrime) takeOut(part, proven)
    else {
      const divisor = findDivisor(part)
      if (divisor !== undefined) pending.push(Int.divide(part, divisor), divisor)
    }
  }
  return { factors: factors.sort((a, b) => (a.prime < b.prime ? -1 : 1)), rest }
}

/** Every divisor, in rising order. The caller checks that they are few. */
export const divisorsOf = (factors: ReadonlyArray<PrimePower>): bigint[] =>
  factors
    .reduce(
      (divisors, { prime, exponent }) =>
        divisors.flatMap((divisor) => Array.from({ length: exponent + 1 }, (_, k) => divisor * prime ** BigInt(k))),
      [1n],
    )
    .sort((a, b) => (a < b ? -1 : 1))

/** How many of 1 to n have no factor in common with n, from its prime factors. */
export const totientOf = (factors: ReadonlyArray<PrimePower>): bigint =>
  factors.reduce((all, { prime, exponent }) => all * (prime - 1n) * prime ** BigInt(exponent - 1), 1n)
