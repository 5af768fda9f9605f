/** Names from other systems that CPython cannot check. programs.test.ts has those that it can. */
import { describe } from "vitest"
import { refusals, sheets } from "./support.js"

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
