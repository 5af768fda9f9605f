/**
 * How much a value says about a figure, in bits: one more bit makes a coincidence half as likely. A relation counts only
 * if it brings more bits than it took to pick it.
 */
import type { Span } from "../../errors/index.js"
import type { Figure } from "../find/Figure.js"
import type { Derivation } from "./Derivation.js"

/** What is said of a relation where it is proposed. */
export interface Terms {
  /** The bits by which the wording or the layout says that the figure is this. Without them it can only confirm. */
  readonly told?: number | undefined
  /** Whether the wording leaves no doubt which figures it is of, so that it need not be nearly right. */
  readonly isSpeltOut?: boolean
  /** Whether it adds up a whole run, so that a figure that is the sum of fewer has left one out. */
  readonly isWhole?: boolean
  /** Whether the value has the figure's own unit and sign already. */
  readonly isFinal?: boolean
  /** The row of the figure, if the relation is of its table. */
  readonly row?: Span | undefined
  /** Whether trailing zeros may be a rounding though no word says so, as in a conversion. */
  readonly isRough?: boolean
  /** How much further off the value may be before the figure is called wrong. */
  readonly play?: number
  /** Whether it rests on a number that the text does not give, so that it may excuse the figure but not confirm it. */
  readonly isGuess?: boolean
}

/** It does not confirm if the figure only might stand for the value: cut, rounded up or loosely hedged. */
export type Fit = { readonly bits: number; readonly confirms: boolean }

export const isMoment = ({ kind }: Figure): boolean => kind === "date" || kind === "time"

/** What it says to hit a figure within `width`. The figure could as well have been of another order of size. */
export const bitsOf = (figure: Figure, width: number): number =>
  isMoment(figure) ? 9 : Math.log2(Math.max(2, Math.abs(figure.value) / width)) + 2.5

/** The value of one in the last place that is not a zero, which for $5.00 is 1. */
const grainOf = ({ value, step, roughStep }: Figure): number =>
  Math.max(roughStep, step * 10 ** (/0*$/.exec(Math.round(value / step).toString())?.[0].length ?? 0))

/** Whether the figure shows this value. */
export const fitOf = (
  figure: Figure,
  value: number,
  slack: number,
  { isRough, isGuess, play = 0 }: Terms = {},
): Fit | undefined => {
  const { step, roughStep, cues, kind, role } = figure
  const size = isMoment(figure) ? 1 : Math.abs(figure.value)
  const miss = Math.abs(value - figure.value) - 1e-12 * size
  const fit = (width: number, confirms = true): Fit => ({ bits: bitsOf(figure, width), confirms: confirms && !isGuess })
  const isSaid = cues.has("about") || cues.has("bound")
  const [isHedged, sure] = [isSaid || isRough === true, size / (isSaid ? 16 : 40)]
  // Round figures give round results, so an exact match says little more than the digits before the zeros.
  if (miss <= step / 2) return fit(miss <= 0 ? Math.max(step, grainOf(figure) / 4) : step)
  if (miss <= Math.min(roughStep / 2, size / (isHedged ? 16 : 400)) && (isHedged || role !== "cell"))
    return fit(roughStep, miss < sure)
  // Roundings seldom all go the same way, so the far end of what they allow excuses a figure, and does not confirm it.
  if (miss <= step / 2 + slack) return fit(step + 2 * slack, slack < size / 20 && miss <= step / 2 + 0.75 * slack)
  const isLoose = kind !== "%" && role !== "cell" && miss < size / 40
  if (miss <= roughStep / 2 + slack && (isHedged || isLoose)) return fit(roughStep + 2 * slack, isHedged && miss < sure)
  const room = cues.has("bound")
    ? size / 4
    : cues.has("about")
      ? Math.max(size / 250, Math.min(3 * roughStep, size / 25), Math.min(roughStep, size / 8))
      : 0
  const reach = Math.max(step * 0.999, room) + slack + play
  return miss < reach ? fit(2 * reach, false) : undefined
}

/** How two runs of digits differ, if it is in one place or by a swap of neighbours. */
const typoOf = (a: string, b: string): "digit" | "swap" | undefined => {
  const at = Array.from(a).findIndex((digit, place) => digit !== b[place])
  if (a.length !== b.length || at < 0) return undefined
  if (a.slice(at + 1) === b.slice(at + 1)) return "digit"
  return a.slice(at) === b.charAt(at + 1) + b.charAt(at) + b.slice(at + 2) ? "swap" : undefined
}

/** How far off a figure may be, as the logarithm of a ratio, and the bits that each says it was meant to be the value. */
const [DISTANCES, NEARNESS] = [
  [0.06, 0.16, 0.3, 0.5, 1.05],
  [3.5, 3, 2, 0.5, -1.5],
]

/** How much a figure that does not show this value looks like a slip for it. */
export const likenessOf = (figure: Figure, { value, slack, figures, step }: Derivation, terms: Terms = {}): number => {
  const miss = Math.abs(value - figure.value)
  if (isMoment(figure)) return miss <= (figure.kind === "date" ? 31 : 90) ? 3 : -Infinity
  const [ratio, bits] = [Math.abs(Math.log(value / figure.value)), bitsOf(figure, grainOf(figure))]
  const near = NEARNESS[DISTANCES.findIndex((limit) => ratio < limit)] ?? -Infinity
  const digits = (x: number): string => Math.round(Math.abs(x) / figure.step).toString()
  const isTerm = (term: Figure): boolean => Math.abs(Math.abs(term.value) - miss) <= figure.step / 2 + slack
  const typo = miss > Math.abs(value) / 1e4 ? typoOf(digits(value), digits(figure.value)) : undefined
  const likeness = Math.max(
    typo ? Math.min(8, near + bits - 7) : near,
    // Few values are a swap away, however far off that makes them.
    typo === "swap" ? Math.min(5.5, digits(value).length + 2) : near,
    [10, 0.1].some((shift) => Math.abs(value * shift - figure.value) <= figure.step / 2) ? Math.min(5, bits - 4) : near,
    terms.isWhole === true && miss < 0.45 * Math.abs(value) && figures.some(isTerm) ? 4 : near,
    terms.isSpeltOut === true && ratio < 1.1 ? Math.max(2, near + 1) : near,
  )
  if (terms.row !== undefined || terms.isSpeltOut === true) return likeness
  // A value that is all but another figure is no result, and a cell is worked out only by its table's rules.
  const isCopy = figures.length < 3 && figures.some((x) => Math.abs(Math.abs(x.value / value) - 1) < 0.005)
  const isOfRow = (x: Figure): boolean => x.sentence === figure.sentence && x.role === "cell"
  if (isCopy || (figure.role === "cell" && (step?.[0] !== "mul" || figures.some(isOfRow)))) return -Infinity
  return likeness - (figures.some((x) => x.sentence === figure.sentence) ? 0 : 0.5)
}

/** The bits that the text around a sentence's figure adds to its near miss of a value, or takes from it. */
export const settingOf = (figure: Figure, from: Derivation, terms: Terms, all: ReadonlyArray<Figure>): number => {
  const { index, sentence, step, roughStep, kind, cues } = figure
  if (figure.role !== "prose" || terms.row || terms.isSpeltOut || terms.isFinal) return 0
  // A result is led up to, and tends to end its sentence.
  const isLedUpTo = cues.has("result") || from.figures.some((x) => x.sentence === sentence)
  const place = (isLedUpTo ? 0 : -1.9) + (all[index + 1]?.sentence === sentence ? -0.6 : 0)
  // A coincidence is rarer with more digits, and with fewer figures to pick from.
  const digits = Math.min(3, Math.log10(Math.abs(figure.value) / roughStep + 1))
  const rarity = 0.6 * digits + 0.4 * Math.max(0, 4 - Math.log2(1 + index)) - 0.5
  // A figure is likely a given if it is rounder than the value, or if another states the value.
  const isRounder = roughStep > 9 * step && Math.round(from.value / step) % 10 !== 0
  const states = (x: Figure): boolean => x.kind === kind && Math.abs(x.value - from.value) <= x.step / 2
  return place + rarity - (isRounder ? 1.5 : 0) - (all.slice(Math.max(0, index - 12), index + 6).some(states) ? 1.5 : 0)
}
