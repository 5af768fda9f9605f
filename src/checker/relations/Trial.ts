/** Gathers the relations that are proposed for one figure, and gives each its odds against the figure's being a given. */
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import type { Figure } from "../find/Figure.js"
import type { Account } from "../judge/Account.js"
import { type Clues, cluesOfOperand, cluesOfPair, cluesOfResult, cluesOfWay } from "./clues.js"
import { type Derivation, type Operand, ZERO } from "./Derivation.js"
import { type Fit, fitOf, isMoment, type Leeway, likenessOf } from "./evidence.js"
import { weightOf } from "./weights.js"

/** What is said of a relation where it is proposed. */
export interface Terms extends Leeway {
  /** Its operands, in its own order, and the relation that gave one of them. */
  readonly parts?: ReadonlyArray<Derivation>
  readonly first?: readonly [relation: string, parts: ReadonlyArray<Derivation>] | undefined
  readonly clues?: Clues
  /** The run that it adds up, of which a slip may leave one out. */
  readonly whole?: ReadonlyArray<Figure>
  /** Whether the value has the figure's own unit and sign already. */
  readonly isFinal?: boolean
  /** The row of the figure, if the relation is of its table. */
  readonly row?: Span
  /** Whether the wording or the layout names both the relation and its operands, so that few other clues are asked. */
  readonly isSpeltOut?: boolean | undefined
  /** Whether it is only one way to read the text, so that missing it is no mistake. */
  readonly isBlameless?: boolean
}

export interface Proposal {
  readonly relation: string
  readonly derivation: Derivation
  readonly terms: Terms
  /** How its unit suits the figure's. */
  readonly units: string
  /** None if the figure could only be a slip for it. Either way, `bits` is what the value says. */
  readonly fit: Fit | undefined
  readonly bits: number
  odds: number
}

/** The share of results that are taken to be slips, before anything is known of them. */
const SLIPS = 1 / 8
export const [MOST_BEFORE, MOST_AHEAD] = [30, 4]
const [TRIAL_COST, OFFER_COST, WEIGHING_COST] = [40_000, 150, 3_000]

/** How a value of one kind suits a figure of another, if it can. */
const unitsOf = (kind: string, figure: Figure): string | undefined => {
  if (kind === figure.kind) return "sameUnit"
  if (kind === "%" || figure.kind === "%") return undefined
  if (kind === "money") return figure.kind === "" ? "unitDropped" : undefined
  if (figure.kind === "money") return kind === "" || kind === "?" ? "moneyGained" : undefined
  return kind === "?" ? "unitUnknown" : kind === "" || figure.kind === "" ? "unitUnsaid" : "otherUnit"
}

/** Far off, only a shifted point or two swapped digits can be a slip. A swap changes the digits by a multiple of nine. */
const isInReach = (figure: Figure, value: number): boolean => {
  const ratio = value / figure.value
  const steps = (value - figure.value) / figure.step
  if ((ratio > 1 / 3 && ratio < 3) || Math.abs(steps) <= 0.5 || isMoment(figure)) return true
  return ratio > 0.09 && ratio < 11 && (Math.round(steps) % 9 === 0 || ratio < 0.101 || ratio > 9.9)
}

const ROW_NAMES = new Map<string, string[]>()

/** The row of weights for a relation's way, or for its operand at a place from 1. A name made once is hashed once. */
const rowOf = (relation: string, place: number): string => {
  if (!ROW_NAMES.has(relation))
    ROW_NAMES.set(
      relation,
      ["w", 1, 2, 3].map((part) => `${relation}.${part}.`),
    )
  return ROW_NAMES.get(relation)?.[place] ?? ""
}

export class Trial {
  /** The first stands for every relation that is not tried. Any value fits it. */
  readonly proposals: Proposal[] = []
  /** The figures that this one may have been worked out from, each with its clues. */
  readonly near = new Map<Figure, Clues>()
  /** Those of its own kind, and those before it in its sentence that nothing has been worked out from. */
  readonly peers: ReadonlyArray<Figure>
  readonly loose: ReadonlyArray<Figure>
  /** How much the figure reads as a result: the clues, and their bits. */
  private readonly clues: Clues
  readonly prior: number

  constructor(
    readonly figure: Figure,
    figures: ReadonlyArray<Figure>,
    readonly account: Account,
  ) {
    spend(TRIAL_COST)
    const [{ index, sentence, kind }, rivals] = [figure, new Map<string, number>()]
    const [before, after] = [
      figures.slice(Math.max(0, index - MOST_BEFORE), index),
      figures.slice(index + 1, index + 1 + MOST_AHEAD),
    ]
    for (const x of [...before.toReversed(), ...after.filter((x) => x.sentence === sentence)]) {
      const nearer = x.index > index ? 0 : (rivals.get(x.kind) ?? 0)
      rivals.set(x.kind, nearer + (account.used.has(x) ? 0.5 : 1))
      this.near.set(x, cluesOfOperand(x, figure, nearer, account))
    }
    const own = before.filter((x) => x.sentence === sentence && x.role !== "cell")
    this.loose = own.filter((x) => !account.used.has(x) && isMoment(x) === isMoment(figure))
    this.peers = [...before.slice(-16), ...after].filter((x) => x.kind === kind)
    this.clues = cluesOfResult(figure, before.slice(-16), after[0]?.sentence !== sentence, account)
    this.prior = weightOf("any", this.clues)
    this.add("unknown", ZERO, {}, "", { bits: 0, confirms: false }, 0)
  }

  /** The likeliest of the near figures, in that order. Each value counts once, and a suspect also as what it should be. */
  operands(most: number): Operand[] {
    const ranked: Array<{ x: Figure; rank: number }> = []
    this.near.forEach((clues, x) => {
      if (x.value !== 0 && (x.value !== 1 || x.role !== "word"))
        ranked.push({ x, rank: weightOf("operand", clues) + (this.loose.includes(x) ? 2 : 0) })
    })
    const figures: Figure[] = []
    const operands: Operand[] = []
    for (const { x } of ranked.sort((a, b) => b.rank - a.rank)) {
      if (figures.some((y) => y.value === x.value && y.kind === x.kind && y.sentence !== x.sentence)) continue
      operands.push(this.account.operand(x))
      if (this.account.corrections.has(x)) operands.push(this.account.operand(x, true))
      if (figures.push(x) === most) break
    }
    return operands
  }

  /** Whether a relation holds so well that no further one need be tried. */
  isSettled(): boolean {
    return this.proposals.some((x) => x.fit?.confirms && x.odds > 200)
  }

  offer(relation: string, x: Derivation, terms: Terms): void {
    spend(OFFER_COST)
    const { figure } = this
    const signed = figure.value < 0 && x.value > 0 ? ZERO.minus(x) : x
    if (terms.isFinal) return this.keep(relation, x, 1, terms, "sameUnit")
    const factor = x.size / figure.size
    const thousands = Math.abs(x.value) > Math.abs(figure.value) ? 1e-3 : 1e3
    const mayScale = (x.kind === "?" || factor !== 1) && isInReach(figure, signed.value * factor)
    const mayShift =
      figure.unit && x.kind !== figure.kind && x.kind !== "money" && isInReach(figure, signed.value * thousands)
    if (!mayScale && !mayShift && !isInReach(figure, signed.value)) return
    const unitsWork = (x.kind === "?" || factor !== 1) && x.dimension.equals(figure.dimension)
    const isScaled = mayScale && unitsWork
    if (isScaled) this.keep(relation, signed, factor, terms, figure.dimension.isNone() ? "sameUnit" : "unitsWork")
    // Where the units say what the factor is, a figure that leaves it out is not confirmed.
    const isOff = unitsWork && !figure.dimension.isNone() && Math.abs(factor - 1) > 0.05
    const bare = isOff ? { ...terms, isGuess: true, isBlameless: true } : terms
    if (!isScaled || factor !== 1) this.keep(relation, signed, 1, bare, unitsOf(x.kind, figure))
    // Where the units are not all given, the result may still be in thousands or thousandths of them.
    if (mayShift && !isScaled) this.keep(relation, signed, thousands, bare, "thousands")
  }

  private keep(relation: string, unscaled: Derivation, factor: number, terms: Terms, units: string | undefined): void {
    if (units === undefined || !isInReach(this.figure, unscaled.value * factor)) return
    const x = factor === 1 ? unscaled : unscaled.scaled(factor)
    const fit = fitOf(this.figure, x.value, x.slack, terms)
    if (!fit && terms.isBlameless) return
    const bits = fit?.bits ?? likenessOf(this.figure, x, terms.whole)
    // What is spelt out need not be nearly right.
    this.add(relation, x, terms, units, fit, terms.isSpeltOut && !terms.row && bits > -3 ? Math.max(2, bits) : bits)
  }

  private add(
    relation: string,
    derivation: Derivation,
    terms: Terms,
    units: string,
    fit: Fit | undefined,
    bits: number,
  ): void {
    const proposal = { relation, derivation, terms, units, fit, bits, odds: 0 }
    proposal.odds = this.oddsOf(proposal)
    if (proposal.odds > 1e-4 || relation === "unknown") this.proposals.push(proposal)
  }

  /** Gives `count` each set of a proposal's clues, with the row of weights that applies to it. */
  eachGround(proposal: Proposal, count: (row: string, clues: Clues) => void): void {
    const { relation, terms } = proposal
    const { wording } = this.figure
    if (terms.isSpeltOut)
      return count("spelt", [relation, ...wording, ...(terms.clues ?? []), terms.isBlameless ? "blameless" : "plain"])
    count("any", this.clues)
    if (relation === "unknown") return count(relation, this.clues)
    count(relation, wording)
    const countStep = (name: string, parts: ReadonlyArray<Derivation>, way: string[]): void => {
      way.push(...cluesOfPair(parts, this))
      count("way", way)
      count(rowOf(name, 0), way)
      parts.forEach(({ leaf }, place) => {
        if (leaf?.figure) count("operand", this.near.get(leaf.figure) ?? [])
        if (leaf?.figure) count(rowOf(name, place + 1), leaf.figure.wording)
      })
    }
    countStep(relation, terms.parts ?? [], cluesOfWay(proposal, this))
    if (terms.first) countStep(terms.first[0], terms.first[1], [])
  }

  /** A wrong figure is as often carried on as put right. Its mistake is not counted again in what is worked out from it. */
  oddsOf(proposal: Proposal): number {
    const { fit, terms, derivation } = proposal
    let { bits } = proposal
    if (!fit && bits < (terms.first ? 1 : terms.row ? -3 : 0)) return 0
    spend(WEIGHING_COST)
    const { account } = this
    let share = fit ? 1 : SLIPS
    for (const { figure, isCorrection } of derivation.leaves()) {
      const suspicion = figure ? account.suspicionOf(figure) : 0
      // A correction that was worked out from this figure would only give the figure back.
      if (figure && isCorrection && (!fit || account.corrections.get(figure)?.figures.includes(this.figure))) return 0
      share *= isCorrection ? suspicion / (2 + suspicion) : fit ? 1 : 1 / (1 + suspicion)
    }
    this.eachGround(proposal, (row, clues) => (bits += row === "any" ? this.prior : weightOf(row, clues)))
    return share * 2 ** bits
  }
}

export const best = (some: ReadonlyArray<Proposal>): Proposal | undefined =>
  some.reduce((most, x) => (most && most.odds >= x.odds ? most : x), some[0])
