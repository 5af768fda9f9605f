/** The error for a word that is not a unit. */
import { spend } from "../budget/index.js"
import {
  ambiguous,
  type AmbiguousInput,
  quote,
  say,
  slipOf,
  type Span,
  unknownUnit,
  type UnknownUnit,
} from "../errors/index.js"
import { findUnit } from "./find.js"
import { lookUp, unitSpellings } from "./names.js"

/** Words that look like units, and that change what a number means, so that just leaving them out would be wrong. */
const NOT_UNITS: ReadonlyArray<readonly [word: RegExp, advice: string]> = [
  [
    /^(?:(?:US dollar|yuan|renminbi|peso|franc|ro?uble|won|sterling|bitcoin)s?|[美欧日]元|人民币|英镑|港币)$/i,
    "A currency is written by its code, such as CHF, and there are no live rates.",
  ],
  [
    /^(?:dB[a-z]{0,3}|(?:deci)?bels?|nepers?)$/i,
    "Decibels add as plain numbers, so leave the word out. A level x is a power ratio of `10^(x/10)`, and x dBm is `10^(x/10) mW`.",
  ],
  [/^(?:psi|bar|kPa)g$/i, "Leave out the g. For an absolute pressure, add the air's, as in `32 psi + 1 atm`."],
  [/^mach$/i, "Write the speed of sound in its place: `340.3 m/s` at sea level and 15 °C."],
  [/^Grad$/, "That is a degree in German, and a gon on a calculator. Write deg, gon or degC."],
  [/^px$/, "Its size depends on the display. In CSS, it is `in/96`."],
  [
    /^(?:business|working|workdays?|weekdays?)$/i,
    "Write workday(date, n) to move a date, or networkdays(from, to) to count.",
  ],
]

const MISCASED_DATA = /^([kmgtpe])(i?)(?:b|bit|byte)(ps|s)?$/i

/** The work of comparing a word with every spelling. */
const SEARCH_COST = 10_000_000

/**
 * The shortest words that get a spelling suggestion: for a common unit, and for an obscure one. Shorter ones match by
 * chance.
 */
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

/** The two things that a word is written for, each with its spelling, if it is such a word. */
const meaningsOf = (word: string): ReadonlyArray<readonly [meaning: string, unit: string]> | undefined => {
  if (/^fps$/i.test(word))
    return [
      ["feet a second", "ft/s"],
      ["frames a second", "Hz"],
    ]
  const [, letter, binary = "", rate = ""] = MISCASED_DATA.exec(word) ?? []
  if (letter === undefined) return undefined
  const [prefix, ending] = [letter.toUpperCase() + binary.toLowerCase(), rate.toLowerCase() === "ps" ? "ps" : ""]
  return [
    ["bytes", `${prefix}B${ending}`],
    ["bits", `${prefix}b${ending}`],
  ]
}

/** `rewritten` gives the text with another unit in the word's place. `advice` is for a word that is like no unit. */
export const notAUnit = (
  word: Span & { readonly text: string },
  rewritten: (unit: string) => string,
  advice: string,
): UnknownUnit | AmbiguousInput => {
  const { text } = word
  const meanings = meaningsOf(text)
  if (meanings) {
    return ambiguous(
      `${quote(text)} could mean ${meanings.map(([meaning]) => meaning).join(" or ")}.`,
      meanings.map(([meaning, unit]) => `For ${meaning}, write ${rewritten(unit)}.`).join(" "),
      word,
    )
  }
  const known = NOT_UNITS.find(([pattern]) => pattern.test(text))?.[1]
  if (known !== undefined) return unknownUnit(say("notAUnit", text), known, word)
  spend(SEARCH_COST)
  const [all, lower] = [unitSpellings(), text.toLowerCase()]
  const recased = all.filter((other) => other !== text && other.toLowerCase() === lower)
  const offers = PER_KELVIN.test(text)
    ? [rewritten(`(${text.slice(0, -1)}*K)`)]
    : (recased.length > 0 ? recased : misspelt(text, all)).map(
        (guess) => `${rewritten(guess)} (${lookUp(guess)?.name ?? guess})`,
      )
  return unknownUnit(
    say("unknownUnit", text, recased.length > 0 ? " Symbols are case-sensitive." : ""),
    offers.length > 0 ? say("didYouMeanAny", offers) : advice,
    word,
  )
}
