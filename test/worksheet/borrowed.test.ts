/** Names from other systems that CPython cannot check. programs.test.ts has those that it can. */
import { describe, expect, test } from "vitest"
import { borrowed } from "../../src/functions/borrowed/index.js"
import { call } from "../support/call.js"
import { noted, refusals, sheets } from "./support.js"

describe("JavaScript's Math, against JavaScript's", () =>
  sheets(
    [
      ["round", 2.5],
      ["round", -2.5],
      ["round", -2.6],
      ["sign", -3],
      ["trunc", -2.5],
      ["log", 1],
      ["cbrt", -8],
    ].map(([name, x]) => [`Math.${name}(${x})`, String(Math[name](x))]),
  ))

describe("names that need no import", () =>
  sheets([
    ["np.round(2.5)", "2"],
    ["np.npv(0.25, [-100, 125])", "0"],
    ["statistics.mode([3, 1])", "3"],
    ["stats.norm.cdf(5, loc = 5)", "0.5"],
    ["np.sum([[1 m, 2 m], [3 m, 4 m]], axis = 0)", "[4, 6] m"],
  ]))

describe("a spreadsheet's names in capitals", () => {
  sheets([
    ['COUNT([1, "a", true, 2026-01-01])', "2"],
    ['CONCAT(["a", "b"], "c")', "abc"],
    ['LEN("four")', "4"],
    ["MAX(0.25, true)", "1"],
    ["max([0.25, true])", "1"],
  ])
  refusals([
    ["«MAX([0.25, 0.5, true])»", "AmbiguousInput", "write max in lower case"],
    ["«SUM([1, 7] > 5)»", "AmbiguousInput", "as 1 and 0"],
    ['«MIN(["a", "b"])»', "AmbiguousInput", "passes over text"],
    ["«LEN([10, 200])»", "AmbiguousInput", "len(xs)"],
    ["«CONCAT([1], [2])»", "AmbiguousInput", "concat(a, b)"],
  ])
})

describe("no prefix is stripped", () =>
  refusals([
    ["«math.pmt»(0.1, 2, 3)", "UnsupportedOperation", "its own pmt("],
    ["«np.stdev»([1, 2])", "UnsupportedOperation", "numpy.stdev"],
  ]))

describe("what a sheet does without is refused by name, with its own way", () =>
  refusals([
    ["import «sympy as sp»", "UnsupportedOperation", "solve(x^2 = 2, x)"],
    ["import «pandas as pd»", "UnsupportedOperation", "group(t"],
    ["«class» A:\n  pass", "UnsupportedOperation", "dict"],
    ["«try»:\n  1", "UnsupportedOperation", "`if`"],
    ['«open»("a.csv")', "UnknownName", "reads no files"],
    ["«console.log»(1)", "UnknownName", "JavaScript"],
    ['«Counter»("ab")', "UnknownName", "from collections import Counter"],
    ["«matrix_pow»(1, 2)", "UnknownName", "matrix_power(a, n)"],
    ["import math\n«2026-10-15»", "AmbiguousInput", "date(2026, 10, 15)"],
    ["import math\n«7%» - 3", "AmbiguousInput", "(7%)"],
  ]))

describe("a tie in a program", () =>
  noted([
    ["import math\nround(2.5)", "3", "away from zero"],
    ['import math\nf"{2.675:.2f}"', "2.68", "away from zero"],
    ['import math\nf"{0.125:.2f}"', "0.12", "even digit"],
  ]))

test.each([
  "list(it.count())",
  "sum(it.cycle([1]))",
  "g = iter([1])\nfor _ in range(10**5): g = map(abs, g)\nnext(g)",
  "list(it.permutations(range(20)))",
  '"a".ljust(10**12)',
  'format(1, "999999999999")',
  'float("1e999999999")',
  "np.zeros((10**5, 10**5))",
  "np.outer(range(10**4), range(10**4))",
  "a = []\na.append(a)\nstr(a)",
])("%j ends at a limit", async (program) => {
  const { error } = await call("calculate", { sheet: `import itertools as it\n${program}` })
  expect(error.type).toMatch(/^(LimitExceeded|OverflowError)$/)
})

const AWKWARD = [
  "0",
  "-1",
  "0.5",
  "1e30",
  "2 m",
  "None",
  '"a"',
  "[]",
  "[2, 2]",
  "[[1, 2], [3]]",
  "[[]]",
  "{1: 2}",
  "abs",
]

test.each([...borrowed].filter(([, entry]) => typeof entry !== "function"))(
  "%s gives a result or a typed error for anything",
  async (path, { fewest, most }) => {
    for (const [place, odd] of AWKWARD.entries()) {
      const count = Math.min(most, fewest + (place % 2))
      const sheet = `import ${path.split(".")[0]}\n${path}(${Array(count).fill(odd).join(", ")})`
      const { result = "", error } = await call("calculate", { sheet })
      expect([error?.type === "InternalError", /NaN|Infinity|undefined/.test(result)], sheet).toEqual([false, false])
    }
  },
)
