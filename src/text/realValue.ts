/** The value of a written number of any size. */
import { Real, Reals } from "../numeric/index.js"
import type { Literal } from "./literals.js"
import { exactValue } from "./numerals.js"

/** A literal with a larger exponent goes by way of `pow`, which falls back to bounds. */
const PLAIN_EXPONENT = 1_000

export const realValue = (literal: Literal): Real => {
  if (Math.abs(literal.exponent) <= PLAIN_EXPONENT) return Real.from(exactValue(literal))
  // An exponent that a double cannot hold exactly is out of range whatever its last digits are.
  const exponent = Math.max(-Number.MAX_SAFE_INTEGER, Math.min(literal.exponent, Number.MAX_SAFE_INTEGER))
  return literal.digits === 0n ? Real.from(0) : Reals.pow(10, exponent).mul(literal.digits)
}
