/** Conditions. `and`, `or` and `not` are operators too. */
import { Term } from "../calculus/Term.js"
import { invalid, outside } from "../errors/raise.js"
import type { Run } from "../language/evaluate/Run.js"
import { chosen, holdsOf, isTrue, not } from "../values/comparison.js"
import { itemByItem } from "../values/lists.js"
import { type Truth, truth, type Value } from "../values/Value.js"
import type { Args } from "./Args.js"
import { each, type Family, type Form, type FormCall, whole } from "./entry.js"

const LAST_CASE = "For every other case, end with the condition true and its value."
const BINDS_NOTHING: Form["binds"] = () => ({ names: [], bodies: [], unevaluated: [] })

/** Both conditions for `and`, and either for `or`. */
export const joined = (kind: "and" | "or", left: boolean | Term, right: boolean | Term): boolean | Term => {
  if (typeof left === "boolean") return left === (kind === "or") ? left : right
  const other = typeof right === "boolean" ? Number(right) : right
  return kind === "and" ? Term.choose(left, 0, 0, other) : Term.choose(left, other, other, 1)
}

const over =
  (kind: "and" | "or") =>
  (args: Args): Truth =>
    truth(args.gathered().reduce<boolean | Term>((all, value) => joined(kind, all, holdsOf(value)), kind === "and"))

const choice = ([condition = truth(false), yes = truth(true), no = truth(false)]: ReadonlyArray<Value>): Value => {
  const holds = holdsOf(condition)
  return typeof holds === "boolean" ? (holds ? yes : no) : chosen(holds, yes, no)
}

/** Only the branch that is taken is evaluated, unless the condition is a list or depends on a body's variable. */
const lazily = function* (call: FormCall): Run<Value> {
  const [test, yes, no] = call.node.args
  const condition = yield* call.evaluate(test)
  const holds = condition.kind === "list" ? undefined : holdsOf(condition)
  if (typeof holds === "boolean") return yield* call.evaluate(holds ? yes : no)
  const values = [condition, yield* call.evaluate(yes), yield* call.evaluate(no)]
  return holds === undefined ? yield* itemByItem(values, choice) : choice(values)
}

/** Only the conditions up to the first that holds, and its value, are evaluated. */
const firstThatHolds = function* (call: FormCall): Run<Value> {
  const { args } = call.node
  if (args.length % 2 === 1) throw invalid("ifs takes pairs of a condition and a value.", LAST_CASE)
  for (let index = 0; index < args.length; index += 2) {
    if (isTrue(yield* call.evaluate(args[index]))) return yield* call.evaluate(args[index + 1])
  }
  throw outside("No condition of ifs holds.", LAST_CASE)
}

export const logic: Family = {
  if: each("condition, a, b", "a if the condition holds, and otherwise b", ({ values }) => choice(values), {
    aliases: ["where", "ifelse"],
    traces: true,
    form: { binds: BINDS_NOTHING, run: lazily },
  }),
  ifs: whole("condition, value…", "the value after the first condition that holds", (args) => args.value(1), {
    form: { binds: BINDS_NOTHING, run: firstThatHolds },
  }),
  all: whole("x…", "whether all hold", over("and"), { aliases: ["and"], traces: true }),
  any: whole("x…", "whether any holds", over("or"), { aliases: ["or"], traces: true }),
  not: each("x", "whether x does not hold", (args) => not(args.value(0)), { traces: true }),
}
