/**
 * Linear algebra on whole numbers, modulo one prime after another. No entry grows, so the work is done in doubles, and
 * the Chinese remainder theorem gives the exact result once the primes' product passes Hadamard's bound on it.
 */
import { spend } from "../../budget/index.js"
import { Int } from "../../numeric/index.js"

type Rows = ReadonlyArray<ReadonlyArray<bigint>>
/** Numbers modulo a prime, each smaller in size than the prime. They may be negative. */
type Residues = Float64Array

/** Below this, a sum of `MOST_PRODUCTS` products of residues is a safe integer. */
const PRIME_BITS = 22
const MOST_PRODUCTS = 256
/** The work in one product and sum, and in reducing one sum. */
const PRODUCT_COST = 1.5
const REDUCING_COST = 4

const isPrime = (odd: number): boolean => {
  for (let divisor = 3; divisor * divisor <= odd; divisor += 2) if (odd % divisor === 0) return false
  return true
}

const primeBelow = (odd: number): number => {
  spend(8_000)
  let candidate = odd - 2
  while (!isPrime(candidate)) candidate -= 2
  return candidate
}

/** A residue of the safe integer n. It is zero exactly when the prime divides n. */
const reduced = (n: number, prime: number): number => n - prime * Math.floor(n / prime + 0.5)

const inverseOf = (n: number, prime: number): number => {
  spend(200)
  let [r, nextR, x, nextX] = [prime, n < 0 ? n + prime : n, 0, 1]
  while (nextR !== 0) {
    const quotient = Math.floor(r / nextR)
    ;[r, nextR, x, nextX] = [nextR, r - quotient * nextR, nextX, x - quotient * nextX]
  }
  return x
}

/** The sum of a[i]·b[i] for i from `start` to just before `end`, as a residue. */
const dot = (a: Residues, b: Residues, start: number, end: number, prime: number): number => {
  let sum = 0
  for (let from = start; from < end; from += MOST_PRODUCTS) {
    const to = Math.min(end, from + MOST_PRODUCTS)
    for (let i = from; i < to; i++) sum += (a[i] as number) * (b[i] as number)
    sum = reduced(sum, prime)
  }
  return sum
}

/** log2 of a bound on every minor of the rows, and on every sum of principal minors of one size: Π (1 + |row|). */
const boundOf = (rows: Rows): number =>
  rows.reduce((bits, row) => {
    spend(row.reduce((work, x) => work + 100 + Int.productCost(Int.roughBits(x), Int.roughBits(x)), 0))
    return bits + (Int.log2(row.reduce((sum, x) => sum + x * x, 1n)) + 1) / 2
  }, 1)

/**
 * Whole numbers, rebuilt from the residues that `solve` finds modulo each prime. `solve` may decline a prime that
 * divides the determinant. If too many are declined for the determinant to be other than 0, the result is `undefined`.
 */
const byPrimes = (
  rows: Rows,
  solve: (rows: Residues[], prime: number) => Residues | undefined,
): bigint[] | undefined => {
  const bits = boundOf(rows)
  const short = rows.map((row) => Float64Array.from(row, Number))
  const longest = rows.map((row) => row.reduce((most, x) => Math.max(most, Int.roughBits(x)), 0))
  const residuesOf = (prime: number): Residues[] =>
    short.map((row, i) => {
      const length = longest[i] as number
      spend(100 + row.length * (length < 50 ? REDUCING_COST : Int.quotientCost(length, PRIME_BITS)))
      const residues = new Float64Array(row.length)
      for (let j = 0; j < row.length; j++) {
        residues[j] = length < 50 ? reduced(row[j] as number, prime) : Number((rows[i]?.[j] as bigint) % BigInt(prime))
      }
      return residues
    })
  let values: bigint[] = []
  let [modulus, declined] = [1n, 0]
  for (let prime = primeBelow(2 ** PRIME_BITS + 1); Int.log2(modulus) < bits + 1; prime = primeBelow(prime)) {
    const residues = solve(residuesOf(prime), prime)
    if (residues === undefined) {
      declined += Math.log2(prime)
      if (declined > bits) return undefined
      continue
    }
    const [big, before, known] = [BigInt(prime), modulus, values]
    const inverse = inverseOf(Number(modulus % big), prime)
    spend(residues.length * 3 * Int.productCost(Int.roughBits(modulus), PRIME_BITS))
    values = Array.from(residues, (residue, i) => {
      const value = known[i] ?? 0n
      return value + before * BigInt(reduced((residue - Number(value % big)) * inverse, prime))
    })
    modulus *= big
  }
  return values
}

/** det A, then the columns of det A·A⁻¹·B, for the rows [A | B]. It is Crout's elimination, which works by dot products. */
const eliminated = (rows: Residues[], prime: number): Residues | undefined => {
  const [size, width] = [rows.length, rows[0]?.length ?? 0]
  spend(size * size * (width - (2 * size) / 3) * PRODUCT_COST + size * (2 * width - size) * 6 * REDUCING_COST)
  // The lower factor replaces the rows, and the upper one, which has 1s on its diagonal, is kept by columns.
  const upper = Array.from({ length: width }, () => new Float64Array(size))
  let determinant = 1
  for (let step = 0; step < size; step++) {
    let found = -1
    for (let i = size - 1; i >= step; i--) {
      const row = rows[i] as Residues
      row[step] = reduced((row[step] as number) - dot(row, upper[step] as Residues, 0, step, prime), prime)
      if (row[step] !== 0) found = i
    }
    const lead = rows[found]
    if (lead === undefined) return undefined
    rows[found] = rows[step] as Residues
    rows[step] = lead
    const pivot = lead[step] as number
    determinant = reduced(determinant * (found === step ? pivot : -pivot), prime)
    const inverse = inverseOf(pivot, prime)
    for (let j = step + 1; j < width; j++) {
      const column = upper[j] as Residues
      column[step] = lead[j] = reduced(((lead[j] as number) - dot(lead, column, 0, step, prime)) * inverse, prime)
    }
  }
  const result = new Float64Array(1 + size * (width - size))
  result[0] = determinant
  upper.slice(size).forEach((x, j) => {
    for (let i = size - 1; i >= 0; i--) {
      x[i] = reduced((x[i] as number) - dot(rows[i] as Residues, x, i + 1, size, prime), prime)
      result[1 + j * size + i] = reduced((x[i] as number) * determinant, prime)
    }
  })
  return result
}

/** For the rows [A | B] with A square: det A, and the columns of det A·A⁻¹·B one after another, unless A is singular. */
export const cramer = (rows: Rows): { determinant: bigint; numerators: bigint[] } | undefined => {
  const values = byPrimes(rows, eliminated)
  return values && { determinant: values[0] as bigint, numerators: values.slice(1) }
}

/** Clears all below the subdiagonal by changes of basis, which keep the characteristic polynomial (Cohen, 2.2.9). */
const toHessenberg = (rows: Residues[], prime: number): void => {
  const size = rows.length
  const factors = new Float64Array(size)
  for (let next = 1; next < size - 1; next++) {
    const found = rows.findIndex((row, i) => i >= next && row[next - 1] !== 0)
    const lead = rows[found]
    if (lead === undefined) continue
    rows[found] = rows[next] as Residues
    rows[next] = lead
    if (found !== next) for (const row of rows) [row[found], row[next]] = [row[next] as number, row[found] as number]
    const inverse = inverseOf(lead[next - 1] as number, prime)
    for (let i = next + 1; i < size; i++) {
      const row = rows[i] as Residues
      const factor = (factors[i] = reduced((row[next - 1] as number) * inverse, prime))
      for (let j = next - 1; j < size; j++) row[j] = reduced((row[j] as number) - factor * (lead[j] as number), prime)
    }
    for (const row of rows) row[next] = reduced((row[next] as number) + dot(row, factors, next + 1, size, prime), prime)
  }
}

/** The polynomial of each leading block of a Hessenberg matrix follows from those of the smaller blocks. */
const characteristicResidues = (rows: Residues[], prime: number): Residues => {
  const size = rows.length
  spend(size ** 3 * (0.5 * REDUCING_COST + 0.7 * PRODUCT_COST) + 400 * size)
  toHessenberg(rows, prime)
  /** Item m of list k is the coefficient of x^k for the block of m rows. */
  const powers = Array.from({ length: size + 1 }, () => new Float64Array(size + 1))
  const weights = new Float64Array(size)
  ;(powers[0] as Residues)[0] = 1
  for (let m = 0; m < size; m++) {
    for (let i = m, product = 1; i >= 0; i--) {
      const row = rows[i] as Residues
      weights[i] = reduced(product * (row[m] as number), prime)
      product = reduced(product * (row[i - 1] ?? 0), prime)
    }
    for (let k = 0; k <= m + 1; k++) {
      const list = powers[k] as Residues
      list[m + 1] = reduced((k === 0 ? 0 : (powers[k - 1]?.[m] as number)) - dot(weights, list, k, m + 1, prime), prime)
    }
  }
  return Float64Array.from(powers, (list) => list[size] as number)
}

/** The coefficients of det(x·I − A), from the constant up. */
export const characteristic = (rows: Rows): bigint[] => byPrimes(rows, characteristicResidues) as bigint[]
