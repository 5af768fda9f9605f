// What people and programmers write out of habit. Expected values are from Python's fractions and mpmath.
import { describe, expect, test } from "vitest"
import { answer } from "../support/call.js"
import { noted, refusals, sheets } from "./support.js"

describe("a letter after a number", () => {
  sheets([
    ["$2 mm + $3mil + $1 bil", "1005000000 USD"],
    ["15T tokens / 1.5B params + 2K users", "12000"],
    ["300K to degC", "26.85 degC"],
    ["T = 300K\nconst.k_B * T to J", "4.141947e-21 J"],
    ["T1 = 300K; T2 = 500K\n1 - T1/T2", "0.4"],
    ["1.5T * 2A * 0.5m to N", "1.5 N"],
    ["m = 0.5 kg; k = 200 N/m\nk * 0.1 m", "20 N"],
    ["5m * 4m", "20 m^2"],
    ["5m * $12/ft to USD", "196.850393700787 USD"],
    ["m = 2 kg\nh = 5 m\n2 * h", "10 m"],
    ["m = 2 kg\nm * 9 m/s^2 * 5 m to J", "90 J"],
  ])
  refusals([
    ["shares = 15.5«B»\n$1.2T / shares", "AmbiguousInput", "`shares = 15.5e9`"],
    ["70«B» * 2 bytes", "AmbiguousInput", "`70 B * 2 bytes`"],
    ["users = 50«K»\nusers * $12", "AmbiguousInput", "kelvin"],
    ["6 * 15«T»", "AmbiguousInput", "15e12"],
    ["$3.1T / 67«m»", "AmbiguousInput", "67e6"],
    ["t = 2\nx = 3 * t\n5 «t»^2", "AmbiguousInput", "`5 * t^2`"],
    ["d = 10 mm\nedge = 1.5 «d»", "AmbiguousInput", "`edge = 1.5 * d`"],
    ["m = 2 kg; v = 3 m/s\n0.5 «m» * v^2", "AmbiguousInput", "`0.5 * m * v^2`"],
    ["users = 40\n$1200/«users»", "AmbiguousInput", "`$1200/user`"],
  ])
})

describe("turns and degrees", () => {
  sheets([
    ["(1200 rpm to Hz) * 25 cc to L/min", "30 L/min"],
    ["1200 rpm * 25 cc/rev to L/min", "30 L/min"],
    ["2*pi / 1200 rpm to ms", "50 ms"],
    ["20 m/s / (pi * 0.6 m) to Hz to rpm", "636.619772367581 rpm"],
    ["90 deg / 180", "0.5 deg"],
  ])
  noted([["20 m/s / 0.3 m to rpm", "636.619772367581 rpm", "radians"]])
  refusals([
    ["n = 1800 rpm\n«1/n» to ms", "AmbiguousInput", "to Hz"],
    ["«25 cc * 1200 rpm» to L/min", "AmbiguousInput", "to Hz"],
    ["«20 m/s / (pi * 0.6 m) to rpm»", "AmbiguousInput", "`to Hz` first"],
    ["«1200/min to rpm»", "AmbiguousInput", "`to Hz` first"],
    ["a = 30 deg\nsin(«a * pi/180»)", "AmbiguousInput", "twice"],
    ["a = 30 deg\nsin(«pi/180 * a»)", "AmbiguousInput", "twice"],
    ["a = 30 deg\nsin(«a / 180 * pi»)", "AmbiguousInput", "twice"],
  ])
})

describe("differences of temperature", () => {
  sheets([
    ["alpha = 12e-6 /°C\ndT = 40 Δ°C\nalpha * 30 m * dT to mm", "14.4 mm"],
    ["6.5e-6/degF * 100 ft * (90 degF - 30 degF) to in", "0.468 in"],
    ["dT = 5 K\n20 °C - dT", "15 °C"],
    ["rise = 2 W * 35 degC/W\nrise to degF", "126 Δ°F"],
  ])
  refusals([
    ["ΔT = 15 «°C»\nΔT to K", "AmbiguousInput", "`ΔT = 15 Δ°C`"],
    ["delta_T = «50 J / (10 J/K) to degC»", "AmbiguousInput", "to Δ°C`"],
    ["dT = 50 J / (10 J/K)\n«dT to degC»", "AmbiguousInput", "to Δ°C"],
    ["T = 350 F\n«T to C»", "IncompatibleUnits", "degF"],
  ])
})

describe("percentages", () => {
  sheets([
    ["price = 10\ntax = price * 8%\nprice + tax", "10.8"],
    ["30/120 * 100% to %", "25 %"],
  ])
  refusals([
    ["(120 - 80)/120 * «100» to %", "AmbiguousInput", "twice"],
    ["«100» * 3/8 to %", "AmbiguousInput", "twice"],
  ])
})

describe("Python's lists", () => {
  sheets([
    ["[-1000] + [300]*3 + [500]", "[-1000, 300, 300, 300, 500]"],
    ["n = 2\n[[0] * n] * n", "[[0, 0], [0, 0]]"],
    ["xs = [1]\nfor k in 2..3: xs += [k^2]\nxs", "[1, 4, 9]"],
    ["xs = []\nfor k in 1..3:\n  xs.append(k^2)\nxs", "[1, 4, 9]"],
    ["[1, 2] * 2 + [3, 4]", "[5, 8]"],
    ["[1 + 2] + [3 * 4]", "[15]"],
    ["[2 + 3] * 4 + 2 * [3 + 4] + [5]", "[39]"],
  ])
  noted([["npv(10%, [300] * 5)", "1137.23603082253", "repeats"]])
  refusals([
    ["r = 2\n«[r^2 - 1]» * 100", "AmbiguousInput", "`(r^2 - 1) * 100`"],
    ["«[0] * 10^9»", "LimitExceeded"],
  ])
})

describe("inf", () => {
  sheets([
    ["sum(max(0, min(150, hi) - lo) * r for lo, hi, r in [(0, 100, 10%), (100, inf, 20%)])", "20"],
    ["min($150, math.inf - $100)", "150 USD"],
    ["[5 kg < inf, max(-inf, 3), 1 - inf]", "[true, 3, -inf]"],
    ["inf = 3%\n2 * inf", "0.06"],
  ])
  refusals([
    ["«inf - inf»", "InvalidArgument", "min or max"],
    ["«0 * inf»", "InvalidArgument", "min or max"],
  ])
})

describe("units as they are typed", () => {
  sheets([
    ["250 lb-ft to N*m", "338.9544870828501 N*m"],
    ["12 in-lbs + 1 ft-lb to ft-lb", "2 ft*lbf"],
    ["m = 4 ft\n2 kN-m / m to N*m/ft", "500 N*m/ft"],
    ["$0.023/GB-month * 500 GB * 2 months", "23 USD"],
    ["4.18 kJ/kg-K * 2 kg * 1 K", "8.36 kJ"],
    ["x = 1 m\n5 m-x", "4 m"],
    ["8:30 min/mi * 13.1 mi", "111.35 min"],
    ["1h 30m 15s to s", "5415 s"],
    ["sin²(30°) + cos^2(30°) + tan⁻¹(0)", "1"],
  ])
  refusals([
    ["32 «psig» to kPa", "UnknownUnit", "1 atm"],
    ["30 «dBm» to W", "UnknownUnit", "10^(x/10) mW"],
    ["2026-03-05 + 10 «business» days", "UnknownUnit", "workday"],
    ["«March» 5, 2026", "SyntaxError", "2026-03-05"],
    ["«8 oz to mL»", "IncompatibleUnits", "fl oz"],
    ["r = 6%/year\n«1 + r»", "IncompatibleUnits", "`(1/year)`"],
  ])
})

describe("criteria", () =>
  refusals([
    ['countif([1, 2], «">soon"»)', "InvalidArgument", "cannot compare"],
    ['countif([1, 2], «"2026-01-05"»)', "InvalidArgument", "cannot compare"],
    ["sumif(«[1, 2]», 1, [1])", "InvalidArgument", "same length"],
    ["«ifs(false, 1)»", "DomainError", "true"],
  ]))

describe("a scale after a fraction", () => {
  sheets([
    ["$2½ million", "2500000 USD"],
    ["2¾ billion / 5", "550000000"],
    ["1½k", "1500"],
    ["1 1/2 million km", "1500000 km"],
    ["$2 1/2M + $1 1/4", "2500001.25 USD"],
    ["$3/1M tokens * 2M tokens", "6 USD"],
    ["1/10 million * 1e7", "1"],
  ])
  refusals([
    ["«1/2 million»", "AmbiguousInput", "(1/2) * 1e6"],
    ["$«3/4 million»", "AmbiguousInput", "3/4e6"],
    ["«3-5 million»", "AmbiguousInput"],
    ["«2^3 thousand»", "AmbiguousInput"],
  ])
})

describe("`in` after a plain number", () => {
  sheets([["24 in lbf to ft*lbf", "2 ft*lbf"]])
  refusals([
    ["5 kg * 3 «in» g", "SyntaxError", "5 kg * 3 to g"],
    ["100 m / 4 «in» cm", "SyntaxError", "to cm"],
  ])
})

describe("a list with more arguments after it", () => {
  sheets([
    ["sum(hypot([3, 5], [4, 12]))", "18"],
    ["np.hypot([3, 0], 4)", "[5, 4]"],
    ["hypot([3, 4])", "5"],
    ["np.unique([3, 1, 3])", "[1, 3]"],
    ["sum([1, 2], 5) + stdev([1], 3, 5)", "10"],
    ["s = [90, 110, 130]\nsum(max(x - 100, 0) for x in s)", "40"],
    ["s = [90, 110, 130]\nmax(concat(s - 100, 0))", "30"],
  ])
  sheets([["xs = [-1, -2]\nMAX(xs, 0)", "0"]])
  refusals([
    ["s = [90, 110, 130]\npay = «max(s - 100, 0)»\nmean(pay)", "AmbiguousInput", "for each item"],
    ["s = [90, 110, 130]\nsum(«min(s, 100)»)", "AmbiguousInput", "for each item"],
    ["tax(s) = 0.1 * «min(s, 50)»\ntax([30, 80])", "AmbiguousInput", "for each item"],
    ["sum([[1, 2], [3, 4]], «2»)", "AmbiguousInput", "axis"],
    ["stdev([1, 2, 4], «1»)", "AmbiguousInput", "stdev.p"],
    ["xs = [-1, 2]\n«max(xs, 0)»", "AmbiguousInput", "for each item"],
    ["xs = [1, 2, 4]\nvariance(xs, «mean(xs)»)", "AmbiguousInput", "option"],
  ])
})

describe("a date in another spelling", () => {
  refusals([
    ["«March» 3, 2027 + 5 days", "SyntaxError", "Write it as 2027-03-03."],
    ["days(3 March «2027», 4 July 2027)", "SyntaxError", "Write it as 2027-03-03."],
    ["«25.12.2026»", "InvalidNumber", "Write it as 2026-12-25."],
    ["«05.03.2026»", "InvalidNumber", "2026-03-05 or 2026-05-03"],
    ["«March» 3 + 5 days", "SyntaxError", "with its year"],
  ])
})

// Expected output is CPython's.
describe("print", () => {
  test.each([
    ['for d in [1, 2, 3]: print(d, end = "")', "123"],
    ['print(2027, 1, 5, sep = "-")', "2027-1-5"],
    ['for i in range(1, 3):\n  for j in range(1, 4): print(i * j, end = " ")\n  print()', "1 2 3 | 2 4 6"],
    ['print("a", end = " ")\nprint(5)', "a 5"],
    ["from fractions import Fraction\nprint(Fraction(25, 108), 2 ** 70)", "25/108 1180591620717411303424"],
    ['from decimal import Decimal\nprint(Decimal("19.90") * 3)', "59.70"],
  ])("%j", async (sheet, output) => {
    const { details } = await answer("calculate", { sheet })
    expect(details.lines.at(-1).split("printed: ")[1]).toBe(output)
  })
  sheets([["print(5)\nprint()", "5"]])
})

describe("more of Python", () => {
  sheets([['from collections import defaultdict\nd = defaultdict(float)\nd["a"] += 2\nstr(d["a"])', "2.0"]])
  noted([["from decimal import getcontext\ngetcontext().prec = 40\n1", "1", "precision"]])
  refusals([
    ["import math\n«match» x:\n  case 1: 2", "UnsupportedOperation", "elif"],
    ["def f(g): return g\n@f\n«class» A:\n  x: int", "UnsupportedOperation", "dict"],
  ])
})

describe("zeros and ones as an index", () => {
  sheets([
    ["a = [10, 20, 30]\nsum(a[(a > 10) & (a < 30)])", "20"],
    ["a = [10, 20, 30]\na[[0, 1, 1]]", "[10, 20, 20]"],
    ["a = [10, 20]\nplaces = [1, 0]\na[places]", "[20, 10]"],
  ])
  refusals([
    ["a = [10, 20, 30]\nsum(a[«(a > 10) * (a < 30)»])", "AmbiguousInput", "places"],
    ["a = [10, 20, 30]\nm = (a > 10) * 1\na[«m»] = 0", "AmbiguousInput", "places"],
  ])
})
