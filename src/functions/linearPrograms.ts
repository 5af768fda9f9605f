/** `maximize` and its kin over several unknowns, which take constraints in place of a range. */
import { note, onDemand, type Task } from "../budget/index.js"
import { Term } from "../calculus/Term.js"
import { invalid } from "../errors/index.js"
import { Rational, Real } from "../numeric/index.js"
import type { Node, Word } from "../syntax/tree.js"
import { compared, leaves, list, number, quantity, type Value } from "../values/index.js"
import { asTerm, floorDiv } from "../values/Scalar.js"
import { blaming, quantityAt, Unknown } from "./bodies.js"
import { each, type Family, type Form, type FormCall, type SheetFunction } from "./entry.js"

const programs = onDemand(() => import("../models/linearPrograms.js"))

const EXAMPLE = "Call it as in maximize(3x + 2y, [x, y], [x + y <= 4, x >= 0, y >= 0, integer(x)])."

function* solved(call: FormCall, direction: 1 | -1, wanted: "value" | "place"): Task<Value> {
  const [, , constraints, extra] = call.node.args
  if (!constraints || extra)
    throw invalid("After a list of unknowns comes one list of constraints.", EXAMPLE, extra ?? call.node)
  const unknowns = call.binding.names.map(() => new Unknown(number(0)))
  const values = unknowns.map(({ value }) => value)
  const program = new (programs().LinearProgram)(unknowns.map(({ variable }) => variable))
  const { amount, measure, percent } = quantityAt(call, 0, values)
  const objective = blaming(call, 0, () => program.linear(asTerm(amount).mul(-direction)))
  const given = call.evaluate(constraints, values)
  for (const [place, item] of (given.kind === "list" ? given.items : [given]).entries()) {
    const isWritten = constraints.kind === "list" && constraints.items.every(({ kind }) => kind !== "spread")
    const at = { ...call, node: { ...call.node, args: [(isWritten && constraints.items[place]) || constraints] } }
    for (const constraint of leaves([item])) {
      blaming(at, 0, () => {
        if (constraint.kind !== "truth")
          throw invalid(`A constraint is a comparison, not ${constraint.described}.`, EXAMPLE)
        if (constraint.condition === false) throw programs().infeasible()
        if (constraint.condition instanceof Term) program.require(constraint.condition)
      })
      yield
    }
  }
  const { point, mayTie } = yield* program.solve(objective)
  if (wanted === "place") {
    if (mayTie) note("Other points may reach the same optimum. This is one of them.")
    return list(point.map((x) => number(x)))
  }
  const total = Rational.sum(Array.from(objective.slopes, ([place, slope]) => slope.mul(point[place] ?? 0)))
  return quantity(Real.from(total.add(objective.constant).mul(-direction)), measure, percent)
}

const isName = (node: Node): node is Node & Word => node.kind === "name"

/** `overRange`, which also takes a list of unknowns. `direction` is 1 for the least value, and −1 for the greatest. */
export const orProgram = (overRange: SheetFunction, direction: 1 | -1, wanted: "value" | "place"): SheetFunction => {
  const form = overRange.form as Form
  const isProgram = ([, second, third]: ReadonlyArray<Node>): boolean => second?.kind === "list" && third !== undefined
  return {
    ...overRange,
    parameters: "body, x, low, high?",
    meaning: `${overRange.meaning}; with \`[names], [constraints]\`, that of a linear program`,
    form: {
      reread: (args, names) => (isProgram(args) ? args : form.reread?.(args, names)),
      binds: (args, names) => {
        const [, second] = args
        if (second?.kind !== "list") {
          if (args.length !== 3) return form.binds(args, names)
          throw invalid("A range needs both its ends.", "Give both. An end may be `inf` or `-inf`.", args[2])
        }
        if (second.items.length > 0 && second.items.every(isName))
          return { names: second.items, bodies: [0, 2], unevaluated: [1] }
        throw invalid("The second argument must list the names of the unknowns.", EXAMPLE, second)
      },
      run: (call) => (isProgram(call.node.args) ? solved(call, direction, wanted) : form.run(call)),
    },
  }
}

export const constraints: Family = {
  integer: each(
    "x",
    "whether x is a whole number. Among constraints, it makes x one",
    (args) => {
      const x = args.scalar(0)
      const floor = x instanceof Term ? x.apply("floor") : floorDiv(x, Real.from(1))
      return compared(quantity(x), "==", quantity(floor))
    },
    { traces: true },
  ),
}
