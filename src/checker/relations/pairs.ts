/** The relations between two figures, each at a cost in bits that the wording lowers. `a` stands before `b`. */
import type { Cue } from "../find/cues.js"
import type { Figure } from "../find/Figure.js"
import { type Derivation, mean, ONE, ZERO } from "./Derivation.js"
import type { Terms } from "./evidence.js"

export type Offer = (derivation: Derivation, cost: number, terms?: Terms) => void
/** Whether the words around the result have any of these cues. */
export type Says = (...cues: Cue[]) => boolean

export const has = (x: Derivation, ...cues: Cue[]): boolean =>
  x.leaf !== undefined && cues.some((cue) => x.leaf?.figure?.cues.has(cue))

export const isRate = (x: Derivation): boolean => has(x, "each") || x.leaf?.figure?.period !== undefined

export const areTied = (a: Derivation, b: Derivation, tie: Figure["tie"]): boolean =>
  b.leaf?.figure?.tie === tie && b.leaf?.figure?.index === (a.leaf?.figure?.index ?? NaN) + 1

/** Whether `rate` is for each of what `count` counts. */
const isPer = (rate: Figure | undefined, count: Figure | undefined): boolean => {
  if (!rate || !count || (rate.period && count.kind.endsWith(rate.period))) return Boolean(rate && count)
  return rate.per && count.unit ? rate.per.dimension.equals(count.unit.dimension) : rate.perNoun === (count.noun || "?")
}

/** `b` in the unit of `a`, if the two can be added. */
const alike = (a: Derivation, b: Derivation): Derivation | undefined => {
  if (a.kind === b.kind) return b
  return a.leaf?.figure?.unit && b.leaf && a.dimension.equals(b.dimension)
    ? b.scaled(b.size / a.size, a.kind)
    : undefined
}

/** An amount with a percentage: its part, and what it is with that part added, taken off or not yet added. */
const withPercent = (rate: Derivation, amount: Derivation, says: Says, offer: Offer): void => {
  const [rises, falls] = [has(rate, "up", "added"), has(rate, "down", "deducted")]
  const isOf = areTied(rate, amount, "of") && !says("rest")
  const isNet = says("net") && (has(rate, "adjusted") || has(amount, "adjusted"))
  offer(amount.times(rate), isOf ? -0.5 : says("sum", "rest", "adjusted") ? 2 : 0.8, {
    isSpeltOut: isOf && says("result"),
  })
  offer(amount.times(ONE.plus(rate)), (rises ? 1 : falls ? 6 : 3.5) - (says("sum") ? 0.5 : 0))
  if (!isNet) offer(amount.times(ONE.minus(rate)), falls || says("rest") ? 0.5 : rises ? 5 : 3.5)
  offer(amount.over(ONE.plus(rate)), isNet ? 0 : rises ? 4.5 : 6)
  offer(amount.over(ONE.minus(rate)), says("net") ? 3 : 6.5)
  offer(amount.over(rate), 5.5)
}

/** For a result that is not a percentage. */
export const amounts = (a: Derivation, b: Derivation, says: Says, offer: Offer): void => {
  if (a.kind === "%" || b.kind === "%") {
    if (a.kind !== b.kind) withPercent(a.kind === "%" ? a : b, a.kind === "%" ? b : a, says, offer)
    return
  }
  const [x, y] = [a.leaf?.figure, b.leaf?.figure]
  const isFactor =
    isRate(a) || isRate(b) || has(a, "times") || has(b, "times") || x?.role === "word" || y?.role === "word"
  offer(
    a.times(b),
    a.kind === "money" && b.kind === "money" ? 6 : isPer(x, y) || isPer(y, x) ? -0.3 : isFactor ? 0.7 : 1.8,
  )
  const divide = (above: Derivation, below: Derivation): void => {
    const isSplit = (says("each", "mean") || has(below, "each")) && (above.kind !== below.kind || above.kind === "")
    const isFitted = (isRate(below) && !isRate(above)) || (above.kind === below.kind && says("times"))
    const isUsual = (above.kind && below.kind && above.kind !== below.kind) || Math.abs(above.value / below.value) > 1
    if (below.kind !== "money" || above.kind === "money")
      offer(above.over(below), isSplit || isFitted ? 0.7 : isUsual ? 3 : 4.5)
  }
  const other = alike(a, b)
  divide(a, (says("times") && other) || b)
  divide((says("times") && other) || b, a)
  if (other === undefined) return
  const apart = says("rest") && a.value > other.value ? 0 : says("rest", "difference", "up", "down") ? 0.7 : 3
  offer(a.plus(other), says("sum") || has(b, "added") ? 0.7 : says("rest", "difference") ? 4.5 : 3)
  offer(a.apart(other), Math.min(apart, has(b, "deducted") ? 1.5 : 3))
  offer(mean([a, other]), says("mean") ? 1.5 : 9)
}

/** The same, where its figures have been paid for already. */
export const again = (x: Derivation): Derivation => x.with({ cost: 0 })

const ofPercentages = (a: Derivation, b: Derivation, says: Says, offer: Offer): void => {
  const isStep = areTied(a, b, "to") && (says("up") === says("down") || says("up") === b.value > a.value)
  offer(a.apart(b), says("difference", "up", "down") ? (isStep ? -1 : says("elsewhere") ? 3 : 1) : 3.5, {
    isSpeltOut: isStep && says("points"),
  })
  offer(a.plus(b), says("sum") ? 1.5 : 3)
  offer(ONE.minus(a).minus(b), says("rest") ? 1.5 : 3.5)
  offer(a.times(b), areTied(a, b, "of") ? 1 : 4.5)
  if (!says("points")) offer(a.apart(b).over(again(a)), says("up", "down") ? 2.5 : 5)
  offer(ONE.minus(ONE.minus(a).times(ONE.minus(b))), 4.5)
  offer(ONE.plus(a).times(ONE.plus(b)).minus(ONE), 4.5)
}

/** For a result that is a percentage: a change, a margin or a share. */
export const percentages = (a: Derivation, second: Derivation, says: Says, propose: Offer): void => {
  const offer: Offer = (x, cost, terms) => propose(x.with({ kind: "%", size: 1 }), cost, terms)
  if (a.kind === "%" && second.kind === "%") {
    ofPercentages(a, second, says, offer)
    return
  }
  if (a.kind === "%" || second.kind === "%") {
    const [rate, count] = a.kind === "%" ? [a, second] : [second, a]
    for (const x of count.kind === "money" || says("compound") ? [] : [rate.over(count), rate.times(count)])
      offer(x, 5.5)
    return
  }
  const b =
    alike(a, second) ?? (a.kind === "" || second.kind === "" ? second.with({ cost: second.cost + 2 }) : undefined)
  if (b === undefined || says("compound")) return
  const isStated = has(a, "base") !== has(second, "base") && a.leaf?.figure?.sentence === second.leaf?.figure?.sentence
  const [from, to] = isStated && has(second, "base") ? [b, a] : [a, b]
  const isChange = says("up", "down") || (isStated && has(from, "up", "down") && !says("share", "each"))
  const isContrary = !isStated && says("up") !== says("down") && says("up") !== to.value > from.value
  const cost =
    (isChange ? 0 : says("difference") ? 1.5 : says("share") ? 5 : 3) + (isStated ? -1 : isContrary ? 3 : 0.5)
  const isSpeltOut = isStated && isChange && !says("each", "elsewhere")
  offer(to.apart(from).over(again(from).apart(ZERO)), cost + (says("elsewhere") ? 1.5 : 0), { isSpeltOut })
  if (isStated && isChange) return
  const [part, whole] = Math.abs(a.value) < Math.abs(b.value) ? [a, b] : [b, a]
  if (says("margin")) offer(whole.minus(part).over(again(whole)), 1)
  else offer(to.apart(from).over(again(to)), isContrary ? 1 : isStated ? 5 : isChange ? 2.5 : 4.5)
  // A margin is a share of sales, and not of the costs that were taken from them.
  const share = areTied(a, second, "of") || has(whole, "whole") ? -1 : says("share") ? 0.3 : isChange ? 2 : 0.8
  if (!says("margin") || !has(whole, "cost"))
    offer(part.over(whole), share, { isSpeltOut: share < 0 && says("result", "share") })
  offer(whole.over(part), 5)
  offer(part.over(whole.plus(again(part))), 5)
}
