/** Adding and subtracting quantities, with the rules for percentages, money, angles and temperatures. */
import { note } from "../budget/index.js"
import { Real } from "../numeric/index.js"
import { blendOfSum, isDuration } from "./dates/Blend.js"
import { ambiguous, incompatible } from "../errors/index.js"
import { adopts, amountIn, asBasisPoints, asPlain, checkAngles, isBps } from "./conversion.js"
import { mismatch, notAddable } from "../units/algebra/mismatch.js"
import { Measure } from "../units/algebra/Measure.js"
import * as Scalar from "./Scalar.js"
import { marked, type Percent, type Quantity, quantity } from "./Quantity.js"

export type Sign = "+" | "-"

const signed = (a: Scalar.Scalar, sign: Sign, b: Scalar.Scalar): Scalar.Scalar =>
  sign === "+" ? Scalar.add(a, b) : Scalar.sub(a, b)

/** `$200 + 10%`. */
const withShare = (left: Quantity, sign: Sign, right: Quantity): Quantity => {
  if (right.percent === "scaled" && left.measure.isMoney) {
    throw ambiguous(
      "A percentage times a plain number could be an amount of money, or a share of the money before it.",
      `For an amount, give that number its currency. For a share, write \`x * (1 ${sign} p)\`.`,
    )
  }
  if (left.measure.temperature === "reading") throw readingInProduct(left.measure)
  note(
    `A percentage that is added or subtracted is a share of what stands before it: x ${sign} p is x * (1 ${sign} p).`,
  )
  return quantity(Scalar.mul(left.amount, signed(Real.from(1), sign, asPlain(right).amount)), left.measure)
}

export const readingInProduct = (reading: Measure): Error =>
  ambiguous(
    `A value in ${reading.text} is a point on a scale, so here it could be an absolute temperature or a difference.`,
    `For a temperature, convert it first: \`(T to K)\`. For a difference, write it as \`25 ${reading.step.text}\`, or subtract two readings.`,
  )

const withReading = (left: Quantity, sign: Sign, right: Quantity): Quantity => {
  const [first, second] = [left.measure, right.measure]
  if (second.temperature !== "reading") return quantity(signed(left.amount, sign, amountIn(right, first.step)), first)
  if (sign === "+" && first.temperature !== "reading") return withReading(right, sign, left)
  if (sign === "+") {
    throw ambiguous(
      "Two temperature readings cannot be added.",
      `If one is a rise, write it as \`5 ${second.step.text}\`. For their average, write \`mean(a, b)\`.`,
    )
  }
  if (first.temperature === "difference") {
    throw incompatible(
      "A reading cannot be taken from a difference.",
      `Write both as differences: \`5 ${second.step.text}\`.`,
    )
  }
  return quantity(Scalar.sub(left.amount, amountIn(right, first)), new Measure(first.factors, "difference"))
}

/** The measure of a sum of temperatures in kelvins. */
const afterKelvins = (first: Measure, sign: Sign, second: Measure): Measure => {
  if (first.temperature === "kelvins" && second.temperature === "kelvins" && sign === "-") {
    return new Measure(first.factors, "gap")
  }
  if (first.temperature === "kelvins" && second.temperature === "kelvins") return new Measure(first.factors)
  const isStep = first.temperature === "difference" || first.temperature === "gap"
  return isStep && second.temperature === "kelvins" ? new Measure(first.factors, "gap") : first
}

/** The percent mark of a sum. `10% + 0.05` is `scaled`, since it may be a rate or an amount. */
const percentOfSum = ({ percent: left }: Quantity, { percent: right, measure }: Quantity): Percent | undefined => {
  if (right === undefined) return left === "stated" && measure.isPlain ? "scaled" : undefined
  return left && (right === "stated" ? right : left)
}

/** A percentage that is added to a number is hundredths. Added to anything with a unit, it is a share of that. */
export const sum = (left: Quantity, sign: Sign, right: Quantity): Quantity => {
  const first = left.measure
  const second = right.measure
  if (isBps(right) && (first.isNumber || first.isMoney)) return sum(left, sign, asBasisPoints(right))
  if (isBps(left) && second.isNumber) return sum(asBasisPoints(left), sign, right)
  const isFromZero = first.isPlain && Scalar.is(left.amount, 0n) && second.temperature !== "reading"
  if (isFromZero) return quantity(sign === "+" ? right.amount : right.amount.neg(), second, right.percent)
  if (right.percent !== undefined && !(first.isNumber && first.turns.isZero())) return withShare(left, sign, right)
  const percent = percentOfSum(left, right)
  if (first.isPlain && second.isPlain) {
    const pi = left.marks?.pi
    const total = signed(left.amount, sign, right.amount)
    return pi && pi === right.marks?.pi ? marked(total, first, { pi }) : quantity(total, first, percent)
  }
  if (!first.dimension.equals(second.dimension)) {
    if (adopts(right, first)) return quantity(signed(left.amount, sign, right.amount), first)
    if (adopts(left, second)) return quantity(signed(left.amount, sign, right.amount), second)
    throw sign === "+" ? notAddable(first, second) : mismatch("subtract {b} from {a}", first, second)
  }
  if (first.temperature === "reading" || second.temperature === "reading") return withReading(left, sign, right)
  if (first !== second) checkAngles([left, right])
  const total = signed(left.amount, sign, amountIn(right, first))
  if (isDuration(first)) return quantity(total, blendOfSum(left, sign === "+" ? 1 : -1, right, total))
  return quantity(total, afterKelvins(first, sign, second), percent)
}
