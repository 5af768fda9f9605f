import { Decimal } from "decimal.js"
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import * as M from "../../src/formulas/maths/matrices.js"
import { Rational } from "../../src/numeric/index.js"
import { answer, refuses, result } from "../support/call.js"

const Wide = Decimal.clone({ precision: 80 })
const PI = Wide.acos(-1)
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1)
const rowsOf = (size, entry) => upTo(size).map((i) => upTo(size).map((j) => entry(i, j)))
const inSheet = (size, entry) => `[[${entry} for j in 1..${size}] for i in 1..${size}]`
const items = (text) => text.replace(/[[\]]/g, "").split(", ")
const written = (digits) => (value) => value.toSignificantDigits(digits).toString()

describe("eigenvalues of 30 rows", () => {
  /** The inverse of min(i, j) is a second difference, whose eigenvalues are 4·sin²((2k − 1)π/(4n + 2)). */
  const symmetric = upTo(30)
    .map((k) =>
      Wide.div(
        0.37,
        Wide.sin(PI.mul(2 * k - 1).div(122))
          .pow(2)
          .mul(4),
      ),
    )
    .reverse()
  /** sign(j − i) is a circulant up to signs, with the eigenvalues i·cot((2k − 1)π/2n). */
  const heights = upTo(15).map((k) => Wide.tan(PI.mul(2 * k - 1).div(60)).mul(0.7))

  test.each([15, 60])("a symmetric matrix in a sheet, at %i digits", async (precision) => {
    const sheet = `eigenvalues(${inSheet(30, "0.37 * min(i, j)")})`
    expect(items(await result("calculate", { sheet, precision }))).toEqual(symmetric.map(written(precision)))
  })

  test.each([15, 60])("a general matrix in a sheet, at %i digits", async (precision) => {
    const sheet = `[[re(z), im(z)] for z in eigenvalues(${inSheet(30, "0.7 * sign(j - i) + 0.3 * (1 - abs(sign(j - i)))")})]`
    const pairs = heights.map(written(precision)).flatMap((height) => ["0.3", height, "0.3", `-${height}`])
    expect(items(await result("calculate", { sheet, precision }))).toEqual(pairs)
  })

  test("both kinds in the tool", async () => {
    const eigenvalues = async (entry) => items(await result("matrix", { op: "eigenvalues", a: rowsOf(30, entry) }))
    expect(await eigenvalues((i, j) => `${37 * Math.min(i, j)}/100`)).toEqual(symmetric.map(written(34)))
    expect(await eigenvalues((i, j) => (i === j ? "0.3" : i < j ? "0.7" : "-0.7"))).toEqual(
      heights.map(written(34)).flatMap((height) => [`0.3 + ${height}i`, `0.3 - ${height}i`]),
    )
  })

  test("repeated ones are exact", async () => {
    const a = rowsOf(30, (i, j) => (i === j ? "1.25" : "0.35"))
    const { result, details } = await answer("matrix", { op: "eigenvalues", a })
    expect([items(result), details.exact]).toEqual([[...Array(29).fill("0.9"), "11.4"], true])
  })
})

describe("systems of 100 rows", () => {
  // min(i, j) is L·Lᵀ for the lower triangle of ones, so its determinant is 1. Its last column is 1, 2, 3 and so on.
  const a = inSheet(100, "min(i, j) / 10")

  test("the determinant", async () => expect(await result("calculate", { sheet: `det(${a})` })).toBe("1e-100"))

  test("a solution", async () => {
    const sheet = `x = linsolve(${a}, [k for k in 1..100])\n[max(x), sum([abs(v) for v in x]), dot(x, [k for k in 1..100])]`
    expect(await result("calculate", { sheet })).toBe("[10, 10, 1000]")
  })

  test("a singular one is refused", async () => {
    const sheet = `inv(${inSheet(100, "(i + j) / 10")})`
    await refuses("calculate", { sheet }, { type: "NoSolution", at: [0, sheet.length] })
  })
})

describe("work modulo primes agrees with Bareiss's elimination", () => {
  // The first prime used is among the entries, so that pivots and determinants vanish by it.
  const entries = fc.oneof(
    { arbitrary: fc.constant(Rational.ZERO), weight: 4 },
    fc.constantFrom(1, 4_194_301, 2n ** 62n).map((n) => Rational.from(n)),
    fc.tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: 1, max: 9 })).map(([n, d]) => Rational.of(n, d)),
  )
  const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length })
  const squares = fc.integer({ min: 8, max: 10 }).chain((size) => exactly(exactly(entries, size), size))
  const identityLike = (a) => a.map((row, i) => row.map((_, j) => (i === j ? Rational.ONE : Rational.ZERO)))
  const holds = (check) => fc.assert(fc.property(squares, check), { seed: 1, numRuns: 60 })

  test("on determinants and inverses", () =>
    holds((a) => {
      const { determinant } = M.reduce(a)
      const inverse = M.inverse(a)
      expect(M.solve(a)?.determinant ?? Rational.ZERO).toEqual(determinant)
      expect(inverse && M.multiply(a, inverse)).toEqual(determinant.isZero() ? undefined : identityLike(a))
    }))

  test("on det(x·I − A)", () =>
    holds((a) => {
      const x = Rational.of(1_009, 7)
      const value = M.characteristicPolynomial(a).reduceRight((sum, coefficient) => sum.mul(x).add(coefficient))
      const shifted = M.add(M.scale(identityLike(a), x), M.scale(a, Rational.from(-1)))
      expect(value).toEqual(M.reduce(shifted).determinant)
    }))
})
