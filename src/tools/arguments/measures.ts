/** Units and values with units, read by the grammar of sheets. This loads the language, so import it on first use. */
import { aside } from "../../budget/index.js"
import {
  amending,
  corrected,
  invalid,
  quote,
  say,
  type Span,
  syntax,
  tooMuch,
  unknownUnit,
  unsupported,
} from "../../errors/index.js"
import { checkGrouping, guardsFor, noteReading, valueOfTree, vocabulary } from "../../language/index.js"
import { Real } from "../../numeric/index.js"
import { lexSheet } from "../../syntax/lexer.js"
import { parseSheet } from "../../syntax/statements.js"
import { parseTarget } from "../../syntax/targets.js"
import type { Node, Target, UnitWord } from "../../syntax/tree.js"
import { childrenOf, isAmount } from "../../syntax/walk.js"
import { fold } from "../../text/index.js"
import * as Units from "../../units/index.js"
import { Doubt, type Quantity, routeOf } from "../../values/index.js"
import { asReal } from "../../values/Scalar.js"

export { printSplit } from "../../units/index.js"

/** An argument's name, and the text that was sent in it. */
export type Sent = readonly [argument: string, text: string]

export interface Converted {
  readonly amount: Real
  readonly route: Units.Route
  /** Set if several units were asked for. The amount is in the last. */
  readonly split: { readonly steps: Units.Steps; readonly names: string } | undefined
  /** Whether it rests on the size of a measured unit, and so is not exact. */
  readonly isMeasured: boolean
}

const MOST_CHARACTERS = 200
const FOR_FORMULAS = "For a formula with variables or functions, use calculate."
const UNIT_ADVICE = `Write the unit's full English name, or its size in other units, as in \`2.5 cm\`. ${FOR_FORMULAS}`

const within = <A>([argument, text]: Sent, read: () => A): A =>
  amending(
    () => ({ argument }),
    () => {
      if (text.length <= MOST_CHARACTERS) return read()
      throw tooMuch(`A unit, or a value with units, can have at most ${MOST_CHARACTERS} characters.`, FOR_FORMULAS)
    },
  )

/** The unit in full words, so that a caller can see how it was read. */
export const spelledOut = ({ factors }: Units.Measure): string =>
  Units.asQuotient(factors.map(({ unit, power }) => [unit.name, power]))

/** A currency has no fixed size, and nor has a box or a tablet, which a sheet would count as 1. */
const checkSizes = (text: string, { phrases }: Target): void => {
  for (const word of phrases.flatMap(({ words }) => words)) {
    if (word.unit.dimension.powers.some(([base]) => Units.isCurrency(base))) {
      const advice = "Look up the exchange rate, and multiply by it with calculate."
      throw unknownUnit(`${quote(word.text)} is a currency, and there are no live rates.`, advice, word)
    }
    if (Units.isCountingWord(word.text) && Units.findUnit(word.text) === undefined)
      throw Units.notAUnit(word, (unit) => corrected(text, word, unit), UNIT_ADVICE)
  }
}

/** Its spans start at `offset`. */
const readTarget = (sent: Sent, offset = 0): Target =>
  within(sent, () => {
    const [, text] = sent
    const target = parseTarget(lexSheet(text, "quantity"), UNIT_ADVICE)
    for (const phrase of target.phrases) checkGrouping(text, phrase)
    checkSizes(text, target)
    return offset === 0
      ? target
      : aside(() => parseTarget(lexSheet(" ".repeat(offset) + text, "quantity"), UNIT_ADVICE))
  })

const measureOf = (words: ReadonlyArray<UnitWord>): Units.Measure =>
  Units.Measure.written(words.map(({ text, unit, power }) => ({ symbol: text, unit, power })))

const measuresOf = ({ phrases }: Target): Units.Measure[] => phrases.map(({ words }) => measureOf(words))

const splitOf = (to: Sent, measures: ReadonlyArray<Units.Measure>): Converted["split"] =>
  measures.length < 2
    ? undefined
    : { steps: within(to, () => Units.stepsOf(measures, wholeOf(to))), names: measures.map(spelledOut).join(" + ") }

const wholeOf = ([, text]: Sent): Span => ({ start: 0, end: text.length })

/** `amount` of the unit `from`, in the unit `to`. */
export const convertAmount = (amount: Real, from: Sent, to: Sent): Converted => {
  // Two units of one kind are a product here, and no split.
  const words = readTarget(from).phrases.flatMap((phrase) => phrase.words)
  for (const word of words) noteReading(word)
  const source = within(from, () => measureOf(words))
  const measures = within(to, () => measuresOf(readTarget(to)))
  const split = splitOf(to, measures)
  const route = amending(
    ({ _tag }) => {
      const blamed = _tag === "IncompatibleUnits" ? to : from
      return { argument: blamed[0], position: wholeOf(blamed) }
    },
    () => Units.routeBetween(source, measures.at(-1) ?? Units.Measure.PLAIN, true),
  )
  amending(
    () => ({ argument: "value" }),
    () => Units.checkAmount(route, amount),
  )
  const isMeasured = Units.measuredOn(route) !== undefined
  return { amount: Units.along(route, amount, Units.REAL_AMOUNTS), route, split, isMeasured }
}

/** What joins the parts of `5 ft, 6 in` and `5 feet and 6 inches`, and the x or `by` between two sizes. */
const [JOINT, TIMES] = [
  /(?<=[\p{L}'"′″”.] *)(?:,|\band\b)(?= *[\d.¼-¾])/gu,
  /(?<=[\d'"′″” ])(?<!\b0)(?:x|by)(?= *[\d.¼-¾])/g,
]

const ARITHMETIC = new Set<Node["kind"]>(["number", "name", "amount", "group", "unary", "chain"])

const checkArithmetic = (node: Node): void => {
  if (!ARITHMETIC.has(node.kind))
    throw unsupported("A value has only numbers, units and arithmetic.", FOR_FORMULAS, node)
  for (const child of childrenOf(node)) checkArithmetic(child)
}

const readValue = (sent: Sent): Node =>
  within(sent, () => {
    const plain = fold(sent[1])
    if (/^[^\p{L}'"′″”°℃℉%‰‱]*$/u.test(plain.replace(/(?<=\d)e[-+]?\d/gi, "")))
      throw invalid(say("noUnit"), "Say which unit it is in, as in `5 ft`.", wholeOf(sent))
    // In a sheet these would make a tuple or a condition, or be names. Here they can mean nothing else.
    const text = sent[1]
      .replace(JOINT, (joint) => " ".repeat(joint.length))
      .replace(TIMES, (sign) => "*".padEnd(sign.length))
    const [only, second] = parseSheet(lexSheet(text, "quantity"), vocabulary).statements
    if (only?.kind !== "value" || second !== undefined)
      throw syntax("Expected one value, with its units.", FOR_FORMULAS, second ?? only)
    checkArithmetic(only.value)
    return only.value
  })

/** A value with its units, such as `5 ft 6 in * 2`, in the unit `to`. It is worked out as a sheet's `value to unit` is. */
export const convertValue = (value: Sent, to: Sent): Converted => {
  const operand = readValue(value)
  // The unit has a line of its own, so that a rewrite shows only the argument that it corrects.
  const [text, offset] = [`${value[1]}\n${to[1]}`, value[1].length + 1]
  const target = readTarget(to, offset)
  const measures = within(to, () => measuresOf(target))
  const split = splitOf(to, measures)
  const guards = guardsFor({ text, isPython: false })
  let source: Quantity | undefined
  const conversion: typeof guards.conversion = (node, before, after) => {
    source = before.asQuantity("A conversion")
    guards.conversion(node, before, after)
  }
  const { value: result, doubt } = amending(
    ({ _tag, position }) => {
      if (position === undefined || position.end < offset) return { argument: value[0] }
      const blamed = _tag === "IncompatibleUnits" || position.start >= offset ? to : value
      return { argument: blamed[0], position: wholeOf(blamed) }
    },
    () =>
      valueOfTree({ kind: "convert", operand, target, start: operand.start, end: text.length }, text, {
        guards: { ...guards, conversion },
      }),
  )
  const converted = result.asQuantity("A conversion")
  const route = aside(() => routeOf(source ?? converted, measures.at(-1) ?? converted.measure, isAmount(operand)))
  const isMeasured = isAmount(operand) ? Units.measuredOn(route) !== undefined : (doubt & Doubt.inexact) !== 0
  return { amount: within(value, () => asReal(converted.amount, "A conversion")), route, split, isMeasured }
}
