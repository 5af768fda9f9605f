/** What the words in a unit's place stand for. */
import type { Real } from "../../numeric/index.js"
import type { Phrase, UnitWord } from "../../syntax/tree.js"
import { type Factor, Measure, sizeOfFactors } from "../../units/algebra/Measure.js"

/** What a phrase does to the number before it. */
export interface Label {
  readonly measure: Measure
  /** The words that only count, such as `million` or `tokens`, as a factor. */
  readonly count: Real | undefined
  /** Whether the size of one of its units is measured. */
  readonly measured: boolean
}

const onlyCounts = ({ unit }: UnitWord): boolean => unit.dimension.isNone() && unit.size.compare(1) >= 0

const factorOf = ({ text, unit, power }: UnitWord): Factor => ({ symbol: text, unit, power })

const isMeasured = (words: ReadonlyArray<UnitWord>): boolean => words.some(({ unit }) => unit.measured === true)

export const labelOf = (words: ReadonlyArray<UnitWord>): Label => {
  const counts: UnitWord[] = []
  const factors: Factor[] = []
  for (const word of words) {
    if (onlyCounts(word)) counts.push(word)
    else if (!word.power.isZero()) factors.push(factorOf(word))
  }
  return {
    measure: factors.length === 0 ? Measure.PLAIN : Measure.written(factors),
    count: counts.length === 0 ? undefined : sizeOfFactors(counts),
    measured: isMeasured(words),
  }
}

/** After `to`, every word is shown, and none can be a variable. */
export const targetOf = (phrase: Phrase): Label => {
  return { measure: Measure.written(phrase.words.map(factorOf)), count: undefined, measured: isMeasured(phrase.words) }
}

/** Whether the one word after a number is a bound variable, as the t of `f(t) = 3t^2` is, and so no unit. */
export const isCoefficient = (names: { isBound(name: string): boolean }, { words, after }: Phrase): boolean =>
  words.length === 1 && after !== "certain" && !words[0].upright && names.isBound(words[0].text)
