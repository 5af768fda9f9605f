/** The error for two units that do not fit, with the likeliest cause. */
import { Dimension } from "../index.js"
import { say } from "../../errors/index.js"
import { incompatible } from "../../errors/raise.js"
import type { Measure } from "./Measure.js"

const ACCELERATION = Dimension.of("m").div(Dimension.of("s").pow(2))

/** Masses whose names are also used for their weights. */
const WEIGHTS = new Map([
  ["pound", "lbf"],
  ["ounce", "ozf"],
  ["kilogram", "kgf"],
])

/** Advice for `ft*lb` against `N*m`, if reading a mass in `measure` as its weight would make it fit `other`. */
const asWeight = (measure: Measure, other: Measure): string | undefined => {
  for (const { symbol, unit, power } of measure.factors) {
    const force = WEIGHTS.get(unit.name)
    if (force !== undefined && measure.dimension.mul(ACCELERATION.pow(power)).equals(other.dimension))
      return `${symbol} is a mass. For its weight, write ${force}, or multiply by an acceleration such as const.g.`
  }
  return undefined
}

/** Symbols that are often written for another unit, with the dimensions that make that the likely cause. */
const MISTAKEN: ReadonlyArray<readonly [symbol: RegExp, beside: RegExp, advice: string]> = [
  [/^[CF]$/, /^(K|s\*A|)$/, "C is the coulomb and F the farad. For a temperature, write degC or degF."],
  [/^(oz|ounces?)$/, /^m\^3$/, "An ounce is a mass. For the volume, write fl oz."],
]

const asMistaken = ({ factors: [only, second] }: Measure, other: Measure): string | undefined => {
  const beside = other.isNumber ? "" : other.dimension.toString()
  return second
    ? undefined
    : MISTAKEN.find(([symbol, kind]) => symbol.test(only?.symbol ?? "") && kind.test(beside))?.[2]
}

const advice = (a: Measure, b: Measure): string => {
  if (a.isMoney && b.isMoney)
    return `There are no exchange rates: multiply by yours, written as in \`1.1 ${b.text}/${a.text}\`.`
  const mistaken = asMistaken(a, b) ?? asMistaken(b, a)
  if (mistaken !== undefined) return mistaken
  if (a.isNumber || b.isNumber) {
    const { text } = a.isNumber ? b : a
    const unit = text.startsWith("1/") ? text.slice(1) : ` ${text}`
    return `Give the plain number its unit, as in \`2${unit}\`, or divide the other by \`(1${unit})\`.`
  }
  if (a.dimension.mul(b.dimension).isNone()) return "One is the reciprocal of the other: use 1/x."
  return (
    asWeight(a, b) ??
    asWeight(b, a) ??
    `In base units they are ${a.dimension.toString()} and ${b.dimension.toString()}: look for a missing or a spare factor.`
  )
}

/** `doing` completes "Cannot …", with {a} and {b} for the two units. */
export const mismatch = (doing: string, a: Measure, b: Measure): Error =>
  incompatible(`Cannot ${doing.replace("{a}", a.described).replace("{b}", b.described)}.`, advice(a, b))

export const notAddable = (a: Measure, b: Measure): Error =>
  incompatible(say("notAddable", a.described, b.described), advice(a, b))
