/** The one scanner of a number's digits. Every text here is folded already. */
import { Rational } from "../numeric/index.js"
import { matchAt, VULGAR_FRACTIONS, vulgarFraction } from "./characters.js"

export type DecimalMark = "." | ","

/** The value digits × 10^exponent / denominator. It is not worked out, so it may be of any size. */
export interface Digits {
  readonly digits: bigint
  readonly exponent: number
  readonly denominator: bigint
}

/** A number with no sign, whose points and commas have not been given a meaning yet. */
export interface Numeral {
  /** Its digits and the marks among them. They may fit neither decimal mark. */
  readonly run: string
  /** The power of ten after an `e`. */
  readonly power?: number
  /** The fraction after a whole number, as in 1½ and 1 1/2. */
  readonly fraction?: readonly [above: bigint, below: bigint]
  readonly end: number
}

/** What the place where a number stands allows. */
export interface Policy {
  /** Whether a comma between digits is part of the number. Otherwise it ends it. */
  readonly commas: boolean
  /** Whether `1 1/2` is one number. */
  readonly mixed: boolean
}

/** A space or an apostrophe counts only before three digits: 5'11 is feet and inches. */
const SPACED = String.raw`(?:[1-9]\d{0,2}(?: \d{3})+(?!\d))?`
const RUN_WITH_COMMAS = new RegExp(String.raw`${SPACED}(?:[\d._]|,(?=\d)|'(?=\d{3}))*`, "y")
const RUN = new RegExp(String.raw`${SPACED}(?:[\d._]|'(?=\d{3}))*`, "y")
const EXPONENT = /e([+-]?\d+)/iy
const GLYPH = new RegExp(` ?([${VULGAR_FRACTIONS}])`, "y")
const MIXED = /(\d{1,40}) +([1-9]\d{0,39}) ?\/ ?([1-9]\d{0,39})(?![\d/]|[.,]\d)/y

/** The mixed number at `start`, if there is one. */
export const mixedAt = (plain: string, start: number): Numeral | undefined => {
  const [all, run = "", above = "", below = ""] = matchAt(MIXED, plain, start) ?? []
  if (all === undefined) return undefined
  return { run, fraction: [BigInt(above), BigInt(below)], end: start + all.length }
}

/** The numeral at `start`. If there is none, it ends where it starts. */
export const numeralAt = (plain: string, start: number, { commas, mixed }: Policy): Numeral => {
  const found = mixed ? mixedAt(plain, start) : undefined
  if (found) return found
  const run = matchAt(commas ? RUN_WITH_COMMAS : RUN, plain, start)?.[0] ?? ""
  const end = start + run.length
  const glyph = run.includes(".") ? null : matchAt(GLYPH, plain, end)
  if (glyph) return { run, fraction: vulgarFraction(glyph[1] ?? ""), end: end + glyph[0].length }
  const exponent = run === "" ? null : matchAt(EXPONENT, plain, end)
  return exponent ? { run, power: Number(exponent[1]), end: end + exponent[0].length } : { run, end }
}

/** Digits are grouped in threes by one mark, or in the Indian manner. */
const WITH_POINT = /^(?:\d*|[1-9]\d{0,2}([ ,'])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/
const WITH_COMMA = /^(?:\d+|[1-9]\d{0,2}([ .'])\d{3}(?:\1\d{3})*)(?:,\d+)?$/

/** Whether these digits, points and commas are one number with this decimal mark. */
export const fits = (run: string, mark: DecimalMark): boolean => (mark === "." ? WITH_POINT : WITH_COMMA).test(run)

export const marksThatFit = (run: string): ReadonlyArray<DecimalMark> =>
  ([".", ","] as const).filter((mark) => fits(run, mark))

/** Whether a run is one number with one decimal mark and another with the other, as 1.200 and 1,200 are. */
export const hasTwoValues = (run: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(run)

/** The decimal mark that a run can only be read with. */
export const markShownBy = (run: string): DecimalMark | undefined => {
  if (!/[.,]/.test(run) || hasTwoValues(run)) return undefined
  return fits(run, ".") ? "." : ","
}

/** The digits of a numeral whose run fits `mark`. */
export const digitsOf = ({ run, power = 0, fraction }: Omit<Numeral, "end">, mark: DecimalMark): Digits => {
  const point = run.indexOf(mark)
  const places = point < 0 ? 0 : run.slice(point + 1).replaceAll("_", "").length
  const digits = BigInt(run.replace(/\D/g, ""))
  if (fraction === undefined) return { digits, exponent: power - places, denominator: 1n }
  return { digits: digits * fraction[1] + fraction[0], exponent: power, denominator: fraction[1] }
}

export const exactValue = ({ digits, exponent, denominator }: Digits): Rational =>
  denominator === 1n ? Rational.scaled(digits, exponent) : Rational.scaled(digits, exponent).div(denominator)
