/** Statistics whose arguments vary. The values are mpmath's, from closed forms. */
import { describe, expect, test } from "vitest"
import * as I from "../../src/calculus/arithmetic/Interval.js"
import { normalQuantile } from "../../src/calculus/nested/normalQuantile.js"
import { Term } from "../../src/calculus/Term.js"
import { refusals } from "../worksheet/support.js"
import { proven } from "./support.js"

describe("spreads and means", () =>
  proven([
    ["solve(stdev([4, 7, 9, x]) = 3, x, -20, 30)", "2.2950409837986662, 11.038292349534667"],
    ["argmin(stdev(w * [1, -1, 0] + (1 - w) * [0, 2, -2]), w, 0, 1)", "0.71428571428571429"],
    ["uncertainty(stdev([1 ± 0.1, 3 ± 0.1] * 1 m))", "0.1", "m"],
    ["solve(geomean(2, x) = 4, x, 1, 10)", "8"],
    ["solve(harmean(30, x) = 40, x, 1, 100)", "60"],
    ["solve(cov([1, 2, 3], [1, 2, y]) = 2, y, 0, 10)", "5"],
    ["def f(x):\n    return x^2 + 1\nintegrate(f(x), x, 0, 3)", "12"],
  ]))

describe("distributions", () => {
  proven([
    ["derivative(norm.inv(p, 100, 15), p, 0.95)", "145.43953909052362"],
    ["derivative(norm.s.inv(p^2), p, 0.3, 3)", "48.748808615469825"],
    ["solve(norm.s.inv(p)^2 = 4, p, 0.001, 0.999)", "0.022750131948179207, 0.97724986805182079"],
    ["argmin(30 * norm.s.inv(p) + 1000 * (1 - p), p, 0.5, 0.9999)", "0.98854448843546326"],
    ["uncertainty(norm.s.inv(0.9 ± 0.01))", "0.056980598561170041"],
    ["integrate(1 - weibull.dist(t, 1.5, 2000, true), t, 0, inf)", "1805.4905859018672"],
    ["weibull.dist(105, 20, 100, false)", "0.035588864024504382"],
  ])
  refusals([
    ["solve(t.inv(0.975, «n - 1») = 2, n, 2, 500)", "UnsupportedOperation", "try each value"],
    ["«gamma.dist»(1, 2, 3, true)", "UnknownName", "chisq.dist"],
    ["«beta.inv»(0.5, 2, 3)", "UnknownName", "f.inv"],
    ["maximize(x, [x], [«binary»(x)])", "UnknownName", "integer(x)"],
  ])
})

test.each([
  [
    1e-30,
    [-11.464024688443615, 8.658027783341253e28, -4.2967992863733445e58, 2.8540332431788574e88, -2.1353325693914434e118],
  ],
  [0.01, [-2.326347874040841, 37.52043615729517, -1637.496645134282, 104090.00996989627, -7582581.590861001]],
  [0.5, [0.0, 2.5066282746310007, 0.0, 2.6249349909537365, 0.0]],
  [0.7, [0.5244005127080407, 2.876103659264292, 2.1689132468194754, 6.145988635650224, 12.93257114286933]],
  [0.999999, [4.753424308817087, 202088.2703835549, 97064137757.58228, 6.353614118636482e16, 4.7096506995489295e22]],
])("the Taylor coefficients of the normal quantile at %d are bounded closely", (p, coefficients) => {
  const bounds = normalQuantile(Term.variable()).operation.inner.bounds([[I.point(p), I.ONE]], 4)
  for (const [k, value] of coefficients.entries()) {
    expect(bounds[k].lo <= value && value <= bounds[k].hi, `order ${k}`).toBe(true)
    expect(bounds[k].hi - bounds[k].lo).toBeLessThan(1e-9 * (1 + Math.abs(value)))
  }
})
