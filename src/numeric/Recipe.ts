/** How a real number was made, as algebra sees it. */
import { onFormAllowance, spend } from "../budget/index.js"
import type { Ball } from "./Ball.js"
import * as Form from "./Form.js"
import type { Rational } from "./Rational.js"

/**
 * A name for a function of the operands: the same name on equal operands must give the same value. The second operand
 * of "pow" is a fraction. "angle" is the angle of the point whose rise and run are its first two.
 */
// prettier-ignore
export type Operation =
  | "neg" | "add" | "sub" | "mul" | "div" | "pow" | "exp" | "expm1" | "ln" | "log1p"
  | "sin" | "cos" | "angle" | "abs" | "max" | "lgamma" | "erf" | "erfc"

export interface Recipe {
  readonly rational: Rational | undefined
  /** The closed form of a value that is not a fraction, in π, e, roots and logarithms. */
  readonly closedForm: Form.Form | undefined
  /** Whether `form` may be defined. Asking this does not work it out. */
  readonly mayHaveForm: boolean
  /** The closed form, or for a fraction, that fraction as a form. */
  readonly form: Form.Form | undefined
  readonly operation: Operation | undefined
  readonly operands: ReadonlyArray<Recipe>
  /** For a value with no operands: the values within it whose smallness it would hide, such as a chance's other tail. */
  readonly hiddenParts?: (() => Iterable<Recipe>) | undefined
  /** The cheapest ball that there is. */
  readonly roughly: Ball | undefined
  at(bits: number): Ball | undefined
}

type Rule = (x: Form.Form, y: Form.Form) => Form.Form | undefined

/** The operations that closed forms can follow. */
export const rules: Partial<Record<Operation, Rule>> = {
  neg: Form.neg,
  add: Form.add,
  sub: Form.sub,
  mul: Form.mul,
  div: Form.div,
  pow: (x, y) => {
    const exponent = Form.toRational(y)
    return exponent && Form.pow(x, exponent)
  },
  exp: Form.exp,
  expm1: (x) => {
    const power = Form.exp(x)
    return power && Form.sub(power, Form.ONE)
  },
  ln: Form.ln,
  log1p: (x) => {
    const sum = Form.add(x, Form.ONE)
    return sum && Form.ln(sum)
  },
}

/** Whether the result is known to be no fraction, as e to any fraction but zero is (Lambert). Its form can then wait. */
export const isIrrational = (operation: Operation | undefined, operands: ReadonlyArray<Recipe>): boolean =>
  operation === "exp" && operands[0]?.rational?.isZero() === false

export const closedFormOf = (operation: Operation, operands: ReadonlyArray<Recipe>): Form.Form | undefined => {
  const rule = operands.every(({ mayHaveForm }) => mayHaveForm) ? rules[operation] : undefined
  if (rule === undefined) return undefined
  return onFormAllowance(() => {
    const x = operands[0]?.form
    const y = operands.length > 1 ? operands[1]?.form : x
    return x && y && rule(x, y)
  })
}

const COMPARISON_COST = 200

/** Whether two values were made by the same operations from the same numbers, however many steps that took. */
export const isSameRecipe = (first: Recipe, second: Recipe): boolean => {
  const matched = new Map<Recipe, Recipe>()
  const pending: Array<readonly [Recipe, Recipe | undefined]> = [[first, second]]
  for (let pair = pending.pop(); pair !== undefined; pair = pending.pop()) {
    const [a, b] = pair
    if (b === undefined) return false
    if (a === b || matched.get(a) === b) continue
    spend(COMPARISON_COST)
    if (a.rational && b.rational?.equals(a.rational) === true) continue
    if (a.operation === undefined || a.operation !== b.operation) return false
    matched.set(a, b)
    a.operands.forEach((operand, index) => pending.push([operand, b.operands[index]]))
  }
  return true
}
