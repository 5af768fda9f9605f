/** Each quick rule is held to the reals, whose own tests hold them to mpmath. */
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { balls, ifNarrow, toReal } from "../../src/calculus/arithmetic/balls.js"
import * as I from "../../src/calculus/arithmetic/Interval.js"
import { series } from "../../src/calculus/arithmetic/series.js"
import { Curve } from "../../src/calculus/Curve.js"
import { gaussRule, SIZES } from "../../src/calculus/gauss.js"
import { Stretch } from "../../src/calculus/Stretch.js"
import { ifEvident } from "../../src/calculus/task.js"
import { Term } from "../../src/calculus/Term.js"
import * as B from "../../src/numeric/Ball.js"
import { Rational, Real } from "../../src/numeric/index.js"

const PRIMITIVES = "sqrt exp expm1 ln log1p sin cos asin atan asinh tanh abs floor erf erfc lgamma".split(" ")
// prettier-ignore
const EXPONENTS = [[2, 1], [3, 1], [7, 1], [40, 1], [-1, 1], [-4, 1], [1, 3], [2, 3], [-1, 2], [5, 2]]

const rules = [
  ...PRIMITIVES.map((name) => [name, (u) => u.apply(name)]),
  ...EXPONENTS.map(([p, q]) => [`the power ${p}/${q}`, (u) => u.pow(Rational.of(p, q))]),
  ["a sum", (u, x) => u.add(x.apply("sin"))],
  ["a difference", (u, x) => x.sub(u).neg()],
  ["a product", (u, x) => u.mul(x.apply("cos"))],
  ["a quotient", (u, x) => x.apply("cos").div(u)],
  ["a varying power", (u, x) => u.pow(x.apply("atan"))],
  ["a choice", (u, x) => Term.choose(u, x.apply("sin"), 3, u.mul(x))],
]

/** The rule is applied to the variable, to a line or to a parabola. */
const insides = [(x) => x, (x) => x.mul(Rational.of(-3, 4)).add(Rational.HALF), (x) => x.mul(x).div(8).add(x)]

const curveOf = (rule, inside) => {
  const x = Term.variable()
  return new Curve(rule(inside(x), x), x)
}

const exactly = (x) => toReal(I.toBall(x))
const between = (least, most) => fc.integer({ min: least * 997, max: most * 997 }).map((n) => n / 997)
const tiny = fc.integer({ min: -320, max: -3 }).map((n) => 10 ** n)

/** A range, which may be wide, narrow, or end at a whole number, with a point in it. */
const ranges = fc
  .tuple(
    fc.oneof(between(-1, 1), between(0, 4), between(-30, 30), fc.integer({ min: -2, max: 2 }), tiny),
    fc.integer({ min: -30, max: 2 }).chain((most) => fc.integer({ min: most, max: 2 })),
    fc.constantFrom(0, 1, 0.5, 0.137, 0.71),
  )
  .map(([lo, width, share]) => ({ lo, hi: lo + 2 ** width, point: lo + share * 2 ** width }))

const BITS = 640

/** Whether the interval reaches the ball, once that is multiplied by 2^shift. */
const holds = ({ lo, hi, sign }, ball, shift = 0) => {
  const sideOf = (end) => (Number.isFinite(end) ? B.sign(B.sub(I.toBall(end), B.shift(ball, shift), BITS)) : end)
  return !Number.isNaN(lo) && !(sideOf(lo) > 0 || sideOf(hi) < 0) && (sign === 0 || (B.sign(ball) ?? sign) === sign)
}

const ORDER = 5
const STEP = 90

/** f⁽ᵏ⁾(x)/k! from forward differences, which use no rule for series, give or take far more than they are off. */
const byDifferences = (f, x) => {
  let row = Array.from({ length: ORDER + 1 }, (_, i) =>
    f.at(exactly(x).add(Rational.of(i, 1n << BigInt(STEP)))).at(BITS),
  )
  const coefficients = []
  for (let k = 1; row.length > 0; k++) {
    coefficients.push(row[0])
    row = row.slice(1).map((y, i) => B.div(B.shift(B.sub(y, row[i], BITS), STEP), B.integer(k), BITS))
  }
  const largest = Math.max(...coefficients.map(({ magnitude }) => magnitude))
  return coefficients.map((ball) => B.add(ball, B.nearZero(largest - 60), BITS))
}

describe.each(rules)("the rule for %s", (_, rule) => {
  test("encloses every value over an interval, and is total only where there is one", () =>
    fc.assert(
      fc.property(fc.constantFrom(...insides), ranges, (inside, { lo, hi, point }) => {
        const f = curveOf(rule, inside)
        // The rule for lgamma is for positive arguments, and a negative base has only scattered powers.
        const isNegative = curveOf((u) => u, inside).signAt(exactly(point)) < 0
        fc.pre(!(isNegative && (f.program.has("lgamma") || (f.program.has("atan") && f.program.has("pow")))))
        const value = ifEvident(() => f.at(exactly(point)))?.at(BITS)
        for (const bound of [f.over(I.make(lo, hi)), f.over(I.point(point))])
          expect(value ? holds(bound, value) : !bound.total, JSON.stringify(bound)).toBe(true)
      }),
      { numRuns: 150 },
    ))

  test("encloses Taylor coefficients over a stretch, in doubles and in balls", () => {
    let checked = 0
    fc.assert(
      fc.property(fc.constantFrom(...insides), ranges, (inside, { lo, hi, point }) => {
        const f = curveOf(rule, inside)
        const { coefficients, scale, shift } = f.survey(new Stretch(exactly(lo), exactly(hi)), ORDER, () => false)
        if (point === hi || Math.abs(point) < 1e-3 || !coefficients.every(({ total }) => total)) return
        checked++
        const inBalls = ifNarrow(() => f.program.run(series(balls(160), ORDER), () => [I.toBall(point), B.ONE]))
        for (const [k, expected] of byDifferences(f, point).entries()) {
          expect(
            holds(coefficients[k] ?? I.ZERO, expected, k * scale - (I.isZero(coefficients[0]) ? 0 : shift)),
            `order ${k}`,
          ).toBe(true)
          expect(B.overlap(inBalls[k] ?? B.ZERO, expected, BITS), `order ${k} in balls`).toBe(true)
        }
      }),
      { numRuns: 40, examples: [[insides[0], { lo: 0.25, hi: 0.375, point: 0.3 }]] },
    )
    expect(checked).toBeGreaterThan(0)
  })
})

test.each(SIZES)("the Gauss rule with %i nodes integrates its highest power", (n) => {
  const terms = gaussRule(n, 160).map(([node, weight]) => B.mul(weight, B.pow(node, BigInt(2 * n - 2), 200), 200))
  const gap = B.sub(
    terms.reduce((sum, term) => B.add(sum, term, 200)),
    Real.from(Rational.of(1, 2 * n - 1)).at(200),
    200,
  )
  expect([B.sign(gap), gap.magnitude < -140]).toEqual([undefined, true])
})
