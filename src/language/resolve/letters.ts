/** One letter after a number, where only the rest of the sheet can show whether it is the unit. */
import { quote } from "../../errors/index.js"
import { ambiguous } from "../../errors/raise.js"
import { tensOf } from "../../syntax/amounts.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import { assignedIn, hasNames, type Phrase, type Statement } from "../../syntax/tree.js"
import type { Measure } from "../../units/algebra/Measure.js"
import { isCurrency } from "../../units/algebra/unitNames.js"
import { type Names, unitOrVariable } from "./units.js"

const mayScale = ({ words, after }: Phrase): boolean =>
  after === "digit" && words.length === 1 && words[0].power.isOne() && /^[KBbTm]$/.test(words[0].text)

const scaleOrUnit = (text: string, { words: [word] }: Phrase): Error =>
  ambiguous(
    `${quote(word.text)} could scale the number, or be the unit ${word.unit.name}.`,
    `For the scale, write ${rewrittenLine(text, word, `e${tensOf(word)}`)}. For the unit, write ${rewrittenLine(text, word, ` ${word.text}`)}.`,
    word,
  )

/** Whether it stands as a formula would have it: `1.5 d` is a multiple of a length, and `0.5 m * v^2` starts a product. */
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

  constructor(private readonly names: Names) {}

  sawVariable(name: string): void {
    this.read.add(name)
  }

  sawMeasure({ factors }: Measure): void {
    for (const { unit } of factors) for (const [base] of unit.dimension.powers) this.bases.add(base)
  }

  sawAmount(phrase: Phrase, measure: Measure): void {
    const [{ text, upright }, second] = phrase.words
    const isLetter = second === undefined && text.length === 1 && !upright && phrase.after !== "certain"
    if (isLetter && this.names.isDefined(text)) this.shadowed.push(phrase)
    else if (isLetter && mayScale(phrase)) this.tight.push(phrase)
    else this.sawMeasure(measure)
  }

  /** `300K` is a unit beside temperatures and `1.5T` beside currents. `67m` is one unless it stands beside money alone. */
  private isUnit({ words: [{ text }] }: Phrase, variables: ReadonlyArray<string>): boolean {
    const { bases } = this
    if (text === "K") return bases.has("K") || variables.some((name) => TEMPERATURE.test(name))
    if (text === "T") return bases.has("A")
    return text === "m" && (bases.has("m") || ![...bases].some(isCurrency))
  }

  /** The variables that are given a value and never used. */
  private idle(statements: ReadonlyArray<Statement>): Set<string> {
    const given = statements.flatMap((one) =>
      one.kind === "assign" && "text" in one.pattern && !hasNames(one.value) ? one.pattern.text : [],
    )
    return new Set(given.filter((name) => !this.read.has(name)))
  }

  /** `2 L` is litres though L is a variable, unless the sheet has no other unit, or has no other use for L. */
  check(statements: ReadonlyArray<Statement>): void {
    const { names, tight, shadowed } = this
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
