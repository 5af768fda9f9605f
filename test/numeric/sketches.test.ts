/** Sketches are checked against exact fractions, against balls of 400 bits, and against mpmath 1.4.1 at 80 digits. */
import fc from "fast-check"
import { expect, test } from "vitest"
import { toBall as exactly } from "../../src/calculus/arithmetic/Interval.js"
import * as B from "../../src/numeric/Ball.js"
import { Rational } from "../../src/numeric/index.js"
import * as Series from "../../src/numeric/series.js"
import * as S from "../../src/numeric/Sketch.js"
import { sketchRules } from "../../src/numeric/sketching.js"
import { result } from "../support/call.js"

const BITS = 400
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 400 })

const centreOf = ({ hi, lo }) => B.add(exactly(hi), exactly(lo), BITS)
const endsOf = (x) => [-x.error, x.error].map((gap) => B.add(centreOf(x), exactly(gap), BITS))
const contains = (x, ball) => B.sign(B.sub(exactly(x.error), B.abs(B.sub(ball, centreOf(x), BITS)), BITS)) >= 0

const shares = fc.integer({ min: -(2 ** 30), max: 2 ** 30 }).map((n) => Math.sin(n))
/** Anywhere, at a table's points and the seams between them, or near a multiple of π/2 or ln 2. */
const places = fc.oneof(
  fc.tuple(shares, fc.integer({ min: -6, max: 8 })).map(([share, twos]) => share * 2 ** twos),
  fc.tuple(shares, fc.integer({ min: -199, max: 199 })).map(([share, twos]) => share * 2 ** twos),
  fc.integer({ min: -2_000, max: 2_000 }).map((n) => n / 512),
  fc.tuple(fc.integer({ min: -300, max: 300 }), fc.constantFrom(Math.PI, Math.LN2)).map(([n, unit]) => (n * unit) / 2),
)
const sketches = fc
  .tuple(places, shares, fc.constantFrom(0, 0, 2 ** -100, 2 ** -65))
  .map(([hi, share, width]) => S.make(hi, hi * share * 2 ** -53, Math.abs(hi) * width))
  .filter(S.isSharp)

const ofOne = (enclose) => (x) => enclose(x, BITS)
const general = {
  ...{ neg: B.neg, add: B.add, sub: B.sub, mul: B.mul, div: B.div },
  ...{ sin: ofOne(Series.sin), cos: ofOne(Series.cos), exp: ofOne(Series.exp), ln: ofOne(Series.ln) },
  pow: (x, y) => {
    const n = B.inUnits(y, -1)[0]
    return n === 1n ? B.sqrt(x, BITS) : B.pow(n < 0n ? B.div(B.ONE, x, BITS) : x, (n < 0n ? -n : n) / 2n, BITS)
  },
}
const exponents = fc.constantFrom(0.5, 0.5, 2, 3, 7, 360, -1, -12).map((n) => S.make(n))

test.each([...sketchRules])("%s holds the result for both ends of its operands", (name, { apply }) => {
  let kept = 0
  holds(sketches, name === "pow" ? exponents : sketches, (first, y) => {
    const x = first.hi < 0 && (name === "ln" || (name === "pow" && y.hi === 0.5)) ? S.scaled(first, -1) : first
    const value = apply(x, y)
    if (!value || !S.isSharp(value)) return true
    kept++
    return endsOf(x).every((a) => endsOf(y).every((b) => contains(value, general[name](a, b, BITS))))
  })
  expect(kept).toBeGreaterThan(150)
})

test("a sketch holds the fraction or the ball that it comes from, and its ball holds it", () =>
  holds(fc.maxSafeInteger(), fc.maxSafeNat(), fc.integer({ min: 70, max: 300 }), (above, below, bits) => {
    fc.pre(above !== 0 && below !== 0)
    const fraction = Rational.of(above, below)
    const [ball, sketch] = [B.fromRational(fraction, bits), S.fromShort(fraction)]
    if (sketch.error > 0) expect(contains(sketch, B.fromRational(fraction, BITS))).toBe(true)
    else expect(B.overlap(centreOf(sketch), B.fromRational(fraction, BITS), BITS)).toBe(true)
    expect(contains(S.fromBall(ball), ball)).toBe(true)
    expect(endsOf(sketch).every((end) => B.overlap(S.toBall(sketch), end, BITS))).toBe(true)
  }))

test.each([
  ["sum(sin(k/100)*exp(-k/1000), k, 1, 5000)", "98.3819414484408", "98.38194144844075534480518501858617974334"],
  [
    "x = 1\nfor k in 1..5000: x = x + 0.01*sin(x)*exp(-x)\nx",
    "3.06516708062946",
    "3.065167080629462973013692907726641413191",
  ],
  [
    "sum(ln(cos(k) + 2)^3/sqrt(sin(k) + k), k, 1, 2000)",
    "43.6164592657779",
    "43.61645926577792720197781471099977145413",
  ],
])("%j has mpmath's digits from sketches, and from balls", async (sheet, short, long) => {
  expect(await result("calculate", { sheet })).toBe(short)
  expect(await result("calculate", { sheet, precision: 40 })).toBe(long)
})
