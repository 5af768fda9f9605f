/** The value of a tree under one reading, with its slack. The worksheet's evaluator does the arithmetic. */
import { spend } from "../../budget/index.js"
import * as I from "../../calculus/arithmetic/Interval.js"
import { intervals } from "../../calculus/arithmetic/intervals.js"
import { Program } from "../../calculus/Program.js"
import { Term } from "../../calculus/Term.js"
import { NO_GUARDS, valueOfTree } from "../../language/index.js"
import { Rational, type Real, Reals } from "../../numeric/index.js"
import { binary, grouped } from "../../syntax/nodes.js"
import type { Node } from "../../syntax/tree.js"
import { quantity } from "../../values/index.js"
import { asReal, asTerm, type Scalar } from "../../values/Scalar.js"
import { orNothing } from "../Claim.js"
import { type Amount, exactly } from "./precision.js"

export interface Reading {
  /** What a number stands for, if it is one of the text's figures. */
  readonly number: (node: Node) => Amount | undefined
  /** The size of the unit that stands after the operand that ends here. */
  readonly unit: (end: number) => Real | undefined
  /** What 20% is: 0.2, 20, or in a sum a fifth of what goes before, or of the first term. */
  readonly percent: "hundredths" | "dropped" | "share" | "shareOfFirst"
  /** Whether angles are in degrees and log is to base 10, as at school, and not radians and e. */
  readonly isSchool: boolean
}

const [NODE_COST, RUN_COST] = [2_000, 20_000]
/** People also work with 3.14, 22/7 and 2.718. */
const CONSTANTS = new Map(Object.entries({ π: { value: Reals.PI, slack: 0.0016 }, e: { value: Reals.E, slack: 3e-4 } }))
const WHAT = "A side of an equation"

export const evaluate = (tree: Node, text: string, { number, unit, percent, isSchool }: Reading): Amount => {
  const amounts = new Map<string, Amount>()
  const named = (amount: Amount, { start, end }: Node): Node => {
    const name = `figure_${amounts.size}`
    amounts.set(name, amount)
    return { kind: "name", text: name, start, end }
  }
  const times = (node: Node, factor: Real | Rational): Node => grouped(binary(node, "*", named(exactly(factor), node)))
  const bare = (node: Node, taken: number): Node => {
    const amount = node.kind === "name" ? CONSTANTS.get(node.text) : node.kind === "number" ? number(node) : undefined
    if (amount) return named(amount, node)
    if (node.kind === "group") return { ...node, inner: read(node.inner, taken) }
    if (node.kind === "call") {
      const isLog = node.callee.text === "log" && node.args.length === 1
      const callee = isLog ? { ...node.callee, text: isSchool ? "log10" : "ln" } : node.callee
      const [angular, inverse] = (isSchool && /^(a|arc)?(?:sin|cos|tan|cot|sec|csc)$/.exec(callee.text)) || []
      const args = node.args.map((x) => (angular && !inverse ? times(read(x), Reals.radians(1)) : read(x)))
      const call: Node = { ...node, target: undefined, product: undefined, callee, args }
      return inverse ? times(call, Reals.degrees(1)) : call
    }
    if (node.kind === "unary") {
      const operand = read(node.operand, taken)
      if (node.operator !== "%") return { ...node, operand }
      return percent === "dropped" ? operand : times(operand, Rational.of(1, 100))
    }
    if (node.kind !== "chain") return node
    const first = read(node.first)
    const links = node.links.map((link) => ({ ...link, implied: false, operand: read(link.operand, taken) }))
    if (!percent.startsWith("share")) return { ...node, first, links }
    return links.reduce((left, { operator, operand }, index) => {
      const written = node.links[index]?.operand
      const isShare = "+-".includes(operator) && written?.kind === "unary" && written.operator === "%"
      if (!isShare || percent !== "share")
        return binary(left, operator, isShare ? binary(first, "*", operand) : operand)
      return binary(grouped(left), "*", grouped(binary(named(exactly(1), left), operator, operand)))
    }, first)
  }
  /** A node with the reading written into it. `taken` is where an operand ends whose unit has been applied already. */
  const read = (node: Node, taken = -1): Node => {
    spend(NODE_COST)
    const size = node.end !== taken && (node.kind !== "chain" || node.links[0]?.operator === "^") && unit(node.end)
    return size ? times(bare(node, node.end), size) : bare(node, taken)
  }
  const bound = read(tree)
  const run = (valueOf: (amount: Amount) => Scalar): Scalar => {
    spend(RUN_COST)
    const names = new Map(Array.from(amounts, ([name, amount]) => [name, quantity(valueOf(amount))]))
    return valueOfTree(bound, text, { names, guards: NO_GUARDS }).value.asQuantity(WHAT).amount
  }
  const plain = run(({ value }) => value)
  const value = asReal(plain, WHAT)
  const ranges = new Map<Term, I.Interval>()
  const ranging = ({ value, slack }: Amount): Scalar => {
    const variable = Term.variable()
    ranges.set(variable, I.make(value.toNumber() - slack, value.toNumber() + slack))
    return slack === 0 ? value : variable
  }
  // A function of whole numbers takes no range.
  const term = [...amounts.values()].some(({ slack }) => slack > 0) ? orNothing(() => asTerm(run(ranging))) : undefined
  const range = term && new Program(term).run(intervals, (variable) => ranges.get(variable) ?? I.ENTIRE)
  return { value, slack: range ? Math.max(range.hi - value.toNumber(), value.toNumber() - range.lo) || 0 : 0 }
}
