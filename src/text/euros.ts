/** Where the euro is used, a point before three digits mostly groups thousands: `1.200 €` is seldom 1.2. */
import { inDoubt, quote, type Span } from "../errors/index.js"
import type { Source } from "./characters.js"
import { hasTwoValues } from "./numerals.js"
import { isGerman, scaleAt } from "./scales.js"

const BEFORE = /(?:€|\bEUR) ?[-+(]?$/
const AFTER = /^ ?(?:€|eur(?:os?)?\b)/i
/** Fuel, power and other currencies are priced to three decimals. */
const FINE_PRICE = /^ ?(?:\/ ?|per )(?:[lL]\b|lit[er]|gal|kWh|[A-Z]{3}\b|\p{Sc})/u

/** Whether a euro sign or its name stands beside this part of the folded text. */
export const isEuros = (plain: string, { start, end }: Span): boolean =>
  AFTER.test(plain.slice(end, end + 8)) || BEFORE.test(plain.slice(Math.max(0, start - 6), start))

/** Throws if the number at `position` is an amount of euros, or has a German scale, and reads well with either meaning of its point. */
export const checkEuros = ({ text, plain }: Source, position: Span): void => {
  const { start, end } = position
  if (plain.charAt(end - 4) !== ".") return
  const digits = plain.slice(start, end)
  if (!hasTwoValues(digits)) return
  const rest = plain.slice(end, end + 20).replace(AFTER, "")
  const scale = scaleAt(rest, 0)
  if (scale ? !isGerman(scale) : !isEuros(plain, position) || FINE_PRICE.test(rest)) return
  throw inDoubt(`The point in ${quote(digits)} could group thousands, or could be a decimal point.`, text, position, {
    "For thousands": digits.replace(".", ""),
    "For decimals": `${digits}0`,
  })
}
