import { describe } from "vitest"
import { noted, refusals, sheets } from "../worksheet/support.js"

// Worked by hand, at the corners.
describe("values", () =>
  sheets([
    ["3 * maximize(x + y, [x, y], [2x + y <= 1, x + 2y <= 1])", "2"],
    ["argmin(x + 2y, [x, y], [x + y >= 1, 0 <= x <= 0.25 and y >= 0])", "[0.25, 0.75]"],
    ["argmax(x + y, [x, y], [x < 3, y <= 1.5, integer(x)])", "[2, 1.5]"],
    ["maximize($45 * x + $80 * y, [x, y], [x * (5 h) + y * (1200 min) <= 400 h, [x, y] >= 0, x <= 10])", "1850 USD"],
    ["maximize(dot([3, 4], [x, y]), [x, y], [dot(r, [x, y]) <= 10 for r in [[1, 2], [3, 1]]])", "22"],
    // Beale's program, on which the usual rule cycles.
    [
      "minimize(-0.75a + 150b - 0.02c + 6d, [a, b, c, d], [0.25a - 60b - 0.04c + 9d <= 0, 0.5a - 90b - 0.02c + 3d <= 0, c <= 1, [a, b, c, d] >= 0])",
      "-0.05",
    ],
  ]))

describe("notes", () => noted([["sum(argmax(x + y, [x, y], [x + y <= 3, x >= 0, y >= 0]))", "3", "Other points"]]))

describe("refusals", () =>
  refusals([
    ["«maximize(x + y, [x, y], [x <= 1])»", "DomainError", "unbounded"],
    ["«maximize(x + y, [x, y], [x <= 1, x >= 2])»", "NoSolution", "infeasible"],
    ["«maximize(x + y, [x, y], [2x + 2y = 1, integer([x, y])])»", "NoSolution", "infeasible"],
    ["«maximize(x + y, [x, y], [x - y = 1, integer([x, y])])»", "DomainError", "unbounded"],
    ["«maximize(x, [x], [x < 1])»", "InvalidArgument", "never reached"],
    ["maximize(«x * y», [x, y], [x + y <= 3])", "UnsupportedOperation", "linear"],
    ["maximize(x, [x, y], [x <= 1, «x <= 3 or y >= 1»])", "UnsupportedOperation", "or"],
    ["maximize(x, [x], [«x != 3»])", "UnsupportedOperation", "!="],
    ["maximize(x, [x], [«x <= sqrt(2)»])", "UnsupportedOperation", "fractions"],
    ["maximize(x, [x], [«x + 1»])", "InvalidArgument", "comparison"],
    ["maximize(x, [x], [«x * (5 h) <= 4 kg»])", "IncompatibleUnits"],
    ["minimize(x^2, x, «0»)", "InvalidArgument", "both"],
  ]))
