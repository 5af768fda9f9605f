/**
 * Proving that a value is a fraction. Its closed form is read first. If there is none, but its ball sits on zero or on
 * a short fraction, its recipe is expanded with a symbol for each part that has no closed form. That is seldom, so
 * ordinary values pay nothing for it, and nothing of it is kept.
 */
import { onFormAllowance } from "../budget/index.js"
import * as B from "./Ball.js"
import type { Ball } from "./Ball.js"
import { Angles } from "./Angles.js"
import * as Form from "./Form.js"
import { looksLikeFraction } from "./hints.js"
import { Rational } from "./Rational.js"
import { isSameRecipe, type Operation, type Recipe, rules } from "./Recipe.js"
import { keyOf, overCoprimeBase } from "./rewriting.js"
import { Symbols } from "./Symbols.js"

/** How far back an expansion looks. Most identities are in the last few steps, so a shallow one is tried first. */
const DEPTHS = [4, 24]
/** The most that one proof may take from the allowance for closed forms. */
const PROOF_WORK = 2_000_000

const ARITHMETIC: ReadonlySet<Operation | undefined> = new Set(["neg", "add", "sub", "mul", "div"])

const signOf = (recipe: Recipe): number | undefined => {
  if (recipe.rational) return recipe.rational.sign()
  const ball = recipe.roughly
  return ball && B.sign(ball)
}

class Expansion {
  private readonly symbols = new Symbols()
  private readonly angles = new Angles(this.symbols)
  private readonly forms = new Map<Recipe, Form.Form>()
  /** Whether some part was too far back to be expanded. */
  wasCut = false

  of(recipe: Recipe, depth: number): Form.Form {
    const form = this.forms.get(recipe) ?? recipe.form ?? this.expanded(recipe, depth)
    this.forms.set(recipe, form)
    return form
  }

  private expanded(recipe: Recipe, depth: number): Form.Form {
    const { operation } = recipe
    if (operation === undefined) return this.symbols.unknown(recipe, signOf(recipe))
    if (depth === 0) {
      this.wasCut = true
      return this.symbols.unknown(recipe, signOf(recipe))
    }
    const operands = recipe.operands.map((operand) => this.of(operand, depth - 1))
    const [x = Form.ZERO, y = x] = operands
    const form = this.applied(operation, x, y, recipe)
    return (
      (form && this.symbols.simplified(form)) ??
      this.symbols.unknown(`${operation}(${operands.map(keyOf).join(";")})`, signOf(recipe))
    )
  }

  private applied(operation: Operation, x: Form.Form, y: Form.Form, recipe: Recipe): Form.Form | undefined {
    const { symbols, angles } = this
    switch (operation) {
      case "pow":
        return symbols.pow(x, Form.toRational(y))
      case "exp":
        return symbols.exp(x)
      case "expm1": {
        const power = symbols.exp(x)
        return power && Form.sub(power, Form.ONE)
      }
      case "ln":
        return symbols.ln(x)
      case "log1p":
        return symbols.ln(Form.add(x, Form.ONE))
      case "sin":
      case "cos":
        return angles.pointAt(x, recipe.operands[0]?.roughly)?.[operation]
      case "angle":
        return angles.angleOf(x, y, recipe.roughly)
      default:
        return rules[operation]?.(x, y)
    }
  }
}

const byExpansion = (recipe: Recipe): Rational | undefined => {
  for (const depth of DEPTHS) {
    const expansion = new Expansion()
    const form = expansion.of(recipe, depth)
    const fraction = Form.toRational(form) ?? Form.toRational(overCoprimeBase(form) ?? form)
    if (fraction !== undefined || !expansion.wasCut) return fraction
  }
  return undefined
}

const isUnprovenFraction = (recipe: Recipe): boolean => {
  const ball = recipe.rational ? undefined : recipe.roughly
  return ball !== undefined && looksLikeFraction(ball)
}

/** Something can cancel only between two bounded values, or between a function and a bounded argument. */
export const mayCancel = ({ operation, operands }: Recipe): boolean => {
  let bounded = 0
  for (const { rational } of operands) if (rational === undefined) bounded++
  return bounded > (ARITHMETIC.has(operation) ? 1 : 0)
}

/** The fraction that a new value is, if algebra shows one. `ball` is its first enclosure. */
export const provenFraction = (recipe: Recipe, ball: Ball | undefined): Rational | undefined => {
  const { closedForm, operation, operands } = recipe
  const evident = closedForm && Form.toRational(closedForm)
  if (evident !== undefined) return evident
  const mayBeZero = ball === undefined || (B.sign(ball) ?? 0) === 0
  if (!mayBeZero && !(mayCancel(recipe) && looksLikeFraction(ball))) return undefined
  const [left, right] = operands
  if ((operation === "sub" || operation === "div") && left && right) {
    if (onFormAllowance(() => isSameRecipe(left, right))) return operation === "sub" ? Rational.ZERO : Rational.ONE
  }
  // If an operand already looks like zero or a fraction, nothing has cancelled here. Converging loops do that at every
  // step.
  if (operands.some(mayBeZero ? (operand) => signOf(operand) === undefined : isUnprovenFraction)) return undefined
  return onFormAllowance(() => byExpansion(recipe), PROOF_WORK)
}
