/** Python's fractions and decimal. Every number is exact already, so these mostly give one a type. */
import { note } from "../../budget/index.js"
import { unsupported } from "../../errors/index.js"
import { number, operate, order, text, type Value } from "../../values/index.js"
import { Typed, typeOfNumber, withType } from "../../values/numberTypes.js"
import { ROUNDINGS } from "../members/numbers.js"
import { decimalIn } from "../python/conversions.js"
import { Attributes } from "./Made.js"
import { type Given, declared, type Module } from "./table.js"

const fractionIn = (source: string): Value => {
  const [, above = source, below = "1"] = /^(\s*[-+]?[\d_]+)\/([\d_]+\s*)$/.exec(source) ?? []
  return operate(number(decimalIn(above).value), "/", number(decimalIn(below).value))
}

export const fractions: Module = [
  {
    Fraction: declared("numerator?, denominator?", (given) => {
      const [above = number(0), below] = given as Partial<Given>
      const value = above.kind === "text" ? fractionIn(above.text) : above.asQuantity("Fraction")
      return withType(below ? operate(value, "/", below) : value, "Fraction")
    }),
  },
  {},
]

const USUAL_DIGITS = number(28)

/** A decimal context. Raising `prec` is accepted, since values are exact anyway. Any other setting is refused. */
class Context extends Attributes {
  override setField(name: string, value: Value): void {
    if (name === "prec" && order(value, USUAL_DIGITS) >= 0)
      return note("Decimals are exact here, so prec changes nothing. To see more digits, send the argument precision.")
    throw unsupported(
      "A worksheet's Decimals are exact, so their context cannot round.",
      'Leave this line out, and round where it matters: x.quantize(Decimal("0.01"), ROUND_HALF_UP), or sigfig(x, 6).',
    )
  }
}

export const decimal: Module = [
  {
    Decimal: declared("value?", (given) => {
      const [x = number(0)] = given as Partial<Given>
      if (x.kind === "text") {
        const { value, places } = decimalIn(x.text)
        return withType(number(value), "Decimal", places)
      }
      const places = x instanceof Typed ? x.places : typeOfNumber(x) === "int" ? 0 : undefined
      return withType(x.asQuantity("Decimal"), "Decimal", places)
    }),
    getcontext: declared("", () => new Context("getcontext", new Map())),
  },
  Object.fromEntries(Array.from(ROUNDINGS.keys(), (name) => [name, () => text(name)])),
]
