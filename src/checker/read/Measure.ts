/** The unit that the words after a number name, read by the worksheet, and the other sizes that people give to units. */
import { Rational, Real, Reals } from "../../numeric/index.js"
import { Dimension } from "../../units/index.js"
import { Cursor } from "../../syntax/Cursor.js"
import { lexSheet } from "../../syntax/lexer.js"
import { phrase } from "../../syntax/phrases.js"
import type { UnitWord } from "../../syntax/tree.js"
import { unitNamed } from "../../units/algebra/unitNames.js"
import { orNothing } from "../Claim.js"

export interface Measure {
  readonly words: ReadonlyArray<UnitWord>
  readonly dimension: Dimension
  /** Its units' names, the same however they were spelt. */
  readonly name: string
  /** The words after the unit. */
  readonly rest: string
}

const SPELLINGS: ReadonlyArray<readonly [RegExp, string]> = [
  [/\b(sq|cu|fl|ft|oz|lbs?|in)\./g, "$1"],
  [/\b(?:an?|each|every) (?=(?:second|minute|hour|day|week|month|year)\b)/, "per "],
  [/^(?:°|deg(?:rees?)?) ?([CF])(?:elsius|ahrenheit)?\b|^([CF])$/, "°$1$2"],
  [/^['′]/, "ft"],
  [/^["″”]/, "in"],
  [/ in(?: |$).*/, " xx"],
  // Whatever is counted in a rate has a size of one.
  [/^(?=\/|per )/, "unit "],
  [/ ?\/ ?/g, "/"],
]

const read = (text: string): Measure | undefined => {
  const readable = /^(?:[\p{L}°¢][\p{L}\d]*|[ /*]|[²³]|\^-?\d){1,12}/u.exec(text)?.[0] ?? ""
  const cursor = new Cursor(lexSheet(readable), () => false)
  cursor.index++
  const found = phrase(cursor, "certain")
  if (found === undefined) return undefined
  const { words, end } = found
  const dimension = words.reduce((all, { unit, power }) => all.mul(unit.dimension.pow(power)), Dimension.NONE)
  const name = words.map(({ unit, power }) => unit.name + (power.isOne() ? "" : `^${power.toString()}`)).join("*")
  return { words, dimension, name, rest: text.slice(end).trim() }
}

/** The unit that `label` starts with, if it does. */
export const measureOf = (label: string): Measure | undefined => {
  if (label === "") return undefined
  const text = SPELLINGS.reduce((words, [from, to]) => words.replace(from, to), label.slice(0, 48))
  const rate = /^\p{L}+(?=\/| per )/u
  return orNothing(() => read(text) ?? (rate.test(text) ? read(text.replace(rate, "unit")) : undefined))
}

/** Units by name, each with the count of another unit that it is taken for: "30 day". */
export type Custom = ReadonlyMap<string, string>

const KITCHEN = {
  "US tablespoon": "15 mL",
  "US teaspoon": "5 mL",
  "US fluid ounce": "30 mL",
  "avoirdupois ounce": "30 g",
}
const imperial = (name: string): [string, string] => [
  `US ${name}`,
  `1 imperial ${name.replace("fluid ounce", "fl oz")}`,
]

const CUSTOMS: ReadonlyArray<Custom> = [
  { "Julian month": "30 day", "Julian year": "360 day" },
  { "Julian month": "730 hour", "Julian year": "365 day" },
  { "Julian month": "31 day", "Julian year": "366 day" },
  { "Julian month": "4 week", "Julian year": "52 week" },
  { day: "8 hour", week: "40 hour", "Julian month": "160 hour", "Julian year": "2080 hour" },
  { kilobyte: "1 KiB", megabyte: "1 MiB", gigabyte: "1 GiB", terabyte: "1 TiB", petabyte: "1 PiB" },
  { kilobit: "1024 bit", megabit: "1 Mibit", gigabit: "1 Gibit" },
  { kibibyte: "1 kB", mebibyte: "1 MB", gibibyte: "1 GB", tebibyte: "1 TB" },
  Object.fromEntries(["gallon", "quart", "pint", "fluid ounce", "mpg"].map(imperial)),
  { "short ton": "1 tonne", "thermochemical calorie": "1 kcal", "mechanical horsepower": "1 metric horsepower" },
  { "avoirdupois ounce": "1 troy ounce", "short ton": "1 long ton" },
  { ...KITCHEN, "US cup": "240 mL" },
  { ...KITCHEN, "US cup": "250 mL" },
].map((sizes) => new Map(Object.entries<string>(sizes as Record<string, string>)))

/** The standard sizes, and then each custom that changes one of these units. */
export const customsFor = (measures: ReadonlyArray<Measure | undefined>): Custom[] => {
  const names = measures.flatMap((measure) => measure?.words.map(({ unit }) => unit.name) ?? [])
  return [new Map(), ...CUSTOMS.filter((sizes) => names.some((name) => sizes.has(name)))]
}

/** In base units. No unit has the size 1. */
export const sizeOf = (measure: Measure | undefined, sizes?: Custom): Real =>
  (measure?.words ?? []).reduce((product, { unit, power }) => {
    const [count = "1", other] = sizes?.get(unit.name)?.split(/ (.*)/) ?? []
    const size = (other && unitNamed(other)?.size.mul(Rational.decimal(count))) || unit.size
    return product.mul(power.isOne() ? size : Reals.pow(size, power))
  }, Real.from(1))
