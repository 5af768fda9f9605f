/** The real roots of a polynomial with rational coefficients. */
import { Int, Rational, Real, Reals } from "../../numeric/index.js"
import { byMultiplicity, type Polynomial } from "./dense.js"
import { positiveRoots } from "./positiveRoots.js"
import { fromDense } from "./sparse.js"

export interface RealRoot {
  /** A fraction is exact, and so is a quadratic's square root. */
  readonly value: Real
  readonly multiplicity: number
}

/** The roots of c + b·x + a·x², in the form that subtracts no nearly equal values. */
const quadraticRoots = (c: bigint, b: bigint, a: bigint): Real[] => {
  const discriminant = Int.multiply(b, b) - 4n * Int.multiply(a, c)
  if (discriminant < 0n) return []
  const q = Reals.sqrt(discriminant)
    .add(Int.abs(b))
    .div(b < 0n ? 2 : -2)
  return [q.div(a), Real.from(c).div(q)]
}

/** For a p with simple roots, none of them 0. */
const simpleRoots = (p: Polynomial): ReadonlyArray<Real> => {
  const [c = 0n, b, a] = p
  if (b === undefined) return []
  if (a === undefined) return [Real.from(Rational.of(-c, b))]
  if (p.length === 3) return quadraticRoots(c, b, a)
  const mirrored = p.map((coefficient, k) => (k % 2 === 0 ? coefficient : -coefficient))
  return [...positiveRoots(fromDense(mirrored)).roots.map((root) => root.neg()), ...positiveRoots(fromDense(p)).roots]
}

/** Each real root once, in rising order. The coefficients run from the constant up, and are not all 0. */
export const realRoots = (coefficients: ReadonlyArray<Rational>): RealRoot[] => {
  const { zeros, factors } = byMultiplicity(coefficients)
  const roots = factors.flatMap((factor, i) => simpleRoots(factor).map((value) => ({ value, multiplicity: i + 1 })))
  if (zeros > 0) roots.push({ value: Real.from(0), multiplicity: zeros })
  return roots.sort((a, b) => a.value.compare(b.value, "which of two roots is larger"))
}
