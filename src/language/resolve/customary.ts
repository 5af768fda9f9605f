/** The compound units that are so usual that they are units even in a sheet with variables of the same names. */
import { charging, Ledger, spend } from "../../budget/index.js"
import type { UnitWord } from "../../syntax/tree.js"
import { isCurrency, unitNamed } from "../../units/algebra/unitNames.js"

/**
 * Each stands for any units of the same kinds, so `m/s` covers ft/min. A one-letter variable is covered only where the
 * pattern has that very letter: with g defined, `J/g` is a unit and `N/g` is not.
 */
const PATTERNS = `
  m/s m/h m/s/s m/h/s m^2/s m^2/h m^3/s m^3/h kg/s kg/h mol/s mol/h rad/s rad/s/s rad/m bit/s bit/h 1/s 1/h 1/m 1/L 1/m^3
  FLOP/s gtt/s s/m s/kg h/day kg*m/s kg*m/s/s kg*m^2 kg*m^2/s kg*m^2/s/s kg/m kg/m^2 kg/m^3 kg/L kg/m/s kg/m^2/s
  kg/kg kg/g kg/kg/s kg/kg/h kg/mol mol/kg mol/g mol/L mol/m^3 mol/L/s mol/m^2/s m^3/mol m^3/kg m^3/kg/s m^3/kg/h
  m^3/mol/s m^3/m m^3/m^2 m/m^3 m/L m/m m/J m^2/m^3 m^2/L m^2/kg m/K m/m/K Eq/L Eq/kg Eq/h IU/L IU/kg IU/h Osm/L
  N*m N*s N/m N/m^2 N/m^3 N*s/m N*s/m^2 N*m/rad N*m^2/C^2 N*m^2/kg^2 N*m^2/C N*m/kg/K Pa*s Pa/m Pa*m^(1/2) N/C
  J*s J/s J/h J/m J/K J/C J/kg J/g J/mol J/m^2 J/m^3 J/L J/kg/K J/g/K J/g/C J/kg/C J/mol/K J/m^3/K J/h/m^2/K J/h/m/K
  Pa*m^3/mol/K Pa*L/mol/K Pa*L W*h W*s W*h/m W*h/m^2 W/m W/m^2 W/m^3 W/K W/kg W/m/K W/m^2/K W/m^2/K^4 K/W K/m K/s K/h
  m^2*K/W m*K/W m*K A*h A*s A/m A/m^2 A*m^2 V/m V/s V/K V*s C/m C/m^2 C/m^3 C/kg C/mol C*m F/m H/m T*m/A S/m ohm*m ohm/m
  USD/h USD/s USD/m USD/m^2 USD/m^3 USD/L USD/kg USD/g USD/J USD/W USD/bit USD/bit/h USD/m^2/s USD/USD
`

interface Part {
  /** What it measures, with any currency as USD. */
  readonly kind: string
  readonly symbol: string
  readonly power: string
}

const kindOf = (word: Pick<UnitWord, "unit">): string => {
  const kind = word.unit.dimension.toString()
  return isCurrency(kind) ? "USD" : kind
}

/** Below the line, s^2 is written s/s, so that `m/s^2` and `ft/min/s` are one pattern. */
const partsOf = ({ text, unit, power }: Pick<UnitWord, "text" | "unit"> & { readonly power: string }): Part[] => {
  const part = { kind: kindOf({ unit }), symbol: text, power }
  return part.kind === "s" && power === "-2" ? [1, 2].map(() => ({ ...part, power: "-1" })) : [part]
}

const keyOf = (parts: ReadonlyArray<Part>): string =>
  parts
    .map(({ kind, power }) => `${kind}^${power}`)
    .sort()
    .join()

const FACTOR = /([*/]?)([A-Za-z]+)(?:\^(?:\((.+?)\)|(\d)))?/g

const build = (): ReadonlyMap<string, Part[][]> => {
  const byKinds = new Map<string, Part[][]>()
  for (const pattern of PATTERNS.trim().split(/\s+/)) {
    const parts = [...pattern.matchAll(FACTOR)].flatMap(([, operator, text = "", fraction, whole]) => {
      const unit = unitNamed(text)
      return unit ? partsOf({ text, unit, power: (operator === "/" ? "-" : "") + (fraction ?? whole ?? "1") }) : []
    })
    byKinds.set(keyOf(parts), [...(byKinds.get(keyOf(parts)) ?? []), parts])
  }
  return byKinds
}

let patterns: ReadonlyMap<string, Part[][]> | undefined

const LOOKUP_COST = 5_000

/** Whether these words are a customary compound, though those after the first that `isDefined` names are variables too. */
export const isCustomary = (words: ReadonlyArray<UnitWord>, isDefined: (word: UnitWord) => boolean): boolean => {
  spend(LOOKUP_COST)
  patterns ??= charging(new Ledger(), build)
  const defined = words.slice(1).filter(isDefined)
  // No one writes a unit below the line in the plural, and a word that only counts has no place in a pattern.
  if (words.length < 2 || defined.some(({ text, unit }) => /..s$/.test(text) || unit.dimension.isNone())) return false
  const measuring = words.filter(({ unit }) => !unit.dimension.isNone())
  const parts = measuring.flatMap((word) => partsOf({ ...word, power: word.power.toString() }))
  const letters = defined.filter(({ text }) => text.length === 1)
  return (patterns.get(keyOf(parts)) ?? []).some((pattern) =>
    letters.every(({ text, power }) =>
      pattern.some((part) => part.symbol === text && part.power.startsWith("-") === power.sign() < 0),
    ),
  )
}
