import { describe, expect, test } from "vitest"
import { charging, Ledger } from "../../src/budget/index.js"
import { evaluateScientific } from "../../src/engines/index.js"
import { readExpression } from "../../src/language/expression.js"
import { answer, call } from "../support/call.js"
import { tablesFor } from "../support/expressions.js"

const { gives } = tablesFor("scientific_calculator")
const scientific = (expression, args = {}) => answer("scientific_calculator", { expression, ...args })
const exactly = (rows) => gives(rows, { exact: true })
const deg = { angle: "deg" }
const longSum = Array.from({ length: 300 }, (_, k) => `sin(${k}.5)`).join("+")
/** This is 1, by an identity that no rule knows. */
const ONE = "(2sin(1)cos(1)/sin(2))"

describe("equal subexpressions", () =>
  exactly([
    ["sin(1) == sin(1)", "true"],
    ["gamma(1/3) - gamma(1/3)", "0"],
    ["erf(2)/erf(2)", "1"],
    ["sin(1) + cos(2) == cos(2) + sin(1)", "true"],
    ["(sin(1) + 1) - sin(1)", "1"],
    ["3 erf(1) / (7 erf(1)) == 3/7", "true"],
    ["(sin(1) + 1)^2 - sin(1)^2 - 2sin(1)", "1"],
    ["floor(123456789012345678 sin(1)/sin(1))", "123456789012345678"],
    ["round(-2.5 sin(1)/sin(1))", "-3"],
    ["sin(1e100000) == sin(1e100000)", "true"],
    ["2^pi * 2^(1 - pi)", "2"],
    ["sqrt(1 + pi)^2 - pi", "1"],
    ["abs(sin(4))/sin(4)", "-1"],
    ["sqrt(sin(4)^2)/sin(4)", "-1"],
  ]))

test("two long sums of the same terms are equal", async () =>
  expect((await scientific(`${longSum} == ${longSum}`)).result).toBe("true"))

describe("a function of an inverse", () =>
  exactly([
    ["tan(atan(5))", "5"],
    ["sin(asin(0.3))", "0.3"],
    ["cos(acos(-0.3))", "-0.3"],
    ["cos(asin(3/5))", "0.8"],
    ["sin(acos(-5/13)) == 12/13", "true"],
    ["sin(atan(-3/4))", "-0.6"],
    ["tan(acos(0.8))", "0.75"],
    ["sin(atan2(3, -4))", "0.6"],
    ["cos(atan(2)) == 1/sqrt(5)", "true"],
    ["tan(atan(pi)) == pi", "true"],
    ["asin(sin(0.5))", "0.5"],
    ["asin(sin(2)) == pi - 2", "true"],
    ["acos(cos(-1))", "1"],
    ["acos(cos(4)) == 2pi - 4", "true"],
    ["atan(tan(1))", "1"],
    ["acos(sin(1)) == pi/2 - 1", "true"],
    ["asin(0.3) + acos(0.3) == pi/2", "true"],
    ["atan(2) + atan(1/2) == pi/2", "true"],
    ["asin(sin(40))", "40", deg],
    ["acos(cos(100))", "100", deg],
    ["atan(tan(200))", "20", deg],
    ["sin(asin(0.3))", "0.3", deg],
    ["exp(ln(1 + sqrt(2))) - sqrt(2)", "1"],
    ["ln(exp(sin(1)))/sin(1)", "1"],
    ["ln(exp(pi)) == pi", "true"],
    ["10^log10(3)", "3"],
    ["sinh(asinh(2))", "2"],
    ["asinh(sinh(-2))", "-2"],
    ["acosh(cosh(-2))", "2"],
    ["atanh(tanh(3))", "3"],
    ["cosh(asinh(3/4))", "1.25"],
  ]))

describe("sums of squares", () =>
  exactly([
    ["sin(1)^2 + cos(1)^2", "1"],
    ["cos(10°)^2 + sin(10°)^2", "1"],
    ["sin(37)^2 + cos(37)^2", "1", deg],
    ["hypot(5cos(sqrt(2)), 5sin(sqrt(2)))", "5"],
    ["sec(2)^2 - tan(2)^2", "1"],
    ["cosh(sin(1))^2 - sinh(sin(1))^2", "1"],
    ["sin(-1) + sin(1)", "0"],
    ["sin(pi/2 - 1) == cos(1)", "true"],
  ]))

describe("roots and logarithms of large primes", () =>
  exactly([
    ["sqrt(101)*sqrt(103) == sqrt(10403)", "true"],
    ["sqrt(101^2 * 103)/sqrt(103)", "101"],
    ["sqrt(1009*1013) * sqrt(1013*1019) * sqrt(1009*1019)", "1041537223"],
    ["cbrt(101^2*103) * cbrt(101*103^2)", "10403"],
    ["ln(10403) - ln(101) - ln(103)", "0"],
  ]))

describe("near misses are not taken for identities", () =>
  gives([
    ["sin(1) == sin(1 + 1e-100)", "false"],
    ["sin(1)^2 + cos(1 + 1e-100)^2 < 1", "true"],
    ["floor(tan(atan(5) - 1e-100))", "4"],
    ["asin(sin(0.5) + 1e-100) > 0.5", "true"],
    ["sqrt(10403e100 + 1) > sqrt(101)*sqrt(103)*1e50", "true"],
  ]))

describe("whole numbers in disguise, and huge ones", () =>
  exactly([
    ["gcd(max(5, 5 - exp(-200)), 10)", "5"],
    ["(-2)^max(3, 3 - exp(-200))", "-8"],
    ["mod(2^(10^9), 7)", "2"],
    ["2^(10^9) mod 7", "2"],
    ["(3 * 2^(10^9) - 1) mod 1000", "127"],
    ["-(2^(10^9)) mod 7", "5"],
    ["mod((-3)^(10^9 + 1), -7)", "-5"],
    ["1e1000000000 % 7", "4"],
  ]))

describe("a guess", () => {
  const otherNotes = "sin cos tan sec csc cot"
    .split(" ")
    .map((name) => `${name}(30)`)
    .join("+")

  test.each([`round(${ONE}/2)`, `round(${ONE}/2)/3`, `round(${ONE}/2) == 1`])(
    "makes %s inexact, and says so",
    async (expression) => {
      const { details } = await scientific(expression)
      expect(details).toEqual({ expression, exact: false, notes: [expect.stringContaining("tie")] })
    },
  )

  test.each([
    "round(0.5 - exp(-10000))",
    "round(tanh(5000)/2)",
    "round(erf(100)/2)",
    "round(cos(exp(-5000))/2)",
    "round(0.5 - exp(-1e20))",
    `round(${ONE}/2 - 1e-4000)`,
    "1 - erf(100)",
    "sin(tan(1e-600)) - tan(sin(1e-600))",
  ])("is not made for %s, which hides a term", async (expression) => {
    const { error } = await call("scientific_calculator", { expression })
    expect(error).toMatchObject({ type: "LimitExceeded", message: expect.stringContaining("too small to see") })
  })

  test.each([
    ["calculate", { sheet: `a = round(${ONE}/2)\na + 1` }, "2"],
    ["calculate", { sheet: `${ONE} - 1` }, "0"],
    ["convert_units", { value: `round(${ONE}/2)`, from: "m", to: "cm" }, "100"],
    ["modular", { op: "power", a: `round(${ONE}/2)`, b: "2", modulus: "5" }, "1"],
    ["fraction", { value: `round(${ONE}/2)` }, "1"],
    ["triangle", { a: "3 * round(2sin(1 rad)cos(1 rad)/sin(2 rad)/2)", b: "4", angle_c: "90" }, expect.any(String)],
    ["describe", { values: [`round(${ONE}/2)`, "3"] }, "2"],
  ])("makes %s inexact too, whatever its handler says: %j", async (tool, args, result) =>
    expect(await call(tool, args)).toMatchObject({ result, details: { exact: false } }),
  )

  test("cannot be crowded out by other notes", () => {
    const ledger = new Ledger()
    for (let n = 0; n < 50; n++) ledger.note(`Note ${n}`)
    charging(ledger, () => evaluateScientific(readExpression(`${otherNotes} + round(${ONE}/2)`, "scientific")))
    expect(ledger.guessed).toBe(true)
    expect(ledger.notes.at(-1)).toContain("tie")
  })

  test.each([
    ["distribution", { name: "t", function: "cdf", df: "1", x: "1", precision: 1 }, "0.8"],
    ["distribution", { name: "t", function: "quantile", df: "2", x: "0.5", precision: 1 }, "0"],
    ["distribution", { name: "f", function: "cdf", df: "2", df2: "2", x: "3", precision: 1 }, "0.8"],
  ])("lets %s answer on a boundary: %j", async (tool, args, result) =>
    expect(await call(tool, args)).toMatchObject({ result }),
  )
})

describe("work spent on one thing does not change another", () => {
  test.each([
    ["gamma(1/3) - gamma(1/3) + floor(sqrt(2)^2)", "2"],
    [`${ONE} - 1 < floor(sqrt(2)^2)`, "true"],
    ["0*sin(1e100000) + 1", "1"],
  ])("steps leave %s as %s", async (expression, result) => {
    const { details, ...envelope } = await scientific(expression, { steps: true })
    expect(envelope.result).toBe(result)
    expect(details.notes).toBeUndefined()
  })

  test("hard decisions leave enough for an easy one", async () => {
    const hard = Array.from({ length: 12 }, () => "round(gamma(4/3)/gamma(1/3)*1.5)").join("+")
    expect((await scientific(`${hard} + floor(sqrt(2)^2) + floor(1 - exp(-150))`)).result).toBe("14")
  })
})

test("a note carries the span of its operation", () => {
  const ledger = new Ledger()
  charging(ledger, () => evaluateScientific(readExpression("1 + log(100) * 2", "scientific")))
  expect(ledger.placedNotes).toMatchObject([{ span: { start: 4, end: 12 } }])
})
