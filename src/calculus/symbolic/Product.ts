/** A quotient of polynomials, kept as a product of powers so that nothing is multiplied out until it has to be. */
import { spend } from "../../budget/index.js"
import { tooMuch } from "../../errors/index.js"
import { irreducibleFactors } from "../../formulas/polynomials/irreducible.js"
import * as M from "../../formulas/polynomials/multivariate.js"
import { commonFactor } from "../../formulas/proportions.js"
import { Int, Rational } from "../../numeric/index.js"

/**
 * Its polynomial is a lone variable, or a sum whose terms share no factor and whose first term is positive. The power is
 * not zero.
 */
export interface Factor {
  readonly polynomial: M.Multivariate
  readonly power: number
}

const MOST_POWER = 10_000
const FACTOR_COST = 300

const lone = (variable: string): M.Multivariate => M.inVariable(variable, [0n, 1n])

export class Product {
  private constructor(
    readonly scale: Rational,
    /** By a key that equal polynomials share. That of a lone variable is its name. */
    readonly factors: ReadonlyMap<string, Factor>,
  ) {
    spend(FACTOR_COST * (1 + factors.size))
    for (const { power } of factors.values())
      if (Math.abs(power) > MOST_POWER)
        throw tooMuch("A formula takes powers up to 10,000.", "Give its symbols values, and work with numbers.")
  }

  static constant(value: Rational | bigint | number): Product {
    return new Product(Rational.from(value), new Map())
  }

  static variable(name: string): Product {
    return new Product(Rational.ONE, new Map([[name, { polynomial: lone(name), power: 1 }]]))
  }

  /** A polynomial, with what all its terms share taken out. */
  static of(whole: M.Multivariate): Product {
    const monomials = M.monomialsOf(whole)
    const [first] = monomials
    if (first === undefined) return Product.constant(0)
    const size = Int.abs(commonFactor(monomials.map(({ coefficient }) => Int.abs(coefficient))))
    let shared = Product.constant(first.coefficient < 0n ? -size : size)
    const powerIn = (name: string, { powers }: M.Monomial): number => powers.find(([one]) => one === name)?.[1] ?? 0
    for (const [name, most] of first.powers)
      shared = shared.mul(
        Product.variable(name).pow(monomials.reduce((n, one) => Math.min(n, powerIn(name, one)), most)),
      )
    if (monomials.length === 1) return shared
    const polynomial = M.quotient(whole, shared.numerator) as M.Multivariate
    const key = `~${M.monomialsOf(polynomial)
      .map(({ coefficient, powers }) => `${coefficient.toString(16)} ${powers.join(" ")}`)
      .join(";")}`
    spend(4 * key.length)
    return shared.mul(new Product(Rational.ONE, new Map([[key, { polynomial, power: 1 }]])))
  }

  /** Its value, if it has no variables. */
  get rational(): Rational | undefined {
    return this.factors.size === 0 ? this.scale : undefined
  }

  /** All that is above the line, multiplied out. */
  get numerator(): M.Multivariate {
    let all: M.Multivariate = this.scale.numerator
    for (const { polynomial, power } of this.factors.values())
      if (power > 0) all = M.mul(all, M.power(polynomial, power))
    return all
  }

  /** All that is below the line, multiplied out. Its first term is positive. */
  get denominator(): M.Multivariate {
    return new Product(Rational.of(1n, this.scale.denominator), this.factors).pow(-1).numerator
  }

  mul(other: Product): Product {
    const scale = this.scale.mul(other.scale)
    if (scale.isZero()) return Product.constant(0)
    const factors = new Map(this.factors)
    for (const [key, { polynomial, power: more }] of other.factors) {
      const power = (factors.get(key)?.power ?? 0) + more
      if (power === 0) factors.delete(key)
      else factors.set(key, { polynomial, power })
    }
    return new Product(scale, factors)
  }

  pow(n: number): Product {
    if (n === 0) return Product.constant(1)
    const raised = [...this.factors].map(([key, one]) => [key, { ...one, power: one.power * n }] as const)
    return new Product((n < 0 ? this.scale.inverse() : this.scale).pow(Math.abs(n)), new Map(raised))
  }

  /** The factors that the two share stay as they are. */
  add(other: Product): Product {
    if (this.scale.isZero() || other.scale.isZero()) return this.scale.isZero() ? other : this
    const least = [...new Map([...this.factors, ...other.factors])].flatMap(([key, { polynomial }]) => {
      const power = Math.min(this.factors.get(key)?.power ?? 0, other.factors.get(key)?.power ?? 0)
      return power === 0 ? [] : [[key, { polynomial, power }] as const]
    })
    const shared = new Product(
      Rational.of(1n, Int.lcm(this.scale.denominator, other.scale.denominator)),
      new Map(least),
    )
    const inverse = shared.pow(-1)
    return shared.mul(Product.of(M.add(this.mul(inverse).numerator, other.mul(inverse).numerator)))
  }

  /** The same, with each polynomial written anew by `rewrite`. */
  map(rewrite: (polynomial: M.Multivariate, power: number) => Product): Product {
    return [...this.factors.values()].reduce(
      (all, { polynomial, power }) => all.mul(rewrite(polynomial, power)),
      Product.constant(this.scale),
    )
  }

  /** In lowest terms. */
  cancelled(): Product {
    const sums = [...this.factors].flatMap(([key, factor]) => (key.startsWith("~") ? [factor] : []))
    for (const above of sums.filter(({ power }) => power > 0)) {
      for (const below of sums.filter(({ power }) => power < 0)) {
        const common = M.gcd(above.polynomial, below.polynomial)
        if (typeof common === "bigint") continue
        const parted = (p: M.Multivariate): Product =>
          p === above.polynomial || p === below.polynomial
            ? Product.of(common).mul(Product.of(M.quotient(p, common) as M.Multivariate))
            : Product.of(p)
        return this.map((p, power) => parted(p).pow(power)).cancelled()
      }
    }
    return this
  }

  /** With every factor irreducible. Each must be in one variable. */
  factored(): Product {
    return this.map((p, power) => {
      if (typeof p === "bigint" || p.coefficients.length === 2) return Product.of(p).pow(power)
      const parts = irreducibleFactors(p.coefficients as ReadonlyArray<bigint>)
      const whole = parts.reduce(
        (all, [factor, count]) => all.mul(Product.of(M.inVariable(p.variable, factor)).pow(count)),
        Product.constant(1),
      )
      return new Product(Rational.ONE, whole.factors).pow(power)
    })
  }
}
