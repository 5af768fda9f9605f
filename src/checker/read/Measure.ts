/** The unit that the words after a number name, read by the worksheet, and the other sizes that people give to units. */
import { calculatorErrors, isOneOf } from "../../errors/index.js"
import { Rational, Real, Reals } from "../../numeric/index.js"
import { Dimension } from "../../units/index.js"
import { Cursor } from "../../syntax/Cursor.js"
import { lexSheet } from "../../syntax/lexer.js"
import { phrase } from "../../syntax/phrases.js"
import type { UnitWord } from "../../syntax/tree.js"
import { unitNamed } from "../../units/algebra/unitNames.js"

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
  try {
    const rate = /^\p{L}+(?=\/| per )/u
    return read(text) ?? (rate.test(text) ? read(text.replace(rate, "unit")) : undefined)
  } catch (thrown) {
    if (isOneOf(calculatorErrors, thrown) && thrown._tag !== "LimitExceeded") return undefined
    throw thrown
  }
}

/** Units by name, each with the count of another unit that it is taken for. */
export type Custom = ReadonlyMap<string, readonly [count: string, unit: string]>

const custom = (sizes: Record<string, string>): Custom =>
  new Map(Object.entries(sizes).map(([name, size]) => [name, [size.replace(/ .*/, ""), size.replace(/^\S+ /, "")]]))

const calendar = (month: string, year: string): Custom => custom({ "Julian month": month, "Julian year": year })
const kitchen = (cup: string): Custom =>
  custom({
    "US cup": cup,
    "US tablespoon": "15 mL",
    "US teaspoon": "5 mL",
    "US fluid ounce": "30 mL",
    "avoirdupois ounce": "30 g",
  })

export const STANDARD: Custom = new Map()

const CUSTOMS: ReadonlyArray<Custom> = [
  calendar("30 day", "360 day"),
  calendar("730 hour", "365 day"),
  calendar("31 day", "366 day"),
  calendar("4 week", "52 week"),
  custom({ day: "8 hour", week: "40 hour", "Julian month": "160 hour", "Julian year": "2080 hour" }),
  custom({ kilobyte: "1 KiB", megabyte: "1 MiB", gigabyte: "1 GiB", terabyte: "1 TiB", petabyte: "1 PiB" }),
  custom({ kilobit: "1024 bit", megabit: "1 Mibit", gigabit: "1 Gibit" }),
  // A disk is sold in powers of ten, and shown in powers of two.
  custom({ gigabyte: "1 GiB" }),
  custom({ kibibyte: "1 kB", mebibyte: "1 MB", gibibyte: "1 GB", tebibyte: "1 TB" }),
  custom({
    "US gallon": "1 imperial gallon",
    "US quart": "1 imperial quart",
    "US pint": "1 imperial pint",
    "US fluid ounce": "1 imperial fl oz",
    "US mpg": "1 imperial mpg",
    "short ton": "1 long ton",
  }),
  custom({
    "short ton": "1 tonne",
    "thermochemical calorie": "1 kcal",
    "mechanical horsepower": "1 metric horsepower",
  }),
  custom({ "avoirdupois ounce": "1 troy ounce" }),
  kitchen("240 mL"),
  kitchen("250 mL"),
]

/** The standard sizes, and then each custom that changes one of these units. */
export const customsFor = (measures: ReadonlyArray<Measure | undefined>): Custom[] => {
  const names = measures.flatMap((measure) => measure?.words.map(({ unit }) => unit.name) ?? [])
  return [STANDARD, ...CUSTOMS.filter((sizes) => names.some((name) => sizes.has(name)))]
}

/** In base units. */
export const sizeOf = ({ words }: Measure, sizes: Custom): Real =>
  words.reduce((product, { unit, power }) => {
    const [count, other] = sizes.get(unit.name) ?? []
    const size = (other && count && unitNamed(other)?.size.mul(Rational.decimal(count))) || unit.size
    return product.mul(power.isOne() ? size : Reals.pow(size, power))
  }, Real.from(1))
