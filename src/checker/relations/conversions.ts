/** One quantity said again: rounded, as a percentage, or in another unit. And the time between two dates or times. */
import { Rational, type Real } from "../../numeric/index.js"
import type { Figure } from "../find/Figure.js"
import { type Custom, customsFor, sizeOf } from "../read/Measure.js"
import { cluesWhere } from "./clues.js"
import { constant, type Derivation, ONE, type Operand } from "./Derivation.js"
import { isMoment } from "./evidence.js"
import type { Trial } from "./Trial.js"

const sizeIn = ({ unit, per }: Figure, sizes?: Custom): Real => sizeOf(unit, sizes).div(sizeOf(per, sizes))

const zeroOf = ({ unit, per }: Figure): Derivation => constant((!per && unit?.words[0]?.unit.absoluteZero) || 0)

const convert = (trial: Trial, operand: Operand): void => {
  const [from, to] = [operand.leaf.figure, trial.figure]
  const isRestated = to.tie === "restates" && from.index === to.index - 1
  // In "200°C (400°F), or 180°C", the last is another quantity.
  if (
    isRestated &&
    from.tie === "restates" &&
    trial.peers.some((x) => x.index === from.index - 1 && x.size === to.size)
  )
    return
  const ratio = sizeIn(from).div(sizeIn(to)).rational
  const isTemperature = zeroOf(from).value !== zeroOf(to).value
  // People convert hours to minutes exactly, and miles to kilometres roughly. A year's days may be its working days.
  const isAkin = !isTemperature && (ratio?.isInteger() === true || ratio?.inverse().isInteger() === true)
  const amount = operand.with({
    slack: Math.max(operand.slack, isAkin || from.value === 1 ? 0 : Math.min(from.step / 2, Math.abs(from.value) / 8)),
  })
  const play = isAkin || isTemperature ? 0 : Math.abs(to.value) / 50
  const isCalendar = to.dimension.toString() === "s" && Math.max(from.size, to.size) > 86_400
  const isGap = isTemperature && from.cues.has("difference")
  const terms = {
    isGuess: isGap,
    isFinal: true,
    parts: [operand],
    play,
    isRough: !isTemperature && (!isAkin || to.value > 999),
    isSpeltOut: isRestated && !isCalendar,
    clues: cluesWhere({ isRestated, isAkin, isTemperature, isCalendar }),
  }
  const other = { ...terms, isBlameless: true }
  // Oven charts go in steps of 25 °F and 5 °C, and round either way.
  const isOven =
    isTemperature && [to, from].every((x) => x.value > 99 && x.value % (/Fahr/.test(x.kind) ? 25 : 5) === 0)
  for (const [place, sizes] of customsFor([from.unit, from.per, to.unit, to.per]).entries()) {
    const factor = constant(sizeIn(from, sizes).div(sizeIn(to, sizes)))
    const value = (place > 0 ? operand : amount).minus(zeroOf(from)).times(factor).plus(zeroOf(to))
    const chart = isOven ? value.with({ slack: 7.5 * Math.max(1, factor.value) }) : value
    trial.offer("conversion", chart, place > 0 ? other : terms)
    // A few degrees may be a difference, and not a reading, though no word says so.
    const isMoving = isGap || from.cues.has("up") || from.cues.has("down")
    if (isTemperature && (isMoving || Math.abs(from.value) < 60))
      trial.offer("conversion", amount.times(factor), { ...other, isGuess: !isGap })
  }
  // A disk is sold in powers of ten, and shown in powers of two.
  if (from.kind === "terabyte") trial.offer("conversion", amount.times(constant(Rational.of(10 ** 12, 2 ** 30))), other)
}

export const proposeConversions = (trial: Trial, operands: ReadonlyArray<Operand>): void => {
  const { figure: to, account } = trial
  for (const operand of operands) {
    const { figure: from, isCorrection } = operand.leaf
    if (from.index > to.index || isMoment(from) || from.role === "word" || (isCorrection && from.size === to.size))
      continue
    if (from.unit && to.unit && from.size !== to.size && from.dimension.equals(to.dimension)) convert(trial, operand)
    // A given that is repeated is still a given.
    const isResult = account.states.get(from) === "confirmed" && [from.kind, ""].includes(to.kind)
    const isRounding = from.kind === to.kind && from.value !== to.value && (to.isRounded || to.cues.has("about"))
    if (isResult || (isRounding && from.step < to.roughStep) || from.kind + to.kind === "%")
      trial.offer("repeat", operand.with({ slack: 0 }), { isFinal: true, isBlameless: true })
  }
}

/** The days or minutes in one of a figure's units, if it is a length of time. */
const ticksIn = ({ unit, per, size, noun }: Figure, kind: string): Derivation | undefined => {
  const ticks =
    noun === "night" ? 1 : !per && unit?.dimension.toString() === "s" ? size / (kind === "date" ? 86_400 : 60) : NaN
  return Number.isInteger(ticks) && ticks <= 60 ? constant(ticks) : undefined
}

export const proposeMoments = (trial: Trial, operands: ReadonlyArray<Operand>): void => {
  const { figure: target } = trial
  const moments = operands
    .filter(({ leaf }) => isMoment(leaf.figure))
    .sort((a, b) => a.leaf.figure.index - b.leaf.figure.index)
  // Nothing here knows how far apart two time zones are.
  const isZoned = [target, ...moments.map(({ leaf }) => leaf.figure)].some(({ cues }) => cues.has("zoned"))
  const offer = (x: Derivation, isBlameless: boolean, ...parts: Derivation[]): void =>
    trial.offer("elapsed", x, { isFinal: true, isBlameless: isBlameless || isZoned, parts })
  for (const [place, first] of moments.entries()) {
    const [isDate, ticks] = [first.kind === "date", ticksIn(target, first.kind)]
    const lengths = operands.flatMap((x) => ticksIn(x.leaf.figure, first.kind)?.times(x) ?? [])
    // The first day may be counted, and a break may be left out.
    for (const length of first.kind === target.kind && first.leaf.figure.index < target.index ? lengths : []) {
      offer(first.plus(length), false, first)
      offer(first.minus(length), true, first)
      if (isDate) offer(first.plus(length).minus(ONE), true, first)
    }
    for (const last of moments.slice(place + 1).filter(({ kind }) => ticks && kind === first.kind)) {
      // The span may run past midnight or, if its end has no year, into the next year.
      const { tie, format, exact } = last.leaf.figure
      const wraps = last.value < first.value && (!isDate || (tie === "to" && !/\d{4}/.test(format(exact))))
      const span = wraps ? last.plus(constant(isDate ? 365 : 1_440)).minus(first) : first.apart(last)
      offer(span.over(ticks ?? ONE), wraps, first, last)
      for (const x of isDate ? [span.plus(ONE)] : lengths.map((pause) => span.minus(pause)))
        offer(x.over(ticks ?? ONE), true, first, last)
    }
  }
}
