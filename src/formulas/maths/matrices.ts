/** Exact linear algebra on fractions. */
import { spend } from "../../budget/index.js"
import { Int, Rational } from "../../numeric/index.js"
import { clearDenominators, commonDenominator } from "../proportions.js"
import * as Modular from "./modular.js"

export type Vector = ReadonlyArray<Rational>
/** Rows of one length. There is at least one row and one column. */
export type Matrix = ReadonlyArray<Vector>

export const widthOf = (matrix: Matrix): number => matrix[0]?.length ?? 0

export const entry = (matrix: Matrix, row: number, column: number): Rational => matrix[row]?.[column] ?? Rational.ZERO

const identity = (size: number): Matrix =>
  Array.from({ length: size }, (_, i) =>
    Array.from({ length: size }, (_, j) => (i === j ? Rational.ONE : Rational.ZERO)),
  )

export const transpose = <A>(rows: ReadonlyArray<ReadonlyArray<A>>): A[][] =>
  (rows[0] ?? []).map((_, j) => rows.map((row) => row[j] as A))

export const scale = (matrix: Matrix, factor: Rational): Matrix => matrix.map((row) => row.map((x) => x.mul(factor)))

export const add = (a: Matrix, b: Matrix): Matrix => a.map((row, i) => row.map((x, j) => x.add(entry(b, i, j))))

export const trace = (matrix: Matrix): Rational => Rational.sum(matrix.map((_, i) => entry(matrix, i, i)))

/** A vector as whole numbers over one denominator, with the length of the longest. */
const overCommon = (vector: Vector) => {
  const denominator = commonDenominator(vector)
  const numerators = clearDenominators(vector, denominator)
  spend(vector.reduce((work, { bits }) => work + 300 + bits, 0))
  return { numerators, denominator, bits: Math.max(...numerators.map(Int.roughBits)) }
}

export const multiply = (a: Matrix, b: Matrix): Matrix => {
  const columns = transpose(b).map(overCommon)
  return a.map(overCommon).map((row) =>
    columns.map((column) => {
      spend(1.5 * b.length * Int.productCost(row.bits, column.bits))
      const sum = row.numerators.reduce((total, x, k) => total + x * (column.numerators[k] ?? 0n), 0n)
      return Rational.of(sum, Int.multiply(row.denominator, column.denominator))
    }),
  )
}

/** A square matrix to a power of 0 or more. */
export const power = (matrix: Matrix, exponent: bigint): Matrix => {
  let result = identity(matrix.length)
  for (const bit of exponent.toString(2)) {
    result = multiply(result, result)
    if (bit === "1") result = multiply(result, matrix)
  }
  return result
}

export interface Reduction {
  /** The reduced row echelon form. */
  readonly rows: Matrix
  /** The column of each row's leading 1. Their count is the rank. */
  readonly pivots: ReadonlyArray<number>
  /** The determinant, if the matrix is square. */
  readonly determinant: Rational
}

/** Gauss–Jordan elimination in Bareiss's form: every division is exact, so the entries stay whole and short. */
export const reduce = (matrix: Matrix): Reduction => {
  const scaled = matrix.map(overCommon)
  let rows = scaled.map(({ numerators }) => numerators)
  const pivots: number[] = []
  let [previous, sign] = [1n, 1n]
  for (let column = 0; column < widthOf(matrix); column++) {
    const rank = pivots.length
    const found = rows.findIndex((row, i) => i >= rank && row[column] !== 0n)
    const lead = rows[found]
    if (lead === undefined) continue
    if (found !== rank) [rows, sign] = [rows.with(found, rows[rank] ?? lead).with(rank, lead), -sign]
    const [pivot, leadBits] = [lead[column] ?? 1n, Math.max(...lead.map(Int.roughBits))]
    rows = rows.map((row, i) => {
      if (i === rank) return row
      const factor = row[column] ?? 0n
      const bits = row.reduce((most, x) => Math.max(most, Int.roughBits(x)), 0)
      const cost = 2 * Int.productCost(bits, leadBits) + Int.quotientCost(bits + leadBits, Int.roughBits(previous))
      return row.map((x, j) => {
        const above = lead[j] ?? 0n
        spend(x === 0n && above === 0n ? 40 : cost)
        return x === 0n && above === 0n ? x : (x * pivot - above * factor) / previous
      })
    })
    pivots.push(column)
    previous = pivot
  }
  const scaling = scaled.reduce((product, { denominator }) => Int.multiply(product, denominator), 1n)
  return {
    rows: rows.map((row) => row.map((x) => (x === 0n ? Rational.ZERO : Rational.of(x, previous)))),
    pivots,
    determinant: pivots.length === matrix.length ? Rational.of(sign * previous, scaling) : Rational.ZERO,
  }
}

/** Work modulo primes grows slowly with the count of rows, but with the square of the entries' length. */
const suitsPrimes = (matrix: Matrix): boolean =>
  matrix.length >= 8 && matrix.every((row) => row.every(({ bits }) => bits <= matrix.length ** 2))

/** For the rows [A | B], where A is square and B may have no columns: det A and the X with A·X = B, unless A is singular. */
export const solve = (augmented: Matrix): { determinant: Rational; solution: Matrix } | undefined => {
  const size = augmented.length
  if (!suitsPrimes(augmented)) {
    const { rows, pivots, determinant } = reduce(augmented)
    return pivots[size - 1] === size - 1 ? { determinant, solution: rows.map((row) => row.slice(size)) } : undefined
  }
  const scaled = augmented.map(overCommon)
  const found = Modular.cramer(scaled.map(({ numerators }) => numerators))
  if (found === undefined) return undefined
  const { determinant, numerators } = found
  const scaling = scaled.reduce((product, { denominator }) => Int.multiply(product, denominator), 1n)
  return {
    determinant: Rational.of(determinant, scaling),
    solution: augmented.map((row, i) =>
      row.slice(size).map((_, j) => Rational.of(numerators[j * size + i] ?? 0n, determinant)),
    ),
  }
}

/** The inverse of a square matrix, unless it is singular. */
export const inverse = (matrix: Matrix): Matrix | undefined =>
  solve(identity(matrix.length).map((unit, i) => [...(matrix[i] ?? []), ...unit]))?.solution

/** The first `width` columns that have no pivot: the unknowns that can take any value. */
export const freeColumns = ({ pivots }: Reduction, width: number): number[] =>
  Array.from({ length: width }, (_, j) => j).filter((j) => !pivots.includes(j))

/** A basis of the x with A·x = 0, where A is the first `width` columns: one vector for each free column. */
export const nullSpace = (reduction: Reduction, width: number): Matrix =>
  freeColumns(reduction, width).map((free) =>
    Array.from({ length: width }, (_, j) =>
      j === free ? Rational.ONE : entry(reduction.rows, reduction.pivots.indexOf(j), free).neg(),
    ),
  )

/** The Faddeev–LeVerrier recurrence, which takes a product of matrices for each coefficient. */
const byTraces = (matrix: Matrix): Vector => {
  const coefficients = [Rational.ONE]
  let factor = identity(matrix.length)
  for (let k = 1; k <= matrix.length; k++) {
    const product = multiply(matrix, factor)
    const coefficient = trace(product).div(-k)
    coefficients.push(coefficient)
    factor = product.map((row, i) => row.with(i, entry(product, i, i).add(coefficient)))
  }
  return coefficients.reverse()
}

/** The coefficients of det(x·I − A), from the constant up. */
export const characteristicPolynomial = (matrix: Matrix): Vector => {
  const denominator = suitsPrimes(matrix) ? commonDenominator(matrix.flat()) : undefined
  if (denominator === undefined) return byTraces(matrix)
  const whole = Modular.characteristic(matrix.map((row) => clearDenominators(row, denominator)))
  return whole.map((coefficient, k) => Rational.of(coefficient, Int.power(denominator, BigInt(matrix.length - k))))
}
