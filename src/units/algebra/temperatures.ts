/** Whether a temperature is converted as a reading or as a difference. */
import { note } from "../../budget/index.js"
import { ambiguous, incompatible, quote } from "../../errors/index.js"
import { Dimension } from "../Dimension.js"
import { type Factor, Measure } from "./Measure.js"

const KELVIN = Dimension.of("K")

const isNumber = (factor: Factor | undefined): boolean => /^[\d.]/.test(factor?.symbol ?? "")
const hasOwnZero = ({ unit }: Factor): boolean => unit.absoluteZero !== undefined

/** A degree that is an amount of its own in a written product, as in R × 25 °C, and not just a part of a unit, as in °C/W. */
const amountInProduct = ({ factors, lone }: Measure): Factor | undefined => {
  const isScaled = factors.some((one) => (one.power.sign() > 0 ? isNumber(one) : one.unit.dimension.equals(KELVIN)))
  const isAlone = factors.filter((one) => !isNumber(one)).length === 1
  const isAmount = ({ power }: Factor, place: number): boolean =>
    (isNumber(factors[place - 1]) && factors[place - 1]?.power.equals(power) === true) ||
    (power.sign() > 0 && (isScaled || isAlone))
  return lone ? undefined : factors.find((one, place) => hasOwnZero(one) && isAmount(one, place))
}

/** Refuses a degree in two written units that may as well be a temperature as a change in one. */
export const checkDegrees = (from: Measure, to: Measure): void => {
  const facingProduct = from.lone ? (to.lone ? [] : from.factors) : to.lone ? to.factors : []
  const degree = facingProduct.find(hasOwnZero) ?? amountInProduct(from) ?? amountInProduct(to)
  if (degree !== undefined) {
    throw ambiguous(
      `With a product, ${quote(degree.symbol)} may be a temperature or a change in one, and the answers differ.`,
      `For a temperature, use K. For a change, write ${new Measure([{ ...degree, power: degree.power.abs() }]).text} in its place.`,
    )
  }
  if (!from.lone && [...from.factors, ...to.factors].some(hasOwnZero))
    note("Degrees were read as a difference in temperature, not as a reading.")
}

/** The measure that a temperature in `from` has once it is in the units of `to`. Kelvins with no history are a reading. */
export const temperatureIn = (from: Measure, to: Measure): Measure => {
  if (to.temperature === undefined) return to
  if (from.temperature === "difference") return new Measure(to.factors, "difference")
  if (from.temperature === "reading" && to.temperature === "difference") {
    throw incompatible(
      `A reading in ${from.text} is not a difference of temperatures.`,
      `Subtract another reading from it, or write ${from.step.text} in place of ${from.text}.`,
    )
  }
  return to
}
