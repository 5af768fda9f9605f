/** A term compiled to a list of steps, and the one interpreter that runs it in any arithmetic. */
import { spend } from "../budget/index.js"
import { Rational, type Real } from "../numeric/index.js"
import { type Inner, inOrder, notReal, type Primitive, type Term } from "./Term.js"

export type Sign = -1 | 0 | 1

/** A square root runs as a power. */
export type Unary = Exclude<Primitive, "sqrt">

/** One meaning for each operation: on reals, balls, intervals, terms, or Taylor series of any of those. */
export interface Arithmetic<T> {
  readonly constant: (value: Real) => T
  readonly none: (error: () => Error) => T
  readonly add: (x: T, y: T) => T
  readonly sub: (x: T, y: T) => T
  readonly mul: (x: T, y: T) => T
  readonly div: (x: T, y: T) => T
  readonly neg: (x: T) => T
  /** An odd root of a negative number is the real one. */
  readonly power: (base: T, exponent: Rational) => T
  readonly pow: (base: T, exponent: T) => T
  readonly apply: (name: Unary, x: T) => T
  readonly polygamma: (order: number, x: T) => T
  /** `branch` is asked only for the signs that `test` may have. */
  readonly choose: (test: T, branch: (sign: Sign) => T) => T
  readonly inner: (inner: Inner, values: ReadonlyArray<T>) => T
}

export interface Step {
  readonly term: Term
  readonly slot: number
  readonly operands: ReadonlyArray<Step>
  /** Present when the step is a power with a constant fraction for its exponent. */
  readonly exponent: Rational | undefined
}

/** Sees each value as it is made, and gives the one to go on with. */
export type Watcher<T> = (step: Step, value: T) => T

const STEP_COST = 40
/** The values of a longer program outlive a quick garbage collection, which makes each step some five times as dear. */
const LONG_PROGRAM = 10_000
const LONG_STEP_COST = 300
const COMPILE_COST = 900
/** Longer constants are not worth writing out to find their twins. */
const KEYED_BITS = 256

/** Equal keys mean equal values. */
const keyOf = (term: Term, operands: ReadonlyArray<Step>, inners: Inner[]): unknown => {
  const { operation } = term
  if (operation.kind === "variable" || operation.kind === "none") return term
  if (operation.kind === "constant") {
    const { rational } = operation.value
    return rational && rational.bits < KEYED_BITS ? rational.toString() : operation.value
  }
  if (operation.kind === "inner" && !inners.includes(operation.inner)) inners.push(operation.inner)
  const which = operation.kind === "inner" ? inners.indexOf(operation.inner) : "order" in operation && operation.order
  return `${operation.kind} ${which} ${operands.map(({ slot }) => slot).join()}`
}

const exponentOf = ({ operation, operands }: Term): Rational | undefined => {
  if (operation.kind === "sqrt") return Rational.HALF
  return operation.kind === "pow" ? operands[1]?.constant?.rational : undefined
}

export const kindOf = (step: Step): Term["operation"]["kind"] => step.term.operation.kind

export const isBranching = (step: Step): boolean => ["choose", "abs", "floor"].includes(kindOf(step))

const TWO = Rational.from(2)

export class Program {
  /** Every distinct step, each after its operands. */
  readonly steps: Step[] = []
  /** The steps that run whichever branches are taken. */
  readonly trunk: ReadonlyArray<Step>
  readonly result: Step
  private readonly branches = new Map<Step, ReadonlyArray<Step>>()

  constructor(root: Term) {
    const byTerm = new Map<Term, Step>()
    const inners: Inner[] = []
    const byKey = new Map<unknown, Step>()
    for (const term of inOrder(root, ({ operands }) => operands)) {
      spend(byTerm.size > LONG_PROGRAM ? 3 * COMPILE_COST : COMPILE_COST)
      if (term.operation.kind === "complex") throw notReal()
      const operands = term.operands.map((operand) => byTerm.get(operand) as Step)
      const key = keyOf(term, operands, inners)
      let step = byKey.get(key)
      if (step === undefined) {
        // As a square, x·x is known not to be negative.
        const isSquare = term.operation.kind === "mul" && operands[0] === operands[1]
        step = { term, slot: this.steps.length, operands, exponent: isSquare ? TWO : exponentOf(term) }
        this.steps.push(step)
        byKey.set(key, step)
      }
      byTerm.set(term, step)
    }
    this.result = byTerm.get(root) as Step
    this.trunk = this.has("choose") ? this.stepsFor(this.result) : this.steps
  }

  has(...kinds: Array<Term["operation"]["kind"]>): boolean {
    return this.steps.some((step) => kinds.includes(kindOf(step)))
  }

  /** The steps whose values depend on `variable`. */
  varyingWith(variable: Term): Set<Step> {
    const varying = new Set<Step>()
    for (const step of this.steps) {
      if (step.term === variable || step.operands.some((operand) => varying.has(operand))) varying.add(step)
    }
    return varying
  }

  private stepsFor(last: Step): ReadonlyArray<Step> {
    const steps =
      this.branches.get(last) ??
      inOrder(last, (step) => (kindOf(step) === "choose" ? step.operands.slice(0, 1) : step.operands))
    this.branches.set(last, steps)
    return steps
  }

  run<T>(arithmetic: Arithmetic<T>, valueOf: (variable: Term) => T, watch?: Watcher<T>): T {
    const values = new Array<T | undefined>(this.steps.length)
    const perform = (step: Step): T => {
      const { operation } = step.term
      if (operation.kind === "constant") return arithmetic.constant(operation.value)
      if (operation.kind === "variable") return valueOf(step.term)
      if (operation.kind === "none") return arithmetic.none(operation.error)
      const { operands } = step
      if (operation.kind === "inner")
        return arithmetic.inner(
          operation.inner,
          operands.map(({ slot }) => values[slot] as T),
        )
      const x = values[(operands[0] as Step).slot] as T
      if (step.exponent) return arithmetic.power(x, step.exponent)
      switch (operation.kind) {
        case "add":
        case "sub":
        case "mul":
        case "div":
        case "pow":
          return arithmetic[operation.kind](x, values[(operands[1] as Step).slot] as T)
        case "neg":
          return arithmetic.neg(x)
        case "choose":
          return arithmetic.choose(x, (sign) => {
            const last = operands[sign + 2] as Step
            return values[last.slot] ?? through(this.stepsFor(last), last)
          })
        case "polygamma":
          return arithmetic.polygamma(operation.order, x)
        default:
          return arithmetic.apply(operation.kind as Unary, x)
      }
    }
    const through = (steps: ReadonlyArray<Step>, last: Step): T => {
      spend((steps.length > LONG_PROGRAM ? LONG_STEP_COST : STEP_COST) * steps.length)
      for (const step of steps) values[step.slot] ??= watch ? watch(step, perform(step)) : perform(step)
      return values[last.slot] as T
    }
    return through(this.trunk, this.result)
  }
}
