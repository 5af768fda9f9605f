import { Decimal } from "decimal.js"
import { readFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { answer, call, refuses } from "../support/call.js"
import { tablesFor } from "../support/expressions.js"

const { gives, notes, fails } = tablesFor("scientific_calculator")
const deg = { angle: "deg" }

describe("results that stay exact", () =>
  gives(
    [
      ["sin(pi)", "0"],
      ["sin(pi/6)", "0.5"],
      ["cos(1000001pi)", "-1"],
      ["tan(-pi/4)", "-1"],
      ["sec(pi/3) + csc(pi/6) + cot(pi/4)", "5"],
      ["sin(30°)", "0.5"],
      ["sin(30 deg)", "0.5"],
      ["cos(60)", "0.5", deg],
      ["sin(30°)", "0.5", deg],
      ["sin((pi/2) rad)", "1", deg],
      ["sin(15°) * cos(15°)", "0.25"],
      ["atan(1)", "45", deg],
      ["asin(-1/2)", "-30", deg],
      ["arccos(-sqrt(3)/2)", "150", deg],
      ["acos(-1)", "180", deg],
      ["atan2(1, 0)", "90", deg],
      ["atan2(0, -1)", "180", deg],
      ["atan2(-1, -1)", "-135", deg],
      ["degrees(pi/4)", "45"],
      ["radians(180)/pi", "1"],
      ["sqrt(2)^2", "2"],
      ["sqrt(2) * sqrt(8)", "4"],
      ["8^(2/3)", "4"],
      ["cbrt(2)^3", "2"],
      ["root(16, 4)", "2"],
      ["0^0", "1"],
      ["0^pi", "0"],
      ["hypot(3, 4)", "5"],
      ["phi^2 - phi", "1"],
      ["1/phi + 1 == phi", "true"],
      ["pi > 22/7", "false"],
      ["sqrt(10007^2 * 2)/sqrt(2)", "10007"],
      ["log(8, 2)", "3"],
      ["floor(ln(8)/ln(2))", "3"],
      ["ln(10^1000)/ln(10)", "1000"],
      ["log2(2^100000)", "100000"],
      ["log10(2) + log10(5)", "1"],
      ["ln(e^3)", "3"],
      ["exp(ln(7))", "7"],
      ["10^log10(5)", "5"],
      ["expm1(ln(3))", "2"],
      ["log1p(e - 1)", "1"],
      ["sinh(0) + tanh(0) + asinh(0) + acosh(1) + atanh(0) + erf(0)", "0"],
      ["cosh(0) + erfc(0)", "2"],
      ["cosh(ln(2))", "1.25"],
      ["20!", "2432902008176640000"],
      ["factorial(0)", "1"],
      ["1000!/998!", "999000"],
      ["gamma(0.5)^2/pi", "1"],
      ["lgamma(1) + lgamma(2)", "0"],
      ["nCr(100, 50)", "100891344545564193334812497256"],
      ["comb(3, 5)", "0"],
      ["nPr(5, 2)", "20"],
      ["perm(5)", "120"],
      ["gcd(-12, 18, 27)", "3"],
      ["lcm(4, 6, 10)", "60"],
      ["pow(3, 10^30, 1000)", "1"],
      ["pow(3, -1, 7)", "5"],
      ["pow(2, 3, -5)", "-2"],
      ["pow(2, 10)", "1024"],
      ["2^(10^9) mod 7", "2"],
      ["mod(-7, 3)", "2"],
      ["7 // pi", "2"],
      ["round(2.675, 2)", "2.68"],
      ["round(-2.5)", "-3"],
      ["round(1250, -2)", "1300"],
      ["round(pi, 4)", "3.1416"],
      ["floor(0.9999999999999999999)", "0"],
      ["ceil(-pi)", "-3"],
      ["trunc(-e)", "-2"],
      ["sign(3 - pi)", "-1"],
      ["abs(-pi)/pi", "1"],
      ["floor(e^100)", "26881171418161354484126255515800135873611118"],
      ["min(3, pi, 4)", "3"],
      ["max([1, 5], e)", "5"],
      ["sum(1, 2, 3)", "6"],
      ["median([3, 1, 2, pi])", "2.5"],
      ["median(9, 1, 8, 2, 7, 3, 6, 4, 5, 13, 12, 11, 10)", "7"],
    ],
    { exact: true },
  ))

describe("correctly rounded results", () =>
  gives(
    [
      ["sqrt(2)", "1.414213562373095048801688724209698"],
      ["0.5!", "0.8862269254527580136490837416705726"],
      ["sin(1e22)", "-0.8522008497671888017727058937530294"],
      ["tan(1.5707963267948966)", "51998506188720270.66019474166122687"],
      ["sin(5706674932067741)", "4.237546464512562184164292621941499e-16"],
      ["sin(1e300)", "-0.9857504251603769966090475314298955"],
      ["9^9^9", "4.281247731757470480369871159305635e+369693099"],
      ["ln(1000000!)", "12815518.38465816962425107589296584"],
      ["1000000!", "8.263931688331240062376646103172666e+5565708"],
      ["sinh(1e6)", "1.516607698401043772543201070709057e+434294"],
      ["asinh(1e100000000)", "230258509.9925517489617444548856685"],
      ["(1 + 1e-50)^(1e50)", "2.718281828459045235360287471352662"],
      ["erfc(1e5)", "5.234880679754045500601143570765797e-4342944825"],
      ["erfc(-0.5)", "1.520499877813046537682746653891965"],
      ["gamma(-2.5)", "-0.9453087204829418812256893244486108"],
      ["gamma(-1000.25)", "-1.96314693740327810734196651420444e-2568"],
      ["lgamma(-2.5)", "-0.05624371649767405067259453009765428"],
      ["comb(10^6, 5*10^5)", "7.899578772276970841770237903179113e+301026"],
      ["perm(10^6, 10^5)", "2.07106163479253585177997694658097e+597752"],
      ["math.log(100)", "4.605170185988091368035982909368728"],
      ["atan2(-1, -2)", "-2.677945044588987122248387151818288"],
      ["phi", "1.618033988749894848204586834365638"],
      ["sin(1e30°)", "-0.984807753012208059366743024589523"],
      ["(1 + 0.05/365)^36500", "148.3623460200044814391598962426044"],
      ["10 mod pi", "0.5752220392306202846120698501614913"],
      ["(-1.5)^(10^6 + 1)", "-2.723622669611049110904207765385279e+176091"],
      ["exp(1e-60) - 1", "1e-60"],
      ["sqrt(1e100 + 1) - 1e50", "5e-51"],
      ["tanh(1e30)", "1"],
      ["erf(-1e100)", "-1"],
      ["4.5e+369693099", "4.5e+369693099"],
      ["max(2sin(1)cos(1)/sin(2), 1)", "1"],
      ["median(sin(2), 2sin(1)cos(1), 5)/sin(2)", "1"],
      ["sqrt(ln(ln(2))^2) - ln(ln(2))", "0.7330258411633286540248783164653389"],
      ["sqrt(ln(ln(2))^2)/ln(ln(2))", "-1"],
    ],
    { exact: false },
  ))

describe("notes", () =>
  notes([
    ["log(1000)", "3", "base 10"],
    ["(-8)^(1/3)", "-2", "real root"],
    ["(-8)^(2/3)", "4", "real root"],
    ["(-8)^(2e3000/3e3000)", "4", "real root"],
    ["7!!", "105", "double factorial"],
    ["1000001!!", "8.12014473058435753146378456012783e+2782858", "double factorial"],
    ["sin(30)", "-0.9880316240928617899877489072944582", "radians"],
    ["2sin(1)cos(1)/sin(2) - 0.75", "0.3", "tie", { precision: 1 }],
    ["round(-2sin(1)cos(1)/sin(2) - 0.5)", "-2", "tie"],
  ]))

test("a value that cannot be told from zero is 0, with a bound", async () => {
  const { result, details } = await answer("scientific_calculator", { expression: "2sin(1)cos(1) - sin(2)" })
  expect({ result, ...details }).toMatchObject({
    result: "0",
    exact: false,
    within: expect.stringMatching(/^1e-\d{3,}$/),
  })
  expect(details.notes).toEqual([expect.stringContaining(details.within)])
})

test("steps mark the values that they round", async () => {
  const { details } = await answer("scientific_calculator", { expression: "sqrt(2) * 0", steps: true })
  expect(details.steps).toEqual(["sqrt(2) = ≈1.4142135623730950488", "≈1.4142135623730950488 * 0 = 0"])
})

describe("refusals", () => {
  const whole = (expression, ...rest) => [expression, [0, expression.length], ...rest]
  const outside =
    "tan(pi/2) cot(0) sqrt(-1) ln(0) ln(-1) log1p(-1) log(2,1) asin(2) acosh(0) atanh(1) atan2(0,0) (-1)! gamma(0) lgamma(-3) (-2)^pi root(2,0) gcd(1.5,2) comb(-1,2) pow(2,-1,4) 2.5!!"
  fails("DomainError", [...outside.split(" ").map((expression) => whole(expression)), whole("tan(90)", "pole", deg)])
  fails("DivisionByZero", [
    ["1/sin(pi)", [2, 9]],
    ["0^-0.5", [0, 1]],
    ["mod(1, 0)", [7, 8]],
    ["pow(2, 3, 0)", [10, 11]],
  ])
  fails("Undecidable", [
    whole("1/(2sin(1)cos(1) - sin(2))"),
    whole("floor(2sin(1)cos(1)/sin(2))"),
    whole("(-8)^(2sin(1)cos(1)/sin(2)/3)"),
    whole("sin(2) == 2sin(1)cos(1)"),
  ])
  fails("OverflowError", [
    whole("10^10^10^10"),
    whole("exp(1e30)"),
    whole("round(1, 10^9)"),
    whole("1e99999999999999999999"),
  ])
  fails("LimitExceeded", [
    whole("sin(1e100000)"),
    whole("1e1000000000/3 % 7"),
    ["sqrt(2)", undefined, "200", { precision: 201 }],
  ])
})

// Written by test/oracles/scientific.py 400 7 --fixture FILE.
const fixture = readFileSync(new URL("fixtures/mpmath.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))

test(`${fixture.length} random expressions agree with mpmath`, async () => {
  for (const [expression, precision, expected] of fixture) {
    const { result, error } = await call("scientific_calculator", { expression, precision })
    expect(error?.type ?? new Decimal(result).toString(), expression).toBe(
      expected === "DomainError" ? expected : new Decimal(expected).toString(),
    )
  }
})

test.each(["np.round(2.5)", "Math.round(-2.5)"])("%s is a tie that its library takes another way", (expression) =>
  refuses("scientific_calculator", { expression }, { type: "UnsupportedOperation", at: [0, expression.length] }),
)

test("a factor that clings to an exponent of e may be part of it", () =>
  refuses("scientific_calculator", { expression: "e^2pi" }, { type: "AmbiguousInput", at: [2, 5] }))
