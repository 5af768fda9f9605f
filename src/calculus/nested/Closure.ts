/** The parts of a call inside a body, as functions of the outer variables that they mention. */
import type { Real } from "../../numeric/index.js"
import { intervalSeries } from "../arithmetic/inner.js"
import type { Interval } from "../arithmetic/Interval.js"
import type { Series } from "../arithmetic/series.js"
import { substitute } from "../arithmetic/terms.js"
import { Curve } from "../Curve.js"
import { valueOf } from "../derivative.js"
import type { Program } from "../Program.js"
import { finish, type Task } from "../task.js"
import { type Body, type Inner, type Limit, Term } from "../Term.js"
import type { Bounds } from "./rough.js"

/** The parts of a call, once each outer variable has a value. */
export interface Given {
  readonly isInner: boolean
  readonly term: (term: Term) => Term
  readonly curve: (body: Body) => Curve
  readonly value: (term: Term) => Real
  readonly limit: (end: Limit) => Limit<Real>
}

export class Closure {
  readonly parameters: ReadonlyArray<Term>

  constructor(parts: ReadonlyArray<Limit>, bound: ReadonlyArray<Term>) {
    const all = parts.flatMap((part) => (typeof part === "number" ? [] : part.variables))
    this.parameters = [...new Set(all)].filter((variable) => !bound.includes(variable))
  }

  given(values: ReadonlyArray<Real>): Given {
    const isInner = this.parameters.length > 0
    const constants = values.map((value) => Term.from(value))
    const term = (part: Term): Term => (isInner && !part.constant ? substitute(part, this.parameters, constants) : part)
    const value = (part: Term): Real => valueOf(term(part))
    const limit = (end: Limit): Limit<Real> => (typeof end === "number" ? end : value(end))
    return { isInner, term, value, limit, curve: (body) => new Curve(term(body.term), body.variable) }
  }

  /** The function whose values `work` finds. The last one is remembered, as a formula for a slope asks for it again. */
  inner(work: (given: Given) => Task<Real>, rest?: Omit<Inner, "at">): Inner {
    let last: readonly [ReadonlyArray<Real>, Real] | undefined
    const at = (values: ReadonlyArray<Real>): Real => {
      if (last?.[0].every((value, i) => value === values[i]) !== true) last = [values, finish(work(this.given(values)))]
      return last[1]
    }
    return { at, ...rest }
  }

  /** Bounds on a program in the call's own variable, given series for the outer ones. Those are cut to each order asked for. */
  bounds(program: Program, values: ReadonlyArray<Series<Interval>>): Bounds {
    return (x, order) =>
      program.run(intervalSeries(order), (variable) =>
        (values[this.parameters.indexOf(variable)] ?? x).slice(0, order + 1),
      )
  }
}

/** The series of the outer variables without their derivatives, as if each were a constant somewhere in its range. */
export const held = (values: ReadonlyArray<Series<Interval>>): Array<Series<Interval>> =>
  values.map((u) => u.slice(0, 1))
