/** `limit`. With no symbols but its variable it is a number, and with others a formula. */
import type { Task } from "../budget/index.js"
import { Term } from "../calculus/Term.js"
import { invalid } from "../errors/index.js"
import type { NodeOf } from "../syntax/tree.js"
import { infinite, number, quantity, type Value } from "../values/index.js"
import { asReal, asTerm } from "../values/Scalar.js"
import { argumentOf, rewrite, symbolFor, symbolsIn } from "./algebra.js"
import { blaming, bodyOf, calculus, endIn, inAnyTime, quantityIn, Unknown } from "./bodies.js"
import type { Form, FormCall, SheetFunction } from "./entry.js"

const SIDES = new Map(Object.entries({ "+": 1, right: 1, above: 1, "-": -1, left: -1, below: -1 }))

const sideOf = (call: FormCall): number | undefined => {
  const { args, keywords } = call.node
  const [node, second] = [...args.slice(3), ...keywords.map(({ value }) => value)]
  if (node === undefined) return undefined
  const value = call.evaluate(node)
  const side = value.kind === "text" && !second ? SIDES.get(value.text) : undefined
  if (side !== undefined) return side
  throw invalid(
    'The side of a limit is "+", from above, or "-", from below.',
    "Leave it out for both sides.",
    second ?? node,
  )
}

export const limit = function* (call: FormCall): Task<Value> {
  const [side, x] = [sideOf(call), call.node.args[1] as NodeOf<"name">]
  const point = endIn(call, 2, argumentOf(call, 2))
  const advice = "The variable takes its unit from the point, as in limit(f(x), x, 0 m)."
  const [unknown, value] = inAnyTime(typeof point === "number" ? number(0) : point, advice, (like) => {
    const one = new Unknown(like)
    return [one, quantityIn(call, 0, argumentOf(call, 0, one.value))] as const
  })
  const body = bodyOf(call, value, unknown)
  const at = typeof point === "number" ? point : blaming(call, 2, () => asTerm(point.amount))
  if (typeof at !== "number" && at.variables.includes(symbolFor(call.host, x.text)))
    throw invalid(
      "The point of a limit cannot hold its variable.",
      "Give a number, inf, or another symbol.",
      call.node.args[2],
    )
  if (body.term.variables.includes(symbolFor(call.host, x.text)))
    throw invalid(
      `A formula in this body has its own ${x.text}.`,
      `Call it, as in p(${x.text} = ${x.text}).`,
      call.node.args[0],
    )
  if ([body.term, at].some((part) => part instanceof Term && part.variables.some((one) => one !== body.variable)))
    return blaming(call, 0, () => rewrite(value, call.host, { variable: body.variable, at }))
  const found = yield* calculus().limitOf(body, typeof point === "number" ? point : asReal(point.amount, "limit"), side)
  return typeof found === "number" ? infinite(found > 0 ? 1 : -1) : quantity(found, value.measure, value.percent)
}

/** The names in the body and the point that have no value are symbols. */
export const withSymbols = (entry: SheetFunction): SheetFunction => {
  const form = entry.form as Form
  const binds: Form["binds"] = (args, names) => {
    const binding = form.binds(args, names)
    const others = symbolsIn(args.slice(0, 3), names).filter(({ text }) => text !== binding?.names[0]?.text)
    return binding && { ...binding, names: [...binding.names, ...others], bodies: [0, 2] }
  }
  return { ...entry, takesEquations: false, keywords: ["side", "dir"], form: { ...form, binds } }
}
