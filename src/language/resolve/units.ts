/** Deciding that words in a unit's place are that unit, when the sheet has variables of the same names. */
import { note } from "../../budget/index.js"
import { quote, say, withGuess } from "../../errors/index.js"
import type { Real } from "../../numeric/index.js"
import { Dimension, unitSpellings } from "../../units/index.js"
import { ambiguous, unknownName, unknownUnit } from "../../errors/raise.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Phrase, UnitWord, Word } from "../../syntax/tree.js"
import { Measure, sizeOfFactors } from "../../units/algebra/Measure.js"
import { unitNamed } from "../../units/algebra/unitNames.js"
import { isCustomary } from "./customary.js"

/** What a phrase does to the number before it. */
export interface Label {
  readonly measure: Measure
  /** The words that only count, such as `million` or `tokens`, as a factor. */
  readonly count: Real | undefined
  /** Whether the size of one of its units is measured. */
  readonly measured: boolean
}

export interface Names {
  readonly text: string
  isDefined(name: string): boolean
  /** Whether it is a parameter, or the variable of a comprehension or of calculus. */
  isBound(name: string): boolean
}

const onlyCounts = ({ unit }: UnitWord): boolean => unit.dimension.isNone() && unit.size.compare(1) >= 0

const factorOf = ({ text, unit, power }: UnitWord): Measure["factors"][number] => ({ symbol: text, unit, power })

const isMeasured = (words: ReadonlyArray<UnitWord>): boolean => words.some(({ unit }) => unit.measured === true)

export const labelOf = (words: ReadonlyArray<UnitWord>): Label => {
  const counts = words.filter(onlyCounts)
  const factors = words.filter((word) => !counts.includes(word) && !word.power.isZero()).map(factorOf)
  return {
    measure: factors.length === 0 ? Measure.PLAIN : Measure.written(factors),
    count: counts.length === 0 ? undefined : sizeOfFactors(counts),
    measured: isMeasured(words),
  }
}

/** After `to`, every word is shown, and none can be a variable. */
export const targetOf = (text: string, phrase: Phrase): Label => {
  checkGrouping(text, phrase)
  return { measure: Measure.written(phrase.words.map(factorOf)), count: undefined, measured: isMeasured(phrase.words) }
}

export const unitOrVariable = (names: Names, phrase: Phrase, word: UnitWord): Error => {
  const { text } = names
  const { name } = word.unit
  const spellings = [word.text.replace(/(?<=..)s$/, ""), name, `${name}s`]
  const spelling = spellings.find((other) => other !== word.text && !names.isDefined(other) && unitNamed(other)) ?? name
  const joint = word.joint ?? { start: phrase.start - Number(text.charAt(phrase.start - 1) === " "), end: phrase.start }
  const written = text.slice(joint.start, joint.end)
  const operator = written === "-" ? written : /\/|per/.test(written) ? "/" : "*"
  return ambiguous(
    `${quote(word.text)} could be the unit ${name} here, or the variable.`,
    `For the variable, write ${rewrittenLine(text, joint, ` ${operator} `)}. For the unit, write ${rewrittenLine(text, word, spelling)}.`,
    word,
  )
}

/** People write J/mol*K for J/(mol*K), which precedence does not make of it. */
const checkGrouping = (text: string, phrase: Phrase): void => {
  const index = phrase.words.findIndex(({ trailing }) => trailing)
  if (index < 1) return
  const [before, word] = phrase.words.slice(index - 1)
  if (before === undefined || word === undefined) return
  const below = { start: before.joint?.end ?? before.start, end: phrase.end }
  throw ambiguous(
    `${quote(word.text)} could be above the line or below it.`,
    `For below, write ${rewrittenLine(text, below, `(${text.slice(below.start, below.end)})`)}. For above, put it before the /.`,
    word,
  )
}

/** `2 kg*g` is a mass times a g that was never defined, and not a square mass. */
const checkNotForgotten = ({ words }: Phrase): void => {
  const isRepeat = (word: UnitWord, index: number): boolean =>
    word.text === "g" &&
    word.power.sign() > 0 &&
    words.slice(0, index).some(({ unit, power }) => power.sign() > 0 && unit.dimension.equals(Dimension.of("kg")))
  const forgotten = words.find(isRepeat)
  if (forgotten)
    throw unknownName(
      say("notDefined", "g"),
      "For standard gravity, write const.g, or define `g = 9.81 m/s^2`.",
      forgotten,
    )
}

/** Letters that are a coefficient's variable far more often than a tonne, a year or a bit. */
const ALGEBRAIC = /^[abcdtuy]$/

/** Whether `3t^2` in `f(t) = 3t^2` has the variable in it, and no unit. */
export const isCoefficient = (names: Names, { words, after }: Phrase): boolean =>
  words.length === 1 &&
  after !== "certain" &&
  !words[0].upright &&
  ALGEBRAIC.test(words[0].text) &&
  names.isBound(words[0].text)

/** The label that a phrase stands for. Throws where one of its words could as well be a variable. */
export const readPhrase = (names: Names, phrase: Phrase): Label => {
  const { words, after, crowded } = phrase
  const [first] = words
  const isVariable = (word: UnitWord): boolean => !word.upright && names.isDefined(word.text)
  const isLeading = after !== "certain" && isVariable(first)
  const later = words.slice(1).find(isVariable)
  const isSpaced = words.some(
    ({ joint }) => joint && joint.start < joint.end && names.text.slice(joint.start, joint.end).trim() === "",
  )
  if ((isLeading || later) && !(isCustomary(words, isVariable) && !(isSpaced && isLeading && later))) {
    const isDoubtful = after !== "space" || crowded || isSpaced || !first.unit.common || names.isBound(first.text)
    if (isLeading && (isDoubtful || later))
      throw unitOrVariable(names, phrase, later && !isSpaced && !isDoubtful ? later : first)
    if (later) throw unitOrVariable(names, phrase, later)
    note(
      `${first.text} after a number is the unit ${first.unit.name}, not the variable. For the variable, put * before it.`,
      first,
    )
  }
  checkGrouping(names.text, phrase)
  checkNotForgotten(phrase)
  for (const word of words) noteReading(word)
  return labelOf(words)
}

const noteReading = (word: UnitWord): void => {
  const { text, unit } = word
  if (/^rp[ms]$/.test(unit.name))
    note(`${text} counts 2π radians to a revolution. To count revolutions, convert to Hz.`, word)
  else if (unit.dimension.isNone() || /[23]$/.test(text)) return
  else if (!unit.common && text.toLowerCase().replace(/s$/, "") !== unit.name.toLowerCase())
    note(`${text} was read as ${unit.name}.`, word)
}

/** Words that change what a number means, so that just leaving them out would be wrong. */
const INSTEAD: ReadonlyArray<readonly [RegExp, string]> = [
  [
    /^(dB[a-z]{0,3}|decibels?)$/i,
    "Decibels add as plain numbers, so leave the word out. A level x is a power ratio of `10^(x/10)`, and x dBm is `10^(x/10) mW`.",
  ],
  [/^(psi|bar|kPa)g$/i, "Leave out the g. For an absolute pressure, add the air's, as in `32 psi + 1 atm`."],
  [
    /^(business|working|workdays?|weekdays?)$/i,
    "Write workday(date, n) to move a date, or networkdays(from, to) to count.",
  ],
  [/^[kmgt]i?b$/i, "Case tells bytes from bits: write MB or GB for bytes, and Mb or Gb for bits. A millibar is mbar."],
  [/^(h|hr|m|min)\d/, "Put a space between the parts, as in `2 h 30 min`."],
]

export const notAUnit = (word: Word, advice: string): Error =>
  unknownUnit(
    say("notAUnit", word.text),
    INSTEAD.find(([pattern]) => pattern.test(word.text))?.[1] ?? withGuess(word.text, unitSpellings(), advice),
    word,
  )
