/** The rules for single points. They are exact where `Real` is, and throw the errors that a user would see. */
import { Rational, Real, Reals } from "../../numeric/index.js"
import type { Arithmetic } from "../Program.js"
import { decided } from "../signs.js"
import { polygamma } from "./polygamma.js"
import type { Scalars } from "./series.js"

export const reals: Scalars<Real> = {
  constant: (value) => value,
  whole: (n) => Real.from(n),
  none: (error) => {
    throw error()
  },
  add: (x, y) => x.add(y),
  sub: (x, y) => x.sub(y),
  mul: (x, y) => x.mul(y),
  div: (x, y) => x.div(y),
  neg: (x) => x.neg(),
  power: (x, exponent) => Reals.pow(x, exponent),
  pow: (x, y) => Reals.pow(x, y),
  apply: (name, x) => Real.from(Reals[name](x)),
  polygamma: (n, x) => Real.derive([x], (bits, a) => polygamma(n, a, bits)),
  choose: (test, branch) => branch(test.sign("which branch applies")),
  inner: (inner, values) => inner.at(values),
}

/** `x`, or the whole number `edge` if it is decided to be that. */
const snapped = (x: Real, edge = 0): Real => (decided(edge === 0 ? x : x.sub(edge)) === 0 ? Real.from(edge) : x)

/** The same rules, for a point that was found as the root of some test or divisor in the body. */
export const realsOnEdges: Arithmetic<Real> = {
  ...reals,
  div: (x, y) => x.div(snapped(y)),
  power: (x, exponent) => reals.power(exponent.isInteger() && exponent.sign() >= 0 ? x : snapped(x), exponent),
  pow: (x, y) => reals.pow(snapped(x), y),
  choose: (test, branch) => branch(decided(test)),
  apply: (name, x) => {
    if (name === "abs" || name === "ln" || name === "lgamma") return reals.apply(name, snapped(x))
    if (name === "log1p" || name === "asin") return reals.apply(name, snapped(snapped(x, -1), 1))
    if (name !== "floor") return reals.apply(name, x)
    const nearest = Reals.floor(x.add(Rational.of(1, 1021)))
    return Real.from(decided(x.sub(nearest)) < 0 ? nearest - 1n : nearest)
  },
}
