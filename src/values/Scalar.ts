/** The number inside a quantity: real, complex, or a term that records a body for calculus. */
import { BYTES, spend } from "../budget/index.js"
import * as ComplexTerm from "../calculus/ComplexTerm.js"
import { inOrder, notReal, Term } from "../calculus/Term.js"
import { Complex } from "../numeric/Complex.js"
import { Real, Reals } from "../numeric/index.js"
import { bytesOf, forStorage } from "../numeric/storage.js"
import { outside, unsupported } from "../errors/index.js"
import { type Census, VISIT_COST } from "./memory.js"
import { Uncertain } from "../models/Uncertain.js"

export type Scalar = Real | Complex | Term

export { bytesOf, forStorage }

const weighSteps = (last: Real, census: Census): void => {
  const pending = [last]
  for (let x = pending.pop(); x; x = pending.pop()) {
    if (x.countedIn === census.number) continue
    x.countedIn = census.number
    census.bytes += x.rational ? bytesOf(x.rational) : BYTES.bounded
    spend(VISIT_COST * x.operands.length)
    for (const operand of x.operands) pending.push(operand)
  }
}

/** A bounded real holds on to every step that made it, and so does a term. */
export const weigh = (x: Scalar, census: Census): void => {
  if (x instanceof Real) return weighSteps(x, census)
  if (!census.isNew(x)) return
  census.bytes += BYTES.bounded
  if (x instanceof Uncertain) census.bytes += BYTES.entry * x.slopes.size
  const parts =
    x instanceof Uncertain ? [x.value, ...x.slopes.values()] : x instanceof Complex ? [x.re, x.im] : x.operands
  for (const part of parts) census.add({ weigh: () => weigh(part, census) })
}

const keptComplex = ({ re, im }: Complex): Scalar => Complex.of(forStorage(re), forStorage(im)).simplest()

/** The value as part of a body. */
export const asTerm = (x: Scalar): Term => {
  if (x instanceof Complex || ComplexTerm.isComplex(x)) throw notReal()
  return Term.from(x)
}

/** The error for an operation that cannot carry an uncertainty. `what` names it, and starts the sentence. */
export const noUncertainty = (what: string): Error =>
  unsupported(
    `${what} cannot carry an uncertainty.`,
    "For the value alone, write nominal_value(x), and for its uncertainty, uncertainty(x).",
  )

/** The value, for an operation that takes only real numbers that are known. `what` starts a sentence. */
export const asReal = (x: Scalar, what: string): Real => {
  if (x instanceof Real) return x
  if (x instanceof Complex) {
    throw outside(`${what} needs a real number, and this one is complex.`, "Use re(z), im(z) or abs(z).")
  }
  if (x.restsOn === "uncertain") throw noUncertainty(what)
  throw unsupported(
    `${what} cannot depend on the variable of solve, integrate or another calculus function.`,
    "Write this part of the body with arithmetic, if(condition, a, b), and smooth functions such as sqrt, exp and sin. Turn an inverse round: for irr, rate or t.inv, use npv, pmt or t.dist. For a whole unknown, try each value: next(n for n in range(2, 500) if condition).",
  )
}

const operation =
  (name: "add" | "sub" | "mul" | "div") =>
  (a: Scalar, b: Scalar): Scalar => {
    if (a instanceof Real && b instanceof Real) return forStorage(a[name](b))
    if (a instanceof Term || b instanceof Term)
      return [a, b].some(ComplexTerm.isComplex) ? ComplexTerm.arithmetic[name](a, b) : asTerm(a)[name](asTerm(b))
    return keptComplex(Complex.from(a)[name](b))
  }

export const add: (a: Scalar, b: Scalar) => Scalar = operation("add")
export const sub: (a: Scalar, b: Scalar) => Scalar = operation("sub")
export const mul: (a: Scalar, b: Scalar) => Scalar = operation("mul")
export const div: (a: Scalar, b: Scalar) => Scalar = operation("div")

/** Whole powers and odd roots of a negative number are real. */
const hasRealPower = (base: Real, { rational }: Real): boolean =>
  (rational !== undefined && (rational.denominator & 1n) === 1n) || base.sign("whether the base is negative") >= 0

export const pow = (base: Scalar, exponent: Scalar): Scalar => {
  if (base instanceof Term || exponent instanceof Term) {
    if (base === Reals.E && ComplexTerm.isComplex(exponent)) return ComplexTerm.exp(exponent)
    if (exponent instanceof Real && ComplexTerm.isComplex(base)) return ComplexTerm.power(base, Reals.whole(exponent))
    return asTerm(base).pow(asTerm(exponent))
  }
  if (base instanceof Real && exponent instanceof Real && hasRealPower(base, exponent)) {
    return forStorage(Reals.pow(base, exponent))
  }
  return keptComplex(Complex.from(base).pow(exponent))
}

export const floorDiv = (a: Scalar, b: Scalar): Scalar =>
  a instanceof Term || b instanceof Term
    ? asTerm(a).div(asTerm(b)).apply("floor")
    : Real.from(Reals.floorDiv(asReal(a, "//"), asReal(b, "//")))

export const mod = (a: Scalar, b: Scalar): Scalar =>
  a instanceof Term || b instanceof Term
    ? sub(a, mul(b, floorDiv(a, b)))
    : forStorage(Reals.mod(asReal(a, "mod"), asReal(b, "mod")))

/** Whether the value is known to be exactly this whole number. */
export const is = (x: Scalar, whole: bigint): boolean =>
  x instanceof Real && x.rational?.numerator === whole && x.rational.denominator === 1n

const KEEPING_FRACTIONS: ReadonlyArray<string> = ["add", "sub", "mul", "div", "neg"]

/** Whether it is a fraction other than 0, or in a body, is made by arithmetic from fractions and a variable that starts at one. */
export const isFractional = (x: Scalar): boolean => {
  if (!(x instanceof Term)) return x instanceof Real && x.rational?.isZero() === false
  return inOrder(x, ({ operands }) => operands).every(({ operation, constant }) =>
    operation.kind === "variable"
      ? operation.startsAtFraction === true
      : constant?.rational !== undefined || KEEPING_FRACTIONS.includes(operation.kind),
  )
}
