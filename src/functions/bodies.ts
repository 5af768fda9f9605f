/** Reading the parts of a calculus call: its variable, its limits, and its body as a term. */
import { note, onDemand } from "../budget/index.js"
import type { Body } from "../calculus/index.js"
import { type Limit, type Outcome, Term } from "../calculus/Term.js"
import { amend, amending, IncompatibleUnits, invalid, spanOf } from "../errors/index.js"
import { Real } from "../numeric/index.js"
import type { Node, Word } from "../syntax/tree.js"
import { Measure } from "../units/algebra/Measure.js"
import { inOneUnit, Doubt, quantity, type Quantity, type Value } from "../values/index.js"
import { asTerm, is, type Scalar } from "../values/Scalar.js"
import { isUnsettled, propagation } from "../models/Uncertain.js"
import type { Binding, FormCall } from "./entry.js"

export const calculus: () => typeof import("../calculus/index.js") = onDemand(() => import("../calculus/index.js"))

/** The binding of a call such as `integrate(body, x, …)`, whose second argument names the variables of its first. */
export const bindingOf = (names: ReadonlyArray<Word>): Binding => ({ names, bodies: [0], unevaluated: [1] })

/** SymPy's `(body, (x, a, b))`. */
export const withoutTuple = (args: ReadonlyArray<Node>): ReadonlyArray<Node> | undefined => {
  const [body, tuple] = args
  const isTuple =
    args.length === 2 && tuple?.kind === "list" && tuple.items.length === 3 && tuple.items[0]?.kind === "name"
  return body && isTuple ? [body, ...tuple.items] : undefined
}

/** Runs `work`, and blames this argument for any error that has no place yet. */
export const blaming = <A>({ node }: FormCall, place: number, work: () => A): A =>
  amending(({ position }) => ({ position: position ?? spanOf(node.args[place] ?? node) }), work)

export const quantityIn = (call: FormCall, place: number, value: Value): Quantity =>
  blaming(call, place, () => {
    if (value.kind !== "truth" || place === 0) return value.asQuantity(call.node.callee.text)
    throw invalid("A number is needed here, not true or false.", "Give the arguments in order, without their names.")
  })

export const quantityAt = (call: FormCall, place: number, values?: ReadonlyArray<Value>): Quantity =>
  quantityIn(call, place, call.evaluate(call.node.args[place], values))

/** A limit: a quantity, or else `Infinity` or `-Infinity`. */
export const endIn = (
  call: FormCall,
  place: number,
  value: Value = call.evaluate(call.node.args[place]),
): Quantity | number => (value.kind === "infinite" ? value.sign * Infinity : quantityIn(call, place, value))

/** The variable of a call. Its term counts in the unit that the call's limits have. */
export class Unknown {
  readonly variable: Term

  constructor(
    readonly like: Pick<Quantity, "measure" | "percent"> & { readonly amount?: Scalar },
    points: ReadonlyArray<Scalar | undefined> = [like.amount],
  ) {
    this.variable = Term.variable(points.some((x) => x instanceof Real && x.rational?.isZero() === false))
  }

  get value(): Quantity {
    return this.at(this.variable)
  }

  /** 1 of its unit, as a difference. */
  get step(): Quantity {
    return quantity(Real.from(1), this.like.measure.step)
  }

  at(amount: Scalar): Quantity {
    return quantity(amount, this.like.measure, this.like.percent)
  }
}

/**
 * Runs `work` at `point`. If the units clash and the point is a plain 0, which suits any unit, it tries again at 0 s.
 */
export const inAnyTime = <A>(point: Quantity, advice: string, work: (point: Quantity) => A): A => {
  const canBeTime = point.measure.isPlain && is(point.amount, 0n)
  try {
    return work(point)
  } catch (thrown) {
    if (!(thrown instanceof IncompatibleUnits)) throw thrown
    if (canBeTime) return inAnyTime(quantity(point.amount, Measure.of("s")), advice, work)
    throw amend(thrown, { suggestion: `${advice} ${thrown.suggestion}` })
  }
}

export interface Range {
  readonly unknown: Unknown
  readonly low: Limit
  readonly high: Limit
}

export const rangeBetween = (call: FormCall, ends: ReadonlyArray<Quantity | number>): Range =>
  blaming(call, 3, () => {
    const finite = ends.filter((end) => typeof end !== "number")
    const like = inOneUnit(finite, "take one limit in {a} and the other in {b}")
    const [low = -Infinity, high = Infinity] = ends.map((end) =>
      typeof end === "number" ? end : asTerm(like.amounts[finite.indexOf(end)] as Scalar),
    )
    return { unknown: new Unknown(like, like.amounts), low, high }
  })

/** The third and fourth arguments. */
export const rangeOf = (call: FormCall): Range => rangeBetween(call, [endIn(call, 2), endIn(call, 3)])

export const bodyOf = (call: FormCall, { amount }: Quantity, { variable }: Unknown): Body => ({
  term: blaming(call, 0, () => asTerm(amount)),
  variable,
})

export const scalarOf = (term: Term): Scalar => term.constant ?? term

/** The value of an outcome. If it is an estimate, the line says so, and so does every line that uses it. */
export const valueOfOutcome = <A extends Term | Term[]>(call: FormCall, outcome: Outcome<A>): A => {
  let { proven } = outcome
  const settled = (term: Term): Term => {
    if (!isUnsettled(term)) return term
    const found = propagation().propagated(term)
    proven &&= found.proven
    return Term.from(found.value)
  }
  const value = (outcome.value instanceof Term ? settled(outcome.value) : outcome.value.map(settled)) as A
  if (proven) return value
  call.host.doubts(Doubt.estimated)
  note(
    `${call.node.callee.text} could bound its result only to the digits shown, so it is an estimate. So is all that uses it.`,
  )
  return value
}
