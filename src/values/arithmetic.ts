/** Multiplying, dividing and raising quantities. */
import { Rational, Real, Reals } from "../numeric/index.js"
import { evidentSign } from "../numeric/decisions.js"
import { incompatible } from "../errors/raise.js"
import { alike, asBasisPoints, asPlain, isBps } from "./conversion.js"
import { Measure, type Restated } from "../units/algebra/Measure.js"
import { powerOf, productOf } from "../units/algebra/products.js"
import * as Scalar from "./Scalar.js"
import { readingInProduct } from "./sums.js"
import { afterPi, checkTurns } from "./turns.js"
import { type Percent, type Quantity, quantity } from "./Value.js"

/** A factor of a product: a percentage or a ppm is just its number there, and a reading has no place. */
export const asFactor = (value: Quantity): Quantity => {
  const { measure } = value
  if (measure.temperature === "reading") throw readingInProduct(measure)
  return measure.lone?.dimension.isNone() === true ? asPlain(value) : value
}

const isBelowOne = (x: Scalar.Scalar): boolean => {
  if (!(x instanceof Real)) return false
  if (x.rational) return x.rational.abs().compare(1) < 0
  return evidentSign(Reals.abs(x).sub(1)) === -1
}

/** A percentage stays one through a product that stays below 1. */
const percentOf = (amount: Scalar.Scalar, left: Quantity, sign: 1 | -1, right: Quantity): Percent | undefined => {
  if (right.percent === undefined ? left.percent === undefined : sign === -1) return undefined
  const [rate, other] = left.percent === undefined ? [right, left] : [left, right]
  if (rate.percent === undefined || !isBelowOne(amount) || Scalar.is(other.amount, 0n)) return undefined
  const isScaled = rate.percent === "stated" && sign === 1 && !other.percent && !isBelowOne(other.amount)
  return isScaled ? "scaled" : rate.percent
}

const restated = (amount: Scalar.Scalar, { measure, scale }: Restated): Quantity =>
  quantity(Scalar.is(scale, 1n) ? amount : Scalar.mul(amount, scale), measure)

const isRateOrMoney = ({ percent, measure }: Quantity): boolean => percent !== undefined || measure.isMoney

/** first × second for 1, and first / second for -1. */
export const product = (first: Quantity, sign: 1 | -1, second: Quantity): Quantity => {
  if (isBps(second) && isRateOrMoney(first)) return product(first, sign, asBasisPoints(second))
  if (isBps(first) && isRateOrMoney(second)) return product(asBasisPoints(first), sign, second)
  checkTurns(first, sign, second)
  const left = afterPi(asFactor(first), sign, second)
  const right = sign === 1 ? afterPi(asFactor(second), sign, first) : asFactor(second)
  const amount = (sign === 1 ? Scalar.mul : Scalar.div)(left.amount, right.amount)
  if (right.measure.isPlain) {
    const result = quantity(
      amount,
      left.measure,
      left.measure.isPlain ? percentOf(amount, left, sign, right) : undefined,
    )
    const [rate, base] = left.percent === undefined ? [right, left] : [left, right]
    return result.percent === "scaled" && rate.percent === "stated" ? { ...result, partOf: base.amount } : result
  }
  if (left.measure.isPlain && sign === 1) return quantity(amount, right.measure)
  return restated(amount, productOf(left.measure, right.measure, sign))
}

/** The value as a plain number, for something that takes nothing else. `what` starts a sentence. */
export const plainAmount = (value: Quantity, what: string): Scalar.Scalar => {
  const { measure } = value
  if (measure.isNumber) return asPlain(value).amount
  if (isBps(value)) return asBasisPoints(value).amount
  throw incompatible(
    `${what} must be a plain number, not ${measure.described}.`,
    `Divide it by the unit that it is to be counted in, as in \`x / (1 ${measure.step.text})\`, or look for a missing factor.`,
  )
}

/** The largest denominator of a unit's power. */
const FINEST_ROOT = 1_000n

export const power = (value: Quantity, by: Quantity): Quantity => {
  const exponent = plainAmount(by, "An exponent")
  const factor = asFactor(value)
  const base = factor.measure.isNumber ? asPlain(factor) : factor
  const amount = Scalar.pow(base.amount, exponent)
  if (base.measure.isPlain)
    return quantity(amount, base.measure, base.percent && isBelowOne(amount) ? base.percent : undefined)
  const fraction = exponent instanceof Real ? exponent.rational : undefined
  if (fraction !== undefined && fraction.denominator <= FINEST_ROOT)
    return restated(amount, powerOf(base.measure, fraction))
  throw incompatible(
    `A value in ${base.measure.text} can be raised only to a fixed, simple fraction.`,
    `Make the base a plain number first, as in \`(x / (1 ${base.measure.text}))^p\`.`,
  )
}

export const negated = (value: Quantity): Quantity => {
  if (value.measure.temperature === "reading") throw readingInProduct(value.measure)
  return quantity(value.amount.neg(), value.measure, value.percent)
}

/** `x%`. */
export const percentage = (value: Quantity): Quantity =>
  quantity(Scalar.mul(plainAmount(value, "A percentage"), Real.from(Rational.of(1, 100))), Measure.PLAIN, "stated")

export const remainder = (left: Quantity, right: Quantity): Quantity => {
  const { amounts, measure } = alike([asFactor(left), asFactor(right)], "divide {a} by {b} with a remainder")
  return quantity(amounts.reduce(Scalar.mod), measure)
}

export const wholeQuotient = (left: Quantity, right: Quantity): Quantity => {
  const { amount, measure } = product(left, -1, right)
  const whole = measure.isNumber ? asPlain(quantity(amount, measure)) : quantity(amount, measure)
  return quantity(Scalar.floorDiv(whole.amount, Real.from(1)), whole.measure)
}
