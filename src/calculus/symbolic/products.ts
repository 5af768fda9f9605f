/** The rules for formulas. Running a program with them gives one quotient of polynomials in its symbols and calls. */
import { unsupported } from "../../errors/index.js"
import * as M from "../../formulas/polynomials/multivariate.js"
import { Rational, type Real, Reals } from "../../numeric/index.js"
import { divisionByZero } from "../../numeric/Rational.js"
import { head, type Scalars, type Series, series } from "../arithmetic/series.js"
import { terms } from "../arithmetic/terms.js"
import type { Arithmetic, Unary } from "../Program.js"
import { Term } from "../Term.js"
import { type Atoms, bracketed } from "./Atoms.js"
import { Product } from "./Product.js"

/** A finer root than this is a power like any other. */
const FINEST_ROOT = 12n
const DEEPEST_CONSTANT = 100
const [ONE, MINUS_ONE] = [Product.constant(1), Product.constant(-1)]

const noFormula = (what: string) => (): never => {
  throw unsupported(
    `A formula cannot hold ${what}.`,
    "Give the symbols values, as derivative(f(x), x, 2) does, or write a symbol in place of that part.",
  )
}
const noBranches = noFormula("a branch or a jump, as if, min, max, floor and gamma have")

/** Takes whole powers of what is under a root out from it: √2·√2 is 2. */
const withoutWholeRoots = (atoms: Atoms, product: Product): Product => {
  const wholesIn = ([key, n]: M.Monomial["powers"][number]): number => {
    const { root, symbols } = atoms.get(key)
    return root && (n % root.degree === 0 || symbols.length === 0) ? Math.trunc(n / root.degree) : 0
  }
  const raised = (key: string, n: number): Product => {
    const [{ root }, wholes] = [atoms.get(key), wholesIn([key, n])]
    return Product.variable(key)
      .pow(n - wholes * (root?.degree ?? 0))
      .mul(root?.of.pow(wholes) ?? ONE)
  }
  let changes = 0
  const rewritten = product.map((polynomial, power) => {
    const monomials = M.monomialsOf(polynomial)
    const inside = monomials.length === 1 ? power : 1
    const hasWholes = monomials.some(({ powers }) => powers.some(([key, n]) => wholesIn([key, n * inside]) !== 0))
    if (!hasWholes) return Product.of(polynomial).pow(power)
    changes++
    return monomials
      .map(({ coefficient, powers }) =>
        powers.reduce((all, [key, n]) => all.mul(raised(key, n * inside)), Product.constant(coefficient)),
      )
      .reduce((a, b) => a.add(b))
      .pow(power / inside)
  })
  return changes > 0 ? withoutWholeRoots(atoms, rewritten) : product
}

/** In lowest terms, with its factors kept. */
export const reduced = (atoms: Atoms, product: Product): Product => withoutWholeRoots(atoms, product).cancelled()

/** In lowest terms, and multiplied out. */
export const expanded = (atoms: Atoms, product: Product): Product => {
  const whole = reduced(atoms, product)
  const out = Product.of(whole.numerator).mul(Product.of(whole.denominator).pow(-1))
  return withoutWholeRoots(atoms, out) === out ? out : expanded(atoms, out)
}

/** The shorter way to write it. */
export const shortest = (atoms: Atoms, product: Product): string => {
  const kept = reduced(atoms, product)
  const text = atoms.text(kept)
  // A high power of a sum is longer when it is multiplied out.
  const isLong = [...kept.factors.values()].some(
    ({ polynomial, power }) => Math.abs(power) > 3 && M.monomialsOf(polynomial).length > 1,
  )
  const other = isLong ? text : atoms.expandedText(expanded(atoms, kept))
  return other.length <= text.length ? other : text
}

/** `divisors` collects whatever is divided by. */
export const products = (atoms: Atoms, divisors: Product[] = []): Scalars<Product> => {
  const neg = (x: Product): Product => x.mul(MINUS_ONE)
  const inverse = (x: Product): Product => {
    if (withoutWholeRoots(atoms, x).scale.isZero()) throw divisionByZero()
    divisors.push(x)
    return x.pow(-1)
  }

  const pow = (x: Product, y: Product): Product => {
    if (reduced(atoms, x).rational?.isOne() === true) return ONE
    const { rational } = reduced(atoms, y)
    return rational && rational.denominator <= FINEST_ROOT ? power(x, rational) : opaquePower(x, y)
  }

  const opaquePower = (x: Product, y: Product): Product =>
    atoms.product({
      text: `${bracketed(shortest(atoms, x))}^${bracketed(shortest(atoms, y))}`,
      term: terms.pow(atoms.termOf(x), atoms.termOf(y)),
      symbols: atoms.symbolsIn(x, y),
      isPower: true,
    })

  const power = (x: Product, exponent: Rational): Product => {
    if (exponent.denominator > FINEST_ROOT) return opaquePower(x, Product.constant(exponent))
    const [n, degree] = [Number(exponent.numerator), Number(exponent.denominator)]
    const root = (): Product => {
      const term = terms.power(atoms.termOf(x), Rational.of(1, degree))
      if (term.constant?.rational) return Product.constant(term.constant.rational)
      return atoms.product({
        text: degree === 2 ? `sqrt(${shortest(atoms, x)})` : `${bracketed(shortest(atoms, x))}^(1/${degree})`,
        term,
        symbols: atoms.symbolsIn(x),
        root: { of: x, degree },
      })
    }
    const base = degree === 1 || x.scale.isZero() ? x : root()
    return n < 0 ? inverse(base).pow(-n) : base.pow(n)
  }

  const apply = (name: Unary, x: Product): Product => {
    if (name === "floor") return noBranches()
    if (name === "expm1") return apply("exp", x).add(MINUS_ONE)
    if (name === "log1p") return apply("ln", x.add(ONE))
    const term = terms.apply(name, atoms.termOf(reduced(atoms, x)))
    const fraction = term.constant?.rational
    if (fraction) return Product.constant(fraction)
    return atoms.product({ text: `${name}(${shortest(atoms, x)})`, term, symbols: atoms.symbolsIn(x) })
  }

  /** One step of the recipe by which a constant was made. */
  const stepOf = (value: Real, [x = ONE, y = ONE]: ReadonlyArray<Product>): Product => {
    const { rational, operation } = value
    if (rational) return Product.constant(rational)
    if (value === Reals.PI || value === Reals.E)
      return atoms.product({ text: value === Reals.PI ? "pi" : "e", term: Term.from(value), symbols: [] })
    if (operation === undefined || operation === "max" || operation === "angle")
      return noFormula("a constant that is not made of fractions, pi, roots, exp, ln, sin and cos")()
    if (operation === "neg") return neg(x)
    const isBinary =
      operation === "add" || operation === "sub" || operation === "mul" || operation === "div" || operation === "pow"
    return isBinary ? rules[operation](x, y) : apply(operation, x)
  }

  const constant = (value: Real, depth = 0): Product =>
    depth > DEEPEST_CONSTANT
      ? noFormula("a constant that took so many steps to make")()
      : stepOf(
          value,
          value.operands.map((operand) => constant(operand, depth + 1)),
        )

  const rules = {
    constant: (value: Real) => constant(value),
    none: (error: () => Error): never => {
      throw error()
    },
    whole: (n: number) => Product.constant(n),
    add: (x: Product, y: Product) => x.add(y),
    sub: (x: Product, y: Product) => x.add(neg(y)),
    mul: (x: Product, y: Product) => x.mul(y),
    div: (x: Product, y: Product) => x.mul(inverse(y)),
    neg,
    power,
    pow,
    apply,
    polygamma: noFormula("the derivative of gamma"),
    choose: noBranches,
    inner: noFormula("an integral, a root or an extreme, since a sheet finds no antiderivatives"),
  }
  return rules
}

/**
 * Arithmetic on a value and its derivative. It uses the rules of series, except for abs, tanh and powers, which get
 * their usual textbook forms.
 */
export const slopes = (base: Scalars<Product>): Arithmetic<Series<Product>> => {
  const rules = series(base, 1)
  return {
    ...rules,
    apply: (name, u) => {
      const [x, slope] = [head(u), u[1]]
      if (!slope || (name !== "abs" && name !== "tanh")) return rules.apply(name, u)
      const value = base.apply(name, x)
      return [value, slope.mul(name === "abs" ? base.div(x, value) : base.sub(ONE, value.pow(2)))]
    },
    pow: (u, v) => {
      const [x, y, value] = [head(u), head(v), base.pow(head(u), head(v))]
      const byBase = u[1]?.mul(y).mul(v[1] ? base.div(value, x) : base.pow(x, base.sub(y, ONE)))
      const byExponent = v[1]?.mul(value).mul(base.apply("ln", x))
      const slope = byBase && byExponent ? byBase.add(byExponent) : (byBase ?? byExponent)
      return slope ? [value, slope] : [value]
    },
  }
}
