/** Linear least squares by the normal equations, in any arithmetic. Only doubles suffer from their squared condition. */
import { spend, type Task } from "../budget/index.js"
import type { Scalars } from "../calculus/arithmetic/series.js"

export type Vector<T> = ReadonlyArray<T>
/** Of a symmetric matrix, row i has only its first i + 1 entries. */
export type Triangle<T> = ReadonlyArray<Vector<T>>

/** One point: the model less the observation, and its slope by each parameter. */
export interface Row<T> {
  readonly residual: T
  readonly slopes: Vector<T>
  readonly weight: T | undefined
}

export interface Normal<T> {
  readonly rows: ReadonlyArray<Row<T>>
  /** JᵀWJ, JᵀWr and rᵀWr. */
  readonly matrix: Triangle<T>
  readonly gradient: Vector<T>
  readonly squares: T
}

const PRODUCT_COST = 12
const ROWS_IN_A_STEP = 32

export function* normalOf<T>(base: Scalars<T>, count: number, rowAt: (place: number) => Row<T>): Task<Normal<T>> {
  const rows: Array<Row<T>> = []
  // The residual is one more column, so that one triangle holds all three sums.
  const sums: T[][] = []
  for (let place = 0; place < count; place++) {
    const row = rowAt(place)
    const columns = [...row.slopes, row.residual]
    spend(PRODUCT_COST * columns.length ** 2)
    for (const [i, x] of columns.entries()) {
      const [weighted, line] = [row.weight === undefined ? x : base.mul(x, row.weight), (sums[i] ??= [])]
      for (let j = 0; j <= i; j++) {
        const part = base.mul(weighted, columns[j] as T)
        line[j] = place === 0 ? part : base.add(line[j] as T, part)
      }
    }
    if (rows.push(row) % ROWS_IN_A_STEP === 0) yield
  }
  const gradient = sums.pop() ?? []
  const squares = gradient.pop() as T
  return { rows, matrix: sums, gradient, squares }
}

/** A positive definite matrix as L·D·Lᵀ. */
export interface Factors<T> {
  readonly diagonal: Vector<T>
  /** L⁻ᵀ·b. */
  readonly back: (b: Vector<T>) => T[]
  readonly solve: (b: Vector<T>) => T[]
}

/** `undefined` unless every pivot is positive. */
export const factored = <T>(
  base: Scalars<T>,
  matrix: Triangle<T>,
  isPositive: (pivot: T) => boolean,
): Factors<T> | undefined => {
  const less = (first: T, xs: Vector<T>, at: (k: number) => T): T =>
    xs.reduce((rest, x, k) => base.sub(rest, base.mul(x, at(k))), first)
  const [lower, diagonal]: [T[][], T[]] = [[], []]
  spend(PRODUCT_COST * matrix.length ** 3)
  for (const [i, row] of matrix.entries()) {
    const scaled: T[] = []
    for (let j = 0; j < i; j++) scaled.push(less(row[j] as T, scaled, (k) => lower[j]?.[k] as T))
    const line = scaled.map((x, j) => base.div(x, diagonal[j] as T))
    const pivot = less(row[i] as T, scaled, (k) => line[k] as T)
    if (!isPositive(pivot)) return undefined
    lower.push(line)
    diagonal.push(pivot)
  }
  const back = (b: Vector<T>): T[] =>
    b.reduceRight<T[]>((later, x, i) => [less(x, later, (k) => lower[i + 1 + k]?.[i] as T), ...later], [])
  const solve = (b: Vector<T>): T[] => {
    const forward: T[] = []
    for (const [i, x] of b.entries()) forward.push(less(x, forward, (k) => lower[i]?.[k] as T))
    return back(forward.map((x, i) => base.div(x, diagonal[i] as T)))
  }
  return { diagonal, back, solve }
}

/** Parameters, and the errors that they move with. */
export interface Fitted<T> {
  readonly values: Vector<T>
  /** For each error, the slope of each parameter. With weights, the errors are those of the observations. */
  readonly slopes: ReadonlyArray<Vector<T>>
  /** Without weights, the errors are independent and have these variances, which give the covariance s²·(JᵀJ)⁻¹. */
  readonly variances: Vector<T>
}

export const fittedOf = <T>(
  base: Scalars<T>,
  values: Vector<T>,
  { rows, squares }: Pick<Normal<T>, "rows" | "squares">,
  { diagonal, back, solve }: Factors<T>,
): Fitted<T> => {
  const units = diagonal.map((_, k) => diagonal.map((_, i) => base.whole(Number(i === k))))
  if (rows[0]?.weight === undefined) {
    const variance = base.div(squares, base.whole(Math.max(1, rows.length - values.length)))
    return { values, slopes: units.map(back), variances: diagonal.map((pivot) => base.div(variance, pivot)) }
  }
  const slopes = rows.map((row) => solve(row.slopes).map((x) => base.mul(x, row.weight as T)))
  return { values, slopes, variances: [] }
}
