/** The limit of a formula, where its other symbols have no special values. */
import { unsupported } from "../../errors/index.js"
import { Rational, Real } from "../../numeric/index.js"
import { degreeOf, fractionOf } from "../algebra.js"
import { reals } from "../arithmetic/reals.js"
import { series } from "../arithmetic/series.js"
import { substitute } from "../arithmetic/terms.js"
import { kindOf, Program, type Step } from "../Program.js"
import { signOf } from "../signs.js"
import { ifEvident } from "../task.js"
import { type Limit, Term } from "../Term.js"
import type { Atoms } from "./Atoms.js"
import { Product } from "./Product.js"
import { expanded, products, reduced } from "./products.js"

export interface Approach {
  readonly variable: Term
  readonly at: Limit
}

const MOST_SHARED_ZEROS = 8

/** Operations that are analytic for all real operands. */
const ANALYTIC = new Set(["add", "sub", "mul", "neg", "exp", "sin", "cos", "atan", "asinh", "tanh", "erf", "erfc"])
const SAMPLES = [7, 113, -7, -113].map((n) => Rational.of(n, 17))

/**
 * Whether a term is shown to be zero only for special values of its symbols. Its form cannot tell, as sin(a)² + cos(a)² − 1 and
 * √(a²) − a show. A function that is analytic on a convex domain, and is not zero at one point, is zero on no open set.
 */
const isSeldomZero = (term: Term): boolean => {
  const program = new Program(term)
  const { variables, operands } = term
  const kind = kindOf(program.result)
  if (kind === "variable" || kind === "exp") return true
  if (kind === "mul" || kind === "div") return operands.every(isSeldomZero)
  if (kind === "pow" || kind === "abs") return isSeldomZero(operands[0] as Term)
  const degreeIn = (step?: Step): number => (step ? degreeOf(new Program(step.term), variables) : 0)
  const isAnalytic = (step: Step): boolean => {
    const [name, { exponent }, [first, second]] = [kindOf(step), step, step.operands]
    if (ANALYTIC.has(name) || step.operands.every((operand) => degreeIn(operand) === 0)) return true
    if (name === "div") return degreeIn(second) === 0
    if (exponent?.isInteger() === true) return exponent.sign() >= 0
    // An odd root has a branch on each side of zero.
    if (exponent && exponent.denominator & 1n) return false
    return (name === "pow" || name === "ln") && degreeIn(first) <= 1
  }
  const signAt = (x: Rational): number | undefined =>
    ifEvident(() => signOf(program.run(reals, (symbol) => Real.from(x.div(1 + variables.indexOf(symbol))))))
  return program.steps.every(isAnalytic) && SAMPLES.some((x) => (signAt(x) ?? 0) !== 0)
}

/** A step on constants is left unfolded if it has no value, as the ln 0 in the slope of 0^x has none. */
const hasValue = ({ operands }: Step): boolean => operands.length === 0 || operands.some(({ term }) => !term.constant)

/** The quotient of the first terms that are not zero in the Taylor series above and below the line. */
export const limitOf = (
  atoms: Atoms,
  term: Term,
  { variable, at }: Approach,
  symbolOf: (x: Term) => Product,
): Product => {
  const isFar = typeof at === "number"
  const program = new Program(isFar ? substitute(term, [variable], [Term.from(1).div(variable)]) : term)
  const varying = program.varyingWith(variable)
  const { numerator, denominator } = fractionOf(program, (divisor) => varying.has(divisor))
  const divisors: Product[] = []
  const rules = products(atoms, divisors)
  const isDefined = (part: Product): boolean =>
    atoms.in(part).every((atom) => new Program(atom.term).steps.every(hasValue))
  const point = isFar ? Product.constant(0) : new Program(at).run(rules, symbolOf)
  for (let order = 1; order <= MOST_SHARED_ZEROS; order *= 2) {
    const coefficientsOf = (part: Term): Product[] | undefined =>
      ifEvident(() =>
        new Program(part)
          .run(series(rules, order), (x) => (x === variable ? [point, Product.constant(1)] : [symbolOf(x)]))
          .map((coefficient) => expanded(atoms, coefficient)),
      )
    const [above, below] = [coefficientsOf(numerator), coefficientsOf(denominator)]
    const zeros = below?.findIndex(({ scale }) => !scale.isZero()) ?? -1
    const lead = below?.[zeros]
    if (!above || !below || !lead || !above.slice(0, zeros).every(({ scale }) => scale.isZero())) continue
    const limit = rules.div(above[zeros] ?? Product.constant(0), lead)
    const isSound = [...new Set(divisors)].every((divisor) => isSeldomZero(atoms.termOf(reduced(atoms, divisor))))
    if (isSound && [...above, ...below].every(isDefined)) return limit
    break
  }
  throw unsupported(
    "With other symbols, limit takes only a quotient of smooth parts that has a finite limit, and whose divisors are plainly zero or plainly not.",
    "Give the other symbols values first.",
  )
}
