/** The error for units that measure different things. */
import { corrected, IncompatibleUnits, say } from "../errors/index.js"
import { dimensionOf } from "./measure.js"
import { type Side, spanOf } from "./parse.js"
import { describeDimension } from "./quantities.js"
import { meaningOf, POSSIBLE, reread } from "./readings.js"

/** What links two quantities, by the dimension of their ratio, with a sample of it. */
const LINKS: ReadonlyArray<readonly [dimension: string, what: string, sample: string]> = [
  ["kg/m^3", "the substance's density", "1 g/mL"],
  ["kg/mol", "the substance's molar mass", "180.16 g/mol"],
  ["kg*m^2/(s^3*A)", "the voltage", "3.7 V"],
  ["m^3/gtt", "the size of a drop", "mL/(20 gtt)"],
  ["kg/IU", "the substance's potency", "0.025 ug/IU"],
  ["Eq/mol", "the ion's valence", "2 mEq/mmol"],
  ["kg/Eq", "the substance's equivalent weight", "74.55 mg/mEq"],
  ["Osm/mol", "the number of particles in solution", "2 mOsm/mmol"],
  ["s", "a length of time", "1 h"],
  ["m/s^2", "an acceleration", "9.80665 m/s^2"],
]

const described = ({ text, terms }: Side): [text: string, kind: string] => {
  const dimension = dimensionOf(terms)
  const quantity = describeDimension(dimension)
  return [text.trim(), quantity ?? dimension.toString()]
}

const otherMeaning = (from: Side, to: Side): string | undefined => {
  for (const reading of POSSIBLE) {
    for (const [side, other] of [
      [from, to],
      [to, from],
    ] as const) {
      const term = side.terms.find((candidate) => meaningOf(reading, candidate) !== undefined)
      if (term && dimensionOf(reread(reading, side.terms)).equals(dimensionOf(other.terms))) {
        return `Did you mean ${corrected(side.text, term, meaningOf(reading, term) ?? "")} in ${side.argument}?`
      }
    }
  }
  return undefined
}

const bridge = (from: Side, to: Side): string => {
  const [source, target] = [dimensionOf(from.terms), dimensionOf(to.terms)]
  const unit = from.text.trim()
  if (source.mul(target).isNone()) {
    return `They are reciprocals. Send 1 divided by the number, in \`1/(${unit})\`.`
  }
  const perMole = target.div(source).toString()
  if (perMole === "1/mol" || perMole === "mol") {
    const operator = perMole === "mol" ? "/" : "*"
    return `One is for a particle and the other for a mole. Write \`${unit} ${operator} Avogadro constant\`.`
  }
  for (const [dimension, what, sample] of LINKS) {
    for (const [operator, ratio] of [
      ["*", target.div(source)],
      ["/", source.div(target)],
    ] as const) {
      if (ratio.toString() !== dimension) continue
      return `This needs ${what}. Put it in the unit in ${from.argument}, with your own figure: \`${unit} ${operator} (${sample})\`.`
    }
  }
  return `Choose a unit for ${to.argument} that measures the same thing, such as \`${source.toString()}\`.`
}

export const incompatible = (from: Side, to: Side): IncompatibleUnits =>
  new IncompatibleUnits({
    message: say("notConvertible", ...described(from), ...described(to)),
    suggestion: otherMeaning(from, to) ?? bridge(from, to),
    argument: to.argument,
    position: spanOf({ start: 0, end: to.text.length }, to.start),
  })
