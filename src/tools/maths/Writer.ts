/** Writing answers that hold many values. */
import type { Root } from "../../formulas/polynomials/index.js"
import { note } from "../../budget/index.js"
import { grouped, tooMuch } from "../../errors/index.js"
import { DEFAULT_DIGITS, print, printed, type Rational, Real, type RealLike } from "../../numeric/index.js"
import type { Texts } from "../answers.js"

/** About 1,000 digits. */
const LONGEST_FRACTION_BITS = 3_322
const MOST_CHARACTERS = 100_000
/** Details that say the result again are left out past this length. */
const LONGEST_REPEAT = 2_500

export type RootDetails = Texts<"real" | "imaginary" | "multiplicity"> & { readonly exact: boolean }

/** `details`, unless they would make the reply long by repeating a long result. */
export const unlessLong = <D>(result: string, details: () => D): Partial<D> => {
  if (result.length <= LONGEST_REPEAT) return details()
  note("The result is long, so the details that repeat it are left out.")
  return {}
}

const bracketed = (text: string): string => (/[/e]/.test(text) ? `(${text})` : text)

/** Writes values, and remembers whether it had to round any. */
export class Writer {
  /** Whether every value so far was written whole. */
  exact = true
  private characters = 0

  constructor(private readonly precision?: number) {}

  /** A decimal if that ends, otherwise a fraction. It is rounded if it is irrational or very long, or on request. */
  readonly value = (value: RealLike): string => {
    const { rational } = Real.from(value)
    const { text, exact } = printed(value, this.precision)
    const asFraction = !exact && this.precision === undefined && rational && rational.bits <= LONGEST_FRACTION_BITS
    this.exact &&= exact || asFraction === true
    const written = asFraction ? rational.toString() : text
    this.characters += written.length
    if (this.characters <= MOST_CHARACTERS) return written
    throw tooMuch(
      `The answer would be longer than ${grouped(MOST_CHARACTERS)} characters.`,
      "Set precision to 15 for rounded values.",
      "precision",
    )
  }

  /** "2x - y + 1", from each coefficient and what it multiplies. */
  sum(terms: ReadonlyArray<readonly [Rational, string]>): string {
    const written = terms
      .filter(([coefficient]) => !coefficient.isZero())
      .map(([coefficient, symbol], i) => {
        const sign = coefficient.sign() < 0 ? (i === 0 ? "-" : " - ") : i === 0 ? "" : " + "
        const size = this.value(coefficient.abs())
        return sign + (symbol === "" ? size : (size === "1" ? "" : bracketed(size)) + symbol)
      })
    return written.join("") || "0"
  }

  /** "x^2 - 3x + 2", from the coefficients with the highest power first. */
  polynomial(coefficients: ReadonlyArray<Rational>): string {
    const symbol = (degree: number): string => (degree > 1 ? `x^${degree}` : "x".repeat(degree))
    return this.sum(coefficients.map((coefficient, i) => [coefficient, symbol(coefficients.length - 1 - i)]))
  }
}

/** Roots as a list with each as often as it occurs, and one by one. */
export const writeRoots = (
  roots: ReadonlyArray<Root>,
  precision?: number,
): { result: string; roots: RootDetails[] } => {
  const details = roots.map(({ re, im, multiplicity }) => {
    const write = new Writer(precision)
    const [real = "", imaginary = ""] = [re, im].map(({ value, exact }) =>
      exact ? write.value(value) : print(value, precision ?? DEFAULT_DIGITS),
    )
    return { real, imaginary, multiplicity: String(multiplicity), exact: write.exact && re.exact && im.exact }
  })
  const texts = details.flatMap(({ real, imaginary, multiplicity }) => {
    const [sign, size] = imaginary.startsWith("-") ? ["-", imaginary.slice(1)] : ["+", imaginary]
    const term = size === "1" ? "i" : `${bracketed(size)}i`
    const text = size === "0" ? real : real === "0" ? sign.replace("+", "") + term : `${real} ${sign} ${term}`
    return Array<string>(Number(multiplicity)).fill(text)
  })
  return { result: texts.join(", "), roots: details }
}
