/** The value of a parsed expression, with its range. */
import { spend } from "../../budget/index.js"
import * as I from "../../calculus/arithmetic/Interval.js"
import { intervals } from "../../calculus/arithmetic/intervals.js"
import type { Unary } from "../../calculus/Program.js"
import { Rational, type Real, Reals } from "../../numeric/index.js"
import { unsupported } from "../../errors/raise.js"
import type { Node, NodeOf } from "../../syntax/tree.js"
import { ungrouped } from "../../syntax/walk.js"
import * as A from "./Amount.js"
import type { Amount } from "./Amount.js"

/** One way to read an expression. */
export interface Reading {
  readonly number: (node: NodeOf<"number">) => Amount
  /** The size of the unit that stands after the operand that ends here. */
  readonly unit?: ((end: number) => Real | undefined) | undefined
  /** What 20% is: 0.2, 20, or in a sum a fifth of what goes before, or of the first term. */
  readonly percent: "hundredths" | "dropped" | "share" | "shareOfFirst"
  /** Whether angles are in degrees and log is to base 10, as at school, and not radians and e. */
  readonly isSchool: boolean
}

const NODE_COST = 600

const lifted = (real: (x: Real) => Real | bigint, name: Unary) => A.unary(real, (x) => intervals.apply(name, x))
const [ln, sin, cos] = [lifted(Reals.ln, "ln"), lifted(Reals.sin, "sin"), lifted(Reals.cos, "cos")]
const [asin, floor] = [lifted(Reals.asin, "asin"), lifted(Reals.floor, "floor")]
const log = (x: Amount, base: Amount): Amount => ({ ...A.div(ln(x), ln(base)), value: Reals.log(x.value, base.value) })
const root = (x: Amount, degree: Amount): Amount => A.pow(x, A.div(A.exactly(1), degree))

const notRead = (node: Node): Error => unsupported("This is not plain arithmetic.", "Work it out with calculate.", node)

const whole = (x: Amount | undefined, node: Node): bigint => {
  const count = x && Reals.whole(x.value)
  if (count === undefined || count < 0n) throw notRead(node)
  return count
}

/** `degree` is the size of the unit of angle, in radians. */
const FUNCTIONS = new Map<string, (x: Amount, degree: Amount, second: Amount | undefined) => Amount>([
  ["sqrt", (x) => root(x, A.exactly(2))],
  ["cbrt", (x) => root(x, A.exactly(3))],
  ["root", (x, _, index) => root(x, index ?? A.exactly(2))],
  ["exp", lifted(Reals.exp, "exp")],
  ["ln", ln],
  ["log2", (x) => log(x, A.exactly(2))],
  ["log10", (x) => log(x, A.exactly(10))],
  ["abs", A.abs],
  ["floor", floor],
  ["ceil", (x) => A.neg(floor(A.neg(x)))],
  ["sin", (x, degree) => sin(A.mul(x, degree))],
  ["cos", (x, degree) => cos(A.mul(x, degree))],
  ["tan", (x, degree) => A.div(sin(A.mul(x, degree)), cos(A.mul(x, degree)))],
  ["asin", (x, degree) => A.div(asin(x), degree)],
  ["acos", (x, degree) => A.div(A.sub(A.exactly(Reals.PI.div(2)), asin(x)), degree)],
  ["atan", (x, degree) => A.div(lifted(Reals.atan, "atan")(x), degree)],
])

export const isFunction = (name: string): boolean => name === "log" || FUNCTIONS.has(name.replace(/^arc/, "a"))

const called = (node: NodeOf<"call">, reading: Reading): Amount => {
  const [x, second] = node.args.map((argument) => evaluate(argument, reading))
  const name = node.callee.text.replace(/^arc/, "a")
  if (name === "comb") return A.exactly(Reals.combinations(whole(x, node), whole(second, node)))
  if (name === "log" && x) return (second ?? reading.isSchool) ? log(x, second ?? A.exactly(10)) : ln(x)
  const apply = FUNCTIONS.get(name)
  if (apply === undefined || x === undefined) throw notRead(node)
  return apply(x, A.exactly(reading.isSchool ? Reals.radians(1) : 1), second)
}

const isPercent = (node: Node): boolean => {
  const inner = ungrouped(node)
  return inner.kind === "unary" && inner.operator === "%"
}

const OPERATORS = new Map(Object.entries({ "+": A.add, "-": A.sub, "*": A.mul, "/": A.div, "^": A.pow }))

const chained = (node: NodeOf<"chain">, reading: Reading, measured: number): Amount => {
  const first = evaluate(node.first, reading)
  const hasShares = reading.percent.startsWith("share") && !isPercent(node.first)
  return node.links.reduce((left, { operator, operand }) => {
    const right = evaluate(operand, reading, measured)
    if (operator === "%") return A.exactly(Reals.mod(left.value, right.value))
    const apply = OPERATORS.get(operator)
    if (apply === undefined) throw notRead(node)
    const isShare = hasShares && "+-".includes(operator) && isPercent(operand)
    return apply(left, isShare ? A.mul(reading.percent === "share" ? left : first, right) : right)
  }, first)
}

const bare = (node: Node, reading: Reading, measured: number): Amount => {
  if (node.kind === "number") return reading.number(node)
  if (node.kind === "group") return evaluate(node.inner, reading, measured)
  if (node.kind === "chain") return chained(node, reading, measured)
  if (node.kind === "call") return called(node, reading)
  // People also work with 3.14, 22/7 and 2.718.
  if (node.kind === "name" && node.text === "π") return { value: Reals.PI, range: I.make(3.14, 22 / 7) }
  if (node.kind === "name" && node.text === "e") return { value: Reals.E, range: I.make(2.718, 2.7183) }
  if (node.kind !== "unary") throw notRead(node)
  const x = evaluate(node.operand, reading, measured)
  if (node.operator === "-") return A.neg(x)
  if (node.operator === "%") return reading.percent === "dropped" ? x : A.times(x, Rational.of(1, 100))
  if (node.operator === "!") return A.exactly(Reals.factorial(whole(x, node)))
  throw notRead(node)
}

/** `measured` is where an operand ends whose unit has been taken already. */
export const evaluate = (node: Node, reading: Reading, measured = -1): Amount => {
  spend(NODE_COST)
  const isOperand = node.kind !== "chain" || node.links[0]?.operator === "^"
  const size = isOperand && node.end !== measured ? reading.unit?.(node.end) : undefined
  return size ? A.times(bare(node, reading, node.end), size) : bare(node, reading, measured)
}
