/** A number with a scale or basis points after it. */
import { spend } from "../../budget/index.js"
import { AmbiguousInput, corrected, quote, type Span } from "../../errors/index.js"
import { matchAt, noteScale, SCALE_SUFFIXES, scaleAt } from "../../text/index.js"
import type { Usage } from "./dialects.js"
import type { Read, Source } from "./literals.js"
import { syntaxError } from "./mistakes.js"

const BASIS_POINTS = / ?(bps?)(?![\p{L}\d_(])/iuy
/** The `10^` or `1/` before a number that is an exponent or a denominator. */
const POWER_OR_FRACTION = /[\d.]+(?:\^|\*\*)-?$|(?<![\d.,])(?:\d+ +)?\d\d?\/$/

export interface Scaled extends Read {
  /** Whether the number was in basis points, and is now a number of percent. */
  readonly isPercent?: boolean
}

/** The number `read`, which starts at `start`, with any scale that follows it: `388k`, `1.2 million`, `25 bps`. */
export const scaled = ({ text, plain }: Source, start: number, read: Read, usage: Usage | undefined): Scaled => {
  const { literal } = read
  const [scale, points] = [scaleAt(plain, read.end), matchAt(BASIS_POINTS, plain, read.end)]
  if ((!scale && !points) || literal.notation !== "decimal" || literal.denominator !== 1n) return read
  const [word, end] = scale ? [scale.word, scale.end] : [points?.[1] ?? "", BASIS_POINTS.lastIndex]
  const by = (power: number): Read => {
    const [before] = POWER_OR_FRACTION.exec(plain.slice(Math.max(0, start - 20), start)) ?? []
    if (before === undefined) return { literal: { ...literal, exponent: literal.exponent + power }, end }
    const as = (span: Span, after: string): string => {
      const summed = text.slice(span.start, span.end).replace(/^(\d+) +(?=\d+\/)/, "$1 + ")
      return corrected(text, { start: span.start, end }, `(${summed})${after}`)
    }
    const whole = as({ start: start - before.length, end: read.end }, power < 0 ? " * 1e-2%" : ` * 1e${power}`)
    if (before.includes(" ")) {
      const position = { start: start - before.length, end }
      throw syntaxError(position, "An operator is needed inside a mixed number.", `Write it as a sum: ${whole}.`)
    }
    throw new AmbiguousInput({
      message: `${quote(word)} could scale the whole fraction or power, or only its last number.`,
      suggestion: `For the whole, send ${whole}. For the last number, send ${as({ start, end }, "")}.`,
      position: { start, end },
    })
  }
  if (scale === undefined) {
    spend(plain.length)
    return usage === "rate" || /[%\p{Sc}]/u.test(plain) ? { ...by(-2), isPercent: true } : read
  }
  if (scale.isCertain || usage === "money" || /\p{Sc} ?$/u.test(plain.slice(Math.max(0, start - 2), start))) {
    noteScale(scale)
    return by(scale.tens)
  }
  if (end - word.length > read.end || !SCALE_SUFFIXES.has(word)) return read
  const as = (replacement: string): string => corrected(text, { start: read.end, end }, replacement)
  throw new AmbiguousInput({
    message: `${quote(word)} could be a scale or a unit.`,
    suggestion: `For a scale, send ${as(`e${scale.tens}`)}. For a unit, send ${as("")}, or use calculate, which checks units.`,
    position: { start, end },
  })
}
