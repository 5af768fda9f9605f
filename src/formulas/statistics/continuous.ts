/** The normal, t, chi-square and F distributions. */
import { DomainError, outside } from "../../errors/index.js"
import { Rational, Real, type RealLike, Reals } from "../../numeric/index.js"
import { swapped, type Tails } from "./families.js"
import { betaPrimeLaw, gammaLaw, type Law } from "./laws.js"

export interface Distribution {
  /** The density, or for counts the probability of exactly x. */
  readonly pdf: (x: RealLike) => Real
  readonly tails: (x: RealLike) => Tails
  /** The least x with P(X ≤ x) ≥ probability. */
  readonly quantile: (probability: RealLike) => Real
}

/** A number given as its sign and its square, as test statistics are: the square is a fraction if the data are. */
export interface SignedRoot {
  readonly sign: number
  readonly square: Real
}

/** A distribution that is symmetric about zero. */
export interface Symmetric extends Distribution {
  readonly tailsAtRoot: (x: SignedRoot) => Tails
  /** The c with P(−c ≤ X ≤ c) = coverage, which is strictly between 0 and 1. */
  readonly critical: (coverage: RealLike) => Real
}

export const infiniteQuantile = (): DomainError =>
  outside(
    "The quantile is infinite at this probability.",
    'Send a probability strictly between 0 and 1, such as "1e-12" or "1 - 1e-12".',
    "x",
  )

/** The limit of kernel(scale·x)/x^shape at zero. */
const leadingTerm = ({ shape, lnNorm }: Law, scale: RealLike): Real =>
  Reals.exp(lnNorm().neg()).mul(Reals.pow(scale, shape))

/** The X for which scale·X follows this law. */
const positive = (law: Law, scale: RealLike): Distribution => ({
  pdf: (value) => {
    const x = Real.from(value)
    if (x.sign() > 0) return law.kernel(x.mul(scale)).div(x)
    if (x.sign() < 0 || law.shape.compare(1) > 0) return Real.from(0)
    if (law.shape.compare(1) === 0) return leadingTerm(law, scale)
    throw outside("With fewer than 2 degrees of freedom, the density is infinite at 0.", "Send an x above 0.", "x")
  },
  tails: (x) => law.tails(Real.from(x).mul(scale)),
  quantile: (value) => {
    const probability = Real.from(value)
    if (probability.compare(1) === 0) throw infiniteQuantile()
    return probability.sign() === 0 ? probability : law.quantile(probability).div(scale)
  },
})

/** The symmetric X for which scale·X² follows this law. */
const symmetric = (law: Law, scale: RealLike): Symmetric => {
  const tailsAtRoot = ({ sign, square }: SignedRoot): Tails => {
    const beyond = law.tails(square.mul(scale)).upper.div(2)
    const tails = { lower: beyond.neg().add(1), upper: beyond }
    return sign < 0 ? swapped(tails) : tails
  }
  const critical = (coverage: RealLike): Real => Reals.sqrt(law.quantile(Real.from(coverage)).div(scale))
  return {
    tailsAtRoot,
    critical,
    pdf: (value) => {
      const x = Reals.abs(value)
      return x.sign() === 0 ? leadingTerm(law, scale) : law.kernel(x.mul(x).mul(scale)).div(x)
    },
    tails: (value) => {
      const x = Real.from(value)
      return tailsAtRoot({ sign: x.sign(), square: x.mul(x) })
    },
    quantile: (probability) => {
      const signed = Real.from(probability).mul(2).sub(1)
      const sign = signed.sign()
      const coverage = signed.mul(sign)
      if (coverage.compare(1) === 0) throw infiniteQuantile()
      return sign === 0 ? coverage : critical(coverage).mul(sign)
    },
  }
}

export const standardNormal = (): Symmetric => symmetric(gammaLaw(Rational.HALF), Rational.HALF)

export const normal = (mean: RealLike, sd: RealLike): Distribution => {
  const { pdf, tails, quantile } = standardNormal()
  const score = (x: RealLike): Real => Real.from(x).sub(mean).div(sd)
  return {
    pdf: (x) => pdf(score(x)).div(sd),
    tails: (x) => tails(score(x)),
    quantile: (probability) => quantile(probability).mul(sd).add(mean),
  }
}

const half = (df: RealLike): Real => Real.from(df).div(2)

export const studentT = (df: RealLike): Symmetric =>
  symmetric(betaPrimeLaw(Rational.HALF, half(df)), Real.from(1).div(df))

export const chiSquare = (df: RealLike): Distribution => positive(gammaLaw(half(df)), Rational.HALF)

export const fisherF = (df1: RealLike, df2: RealLike): Distribution =>
  positive(betaPrimeLaw(half(df1), half(df2)), Real.from(df1).div(df2))
