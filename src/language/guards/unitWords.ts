/** Words in a unit's place, which may be meant as the sheet's variables of the same names, or be grouped another way. */
import { note } from "../../budget/index.js"
import { ambiguous, quote, say, unknownName } from "../../errors/index.js"
import { tensOf } from "../../syntax/amounts.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Node, NodeOf, Phrase, UnitWord } from "../../syntax/tree.js"
import { ALGEBRAIC } from "../../syntax/unitWords.js"
import { unitNamed } from "../../units/algebra/unitNames.js"
import { Dimension } from "../../units/index.js"
import { isCustomary } from "../resolve/customary.js"
import type { Names } from "../resolve/Program.js"
import { bracketed } from "./written.js"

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
export const checkGrouping = (text: string, phrase: Phrase): void => {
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

/** Throws where one of its words, which `isVariable` picks out, could as well be the variable. */
const checkVariables = (names: Names, phrase: Phrase, isVariable: (word: UnitWord) => boolean): void => {
  const { words, after, crowded } = phrase
  const [first] = words
  const isLeading = after !== "certain" && isVariable(first)
  const later = words.slice(1).find(isVariable)
  const isSpaced = words.some(
    ({ joint }) => joint && joint.start < joint.end && names.text.slice(joint.start, joint.end).trim() === "",
  )
  // In `f(m, s) = 2m/s`, even a customary compound may be algebra.
  const isAlgebra = isLeading && later && (isSpaced || words.every(({ text }) => names.isBound(text)))
  if ((isLeading || later) && (isAlgebra || !isCustomary(words, isVariable))) {
    const isDoubtful = after !== "space" || crowded || isSpaced || !first.unit.common || names.isBound(first.text)
    if (isLeading && (isDoubtful || later))
      throw unitOrVariable(names, phrase, later && !isSpaced && !isDoubtful ? later : first)
    if (later) throw unitOrVariable(names, phrase, later)
    note(
      `${first.text} after a number is the unit ${first.unit.name}, not the variable. For the variable, put * before it.`,
      first,
    )
  }
}

const checkPhrase = (names: Names, phrase: Phrase): void => {
  const { words } = phrase
  if (!names.labels.has(phrase) && ALGEBRAIC.test(words[0].text)) return
  const isVariable = (word: UnitWord): boolean => !word.upright && names.isDefined(word.text)
  if (words.some(isVariable)) checkVariables(names, phrase, isVariable)
  checkGrouping(names.text, phrase)
  checkNotForgotten(phrase)
  for (const word of words) noteReading(word)
}

/** A short spelling of a rare unit may have been meant for something else. */
export const noteReading = (word: UnitWord): void => {
  const { text, unit } = word
  if (unit.name === "rpm" || unit.name === "rps")
    note(`${text} counts 2π radians to a revolution. To count revolutions, convert to Hz.`, word)
  else if (unit.common || unit.dimension.isNone() || unit.assumed !== undefined || !/^[a-zµμ]{1,4}$/i.test(text)) return
  else if (text.toLowerCase().replace(/s$/, "") !== unit.name.toLowerCase())
    note(`${text} was read as ${unit.name}.`, word)
}

const checkScale = (names: Names, { start, scale }: NodeOf<"number">): void => {
  const { text } = names
  if (
    scale === undefined ||
    /\p{Sc}/u.test(text.charAt(start - 1)) ||
    scale.text.length > 2 ||
    !names.isDefined(scale.text)
  )
    return
  throw ambiguous(
    `${quote(scale.text)} could scale the number, or be the variable.`,
    `For the variable, write ${rewrittenLine(text, scale, ` * ${scale.text}`)}. For the scale, write ${rewrittenLine(text, scale, `e${tensOf(scale)}`)}.`,
    scale,
  )
}

/** A unit binds tighter than a division and a variable does not, so `x / km/h` has two readings. */
const checkBareUnits = ({ text, meanings }: Names, { links }: NodeOf<"chain">): void => {
  for (const { operator, operand } of links) {
    const word = operand.kind === "chain" ? operand.first : operand
    if (
      operator !== "/" ||
      word.kind !== "name" ||
      word.compound?.start !== word.start ||
      text.charAt(word.start - 1) !== " "
    )
      continue
    const meaning = meanings.get(word)
    if (meaning?.kind === "known" && meaning.isUnit === true)
      throw ambiguous(
        "It is not clear how much of this is below the line.",
        `Write ${bracketed(text, word.compound)}.`,
        word,
      )
  }
}

export const checkUnitWords = (node: Node, names: Names): void => {
  if (node.kind === "number") checkScale(names, node)
  else if (node.kind === "amount") checkPhrase(names, node.phrase)
  else if (node.kind === "chain") checkBareUnits(names, node)
  else if (node.kind === "convert") for (const phrase of node.target.phrases) checkGrouping(names.text, phrase)
}
