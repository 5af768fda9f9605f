/** The words that are units in a sheet: those of the unit table, currencies, and words that only count things. */
import { Rational, Real, Reals } from "../../numeric/index.js"
import { codeOfSign, isCurrencyCode } from "../../text/index.js"
import { Dimension } from "../Dimension.js"
import { findUnit, type Unit } from "../find.js"
import { Memo } from "../Memo.js"

const CURRENCY_WORDS = new Map(
  Object.entries({ usd: "USD", dollar: "USD", eur: "EUR", euro: "EUR", gbp: "GBP", rupee: "INR", yen: "JPY" }),
)

const singular = (lower: string): string => (lower.length > 2 && lower.endsWith("s") ? lower.slice(0, -1) : lower)

/** The code that a sign, a code or a word stands for. A sign with several meanings, such as ¥, stands for itself. */
const currencyOf = (word: string): string | undefined =>
  codeOfSign(word) ??
  (/^\p{Sc}$/u.test(word) || isCurrencyCode(word) ? word : CURRENCY_WORDS.get(singular(word.toLowerCase())))

/** Whether a base of a dimension is a currency. */
export const isCurrency = (base: string): boolean => currencyOf(base) === base

// prettier-ignore
export const COUNTING_WORDS: ReadonlyArray<string> = [
  "request", "req", "token", "tok", "user", "share", "item", "unit", "piece", "pcs", "person", "people", "customer",
  "employee", "student", "guest", "visitor", "visit", "seat", "ticket", "order", "call", "query", "queries", "message",
  "msg", "event", "transaction", "txn", "op", "operation", "job", "task", "record", "row", "page", "word", "file", "image",
  "frame", "pixel", "packet", "sample", "click", "impression", "session", "node", "pod", "instance", "server", "core",
  "vcpu", "gpu", "param", "parameter", "dose", "tablet", "tab", "capsule", "serving", "beat", "breath", "step", "atom",
  "molecule", "particle", "photon", "electron", "cell", "part", "bag", "box", "boxes", "car", "vehicle", "trip", "stitch", "stitches", "brick", "tile", "sheet", "panel", "bottle", "can", "egg", "worker", "patient", "hit", "view", "lead", "sale", "license", "device", "host", "replica", "shard", "thread", "connection", "invocation", "char", "character", "night", "room",
]
const COUNTING = new Set(COUNTING_WORDS)

export const isCountingWord = (word: string): boolean =>
  COUNTING.has(word.toLowerCase()) || COUNTING.has(singular(word.toLowerCase()))

const ONE = Real.from(1)

const counted = (name: string, size: Real = ONE): Unit => ({ name, size, dimension: Dimension.NONE, common: false })

const money = (code: string): Unit => ({ name: code, size: ONE, dimension: Dimension.of(code), common: true })

const CENT: Unit = {
  ...money("USD"),
  name: "cent",
  size: Real.from(Rational.of(1, 100)),
  assumed: "A cent was read as 0.01 USD.",
}

/** `cm3` for `cm^3`, and the `s2` of `m/s2`. It could be a variable, so it is not common. */
const withDigit = (word: string): Unit | undefined => {
  const unit = /.[23]$|..4$/.test(word) ? findUnit(word.slice(0, -1)) : undefined
  if (unit === undefined || !(word === "s2" || unit.dimension.equals(Dimension.of("m")))) return undefined
  const power = Number(word.slice(-1))
  return {
    name: `${unit.name}^${power}`,
    size: Reals.pow(unit.size, power),
    dimension: unit.dimension.pow(power),
    common: false,
  }
}

/** The table has these as units, but in a sheet they are always the numbers. */
const CONSTANTS = new Set(["pi", "π", "e", "i", "j", "tau", "phi", "inf"])

const lookedUp = (word: string): Unit | undefined => {
  const lower = word.toLowerCase()
  if (CONSTANTS.has(lower) && word !== "J") return undefined
  if (word === "¢" || singular(lower) === "cent") return CENT
  if (isCountingWord(word)) return counted(word)
  if (word === "MTok" || word === "Mtok") return counted(word, Real.from(1_000_000))
  const unit = findUnit(word)
  const code = unit?.common === true ? undefined : currencyOf(word)
  return code === undefined ? (unit ?? withDigit(word)) : money(code)
}

const LONGEST_SPELLING = 64
const LOOKUP_COST = 5_000

const named = new Memo<Unit | undefined>((unit) => unit === undefined || unit.size.rational !== undefined)

/** The unit that a word, or several split by single spaces, stands for. */
export const unitNamed = (word: string): Unit | undefined =>
  word.length > LONGEST_SPELLING ? undefined : named.get(word, LOOKUP_COST, () => lookedUp(word))
