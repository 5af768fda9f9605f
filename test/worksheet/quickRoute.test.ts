// Bare numbers take a quick route through doubles. It is checked against plain BigInt fractions, with Python's types.
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { refusals, sheets, valueOf } from "./support.js"

const size = (n) => (n < 0n ? -n : n)
const gcd = (a, b) => (b === 0n ? size(a) : gcd(b, a % b))
const of = (n, d, isFloat) => {
  const divisor = gcd(n, d) * (d < 0n ? -1n : 1n)
  return { n: n / divisor, d: d / divisor, isFloat }
}
const floor = (n, d) => n / d - (n % d !== 0n && n < 0n !== d < 0n ? 1n : 0n)
const rounded = ({ n, d }, scale) => (n < 0n ? -1n : 1n) * ((2n * size(n) * scale + d) / (2n * d))
const either = (a, b) => a.isFloat || b.isFloat

const BINARY = {
  "(A + B)": (a, b) => of(a.n * b.d + b.n * a.d, a.d * b.d, either(a, b)),
  "sum([A, B])": (a, b) => of(a.n * b.d + b.n * a.d, a.d * b.d, either(a, b)),
  "(A - B)": (a, b) => of(a.n * b.d - b.n * a.d, a.d * b.d, either(a, b)),
  "(A * B)": (a, b) => of(a.n * b.n, a.d * b.d, either(a, b)),
  "(A / B)": (a, b) => of(a.n * b.d, a.d * b.n, true),
  "(A // B)": (a, b) => of(floor(a.n * b.d, a.d * b.n), 1n, either(a, b)),
  "(A % B)": (a, b) => of(a.n * b.d - floor(a.n * b.d, a.d * b.n) * b.n * a.d, a.d * b.d, either(a, b)),
  "max(A, B)": (a, b) => (b.n * a.d > a.n * b.d ? b : a),
  "min(A, B)": (a, b) => (b.n * a.d < a.n * b.d ? b : a),
  "(A if A < B else B)": (a, b) => (a.n * b.d < b.n * a.d ? a : b),
}
const UNARY = {
  "abs(A)": (a) => ({ ...a, n: size(a.n) }),
  "int(A)": (a) => of(a.n / a.d, 1n, false),
  "floor(A)": (a) => of(floor(a.n, a.d), 1n, false),
  "ceil(A)": (a) => of(-floor(-a.n, a.d), 1n, false),
  "round(A)": (a) => of(rounded(a, 1n), 1n, false),
  "round(A, 2)": (a) => of(rounded(a, 100n), 100n, a.isFloat),
  "(A ** 3)": (a) => of(a.n ** 3n, a.d ** 3n, a.isFloat),
}

const digits = fc.oneof(
  fc.bigInt(-12n, 12n),
  fc.bigInt(-(10n ** 8n), 10n ** 8n),
  fc
    .tuple(fc.constantFrom(26n, 31n, 32n, 52n, 53n, 64n, 128n, 256n), fc.bigInt(-2n, 2n), fc.constantFrom(1n, -1n))
    .map(([bits, offset, sign]) => sign * (2n ** bits + offset)),
)
const leaf = fc.tuple(digits, fc.constantFrom(0, 0, 1, 2, 7)).map(([n, places]) => ({
  text: places === 0 ? `(${n})` : `(${n}e-${places})`,
  value: of(n, 10n ** BigInt(places), places > 0),
}))

/** Each step takes two of the earlier results. It is written out in place, or else read from a variable. */
const step = fc.tuple(fc.constantFrom(...Object.entries({ ...BINARY, ...UNARY })), fc.nat(), fc.nat(), fc.boolean())

const programOf = (leaves, steps) => {
  const [known, lines] = [[...leaves], []]
  for (const [[form, apply], first, second, isNamed] of steps) {
    const [a, b] = [known.at(-1 - (first % 2)), known[second % known.length]]
    if (/[/%] B/.test(form) && b.value.n === 0n) continue
    const [text, name] = [form.replace(/A|B/g, (side) => (side === "A" ? a : b).text), `v_${lines.length}`]
    if (isNamed) lines.push(`${name} = ${text}`)
    known.push({ text: isNamed ? name : text, value: apply(a.value, b.value) })
  }
  return { lines, ...known.at(-1) }
}

test("arithmetic in doubles gives the exact fraction, and Python's type", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(leaf, { minLength: 2, maxLength: 3 }),
      fc.array(step, { minLength: 1, maxLength: 5 }),
      async (leaves, steps) => {
        const { lines, text, value } = programOf(leaves, steps)
        const body = [...lines, `last = ${text}`].join("\n")
        const isRight = `last * ${value.d} == ${value.n}`
        expect(await valueOf(`${body}\n${isRight}`)).toBe("true")
        const isTyped = `isinstance(last, ${value.isFloat ? "float" : "int"})`
        expect(await valueOf(`from math import floor, ceil\n${body}\n${isRight} and ${isTyped}`)).toBe("true")
      },
    ),
    { numRuns: 400, seed: 1 },
  ))

// Expected values are CPython's.
describe("whole numbers in slots and lists", () => {
  sheets([
    ["xs = [5, 6, 7]\nfor k in range(-3, 3):\n    xs[k] += k\nxs", "[2, 5, 8]"],
    ["ks = range(3)\nt = 0\nfor k in ks:\n    t = t * 10 + k + 1\nt", "123"],
    ["def f(n):\n    return [lambda: k for k in range(n)]\n[g() for g in f(3)]", "[2, 2, 2]"],
    ["def f(n):\n    return 1 if n < 1 else n / 4 + f(n - 1) / 2\nf(3)", "1.1875"],
    ["x = 9007199254740990\nfor k in range(3):\n    x += 1\nx", "9007199254740993"],
    ["x = 1\nfor k in range(1, 200):\n    x = x * (k + 999999) % 1000000000039\nx", "256216216577"],
    [
      "x = 1\nfor k in range(9):\n    x = ((x << 61) xor (x >> 3) xor -k) & (2 ** 89 - 1) | 1 << k\nx",
      "76180935488193381756043526",
    ],
    ["import math\nstr(+True) + str(0 * -1) + str(6 / 3)", "102.0"],
    ["def f(x):\n    return 1 < x / 2 <= 2 < 3\n[f(x) for x in range(2, 6)]", "[false, true, true, false]"],
  ])
  refusals([
    ["xs = (1, 2)\n«xs[0]» = 3", "InvalidArgument", "tuple"],
    ["xs = [1, 2]\n«xs[2]» = 3", "DomainError", "no item 2"],
  ])
})

describe(":= assigns only at the start of a statement", () => {
  sheets([["x := 3; f(y) := x * y\nf(2)", "6"]])
  refusals([
    ["x = 1\n(x «:=» 3)", "UnsupportedOperation"],
    ["x = 1\nif x «:=» 3:\n    x = 2\nx", "UnsupportedOperation"],
    ["x = 1\ny = x «:=» 3", "UnsupportedOperation"],
  ])
})
