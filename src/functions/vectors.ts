/** Vectors, which are lists, and matrices, which are lists of rows. All the entries of one have one unit. */
import { note } from "../budget/index.js"
import { mayBeComplex, size as sizeOfTerm } from "../calculus/ComplexTerm.js"
import { Term } from "../calculus/Term.js"
import { invalid, noSolution } from "../errors/index.js"
import { eigenvalues } from "../formulas/maths/eigenvalues.js"
import { eliminate } from "../formulas/maths/elimination.js"
import { transpose } from "../formulas/maths/matrices.js"
import { dataOf, sumOfProducts } from "../formulas/statistics/summary.js"
import { Complex } from "../numeric/Complex.js"
import { Int, Real, Reals } from "../numeric/index.js"
import {
  asFactor,
  checkLength,
  leaves,
  list,
  number,
  power,
  product,
  type Quantity,
  quantity,
  type Value,
} from "../values/index.js"
import * as Scalar from "../values/Scalar.js"
import type { Family } from "./entry.js"
import { type NamedArgs, spreadsheet } from "./spreadsheet.js"

type Vector = ReadonlyArray<Scalar.Scalar>
type Rows = ReadonlyArray<Vector>

interface Matrix {
  readonly amounts: Vector
  /** A vector is one column. */
  readonly rows: Rows
  readonly width: number
  readonly isVector: boolean
  /** 1 of its unit. */
  readonly unit: Quantity
}

const [ZERO, ONE] = [Real.from(0), Real.from(1)]

/** The length of the rows, or `undefined` for a vector. */
const widthIn = (args: NamedArgs, parameter: string): number | undefined => {
  const { items, depth } = args.args.list(args.place(parameter))
  const widths = new Set(items.map((row) => (row.kind === "list" ? row.items.length : undefined)))
  if (widths.size <= 1 && depth <= 2) return [...widths][0]
  throw invalid(
    `${args.what(parameter)} must be a list of numbers, or of rows of one length.`,
    "Write a matrix as [[1, 2], [3, 4]].",
  )
}

const inRows = <A>(entries: ReadonlyArray<A>, width: number): A[][] =>
  Array.from({ length: entries.length / width }, (_, i) => entries.slice(i * width, (i + 1) * width))

const matrixIn = (args: NamedArgs, parameter: string): Matrix => {
  const [width, entries] = [widthIn(args, parameter), args.column(parameter)]
  return {
    amounts: entries.scalars,
    rows: inRows(entries.scalars, width ?? 1),
    width: width ?? 1,
    isVector: width === undefined,
    unit: entries.like(ONE),
  }
}

const shapeOf = ({ rows, width, isVector }: Matrix): string =>
  isVector ? `a vector of ${rows.length}` : `${rows.length}×${width}`

const squareIn = (args: NamedArgs): Matrix => {
  const matrix = matrixIn(args, "a")
  if (matrix.rows.length === matrix.width) return matrix
  throw invalid(
    `${args.name} needs a square matrix, and this is ${shapeOf(matrix)}.`,
    "Write a matrix as [[1, 2], [3, 4]].",
  )
}

/** `x` times a quantity, which gives it that quantity's unit. */
const times = (x: Scalar.Scalar, { amount, measure }: Quantity): Quantity => quantity(Scalar.mul(x, amount), measure)

/** The rows as a sheet's matrix in this unit, or with `isVector` as one flat list. */
const written = (rows: Rows, unit: Quantity, isVector: boolean): Value => {
  const entries = rows.map((row) => row.map((x) => times(x, unit)))
  return list(isVector ? entries.flat() : entries.map((row) => list(row, "array")), "array")
}

const areReal = (vector: Vector): vector is ReadonlyArray<Real> => vector.every((x) => x instanceof Real)

const inner = (a: Vector, b: Vector): Scalar.Scalar =>
  areReal(a) && areReal(b)
    ? sumOfProducts(dataOf(a), dataOf(b))
    : a.map((x, i) => Scalar.mul(x, b[i] ?? ZERO)).reduce(Scalar.add)

/** As in NumPy, a vector is a row on the left and a column on the right. */
const multiplied = (args: NamedArgs): Value => {
  const [a, b] = [matrixIn(args, "a"), matrixIn(args, "b")]
  const [rows, columns] = [a.isVector ? [a.amounts] : a.rows, transpose(b.rows)]
  if (rows[0]?.length !== b.rows.length) {
    throw invalid(
      `${args.name} cannot multiply ${shapeOf(a)} by ${shapeOf(b)}.`,
      "The rows of the first must be as long as the columns of the second.",
    )
  }
  checkLength(rows.length * columns.length)
  const unit = product(a.unit, 1, b.unit)
  if (!a.isVector || !b.isVector)
    return written(
      rows.map((row) => columns.map((column) => inner(row, column))),
      unit,
      a.isVector || b.isVector,
    )
  const total = times(inner(a.amounts, b.amounts), unit)
  return total.measure.isPlain && (a.unit.percent ?? b.unit.percent)
    ? quantity(total.amount, total.measure, "scaled")
    : total
}

const cross = (args: NamedArgs): Value => {
  const [a, b] = [matrixIn(args, "a"), matrixIn(args, "b")]
  if (![a, b].every(({ amounts }) => amounts.length === 3)) {
    throw invalid("cross needs two vectors of 3 items.", "For vectors in a plane, add a third item of 0.")
  }
  const term = (i: number, j: number): Scalar.Scalar => Scalar.mul(a.amounts[i % 3] ?? ZERO, b.amounts[j % 3] ?? ZERO)
  return written([[1, 2, 3].map((i) => Scalar.sub(term(i, i + 1), term(i + 1, i)))], product(a.unit, 1, b.unit), true)
}

const norm = (args: NamedArgs): Value => {
  const { amounts, unit, isVector } = matrixIn(args, "a")
  const p = args.real("p", { least: 1, wording: "1 or more" }, 2)
  if (!isVector && args.has("p"))
    throw invalid("norm takes p only for a vector.", "Leave p out for a matrix's Frobenius norm.")
  if (!isVector) note("The norm of a matrix is Frobenius's: the root of the sum of its squared entries.")
  const parts = amounts.flatMap((x): Scalar.Scalar[] => (x instanceof Complex ? [x.re, x.im] : [x]))
  const size = (x: Scalar.Scalar): Scalar.Scalar =>
    x instanceof Term ? sizeOfTerm(x) : x instanceof Complex ? x.abs() : Reals.abs(x)
  const isPlain = Scalar.is(p, 2n) && !amounts.some((x) => x instanceof Term && mayBeComplex(x))
  const total = isPlain ? inner(parts, parts) : amounts.map((x) => Scalar.pow(size(x), p)).reduce(Scalar.add)
  return times(Scalar.pow(total, ONE.div(p)), asFactor(unit))
}

const known = (args: NamedArgs, rows: Rows): Complex[][] =>
  rows.map((row) => row.map((x) => Complex.from(x instanceof Term ? args.within("a", x) : x)))

/** Expansion by minors has no division, so it suits a body of solve. It takes n! products. */
const LARGEST_EXPANDED = 6

const expanded = ([top = [], ...rest]: Rows): Scalar.Scalar =>
  rest.length === 0
    ? (top[0] ?? ONE)
    : top
        .map((x, j) => Scalar.mul(j % 2 === 0 ? x : x.neg(), expanded(rest.map((row) => row.toSpliced(j, 1)))))
        .reduce(Scalar.add)

const determinant = (args: NamedArgs): Value => {
  const { rows, amounts, width, unit } = squareIn(args)
  const isBody = width <= LARGEST_EXPANDED && amounts.some((x) => x instanceof Term)
  return times(
    isBody ? expanded(rows) : eliminate(known(args, rows)).determinant.simplest(),
    power(unit, number(width)),
  )
}

/** The X with A·X = B. */
const solved = (args: NamedArgs, a: Rows, b: Rows): Rows => {
  const { solution } = eliminate(
    known(
      args,
      a.map((row, i) => [...row, ...(b[i] ?? [])]),
    ),
  )
  if (solution !== undefined) return solution.map((row) => row.map((x) => x.simplest()))
  throw noSolution(
    "The matrix is singular: its determinant is 0.",
    "Look for a row that is a combination of the others. linear_system, through run_calculator, describes all solutions.",
  )
}

const identityLike = (rows: Rows): Rows => rows.map((row, i) => row.map((_, j) => (i === j ? ONE : ZERO)))

const inverse = (args: NamedArgs): Value => {
  const { rows, unit } = squareIn(args)
  return written(solved(args, rows, identityLike(rows)), product(number(1), -1, unit), false)
}

const linearSystem = (args: NamedArgs): Value => {
  const [a, b] = [squareIn(args), matrixIn(args, "b")]
  args.checkPaired(a.rows, b.rows)
  return written(solved(args, a.rows, b.rows), product(b.unit, -1, a.unit), b.isVector)
}

const matrixPower = (args: NamedArgs): Value => {
  const [{ rows, unit }, count] = [squareIn(args), args.args.integer(1)]
  const identity = identityLike(rows)
  const after = (a: Rows, b: Rows): Rows => {
    const columns = transpose(b)
    return a.map((row) => columns.map((column) => inner(row, column)))
  }
  const base = count < 0n ? solved(args, rows, identity) : rows
  const digits = Array.from(Int.abs(count).toString(2))
  const raised = digits.reduce(
    (all, digit) => (digit === "1" ? after(after(all, all), base) : after(all, all)),
    identity,
  )
  return written(raised, power(unit, number(count)), false)
}

/** Its entries may be of any kind. A vector becomes a column. */
const transposeEntries = (args: NamedArgs): Value => {
  const [width, entries] = [widthIn(args, "a"), leaves(args.args.values)]
  if (width === undefined) return list(entries.map((entry) => list([entry])))
  return list(
    transpose(inRows(entries, width || 1)).map((row) => list(row, "array")),
    "array",
  )
}

const trace = (args: NamedArgs): Value => {
  const { rows, unit } = squareIn(args)
  return times(rows.map((row, i) => row[i] ?? ZERO).reduce(Scalar.add), asFactor(unit))
}

const spectrum = (args: NamedArgs): Value => {
  const { rows, unit } = squareIn(args)
  return written([eigenvalues(known(args, rows)).map((x) => x.simplest())], asFactor(unit), true)
}

const lists = ["a", "b"]
const traces = true

export const vectors: Family = {
  dot: spreadsheet("a, b", "the sum of two vectors' products, with no conjugate", multiplied, { lists, traces }),
  cross: spreadsheet("a, b", "the cross product", cross, { lists, traces }),
  norm: spreadsheet("a, p?", "a vector's length, or its p-norm", norm, { lists, traces, aliases: ["linalg.norm"] }),
  mmult: spreadsheet(
    "a, b",
    "the matrix product. A vector is a row on the left and a column on the right",
    multiplied,
    { lists, traces, aliases: ["matmul"] },
  ),
  matrix_power: spreadsheet("a, n", "the matrix product of n copies of a", matrixPower, { lists, traces }),
  transpose: spreadsheet("a", "rows for columns. A vector becomes a column", transposeEntries, { lists, traces }),
  trace: spreadsheet("a", "the sum of the diagonal", trace, { lists, traces }),
  det: spreadsheet("a", "the determinant", determinant, {
    lists,
    traces,
    aliases: ["mdeterm", "determinant", "linalg.det"],
  }),
  inverse: spreadsheet("a", "the inverse matrix", inverse, { lists, aliases: ["inv", "minverse", "linalg.inv"] }),
  eigenvalues: spreadsheet("a", "the real eigenvalues in rising order, and then the complex pairs", spectrum, {
    lists,
    aliases: ["eigvals", "linalg.eigvals"],
  }),
  linsolve: spreadsheet("a, b", "the x with mmult(a, x) = b", linearSystem, {
    lists,
    aliases: ["lusolve", "linalg.solve"],
  }),
}
