/** How much a value says about a figure, in bits: one more bit makes a coincidence half as likely. */
import type { Figure } from "../find/Figure.js"
import type { Derivation } from "./Derivation.js"

/** How loosely a figure may show a value. */
export interface Leeway {
  /** Whether trailing zeros may be a rounding though no word says so, as in a conversion. */
  readonly isRough?: boolean
  /** How much further off the value may be before the figure is called wrong. */
  readonly play?: number
  /** Whether the value rests on a number that the text does not give, so that it may excuse the figure but not confirm it. */
  readonly isGuess?: boolean
}

/** It does not confirm if the figure only might stand for the value: cut, rounded up or loosely hedged. */
export type Fit = { readonly bits: number; readonly confirms: boolean }

export const isMoment = ({ kind }: Figure): boolean => kind === "date" || kind === "time"

/** What it says to hit a figure within `width`. The figure could as well have been of another order of size. */
export const bitsOf = (figure: Figure, width: number): number =>
  isMoment(figure) ? 9 : Math.log2(Math.max(2, Math.abs(figure.value) / width)) + 2.5

/** The value of one in the last place that is not a zero, which for $5.00 is 1. */
export const grainOf = ({ value, step, roughStep }: Figure, grain = step): number => {
  while (grain < Math.abs(value) && Math.round(value / step) % Math.round((10 * grain) / step) === 0) grain *= 10
  return Math.max(roughStep, grain)
}

/** Whether the figure shows this value. */
export const fitOf = (figure: Figure, value: number, slack: number, leeway: Leeway = {}): Fit | undefined => {
  const { step, roughStep, cues, kind, role } = figure
  const size = isMoment(figure) ? 1 : Math.abs(figure.value)
  const miss = Math.abs(value - figure.value) - 1e-12 * size
  if (miss > size / 4 + step + roughStep + slack + (leeway.play ?? 0)) return undefined
  const fit = (width: number, confirms = true): Fit => ({
    bits: bitsOf(figure, width),
    confirms: confirms && !leeway.isGuess,
  })
  const isSaid = cues.has("about") || cues.has("bound")
  const [isHedged, sure] = [isSaid || leeway.isRough === true, size / (isSaid ? 16 : 40)]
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
      ? Math.max(
          size / 250,
          Math.min((roughStep > step ? 3 : 1.5) * roughStep, size / 25),
          Math.min(roughStep, size / 8),
        )
      : 0
  const reach = Math.max(step * 0.999, room) + slack + (leeway.play ?? 0)
  return miss < reach ? fit(2 * reach, false) : undefined
}

/** The chance that a slip turns one run of digits into the other: one digit is off, or two neighbours are swapped. */
const chanceOfTypo = (a: string, b: string, distance: number): number => {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  if (a.length !== b.length) return 0
  if (a.slice(at + 1) === b.slice(at + 1)) return 0.04 / a.length / (1 + (distance / 0.25) ** 2)
  return a.slice(at) === b.charAt(at + 1) + b.charAt(at) + b.slice(at + 2) ? 0.15 / (a.length - 1) : 0
}

/** How much a figure that does not show this value looks like a slip for it. One of `terms` may have been left out. */
export const likenessOf = (figure: Figure, { value, slack }: Derivation, terms: ReadonlyArray<Figure> = []): number => {
  const { step } = figure
  const miss = Math.abs(value - figure.value)
  if (isMoment(figure)) return miss <= (figure.kind === "date" ? 31 : 90) ? 3 : -Infinity
  const distance = Math.abs(Math.log(value / figure.value))
  const digits = (x: number): string => Math.round(Math.abs(x) / step).toString()
  // Such a slip changes the digits by a multiple of nine, or by one digit followed by zeros.
  const steps = Math.round(miss / step)
  const mayBeTypo = distance > 1e-4 && (steps % 9 === 0 || steps < 10 || steps % 10 === 0)
  const chance =
    (mayBeTypo ? chanceOfTypo(digits(value), digits(figure.value), distance) : 0) +
    (Math.min(Math.abs(value * 10 - figure.value), Math.abs(value / 10 - figure.value)) <= step / 2 ? 0.02 : 0) +
    (terms.some((x) => Math.abs(Math.abs(x.value) - miss) <= step / 2 + slack) ? 0.2 / terms.length : 0)
  // Any other slip is mostly within a fifth of the value.
  const near = distance < 1.1 ? 8 / (1 + (distance / 0.18) ** 2) : 0
  return Math.log2(near + (chance && Math.min(500, chance * 2 ** bitsOf(figure, grainOf(figure)))))
}
