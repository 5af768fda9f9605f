/** Whole tasks, in model-written sheets. Each value is a closed form, or mpmath's at 40 digits. */
import { Effect, Option } from "effect"
import { describe, expect, test } from "vitest"
import { Worksheet } from "../../src/language/Worksheet.js"
import { estimated, proven } from "./support.js"

describe("tasks", () => {
  proven([
    [
      "# Colebrook\nD = 150 mm; eps = 0.045 mm; v = 2.3 m/s; nu = 1.004e-6 m^2/s\nRe = v*D/nu\nf = solve(1/sqrt(f) = -2*log10(eps/D/3.7 + 2.51/(Re*sqrt(f))), f, 0.005, 0.1)",
      "0.016764131691620004213",
    ],
    [
      "# Black-Scholes implied volatility\nS = 100; K = 105; r = 3%; T = 0.5\nd1(s) = (ln(S/K) + (r + s^2/2)*T)/(s*sqrt(T))\ncall(s) = S*norm.s.dist(d1(s), true) - K*exp(-r*T)*norm.s.dist(d1(s) - s*sqrt(T), true)\niv = solve(call(s) = 4.2, s, 1%, 300%)\nvega = derivative(call(s), s, iv)",
      "27.818759981134391574",
    ],
    [
      "# Wien peak\nT = 5778 K\nB(l) = 2*const.h*const.c^2/l^5/(exp(const.h*const.c/(l*const.k_B*T)) - 1)\nargmax(B(l), l, 100 nm, 3000 nm)",
      "501.5181646218713502",
      "nm",
    ],
    ["# Kepler\nM = 35 deg; ecc = 0.967\nsolve(E - ecc*sin(E) = M, E, 0, 2*pi) to deg", "90.403643896376948279", "deg"],
    [
      "# van der Waals\na = 3.64 L^2*bar/mol^2; b = 0.04267 L/mol; T = 280 K; P = 50 bar\nsolve((P + a/V^2)*(V - b) = const.R*T, V, 0.05 L/mol, 5 L/mol)",
      "0.082323430816766571024, 0.12565167673201687696, 0.30030479906779799201",
      "L/mol",
    ],
    [
      "# Beam with a point load, max deflection\nL = 6 m; a = 4 m; b = L - a; P = 20 kN; EI = 200 GPa * 8e7 mm^4\ny(x) = if(x <= a, P*b*x*(L^2 - b^2 - x^2)/(6*L*EI), P*a*(L - x)*(2*L*x - a^2 - x^2)/(6*L*EI))\nmaximize(y(x), x, 0 m, L) to mm",
      "4.8384982573494876014",
      "mm",
    ],
    [
      "# RMS of clipped sine\nf = 50 Hz\nv(t) = max(-200 V, min(200 V, 325 V*sin(2*pi*f*t)))\nsqrt(integrate(v(t)^2, t, 0 s, 20 ms)/(20 ms)) to V",
      "170.58232083334389176",
      "V",
    ],
    [
      "# Filter cutoff\nR = 100 ohm; L = 10 mH; C = 1 uF\nH(f) = abs(1/(1 - (2*pi*f)^2*L*C + i*2*pi*f*R*C))\nsolve(H(f) = 1/sqrt(2), f, 1 Hz, 100 kHz)",
      "2024.482149301842965",
      "Hz",
    ],
    [
      "# Weibull MLE\nxs = [12.5, 24.4, 58.2, 68.0, 69.1, 95.5, 96.6, 97.0, 114.2, 123.2]\nsolve(sum(x^k*ln(x) for x in xs)/sum(x^k for x in xs) - 1/k - mean(ln(xs)) = 0, k, 0.1, 20)",
      "2.2916637725874876119",
    ],
    [
      "# Tax gross-up\ntax(x) = 10%*min(x, $11600) + 12%*max(0 USD, min(x, $47150) - $11600) + 22%*max(0 USD, x - $47150)\nsolve(g - tax(g) = $60000, g, $0, $500000)",
      "70580.769230769230769",
      "USD",
    ],
    ["# Rate from pmt\nsolve(pmt(r/12, 360, -300000) = 1900, r, 0.1%, 20%)", "0.065192317876922013385"],
    [
      "# Tank level, clean\nR = 1.2 m; len = 5 m\nV(h) = len*(R^2*acos((R - h)/R) - (R - h)*sqrt(2*R*h - h^2))\nsolve(V(h) = 8 m^3, h, 0 m, 2*R)",
      "0.92167286313485583173",
      "m",
    ],
    [
      "# Radiating plate\nsigma = 5.670374419e-8 W/(m^2*K^4)\nsolve(800 W/m^2 = 10 W/(m^2*K) * (T - 293 K) + 0.9*sigma*(T^4 - (293 K)^4), T, 250 K, 600 K) to degC",
      "68.185934427106397537",
      "degC",
    ],
    [
      "# Drug AUC and Tmax\nC(t) = 500 mg*0.8*1.2/(40 L*(1.2 - 0.15))*(exp(-0.15/h*t) - exp(-1.2/h*t))\nargmax(C(t), t, 0 h, 24 h)",
      "1.9804205158855580269",
      "h",
    ],
    ["# Clopper-Pearson\nsolve(binom.dist(7, 50, p, true) = 0.025, p, 0, 1)", "0.26739600249700843716"],
    [
      "# Loan by loop inside solve\nbal(p, n) = if(n = 0, 200000, bal(p, n-1)*1.005 - p)\nsolve(bal(p, 360) = 0, p, 0, 5000)",
      "1199.1010503055047892",
    ],
    [
      "# Pipe diameter for a head loss, nested solve\nQ = 0.05; L = 300; eps = 4.5e-5; nu = 1e-6\nv(D) = 4*Q/(pi*D^2)\nff(D) = solve(1/sqrt(f) = -2*log10(eps/D/3.7 + 2.51*nu/(v(D)*D*sqrt(f))), f, 0.005, 0.1)\nsolve(ff(D)*L/D*v(D)^2/(2*9.81) = 10, D, 0.05, 0.5)",
      "0.15904615691519332314",
    ],
    [
      "# Pendulum period\nL = 1 m; g = 9.81 m/s^2; th0 = 60 deg\n4*sqrt(L/(2*g))*integrate(1/sqrt(cos(th) - cos(th0)), th, 0, th0)",
      "2.1528746668805157034",
      "s",
    ],
    [
      "# Expected shortfall of a lognormal\npdf(x) = exp(-(ln(x) - 10)^2/(2*0.8^2))/(x*0.8*sqrt(2*pi))\nintegrate(max(x - 50000, 0)*pdf(x), x, 0, inf)",
      "4832.5752033073507567",
    ],
    ["# Hydrogen 1s\na0 = 5.29177e-11 m\nintegrate(4*r^3/a0^3*exp(-2*r/a0), r, 0 m, inf) to pm", "79.37655", "pm"],
    [
      "# two-variable minimum\nminimize(minimize((x - 1)^2 + (y - 2)^2 + x*y/2, y, -5, 5), x, -5, 5)",
      "0.73333333333333333333",
    ],
  ])

  estimated([
    [
      "# P(B > A) beta posteriors\nbpdf(x, a, b) = x^(a-1)*(1-x)^(b-1)*gamma(a+b)/(gamma(a)*gamma(b))\nintegrate(bpdf(y, 61, 941)*integrate(bpdf(x, 46, 956), x, 0, y), y, 0, 1)",
      "0.93298641786013212156",
    ],
  ])
})

test("Effect.timeout interrupts a long integral", async () => {
  const { calculate } = Worksheet.standard
  await Effect.runPromise(calculate("integrate(x, x, 0, 1)"))
  const long = calculate("integrate(sin(1e6*x)^2, x, 0, 100)")
  expect(await Effect.runPromise(Effect.timeoutOption(long, "20 millis"))).toEqual(Option.none())
})
