/**
 * All the first derivatives of a program in one pass forwards and one back (Griewank and Walther, Evaluating Derivatives,
 * ch. 3). The slope of each step comes from its Taylor series, so no function has a second rule here.
 */
import { spend } from "../budget/index.js"
import { type Scalars, series } from "../calculus/arithmetic/series.js"
import type { Arithmetic, Program, Sign } from "../calculus/Program.js"
import { UNPROVEN } from "../calculus/task.js"
import type { Term } from "../calculus/Term.js"

/** A value, with its slope by each operand that varies. */
interface Cell<T> {
  readonly value: T
  readonly varies: boolean
  readonly edges: ReadonlyArray<readonly [operand: Cell<T>, slope: T]>
  /** The slope of the result by this value. */
  weight?: T
}

const STEP_COST = 100

export interface Gradient<T> {
  readonly value: T
  /** The slope by each variable. One that has no effect on the result is left out. */
  readonly slopes: ReadonlyMap<Term, T>
}

/** Gives a function that throws `UNPROVEN` where two branches meet, and for an inner result whose arguments vary. */
export const gradients = <T>(base: Scalars<T>): ((program: Program, valueOf: (variable: Term) => T) => Gradient<T>) => {
  type Line = ReadonlyArray<T>
  const [lines, one, minusOne] = [series(base, 1), base.whole(1), base.whole(-1)]
  let tape: Array<Cell<T>> = []

  const cell = (value: T, edges: Cell<T>["edges"], varies = edges.length > 0): Cell<T> => {
    const made = { value, varies, edges }
    if (varies) tape.push(made)
    return made
  }
  // A written zero makes a product constant, so that (x/k)^n has slopes at x = 0, where ln x has no value.
  const zero = cell(base.whole(0), [])
  const signOf = ({ value }: Cell<T>): Sign => {
    let found: Sign = 0
    base.choose(value, (sign) => ((found = sign), one))
    return found
  }
  const unary = (x: Cell<T>, rule: (u: Line) => Line): Cell<T> => {
    const [value, slope] = rule(x.varies ? [x.value, one] : [x.value])
    return cell(value as T, slope === undefined ? [] : [[x, slope]])
  }
  const both = (value: T, x: Cell<T>, byX: T, y: Cell<T>, byY: T): Cell<T> => {
    const edges: Array<readonly [Cell<T>, T]> = x.varies ? [[x, byX]] : []
    if (y.varies) edges.push([y, byY])
    return cell(value, edges)
  }
  const binary = (rule: (u: Line, v: Line) => Line) => (x: Cell<T>, y: Cell<T>) => {
    if (!y.varies) return unary(x, (u) => rule(u, [y.value]))
    const byY = unary(y, (v) => rule([x.value], v))
    const byX = x.varies ? rule([x.value, one], [y.value])[1] : undefined
    return byX === undefined ? byY : both(byY.value, byY, one, x, byX)
  }
  const [div, pow] = [binary(lines.div), binary(lines.pow)]

  const cells: Arithmetic<Cell<T>> = {
    constant: (value) => (value.rational?.isZero() === true ? zero : cell(base.constant(value), [])),
    none: (error) => cell(base.none(error), []),
    add: (x, y) => both(base.add(x.value, y.value), x, one, y, one),
    sub: (x, y) => both(base.sub(x.value, y.value), x, one, y, minusOne),
    mul: (x, y) => (x === zero || y === zero ? zero : both(base.mul(x.value, y.value), x, y.value, y, x.value)),
    div: (x, y) => (x === zero && signOf(y) !== 0 ? zero : div(x, y)),
    pow: (x, y) => (x === zero && signOf(y) > 0 ? zero : pow(x, y)),
    neg: (x) => unary(x, lines.neg),
    power: (x, exponent) => unary(x, (u) => lines.power(u, exponent)),
    apply: (name, x) => unary(x, (u) => lines.apply(name, u)),
    polygamma: (order, x) => unary(x, (u) => lines.polygamma(order, u)),
    choose: (test, branch) => {
      const sign = signOf(test)
      if (sign === 0 && test.varies) throw UNPROVEN
      return branch(sign)
    },
    inner: (inner, operands) => {
      if (operands.some(({ varies }) => varies)) throw UNPROVEN
      const values = operands.map(({ value }) => value)
      return cell(base.inner(inner, values), [])
    },
  }

  return (program, valueOf) => {
    spend(STEP_COST * program.steps.length)
    tape = []
    const variables = new Map<Term, Cell<T>>()
    const result = program.run(cells, (variable) => {
      const made = cell(valueOf(variable), [], true)
      variables.set(variable, made)
      return made
    })
    result.weight = one
    for (const { weight, edges } of tape.reverse()) {
      if (weight === undefined) continue
      for (const [operand, slope] of edges) {
        const part = slope === one ? weight : weight === one ? slope : base.mul(weight, slope)
        operand.weight = operand.weight === undefined ? part : base.add(operand.weight, part)
      }
    }
    const slopes = new Map<Term, T>()
    for (const [variable, { weight }] of variables) if (weight !== undefined) slopes.set(variable, weight)
    return { value: result.value, slopes }
  }
}
