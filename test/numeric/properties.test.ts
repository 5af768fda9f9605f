import { Decimal } from "decimal.js"
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import * as B from "../../src/numeric/Ball.js"
import { Int, print, printFixed, Rational, Real, Reals } from "../../src/numeric/index.js"
import * as Series from "../../src/numeric/series.js"
import * as SpecialSeries from "../../src/numeric/specialSeries.js"

const holds = (numRuns, ...args) => fc.assert(fc.property(...args), { seed: 1, numRuns })

const integers = (bits) => fc.bigInt({ min: -(1n << BigInt(bits)), max: 1n << BigInt(bits) })
const positives = (bits) => fc.bigInt({ min: 1n, max: 1n << BigInt(bits) })
const fractions = fc.tuple(integers(90), positives(90)).map(([above, below]) => Rational.of(above, below))
const decimals = fc
  .tuple(fc.integer({ min: 1, max: 1e9 }), fc.integer({ min: -25, max: -7 }))
  .map(([digits, exponent]) => `${digits}e${exponent}`)

describe("integers", () => {
  const euclid = (a, b) => {
    while (b !== 0n) [a, b] = [b, a % b]
    return a < 0n ? -a : a
  }

  test("Lehmer's gcd agrees with Euclid's", () =>
    holds(
      300,
      integers(900),
      integers(700),
      integers(200),
      (a, b, shared) => Int.gcd(a * shared, b * shared) === euclid(a * shared, b * shared),
    ))

  test("a bit length is that of the binary digits", () =>
    holds(500, fc.nat(9_000), fc.bigInt(-2n, 2n), (shift, offset) => {
      const n = (4n << BigInt(shift)) + offset
      return Int.bitLength(-n) === n.toString(2).length
    }))

  test("an integer root is the floor of the root", () =>
    holds(300, positives(1500), fc.integer({ min: 2, max: 40 }), (n, degree) => {
      const root = Int.integerRoot(n, degree)
      return root ** BigInt(degree) <= n && (root + 1n) ** BigInt(degree) > n
    }))
})

describe("fractions", () => {
  test("agree with the schoolbook formulas, in lowest terms", () =>
    holds(500, fractions, fractions, (x, y) => {
      const [a, b, c, d] = [x.numerator, x.denominator, y.numerator, y.denominator]
      expect(x.add(y)).toEqual(Rational.of(a * d + c * b, b * d))
      expect(x.mul(y)).toEqual(Rational.of(a * c, b * d))
    }))

  test("round as decimal.js divides", () =>
    holds(500, fractions, fc.integer({ min: 1, max: 60 }), (x, precision) => {
      const quotient = Decimal.clone({ precision, rounding: Decimal.ROUND_HALF_UP }).div(
        String(x.numerator),
        String(x.denominator),
      )
      return quotient.eq(print(x, precision))
    }))

  test.each([
    ["2.675", 2, "2.68"],
    ["-0.005", 2, "-0.01"],
    ["-0.004", 2, "0.00"],
    ["12.5", 3, "12.500"],
    ["0.5", 0, "1"],
  ])("%s to %i places is %s", (value, places, text) => expect(printFixed(Rational.decimal(value), places)).toBe(text))
})

describe("balls", () => {
  const balls = fc
    .tuple(integers(70), fc.bigInt(0n, 1n << 40n), fc.integer({ min: -200, max: 200 }))
    .map((parts) => B.make(...parts, 80))
  const ends = ({ mid, radius, exponent }) =>
    [mid - radius, mid + radius].map((end) => Rational.from(2).pow(exponent).mul(end))
  const contains = (ball, value) => ends(ball)[0].compare(value) <= 0 && ends(ball)[1].compare(value) >= 0

  test.each(["add", "sub", "mul", "div"])("%s holds the result for both ends of both operands", (operation) =>
    holds(400, balls, balls, fc.integer({ min: 8, max: 100 }), (x, y, bits) => {
      fc.pre(operation !== "div" || Math.abs(B.sign(y)) === 1)
      const result = B[operation](x, y, bits)
      return ends(x).every((a) => ends(y).every((b) => contains(result, a[operation](b))))
    }),
  )

  // At a few bits the bounds are all that stands between a series and a wrong answer, so one that is too tight shows.
  test.each(
    Object.entries({ ...Series, ...SpecialSeries, sqrt: B.sqrt }).filter(
      ([name]) => !["pi", "e", "tables", "tangentNumber"].includes(name),
    ),
  )("%s at a low precision holds its value at a high one", (_, enclose) =>
    holds(150, decimals, fc.integer({ min: 24, max: 90 }), fc.boolean(), (text, bits, isSharp) => {
      const x = Rational.decimal(text)
      const coarse = enclose(B.fromRational(x, isSharp ? 400 : bits), bits)
      return ends(enclose(B.fromRational(x, 700), 700)).every((end) => contains(coarse, end))
    }),
  )
})

describe("tables of Taylor series", () => {
  // The table's points, the seams between them, and anywhere else: each with no radius, or one up to the widest it takes.
  const centres = fc.oneof(
    fc.tuple(fc.bigInt(1n, 1_600n), fc.bigInt(-1n, 1n)).map(([halves, nudge]) => (halves << 291n) + nudge),
    fc.tuple(positives(300), fc.bigInt(0n, 12n)).map(([digits, scale]) => (digits | 1n) << scale),
  )
  const radii = fc.oneof(
    fc.constant(0n),
    fc.bigInt(0n, 281n).map((size) => 1n << size),
  )

  test.each(["exp", "expm1", "ln", "log1p", "sin", "cos", "atan"])(
    "%s holds what the series from zero gives at both ends of a ball",
    (name) =>
      holds(150, centres, radii, fc.boolean(), fc.integer({ min: 16, max: 256 }), (size, radius, isBelow, bits) => {
        fc.pre(size > radius << 4n)
        const mid = isBelow && !name.startsWith("l") ? -size : size
        const coarse = Series[name](B.make(mid, radius, -300, Infinity), bits)
        for (const end of [mid - radius, mid + radius]) {
          const [value] = B.inUnits(Series[name](B.make(end, 0n, -300, Infinity), 420), coarse.exponent - 20)
          expect(Int.abs(value - (coarse.mid << 20n)) <= coarse.radius << 20n).toBe(true)
        }
        if (radius === 0n && coarse.magnitude > -8)
          expect(Int.abs(coarse.mid) >> BigInt(bits - 4) >= coarse.radius).toBe(true)
      }),
  )
})

describe("reals", () => {
  const Wide = Decimal.clone({ precision: 90 })

  test("the constants agree with decimal.js", () => {
    expect(print(Reals.E, 90)).toBe(Wide.exp(1).toString())
    expect(print(Reals.PI, 90)).toBe(Wide.acos(-1).toString())
  })

  test.each(["sqrt", "exp", "ln", "sin", "cos", "atan"])("our series for %s agrees with decimal.js", (name) =>
    holds(40, decimals, (text) =>
      Wide[name](text)
        .toSignificantDigits(50, Decimal.ROUND_HALF_UP)
        .eq(print(Reals[name](Rational.decimal(text)), 50)),
    ),
  )

  /** The same value with nothing known about it but its bounds, so that no shortcut applies. */
  const opaque = (value) => Real.derive([Real.from(value)], (_, ball) => ball)
  const small = fc
    .tuple(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 1, max: 12 }))
    .map(([above, below]) => Rational.of(above, below))
  const { PI, abs, acos, asin, atan, cos, exp, gamma, lgamma, ln, log, pow, sin, sqrt } = Reals

  test.each(
    Object.entries({
      "sines and cosines of multiples of pi": (as, x, y) =>
        sin(as(PI.mul(x)))
          .add(cos(as(PI.mul(y).div(5))))
          .add(3),
      "inverse functions": (as, x) => {
        const sine = sin(PI.mul(Rational.of((x.numerator % 59n) - 29n, 60)))
        return asin(as(sine))
          .mul(3)
          .add(acos(as(sine)))
          .add(atan(as(sine.div(sqrt(sine.mul(sine).neg().add(1))))))
          .add(9)
      },
      "roots and their products": (as, x, y) =>
        sqrt(as(x.mul(y)))
          .mul(sqrt(as(y)))
          .add(pow(as(x.pow(3)), Rational.of(2, 3))),
      "quotients of sums": (as, x, y) => pow(sqrt(as(x)).add(1), 3).div(sqrt(as(y)).add(sqrt(as(x)))),
      "logarithms of powers": (as, x, y) => log(as(x.add(1).pow(7)), as(x.add(1))).add(ln(as(x.mul(y).add(1)))),
      "exponentials of logarithms": (as, x, y) => exp(as(ln(x).mul(y).div(50).add(y))),
      "gamma at whole numbers and halves": (as, x) =>
        gamma(as(Rational.of(x.numerator, 2))).add(abs(lgamma(as(Rational.of(x.denominator, 2))))),
    }),
  )("the exact route for %s agrees with the general one", (_, formula) =>
    holds(60, small, small, (x, y) => {
      expect(print(formula(Real.from, x, y), 41)).toBe(print(formula(opaque, x, y), 41))
    }),
  )

  test.each(["exp", "ln", "tan", "asinh", "tanh", "gamma", "erfc"])(
    "%s at n digits is the rounding of its value at 2n",
    (name) =>
      holds(40, decimals, fc.integer({ min: 10, max: 100 }), (text, digits) => {
        const value = () => Reals[name](Rational.decimal(text))
        const longer = new Decimal(print(value(), 2 * digits))
        const [down, up] = [Decimal.ROUND_HALF_DOWN, Decimal.ROUND_HALF_UP].map((mode) =>
          longer.toSignificantDigits(digits, mode),
        )
        return !down.eq(up) || up.eq(print(value(), digits))
      }),
  )
})
