/** Roots, integrals, derivatives and extremes. Each runs its body once, on a term, and leaves the rest to src/calculus. */
import type { Task } from "../budget/index.js"
import { invalid, outside } from "../errors/index.js"
import type { Node, Word } from "../syntax/tree.js"
import { asFactor, asWhole, number, order, power, product, quantity, type Value } from "../values/index.js"
import { asTerm } from "../values/Scalar.js"
import { withoutPoint } from "./algebra.js"
import {
  valueOfOutcome,
  bindingOf,
  blaming,
  bodyOf,
  calculus,
  endIn,
  quantityAt,
  rangeOf,
  scalarOf,
  Unknown,
  withoutTuple,
} from "./bodies.js"
import { type Family, type Form, type FormCall, type KnownNames, type SheetFunction, whole } from "./entry.js"
import { solveOne, solveSystem } from "./equations.js"
import { limit, withSymbols } from "./limit.js"
import { orProgram } from "./linearPrograms.js"

const MOST_ORDER = 100n

const integral = function* (call: FormCall): Task<Value> {
  const { unknown, low, high } = rangeOf(call)
  const value = quantityAt(call, 0, [unknown.value])
  const height = blaming(call, 0, () => asFactor(value))
  const area = valueOfOutcome(call, yield* calculus().integralOf(bodyOf(call, height, unknown), low, high))
  // Over an angle, it is taken in radians: sin from 0 to 180 deg gives 2, and not 114.6 deg.
  const { step } = unknown
  const isAngle = step.measure.isNumber && !step.measure.turns.isZero()
  return product(quantity(scalarOf(area), height.measure), 1, isAngle ? quantity(step.measure.size) : step)
}

const derivative = function* (call: FormCall): Task<Value> {
  const [, , point, count] = call.node.args
  const [at, times] = [endIn(call, 2), count ? endIn(call, 3) : number(1)]
  if (typeof at === "number" || typeof times === "number")
    throw outside(
      "A derivative needs a finite point and order.",
      "Give a number.",
      typeof at === "number" ? point : count,
    )
  const order = blaming(call, 3, () => asWhole(times, "The order"))
  if (order < 0n || order > MOST_ORDER)
    throw outside(`The order must be from 0 to ${MOST_ORDER}.`, "Call it as derivative(body, x, at, order).", count)
  const unknown = new Unknown(at)
  const value = quantityAt(call, 0, [unknown.value])
  const [body, place] = [bodyOf(call, value, unknown), blaming(call, 2, () => asTerm(at.amount))]
  const slope = scalarOf(valueOfOutcome(call, yield* calculus().derivativeOf(body, place, Number(order))))
  if (order === 0n) return quantity(slope, value.measure, value.percent)
  return product(quantity(slope, value.measure.step), -1, power(unknown.step, number(order)))
}

const extreme = (direction: 1 | -1, wanted: "value" | "place"): Form["run"] =>
  function* (call) {
    const { unknown, low, high } = rangeOf(call)
    const value = quantityAt(call, 0, [unknown.value])
    const outcome = yield* calculus().extremeOf(bodyOf(call, value, unknown), low, high, direction, wanted)
    const amount = scalarOf(valueOfOutcome(call, outcome))
    return wanted === "place" ? unknown.at(amount) : quantity(amount, value.measure, value.percent)
  }

const isName = (node: Node | undefined): node is Node & Word => node?.kind === "name"

/**
 * SciPy's and mpmath's `(f, a, b)` and `(f, [a, b])`, and `(f, x, a, b)`, where f is the name of one of the sheet's functions. If the second
 * argument could be the variable or a value, nothing is guessed.
 */
const withCall = (
  args: ReadonlyArray<Node>,
  names: KnownNames,
  needsRange: boolean,
): ReadonlyArray<Node> | undefined => {
  const [f, second, ...rest] = args
  if (!isName(f) || !second || !names.isFunction(f.text)) return undefined
  const { start, end } = f
  const call = (x: Node): Node => ({ kind: "call", start, end, target: f, callee: f, args: [x], keywords: [] })
  if (isName(second) && (args.length === 4 || !(names.isDefined(second.text) || names.builtInValue(second))))
    return [call(second), second, ...rest]
  if (isName(second) && !needsRange && rest.length > 0) return undefined
  const x: Node = { kind: "name", text: `${f.text}'s variable`, start, end }
  const isPair = second.kind === "list" && second.items.length === 2 && rest.length === 0
  return [call(x), x, ...(isPair && needsRange ? second.items : [second, ...rest])]
}

/** A function whose second argument names the variable of its first. `example` shows how it is called. */
const withVariable = (
  parameters: string,
  meaning: string,
  example: string,
  run: Form["run"],
  rest?: { readonly aliases?: ReadonlyArray<string>; readonly isSolver?: true },
): SheetFunction => {
  const unnamed = (at?: Node): Error =>
    invalid("The second argument must be the name of the variable.", `Call it as in ${example}.`, at)
  const binds: Form["binds"] = (args) => {
    const [, second] = args
    const names = second?.kind === "list" && rest?.isSolver ? second.items : [second]
    if (names.length > 0 && names.every(isName)) return bindingOf(names)
    if (second) throw unnamed(second)
    return undefined
  }
  const reread: Form["reread"] = (args, names) => {
    const needsRange = !parameters.includes("?")
    const spread = (needsRange ? withoutTuple(args) : undefined) ?? args
    return withCall(spread, names, needsRange) ?? spread
  }
  const plainly = (): never => {
    throw unnamed()
  }
  return whole(parameters, meaning, plainly, {
    aliases: rest?.aliases ?? [],
    traces: true,
    takesEquations: true,
    form: { reread, binds, run },
  })
}

const optimum = (
  meaning: string,
  example: string,
  direction: 1 | -1,
  wanted: "value" | "place",
  ...aliases: string[]
): SheetFunction =>
  orProgram(
    withVariable("body, x, low, high", meaning, example, extreme(direction, wanted), { aliases }),
    direction,
    wanted,
  )

/** Given a list alone, the place of its first least or greatest item. */
const orPlace = (overRange: SheetFunction, direction: 1 | -1): SheetFunction => ({
  ...overRange,
  parameters: "body, x?, low?, high?",
  aggregates: "first",
  meaning: `${overRange.meaning}; of a list, that item's index`,
  run: (args) => {
    if (args.value(0).kind !== "list") return overRange.run(args)
    const { items } = args.list(0)
    const places = Array.from(items.keys()).filter((place) => items[place]?.kind !== "missing")
    if (places.length === 0 || args.list(0).depth > 1)
      throw invalid(`${args.name} needs a list of single values.`, "Give it at least one, or flatten the list.")
    const isBetter = (place: number, best: number): boolean =>
      order(items[place] as Value, items[best] as Value) * direction < 0
    return number(places.reduce((best, place) => (isBetter(place, best) ? place : best)))
  },
})

export const calculusFunctions: Family = {
  solve: withVariable(
    "equation, x, low?, high?",
    "the root in the range, or the list of them; also `solve([equations], [names], [guesses])`",
    "solve(x^2 = 2, x, 0, 5) or solve([x + y = 3, x - y = 1], [x, y]). For a matrix, use linsolve(a, b)",
    (call) => (call.node.args[1]?.kind === "list" ? solveSystem(call) : solveOne(call)),
    { aliases: ["nsolve", "fsolve", "findroot", "brentq"], isSolver: true },
  ),
  integrate: {
    ...withVariable("body, x, a, b", "the integral. A limit may be `inf`", "integrate(x^2, x, 0, 1)", integral, {
      aliases: ["integral", "quad", "nintegrate"],
    }),
    advice: "There are no antiderivatives, so it needs both limits.",
  },
  derivative: withoutPoint(
    withVariable(
      "body, x, at?, order?",
      "the derivative at a point, or with no point its formula",
      "derivative(x^3, x, 2)",
      derivative,
      {
        aliases: ["deriv"],
      },
    ),
  ),
  limit: withSymbols(
    withVariable(
      "body, x, at, side?",
      'what the body tends to. The point may be `inf`, and the side `"+"` or `"-"`',
      "limit(sin(x)/x, x, 0)",
      limit,
      { aliases: ["lim"] },
    ),
  ),
  minimize: optimum("the least value on the range", "minimize(x^2 - x, x, 0, 1)", 1, "value", "minimise"),
  maximize: optimum("the greatest value on the range", "maximize(x - x^2, x, 0, 1)", -1, "value", "maximise"),
  argmin: orPlace(optimum("the x at which the body is least", "argmin(x^2 - x, x, 0, 1)", 1, "place"), 1),
  argmax: orPlace(optimum("the x at which the body is greatest", "argmax(x - x^2, x, 0, 1)", -1, "place"), -1),
}
