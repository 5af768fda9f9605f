/** The digits of a number in a text. */
import { note } from "../../budget/index.js"
import { grouped, limits, outside, tooMuch } from "../../errors/index.js"
import { printFixed, Rational, type Real } from "../../numeric/index.js"
import { printEstimate } from "../../values/estimates.js"
import { Doubt, type Quantity } from "../../values/index.js"
import { typeOfNumber } from "../../values/numberTypes.js"
import type { Host } from "../Args.js"
import { halfEven } from "../rounding.js"

const significant = (text: string): number => text.replace(/e.*|\D/g, "").replace(/^0+/, "").length

/**
 * Whether Python holds this number exactly: as a Decimal, or as a binary fraction. Only then does it round a tie to
 * even.
 */
const isExactInPython = (source: Quantity): boolean => {
  const denominator = source.fraction?.inLowestTerms().denominator ?? 3n
  return /^(Decimal|Fraction)$/.test(typeOfNumber(source)) || (denominator & (denominator - 1n)) === 0n
}

/** `x` with this many places. `source` is the number that it was scaled from. */
export const fixed = (x: Real, places: number, source: Quantity, host: Host): string => {
  if (places > limits.precision) throw tooMuch(`A layout may have ${grouped(limits.precision)} places.`, "Use fewer.")
  const step = Rational.scaled(1n, -places)
  const isTie = host.isPython && x.rational?.div(step).inLowestTerms().denominator === 2n
  const isEven = isTie && isExactInPython(source)
  if (isEven) note("A layout took a tie to the even digit, as Python does. To take it away from zero, use round first.")
  else if (isTie)
    note("A layout took a tie away from zero. Python's digit depends on the error of its binary fraction.")
  const text = printFixed(isEven ? halfEven(x, step) : x, places)
  if (host.doubtSoFar() & Doubt.estimated && !x.rational && significant(text) > significant(printEstimate(x).text))
    throw outside("This is an estimate, and not all of these digits are known.", "Use a layout with fewer digits.")
  return text
}
