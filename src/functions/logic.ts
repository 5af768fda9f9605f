/** Conditions. `and`, `or` and `not` are operators too. */
import { invalid, outside } from "../errors/index.js"
import { chosen, type Condition, FALSE, isTrue, joined, leaves, not, TRUE, truth, type Value } from "../values/index.js"
import type { Args } from "./Args.js"
import { each, type Family, type Form, type SheetFunction, whole } from "./entry.js"

const LAST_CASE = "For every other case, end with the condition true and its value."

const over = (kind: "and" | "or", meaning: string): SheetFunction => {
  const run = (args: Args): Value => {
    const values =
      args.host.isPython && args.length === 1 && args.list(0).flavor !== "array"
        ? args.list(0).items
        : leaves(args.spread())
    const present = values.filter((value) => value.kind !== "missing")
    return truth(present.reduce<Condition>((all, value) => joined(kind, all, value.holds()), kind === "and"))
  }
  const stopsAt = (item: Value): boolean =>
    item.kind !== "list" && item.kind !== "missing" && item.holds() === (kind === "or")
  return whole("x…", meaning, run, { traces: true, takesEquations: true, folds: true, stopsAt })
}

/** Only the conditions up to the first that holds, and its value, are evaluated. */
const firstThatHolds: Form = {
  binds: () => ({ names: [], bodies: [], unevaluated: [] }),
  *run(call) {
    const { args } = call.node
    if (args.length % 2 === 1) throw invalid("ifs takes pairs of a condition and a value.", LAST_CASE)
    for (let index = 0; index < args.length; index += 2) {
      if (isTrue(call.evaluate(args[index]))) return call.evaluate(args[index + 1])
      yield
    }
    throw outside("No condition of ifs holds.", LAST_CASE)
  },
}

export const logic: Family = {
  // Written out, a call of this is a `choice` in the tree, which evaluates only the branch that it takes.
  if: each(
    "condition, a, b",
    "a if the condition holds, and otherwise b",
    ({ values: [condition = FALSE, yes = TRUE, no = FALSE] }) => chosen(condition, yes, no),
    { aliases: ["where", "ifelse"], traces: true, takesEquations: true },
  ),
  ifs: whole("condition, value…", "the value after the first condition that holds", (args) => args.value(1), {
    form: firstThatHolds,
    takesEquations: true,
  }),
  all: { ...over("and", "whether all hold"), aggregates: "first" },
  any: { ...over("or", "whether any holds"), aggregates: "first" },
  and: over("and", "as all, but in a table's verb it is of one row"),
  or: over("or", "as any, but in a table's verb it is of one row"),
  not: each("x", "whether x does not hold", (args) => not(args.value(0)), { traces: true, takesEquations: true }),
}
