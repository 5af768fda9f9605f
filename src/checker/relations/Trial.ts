/** Weighs the relations that are proposed for one figure, and keeps the best that holds and the best that nearly does. */
import { spend } from "../../budget/index.js"
import type { Figure } from "../find/Figure.js"
import type { Account } from "../judge/Account.js"
import { type Derivation, ZERO } from "./Derivation.js"
import { bitsOf, fitOf, likenessOf, type Terms } from "./evidence.js"

export type Weighed = { readonly derivation: Derivation; readonly terms: Terms; readonly bits: number }

const OFFER_COST = 250
/** No relation that is further-fetched than this is tried. */
const FURTHEST = 10.5

/** What it costs to take a value of one kind for a figure of another. */
const costOfKind = (kind: string, figure: Figure): number => {
  if (kind === figure.kind || (kind === "" && figure.kind === "%")) return 0
  if (kind === "%" || figure.kind === "%") return Infinity
  if (figure.kind === "money") return kind === "" ? 3 : kind === "?" ? 3.5 : Infinity
  if (kind === "money") return figure.kind !== "" ? Infinity : figure.noun === "" ? 2.5 : 4
  return kind === "?" ? 1 : kind === "" || figure.kind === "" ? 1.5 : 2.5
}

export class Trial {
  /** The best relation that confirms the figure, the best that may explain it, and the best that it seems a slip for. */
  held: Weighed | undefined
  possible: Weighed | undefined
  missed: Weighed | undefined
  /** Added to the cost of each relation from here on. */
  surcharge = 0
  /** The highest cost that is still worth proposing. */
  limit: number

  private readonly bits: number

  /** `loose` has the figures before it in its sentence that nothing has been worked out from. */
  constructor(
    readonly figure: Figure,
    readonly account: Account,
    private readonly loose: ReadonlyArray<Figure>,
  ) {
    this.bits = bitsOf(figure, figure.step)
    this.limit = Math.min(FURTHEST, this.bits)
  }

  /** `cost` is that of the relation alone. */
  offer(x: Derivation, cost: number, terms: Terms = {}): void {
    spend(OFFER_COST)
    const [total, { figure }] = [x.cost + cost + this.surcharge, this]
    if (total > this.limit || !Number.isFinite(x.value)) return
    if (terms.isFinal === true) {
      this.weigh(x, total, terms)
      return
    }
    const signed = figure.value < 0 && x.value > 0 ? ZERO.minus(x) : x
    const factor = x.size / figure.size
    const ratio = Math.abs((x.value * factor) / figure.value)
    // Units that come out right are evidence too.
    if ((x.kind === "?" || factor !== 1) && ratio > 0.09 && ratio < 11 && x.dimension.equals(figure.dimension))
      this.weigh(signed.scaled(factor), total - (figure.dimension.isNone() ? 0 : 1), terms)
    this.weigh(signed, total + costOfKind(x.kind, figure), terms)
  }

  private weigh(derivation: Derivation, cost: number, terms: Terms): void {
    const [{ figure }, { value, slack }, { told }] = [this, derivation, terms]
    const ratio = Math.abs(value / figure.value)
    if (cost > this.limit || ratio < 0.09 || (ratio > 11 && figure.value !== 0)) return
    spend(OFFER_COST)
    const fit = fitOf(figure, value, slack, terms)
    // Far off, only a shifted point or a swap can be a slip. A swap changes the digits by a multiple of nine.
    const isSwap = Math.round((value - figure.value) / figure.step) % 9 === 0
    const far = isSwap || Math.abs(Math.abs(Math.log10(ratio)) - 1) < 0.03 ? 5.5 : terms.isSpeltOut ? 2 : -1.5
    const most = ratio > 0.6 && ratio < 1.7 ? Math.max(4, far, this.bits - 3.5) : far
    if (!fit && (told === undefined || told + Math.min(8, most) - cost < (this.missed?.bits ?? 0))) return
    const { figures } = derivation
    spend(OFFER_COST * (12 + figures.length))
    const better = (best: Weighed | undefined, bits: number) =>
      bits > (best?.bits ?? -9) ? { derivation, terms, bits } : best
    // A figure of the sentence that the relation does not use may be what makes the result right.
    const first = figures.reduce((least, { index }) => Math.min(least, index), Infinity)
    const weightOf = ({ index, cues, role }: Figure): number =>
      (index > first || cues.has("aside")) && role !== "word" ? 2 : 0.5
    const unexplained = this.loose.reduce((bits, other) => bits + (figures.includes(other) ? 0 : weightOf(other)), 0)
    if (fit) this.possible = better(this.possible, fit.bits - cost - Math.min(1.5, unexplained / 3))
    if (fit?.confirms) this.held = better(this.held, fit.bits - cost - Math.min(1.5, unexplained / 3))
    if (fit?.confirms) this.limit = Math.min(this.limit, Math.max(4, cost + this.bits - fit.bits + 1))
    if (!fit)
      this.missed = better(this.missed, (told ?? 0) + likenessOf(figure, derivation, terms) - cost - unexplained)
  }
}
