import { clearDenominators, primitive } from "../../formulas/proportions.js"
import { smallPrimes } from "../../formulas/maths/primality.js"
import { complexRoots } from "../../formulas/polynomials/index.js"
import { note } from "../../budget/index.js"
import { invalid, noSolution } from "../../errors/index.js"
import { DEFAULT_DIGITS, Int, print, Rational } from "../../numeric/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { readEquation } from "./reading/equations.js"
import { degreeTooHigh } from "./reading/sums.js"
import { type RootDetails, unlessLong, Writer, writeRoots } from "./Writer.js"

const MOST_DEGREE = 40

/** The left side of y = x^2 - 4 or f(x) = x^2 - 4. */
const FUNCTION_NAME = /^ ?(?:y(?=[^y]*$)|[a-z]\([a-z]\)) ?=(?=[^=x]*x)/

const readPolynomial = (text: string): Rational[] => {
  const terms = readEquation(
    text.replace(FUNCTION_NAME, (name) => " ".repeat(name.length)),
    MOST_DEGREE,
  )
  const unknowns = [...new Set(terms.map(({ unknown }) => unknown))].filter((unknown) => unknown !== "")
  if (unknowns.length > 1 || unknowns.some((unknown) => /\d/.test(unknown))) {
    throw Arg.expected(
      "a polynomial in one unknown",
      text,
      "Write powers with ^, as in x^2 - 4. For several unknowns, use linear_system.",
    )
  }
  const most = Math.max(...terms.map(({ degree }) => degree))
  return Array.from(
    { length: most + 1 },
    (_, i) => terms.find(({ degree }) => degree === most - i)?.coefficient ?? Rational.ZERO,
  )
}

const input = {
  coefficients: Arg.optional(
    Arg.numbers("From the highest power down, with 0 for a missing one: 1, 0, -4 for x^2 - 4."),
  ),
  equation: Arg.optional(Arg.parsed("In place of coefficients: x^3 - 2x = 5, or (x - 1)(x + 2).", readPolynomial)),
  precision: Arg.optional(Arg.count("Significant digits. Default: fractions whole, else 34.", 1, 200)),
}

type Details = Texts<"degree", "discriminant"> & {
  readonly exact: boolean
  /** How many of the roots in the result are real. */
  readonly real_count: string
  /** The polynomial as it was read. */
  readonly polynomial?: string
  /** Each distinct root. */
  readonly roots?: ReadonlyArray<RootDetails>
  /** The roots of a quadratic, with a square root. */
  readonly closed_form?: string
}

const LONGEST_RADICAND_BITS = 200

/** (−b ± √(b² − 4ac))/2a with small squares taken out of the root, unless the root is whole. */
const closedForm = (coefficients: ReadonlyArray<Rational>): string | undefined => {
  const [a = 1n, b = 0n, c = 0n] = primitive(clearDenominators(coefficients))
  if ([a, b, c].some((n) => Int.roughBits(n) > LONGEST_RADICAND_BITS / 2)) return undefined
  const discriminant = b * b - 4n * a * c
  let [outside, inside] = [1n, Int.abs(discriminant)]
  if (Int.integerRoot(inside, 2) ** 2n === inside) return undefined
  for (const p of smallPrimes()) while (inside % (p * p) === 0n) [outside, inside] = [outside * p, inside / (p * p)]
  const [centre = 0n, factor = 1n, divisor = 1n] = primitive([a < 0n ? b : -b, outside, 2n * Int.abs(a)])
  const root = `${factor === 1n ? "" : `${factor}*`}${discriminant < 0n ? "i*" : ""}sqrt(${inside})`
  const above = centre === 0n ? `±${root}` : `${centre} ± ${root}`
  return divisor === 1n ? above : `(${above})/${divisor}`
}

const quadraticDetails = (coefficients: ReadonlyArray<Rational>): Partial<Details> => {
  const [a, b, c, more] = coefficients
  if (!a || !b || !c || more) return {}
  const form = closedForm(coefficients)
  return {
    discriminant: new Writer().value(b.mul(b).sub(a.mul(c).mul(4))),
    ...(form !== undefined && { closed_form: form }),
  }
}

export const polynomialRoots: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "polynomial_roots",
  toolset: "maths",
  description:
    "Every real and complex root of a polynomial, such as a quadratic or a cubic. Rational roots are exact, and repeated ones are listed again.",
  title: { en: "Polynomial roots", de: "Nullstellen von Polynomen", zh: "多项式求根" },
  summary: {
    en: "Finds every real and complex root of a polynomial, with its multiplicity.",
    de: "Findet alle reellen und komplexen Nullstellen eines Polynoms samt Vielfachheit.",
    zh: "求多项式的全部实根和复根及其重数。",
  },
  formula:
    "aₙxⁿ + … + a₁x + a₀ = 0\nRepeated roots are split off exactly with gcd(p, p′). Aberth's method estimates the rest,\nand each is proved to lie alone within n × |p(z)/p′(z)| of its estimate z.",
  conventions: [
    "Real roots come first, in rising order, and then the conjugate pairs. The result lists a root as often as it occurs; details.roots lists it once.",
    "A real or imaginary part that is a fraction is exact. Any other is correctly rounded, to 34 digits unless precision is set.",
    "The coefficients are real, and are taken exactly as written. The degree is at most 40; very long coefficients or very close roots can pass the work limit sooner.",
  ],
  input,
  examples: [
    {
      args: { coefficients: ["1", "-1", "-1"], precision: 20 },
      result: "-0.6180339887498948482, 1.6180339887498948482",
      details: { closed_form: "(1 ± sqrt(5))/2" },
      source: "mpmath's polyroots",
    },
    {
      args: { equation: "(3x - 1)^2 (x^2 + 2x + 5) = 0" },
      result: "1/3, 1/3, -1 + 2i, -1 - 2i",
      details: { exact: true },
      source: "The factors, by the quadratic formula",
    },
  ],
  run: ({ precision, ...forms }) => {
    const { name, value } = Arg.exactlyOne({ coefficients: forms.coefficients, equation: forms.equation })
    const first = value.findIndex((coefficient) => !coefficient.isZero())
    if (first < 0)
      throw invalid("The polynomial is 0, so every number is a root.", "Give a coefficient that is not 0.", name)
    const coefficients = value.slice(first)
    const degree = coefficients.length - 1
    if (degree > MOST_DEGREE) throw degreeTooHigh(MOST_DEGREE)
    if (degree === 0) {
      throw noSolution(
        `The polynomial is the constant ${print(Rational.sum(coefficients), 20)}, which has no root.`,
        "Give at least two coefficients, from the highest power down.",
        name,
      )
    }
    if (first > 0) note(`The highest terms are 0, so the degree is ${degree}.`)
    const found = complexRoots(coefficients.toReversed(), precision ?? DEFAULT_DIGITS)
    const { result, roots } = writeRoots(found, precision)
    const polynomial = new Writer().polynomial(coefficients)
    return {
      result,
      details: {
        exact: roots.every(({ exact }) => exact),
        degree: String(degree),
        real_count: String(
          found.reduce((count, { im, multiplicity }) => count + (im.value.isZero() ? multiplicity : 0), 0),
        ),
        ...unlessLong(result + polynomial, () => ({ polynomial, roots })),
        ...quadraticDetails(coefficients),
      },
    }
  },
})
