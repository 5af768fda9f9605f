// Expected values are from Python's fractions and mpmath.
import { describe, expect, test } from "vitest"
import { answer, call } from "../support/call.js"
import { noted, refusals, sheets, valueOf } from "./support.js"

describe("statements", () => {
  sheets([
    ["third = 1/3\nthird * 3 - 1", "0"],
    ["a = 1; a = a + 1; a", "2"],
    ["= 2 + 3 =", "5"],
    ["total = 5 +\n  3  # still the same statement", "8"],
    ["total = 5\n  * 3\n  to %", "1500 %"],
    ["xs = [\n  1,  # first\n  2,\n]\nsum(xs)", "3"],
    ["r = 5%\n2", "2"],
    ["```\r\n// a comment\r\nx = 2\r\n\r\nx^2\r\n```", "4"],
    ["  a = 1\n  b = 2\n  a + b", "3"],
    ["a, b = 0, 1\nfor k in 1..10: a, b = b, a + b\na", "55"],
    ["[a, (b, c)] = [1, [2, 3]]\na + b * c", "7"],
    ["s = 0\nfor k in 1..3: s += k; s *= 2\ns", "22"],
    ["s = 0\nfor a in 1..2:\n\tfor b in 1..3:\n\t\ts += b\n\ts -= 1\ns", "10"],
    ["s = 0\nfor k in 1..6:\n  if k % 3 = 0:\n    s += 100\n  elif k > 3:\n    s += 10\n  else:\n    s += 1\ns", "222"],
    ["A = [[1, 2], [3, 4]]\nB = A\nA[1][0] = 9\nA[0, 1] /= 2\n[A, B]", "[[[1, 1], [9, 4]], [[1, 1], [9, 4]]]"],
    ["Größe = 2; größe = 3; θ₁ = 4\nGröße * größe * θ₁", "24"],
  ])
  refusals([
    ["«# nothing»", "SyntaxError"],
    ["«f(x) = 2x»", "SyntaxError", "no value"],
    ["total = 5\n«+» 3", "AmbiguousInput", "end of the line"],
    ["x^2 «=» 4", "SyntaxError", "solve"],
    ["a = 1, b «=» 2", "SyntaxError"],
    ["total«:» 5", "SyntaxError", "`total = 5`"],
    ["2 «3»", "SyntaxError", "`2 * 3`"],
    ["2 +«»", "SyntaxError"],
    ["a = «(»1 + 2\nb = 3", "UnmatchedParen", "(1 + 2)"],
    ["1 + 2«)»", "UnmatchedParen"],
    ["«[»1, 2)", "UnmatchedParen"],
    ["[1, 2«;» 3, 4]", "SyntaxError", "[[1, 2], [3, 4]]"],
    ["[a\n«b»]", "SyntaxError"],
    ["[100 «200»]", "SyntaxError"],
    ["for k in 1..3:«»", "SyntaxError"],
    ["for k in «5»: k", "InvalidArgument"],
    ["«a, b» = [1, 2, 3]", "InvalidArgument"],
    ["f(x, «x») = 1\n2", "InvalidArgument"],
  ])
})

describe("names and functions", () => {
  sheets([
    ["e = 2; i = 3; gamma = 4; lambda = 5\ne * i * gamma * lambda", "120"],
    ["gamma = gamma(5)\ngamma + GAMMA(3)", "26"],
    ["sqrt(x) = 7\nsqrt(4) + √4", "9"],
    ["fib(n) = if(n < 2, n, fib(n - 1) + fib(n - 2))\nfib(150)", "9969216677189303386214405760200"],
    ["even(n) = true if n == 0 else odd(n - 1)\nodd(n) = false if n == 0 else even(n - 1)\neven(3001)", "false"],
    ["f(x) = a * x\na = 2\nfirst = f(1)\na = 3\n[first, f(1)]", "[2, 3]"],
    ["f(x) = e * x\nfirst = round(f(1), 2)\ne = 5\n[first, f(1)]", "[2.72, 5]"],
    ["f(x) = x * 2\n[f(1 m), f(1 s), f(1), f(1%)]", "[2 m, 2 s, 2, 0.02]"],
    ["f(x) = x^2\nf([1, 2])", "[1, 4]"],
    ["P = 100; r = 5%\nP(1 + r)^2", "110.25"],
    ["f(t) = 3t^2 + 2t\nf(2)", "16"],
    ["x = 3\n2x + 2 x + (x)(x) + (x)2", "27"],
    ["math.log(math.e) + np.sqrt(4) + PI() - pi", "3"],
  ])
  refusals([
    ["mass = 2 kg\nmass * «g»", "UnknownName", "const.g"],
    ["Q = 2 J\nQ / «dT»", "UnknownName"],
    ["total = 1\n«totl» + 1", "UnknownName", "`total`"],
    ["y = «x»\nx = 1", "UnknownName", "further down"],
    ["«sqrtt»(2)", "UnknownName", "`sqrt`"],
    ["«f»(1)\nf(x) = x", "UnknownName"],
    ["f(x) = «a»\nf(1)\na = 1", "UnknownName"],
    ["f(x) = x\n«f(1, 2)»", "InvalidArgument"],
    ["«sqrt(1, 2)»", "InvalidArgument"],
    ["xs = [1, 2]\n«xs(0)»", "InvalidArgument", "xs[0]"],
    ["«round(2.567, digits=2)»", "InvalidArgument", "round(x, places?)"],
    ["x = 4\ny = x - 4\n10 / «y»", "DivisionByZero"],
    ["f(x) = 1 / «x»\nf(0)", "DivisionByZero"],
    ["«ATAN2»(1, 2)", "AmbiguousInput"],
    ["«const.plank»", "UnknownName"],
  ])
})

describe("numbers", () => {
  sheets([
    ["1,234.5 + 1 000 + 1_000 + 0xFF", "3489.5"],
    ["max($1,000, $2,500.50)", "2500.5 USD"],
    ["max((1,200 + 5), 3)", "1205"],
    ["268k + 1.2 million + 2bn + 1M", "2002468000"],
    ["$15.5M + $2m + $1 B", "1017500000 USD"],
    ["1 1/2 + ½", "2"],
    ["FV(10%, 2, , -100)", "121"],
    ["3 x 4 + 1.5x10^3", "1512"],
    ["3.01×10^23 / 6.02×10^23", "0.5"],
    ["7 // 2 + 7 % 4 + 7%4 + 7 mod -4 + 10 % -3", "6"],
    ["4.3%-3.3%", "0.01"],
    ["2^3^2 + 2**-1 + 5² + 4!", "561.5"],
    ["2^(10^9) mod 7", "2"],
    ["|-3| + |2 - 5|", "6"],
    ["1 < 2 <= 2 and not 1 <> 1 or 1/0", "true"],
    ['=IF(AND(1 < 2, "a" = "a"), "yes", "no")', "yes"],
    ["sum([x > 1 for x in 1..5])", "4"],
    ["(3+4i) * (1-2i)", "11-2i"],
    ["sqrt(-4)", "2i"],
    ["exp(i*pi) == -1", "true"],
    ["(1 + 2j) / (3 - 4j) * 1 ohm", "-0.2+0.4i ohm"],
    ["0^(1+i) + i^-2", "-1"],
    ["x = 0.3\nfor k in 1..200: x = 3.9 * x * (1 - x)\nx", "0.242460536947054"],
  ])
  noted([
    ["-2^2", "-4", "spreadsheet"],
    ["5!!", "15", "double factorial"],
    ["(-8)^(1/3)", "-2", "real root"],
    ["ln(-1)", "3.14159265358979i", "complex"],
    ["x = 4\n1/2 x", "2", "Line 2: Implied"],
    ["i = 2\n3 + 4i", "11", "variable"],
  ])
  refusals([
    ["k = 3\n2«k»", "AmbiguousInput", "`2e3`"],
    ["«1,5» * 2", "AmbiguousInput"],
    ["[(«10,200»), (1, 2)]", "AmbiguousInput", "pair"],
    ["«3/5/2026» + 1", "AmbiguousInput", "2026-03-05"],
    ["1/2 ÷ «3/4»", "AmbiguousInput", "`1/2 ÷ (3/4)`"],
    ["1 / «2*10^3»", "AmbiguousInput"],
    ["10«%-»3", "AmbiguousInput"],
    ["15«%» $200", "AmbiguousInput"],
    ["«i < 1»", "DomainError"],
    ["«0^i»", "DomainError"],
    ["«asin(2)»", "DomainError"],
    ['«"a" + 1»', "InvalidArgument"],
  ])
})

describe("lists", () => {
  sheets([
    ["[1..3]", "[1, 2, 3]"],
    ["n = 0\n1..n", "[]"],
    ["xs = 1..5\n[xs[0], xs[-1], xs[1:3], xs[::-2], xs[3:0:-1]]", "[1, 5, [2, 3], [5, 3, 1], [4, 3, 2]]"],
    ["xs = [5, 6, 7]\n[xs[xs > 5], xs[[2, 0]]]", "[[6, 7], [7, 5]]"],
    ["[1, 2] * [3, 4] + 1", "[4, 9]"],
    ["[1, 2, 3] mm to cm", "[0.1, 0.2, 0.3] cm"],
    ["[a * b for a in 1..2 for b in a..3 if b != 2]", "[1, 3, 6]"],
    ["[[r * c for c in 1..2] for r in 1..2]", "[[1, 2], [2, 4]]"],
    ["sum(a * b for a, b in [(1,2), (3,4)])", "14"],
    ["sort([[2, 1], [1, 5], [1, 2]])", "[[1, 2], [1, 5], [2, 1]]"],
    ["2[1 + 2]", "6"],
    ["product(k, k, 1, 5)", "120"],
  ])
  refusals([["«[[1, 2], [3, 4]]^2»", "AmbiguousInput", "matrix_power"]])
  refusals([
    ["«[1, 2] + [1, 2, 3]»", "InvalidArgument", "concat"],
    ["xs = [1, 2]\n«xs[2]»", "DomainError", "start at 0"],
    ["«10..1»", "AmbiguousInput"],
    ["«1 m..5 m»", "InvalidArgument"],
    ["«count([1, 2] > 1)»", "InvalidArgument"],
    ["«mean([])»", "DomainError"],
    ["[x for x in 1..2 if «[true]»]", "InvalidArgument"],
  ])
})

describe("LaTeX", () => {
  const tex = String.raw
  sheets([
    [tex`\frac{3}{4} + \sqrt[3]{27} \cdot \binom{5}{2}`, "30.75"],
    [tex`\dfrac12 \div \left(\frac{1}{4}\right)^{2} \times \sqrt{9}`, "24"],
    [tex`\sin 30^\circ + \cos^2(1) + \sin^2(1) + \log_2 8 + \ln e^{2}`, "6.5"],
    [tex`\tan^{-1}(1) \cdot 4 - \pi`, "0"],
    [tex`x_{1} = 2; \theta_2 = 3` + "\n" + tex`\ln 3x_1 - \ln 6 + \theta_2`, "3"],
    [tex`\lfloor 2.5 \rfloor + \lceil 2.5 \rceil + \left| -1 \right| + 7 \bmod 4`, "9"],
    [tex`\(\boxed{15\% \times \$1{,}200}\)`, "180 USD"],
    [tex`$\frac{1}{2} \times 1\,000\,\text{kg} \cdot (3\,\mathrm{m/s})^2$`, "4500 kg*m^2/s^2"],
    [tex`m = 2` + "\n" + tex`3\text{m} \cdot \text{s}^{-1} \cdot m`, "6 m/s"],
    [tex`2\,\text{k}\Omega \cdot 5\,\mu\text{A} to V`, "0.01 V"],
    [tex`25^\circ\text{C} to K`, "298.15 K"],
    [tex`2\frac{3}{2}`, "3"],
  ])
  noted([[tex`2\frac{1}{2}`, "2.5", "mixed number"]])
  refusals([
    [tex`1 + \frac{1}«{2 - 2}»`, "DivisionByZero"],
    [tex`«\sum»_{k=1}^3 k`, "UnsupportedOperation", "sum(body"],
    [tex`\sin \pi«/»2`, "AmbiguousInput"],
    [tex`«1{,}5» + 1`, "AmbiguousInput"],
  ])
})

describe("the reply", () => {
  test("has a line for each statement", async () => {
    const sheet =
      "r = 5%  # yearly\nf(x) = x / 3\nf(2 kg)\nb = $100\nfor k in 1..2:\n  b = b + r\nxs = 1..30\n3 V / 2 kohm"
    expect((await answer("calculate", { sheet })).details.lines).toEqual([
      "r = 5%",
      "f(x) is defined",
      "f(2 kg) = ≈0.666666666666667 kg",
      "b = 100 USD",
      "b = 110.25 USD",
      `xs = [${Array.from({ length: 24 }, (_, i) => i + 1).join(", ")}] (the first 24 of 30 values)`,
      "3 V / 2 kohm = 1.5 V/kohm (0.0015 A)",
    ])
  })

  test.each([
    ["1/8", { exact: true, proven: true }],
    ["1/3", { exact: false, fraction: "1/3" }],
    ["const.c * 2 s", { exact: true, unit: "m" }],
    [
      "G = const.G\nf(x) = G * x\nf(2)\n0 * f(2)",
      { exact: false, notes: [expect.stringMatching(/^Line 1: .*uncertainty/)] },
    ],
    ["f(x) = 2 * x\nconst.G * f(2)\nf(2)", { exact: true }],
    ["n = round(sin(1)cos(1)/sin(2))\nn + 1", { exact: false, notes: [expect.stringContaining("tie")] }],
    ["round(sin(1)cos(1)/sin(2))\n2 + 1", { exact: true }],
    ["x = 1\nif const.G > 1 N*m^2/kg^2:\n  x = 2\nx", { exact: false }],
    ["sin(1e100000)\n1", { lines: ["sin(1e100000) = (too hard to print here)", "1 = 1"] }],
  ])("%j says how far it can be trusted", async (sheet, details) =>
    expect((await answer("calculate", { sheet })).details).toMatchObject(details),
  )

  test("takes a precision", async () =>
    expect(await valueOf("sqrt(2) m", { precision: 30 })).toBe("1.41421356237309504880168872421 m"))

  test.each([
    ["a = 2\nb = a * 3\nb / 0", ["a = 2", "b = 6"]],
    ["a = 2; b = 3; c = d", ["a = 2", "b = 3"]],
    ["a = 2\nb = (3 +\n 4 5)\nc = 1", ["a = 2"]],
    ["a = 2\nfor k in 1..3:\n  a = a * 2\n  a = a + oops", ["a = 2"]],
  ])("an error in %j keeps the lines before it", async (sheet, lines) =>
    expect((await call("calculate", { sheet })).error.lines).toEqual(lines),
  )

  test("a hard line does not starve the next", async () => {
    const hard = "2 * sin(1) * cos(1) - sin(2)\n".repeat(6)
    expect(await valueOf(`${hard}floor(sqrt(2)^2)`)).toBe("2")
  })
})

describe("data", () => {
  const data = 'Item,Qty,Unit price,2024 growth\nPaper,12,4.35,5%\nToner,1,"$89.00",\nPens,25,1.45,7%'
  test.each([
    ["sum(qty * unit_price)", "177.45 USD"],
    ['sum(q for q, name in zip(qty, item) if name != "Toner")', "37"],
    ["mean(_2024_growth)", "0.06"],
    ["qty = qty + 1\nsum(qty)", "41"],
  ])("%j", async (sheet, expected) => expect(await valueOf(sheet, { data })).toBe(expected))

  test.each([
    ["qty * _2024_growth", "InvalidArgument", { start: 0, end: 18 }, "blank"],
    ["price", "UnknownName", { start: 0, end: 5 }, "unit_price"],
  ])("%j is refused", async (sheet, type, position, mentions) =>
    expect((await call("calculate", { sheet, data })).error).toMatchObject({
      type,
      position,
      suggestion: expect.stringContaining(mentions),
    }),
  )
})
