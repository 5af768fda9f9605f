import fc from "fast-check"
import { expect, test } from "vitest"
import { Rational } from "../../src/numeric/index.js"

// Integers around the sizes at which a double stops being exact, checked against plain BigInt arithmetic.
const near = fc.tuple(fc.constantFrom(0, 7, 26, 27, 31, 32, 52, 53), fc.bigInt(-3n, 3n), fc.constantFrom(1n, -1n))
const integer = fc.oneof(
  near.map(([bits, offset, sign]) => sign * (2n ** BigInt(bits) + offset)),
  fc.bigInt(-(2n ** 54n), 2n ** 54n),
  fc.bigInt(-1000n, 1000n),
  fc.tuple(fc.bigInt(-99n, 99n), fc.bigInt(0n, 14n)).map(([digits, zeros]) => digits * 10n ** zeros),
)
const pair = fc.tuple(
  integer,
  fc.oneof(
    fc.constant(1n),
    fc.tuple(fc.bigInt(0n, 16n), fc.bigInt(0n, 16n)).map(([twos, fives]) => 2n ** twos * 5n ** fives),
    integer.map((n) => (n < 0n ? -n : n) || 1n),
  ),
)

const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b))
const lowest = (n, d) => [n, d].map((part) => (d < 0n ? -part : part) / gcd(n, d))
const floor = (n, d) => n / d - (n % d !== 0n && n < 0n !== d < 0n ? 1n : 0n)
const parts = (x) => [x.numerator, x.denominator]

test("fractions in doubles agree with BigInt arithmetic", () =>
  fc.assert(
    fc.property(pair, pair, ([a, b], [c, d]) => {
      const [x, y] = [Rational.of(a, b), Rational.of(c, d)]
      expect(parts(x.add(y))).toEqual(lowest(a * d + c * b, b * d))
      expect(parts(x.sub(y))).toEqual(lowest(a * d - c * b, b * d))
      expect(parts(x.mul(y))).toEqual(lowest(a * c, b * d))
      expect(x.compare(y)).toBe(Math.sign(Number(a * d - c * b)))
      expect(x.equals(y)).toBe(a * d === c * b)
      const cents = floor(200n * (a < 0n ? -a : a) + b, 2n * b)
      expect(parts(x.roundTo(2))).toEqual(lowest(a < 0n ? -cents : cents, 100n))
      if (c === 0n) return
      const whole = floor(a * d, b * c)
      expect(parts(x.div(y))).toEqual(lowest(a * d, b * c))
      expect(x.floorDiv(y)).toBe(whole)
      expect(parts(x.mod(y))).toEqual(lowest(a * d - whole * c * b, b * d))
    }),
    { numRuns: 5_000, seed: 1 },
  ))
