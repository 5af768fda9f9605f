/** The error for a word that is not a unit. */
import { spend } from "../budget/index.js"
import { AmbiguousInput, corrected, quote, say, slipOf, type Span, UnknownUnit } from "../errors/index.js"
import { findUnit } from "./find.js"
import { lookUp, unitSpellings } from "./names.js"

const CODES =
  "usd eur gbp jpy cny rmb chf cad aud nzd hkd twd sgd inr krw rub brl mxn zar sek nok dkk pln czk try aed sar thb idr myr php vnd ils huf btc eth"
const CURRENCIES =
  "dollar euro yen yuan renminbi rupee peso franc ruble rouble won sterling cent bitcoin 美元 欧元 日元 人民币 英镑 港币 元"

/** Words that look like units but have no fixed factor: their spellings, why not, and what to do. */
const NOT_UNITS: ReadonlyArray<readonly [words: string, reason: string, suggestion: string]> = [
  [
    `${CODES} ${CURRENCIES} $ € £ ¥ ₹ ₩ ₽ ¢`,
    "is a currency, and there are no live rates",
    "Look up the exchange rate, and multiply by it with basic_calculate.",
  ],
  ["db dbm dbw dbv dbu decibel bel neper np", "is logarithmic", "Use decibel, through run_calculator."],
  [
    "psig barg",
    "is measured from the pressure of the air",
    "Write psi or bar, and add the air's pressure if you need an absolute one.",
  ],
  [
    "mach",
    "depends on the temperature of the air",
    "Give the speed of sound as the unit: `340.3 m/s` at sea level and 15 °C.",
  ],
  ["grad", "is a degree in German, and a gon on a calculator", "Write deg, gon or degC."],
  ["px pixel", "depends on the display", "Give its size as the unit: `in/96` in CSS."],
]

const MISCASED_DATA = /^([kmgtpe])(i?)(b|bit|byte)(ps|s)?$/i

/** The work of comparing a word with every spelling. */
const SEARCH_COST = 10_000_000

/** A short word is a letter away from some unit by chance, and so is a word of everyday length from an obscure one. */
const [SHORTEST_SLIP, SHORTEST_OBSCURE_SLIP] = [5, 7]

const isCommon = (spelling: string): boolean => findUnit(spelling)?.common === true

/** The name that a slip of the keys would have made into this word. */
const misspelt = (word: string, names: ReadonlyArray<string>): string[] => {
  if (word.length < SHORTEST_SLIP) return []
  const forms = names.flatMap((name) => [name, /(ch|x)$/.test(name) ? `${name}es` : `${name}s`])
  const guess = slipOf(word, forms)
  const isLikely = (name: string): boolean =>
    lookUp(name) !== undefined && (word.length >= SHORTEST_OBSCURE_SLIP || isCommon(name))
  return guess !== undefined && guess[0]?.toLowerCase() === word[0]?.toLowerCase() && isLikely(guess) ? [guess] : []
}

/** A mass or an amount that runs into its kelvin: J/kgK. */
const PER_KELVIN = /^(k?g|k?mol)K$/

export const unknownUnit = (text: string, position: Span): UnknownUnit | AmbiguousInput => {
  const word = text.slice(position.start, position.end)
  const rewritten = (unit: string): string => corrected(text, position, unit)
  const [, letter, binary = "", unit = "", rate = ""] = MISCASED_DATA.exec(word) ?? []
  if (letter !== undefined) {
    const prefix = letter.toUpperCase() + binary.toLowerCase()
    const ending = rate.toLowerCase() === "ps" ? "ps" : ""
    const [bytes, bits] = [rewritten(`${prefix}B${ending}`), rewritten(`${prefix}b${ending}`)]
    return new (unit.length === 1 ? AmbiguousInput : UnknownUnit)({
      message: `${quote(word)} is not a symbol for data: case tells bytes from bits, and neither has fractions.`,
      suggestion: `Write ${bytes} for bytes or ${bits} for bits.`,
      position,
    })
  }
  const lower = word.toLowerCase()
  const known = NOT_UNITS.find(([words]) =>
    words.split(" ").some((other) => [other, `${other}s`].includes(lower.replace(/^us /, ""))),
  )
  if (known) return new UnknownUnit({ message: `${quote(word)} ${known[1]}.`, suggestion: known[2], position })

  spend(SEARCH_COST)
  const all = unitSpellings()
  const recased = all.filter((other) => other.toLowerCase() === lower)
  const offers = PER_KELVIN.test(word)
    ? [rewritten(`(${word.slice(0, -1)}*K)`)]
    : (recased.length > 0 ? recased : misspelt(word, all)).map(
        (guess) => `${rewritten(guess)} (${lookUp(guess)?.name ?? guess})`,
      )
  return new UnknownUnit({
    message: say("unknownUnit", word, recased.length > 0 ? " Symbols are case-sensitive." : ""),
    suggestion:
      offers.length > 0
        ? say("didYouMeanAny", offers)
        : "Write the unit's full English name, or its size in other units, as in `2.5 cm`. For a formula with variables, use calculate.",
    position,
  })
}
