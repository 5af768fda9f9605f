/**
 * Spellings that are also written for a unit of another kind. The other unit is taken only where the first cannot be
 * meant, because it measures the wrong thing, so the two never give rival answers.
 */
import type { Unit } from "../find.js"
import { type Factor, Measure } from "./Measure.js"
import { unitNamed } from "./unitNames.js"

/** From a symbol as typed, or the name of a unit, to the other unit. */
export type Reading = ReadonlyMap<string, string>

const reading = (meanings: Record<string, string>): Reading => new Map(Object.entries(meanings))

/** Taken in a compound, such as lb*ft or lb/in². A weight is its mass times a constant, so this holds after arithmetic too. */
export const WEIGHTS: Reading = reading({ pound: "lbf", "avoirdupois ounce": "ozf" })

export const ARCS: Reading = reading({
  "'": "arcmin",
  "′": "arcmin",
  '"': "arcsec",
  "”": "arcsec",
  "″": "arcsec",
  "''": "arcsec",
})

/**
 * Taken only for a unit that has just been written. `30 C - 20 C` was worked out in coulombs, so it cannot become a
 * temperature.
 */
export const AS_WRITTEN: ReadonlyArray<Reading> = [
  reading({ C: "degC", c: "degC", F: "degF" }),
  ARCS,
  reading({ pcf: "mass pcf" }),
]

/** The same, but only in a compound: W/mK. */
export const METER_KELVIN: Reading = reading({ mK: "meterkelvin" })

/** Taken after a larger unit of that kind: 1h 30m, 12 deg 30 min, 12°30′. */
const AFTER_LARGER = [reading({ m: "min" }), reading({ minute: "arcmin", second: "arcsec" }), ARCS]

/** Only offered, in the error for units that do not fit. */
export const POSSIBLE: ReadonlyArray<Reading> = [
  WEIGHTS,
  ...AS_WRITTEN,
  ...AFTER_LARGER,
  METER_KELVIN,
  ...[
    { "avoirdupois ounce": "fl oz" },
    { kilogram: "kgf", tonne: "tf", "short ton": "tonf" },
    { "short ton": "ton of refrigeration" },
    { degree: "degC" },
    { nm: "Nm", NM: "Nm" },
    { M: "m", Mi: "mi" },
    { D: "d", S: "s", H: "h" },
    { U: "enzyme unit" },
    { U: "rack unit" },
    { unit: "IU" },
    { g: "gn", G: "gn" },
    { pt: "point" },
    { mil: "NATO mil" },
    { rad: "rad dose" },
    { kt: "kilotonne" },
    { ms: "mps" },
    { T: "tbsp", t: "tsp", c: "cup" },
  ].map((meanings) => reading(meanings)),
]

export const meaningOf = (meanings: Reading, { symbol, unit }: Pick<Factor, "symbol" | "unit">): string | undefined =>
  meanings.get(symbol) ?? meanings.get(unit.name)

const rereadFactor = (meanings: Reading, factor: Factor): Factor => {
  const symbol = meaningOf(meanings, factor)
  const unit = symbol === undefined ? undefined : unitNamed(symbol)
  return symbol === undefined || unit === undefined ? factor : { symbol, unit, power: factor.power }
}

/** The measure with these meanings. It is the very same measure if none applies. */
export const reread = (meanings: Reading, measure: Measure): Measure => {
  const factors = measure.factors.map((factor) => rereadFactor(meanings, factor))
  return factors.every((factor, place) => factor === measure.factors[place]) ? measure : Measure.written(factors)
}

/** The factor as a smaller unit of the kind of `larger`, for `5 ft 6 in` and `to h min s`, if it can be one. */
export const asSmaller = (larger: Unit, factor: Factor): Factor | undefined =>
  [factor, ...AFTER_LARGER.map((meanings) => rereadFactor(meanings, factor))].find(
    ({ unit, power }) => power.isOne() && unit.dimension.equals(larger.dimension) && unit.size.compare(larger.size) < 0,
  )
