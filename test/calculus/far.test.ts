/** Infinite ranges, singular ends and inner calls. Each value is a closed form, or mpmath's at 25 digits. */
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { Curve } from "../../src/calculus/Curve.js"
import { Outlook } from "../../src/calculus/far/Outlook.js"
import { ifEvident } from "../../src/calculus/task.js"
import { Term } from "../../src/calculus/Term.js"
import * as B from "../../src/numeric/Ball.js"
import { Rational, Real, Reals } from "../../src/numeric/index.js"
import { proven } from "./support.js"

describe("known values", () =>
  proven([
    ["integrate(cos(3*x)/(1+x^2), x, -inf, inf)", "0.15641068822825414085"],
    ["integrate(sin(x)^3/x, x, 0, inf)", "0.78539816339744830962"],
    ["integrate(sin(2*x+1)/sqrt(x), x, 0, inf)", "1.2245646950685636844"],
    ["integrate(x*sin(x)/(x^2+4), x, 0, inf)", "0.21258416579381816422"],
    ["integrate(ln(x)^2/(1+x^2), x, 0, inf)", "3.8757845850374775219"],
    ["integrate(ln(sin(x)), x, 0, pi)", "-2.1775860903036021305"],
    ["integrate(x^x, x, 0, 1)", "0.78343051071213440706"],
    ["integrate(erfc(x)*x^2, x, 0, inf)", "0.18806319451591876232"],
    ["integrate(1/cosh(x), x, -inf, inf)", "3.1415926535897932385"],
    ["integrate(1 - tanh(x), x, 0, inf)", "0.69314718055994530942"],
    ["integrate(pi/2 - atan(x^2), x, 0, inf)", "2.2214414690791831235"],
    ["integrate(exp(-x)*ln(x), x, 0, inf)", "-0.57721566490153286061"],
    ["integrate(exp(-sqrt(x)), x, 0, inf)", "2"],
    ["integrate(exp(-1/x)/x^2.5, x, 0, inf)", "0.88622692545275801365"],
    ["integrate(asin(x)/x, x, 0, 1)", "1.0887930451518010653"],
    ["integrate(lgamma(x), x, 0, 1)", "0.91893853320467274178"],
    ["integrate(x^4*exp(x)/(exp(x)-1)^2, x, 0, inf)", "25.975757609067316596"],
    ["integrate(1/(x^5*(exp(1/x)-1)), x, 0, inf)", "6.4939394022668291491"],
    ["integrate(exp(x), x, -inf, -3)", "0.049787068367863942979"],
    ["integrate((exp(-x)-exp(-3*x))/x, x, 0, inf)", "1.0986122886681096914"],
    ["integrate(1/x^sqrt(2), x, 1, inf)", "2.4142135623730950488"],
    ["integrate(sqrt(tan(x)), x, 0, pi/2)", "2.2214414690791831235"],
    ["integrate(ln(x)/(1-x), x, 0, 1)", "-1.6449340668482264365"],
    ["integrate(exp(-abs(x-5))*cos(x), x, -inf, inf)", "0.28366218546322626447"],
    ["integrate(exp(-exp(x)+x), x, -inf, inf)", "1"],
    ["integrate(1/sqrt(-ln(x)), x, 0, 1)", "1.7724538509055160273"],
    ["integrate(exp(-x^2/2)*cos(2*x), x, 0, inf)", "0.1696176237580441186"],
    ["integrate(1/(1+x^2)^1.5, x, 1000, inf)", "4.9999962500031249973e-7"],
    ["integrate(exp(-x/1e-20)/1e-20, x, 0, inf)", "1"],
    ["sum(cos(2*k+1)/k^2, k, 1, inf)", "-0.88021808316477641969"],
    ["sum(sin(7*k)/sqrt(k), k, 1, inf)", "1.3307793576155906197"],
    ["sum(sin(k)^2/k^2, k, 1, inf)", "1.0707963267948966192"],
    ["sum((-1)^k/(2*k+1), k, 0, inf)", "0.78539816339744830962"],
    ["sum(ln(k)/k^2, k, 1, inf)", "0.9375482543158437537"],
    ["sum((-1)^k*ln(k)/k, k, 1, inf)", "0.15986890374243097176"],
    ["sum(1/k^1.01, k, 1, inf)", "100.57794333849687249"],
    ["sum(1/(k^2+1), k, -5, inf)", "2.9739591153418843416"],
    ["sum(0.9999^k, k, 0, inf)", "10000"],
    ["sum(1/k^3, k, 1000000, inf)", "5.0000050000025e-13"],
    ["sum((-1)^floor(k/2)/(2*k+1), k, 0, inf)", "1.1107207345395915618"],
    ["sum((-1)^k/k, k, 7, inf)", "-0.076480513893278642751"],
    ["sum(cos(pi*k)/k, k, 1, inf)", "-0.69314718055994530942"],
    ["sum(exp(-k^2/10000), k, 0, inf)", "89.122692545275801365"],
    ["sum(1/(k*ln(k)^2), k, 2, inf)", "2.109742801236891974"],
    ["product(4*k^2/(4*k^2-1), k, 1, inf)", "1.5707963267948966192"],
    ["product(cos(1/2^k), k, 1, inf)", "0.84147098480789650665"],
    ["sum(k*(5/6)^(k-1)/6, k, 1, inf)", "6"],
    ["sum(1/(2^k-1), k, 1, inf)", "1.6066951524152917638"],
    ["sum(atan(1/(k^2+k+1)), k, 0, inf)", "1.5707963267948966192"],
    ["minimize(x^2 + 10*sin(x), x, -inf, inf)", "-7.9458233756152833555"],
    ["maximize(x^(1/x), x, 0, inf)", "1.4446678610097661337"],
    ["minimize(x + 1/x, x, 0, inf)", "2"],
    ["maximize(-x*log2(x)-(1-x)*log2(1-x), x, 0, 1)", "1"],
    ["maximize(maximize(x*y*(1-x-y), y, 0, 1-x), x, 0, 1)", "0.037037037037037037037"],
    ["integrate(solve(y*exp(y)=x, y, 0, 5), x, 1, 3)", "1.676751343644804976"],
    ["derivative(integrate(exp(-a*x^2), x, 0, a), a, 1, 2)", "-1.3712489665407519193"],
    ["derivative(minimize(exp(y) - a*y, y, -3, 3), a, 2)", "-0.69314718055994530942"],
  ]))

const BITS = 640

const scaleAt = ({ exponent, logs }, t) =>
  Reals.exp(Real.sum(exponent.map(({ size, scale }) => size.mul(scaleAt(scale, t))))).mul(Reals.pow(Reals.ln(t), logs))

const sumAt = (sum, t) =>
  sum
    .map(({ size, scale }) => B.mul(size instanceof Real ? size.at(BITS) : size, scaleAt(scale, t).at(BITS), BITS))
    .reduce((a, b) => B.add(a, b, BITS), B.ZERO)

const rules = [
  ..."sqrt exp expm1 ln log1p sin cos asin atan asinh tanh abs floor erf erfc lgamma"
    .split(" ")
    .map((name) => [name, (u) => u.apply(name)]),
  ...[Rational.from(-3), Rational.from(5), Rational.of(2, 3)].map((n) => [`the power ${n}`, (u) => u.pow(n)]),
  ["a varying power", (u, t) => t.pow(u.apply("atan"))],
  ["a choice", (u, t) => Term.choose(u, t, 3, u.mul(2))],
]

/** Arguments that grow, fall, settle and swing. */
const insides = [
  (t) => t.div(3).add(2),
  (t) => t.mul(t).add(1).apply("sqrt").neg(),
  (t) => t.apply("ln").add(t.pow(-1)),
  (t) => Term.from(2).div(t.add(1)),
  (t) => t.sub(2).div(t.add(1)),
  (t) => t.neg().apply("exp").mul(t).sub(Rational.HALF),
  (t) => t.apply("sin").div(4).add(Rational.HALF),
]

test.each(rules)("the expansion of %s holds its value at every point past the start", (_, rule) => {
  let checked = 0
  fc.assert(
    fc.property(
      fc.constantFrom(...insides),
      fc.constantFrom(4, 16, 300),
      fc.integer({ min: 0, max: 2_000 }),
      (inside, start, past) => {
        const [x, t] = [Term.variable(), Real.from(Rational.of(past * past, 1_009).add(start))]
        const f = new Curve(rule(inside(x), x), x)
        const sum = ifEvident(() => new Outlook(Real.from(start)).expansion(f))
        if (!sum) return
        checked++
        expect(B.overlap(sumAt(sum, t), f.at(t).at(BITS), BITS)).toBe(true)
      },
    ),
    { numRuns: 40 },
  )
  expect(checked).toBeGreaterThan(0)
})
