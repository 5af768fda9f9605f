import { expect, test } from "vitest"
import { Term } from "../../src/calculus/Term.js"
import { Rational, Real, Reals } from "../../src/numeric/index.js"
import { Args } from "../../src/functions/Args.js"
import { findFunction } from "../../src/functions/registry.js"
import { list, number, quantity } from "../../src/values/Value.js"

const valueAt = ({ operation: { kind, value }, operands }, x) => {
  if (kind === "variable" || kind === "constant") return value ?? x
  const first = valueAt(operands[0], x)
  if (kind === "choose") return valueAt(operands[first.sign() + 2], x)
  const second = operands[1] && valueAt(operands[1], x)
  return kind in first ? first[kind](second) : Reals[kind](first, second)
}

const amountOf = (name, sent, x) => {
  const read = (arg) => (Array.isArray(arg) ? list(arg.map(read)) : arg === "x" ? quantity(x) : number(arg))
  const run = findFunction(name).run(new Args(sent.map(read), { args: [], start: 0, end: 0 }, name))
  return ("kind" in run ? run : run.next().value).amount
}

// The value for a known x is compared with Gnumeric's and SciPy's among the known answers.
test.each([
  ["pmt", ["x", 12, 1000, -50, 1]],
  ["pmt", [0, 12, "x"]],
  ["pv", [1, "x", -100, 30]],
  ["fv", ["x", 12, -100, -30]],
  ["npv", ["x", [10, 20], 30]],
  ["npv", [1, ["x", 20]]],
  ["effect", ["x", 4]],
  ["nominal", ["x", 4]],
  ["norm.dist", [1, 0, "x", 0]],
  ["norm.s.dist", ["x", 1]],
  ["norm.sf", [1, "x", 2]],
  ["lognorm.dist", ["x", 0, 2, 0]],
  ["forecast", ["x", [1, 5], [2, 3]]],
  ["norm", [["x", -2], 3]],
  [
    "det",
    [
      [
        ["x", 2, 3],
        [4, 5, 6],
        [7, 8, "x"],
      ],
    ],
  ],
])("the body that %s(%j) records has the function's value", (name, sent) => {
  const x = Real.from(Rational.of(3, 10))
  expect(valueAt(amountOf(name, sent, Term.variable()), x).toNumber()).toBeCloseTo(
    amountOf(name, sent, x).toNumber(),
    9,
  )
})
