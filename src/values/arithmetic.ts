/** Multiplying, dividing and raising quantities. */
import { Rational, Real } from "../numeric/index.js"
import { incompatible } from "../errors/index.js"
import { inOneUnit, asBasisPoints, asPlain, isBps } from "./conversion.js"
import { Measure, type Restated } from "../units/algebra/Measure.js"
import { powerOf, productOf } from "../units/algebra/products.js"
import { hasHertz } from "../units/index.js"
import * as Scalar from "./Scalar.js"
import { readingInProduct } from "./sums.js"
import { marked, type Marks, type Percent, type Quantity, quantity } from "./Quantity.js"

/**
 * The value as a factor of a product. A percentage or a ppm becomes its plain number, and a temperature reading is
 * refused.
 */
export const asFactor = (value: Quantity): Quantity => {
  const { measure } = value
  if (measure.temperature === "reading") throw readingInProduct(measure)
  return measure.lone?.dimension.isNone() === true ? asPlain(value) : value
}

/**
 * The percent mark of a product or a quotient. Dividing a percentage keeps its mark. Multiplying one makes it `scaled`,
 * since it may now be an amount, as 9.99 × 8% is.
 */
const percentOf = ({ percent: left }: Quantity, sign: 1 | -1, { percent: right }: Quantity): Percent | undefined => {
  if (sign === -1) return right === undefined ? left : undefined
  if (left === undefined && right === undefined) return undefined
  return left === undefined || right === undefined || left === "scaled" || right === "scaled" ? "scaled" : left
}

const isRate = ({ marks, measure }: Quantity): boolean =>
  marks?.percent !== undefined ||
  marks?.hasRate === true ||
  measure.factors.some(({ unit, power }) => unit.name === "percent" && power.sign() > 0)

const marksOf = (left: Quantity, sign: 1 | -1, right: Quantity, isPlain: boolean): Marks | undefined => {
  if (left.marks === undefined && right.marks === undefined && !isRate(left) && !isRate(right)) return undefined
  const pi = (left.marks?.pi ?? 0) + sign * (right.marks?.pi ?? 0)
  const percent = isPlain ? percentOf(left, sign, right) : undefined
  const isAmount = left.measure.isMoney || right.measure.isMoney
  const hasRate =
    percent === undefined && !isAmount && (sign === 1 ? isRate(left) || isRate(right) : isRate(left) && !isRate(right))
  if (percent === undefined && pi === 0 && !hasRate) return undefined
  return { percent, pi, hasRate, partOf: percent === "scaled" ? (left.percent ? right : left).number : undefined }
}

/**
 * Multiplying hertz by π, or dividing an angular speed by it, converts between turns and radians. The result gets a
 * unit of plain time, so that a later `to` does not convert it again.
 */
const afterPi = (value: Quantity): Quantity => {
  const { measure, marks } = value
  const pi = marks?.pi ?? 0
  const isConverted =
    pi > 0 ? hasHertz(measure) : pi < 0 && measure.turns.sign() > 0 && measure.dimension.without("s").isNone()
  if (!isConverted) return value
  const time = measure.dimension.powerOf("s")
  return marked(Scalar.mul(value.amount, measure.size), time.isZero() ? Measure.PLAIN : Measure.of(["s", time]), marks)
}

const restated = (amount: Scalar.Scalar, { measure, scale }: Restated, marks: Marks | undefined): Quantity =>
  marked(scale.rational?.isOne() === true ? amount : Scalar.mul(amount, scale), measure, marks)

/** The unit of a multiple. Kelvins lose their mark of having been written as such, since the value is now computed. */
const multipleOf = (measure: Measure): Measure =>
  measure.temperature === "kelvins" ? new Measure(measure.factors) : measure

const isRateOrMoney = ({ percent, measure }: Quantity): boolean => percent !== undefined || measure.isMoney

/** first × second for 1, and first / second for -1. */
export const product = (first: Quantity, sign: 1 | -1, second: Quantity): Quantity => {
  if (isBps(second) && isRateOrMoney(first)) return product(first, sign, asBasisPoints(second))
  if (isBps(first) && isRateOrMoney(second)) return product(asBasisPoints(first), sign, second)
  const left = asFactor(first)
  const right = asFactor(second)
  const amount = sign === 1 ? Scalar.mul(left.amount, right.amount) : Scalar.div(left.amount, right.amount)
  const marks = marksOf(left, sign, right, left.measure.isPlain && right.measure.isPlain)
  if (right.measure.isPlain) return afterPi(marked(amount, multipleOf(left.measure), marks))
  if (left.measure.isPlain && sign === 1) return afterPi(marked(amount, multipleOf(right.measure), marks))
  return afterPi(restated(amount, productOf(left.measure, right.measure, sign), marks))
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
  const fraction = exponent instanceof Real ? exponent.rational : undefined
  const pi = base.marks?.pi && fraction ? base.marks.pi * fraction.toNumber() : 0
  const marks: Marks | undefined = base.percent || pi !== 0 ? { percent: base.percent && "scaled", pi } : undefined
  if (base.measure.isPlain) return marked(amount, base.measure, marks)
  if (fraction !== undefined && fraction.denominator <= FINEST_ROOT)
    return afterPi(restated(amount, powerOf(base.measure, fraction), marks))
  throw incompatible(
    `A value in ${base.measure.text} can be raised only to a fixed, simple fraction.`,
    `Make the base a plain number first, as in \`(x / (1 ${base.measure.text}))^p\`.`,
  )
}

export const negated = (value: Quantity): Quantity => {
  if (value.measure.temperature === "reading") throw readingInProduct(value.measure)
  return marked(value.amount.neg(), value.measure, value.marks && { percent: value.percent, pi: value.marks.pi })
}

/** `x%`. */
export const percentage = (value: Quantity): Quantity =>
  quantity(Scalar.mul(plainAmount(value, "A percentage"), Real.from(Rational.of(1, 100))), Measure.PLAIN, "stated")

export const remainder = (left: Quantity, right: Quantity): Quantity => {
  const { amounts, measure } = inOneUnit([asFactor(left), asFactor(right)], "divide {a} by {b} with a remainder")
  return quantity(amounts.reduce(Scalar.mod), measure)
}

export const wholeQuotient = (left: Quantity, right: Quantity): Quantity => {
  const { amount, measure } = product(left, -1, right)
  const whole = measure.isNumber ? asPlain(quantity(amount, measure)) : quantity(amount, measure)
  return quantity(Scalar.floorDiv(whole.amount, Real.from(1)), whole.measure)
}
