/** The rules for terms. Running a program with them substitutes into it, and works out whatever has become constant. */
import { Real } from "../../numeric/index.js"
import { kindOf, Program, type Sign, type Step } from "../Program.js"
import { ifEvident } from "../task.js"
import { type Operation, Term } from "../Term.js"
import { reals } from "./reals.js"
import type { Scalars } from "./series.js"

/** An operation on constants that has no value is kept, so that it fails only if its branch is taken. */
const folded = (operation: Operation, operands: ReadonlyArray<Term>, evaluate: (...values: Real[]) => Real): Term => {
  const missing = operands.find((operand) => operand.operation.kind === "none")
  if (missing) return missing
  const values = operands.map(({ constant }) => constant)
  const value = values.every((x) => x !== undefined) && ifEvident(() => evaluate(...values))
  return value ? Term.from(value) : new Term(operation, operands)
}

const is = (term: Term, n: bigint): boolean => {
  const rational = term.constant?.rational
  return rational?.numerator === n && rational.isInteger()
}

export const isZero = (term: Term): boolean => is(term, 0n)

const binary = (kind: "add" | "sub" | "mul" | "div" | "pow", x: Term, y: Term): Term =>
  folded({ kind }, [x, y], reals[kind])

const signOf = ({ constant }: Term): Sign | undefined => constant && ifEvident(() => constant.sign())

/** Zero times a term is kept, as the term may have no value. */
export const terms: Scalars<Term> = {
  constant: (value) => Term.from(value),
  whole: (n) => Term.from(n),
  none: (error) => Term.none(error),
  add: (x, y) => (isZero(x) ? y : isZero(y) ? x : binary("add", x, y)),
  sub: (x, y) => (isZero(y) ? x : binary("sub", x, y)),
  mul: (x, y) => (is(x, 1n) ? y : is(y, 1n) ? x : binary("mul", x, y)),
  div: (x, y) => (is(y, 1n) ? x : binary("div", x, y)),
  neg: (x) => folded({ kind: "neg" }, [x], reals.neg),
  power: (x, exponent) => (exponent.equals(1) ? x : binary("pow", x, Term.from(Real.from(exponent)))),
  pow: (x, y) => binary("pow", x, y),
  apply: (name, x) => folded({ kind: name }, [x], (value) => reals.apply(name, value)),
  polygamma: (order, x) => folded({ kind: "polygamma", order }, [x], (value) => reals.polygamma(order, value)),
  choose: (test, branch) => {
    if (test.operation.kind === "none") return test
    const sign = signOf(test)
    return sign === undefined ? Term.choose(test, branch(-1), branch(0), branch(1)) : branch(sign)
  },
  inner: (inner, operands) => folded({ kind: "inner", inner }, operands, (...values) => reals.inner(inner, values)),
}

/** `term` with each of `variables` replaced by the value at the same place. */
export const substitute = (term: Term | Program, variables: ReadonlyArray<Term>, values: ReadonlyArray<Term>): Term =>
  (term instanceof Program ? term : new Program(term)).run(
    terms,
    (variable) => values[variables.indexOf(variable)] ?? variable,
  )

/** A test's sign, or a floor's value, or `undefined` where the test has no value. */
export type Verdict = Sign | bigint | undefined

/** The term in which these branching steps have been settled. */
export const settled = (program: Program, verdicts: ReadonlyMap<Step, Verdict>): Term => {
  const made: Term[] = []
  const settle = (step: Step, term: Term): Term => {
    const verdict = verdicts.get(step)
    if (verdict === undefined) return verdicts.has(step) ? Term.none() : term
    if (typeof verdict === "bigint") return Term.from(verdict)
    const operand = (i: number): Term => made[(step.operands[i] as Step).slot] ?? term
    return kindOf(step) === "abs" ? terms.mul(operand(0), Term.from(verdict)) : operand(verdict + 2)
  }
  return program.run(
    terms,
    (variable) => variable,
    (step, term) => (made[step.slot] = settle(step, term)),
  )
}
