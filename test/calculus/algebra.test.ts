/** algebra.json is a sample of the random problems of test/oracles/algebra.py. The rest were worked by hand. */
import { describe, expect, test } from "vitest"
import { answer, call } from "../support/call.js"
import { noted, refusals, sheets, valueOf } from "../worksheet/support.js"
import cases from "./algebra.json" with { type: "json" }
import { rounded } from "./support.js"

const near = (text, expected, share) =>
  expect(Math.abs(Number(text) - expected)).toBeLessThanOrEqual(share * Math.abs(expected))

test.each(cases)("$family: $sheet", async ({ family, sheet, digits, near: estimate, value, factors, refused }) => {
  if (refused) return expect((await call("calculate", { sheet })).error.type).toBe("NoSolution")
  const { result, details } = await answer("calculate", { sheet })
  expect(details.proven).toBe(!sheet.includes("ode("))
  if (estimate !== undefined) return near(result, estimate, 1e-9)
  if (factors)
    expect(result.split("(").length - 1 + Number(/^[^(]*x/.test(result) && result.includes("("))).toBe(
      result.includes("(") ? factors : 0,
    )
  if (value) return near(await valueOf(`x = 1.37\ny = 2.11\n${result}`), Number(value), 1e-13)
  if (/^(-?inf|0)$/.test(digits)) return expect(result).toBe(digits)
  const count = result.replace(/e.*|\D/g, "").replace(/^0+/, "").length
  expect(rounded(result, count)).toBe(rounded(digits, count))
  near(result, Number(digits), family === "lorenz" || family === "unstable" ? 1e-2 : 1e-9)
})

describe("formulas", () => {
  sheets([
    ["expand((1 - x)^3)", "-x^3 + 3*x^2 - 3*x + 1"],
    ["expand((x + sqrt(2)) * (x - sqrt(2)) / 3)", "x^2/3 - 2/3"],
    ["expand((2t + 0.5)^2)", "4*t^2 + 2*t + 0.25"],
    ["expand(product(x - k, k, 1, 2))", "x^2 - 3*x + 2"],
    ["x = 2; expand((x + 1)^2)", "9"],
    ["factor(4 - x^2)", "-(x + 2)*(x - 2)"],
    ["factor(2x + 4)", "2*(x + 2)"],
    ["factor(x^4 + 4)", "(x^2 + 2*x + 2)*(x^2 - 2*x + 2)"],
    ["factor(x^4 - 10x^2 + 1)", "x^4 - 10*x^2 + 1"],
    ["n = 12; factor(n * 5)", "[2, 2, 3, 5]"],
    ["simplify(1/a + 1/b)", "(a + b)/(a*b)"],
    ["derivative([abs(x), x^n, 2^x, (x^2 + 1)^10, 5], x)", "[x/abs(x), n*x^(n - 1), ln(2)*2^x, 20*x*(x^2 + 1)^9, 0]"],
    ["derivative(derivative(x^3 * y^2, x), y)", "6*x^2*y"],
    ["f(x) = derivative(x^3, x); f(2)", "12"],
    ["d = derivative(x^3 - 3x, x); [d(2), solve(d = 0, x), factor(d)]", "[9, [-1, 1], 3*(x + 1)*(x - 1)]"],
    ["d = derivative(x^2, x); f(x) = d; solve(f(2x) = 1, x)", "0.25"],
    ["p = expand((x - y)^3); p(y = 1, x = 3)", "8"],
  ])
  noted([
    ["simplify((1 - 1/x^2)/(1 + 3/x + 2/x^2))", "(x - 1)/(x + 2)", "where x = 0 or x = -1"],
    ["simplify((x^2 - y^2)/(y - x))", "-x - y", "where x = y"],
  ])
  test("a pole that stays gets no note", async () =>
    expect((await answer("calculate", { sheet: "simplify((x - 1)/(x^2 - 2x + 1))" })).details.notes).toBeUndefined())
  refusals([
    ["simplify(«sin(x)^2 + cos(x)^2»)", "UnsupportedOperation", "no general simplifier"],
    ["«integrate(x^2, x)»", "InvalidArgument", "no antiderivatives"],
    ["factor(«x^2 - y^2»)", "UnsupportedOperation", "one variable"],
    ["expand((a + b)^2 - 2«ab»)", "AmbiguousInput", "a * b"],
    ["expand(«x * 5 kg»)", "UnsupportedOperation", "plain numbers"],
    ["simplify(«1/(x - x)»)", "DivisionByZero"],
    ["derivative(«max(x, 1)», x)", "UnsupportedOperation", "branch"],
    ["p = expand(x^2); «p * 2»", "InvalidArgument", "p(x = 2)"],
    ["ps = [expand(x^3)]; derivative(derivative(«ps[0]», x), x)", "InvalidArgument", "formula in x"],
    ["ps = [expand(x^3)]; limit(«ps[0]», x, 1)", "InvalidArgument", "p(x = x)"],
  ])
})

describe("limits", () => {
  sheets([
    ['[limit(1/x^2, x, 0), limit(1/x, x, 0, "-"), limit(x * ln(x), x, 0, dir = "+")]', "[inf, -inf, 0]"],
    ["limit(x * sin(1/x), x, 0)", "0"],
    ["limit(if(x == 0, 1, 2), x, 0)", "2"],
    ["limit(10 m * (1 - exp(-t / (2 s))), t, inf)", "10 m"],
    ["[limit((sin(x + h) - sin(x))/h, h, 0), limit((x^2 - a^2)/(x - a), x, a)]", "[cos(x), 2*a]"],
    ["limit(a*(x - 4)/(sqrt(x) - 2), x, 4)", "4*a"],
    ["limit(P*r/(1 - (1 + r)^-n), r, 0)", "P/n"],
    ["[limit((x - a)/(sqrt(x) - sqrt(a)), x, a), limit(x/(a^x - 1), x, 0)]", "[2*sqrt(a), 1/ln(a)]"],
  ])
  refusals([
    ["«limit(abs(x)/x, x, 0)»", "NoSolution", "-1 from below"],
    ["«limit(sqrt(x), x, 0)»", "NoSolution", "one-sided"],
    ["«limit(sin(1/x), x, 0)»", "Undecidable"],
    ["«limit(ln(x), x, -3)»", "DomainError"],
    ["limit(«a/x», x, 0)", "UnsupportedOperation", "other symbols"],
    ["limit(«a*(x - pi/4)/(sin(x) - cos(x))», x, pi/4)", "UnsupportedOperation", "divisors"],
    ["limit(«(x - a)/(sqrt(x^2) - a)», x, a)", "UnsupportedOperation", "divisors"],
    ["limit(«h/(exp(a + h)*exp(-a) - 1)», h, 0)", "UnsupportedOperation", "divisors"],
    ["limit(«a*(x - 8)*exp(1/(sqrt(x) - 2*sqrt(2)))», x, 8)", "UnsupportedOperation", "divisors"],
    ['limit(«a*0^x», x, 0, "+")', "UnsupportedOperation", "smooth"],
  ])
})

describe("differential equations", () => {
  sheets([
    ["y = ode(y' = y/x, y(1) = 2, x); y([0.5, 3])", "[1, 6]"],
    ["y = ode(y' = t^30, y(0) = 0, t); 31 * y(1)", "1"],
    ["y = ode(y' = sqrt(t), y(0) = 0, t); y(9)", "18"],
    ["y = ode(y' = floor(t), y(0) = 0, t); [y(0.5), y(10), y(-2.5)]", "[0, 45, 4.5]"],
    ["y = ode(y' = if(y <= 20, 1, 2), y(0) = 20, t); y(30)", "80"],
    ["y = ode(y' = if(t < 2, 3, -1), y(0) = 0, t); [argmax(y(t), t, 0, 5), integrate(y(t), t, 0, 8)]", "[2, 24]"],
    ["y = ode(y' = -1e40 * y^2, y(0) = 1, t); y(1e-40)", "0.5"],
    [
      "a, b = ode([a'' + b'' = 6, a'' - b'' = 2], [a(0) = 0, a'(0) = 1, b(0) = 0, b'(0) = 0], t); [a(3), b(3)]",
      "[21, 9]",
    ],
    ["T = ode(T' = -ln(2)/min * (T - 20 °C), T(0) = 84 °C, t); T(3 min)", "28 °C"],
    ["x = ode(x'' = 2 m/s^2, [x(0) = 0 m, x'(0) = 36 km/h], t); derivative(x(t), t, 2 s)", "14 m/s"],
    // mpmath's quad.
    ["y = ode(y' = lgamma(t), y(1) = 0, t); y([0.01, 3, 100])", "[-0.862915418969, 0.224171427529, 15437.1998542]"],
    ["y = ode(y' = 1/gamma(y), y(0) = 1, t); y(5)", "3.84371318787"],
    ["y = ode(y' = y, y(0) = 1, t); y(2); y", "the function y(t), solved from t = 0 to 2"],
  ])
  refusals([
    ["y = ode(y' = y^2, y(0) = 1, t); «y(2)»", "NoSolution", "blows up near t = 1"],
    ["y = ode(y' = 1e-20/(1 - t), y(0) = 1, t); «y(2)»", "NoSolution", "blows up near t = 1"],
    ["y = ode(y' = -1e7 * (y - cos(t)), y(0) = 1, t); «y(10)»", "LimitExceeded", "too stiff"],
    ["y = ode(y' = y, y(0) = 1, t); «y(1000)»", "OverflowError"],
    ["y = ode(y' = 10 * (y - sin(t)) + cos(t), y(0) = 0, t); «y(5)»", "Undecidable", "No digit"],
    ["y = ode(y' = sqrt(y), y(0) = 0, t); «y(1)»", "NoSolution", "not smooth"],
    ["y = ode(y' = sqrt(1 - t), y(0) = 0, t); «y(2)»", "DomainError", "t = 1"],
    ["y = ode(y' = norm.cdf(0, 0, 1 - t), y(0) = 0, t); «y(2)»", "DomainError", "t = 1"],
    ["y = ode(y' = sum(sin(k * y + t), k, 1, 400) / 400, y(0) = 0, t); «y(100)»", "LimitExceeded", "so much work"],
    ["y = ode(y' = if(y < 20, 1, -1), y(0) = 0, t); «y(30)»", "NoSolution", "switches"],
    ["y = ode(y' = -y, y(0) = 1, t); «y(15 min)»", "IncompatibleUnits"],
    ["ode(y' = -«y(t)», y(0) = 1, t)", "AmbiguousInput", "Write y alone"],
    ["ode(y'' = y, «y(0) = 1», t)", "InvalidArgument", "y, y'"],
    ["ode([v' = -x, x' = v], «[x(0) = 1, v(0) = 0]», t)", "AmbiguousInput", "different orders"],
    ["ode([x' = v, v' = -x], «[x(0) = 1, v(1) = 0]», t)", "UnsupportedOperation", "boundary"],
    ["ode(«y'^2 = y», y(0) = 1, t)", "UnsupportedOperation", "not linear"],
  ])
  test("a root that has reached zero is not followed through it", async () =>
    expect((await call("calculate", { sheet: "y = ode(y' = -sqrt(y), y(0) = 1, t); y(3)" })).error.message).toContain(
      "near t = 2",
    ))
})
