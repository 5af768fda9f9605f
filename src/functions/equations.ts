/** `solve`, for one equation and for a system. */
import type { Task } from "../budget/index.js"
import { Term } from "../calculus/Term.js"
import { amend, IncompatibleUnits, invalid } from "../errors/index.js"
import { leaves, list, number, type Quantity, type Value } from "../values/index.js"
import { asTerm } from "../values/Scalar.js"
import * as Bodies from "./bodies.js"
import { valueOfOutcome, blaming, calculus, type Range, scalarOf, Unknown } from "./bodies.js"
import type { FormCall } from "./entry.js"

const MOST_UNKNOWNS = 100

/** The term that is zero where an equation holds. A bare expression is set equal to zero. */
const gapOf = (value: Value): Term => {
  if (value.kind !== "truth") return asTerm(value.asQuantity("solve").amount)
  if (typeof value.condition === "boolean")
    throw invalid("This equation does not depend on the unknown.", "Use the name that you solve for in the equation.")
  const [gap, ...verdicts] = value.condition.operands
  if (gap && verdicts.map(({ constant }) => constant?.rational?.toString()).join() === "0,1,0") return gap
  throw invalid(
    "solve takes an equation, and not an inequality or several conditions.",
    "Write left = right to find the boundary. For a system, write solve([equations], [names]).",
  )
}

const quantitiesIn = (call: FormCall, value: Value): Quantity[] =>
  leaves([value]).map((item) => Bodies.quantityIn(call, 2, item))

const equationsIn = (call: FormCall, unknowns: ReadonlyArray<Unknown>): Value => {
  try {
    return call.evaluate(
      call.node.args[0],
      unknowns.map(({ value }) => value),
    )
  } catch (thrown) {
    if (!(thrown instanceof IncompatibleUnits) || unknowns.some(({ like }) => !like.measure.isPlain)) throw thrown
    const advice = "An unknown takes its unit from its range or guess, as in solve(2 kg * v = 6 N*s, v, 0 m/s, 10 m/s)."
    throw amend(thrown, { suggestion: `${advice} ${thrown.suggestion}` })
  }
}

export const solveSystem = function* (call: FormCall): Task<Value> {
  const { args } = call.node
  const { names } = call.binding
  const guesses = args[2] && quantitiesIn(call, call.evaluate(args[2]))
  if (args[3] || (guesses ?? names).length !== names.length || names.length > MOST_UNKNOWNS) {
    throw invalid(
      `A system takes up to ${MOST_UNKNOWNS} unknowns, with one guess for each and no range.`,
      "Call it as solve([x + y = 10, x*y = 21], [x, y], [8, 1]). A linear system needs no guesses.",
      args[3] ?? args[2] ?? args[1],
    )
  }
  const unknowns = names.map((_, place) => new Unknown(guesses?.[place] ?? number(0)))
  const equations = equationsIn(call, unknowns)
  const gaps = blaming(call, 0, () => leaves([equations]).map(gapOf))
  if (gaps.length === 0) throw invalid("The list of equations is empty.", "Give one for each unknown.", args[0])
  const starts = blaming(call, 2, () => guesses?.map(({ amount }) => asTerm(amount)))
  const variables = unknowns.map(({ variable }) => variable)
  const solution = valueOfOutcome(call, yield* calculus().solutionOf(gaps, variables, starts))
  return list(unknowns.map((unknown, place) => unknown.at(scalarOf(solution[place] as Term))))
}

const bodyIn = (call: FormCall, unknown: Unknown): { term: Term; variable: Term } => {
  const equation = equationsIn(call, [unknown])
  return { term: blaming(call, 0, () => gapOf(equation)), variable: unknown.variable }
}

const rootsIn = function* (call: FormCall, { unknown, low, high }: Range): Task<Value> {
  const body = bodyIn(call, unknown)
  const found = valueOfOutcome(call, yield* calculus().rootsOf(body, low, high))
  const roots = found.map((root) => unknown.at(scalarOf(root)))
  return roots.length === 1 ? (roots[0] as Value) : list(roots)
}

/** After the unknown comes a range, as two arguments or as a pair, or a guess, or nothing. */
export const solveOne = function* (call: FormCall): Task<Value> {
  const [, , third, fourth] = call.node.args
  if (fourth) return yield* rootsIn(call, Bodies.rangeOf(call))
  const given = leaves(third ? [call.evaluate(third)] : []).map((end) => Bodies.endIn(call, 2, end))
  const [guess] = given
  if (given.length === 2 || !third) return yield* rootsIn(call, Bodies.rangeBetween(call, given))
  if (typeof guess !== "object" || given.length > 2)
    throw invalid("solve takes a range or one guess here.", "Call it as solve(x^2 = 2, x, 0, 5).", third)
  const unknown = new Unknown(guess)
  const [body, start] = [bodyIn(call, unknown), blaming(call, 2, () => asTerm(guess.amount))]
  return unknown.at(scalarOf(valueOfOutcome(call, yield* calculus().rootNear(body, start))))
}
