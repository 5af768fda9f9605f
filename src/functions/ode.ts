/** `ode`. Its equations are run once, with a term for the time, for each unknown and for each of its derivatives. */
import { note, onDemand, type Task } from "../budget/index.js"
import { Term } from "../calculus/Term.js"
import { ambiguous, invalid, quote, tooMuch, unsupported } from "../errors/index.js"
import { Real } from "../numeric/index.js"
import type { Node, NodeOf, Word } from "../syntax/tree.js"
import { childrenOf, mentions, namesIn, ungrouped } from "../syntax/walk.js"
import {
  inOneUnit,
  asList,
  Doubt,
  list,
  number,
  power,
  product,
  type Quantity,
  quantity,
  type Value,
} from "../values/index.js"
import { asReal, asTerm, noUncertainty, type Scalar } from "../values/Scalar.js"
import { Trajectory } from "../values/Trajectory.js"
import { blaming, inAnyTime, quantityIn, Unknown } from "./bodies.js"
import { type Family, type Form, type FormCall, whole } from "./entry.js"

const odes = onDemand(() => import("../models/ode/index.js"))

const MOST_STATES = 100
/** A chart has the first few unknowns, of those that share the first one's unit. */
const MOST_CURVES = 3
const USAGE = "Call it as ode(y' = -k * y, y(0) = 20, t), or ode([x' = v, v' = -x], [x(0) = 1, v(0) = 0], t)."

/** An unknown function, and the highest of its derivatives that the equations have. */
interface Sought {
  readonly word: Word
  readonly order: number
}

const baseOf = (name: string): string => name.replace(/['′]+$/, "")
const orderOf = (name: string): number => name.length - baseOf(name).length
const primed = (name: string, order: number): string => name + "'".repeat(order)

const itemsOf = (node: Node): ReadonlyArray<Node> => (node.kind === "list" ? node.items : [node])

const sidesOf = (node: Node): readonly [Node, Node] => {
  const inner = ungrouped(node)
  const [link, second] = inner.kind === "comparison" ? inner.links : []
  if (inner.kind === "comparison" && link?.operator === "==" && !second) return [inner.first, link.operand]
  throw invalid("ode takes equations, and then the values at the start, each written with =.", USAGE, node)
}

/** Rewrites `y(0) = 20` as the tuple `("y", 0, 20)`, which can be evaluated though y is not yet defined. */
const conditionOf = (node: Node): Node => {
  const [left, value] = sidesOf(node)
  const [point, second] = left.kind === "call" && left.target?.kind === "name" ? left.args : []
  if (left.kind !== "call" || !point || second || left.product?.power)
    throw invalid("A value at the start is written as y(0) = 20, or y'(0) = 1.", USAGE, node)
  const { text, start, end } = left.callee
  const name: Node = { kind: "string", text: primed(baseOf(text), orderOf(text)), start, end }
  return { kind: "list", makes: "tuple", items: [name, point, value], start: node.start, end: node.end }
}

const namesOf = (conditions: Node): Word[] => itemsOf(conditions).map((one) => itemsOf(one)[0] as NodeOf<"string">)

/** One unknown for each equation: the first whose highest derivative is in it, and which no earlier equation took. */
const soughtIn = (equations: Node, conditions: Node): Sought[] => {
  const given = namesOf(conditions)
  const bases = [...new Set(given.map(({ text }) => baseOf(text)))]
  const all = namesIn(equations).filter(({ text }) => orderOf(text) > 0)
  const highestOf = (base: string): number =>
    all.reduce((most, { text }) => (baseOf(text) === base ? Math.max(most, orderOf(text)) : most), 0)
  const sought: Sought[] = []
  for (const equation of itemsOf(equations)) {
    sidesOf(equation)
    const name = namesIn(equation).find(
      ({ text }) =>
        orderOf(text) > 0 &&
        orderOf(text) === highestOf(baseOf(text)) &&
        sought.every(({ word }) => word.text !== baseOf(text)),
    )
    if (!name)
      throw invalid(
        "Each equation needs the derivative of an unknown of its own, written with a prime: y' for dy/dt.",
        USAGE,
        equation,
      )
    sought.push({ word: { text: baseOf(name.text), start: name.start, end: name.end }, order: orderOf(name.text) })
  }
  if (sought.length === 0) throw invalid("The list of equations is empty.", USAGE, equations)
  const needed = sought.flatMap(({ word, order }) => Array.from({ length: order }, (_, k) => primed(word.text, k)))
  if (needed.length > MOST_STATES)
    throw tooMuch(`A system takes up to ${MOST_STATES} values at the start.`, "Use fewer unknowns.", equations)
  if (given.length !== needed.length || needed.some((name) => given.every(({ text }) => text !== name)))
    throw invalid(`These equations need one value at the start for each of: ${needed.join(", ")}.`, USAGE, conditions)
  if (sought.some(({ word }, place) => word.text !== bases[place]))
    throw ambiguous(
      "The equations and the values at the start name the unknowns in different orders, and the results could follow either.",
      "Put both lists in the order in which you want the results.",
      conditions,
    )
  return sought
}

/** Refuses an unknown that is written as a call, such as `y(t)`. It would be read as a product, as `y(1 - y)` is. */
const checkUncalled = (node: Node, unknowns: ReadonlyArray<string>, time: string): void => {
  if (node.kind === "call" && unknowns.includes(baseOf(node.callee.text))) {
    const isFactor = node.args.every((one) => !mentions(one, time) && unknowns.some((name) => mentions(one, name)))
    if (!isFactor)
      throw ambiguous(
        `In an equation, ${quote(node.callee.text)} stands for its value at ${time}, and takes no argument.`,
        `Write ${node.callee.text} alone, or ${node.callee.text} * (…) for a product. A delay cannot be solved.`,
        node,
      )
  }
  for (const child of childrenOf(node)) checkUncalled(child, unknowns, time)
}

const reread: Form["reread"] = (args) => {
  const [equations, conditions, time] = args
  if (!equations || !conditions || !time || args.length > 3) return undefined
  const { start, end } = conditions
  return [equations, { kind: "list", makes: "list", items: itemsOf(conditions).map(conditionOf), start, end }, time]
}

const binds: Form["binds"] = (args) => {
  const [equations, conditions, time] = args
  if (!equations || !conditions || !time || args.length > 3) return undefined
  if (time.kind !== "name") throw invalid("The third argument must be the name of the variable.", USAGE, time)
  checkUncalled(
    equations,
    namesOf(conditions).map(({ text }) => baseOf(text)),
    time.text,
  )
  const spellings = soughtIn(equations, conditions).flatMap(({ word, order }) =>
    Array.from({ length: order + 1 }, (_, k) =>
      [primed(word.text, k), word.text + "′".repeat(k)].map((text) => ({ ...word, text })),
    ),
  )
  const names = spellings.flatMap(
    ([plain, typeset]) => (plain?.text === typeset?.text ? [plain] : [plain, typeset]) as Word[],
  )
  return { names: [time, ...names], bodies: [0], unevaluated: [2] }
}

/** The equations as terms, when the time is counted in the unit of `start`. */
const recorded = (
  call: FormCall,
  sought: ReadonlyArray<Sought>,
  start: Quantity,
  initial: ReadonlyMap<string, Quantity>,
) => {
  const time = new Unknown(start)
  const byName = new Map<string, Quantity>([[call.binding.names[0]?.text ?? "", time.value]])
  const [states, values, lower, highest] = [[] as Term[], [] as Real[], [] as Array<Term | undefined>, [] as Term[]]
  for (const { word, order } of sought) {
    const first = initial.get(word.text) as Quantity
    const unknown = new Unknown(first)
    for (let k = 0, variable = unknown.variable; k <= order; k++) {
      const rate = (amount: Scalar): Quantity =>
        k === 0 ? unknown.at(amount) : product(quantity(amount, first.measure.step), -1, power(time.step, number(k)))
      const name = primed(word.text, k)
      byName.set(name, rate(variable))
      if (k === order) highest.push(variable)
      else {
        const both = [rate(Real.from(1)), initial.get(name) as Quantity]
        const [unit, amount] = blaming(call, 1, () =>
          inOneUnit(both, `start ${name} in {b}, as it is in {a}`).amounts.map(known),
        )
        states.push(variable)
        values.push((amount as Real).div(unit as Real))
        variable = Term.variable()
        lower.push(k + 1 < order ? variable : undefined)
      }
    }
  }
  const given = call.binding.names.map(({ text }) => byName.get(primed(baseOf(text), orderOf(text))))
  const equations = call.evaluate(call.node.args[0], given)
  return { start, time: time.variable, states, values, lower, highest, equations }
}

const known = (amount: Scalar): Real => {
  if (amount instanceof Term) throw amount.restsOn === "uncertain" ? noUncertainty("An ode") : dependent()
  return asReal(amount, "ode")
}

const isUncertain = ({ restsOn }: Term): boolean => restsOn === "uncertain"

const dependent = (): Error =>
  unsupported(
    "An ode cannot hold the variable of solve or fit, or an integral, a root or another ode's solution that varies.",
    "Give its parameters plain values, and put equations that feed each other in one system.",
  )

/** The time at the start, and each value there by its name. */
const conditionsOf = (call: FormCall): readonly [Quantity, Map<string, Quantity>] => {
  const conditions = call.node.args[1] as Node
  const rows = asList(call.evaluate(conditions), "ode").items.map((row) =>
    asList(row, "ode")
      .items.slice(1)
      .map((value) => quantityIn(call, 1, value)),
  ) as Array<[Quantity, Quantity]>
  const { amounts, measure } = blaming(call, 1, () =>
    inOneUnit(
      rows.map(([point]) => point),
      "start both at {a} and at {b}",
    ),
  )
  const [start = Real.from(0), ...others] = blaming(call, 1, () => amounts.map(known))
  if (others.some((other) => other.compare(start, "whether the starts are the same") !== 0))
    throw unsupported(
      "ode takes every value at one point, and solves no boundary value problem.",
      "Give each unknown, and its lower derivatives, at the same start.",
      conditions,
    )
  return [
    quantity(start, measure),
    new Map(namesOf(conditions).map(({ text }, place) => [text, rows[place]?.[1] as Quantity])),
  ]
}

// eslint-disable-next-line require-yield -- Nothing is solved until a value is asked for.
const run = function* (call: FormCall): Task<Value> {
  const { Solution, isolateHighest } = odes()
  const [equations, conditions, { text: variable }] = call.node.args as [Node, Node, NodeOf<"name">]
  const sought = soughtIn(equations, conditions)
  const [from, initial] = conditionsOf(call)
  const system = inAnyTime(
    from,
    "The variable and each unknown take their units from the start, as in v(0 s) = 0 m/s.",
    (start) => recorded(call, sought, start, initial),
  )
  const { start, time, states, values, lower, highest } = system
  const gaps = (equations.kind === "list" ? asList(system.equations, "ode").items : [system.equations]).map(
    (value, place) => {
      const condition = value.kind === "truth" ? value.condition : undefined
      if (condition instanceof Term) return asTerm(condition.operands[0] as Term)
      throw invalid("Each side of an equation must be one number.", USAGE, itemsOf(equations)[place])
    },
  )
  const found = blaming(call, 0, () => isolateHighest(gaps, highest))
  if (typeof found === "number")
    throw unsupported(
      "This equation is not linear in its highest derivative.",
      "Write that derivative alone on the left.",
      itemsOf(equations)[found],
    )
  const rest = [...found]
  const rates = lower.map((next) => next ?? (rest.shift() as Term))
  const isForeign = (part: Term): Term | undefined =>
    part.operation.kind === "inner" || (part.operation.kind === "variable" && part !== time && !states.includes(part))
      ? part
      : undefined
  if (rates.some((rate) => rate.wherever(isForeign)))
    blaming(call, 0, () => known(rates.flatMap(({ variables }) => variables).find(isUncertain) ?? time))
  const when = (at: number): string => `${variable} = ${Number(at.toPrecision(6))} ${start.measure.text}`.trim()
  const solution = new Solution({ time, start: known(start.amount), states, values, rates, when })
  const onUse = (): void => call.host.doubts(Doubt.estimated)
  onUse()
  note("ode gives estimates, shown to the digits on which runs at two precisions agree. So is all that uses them.")
  let place = 0
  const functions = sought.map(({ word: { text }, order }) => {
    place += order
    return new Trajectory(text, variable, [start, initial.get(text) as Quantity], solution, place - order, onUse)
  })
  call.host.easel?.offer(() => {
    const all = functions.slice(0, MOST_CURVES).map((one) => one.sampled())
    const [x, first] = all[0] ?? []
    return x && { x, curves: all.flatMap((one) => (one && one[1].unit === first?.unit ? one[1] : [])) }
  })
  return functions.length > 1 ? list(functions) : (functions[0] as Value)
}

export const differentialEquations: Family = {
  ode: whole(
    "equations, starts, t",
    "the solution of `y' = …` from `y(0) = …`, as a function of t. Lists give a system, and `x''` a second derivative",
    () => {
      throw invalid("ode needs its equations written out.", USAGE)
    },
    {
      takesEquations: true,
      advice: "The last is the variable's name, as in ode(y' = -y, y(0) = 1, t).",
      form: { reread, binds, run },
    },
  ),
}
