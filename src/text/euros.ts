/** Where the euro is used, a point before three digits mostly groups thousands: `1.200 €` is seldom 1.2. */
import { AmbiguousInput, corrected, quote, type Span } from "../errors/index.js"
import type { Source } from "./characters.js"
import { hasTwoValues } from "./numerals.js"
import { scaleAt } from "./scales.js"

const BEFORE = /(?:€|\bEUR) ?[-+(]?$/
const AFTER = /^ ?(?:€|eur(?:os?)?\b)/i
/** Fuel, power and other currencies are priced to three decimals. */
const FINE_PRICE = /^ ?(?:\/ ?|per )(?:[lL]\b|lit[er]|gal|kWh|[A-Z]{3}\b|\p{Sc})/u

/** Whether a euro sign or its name stands beside this part of the folded text. */
export const isEuros = (plain: string, { start, end }: Span): boolean =>
  AFTER.test(plain.slice(end, end + 8)) || BEFORE.test(plain.slice(Math.max(0, start - 6), start))

/** Throws if the number at `position` is an amount of euros that reads well with either meaning of its point. */
export const checkEuros = ({ text, plain }: Source, position: Span): void => {
  const { start, end } = position
  if (plain.charAt(end - 4) !== ".") return
  const digits = plain.slice(start, end)
  if (!hasTwoValues(digits) || !isEuros(plain, position)) return
  const rest = plain.slice(end, end + 20).replace(AFTER, "")
  if (scaleAt(rest, 0) !== undefined || FINE_PRICE.test(rest)) return
  const as = (number: string): string => corrected(text, position, number)
  throw new AmbiguousInput({
    message: `The point in ${quote(digits)} could group thousands of euros, or could be a decimal point.`,
    suggestion: `For thousands, send ${as(digits.replace(".", ""))}. For decimals, send ${as(`${digits}0`)}.`,
    position,
  })
}
