import { describe } from "vitest"
import { noted, refusals, sheets } from "../worksheet/support.js"

const LINE = "xs = [0, 1, 2, 3]\nys = [1, 2.1, 2.9, 4.2]\n"

// Worked by hand, or made from the model itself.
describe("values", () =>
  sheets([
    ["fit([1, 3] = m, [m])", "[2 ± 1]"],
    ["fit(m = [1, 3], m)", "2"],
    ["nominal_value(fit([1 m, 300 cm] = h, h, [1 m]))", "2 m"],
    ["ys = [0, 25] ± [3, 4]\nm = fit(ys = m, m)\n[m, ys[0] - m]", "[9 ± 2.4, -9 ± 1.8]"],
    ["xs = [0, 1, 2, 3]\nfit(3 * xs^2 = a * xs^n, [a, n], [1, 1])", "[3, 2]"],
    ["xs = 1..6\nfit([0, 0, 1, 3, 5, 7] = a * if(xs > c, xs - c, 0), [a, c], [1, 3])", "[2, 2.5]"],
    ["ts = [0, 1, 2, 3] s\nfit([8, 4, 2, 1] V = a * 2^(-ts / T), [a, T], [1 V, 500 ms])", "[8 V, 1000 ms]"],
    ["polyfit([1, 2, 3, 4] s, [6, 21, 46, 81] m, 2)", "[5 m/s^2, 0 m/s, 1 m]"],
    ["np.polyfit([1, 2, 3], [1, 4, 9], 2)", "[1, 0, 0]"],
  ]))

describe("notes", () => noted([["xs = [0, 1, 2]\nfit(2^xs = b^xs, b, [3])", "2", "Other guesses"]]))

describe("refusals", () =>
  refusals([
    [`${LINE}«fit(ys = a * xs + b * xs, [a, b])»`, "NoSolution", "do not determine"],
    [`${LINE}«fit(ys = a * b * xs, [a, b], [1, 1])»`, "NoSolution", "do not determine"],
    ["xs = 0..4\n«fit(xs = a * (1 - exp(-b * xs)), [a, b], [1, 1])»", "NoSolution", "does not converge"],
    ["xs = 0..4\n«fit([5, -0.1, 0.1, -0.1, 0] = a * exp(-b * xs), [a, b], [1, 1])»", "NoSolution", "does not converge"],
    [`${LINE}«fit(ys = a * exp(b * xs), [a, b])»`, "InvalidArgument", "guess"],
    [`${LINE}«fit(ys = ln(a) + b * xs, [a, b], [-1, 1])»`, "DomainError", "no finite value"],
    [`${LINE}«fit(ys = a * (xs ± 0.1), [a])»`, "UnsupportedOperation", "nominal_value"],
    [`${LINE}fit(«ys * 1 m = a * xs», [a])`, "IncompatibleUnits", "guess"],
    [`${LINE}fit(«ys», [a])`, "InvalidArgument", "equation"],
    [`${LINE}fit(ys = a * xs, [a], «[1, 2]»)`, "InvalidArgument", "one guess"],
    ["«fit([1, 3] = a * [0, 1] + b, [a, b])»", "DomainError", "too few"],
    ["«fit([1 ± 0.1, 2, 3] = m, m)»", "InvalidArgument", "some have none"],
    ["«polyfit([1, 1, 1], [1, 2, 3], 1)»", "NoSolution", "do not determine"],
  ]))
