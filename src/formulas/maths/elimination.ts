/** Determinants and linear systems of any real or complex numbers. Fractions take the exact route of matrices.ts. */
import { Complex } from "../../numeric/Complex.js"
import { evidentSign } from "../../numeric/decisions.js"
import { Real } from "../../numeric/index.js"
import { fractionsOf } from "../monotone.js"
import { solve } from "./matrices.js"

type Rows = ReadonlyArray<ReadonlyArray<Complex>>

export interface Elimination {
  readonly determinant: Complex
  /** The X with A·X = B, unless A is singular. */
  readonly solution: Rows | undefined
}

const ZERO = (): Complex => Complex.from(Real.from(0))

const exactly = (rows: Rows): Elimination | undefined => {
  const isReal = rows.every((row) => row.every(({ im }) => im.rational?.isZero() === true))
  const fractions = isReal ? rows.map((row) => fractionsOf(row.map(({ re }) => re))) : [undefined]
  if (!fractions.every((row) => row !== undefined)) return undefined
  const found = solve(fractions)
  if (found === undefined) return { determinant: ZERO(), solution: undefined }
  const solution = found.solution.map((row) => row.map((x) => Complex.from(Real.from(x))))
  return { determinant: Complex.from(Real.from(found.determinant)), solution }
}

/** The size of an entry, or 0 if it is not plainly other than zero. */
const evidentSize = ({ re, im }: Complex): number =>
  [re, im].reduce((size, part) => size + (evidentSign(part) ? Math.abs(part.toNumber()) + Number.MIN_VALUE : 0), 0)

const QUESTION = "whether the matrix is singular"

/** The largest entry keeps the bounds narrow. Only when none is plainly other than zero must that be decided. */
const pivotAmong = (entries: ReadonlyArray<Complex>): number => {
  const sizes = entries.map(evidentSize)
  const largest = Math.max(...sizes)
  return largest > 0
    ? sizes.indexOf(largest)
    : entries.findIndex(({ re, im }) => re.sign(QUESTION) !== 0 || im.sign(QUESTION) !== 0)
}

/** Gauss–Jordan elimination of the rows [A | B], where A is square and B may have no columns. */
export const eliminate = (augmented: Rows): Elimination => {
  const exact = exactly(augmented)
  if (exact) return exact
  // Each step drops the column that it has cleared.
  let rows = augmented
  let determinant = Complex.from(Real.from(1))
  for (let step = 0; step < augmented.length; step++) {
    const offset = pivotAmong(rows.slice(step).map(([first = ZERO()]) => first))
    if (offset < 0) return { determinant: ZERO(), solution: undefined }
    const [pivot = ZERO(), ...rest] = rows[step + offset] ?? []
    const lead = rest.map((x) => x.div(pivot))
    determinant = determinant.mul(offset === 0 ? pivot : pivot.neg())
    rows = rows
      .with(step + offset, rows[step] ?? [])
      .map(([factor = ZERO(), ...row], i) =>
        i === step ? lead : row.map((x, j) => x.sub(factor.mul(lead[j] ?? ZERO()))),
      )
  }
  return { determinant, solution: rows }
}
