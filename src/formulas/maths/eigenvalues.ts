/** Eigenvalues, as the roots of the characteristic polynomial. */
import { undecidable, Undecidable, unsupported } from "../../errors/index.js"
import * as B from "../../numeric/Ball.js"
import type { Ball } from "../../numeric/Ball.js"
import { Complex } from "../../numeric/Complex.js"
import { Rational, Real, Reals } from "../../numeric/index.js"
import { fractionsOf } from "../monotone.js"
import { byMultiplicity } from "../polynomials/dense.js"
import { complexRoots, type Part, realRoots } from "../polynomials/index.js"
import { characteristicPolynomial } from "./matrices.js"

type Rows = ReadonlyArray<ReadonlyArray<Complex>>

/** The digits of a ball at the first working precision. */
const FIRST_DIGITS = 46
/** A root that comes from irrational entries is found once, to more digits than can be printed. */
const DIGITS = 215
const BITS = 760

const isZero = (x: Real): boolean => x.rational?.isZero() === true
const repeated = <A>(value: A, count: number): A[] => Array.from({ length: count }, () => value)

/** Faddeev–LeVerrier, as in matrices.ts, for entries of any kind. */
const polynomialOf = (rows: Rows): Complex[] => {
  const fractions = rows.map((row) =>
    row.every(({ im }) => isZero(im)) ? fractionsOf(row.map(({ re }) => re)) : undefined,
  )
  if (fractions.every((row) => row !== undefined))
    return characteristicPolynomial(fractions).map((c) => Complex.from(Real.from(c)))
  const total = (terms: ReadonlyArray<Complex | undefined>): Complex =>
    terms.reduce<Complex>((sum, term) => sum.add(term ?? 0), Complex.from(0))
  const coefficients = [Complex.from(1)]
  let product = rows
  for (let k = 1; k <= rows.length; k++) {
    const coefficient = total(product.map((row, i) => row[i])).div(-k)
    coefficients.unshift(coefficient)
    const factor = product.map((row, i) => row.map((x, j) => (i === j ? x.add(coefficient) : x)))
    if (k < rows.length)
      product = rows.map((row) => row.map((_, j) => total(row.map((x, i) => factor[i]?.[j]?.mul(x)))))
  }
  return coefficients
}

const around = (centre: Rational, error: Ball): Real => {
  const ball = B.widen(B.fromRational(centre, BITS), error, BITS)
  return Real.constant(() => ball)
}

const ofFractions = (coefficients: ReadonlyArray<Rational>): Complex[] => {
  const partOf = ({ value, enclose }: Part): Real => (enclose ? Real.constant(enclose) : Real.from(value))
  const roots = complexRoots(coefficients, FIRST_DIGITS)
  // The roots of a quadratic have closed forms, which later steps can cancel exactly.
  const real = byMultiplicity(coefficients).factors.every(({ length }) => length <= 3)
    ? realRoots(coefficients)
    : roots
        .filter(({ im }) => im.value.isZero())
        .map(({ re, multiplicity }) => ({ value: partOf(re), multiplicity }))
        .sort((a, b) => a.value.compare(b.value, "which of two eigenvalues is larger"))
  const pairs = roots.filter(({ im }) => !im.value.isZero())
  return [
    ...real.flatMap(({ value, multiplicity }) => repeated(Complex.from(value), multiplicity)),
    ...pairs.flatMap(({ re, im, multiplicity }) => repeated(Complex.of(partOf(re), partOf(im)), multiplicity)),
  ]
}

const tooClose = (): Undecidable =>
  undecidable(
    "Two eigenvalues cannot be told apart, as some entries are not fractions.",
    "Take a common factor such as sqrt(2) out of the matrix, or round its entries.",
  )

/**
 * The disc of radius n·|p(z)/p′(z)| around z holds a root. If n such discs do not meet, each holds one, and it is real
 * if the centre is. The centres are the roots for fractions near the coefficients.
 */
const ofReals = (coefficients: ReadonlyArray<Real>): Complex[] => {
  const near = coefficients.map((c) => {
    const ball = B.known(c.at(BITS))
    return (
      c.rational ??
      (B.sign(ball) ? Rational.from(ball.mid).mul(Rational.from(2).pow(BigInt(ball.exponent))) : Rational.ZERO)
    )
  })
  const roots = complexRoots(near, DIGITS)
  const degree = coefficients.length - 1
  const discs = roots.map(({ re, im, multiplicity }) => {
    if (multiplicity > 1) throw tooClose()
    const z = Complex.of(around(re.value, B.ZERO), im.value.isZero() ? 0 : around(im.value, B.ZERO))
    let [value, slope] = [Complex.from(0), Complex.from(0)]
    for (const c of coefficients.toReversed()) [value, slope] = [value.mul(z).add(c), slope.mul(z).add(value)]
    const size = (w: Complex): Ball => B.known(Reals.abs(w.re).add(Reals.abs(w.im)).at(BITS))
    if (!B.sign(size(slope))) throw tooClose()
    const radius = B.div(B.mul(B.integer(2 * degree), size(value), 64), size(slope), 64)
    return Complex.of(around(re.value, radius), im.value.isZero() ? 0 : around(im.value, radius))
  })
  const meet = (x: Real, y: Real): boolean => B.overlap(B.known(x.at(BITS)), B.known(y.at(BITS)), BITS)
  if (discs.some((a, i) => discs.slice(0, i).some((b) => meet(a.re, b.re) && meet(a.im, b.im)))) throw tooClose()
  return discs
}

/** Each as often as it is repeated: the real ones in rising order, and then the conjugate pairs. */
export const eigenvalues = (rows: Rows): Complex[] => {
  const isEmpty = (side: number): boolean =>
    rows.every((row, i) => row.every(({ re, im }, j) => (j - i) * side <= 0 || (isZero(re) && isZero(im))))
  const diagonal = rows.map((row, i) => row[i] ?? Complex.from(0))
  if (isEmpty(1) || isEmpty(-1)) {
    const real = Reals.sorted(diagonal.filter(({ im }) => isZero(im)).map(({ re }) => re))
    return [...real.map((x) => Complex.from(x)), ...diagonal.filter(({ im }) => !isZero(im))]
  }
  const polynomial = polynomialOf(rows)
  const [c, b] = polynomial
  const coefficients = polynomial.every(({ im }) => isZero(im)) ? polynomial.map(({ re }) => re) : undefined
  const fractions = coefficients && fractionsOf(coefficients)
  if (fractions) return ofFractions(fractions)
  if (b && c && rows.length === 2) {
    const gap = b.mul(b).sub(c.mul(4)).pow(Rational.HALF)
    return (isZero(gap.im) ? [gap.neg(), gap] : [gap, gap.neg()]).map((root) => root.sub(b).div(2))
  }
  if (coefficients) return ofReals(coefficients)
  throw unsupported(
    "A complex matrix larger than 2×2 must be Hermitian or triangular to have its eigenvalues found.",
    "For A + Bi, the real matrix [[A, -B], [B, A]] has the same eigenvalues, along with their conjugates.",
  )
}
