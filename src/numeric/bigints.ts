/** BigInt operations that know what they cost. Each charges the running call before it works. */
import { spend } from "../budget/index.js"
import { grouped, limits, OverflowError } from "../errors/index.js"

export const LOG2_10 = Math.log2(10)
/** The most bits that an exact integer may have. */
export const MAX_BITS = Math.ceil(limits.exactDigits * LOG2_10)

export const abs = (n: bigint): bigint => (n < 0n ? -n : n)

/** For sorting in ascending order. */
export const compare = (a: bigint, b: bigint): -1 | 0 | 1 => (a < b ? -1 : a > b ? 1 : 0)

const double = new DataView(new ArrayBuffer(8))

/** The bits in an n past a double's range. A shift costs only what it keeps, so the large ones are tried first. */
const longBits = (n: bigint): number => {
  let rest = n
  let dropped = 0
  for (let step = rest >> 4096n === 0n ? 2048 : 2 ** 19; step >= 512;) {
    const top = rest >> BigInt(step)
    if (top === 0n) step /= 2
    else [rest, dropped] = [top, dropped + step]
  }
  return dropped + roughBits(rest)
}

/** The bits in |n|, or one more. */
export const roughBits = (n: bigint): number => {
  const approximation = Math.abs(Number(n))
  if (approximation === 0) return 0
  if (approximation === Infinity) return longBits(abs(n))
  double.setFloat64(0, approximation)
  return (double.getUint16(0) >> 4) - 1022
}

/** The bits in |n|. Zero has none. */
export const bitLength = (n: bigint): number => {
  const bits = roughBits(n)
  return bits > 53 && abs(n) >> BigInt(bits - 1) === 0n ? bits - 1 : bits
}

/** log2 |n|, to double precision. */
export const log2 = (n: bigint): number => {
  const size = Math.abs(Number(n))
  if (size < Infinity) return Math.log2(size)
  const dropped = roughBits(n) - 64
  return Math.log2(Number(abs(n) >> BigInt(dropped))) + dropped
}

/** A fractional power takes longer than a short product does, so those that `productCost` needs most are kept. */
const SHORT_GROWTH = Float64Array.from({ length: 512 }, (_, bits) => (bits / 64 + 1) ** 0.6)

/** The work in multiplying integers of these bit lengths, fitted to V8's algorithms. Dividing is three times that. */
export const productCost = (aBits: number, bBits: number): number => {
  const long = Math.max(aBits, bBits) / 64 + 1
  const shorter = Math.min(aBits, bBits)
  const short = shorter / 64 + 1
  if (short < 3) return 60 + 6 * long * short
  // An index that is not whole would be looked up as a name.
  const isKept = Number.isInteger(shorter) && shorter < SHORT_GROWTH.length
  return 60 + 6 * long * (isKept ? (SHORT_GROWTH[shorter] as number) : short ** 0.6)
}

export const quotientCost = (dividendBits: number, divisorBits: number): number =>
  3 * productCost(Math.max(0, dividendBits - divisorBits), divisorBits)

export const tooLarge = (): OverflowError =>
  new OverflowError({
    message: `The exact value would have more than ${grouped(limits.exactDigits)} digits.`,
    suggestion: "Use scientific_calculator for a correctly rounded value. Its pow(x, y, m) gives x^y mod m exactly.",
  })

/** Throws `OverflowError` unless an integer of this many bits may be held. */
export const checkBits = (bits: number): void => {
  if (!(bits <= MAX_BITS)) throw tooLarge()
}

export const multiply = (a: bigint, b: bigint): bigint => {
  const aBits = roughBits(a)
  const bBits = roughBits(b)
  checkBits(aBits + bBits - 1)
  spend(productCost(aBits, bBits))
  return a * b
}

/** The quotient rounded toward zero. */
export const divide = (a: bigint, b: bigint): bigint => {
  spend(quotientCost(roughBits(a), roughBits(b)))
  return a / b
}

/** The remainder with the sign of `b`. */
export const floorMod = (a: bigint, b: bigint): bigint => {
  spend(quotientCost(roughBits(a), roughBits(b)))
  const remainder = a % b
  return remainder !== 0n && remainder < 0n !== b < 0n ? remainder + b : remainder
}

export const floorDivide = (a: bigint, b: bigint): bigint => {
  const quotient = divide(a, b)
  return a < 0n !== b < 0n && quotient * b !== a ? quotient - 1n : quotient
}

/** base^exponent for exponent >= 0. */
export const power = (base: bigint, exponent: bigint): bigint => {
  if (exponent === 1n) return base
  if (abs(base) <= 1n) return exponent === 0n ? 1n : exponent & 1n ? base : abs(base)
  const bits = log2(base) * Number(exponent)
  checkBits(bits)
  spend(productCost(bits, bits))
  return exponent === 2n ? base * base : base ** exponent
}

const smallPowersOfTen = Array.from({ length: 256 }, (_, exponent) => 10n ** BigInt(exponent))
/** The items of a list often need the same large power. */
let lastPowerOfTen: readonly [exponent: number, power: bigint] = [0, 1n]

/** 10^exponent for exponent >= 0. It is charged, but may pass the size limit, as scaling for print needs. */
export const pow10 = (exponent: number): bigint => {
  const small = smallPowersOfTen[exponent]
  if (small !== undefined) return small
  spend(productCost(exponent * LOG2_10, exponent * LOG2_10))
  // The twos are a shift, which leaves a third fewer bits to multiply.
  if (exponent !== lastPowerOfTen[0]) lastPowerOfTen = [exponent, (5n ** BigInt(exponent)) << BigInt(exponent)]
  return lastPowerOfTen[1]
}

/** The digits of `n`, upper case. */
export const digitsOf = (n: bigint, base = 10): string => {
  const bits = roughBits(n)
  spend(base & (base - 1) ? 7 * productCost(bits, bits) : bits)
  return base > 10 ? n.toString(base).toUpperCase() : n.toString(base)
}

const SAFE = BigInt(Number.MAX_SAFE_INTEGER)

/** Euclid's algorithm, on safe integers that are not negative. It moves to 32-bit remainders as soon as they fit. */
export const smallGcd = (first: number, second: number): number => {
  if (second === 0) return first
  if (first > 0x7fffffff || second > 0x7fffffff) return smallGcd(second, first % second)
  let a = first | 0
  for (let b = second | 0; b !== 0;) {
    const remainder = (a % b) | 0
    a = b
    b = remainder
  }
  return a
}

/** Lehmer's algorithm (Knuth 4.5.2 L): it runs Euclid's on the leading bits, and applies many steps at once. */
export const gcd = (x: bigint, y: bigint): bigint => {
  let a = abs(x)
  let b = abs(y)
  if (a < b) [a, b] = [b, a]
  for (let bits = b > SAFE ? roughBits(a) : 0; b > SAFE;) {
    spend(700 + bits / 3)
    const dropped = Math.max(0, bits - 50)
    let top = Number(a >> BigInt(dropped))
    let next = Number(b >> BigInt(dropped))
    bits = top === 0 ? roughBits(a) : dropped + Math.floor(Math.log2(top)) + 1
    if (dropped > 0 && top < 2 ** 48) continue
    let [p, q, r, s] = [1, 0, 0, 1]
    while (next + r !== 0 && next + s !== 0) {
      const step = Math.floor((top + p) / (next + r))
      if (step !== Math.floor((top + q) / (next + s))) break
      ;[p, q, r, s, top, next] = [r, s, p - step * r, q - step * s, next, top - step * next]
    }
    if (q === 0) {
      ;[a, b] = [b, floorMod(a, b)]
      bits = roughBits(a)
    } else [a, b] = [BigInt(p) * a + BigInt(q) * b, BigInt(r) * a + BigInt(s) * b]
  }
  if (b === 0n) return a
  return BigInt(smallGcd(Number(b), Number(a > SAFE ? floorMod(a, b) : a % b)))
}

export const lcm = (a: bigint, b: bigint): bigint =>
  a === 0n || b === 0n ? 0n : abs(multiply(divide(a, gcd(a, b)), b))

/** The floor of the `degree`th root of n >= 0, by Newton's method from above. */
export const integerRoot = (n: bigint, degree: number): bigint => {
  const bits = roughBits(n)
  if (n < 2n) return n
  if (degree > bits) return 1n
  // A double's square root is correctly rounded, and below 2^52 that cannot carry it up to a whole number.
  if (degree === 2 && bits < 52) return BigInt(Math.floor(Math.sqrt(Number(n))))
  const k = BigInt(degree)
  const rootBits = Math.ceil(bits / degree)
  const half = BigInt((rootBits >> 1) - 2)
  let root =
    rootBits <= 44
      ? BigInt(Math.ceil(2 ** (log2(n) / degree) * (1 + 1e-11)) + 1)
      : (integerRoot(n >> (half * k), degree) + 1n) << half
  // No step of Newton's method ends below the floor of the root.
  do {
    spend(1.5 * productCost(bits, bits) + 300)
    root = degree === 2 ? (root + n / root) >> 1n : ((k - 1n) * root + n / root ** (k - 1n)) / k
  } while ((degree === 2 ? root * root : root ** k) > n)
  return root
}

/** base^exponent mod modulus, for exponent >= 0 and modulus > 0. */
export const modPow = (base: bigint, exponent: bigint, modulus: bigint): bigint => {
  const size = roughBits(modulus)
  spend(roughBits(exponent) * 5 * productCost(size, size))
  const factor = floorMod(base, modulus)
  let result = 1n % modulus
  for (const bit of exponent.toString(2)) {
    result = (result * result) % modulus
    if (bit === "1") result = (result * factor) % modulus
  }
  return result
}

/** The x in [0, modulus) with a·x = 1 mod modulus, if there is one. */
export const modInverse = (a: bigint, modulus: bigint): bigint | undefined => {
  const size = roughBits(modulus)
  let [r, nextR, x, nextX] = [modulus, floorMod(a, modulus), 0n, 1n]
  while (nextR !== 0n) {
    spend(400 + size / 2)
    const quotient = r / nextR
    ;[r, nextR, x, nextX] = [nextR, r - quotient * nextR, nextX, x - quotient * nextX]
  }
  return r === 1n ? floorMod(x, modulus) : undefined
}

/** first × (first + step) × …, `count` factors, multiplied in halves so that the large products are few. */
export const productOfRange = (first: bigint, count: number, step = 1n): bigint => {
  if (count < 2) return count === 1 ? first : 1n
  const half = count >> 1
  return multiply(productOfRange(first, half, step), productOfRange(first + BigInt(half) * step, count - half, step))
}
