/** Each value is a closed form, or mpmath's at 40 digits. */
import { describe, expect, test } from "vitest"
import { answer } from "../support/call.js"
import { noted, refusals } from "../worksheet/support.js"
import { estimated, proven } from "./support.js"

describe("integrals", () => {
  proven([
    ["integrate(sin(x + exp(x)), x, 0, 6)", "0.34601586181541761627"],
    ["integrate(exp(-((x - 0.6)*10000)^2), x, 0, 1)", "0.00017724538509055160273"],
    ["integrate(abs(x - 1/3), x, 0, 1)", "0.27777777777777777778"],
    ["integrate(sqrt(1 - x^2), x, 0, 1)", "0.78539816339744830962"],
    ["integrate(1/sqrt(2 - x^2), x, sqrt(2), -sqrt(2))", "-3.1415926535897932385"],
    ["integrate(cbrt(x) + sqrt(x^2), x, -8, 0)", "20"],
    ["integrate(sin(x)/x, x, 1, -1)", "-1.8921661407343660299"],
    ["integrate(floor(x), x, 0, 10.5)", "50.0"],
    ["integrate(sin(x), x, 0 deg, 180 deg)", "2.0"],
    ["integrate(x^60*(1 - x)^940*gamma(1002)/(gamma(61)*gamma(941)), x, 0, 0.05)", "0.068046001620885569198"],
    ["integrate(integrate(sin(x*y), x, 0, 1), y, 0, 1)", "0.23981174200056472594"],
  ])

  proven([
    ["integrate(1/(1 + x^2), x, 0, inf)", "1.5707963267948966192"],
    ["integrate(x^3/(exp(x) - 1), x, 0, inf)", "6.4939394022668291491"],
    ["integrate(ln(x)/sqrt(x), x, 0, 1)", "-4.0"],
    ["integrate(exp(-(x - 1e6)^2), x, 0, inf)", "1.7724538509055160273"],
    ["integrate((1 - cos(x))/x^2, x, 0, inf)", "1.5707963267948966192"],
    ["integrate(sin(1/x), x, 0, 1)", "0.50406706190692837199"],
    ["integrate(1/(x*ln(x)^2), x, 2, inf)", "1.4426950408889634074"],
    ["integrate(x*exp(-x^2), x, -inf, inf)", "0"],
    [
      "integrate(1/cosh(10*(x - 0.2))^2 + 1/cosh(100*(x - 0.4))^4 + 1/cosh(1000*(x - 0.6))^6, x, 0, 1)",
      "0.21080273550054927738",
    ],
    ["integrate(exp(-x^2), x, 100, inf)", "5.6771354981773553209e-4346"],
  ])

  refusals([
    ["«integrate(1/x^2, x, -1, 1)»", "NoSolution", "diverges"],
    ["«integrate(x^-1.5, x, 0, 4)»", "NoSolution", "diverges"],
    ["«integrate(1/x, x, -1, 1)»", "NoSolution", "diverges"],
    ["«integrate(sin(x), x, 0, inf)»", "NoSolution", "diverges"],
    ["«integrate(x/(1 + x^2), x, -inf, inf)»", "NoSolution", "diverges"],
    ["«integrate(1/(x*ln(x)), x, 2, inf)»", "NoSolution", "diverges"],
    ["«integrate(exp(-x) + 1e-15/(x*ln(x)), x, 2, inf)»", "NoSolution", "diverges"],
    ["«integrate((sin(x) + 1e-12)/x, x, 1, inf)»", "NoSolution", "diverges"],
  ])

  refusals([
    ["«integrate(sqrt(x)^2, x, -2, -1)»", "DomainError", "no real value"],
    ["integrate(«[x, x^2]», x, 0, 1)", "InvalidArgument"],
    ["integrate(x, «2», 0, 1)", "InvalidArgument", "name of the variable"],
    ["integrate(x, x, 0 m, «1 s»)", "IncompatibleUnits"],
    ["integrate(«exp(i*x)», x, 0, 1)", "UnsupportedOperation", "real"],
  ])
})

describe("roots", () => {
  proven([
    ["solve(sin(x) = 0.5, x, 0, 7)", "0.52359877559829887308, 2.6179938779914943654, 6.80678408277788535"],
    ["solve(x^2/(0.1 - x) = 1.8e-5, x, 0, 0.1)", "0.0013326709730779748818"],
    ["solve(x^3 = 2*x, x)", "-1.4142135623730950488, 0.0, 1.4142135623730950488"],
    ["solve(1.5 + 100*sin(45 deg)*t - 4.9*t^2 = 0, t)", "-0.0211821113702282, 14.4519327478304"],
    ["solve((x - 1)*(x - 20)*(x^40 + 1) = 0, x)", "1, 20"],
    ["solve((x - 1)*(x - 5e8)*exp(x) = 0, x)", "1, 5e8"],
    ["solve(x^x = 5, x)", "2.1293724827601566964"],
    ["solve(x*ln(x) = 0, x, 0, 2)", "1"],
    ["solve(sqrt(2 - x^2)*exp(x) = 0, x, -3, 3)", "-1.4142135623730950488, 1.4142135623730950488"],
    [
      "tax(x) = if(x < 1e4, 0.1*x, 1000 + 0.2*(x - 1e4))\nsolve([n = g - tax(g), n = 5e4], [g, n], [5000, 5000])",
      "61250, 50000",
    ],
    ["solve(exp(x) = x + 1, x, -1, 1)", "0.0"],
    ["solve(sin(x) = 1, x, 0, 3)", "1.5707963267948966192"],
    ["solve(x*exp(x) = 1e300, x)", "684.24720862976084924"],
    ["solve(100 m = 0.5 * 9.81 m/s^2 * t^2, t, 0 s, 60 s) to ms", "4515.2364098573090445", "ms"],
    ["solve(integrate(exp(-t^2), t, 0, x) = 0.5, x, 0, 3)", "0.55103942760902670411"],
    ["solve(chisq.dist(x, 7, true) = 0.95, x, 0, 100)", "14.067140449340168743"],
    ["solve([x + y = 3, x - y = 1/3], [x, y])", "1.6666666666666666667, 1.3333333333333333333"],
    ["solve([x^2 + y^2 = 25, y = exp(x) - 2], [x, y], [2, 4])", "1.8913735450358324673, 4.6284669290315327707"],
  ])

  refusals([
    ["«solve(tan(x) = 0, x, 1, 2)»", "NoSolution", "pole"],
    ["«solve(x^2 + 1e-20 = 0, x, -1, 1)»", "NoSolution"],
    ["«solve(floor(x) = 2, x, 0, 5)»", "NoSolution", "every value"],
    ["«solve(sin(1/x) = 0, x, 0, 1)»", "Undecidable"],
    ["solve(«x^2 < 2», x, 0, 5)", "InvalidArgument", "inequality"],
    ["«solve([x*y = 2, x = y], [x, y])»", "InvalidArgument", "guess"],
  ])

  test("a root can be asked for more digits by a later line", async () =>
    expect(
      (
        await answer("calculate", {
          sheet: "r = solve(exp(x) = 2, x, 0, 1)\n(r - 0.6931471805599453094172321214581765680755)*1e40",
        })
      ).result,
    ).toBe("0.00134360255254121"))
})

describe("derivatives", () => {
  proven([
    ["derivative(gamma(x), x, -1.5, 2)", "23.334179843554572529"],
    ["derivative(pmt(r, 12, 1000), r, 0)", "-541.66666666666666667"],
    ["derivative(x*abs(x), x, 0)", "0.0"],
    ["derivative(x^40, x, 1, 39)", "8.1591528324789773435e+47"],
    ["derivative(integrate(sin(t^2), t, 0, x), x, 2)", "-0.75680249530792825137"],
    ["derivative(4.9 m/s^2 * t^2, t, 3 s)", "29.4", "m/s"],
  ])

  refusals([
    ["«derivative(abs(x), x, 0)»", "DomainError", "corner"],
    ["«derivative(sqrt(x), x, 0)»", "DomainError", "steep"],
    ["derivative(x, x, 0, «101»)", "DomainError"],
  ])
})

describe("extremes", () => {
  proven([
    ["maximize(floor(x), x, 0, 3)", "3.0"],
    ["argmin(sin(x) - 2*exp(-((x - 0.6)*1e20)^2), x, 0, 1)", "0.6"],
    ["maximize(x*exp(-x), x, 0, inf)", "0.36787944117144232160"],
    ["maximize(sin(x)*exp(-x/10), x, 0, inf)", "0.85891275076833671797"],
    ["minimize(x*ln(x), x, 0, 1)", "-0.36787944117144232160"],
    ["maximize(min(cos(x), x), x, 0, 2)", "0.73908513321516064166"],
    ["argmin(12000*50/q + 1.2*q, q, 1, 1e5)", "707.1067811865475244"],
  ])

  noted([["argmax(sin(x), x, 0, 100)", "1.5707963267949", "several places"]])

  refusals([
    ["«maximize(x - floor(x), x, 0, 3)»", "NoSolution", "without reaching"],
    ["«maximize(1/(1 + x) + ln(1 + x)/40, x, 0, inf)»", "NoSolution", "infinity"],
    ["«minimize(x + 1e-200*ln(x), x, 0, 1)»", "NoSolution", "towards 0"],
    ["«minimize(1/x, x, 1, inf)»", "NoSolution", "infinity"],
  ])
})

describe("series", () => {
  proven([
    ["sum(1/k^2, k, 1, 100)", "1.6349839001848928651"],
    ["sum(sin(k)/k, k, 1, 20000)", "1.0707736610304045378"],
  ])

  proven([
    ["sum(1/k^2, k, 1, inf)", "1.6449340668482264365"],
    ["sum((-1)^k/k + 1/k^2, k, 1, inf)", "0.95178688628828112706"],
    ["sum(1e-400/k^2, k, 1, inf)", "1.6449340668482264365e-400"],
    ["sum(sin(k)/k, k, 1, inf)", "1.0707963267948966192"],
    ["sum(1/k - ln(1 + 1/k), k, 1, inf)", "0.57721566490153286061"],
    ["sum(k!/k^k, k, 1, inf)", "1.8798538621752585335"],
    ["sum((-50)^k/k!, k, 0, inf)", "1.9287498479639177830e-22"],
    ["sum(if(k mod 2 == 0, 1/k^2, 0), k, 1, inf)", "0.41123351671205660912"],
    ["product(1 - 1/k^2, k, 2, inf)", "0.5"],
  ])

  refusals([
    ["«sum(1/k, k, 1, inf)»", "NoSolution", "diverges"],
    ["«sum(1/(k*ln(k)*ln(ln(k))), k, 3, inf)»", "NoSolution", "diverges"],
    ["«sum(1/k^2 + 1e-20/k, k, 1, inf)»", "NoSolution", "diverges"],
    ["«sum((-1)^k, k, 1, inf)»", "NoSolution", "diverges"],
    ["«sum(((-1)^k + 1e-14)/k, k, 1, inf)»", "NoSolution", "diverges"],
    ["«product(1 + 1/k, k, 1, inf)»", "NoSolution", "diverges"],
  ])
})

describe("an estimate taints what uses it, and nothing else", () => {
  const cube = (body) => `integrate(integrate(integrate(${body}, x, 0, 1), y, 0, 1), z, 0, 1)`
  const a = `a = ${cube("exp(x*y*z)")}\n`

  estimated([
    ["b = sum(floor(log2(k))/k^4, k, 1, inf)/3\nb + 1", "1.0302284888464151059"],
    [`${a}if(a > 1, 2, 3)`, "2.0"],
    [`${a}round(10*a)`, "11.0"],
    [`${a}f(t) = a*t\nintegrate(f(t), t, 0, 1)`, "0.57324953626432140395"],
    [`${a}solve(t^2 = 2*a, t, 0, 5)`, "1.5142648860279649289"],
    [`${a}s = 0\nfor k in 1..round(3*a): s = s + 1\ns`, "3.0"],
    [`f(n) = ${cube("exp(n*x*y*z)")}\na = f(1)\nf(1)`, "1.1464990725286428079"],
  ])

  proven([
    [`${a}2/3`, "0.66666666666666666667"],
    [`${a}a = 5\na/3`, "1.6666666666666666667"],
  ])
})

describe("a call inside a body", () => {
  proven([
    ["f(t) = if(t < 1, sin(t), t^3)\nmaximize(derivative(f(t), t, x), x, -1, 3)", "27"],
    ["f(t) = t^2*abs(t) - 3*t^2\nsolve(derivative(f(t), t, x) = 0, x, -3, 3)", "-2, 0, 2"],
    ["solve(derivative(t^2 - ln(t), t, x) = 0, x)", "0.70710678118654752440"],
    ["maximize(sin(50*x) + solve(y^3 + y = x, y), x, 0, 10)", "2.99683107082603"],
    ["derivative(solve(y^3 + y = x, y), x, 2, 2)", "-0.09375"],
    ["minimize(minimize((x - 1)^2 + (y - 2)^2 + x*y, y, 3, 5), x, -5, 5)", "1.75"],
    ["solve(solve([a + b = x, a - b = 1], [a, b])[0] = 4, x, 0, 10)", "7"],
    ["solve(integrate(exp(-t^2), t, x, inf) = 0.1, x, 0, 3)", "1.1211640886106361787"],
    ["solve(integrate(c*x*exp(-x), x, 0, inf) = 2, c)", "2"],
    ["solve(integrate(min(3*t, 20), t, 0, x) = 100, x, 0, 60)", "8.3333333333333333333"],
    ["argmax(10*integrate(min(q, d)*norm.pdf(d, 100, 20), d, 0, 200) - 4*q, q, 0, 200)", "105.066927223473"],
    ["integrate(integrate(exp(-x^2 - y^2), x, -inf, inf), y, -inf, inf)", "3.1415926535897932385"],
    ["integrate(integrate(2*exp(-x - 2*y), y, 0, x), x, 0, inf)", "0.66666666666666666667"],
    ["integrate(integrate(abs(x - y)*exp(x*y), x, 0, 1), y, 0, 1)", "0.41404332671063596450"],
  ])

  estimated([
    ["integrate(integrate(integrate(1/(3 + x + y + z)^3, x, 0, 1), y, 0, 1), z, 0, 1)", "0.011858263308658021059"],
  ])

  refusals([
    ["«derivative(integrate(a^3*x/(a^2 + x^2)^2, x, 0, 1), a, 0)»", "Undecidable", "No proof"],
    ["«derivative(minimize((y^2 - 1)^2 + a*y, y, -2, 2), a, 0)»", "Undecidable", "No proof"],
    ["«solve(integrate(exp(-a*x), x, 0, inf) = 2, a, 0.1, 1)»", "Undecidable", "finite limits"],
  ])
})

describe("an inner call has a value just where it has one outside", () => {
  proven([
    ["solve(integrate(if(x < y, ln(y), 1), x, 0, 1) + y = 0.5, y, -1, -0.1)", "-0.5"],
    ["minimize(integrate(if(x < y, sqrt(y) + 2, 1), x, 0, 1) + (y + 0.5)^2, y, -1, 1)", "1"],
    ["solve(derivative(abs(t^11)*(t - 1), t, x) = 0, x, -1, 1)", "0, 0.91666666666666666667"],
    ["solve(derivative(t*cbrt(t)*(t - 1), t, x) = 0, x, -1, 1)", "0, 0.57142857142857142857"],
    ["solve(derivative(sqrt(t), t, x) = 1, x, -1, 1)", "0.25"],
    ["solve(derivative(acos(cos(t))^2, t, x) = 0, x, -1, 1)", "0"],
    ["argmin(5*abs(y - 1) + integrate(abs(x - y)*exp(x), x, 0, 1), y, -1, 2)", "1"],
  ])
  refusals([
    ["«integrate(if(solve(t^3 = x, t, -1, 10) > -2, 1, 5), x, -3, 10)»", "Undecidable", "No proof"],
    ["«integrate(floor(solve(t^3 = x, t, 1.1, 1.9)), x, 1, 4)»", "Undecidable", "No proof"],
    ["«minimize(integrate(sqrt(x - 8 + t^2), t, 0, 1) + (x - 9)^2, x, 1, 10)»", "Undecidable", "No proof"],
    ["«solve(integrate(1/(x/y), x, 1, 2) = 0, y, -1, 1)»", "NoSolution", "no real solution"],
    ["«solve(derivative(y^2 + integrate(if(x < 0, sqrt(x), y*x), x, -1, 1), y, t) = 1, t)»", "NoSolution", "no real"],
    ["«minimize(x^x, x, -1.1, 1)»", "Undecidable", "scattered"],
  ])
})

describe("a function keeps its domain and its complex values in a body", () => {
  proven([
    ["solve(pmt(r, 12, 1000) = -100, r)", "0.0292285407691337"],
    ["solve(comb(10, k) = 120, k, 0, 10)", "3, 7"],
    ["argmax(binom.pmf(k, 20, 0.3), k, 0, 20)", "6"],
    ["sum(comb(2*k, k)/5^k, k, 0, inf)", "2.2360679774997896964"],
    ["integrate(im(sqrt(x)), x, -1, 0)", "0.66666666666666666667"],
    ["integrate(re(ln(x)) + arg(sqrt(x)), x, -2, -1)", "1.9570906879147872381"],
    ["maximize(abs(sqrt(1 - x^2)), x, -3, 3)", "2.8284271247461900976"],
    ["minimize(re(sqrt(x)^2), x, -1, 1)", "-1"],
    ["maximize(x*sqrt(1 - x^2), x, 0, 2)", "0.5"],
  ])

  refusals([
    ["«solve(norm.cdf(110, 100, s) = 0.2, s, -100, 100)»", "NoSolution"],
    ["«solve(comb(n, 2) = 50, n, 0, 20)»", "NoSolution", "whole numbers"],
    ["sum(«comb(1/2, k)»*0.5^k, k, 0, inf)", "DomainError", "whole numbers"],
    ["solve(sin(«x + 30 deg») = 0.5, x, 0, 90)", "AmbiguousInput", "radians"],
    ["«minimize(sqrt(x)^2, x, -1, 1)»", "DomainError", "re("],
    ["solve(«P * 2 K/W = 50 °C», P, 0 W, 1000 W)", "AmbiguousInput", "difference"],
  ])
})

describe("a negative base", () => {
  proven([
    ["solve((-8)^x = -2, x, 0, 0.9)", "0.33333333333333333333"],
    ["solve((-2)^x = 4, x, 0, 5)", "2"],
    ["solve(x^x = 0.25, x)", "-2"],
    ["solve((-8)^x + (-27)^x = 13, x, 0.6, 0.7)", "0.66666666666666666667"],
    ["solve(ln(x) - ln(x - 1) = ln(2), x)", "2"],
    ["solve(ln(x^2 - 6) = ln(x), x, 0, 10)", "3"],
    ["solve(sqrt(x + 2) = x, x)", "2"],
    ["derivative(x^1.5, x, 0)", "0"],
    ["derivative((1 - cos(x))^1.5, x, 0)", "0"],
    ["sum(abs((-0.5)^k), k, 1, inf)", "1"],
  ])

  noted([["solve(cos(sqrt(x)) = 0, x, -5, 5)", "2.46740110027234", "every step is real"]])

  refusals([
    ["«derivative((-x^2)^1.5, x, 0)»", "DomainError", "no value"],
    ["«derivative(derivative((-x^2)^2.5, x, y), y, 0)»", "DomainError", "no value"],
    ["«solve(abs(derivative(ln(t), t, x)) = 2, x, -1, -0.1)»", "NoSolution"],
    ["«solve(x^x = 1.2, x)»", "Undecidable", "scattered"],
    ["«solve((-8)^x = 2, x, 0.1, 0.9)»", "NoSolution"],
    ["«minimize((-2)^x*x*(2 - x), x, 0, 2)»", "Undecidable", "scattered"],
    ["«solve((x^0.5)^4 = 16, x)»", "DomainError", "At -4 "],
    ["«solve(sqrt(x)^2 = -40000, x)»", "DomainError", "At -40000 "],
    ["«solve(ln(x^2 - 6) = ln(x), x, -5, 5)»", "DomainError", "At -2 "],
    ["«solve(sqrt(x) = sqrt(2*x + 1), x, -2)»", "DomainError", "At -1 "],
    ["«solve(abs(cos(sqrt(x)) + 1) = 3, x, -5, 5)»", "UnsupportedOperation", "complex"],
    ["«solve(im((-8)^x) = 1, x, 0.1, 0.4)»", "UnsupportedOperation", "complex"],
  ])
})

describe("values that cannot be told apart", () => {
  refusals([
    ["«integrate(if(x > 1 - exp(-1000), exp(1000), 0), x, 0, 1)»", "Undecidable", "too small to see"],
    ["«integrate(if(x > tanh(500), 1, 0), x, 0, 1)»", "Undecidable", "too small to see"],
    ["«solve((x - 40)/(1 - erf(x)) = 0, x, 39, 41)»", "Undecidable", "too small to see"],
    ["«argmin(1 + exp(-x^2), x, -50, 60)»", "Undecidable", "too small to see"],
    ["«round(integrate(exp(-x), x, 0, 10000)/2)»", "LimitExceeded", "too small to see"],
  ])

  test("are taken as equal only as a guess", async () => {
    const { result, details } = await answer("calculate", {
      sheet: "solve(exp(x) = x*exp(sin(1)) + exp(sin(1))*(1 - sin(1)), x, 0, 2)",
    })
    expect([result, details.proven]).toEqual(["0.841470984807897", false])
  })
})

describe("a name that was worked out from the variable", () => {
  refusals([
    ["p = 10\nq = 1000 - 20*p\nargmax(p*«q», p, 0, 50)", "AmbiguousInput", "stays fixed"],
    ["r = 5%\ng = 1 + r\npv = 1000/g^10\nderivative(«pv», r, r)", "AmbiguousInput", "as a function"],
    ["r = 5%\nf(t) = exp(-r*t)\nintegrate(«f»(2), r, 0, 1)", "AmbiguousInput", "as a function"],
    ["p = 10\nq = 1000 - 20*p\nsolve(p*«q» = 12000, p)", "AmbiguousInput", "another name"],
    ["rev(n) = q*n\np = 10\nq = 1000 - 20*p\nargmax(«rev»(p), p, 0, 50)", "AmbiguousInput", "stays fixed"],
    ["x = 2\ny = x^2\nsolve(«y» = 9, x)", "AmbiguousInput", "as a function"],
  ])
  proven([
    ["p = 10\nq(p) = 1000 - 20*p\nargmax(p*q(p), p, 0, 50)", "25"],
    ["x = 2\ny = x^2\ny = 5\nintegrate(y*x, x, 0, 2)", "10"],
  ])
})

describe("bodies that change their ways far out", () => {
  proven([
    ["integrate(if(x mod 10 < 1, exp(-x/20), 0), x, 0, inf)", "2.4790025806669900473"],
    ["integrate(max(0, sin(x/100) - 0.99)*exp(-x/1000), x, 0, inf)", "0.34561956694422683778"],
    ["integrate(exp(-x/1e40)/x^1.1, x, 1, inf)", "9.9989313712978806"],
    ["sum(t*1.04^(t - 1)/1.05^t, t, 1, inf)", "10500.0"],
    ["g = 4%\nr = 9%\nsum(2*(1 + g)^t/(1 + r)^t, t, 1, inf)", "41.6"],
  ])
  refusals([
    ["«integrate(if(x mod 100 < 1, 1, 0), x, 0, inf)»", "NoSolution", "diverges"],
    ["«sum(if(k mod 1000000 == 7, 1/k, 0) + 1/k^2, k, 1, inf)»", "NoSolution", "diverges"],
    ["«sum(cos(k/1e5)/k^2, k, 1, inf)»", "NoSolution", "too slowly"],
    ["«sum(cos(6.2831853*k)/k^2, k, 1, inf)»", "NoSolution", "too slowly"],
    ["«integrate(sin(x)*sin(1.000001*x)/x^2, x, 0, inf)»", "NoSolution", "too slowly"],
    ["«integrate(1/x^2 + if(ln(x) > 500, 1/x, 0), x, 1, inf)»", "NoSolution", "diverges"],
    ["«integrate(exp(-x + x^2/1e60), x, 0, inf)»", "NoSolution", "diverges"],
    ["«sum(1/k - 1/(k + 1) + 1e-200/k, k, 1, inf)»", "NoSolution", "diverges"],
    ["«integrate(exp(-x)*sqrt(1000 - x), x, 0, inf)»", "DomainError", "no real value"],
  ])
})

describe("an extreme on a level stretch", () =>
  noted([
    ["argmin(if(x < 100, 10, 8), x, 0, 1000)", "100", "lowest of them"],
    ["100 < argmin(if(x <= 100, 10, 8), x, 0, 1000)", "true", "just above 100"],
    ["argmin(max(x, 0), x, -inf, inf) <= 0", "true", "from -inf"],
  ]))
