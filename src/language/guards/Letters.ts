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

const TEMPERATURE = /^(T(?![a-z]{2})|[Tt]emp)/

/** Collects what a sheet does with units and names while it is resolved, and judges its letters afterwards. */
export class Letters {
  private readonly bases = new Set<string>()
  private readonly read = new Set<string>()
  private readonly tight: Phrase[] = []
  private readonly shadowed: Phrase[] = []

  /** The M of `0.5M`. */
  private molar: Word | undefined
  private hasVolume = false

  saw(node: Node, names: Names): void {
    const meaning = node.kind === "name" || node.kind === "member" ? names.meanings.get(node) : undefined
    if (meaning?.kind === "variable") this.read.add(meaning.variable.name)
    else if (meaning?.kind === "known" && meaning.value.kind === "quantity") this.sawMeasure(meaning.value.measure)
    else if (node.kind === "number" && node.scale?.text === "M" && !/\p{Sc}/u.test(names.text.charAt(node.start - 1)))
      this.molar ??= node.scale
    for (const phrase of node.kind === "amount" ? [node.phrase] : node.kind === "convert" ? node.target.phrases : []) {
      const measure = names.labels.get(phrase)?.measure
      if (measure) this.sawAmount(names, phrase, measure)
    }
  }

  private sawMeasure({ factors }: Measure): void {
    this.hasVolume ||= factors.some(
      ({ unit }) => unit.dimension.powerOf("m").equals(3) || !unit.dimension.powerOf("mol").isZero(),
    )
    for (const { unit } of factors) for (const [base] of unit.dimension.powers) this.bases.add(base)
  }

  private sawAmount(names: Names, phrase: Phrase, measure: Measure): void {
    const [{ text, upright }, second] = phrase.words
    const isLetter = second === undefined && text.length === 1 && !upright && phrase.after !== "certain"
    if (isLetter && names.isDefined(text)) this.shadowed.push(phrase)
    else if (isLetter && mayScale(phrase)) this.tight.push(phrase)
    else this.sawMeasure(measure)
  }

  /**
   * Whether a letter that could be a scale is surely a unit: K if the sheet has temperatures, T if it has currents, and
   * m unless it has money and no lengths.
   */
  private isUnit({ words: [{ text }] }: Phrase, variables: ReadonlyArray<string>): boolean {
    const { bases } = this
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
    const { tight, shadowed, molar } = this
    if (molar && this.hasVolume) {
      const as = (word: string): string => rewrittenLine(names.text, molar, word)
      throw ambiguous(
        "M could be a million, or molar.",
        `For a million, write ${as("e6")}. For molar, write ${as(" M")}.`,
        molar,
      )
    }
    if (tight.length + shadowed.length === 0) return
    const variables = [...assignedIn(statements)]
    const kinds = new Map(tight.toReversed().map((phrase) => [phrase.words[0].text, phrase]))
    const scaled = [...kinds.values()].find((phrase) => !this.isUnit(phrase, variables))
    if (scaled) throw scaleOrUnit(names.text, scaled)
    const idle = this.idle(statements)
    for (const phrase of shadowed) {
      const [word] = phrase.words
      const isWanted = idle.has(word.text) && looksMultiplied(names.text, phrase)
      if (isWanted || this.bases.size === 0) throw unitOrVariable(names, phrase, word)
    }
  }
}
