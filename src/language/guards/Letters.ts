/** One letter after a number, where only the rest of the sheet can show whether it is the unit. */
import { ambiguous, quote } from "../../errors/index.js"
import { tensOf } from "../../syntax/amounts.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { Node, Phrase, Statement, Word } from "../../syntax/tree.js"
import { assignedIn, hasNames } from "../../syntax/walk.js"
import type { Measure } from "../../units/algebra/Measure.js"
import { isCurrency } from "../../units/algebra/unitNames.js"
import type { Names } from "../resolve/Program.js"
import { unitOrVariable } from "./unitWords.js"

const mayScale = ({ words, after }: Phrase): boolean =>
  after === "digit" && words.length === 1 && words[0].power.isOne() && /^[KBbTm]$/.test(words[0].text)

const scaleOrUnit = (text: string, { words: [word] }: Phrase): Error =>
  ambiguous(
    `${quote(word.text)} could scale the number, or be the unit ${word.unit.name}.`,
    `For the scale, write ${rewrittenLine(text, word, `e${tensOf(word)}`)}. For the unit, write ${rewrittenLine(text, word, ` ${word.text}`)}.`,
    word,
  )

/**
 * Whether a letter after a number looks like a variable: it is d, l, L or t, or it starts a product such as `0.5 m *
 * v^2`.
 */
const looksMultiplied = (text: string, { words: [word], start, end }: Phrase): boolean =>
  /^[dlLt]$/.test(word.text) ||
  (/(?<![\d.])(0?\.5|2) $/.test(text.slice(Math.max(0, start - 5), start)) && text.startsWith(" *", end))

const hasVolume = ({ factors }: Measure): boolean =>
  factors.some(({ unit }) => unit.dimension.powerOf("m").equals(3) || !unit.dimension.powerOf("mol").isZero())

const basesOf = (measures: ReadonlyArray<Measure>): Set<string> =>
  new Set(measures.flatMap(({ factors }) => factors.flatMap(({ unit }) => unit.dimension.powers.map(([base]) => base))))

const TEMPERATURE = /^(T(?![a-z]{2})|[Tt]emp)/

/** Collects what a sheet does with units and names while it is resolved, and judges its letters afterwards. */
export class Letters {
  private readonly measures: Measure[] = []
  private readonly read = new Set<string>()
  private readonly tight: Phrase[] = []
  private readonly shadowed: Phrase[] = []

  /** The M of `0.5M`. */
  private molar: Word | undefined

  saw(node: Node, names: Names): void {
    const { kind } = node
    if (kind === "name" || kind === "member") {
      const meaning = names.meanings.get(node)
      if (meaning?.kind === "variable") this.read.add(meaning.variable.name)
      else if (meaning?.kind === "known" && meaning.value.kind === "quantity") this.measures.push(meaning.value.measure)
    } else if (kind === "amount") this.sawPhrase(names, node.phrase)
    else if (kind === "convert") for (const phrase of node.target.phrases) this.sawPhrase(names, phrase)
    else if (kind === "number" && node.scale?.text === "M" && !/\p{Sc}/u.test(names.text.charAt(node.start - 1)))
      this.molar ??= node.scale
  }

  private sawPhrase(names: Names, phrase: Phrase): void {
    const measure = names.labels.get(phrase)?.measure
    if (measure === undefined) return
    const { text, upright } = phrase.words[0]
    const isLetter = phrase.words.length === 1 && text.length === 1 && !upright && phrase.after !== "certain"
    if (isLetter && names.isDefined(text)) this.shadowed.push(phrase)
    else if (isLetter && mayScale(phrase)) this.tight.push(phrase)
    else this.measures.push(measure)
  }

  /**
   * Whether a letter that could be a scale is surely a unit: K if the sheet has temperatures, T if it has currents, and
   * m unless it has money and no lengths.
   */
  private isUnit({ words: [{ text }] }: Phrase, variables: ReadonlyArray<string>, bases: ReadonlySet<string>): boolean {
    if (text === "K") return bases.has("K") || variables.some((name) => TEMPERATURE.test(name))
    if (text === "T") return bases.has("A")
    return text === "m" && (bases.has("m") || ![...bases].some(isCurrency))
  }

  /** The variables that are given a value and never used. */
  private idle(statements: ReadonlyArray<Statement>): Set<string> {
    const given = statements.flatMap((one) =>
      one.kind === "assign" && one.targets[0]?.kind === "name" && !hasNames(one.value) ? one.targets[0].text : [],
    )
    return new Set(given.filter((name) => !this.read.has(name)))
  }

  /**
   * Refuses letters that stay in doubt. `2 L` is litres though L is a variable, unless the sheet has no other unit, or
   * no other use for L.
   */
  check(statements: ReadonlyArray<Statement>, names: Names): void {
    const { tight, shadowed, molar, measures } = this
    if (molar && measures.some(hasVolume)) {
      const as = (word: string): string => rewrittenLine(names.text, molar, word)
      throw ambiguous(
        "M could be a million, or molar.",
        `For a million, write ${as("e6")}. For molar, write ${as(" M")}.`,
        molar,
      )
    }
    if (tight.length + shadowed.length === 0) return
    const bases = basesOf(measures)
    const variables = [...assignedIn(statements)]
    const kinds = new Map(tight.toReversed().map((phrase) => [phrase.words[0].text, phrase]))
    const scaled = [...kinds.values()].find((phrase) => !this.isUnit(phrase, variables, bases))
    if (scaled) throw scaleOrUnit(names.text, scaled)
    const idle = this.idle(statements)
    for (const phrase of shadowed) {
      const [word] = phrase.words
      const isWanted = idle.has(word.text) && looksMultiplied(names.text, phrase)
      if (isWanted || bases.size === 0) throw unitOrVariable(names, phrase, word)
    }
  }
}
