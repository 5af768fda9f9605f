/** The error for two units that do not fit, with the likeliest cause. */
import { incompatible, say } from "../../errors/index.js"
import { describeDimension } from "../quantities.js"
import type { Measure } from "./Measure.js"
import { meaningOf, POSSIBLE, reread } from "./readings.js"

/** What links two quantities, by the dimension of their ratio, with a sample of it. */
const LINKS: ReadonlyArray<readonly [dimension: string, what: string, sample: string]> = [
  ["kg/m^3", "the substance's density", "1 g/mL"],
  ["kg/mol", "the substance's molar mass", "180.16 g/mol"],
  ["kg*m^2/(s^3*A)", "the voltage", "3.7 V"],
  ["m^3/gtt", "the size of a drop", "1 mL/(20 gtt)"],
  ["kg/IU", "the substance's potency", "0.025 ug/IU"],
  ["Eq/mol", "the ion's valence", "2 mEq/mmol"],
  ["kg/Eq", "the substance's equivalent weight", "74.55 mg/mEq"],
  ["Osm/mol", "the number of particles in solution", "2 mOsm/mmol"],
  ["1/mol", "the number of particles in a mole", "1 Avogadro constant"],
  ["s", "a length of time", "1 h"],
]

/** Advice if some of the units are also written for others, which would fit. */
const otherMeaning = (a: Measure, b: Measure): string | undefined => {
  for (const reading of POSSIBLE) {
    const [first, second] = [reread(reading, a), reread(reading, b)]
    for (const [left, right] of [
      [first, b],
      [a, second],
      [first, second],
    ] as const) {
      // Two coulombs beside a plain number are more likely 2 °C than a charge.
      const isDegrees = (left.isPlain || right.isPlain) && (left.temperature ?? right.temperature) === "reading"
      if (!isDegrees && !(left.dimension.equals(right.dimension) && left.turns.equals(right.turns))) continue
      const offers = [...(left === a ? [] : a.factors), ...(right === b ? [] : b.factors)].flatMap((factor) => {
        const meaning = meaningOf(reading, factor)
        return meaning === undefined
          ? []
          : `${factor.symbol} is the ${factor.unit.name}: in its place you may mean ${meaning}.`
      })
      if (offers.length > 0) return offers.join(" ")
    }
  }
  return undefined
}

const link = (a: Measure, b: Measure): string | undefined => {
  const ratios = [b.dimension.div(a.dimension).toString(), a.dimension.div(b.dimension).toString()]
  const [dimension = "", what, sample] = LINKS.find(([one]) => ratios.includes(one)) ?? []
  const operator = ratios[0] === dimension ? "*" : "/"
  return what && `This needs ${what}. With your own figure, write it as in \`${a.text} ${operator} (${sample})\`.`
}

const afterNumber = ({ text }: Measure): string => (text.startsWith("1/") ? text.slice(1) : ` ${text}`)

const advice = (a: Measure, b: Measure): string => {
  if (a.isMoney && b.isMoney)
    return `There are no exchange rates: multiply by yours, written as in \`1.1 ${b.text}/${a.text}\`.`
  const mistaken = otherMeaning(a, b)
  const ratio = [a.dimension.div(b.dimension), b.dimension.div(a.dimension)].map(String)
  if (mistaken !== undefined)
    return ratio.includes("m/s^2") ? `${mistaken} Or an acceleration, such as const.g, is missing.` : mistaken
  if (a.isPlain || b.isPlain) {
    const unit = afterNumber(a.isPlain ? b : a)
    return `Give the plain number its unit, as in \`2${unit}\`, or divide the other by \`(1${unit})\`.`
  }
  if (a.dimension.mul(b.dimension).isNone())
    return `One is the reciprocal of the other: use 1/x, as in \`1/(5${afterNumber(a)})\`.`
  return (
    link(a, b) ??
    `In base units they are ${a.dimension.toString()} and ${b.dimension.toString()}: look for a missing or a spare factor.`
  )
}

/** `doing` completes "Cannot …", with {a} and {b} for the two units. */
export const mismatch = (doing: string, a: Measure, b: Measure): Error =>
  incompatible(`Cannot ${doing.replace("{a}", a.described).replace("{b}", b.described)}.`, advice(a, b))

export const notAddable = (a: Measure, b: Measure): Error =>
  a.isPlain || b.isPlain
    ? incompatible(say("plainAndUnit", a.described, b.described, (a.isPlain ? b : a).text), advice(a, b))
    : incompatible(say("notAddable", a.described, b.described, a.text, b.text), advice(a, b))

const kindOf = ({ dimension, isMoney, turns }: Measure): string =>
  isMoney
    ? "money"
    : dimension.isNone() && turns.isOne()
      ? "angle"
      : (describeDimension(dimension) ?? dimension.toString())

export const notConvertible = (from: Measure, to: Measure, suggestion: string = advice(from, to)): Error =>
  incompatible(say("notConvertible", from.text || "1", kindOf(from), to.text || "1", kindOf(to)), suggestion)
