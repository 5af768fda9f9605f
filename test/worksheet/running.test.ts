// The evaluator: its quick paths, its memory and its doubts.
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { answer } from "../support/call.js"
import { refusals, sheets, valueOf } from "./support.js"

const floor = (a, b) => a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n)
const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "//": floor,
  "%": (a, b) => a - b * floor(a, b),
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  xor: (a, b) => a ^ b,
  "<": (a, b) => a < b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
}

test("whole numbers agree with BigInt around the sizes at which doubles and 32 bits end", () => {
  const near = fc
    .tuple(fc.constantFrom(0n, 8n, 27n, 31n, 32n, 53n), fc.bigInt(-2n, 2n), fc.constantFrom(1n, -1n))
    .map(([bits, offset, sign]) => sign * (2n ** bits + offset))
  return fc.assert(
    fc.asyncProperty(near, near, async (a, b) => {
      fc.pre(b !== 0n)
      const lines = Object.keys(OPERATORS).map((operator) => `a ${operator} b`)
      const values = Object.values(OPERATORS).map((apply) => apply(a, b))
      expect(await valueOf(`a = ${a}\nb = ${b}\n[${lines.join(", ")}]`)).toBe(`[${values.join(", ")}]`)
    }),
    { numRuns: 400, seed: 1 },
  )
})

describe("functions of plain fractions", () =>
  sheets([
    ["[round(2.675, 2), round(-2.5), round(1250, -2), round(1/3, 15)]", "[2.68, -3, 1300, 0.333333333333333]"],
    ["[floor(-2.5), int(-2.5), int(2.5), floor(7, 2)]", "[-3, -2, 2, 6]"],
    ["[max(1/3, 0.33), min([2, -1/2]), sum([0.1, 0.2], 1)] * 30", "[10, -15, 39]"],
    ["sum([2^53 - 1, 1, 1])", "9007199254740993"],
  ]))

describe("the order of evaluation is Python's", () =>
  sheets([
    ["f(x) = 1/x\n[0 < x < f(x) for x in [0, 1/2, 2]]", "[false, true, false]"],
    [
      "xs = [1, 2, 3]\ndef take():\n  return xs.pop()\n[1 > 2 > take(), 9 > take() > take() > 0, len(xs)]",
      "[false, true, 1]",
    ],
    ["f(x) = x\n0 < [1, 5, -1] < f(3)", "[true, false, false]"],
    ["f(x) = x\nxs = [0, 0, 0]\ni = 0\ni, xs[f(i)] = 1, 2\nxs", "[0, 2, 0]"],
    ["f(x) = x\nxs = [0, 0, 0]\ni = 0\ni = xs[f(i)] = 2\nxs", "[0, 0, 2]"],
  ]))

describe("a formula forgets its results when a local name that it reads changes", () =>
  sheets([
    ["g(x) = x\ndef h():\n  k = 1\n  f(n) = g(n) * k\n  a = f(1)\n  k = 2\n  return [a, f(1)]\nh()", "[1, 2]"],
    ["at1(g) = g(1)\ndef h():\n  g = lambda x: k\n  k = 1\n  a = at1(g)\n  k = 2\n  return [a, at1(g)]\nh()", "[1, 2]"],
  ]))

describe("a function of the sheet's own is never passed over for another of its name", () => {
  sheets([
    ["def main():\n  return factor(12)\ndef factor(n):\n  return n + 1\nmain()", "13"],
    ["sum = lambda xs: 7\nsum([1, 2])", "7"],
    ["def a():\n  def max(x, y):\n    return 0\n  return max(1, 2)\n[a(), max(1, 2)]", "[0, 2]"],
    ["sum = 4\nsum(k, k, 1, sum)", "10"],
  ])
  refusals([
    ["g(n) = n\nfactor = g\n«factor»(12)", "AmbiguousInput", "two functions"],
    ["def f(x):\n  return x + 1\n«f»(x) = x + 2\nf(1)", "AmbiguousInput", "two functions"],
  ])
})

describe("a function in a variable", () =>
  sheets([
    [
      "def twice(test):\n  kept = filter(test, [1, 2, 3])\n  return [sum(kept), sum(kept)]\ntwice(lambda x: x > 1)",
      "[5, 0]",
    ],
  ]))

describe("memory", () => {
  sheets([
    // Each turn makes 10 MB that the next one drops.
    ["b = 10^8000\nfor k in 1..8:\n  xs = [b + (k + j) for j in 1..3000]\nxs[0] - b", "9"],
    ["xs = []\nfor k in 1..200000:\n  xs.append(k)\n  xs[0] = k\nxs[0] + len(xs)", "400000"],
  ])
})

describe("a loop that never ends", () =>
  refusals([["for k in 1..3:\n  «while k > 0»:\n    for j in 1..2:\n      x = 7^9000", "LimitExceeded", "This loop"]]))

test.each([
  ["through a list that two names share", "xs = [0]\nys = xs\nys[0] = random()\nxs[0]"],
  ["through a function that changes its argument", "def put(d):\n  d['a'] = random()\nd = {}\nput(d)\nd['a']"],
  ["through a sort's key", "xs = []\ndef f(x):\n  xs.append(random())\n  return x\nsorted([1], key=f)\nxs[0]"],
  ["through a method that was kept", "xs = []\ntake = xs.pop\nxs.append(random())\ntake()"],
  ["through a formula defined in a branch", "f(x) = 0\nif random() < 2:\n  f(x) = 1\nf(1)"],
  ["through a branch that was not taken", "x = 1\nif random() > 2:\n  x = 2\nx"],
])("a doubt spreads %s", async (_, sheet) => {
  expect((await answer("calculate", { sheet })).details.proven).toBe(false)
  expect((await answer("calculate", { sheet: `${sheet}\n1 + 1` })).details.proven).toBe(true)
})
