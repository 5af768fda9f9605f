/** Adding and subtracting quantities, with the rules for percentages, money, angles and temperatures. */
import { note } from "../budget/index.js"
import { Real } from "../numeric/index.js"
import { blendOfSum, isDuration } from "./dates/Blend.js"
import { ambiguous, incompatible } from "../errors/raise.js"
import { adopts, amountIn, asBasisPoints, asPlain, isBps } from "./conversion.js"
import { mismatch, notAddable } from "../units/algebra/mismatch.js"
import { Measure } from "../units/algebra/Measure.js"
import * as Scalar from "./Scalar.js"
import { type Quantity, quantity } from "./Value.js"

export type Sign = "+" | "-"

const signed = (a: Scalar.Scalar, sign: Sign, b: Scalar.Scalar): Scalar.Scalar =>
  sign === "+" ? Scalar.add(a, b) : Scalar.sub(a, b)

const shareOrHundredths = (sign: Sign): Error =>
  ambiguous(
    "This percentage could be a share of the value before it, or just hundredths.",
    `For a share, write \`x * (1 ${sign} p)\`. For hundredths, write the percentage as a decimal, such as 0.05, or put it first in the sum.`,
  )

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
  if (second.temperature !== "reading") {
    if (sign === "-" && second.temperature === "kelvins") {
      throw ambiguous(
        `A value in ${second.text} taken from a reading could be a temperature or a difference.`,
        `For a temperature, convert it: \`(T to ${first.text})\`. For a difference, write it as \`5 ΔK\`.`,
      )
    }
    return quantity(signed(left.amount, sign, amountIn(right, first.step)), first)
  }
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

/** No one means this many radians or more beside an angle in degrees. */
const PAST_A_TURN = 7

const checkAngle = (angle: Quantity, { amount, measure }: Quantity): void => {
  const { lone, turns, text } = angle.measure
  if (lone === undefined || lone.name === "radian" || !turns.equals(1) || !measure.isPlain) return
  if (!(amount instanceof Real) || amount.rational === undefined || amount.rational.abs().compare(PAST_A_TURN) < 0)
    return
  throw ambiguous(
    `A plain number beside an angle is in radians, but this one may be meant in ${text}.`,
    `Give it its unit, as in \`90 ${text}\` or \`10 rad\`.`,
  )
}

/** The measure of a sum of temperatures in kelvins. */
const afterKelvins = (first: Measure, sign: Sign, second: Measure): Measure => {
  if (first.temperature === "kelvins" && second.temperature === "kelvins" && sign === "-") {
    return new Measure(first.factors, "gap")
  }
  const isStep = first.temperature === "difference" || first.temperature === "gap"
  return isStep && second.temperature === "kelvins" ? new Measure(first.factors, "gap") : first
}

const isPercentage = ({ percent }: Quantity): boolean => percent === "stated" || percent === "scaled"

/** `plainly` says that a percentage here is hundredths, as it is in a growth factor. */
export const sum = (left: Quantity, sign: Sign, right: Quantity, plainly = false): Quantity => {
  const first = left.measure
  const second = right.measure
  if (isBps(right) && (first.isNumber || first.isMoney)) return sum(left, sign, asBasisPoints(right), plainly)
  if (isBps(left) && second.isNumber) return sum(asBasisPoints(left), sign, right)
  const isFromZero = first.isPlain && Scalar.is(left.amount, 0n) && second.temperature !== "reading"
  if (isFromZero) return quantity(sign === "+" ? right.amount : right.amount.neg(), second, right.percent)
  if (isPercentage(right) && left.percent === undefined && !plainly && right.partOf !== left.amount) {
    if (first.isNumber && first.turns.isZero()) throw shareOrHundredths(sign)
    return withShare(left, sign, right)
  }
  const percent = left.percent && (right.percent === "rate" ? left.percent : right.percent)
  if (first.isPlain && second.isPlain) return quantity(signed(left.amount, sign, right.amount), first, percent)
  if (!first.dimension.equals(second.dimension)) {
    if (adopts(right, first)) return quantity(signed(left.amount, sign, right.amount), first)
    if (adopts(left, second)) return quantity(signed(left.amount, sign, right.amount), second)
    throw sign === "+" ? notAddable(first, second) : mismatch("subtract {b} from {a}", first, second)
  }
  if (first.temperature === "reading" || second.temperature === "reading") return withReading(left, sign, right)
  checkAngle(left, right)
  checkAngle(right, left)
  const total = signed(left.amount, sign, amountIn(right, first))
  if (isDuration(first)) return quantity(total, blendOfSum(left, sign === "+" ? 1 : -1, right, total))
  return quantity(total, afterKelvins(first, sign, second), percent)
}
