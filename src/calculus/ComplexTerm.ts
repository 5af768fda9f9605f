/** Complex values inside a body, such as a filter's response, recorded as two real terms. */
import { Complex } from "../numeric/Complex.js"
import { evidentSign } from "../numeric/decisions.js"
import { Rational, Real, Reals } from "../numeric/index.js"
import { inOrder, notReal, Term } from "./Term.js"

type Operand = Real | Complex | Term
type Parts = readonly [re: Term, im: Term]

export const isComplex = (x: Operand): boolean =>
  x instanceof Complex || (x instanceof Term && x.operation.kind === "complex")

export const partsOf = (x: Operand): Parts => {
  if (x instanceof Complex) return [Term.from(x.re), Term.from(x.im)]
  const [re, im] = x instanceof Term && isComplex(x) ? x.operands : []
  return re && im ? [re, im] : [Term.from(x), Term.from(0)]
}

export const make = (re: Term, im: Term): Term => new Term({ kind: "complex" }, [re, im])

const binary =
  (combine: (x: Parts, y: Parts) => Parts) =>
  (x: Operand, y: Operand): Term =>
    make(...combine(partsOf(x), partsOf(y)))

const product = ([a, b]: Parts, [c, d]: Parts): Parts => [a.mul(c).sub(b.mul(d)), a.mul(d).add(b.mul(c))]

export const arithmetic: Record<"add" | "sub" | "mul" | "div", (x: Operand, y: Operand) => Term> = {
  add: binary(([a, b], [c, d]) => [a.add(c), b.add(d)]),
  sub: binary(([a, b], [c, d]) => [a.sub(c), b.sub(d)]),
  mul: binary(product),
  div: binary((x, [c, d]) => {
    const [[re, im], square] = [product(x, [c, d.neg()]), c.mul(c).add(d.mul(d))]
    return [re.div(square), im.div(square)]
  }),
}

export const exp = (z: Operand): Term => {
  const [re, im] = partsOf(z)
  const radius = re.apply("exp")
  return make(radius.mul(im.apply("cos")), radius.mul(im.apply("sin")))
}

const MOST_POWER = 1_000n

export const power = (z: Operand, n: bigint | undefined): Term => {
  if (n === undefined || n > MOST_POWER || n < -MOST_POWER) throw notReal()
  if (n < 0n) return arithmetic.div(Term.from(1), power(z, -n))
  if (n < 2n) return n === 0n ? arithmetic.add(arithmetic.mul(z, Term.from(0)), Term.from(1)) : make(...partsOf(z))
  const half = power(z, n / 2n)
  const square = arithmetic.mul(half, half)
  return n & 1n ? arithmetic.mul(square, z) : square
}

/**
 * The argument of a step that turns complex when that argument is negative: a root, a fractional power or a logarithm.
 */
const turningBase = ({ operation: { kind }, operands: [base, exponent] }: Term): Term | undefined => {
  const isOddRoot = ((exponent?.constant?.rational?.denominator ?? 0n) & 1n) === 1n
  const isReal = isOddRoot || (base?.constant !== undefined && (evidentSign(base.constant) ?? -1) >= 0)
  return kind === "sqrt" || kind === "ln" || (kind === "pow" && !isReal) ? base : undefined
}

/** The step itself while all that leads to it is real. Elsewhere it refuses when it is reached. */
const onlyReal = (step: Term): Term => {
  const at = (): never => {
    throw notReal()
  }
  return make(
    Term.choose(whereComplex(step) ?? Term.from(0), step, step, Term.inner({ at }, step.variables)),
    Term.from(0),
  )
}

/** The principal value of such a step. A varying exponent has none that is smooth, as it passes odd roots, which are real. */
const turned = (step: Term, base: Term): Term => {
  const byBase = (negative: Term | Real, otherwise: Term | number): Term =>
    Term.choose(base, negative, otherwise, otherwise)
  if (step.operation.kind === "ln") return make(byBase(base.neg().apply("ln"), step), byBase(Reals.PI, 0))
  const exponent = step.operands[1] ?? Term.from(Rational.HALF)
  if (exponent.restsOn !== "constant") return onlyReal(step)
  const [radius, angle] = [base.neg().pow(exponent), exponent.mul(Reals.PI)]
  if (step.operation.kind === "sqrt" || exponent.constant?.rational?.equals(Rational.HALF) === true)
    return make(byBase(Real.from(0), step), byBase(radius, 0))
  return make(byBase(radius.mul(angle.apply("cos")), step), byBase(radius.mul(angle.apply("sin")), 0))
}

/** The same term with its roots and logarithms taken as complex. A step that has no rule for that refuses when it is reached. */
export const throughComplex = (root: Term): Term => {
  const made = new Map<Term, Term>()
  const convert = (step: Term): Term => {
    const operands = step.operands.map((operand) => made.get(operand) ?? operand)
    const [{ kind }, [x = step, y = x], base] = [step.operation, operands, turningBase(step)]
    if (!operands.some(isComplex)) return base ? turned(step, base) : step
    if (kind === "add" || kind === "sub" || kind === "mul" || kind === "div") return arithmetic[kind](x, y)
    if (kind === "complex") return arithmetic.add(x, arithmetic.mul(y, make(Term.from(0), Term.from(1))))
    if (kind === "neg") return x.neg()
    if (kind === "exp") return exp(x)
    const count = kind === "pow" ? y.constant?.rational : undefined
    if (count?.isInteger() === true && count.bits < 10) return power(x, count.numerator)
    const branches = (part: 0 | 1) => operands.slice(1).map((branch) => partsOf(branch)[part]) as [Term, Term, Term]
    if (kind === "choose" && !isComplex(x))
      return make(
        Term.choose(step.operands[0] as Term, ...branches(0)),
        Term.choose(step.operands[0] as Term, ...branches(1)),
      )
    return onlyReal(step)
  }
  for (const step of inOrder(root, ({ operands }) => operands)) made.set(step, convert(step))
  return made.get(root) ?? root
}

/** A term that is positive where some step is complex, if one can be. */
export const whereComplex = (term: Term): Term | undefined =>
  term.wherever((step) => {
    const base = turningBase(step)
    const exponent = step.operands[1]
    const isBroken = base && exponent?.restsOn === "variable" ? exponent.sub(exponent.apply("floor")) : undefined
    return base && Term.choose(base, isBroken ? Term.choose(isBroken, 0, 0, 1) : 1, 0, 0)
  })

export const mayBeComplex = (term: Term): boolean => isComplex(term) || whereComplex(term) !== undefined

/**
 * A real function of a value's two parts, such as its size. A root or logarithm of a negative number is complex here, as it
 * is outside a body. `ofReal` is the same function for a value that is real, where it may be simpler.
 */
export const measured = (z: Term, ofParts: (re: Term, im: Term) => Term, ofReal?: (x: Term) => Term): Term => {
  const plain = ofReal && !isComplex(z) ? ofReal(z) : ofParts(...partsOf(z))
  const test = whereComplex(z)
  return test ? Term.choose(test, plain, plain, ofParts(...partsOf(throughComplex(z)))) : plain
}

export const size = (z: Term): Term =>
  measured(
    z,
    (re, im) => re.mul(re).add(im.mul(im)).apply("sqrt"),
    (x) => x.apply("abs"),
  )
