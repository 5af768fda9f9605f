/**
 * How much a value says about a figure, in bits: one more bit makes a coincidence half as likely. A relation counts only
 * if it brings more bits than it took to pick it.
 */
import type { Figure } from "../find/Figure.js"
import type { Derivation } from "./Derivation.js"

export interface Manner {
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
  { isRough, isGuess, play = 0 }: Manner = {},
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

/** Whether two runs of digits differ in one place, or by a swap of neighbours. */
const isTypo = (a: string, b: string): boolean => {
  const at = Array.from(a).findIndex((digit, place) => digit !== b[place])
  const isSwap = a.slice(at) === b.charAt(at + 1) + b.charAt(at) + b.slice(at + 2)
  return a.length === b.length && (a.slice(at + 1) === b.slice(at + 1) || isSwap)
}

/** How far off a figure may be, as the logarithm of a ratio, and the bits that each says it was meant to be the value. */
const [DISTANCES, NEARNESS] = [
  [0.06, 0.16, 0.3, 0.5, 1.05],
  [3.5, 3, 2, 0.5, -1.5],
]

type Terms = { readonly isSpeltOut?: boolean; readonly isWhole?: boolean; readonly row?: object | undefined }

/** How much a figure that does not show this value looks like a slip for it. */
export const likenessOf = (figure: Figure, { value, slack, figures, step }: Derivation, terms: Terms = {}): number => {
  const miss = Math.abs(value - figure.value)
  if (isMoment(figure)) return miss <= (figure.kind === "date" ? 31 : 90) ? 3 : -Infinity
  const [ratio, bits] = [Math.abs(Math.log(value / figure.value)), bitsOf(figure, grainOf(figure))]
  const near = NEARNESS[DISTANCES.findIndex((limit) => ratio < limit)] ?? -Infinity
  const digits = (x: number): string => Math.round(Math.abs(x) / figure.step).toString()
  const isTerm = (term: Figure): boolean => Math.abs(Math.abs(term.value) - miss) <= figure.step / 2 + slack
  const likeness = Math.max(
    isTypo(digits(value), digits(figure.value)) && Math.abs(value - figure.value) > Math.abs(value) / 1e4
      ? Math.max(near, Math.min(8, near + bits - 8))
      : near,
    [10, 0.1].some((shift) => Math.abs(value * shift - figure.value) <= figure.step / 2) ? Math.min(5, bits - 4) : near,
    terms.isWhole === true && miss < 0.45 * Math.abs(value) && figures.some(isTerm) ? 4 : near,
    terms.isSpeltOut === true && ratio < 1.1 ? Math.max(2, near + 1) : near,
  )
  if (terms.row !== undefined || terms.isSpeltOut === true) return likeness
  // A value that is just another figure is no result, and a cell is worked out from others only by its table's rules.
  const isCopy = figures.length < 3 && figures.some((x) => Math.abs(x.value) === Math.abs(value))
  const isOfRow = (x: Figure): boolean => x.sentence === figure.sentence && x.role === "cell"
  if (isCopy || (figure.role === "cell" && (step?.[0] !== "mul" || figures.some(isOfRow)))) return -Infinity
  // A near miss is likelier by chance with few digits, with operands from elsewhere, or with one that is as near by itself.
  const sentences = new Set(figures.map(({ sentence }) => sentence))
  const isEcho =
    step?.[0] !== "div" && figures.some((x) => x.kind === figure.kind && Math.abs(x.value - figure.value) < 2 * miss)
  const isShort = figure.kind !== "%" && Math.abs(figure.value) < 30 * figure.roughStep
  return (
    likeness -
    (sentences.has(figure.sentence) ? 0 : 0.5) -
    (sentences.size > 2 ? 1 : 0) -
    (isEcho ? 1.5 : 0) -
    (isShort ? 0.7 : 0)
  )
}
