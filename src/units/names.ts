/** From a spelling to a unit of the table. */
import { say, type Sentence, textOf } from "../errors/index.js"
import { Rational } from "../numeric/index.js"
import { USUAL_PREFIXES } from "./table/common.js"
import { groups } from "./table/index.js"
import { measured } from "./table/measured.js"
import { type Prefix, prefixes } from "./table/prefixes.js"
import type { Row } from "./table/row.js"
import { doubtful, usual } from "./table/usual.js"

/** A unit as it was spelt. */
export interface Named {
  readonly row: Row
  /** The name to show, with its prefix. */
  readonly name: string
  /** What the prefix multiplies by. */
  readonly scale: Rational
  /** The note for a spelling that has other meanings. */
  readonly assumed?: Sentence | undefined
  /** The two units that the spelling is as likely to mean, if it has no one size. */
  readonly meanings?: readonly [string, string] | undefined
  /** Whether it has a prefix that nobody writes with this unit. */
  readonly rare?: boolean
}

interface Index {
  readonly names: Map<string, Named>
  readonly symbols: Map<string, Named>
  readonly prefixable: Map<string, Named>
}

export const isMeasured = ({ row }: Named): boolean => measured.rows.includes(row)

export const nameOf = ([names]: Row): string => names.split(", ")[0] ?? ""

/** Lower case and American spelling. */
const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/(met|lit)re/g, "$1er")
    .replace(/gramme/g, "gram")
    .replace(/\bu ([sk])\b/, "u$1")

/** A country may be written in several ways, before or after the unit. */
const variants = (key: string): string[] => {
  const [, country, unit = ""] = /^(us|imperial) (.+)/.exec(key) ?? []
  if (country === undefined) return [key]
  const words = country === "us" ? ["us"] : ["imperial", "imp", "uk", "british"]
  return words.flatMap((word) => [`${word} ${unit}`, `${unit} ${word}`])
}

const build = (): Index => {
  const index: Index = { names: new Map(), symbols: new Map(), prefixable: new Map() }
  const add = (names: string, symbols: string, unit: Named): void => {
    for (const key of names.split(", ").filter(Boolean).map(keyOf).flatMap(variants)) {
      index.names.set(key, unit).set(key.replaceAll(" ", ""), unit)
    }
    for (const symbol of symbols.split(" ").filter(Boolean)) {
      index.symbols.set(symbol.replace("-", ""), unit)
      if (symbol.startsWith("-")) index.prefixable.set(symbol.slice(1), unit)
    }
  }
  for (const row of groups.flatMap(({ rows }) => rows)) {
    add(row[0], row[1], { row, name: nameOf(row), scale: Rational.ONE })
  }
  for (const [names, symbols, meaning, remark] of usual) {
    const unit = byName(index, keyOf(meaning))
    const [spelling = ""] = names === "" ? [symbols.replace(/^-/, "").replace(" ", " or ")] : names.split(", ")
    const assumed = typeof remark === "string" ? say("unitRead", spelling, meaning, remark) : remark(spelling, meaning)
    if (unit) add(names, symbols, { ...unit, assumed })
  }
  for (const [names, symbols, ...meanings] of doubtful) {
    const unit = byName(index, keyOf(meanings[0]))
    if (unit) add(names, symbols, { ...unit, meanings })
  }
  return index
}

let built: Index | undefined
const index = (): Index => (built ??= build())

const DATA = /^(bit|byte)\b/

/** Bits and bytes take no fractional prefix, and only they take a binary one. */
const withPrefix = ([names, symbols, base, power]: Prefix, unit: Named | undefined): Named | undefined => {
  if (unit === undefined || (DATA.test(unit.name) ? power < 3 : base === 2)) return undefined
  const name = unit.name.replace(/^(thermochemical |Julian |short |metric )?/, `$1${names.split(" ")[0] ?? ""}`)
  const usualPrefixes = USUAL_PREFIXES.get(nameOf(unit.row))?.split(" ") ?? []
  const rare = !symbols.split(" ").some((symbol) => usualPrefixes.includes(symbol))
  return { ...unit, name, rare, meanings: undefined, scale: unit.scale.mul(Rational.from(base).pow(power)) }
}

/** Each prefix by its names, and by its symbols. */
const STARTS = ([0, 1] as const).map((column) =>
  prefixes.flatMap((prefix) => prefix[column].split(" ").map((start) => [start, prefix] as const)),
)

const prefixed = (text: string, column: 0 | 1, units: ReadonlyMap<string, Named>): Named | undefined => {
  for (const [start, prefix] of STARTS[column] ?? []) {
    const unit = text.startsWith(start) ? withPrefix(prefix, units.get(text.slice(start.length))) : undefined
    if (unit) return unit
  }
  return undefined
}

/** The space in "kilo meter". */
const PREFIX_GAP = /^(kilo|mega|giga|tera|centi|milli|micro|nano) /

const byName = ({ names }: Index, key: string): Named | undefined =>
  names.get(key) ?? prefixed(key.replace(PREFIX_GAP, "$1"), 0, names)

const PLURALS: ReadonlyArray<readonly [plural: RegExp, singular: string]> = [
  [/feet$/, "foot"],
  [/ies$/, "y"],
  [/ia$/, "ium"],
  [/radii$/, "radius"],
  [/(?<=ch|sh|ss|x)es$/, ""],
  [/(?<=..)s$/, ""],
]

/** The phrase, and each way to put one of its words in the singular. */
const singulars = (key: string): string[] => {
  const words = key.split(" ")
  const changed = (word: string, i: number): string[] =>
    PLURALS.filter(([plural]) => plural.test(word)).map((rule) => words.with(i, word.replace(...rule)).join(" "))
  return [key, ...words.flatMap(changed)]
}

const bySymbol = (text: string): Named | undefined => {
  const { symbols, prefixable } = index()
  return symbols.get(text) ?? prefixed(text.replace(/^K(?=b|Bps)/, "k"), 1, prefixable)
}

/**
 * Marks a rare symbol. If it is a common one but for a capital, as ML is mL, it has two meanings. Otherwise it gets a
 * note.
 */
const warned = (text: string, unit: Named): Named => {
  const lower = text.charAt(0).toLowerCase() + text.slice(1)
  const likely = bySymbol(lower)
  if (likely && likely.rare !== true) return { ...unit, meanings: [unit.name, likely.name] }
  const warning = `${text} was read as ${unit.name}, which is seldom written.`
  return { ...unit, assumed: unit.assumed === undefined ? warning : `${warning} ${textOf(unit.assumed)}` }
}

/** The unit with this symbol or name. The words of a name are split by single spaces. */
export const lookUp = (spelling: string): Named | undefined => {
  // The micro, ohm, kelvin and ångström signs have twins among the letters.
  const text = spelling.normalize("NFC").replace("µ", "μ").replace("₂", "2")
  // A degree in German, a gon on a calculator, and never a gigaradian.
  if (text === "Grad") return undefined
  const symbol = bySymbol(text)
  if (symbol) return symbol.rare === true ? warned(text, symbol) : symbol
  for (const key of singulars(keyOf(text))) {
    const unit = byName(index(), key)
    if (unit) return unit
  }
  return undefined
}

const listSpellings = (): string[] => {
  const { names, symbols, prefixable } = index()
  const multiples = [...prefixable].flatMap(([symbol, unit]) =>
    (USUAL_PREFIXES.get(nameOf(unit.row))?.split(" ") ?? []).flatMap((prefix) => [
      prefix + symbol,
      lookUp(prefix + symbol)?.name ?? symbol,
    ]),
  )
  return [...new Set([...symbols.keys(), ...multiples, ...names.keys()])]
}

let spellings: ReadonlyArray<string> | undefined

/** The names and symbols to offer for a misspelling. */
export const unitSpellings = (): ReadonlyArray<string> => (spellings ??= listSpellings())
