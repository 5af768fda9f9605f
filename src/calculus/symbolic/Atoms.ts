/** The variables of a formula's polynomials: its symbols, and whatever is no arithmetic, such as sin(x) or π. */
import { spend } from "../../budget/index.js"
import { tooMuch } from "../../errors/index.js"
import * as M from "../../formulas/polynomials/multivariate.js"
import { Int, print, Rational } from "../../numeric/index.js"
import { terms } from "../arithmetic/terms.js"
import { Term } from "../Term.js"
import { Product } from "./Product.js"

export interface Atom {
  readonly text: string
  readonly term: Term
  /** The names of the symbols in it. */
  readonly symbols: ReadonlyArray<string>
  readonly isSymbol?: boolean
  /** Whether it is written as a power, so that another power needs brackets. */
  readonly isPower?: boolean
  readonly root?: { readonly of: Product; readonly degree: number }
}

type Powers = M.Monomial["powers"]

const MOST_ATOMS = 200
const CHARACTER_COST = 20
/** A fraction is written as a decimal if it ends within this many places. */
const DECIMAL = Int.pow10(12)

const isDecimal = ({ denominator }: Rational): boolean => DECIMAL % denominator === 0n
const digitsOf = (x: Rational | bigint): string => {
  const value = Rational.from(x)
  return value.isInteger() ? value.numerator.toString() : print(value, Math.ceil(value.bits / 3) + 12)
}

/** Whether the text is one name or one whole number, which needs no brackets in a power. */
const isWord = (text: string): boolean => /^[\p{L}\p{M}\p{N}_]+$/u.test(text)
export const bracketed = (text: string): string => (isWord(text) ? text : `(${text})`)

const over = (above: ReadonlyArray<string>, below: ReadonlyArray<string>): string =>
  (above.join("*") || "1") +
  (below.length === 0 ? "" : below.length === 1 ? `/${below.join()}` : `/(${below.join("*")})`)

const unlessOne = (x: Rational | bigint): string[] => (Rational.from(x).isOne() ? [] : [digitsOf(x)])

export class Atoms {
  /** The keys sort as the terms of a sum do: by symbols, then functions, and then constants. */
  private readonly known = new Map<string, Atom>()

  product(atom: Atom): Product {
    const key = (atom.isSymbol === true ? "1" : atom.symbols.length > 0 ? "2" : "3") + atom.text
    if (!this.known.has(key)) this.known.set(key, atom)
    if (this.known.size <= MOST_ATOMS) return Product.variable(key)
    throw tooMuch(`A formula takes up to ${MOST_ATOMS} symbols and calls of functions.`, "Work on it in parts.")
  }

  get(key: string): Atom {
    return this.known.get(key) as Atom
  }

  in({ factors }: Product): Atom[] {
    const monomials = [...factors.values()].flatMap(({ polynomial }) => M.monomialsOf(polynomial))
    return [...new Set(monomials.flatMap(({ powers }) => powers.map(([key]) => this.get(key))))]
  }

  symbolsIn(...products: ReadonlyArray<Product>): string[] {
    return [...new Set(products.flatMap((product) => this.in(product)).flatMap(({ symbols }) => symbols))].sort()
  }

  termOf({ scale, factors }: Product): Term {
    const raised = (base: Term, n: number): Term => terms.power(base, Rational.from(n))
    const ofMonomial = ({ coefficient, powers }: M.Monomial): Term =>
      powers.reduce((all, [key, n]) => terms.mul(all, raised(this.get(key).term, n)), Term.from(coefficient))
    return [...factors.values()].reduce((all, { polynomial, power }) => {
      const factor = raised(M.monomialsOf(polynomial).map(ofMonomial).reduce(terms.add), Math.abs(power))
      return power > 0 ? terms.mul(all, factor) : terms.div(all, factor)
    }, Term.from(scale))
  }

  /** Constants come first in a product. */
  private powers(powers: Powers): string[] {
    const isConstant = ([key]: Powers[number]): number => Number(this.get(key).symbols.length === 0)
    return powers
      .toSorted((a, b) => isConstant(b) - isConstant(a) || (a[0] < b[0] ? -1 : 1))
      .map(([key, n]) => {
        const { text, root, isPower } = this.get(key)
        if (n === 1) return text
        if (root) return `${bracketed(this.text(root.of))}^${bracketed(Rational.of(n, root.degree).toString())}`
        return `${isPower === true ? `(${text})` : text}^${n}`
      })
  }

  /** A polynomial times a fraction, term by term. It has decimals only if every coefficient is one. */
  private sum(polynomial: M.Multivariate, scale = Rational.ONE): string {
    const parts = M.monomialsOf(polynomial).map(({ coefficient, powers }) => ({ size: scale.mul(coefficient), powers }))
    const inDecimals = parts.every(({ size }) => isDecimal(size))
    const written = parts.map(({ size, powers }, place) => {
      const [above, below] = inDecimals ? [size.abs(), 1n] : [size.abs().numerator, size.denominator]
      const text = over([...unlessOne(above), ...this.powers(powers)], unlessOne(below))
      spend(CHARACTER_COST * text.length + text.length ** 2 / 100)
      return (place === 0 ? (size.sign() < 0 ? "-" : "") : size.sign() < 0 ? " - " : " + ") + text
    })
    return written.join("") || "0"
  }

  /** As a sheet would write it. Every product has its `*`, so no symbol can be read as a unit. */
  text(product: Product): string {
    const { scale } = product
    const factors = [...product.factors]
    const [[, only] = []] = factors
    if (!only || (factors.length === 1 && only.power === 1 && scale.abs().isOne()))
      return this.sum(only?.polynomial ?? 1n, scale)
    const sums = factors.filter(([key]) => !this.known.has(key)).map(([, factor]) => factor)
    const [lonely, second] = factors.filter(([, { power }]) => power > 0)
    // The sign and the number go into a sum that stands alone above the line.
    const top = lonely && !second && lonely[1].power === 1 && scale.numerator === -1n ? lonely[1] : undefined
    const isNegated = top !== undefined && sums.includes(top)
    const side = (sign: number): string[] => [
      ...this.powers(
        factors.flatMap(([key, { power }]) =>
          this.known.has(key) && power * sign > 0 ? [[key, power * sign] as const] : [],
        ),
      ),
      ...sums
        .filter(({ power }) => power * sign > 0)
        .map((factor) => ({ ...factor, text: this.sum(factor.polynomial, Rational.from(factor === top ? -1 : 1)) }))
        .sort((a, b) => degreeOf(a.polynomial) - degreeOf(b.polynomial) || (a.text < b.text ? -1 : 1))
        .map(({ text, power }) => `(${text})${power * sign === 1 ? "" : `^${power * sign}`}`),
    ]
    const under = side(-1)
    const [above, below] =
      isDecimal(scale) && under.length === 0 ? [scale.abs(), 1n] : [scale.abs().numerator, scale.denominator]
    return (
      (scale.sign() < 0 && !isNegated ? "-" : "") +
      over([...unlessOne(above), ...side(1)], [...unlessOne(below), ...under])
    )
  }

  /** With no brackets, but for those around the two parts of a quotient. */
  expandedText(product: Product): string {
    const [above, below] = [product.numerator, product.denominator]
    if (typeof below === "bigint") return this.sum(above, Rational.of(1n, below))
    const [top, bottom] = [this.sum(above), this.sum(below)]
    const [first, second] = M.monomialsOf(below)
    const isBare = !second && first?.powers.length === 1 && Int.abs(first.coefficient) === 1n
    return `${M.monomialsOf(above).length > 1 ? `(${top})` : top}/${isBare ? bottom : `(${bottom})`}`
  }
}

const degreeOf = (p: M.Multivariate): number => (typeof p === "bigint" ? 0 : p.coefficients.length - 1)
